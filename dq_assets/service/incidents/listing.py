"""Groups as the commands and the API list them: with their owners, tags and mutes."""

from collections.abc import Iterable
from typing import Any

from dq_assets.core.mutes import MAX_PATTERNS
from dq_assets.core.project import Project
from dq_assets.core.spans import Instant
from dq_assets.core.times import iso_or_none
from dq_assets.service.incidents.groups import Group, group_json
from dq_assets.service.incidents.timelines import Timeline, timeline_json
from dq_assets.service.muting.mutes import Mutes


def muted_until(mutes: Mutes, group: Group) -> Instant | None:
    """Return when a group is next heard of, if all of its active members are muted."""
    return mutes.until({each.metric for each in group.members if each.state.is_active})


def mute_selection(project: Project, group: Group) -> list[str]:
    """Return what to select to mute a group: its metrics or, if those are too many, its tables."""
    members = [each for each in group.standing if each.metric in project.metrics]
    names = list(dict.fromkeys(each.metric for each in members))
    return names if len(names) <= MAX_PATTERNS else sorted({each.table_name for each in members})


def groups_json(mutes: Mutes, groups: Iterable[Group]) -> list[dict[str, Any]]:
    return [group_json(each) | _team_json(mutes, each) for each in groups]


def history_json(mutes: Mutes, history: Timeline) -> dict[str, Any]:
    return timeline_json(history) | _team_json(mutes, history.group)


def _team_json(mutes: Mutes, group: Group) -> dict[str, Any]:
    return {**group.labels(mutes.project), "muted_until": iso_or_none(muted_until(mutes, group))}
