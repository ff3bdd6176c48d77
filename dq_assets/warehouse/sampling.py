"""A bounded look at a table: its first rows, and how many rows it gains each hour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.timing import Timestamp
from dq_assets.core.windows import HOUR
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.extracts import Extract, extract
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.time.zones import SECOND
from dq_assets.warehouse.values.readable import without_failing

MAX_COLUMNS = 200
MAX_CELLS = 400_000
TEXT_LENGTH = 64
_ENOUGH_DAYS = 15
"""To tell whether every hour of two weeks has rows."""


class NativeTime(int):
    """Microseconds since 1970, from a column whose type says that it holds times."""


@dataclass(frozen=True)
class ColumnSample:
    column: Column
    values: Sequence[Any]
    """Long text is cut short. A value of no known kind is only `True`."""

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def present(self) -> list[Any]:
        return [value for value in self.values if value is not None]

    @property
    def null_share(self) -> float:
        return 1 - len(self.present) / len(self.values) if self.values else 0


class FirstRows(NamedTuple):
    columns: Sequence[ColumnSample]
    is_whole: bool
    """Whether it has all of the table's rows."""
    partitioned_by: Column | None = None
    needs_filter: bool = False
    """Whether the table is refused without a filter on that column."""


class Activity(NamedTuple):
    rows_by_hour: Mapping[int, int]
    """By hours since 1970, up to now."""
    has_newest: bool
    """Whether the newest rows are sure to be among those counted."""


def read_sample(scope: TableScope, now: float, limit: int) -> FirstRows:
    """A column that cannot be read is left out."""
    relation = scope.relation
    # The columns that a wide table loses here are never its times, which often come last.
    times = (ColumnKind.TIMESTAMP, ColumnKind.DATE)
    kept = set(sorted(relation.columns, key=lambda c: c.kind not in times)[:MAX_COLUMNS])
    wanted = [column for column in relation.columns if column in kept]
    limit = min(limit, MAX_CELLS // len(wanted))

    def fetch(some: Sequence[Column]) -> tuple[Extract, list[Row]]:
        found = extract(scope, ", ".join(_selected(scope, c) for c in some) or "1", now, limit)
        return found, scope.sessions.fetch_capped(f"{found.sql} LIMIT {limit}")

    columns, (found, rows) = without_failing(scope, wanted, fetch)
    samples = []
    for at, column in enumerate(columns):
        convert = NativeTime if _is_native_time(scope, column) else _plain
        values = [None if row[at] is None else convert(row[at]) for row in rows]
        samples.append(ColumnSample(column, values))
    is_whole = found.is_whole and len(rows) < limit
    return FirstRows(samples, is_whole, found.pruned_by, found.needs_filter)


def only_names(scope: TableScope) -> FirstRows:
    """Return what the catalog alone tells."""
    relation = scope.relation
    samples = [ColumnSample(column, ()) for column in relation.columns]
    return FirstRows(samples, False, relation.partitioned_by, bool(relation.all_partitions))


def read_activity(scope: TableScope, timestamp: Timestamp, now: float, limit: int) -> Activity:
    """Count the newest rows if an index finds them, and else the first that the engine gives."""
    sql, clock = scope.sql, scope.clock(timestamp, "UTC")
    value = f"{clock.value} AS dq_value"
    some = extract(scope, value, now, limit, least_partitions=_ENOUGH_DAYS, may_have_gaps=False)
    rows = some.sql
    is_ordered = bool(clock.is_indexed and clock.bound)
    if is_ordered:
        rows += f" WHERE {clock.before(int(now) * SECOND)} ORDER BY 1 DESC"
    hour = sql.quotient(clock.near_ticks("dq_value"), HOUR * SECOND)
    # What has been paid for is all counted.
    rows += "" if sql.bills_bytes else f" LIMIT {limit}"
    query = f"SELECT {hour}, count(*) FROM ({rows}) AS dq_sample GROUP BY 1"
    found = scope.sessions.fetch_capped(query)
    return Activity(
        {int(at): count for at, count in found if at is not None and 0 < at * HOUR <= now},
        has_newest=is_ordered or sql.bills_bytes or sum(count for _, count in found) < limit,
    )


def _is_native_time(scope: TableScope, column: Column) -> bool:
    return column.kind in (ColumnKind.TIMESTAMP, ColumnKind.DATE) and not scope.sql.loosely_typed


def _selected(scope: TableScope, column: Column) -> str:
    sql = scope.sql
    name = sql.value(column)
    if _is_native_time(scope, column):
        clock = scope.clock(Timestamp(column.name), "UTC")
        # Only years that every engine can convert: "infinity" is a common end of validity.
        return f"CASE WHEN {clock.within([(-(6 * 10**15), 6 * 10**15)])} THEN {clock.ticks} END"
    if column.kind is ColumnKind.TEXT:
        return sql.substring(name, 1, TEXT_LENGTH)
    if sql.loosely_typed:
        text = sql.substring(sql.text(name), 1, TEXT_LENGTH)
        return f"coalesce({sql.only_numbers(name)}, {text})"
    if column.kind is ColumnKind.OTHER:
        is_short = column.type.lower().startswith(("uuid", "enum"))
        return sql.text(name) if is_short else f"CASE WHEN {name} IS NOT NULL THEN TRUE END"
    return name


def _plain(value: Any) -> Any:
    return float(value) if isinstance(value, Decimal) else value
