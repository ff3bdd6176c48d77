"""Whether a load came on time, going by the loads before it."""

from collections.abc import Sequence
from typing import NamedTuple

from dq_assets.core.loads.history import LOOK, Load, LoadHistory
from dq_assets.core.loads.timetable import Timetable
from dq_assets.core.loads.waiting import wait_for
from dq_assets.core.spans import Instant, Span, Spans, intersect
from dq_assets.core.windows import Grid

_SEEN_IN_TIME = 3 * LOOK
"""A load that is first seen this soon after it was due was never seen to be missing."""


class Landing(NamedTuple):
    day: Instant
    """The start of the day on which it came."""
    delay: float | None
    """How long after its usual time a late load came, and 0 for one that was on time.

    None if it had no usual time yet, or if nobody looked when it was due.
    """


def landing_of(load: Load, earlier: Sequence[Load], grid: Grid, anomalous: Spans) -> Landing:
    """A load that passes over windows is late for those only if they were `anomalous`."""
    awaited = wait_for(LoadHistory(earlier, load.at), grid, load.at).loaded
    own = grid.floor(max(awaited, load.first))
    missed = intersect([Span(awaited, own)], anomalous)
    expected = Timetable(earlier, grid).expect(grid.window(missed[0].start if missed else own).end)
    day = Grid(timezone=grid.timezone).floor(load.at)
    if expected.usual is None:
        return Landing(day, None)
    if (load.after or 0) >= expected.due:
        return Landing(day, load.at - expected.usual)
    return Landing(day, 0 if load.at <= expected.due + _SEEN_IN_TIME else None)
