"""The stored mutes and the file's schedules, taken together."""

from collections.abc import Collection, Iterable
from functools import cache, cached_property
from typing import Any

from sqlalchemy import Connection

from dq_assets.core.mutes import Mute, MuteSchedule
from dq_assets.core.project import Project
from dq_assets.core.spans import Instant, Span
from dq_assets.core.times import format_moment, iso, iso_or_none
from dq_assets.core.windows import DAY
from dq_assets.service.workspace import Workspace
from dq_assets.store import mutes as mute_store

REMEMBERED_FOR = 30 * DAY
_MOST_JOINED = 50
"""Two schedules may take turns for ever."""


class Mutes:
    """As they stand at `now`. Metrics go by their full names."""

    def __init__(self, project: Project, db: Connection, now: float) -> None:
        self.project, self.now = project, now
        self._stored = mute_store.ending_after(db, now - REMEMBERED_FOR)
        self._by_hand = [each for each in self._stored if isinstance(each.id, int)]
        self._at, self._selected = cache(self._in_force), cache(self._select)

    def __bool__(self) -> bool:
        return bool(self._stored or self.project.mutes)

    @property
    def active(self) -> list[Mute]:
        return self._at(int(self.now))

    def listed(self, names: Collection[str] | None = None, *, past: bool = False) -> list[Mute]:
        """Return those in force, then the upcoming, then with `past` those that are over.

        A schedule is there by its present or next period. With `names`, a mute covers one of them.
        """
        now = self.now
        coming = [each for each in self._by_hand if each.span.end > now]
        for name in self.project.mutes:
            period = self._period(name, now)
            coming.append(self._period(name, period.end) if period.span.end <= now else period)
        found = sorted(coming, key=lambda each: (max(each.start, now), each.end))
        if past:
            over = (each for each in self._stored if each.span.end <= now)
            found += sorted(over, key=lambda each: -each.span.end)
        return [m for m in found if names is None or not self.metrics(m).isdisjoint(names)]

    def metrics(self, mute: Mute) -> frozenset[str]:
        return self._selected(mute.select)

    def on(self, names: Collection[str]) -> list[tuple[Mute, int]]:
        """Return the mutes in force on any of these, each with how many, the longest first."""
        counted = ((each, len(self.metrics(each).intersection(names))) for each in self.active)
        return sorted((pair for pair in counted if pair[1]), key=lambda pair: -pair[0].end)

    def count(self, names: Iterable[str]) -> int:
        """Count those of these that are muted."""
        return len(self._muted.intersection(names)) if self.active else 0

    def covering(self, name: str, instant: float) -> list[Mute]:
        return [each for each in self._at(int(instant)) if name in self.metrics(each)]

    def stretch(self, name: str, instant: float) -> Span | None:
        """Return the unbroken time around an instant in which a metric is muted, if it is."""
        if not self.covering(name, instant):
            return None
        start = end = int(instant)
        for _ in range(_MOST_JOINED):
            earlier, later = self.covering(name, start - 1), self.covering(name, end)
            if not (earlier or later):
                break
            start = min([start, *(each.span.start for each in earlier)])
            end = max([end, *(each.span.end for each in later)])
        return Span(start, end)

    def until(self, names: Iterable[str]) -> Instant | None:
        """Return when the first of these is heard again, if all of them are muted now."""
        ends = []
        for name in names:
            if not (stretch := self.stretch(name, self.now)):
                return None
            ends.append(stretch.end)
        return min(ends, default=None)

    def schedule(self, mute: Mute) -> MuteSchedule | None:
        return self.project.mutes.get(str(mute.id))

    def timezone(self, mute: Mute) -> str:
        """Return the zone to show a mute's times in."""
        schedule = self.schedule(mute)
        return schedule.recurrence.timezone if schedule else self.zone_of(mute.select)

    def zone_of(self, select: Iterable[str]) -> str:
        return zone(self.project, self._selected(tuple(select)))

    def moment(self, instant: float, names: Iterable[str]) -> str:
        return format_moment(instant, zone(self.project, names))

    def as_json(self, mute: Mute) -> dict[str, Any]:
        schedule = self.schedule(mute)
        return {
            "id": mute.id,
            "state": mute.state(self.now),
            "select": list(mute.select),
            "metric_count": len(self.metrics(mute)),
            "from": iso(mute.start),
            "until": iso(mute.end),
            "note": mute.note,
            "by": mute.by,
            "place": schedule and schedule.place,
            "lifted_at": iso_or_none(mute.lifted_at),
            "lifted_by": mute.lifted_by,
        }

    @cached_property
    def _muted(self) -> frozenset[str]:
        return frozenset[str]().union(*map(self.metrics, self.active))

    def _in_force(self, instant: Instant) -> list[Mute]:
        periods = (self._period(name, instant) for name in self.project.mutes)
        return [each for each in (*self._by_hand, *periods) if each.span.holds(instant)]

    def _period(self, name: str, instant: float) -> Mute:
        period = self.project.mutes[name].period_from(instant)
        for each in self._stored:
            if (each.id, each.end) == (name, period.end):
                return period._replace(lifted_at=each.lifted_at, lifted_by=each.lifted_by)
        return period

    def _select(self, patterns: tuple[str, ...]) -> frozenset[str]:
        first, *rest = map(self.project.matching, patterns)
        return first.union(*rest) if rest else first


def load_mutes(workspace: Workspace, now: float) -> Mutes:
    with workspace.store.read() as db:
        return Mutes(workspace.project, db, now)


def zone(project: Project, names: Iterable[str]) -> str:
    """Return the time zone that these metrics share, or else UTC."""
    zones = {
        project.metrics[name].timing.grid.timezone for name in names if name in project.metrics
    }
    return zones.pop() if len(zones) == 1 else "UTC"
