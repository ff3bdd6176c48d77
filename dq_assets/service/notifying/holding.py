"""Holding a notice briefly, while a table that belongs in it is about to be read."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.incidents import EntryKind, Incident
from dq_assets.core.planner import awaited
from dq_assets.core.spans import Span, Spans, before, intersect
from dq_assets.core.windows import MINUTE
from dq_assets.detect.incidents.causality import onset
from dq_assets.service.collecting import agenda
from dq_assets.service.incidents.groups import Group
from dq_assets.service.lineage.graph import load_lineage
from dq_assets.service.lineage.verdicts import monitored
from dq_assets.service.workspace import Workspace
from dq_assets.store import timelines

FOR_UPSTREAM, FOR_DOWNSTREAM = 15 * MINUTE, 5 * MINUTE
"""The longest that a notice waits for its possible root, and for what it would list as affected."""


class Hold(NamedTuple):
    group_id: int
    tables: list[str]
    until: float


def holds(
    workspace: Workspace, db: Connection, groups: Iterable[Group], now: float, is_recurring: bool
) -> dict[int, Hold]:
    """Only a caller that `is_recurring` waits for downstream tables: a root is always told."""
    lineage = load_lineage(workspace, db)
    waiting = [
        (group, news)
        for group in groups
        if group.table in lineage.linked
        and (news := [each for each in group.members if each.is_untold])
    ]
    if not waiting:
        return {}
    ids = [each.id for _, news in waiting for each in news]
    noticed = timelines.last_of(db, ids, EntryKind.OPENED, EntryKind.WORSENED, EntryKind.REOPENED)
    due, found = _Due(workspace, db), {}
    for group, news in waiting:
        since = min(noticed.get(each.id, each.opened_at) for each in news)
        # One that has a cause is waiting for that to get worse, or for nothing.
        first = next((each for each in news if each.is_known or not each.cause_id), None)
        if first is None or abs(now - since) >= FOR_UPSTREAM:
            continue
        until = since + FOR_UPSTREAM
        tables = due.unread(lineage.upstream_of(first.table_name), first, since, until)
        is_fresh = not any(each.is_known for each in group.members) and group.severity != "error"
        if not tables and is_recurring and is_fresh and now < (until := since + FOR_DOWNSTREAM):
            tables = due.unread(lineage.downstream_of(group.table), first, since, until)
        if tables:
            found[group.id] = Hold(group.id, tables, until)
    return found


class _Due:
    """Asks the agenda once for each table and minute, however many groups wait for it."""

    def __init__(self, workspace: Workspace, db: Connection) -> None:
        self._workspace, self._db = workspace, db
        self._tasks: dict[tuple[str, float], list[agenda.Task]] = {}
        self._awaited: dict[tuple[str, float], list[Span]] = {}

    def unread(
        self, tables: Iterable[str], incident: Incident, since: float, until: float
    ) -> list[str]:
        """Return the tables that may be read by `until`, for the time of an incident."""
        at, names = until // MINUTE * MINUTE, list(tables)
        if new := [name for name in names if (name, at) not in self._tasks]:
            self._look_up(new, at)
        past = before([onset(incident, incident.progression.last_step)], int(since))
        return [
            name
            for name in names
            if intersect(self._awaited[name, at], past)
            or any(_may_tell(task, past, since) for task in self._tasks[name, at])
        ]

    def _look_up(self, tables: list[str], at: float) -> None:
        for name in tables:
            self._tasks[name, at], self._awaited[name, at] = [], []
        metrics = monitored(self._workspace, tables)
        for task in agenda.due(self._workspace, metrics, at):
            self._tasks[task.metric.table.name, at].append(task)
        all_series = self._workspace.series(self._db, metrics, at)
        for metric in metrics:
            series = all_series[metric.name]
            # Its load may be seen, or found to be late, at any moment.
            if not series.is_down and (span := awaited(metric.timing, series.progress, at)):
                self._awaited[metric.table.name, at].append(span)


def _may_tell(task: agenda.Task, past: Spans, since: float) -> bool:
    plan, series = task.plan, task.series
    if plan is None or series.is_down:
        return False
    if task.demands:
        return True
    is_stale = (series.collected_at or 0) < since - FOR_UPSTREAM
    if task.metric.timing.is_full_table:
        return is_stale
    return bool(intersect(plan.spans if is_stale else plan.new, past))
