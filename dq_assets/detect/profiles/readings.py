"""The readings that a profile's windows have had, at one age after another."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats, Ints
from dq_assets.detect.profiles.properties import Counts, Matrix, angle, share
from dq_assets.detect.profiles.verdicts import Observation

Points = Sequence[Sequence[Observation | None]]
"""By slice, and by the row of the matrix."""
FLAWS = ("null", "mark")
"""Kinds that age can only mend."""
_OF_OTHER_ROWS = ("repeated", "top", "tied", "variety")
"""Kinds that a late row changes for the rows that were there."""


def with_superseded(points: Points) -> list[list[Counts | None]]:
    """Return each slice's counts for a matrix: the windows', and then their superseded ones."""
    kept = [[s.counts for p in each if p for s in p.superseded if s.counts] for each in points]
    most = max(map(len, kept))
    return [
        [*(p and p.counts for p in each), *own, *[None] * (most - len(own))]
        for each, own in zip(points, kept, strict=True)
    ]


class Readings:
    """Arrays go by window, slice and then age. Where readings are fewer, the latest repeats."""

    def __init__(self, matrix: Matrix, points: Points, step: int) -> None:
        self.matrix, self.points, self.step = matrix, points, step
        depth = 1 + max(len(p.superseded) for each in points for p in each if p)
        latest = np.array([[p.age if p else np.nan for p in each] for each in points]).T
        self.ages = np.repeat(latest[..., None], depth, 2)
        self.rows = np.zeros(self.ages.shape, int) + np.arange(len(latest))[:, None, None]
        """Of the matrix."""
        self.is_flagged = np.zeros(self.ages.shape, bool)
        self.growth = np.ones(latest.shape)
        """By window and slice: the table's rows at the latest reading, over those at the first."""
        for number, each in enumerate(points if depth > 1 else ()):
            self._place_superseded(number, each)
        self.first = np.fmin.reduce(self.ages[..., 0], axis=1)
        self.latest = np.fmax.reduce(latest, axis=1)
        """These two are by window: its age when it was first read, and when it last changed."""

    def at_age_of(self, at: int, windows: Ints) -> tuple[Floats, Floats]:
        """Return these windows' values, and the rows behind them, at the age of another.

        Between two readings they may have been anything, so the nearest to that one's is taken.
        """
        age, ages = self.ages[at, :, -1], self.ages[windows]
        least, most = age - age_slack(age, self.step), age + age_slack(age, self.step)
        count = (ages <= most[:, None]).sum(2, keepdims=True)
        before = (count - 1).clip(0)
        after = before + (np.take_along_axis(ages, before, 2) < least[:, None])
        sides = np.concatenate([before, after.clip(0, ages.shape[2] - 1)], 2)
        is_known = (count[..., 0] > 0) & (self.latest[windows, None] >= least)
        is_known &= ~np.take_along_axis(self.is_flagged[windows], sides, 2).any(2)
        rows = np.take_along_axis(self.rows[windows], sides, 2)
        (one, behind), (other, _) = self.matrix.cells(rows[..., 0]), self.matrix.cells(rows[..., 1])
        values = np.clip(self.matrix.values[at], np.fmin(one, other), np.fmax(one, other))
        values = np.where(np.isnan(values), one, values)
        return np.where(is_known[:, self.matrix.slice], values, np.nan), behind

    def greatest(self, windows: Ints) -> Floats:
        """Return the most that each property has been in these windows, at any age."""
        values, _ = self.matrix.cells(self.rows[windows].swapaxes(1, 2))
        return np.asarray(np.fmax.reduce(values, axis=(0, 1)))

    def _place_superseded(self, number: int, points: Sequence[Observation | None]) -> None:
        extra = len(points)
        for window, point in enumerate(points):
            if not (point and point.superseded):
                continue
            self.growth[window, number] = point.table_rows / point.superseded[0].table_rows
            for rank, each in enumerate(point.superseded):
                self.ages[window, number, rank] = each.age
                self.is_flagged[window, number, rank] = each.is_flagged
                if each.counts:  # Those before it that have none were like it.
                    own = self.rows[window, number, : rank + 1]
                    own[own == window], extra = extra, extra + 1


def age_slack(age: Any, step: int) -> Any:
    """Return how far apart two ages may be, and count as the same."""
    return c.AGE_SLACK * (step + abs(age))


def ripened(matrix: Matrix, young: Floats, ripe: Floats, rows: Floats) -> Bools:
    """Mark the shares that moved, in columns that only age has changed."""
    is_far = abs(ripe - young) > c.RIPENING_ANGLE
    is_far &= matrix.is_share & (abs(share(ripe) - share(young)) * rows >= c.LEAST_ROWS)
    return np.asarray(is_far & ~spoiled(matrix, young, ripe)[..., matrix.slice])


def ripened_between(matrix: Matrix, first: Ints, latest: Ints, growth: Floats) -> Bools:
    """Compare two rows of the matrix for each slice, beyond all that late rows could have done."""
    (young, _), (ripe, rows) = matrix.cells(first), matrix.cells(latest)
    early = 1 / np.maximum(growth, 1)[..., matrix.slice]
    least = share(young) * early
    nearest = np.clip(ripe, angle(least), angle(least + 1 - early))
    is_telling = (growth > c.STEADY)[..., matrix.slice] & ~np.isin(matrix.kind, _OF_OTHER_ROWS)
    return ripened(matrix, np.where(matrix.is_share, nearest, young), ripe, rows) & is_telling


def spoiled(matrix: Matrix, young: Floats, ripe: Floats) -> Bools:
    """Mark the slices that got worse with age."""
    is_worse = np.isin(matrix.kind, FLAWS) & (ripe - young > c.ALIKE[0])
    is_amount = (matrix.kind == "mean") & ~matrix.is_lag[matrix.slice]
    return matrix.by_slice(is_worse | (is_amount & (abs(ripe - young) > np.log(c.GROSS_FACTOR))))
