"""Checks, on a sample of rows, that timestamps and partitions are what their settings say."""

from collections.abc import Iterator

from dq_assets.core.columns import ColumnKind
from dq_assets.core.text import plural
from dq_assets.core.timing import Timestamp, Timing
from dq_assets.core.windows import DAY
from dq_assets.warehouse.dialects.base import DAY_MICROS, Row
from dq_assets.warehouse.expressions import any_of
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.time.clocks import PER_SECOND, Clock
from dq_assets.warehouse.time.partitions import Partitioning

SAMPLE_ROWS = 100_000

_UNIT_NAMES = {"s": "seconds", "ms": "milliseconds", "us": "microseconds", "ns": "nanoseconds"}
_DAYS_CHECKED = 100
_YEAR = 365 * DAY

Remark = tuple[str | Exception, bool]
"""What is wrong, and whether that is an error."""


def check_clock(scope: TableScope, now: float, spec: Timestamp, clock: Clock) -> list[Remark]:
    remarks = list(_check_timestamp(scope, now, spec, clock))
    if clock.partitioning:
        misfits = list(_check_format(scope, clock.partitioning))
        remarks += misfits or _check_reach(scope, clock, clock.partitioning.column.name)
    return remarks


def _check_timestamp(
    scope: TableScope, now: float, spec: Timestamp, clock: Clock
) -> Iterator[Remark]:
    sql, name = scope.sql, _name(spec)
    if spec.unit and (wrong_unit := check_unit(scope, spec, now)):
        yield wrong_unit, True
        return
    if not (clock.may_be_null or clock.may_not_parse):
        return
    unparsed = f"{clock.to_ticks('dq_value')} IS NULL" if clock.may_not_parse else "1 = 0"
    rows, present, bad, example = _tally(scope, clock.value, unparsed)
    among = f"of the first {rows:,} rows" if rows == SAMPLE_ROWS else f"of {rows:,} rows"
    if bad:
        wanted = f'the format "{spec.format}"' if spec.format else "ISO 8601; give its format"
        yield (
            f"{name} does not parse in {bad:,} {among}: {sql.string(str(example)[:60])} "
            f"is not {'a number' if spec.unit else f'in {wanted}'}.",
            bad == present,
        )
    if present < rows:
        yield f"{name} is null in {rows - present:,} {among}, which no window holds.", False


def _check_format(scope: TableScope, partitioning: Partitioning) -> Iterator[Remark]:
    if partitioning.format is None:
        return
    sql, name, time_format = scope.sql, partitioning.column.name, partitioning.format
    fits = sql.regex("dq_value", time_format.pattern())
    _, present, bad, example = _tally(scope, sql.text(sql.quote(name)), f"NOT ({fits})")
    if bad:
        yield (
            f'The partition column "{name}" holds {sql.string(str(example)[:60])}, which is not in '
            f'the format "{time_format.written}". Such rows are left out.',
            bad == present,
        )


def _check_reach(scope: TableScope, clock: Clock, name: str) -> Iterator[Remark]:
    """Find rows that lie in a partition which a scan of their own day would skip."""
    sql = scope.sql
    columns = f"{clock.near_ticks(clock.value)} AS dq_tick, {sql.quote(name)}"
    rows = f"(SELECT {columns} FROM {scope.relation.sql} LIMIT {SAMPLE_ROWS}) AS dq_sample"
    days = f"SELECT DISTINCT {sql.quotient('dq_tick', DAY_MICROS)} FROM {rows} WHERE dq_tick > 0"
    starts = sorted(int(day) * DAY_MICROS for (day,) in scope.sessions.fetch(days))
    is_stray = [
        f"dq_tick >= {start} AND dq_tick < {end} AND NOT {reach}"
        for start in starts[-_DAYS_CHECKED:]
        for end in [start + DAY_MICROS]
        if (reach := clock.partitions([(start, end)]))
    ]
    ((strays,),) = scope.sessions.fetch(f"SELECT count(*) FROM {rows} WHERE {any_of(is_stray)}")
    if strays:
        yield (
            f'The partition column "{name}" does not follow the timestamp, so scans would miss '
            f"{plural(int(strays), 'row')} of a sample. "
            "Remove partition_column, or make it the timestamp.",
            True,
        )


def check_unit(scope: TableScope, spec: Timestamp, now: float) -> str | None:
    """Name the unit that puts most rows between 1975 and decades from now, if it is another."""
    sql, name = scope.sql, _name(spec)
    value, column = scope.timestamp_column(spec)
    number = sql.only_numbers("dq_value")
    if column.kind is ColumnKind.TEXT:
        is_number = sql.regex("dq_value", "^[0-9]{1,19}([.][0-9]+)?$")
        number = f"CASE WHEN {is_number} THEN {sql.double('dq_value')} END"
    low, high = 5 * _YEAR, int(now) + 50 * _YEAR
    counts = [
        sql.count_if(f"{number} BETWEEN {low * n} AND {high * n}") for n in PER_SECOND.values()
    ]
    present, *plausible = _sample(scope, value, f"count({number})", *counts)
    by_unit = dict(zip(PER_SECOND, plausible, strict=True))
    best, unit = max(by_unit, key=by_unit.__getitem__), str(spec.unit)
    if by_unit[best] > by_unit[unit]:
        return f"{name} holds {_UNIT_NAMES[best]}, not {_UNIT_NAMES[unit]}. Set unit: {best}."
    if present and not by_unit[unit]:
        return f"{name} holds no likely time in any unit. A number such as 20260315 needs a format."
    return None


def check_interval(scope: TableScope, timing: Timing) -> Iterator[Remark]:
    spec = timing.timestamp
    is_short = timing.grid.interval.seconds < DAY and not timing.is_full_table
    if spec and is_short and scope.timestamp_column(spec)[1].kind is ColumnKind.DATE:
        cause = f"{_name(spec)} is a date, so a day's rows all fall in its first window."
        yield f"{cause} Set interval: day.", False


def _name(spec: Timestamp) -> str:
    return f'The timestamp "{spec.column or spec.sql}"'


def _tally(scope: TableScope, value: str, is_bad: str) -> Row:
    """Return the numbers of rows, of values and of bad values, and one of those."""
    is_bad = f"dq_value IS NOT NULL AND {is_bad}"
    example = f"min(CASE WHEN {is_bad} THEN {scope.sql.text('dq_value')} END)"
    return _sample(scope, value, "count(*)", "count(dq_value)", scope.sql.count_if(is_bad), example)


def _sample(scope: TableScope, value: str, *aggregates: str) -> Row:
    rows = f"SELECT {value} AS dq_value FROM {scope.relation.sql} LIMIT {SAMPLE_ROWS}"
    return scope.sessions.fetch(f"SELECT {', '.join(aggregates)} FROM ({rows}) AS dq_sample")[0]
