"""The incidents that are taken for one fault."""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import Connection

from dq_assets.core.errors import NotFoundError
from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import Anomaly, Incident, IncidentState, Resolution
from dq_assets.core.metric import Metric, labels_of
from dq_assets.core.monitor import Nature
from dq_assets.core.project import Project
from dq_assets.core.spans import Span
from dq_assets.core.text import first_few, printable
from dq_assets.core.times import iso, iso_or_none
from dq_assets.detect.incidents.causality import began_together, cause_rank
from dq_assets.service.incidents.wording import describe_progress, headline
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents
from dq_assets.store.incidents import STATE_RANKS

CAME_BACK = (Resolution.RECOVERED, Resolution.MENDED)


@dataclass(frozen=True)
class Group:
    id: int
    members: tuple[Incident, ...]
    """The root table's first, and among them the likeliest cause; mended and rejected ones last."""

    @property
    def lead(self) -> Incident:
        return self.members[0]

    @property
    def table(self) -> str:
        return self.lead.table_name

    @cached_property
    def affected(self) -> list[str]:
        """The other tables that the fault has reached."""
        tables = dict.fromkeys(each.table_name for each in self.members if each.happened)
        return [name for name in tables if name != self.table]

    @property
    def state(self) -> IncidentState:
        return min((member.state for member in self.members), key=STATE_RANKS.__getitem__)

    @property
    def standing(self) -> tuple[Incident, ...]:
        """The members that were not mended or rejected, or all of them if none is left."""
        return tuple(member for member in self.members if member.stands) or self.members

    @property
    def severity(self) -> str:
        return "error" if any(member.severity == "error" for member in self.standing) else "warn"

    @property
    def span(self) -> Span:
        members = self.standing
        return Span(min(m.window_start for m in members), max(m.window_end for m in members))

    @property
    def title(self) -> str:
        """One line of plain text."""
        since = self.aftermath or describe_progress(self.lead)
        columns = list(dict.fromkeys(each.traits.columns[0] for each in self._other_columns))
        noun = "columns" if columns[1:] else "column"
        also = f"Also affects the {noun} {printable(first_few(columns))}" if columns else ""
        tables = printable(first_few(self.affected))
        reach = f"Downstream, it affects {tables}" if tables else ""
        first = headline(self.lead, self.lead.first.reason)
        return ". ".join(filter(None, (first, since, also, reach)))

    @property
    def unnamed(self) -> int:
        """How many members that stand are not named in the title, by their column or table."""
        return len(self._beside_lead) - len(self._other_columns)

    @property
    def _beside_lead(self) -> list[Incident]:
        return [m for m in self.standing if m is not self.lead and m.table_name == self.table]

    @property
    def _other_columns(self) -> list[Incident]:
        return [each for each in self._beside_lead if each.traits.nature is Nature.PROFILE]

    @property
    def aftermath(self) -> str:
        """Say what keeps the group active, once its lead no longer does."""
        active = next((each for each in self.members if each.state.is_active), self.lead)
        if active is self.lead:
            return ""
        return f"That is over, but not {headline(active, active.progression.latest.reason)}"

    @property
    def outcome(self) -> Incident:
        """The member that says how the group ended. It has recovered only if all of them have."""
        return max(
            self.members,
            key=lambda each: (
                each.recovered_at is None and each.state is not IncidentState.REJECTED,
                math.inf if each.resolution is Resolution.NEW_NORMAL else each.window_end,
                each.resolution not in CAME_BACK and not each.stands,
            ),
        )

    @property
    def assignees(self) -> list[str]:
        """There are several once groups with different ones have turned out to be one fault."""
        return list(dict.fromkeys(each.assignee for each in self.members if each.assignee))

    def labels(self, project: Project) -> dict[str, list[str]]:
        """Return its metrics' `owners` and `tags`, the lead's first."""
        return labels_of(filter(None, (project.metrics.get(m.metric) for m in self.members)))

    def member(self, incident_id: int) -> Incident:
        """Return the member with this id, or the lead if the id now names only the group."""
        return next((each for each in self.members if each.id == incident_id), self.lead)

    def cause_of(self, member: Incident) -> Incident | None:
        return self._by_id.get(member.cause_id or 0)

    @cached_property
    def _by_id(self) -> dict[int, Incident]:
        return {each.id: each for each in self.members}

    def led_by(self, member: Incident) -> "Group":
        return Group(self.id, (member, *(each for each in self.members if each is not member)))


def list_groups(
    workspace: Workspace,
    *,
    metrics: Iterable[Metric | str] | None = None,
    states: Iterable[str] | None = None,
    limit: int | None = None,
    active_first: bool = False,
    assignee: str | None = None,
) -> list[Group]:
    """Return the groups, newest first, that have a member on any of `metrics`."""
    names = None if metrics is None else {m if isinstance(m, str) else m.name for m in metrics}
    wanted = None if states is None else set(map(IncidentState, states))
    with workspace.store.read() as db:
        ids = incidents.newest_groups(
            db, names, wanted, limit, active_first=active_first, assignee=assignee
        )
        found = assemble(incidents.in_groups(db, ids))
    return [found[group_id] for group_id in ids]


def find_group(workspace: Workspace, incident_id: int) -> Group:
    """Return the group that an incident belongs to."""
    with workspace.store.read() as db:
        return load_group(db, incident_id)


def load_group(db: Connection, incident_id: int) -> Group:
    group_id = incidents.group_of(db, incident_id)
    if group_id is None:
        raise NotFoundError(f"There is no incident {incident_id}. `dq incidents` lists them.")
    return assemble(incidents.in_groups(db, [group_id]))[group_id]


def assemble(incidents: Iterable[Incident]) -> dict[int, Group]:
    by_group = grouped(incidents, lambda incident: incident.group_id)
    return {key: Group(key, _causes_first(members)) for key, members in by_group.items()}


def group_json(group: Group) -> dict[str, Any]:
    return {
        "id": group.id,
        "table": group.table,
        "affected": group.affected,
        "state": group.state.value,
        "severity": group.severity,
        "title": group.title,
        "assignees": group.assignees,
        "metric": group.lead.metric,
        "window_start": iso(group.span.start),
        "window_end": iso(group.span.end),
        "members": [incident_json(member) for member in group.members],
    }


def incident_json(incident: Incident) -> dict[str, Any]:
    return {
        "id": incident.id,
        "table": incident.table_name,
        "cause": incident.cause_id,
        "metric": incident.metric,
        "slice": json.loads(incident.slice) if incident.slice else None,
        "state": incident.state.value,
        "resolution": incident.resolution and incident.resolution.value,
        "severity": incident.severity,
        "window_start": iso(incident.window_start),
        "window_end": iso(incident.window_end),
        "recovered_at": iso_or_none(incident.recovered_at),
        "points": incident.points,
        **numbers_json(incident.first),
        "reason": incident.first.reason,
        "latest": _anomaly_json(incident.progression.latest),
        "worst": _anomaly_json(incident.progression.worst),
        **numbers_json(incident, ("former_level", "new_level")),
        "note": incident.note,
    }


def numbers_json(
    source: Incident | Anomaly, names: Iterable[str] = ("value", "expected", "lower", "upper")
) -> dict[str, float | None]:
    numbers = {name: getattr(source, name) for name in names}
    return {name: n if n is not None and math.isfinite(n) else None for name, n in numbers.items()}


def _anomaly_json(anomaly: Anomaly) -> dict[str, Any]:
    return {"window_start": iso(anomaly.start), **numbers_json(anomaly), "reason": anomaly.reason}


def _causes_first(members: list[Incident]) -> tuple[Incident, ...]:
    """What began after the earliest member cannot have caused it, however likely its kind."""

    def tier(each: Incident) -> tuple[bool, ...]:
        is_root = each.happened and not each.cause_id
        return not is_root, not each.stands, bool(each.cause_id)

    earliest = min(members, key=lambda each: (tier(each), each.first.end))

    def rank(each: Incident) -> tuple[Any, ...]:
        later = 0 if began_together(each, earliest) else each.first.end
        return tier(each), later, cause_rank(each)

    return tuple(sorted(members, key=rank))
