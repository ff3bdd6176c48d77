"""What follows from a look: how far each series may be read, and when to look again."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from dq_assets.core.loads.history import LOOK
from dq_assets.core.loads.timetable import describe_time
from dq_assets.core.loads.waiting import Wait, wait_for
from dq_assets.core.metric import Metric
from dq_assets.core.planner import awaited, lookback_of, next_poll
from dq_assets.core.spans import Span, intersect, union
from dq_assets.core.timing import Timing
from dq_assets.core.usage import Usage
from dq_assets.core.windows import DAY, HOUR, MINUTE, Grid
from dq_assets.service.collecting.agenda import RUN_WINDOWS
from dq_assets.service.collecting.failures import note_success
from dq_assets.service.collecting.overdue import is_behind
from dq_assets.store.loads import FeedRecord
from dq_assets.store.series import Series

_STREAM_LOOK = 6 * HOUR
"""A stream is looked at only to see that it still is one."""
_REST = 50
"""A table is left alone for this many times as long as a look at it took."""


class Glimpse(NamedTuple):
    """The outcome of looking at one feed."""

    record: FeedRecord | None
    """None for a table that has no rows. After a failure, what was known before."""
    seconds: float = 0
    usages: Sequence[Usage] = ()
    has_failed: bool = False
    is_locked: bool = False


def hold_back(
    feeds: Mapping[Metric, Sequence[str]],
    all_series: Mapping[str, Series],
    seen: Mapping[str, Glimpse],
    now: float,
) -> dict[str, FeedRecord]:
    """Update the series of metrics, given the keys of their feeds. Return the records to store."""
    records = {
        key: record
        for keys in feeds.values()
        for key in keys
        if (record := seen[key].record) and not seen[key].has_failed
    }

    @cache
    def wait_of(key: str, grid: Grid) -> Wait:
        history = records[key].history
        wait = wait_for(history, grid, now)
        if history.is_open and wait.released > wait.loaded:  # No more of it is going to come.
            history = history._replace(is_open=False, is_growing=False)
            records[key] = records[key]._replace(history=history)
            return wait_for(history, grid, now)
        return wait

    for metric, keys in feeds.items():
        timing, series = metric.timing, all_series[metric.name]
        was_behind = is_behind(timing, series, now)
        glimpses = [seen[key] for key in keys]
        batched = [key for key in keys if key in records and not records[key].history.is_stream]
        if _is_in_upheaval(timing, series, glimpses, now):
            series.look_at = _next_mark(now, LOOK)
        elif batched:
            key = min(batched, key=lambda key: wait_of(key, timing.grid).released)
            wait, history = wait_of(key, timing.grid), records[key].history
            _keep_lookback(timing, series, history.loads[-1].at, now)
            _hold(timing, series, wait, now)
            rest = min(HOUR, _REST * max(each.seconds for each in glimpses))
            series.look_at = _next_look(timing, series, wait, history.is_open, rest, now)
        else:
            _note_landing(timing.grid, series, math.inf)
            series.loaded_through = series.late_from = series.usual_load = None
            series.load_expected_at = series.load_due_at = None
            is_stream = all(key in records for key in keys)
            series.look_at = next_poll(timing, int(now) + (_STREAM_LOOK - MINUTE) * is_stream)
        if not was_behind:  # Its wait counts from the look that released them.
            series.looked_at = now
    return records


def _is_in_upheaval(timing: Timing, series: Series, seen: Sequence[Glimpse], now: float) -> bool:
    """A load may lock its table, or drop it for a while. That is no failure until it is due."""
    failed = [each for each in seen if each.has_failed]
    if not failed or now >= (series.load_due_at or 0):
        return False
    was_waiting = awaited(timing, series.progress, series.looked_at or 0)
    return bool(was_waiting) or all(each.is_locked for each in failed)


def _hold(timing: Timing, series: Series, wait: Wait, now: float) -> None:
    grid, before = timing.grid, series.loaded_through
    released = wait.released if before is None or before > now else max(before, wait.released)
    if before is None and series.is_down and series.is_read_through(released):
        note_success(series, now)  # What failed is a window that turns out to be waiting.
    _note_landing(grid, series, wait.loaded)
    series.loaded_through = released
    series.late_from = wait.loaded if wait.loaded < released else None
    series.load_expected_at, series.load_due_at = wait.held.usual, wait.held.due
    is_delayed = (wait.missing.usual or 0) > grid.window(wait.loaded).end + MINUTE
    series.usual_load = describe_time(wait.missing, grid) if is_delayed else None


def _note_landing(grid: Grid, series: Series, loaded: float) -> None:
    """Have the windows read again that were judged without their load, however long ago."""
    if series.late_from is not None and series.loaded_through is not None:
        landed = Span(series.late_from, int(min(loaded, series.loaded_through)))
        again = grid.tail(intersect([landed], series.complete), RUN_WINDOWS)
        series.stale = union(series.stale, again)


def _keep_lookback(timing: Timing, series: Series, landed_at: float, now: float) -> None:
    """Where loads are further apart than the lookback, no collection would come at its end."""
    is_waiting = awaited(timing, series.progress, series.looked_at or 0)
    if is_waiting and (series.collected_at or 0) < landed_at + max(timing.lookback, DAY) <= now:
        series.stale = union(series.stale, lookback_of(timing, series.complete))


def _next_look(
    timing: Timing, series: Series, wait: Wait, is_open: bool, rest: float, now: float
) -> float:
    """Looks fall on round times, so that a source's tables are seen and collected together."""
    pauses, times = [LOOK] * is_open, []
    if not awaited(timing, series.progress, now):
        ends = timing.grid.window(series.loaded_through or now).end + timing.polling_delay
        times.append(float(next_poll(timing, max(int(now), ends - 1))))
    elif now < wait.held.earliest:
        pauses.append(HOUR)
        times.append(_next_mark(max(now, wait.held.earliest - LOOK), LOOK))
    else:
        pauses.append(LOOK if now - wait.held.earliest < 1.5 * DAY else 30 * MINUTE)
    if now < wait.held.due and pauses:
        times.append(_next_mark(wait.held.due, LOOK))
    late_for = now - wait.missing.due
    is_unjudged = not series.is_read_through(wait.released)
    # A window that is rightly empty has no incident for a load to close.
    if series.late_from is not None and (series.suspect or is_unjudged):
        pauses.append(LOOK if late_for < 6 * HOUR else 2 * LOOK if late_for < DAY else HOUR)
    if pauses:
        times.append(_next_mark(now, max(min(pauses), math.ceil(rest / LOOK) * LOOK)))
    return min(times)


def _next_mark(now: float, step: float) -> float:
    return (now // step + 1) * step
