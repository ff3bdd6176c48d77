"""Noting failed collections, and what follows from a run that ended without saying how."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.metric import Metric
from dq_assets.core.planner import next_poll
from dq_assets.core.windows import HOUR, MINUTE
from dq_assets.service.workspace import Workspace
from dq_assets.store import deployment, triggers
from dq_assets.store.lapses import Lapse, LapseKind
from dq_assets.store.series import Series
from dq_assets.store.triggers import Demand, TriggerStatus

DEATHS_TO_FAIL = 3
"""One killed run is just run again. This many in a row are killed by their own work."""
LASTING_SECONDS = HOUR
"""Until then a failure may be a rebuild's, and should mend as soon as that is over."""
_BLIP = 5 * MINUTE
"""A failure that is mended sooner is left out of reports."""


class LostRun(NamedTuple):
    """A metric's share of a run that did not get to its end."""

    metric: Metric
    error: str | None = None
    """What its step raised. Without one, the run died."""


def fail(
    db: Connection,
    series: Series,
    demands: Sequence[Demand],
    error: str,
    now: float,
    *,
    is_source_wide: bool = False,
    is_narrowed: bool = False,
) -> None:
    """Note a failed collection, so that it is retried, and its triggers do not pass."""
    series.failures, series.error, series.failed_at = series.failures + 1, error, now
    series.failing_since = min(series.failing_since or now, now)
    series.is_source_wide, series.is_narrowed = is_source_wide, is_narrowed
    series.rests_until = None
    if demands:
        series.failed_trigger = max(demand.received_at for demand in demands)
        triggers.settle(db, [demand.id for demand in demands], TriggerStatus.FAILED, error=error)


def rest_if_lasting(metric: Metric, series: Series, now: float) -> None:
    """After a failure that is the table's own: once it has lasted, wait for the next poll."""
    if now - (series.failing_since or now) >= LASTING_SECONDS:
        series.rests_until = next_poll(metric.timing, int(now))


def resting(workspace: Workspace, metrics: Sequence[Metric], now: float) -> list[Series]:
    names = {metric.name for metric in metrics}
    with workspace.store.read() as db:
        return [s for s in workspace.failing(db) if s.metric in names and s.is_resting(now)]


def wake(workspace: Workspace, metrics: Sequence[Metric], now: float) -> None:
    """Have lasting failures tried again at once."""
    if found := [workspace.project.metrics[s.metric] for s in resting(workspace, metrics, now)]:
        with workspace.editing(found) as (_, all_series):
            for series in all_series.values():
                series.rests_until = None


def note_success(series: Series, now: float, *, is_partway: bool = False) -> None:
    """End a failure, as far as a reading that worked can.

    One that got `is_partway` through what had failed lets the rest be tried at once.
    """
    if not series.failures:
        return
    series.is_source_wide = False
    if is_partway:
        series.failed_at = series.rests_until = None
    elif series.bad or series.reopened:
        series.is_narrowed, series.failed_at = True, series.failed_at or now
        series.error = series.bad_error if series.bad else series.error
    else:
        if series.failing_since and now - series.failing_since >= _BLIP:
            series.new_lapses += (Lapse(LapseKind.FAILING, int(series.failing_since), int(now)),)
        series.failures, series.is_narrowed, series.rests_until = 0, False, None
        series.error = series.bad_error = series.failing_since = series.failed_at = None


def note_lost_runs(
    workspace: Workspace, losses: Sequence[LostRun], log: str, moved: tuple[int, int], now: float
) -> None:
    """Note the losses between two positions of a log, unless another process just has."""
    metrics = list({loss.metric.name: loss.metric for loss in losses}.values())
    with workspace.editing(metrics, log) as (db, all_series):
        if deployment.log_position(db, log) != moved[0]:
            return
        deployment.set_log_position(db, log, moved[1])
        waiting = triggers.pending(db)
        for metric, error in losses:
            series = all_series[metric.name]
            series.lost_runs += 1
            if not error and series.lost_runs >= DEATHS_TO_FAIL:
                error = (
                    f"Its last {series.lost_runs} runs died or did not start. "
                    "They may be running out of memory or disk."
                )
            if error:
                demands = [demand for demand in waiting if demand.series_id == series.id]
                fail(db, series, demands, workspace.project.explain(error), now)


def note_survival(workspace: Workspace, metrics: Sequence[Metric], now: float) -> None:
    """Forget the lost runs of metrics that have now been stored and reported."""
    if not metrics:
        return
    with workspace.editing(metrics) as (_, all_series):
        for series in all_series.values():
            series.lost_runs = 0
            note_success(series, now)
