"""Which earlier windows a window is compared with."""

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache

from dq_assets.core.spans import Instant
from dq_assets.core.windows import Grid
from dq_assets.detect.constants import REFERENCE


@lru_cache(maxsize=1024)
def reference(grid: Grid, start: Instant) -> tuple[Instant, ...]:
    """Return one window for each step before this one, oldest first: for hours, the same hour."""
    starts = [start]
    for _ in range(REFERENCE):
        starts.append(_step_back(grid, starts[-1]))
    return tuple(starts[:0:-1])


@lru_cache(maxsize=1024)
def recent(grid: Grid, start: Instant) -> tuple[Instant, ...]:
    """Return the windows just before this one, oldest first."""
    index = grid.index(start)
    return tuple(map(grid.start, range(index - REFERENCE, index)))


@lru_cache(maxsize=65_536)
def month(grid: Grid, start: Instant) -> int:
    local = grid.local(start)
    return 12 * local.year + local.month


def needed(grid: Grid, starts: Iterable[Instant]) -> set[Instant]:
    """Return the windows that judging these takes, themselves included."""
    found: set[Instant] = set()
    for start in starts:
        found.update((start,), reference(grid, start), recent(grid, start))
        # Whether the oldest is stale depends on the one before it.
        found.add(grid.shift(start, -REFERENCE - 1))
    return found


@lru_cache(maxsize=65_536)
def _step_back(grid: Grid, start: Instant) -> Instant:
    if not grid.interval.is_fixed:
        return grid.shift(start, -1)
    return grid.floor((grid.local(start) - timedelta(days=1)).timestamp())
