"""The parts of a metric's SQL that depend on its table, its timestamp and the time."""

from dataclasses import dataclass

from dq_assets.core.catalog.aggregates import Aggregate, Formula, Term
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.metric import Metric
from dq_assets.core.times import parse_moment
from dq_assets.core.timing import Timestamp
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.scan.slices import TIMES
from dq_assets.warehouse.scan.table_scope import TIME, TableScope
from dq_assets.warehouse.time.clocks import Clock
from dq_assets.warehouse.time.zones import SECOND


@dataclass(frozen=True)
class MetricSql:
    """Implements `dq_assets.core.catalog.rows.Host`."""

    scope: TableScope
    metric: Metric
    now: float

    def flag(self, condition: str) -> str:
        return self.scope.flag(condition)

    def over(self, function: str, order_by: str = "") -> str:
        return self.scope.over(function, order_by)

    def newest(self, keep: str | None) -> Term:
        timing = self.metric.timing
        clock = self.scope.clock_of(timing)
        conditions = [keep] if keep else []
        if timing.is_full_table:
            limit = round(self.now * SECOND) + 1
            is_past = (
                self.flag(clock.before(limit)) if clock.bound else f"{TIME} < {clock.tick(limit)}"
            )
            conditions.append(is_past)
        # Values that sort as times do are converted once for each window, not for each row.
        value = self.scope.define(clock.value) if clock.bound else TIME
        if conditions:
            value = f"CASE WHEN {' AND '.join(conditions)} THEN {value} END"
        ticks = clock.to_ticks(f"max({value})") if clock.bound else f"max({value})"
        return Formula(
            lambda tick: None if tick is None else clock.instant(int(tick)), [Aggregate(ticks, max)]
        )

    def compare_time(self, column: Column, operator: str, moment: str | None) -> str:
        zone = self.metric.timing.grid.timezone
        try:
            instant = round((self.now if moment is None else parse_moment(moment, zone)) * SECOND)
        except ValueError as error:
            raise DqError(str(error)) from None
        clock = self._clock_of(column)

        def before(limit: int) -> str:
            sql = self.scope.sql
            if sql.loosely_typed and column.kind in TIMES:  # Such as an end of validity in 9999.
                return f"coalesce({clock.before(limit)}, {sql.far_micros(clock.value)} < {limit})"
            return clock.before(limit)

        at_most, at_least = before(instant + 1), f"NOT ({before(instant)})"
        return {"<=": at_most, ">=": at_least, "=": f"{at_most} AND {at_least}"}[operator]

    def is_time_text(self, text: str) -> str:
        return f"{self.scope.sql.parse_iso(text)} IS NOT NULL"

    def is_present(self, column: Column, other: str) -> str:
        scope, sql, counterpart = self.scope, self.scope.sql, self.metric.counterpart
        if counterpart is None or counterpart.source != self.metric.table.source:
            raise DqError("present_in needs a table of the same source.")
        relation = scope.relations.find(counterpart.relation)
        key = relation.column(other)
        sides = (scope.alias, column), ("dq_other", key)
        is_alike = key.kind is column.kind and (
            key.kind is not ColumnKind.OTHER or key.type == column.type
        )
        ours, theirs = (self._key(*side, is_alike) for side in sides)
        table = f"{relation.sql} AS dq_other"
        is_bare = all(sql.value(each) == sql.quote(each.name) for _, each in sides)
        if is_alike and is_bare and key.name in relation.indexed:
            # The index follows the column's collation, and so finds at least the exact matches.
            bare = " = ".join(f"{alias}.{sql.quote(each.name)}" for alias, each in sides[::-1])
            tests = " AND ".join(dict.fromkeys([bare, f"{theirs} = {ours}"]))
            return f"EXISTS (SELECT 1 FROM {table} WHERE {tests})"
        # Without an index, a subquery may be run again for every row. A join is not.
        keys = f"SELECT {theirs} AS dq_key FROM {table}{where(relation.all_partitions)}"
        return f"{scope.join(keys, ours)} IS NOT NULL"

    def _key(self, alias: str, column: Column, is_alike: bool) -> str:
        sql, name = self.scope.sql, self.scope.sql.quote(column.name)
        value = sql.value(column).replace(name, f"{alias}.{name}")
        if is_alike or sql.is_binary(column):
            return sql.comparable(value, column)
        return sql.exact_text(sql.text(value))

    def _clock_of(self, column: Column) -> Clock:
        """Read the table's timestamp as configured; other naive columns are in its zone."""
        timing = self.metric.timing
        own = timing.timestamp or Timestamp()
        is_own = (own.column or "").casefold() == column.name.casefold()
        spec = own if is_own else Timestamp(column.name, timezone=own.timezone)
        return self.scope.clock(spec, timing.grid.timezone)
