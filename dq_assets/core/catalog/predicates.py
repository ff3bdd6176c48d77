"""The tests that a condition can name, each with its SQL and its words."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from dq_assets.core.catalog.declaration import ANY_KIND, NUMBERS, TEXTS, is_number
from dq_assets.core.catalog.rows import Rows
from dq_assets.core.catalog.syntax import Scalar, enclosed
from dq_assets.core.columns import ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.text import listed

_TIMES = frozenset({ColumnKind.TIMESTAMP, ColumnKind.DATE})
_SPELLED = frozenset({ColumnKind.TEXT, ColumnKind.NUMBER, ColumnKind.OTHER})
_TRUTHS = frozenset({ColumnKind.BOOLEAN, ColumnKind.NUMBER, ColumnKind.TEXT})
_OPERATORS = {"min": ">=", "max": "<="}
_BYTES = re.compile(r"(?:[\\0]x)?((?:[0-9a-f]{2})*)", re.I)

# The patterns of formats are ones that every engine reads alike.
_HEX = "[0-9A-Fa-f]"
_LABEL = "[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?"
_NO_VOWEL = "[0-9B-DF-HJ-NP-TV-Z]"
_STATES = (
    "A[KLRSZ]|C[AOT]|D[CE]|FL|G[AU]|HI|I[ADLN]|K[SY]|LA|M[ADEINOPST]|N[CDEHJMVY]|O[HKR]|P[AR]"
    "|RI|S[CD]|T[NX]|UT|V[AIT]|W[AIVY]"
)


class Predicate(NamedTuple):
    sql: Callable[[Rows, Any], str]
    words: Callable[[Any], str]
    """Completes "the column is ..."."""
    accepts: frozenset[ColumnKind] = ANY_KIND
    takes: Callable[[Any], bool] = lambda argument: True
    expects: str = ""


def _text(rows: Rows) -> str:
    if rows.sql.is_binary(rows.column):
        raise DqError(f'The column "{rows.column.name}" is {rows.column.type}, and holds no text.')
    if rows.column.kind is ColumnKind.OTHER:  # Not every engine can cast an array to text.
        return rows.sql.text(rows.sql.comparable(rows.name, rows.column))
    is_text = rows.column.kind is ColumnKind.TEXT
    return rows.name if is_text else rows.sql.text(rows.name)


def _literal(rows: Rows, value: Scalar) -> str:
    """Write a value in the column's type, since engines convert mismatched ones differently."""
    column, spelled = rows.column, str(value).lower() if isinstance(value, bool) else str(value)
    if not column.type:
        return rows.sql.literal(value)
    if column.kind is ColumnKind.NUMBER:
        try:
            number = _number(value) if isinstance(value, str) else value + 0
        except ValueError:
            pass
        else:
            return rows.sql.number_like(number, column)
    elif rows.sql.is_binary(column):
        if isinstance(value, str) and (digits := read_hex(value)) is not None:
            return rows.sql.literal(digits)
    elif column.kind is not ColumnKind.BOOLEAN:
        if is_number(value):
            rows.sql.check_text(column)
        return rows.sql.literal(spelled)
    elif spelled.lower() in ("true", "1", "false", "0"):
        return rows.sql.literal(spelled.lower() in ("true", "1"))
    raise DqError(f'"{value}" does not fit the column "{column.name}", which is {column.type}.')


def _number(text: str) -> float | Decimal:
    float(text)  # It raises the `ValueError`.
    # As a float, a long id would match its neighbour.
    return int(text) if text.lstrip("+-").isdecimal() else Decimal(text)


def read_hex(text: str) -> str | None:
    """Return the digits of bytes that are written as `6f`, `\\x6f` or `0x6F`, in capitals."""
    found = _BYTES.fullmatch(text)
    return found[1].upper() if found else None


def _compare(rows: Rows, operator: str, value: Scalar) -> str:
    if rows.column.kind in _TIMES:
        return rows.host.compare_time(rows.column, operator, str(value))
    return f"{rows.sql.comparable(rows.name, rows.column)} {operator} {_literal(rows, value)}"


def _one_of(rows: Rows, values: list[Scalar]) -> str:
    if rows.column.kind in _TIMES:
        return " OR ".join(f"({_compare(rows, '=', value)})" for value in values)
    literals = ", ".join(_literal(rows, value) for value in values)
    return f"{rows.sql.comparable(rows.name, rows.column)} IN ({literals})"


def _within(rows: Rows, bounds: Mapping[str, Scalar]) -> str:
    tests = [_compare(rows, _OPERATORS[end], bound) for end, bound in bounds.items()]
    if rows.column.kind is ColumnKind.NUMBER and "max" not in bounds:
        tests.append(rows.sql.is_number(rows.name, rows.column))
    return " AND ".join(tests)


def _length(rows: Rows, bounds: Mapping[str, int] | int) -> str:
    length = rows.sql.length(_text(rows))
    if isinstance(bounds, int):
        return f"{length} = {bounds}"
    return " AND ".join(f"{length} {_OPERATORS[end]} {bound}" for end, bound in bounds.items())


def _word(words: str, accepts: frozenset[ColumnKind], sql: Callable[[Rows], str]) -> Predicate:
    """A test that takes no argument."""
    return Predicate(lambda rows, _: sql(rows), lambda _: words, accepts)


def _is_truth(word: str, digit: int, rows: Rows) -> str:
    if rows.column.kind is ColumnKind.TEXT:
        lowered = rows.sql.exact_text(f"LOWER({rows.sql.exact_text(rows.name)})")
        return f"{lowered} IN ('{word}', '{word[0]}', '{digit}')"
    return _compare(rows, "=", digit)


def _format(noun: str, pattern: str, limit: int = 0) -> Predicate:
    """`pattern` matches the whole text. With a `limit`, a number need only lie that near to 0."""

    def sql(rows: Rows) -> str:
        if limit and rows.column.kind is ColumnKind.NUMBER:
            return _within(rows, {"min": -limit, "max": limit})
        return rows.sql.regex(_text(rows), f"^({pattern})$")

    return _word(noun, _SPELLED, sql)


def _is_scalar(value: object) -> bool:
    return isinstance(value, str | bool) or is_number(value)


def _is_words(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _are_bounds(bounds: object, is_bound: Callable[[Any], bool]) -> bool:
    if not (isinstance(bounds, Mapping) and bounds and set(bounds) <= set(_OPERATORS)):
        return False
    ends = [bounds[end] for end in _OPERATORS if end in bounds]
    return all(map(is_bound, ends)) and (not all(map(is_number, ends)) or ends[0] <= ends[-1])


def _is_length(value: object) -> bool:
    return type(value) is int and value >= 0


def _range_words(bounds: Any) -> str:
    if not isinstance(bounds, Mapping):
        return str(bounds)
    if len(bounds) == 2:
        return f"from {bounds['min']} to {bounds['max']}"
    return f"at least {bounds['min']}" if "min" in bounds else f"at most {bounds['max']}"


WITH_ARGUMENT = {
    "equals": Predicate(
        lambda rows, value: _compare(rows, "=", value),
        str,
        takes=_is_scalar,
        expects="one value; for nulls use null_count or null_percent",
    ),
    "in": Predicate(
        _one_of,
        lambda values: listed(list(map(str, values)), "or"),
        takes=lambda v: isinstance(v, list | tuple) and bool(v) and all(map(_is_scalar, v)),
        expects="a list of values, none of them null",
    ),
    "range": Predicate(
        _within,
        _range_words,
        NUMBERS | TEXTS | _TIMES,
        lambda bounds: _are_bounds(bounds, _is_scalar),
        "a min, a max or both, with min no greater than max",
    ),
    "length": Predicate(
        _length,
        lambda bounds: f"{_range_words(bounds)} characters long",
        _SPELLED,
        lambda bounds: _is_length(bounds) or _are_bounds(bounds, _is_length),
        "a whole number, or {min, max} with min no greater than max",
    ),
    "regex": Predicate(
        lambda rows, pattern: rows.sql.regex(_text(rows), pattern),
        "a match for {}".format,
        _SPELLED,
        _is_words,
        "a regular expression, as text",
    ),
    "like": Predicate(
        lambda rows, pattern: rows.sql.like(_text(rows), pattern),
        "like {}".format,
        _SPELLED,
        _is_words,
        "a pattern, as text",
    ),
    "sql": Predicate(
        lambda rows, sql: enclosed(sql), str, takes=_is_words, expects="a SQL condition, as text"
    ),
    "present_in": Predicate(
        lambda rows, other: rows.host.is_present(
            rows.column, other.get("column", rows.column.name)
        ),
        lambda other: f"present in {'.'.join(other[k] for k in ('table', 'column') if k in other)}",
        takes=lambda other: (
            isinstance(other, Mapping)
            and {"table"} <= set(other) <= {"table", "column"}
            and all(map(_is_words, other.values()))
        ),
        expects="{table, column}",
    ),
}

WORDS = {
    "empty": _word("empty", TEXTS, lambda rows: f"{rows.sql.length(rows.sql.trim(rows.name))} = 0"),
    "true": _word("true", _TRUTHS, partial(_is_truth, "true", 1)),
    "false": _word("false", _TRUTHS, partial(_is_truth, "false", 0)),
    "zero": _word("zero", NUMBERS, lambda rows: f"{rows.name} = 0"),
    "negative": _word("negative", NUMBERS, lambda rows: f"{rows.name} < 0"),
    "nan": _word("NaN", NUMBERS, lambda rows: rows.sql.is_nan(rows.name, rows.column)),
    "not_in_future": _word(
        "not in the future",
        _TIMES | TEXTS | NUMBERS,
        lambda rows: rows.host.compare_time(rows.column, "<=", None),
    ),
}

FORMATS = {
    "email": _format(
        "an email address", f"[A-Za-z0-9.!#$%&'*+/=?^_`{{|}}~-]+@({_LABEL}[.])+[A-Za-z]{{2,}}"
    ),
    "uuid": _format("a UUID", f"{_HEX}{{8}}(-{_HEX}{{4}}){{3}}-{_HEX}{{12}}"),
    "url": _format("a URL", r"[A-Za-z][A-Za-z0-9+.-]*://[^\s/?#]+([/?#]\S*)?"),
    "us_phone": _format(
        "a US phone number",
        "([+]?1[ .-]?)?([(][2-9][0-9]{2}[)]|[2-9][0-9]{2})[ .-]?[2-9][0-9]{2}[ .-]?[0-9]{4}",
    ),
    "zip": _format("a US ZIP code", "[0-9]{5}(-[0-9]{4})?"),
    "state": _format("a US state code", _STATES),
    "ssn": _format("a US Social Security number", "[0-8][0-9]{2}(-[0-9]{2}-|[0-9]{2})[0-9]{4}"),
    "cusip": _format("a CUSIP", "[0-9A-Z]{5}[0-9A-Z*@#]{3}[0-9]"),
    "sedol": _format("a SEDOL", f"{_NO_VOWEL}{{6}}[0-9]"),
    "isin": _format("an ISIN", "[A-Z]{2}[0-9A-Z]{9}[0-9]"),
    "lei": _format("an LEI", "[0-9A-Z]{18}[0-9]{2}"),
    "figi": _format("a FIGI", f"[B-DF-HJ-NP-TV-Z]{{2}}G{_NO_VOWEL}{{8}}[0-9]"),
    "latitude": _format("a latitude", "[+-]?(90([.]0+)?|[0-8]?[0-9]([.][0-9]+)?)", 90),
    "longitude": _format(
        "a longitude", "[+-]?(180([.]0+)?|(1[0-7][0-9]|0?[0-9]?[0-9])([.][0-9]+)?)", 180
    ),
    "timestamp": _word(
        "an ISO 8601 date or time", TEXTS, lambda rows: rows.host.is_time_text(rows.name)
    ),
}
