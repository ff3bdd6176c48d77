"""A table's loads, for people: when they usually come, those so far, and what waits for one."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from dq_assets.core.loads.feeds import feeds_of
from dq_assets.core.loads.history import Load, LoadHistory
from dq_assets.core.metric import Metric
from dq_assets.core.planner import awaited
from dq_assets.core.spans import Span
from dq_assets.core.text import plural
from dq_assets.core.times import format_moment, format_span, iso, iso_or_none
from dq_assets.service.workspace import Workspace
from dq_assets.store import loads as load_store
from dq_assets.store.series import Series

LISTED_LOADS = 30


class LoadReport(NamedTuple):
    metric: Metric
    series: Series
    history: LoadHistory

    @property
    def loads(self) -> list[Load]:
        """Those whose time is known, the latest first."""
        seen = (each for each in reversed(self.history.loads) if each.after)
        return [] if self.history.is_stream else list(seen)

    @property
    def summary(self) -> str:
        if self.history.is_stream:
            return "Rows come as they are made, so windows do not wait."
        if not (loads := self.loads):
            return "None seen yet; its time is being learned."
        zone, usual = self.metric.timing.grid.timezone, self.series.usual_load
        when = f"Usually by {usual} ({zone})" if usual else "Usually before a window ends"
        last = f"the last at {format_moment(loads[0].at, zone)}"
        last = "and one is under way" if self.history.is_growing else last
        return f"{when}. {plural(len(loads), 'load')} seen, {last}."

    def as_json(self) -> dict[str, Any]:
        return {
            "is_stream": self.history.is_stream,
            "usually_by": self.series.usual_load,
            "expected_at": iso_or_none(self.series.load_expected_at),
            "late_at": iso_or_none(self.series.load_due_at),
            "seen": [
                {"at": iso(at), "first_row": iso(first), "newest_row": iso(newest), "rows": rows}
                for first, newest, rows, _, at in self.loads[:LISTED_LOADS]
            ],
        }


def load_reports(
    db: Connection, metrics: Sequence[Metric], all_series: dict[str, Series]
) -> dict[str, LoadReport]:
    """Return a report for each metric that waits for loads, and has been looked at."""
    keys = {
        metric: feeds[0].key
        for metric in metrics
        if metric.timing.waits_for_loads and (feeds := feeds_of(metric))
    }
    records = load_store.load(db, set(keys.values())) if keys else {}
    return {
        metric.name: LoadReport(metric, all_series[metric.name], records[key].history)
        for metric, key in keys.items()
        if key in records
    }


def waiting_tables(workspace: Workspace, metrics: Iterable[Metric], now: float) -> list[str]:
    """Name the tables that wait for a load, each with its usual time. One metric stands for all."""
    waiting = (each for each in metrics if each.timing.waits_for_loads and not each.paused)
    leads = list({each.table.name: each for each in waiting}.values())
    with workspace.store.read() as db:
        all_series = workspace.series(db, leads, now) if leads else {}
    return [
        metric.table.name + (f" (usually by {series.usual_load})" if series.usual_load else "")
        for metric, series in zip(leads, all_series.values(), strict=True)
        if awaited(metric.timing, series.progress, now)
    ]


def describe_wait(metric: Metric, series: Series, windows: Span) -> str:
    grid = metric.timing.grid
    usual = series.late_from is None and series.usual_load
    return (
        f"Waiting for the load of {format_span(windows, grid)}"
        f"{f', which usually comes by {usual}' if usual else ''}. "
        f"It is late from {format_moment(series.load_due_at or 0, grid.timezone)}."
    )
