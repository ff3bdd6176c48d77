"""Keeping a slice's incidents in step with its verdicts."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from dq_assets.core.incidents import (
    Anomaly,
    EntryKind,
    Incident,
    IncidentState,
    Progression,
    Resolution,
    TimelineEntry,
)
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor, Nature
from dq_assets.core.points import Point
from dq_assets.core.profiles import slice_nature
from dq_assets.core.spans import Instant, Span
from dq_assets.core.times import format_span
from dq_assets.detect.incidents.episodes import NORMAL, Episode, find_episodes
from dq_assets.detect.incidents.worsening import describe_change, is_much_worse
from dq_assets.service.incidents.regrouping import regroup
from dq_assets.store import incidents, timelines
from dq_assets.store import points as point_store
from dq_assets.store.points import ALL_TIME, Slice
from dq_assets.store.series import Series

_SLICE_ENDED = "Its slice has ended."


@dataclass(frozen=True)
class IncidentTracker:
    metric: Metric
    series: Series
    now: float
    is_routine: bool
    """Collecting what fell due. Only then is an incident that is already over worth a notice."""

    def track(
        self, db: Connection, each: Slice, since: Instant, reread: Collection[Instant] = ()
    ) -> None:
        """Open, extend, close and group incidents, after the points from `since` on were judged.

        `reread` has the starts of the windows whose reading is new or has changed.
        """
        stored, points, ongoing = self._load(db, each, since)
        episodes = find_episodes(
            points,
            self._monitor,
            slice_nature(self._nature, each.key),
            closings=[i.closed_through for i in stored if i.closed_through is not None],
            ongoing=ongoing,
        )
        known, new = stored, []
        # Where a correction splits an incident, the latest part keeps it: that one may go on.
        for episode in reversed(episodes):
            if same := [i for i in _overlapping(stored, episode) if _may_keep(i, episode)]:
                stored = [incident for incident in stored if incident not in same]
                self._update(db, each, self._absorb(db, same), episode, reread)
            else:
                new.append(episode)
        for episode in reversed(new):
            self._open(db, each, episode, _overlapping(known, episode))
        repaired = [
            p.window_start for p in points if p.window_start in reread and p.status in NORMAL
        ]
        for gone in stored:
            self._withdraw(db, each, gone, repaired)

    def _load(
        self, db: Connection, each: Slice, since: Instant
    ) -> tuple[list[Incident], list[Point], Progression | None]:
        """Return the incidents that may change, and the points that decide it."""
        series_id = self.series.id
        stored = incidents.unsettled(db, series_id, each.id, since)
        ongoing = stored[0].progression if len(stored) == 1 and stored[0].is_ongoing else None
        # However long a fault has lasted, a new point costs the same.
        if ongoing and ongoing.peaks and ongoing.latest.end <= since:
            start = ongoing.latest.end
        else:
            calm = point_store.last_before(db, series_id, each.id, since, NORMAL)
            start, ongoing = calm.window_start if calm else ALL_TIME.start, None
            stored = incidents.unsettled(db, series_id, each.id, start)
            start = min([start, *(incident.window_start for incident in stored)])
        points = point_store.load(db, series_id, each.id, Span(start, ALL_TIME.end))
        return stored, points, ongoing

    def _open(self, db: Connection, each: Slice, episode: Episode, origins: list[Incident]) -> None:
        identity: dict[str, Any] = {
            "table_name": self.metric.table.name,
            "metric": self.metric.name,
            "series_id": self.series.id,
            "slice_id": each.id,
            "slice": each.key,
            "opened_at": self.now,
            "assignee": _assignee(origins),
        }
        resolution = _resolution(episode, each)
        facts = self._facts(episode, resolution)
        facts["is_news"] &= not origins or resolution is None
        key = incidents.add(db, **identity, **facts, **_state(resolution))
        first, *later = (step for step in episode.progression.steps if not step.is_easing)
        entries = [self._step(key, first, EntryKind.OPENED)]
        for origin in origins:
            timelines.copy_actions(db, origin.id, key)
            entries.append(
                self._entry(key, EntryKind.SPLIT, f"It was part of incident {origin.id}.")
            )
        entries += [self._step(key, step) for step in later]
        if resolution:
            entries.append(self._ending(key, resolution, each, episode))
        timelines.add(db, entries)
        regroup(db, self.metric.table.name, episode.start)

    def _update(
        self,
        db: Connection,
        each: Slice,
        incident: Incident,
        episode: Episode,
        reread: Collection[Instant],
    ) -> None:
        resolution = _resolution(episode, each)
        worse = _worse_steps(incident, episode.progression, reread)
        if resolution is Resolution.RECOVERED and _is_rejudged(incident, episode, reread):
            resolution = Resolution.REJUDGED
        facts = self._facts(episode, resolution)
        # A correction to an incident that was found already over does not make it news.
        has_grown = episode.end > incident.window_end
        facts["is_news"] = incident.is_news or (
            facts["is_news"] and (resolution is None or has_grown)
        )
        entries = [self._step(incident.id, step) for step in worse]
        if worse:
            # An acknowledgement was of the milder fault.
            facts |= {"announced": False} | (_state(None) if incident.state.is_active else {})
        if incident.resolution is Resolution.BY_HAND:
            is_free = bool(worse)
        else:
            is_free = incident.resolution is not Resolution.RETIRED or has_grown
        if is_free and resolution != incident.resolution:
            facts |= _state(resolution) | {"closed_through": None}
            if resolution is None and reread:
                facts["announced"] = False
            entries.append(self._ending(incident.id, resolution, each, episode))
        elif incident.is_ongoing and resolution not in (None, Resolution.RETIRED):
            entries.append(self._ending(incident.id, resolution, each, episode))
        if any(getattr(incident, name) != value for name, value in facts.items()):
            incidents.update(db, [incident.id], **facts)
            timelines.add(db, entries)
            regroup(db, incident.table_name, _first_change(incident, episode))

    def _withdraw(
        self, db: Connection, each: Slice, gone: Incident, repaired: list[Instant]
    ) -> None:
        """Close an incident that has no anomalous point left."""
        if not gone.stands and gone.recovered_at is not None:
            return
        if any(gone.window_start <= start < gone.window_end for start in repaired):
            resolution = Resolution.MENDED
        else:
            resolution = Resolution.REJUDGED if each.retired_at is None else Resolution.RETIRED
        over = {"recovered_at": gone.window_end, "closed_through": None, "is_accepted": False}
        incidents.update(db, [gone.id], None, **over, **_state(resolution))
        timelines.add(db, [self._ending(gone.id, resolution, each)])

    def _absorb(self, db: Connection, same: list[Incident]) -> Incident:
        """Make one incident of those that a correction has joined. An active one keeps its id."""
        kept = next((each for each in same if each.state.is_active), same[0])
        if others := [each.id for each in same if each is not kept]:
            incidents.absorb(db, kept.id, others)
            incidents.update(db, [kept.id], assignee=_assignee([kept, *same]))
            for other in others:
                entry = self._entry(kept.id, EntryKind.MERGED, f"Incident {other} is part of it.")
                timelines.add(db, [entry._replace(absorbed_id=other)])
            regroup(db, kept.table_name, same[0].window_start)
        return kept

    def _facts(self, episode: Episode, resolution: Resolution | None) -> dict[str, Any]:
        former_level, new_level = episode.change or (None, None)
        return {
            "window_start": episode.start,
            "window_end": episode.end,
            "recovered_at": episode.recovered_at,
            "points": episode.progression.points,
            "severity": self._monitor.severity,
            "progression": episode.progression,
            "is_accepted": episode.is_accepted,
            "former_level": former_level,
            "new_level": new_level,
            "is_news": self._is_news(episode, is_over=bool(resolution)),
        }

    def _is_news(self, episode: Episode, is_over: bool) -> bool:
        timing, complete = self.metric.timing, self.series.complete
        present = timing.grid.floor(self.now - timing.evaluation_delay - timing.polling_delay)
        live_from = self.series.live_from or present
        if not complete or complete[-1].end < live_from:
            return False  # The first backfill has not reached the present.
        return not is_over or (self.is_routine and episode.end > live_from)

    def _ending(
        self,
        incident_id: int,
        resolution: Resolution | None,
        each: Slice,
        episode: Episode | None = None,
    ) -> TimelineEntry:
        detail = _SLICE_ENDED if resolution is Resolution.RETIRED else None
        if resolution is Resolution.NEW_NORMAL and episode and episode.change:
            detail = describe_change(*episode.change, slice_nature(self._nature, each.key))
        return self._entry(incident_id, EntryKind(resolution or EntryKind.REOPENED), detail)

    def _entry(self, incident_id: int, kind: EntryKind, detail: str | None) -> TimelineEntry:
        return TimelineEntry(incident_id, self.now, kind, detail)

    def _step(self, key: int, step: Anomaly, kind: EntryKind = EntryKind.WORSENED) -> TimelineEntry:
        words = f"{format_span(step.span, self.metric.timing.grid)}: {step.reason}"
        return self._entry(key, kind, words)

    @property
    def _monitor(self) -> Monitor:
        return self.metric.monitor or Monitor()

    @property
    def _nature(self) -> Nature:
        return self.metric.measure.declared.nature


def _assignee(some: list[Incident]) -> str | None:
    return next((each.assignee for each in some if each.assignee), None)


def _overlapping(stored: list[Incident], episode: Episode) -> list[Incident]:
    return [i for i in stored if i.window_start < episode.end and i.window_end > episode.start]


def _may_keep(incident: Incident, episode: Episode) -> bool:
    """Closing by hand does not cover a fault that began afterwards."""
    return incident.closed_through is None or episode.start < incident.closed_through


def _worse_steps(
    incident: Incident, progression: Progression, reread: Collection[Instant]
) -> list[Anomaly]:
    """Return the steps that new readings have added. Judging old ones again adds none."""
    latest, was = progression.latest, incident.progression.latest
    if latest.start == was.start and latest.is_empty and not was.is_empty:
        return [latest]
    return [
        step
        for step in progression.steps
        if step.start in reread
        and not step.is_easing
        and (before := incident.progression.step_before(step.end))
        and (step.start >= incident.window_end or is_much_worse(step, before))
    ]


def _is_rejudged(incident: Incident, episode: Episode, reread: Collection[Instant]) -> bool:
    """Whether the points that ended it are ones that were anomalous, with the same values."""
    if episode.end < incident.window_end:
        return not any(episode.end <= start < incident.window_end for start in reread)
    return episode.end == incident.window_end and incident.resolution is Resolution.REJUDGED


def _first_change(incident: Incident, episode: Episode) -> Instant:
    """Return the time from which the incident may be another cause, or effect, than it was."""
    changed = set(incident.progression.steps) ^ set(episode.progression.steps)
    return min(incident.window_end, episode.end, *(step.start for step in changed))


def _resolution(episode: Episode, each: Slice) -> Resolution | None:
    if episode.recovered_at is None:
        return None if each.retired_at is None else Resolution.RETIRED
    return Resolution.NEW_NORMAL if episode.change else Resolution.RECOVERED


def _state(resolution: Resolution | None) -> dict[str, Any]:
    state = IncidentState.CLOSED if resolution else IncidentState.OPEN
    return {"state": state, "resolution": resolution}
