"""The interval that suits the rate at which a table gains rows."""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from dq_assets.core.windows import DAY, Interval

HOURLY_ROWS = 100
"""What even a quiet hour must have, for hours to be worth judging."""
FEWEST_ROWS, BUSY_DAY_ROWS = 5, 30
_IDLE_DAYS = {Interval.WEEK: 30, Interval.MONTH: 90}


class Pace(NamedTuple):
    interval: Interval
    rows: float
    """In a usual window."""

    def has_stopped(self, idle_seconds: float) -> bool:
        return idle_seconds > _IDLE_DAYS.get(self.interval, 7) * DAY


def choose_pace(rows_by_hour: Mapping[int, int]) -> Pace | None:
    """Return None for a table that gains too few rows to fill windows of any length."""
    if not rows_by_hour:
        return Pace(Interval.DAY, 0)
    hours = _recent(rows_by_hour, 1, 14 * 24)
    if len(hours) >= 24 and sorted(hours)[len(hours) // 20] >= HOURLY_ROWS:
        return Pace(Interval.HOUR, median(hours))
    days = _recent(rows_by_hour, 24, 56)
    # A row or two on nearly every day is a daily summary, whose gaps matter.
    if median(days) >= FEWEST_ROWS or sum(map(bool, days)) >= 0.7 * len(days) or len(days) < 28:
        return Pace(Interval.DAY, median(days))
    # A week would hide the damage of one busy day in three.
    if 3 * sum(rows >= BUSY_DAY_ROWS for rows in days) >= len(days):
        return Pace(Interval.DAY, 0)
    weeks = _recent(rows_by_hour, 7 * 24, 26)
    if sum(map(bool, weeks)) >= 0.8 * len(weeks):
        return Pace(Interval.WEEK, median(weeks))
    months = _recent(rows_by_hour, 732, 24)
    return Pace(Interval.MONTH, median(months)) if median(months) >= 1 else None


def _recent(rows_by_hour: Mapping[int, int], length: int, most: int) -> list[int]:
    """Count the rows of the last few windows of `length` hours, back from the newest row."""
    last = max(rows_by_hour)
    counts = [0] * min((last - min(rows_by_hour)) // length + 1, most)
    for hour, rows in rows_by_hour.items():
        if (age := (last - hour) // length) < len(counts):
            counts[age] += rows
    return counts
