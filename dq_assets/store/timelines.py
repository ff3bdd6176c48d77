"""What happened to each incident, what was sent, and what people did. Entries are never removed."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from dq_assets.core.incidents import ACTIONS, ASSIGNMENTS, EntryKind, TimelineEntry
from dq_assets.store.bulk import among, insert
from dq_assets.store.tables import timelines

_c = timelines.c
_COLUMNS = [_c[name] for name in TimelineEntry._fields]


def add(db: Connection, entries: Sequence[TimelineEntry]) -> None:
    insert(db, timelines, [entry._asdict() for entry in entries])


def of_members(db: Connection, incident_ids: Sequence[int]) -> dict[int, TimelineEntry]:
    """Return the entries of these incidents by id, in the order that they were written."""
    query = select(_c.id, *_COLUMNS).where(among(_c.incident_id, incident_ids)).order_by(_c.id)
    return {
        key: TimelineEntry(incident_id, at, EntryKind(kind), *rest)
        for key, incident_id, at, kind, *rest in db.execute(query)
    }


def last_of(db: Connection, incident_ids: Iterable[int], *kinds: EntryKind) -> dict[int, float]:
    """Return when each incident last had an entry of one of these kinds."""
    query = select(_c.incident_id, func.max(_c.at)).group_by(_c.incident_id)
    query = query.where(among(_c.incident_id, incident_ids), _c.kind.in_(kinds))
    return dict(db.execute(query).all())


def copy_actions(db: Connection, source: int, target: int) -> None:
    is_action = _c.kind.in_([*ACTIONS, *ASSIGNMENTS])
    query = select(*_COLUMNS).where(_c.incident_id == source, is_action).order_by(_c.id)
    add(db, [TimelineEntry(target, *row[1:]) for row in db.execute(query)])


def move(db: Connection, sources: Sequence[int], target: int) -> None:
    db.execute(timelines.update().where(_c.incident_id.in_(sources)).values(incident_id=target))


def absorber_of(incident_id: int) -> Select[Any]:
    return select(_c.incident_id).where(_c.absorbed_id == incident_id)


def latest_note(incident_id: ColumnElement[int]) -> ColumnElement[str]:
    query = select(_c.note).where(_c.incident_id == incident_id, _c.note.is_not(None))
    # By the bare id, a planner without statistics walks every entry for each incident.
    return query.order_by((_c.id + 0).desc()).limit(1).scalar_subquery().label("note")
