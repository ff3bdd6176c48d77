"""Notices on their way, and what each channel has been told."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from dq_assets.store.bulk import among, insert
from dq_assets.store.tables import incidents, outbox, threads

_c = outbox.c
_IS_ABOUT = incidents.c.id == threads.c.incident_id


class Delivery(StrEnum):
    PENDING = "pending"
    DELIVERED = "delivered"
    ABANDONED = "abandoned"


class Alert(NamedTuple):
    """A channel was told of a group, or of a failure. It is open until told of the end."""

    id: str
    """That of the notice that began it."""
    channel: str
    incident_id: int | None
    """The one that the notice was about. The alert is of whichever group that is in."""
    failure: str | None
    """`source:NAME` or `table:NAME`."""
    is_open: bool


class QueuedNotice(NamedTuple):
    id: int
    channel: str
    notice: dict[str, Any]
    state: str
    queued_at: float
    attempts: int
    due_at: float
    error: str | None


_QUEUED = select(*(_c[name] for name in QueuedNotice._fields))


def open_alerts(db: Connection) -> list[tuple[Alert, int | None]]:
    """Return each open alert with its group."""
    query = select(threads, incidents.c.group_id).outerjoin(incidents, _IS_ABOUT)
    query = query.where(threads.c.is_open == True).order_by(threads.c.id)  # noqa: E712
    return [(Alert._make(row[:-1]), row[-1]) for row in db.execute(query)]


def told_of(db: Connection, group_ids: Iterable[int]) -> set[tuple[int, str]]:
    """Return each of these groups with each channel that has ever heard of it."""
    query = select(incidents.c.group_id, threads.c.channel).join(threads, _IS_ABOUT)
    return {tuple(row) for row in db.execute(query.where(among(incidents.c.group_id, group_ids)))}


def save_alerts(db: Connection, begun: Sequence[Alert], ended: Iterable[str]) -> None:
    insert(db, threads, [alert._asdict() for alert in begun])
    db.execute(threads.update().where(among(threads.c.id, ended)).values(is_open=False))


def queue(db: Connection, notices: Sequence[tuple[str, dict[str, Any]]], now: float) -> None:
    waiting = {"state": Delivery.PENDING, "queued_at": now, "attempts": 0, "due_at": 0}
    insert(db, outbox, [{"channel": to, "notice": notice, **waiting} for to, notice in notices])


def waiting_channels(db: Connection) -> list[str]:
    return list(db.scalars(select(_c.channel).where(_c.state == Delivery.PENDING).distinct()))


def first_waiting(db: Connection, channel: str, after: int = 0) -> QueuedNotice | None:
    query = _QUEUED.where(_c.state == Delivery.PENDING, _c.channel == channel, _c.id > after)
    row = db.execute(query.order_by(_c.id).limit(1)).first()
    return QueuedNotice._make(row) if row else None


def thread_before(db: Connection, entry: QueuedNotice) -> Any:
    """Return the thread of the last notice that this one is an update of, if it has one."""
    notice = entry.notice
    is_earlier = among(_c.notice["id"].as_string(), notice["closes"])
    if "incident" in notice and notice["event"] != "opened":
        is_earlier |= _c.notice["incident"].as_integer() == notice["incident"]
    elif not notice["closes"]:
        return None
    is_sent = _c.state == Delivery.DELIVERED, _c.channel == entry.channel, _c.thread.is_not(None)
    return db.scalar(select(_c.thread).where(*is_sent, is_earlier).order_by(_c.id.desc()).limit(1))


def entries(db: Connection, states: Iterable[Delivery]) -> list[QueuedNotice]:
    query = _QUEUED.where(_c.state.in_(list(states))).order_by(_c.id)
    return list(map(QueuedNotice._make, db.execute(query)))


def update(db: Connection, entry_id: int, **values: Any) -> None:
    db.execute(outbox.update().where(_c.id == entry_id).values(values))


def remove(db: Connection, entry_ids: Iterable[int]) -> None:
    db.execute(outbox.delete().where(among(_c.id, entry_ids)))


def make_due(db: Connection) -> None:
    """Let all that is undelivered be tried at once, the abandoned too."""
    undelivered = outbox.update().where(_c.state != Delivery.DELIVERED)
    db.execute(undelivered.values(state=Delivery.PENDING, due_at=0))


def prune(db: Connection, before: float) -> None:
    db.execute(outbox.delete().where(_c.state == Delivery.DELIVERED, _c.queued_at < before))
