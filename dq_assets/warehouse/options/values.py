"""Readers of an option's text. Each raises `ValueError` with a cause that does not quote it."""

import json
from collections.abc import Callable
from typing import Any, NoReturn

from dq_assets.core.text import listed

Reader = Callable[[str], Any]
"""It returns None for a value that there is no need to pass on."""

_FLAGS = dict.fromkeys(("true", "1", "yes", "on", "y", "t"), True) | dict.fromkeys(
    ("false", "0", "no", "off", "n", "f"), False
)


def flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError("must be true or false")
    return _FLAGS[text.lower()]


def whole(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise ValueError("must be a whole number")
    return int(text)


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def key(text: str) -> str:
    """A key in base64 has no spaces, but a URL reads each of its plus signs as one."""
    return text if text.startswith("-----") else text.replace(" ", "+")


def one_of(*choices: str) -> Reader:
    def read(text: str) -> str:
        if found := [each for each in choices if each.lower() == text.lower()]:
            return found[0]
        raise ValueError(f"must be {listed(choices, 'or')}")

    return read


def json_like(example: str) -> Reader:
    def read(text: str) -> Any:
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            value = None
        if type(value) is not type(json.loads(example)):
            raise ValueError(f"must be JSON, such as {example}")
        return value

    return read


def refused(why: str) -> Reader:
    def read(text: str) -> NoReturn:
        raise ValueError(f"cannot be used: {why}")

    return read


def only(*harmless: str, why: str) -> Reader:
    """For a setting that is ours to make. A URL may repeat it."""

    def read(text: str) -> None:
        if text.lower() not in map(str.lower, harmless):
            raise ValueError(f"can only be {harmless[0]}: {why}")

    return read


def each(reader: Reader, spaced_names: str) -> dict[str, Reader]:
    return dict.fromkeys(spaced_names.split(), reader)


UTC_ONLY = only("UTC", why="sessions are in UTC. Set timezone on a table instead")
UTF8_ONLY = only("utf8", "utf-8", "utf8mb3", "utf8mb4", why="text is read as Unicode")
