"""How often a healthy table may alert, and how its metrics, slices and columns divide that.

A threshold is set for one chance of a false alarm. Where there are more chances, it is raised
until each is as many times rarer.
"""

import math

from dq_assets.core.monitor import Monitor
from dq_assets.core.windows import DAY, Grid
from dq_assets.detect import constants as c
from dq_assets.detect.model import Floats


def widening(chances: Floats) -> Floats:
    """Return the factor on the width of an interval."""
    return chances**c.BUDGET_TAIL_INDEX


def allowance(chances: float) -> float:
    """Return what is added to a threshold of log odds."""
    return c.TAIL * math.log(chances)


def among_metrics(metrics: int) -> float:
    return max(metrics / c.USUAL_METRICS, 1)


def among_columns(columns: int) -> float:
    return max(columns / c.USUAL_COLUMNS, 1)


def among_windows(grid: Grid, monitor: Monitor) -> float:
    """Return a profile's chances, against those of a daily one at `medium`."""
    budget = c.ALERTS_PER_MONTH[monitor.sensitivity] / c.ALERTS_PER_MONTH["medium"]
    return max(DAY / grid.interval.seconds, 1) / budget
