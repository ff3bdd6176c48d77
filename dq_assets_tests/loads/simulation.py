"""Weeks of loads and looks with no database: only when each window is released for judging."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from dq_assets.core.loads.history import Arrival
from dq_assets.core.metric import Measure, Metric, Table
from dq_assets.core.spans import Span
from dq_assets.core.timing import Timestamp, Timing
from dq_assets.core.windows import DAY, HOUR, Grid, Interval
from dq_assets.service.loads.holding import Glimpse, hold_back
from dq_assets.service.loads.looking import look_again
from dq_assets.store.loads import Sighting
from dq_assets.store.series import Series

TUESDAY = int(pd.Timestamp("2026-05-05", tz="UTC").timestamp())
NEVER = np.inf


def rows_between(start, days, per_day=500, seed=0):
    """Return timestamps for 12 days of history before `start`, and `days` after it."""
    chance = np.random.default_rng(seed)
    return np.sort(chance.integers(start - 12 * DAY, start + days * DAY, (days + 12) * per_day))


def day_end(created):
    return (created // DAY + 1) * DAY


class Verdict(NamedTuple):
    end: int
    judged_at: float
    complete_at: float
    """When its last row landed, or it ended."""
    usual: str | None

    @property
    def is_early(self):
        return self.judged_at < self.complete_at

    @property
    def wait(self):
        return self.judged_at - self.complete_at


class Simulation:
    """Each row is `created` at one time, and `landed` at another."""

    def __init__(self, created, landed, interval="day", zone="UTC"):
        self.created, self.landed = created, np.asarray(landed, float)
        self.grid = grid = Grid(Interval(interval), zone)
        timing = Timing(grid=grid, polling=grid, timestamp=Timestamp("t"), learns_delay=True)
        self.metric = Metric(Table("t", "s", "t"), "rows", Measure("row_count"), timing)
        self.series, self.record = Series(1, "t.rows", "", 0, 0), None
        self.verdicts, self.looks, self.next_row = [], 0, 0

    def run(self, start, end, times=None):
        """Look whenever a look is due, or only at those of some `times` at which one is."""
        now, times = start, times and iter(times)
        while now < end:
            if now >= (self.series.look_at or 0):
                self._look(now)
            self._collect(now)
            unheld = self.series.loaded_through is None
            following = self.grid.window(now).end if unheld else NEVER
            now = next(times, end) if times else min(self.series.look_at, following) + 3
        return self

    def first_look(self):
        rows = self._visible()
        rows = rows[rows > rows.max() - 9 * DAY]
        hours = np.split(rows, np.flatnonzero(np.diff(rows // HOUR)) + 1)
        return [Arrival(int(each[0]), int(each[-1]), len(each)) for each in hours], ()

    def since(self, newest, counted):
        rows = self._visible(newest + 1)
        if len(rows):
            return Arrival(int(rows[0]), int(rows[-1]), len(rows) if counted else None)
        return None

    def _visible(self, start=0):
        part = slice(*np.searchsorted(self.created, [start, int(self.now) + 1]))
        return self.created[part][self.landed[part] <= self.now]

    def _look(self, now):
        self.now, self.looks = now, self.looks + 1
        seen = {"t": Glimpse(look_again(self.record, Sighting(), self, now))}
        self.record = hold_back({self.metric: ["t"]}, {"t.rows": self.series}, seen, now)["t"]

    def _collect(self, now):
        series, present = self.series, self.grid.floor(now)
        through = min(present, series.loaded_through or present)
        start = series.complete[-1].end if series.complete else through
        for window in self.grid.windows([Span(start, through)] * (start < through)):
            landed = self.landed[slice(*np.searchsorted(self.created, window))]
            complete_at = landed.max(initial=window.end)
            self.verdicts.append(Verdict(window.end, now, complete_at, series.usual_load))
            if complete_at > now:
                series.suspect = (window,)
        if series.late_from is None:
            series.suspect = ()
        series.complete, series.collected_at = (Span(0, max(start, through)),), now

    @property
    def early(self):
        return [each for each in self.verdicts if each.is_early]

    def longest_wait(self, since=0):
        return max(each.wait for each in self.verdicts if each.end >= since)
