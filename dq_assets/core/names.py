"""What the words in a column's name say of it."""

import re

SECRET_OPTION = re.compile(
    "pass|pwd|secret|token|key|credential|sig|auth|headers|https?_proxy", re.I
)
"""Found in the name of a URL's option whose value must not be shown."""


def words(name: str) -> list[str]:
    """Split `createdAt`, `Created At` and `CREATED_AT` alike."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def has_word(name: str, pattern: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in words(name))
