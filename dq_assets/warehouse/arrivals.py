"""The cheap look for a load: how far a table's timestamps reach."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.loads.history import Arrival
from dq_assets.core.loads.stamps import is_load_time
from dq_assets.core.spans import Instant
from dq_assets.core.timing import Timestamp, Timing
from dq_assets.core.usage import Usage
from dq_assets.core.windows import DAY, HOUR, MINUTE, WEEK
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.measures.newest import FARTHER
from dq_assets.warehouse.scan.statements import select_rows
from dq_assets.warehouse.scan.table_scope import TIME, TableScope
from dq_assets.warehouse.sessions import QueryError
from dq_assets.warehouse.time.clocks import Clock, Range
from dq_assets.warehouse.time.zones import SECOND

_RECENT_DAYS, _DAYS_OF_LOAD_TIMES = 9, 23
_AHEAD = -1


class FirstLook(NamedTuple):
    hours: Sequence[Arrival]
    """The table's last days of rows, by the hour."""
    landed: Sequence[float]
    """When each hour's rows were loaded. Empty if no column says."""


class _Group(NamedTuple):
    first: Instant
    newest: Instant
    rows: int
    loaded_at: float | None


class Arrivals:
    """Rows that are dated in the future have not arrived."""

    def __init__(self, scope: TableScope, timing: Timing, now: float) -> None:
        self._scope, self._timing, self._now = scope, timing, int(now)
        self._clock = scope.clock_of(timing)
        self.next_row = self._now + WEEK
        """After a look: until when the table shows nothing new, unless it is written."""
        self.usages: list[Usage] = []

    def first_look(self) -> FirstLook:
        if load_clock := self._load_clock():
            try:
                return self._last_days(_DAYS_OF_LOAD_TIMES, load_clock)
            except QueryError:
                pass  # The role may not read that column.
        return self._last_days(_RECENT_DAYS, None)

    def since(self, newest: Instant, *, counted: bool) -> Arrival | None:
        """Return the rows after `newest`. Unless they must be `counted`, an index gives two."""
        if not counted and self._clock.is_indexed and self._clock.bound:
            return self._by_index(newest + 1)
        groups = self._groups(newest + 1)
        return Arrival(*groups[0][:3]) if groups else None

    def _last_days(self, days: int, load_clock: Clock | None) -> FirstLook:
        groups = self._groups(self._now - days * DAY, True, load_clock)
        newest = max((each.newest for each in groups), default=None)
        farther = FARTHER if self._scope.prunes(self._clock) else ()
        for start in [*(self._now - length for length in farther), 0]:
            if newest is None and (found := self.since(start, counted=False)):
                newest = found.newest
        if newest is not None and newest < self._now - 3 * DAY:
            groups = self._groups(newest - days * DAY, True, load_clock)
        hours = list(grouped(sorted(groups, key=_first), lambda g: g.first // HOUR).values())
        landed = list(map(_landing, hours))
        return FirstLook(
            [
                Arrival(hour[0].first, max(g.newest for g in hour), sum(g.rows for g in hour))
                for hour in hours
            ],
            list(filter(None, landed)) if all(landed) else (),
        )

    def _groups(
        self, start: Instant, by_hour: bool = False, load_clock: Clock | None = None
    ) -> list[_Group]:
        scope, clock = self._scope, self._clock
        whole, present = self._range(start, self._now + WEEK), self._range(start, self._now + 1)
        hour = scope.sql.quotient(TIME, HOUR * SECOND) if by_hour else "0"
        keys = [f"CASE WHEN {TIME} < {present[1]} THEN {hour} ELSE {_AHEAD} END"]
        loaded = scope.define(load_clock.near_ticks(load_clock.value)) if load_clock else None
        keys += [scope.sql.quotient(loaded, 10 * MINUTE * SECOND)] if loaded else []
        filters = clock.within([whole]), clock.partitions([whole])
        rows = select_rows(scope, clock, [whole], f"{TIME} {loaded or ''}", *filters)
        found = scope.sessions.fetch(
            f"SELECT min({TIME}), max({TIME}), count(*){f', max({loaded})' if loaded else ''}\n"
            f"FROM ({rows}) AS dq_rows{where(f'{TIME} >= {whole[0]}', f'{TIME} < {whole[1]}')}\n"
            f"GROUP BY {', '.join(keys)}"
        )
        self.usages.append(scope.usage(clock, sum(int(row[2]) for row in found)))
        groups = []
        for first, newest, count, *more in found:
            if first >= present[1]:
                self.next_row = min(self.next_row, _instant(clock, first))
                continue
            is_dated = bool(more and more[0] and 0 < more[0] < whole[1])
            loaded_at = _instant(load_clock, more[0]) if load_clock and is_dated else None
            ends = _instant(clock, first), _instant(clock, newest)
            groups.append(_Group(*ends, int(count), loaded_at))
        return groups

    def _by_index(self, start: Instant) -> Arrival | None:
        clock, table = self._clock, self._scope.relation.sql
        present = self._range(start, self._now + 1)
        ahead = self._range(self._now + 1, self._now + WEEK)
        ends = ", ".join(
            f"(SELECT {end}({clock.value}) FROM {table}"
            f"{where(clock.within([ticks]), clock.partitions([ticks]))}) AS dq_end_{n}"
            for n, (end, ticks) in enumerate([("min", present), ("max", present), ("min", ahead)])
        )
        as_ticks = ", ".join(clock.to_ticks(f"dq_end_{n}") for n in range(3))
        [row] = self._scope.sessions.fetch(f"SELECT {as_ticks} FROM (SELECT {ends}) AS dq_ends")
        self.usages.append(Usage(1, rows=len(row)))
        first, newest, upcoming = (None if t is None else _instant(clock, t) for t in row)
        self.next_row = upcoming or self.next_row
        return None if first is None or newest is None else Arrival(first, newest, None)

    def _range(self, start: Instant, end: Instant) -> Range:
        return self._clock.tick(start * SECOND), self._clock.tick(end * SECOND)

    def _load_clock(self) -> Clock | None:
        own = self._timing.timestamp or Timestamp()
        for column in self._scope.relation.columns:
            is_other = column.name.casefold() != (own.column or "").casefold()
            if is_other and is_load_time(column):
                spec = Timestamp(column.name, timezone=own.timezone)
                return self._scope.clock(spec, self._timing.grid.timezone)
        return None


def rows_from(scope: TableScope, timing: Timing, start: Instant) -> int | None:
    """Count the rows from an instant on, if an index finds them."""
    with suppress(DqError):  # Without the count, windows are only read again as usual.
        clock = scope.clock_of(timing)
        if clock.is_indexed and clock.bound:
            is_later = f"{clock.value} >= {clock.bound(clock.tick(start * SECOND))}"
            sql = f"SELECT count(*) FROM {scope.relation.sql}{where(is_later)}"
            return int(scope.sessions.fetch(sql)[0][0])
    return None


def _instant(clock: Clock, tick: int) -> Instant:
    return clock.instant(int(tick)) // SECOND


def _first(group: _Group) -> Instant:
    return group.first


def _landing(hour: Sequence[_Group]) -> float | None:
    """Return when nine in ten of an hour's rows were in: the rest came late, or were updated."""
    left = 0.9 * sum(each.rows for each in hour)
    for loaded_at, rows in sorted((g.loaded_at, g.rows) for g in hour if g.loaded_at):
        if (left := left - rows) <= 0:
            return loaded_at
    return None
