"""Slices: the values that name them, and keeping only the known and the largest."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.slices import ALL, OTHERS
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.expressions import any_of
from dq_assets.warehouse.time.moments import read_any_year, read_moment, spell_moment

SliceValues = tuple[Any, ...]
"""As `slice_expression` gives them, but NaN, Infinity and long decimals are text."""

TIMES = (ColumnKind.TIMESTAMP, ColumnKind.DATE)
_NOT_FINITE = ("NaN", "Infinity", "-Infinity")
_LONG_DECIMAL = re.compile(r"-?[0-9]+[.][0-9]+")
_FEW = 8


@dataclass(frozen=True)
class Slicing:
    columns: tuple[Column, ...]
    values: tuple[str, ...]
    """Each column's `slice_expression`, or the per-row column that holds it."""
    known: frozenset[SliceValues]
    limit: int
    is_ranked: bool = True
    """The warehouse picks the known and the largest. Otherwise all are expected to fit."""

    def is_known(self, sql: Dialect) -> str:
        """Return a condition that holds for the known slices."""
        if not self.known:
            return "1 = 0"
        # Engines hash each list, which spares nearly all other slices the exact test.
        by_column = zip(*self.known, strict=True)
        tests = list(map(partial(_one_of, sql), self.values, self.columns, by_column))
        if len(self.columns) > 1:
            tests.append(_among(sql, self.values, self.columns, self.known))
        return " AND ".join(tests)

    def is_unknown(self, sql: Dialect) -> str:
        return f"CASE WHEN {self.is_known(sql)} THEN 0 ELSE 1 END = 1"


def slice_conditions(
    sql: Dialect, columns: Sequence[Column], key: str, kept: Iterable[str] = ()
) -> list[str]:
    """Return the conditions on a table's own rows for a slice. `OTHERS` is all but the `kept`."""
    names = [slice_expression(sql, column) for column in columns]
    if key == ALL:
        return []
    if key == OTHERS:
        known = frozenset(slice_values(sql, columns, each) for each in kept)
        return [Slicing(tuple(columns), tuple(names), known, 0).is_unknown(sql)]
    values = zip(names, columns, slice_values(sql, columns, key), strict=True)
    return [_one_of(sql, name, column, [value]) for name, column, value in values]


def slice_expression(sql: Dialect, column: Column) -> str:
    """Return SQL for a column's values in a form that is the same on every engine."""
    value = sql.value(column)
    if sql.loosely_typed:
        return sql.comparable(value, column)
    if column.kind in TIMES:
        return sql.any_micros(value, column)
    if column.kind is ColumnKind.BOOLEAN:
        return f"CASE WHEN {value} THEN 1 WHEN NOT {value} THEN 0 END"
    value = sql.comparable(value, column)
    return sql.double(value) if sql.is_float(column) else value


def plain_slice_value(value: Any) -> Any:
    if isinstance(value, Decimal):
        if value.is_finite() and value == int(value):
            return int(value)
        if value.is_finite() and Decimal(repr(float(value))) != value:
            return f"{value:f}".rstrip("0")
        value = float(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            return json.dumps(value)
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    return value.hex().upper() if isinstance(value, bytes) else value


def slice_key(names: Sequence[str], columns: Sequence[Column], values: SliceValues) -> str:
    shown = map(_shown, columns, values)
    return json.dumps(dict(zip(names, shown, strict=True)), ensure_ascii=False)


def slice_values(sql: Dialect, columns: Sequence[Column], key: str) -> SliceValues:
    """Undo `slice_key`."""
    return tuple(map(partial(_stored, sql), columns, json.loads(key).values()))


def _shown(column: Column, value: Any) -> Any:
    if column.kind is ColumnKind.BOOLEAN and value in (0, 1):
        return bool(value)
    if column.kind not in TIMES or not isinstance(value, int):
        return value
    return spell_moment(value, is_date=column.kind is ColumnKind.DATE, offset="+00:00")


def _stored(sql: Dialect, column: Column, value: Any) -> Any:
    if column.kind in TIMES and isinstance(value, str):
        micros = read_any_year(value) if sql.loosely_typed else read_moment(value)
        return value if micros is None else micros
    return int(value) if isinstance(value, bool) else value


def _among(
    sql: Dialect, names: Sequence[str], columns: Sequence[Column], slices: Iterable[SliceValues]
) -> str:
    """Narrow by one column after another, so that a row is not compared with every slice."""
    is_one_of = partial(_one_of, sql, names[0], columns[0])
    rests: dict[Any, list[SliceValues]] = {}
    for values in slices:
        rests.setdefault(values[0], []).append(values[1:])
    if len(names) == 1:
        return is_one_of(rests)

    def exactly(value: Any) -> str:
        return f"{is_one_of([value])} AND {_among(sql, names[1:], columns[1:], rests[value])}"

    firsts, size = sorted(rests, key=repr), max(math.isqrt(len(rests)), _FEW)
    if len(firsts) <= size:
        return any_of(list(map(exactly, firsts)))
    groups = (firsts[at : at + size] for at in range(0, len(firsts), size))
    return any_of([f"{is_one_of(some)} AND {any_of(list(map(exactly, some)))}" for some in groups])


def _one_of(sql: Dialect, name: str, column: Column, values: Iterable[Any]) -> str:
    distinct = set(values)
    literals = sorted(filter(None, (_literal(sql, column, value) for value in distinct - {None})))
    tests = [f"{name} IN ({', '.join(literals)})"] if literals else []
    if "NaN" in distinct and sql.nan_function and sql.is_float(column):
        tests.append(sql.is_nan(name, column))
    return any_of(tests + [f"{name} IS NULL"] * (None in distinct))


def _literal(sql: Dialect, column: Column, value: Any) -> str | None:
    """A slice from before its column was retyped can match no row, and has none."""
    is_text, is_number = isinstance(value, str), column.kind is ColumnKind.NUMBER
    if is_number and not (sql.is_float(column) or sql.loosely_typed):
        is_spelled = not is_text or value in _NOT_FINITE or _LONG_DECIMAL.fullmatch(value)
        return sql.number_like(Decimal(value) if is_text else value, column) if is_spelled else None
    if is_number and value in _NOT_FINITE:
        return sql.literal(float(value))
    holds_text = column.kind in (ColumnKind.TEXT, ColumnKind.OTHER)
    return sql.literal(value) if sql.loosely_typed or is_text == holds_text else None
