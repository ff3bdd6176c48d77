"""A column type with values to try it on: three ordinary ones, then its awkward ones."""

import math
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np


class Sql(str):
    """Written as it is. Other text is quoted, and converted to the column's type."""


class Value(NamedTuple):
    written: str
    meant: Any
    """Equal for values that are, whatever their type and engine."""
    shown: Any
    """As a slice is named."""


class ColumnType(NamedTuple):
    name: str
    kind: str
    family: str
    """Types of a family can be compared. Those of "own" can only within their engine."""
    values: list[Value]
    bits: int = 0
    """Of a float."""
    is_padded: bool = False
    is_nullable: bool = True


def _number(text):
    number = Decimal(text)
    if not number.is_finite():
        return Value(text, number, text)
    if number == int(number):
        return Value(text, number, int(number))
    is_short = Decimal(repr(float(number))) == number
    return Value(text, number, float(number) if is_short else text.rstrip("0"))


def whole(name, *awkward):
    return ColumnType(name, "number", "number", [_number(str(n)) for n in (1, 2, 7, *awkward)])


def decimals(name, *awkward):
    return ColumnType(name, "number", "number", list(map(_number, ("1.5", "2", "0.1", *awkward))))


def floats(name, *awkward, bits=64):
    def value(text):
        number = float(np.float32(text)) if bits == 32 else float(text)
        return Value(text, Decimal(number), number if math.isfinite(number) else text)

    values = list(map(value, ("1.5", "2", "0.1", *awkward)))
    return ColumnType(name, "number", "number", values, bits)


def flags(name, true="TRUE", false="FALSE"):
    yes, no = Value(Sql(true), Decimal(1), True), Value(Sql(false), Decimal(0), False)
    return ColumnType(name, "boolean", "number", [yes, no, yes])


TEXTS = ("Oslo", "oslo", "true")
LOOKALIKES = ("Oslo ", "Öslo", "", "trúe", "true ")


def texts(name, *awkward):
    return ColumnType(name, "text", "text", [Value(t, t, t) for t in (*TEXTS, *awkward)])


def padded(name, *awkward):
    return texts(name, *awkward)._replace(is_padded=True)


def labels(name):
    return texts(name)._replace(kind="other")


def _times(name, kind, written, suffix):
    values = []
    for each in written:
        text, shown = each if isinstance(each, tuple) else (each, each.replace(" ", "T"))
        is_finite = shown[-1].isdigit()
        meant = f"{shown}T00:00:00" if is_finite and kind == "date" else shown
        values.append(Value(text, meant, shown + suffix * is_finite))
    return ColumnType(name, kind, "time", values)


def times(name, *awkward):
    """An awkward one is its text in UTC, or that and its ISO 8601."""
    ordinary = "2024-03-01 00:00:00", "2024-03-01 10:20:30", "2024-03-02 00:00:00"
    return _times(name, "timestamp", (*ordinary, *awkward), "+00:00")


def dates(name, *awkward):
    return _times(name, "date", ("2024-03-01", "2024-02-29", "2024-03-02", *awkward), "")


def binary(name, template, *awkward):
    digits = ("6162", "FFFE", "FEFF", *awkward)
    values = [Value(Sql(template.format(d)), bytes.fromhex(d), d) for d in digits]
    return ColumnType(name, "other", "bytes", values)


def spelled(name, family, meant, *written):
    """Each is text that the engine gives back, or what is written and the text that it gives."""
    pairs = [each if isinstance(each, tuple) else (each, each) for each in written]
    values = [Value(w, m, s) for (w, s), m in zip(pairs, meant, strict=False)]
    return ColumnType(name, "other", family, values)


def own(name, *written):
    return spelled(name, "own", range(len(written)), *written)


def never_null(column_type):
    return column_type._replace(is_nullable=False)


UUIDS = [f"{digit}23e4567-e89b-12d3-a456-426614174000" for digit in "1af"]


def uuids(name, spell=str.lower):
    return spelled(name, "uuid", UUIDS, *map(spell, UUIDS))


def documents(name, *written):
    """Spellings of {"b": 1.5, "aa": [1, "é"]}, {"b": 2}, [], null and 2^53 + 1."""
    return spelled(name, "json", ["both", "two", "empty", "null", "long"], *written)


DOCUMENTS = ('{"b": 1.5, "aa": [1, "é"]}', '{"b": 2}', "[]", "null", "9007199254740993")
RESPELLED = ('{"aa":[1.0,"\\u00e9"],"b":1.50}', '{ "b":2e0}', "[ ]", "null", "9007199254740993")


def clocks(name, *written):
    """Spellings of 10:20:30, midnight, 23:59:59, half a second past 10:20:30 and 24:00."""
    return spelled(name, "duration", [(0, s) for s in (37230, 0, 86399, 37230.5, 86400)], *written)


CLOCKS = ("10:20:30", "00:00:00", "23:59:59", "10:20:30.5", "24:00:00")


def intervals(name, month):
    meant = [(0, 37230), (0, 86400), (14, 259200), (1, 0), (0, 2592000), (-2, -1.5)]
    written = "10:20:30", "1 day", f"1 year 2 {month}s 3 days", f"1 {month}", "30 days"
    return spelled(name, "duration", meant, *written, f"-2 {month}s -00:00:01.5")


def addresses(name, *written):
    """Spellings of 192.0.2.1, 192.0.2.2, 192.0.2.3 and 2001:db8::1."""
    return spelled(name, "address", range(4), *written)


ADDRESSES = ("192.0.2.1", "192.0.2.2", "192.0.2.3", "2001:db8::1")


def bits(name, *written):
    return spelled(name, "bits", range(3), *written or ("0101", "1010", "0000"))


def nested(name, members, *written):
    """The nth value of every type with such `members` is the same."""
    return spelled(name, f"nested {members}", range(len(written)), *written)
