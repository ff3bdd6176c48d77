"""When the load that completes a window usually comes, and when it is late."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import groupby, pairwise, takewhile
from statistics import median_high, median_low
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dq_assets.core.loads.history import LOOK, Load
from dq_assets.core.spans import Instant
from dq_assets.core.windows import DAY, HOUR, MINUTE, WEEK, Grid

LONG_DAY = DAY + HOUR
_PRECEDENTS = 28
_LEAST_MARGIN, _FIRST_MARGIN = 50 * MINUTE, 6 * HOUR
_PRECISE = 2 * HOUR
"""A load that is known no more closely than this was seen after downtime, or by a rare look."""
_RARE = 2.5 * DAY
"""Loads that bring more than this do not come by the day."""
_WEEKEND = 2.5 * DAY
"""How much later than on other days a weekday's rows may come by habit."""
_NIGHT, _MONTH = 8 * HOUR, 31 * DAY
_SATURDAY = 5
_SCHEDULERS_ZONES = ("America/New_York", "Europe/Berlin")
"""A load may run by a local clock that no setting names."""


class Expectation(NamedTuple):
    earliest: float
    """From here on, the load is worth looking for often."""
    due: float
    """From here on, the window is judged without it."""
    usual: float | None = None
    """When it usually has come, if that is known."""
    cycle: float = DAY


class Precedent(NamedTuple):
    """An earlier end of a window, and the load that brought the last rows before it."""

    end: Instant
    load: Load

    @property
    def silence(self) -> int:
        """Seconds from the last row to the end."""
        return max(0, self.end - self.load.newest)

    @property
    def least_delay(self) -> float:
        seen_missing = (self.load.after or 0) - self.end
        return seen_missing if seen_missing >= MINUTE else 0

    @property
    def most_delay(self) -> float:
        # A stream is seldom looked at, so when its rows were seen is not when they came.
        return 0 if self.load.is_live else max(0, self.load.at - self.end)


class Timetable:
    def __init__(self, loads: Sequence[Load], grid: Grid) -> None:
        self.loads, self.grid, self.newest = loads, grid, loads[-1].newest
        self._firsts = [each.first for each in loads]
        self._reach = LONG_DAY if grid.interval.seconds >= DAY else grid.interval.seconds
        """A window with no row this near its end had none to wait for."""

    def precedents(self, end: Instant) -> list[Precedent]:
        """Return the same time on earlier days, newest first, or failing that, earlier windows."""
        known = min(end - 1, self.newest + self._reach)
        local, skipped = self.grid.local(end), max(1, (end - known) // DAY)
        days = (local - timedelta(days=skipped + n) for n in range(_PRECEDENTS))
        windows = (self.grid.shift(known, -n) for n in range(_PRECEDENTS))
        return list(self._placed((int(day.timestamp()) for day in days), known)) or list(
            self._placed(windows, known)
        )

    def expect(self, end: Instant) -> Expectation:
        """Say when the rows up to a window's end are to be expected."""
        found = self._rare_load(end) or self._daily_load(end)
        if found.usual and self._clocks_changed(found.usual, found.cycle):
            return found._replace(earliest=found.earliest - HOUR, due=found.due + HOUR)
        return found

    def _placed(self, ends: Iterator[Instant], known: Instant) -> Iterator[Precedent]:
        for end in ends:
            if end <= known and (at := bisect_left(self._firsts, end)):
                yield Precedent(end, self.loads[at - 1])

    def _rare_load(self, end: Instant) -> Expectation | None:
        """Weekly and monthly loads go by how much time each brings."""
        pairs = [(a, b) for a, b in pairwise(self.loads[-9:]) if b.after]
        if not pairs or median_low((b.after or 0) - b.first for _, b in pairs) < 1.5 * DAY:
            return None
        days = Grid(timezone=self.grid.timezone)
        ends = {each: days.window(each.newest).end for pair in pairs for each in pair}
        advances, last = [ends[b] - ends[a] for a, b in pairs], days.window(self.newest).end
        spans = [round(each / DAY) for each in advances]
        # Loads on Monday, Wednesday and Friday go by the weekday, but not those of every other day.
        is_alternate = len(spans) > 2 and median_low(spans) == 2 and not {1, 3} & set(spans)
        if median_low(advances) < _RARE and not is_alternate:
            return None
        cycle = max(median_high(advances), _ordinary_most(advances))
        lags = [b.at - ends[b] for _, b in pairs]
        is_monthly = cycle > 27 * DAY  # Months differ, and their first working days more so.
        reach = max(end, last + (max(cycle, _MONTH) if is_monthly else cycle))
        usual, margin = reach + _ordinary_most(lags), _margin(lags) + 2 * DAY * is_monthly
        earliest = max(end, last + min(advances)) + min(lags) - margin
        return Expectation(earliest, usual + margin, usual, cycle)

    def _daily_load(self, end: Instant) -> Expectation:
        found = self.precedents(end)
        found = [each for each in found if each.silence <= self._reach] or found
        watched = [each for each in found if each.load.after]
        if not watched:
            return self._first_load(end, found)
        precise = [each for each in watched if each.most_delay - each.least_delay <= _PRECISE]
        alike = self._alike(end, precise or watched)
        delays = [each.least_delay for each in alike]
        least, margin = max(delays), _margin(delays)
        usual = min(each.most_delay for each in watched if each.most_delay >= least)
        if len(alike) == 1 or (least and precise):
            allowed = usual + margin
        else:  # A look that comes once a day cannot leave a missing load to the next one.
            allowed = max(least + margin, usual - 2 * LOOK)
        end += self._wait_for_next(end + usual)
        due = end + allowed
        if usual > LOOK and self._may_skip_weekends(found[: len(watched) + 1], usual):
            due += self._days_to_monday(end + usual) * DAY
        return Expectation(end + min(delays) - margin, due, end + usual)

    def _wait_for_next(self, usual: float) -> int:
        """A load that takes all rows up to its own time leaves some to the next, if it is early."""
        last = self.loads[-1]
        length = last.newest - last.first
        is_up_to_date = last.at - last.newest <= HOUR and (last.after or 0) - last.first > 2 * HOUR
        if is_up_to_date and usual - last.at < min(length / 2, 4 * HOUR):
            return DAY if length > DAY / 2 else length
        return 0

    def _alike(self, end: Instant, found: list[Precedent]) -> list[Precedent]:
        """Leave out the late loads, unless the time has moved, or is later on this weekday."""
        # The load that ends an outage is one late load, however many days it brings.
        by_load = _one_for_each_load(found)
        most = _ordinary_most([each.least_delay for each in by_load])
        weekday = self.grid.local(end).weekday()
        same_day = _one_for_each_load(
            p for p in found if self.grid.local(p.end).weekday() == weekday
        )
        waits = [each.least_delay - most for each in same_day[:2]]
        if waits and all(0 < wait <= _WEEKEND for wait in waits):
            return same_day[:2]
        moved = list(takewhile(lambda each: each.least_delay > most, by_load))
        return moved if len(moved) > 1 else [each for each in found if each.least_delay <= most]

    def _first_load(self, end: Instant, found: Sequence[Precedent]) -> Expectation:
        """With no load seen, allow for the longest cycle that the newest row could be part of."""
        seen_at, last_day = self.loads[-1].at, self.grid.local(self.newest)
        behind = seen_at - self.newest
        due = end + (found[0].most_delay if found else DAY) + _FIRST_MARGIN
        if behind > HOUR:
            due += self._days_to_monday(due - _FIRST_MARGIN) * DAY
            is_dated_by_month = (last_day.day, last_day.time()) == (1, time()) and behind > _RARE
            if is_dated_by_month or (last_day + timedelta(days=1)).day == 1:
                due = self.newest + _MONTH + 4 * DAY
            elif behind > _RARE or last_day.weekday() >= _SATURDAY:
                due = self.newest + WEEK + 2 * DAY
        return Expectation(max(end, seen_at), max(end, due))

    def _may_skip_weekends(self, found: Sequence[Precedent], delay: float) -> bool:
        """Until one has passed, loads that pause overnight may turn out to pause for those too."""
        if len(found) > 6 or any(self._days_to_monday(each.end + delay) for each in found):
            return False
        times = [each.at for each in self.loads if each.after]
        pauses = [later - earlier for earlier, later in pairwise(times)]
        return sum(pauses) < DAY - _NIGHT or max(pauses) > _NIGHT

    def _days_to_monday(self, moment: float) -> int:
        weekday = self.grid.local(moment).weekday()
        return 7 - weekday if weekday >= _SATURDAY else 0

    def _clocks_changed(self, moment: float, cycle: float) -> bool:
        """Whether a load that keeps its time may have moved an hour later on our clock."""

        def change(zone: str) -> float:
            then, now = (
                datetime.fromtimestamp(at, ZoneInfo(zone)).utcoffset() or timedelta()
                for at in (moment - max(cycle, WEEK), moment + HOUR)
            )
            return (now - then).total_seconds()

        return bool(change(self.grid.timezone)) or min(map(change, _SCHEDULERS_ZONES)) < 0


def describe_time(expected: Expectation, grid: Grid) -> str | None:
    """Return `02:10`, `Monday 02:10` or `3 March`."""
    if expected.usual is None:
        return None
    # A look comes a few seconds past its time.
    at = grid.local(math.ceil((expected.usual - MINUTE) / LOOK) * LOOK)
    if expected.cycle > 2 * WEEK:
        return f"{at.day} {at:%B}"
    return f"{at:%A %H:%M}" if expected.cycle > DAY else f"{at:%H:%M}"


def _one_for_each_load(precedents: Iterable[Precedent]) -> list[Precedent]:
    return [next(some) for _, some in groupby(precedents, lambda each: each.load)]


def _margin(delays: Sequence[float]) -> float:
    """How much later than all of these a load may yet come. It narrows with experience."""
    return max(_LEAST_MARGIN, max(_FIRST_MARGIN, 3 * (max(delays) - min(delays))) / len(delays))


def _ordinary_most(values: Sequence[float]) -> float:
    """Return the greatest that would not have been late, going by those below it."""
    ranked = sorted(values)
    kept = (len(ranked) + 1) // 2
    while kept < len(ranked) and ranked[kept] - ranked[kept - 1] <= _margin(ranked[:kept]):
        kept += 1
    return ranked[kept - 1]
