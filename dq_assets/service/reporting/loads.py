"""How many of a period's loads came on time."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.loads.feeds import feeds_of
from dq_assets.core.spans import Span
from dq_assets.service.reporting.cohorts import Cohort
from dq_assets.service.viewing.health import Health
from dq_assets.store import landings
from dq_assets.store.landings import Punctuality


class Loads(NamedTuple):
    on_time: int = 0
    late: int = 0
    """One that is late and has still not come is among these."""
    untimed: int = 0
    """They had no usual time yet, or nobody looked when they were due."""

    @property
    def share(self) -> float | None:
        return self.on_time / timed if (timed := self.on_time + self.late) else None


class TableLoads(NamedTuple):
    table: str
    loads: Loads
    longest_delay: float | None
    usually_by: str | None
    is_late_now: bool


class LoadsReport(NamedTuple):
    whole: Loads
    tables: list[TableLoads]
    """Those that had loads, the least punctual first."""


def loads_on_time(db: Connection, cohorts: Iterable[Cohort], span: Span) -> LoadsReport:
    leads: dict[str, Health] = {}
    late_now = set()
    for each, _ in cohorts:
        metric, series = each.metric, each.series
        if series.loaded_through is None or metric.operands or not metric.timing.waits_for_loads:
            continue
        table = metric.table.name
        # One metric's feed stands for the table, lest a load count once for each timestamp.
        lead = leads.setdefault(table, each)
        if lead.metric.timing != metric.timing and _feed(each) < _feed(lead):
            leads[table] = each
        # A window that is rightly empty lacks no load, and a reconcile may lack the other side's.
        is_missed = series.late_from is not None and not (metric.paused or metric.counterpart)
        if is_missed and any(end > (series.late_from or 0) for _, end in series.suspect):
            late_now.add(table)
    feeds = {table: _feed(each) for table, each in leads.items()}
    counts = landings.during(db, set(feeds.values()), span)
    tables = []
    for table, lead in leads.items():
        seen, timed, late, longest = counts.get(feeds[table], Punctuality())
        is_late = table in late_now and (lead.series.late_from or 0) < span.end
        loads = Loads(timed - late, late + is_late, seen - timed)
        if any(loads):
            tables.append(TableLoads(table, loads, longest, lead.series.usual_load, is_late))
    tables.sort(key=lambda each: (not each.is_late_now, -each.loads.late, each.table))
    return LoadsReport(Loads(*map(sum, zip(*(each.loads for each in tables), strict=True))), tables)


def _feed(health: Health) -> str:
    return feeds_of(health.metric)[0].key
