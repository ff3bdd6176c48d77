"""When a channel is owed its weekly digest, and queueing that once."""

import logging
from datetime import datetime, timedelta

from dq_assets.core.project import Channel, Project
from dq_assets.core.spans import Instant, Span
from dq_assets.core.windows import DAY, HOUR
from dq_assets.notify.delivery import is_pager
from dq_assets.service.reporting.scopes import MOST_DAYS, Period, days_of
from dq_assets.service.workspace import Workspace
from dq_assets.store import digests, outbox

_LEAST_APART = 6 * DAY + HOUR
"""Seven days are longer than this, and six are not, however the clocks change."""

_log = logging.getLogger(__name__)


def owed(workspace: Workspace, now: float) -> list[str]:
    """Return the channels for which `queue_digest` has something to do."""
    project = workspace.project
    takers = [channel for channel in project.channels.values() if channel.digest]
    if not takers:
        return []
    with workspace.store.read() as db:
        covered = digests.covered(db)
    return [c.name for c in takers if _is_owed(covered.get(c.name), _last_due(project, c, now))]


def queue_digest(workspace: Workspace, channel: Channel, now: float) -> bool:
    """Return whether it did. One transaction queues it and notes that, so it is made once."""
    store, end = workspace.store, _last_due(workspace.project, channel, now)
    with store.attempt_lock(f"digest:{channel.name}") as is_held:
        with store.read() as db:
            start = digests.covered(db).get(channel.name)
        if not (is_held and _is_owed(start, end)):
            return False
        notices = []
        if is_pager(channel):
            _log.warning("Warning: the channel %s is a pager, so it gets no digest.", channel.name)
        elif start is not None:  # A channel that is new waits for its day.
            from dq_assets.service.reporting.digest_notice import digest_notice  # Slow to import.

            days = days_of(workspace.project)
            span = Span(max(days.floor(start + DAY // 2), days.shift(end, -MOST_DAYS)), end)
            notices = [
                (channel.name, digest_notice(workspace, channel.name, Period(days, span), now))
            ]
        with store.write(digests.LOCK) as db:
            if digests.covered(db).get(channel.name) != start:
                return False
            digests.note(db, channel.name, end)
            outbox.queue(db, notices, now)
    return bool(notices)


def _is_owed(covered: Instant | None, end: Instant) -> bool:
    """After a change of weekday or zone, the next digest still waits for a week to have passed."""
    return covered is None or end - covered > _LEAST_APART


def _last_due(project: Project, channel: Channel, now: float) -> Instant:
    """Return the start of the latest day on which the digest has fallen due. It ends there."""
    assert channel.digest
    days, (weekday, time) = days_of(project), channel.digest
    today = days.local(now).date()
    day = today - timedelta((today.weekday() - weekday) % 7)
    is_ahead = datetime.combine(day, time, days.zone).timestamp() > now
    return days.midnight(day - timedelta(7 * is_ahead))
