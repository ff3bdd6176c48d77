"""A group's timeline, made of those of its members."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from dq_assets.core.errors import ConflictError
from dq_assets.core.incidents import (
    ACTIONS,
    ASSIGNMENTS,
    EntryKind,
    Incident,
    IncidentState,
    Resolution,
    TimelineEntry,
)
from dq_assets.core.text import first_few, series_label
from dq_assets.core.times import format_moment, iso
from dq_assets.service.incidents.groups import Group, group_json, load_group
from dq_assets.service.lineage.stories import Story, story_json, story_of
from dq_assets.service.workspace import Workspace
from dq_assets.store import timelines

_LABELS = {
    EntryKind.WORSENED: "Got much worse",
    EntryKind.ACCEPTED: "Accepted as the new normal",
    EntryKind.ONE_OFF: "Rejected as a one-off",
    EntryKind.TRACED: "Traced upstream",
    EntryKind.OUTLASTED: "Goes on without its cause",
    EntryKind.NOTED: "Note",
}
_ENDING_ACTIONS = (EntryKind.CLOSED, EntryKind.ACCEPTED, EntryKind.REJECTED, EntryKind.ONE_OFF)


class TimelineRow(NamedTuple):
    """One thing that happened to one or more members at once."""

    entry: TimelineEntry
    heading: str
    incidents: list[int]
    subject: str
    """Which members, unless it is all of them."""


class Timeline(NamedTuple):
    group: Group
    rows: list[TimelineRow]
    revision: int
    """Rises with every entry."""
    story: Story


def timeline(workspace: Workspace, incident_id: int) -> Timeline:
    """Read an incident's group along with it, so that the revision vouches for both."""
    with workspace.store.read() as db:
        group = load_group(db, incident_id)
        entries = timelines.of_members(db, [each.id for each in group.members])
        story = story_of(workspace, db, group)
    alike: dict[tuple[Any, ...], dict[int, TimelineEntry]] = {}
    repeats: Counter[tuple[Any, ...]] = Counter()
    for entry in entries.values():
        key = (entry.at, entry.kind, entry.actor, entry.note, entry.notice_id)
        repeats[key, entry.incident_id] += 1
        alike.setdefault((key, repeats[key, entry.incident_id]), {})[entry.incident_id] = entry
    places = {each.id: place for place, each in enumerate(group.members)}
    rows = []
    for by_member in alike.values():
        ids = sorted(by_member, key=places.__getitem__)
        entry, first = by_member[ids[0]], group.members[places[ids[0]]]
        subject = series_label(first.metric, first.slice)
        subject += f" and {len(ids) - 1:,} more" if ids[1:] else ""
        is_plain = len(places) == 1 or (entry.kind in ACTIONS and len(ids) == len(places))
        is_plain |= entry.kind in ASSIGNMENTS
        subject = "" if is_plain or entry.notice_id else subject
        rows.append(TimelineRow(entry, heading(entry), ids, subject))
    return Timeline(group, rows, max(entries, default=0), story)


def timeline_json(found: Timeline) -> dict[str, Any]:
    rows = [
        {
            "time": iso(row.entry.at),
            "event": row.entry.kind.value,
            "incidents": row.incidents,
            "detail": row.entry.detail,
            "by": row.entry.actor,
            "note": row.entry.note,
            "notice": row.entry.notice_id,
        }
        for row in found.rows
    ]
    more = {"lineage": story_json(found.story), "revision": found.revision, "timeline": rows}
    return group_json(found.group) | more


def require_seen(
    db: Connection,
    group: Group,
    revision: int,
    kinds: Collection[EntryKind] = (*ACTIONS, EntryKind.WORSENED),
) -> None:
    """Refuse an action that was decided before another's, or before the fault got much worse."""
    entries = timelines.of_members(db, [each.id for each in group.members])
    for key, entry in reversed(entries.items()):
        if key > revision and entry.kind in kinds:
            note = f' The note says: "{entry.note}"' if entry.note else ""
            raise ConflictError(
                f"Nothing was saved, because incident {group.id} has changed since you looked. "
                f"{format_moment(entry.at, 'UTC')}: {heading(entry)}.{note}"
            )


def require_shown(chosen: Sequence[Incident], shown: Sequence[int]) -> None:
    """Refuse an action that would reach an incident which the person has not seen."""
    known = set(shown)
    if unseen := [series_label(each.metric, each.slice) for each in chosen if each.id not in known]:
        raise ConflictError(
            f"Nothing was saved, because incident {chosen[0].group_id} has changed since you "
            f"looked. It now takes in {first_few(unseen, 3)}."
        )


def ending_action(db: Connection, incident: Incident) -> TimelineEntry | None:
    """Return the action that ended an incident, unless it ended by itself."""
    is_rejected = incident.state is IncidentState.REJECTED
    if not (is_rejected or incident.is_accepted or incident.resolution is Resolution.BY_HAND):
        return None
    entries = reversed(timelines.of_members(db, [incident.id]).values())
    return next((each for each in entries if each.kind in _ENDING_ACTIONS), None)


def heading(entry: TimelineEntry) -> str:
    label = _LABELS.get(entry.kind) or entry.kind.replace("_", " ").capitalize()
    return f"{label} by {entry.actor}" if entry.actor else label
