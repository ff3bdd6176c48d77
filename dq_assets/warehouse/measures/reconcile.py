"""`reconcile`: counts the keys whose rows are not the same in two tables."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from hashlib import blake2b
from itertools import accumulate, chain, pairwise
from operator import call
from typing import Any

from dq_assets.core.catalog import Method
from dq_assets.core.catalog.custom import key_columns
from dq_assets.core.catalog.syntax import enclosed
from dq_assets.core.errors import DqError
from dq_assets.core.readings import WHOLE, Answer, Reading, Request
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.measures.frames import Frame
from dq_assets.warehouse.measures.table_reader import TableReader
from dq_assets.warehouse.relations import Sources
from dq_assets.warehouse.scan.aggregations import ALL_TIME
from dq_assets.warehouse.scan.groupings import OUTSIDE, bucket, overlap, overlapping_join
from dq_assets.warehouse.scan.statements import NO_ROWS, select_rows, stretches_of
from dq_assets.warehouse.scan.table_scope import TIME, TableScope
from dq_assets.warehouse.sessions import QueryError
from dq_assets.warehouse.time.zones import SECOND
from dq_assets.warehouse.values.equality import Equality, Side
from dq_assets.warehouse.values.readable import refused

_BY_ROW = """\
SELECT dq_window, {fields}, sum(dq_kept * (1 - dq_side)) AS ours,
  sum(dq_kept * dq_side) AS theirs, sum(1 - dq_side) AS our_rows, sum(dq_side) AS their_rows
FROM ({rows}) AS both_sides GROUP BY dq_window, {fields}"""

_DIFFERENCES = """\
SELECT dq_window, sum(ours), sum(theirs), sum(our_rows), sum(their_rows),
  sum(CASE WHEN ours > 0 AND theirs = 0 THEN 1 ELSE 0 END),
  sum(CASE WHEN ours = 0 AND theirs > 0 THEN 1 ELSE 0 END),
  sum(CASE WHEN ours > 0 AND theirs > 0 THEN differs ELSE 0 END)
FROM (SELECT dq_window, sum(ours) AS ours, sum(theirs) AS theirs, sum(our_rows) AS our_rows,
    sum(their_rows) AS their_rows, max(CASE WHEN ours = theirs THEN 0 ELSE 1 END) AS differs
  FROM ({by_row}) AS by_row GROUP BY dq_window, {keys}) AS by_key
GROUP BY dq_window"""

_SUSPECTS = """\
SELECT dq_window, ours, theirs, {fields}
FROM (SELECT by_row.*, max(CASE WHEN ours = theirs THEN 0 ELSE 1 END)
    OVER (PARTITION BY dq_window, {keys}) AS differs
  FROM ({by_row}) AS by_row) AS by_key
WHERE differs = 1"""

_TOTALS = 4
"""The counts of rows, which come before those of differences."""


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
        self.equalities = [
            Equality(*(Side(scope.sql, scope.relation.column(name)) for scope in self.scopes))
            for name in dict.fromkeys([*keys, *compared])
        ]
        self.is_local = other.sessions is reader.scope.sessions
        self.ranges = sorted({each for each in self.frame.bounds if each[0] < each[1]})
        if request.metric.timing.is_full_table:
            self.ranges = [ALL_TIME]

    def statements(self, reads_rows: bool = True) -> list[tuple[TableScope, str]]:
        if not self.ranges:
            return []
        if not self.is_local:
            return [(scope, self._rows(n, reads_rows)) for n, scope in enumerate(self.scopes)]
        by_row, _, keys = self._by_row(reads_rows)
        return [(self.scopes[0], _DIFFERENCES.format(by_row=by_row, keys=", ".join(keys)))]

    def answer(self) -> Answer:
        statements = self.statements()
        if self.is_local:
            counts = _by_window(row for s, sql in statements for row in s.sessions.fetch(sql))
            is_plain = all(each.is_plain for each in self.equalities)
            if not is_plain and any(any(found[_TOTALS:]) for found in counts.values()):
                real = self._compare_hashes(self._suspects())
                for window, found in counts.items():
                    found[_TOTALS:] = real[window][_TOTALS:] if window in real else [0, 0, 0]
        else:
            batches = (batch for scope, sql in statements for batch in scope.sessions.stream(sql))
            counts = self._compare_hashes(chain.from_iterable(batches))
        by_range = {self.ranges[window]: found for window, found in counts.items()}
        return Answer(self.request, self.frame.spans, list(_readings(self.frame, by_range)))

    @contextmanager
    def naming_columns(self) -> Iterator[None]:
        """Name a column that the role may not read, as not every engine's own error does."""
        try:
            yield
        except QueryError:
            for side, scope in enumerate(self.scopes):
                if bad := refused(scope, [each.sides[side].column for each in self.equalities]):
                    raise DqError(
                        f'The column "{bad[0].name}" of {scope.relation.written} may not be read. '
                        "List the ones to compare under columns."
                    ) from None
            raise

    def _fields(self, side: int) -> list[list[str]]:
        """Return the expressions of each column."""
        if self.is_local:
            return [each.united(each.sides[side]) for each in self.equalities]
        return [[each.selected(each.sides[side])] for each in self.equalities]

    def _by_row(self, reads_rows: bool) -> tuple[str, list[str], list[str]]:
        """Return a query of one source that counts equal rows; its fields; and those of the key."""
        sizes = list(map(len, self._fields(0)))
        fields = [f"dq_field_{n}" for n in range(sum(sizes))]
        rows = "\nUNION ALL\n".join(self._rows(side, reads_rows) for side in (0, 1))
        query = _BY_ROW.format(rows=rows, fields=", ".join(fields))
        return query, fields, fields[: sum(sizes[: self.key_count])]

    def _suspects(self) -> Iterator[Row]:
        """Yield the rows of the keys that differ in the warehouse, perhaps only in spelling."""
        scope, (by_row, fields, keys) = self.scopes[0], self._by_row(True)
        partition = ", ".join(map(scope.sql.partition_key, keys))
        query = _SUSPECTS.format(by_row=by_row, fields=", ".join(fields), keys=partition)
        places = list(pairwise(accumulate(map(len, self._fields(0)), initial=0)))
        for window, ours, theirs, *values in chain.from_iterable(scope.sessions.stream(query)):
            row = [values[a] if values[b - 1] is None else values[b - 1] for a, b in places]
            yield from ((window, 0, ours, *row), (window, 1, theirs, *row))

    def _compare_hashes(self, rows: Iterable[Row]) -> dict[int, list[int]]:
        """Spill a hash of each key and row to a temporary database, which bounds the memory."""
        readers, size = [each.read for each in self.equalities], self.key_count

        def hashed(row: Row) -> Row:
            values = list(map(call, readers, row[3:]))
            return *map(int, row[:3]), _hash(values[:size]), _hash(values[size:])

        with closing(sqlite3.connect("")) as spill:
            spill.execute("CREATE TABLE hashes (dq_window, dq_side, dq_kept, key_hash, row_hash)")
            spill.executemany("INSERT INTO hashes VALUES (?, ?, ?, ?, ?)", map(hashed, rows))
            by_row = _BY_ROW.format(rows="SELECT * FROM hashes", fields="key_hash, row_hash")
            return _by_window(spill.execute(_DIFFERENCES.format(by_row=by_row, keys="key_hash")))

    def _rows(self, side: int, reads_rows: bool) -> str:
        """Select each row's window, its side, whether `where` keeps it, and its fields."""
        scope, metric = self.scopes[side], self.request.metric
        keep = enclosed(metric.measure.where) if metric.measure.where else "1 = 1"
        fields = chain.from_iterable(self._fields(side))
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
    reconciliation, timing = Reconciliation(sources, reader, request), request.metric.timing
    with reconciliation.naming_columns():
        answer = reconciliation.answer()
    clock = None if timing.is_full_table else reader.scope.clock_of(timing)
    rows = sum(reading.table_rows for reading in answer.readings)
    reader.scanner.usages.append(reader.scope.usage(clock, rows).times(2))
    return answer


def is_pair(request: Request) -> bool:
    return request.metric.measure.declared.method is Method.RECONCILE


def _by_window(rows: Iterable[Row]) -> dict[int, list[int]]:
    return {int(row[0]): [int(count) for count in row[1:]] for row in rows}


def _hash(values: Sequence[Any]) -> bytes:
    return blake2b(repr(values).encode(), digest_size=12).digest()


def _readings(frame: Frame, counts: dict[tuple[int, int], list[int]]) -> Iterator[Reading]:
    for window, end, bounds in zip(frame.windows, frame.ends, frame.bounds, strict=True):
        found = counts.get(ALL_TIME) or counts.get(bounds) or [0] * 7
        detail = dict(zip(("missing", "extra", "different"), found[_TOTALS:], strict=True))
        rows, table_rows = max(found[:2]), max(found[2:4])
        yield Reading(
            window.start, end, WHOLE, sum(found[_TOTALS:]), rows, table_rows, detail=detail
        )
