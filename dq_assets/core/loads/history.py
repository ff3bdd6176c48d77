"""The loads of a table that have been seen, and whether the last of them is over."""

import math
from collections.abc import Sequence
from itertools import islice, takewhile
from statistics import median_low
from typing import NamedTuple

from dq_assets.core.spans import Instant
from dq_assets.core.windows import DAY, HOUR, MINUTE

LOOK = 5 * MINUTE
"""Between two looks, while a load is expected."""
KEPT_LOADS = 400
_RECENT = 30 * MINUTE
"""Rows no older than this have come as they were made."""
_LIVE_LOOKS, _TELLING_ROWS = 3, 30
_SHORT, _FULL = 0.7, 0.95
"""Shares of a load's usual rows."""


class Arrival(NamedTuple):
    """Rows that are new to a table, by their oldest and newest timestamp."""

    first: Instant
    newest: Instant
    rows: int | None


class Load(NamedTuple):
    """An arrival, whose last rows came between the times `after` and `at`."""

    first: Instant
    newest: Instant
    rows: int | None
    after: float | None
    """None for rows that were there at the first look, of which each hour counts as a load."""
    at: float

    @property
    def is_timely(self) -> bool:
        """Whether none of its rows was missing at the look before."""
        return self.after is not None and self.after - self.first <= MINUTE

    @property
    def is_live(self) -> bool:
        """Whether its rows came as they were made, up to the look that found them."""
        return self.is_timely and self.at - self.newest <= _RECENT


class LoadHistory(NamedTuple):
    loads: Sequence[Load]
    """Oldest first, and never empty."""
    looked_at: float
    is_open: bool = False
    """The last load may not be over: it is growing, or is far smaller than usual."""
    is_growing: bool = False

    @property
    def finished(self) -> Sequence[Load]:
        return self.loads[:-1] if self.is_open else self.loads

    @property
    def is_stream(self) -> bool:
        """Whether rows come as they are made, so that there is no load to wait for.

        One that falls silent is still a stream, until rows come that a look had missed.
        """
        timely = takewhile(lambda each: each.is_timely, reversed(self.loads))
        live = islice((each for each in timely if each.is_live), _LIVE_LOOKS)
        return not self.is_open and len(list(live)) == _LIVE_LOOKS

    def with_look(self, found: Arrival | None, now: float) -> "LoadHistory":
        """Add a look, which `found` these rows beyond the finished loads."""
        earlier, last, pause = self.finished, self.loads[-1], now - self.looked_at
        if found is None:
            return LoadHistory(earlier, now)
        if self.is_open and found == last[:3]:
            return LoadHistory(self.loads, now, _is_short(earlier, found))
        advance = found.newest - last.newest
        keeps_pace = advance <= 2 * pause + LOOK
        times = self.looked_at, now
        if self.is_open:
            keeps_pace &= advance >= pause / 2 and not _has_filled_in(last, found)
            if keeps_pace and (found.rows or 0) <= 1.1 * (last.rows or 0):
                times = last.after or now, last.at  # A trickle says nothing of when the rest comes.
        else:
            keeps_pace |= found.first >= self.looked_at - _RECENT
        # One more look tells whether it is over. Where looks are rare, its size has to.
        is_growing = not keeps_pace and (pause <= 2 * LOOK or _is_short(earlier, found, _FULL))
        loads = (*earlier[1 - KEPT_LOADS :], Load(*found, *times))
        return LoadHistory(loads, now, is_growing or _is_short(earlier, found), is_growing)


def first_history(hours: Sequence[Arrival], landed: Sequence[float], now: float) -> LoadHistory:
    """Begin with the recent `hours` of rows, and when each `landed`, if a column says."""
    loads: list[Load] = []
    if all(hour.first - HOUR <= at <= now for hour, at in zip(hours, landed, strict=False)):
        for hour, at in zip(hours, landed, strict=False):
            if loads and at <= loads[-1].at + _RECENT:
                last = loads.pop()
                hour = Arrival(last.first, hour.newest, (last.rows or 0) + (hour.rows or 0))
                at = max(at, last.at)
            loads.append(Load(*hour, at - 1, at))
    # The oldest is cut short, or is an import of history, or the whole table written anew.
    known = loads[1:]
    rest = (Load(*hour, None, now) for hour in hours if not known or hour.first < known[0].first)
    return LoadHistory((*rest, *known), now)


def _has_filled_in(last: Load, found: Arrival) -> bool:
    """Whether a load has gained far more rows than its newest stretch of time would hold."""
    if found.rows is None or last.rows is None:
        return False
    share = (found.newest - last.newest) / (last.newest + 1 - last.first)
    return found.rows - last.rows > 3 + 3 * share * last.rows


def _is_short(earlier: Sequence[Load], found: Arrival, share: float = _SHORT) -> bool:
    """Compare with the same stretch of time on each of the seven days before."""
    if found.rows is None:
        return False
    start, end = earlier[-1].newest + 1, found.newest + 1
    shifts = (days * DAY for days in range(1, 8) if start - days * DAY >= earlier[0].first)
    usual = [rows for by in shifts if (rows := _rows_in(earlier, start - by, end - by))]
    if not usual or (least := min(median_low(usual), usual[-1])) < _TELLING_ROWS:
        return False
    return found.rows + 3 * math.sqrt(least) < max(
        share * least, 0.9 * min(usual) * (len(usual) > 4)
    )


def _rows_in(loads: Sequence[Load], start: Instant, end: Instant) -> float:
    return sum(
        each.rows * (min(end, each.newest + 1) - max(start, each.first)) / length
        for each in loads
        if each.rows and each.first < end and each.newest >= start
        for length in [each.newest + 1 - each.first]
    )
