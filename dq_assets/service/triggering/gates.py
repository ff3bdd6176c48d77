"""Reading a table's blocking metrics just after it was built, to say whether it may be used."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.metric import Metric
from dq_assets.core.planner import trigger_target
from dq_assets.core.spans import Instant, Span, union
from dq_assets.service.collecting.agenda import wanted
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.collecting.summaries import WindowSummary, is_faulty, summarize
from dq_assets.service.triggering.triggers import add_demand, unanswered_from
from dq_assets.service.workspace import Workspace
from dq_assets.store import triggers
from dq_assets.store.series import Series
from dq_assets.store.triggers import Demand


class GateResult(NamedTuple):
    metric: Metric
    windows: list[WindowSummary]
    """Those that the gate answers for."""
    error: str | None
    is_unreachable: bool
    """Whether the error is dq's connection to the source, and so says nothing of the table."""

    @property
    def anomalies(self) -> list[WindowSummary]:
        return [each for each in self.windows if is_faulty(each.point)]


def _blocking_metrics(workspace: Workspace, table: str) -> list[Metric]:
    metrics = workspace.metrics_by_table.get(table, [])
    return [m for m in metrics if m.monitor and m.monitor.blocking and not m.paused]


def inspect(
    workspace: Workspace, table: str, built: Span | None, clock: Callable[[], float]
) -> list[GateResult]:
    """Read and judge afresh. `built` is the time that the table was built for, if not all of it."""
    metrics = _blocking_metrics(workspace, table)
    now, ids = clock(), []
    with workspace.editing(metrics, now=now) as (db, all_series):
        for metric in metrics:
            series = all_series[metric.name]
            since = _since(metric, series, now, built)
            ids.append(add_demand(db, metric, series, now, since, built))
        triggers.take(db, ids, now)
    demands = Collector(workspace, clock).answer(ids)
    with workspace.editing(metrics, now=now) as (db, all_series):
        return [
            _gate_result(db, metric, all_series[metric.name], demand)
            for metric, demand in zip(metrics, demands, strict=True)
        ]


def recall(
    workspace: Workspace, table: str, built: Span | None, clock: Callable[[], float]
) -> list[GateResult]:
    """Return the last verdict, or that on the time `built`, after any feedback or reread."""
    metrics, results = _blocking_metrics(workspace, table), []
    with workspace.store.read() as db:
        all_series = workspace.series(db, metrics, clock())
        latest = triggers.latest_of_gates(db, [series.id for series in all_series.values()])
        for metric in metrics:
            series = all_series[metric.name]
            if not (demand := latest.get(series.id)):
                continue
            if built and demand.built_end != built.end and not metric.timing.is_full_table:
                demand = demand._replace(
                    judged_from=built.start, built_end=built.end, received_at=clock(), error=None
                )
            results.append(_gate_result(db, metric, series, demand))
    return results


def _since(metric: Metric, series: Series, now: float, built: Span | None) -> Instant:
    """One build may load many windows. A second try at the same target answers for the same."""
    if built:
        return metric.timing.grid.floor(built.start)
    target = trigger_target(metric.timing, now)
    start = unanswered_from(metric, series, target)
    if series.gate_from is not None and series.gate_through is not None:
        is_retry = series.gate_through == target.settled
        start = min(start, series.gate_from if is_retry else series.gate_through)
    return start


def _gate_result(db: Connection, metric: Metric, series: Series, demand: Demand) -> GateResult:
    asked = wanted(metric, demand)
    span = asked.span
    if metric.timing.is_full_table:
        span = metric.timing.grid.window(demand.judged_from)
    elif demand.built_end is None:
        # Windows that could not be read are still the next build's to answer for.
        series.gate_from = span.start
        series.gate_through = span.start if demand.error else asked.settled
    windows = summarize(db, metric, series, union([span]))
    return GateResult(metric, windows, demand.error, bool(demand.error) and series.is_source_wide)
