"""How far from its forecast a healthy point may lie."""

import math
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist

import numpy as np

from dq_assets.core.monitor import Damage, Nature
from dq_assets.core.windows import DAY, WEEK
from dq_assets.detect import budget
from dq_assets.detect import constants as c
from dq_assets.detect.forecast import Forecast
from dq_assets.detect.model import COUNTS, VOLUMES, Floats
from dq_assets.detect.observations import Observations
from dq_assets.detect.training import TrainingSet

_SIDES = np.array([[-1], [1]])
_MIXES = (Nature.LEVEL, Nature.DISTINCT, Nature.PERCENT)
"""They move with whichever rows a window happens to hold."""


@dataclass(frozen=True)
class Prediction:
    """A segment's forecast with its interval. Arrays have an entry for each of its points."""

    series: Observations
    past: TrainingSet
    segment: slice
    forecast: Forecast

    @cached_property
    def expected(self) -> Floats:
        return self.forecast.scale.back(self.forecast.centre)

    @cached_property
    def noise(self) -> Floats:
        """The typical error, in the metric's unit."""
        found = self.forecast
        return found.scale.back(found.centre + found.noise * found.stretch) - self.expected

    @cached_property
    def dilution(self) -> Floats:
        """The factor on a threshold that divides its tail probability among a metric's slices."""
        return budget.widening(self.series.peers[self.segment])

    @property
    def caution(self) -> Floats:
        """The same, and the monitor's sensitivity, for a threshold that was set for `medium`."""
        wanted = c.TAIL_PROBABILITY[self.series.subject.monitor.sensitivity]
        return self.dilution * math.pow(c.TAIL_PROBABILITY["medium"] / wanted, c.TAIL_INDEX)

    @cached_property
    def half_widths(self) -> Floats:
        """Two rows: the errors downwards and upwards that have the monitor's tail probability.

        One of the largest past errors has a known probability. A Pareto tail leads on from there.
        """
        series, found, count = self.series, self.forecast, len(self.past.positions)
        errors = np.array([-found.errors, found.errors])
        peaks = daily_peaks(series, errors)
        rank = min(c.TAIL_RANK, peaks.shape[1] // c.DAYS_PER_TAIL_RANK + 2)
        if self.past.spikes.size:  # if lone outliers keep coming, they are the series' nature
            spikes = np.subtract(*found.scale.to(self.past.spikes))
            peaks = np.hstack((peaks, [-spikes, spikes]))
        largest = np.maximum(np.sort(peaks)[:, -rank, None], 0)
        normal = found.noise * NormalDist().inv_cdf(1 - rank / count)
        widths = np.maximum(largest**c.TAIL_WEIGHT * normal ** (1 - c.TAIL_WEIGHT), normal)
        wanted = c.TAIL_PROBABILITY[series.subject.monitor.sensitivity]
        widths *= (rank / count / wanted) ** c.TAIL_INDEX * found.stretch
        if series.subject.nature in (Nature.EXTREME, Nature.SPREAD):
            widths *= c.HEAVY_TAILED
        for groups in (series.calendar.noise_groups, series.phases)[
            : 1 + (series.calendar.per_day > 1)
        ]:
            worst = np.zeros((2, max(24, series.lengths.cycle)))
            for side, row in zip(worst, errors, strict=True):
                np.maximum.at(side, groups[self.past.positions], row)
            widths = np.maximum(widths, c.WORST_ERROR * worst[:, groups[self.segment]])
        least = found.scale.to(self.expected + _SIDES * self.least) - found.centre
        return np.asarray(widths + np.abs(least) * c.LEAST_WEIGHTS)

    @cached_property
    def least(self) -> Floats:
        """The distance from the expected value within which nothing is a fault."""
        series, past, size = self.series, self.past.values, np.abs(self.expected)
        nature, rows = series.subject.nature, series.rows[self.segment]
        factor = c.LEAST_BY_SENSITIVITY[series.subject.monitor.sensitivity]
        share = factor * c.LEAST_SHARES.get(nature, c.LEAST_SHARE)
        if _is_flawless(series, past):
            return np.full(len(size), c.LEAST_FLAW)
        if nature is Nature.PERCENT:
            if past.any() and not past.all():  # if rows are unknown, the least share is of one
                rows = np.where(np.isnan(rows), 100 / np.abs(past[past != 0]).min(), rows)
            size = np.minimum(size, np.abs(100 - size))
            least = np.fmax(factor * c.LEAST_PERCENT_POINTS + share * size, _by_chance(size, rows))
            if series.calendar.per_day > 1 and np.isnan(series.rows[self.past.positions]).all():
                least = np.fmax(least, 100 * c.CHANCE_ROWS / self._implied_rows)
        elif nature is Nature.LAG:
            step = series.calendar.interval.seconds
            least = factor * max(c.LEAST_LAG, step * c.LEAST_SHARE_OF_INTERVAL)
        elif nature is Nature.COUNT:
            least = np.fmax(np.sqrt(size), factor * c.LEAST_SHARE_OF_ROWS * rows).clip(
                c.LEAST_COUNT
            )
        elif nature is Nature.DISTINCT:
            least = c.LEAST_DISTINCT[bool(past.min() < past.max())]
        elif nature is Nature.LEVEL and (past == 0).mean() > c.HOPPING_ZEROS:
            # The median of a column that is half zeros hops between 0 and its smallest values.
            hop = np.abs(np.append(past, self.past.spikes[0])).max()
            least = max(c.OBVIOUS_FACTOR * hop, c.ROUNDING)
        else:
            least = c.ROUNDING * max(np.abs(past).max(), 0 if past.all() else 1)
        if series.totals is not None:
            # A quiet day hardly shows in a large total, and a table that seldom changes may do so.
            total = factor * np.abs(series.totals[self.segment])
            fewer, more = sorted(((past > 0).sum(), (past < 0).sum()))
            quiet = np.min(
                [c.QUIET_GROWTH * size, c.QUIET_NOISE * self.noise, c.QUIET_TOTAL * total], axis=0
            )
            is_steady = more >= max(c.STEADY_STEPS, c.STEADY_ODDS * fewer)
            least = np.fmax(least, quiet if is_steady else c.STATIC_TOTAL * total)
        return np.asarray(np.maximum(least, share * size))

    @property
    def _implied_rows(self) -> Floats:
        """Where rows are unknown, shares such as 25% and 40% tell that this hour has few."""
        past, groups = self.past.values, self.series.calendar.noise_groups
        is_mixed = (past > 0) & (past < 100)
        if is_mixed.mean() < 0.5:
            return np.array(np.inf)
        sizes = np.append(np.arange(1, c.FEW_ROWS + 1), np.inf)
        matches = past[is_mixed, None] * sizes / 100
        fewest = sizes[(~(np.abs(matches - matches.round()) > 1e-6)).argmax(1)]
        seen_in, rows = groups[self.past.positions[is_mixed]], np.ones(24)
        for group in np.intersect1d(groups[self.segment], seen_in):
            rows[group] = np.quantile(fewest[seen_in == group], 0.75, method="higher")
        return np.asarray(rows[groups[self.segment]])

    def thresholds(self) -> Floats:
        """Return four rows in the metric's unit: expected, lower, upper and noise."""
        found, expected = self.forecast, self.expected
        subject, widths = self.series.subject, _SIDES * self.half_widths
        is_mix = subject.nature in _MIXES and subject.damage is not Damage.RISE
        if is_mix and self.series.calendar.per_day > 1:
            widths *= c.LONE_WINDOW
        lower, upper = found.scale.back(found.centre + widths)
        if self.dilution.max() > 1:  # which never lets an obvious fault pass
            low, high = found.scale.back(found.centre + widths * self.dilution)
            floor, ceiling = obvious_bounds(self.series, expected, c.UNIT_FACTOR)
            lower, upper = np.clip(floor, low, lower), np.clip(ceiling, upper, high)
        room = c.ANCHOR_DEVIATIONS * found.noise * found.stretch
        low, high = found.scale.back(found.anchor + _SIDES * room)
        lower, upper = self._without_absurd(np.minimum(lower, low), np.maximum(upper, high))
        upper = np.fmin(upper, self._binomial_bound())
        lower = np.minimum(lower, expected - self.least)
        upper = np.maximum(upper, expected + self.least)
        return np.array(
            [expected, lower, upper, np.maximum(self.noise, self.least / c.LEAST_DEVIATIONS)]
        )

    def _binomial_bound(self) -> Floats | float:
        """Bound a share of the rows by what chance does to it, if its past shows no more."""
        subject, at = self.series.subject, self.past.positions
        counts_flaws = subject.counts_flaws
        rows, ahead = self.series.rows[at], self.series.rows[self.segment]
        if not ((counts_flaws or subject.nature is Nature.PERCENT) and (known := rows > 0).any()):
            return np.nan
        rows, shares = rows[known], (self.past.values * (100 / rows if counts_flaws else 1))[known]
        usual = (shares * rows).sum() / rows.sum()
        dispersion = max(1, (np.abs(shares - usual) / _by_chance(usual, rows)).max())
        caution = c.WORST_ERROR * math.sqrt(c.LEAST_BY_SENSITIVITY[subject.monitor.sensitivity])
        top = usual + caution * dispersion * self.dilution * _by_chance(usual, ahead)
        return np.asarray(top * (ahead / 100 if counts_flaws else 1))

    def _without_absurd(self, lower: Floats, upper: Floats) -> tuple[Floats, Floats]:
        """Shut out what is no chance, however noisy the series."""
        series, past, found, expected = self.series, self.past, self.forecast, self.expected
        if series.subject.nature in COUNTS and lower.min() < 0.5:
            # Zero is plausible where it has been seen with as much expected, or chance can give it.
            zero = found.scale.floor
            seen = found.scale.back(zero - found.errors[past.values == 0]).max(initial=0)
            deviations = c.CHANCE_DEVIATIONS * np.where(expected > c.PLENTY_OF_ROWS, 1, 2)
            few = max(c.LEAST_COUNT, c.WORST_ERROR * seen) + np.log(series.peers[self.segment])
            is_due = (found.centre - zero > deviations * found.noise) & (expected > few)
            lower = np.where(is_due, np.maximum(lower, 0.5), lower)
        elif series.subject.nature is Nature.LAG:
            longest, groups = np.zeros(24), series.calendar.noise_groups
            np.maximum.at(longest, groups[past.positions], c.LULL_FACTOR * past.values)
            top = np.maximum(c.OBVIOUS_LAG_FACTOR * expected, longest[groups[self.segment]])
            upper = np.minimum(upper, top + self.least)
        elif series.subject.nature is Nature.PERCENT:
            is_telling = series.rows >= c.PERCENT_ROWS
            seen = past.values[is_telling[past.positions]].max(initial=0)
            top = np.maximum(expected + c.OBVIOUS_PERCENT_POINTS, c.SAME_SIZE * seen)
            upper = np.where(is_telling[self.segment], np.minimum(upper, top), upper)
        return lower, upper


def daily_peaks(series: Observations, errors: Floats) -> Floats:
    """Return each row's largest errors by day, so that a long fault counts as few, not as many."""
    count = errors.shape[1]
    size = max(1, min(int(series.calendar.per_day), count // c.LEAST_FITTED))
    return np.asarray(errors[:, count % size :].reshape(len(errors), -1, size).max(axis=2))


def obvious_bounds(series: Observations, expected: Floats, factor: float) -> Floats:
    """Return the bounds beyond which a value is in another unit, or a column is lost."""
    if series.subject.nature is Nature.PERCENT:
        return np.asarray(expected + _SIDES * c.OBVIOUS_PERCENT_POINTS)
    return np.sort([expected / factor, expected * factor], axis=0)


def _by_chance(percent: Floats, rows: Floats) -> Floats:
    spread = c.CHANCE_DEVIATIONS * np.sqrt(percent * (100 - percent) / rows)
    return np.asarray(spread + 100 * c.CHANCE_ROWS / rows)


def _is_flawless(series: Observations, past: Floats) -> bool:
    """Whether there has never been a single flaw, such as a duplicate, so that one is news."""
    flawless = series.subject.flawless
    return flawless is not None and bool((past == flawless * (series.totals is None)).all())


def warm_up_thresholds(series: Observations, past: Floats, segment: slice, age: int) -> Floats:
    """Return the same rows from the little that `age` windows of history tell. None is noise."""
    found, ordered = np.full((4, segment.stop - segment.start), np.nan), sorted(past.tolist())
    nature, step = series.subject.nature, series.calendar.interval.seconds
    found[0] = (ordered[(len(past) - 1) // 2] + ordered[len(past) // 2]) / 2 if ordered else np.nan
    if len(past) < c.LEAST_POINTS or age * step < DAY:
        return found
    low, high, times, seen_week = ordered[0], ordered[-1], c.OBVIOUS_FACTOR, age * step >= WEEK
    size, slack = max(-low, high), c.TELLING_ROWS * (nature in COUNTS)
    # What has been exactly 0, as the median of a column that is half zeros, has no size yet.
    has_size = (
        past.all() if nature is Nature.LEVEL else size or slack or nature is Nature.DIFFERENCE
    )
    if nature is Nature.PERCENT:
        room = c.OBVIOUS_PERCENT_POINTS + np.fmax(0, 100 * c.CHANCE_ROWS / series.rows[segment])
        found[1], found[2] = low - room, high + room
    elif nature is Nature.LAG:  # a weekend may be to come
        found[2] = times * size + (c.IDLE_SHARE * step if seen_week else c.LONG_WEEKEND * DAY)
    elif nature in VOLUMES and not seen_week:  # the quiet days, or the busy ones, may be to come
        found[2] = c.FIRST_WEEK_FACTOR * (size + c.TELLING_ROWS) if size else np.nan
    elif has_size:
        swing = times if nature in VOLUMES else c.WORST_ERROR * (nature is Nature.LEVEL)
        found[2] = max(times * (size + slack), c.ROUNDING * (size < c.ROUNDING))
        found[1] = low / times if low > slack and low * swing > high else -found[2]
    if series.totals is not None:
        room = c.FIRST_DAYS_SHARE_OF_TOTAL * np.abs(series.totals[segment])
        found[1:3] = np.fmin(found[1], -room), np.maximum(found[2], room)
    if seen_week and _is_flawless(series, past):
        found[1:3] = low
    return found
