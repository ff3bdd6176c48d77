"""What a report reads: a few columns of many rows."""

from collections.abc import Collection, Hashable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, ScalarSelect, Select, case, select, true

from dq_assets.core.incidents import ACTIONS, EntryKind, Resolution
from dq_assets.core.monitor import Status
from dq_assets.core.points import WHOLE_SLICE_ID
from dq_assets.core.spans import Instant, Span
from dq_assets.store.bulk import among
from dq_assets.store.incidents import ACTIVE
from dq_assets.store.tables import incidents, points, series, series_spans, slices, timelines

_incident, _entry, _point, _series, _slice = incidents.c, timelines.c, points.c, series.c, slices.c
_span = series_spans.c
_STATE = (
    *("registered_at", "collected_at", "failing_since", "polled", "reread_through"),
    *("looked_at", "look_at", "loaded_through", "late_from"),
)
_TURNS = (EntryKind.OPENED, EntryKind.REOPENED, *Resolution)
_UNJUDGED = (Status.EMPTY, Status.PARTIAL, Status.ERROR)


class Outline(NamedTuple):
    """An incident without its points."""

    id: int
    group_id: int
    metric: str
    series_id: int
    window_start: Instant
    window_end: Instant
    recovered_at: Instant | None
    state: str
    resolution: str | None
    opened_at: float
    is_news: bool


Turn = tuple[float, str, bool]
"""When an incident began or ended, or someone acted; which of these; and whether the time is known.

Format 0001 kept no times of actions.
"""


def series_states(
    db: Connection, names: Collection[str] | None
) -> Iterator[tuple[int, tuple[str, str], Hashable]]:
    """Yield each series' id, its metric and fingerprint, and all that its health depends on."""
    is_wanted = true() if names is None else among(_series.metric, names)
    query = select(*_span).where(_span.kind != "unreported")
    if names is not None:
        query = query.where(_span.series_id.in_(select(_series.id).where(is_wanted)))
    spans: dict[int, tuple[object, ...]] = {}
    for row in _plain_rows(db, query):
        spans[row[0]] = spans.get(row[0], ()) + row[1:]
    query = select(*_series[("id", "metric", "fingerprint", *_STATE)]).where(is_wanted)
    return ((row[0], row[1:3], (row[3:], spans.get(row[0]))) for row in _plain_rows(db, query))


def outlines(db: Connection, span: Span) -> list[Outline]:
    """Return all members of the groups that reach into a span, opened in it, or are active."""
    query = select(*_incident[Outline._fields]).where(_incident.group_id.in_(_groups(span)))
    return list(map(Outline._make, _plain_rows(db, query)))


def turns(db: Connection, span: Span) -> dict[int, list[Turn]]:
    """Return those incidents' turns in order; only the actions, of any that is no news."""
    is_action = _entry.kind.in_(ACTIONS)
    query = (
        select(_entry.incident_id, _entry.at, _entry.kind, ~is_action | _entry.detail.is_(None))
        .join_from(incidents, timelines, _entry.incident_id == _incident.id)
        .where(_incident.group_id.in_(_groups(span)))
        .where(is_action | (_incident.is_news & _entry.kind.in_(_TURNS)))
        .order_by(_incident.id, _entry.id)
    )
    found: dict[int, list[Turn]] = {}
    for row in _plain_rows(db, query):
        found.setdefault(row[0], []).append(row[1:])
    return found


def learning(db: Connection) -> set[int]:
    """Return the series that have no slice whose latest verdict is more than `learning`."""
    # Negated, so that a planner without statistics expects to stop at the first row.
    is_verdict = _point.status.not_in(_UNJUDGED)

    def is_judged(slice_id: object) -> ScalarSelect[bool]:
        latest = select(_point.status != Status.LEARNING).where(
            _point.series_id == _series.id, _point.slice_id == slice_id, is_verdict
        )
        latest = latest.order_by(_point.window_start.desc()).limit(1)
        return latest.correlate_except(points).scalar_subquery()

    living = select(_slice.id).where(_slice.series_id == _series.id, _slice.retired_at.is_(None))
    has_verdicts = case(
        (_series.slices > 0, living.where(is_judged(_slice.id)).exists()),
        else_=is_judged(WHOLE_SLICE_ID),
    )
    return set(db.scalars(select(_series.id).where(has_verdicts.is_not(True))))


def latest_details(db: Connection, series_ids: Collection[int]) -> dict[int, str]:
    """Return the last detail of each of these unsliced series that has one."""
    latest = select(_point.detail).where(
        _point.series_id == _series.id,
        _point.slice_id == WHOLE_SLICE_ID,
        _point.detail.is_not(None),
    )
    detail = latest.order_by(_point.window_start.desc()).limit(1).scalar_subquery()
    rows = db.execute(select(_series.id, detail).where(among(_series.id, series_ids)))
    return {key: text for key, text in rows if text}


def living_slices(db: Connection, series_ids: Collection[int]) -> dict[int, list[str]]:
    query = select(_slice.series_id, _slice.key).where(_slice.retired_at.is_(None))
    found: dict[int, list[str]] = {}
    for series_id, key in db.execute(query.where(among(_slice.series_id, series_ids))).all():
        found.setdefault(series_id, []).append(key)
    return found


def _plain_rows(db: Connection, query: Executable) -> list[Any]:
    """Return the driver's tuples, which take half the time of SQLAlchemy's rows."""
    with db.execute(query) as result:
        return list(result.cursor.fetchall())


def _groups(span: Span) -> Select[int]:
    each = incidents.alias().c
    is_recent = (each.window_end > span.start) | (each.is_news & (each.opened_at >= span.start))
    return select(each.group_id).where(
        (is_recent & (each.window_start < span.end)) | each.state.in_(ACTIVE)
    )
