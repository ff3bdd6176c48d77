"""Checks, on a sample of rows, that timestamps and partitions are what their settings say."""

from collections.abc import Iterator
from dataclasses import replace

from dq_assets.core.columns import ColumnKind
from dq_assets.core.text import plural
from dq_assets.core.timing import PartitionColumn, Timestamp, Timing
from dq_assets.core.windows import DAY
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.dialects.base import DAY_MICROS
from dq_assets.warehouse.expressions import any_of
from dq_assets.warehouse.extracts import extract
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import TooDearError
from dq_assets.warehouse.time.clocks import PER_SECOND, Clock
from dq_assets.warehouse.time.partitions import Partitioning

SAMPLE_ROWS = 100_000

_UNIT_NAMES = {"s": "seconds", "ms": "milliseconds", "us": "microseconds", "ns": "nanoseconds"}
_DAYS_CHECKED = 100
_YEAR = 365 * DAY

Remark = tuple[str | Exception, bool]
"""What is wrong, and whether that is an error."""


def check_clock(scope: TableScope, now: float, spec: Timestamp, clock: Clock) -> list[Remark]:
    remarks: list[Remark] = []
    try:
        remarks += _check_timestamp(scope, now, spec, clock)
        if clock.partitioning:
            misfits = list(_check_format(scope, now, clock.partitioning))
            remarks += misfits or _check_reach(scope, now, clock, clock.partitioning.column.name)
    except TooDearError as error:
        remarks.append((f"{_name(spec)} was not checked on any rows. {error}", False))
    return remarks


def follows(scope: TableScope, spec: Timestamp, partition: PartitionColumn, now: float) -> bool:
    """Tell whether a filter on a partition column would miss none of a sample's rows."""
    column = scope.relation.time_column(partition.column)
    partitioning = Partitioning.of(scope.sql, column, partition.format)
    clock = replace(scope.clock(spec, "UTC"), partitioning=partitioning)
    return not any(_check_reach(scope, now, clock, column.name))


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
    rows, present, bad, example = _tally(scope, now, clock.value, unparsed)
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


def _check_format(scope: TableScope, now: float, partitioning: Partitioning) -> Iterator[Remark]:
    if partitioning.format is None:
        return
    sql, name, time_format = scope.sql, partitioning.column.name, partitioning.format
    fits = sql.regex("dq_value", time_format.pattern())
    _, present, bad, example = _tally(scope, now, sql.text(sql.quote(name)), f"NOT ({fits})")
    if bad:
        yield (
            f'The partition column "{name}" holds {sql.string(str(example)[:60])}, which is not in '
            f'the format "{time_format.written}". Such rows are left out.',
            bad == present,
        )


def _check_reach(scope: TableScope, now: float, clock: Clock, name: str) -> Iterator[Remark]:
    """Find rows that lie in a partition which a scan of their own day would skip."""
    sql = scope.sql
    assert clock.partitioning
    # A pseudo-column has its name only on the table itself.
    renamed = replace(clock.partitioning, column=clock.partitioning.column._replace(name="dq_part"))
    columns = (
        f"{clock.near_ticks(clock.value)} AS dq_tick, {sql.quote(name)} AS {sql.quote('dq_part')}"
    )
    rows, clock = _first_rows(scope, now, columns), replace(clock, partitioning=renamed)
    days = f"SELECT DISTINCT {sql.quotient('dq_tick', DAY_MICROS)} FROM {rows} WHERE dq_tick > 0"
    starts = sorted(int(day) * DAY_MICROS for (day,) in scope.sessions.fetch_capped(days))
    is_stray = [
        f"dq_tick >= {start} AND dq_tick < {end} AND NOT {reach}"
        for start in starts[-_DAYS_CHECKED:]
        for end in [start + DAY_MICROS]
        if (reach := clock.partitions([(start, end)]))
    ]
    query = f"SELECT count(*) FROM {rows} WHERE {any_of(is_stray)}"
    ((strays,),) = scope.sessions.fetch_capped(query)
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
    try:
        present, *plausible = _sample(scope, now, value, f"count({number})", *counts)
    except TooDearError:
        return None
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


def _tally(scope: TableScope, now: float, value: str, is_bad: str) -> Row:
    """Return the numbers of rows, of values and of bad values, and one of those."""
    is_bad = f"dq_value IS NOT NULL AND {is_bad}"
    example = f"min(CASE WHEN {is_bad} THEN {scope.sql.text('dq_value')} END)"
    counts = "count(*)", "count(dq_value)", scope.sql.count_if(is_bad)
    return _sample(scope, now, value, *counts, example)


def _sample(scope: TableScope, now: float, value: str, *aggregates: str) -> Row:
    rows = _first_rows(scope, now, f"{value} AS dq_value")
    return scope.sessions.fetch_capped(f"SELECT {', '.join(aggregates)} FROM {rows}")[0]


def _first_rows(scope: TableScope, now: float, selected: str) -> str:
    return f"({extract(scope, selected, now, SAMPLE_ROWS).sql} LIMIT {SAMPLE_ROWS}) AS dq_sample"
