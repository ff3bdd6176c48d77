"""Delivering the outbox: each channel in order, on a thread of its own."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from dq_assets.core.errors import DqError, nearest
from dq_assets.core.incidents import EntryKind, TimelineEntry
from dq_assets.core.planner import SLOWEST_RETRY, retry_delay
from dq_assets.core.project import Channel
from dq_assets.core.times import iso
from dq_assets.core.windows import WEEK
from dq_assets.notify.delivery import deliver
from dq_assets.notify.notice import DeliveryError, Thread, UnfitError
from dq_assets.service.notifying import wording
from dq_assets.service.notifying.announcing import announce
from dq_assets.service.notifying.silence import Silence
from dq_assets.service.reporting import digests
from dq_assets.service.workspace import Workspace
from dq_assets.store import StoreError, outbox, timelines
from dq_assets.store.outbox import Delivery, QueuedNotice

SENDING_SECONDS = 20
"""No attempt begins later than this in one dispatch; the rest waits for the next."""
PATIENCE = SENDING_SECONDS + 15
GIVE_UP_AFTER, LEAST_ATTEMPTS = WEEK, 50
ATTEMPTS_IF_REFUSED = 5
"""For a notice whose content the endpoint refuses, which would hold up those behind it."""
_LOCK = "outbox"
_MUTED = "It waits for the end of a mute."


def dispatch(
    workspace: Workspace, now: float, patience: float = PATIENCE, *, is_recurring: bool = False
) -> None:
    """Queue what is owed and send what is due. After `patience` seconds it goes on unwatched."""
    with workspace.store.read() as db:
        is_outrun = workspace.renaming.overtaken(db)
    if not is_outrun:  # It would take the renamed metrics for removed, and end their alerts.
        announce(workspace, now, is_recurring=is_recurring)
    with workspace.store.read() as db:
        names = outbox.waiting_channels(db)
    weekly = [] if is_outrun else digests.owed(workspace, now)
    senders = [
        threading.Thread(
            target=_send_digest if name in weekly else _drain,
            args=(workspace, channel, now),
            daemon=True,
        )
        for name in dict.fromkeys([*names, *weekly])
        if (channel := workspace.project.channels.get(name))
    ]
    for sender in senders:
        sender.start()
    deadline = time.monotonic() + patience
    for sender in senders:
        sender.join(max(0, deadline - time.monotonic()))


def undelivered(workspace: Workspace, *, include_delivered: bool = False) -> list[QueuedNotice]:
    """Return what is in the outbox, oldest first."""
    states = [state for state in Delivery if include_delivered or state is not Delivery.DELIVERED]
    with workspace.store.read() as db:
        found = outbox.entries(db, states)
    return [
        entry
        if entry.channel in workspace.project.channels or entry.state == Delivery.DELIVERED
        else entry._replace(error="The channel is no longer configured.")
        for entry in found
    ]


def notice_json(entry: QueuedNotice) -> dict[str, Any]:
    times = {"queued_at": iso(entry.queued_at), "due_at": iso(max(entry.due_at, entry.queued_at))}
    return entry._asdict() | times


def retry(workspace: Workspace, now: float) -> None:
    """Try all that is undelivered at once, the abandoned too."""
    with workspace.store.write(_LOCK) as db:
        outbox.make_due(db)
    dispatch(workspace, now)


def send_trials(workspace: Workspace, names: Sequence[str], now: float) -> dict[str, str | None]:
    """Send a test to the named channels, or to all. Return why each failed, or None."""
    channels = workspace.project.channels
    if not channels:
        raise DqError(f'{workspace.project.path.name} has no "channels" and no "notify".')
    for name in names:
        if name not in channels:
            shown = workspace.project.redact(name)
            raise DqError(f'There is no channel "{shown}".{nearest(name, channels)}')
    errors: dict[str, str | None] = dict.fromkeys(names or channels)
    for name in errors:
        try:
            deliver(channels[name], wording.trial(workspace.project, name, now))
        except DeliveryError as error:
            errors[name] = str(error)
    return errors


def _send_digest(workspace: Workspace, channel: Channel, now: float) -> None:
    """It takes a while to make, so what is more urgent goes first."""
    _drain(workspace, channel, now)
    with suppress(StoreError):
        if digests.queue_digest(workspace, channel, now):
            _drain(workspace, channel, now)


def _drain(workspace: Workspace, channel: Channel, now: float) -> None:
    store, deadline = workspace.store, time.monotonic() + SENDING_SECONDS
    detained: list[QueuedNotice] = []
    # If the store fails here, the notice stays pending, and the next dispatch reports the store.
    with suppress(StoreError), store.attempt_lock(f"channel:{channel.name}") as is_held:
        while is_held and time.monotonic() < deadline:
            with store.read() as db:
                entry = outbox.first_waiting(db, channel.name, detained[-1].id if detained else 0)
                thread = entry and outbox.thread_before(db, entry)
                is_muted = entry and Silence(workspace, db, now).detains(entry)
            if entry and is_muted:
                detained.append(entry)
                if entry.error != _MUTED:
                    with store.write(_LOCK) as db:
                        outbox.update(db, entry.id, error=_MUTED)
                continue
            # A longer wait than any backoff was set under another clock, such as a later --now.
            if entry is None or 0 < entry.due_at - now <= SLOWEST_RETRY:
                return
            state, error, thread = _attempt(channel, entry, thread, now)
            with store.write(_LOCK) as db:
                outbox.update(
                    db,
                    entry.id,
                    state=state,
                    error=error,
                    thread=thread or None,
                    attempts=entry.attempts + 1,
                    due_at=now + retry_delay(entry.attempts),
                )
                if state is not Delivery.PENDING:
                    _note_in_timeline(db, entry, error, now)
                    _withdraw(db, detained, entry, now)
            if state is Delivery.PENDING:
                return


def _withdraw(db: Connection, detained: list[QueuedNotice], last: QueuedNotice, now: float) -> None:
    """An alarm that came after its own end would stay open for good."""
    for entry in detained:
        if entry.notice["id"] in last.notice["closes"]:
            outbox.remove(db, [entry.id])
            _note_in_timeline(db, entry, "It was muted until it was over.", now)


def _note_in_timeline(db: Connection, entry: QueuedNotice, error: str | None, now: float) -> None:
    if "members" not in entry.notice:
        return
    notice, about = entry.notice, entry.notice["members"][0]["id"]
    about = db.scalar(timelines.absorber_of(about)) or about
    kind = EntryKind.NOT_SENT if error else EntryKind.SENT
    detail = f'"{notice["event"]}" to {entry.channel}. {error or ""}'.strip()
    timelines.add(db, [TimelineEntry(about, now, kind, detail, notice_id=notice["id"])])


def _attempt(
    channel: Channel, entry: QueuedNotice, thread: Thread | None, now: float
) -> tuple[Delivery, str | None, Thread]:
    try:
        return Delivery.DELIVERED, None, deliver(channel, entry.notice, thread)
    except DeliveryError as error:
        attempts = entry.attempts + 1
        is_hopeless = (error.is_about_content and attempts >= ATTEMPTS_IF_REFUSED) or (
            now - entry.queued_at >= GIVE_UP_AFTER and attempts >= LEAST_ATTEMPTS
        )
        is_hopeless |= isinstance(error, UnfitError)
        return Delivery.ABANDONED if is_hopeless else Delivery.PENDING, str(error), {}
