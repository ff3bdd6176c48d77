"""Slices: the values that name them, and keeping only the known and the largest."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import partial
from typing import Any

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.slices import ALL, OTHERS
from dq_assets.core.timing import Timestamp
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.expressions import any_of
from dq_assets.warehouse.time.clocks import make_clock
from dq_assets.warehouse.time.formats import read_iso
from dq_assets.warehouse.time.zones import to_datetime

SliceValues = tuple[Any, ...]
"""As `slice_expression` gives them, but with NaN and Infinity as their names."""

_TIMES = (ColumnKind.TIMESTAMP, ColumnKind.DATE)
_NOT_FINITE = ("NaN", "Infinity", "-Infinity")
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
        known = frozenset(slice_values(columns, each) for each in kept)
        return [Slicing(tuple(columns), tuple(names), known, 0).is_unknown(sql)]
    values = zip(names, columns, slice_values(columns, key), strict=True)
    return [_one_of(sql, name, column, [value]) for name, column, value in values]


def slice_expression(sql: Dialect, column: Column) -> str:
    """Return SQL for a column's values in a form that is the same on every engine."""
    name = sql.quote(column.name)
    if column.kind in _TIMES:
        return make_clock(sql, name, column, Timestamp(), "UTC").ticks
    if column.kind is ColumnKind.BOOLEAN and not sql.loosely_typed:
        return f"CASE WHEN {name} THEN 1 WHEN NOT {name} THEN 0 END"
    return sql.double(name) if sql.is_float(column) else sql.comparable(name, column)


def plain_slice_value(value: Any) -> Any:
    if isinstance(value, float):
        if not math.isfinite(value):
            return json.dumps(value)
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    return value.hex() if isinstance(value, bytes) else value


def slice_key(names: Sequence[str], columns: Sequence[Column], values: SliceValues) -> str:
    shown = map(_shown, columns, values)
    return json.dumps(dict(zip(names, shown, strict=True)), ensure_ascii=False)


def slice_values(columns: Sequence[Column], key: str) -> SliceValues:
    """Undo `slice_key`."""
    return tuple(map(_stored, columns, json.loads(key).values()))


def _shown(column: Column, value: Any) -> Any:
    if column.kind is ColumnKind.BOOLEAN and value in (0, 1):
        return bool(value)
    if column.kind not in _TIMES or value is None:
        return value
    moment = to_datetime(value).replace(tzinfo=UTC)
    return (moment.date() if column.kind is ColumnKind.DATE else moment).isoformat()


def _stored(column: Column, value: Any) -> Any:
    if column.kind in _TIMES and isinstance(value, str):
        return read_iso(value) if read_iso(value) is not None else value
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
    holds_text = column.kind in (ColumnKind.TEXT, ColumnKind.OTHER)
    literals = sorted(
        sql.literal(float(value) if value in _NOT_FINITE and not holds_text else value)
        for value in distinct - {None}
        # A slice from before its column was retyped can match no row.
        if sql.loosely_typed or isinstance(value, str) == holds_text or value in _NOT_FINITE
    )
    tests = [f"{name} IN ({', '.join(literals)})"] if literals else []
    return any_of(tests + [f"{name} IS NULL"] * (None in distinct))
