"""Where points fall in local time, and how much of the past each interval needs."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property

import numpy as np

from dq_assets.core.monitor import Monitor
from dq_assets.core.windows import DAY, HOUR, WEEK, Grid, Interval
from dq_assets.detect.model import Bools, Ints

_EPOCH = date(1970, 1, 1).toordinal()
_THURSDAY = 3


@dataclass(frozen=True, slots=True)
class Lengths:
    """Lengths of time, in windows."""

    training: int
    """How far back a model is fitted."""
    refit: int
    """How long a model is used: a multiple of `early_refit`."""
    early_refit: int
    """The same, while there are few cycles of history."""
    cycle: int
    """The longest pattern that is learned."""
    ready: int
    """The history that ends learning."""
    lasting: int
    """How long a change lasts before it is the new normal."""
    averages: tuple[int, int, int]
    """Lengths of the moving averages that compete with the last value as the level."""
    drift: tuple[int, int, int]
    """The stretch that is averaged to find a drift, the least time since the reference ended,
    and the greatest length of the reference, which begins with the training period."""
    recent: int
    """How many of a run's last points tell the size of its fault."""
    sums: tuple[int, ...] = ()
    """The stretches that are added up to find a fault too small for one window to show."""

    def earliest(self, slot: int) -> int:
        """Return the first slot that the model for `slot` is fitted on."""
        return slot - slot % self.refit - self.training


@cache
def lengths(interval: Interval) -> Lengths:
    if interval is Interval.DAY:
        return Lengths(98, 7, 1, 7, 14, 8, (3, 7, 28), (5, 21, 98), 3)
    if not interval.is_fixed:
        cycle = {Interval.MONTH: 12, Interval.QUARTER: 4}.get(interval, 1)
        return Lengths(60, 1, 1, cycle, 12, 4, (2, 4, 12), (3, 12, 60), 2)
    day = DAY // interval.seconds
    training = min(35, max(8, 2200 // day)) * day
    early, week = min(day, 360), 7 * day
    refit = 4 * day if interval is Interval.HOUR else early
    drift = (day, week, 2 * week)
    return Lengths(
        training, refit, early, week, 6 * day, 4 * day, (3, 24, week), drift, day, (4, 8, 24)
    )


@dataclass(frozen=True)
class Calendar:
    """One entry for each point."""

    interval: Interval
    slots: Ints
    """The grid's number for the window."""
    local: Ints
    """The same by the wall clock: an hour that the clocks repeat has one number."""
    days: Ints
    """The local date, in days since 1970."""

    @classmethod
    def of(cls, starts: Ints, grid: Grid) -> "Calendar":
        clock, step = starts + _utc_offsets(starts, grid), grid.interval.seconds
        days = clock // DAY
        if grid.interval.is_fixed:
            return cls(grid.interval, (starts - grid.phase) // step, clock // step, days)
        if grid.interval is Interval.DAY:
            slots = days + _EPOCH - 1
        else:
            slots = np.array([grid.index(start) for start in starts.tolist()], np.int64)
        return cls(grid.interval, slots, slots, days)

    @property
    def per_day(self) -> float:
        return DAY / self.interval.seconds

    def previous(self, eligible: Bools, within: int) -> Ints:
        """Return the position of the eligible point before each one, or -1 if none is near."""
        positions = np.where(eligible, np.arange(len(eligible)), -1)
        before = np.maximum.accumulate(np.append(-1, positions[:-1]))
        return np.where(self.slots - self.slots[before] <= within, before, -1)

    @cached_property
    def seasons(self) -> Ints:
        """Return a row for each way to group points that may share a pattern, coarse first."""
        step, cycle = self.interval.seconds, lengths(self.interval).cycle
        if step > DAY:
            return (self.local % cycle)[None][: int(cycle > 1)]
        weekday = self.weekdays()
        weekend = weekday // 5
        if step == DAY:
            return np.array([weekend, weekday])
        time = self.local % (DAY // step)
        if step == HOUR:
            return np.array([time, time * 2 + weekend, time * 7 + weekday])
        hour, minute = np.divmod(time, HOUR // step)
        return np.array(
            [hour, minute, hour * 2 + weekend, time, time * 2 + weekend, hour * 7 + weekday]
        )

    @cached_property
    def noise_groups(self) -> Ints:
        """Group the points that may be equally noisy: by hour of the day, or by weekday."""
        step = self.interval.seconds
        if step <= HOUR:
            return self.local * step // HOUR % 24
        return self.weekdays() if step == DAY else np.zeros_like(self.days)

    def weekdays(self) -> Ints:
        return (self.days + _THURSDAY) % 7

    def holidays(self, monitor: Monitor) -> Bools:
        """Mark the points that hold a holiday. A month or more takes its holidays in stride."""
        step = self.interval.seconds
        if step > WEEK or not (monitor.holiday_countries or monitor.holiday_dates):
            return np.zeros(len(self.days), bool)
        first, last = (date.fromordinal(int(day) + _EPOCH).year for day in self.days[[0, -1]])
        known = list(_day_numbers(monitor.holiday_dates))
        for country in monitor.holiday_countries:
            for year in range(first, last + 2):
                known += _public_holidays(country, year)
        covered = self.days[:, None] + np.arange(max(1, step // DAY))
        return np.asarray(np.isin(covered, known).any(axis=1))


def _day_numbers(dates: Iterable[date]) -> tuple[int, ...]:
    return tuple(day.toordinal() - _EPOCH for day in dates)


@cache
def _public_holidays(code: str, year: int) -> tuple[int, ...]:
    import holidays

    country, _, subdivision = code.partition("-")
    return _day_numbers(holidays.country_holidays(country, subdivision or None, years=year))


def _utc_offsets(starts: Ints, grid: Grid) -> Ints:
    offsets = np.zeros(len(starts), np.int64)
    if grid.timezone == "UTC":
        return offsets

    def offset(position: int) -> int:
        shift = grid.local(int(starts[position])).utcoffset()
        return int(shift.total_seconds()) if shift else 0

    # No zone changes its clocks and back within a week, so most points need no look-up.
    pending = [(0, len(starts) - 1)]
    while pending:
        first, last = pending.pop()
        if starts[last] - starts[first] <= WEEK and offset(first) == offset(last):
            offsets[first : last + 1] = offset(first)
        else:
            middle = (first + last) // 2
            pending += [(first, middle), (middle + 1, last)]
    return offsets
