"""What a table's metrics would cost in a day, if it changed before every poll."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from dq_assets.core.catalog import Method
from dq_assets.core.columns import ColumnKind
from dq_assets.core.cron import next_tick
from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.statistics import Statistics
from dq_assets.core.timing import Timing
from dq_assets.core.usage import Usage, total
from dq_assets.core.windows import DAY, WEEK
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.relations import Sources
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import TooDearError
from dq_assets.warehouse.time.clocks import make_clock
from dq_assets.warehouse.time.zones import SECOND

LARGE_ROWS = 100_000
"""A smaller table is not worth an index."""
_MOST_TICKS = 2_000
_INDEXING_ENGINES = ("postgresql", "mysql", "mariadb", "sqlite")
_PARTITION_NAME = re.compile(r"dt|ds|(.*partition.*)|((event|load|ingest\w*)_)?(date|day)", re.I)


class Estimate(NamedTuple):
    usage: Usage = Usage()
    table_rows: float | None = None
    table_bytes: int | None = None
    advice: str | None = None
    error: str | None = None


def estimate(
    sources: Sources, metrics: Sequence[Metric], now: float, daily_rows: float | None
) -> Estimate:
    """Without `daily_rows`, those of the last week are counted, where that is cheap."""
    scope = TableScope.of(sources, metrics[0].table)
    known = scope.relations.statistics(scope.relation)
    size, timings = _size(scope, known), [m.timing for m in metrics if not m.timing.is_full_table]
    narrowed = [timing for timing in timings if scope.narrows(scope.clock_of(timing))]
    # A rate from a sample of first rows is too low, and only an index gives the newest.
    if narrowed and (daily_rows is None or (daily_rows and scope.sql.skips_rows)):
        with suppress(TooDearError):
            daily_rows = _count_daily_rows(scope, narrowed[0], now)
    polls = grouped(metrics, lambda m: (m.timing.scope, m.timing.grid, _daily_polls(m.timing, now)))
    usage = total(
        usage.times(daily_polls)
        for (*_, daily_polls), some in polls.items()
        for usage in _one_poll(scope, known, some, (daily_rows or 0) / daily_polls)
    )
    is_large = scope.sql.skips_rows if size is None else size >= LARGE_ROWS
    advice = (_advice(scope, timing) for timing in timings if is_large)
    return Estimate(usage, size, known.bytes, next(filter(None, advice), None))


def _one_poll(
    scope: TableScope, known: Statistics, metrics: Sequence[Metric], new_rows: float
) -> Iterator[Usage]:
    timing, by_method = metrics[0].timing, grouped(metrics, lambda m: m.measure.declared.method)
    clock = None if timing.is_full_table else scope.clock_of(timing)
    # A row is read when it is new and when its lookback ends, and by half of its partial readings.
    partial_reads = timing.partial * timing.grid.interval.seconds / timing.polling.interval.seconds
    query = scope.usage(clock, new_rows * (1 + bool(timing.lookback) + partial_reads / 2))
    is_told = {
        Method.SCHEMA: True,
        Method.SIZE: known.rows is not None,
        Method.LAST_WRITE: known.written_at is not None or known.writes is not None,
        Method.RECONCILE: True,
    }
    scanned = [m.measure for m in metrics if not is_told.get(m.measure.declared.method)]
    groupings = {(), *(measure.slice_columns for measure in scanned)}
    yield query.times(bool(scanned) * (1 if scope.sql.materializes else len(groupings)))
    yield query.times(len(by_method.get(Method.PROFILE, ())))
    yield query.times(2 * len(by_method.get(Method.RECONCILE, ())))
    yield query.times(sum("query" in measure.options for measure in scanned))


def _daily_polls(timing: Timing, now: float) -> float:
    """A triggered metric is taken to be triggered once for each window."""
    if not timing.cron:
        return DAY / (timing.grid if timing.is_triggered else timing.polling).interval.seconds
    rate = _daily_ticks(timing.cron, timing.cron_timezone, int(now))
    is_once = timing.is_full_table or not (timing.lookback or timing.partial)
    return min(rate, DAY / timing.grid.interval.seconds) if is_once else rate


@cache
def _daily_ticks(cron: str, zone: str, now: int) -> float:
    first = at = next_tick(cron, zone, now)
    ticks = 0
    while at < first + WEEK and ticks < _MOST_TICKS:
        at, ticks = next_tick(cron, zone, at), ticks + 1
    return ticks * DAY / (at - first)


def _size(scope: TableScope, known: Statistics) -> float | None:
    estimated = scope.relation.estimated_rows
    if known.rows is not None:
        return max(known.rows, estimated or 0) if known.is_estimate else known.rows
    if estimated is None and scope.sql.loosely_typed:  # SQLite keeps no count, but is quick.
        with suppress(DqError):
            return int(scope.sessions.fetch(f"SELECT count(*) FROM {scope.relation.sql}")[0][0])
    return estimated


def _count_daily_rows(scope: TableScope, timing: Timing, now: float) -> float:
    clock = scope.clock_of(timing)
    week = [(clock.tick(int(now - WEEK) * SECOND), clock.tick(int(now) * SECOND))]
    conditions = where(clock.within(week), clock.exactly_within(week), clock.partitions(week))
    rows = scope.sessions.fetch_capped(f"SELECT count(*) FROM {scope.relation.sql}{conditions}")
    return int(rows[0][0]) / 7


def _advice(scope: TableScope, timing: Timing) -> str | None:
    spec, is_narrowed = timing.timestamp, scope.narrows(scope.clock_of(timing))
    if known := scope.relation.partitioned_by:
        cause = f"It is partitioned by {known.name}, so each window is billed for all the rest."
        advice = "Make that the timestamp or, if it follows the timestamp, the partition_column."
        return None if is_narrowed else f"{cause} {advice}"
    if not (spec and spec.column) or timing.partition_column:
        return None
    column = scope.relation.time_column(spec.column)
    if scope.sql.name in _INDEXING_ENGINES:
        could = make_clock(scope.sql, column.name, column, spec, "UTC").is_indexed
        if is_narrowed or not could:
            return None
        return f"An index on {column.name} would spare reading the whole table for each window."
    if not scope.sql.skips_rows:
        return None
    for other in scope.relation.columns:
        may_be_day = other.kind in (ColumnKind.DATE, ColumnKind.TEXT, ColumnKind.NUMBER)
        if other != column and may_be_day and _PARTITION_NAME.fullmatch(other.name):
            return f"If it is partitioned by {other.name}, name that as its partition_column."
    if not is_narrowed:
        return (
            f"No filter can skip rows by {column.name} as it is written. Give a partition_column."
        )
    return None
