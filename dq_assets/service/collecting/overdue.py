"""Since when a series has had work to do, and noting the times when that went on too long."""

from functools import lru_cache

from dq_assets.core.metric import Metric
from dq_assets.core.planner import Progress, awaited, next_collection, plan_due
from dq_assets.core.spans import Span
from dq_assets.core.timing import Timing
from dq_assets.core.windows import DAY, HOUR
from dq_assets.store.lapses import Lapse, LapseKind
from dq_assets.store.series import Series

_awaited = lru_cache(maxsize=1024)(awaited)


def backlog(timing: Timing, series: Series, now: float) -> tuple[float | None, Span | None]:
    """Return since when a reading or a look has been due, and the windows that wait for a load."""
    progress = series.progress
    due, waits = _next_due(timing, progress, series.collected_at or series.registered_at), None
    if series.loaded_through is not None and timing.waits_for_loads:
        waits = _awaited(timing, progress, now)
        if due:
            is_idle = waits and _is_caught_up(series)
            due = series.look_at if is_idle else max(due, series.looked_at or 0)
    return None if due and due > now else due, waits


def is_behind(timing: Timing, series: Series, now: float) -> bool:
    """Whether windows that a look has released are due, and no reading has tried them."""
    if series.loaded_through is None or series.failing_since is not None or _is_caught_up(series):
        return False
    return backlog(timing, series, now)[0] is not None


def allowance(timing: Timing) -> int:
    """Work may wait until the next poll without a lapse, as it does for a call from cron."""
    return min(max(timing.polling.interval.seconds, HOUR), DAY)


def note_lapse(metric: Metric, series: Series, now: float) -> None:
    """Call it before a reading or a look changes the series."""
    timing, patience = metric.timing, allowance(metric.timing)
    if now - (series.collected_at or series.registered_at) <= patience:
        return
    if series.loaded_through is not None and not _is_caught_up(series):
        patience = HOUR  # A reading follows its look at once, under cron too.
    if (due := backlog(timing, series, now)[0]) and now - due > patience:
        series.new_lapses += (Lapse(LapseKind.OVERDUE, int(due), int(now)),)


def _is_caught_up(series: Series) -> bool:
    return series.is_read_through(series.loaded_through or 0)


@lru_cache(maxsize=32_768)
def _next_due(timing: Timing, progress: Progress, collected_at: float) -> float | None:
    """Return when work fell due, or will, counting from the last collection."""
    if plan_due(timing, progress, collected_at):
        return collected_at
    return next_collection(timing, progress, collected_at)
