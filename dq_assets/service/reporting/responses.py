"""How a period's incidents were answered, going by their timelines. A group counts once."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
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


def outcome_of(incident: Outline) -> Outcome:
    if incident.state in ACTIVE:
        return Outcome.ACTIVE
    if incident.state == IncidentState.REJECTED or incident.resolution == Resolution.REJUDGED:
        return Outcome.DISMISSED
    return Outcome.RETIRED if incident.resolution == Resolution.RETIRED else Outcome.RESOLVED


def is_confirmed(kinds: Iterable[str]) -> bool:
    """Whether the last of a timeline's actions says that the fault, or the change, was real."""
    actions = [kind for kind in kinds if kind in _ACTIONS]
    return bool(actions) and actions[-1] not in (EntryKind.REJECTED, EntryKind.ONE_OFF)


def _durations(seconds: list[float]) -> Durations | None:
    return Durations(len(seconds), median(seconds), max(seconds)) if seconds else None


def _response(group_id: int, members: list[Outline], turns: Turns) -> Response:
    metrics = frozenset([each.metric for each in members])
    outcomes = [outcome_of(each) for each in members]
    outcome = min(outcomes, key=_RANKS.__getitem__)
    lives = [
        (*life, own)
        for each, own in zip(members, outcomes, strict=True)
        if (life := _life(each, turns.get(each.id, ())))
    ]
    if not lives:
        news = [each.opened_at for each in members if each.is_news]
        return Response(group_id, metrics, outcome, min(news or [m.window_start for m in members]))
    began = min([start for start, _, _ in lives])
    ends = [end for _, end, _ in lives if end is not None]
    is_over = outcome is not Outcome.ACTIVE and len(ends) == len(lives)
    # To label an incident after it is over is not to answer it.
    answers = [
        at
        for each in members
        for at, kind, is_dated in turns.get(each.id, ())
        if kind in _ACTIONS and is_dated and began <= at and not (is_over and at > max(ends))
    ]
    # A member that was dismissed weeks later did not keep the fault going.
    resolved = [end for _, end, own in lives if end is not None and own is Outcome.RESOLVED]
    to_resolve = max(resolved) - began if is_over and resolved else None
    to_acknowledge = min(answers) - began if answers else None
    return Response(group_id, metrics, outcome, began, True, to_acknowledge, to_resolve)


def _life(incident: Outline, turns: Sequence[Turn]) -> tuple[float, float | None] | None:
    """Return when it was first active and last ended, if known. None if it never was active."""
    is_active = incident.state in ACTIVE
    if not incident.is_news:
        return (incident.opened_at, None) if is_active else None
    first = since = end = ended_by = None
    for at, kind, is_dated in turns:
        if kind in _OPENINGS or (kind == EntryKind.ACKNOWLEDGED and ended_by in _UNDOABLE):
            since, ended_by = at if since is None else since, None
        elif since is not None and kind not in (EntryKind.ACKNOWLEDGED, EntryKind.NOTED):
            was_over = kind in _COURSE_RUN and at - since < _CATCHING_UP
            if not (was_over and (at == since or (incident.recovered_at or at) <= since)):
                first, end = since if first is None else first, at if is_dated else None
            since, ended_by = None, kind
    if since is not None or is_active:
        return first or since or incident.opened_at, None
    return None if first is None else (first, end)
