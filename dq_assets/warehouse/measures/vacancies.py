"""Finding the times ahead of a reading in which a table has no rows."""

from collections.abc import Mapping

from dq_assets.core.catalog import Method
from dq_assets.core.grouping import grouped
from dq_assets.core.spans import Span, Spans, union
from dq_assets.core.timing import WindowType
from dq_assets.core.windows import DAY
from dq_assets.warehouse.measures.measurement import Measurement
from dq_assets.warehouse.measures.shortcuts import Shortcut
from dq_assets.warehouse.scan.aggregations import ALL_TIME, Aggregation
from dq_assets.warehouse.scan.table_scope import TIME
from dq_assets.warehouse.time.clocks import Range
from dq_assets.warehouse.time.zones import SECOND

_REACH, _PARTITIONED_REACH = 5 * 365 * DAY * SECOND, 32 * DAY * SECOND
"""A filter on a partition column lists its values."""


class LookAhead:
    """Finds the first and last row after a measurement's windows, or after a full table's poll."""

    def __init__(self, measurement: Measurement, start: int) -> None:
        scope, clock = measurement.scope, measurement.totals.clock
        assert clock
        timing = measurement.request.metric.timing
        self._clock, self._is_full_table = clock, timing.is_full_table
        self._span = Span(start, start + (_PARTITIONED_REACH if clock.partitioning else _REACH))
        self._now = round(measurement.request.now * SECOND)
        value, ranges = (
            scope.define(clock.value) if clock.bound else TIME,
            list[Range]([self._span]),
        )
        if self._is_full_table:
            inside = scope.flag(clock.exactly_within([self._span]))
            value, ranges = f"CASE WHEN {inside} THEN {value} END", [ALL_TIME]
        ends = [f"{function}({value})" for function in ("min", "max")]
        ends = list(map(clock.to_ticks, ends)) if clock.bound else ends
        self.aggregation = Aggregation(
            clock, ranges, ends, None if timing.is_full_table else timing.grid
        )
        self.is_apart = not self._is_full_table and bool(clock.is_indexed or clock.partitioning)
        """Whether it takes a cheap query of its own. Otherwise the scan takes it along."""

    def vacant(self) -> Spans:
        """They are in ticks, but for a full table, whose poll is on no grid, in microseconds."""
        if self.aggregation.error:
            return ()
        first, last = self.aggregation.first_results()
        start, end = self._span
        gaps = [(start, end)] if first is None else [(start, int(first)), (int(last) + 1, end)]
        if self._is_full_table:
            gaps = [(self._now, self._clock.instant(gaps[0][1]))]
        return union(gaps)


def looks_ahead(shortcuts: Mapping[Measurement, Shortcut]) -> dict[Measurement, LookAhead]:
    """Plan one look for all the measurements on a clock and a grid, if one of them needs it."""
    looks: dict[Measurement, LookAhead] = {}
    timed = (each for each in shortcuts if each.totals.clock and not each.totals.is_vacant)
    for some in grouped(timed, _tiling).values():
        if wanting := [each for each in some if _wants(each, shortcuts[each])]:
            first, clock = wanting[0], wanting[0].totals.clock
            assert clock
            start = max(each.frame.held[-1][1] for each in some)
            if first.request.metric.timing.is_full_table:
                start = clock.tick(round(first.request.now * SECOND) + 1)
            looks |= dict.fromkeys(wanting, LookAhead(first, start))
    return looks


def _tiling(measurement: Measurement) -> object:
    timing = measurement.request.metric.timing
    return measurement.totals.clock, None if timing.is_full_table else timing.grid


def _wants(measurement: Measurement, shortcut: Shortcut) -> bool:
    request, memo, timing = measurement.request, shortcut.memo, measurement.request.metric.timing
    if not (memo.version and request.looks_ahead):
        return False
    if timing.is_full_table:
        return request.metric.measure.declared.method is Method.AGE
    # Where a partition column keeps scans small, a look is worth its query only on an idle table.
    is_worth_it = shortcut.is_sure or not timing.partition_column
    return (
        is_worth_it and not memo.has_looked_ahead and timing.window_type is not WindowType.DATA_TIME
    )
