"""What past readings leave to later ones: which windows they stored, and how late rows came."""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, func, select

from dq_assets.core.incidents import IncidentState, Resolution
from dq_assets.core.spans import Instant, Spans, union
from dq_assets.store.bulk import upsert
from dq_assets.store.tables import incidents, late_windows, readings

_KEPT_APART = 8
_reading, _late = readings.c, late_windows.c
_LATENESS = select(func.max(_late.seconds_late)).where(
    _late.series_id == bindparam("series"), _late.window_start >= bindparam("since")
)


def stored_after(db: Connection, series_id: int, ticket: int) -> Spans:
    """Return the windows that were stored by readings which began after the one with `ticket`."""
    query = select(_reading.span_start, _reading.span_end).where(_reading.series_id == series_id)
    return union(db.execute(query.where(_reading.ticket > ticket)))


def note_stored(db: Connection, series_id: int, ticket: int, spans: Spans) -> None:
    """Now and then, old readings merge under the newest of their tickets, which is safe."""
    upsert(db, readings, [(series_id, ticket, *span) for span in spans])
    if ticket % _KEPT_APART == 0:
        last = ticket - _KEPT_APART
        old = readings.delete().where(_reading.series_id == series_id, _reading.ticket <= last)
        merged = union(db.execute(old.returning(_reading.span_start, _reading.span_end)))
        upsert(db, readings, [(series_id, last, *span) for span in merged])


def note_late(db: Connection, series_id: int, late: Mapping[Instant, int], since: float) -> None:
    """Note how long after its end each window last changed, and forget those before `since`."""
    upsert(db, late_windows, [(series_id, *each) for each in late.items()])
    is_old = _late.window_start < since
    db.execute(late_windows.delete().where(_late.series_id == series_id, is_old))


def late_series(db: Connection) -> set[int]:
    return set(db.scalars(select(_late.series_id).distinct()))


def lateness(db: Connection, series_id: int, since: float) -> int:
    """Return the most seconds by which rows came late, to the windows from `since` on."""
    return db.scalar(_LATENESS, {"series": series_id, "since": since}) or 0


def common_lateness(db: Connection, series_id: int, since: Instant, windows: int) -> int:
    """Return the seconds by which rows came late to at least so many `windows` from `since` on."""
    query = select(_late.seconds_late).order_by(_late.seconds_late.desc())
    query = query.where(_late.series_id == series_id, _late.window_start >= since)
    return db.scalar(query.offset(windows - 1).limit(1)) or 0


def faulty_since(db: Connection, series_id: int, since: Instant) -> tuple[Spans, float]:
    """Return the windows of the incidents that a repair could mend, and when the last opened."""
    each = incidents.c
    query = select(each.window_start, each.window_end, each.opened_at).where(
        each.series_id == series_id,
        each.window_end > since,
        each.state != IncidentState.REJECTED,
        each.resolution.is_(None) | each.resolution.in_((Resolution.RECOVERED, Resolution.BY_HAND)),
    )
    found = db.execute(query).all()
    spans = union((max(start, since), end) for start, end, _ in found)
    return spans, max((opened_at for *_, opened_at in found), default=0)


def forget_late_after(db: Connection, series_id: int, moment: float) -> None:
    is_later = _late.window_start + _late.seconds_late > moment
    db.execute(late_windows.delete().where(_late.series_id == series_id, is_later))
