"""Holding a notice briefly, while a table that belongs in it is about to be read."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.incidents import EntryKind, Incident
from dq_assets.core.spans import before, intersect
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
        and (news := [each for each in group.members if each.is_news and not each.announced])
    ]
    if not waiting:
        return {}
    ids = [each.id for _, news in waiting for each in news]
    noticed = timelines.last_of(db, ids, EntryKind.OPENED, EntryKind.WORSENED, EntryKind.REOPENED)
    due, found = _Due(workspace), {}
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

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._tasks: dict[tuple[str, float], list[agenda.Task]] = {}

    def unread(
        self, tables: Iterable[str], incident: Incident, since: float, until: float
    ) -> list[str]:
        """Return the tables that are to be read by `until`, for the time of an incident."""
        at, names = until // MINUTE * MINUTE, list(tables)
        if new := [name for name in names if (name, at) not in self._tasks]:
            self._tasks |= {(name, at): [] for name in new}
            for task in agenda.due(self._workspace, monitored(self._workspace, new), at):
                self._tasks[task.metric.table.name, at].append(task)
        return [
            name
            for name in names
            if any(_may_tell(task, incident, since) for task in self._tasks[name, at])
        ]


def _may_tell(task: agenda.Task, incident: Incident, since: float) -> bool:
    plan, series = task.plan, task.series
    if plan is None or series.is_down:
        return False
    if task.demands:
        return True
    is_stale = (series.collected_at or 0) < since - FOR_UPSTREAM
    if task.metric.timing.is_full_table:
        return is_stale
    past = before([onset(incident, incident.progression.last_step)], int(since))
    return bool(intersect(plan.spans if is_stale else plan.new, past))
