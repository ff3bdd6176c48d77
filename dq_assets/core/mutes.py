"""Mutes: stretches of time in which some metrics send no alarm."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dq_assets.core.cron import last_tick, next_tick
from dq_assets.core.spans import Instant, Span
from dq_assets.core.windows import DAY, MINUTE

LONGEST = 366 * DAY
MAX_PATTERNS, MAX_PATTERN = 100, 500
_MOST_JOINED = 1_000
"""How many periods of a schedule are followed, where each runs into the next."""


class Mute(NamedTuple):
    """One that a person set, or one period of a schedule."""

    id: int | str
    """A number, or the name of the schedule."""
    select: tuple[str, ...]
    start: Instant
    end: Instant
    note: str | None = None
    by: str | None = None
    lifted_at: Instant | None = None
    lifted_by: str | None = None

    @property
    def span(self) -> Span:
        """When it is in force. That is never, if it was lifted before it began."""
        return Span(self.start, self.end if self.lifted_at is None else self.lifted_at)

    def state(self, now: float) -> str:
        if now >= self.span.end:
            return "ended" if self.lifted_at is None else "lifted"
        return "active" if now >= self.start else "upcoming"


class Recurrence(NamedTuple):
    """Periods that start by a cron expression, and end by another or after so many seconds."""

    starts: str
    ends: str | int
    timezone: str

    def period_from(self, instant: float) -> Span:
        """Return the period that holds an instant, or else the next. Those that touch are one."""
        minute = int(instant // MINUTE * MINUTE)  # Ticks fall on minutes, and are cached.
        period = _joined(self, last_tick(self.starts, self.timezone, minute))
        while period.end <= max(instant, period.start):
            after = max(minute, period.start)
            period = _joined(self, next_tick(self.starts, self.timezone, after))
        return period

    def is_endless(self, instant: Instant) -> bool:
        """Whether the periods leave no gap, as far as they are followed from an instant."""
        end = self.period_from(instant).end
        return self.period_from(end).start <= end


@dataclass(frozen=True, slots=True)
class MuteSchedule:
    name: str
    select: tuple[str, ...]
    recurrence: Recurrence
    note: str | None = None
    place: str = ""
    """Where it is configured, as `dq.yaml:12`."""

    def period_from(self, instant: float) -> Mute:
        return Mute(self.name, self.select, *self.recurrence.period_from(instant), self.note)


@lru_cache(maxsize=4096)
def _joined(recurrence: Recurrence, start: Instant) -> Span:
    end = _end_of(recurrence, start)
    for _ in range(_MOST_JOINED):
        later = _end_of(recurrence, last_tick(recurrence.starts, recurrence.timezone, end))
        if later <= end:
            break
        end = later
    return Span(start, end)


def _end_of(recurrence: Recurrence, start: Instant) -> Instant:
    ends, zone = recurrence.ends, ZoneInfo(recurrence.timezone)
    if isinstance(ends, int):
        return start + ends
    before, after = (
        datetime.fromtimestamp(at, zone).replace(tzinfo=UTC).timestamp()
        for at in (start - 1, start)
    )
    # Times that the clocks skip all fall on the change. A period between two of them is empty,
    # and does not last until the next day's end.
    return next_tick(ends, recurrence.timezone, start - 1 if after - before > 1 else start)
