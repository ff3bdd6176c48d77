"""The rows that one slice of a metric covered during an incident."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from dq_assets.core.catalog import Extreme
from dq_assets.core.catalog.syntax import enclosed
from dq_assets.core.columns import Column
from dq_assets.core.metric import Measure, Metric
from dq_assets.core.readings import WHOLE, Request
from dq_assets.core.spans import Instant, Span, union
from dq_assets.core.timing import Timing
from dq_assets.core.windows import DAY
from dq_assets.warehouse.dialects.sqlite import Sqlite, StockSqlite
from dq_assets.warehouse.measures import newest
from dq_assets.warehouse.measures.table_reader import TableReader
from dq_assets.warehouse.profiles.fields import chosen_columns
from dq_assets.warehouse.scan.scanner import Scanner
from dq_assets.warehouse.scan.slices import slice_conditions
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.time.zones import SECOND, to_datetime


class Lack(Enum):
    """What an incident's first window is without."""

    ROWS = auto()
    VALUES = auto()
    """It has rows, but the column is null."""
    NUMBER = auto()
    """The value is wrong in itself, as when the column holds NaN."""


class OddProperty(NamedTuple):
    """The property that a profile found to be off."""

    family: str
    item: int | str
    """A bin, an hour, a value or a key."""
    width: int
    """The hours in a band."""


class Symptom(NamedTuple):
    metric: Metric
    slice: str
    span: Span
    is_rise: bool
    bound: float | None
    """The one that was crossed."""
    lack: Lack | None
    now: float
    kept: tuple[str, ...]
    """For the slice of all others: the slices whose rows are not in it."""
    flaw: OddProperty | None = None

    @property
    def crossed_by_one_row(self) -> float | None:
        """The bound, if any one row beyond it would take the metric there."""
        side = Extreme.MAX if self.is_rise else Extreme.MIN
        return self.bound if self.metric.measure.declared.extreme is side else None


@dataclass(frozen=True)
class IncidentRows:
    """Conditions on the table's own rows."""

    scope: TableScope
    symptom: Symptom

    def columns(self) -> Sequence[Column]:
        """Return those that a query may touch: all but the ones that a profile excludes."""
        relation, metric = self.scope.relation, self.symptom.metric
        if metric.is_profile:
            return chosen_columns(relation, replace(metric.measure, columns=()))
        return relation.columns

    def filters(self) -> list[str]:
        """Return the metric's `where` and its slice."""
        scope, symptom, measure = self.scope, self.symptom, self.symptom.metric.measure
        conditions = [enclosed(measure.where)] if measure.where else []
        if symptom.slice and not symptom.metric.is_profile:
            columns = tuple(map(scope.relation.column, measure.slice_columns))
            conditions += slice_conditions(scope.sql, columns, symptom.slice, symptom.kept)
        return conditions

    def before(self, timing: Timing, instant: Instant) -> str:
        """Return the condition for the rows that are older, by the timestamp of `timing`."""
        return self.scope.clock_of(timing).before(instant * SECOND)

    def last(self) -> list[str]:
        """Return the conditions for the rows before the incident's end, or at least the newest."""
        scope, symptom, timing = self.scope, self.symptom, self.symptom.metric.timing
        end, filters = symptom.span.end, self.filters()
        conditions = [self.before(timing, end), *filters]
        if timing.is_full_table:
            return [*conditions, *self.during(symptom.span)]
        if not scope.sql.bills_bytes:
            return conditions
        # Every column of all earlier rows would be billed, so their last day is found first.
        measure = Measure("freshness", where=" AND ".join(filters) or None)
        request = Request(replace(symptom.metric, measure=measure), (symptom.span,), symptom.now)
        latest = newest.before(Scanner(scope), request, [WHOLE], end).get(WHOLE, end * SECOND)
        clock = scope.clock_of(timing)
        day = [(clock.tick(latest - DAY * SECOND), clock.tick(latest + 1))]
        return [*conditions, *filter(None, [clock.within(day), clock.partitions(day)])]

    def during(self, span: Span) -> list[str]:
        """Return the conditions for the rows of some windows, rolling ones too."""
        metric, sql = self.symptom.metric, self.scope.sql
        if metric.timing.is_full_table:
            return list(filter(None, [self.scope.relation.all_partitions]))
        ends = union(map(metric.timing.grid.window, (span.start, span.end - 1)))
        bounds = TableReader(self.scope).frame(Request(metric, ends, self.symptom.now)).bounds
        clock, start, end = self.scope.clock_of(metric.timing), bounds[0][0], bounds[-1][1]
        ticks = clock.tick(start), clock.tick(end)
        is_own = isinstance(sql, StockSqlite) and clock.ticks == sql.parse_iso(clock.value)
        timed: list[str | None]
        if is_own and not clock.local_rows:  # SQLite's own times in UTC have a shorter form.
            first, last = (sql.timestamp_literal(to_datetime(tick), None) for tick in ticks)
            moment = f"datetime({clock.value}, 'auto')"
            timed = [f"{moment} >= {first}", f"{moment} < {last}"]
        else:
            exact = [] if clock.bound else [f"NOT ({clock.before(start)})", clock.before(end)]
            timed = [clock.within([ticks]), *exact]
        return list(filter(None, [*timed, clock.partitions([ticks])]))

    def select(self, columns: str, conditions: list[str], order: str = "") -> str:
        where = "\nWHERE " + "\n  AND ".join(conditions) if conditions else ""
        ordered = f"\nORDER BY {order}" if order else ""
        return f"SELECT {columns}\nFROM {self.scope.relation.sql}{where}{ordered}"


def for_any_client(scope: TableScope) -> TableScope:
    """Return a scope whose SQL does without the functions that only our connections have."""
    plain = TableScope(scope.relations, scope.relation)
    if isinstance(scope.sql, Sqlite):
        plain.sql = StockSqlite(scope.sql.source)
    return plain
