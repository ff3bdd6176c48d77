"""`reconcile`: counts the keys whose rows are not the same in two tables."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from decimal import Decimal
from hashlib import blake2b
from typing import Any

from dq_assets.core.catalog import Method
from dq_assets.core.catalog.custom import key_columns
from dq_assets.core.catalog.syntax import enclosed
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.readings import WHOLE, Answer, Reading, Request
from dq_assets.warehouse.dialects.base import Row
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.measures.frames import Frame
from dq_assets.warehouse.measures.table_reader import TableReader
from dq_assets.warehouse.relations import Sources
from dq_assets.warehouse.scan.aggregations import ALL_TIME
from dq_assets.warehouse.scan.groupings import OUTSIDE, bucket, overlap, overlapping_join
from dq_assets.warehouse.scan.slices import slice_expression
from dq_assets.warehouse.scan.statements import NO_ROWS, select_rows, stretches_of
from dq_assets.warehouse.scan.table_scope import TIME, TableScope
from dq_assets.warehouse.time.zones import SECOND

_DIFFERENCES = """\
SELECT dq_window, sum(ours), sum(theirs), sum(our_rows), sum(their_rows),
  sum(CASE WHEN ours > 0 AND theirs = 0 THEN 1 ELSE 0 END),
  sum(CASE WHEN ours = 0 AND theirs > 0 THEN 1 ELSE 0 END),
  sum(CASE WHEN ours > 0 AND theirs > 0 THEN differs ELSE 0 END)
FROM (SELECT dq_window, sum(ours) AS ours, sum(theirs) AS theirs, sum(our_rows) AS our_rows,
    sum(their_rows) AS their_rows, max(CASE WHEN ours = theirs THEN 0 ELSE 1 END) AS differs
  FROM (SELECT dq_window, {keys}, sum(dq_kept * (1 - dq_side)) AS ours,
      sum(dq_kept * dq_side) AS theirs, sum(1 - dq_side) AS our_rows, sum(dq_side) AS their_rows
    FROM ({rows}) AS both_sides GROUP BY dq_window, {fields}) AS by_row
  GROUP BY dq_window, {keys}) AS by_key
GROUP BY dq_window"""

_FAMILIES = {ColumnKind.DATE: ColumnKind.TIMESTAMP, ColumnKind.BOOLEAN: ColumnKind.NUMBER}


class Reconciliation:
    """Both tables are read by the same timestamp, `where` and column names."""

    def __init__(self, sources: Sources, reader: TableReader, request: Request) -> None:
        if request.metric.counterpart is None:
            raise DqError("reconcile needs another table.")
        other = TableScope.of(sources, request.metric.counterpart)
        self.request, self.frame = request, reader.frame(request)
        self.scopes = reader.scope, other.guarded() if reader.scope.is_guarded else other
        measure, ours = request.metric.measure, reader.scope.relation
        keys = [ours.column(name).name for name in key_columns(measure)]
        theirs = {column.name.casefold() for column in other.relation.columns}
        shared = [column.name for column in ours.columns if column.name.casefold() in theirs]
        compared = [ours.column(name).name for name in measure.columns] or shared
        self.key_count = len(set(keys))
        self.pairs = [
            (ours.column(name), other.relation.column(name))
            for name in dict.fromkeys([*keys, *compared])
        ]
        self.is_local = other.sessions is reader.scope.sessions
        self.ranges = sorted({each for each in self.frame.bounds if each[0] < each[1]})
        if request.metric.timing.is_full_table:
            self.ranges = [ALL_TIME]

    def statements(self, reads_rows: bool = True) -> list[tuple[TableScope, str]]:
        if not self.ranges:
            return []
        sides = [(scope, self._rows(n, reads_rows)) for n, scope in enumerate(self.scopes)]
        if not self.is_local:
            return sides
        fields = [f"dq_field_{n}" for n in range(len(self.pairs))]
        rows = "\nUNION ALL\n".join(sql for _, sql in sides)
        return [(self.scopes[0], _differences(rows, fields, self.key_count))]

    def answer(self) -> Answer:
        statements = self.statements()
        if self.is_local:
            rows = [row for scope, sql in statements for row in scope.sessions.fetch(sql)]
        else:
            rows = self._compare_hashes(statements)
        counts = {self.ranges[int(row[0])]: [int(count) for count in row[1:]] for row in rows}
        return Answer(self.request, self.frame.spans, list(_readings(self.frame, counts)))

    def _compare_hashes(self, statements: Sequence[tuple[TableScope, str]]) -> list[Row]:
        """Spill a hash of each key and row to a temporary database, which bounds the memory."""
        end_of_key = 3 + self.key_count
        with closing(sqlite3.connect("")) as spill:
            spill.execute("CREATE TABLE hashes (dq_window, dq_side, dq_kept, key_hash, row_hash)")
            for scope, sql in statements:
                for batch in scope.sessions.stream(sql):
                    hashes = (
                        (*map(int, row[:3]), _hash(row[3:end_of_key]), _hash(row[end_of_key:]))
                        for row in batch
                    )
                    spill.executemany("INSERT INTO hashes VALUES (?, ?, ?, ?, ?)", hashes)
            query = _differences("SELECT * FROM hashes", ["key_hash", "row_hash"], 1)
            return spill.execute(query).fetchall()

    def _rows(self, side: int, reads_rows: bool) -> str:
        """Select each row's window, its side, whether `where` keeps it, and its fields."""
        scope, metric = self.scopes[side], self.request.metric
        keep = enclosed(metric.measure.where) if metric.measure.where else "1 = 1"
        fields = [_comparable(scope, pair[side], pair[1 - side]) for pair in self.pairs]
        kept = scope.define(f"CASE WHEN {keep} THEN 1 ELSE 0 END")
        named = (f"{scope.define(field)} AS dq_field_{n}" for n, field in enumerate(fields))
        selected = f"{side} AS dq_side, {kept} AS dq_kept, {', '.join(named)}"
        conditions = [None if reads_rows else NO_ROWS]
        if metric.timing.is_full_table:
            rows = select_rows(scope, None, [ALL_TIME], selected, *conditions)
            return f"SELECT 0 AS dq_window, {selected} FROM ({rows}) AS r"
        clock = scope.clock_of(metric.timing)
        # A range in a repeated hour may be empty on a wall clock, yet must keep its number.
        ranges = [(clock.tick(start), clock.tick(end)) for start, end in self.ranges]
        stretches = stretches_of(ranges, exactly=scope.is_guarded)
        stretches = stretches or [(ranges[0][0], ranges[0][0] + SECOND)]
        conditions += [clock.within(stretches), clock.partitions(stretches)]
        rows = select_rows(scope, clock, stretches, f"{TIME} {selected}", *conditions)
        if overlap(ranges):
            join = overlapping_join(scope.sql, ranges)
            return f"SELECT w.dq_window, {selected} FROM ({rows}) AS r {join}"
        number = bucket(scope.sql, ranges, all_inside=False)
        numbered = f"SELECT {number} AS dq_window, {selected} FROM ({rows}) AS r"
        return f"SELECT * FROM ({numbered}) AS r{where(f'dq_window <> {OUTSIDE}')}"


def reconciled(sources: Sources, reader: TableReader, request: Request) -> Answer:
    if not request.spans:
        return Answer(request)
    answer, timing = Reconciliation(sources, reader, request).answer(), request.metric.timing
    clock = None if timing.is_full_table else reader.scope.clock_of(timing)
    rows = sum(reading.table_rows for reading in answer.readings)
    reader.scanner.usages.append(reader.scope.usage(clock, rows).times(2))
    return answer


def is_pair(request: Request) -> bool:
    return request.metric.measure.declared.method is Method.RECONCILE


def _differences(rows: str, fields: Sequence[str], key_count: int) -> str:
    keys = ", ".join(fields[:key_count])
    return _DIFFERENCES.format(rows=rows, keys=keys, fields=", ".join(fields))


def _comparable(scope: TableScope, column: Column, other: Column) -> str:
    """Compare times as instants and numbers as numbers, and a mix of the two with text as text."""
    ours, theirs = (_FAMILIES.get(each.kind, each.kind) for each in (column, other))
    if theirs is ColumnKind.TIMESTAMP and ours is ColumnKind.TEXT:
        return scope.sql.parse_iso(scope.sql.quote(column.name))
    value = slice_expression(scope.sql, column)
    is_number = ours is ColumnKind.NUMBER
    is_mixed = is_number and theirs in (ColumnKind.TEXT, ColumnKind.OTHER) and other.type
    return scope.sql.exact_text(scope.sql.text(value)) if is_mixed else value


def _hash(values: Sequence[Any]) -> bytes:
    return blake2b(repr(list(map(_canonical, values))).encode(), digest_size=12).digest()


def _canonical(value: Any) -> Any:
    """Make 1, 1.0 and Decimal("1.00") alike, and 0.1 and Decimal("0.1")."""
    if not isinstance(value, float | Decimal):
        return value
    exact = Decimal(str(value))
    if exact.is_finite() and exact == int(exact):
        return int(exact)
    return Decimal(f"{exact:f}".rstrip("0")) if exact.is_finite() else exact


def _readings(frame: Frame, counts: dict[tuple[int, int], list[int]]) -> Iterator[Reading]:
    for window, end, bounds in zip(frame.windows, frame.ends, frame.bounds, strict=True):
        found = counts.get(ALL_TIME) or counts.get(bounds) or [0] * 7
        detail = dict(zip(("missing", "extra", "different"), found[4:], strict=True))
        rows, table_rows = max(found[:2]), max(found[2:4])
        yield Reading(window.start, end, WHOLE, sum(found[4:]), rows, table_rows, detail=detail)
