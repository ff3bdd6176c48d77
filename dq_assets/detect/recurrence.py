"""Outliers that have happened before: on a schedule, or marked as a false alarm."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dq_assets.core.windows import DAY
from dq_assets.detect import constants as c
from dq_assets.detect.model import Band, Bools, Ints
from dq_assets.detect.observations import OUTLIER, Observations

_DAYS_BACK = np.array([1, 7, *range(26, 36), *range(56, 66)])
"""Every distance at which a recurrence's latest or second-latest occurrence may lie."""


class Recurrence(NamedTuple):
    days_back: tuple[int, ...]
    """To its earlier occurrences."""
    needed: int
    """How many of those must have been outliers for another to be allowed."""
    longest: float
    """The days that each may last: a longer run is a fault, not a job."""
    is_binding: bool = False
    """Whether, after an outlier on each, the lack of another is a fault."""


@lru_cache(maxsize=1024)
def _recurrences(day: int) -> list[Recurrence]:
    """List the recurrences that fall on a day, counted from 1970."""
    today = np.datetime64(day, "D")
    months = today.astype("M8[M]") - np.arange(3)
    first, last = months.astype("M8[D]"), (months + 1).astype("M8[D]") - 1
    weekdays = np.busday_offset(last, 0, "backward"), np.busday_offset(first, 0, "forward")
    same_date = np.minimum(first + (today - first[0]), last)
    dates = np.array([same_date, last, last - 1, last - 2, first, *weekdays])
    monthly, *turns = map(tuple, (today - dates).astype(int).tolist())
    # A run on the 30th and 31st may have been on the last day, or on the last weekday.
    elsewhen = {backs[1:] for backs in turns if backs[0]}
    return [
        *(
            Recurrence(backs[1:], 1, 3, backs[1:] not in elsewhen)
            for backs in turns
            if not backs[0]
        ),
        Recurrence(monthly[1:], 2, 2),
        Recurrence((7, 14), 2, 2),
        Recurrence((1, 2, 3), 3, 0.5),
    ]


def _outliers(series: Observations, span: slice) -> tuple[Ints, Ints]:
    """Return the outliers that nobody confirmed, and the length of each one's run in windows."""
    memory = series.memory[span]
    at = np.flatnonzero((memory["state"] == OUTLIER) & ~memory["confirmed"] & ~memory["is_stuck"])
    ends = np.flatnonzero(np.append(memory["age"][1:] == 0, True) | (memory["state"] < OUTLIER))
    last = ends[ends.searchsorted(at)]
    return at + span.start, memory["age"][last].astype(np.int64) + (
        memory["state"][last] >= OUTLIER
    )


def find_weekly(series: Observations, window: slice) -> Bools:
    """Mark the brief outliers that have their like one cycle away: they belong to the pattern."""
    found, cycle = np.zeros(window.stop - window.start, bool), series.lengths.cycle
    at, lengths = _outliers(series, window)
    if len(at := at[lengths < cycle / 2]) > 1:
        local, sizes = series.calendar.local[at], series.values[at] - series.memory["expected"][at]
        later = np.minimum(local.searchsorted(local + cycle), len(at) - 1)
        is_alike = np.abs(np.log(sizes[later] / sizes)) < np.log(c.SIMILAR_SIZE)
        ages = series.memory["age"][at].astype(np.int64)  # a job also begins at the same time
        paired = (local[later] == local + cycle) & is_alike & (np.abs(ages[later] - ages) <= 1)
        found[at[paired] - window.start] = found[at[later[paired]] - window.start] = True
    return found


def allow_rejected(series: Observations, band: Band) -> None:
    """Widen the band after each false alarm, until it leaves the training period."""
    slots = series.calendar.slots
    for i in np.flatnonzero(series.rejected & series.usable).tolist():
        until = slots.searchsorted(slots[i] + series.lengths.training, side="right")
        _widen(band, slice(i + 1, until), series, [i], c.REJECTION_MARGIN)


def allow_recurring(series: Observations, first: int, band: Band) -> None:
    """Expect an outlier again where it has come at the same time each day, week or month."""
    calendar, day = series.calendar, DAY // series.calendar.interval.seconds
    if not day or series.memory["state"].max() < OUTLIER:
        return
    at, lengths = _outliers(series, slice(0, None))
    outliers = dict(
        zip(calendar.local[at].tolist(), zip(at.tolist(), lengths, strict=True), strict=True)
    )
    due = np.isin(
        calendar.local[first:], calendar.local[at[lengths <= 3 * day], None] + day * _DAYS_BACK
    )
    for i in (np.flatnonzero(due) + first).tolist():
        local, since = int(calendar.local[i]), series.back(i, series.lengths.training)
        for each in _recurrences(int(calendar.days[i])):
            found = (outliers.get(local - back * day, (-1, 0)) for back in each.days_back)
            earlier = [j for j, length in found if j >= since and length <= each.longest * day]
            if len(earlier) < each.needed:
                continue
            sizes = series.values[earlier] - series.memory["expected"][earlier]
            # One is enough at the turn of the month, unless a load was missing.
            if np.ptp(np.log(sizes / sizes[0])) < np.log(c.SIMILAR_SIZE) and (
                len(sizes) > 1 or sizes[0] > 0
            ):
                is_due = each.is_binding and len(earlier) > 1
                _widen(band, slice(i, i + 1), series, earlier, 1 / c.SIMILAR_SIZE, is_due)
                break


def _widen(
    band: Band,
    at: slice,
    series: Observations,
    earlier: list[int],
    margin: float,
    is_due: bool = False,
) -> None:
    """Take in the earlier outliers, whether they add to the usual value or multiply it."""
    expected, offsets = band.expected[at].copy(), []
    for j in earlier:
        value, usual = float(series.values[j]), float(series.memory["expected"][j])
        offsets.append(np.full(len(expected), value - usual))
        if usual > 0 and value >= 0:
            offsets.append(
                np.clip(expected / usual, 1 / c.SIMILAR_SIZE, c.SIMILAR_SIZE) * (value - usual)
            )
    least, most = np.min(offsets, axis=0), np.max(offsets, axis=0)
    if is_due:
        band.expected[at] += np.mean(offsets, axis=0)
        band.lower[at] += np.maximum(least, 0) * (1 - margin)
        band.upper[at] += np.minimum(most, 0) * (1 - margin)
    lower, upper = (
        expected + least - margin * np.abs(least),
        expected + most + margin * np.abs(most),
    )
    band.lower[at] = np.where(lower < band.lower[at], lower, band.lower[at])
    band.upper[at] = np.where(upper > band.upper[at], upper, band.upper[at])
