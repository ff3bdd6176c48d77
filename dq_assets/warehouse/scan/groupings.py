"""One GROUP BY: numbering the rows by their range, aggregating them, and reading the result."""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain, pairwise, repeat
from operator import itemgetter
from typing import Any

from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.expressions import piecewise, where
from dq_assets.warehouse.scan.aggregations import ALL_TIME, COUNT, Aggregation, Result, ranges_of
from dq_assets.warehouse.scan.slices import SliceValues, plain_slice_value
from dq_assets.warehouse.scan.table_scope import TIME, TableScope, words_in
from dq_assets.warehouse.time.clocks import Range

OUTSIDE, UNPLACED = -1, -2
WINDOW = "dq_window"
HAS_ROWS = "\nHAVING count(*) > 0"


class Grouping:
    """Its rows hold the range's number, the slice's values, the aggregates and then any ranks."""

    def __init__(
        self, scope: TableScope, aggregations: Sequence[Aggregation], within: Range
    ) -> None:
        self.scope, self.aggregations = scope, aggregations
        self.filter, self.slicing = aggregations[0].filter, aggregations[0].slicing
        self.slices = list(dict.fromkeys(self.slicing.values)) if self.slicing else []
        self.ranges = [r for r in ranges_of(aggregations) if within[0] <= r[0] < within[1]]
        self.overlaps = overlap(self.ranges)
        self.counts_unplaced = not self.overlaps and any(a.counts_unplaced for a in aggregations)
        wanted = [sql for aggregation in aggregations for sql in aggregation.aggregates]
        self.aggregates = list(dict.fromkeys([COUNT] * bool(self.slicing) + wanted))

    @property
    def width(self) -> int:
        ranks = 3 if self.slicing and self.slicing.is_ranked else 0
        return 1 + len(self.slices) + len(self.aggregates) + ranks

    def select(self, rows: str, all_inside: bool) -> str:
        """Aggregate by range. `all_inside` tells that each of the rows lies in one."""
        start, end = self.ranges[0]
        if len(self.ranges) == 1 and not self.counts_unplaced:
            is_filtered = all_inside or (start, end) == ALL_TIME
            inside = None if is_filtered else f"{TIME} >= {start} AND {TIME} < {end}"
            query = self.aggregate(rows, f"0 AS {WINDOW}", self.slices, inside)
            if not self.slices and self._may_fail_without_rows():
                query += HAS_ROWS
        elif self.overlaps:
            join = overlapping_join(self.scope.sql, self.ranges)
            rows = f"(SELECT r.*, w.{WINDOW} FROM {rows} AS r\n{join})"
            query = self.aggregate(rows, WINDOW, [WINDOW, *self.slices])
        else:
            number = bucket(self.scope.sql, self.ranges, all_inside)
            if self.counts_unplaced:
                number = f"CASE WHEN {TIME} IS NULL THEN {UNPLACED} ELSE {number} END"
            rows = f"(SELECT r.*, {number} AS {WINDOW}\nFROM {rows} AS r)"
            inside = None if all_inside else f"{WINDOW} <> {OUTSIDE}"
            query = self.aggregate(rows, WINDOW, [WINDOW, *self.slices], inside)
        if self.slicing and not self.slicing.is_ranked:
            # One row more than those that fit could have shows that there are too many.
            return f"{query}\nLIMIT {self.slicing.limit * (len(self.ranges) + 1) + 1}"
        return self._ranked(query) if self.slicing else query

    def aggregate(
        self, rows: str, number: str, keys: Sequence[str], inside: str | None = None
    ) -> str:
        alias, conditions, grouped = self.scope.alias, where(inside, self.filter), ", ".join(keys)
        words = words_in(self.aggregates) if self.scope.per_group else set()
        partition = self._partition(keys) if keys else ""
        functions = [
            f"{function} OVER ({partition}{f' ORDER BY {order}' if order else ''}) AS {name}"
            for (function, order), name in self.scope.per_group.items()
            if name in words
        ]
        if functions:
            rows = f"(SELECT r.*, {', '.join(functions)}\nFROM {rows} AS r{conditions})"
            conditions = ""
        results = [f"\n  {sql} AS dq_{n}" for n, sql in enumerate(self.aggregates)]
        return (
            f"SELECT {', '.join([number, *self.slices])},{','.join(results)}\n"
            f"FROM {rows} AS {alias}{conditions}" + (f"\nGROUP BY {grouped}" if keys else "")
        )

    def _may_fail_without_rows(self) -> bool:
        """A user's aggregate may divide by a count, which strictly typed engines refuse at zero."""
        is_counted = COUNT in self.aggregates and not self.scope.sql.loosely_typed
        return is_counted and any(aggregation.custom for aggregation in self.aggregations)

    def _partition(self, keys: Sequence[str]) -> str:
        return f"PARTITION BY {', '.join(map(self.scope.sql.partition_key, keys))}"

    def _ranked(self, query: str) -> str:
        """Keep the known slices and the largest, so that the rest never leave the warehouse."""
        assert self.slicing
        is_known = self.slicing.is_known(self.scope.sql)
        by_value = ", ".join(f"CASE WHEN {s} IS NULL THEN 1 ELSE 0 END, {s}" for s in self.slices)
        layers = (
            f"CASE WHEN {is_known} THEN 1 ELSE 0 END AS dq_known, "
            f"sum(dq_0) OVER ({self._partition(self.slices)}) AS dq_size",
            f"dense_rank() OVER (ORDER BY dq_known DESC, dq_size DESC, {by_value}) AS dq_rank",
            "max(dq_rank) OVER () AS dq_slices",
        )
        for layer in layers:
            query = f"SELECT g.*, {layer}\nFROM ({query}) AS g"
        results = (f"dq_{n}" for n in range(len(self.aggregates)))
        return (
            f"SELECT {', '.join([WINDOW, *self.slices, *results])}, dq_known, dq_rank, dq_slices\n"
            f"FROM ({query}) AS g\nWHERE dq_known = 1 OR dq_rank <= {max(self.slicing.limit, 1)}"
        )

    def result(self, rows: Sequence[Row]) -> Result:
        first, size = 1 + len(self.slices), len(self.ranges)
        blank = (None,) * self.width
        by_slice: dict[SliceValues, list[Row]] = {} if self.slicing else {(): [blank] * size}
        result = Result(self.ranges, {}, unplaced_rows=0 if self.counts_unplaced else None)
        if not rows and self.slicing:
            return result
        keys: Iterable[SliceValues] = repeat(())
        if self.slicing:
            if self.slicing.is_ranked:
                rows = sorted(rows, key=itemgetter(-2))
            keys = zip(*(_slice_values(rows, at) for at in range(1, first)), strict=True)
        for values, row in zip(keys, rows, strict=False):
            placed = by_slice.get(values) or by_slice.setdefault(values, [blank] * size)
            number = int(row[0])
            if number == UNPLACED:
                result.unplaced_rows = row[first + self.aggregates.index(COUNT)]
            elif 0 <= number < size:
                placed[number] = row
        if self.slicing:
            result.slice_count = int(rows[0][-1]) if self.slicing.is_ranked else len(by_slice)
        every = list(chain.from_iterable(by_slice.values()))
        columns = {
            sql: plain([row[at] for row in every]) for at, sql in enumerate(self.aggregates, first)
        }
        for number, values in enumerate(by_slice):
            own = slice(number * size, (number + 1) * size)
            result.slices[values] = {sql: column[own] for sql, column in columns.items()}
        return result


def _slice_values(rows: Sequence[Row], at: int) -> Sequence[Any]:
    values = [row[at] for row in rows]
    is_plain = set(map(type, values)) <= {str, int, type(None)}
    return values if is_plain else list(map(plain_slice_value, values))


def overlap(ranges: Sequence[Range]) -> bool:
    return any(earlier[1] > later[0] for earlier, later in pairwise(ranges))


def bucket(sql: Dialect, ranges: Sequence[Range], all_inside: bool) -> str:
    """Number ranges that do not overlap. A run of equal neighbours costs one division."""
    runs: list[list[int]] = []  # the first number, start, end and width of each
    for number, (start, end) in enumerate(ranges):
        if runs and runs[-1][2:] == [start, end - start]:
            runs[-1][2] = end
        else:
            runs.append([number, start, end, end - start])
    cuts: list[int] = []
    pieces: list[str] = []
    reached = None
    for first, start, end, width in runs:
        if start != reached and not all_inside:
            pieces.append(str(OUTSIDE))
            cuts.append(start)
        steps = sql.quotient(f"{TIME} + {-start}" if start < 0 else f"{TIME} - {start}", width)
        pieces.append(str(first) if end - start == width else f"{first} + {steps}")
        cuts.append(reached := end)
    if all_inside:
        return piecewise(TIME, cuts[:-1], pieces)
    return piecewise(TIME, cuts, [*pieces, str(OUTSIDE)])


def overlapping_join(sql: Dialect, ranges: Sequence[Range]) -> str:
    """Repeat each row for every range that holds it, with the number as `w.dq_window`.

    A join on the bounds alone would try every range on every row. Time is therefore cut into
    blocks as long as the longest range, and the engine can hash on the block.
    """
    origin, length = ranges[0][0], max(end - start for start, end in ranges)
    rows = [
        (number, block, start, end)
        for number, (start, end) in enumerate(ranges)
        for block in range((start - origin) // length, (end - 1 - origin) // length + 1)
    ]
    return (
        f"JOIN ({sql.values(('dq_window', 'dq_block', 'dq_start', 'dq_end'), rows)}) AS w "
        f"ON w.dq_block = {sql.quotient(f'{TIME} - ({origin})', length)} "
        f"AND {TIME} >= w.dq_start AND {TIME} < w.dq_end"
    )


def plain(values: Sequence[Any]) -> Sequence[Any]:
    """Turn decimals into floats, or into exact integers where they are whole."""
    if Decimal not in set(map(type, values)):
        return values
    return [
        (int(v) if math.isfinite(v) and v == int(v) else float(v)) if type(v) is Decimal else v
        for v in values
    ]
