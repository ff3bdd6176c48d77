"""What mutes mean for notices: which incidents wait, which are never told, and what is queued."""

from collections.abc import Iterable
from functools import cache

from sqlalchemy import Connection

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import EntryKind, Incident, Resolution
from dq_assets.core.metric import Metric
from dq_assets.core.text import first_few
from dq_assets.core.windows import MINUTE
from dq_assets.notify.delivery import channels_for
from dq_assets.notify.notice import ALARMS
from dq_assets.service.incidents.groups import Group
from dq_assets.service.muting.mutes import Mutes
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, timelines
from dq_assets.store.outbox import QueuedNotice

FOR_LAST_READ = 2 * MINUTE
"""How long the read of a window that ended under a mute is waited for."""
_BEGINNINGS = EntryKind.OPENED, EntryKind.WORSENED, EntryKind.REOPENED


class Silence:
    def __init__(
        self, workspace: Workspace, db: Connection, now: float, is_recurring: bool = False
    ) -> None:
        self._workspace, self._db, self._is_recurring = workspace, db, is_recurring
        self._project, self._now = workspace.project, now
        self._mutes = Mutes(workspace.project, db, now)
        self._awaits_read = cache(self._is_about_to_be_read)

    def covers(self, name: str) -> bool:
        return bool(self._mutes.covering(name, self._now))

    def holds_back(self, incident: Incident) -> bool:
        """Whether an incident raises no alarm for now."""
        metric = self._project.metrics.get(incident.metric)
        if not (self._mutes and metric):
            return False
        return self.covers(metric.name) or (self._is_recurring and self._awaits_read(metric))

    def audible(self, groups: Iterable[Group]) -> list[Group]:
        """Return the groups without the members that are held back."""
        rests = ((g.id, tuple(m for m in g.members if not self.holds_back(m))) for g in groups)
        return [Group(key, members) for key, members in rests if members]

    def came_and_went(self, members: Iterable[Incident]) -> list[Incident]:
        """Return those that began or got worse, and then ended, in one muted stretch.

        It counts whether they were seen to then, or their windows show it afterwards.
        """
        over = [
            each
            for each in members
            # A change that was learned goes on, and is still to be told.
            if each.resolution is Resolution.RECOVERED or (each.is_known and each.recovered_at)
        ]
        if not (over and self._mutes):
            return []
        ids = [each.id for each in over]
        began = timelines.last_of(self._db, ids, *_BEGINNINGS)
        ended = timelines.last_of(self._db, ids, EntryKind.RECOVERED, EntryKind.NEW_NORMAL)
        return [
            each
            for each in over
            if self._is_within(each, began.get(each.id, each.opened_at), ended.get(each.id, 0))
        ]

    def remarks(self, heard: Group, whole: Group) -> list[str]:
        """Say why an alarm comes late, and which of its group's metrics are muted."""
        lines, mutes = [], self._mutes
        untold = [m for m in heard.members if m.is_untold] if mutes else []
        began = timelines.last_of(self._db, [m.id for m in untold], *_BEGINNINGS) if untold else {}
        stretches = [mutes.stretch(each.metric, began.get(each.id, 0)) for each in untold]
        if stretches and all(each and each.end <= self._now for each in stretches):
            end = max(each.end for each in stretches if each)
            lines.append(f"It was muted until {mutes.moment(end, [m.metric for m in untold])}.")
        active = dict.fromkeys(each.metric for each in whole.members if each.state.is_active)
        names = list(filter(self.covers, active))
        if until := mutes.until(names):
            lines.append(f"Muted until {mutes.moment(until, names)}: {first_few(names)}.")
        return lines

    def detains(self, entry: QueuedNotice) -> bool:
        """Whether a queued alarm now stands for muted metrics alone."""
        if not (self._mutes.active and entry.notice["event"] in ALARMS):
            return False
        return self._mutes.until(self._subjects(entry)) is not None

    def _subjects(self, entry: QueuedNotice) -> list[str]:
        """More may have joined since, which count on this notice to be heard of."""
        notice, project = entry.notice, self._project

        def is_heard(name: str, severity: str) -> bool:
            metric = project.metrics.get(name)
            return bool(metric and entry.channel in channels_for(project, metric, severity))

        if "members" in notice:
            group_id = incidents.group_of(self._db, notice["members"][0]["id"]) or 0
            members = incidents.in_groups(self._db, [group_id])
            heard = [each for each in members if is_heard(each.metric, each.severity)]
            by_activity = grouped(heard, lambda each: each.state.is_active)
            return [each.metric for each in by_activity.get(True, heard)]
        failing = (project.metrics[each.metric] for each in self._workspace.failing(self._db))
        return [
            metric.name
            for metric in failing
            if is_heard(metric.name, "error")
            and (
                metric.table.name == notice.get("table")
                or metric.table.source == notice.get("source")
            )
        ] or notice.get("metrics", [])

    def _is_within(self, incident: Incident, began_at: float, ended_at: float) -> bool:
        name, step = incident.metric, incident.progression.last_step
        recovered_at = incident.recovered_at or 0
        seen = self._mutes.stretch(name, ended_at)
        # One that is found already over may be from before the mute.
        if seen and seen.holds(began_at) and (began_at < ended_at or recovered_at > seen.start):
            return True
        # A monitor that had kept up would have seen both ends of it in the mute.
        if (due := self._mutes.stretch(name, recovered_at - 1)) and due.start <= step.end:
            return True
        faulty = self._mutes.stretch(name, incident.window_end - 1)
        return bool(faulty and faulty.start <= step.start)

    def _is_about_to_be_read(self, metric: Metric) -> bool:
        """Mutes and windows both tend to end on the hour, and that window may end the fault."""
        boundary = metric.timing.grid.floor(self._now)
        if self._now - boundary >= FOR_LAST_READ or metric.timing.is_triggered or metric.paused:
            return False
        if not self._mutes.covering(metric.name, boundary - 1):
            return False
        series = self._workspace.series(self._db, [metric])[metric.name]
        return (series.collected_at or 0) < boundary
