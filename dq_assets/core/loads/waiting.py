"""Which of a table's windows can be judged: those that are loaded, and those whose load is late."""

from bisect import bisect_left
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from dq_assets.core.loads.history import Load, LoadHistory
from dq_assets.core.loads.timetable import LONG_DAY, Expectation, Timetable
from dq_assets.core.spans import Instant, Span
from dq_assets.core.windows import DAY, HOUR, MINUTE, Grid

_LONGEST_LOAD = 3 * HOUR
"""How long past its time a load that is seen to grow is waited for."""


class Wait(NamedTuple):
    loaded: Instant
    """Windows that end by here have their rows."""
    released: Instant
    """Windows that end by here wait no longer."""
    missing: Expectation
    """Of the first window that is not loaded."""
    held: Expectation
    """Of the first that is not released."""


def wait_for(history: LoadHistory, grid: Grid, now: float) -> Wait:
    timetable = Timetable(history.finished, grid)
    window = grid.window(timetable.newest)
    while window.end <= now and _has_its_rows(timetable, window):
        window = grid.window(window.end)
    missing, grace = timetable.expect(window.end), _LONGEST_LOAD * history.is_growing
    if now < max(window.end, missing.due + grace):
        return Wait(window.start, window.start, missing, missing)
    ends = range(grid.index(window.end) + 1, grid.index(now) + 1)
    passed = bisect_left(ends, True, key=lambda at: now < timetable.expect(grid.start(at)).due)
    released = grid.start(ends.start - 1 + passed)
    return Wait(window.start, released, missing, timetable.expect(grid.window(released).end))


def _usual_gap(loads: Sequence[Load]) -> float:
    """Return the mean time from one row to the next."""
    counted = [(each.newest - each.first, each.rows - 1) for each in loads if each.rows]
    return sum(length for length, _ in counted) / max(1, sum(gaps for _, gaps in counted))


def _has_its_rows(timetable: Timetable, window: Span) -> bool:
    """Whether the newest row lies about as near the window's end as it does on other days."""
    last = timetable.loads[-1]
    length, size = last.newest - last.first, window.end - window.start
    allowed, by_chance = float(MINUTE), 0.0
    if last.newest >= window.start:
        if last.newest == window.start and size > LONG_DAY and last.at >= window.end:
            return True  # Its rows are dated by the week or month.
        by_chance = min(7 * _usual_gap(timetable.loads[-3:]), min(size, DAY) / 2)
        if (last.after or 0) >= window.end:  # It is the load that was waited for.
            allowed += min(length, size, DAY) / 24
    usual = sorted(p.silence for p in timetable.precedents(window.end) if p.silence <= LONG_DAY)
    if not usual and timetable.loads[0].first >= window.start and not last.after:
        return last.newest >= window.start  # A table's first window has nothing to be short of.
    if usual:
        allowed += usual[3 * (len(usual) - 1) // 4]
        by_chance = max(by_chance, min(4 * median_low(usual), HOUR))
    return window.end - last.newest <= allowed + by_chance
