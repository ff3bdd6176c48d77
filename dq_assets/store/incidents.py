"""Incidents, and the groups that they form."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, select

from dq_assets.core.catalog import metric_types
from dq_assets.core.incidents import (
    Anomaly,
    EntryKind,
    Incident,
    IncidentState,
    Progression,
    Resolution,
    TimelineEntry,
    Traits,
)
from dq_assets.core.monitor import Nature
from dq_assets.core.spans import Instant, Span
from dq_assets.store import timelines
from dq_assets.store.bulk import among, insert_one
from dq_assets.store.tables import anomalies, incidents, series, threads

ACTIVE = (IncidentState.OPEN, IncidentState.ACKNOWLEDGED)
STATE_RANKS = {state: rank for rank, state in enumerate(IncidentState)}
"""A group is in the first of these states that any of its members is in."""
NOBODY = "none"
"""As the assignee to look for, it finds the groups that have none."""

_c = incidents.c
_COLUMNS = [*(_c[name] for name in Incident._fields[:-3]), timelines.latest_note(_c.id)]
_ANOMALIES = select(
    *(anomalies.c[name] for name in ("incident_id", "role", *Anomaly._fields))
).order_by(anomalies.c.position)
_DEFINITIONS = select(series.c.id, series.c.definition)
_UNRECOVERED_SLICES = select(_c.slice_id).where(
    _c.series_id == bindparam("series"), _c.recovered_at.is_(None)
)


def find(db: Connection, *conditions: ColumnElement[bool]) -> list[Incident]:
    found = db.execute(select(*_COLUMNS).where(*conditions).order_by(_c.window_start, _c.id)).all()
    if not found:
        return []
    by_role: dict[tuple[int, str], list[Anomaly]] = {}
    of_these = _ANOMALIES.where(among(anomalies.c.incident_id, (row.id for row in found)))
    for key, role, *fields in db.execute(of_these):
        by_role.setdefault((key, role), []).append(Anomaly(*fields))
    definitions = _DEFINITIONS.where(among(series.c.id, {row.series_id for row in found}))
    traits = {key: _traits(definition) for key, definition in db.execute(definitions)}
    return [
        Incident._make(
            (*row, _progression(row, by_role), traits[row.series_id].of_slice(row.slice))
        )._replace(
            state=IncidentState(row.state), resolution=row.resolution and Resolution(row.resolution)
        )
        for row in found
    ]


def in_groups(db: Connection, group_ids: Iterable[int]) -> list[Incident]:
    return find(db, among(_c.group_id, group_ids))


def group_of(db: Connection, incident_id: int) -> int | None:
    """Return an incident's group. Its id still works if it was absorbed."""
    if not 0 < incident_id < 2**31:
        return None
    query = select(_c.group_id).limit(1)
    found: int | None = (
        db.scalar(query.where(_c.id == incident_id))
        or db.scalar(query.where(_c.id.in_(timelines.absorber_of(incident_id))))
        or db.scalar(query.where(_c.group_id == incident_id))
    )
    return found


def newest_groups(
    db: Connection,
    metrics: Collection[str] | None,
    states: Collection[IncidentState] | None,
    limit: int | None,
    *,
    active_first: bool,
    assignee: str | None = None,
) -> list[int]:
    """Return the ids of the groups with a member on any of `metrics`, the latest begun first."""
    rank = func.min(case(STATE_RANKS, value=_c.state))
    query = select(_c.group_id).group_by(_c.group_id).limit(limit)
    if metrics is not None:
        query = query.where(_has_member_on(metrics))
    if states is not None:
        query = query.having(rank.in_([STATE_RANKS[state] for state in states]))
    if assignee == NOBODY:
        query = query.having(func.count(_c.assignee) == 0)
    elif assignee:
        query = query.having(func.count(case((_c.assignee == assignee, 1))) > 0)
    if active_first:
        query = query.order_by(rank >= len(ACTIVE))
    return list(db.scalars(query.order_by(func.min(_c.window_start).desc(), _c.group_id.desc())))


def assignees(db: Connection) -> list[str]:
    return sorted(db.scalars(select(_c.assignee).where(_c.assignee.is_not(None)).distinct()))


def newsworthy_groups(db: Connection) -> set[int]:
    """Return the groups that are active, or have news that notices have yet to consider."""
    conditions = (_c.state.in_(ACTIVE), (_c.is_news == True) & (_c.announced == False))  # noqa: E712
    return {found for each in conditions for found in db.scalars(select(_c.group_id).where(each))}


def unsettled(db: Connection, series_id: int, slice_id: int, since: Instant) -> list[Incident]:
    """Return a slice's incidents that a change to the points from `since` on could alter."""
    return find(
        db,
        _c.series_id == series_id,
        _c.slice_id == slice_id,
        _c.state != IncidentState.REJECTED,
        _c.recovered_at.is_(None) | (_c.recovered_at > since),
    )


def unrecovered_slices(db: Connection, series_id: int) -> set[int]:
    return set(db.scalars(_UNRECOVERED_SLICES, {"series": series_id}))


def reaching_past(db: Connection, table: str, instant: Instant) -> list[Incident]:
    return find(db, _c.table_name == table, _c.window_end > instant)


def unrecovered_at(db: Connection, table: str, instant: Instant) -> list[Incident]:
    """Return the members of a table's local groups of which one had not recovered by then."""
    is_pending = _c.recovered_at.is_(None) | (_c.recovered_at >= instant)
    pending = db.scalars(select(_c.local_group_id).where(_c.table_name == table, is_pending))
    return find(db, among(_c.local_group_id, set(pending)))


def untraced(db: Connection, tables: Collection[str]) -> list[Incident]:
    return find(db, _c.is_traced == False, among(_c.table_name, tables))  # noqa: E712


def recently_opened(db: Connection, tables: Collection[str], after: float) -> list[Incident]:
    return find(db, _c.state.in_(ACTIVE), among(_c.table_name, tables), _c.opened_at > after)


def collections_mark(db: Connection) -> float:
    """Return a number that changes whenever a series is collected."""
    return db.scalar(select(func.sum(series.c.collected_at))) or 0


def news_after(db: Connection, incident_id: int, opened_after: float) -> list[Incident]:
    """Return the later incidents that are active or news, in the order that they were opened."""
    is_later = (_c.id > incident_id) & (_c.opened_at > opened_after)
    found = find(db, is_later, _c.state.in_(ACTIVE) | _c.is_news)
    return sorted(found, key=lambda each: each.id)


def near(db: Connection, tables: Iterable[str], instant: Instant) -> list[Incident]:
    """Return the incidents that reach past an instant, or would if they were twice as long."""
    return find(db, among(_c.table_name, tables), 2 * _c.window_end - _c.window_start > instant)


def with_groups(db: Connection, some: Iterable[Incident]) -> list[Incident]:
    """Add all that share a group or a local group with these, at any remove."""
    found = {each.id: each for each in some}
    new = list(found.values())
    while new:
        is_related = (
            among(_c.group_id, {each.group_id for each in new})
            | among(_c.local_group_id, {each.local_group_id for each in new})
            | among(_c.id, {each.cause_id for each in new if each.cause_id})
        )
        ids = set(db.scalars(select(_c.id).where(is_related))) - found.keys()
        new = find(db, among(_c.id, ids)) if ids else []
        found |= {each.id: each for each in new}
    return list(found.values())


def count_during(db: Connection, series_id: int, span: Span) -> int:
    """Count the incidents that are still taken for faults in a span, closed or not."""
    resolution = func.coalesce(_c.resolution, "")
    query = select(func.count()).where(
        _c.series_id == series_id,
        _c.window_start < span.end,
        _c.window_end > span.start,
        _c.state != IncidentState.REJECTED,
        ~_c.is_accepted,
        resolution.not_in((Resolution.MENDED, Resolution.REJUDGED)),
        # Retiring a metric excuses nothing, should its definition come back.
        (resolution != Resolution.RETIRED) | _c.recovered_at.is_(None),
    )
    return db.scalar(query) or 0


def add(db: Connection, progression: Progression, **values: Any) -> int:
    """Store an incident in a group of its own."""
    key = insert_one(db, incidents, values | {"group_id": 0, "announced": False})
    update(db, [key], progression, group_id=key, local_group_id=key)
    return key


def update(
    db: Connection, ids: Sequence[int], progression: Progression | None = None, **values: Any
) -> None:
    if progression:
        values["is_traced"] = False
    if ids:
        db.execute(incidents.update().where(among(_c.id, ids)).values(values))
    if progression:
        db.execute(anomalies.delete().where(among(anomalies.c.incident_id, ids)))
        db.execute(anomalies.insert(), [row for key in ids for row in _rows(key, progression)])


def active_among(db: Connection, ids: Iterable[int], column: str = "id") -> list[int]:
    """Return the active incidents that have one of these ids, or series ids, in `column`."""
    return list(db.scalars(select(_c.id).where(_c.state.in_(ACTIVE), among(_c[column], ids))))


def close(db: Connection, ids: Sequence[int]) -> None:
    closed: dict[str, Any] = {"state": IncidentState.CLOSED, "resolution": Resolution.BY_HAND}
    update(db, ids, closed_through=_c.window_end, **closed)


def absorb(db: Connection, kept: int, others: list[int]) -> None:
    """Delete `others`, and give `kept` their timelines and what channels were told of them."""
    timelines.move(db, others, kept)
    db.execute(threads.update().where(threads.c.incident_id.in_(others)).values(incident_id=kept))
    db.execute(incidents.update().where(_c.cause_id.in_(others)).values(cause_id=kept))
    db.execute(anomalies.delete().where(anomalies.c.incident_id.in_(others)))
    db.execute(incidents.delete().where(_c.id.in_(others)))


def active_series(db: Connection) -> list[tuple[int, str]]:
    """Return the id and metric of each series with an active incident."""
    query = select(_c.series_id, _c.metric).where(_c.state.in_(ACTIVE)).distinct()
    return [(series_id, metric) for series_id, metric in db.execute(query)]


def active_by_series(db: Connection) -> dict[int, int]:
    """Count each series' active incidents."""
    query = select(_c.series_id, func.count()).where(_c.state.in_(ACTIVE))
    return dict(db.execute(query.group_by(_c.series_id)).all())


def active_slices(db: Connection, series_id: int) -> dict[int, str]:
    """Return the ids and keys of the slices with an active incident, the oldest incident first."""
    query = select(_c.slice_id, _c.slice).where(_c.series_id == series_id, _c.state.in_(ACTIVE))
    return dict(db.execute(query.order_by(_c.id)).all())


def active_groups(db: Connection, metrics: Collection[str] | None = None) -> int:
    query = select(func.count(_c.group_id.distinct())).where(_c.state.in_(ACTIVE))
    return db.scalar(query if metrics is None else query.where(_has_member_on(metrics))) or 0


def _has_member_on(metrics: Collection[str]) -> ColumnElement[bool]:
    return _c.group_id.in_(select(_c.group_id).where(among(_c.metric, metrics)))


def retire(db: Connection, series_ids: Iterable[int], now: float) -> None:
    """Close what is active on series that are no longer collected."""
    ids, why = active_among(db, series_ids, "series_id"), "Its metric was redefined or removed."
    update(db, ids, state=IncidentState.CLOSED, resolution=Resolution.RETIRED)
    timelines.add(db, [TimelineEntry(each, now, EntryKind.RETIRED, why) for each in ids])


def _rows(incident_id: int, progression: Progression) -> list[dict[str, Any]]:
    roles = [
        *(("step", each) for each in progression.steps),
        *(("peak", each) for each in progression.peaks),
        ("latest", progression.latest),
        ("worst", progression.worst),
    ]
    return [
        {"incident_id": incident_id, "position": position, "role": role, **each._asdict()}
        for position, (role, each) in enumerate(roles)
    ]


def _progression(row: Any, by_role: dict[tuple[int, str], list[Anomaly]]) -> Progression:
    steps, peaks, latest, worst = (
        tuple(by_role.get((row.id, role), ())) for role in ("step", "peak", "latest", "worst")
    )
    return Progression(steps, latest[0], worst[0], row.points, peaks)


def _traits(definition: dict[str, Any]) -> Traits:
    kind = metric_types().get(definition["type"])  # A type of the user's own may be gone.
    return Traits(
        kind.nature if kind else Nature.LEVEL,
        definition["type"],
        tuple(definition.get("columns", ())),
        definition.get("where"),
        definition["scope"] == "full_table",
        *((kind.method, kind.focus) if kind else ()),
    )
