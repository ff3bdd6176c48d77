"""How a period's incidents were answered, going by their timelines. A group counts once."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from statistics import median
from typing import NamedTuple

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import ACTIONS, EntryKind, IncidentState, Resolution
from dq_assets.core.spans import Span
from dq_assets.core.windows import MINUTE
from dq_assets.store.incidents import ACTIVE
from dq_assets.store.reports import Outline, Turn

Turns = Mapping[int, Sequence[Turn]]
_CATCHING_UP = 10 * MINUTE
"""One run may open an incident that was over long ago, and leave it to the next to close it."""
_ACTIONS = frozenset(ACTIONS) - {EntryKind.NOTED}
_OPENINGS = {EntryKind.OPENED, EntryKind.REOPENED}
_UNDOABLE = {EntryKind.REJECTED, EntryKind.ONE_OFF, EntryKind.ACCEPTED}
_NO_END = {EntryKind.ACKNOWLEDGED, EntryKind.NOTED}
_COURSE_RUN = {EntryKind.RECOVERED, EntryKind.NEW_NORMAL}


class Outcome(StrEnum):
    """A group has the first of these that any member has."""

    ACTIVE = "active"
    RESOLVED = "resolved"
    DISMISSED = "dismissed"
    """Rejected, or no longer flagged after a change of setting."""
    RETIRED = "retired"


_RANKS = {outcome: rank for rank, outcome in enumerate(Outcome)}


class Response(NamedTuple):
    group_id: int
    metrics: frozenset[str]
    outcome: Outcome
    began: float
    """When it opened; for one that a backfill found, when its first window starts."""
    is_live: bool = False
    """It was active for a time, so that someone could have answered it."""
    to_acknowledge: float | None = None
    to_resolve: float | None = None


class Durations(NamedTuple):
    incidents: int
    median: float
    longest: float


class Responses(NamedTuple):
    opened: int
    outcomes: dict[Outcome, int]
    """Of those that opened."""
    found_over: int
    """Already over when a backfill, or catching up, found them. They are in no other figure."""
    unacknowledged: int
    to_acknowledge: Durations | None
    to_resolve: Durations | None


def responses_of(members: Iterable[Outline], turns: Turns) -> list[Response]:
    groups = grouped(members, lambda each: each.group_id)
    return [_response(key, some, turns) for key, some in groups.items()]


def sum_up(responses: Iterable[Response], span: Span) -> Responses:
    """Take those that began in a span, and follow them up to the present."""
    begun = [each for each in responses if span.start <= each.began < span.end]
    live = [each for each in begun if each.is_live]
    outcomes = Counter(each.outcome for each in live)
    acknowledged = [each.to_acknowledge for each in live if each.to_acknowledge is not None]
    return Responses(
        len(live),
        {outcome: outcomes[outcome] for outcome in Outcome},
        len(begun) - len(live),
        len(live) - len(acknowledged),
        _durations(acknowledged),
        _durations([each.to_resolve for each in live if each.to_resolve is not None]),
    )


@cache
def outcome_of(state: str, resolution: str | None) -> Outcome:
    if state in ACTIVE:
        return Outcome.ACTIVE
    if state == IncidentState.REJECTED or resolution == Resolution.REJUDGED:
        return Outcome.DISMISSED
    return Outcome.RETIRED if resolution == Resolution.RETIRED else Outcome.RESOLVED


def is_confirmed(kinds: Iterable[str]) -> bool:
    """Whether the last of a timeline's actions says that the fault, or the change, was real."""
    actions = [kind for kind in kinds if kind in _ACTIONS]
    return bool(actions) and actions[-1] not in (EntryKind.REJECTED, EntryKind.ONE_OFF)


def _durations(seconds: list[float]) -> Durations | None:
    return Durations(len(seconds), median(seconds), max(seconds)) if seconds else None


def _response(group_id: int, members: list[Outline], turns: Turns) -> Response:
    metrics, outcome = frozenset([each.metric for each in members]), Outcome.RETIRED
    began, ended, resolved, actions = math.inf, -math.inf, -math.inf, []
    for each in members:
        own, history = outcome_of(each.state, each.resolution), turns.get(each.id, ())
        outcome = own if _RANKS[own] < _RANKS[outcome] else outcome
        actions += [at for at, kind, is_dated in history if kind in _ACTIONS and is_dated]
        if life := _life(each, history):
            began, ended = min(began, life[0]), max(ended, life[1])
            # A member that was dismissed weeks later did not keep the fault going.
            resolved = max(resolved, life[1]) if own is Outcome.RESOLVED else resolved
    if began == math.inf:
        news = [each.opened_at for each in members if each.is_news]
        return Response(group_id, metrics, outcome, min(news or [m.window_start for m in members]))
    # To label an incident after it is over is not to answer it.
    answers = [at for at in actions if began <= at <= ended]
    to_acknowledge = min(answers) - began if answers else None
    to_resolve = resolved - began if ended < math.inf and resolved >= began else None
    return Response(group_id, metrics, outcome, began, True, to_acknowledge, to_resolve)


def _life(incident: Outline, turns: Sequence[Turn]) -> tuple[float, float] | None:
    """Return when it was first active and when it last ended, or None if it never was active.

    An end that has not come, or is not known, is infinite.
    """
    is_active = incident.state in ACTIVE
    if not incident.is_news:
        return (incident.opened_at, math.inf) if is_active else None
    first, since, end, ended_by = None, None, math.inf, None
    for at, kind, is_dated in turns:
        if kind in _OPENINGS or (ended_by in _UNDOABLE and kind == EntryKind.ACKNOWLEDGED):
            since, ended_by = at if since is None else since, None
        elif since is not None and kind not in _NO_END:
            was_over = kind in _COURSE_RUN and at - since < _CATCHING_UP
            if not (was_over and (at == since or (incident.recovered_at or at) <= since)):
                first, end = since if first is None else first, at if is_dated else math.inf
            since, ended_by = None, kind
    if since is not None or is_active:
        return first or since or incident.opened_at, math.inf
    return None if first is None else (first, end)
