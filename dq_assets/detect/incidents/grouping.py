"""Sorting a table's incidents into groups, one for each fault."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dq_assets.core.incidents import Anomaly, Incident
from dq_assets.detect.incidents import causality


@dataclass
class _Group:
    members: list[Incident]
    """The earliest first."""
    ongoing: list[Incident] = field(default_factory=list)


def assign_groups(
    fixed: Iterable[list[Incident]], loose: Iterable[Incident]
) -> list[list[Incident]]:
    """Put each loose incident in one of the fixed groups, or in a new one.

    Each joins one group at most, and never ties two together: so one more metric cannot make two
    faults pass for one.
    """
    known = [sorted(members, key=_order) for members in fixed]
    groups = [_Group(members, list(members)) for members in known]
    groups.sort(key=lambda group: _order(group.members[0]))
    current, waiting = list(groups), sorted(loose, key=_order)
    reach = max((end - start for start, end in map(causality.onset, waiting)), default=0)
    reached = None
    for incident in waiting:
        if reached != (reached := incident.first.end):
            for group in current:
                group.ongoing = [each for each in group.ongoing if _lasts(each, reached - reach)]
            current = [group for group in current if group.ongoing]
        home = _find_group(incident, current)
        if home is None:
            home = _Group([])
            groups.append(home)
            current.append(home)
        home.members.append(incident)
        home.ongoing.append(incident)
    return [group.members for group in groups]


def _find_group(incident: Incident, groups: list[_Group]) -> _Group | None:
    first = incident.first
    accounts_for_it = partial(causality.follows, incident, first)
    causes = [
        (cause, group)
        for group in groups
        if (cause := next(filter(accounts_for_it, group.ongoing), None))
    ]
    if causes:
        return min(causes, key=lambda pair: _remoteness(pair[0], first))[1]
    for group in reversed(groups):
        if causality.wide_fault(incident, first, group.ongoing):
            return group
    for group in sorted(groups, key=lambda g: all(e.first[:2] != first[:2] for e in g.ongoing)):
        if causality.began_together(incident, group.members[0]) and any(
            causality.began_together(incident, each) and causality.may_share_a_cause(incident, each)
            for each in group.ongoing
        ):
            return group
    return None


def _remoteness(cause: Incident, effect: Anomaly) -> tuple[Any, ...]:
    """A fault that has just begun, or got worse, is a likelier cause than an old one.

    One of the same window comes first, or a day's incidents would scatter among those of its hours.
    """
    step = cause.progression.step_before(effect.end) or cause.first
    return step[:2] != effect[:2], -step.start, causality.cause_rank(cause)


def _order(incident: Incident) -> tuple[Any, ...]:
    """As they became known."""
    return incident.first.end, causality.cause_rank(incident), incident.id


def _lasts(incident: Incident, instant: int) -> bool:
    latest = incident.progression.latest
    return incident.window_end + latest.end - latest.start >= instant
