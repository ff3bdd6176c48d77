"""A store that is ahead of the clock, and withdrawing what was recorded after a given time.

Only a person can know whether the clock was wrong then or is wrong now. Until one says, or the
clock catches up, the metrics fail, and nothing is read or changed.
"""

from sqlalchemy import Connection

from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.spans import Span, before, intersect
from dq_assets.core.times import format_moment
from dq_assets.service.collecting import rereads
from dq_assets.service.collecting.agenda import CLOCK_SKEW
from dq_assets.service.collecting.failures import fail, note_success
from dq_assets.service.collecting.series_writer import SeriesWriter
from dq_assets.service.incidents.tracking import IncidentTracker
from dq_assets.service.workspace import Workspace
from dq_assets.store import digests, readings, triggers
from dq_assets.store import points as point_store
from dq_assets.store import series as series_store
from dq_assets.store.series import SPAN_KINDS, Series

_TIMES = ("polled", "reread_through", "live_from", "gate_from", "gate_through")


def check_clock(workspace: Workspace, now: float) -> str | None:
    """Fail the metrics that are ahead of the real clock, and return why, if any are."""
    horizon, error = now + CLOCK_SKEW, None
    with workspace.store.read() as db:
        is_asked_later = any(demand.received_at > horizon for demand in triggers.pending(db))
        if not (is_asked_later or series_store.any_ahead(db, horizon)):
            return None
    with workspace.editing(workspace.project.select()) as (db, all_series):
        waiting = grouped(triggers.pending(db), lambda demand: demand.series_id)
        for series in all_series.values():
            demands = waiting.get(series.id, [])
            times = [series.registered_at, *(demand.received_at for demand in demands)]
            was_ahead, latest = series.is_ahead, max(series.collected_at or 0, *times)
            series.is_ahead = latest > horizon
            if series.is_ahead:
                error = _describe(latest)
                if demands or not (was_ahead and series.is_backing_off(now)):
                    fail(db, series, demands, error, now, is_source_wide=True)
            elif was_ahead:
                note_success(series, now)
    return error


def count_recorded_after(workspace: Workspace, moment: float) -> dict[str, int]:
    """Return how many points `withdraw` would delete, for each metric that has any."""
    with workspace.store.read() as db:
        all_series = workspace.series(db, workspace.project.select()).values()
        counts = ((s.metric, point_store.count_read_after(db, s.id, moment)) for s in all_series)
        return {name: count for name, count in counts if count}


def withdraw(workspace: Workspace, moment: float, now: float) -> None:
    """Delete the points of the time after `moment`, and read again those read since then."""
    for metrics in workspace.metrics_by_table.values():
        with workspace.editing(metrics) as (db, all_series):
            for metric in metrics:
                _withdraw(db, metric, all_series[metric.name], moment, now)
    with workspace.store.write(digests.LOCK) as db:
        digests.withdraw_after(db, moment)
    check_clock(workspace, now)


def _withdraw(db: Connection, metric: Metric, series: Series, moment: float, now: float) -> None:
    triggers.withdraw_after(db, series.id, moment)
    if max(series.registered_at, series.collected_at or 0, series.failed_at or 0) <= moment:
        return
    timing, cut = metric.timing, metric.timing.grid.floor(moment)
    SeriesWriter(db, metric, series, now).apply_policy()
    first = point_store.withdraw_after(db, series.id, moment)
    if timing.is_full_table and (first is None or first > cut):
        cut = timing.grid.window(moment).end  # The poll of that window came before it.
    for kind in SPAN_KINDS:
        setattr(series, kind, before(getattr(series, kind), cut))
    if first is not None and not timing.is_full_table:
        rereads.reopen(series, intersect([Span(first, cut)], series.complete))
    for name in _TIMES:
        if (getattr(series, name) or 0) > moment:
            setattr(series, name, None if name == "polled" else cut)
    series.registered_at = min(series.registered_at, moment)
    series.collected_at = series.collected_at and min(series.collected_at, moment)
    series.first_partition = min(series.first_partition, timing.first_start(moment))
    series.failed_trigger, series.needs_wipe = None, True
    readings.forget_late_after(db, series.id, moment)
    tracker = IncidentTracker(metric, series, now, is_routine=False)
    for each in point_store.slices(db, series.id) or [point_store.UNSLICED]:
        tracker.track(db, each, cut)


def _describe(latest: float) -> str:
    return (
        f"The store is ahead of the clock: it has records from {format_moment(latest, 'UTC')}. "
        "If the clock is behind, set it. If it ran ahead then, run `dq withdraw`."
    )
