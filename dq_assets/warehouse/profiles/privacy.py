"""Which columns a profile counts by value: those of a few common categories.

Of those values, `core/labels.py` then hides any that may name a person.
"""

import re
from collections.abc import Sequence

from dq_assets.core.names import words

MOST_CATEGORIES, ROWS_PER_CATEGORY, FEWEST_ROWS = 100, 4, 12
_MOST_NAMES, _ROWS_PER_NAME = 30, 25
"""Values of two or three words may be people's, and so must be fewer and commoner."""
_LONGEST = 64
_MOST_DIGITS = 6

_PRIVATE = re.compile(
    r"e ?mail|phone|passw|\b(mail|mobile|tel|fax|address|addr|street|ip|ssn|passport|iban|secret"
    r"|token|dob|birth\w*|salary|login|pin|(first|last|full|sur|fore|nick|user|f|l)name)\b"
)
_PEOPLE = (
    "customer|client|user|person|people|member|patient|student|employee|staff|author|owner|contact"
    "|manager|agent|rep|driver|buyer|seller|sender|recipient|assignee|reporter|guest|passenger"
    "|doctor|teacher|holder|payer|payee|who|by|first|last|full|given|family|middle|display"
)
_OF_A_PERSON = re.compile(rf"^names?$|({_PEOPLE})s? ?(name|id)s?\b|\b({_PEOPLE})s?$")
_ADDRESS = re.compile(r".@|%40|://|\d+(\.\d+){3}|[0-9a-f]{12}", re.I)
_FULL_NAME = re.compile(r"[^\s\d_]+( [^\s\d_]+){1,2}")


def is_few(values: str, repeated: str, rows: str) -> str:
    """Return SQL that tells categories, given a column's counts in a window.

    One name may fill most of a column, but then most of the others occur once.
    """
    return (
        f"{values} <= {MOST_CATEGORIES} AND {rows} >= {FEWEST_ROWS} "
        f"AND {rows} >= {ROWS_PER_CATEGORY} * {values} AND 2 * {repeated} >= {values}"
    )


def is_personal_column(name: str) -> bool:
    spaced = " ".join(words(name))
    return bool(_PRIVATE.search(spaced) or _OF_A_PERSON.search(spaced))


def may_be_full_names(common: Sequence[str], distinct: int, rows: int) -> bool:
    are_names = 2 * sum(bool(_FULL_NAME.fullmatch(value)) for value in common) > len(common)
    return are_names and (distinct > _MOST_NAMES or rows < _ROWS_PER_NAME * max(distinct, 4))


def is_unlike_a_category(value: object) -> bool:
    """Tell whether it is like an address, an id or free text."""
    return (
        not isinstance(value, str)
        or len(value) > _LONGEST
        or sum(map(str.isdigit, value)) > _MOST_DIGITS
        or bool(_ADDRESS.search(value))
    )
