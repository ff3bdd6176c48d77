"""The stretch of time that a page's charts share."""

from collections.abc import Sequence

from dq_assets.core.spans import Span
from dq_assets.service.viewing.health import Health


def extent(healths: Sequence[Health], now: float) -> Span:
    """Return the time that charts cover: to the last window that is read or should have been."""
    starts, ends = [], []
    for metric, series, *_ in healths:
        timing = metric.timing
        is_ahead = timing.partial or timing.is_full_table
        latest = timing.grid.window(now)
        complete = series.complete
        starts.append(complete[0].start if complete else series.first_partition)
        ends.append(latest.end if is_ahead else latest.start)
        ends += [span.end for span in complete[-1:]]
    start = min(starts, default=int(now))
    # A point stands at the start of its window, so none lies in the future.
    end = max(start + 1, min(max(ends, default=start), int(now) + 1))
    if healths and end - start <= 2 * min(h.metric.timing.grid.interval.seconds for h in healths):
        start -= end - start  # Or a first point would stand on the axis.
    return Span(start, end)
