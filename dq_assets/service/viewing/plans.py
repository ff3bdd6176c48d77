"""When a metric will be collected, why then, and what stands in its way."""

import math
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from dq_assets.core.descriptions import describe_rows, describe_schedule
from dq_assets.core.metric import Metric
from dq_assets.core.planner import awaited, next_collection, plan_due, scheduled_target
from dq_assets.core.project import stable_uuid
from dq_assets.core.spans import Span
from dq_assets.core.text import plural
from dq_assets.core.times import format_duration, iso, iso_or_none
from dq_assets.core.windows import DAY, HOUR, MINUTE
from dq_assets.service.collecting import agenda, rereads
from dq_assets.service.viewing.loads import LoadReport, describe_wait, load_reports
from dq_assets.service.workspace import Workspace
from dq_assets.store import readings
from dq_assets.store.series import Series


class MetricPlan:
    """What `dq plan` says of a metric. `lateness` is how late rows have recently come."""

    def __init__(
        self,
        metric: Metric,
        series: Series,
        now: float,
        lateness: int,
        task: agenda.Task | None = None,
        loads: LoadReport | None = None,
    ) -> None:
        self.metric, self.series, timing = metric, series, metric.timing
        self.due, self.loads = task.plan if task else None, loads
        self.awaited = None if metric.paused else awaited(timing, series.progress, now)
        """The windows that a look has found to wait for their load."""
        if self.awaited and not awaited(timing, series.progress, series.looked_at or 0):
            unheld = series.progress._replace(loaded_through=None)
            self.due, self.awaited = plan_due(timing, unheld, now), None
        self.pending_triggers = task.demands if task else ()
        complete, has_late_rows = series.complete, lateness > timing.evaluation_delay
        self.last_window = timing.grid.window(complete[-1].end - 1) if complete else None
        self.next_at = None if metric.paused else next_collection(timing, series.progress, now)
        """When more falls due. None for a metric that is paused or waits for triggers."""
        target = None if self.next_at is None else scheduled_target(timing, self.next_at)
        self.next_window = target.window if target else None
        if self.awaited:
            self.next_at = int(max(now, series.load_expected_at or series.look_at or 0))
            self.next_window = timing.grid.window(self.awaited.start)
        if timing.waits_for_loads and series.usual_load and series.load_expected_at:
            end = timing.grid.window(series.loaded_through or 0).end
            lateness = max(lateness, int(series.load_expected_at - end) - MINUTE)
        step = HOUR if lateness > DAY else 5 * MINUTE
        enough = math.ceil(lateness / step) * step
        self.suggested_delay = format_duration(enough) if enough > timing.evaluation_delay else None
        """An evaluation delay that would have waited for the load, and all the late rows."""
        self.has_late_rows = has_late_rows

    @property
    def notes(self) -> list[str]:
        metric, series = self.metric, self.series
        waiting = self.awaited and describe_wait(metric, series, self.awaited)
        return list(filter(None, [waiting, describe_lateness(self), *leftovers(metric, series)]))


def metric_plans(workspace: Workspace, metrics: Sequence[Metric], now: float) -> list[MetricPlan]:
    tasks = {task.metric.name: task for task in agenda.due(workspace, metrics, now)}
    with workspace.store.read() as db:
        all_series = workspace.series(db, metrics, now)
        found, late = [], readings.late_series(db)
        reports = load_reports(db, metrics, all_series)
        for metric in metrics:
            series = all_series[metric.name]
            lateness = recent_lateness(db, metric, series, now) if series.id in late else 0
            task, loads = tasks.get(metric.name), reports.get(metric.name)
            found.append(MetricPlan(metric, series, now, lateness, task, loads))
    return found


def recent_lateness(db: Connection, metric: Metric, series: Series, now: float) -> int:
    return readings.lateness(db, series.id, rereads.lately(metric.timing.grid, now))


def plan_json(plan: MetricPlan) -> dict[str, Any]:
    metric, series, due = plan.metric, plan.series, plan.due

    def span(each: Span | None) -> dict[str, str] | None:
        return None if each is None else {"start": iso(each.start), "end": iso(each.end)}

    return {
        "metric": metric.name,
        "table": metric.table.name,
        "uuid": stable_uuid("metric", metric.name),
        "table_uuid": stable_uuid("table", metric.table.name),
        "source_uuid": stable_uuid("source", metric.table.source),
        "paused": metric.paused,
        "owners": list(metric.owners),
        "tags": list(metric.tags),
        "last_collection": iso_or_none(series.collected_at),
        "last_window": span(plan.last_window),
        "windows_due": metric.timing.grid.count(due.new) if due else 0,
        "due": [span(each) for each in due.new] if due else [],
        "reread": [span(each) for each in due.reread] if due else [],
        "pending_triggers": [iso(each.received_at) for each in plan.pending_triggers],
        "next_collection": iso_or_none(plan.next_at),
        "next_window": span(plan.next_window),
        "waiting_for_load": span(plan.awaited),
        "loads": plan.loads and plan.loads.as_json(),
        "why": describe_schedule(metric.timing),
        "rows": describe_rows(metric.timing),
        "failures": series.failures,
        "error": series.error,
        "retry_at": iso_or_none(series.retry_at),
        "suggested_evaluation_delay": plan.suggested_delay,
        "rows_without_timestamp": series.unplaced_rows,
        "slices_left_out": series.dropped_slices,
    }


def leftovers(metric: Metric, series: Series) -> list[str]:
    """Say what the metric's points leave out."""
    notes = []
    if series.unplaced_rows:
        notes.append(
            f"{plural(series.unplaced_rows, 'row')} of {metric.table.name} in no window: "
            "the timestamp is null or does not parse."
        )
    if series.dropped_slices:
        notes.append(
            f"{plural(series.dropped_slices, 'slice')} of {metric.name} measured together, as "
            f"'all other slices': max_slices keeps the largest {metric.measure.max_slices:,}."
        )
    return notes


def describe_lateness(plan: MetricPlan) -> str | None:
    if not plan.has_late_rows:
        return None
    timing = plan.metric.timing
    delay = "not set" if timing.learns_delay else format_duration(timing.evaluation_delay)
    return (
        f"Late rows changed points after they were collected. An evaluation_delay of "
        f"{plan.suggested_delay} would have been enough (it is {delay})."
    )
