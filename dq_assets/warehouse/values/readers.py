"""From the many spellings of a value to one. What a reader cannot read, it leaves as it is."""

import ipaddress
import json
import math
import re
import struct
from collections.abc import Callable
from contextlib import suppress
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal
from typing import Any
from uuid import UUID

from dq_assets.core.catalog.predicates import read_hex
from dq_assets.core.windows import DAY, HOUR, MINUTE
from dq_assets.warehouse.time.moments import read_moment

Reader = Callable[[Any], Any]
"""Two values are equal if what it gives for them has the same `repr`."""

_EXACT = Context(MAX_PREC, Emin=MIN_EMIN, Emax=MAX_EMAX)
_WHOLE = 2**64
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[+-]?[0-9]{1,4})?", re.I)
_NOT_FINITE = re.compile(r"nan|-?inf(inity)?", re.I)
_FLAGS = {"true": 1, "t": 1, "false": 0, "f": 0}
_DURATION = re.compile(
    r"(?:([+-]?\d+) years? ?)?(?:([+-]?\d+) mon(?:th)?s? ?)?(?:([+-]?\d+) days? ?)?"
    r"(?:([+-]?)(\d+):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:([+-]\d\d)(?::(\d\d))?)?)?"
)


def as_is(value: Any) -> Any:
    return value


def unpadded(value: Any) -> Any:
    return value.rstrip(" ") if isinstance(value, str) else value


def number(value: Any, float_code: str = "", keeps_whole: bool = True) -> Any:
    """Make 1, 1.0, true and "1.00" alike. Text with a leading zero is a code, and no number.

    A `float_code` of `struct` rounds to that float, but for whole numbers if it `keeps_whole`.
    """
    if type(value) is int and keeps_whole and abs(value) < _WHOLE:
        return value
    if type(value) is float and float_code == "d" and math.isfinite(value):
        return _float(value)
    if isinstance(value, str):
        if not (_NUMBER.fullmatch(value) or _NOT_FINITE.fullmatch(value)):
            return value
    elif not isinstance(value, int | float | Decimal):
        return value
    exact = Decimal(value)
    if exact.is_nan():
        return Decimal("NaN")  # It may have had a sign.
    is_whole = -_WHOLE < exact < _WHOLE and exact == int(exact)
    if is_whole and keeps_whole:
        return int(exact)
    if float_code and math.isfinite(rounded := float(exact)):
        with suppress(OverflowError):
            narrow = struct.unpack(float_code, struct.pack(float_code, rounded))[0]
            rounded = narrow if math.isfinite(narrow) else rounded
        return _float(rounded)
    return Decimal(str(value)).normalize(_EXACT)


def flag(value: Any) -> Any:
    return number(_FLAGS.get(value.lower(), value) if isinstance(value, str) else value)


def moment(value: Any) -> Any:
    """Give microseconds since 1970."""
    if not isinstance(value, str):
        return int(value) if isinstance(value, Decimal) else value
    micros = read_moment(value)
    return value if micros is None else micros


def hexadecimal(value: Any) -> Any:
    digits = read_hex(value) if isinstance(value, str) else None
    return value if digits is None else digits


def uuid(value: Any) -> Any:
    with suppress(ValueError):
        return UUID(value).hex if isinstance(value, str) else value
    return value


def address(value: Any) -> Any:
    with suppress(ValueError):
        return str(ipaddress.ip_interface(value)) if isinstance(value, str) else value
    return value


def duration(value: Any) -> Any:
    """Give the months, the seconds and any offset, of an interval or of a time of day."""
    found = isinstance(value, str) and value and _DURATION.fullmatch(value)
    if not found:
        return value
    years, months, days, sign, hours, minutes, seconds, *offset = found.groups("0")
    clock = int(hours) * HOUR + int(minutes) * MINUTE + Decimal(seconds)
    total = int(days) * DAY + (-clock if sign == "-" else clock)
    return int(years) * 12 + int(months), number(total), offset


def document(value: Any, read_number: Reader = number, read_text: Reader = as_is) -> Any:
    """Read JSON, in which spacing, the order of keys and the spelling of numbers do not count."""

    def read(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: read(part[key]) for key in sorted(part)}
        if isinstance(part, list):
            return list(map(read, part))
        if isinstance(part, Decimal):
            return read_number(part)
        return read_text(part) if isinstance(part, str) else part

    if isinstance(value, int | float):  # SQLite turns text that is a number into one.
        return [read_number(value)]
    with suppress(ValueError, TypeError, ArithmeticError, RecursionError):
        parsed = json.loads(value, parse_int=Decimal, parse_float=Decimal, parse_constant=Decimal)
        return [read(parsed)]  # In a list, JSON's null is not SQL's.
    return value


def not_finite(value: Any) -> Any:
    """JSON has no NaN, so some engines write it as text."""
    return number(value) if isinstance(value, str) and _NOT_FINITE.fullmatch(value) else value


def _float(value: float) -> int | float:
    return int(value) if value.is_integer() and abs(value) < _WHOLE else value
