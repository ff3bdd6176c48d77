"""One statement, which reads a table once for any number of groupings."""

from collections.abc import Sequence

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.spans import union
from dq_assets.core.usage import Usage
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.scan.aggregations import ALL_TIME, COUNT, Aggregation
from dq_assets.warehouse.scan.groupings import HAS_ROWS, WINDOW, Grouping
from dq_assets.warehouse.scan.table_scope import TIME, TableScope, words_in
from dq_assets.warehouse.time.clocks import Clock, Range

MAX_STRETCHES = 64
NO_ROWS = "1 = 0"
_YEAR_2100 = 4_102_444_800 * 10**6
_ROWS = "dq_rows"


class Statement:
    """Answers aggregations, for those of their ranges that begin `within` a chunk of time."""

    def __init__(
        self, scope: TableScope, aggregations: Sequence[Aggregation], within: Range = ALL_TIME
    ) -> None:
        self.scope, self.aggregations, self.within = scope, aggregations, within
        self.clock = next((each.clock for each in aggregations if each.clock), None)
        self.groupings = [Grouping(scope, group, within) for group in by_grouping(aggregations)]
        ranges = [each for grouping in self.groupings for each in grouping.ranges]
        self.stretches = stretches_of(ranges, exactly=scope.is_guarded)

    def part(self, aggregations: Sequence[Aggregation]) -> "Statement":
        return Statement(self.scope, aggregations, self.within)

    def sql(self, reads_rows: bool = True) -> str:
        """Without `reads_rows`, it only has the engine check the statement."""
        clock, first = self.clock, self.groupings[0]
        is_timed = self.stretches[0] != ALL_TIME
        conditions = [clock.partitions(self.stretches) if clock and is_timed else None]
        conditions.append(None if reads_rows else NO_ROWS)
        if self._goes_by_index():
            return self._lateral(first, conditions)
        if clock and is_timed:
            conditions.insert(0, self._time_filter(clock))
        if len(self.groupings) == 1 and COUNT not in first.aggregates:
            # Under a WITH, PostgreSQL would not take a minimum or maximum from an index.
            rows = self._rows([first.select(_ROWS, self._holds_only(first))], conditions)
            return first.select(f"({rows})", self._holds_only(first))
        selects = [each.select(_ROWS, self._holds_only(each)) for each in self.groupings]
        rows = self._rows(selects, conditions)
        if len(selects) == 1:
            return f"WITH {_ROWS} AS (\n{rows}\n)\n{selects[0]}"
        # A union would need a typed null for each of the other groupings' columns.
        parts = self.scope.sql.values(["dq_part"], [[n] for n in range(len(selects))])
        joins = "".join(
            f"\nLEFT JOIN (SELECT {n} AS dq_part, g.* FROM ({select}) AS g) AS g{n} "
            f"ON g{n}.dq_part = p.dq_part"
            for n, select in enumerate(selects)
        )
        return f"WITH {_ROWS} AS MATERIALIZED (\n{rows}\n)\nSELECT * FROM ({parts}) AS p{joins}"

    def usage(self, rows: float) -> Usage:
        """Return what it takes to run, if its ranges hold that many rows."""
        return self.scope.usage(None if self.stretches[0] == ALL_TIME else self.clock, rows)

    def deliver(self, rows: Sequence[Row]) -> int:
        """Return how many rows were counted."""
        start, counted = 2, 0
        for number, grouping in enumerate(self.groupings):
            own = rows
            if len(self.groupings) > 1:
                end = start + grouping.width
                own = [r[start:end] for r in rows if r[0] == number and r[start] is not None]
                start = end + 1
            result = grouping.result(own)
            for aggregation in grouping.aggregations:
                aggregation.results.append(result)
            counts = (n or 0 for cells in result.slices.values() for n in cells.get(COUNT, ()))
            counted = max(counted, sum(counts))
        return counted

    def fail(self, error: DqError) -> None:
        start, end = self.within
        for aggregation in self.aggregations:
            aggregation.failed.update(each for each in aggregation.ranges if start <= each[0] < end)
            aggregation.error = error

    def _time_filter(self, clock: Clock) -> str | None:
        within = clock.within(self.stretches)
        if not any(each.counts_unplaced for each in self.groupings):
            return within
        # Where a filter saves reading, rows are counted that are near or are plainly no time.
        return (
            f"({within} OR {clock.implausible})" if within and self.scope.sql.skips_rows else None
        )

    def _holds_only(self, grouping: Grouping) -> bool:
        """Whether the filter lets through no row outside a grouping's ranges."""
        return bool(self.clock and self.clock.bound) and union(grouping.ranges) == self.stretches

    def _goes_by_index(self) -> bool:
        clock, first = self.clock, self.groupings[0]
        return bool(
            self.scope.sql.joins_laterally
            and clock
            and clock.is_indexed
            and clock.bound
            and len(self.groupings) == 1
            and len(first.ranges) > 1
            and not first.slicing
            and not self.scope.is_guarded
            and not self.scope.joined  # The other table would be read again for each range.
        )

    def _lateral(self, grouping: Grouping, conditions: Sequence[str | None]) -> str:
        """Read each range off the index, which spares numbering and sorting the rows."""
        clock = self.clock
        assert clock
        assert clock.bound
        bounds = [(n, *map(clock.bound, each)) for n, each in enumerate(grouping.ranges)]
        windows = self.scope.sql.values((WINDOW, "dq_start", "dq_end"), bounds)
        inside = f"{clock.value} >= dq_windows.dq_start AND {clock.value} < dq_windows.dq_end"
        used_by = grouping.aggregate(_ROWS, WINDOW, ())
        rows = self._rows([used_by], [inside, *conditions])
        select = grouping.aggregate(f"({rows})", f"dq_windows.{WINDOW}", ())
        return (
            f"SELECT g.* FROM ({windows}) AS dq_windows\n"
            f"CROSS JOIN LATERAL ({select}{HAS_ROWS}) AS g"
        )

    def _rows(self, selects: Sequence[str], conditions: Sequence[str | None]) -> str:
        # Only these parts name columns; the rest could name one by chance, such as "from".
        parts = [sql for g in self.groupings for sql in (*g.aggregates, *g.slices, g.filter or "")]
        words = words_in(selects)
        parts += [" ".join(key) for key, name in self.scope.per_group.items() if name in words]
        used_by = " ".join([*parts, *({TIME} & words)])
        return select_rows(self.scope, self.clock, self.stretches, used_by, *conditions)


def stretches_of(ranges: Sequence[Range], *, exactly: bool = False) -> Sequence[Range]:
    """Merge ranges, bridging the shortest gaps if there are too many to list in a filter."""
    merged = union(ranges)
    if exactly:
        return merged
    gaps = sorted(range(1, len(merged)), key=lambda at: merged[at - 1].end - merged[at].start)
    return union(merged, [(merged[at - 1].end, merged[at].start) for at in gaps[MAX_STRETCHES:]])


def select_rows(
    scope: TableScope,
    clock: Clock | None,
    stretches: Sequence[Range],
    used_by: str,
    *conditions: str | None,
) -> str:
    """Select, from the rows that meet the conditions, each column that `used_by` names."""
    sql, words = scope.sql, words_in([used_by])
    values = {name: value for value, name in scope.per_row.copy().items() if name in words}
    if scope.is_guarded and clock and stretches[0] != ALL_TIME:
        # An engine may test conditions in any order, but it keeps to that of a CASE.
        inside = clock.exactly_within(stretches)
        values = {name: f"CASE WHEN {inside} THEN {value} END" for name, value in values.items()}
        conditions = (*conditions, inside)
    if clock is None or stretches[0] == ALL_TIME:
        conditions = (*conditions, scope.relation.all_partitions)
    defined = [f"{value} AS {name}" for name, value in values.items()]
    columns = [*scope.columns_in(used_by), *defined]
    joined = words_in(defined)
    table = scope.relation.sql + "".join(
        f"\nLEFT JOIN (SELECT DISTINCT dq_key AS {name} FROM ({query}) AS k) AS {name}s "
        f"ON {name} = {equals}"
        for (query, equals), name in scope.joined.items()
        if name in joined
    )

    def select(*more: str) -> str:
        listed = ", ".join([*columns, *more]) or "1 AS dq_one"
        return f"SELECT {listed}\nFROM {table}{where(*conditions)}"

    if clock is None or TIME not in words:
        return select()
    if clock.bound:
        return select(f"{clock.ticks} AS {TIME}")
    if not clock.local_rows:
        return f"{select(f'{clock.ticks} AS {TIME}')} {sql.fence}"
    rows = select(f"{clock.ticks} AS dq_reading", f"{clock.zone_number()} AS dq_zone")
    around = (0, _YEAR_2100) if stretches[0] == ALL_TIME else (stretches[0][0], stretches[-1][1])
    in_utc = clock.in_utc("dq_reading", "dq_zone", around)
    return f"SELECT r.*, {in_utc} AS {TIME}\nFROM ({rows} {sql.fence}) AS r {sql.fence}"


def by_grouping(aggregations: Sequence[Aggregation]) -> list[list[Aggregation]]:
    return list(grouped(aggregations, lambda aggregation: aggregation.grouping).values())
