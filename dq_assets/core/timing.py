"""When a metric is collected, and which rows a window holds."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from dq_assets.core.spans import Instant
from dq_assets.core.windows import DAY, HOUR, WEEK, Grid

SCHEDULED, TRIGGERED = "scheduled", "triggered"
MAX_BACKFILL_WINDOWS = 200_000


class Scope(StrEnum):
    INCREMENTAL = "incremental"
    FULL_TABLE = "full_table"


class WindowType(StrEnum):
    INTERVAL = "interval"
    DATA_TIME_WINDOW = "data_time_window"
    DATA_TIME = "data_time"
    CLOCK_TIME = "clock_time"

    @property
    def is_rolling(self) -> bool:
        """Whether a point covers a lookback of rows rather than its own window."""
        return self in (WindowType.DATA_TIME, WindowType.CLOCK_TIME)


@dataclass(frozen=True, slots=True)
class Timestamp:
    """A row's creation time: a column, or a SQL expression."""

    column: str | None = None
    sql: str | None = None
    timezone: str | None = None
    """The zone of values that carry none; UTC if unset."""
    unit: Literal["s", "ms", "us", "ns"] | None = None
    format: str | None = None


@dataclass(frozen=True, slots=True)
class PartitionColumn:
    column: str
    format: str | None = None


@dataclass(frozen=True, slots=True)
class Timing:
    """Durations are in seconds."""

    scope: Scope = Scope.INCREMENTAL
    grid: Grid = field(default_factory=Grid)
    """The windows that points are stored on. For a full table, the polling windows."""
    polling: Grid = field(default_factory=Grid)
    timestamp: Timestamp | None = None
    """Always set for the incremental scope. A full table needs it only for freshness."""
    lacks_timestamp: bool = False
    """The scope is the full table only because no timestamp was given."""
    partition_column: PartitionColumn | None = None
    evaluation_delay: int = 0
    learns_delay: bool = False
    """No `evaluation_delay` is set."""
    polling_delay: int = 0
    partial: bool = False
    window_type: WindowType = WindowType.INTERVAL
    lookback: int = 2 * DAY
    backfill: int | None = None
    start: Instant | None = None
    schedule: str = SCHEDULED
    """`scheduled`, `triggered`, or a cron expression."""
    cron_timezone: str = "UTC"
    repeat_triggers: Literal["reread", "ignore"] = "reread"
    """Whether a second trigger for one target reads again, or reports the first one's outcome."""

    @property
    def is_full_table(self) -> bool:
        return self.scope is Scope.FULL_TABLE

    @property
    def is_triggered(self) -> bool:
        return self.schedule == TRIGGERED

    @property
    def waits_for_loads(self) -> bool:
        """A trigger or a cron expression says when the load is done, as a delay does."""
        return self.learns_delay and self.schedule == SCHEDULED

    @property
    def cron(self) -> str | None:
        return None if self.schedule in (SCHEDULED, TRIGGERED) else self.schedule

    def first_start(self, now: float) -> Instant:
        """Return the start of the first window, for a metric first seen at `now`."""
        grid, length = self.grid, self.grid.interval.seconds
        if self.is_full_table:
            return grid.floor(now)
        if self.start is not None:
            return grid.floor(self.start)
        if self.backfill is not None:
            first = grid.back(now, self.backfill)
        elif length >= WEEK:
            first = grid.shift(now, -24)
        else:
            first = grid.back(now, 7 * DAY if length < HOUR else 90 * DAY)
        if self.is_triggered:
            # However short the backfill, the first trigger needs a window to judge.
            return min(first, grid.shift(now - self.evaluation_delay, -1))
        return first
