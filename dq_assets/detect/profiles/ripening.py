"""Columns that ripen: their rows are updated for days, as an order's status is.

A new window of such a column differs from old ones by its age alone. So it is compared with them
as they were at that age.
"""

from typing import NamedTuple

import numpy as np

from dq_assets.core.profiles import STEPS, ColumnProfile, Role, Scale
from dq_assets.core.windows import DAY
from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats, Ints
from dq_assets.detect.profiles.properties import share
from dq_assets.detect.profiles.readings import FLAWS, Readings, age_slack, ripened, ripened_between
from dq_assets.detect.smoothing import ratio

_OF_STAGES = (*FLAWS, "value", "zero", "length")
"""Kinds in which the stage of a row shows."""


class Ripening(NamedTuple):
    """What ripens, as far as one window and its reference tell."""

    readings: Readings
    at: int
    properties: Bools
    is_doubted: Bools
    """By slice: it is only presumed to ripen, and may be faulty."""

    def restated(
        self, windows: Ints, trusted: Bools, past: Floats, behind: Floats
    ) -> tuple[Floats, Floats]:
        """Take what ripens in these windows' latest values, and their rows, back to this age."""
        young, young_behind = self.readings.at_age_of(self.at, windows)
        young[~trusted] = np.nan
        # One weekday says little of another: nothing may ship on a Sunday.
        young[:, (~np.isnan(young)).sum(0) < c.WEEKDAYS] = np.nan
        is_unmet = (self.readings.matrix.kind == "value") & (self.readings.greatest(windows) == 0)
        is_restated = self.properties & ~(is_unmet & ~np.isnan(young).all(0))
        return np.where(is_restated, young, past), np.where(is_restated, young_behind, behind)


class RipeningFinder:
    def __init__(self, readings: Readings, starts: Ints) -> None:
        self.readings, self.starts = readings, starts
        self.matrix = matrix = readings.matrix
        self.changes = np.zeros((len(starts), len(matrix.slice)), bool)
        """By window: what ripened between its first reading and its latest."""
        if readings.rows.shape[2] > 1:
            first, latest = readings.rows[..., 0], readings.rows[..., -1]
            self.changes = self._spread(ripened_between(matrix, first, latest, readings.growth))
        self.lags = {
            number: [_lags(point and point.counts) for point in readings.points[number]]
            for number in np.flatnonzero(matrix.is_lag).tolist()
        }
        """By slice and window, of the columns that are times."""
        highs = (counts.high or 0 for each in self.lags.values() for counts in each)
        self.longest_lag = DAY * max(highs, default=-np.inf)

    def find(self, steps: Ints, at: int, is_anomalous: Bools) -> Ripening | None:
        """`is_anomalous` is by window and slice."""
        known = np.append(steps[self.matrix.rows[steps, 0] > 0], at)
        # What was sound at first, and is no longer, has been spoiled.
        is_spoiled = is_anomalous[known] & ~self.readings.is_flagged[known, :, 0]
        changes = self.changes[known] & ~is_spoiled[:, self.matrix.slice]
        found, is_doubted = self._presumed(known, self.matrix.by_slice(changes))
        for first in (0, -c.WEEKDAYS) if changes.any() else ():
            found |= self._seen(known[first:], changes[first:])
        return Ripening(self.readings, at, found, is_doubted) if found.any() else None

    def _seen(self, known: Ints, changes: Bools) -> Bools:
        """Most collections found it changed. A repair changes many windows, but all at once."""
        readings = self.readings
        first, second = (
            (self.starts[known] + ages) // readings.step
            for ages in (readings.first[known], np.fmax.reduce(readings.ages[known, :, 1], axis=1))
        )
        times = ((np.unique(second)[:, None] == second) @ changes).sum(0)
        collections = len(np.unique(first))
        if collections < c.WEEKDAYS and self.matrix.is_lag[self.matrix.slice[times > 0]].any():
            return np.asarray(times > 0)  # In the first week, a time that changed speaks for it.
        return np.asarray((times >= c.RIPENING_TIMES) & (2 * times > collections))

    def _presumed(self, known: Ints, changes: Bools) -> tuple[Bools, Bools]:
        """Go by a time such as `shipped_at`, since a backfill reads each window only once.

        Old rows have it later than this window's can yet. The first window that was read as young
        shows which columns go with it.
        """
        matrix, readings = self.matrix, self.readings
        age = readings.latest[known[-1]]
        if age < 0:  # No earlier window was read while it was open.
            age = readings.first[known[-2:][0]]
        older = known[readings.latest[known] > age + readings.step / 2]
        is_awaited = np.zeros(len(matrix.slices), bool)
        if len(older) and age < self.longest_lag:
            ripe = older[readings.latest[older] >= np.median(readings.latest[older])]
            is_awaited[[*self.lags]] = [self._is_awaited(n, known, ripe, age) for n in self.lags]
        if not is_awaited.any():
            return is_awaited[matrix.slice], is_awaited

        most = age + age_slack(age, readings.step)
        witness = known[np.argmax(readings.first[known] <= most)]
        rank = ((readings.ages[witness] <= most).sum(1) - 1).clip(0)
        young, rows = matrix.cells(readings.rows[witness, matrix.slices, rank])
        low, high = np.fmin.reduce(matrix.values[ripe]), np.fmax.reduce(matrix.values[ripe])
        differs = ripened(matrix, young, np.clip(young, low, high), rows)
        # Sizes are left out, since a serial number is always unlike the old ones.
        differs &= is_awaited[matrix.slice] | np.isin(matrix.kind, _OF_STAGES)
        is_awaited &= matrix.by_slice(differs)

        is_null_too = _follows(share(matrix.values[np.ix_(known, matrix.firsts)]), is_awaited)
        is_sure = is_awaited | changes.any(0) | (is_null_too & differs[matrix.firsts])
        # Any other column has the benefit of the doubt, until later readings leave it as it was.
        is_untried = (changes & is_awaited).any(1).sum() < 2
        found = self._spread(differs & (is_sure | is_untried)[matrix.slice] & is_awaited.any())
        is_recent = witness in known[-c.RIPENING_TIMES :]  # With no lookback, none ever come.
        return found, matrix.by_slice(found) & ~is_sure & is_recent

    def _is_awaited(self, number: int, known: Ints, ripe: Ints, age: float) -> bool:
        """Whether a time never lies ahead, as a due date does, and old rows have it after `age`."""
        lags, step = self.lags[number], self.readings.step
        highs = np.array([lags[window].high or 0 for window in known])
        if (DAY * highs > self.readings.ages[known, number, -1] + step + c.WIDEST_ZONE).any():
            return False
        edge = STEPS[Scale.SIZE] * np.log((max(age, 0) + step / 2) / DAY)
        counts = [lags[window] for window in ripe]
        late = sum(rows for each in counts for at, rows in each.bins.items() if at + 1 > edge)
        late -= sum(each.traits.get("negative", 0) for each in counts)
        return late > c.CLEAN_SHARE * sum(each.filled for each in counts)

    def _spread(self, changed: Bools) -> Bools:
        """One change in a column speaks for all of it, but for flaws that stay as they were."""
        kind, whole = self.matrix.kind, self.matrix.by_slice(changed)[..., self.matrix.slice]
        return np.asarray(np.where(np.isin(kind, FLAWS), changed, whole) & (kind != "stale"))


def _follows(shares: Floats, is_leader: Bools) -> Bools:
    """Mark the series that rise and fall with one of the leaders."""
    centred = np.nan_to_num(shares - ratio(np.nansum(shares, 0), np.isfinite(shares).sum(0)))
    units = ratio(centred, np.linalg.norm(centred, axis=0))
    return np.asarray((units.T @ units[:, is_leader] > c.STEADY).any(1))


def _lags(counts: object) -> ColumnProfile:
    if isinstance(counts, ColumnProfile) and counts.role is Role.LAG:
        return counts
    return ColumnProfile(Scale.SIZE)
