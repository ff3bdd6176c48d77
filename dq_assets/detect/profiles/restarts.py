"""The start of a reference, where a column was then another than it is now."""

from collections.abc import Mapping

import numpy as np

from dq_assets.core.spans import Instant
from dq_assets.core.windows import DAY
from dq_assets.detect import constants as c
from dq_assets.detect.model import Floats, Ints
from dq_assets.detect.profiles.properties import Matrix


def forget_unfilled(matrix: Matrix, past: Floats) -> None:
    """Drop the windows from before a column was added, which would make all nulls seem usual."""
    nulls = past[:, matrix.firsts[1:]]
    is_filled = nulls < np.pi / 2
    is_early = ~np.logical_or.accumulate(is_filled)
    # One that is empty again now and then, as at weekends, has always been there.
    has_lapsed = ((nulls == np.pi / 2) & ~is_early).any(0)
    was_added = (is_filled.sum(0) >= c.WEEKDAYS) & ~has_lapsed
    past[:, matrix.firsts[1:]] = np.where(is_early & was_added, np.nan, nulls)


def restate_accepted(
    matrix: Matrix, past: Floats, starts: Ints, number: int, restarted: Mapping[str, Instant]
) -> None:
    """Move a slice's sizes to their accepted level, and forget the shares that changed.

    Any other property keeps its past, and so is watched as before.
    """
    weekday = starts // DAY % c.WEEKDAYS
    for family, since in restarted.items():
        is_before = starts < since
        for place in np.flatnonzero((matrix.slice == number) & (matrix.family == family)):
            values = past[:, place]
            before, after = (side & ~np.isnan(values) for side in (is_before, ~is_before))
            # The count of rows has a detector of its own, which goes on from the new level.
            if not (place and before.any() and after.any()):
                values[is_before] = np.nan
                continue
            alike = before & np.isin(weekday, weekday[after])
            change = values[after].mean() - np.median(values[alike if alike.any() else before])
            if not matrix.is_share[place]:
                values[is_before] += change
            elif abs(change) > c.NOTABLE * values[before].std():
                values[is_before] = np.nan
