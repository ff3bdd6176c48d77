"""Slices and points."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from dq_assets.core.monitor import Status
from dq_assets.core.points import WHOLE_SLICE_ID, Point
from dq_assets.core.readings import WHOLE
from dq_assets.core.slices import LABELS
from dq_assets.core.spans import Instant, Span
from dq_assets.store import tables
from dq_assets.store.bulk import among, upsert

ALL_TIME = Span(-(2**62), 2**62)
_RETIRED_SHOWN = 200

_point, _slice = tables.points.c, tables.slices.c
_COLUMNS = [_point[name] for name in Point._fields]


def _range(slice_filter: ColumnElement[bool]) -> tuple[ColumnElement[bool], ...]:
    return (
        _point.series_id == bindparam("series"),
        slice_filter,
        _point.window_start >= bindparam("start"),
        _point.window_start < bindparam("end"),
    )


_ONE_SLICE = _range(_point.slice_id == bindparam("slice"))
_LOAD = select(*_COLUMNS).where(*_ONE_SLICE).order_by(_point.window_start)
_TRACES = (
    select(_point.trace).where(*_ONE_SLICE, _point.trace.is_not(None)).order_by(_point.window_start)
)
_UNTRACED = select(*(_point[name] for name in Point._fields if name != "trace")).where(
    _point.series_id == bindparam("series"), _point.slice_id == bindparam("slice")
)
_LATEST = (
    _UNTRACED.where(_point.window_start < bindparam("before"))
    .order_by(_point.window_start.desc())
    .limit(bindparam("count"))
)
_SLICES = select(*tables.slices.c[1:]).where(tables.slices.c.series_id == bindparam("series"))


class Slice(NamedTuple):
    id: int
    key: str
    first_start: Instant
    last_start: Instant | None = None
    """The start of its last window with rows."""
    retired_at: Instant | None = None


class SliceNow(NamedTuple):
    """A slice, and its latest point."""

    id: int
    key: str
    value: float | None
    row_count: int
    status: str


UNSLICED = Slice(WHOLE_SLICE_ID, WHOLE, ALL_TIME.start)


def slices(db: Connection, series_id: int, during: Span | None = None) -> list[Slice]:
    """Return a series' slices by key, or those that may have points `during` a span."""
    query = _SLICES
    if during:
        retired_at = func.coalesce(_slice.retired_at, ALL_TIME.end)
        query = query.where(_slice.first_start < during.end, retired_at > during.start)
    return sorted(map(Slice._make, db.execute(query, {"series": series_id})), key=lambda s: s.key)


def slices_now(db: Connection, series_id: int, limit: int | None = None) -> list[SliceNow]:
    """Return a series' slices, those with the most rows first; then the latest to retire."""
    other = tables.points.alias().c
    newest = select(func.max(other.window_start)).where(
        other.series_id == _slice.series_id, other.slice_id == _slice.id
    )
    slices = select(
        _slice.id, _slice.key, _slice.retired_at, newest.scalar_subquery().label("newest")
    )
    retired = select(_slice.id).where(_slice.series_id == series_id, _slice.retired_at.is_not(None))
    lately = retired.order_by(_slice.retired_at.desc(), _slice.id).limit(_RETIRED_SHOWN)
    slices = slices.where(_slice.retired_at.is_(None) | _slice.id.in_(lately.correlate(None)))
    # Left to itself, a planner may walk every point of the series. OFFSET fixes the order of work.
    each = slices.where(_slice.series_id == series_id).offset(0).subquery().c
    query = (
        select(each.id, each.key, _point.value, _point.row_count, _point.status)
        .where(_point.series_id == series_id, _point.slice_id == each.id)
        .where(_point.window_start == each.newest)
        .order_by(each.retired_at.desc().nulls_first())
        .order_by(_point.row_count.desc(), _point.value.desc(), each.key)
    )
    return list(map(SliceNow._make, db.execute(query.limit(limit)).all()))


def slice_id(db: Connection, series_id: int, key: str) -> int | None:
    query = select(_slice.id).where(_slice.series_id == series_id, _slice.key == key)
    found: int | None = db.scalar(query)
    return found


def keys_with_rows(db: Connection, series_id: int, span: Span) -> tuple[str, ...]:
    """Return the slices that values name, and that had rows of their own in a span."""
    has_rows = select(_point.slice_id).where(*_range(_point.slice_id == _slice.id))
    query = select(_slice.key).where(
        _slice.series_id == bindparam("series"),
        _slice.key.not_in(list(LABELS)),
        has_rows.where(_point.row_count > 0).exists(),
    )
    return tuple(sorted(db.scalars(query, _bound(series_id, WHOLE_SLICE_ID, span))))


def normal_during(
    db: Connection, series_ids: Iterable[int], start: Instant, span: Span
) -> set[int]:
    """Return the series with a normal point in a span. No such window begins before `start`."""
    query = select(_point.series_id).where(
        among(_point.series_id, series_ids),
        _point.slice_id.in_(range(3)),  # A few slices tell whether a series is being judged.
        _point.window_start.between(start, span.end),
        _point.window_end > span.start,
        _point.status == Status.OK,
    )
    return set(db.scalars(query.distinct()))


def newest_slice_before(db: Connection, series_id: int, before: Instant) -> Instant | None:
    """Return when a slice last appeared, before a given window."""
    query = select(func.max(_slice.first_start)).where(_slice.series_id == series_id)
    found: Instant | None = db.scalar(query.where(_slice.first_start < before))
    return found


def save_slices(db: Connection, series_id: int, changed: Iterable[Slice]) -> None:
    upsert(db, tables.slices, [(series_id, *each) for each in changed])


def load(db: Connection, series_id: int, slice_id: int, span: Span = ALL_TIME) -> list[Point]:
    """Return the points of one slice that start within `span`, oldest first."""
    return list(map(Point._make, db.execute(_LOAD, _bound(series_id, slice_id, span)).all()))


def latest(
    db: Connection, series_id: int, slice_id: int, count: int, before: Instant = ALL_TIME.end
) -> list[Point]:
    """Return a slice's last points, oldest first."""
    bound = {"series": series_id, "slice": slice_id, "count": count, "before": before}
    return [Point(*row) for row in reversed(db.execute(_LATEST, bound).all())]


def outline(db: Connection, series_id: int, slice_id: int, span: Span) -> list[Any]:
    """Return the start, end, value and status of each point that starts in `span`, in order."""
    # Through the driver alone: SQLAlchemy's rows would double the time that a long history takes.
    cursor = db.exec_driver_sql(
        "SELECT window_start, window_end, value, status FROM dq_points "
        f"WHERE series_id = {series_id:d} AND slice_id = {slice_id:d} "
        f"AND window_start >= {span.start:d} AND window_start < {span.end:d} ORDER BY window_start"
    )
    with cursor:
        return list(cursor.cursor.fetchall())


def points_at(
    db: Connection, series_id: int, slice_id: int, starts: Iterable[Instant]
) -> list[Point]:
    query = _UNTRACED.where(among(_point.window_start, starts))
    return [
        Point(*row) for row in db.execute(query, {"series": series_id, "slice": slice_id}).all()
    ]


def load_all_slices(
    db: Connection, series_id: int, span: Span = ALL_TIME, *, sliced: bool
) -> Iterator[tuple[Slice, list[Point]]]:
    """Yield each slice with its points. A sliced metric's failed windows come under `UNSLICED`."""
    for each in [UNSLICED, *(slices(db, series_id, span) if sliced else ())]:
        if found := load(db, series_id, each.id, span):
            yield each, found


def load_windows(
    db: Connection, series_id: int, wanted: Iterable[Slice], starts: Iterable[Instant]
) -> dict[int, list[Point]]:
    """Return the points of some windows by slice, oldest first."""
    found: dict[int, list[Point]] = {}
    query = select(*_COLUMNS).where(_point.series_id == series_id).order_by(_point.window_start)
    chosen = (
        among(_point.slice_id, (each.id for each in wanted)),
        among(_point.window_start, starts),
    )
    for point in map(Point._make, db.execute(query.where(*chosen)).all()):
        found.setdefault(point.slice_id, []).append(point)
    return found


def traces(db: Connection, series_id: int, slice_id: int, span: Span, size: int) -> bytes:
    """Join the last `size` bytes of each trace. A profile keeps its own verdict before them."""
    found = db.execute(_TRACES, _bound(series_id, slice_id, span)).scalars().all()
    return b"".join([trace[-size:] for trace in found])


def last_before(
    db: Connection, series_id: int, slice_id: int, before: Instant, statuses: Sequence[str]
) -> Point | None:
    query = select(*_COLUMNS).where(*_ONE_SLICE, _point.status.in_(statuses))
    query = query.order_by(_point.window_start.desc()).limit(1)
    row = db.execute(query, _bound(series_id, slice_id, Span(ALL_TIME.start, before))).first()
    return Point._make(row) if row else None


def starts_with_rows(
    db: Connection, series_id: int, slice_id: int, most: int | None = None
) -> Sequence[Instant]:
    query = select(_point.window_start).where(*_ONE_SLICE, _point.row_count > 0).limit(most)
    return db.scalars(query, _bound(series_id, slice_id, ALL_TIME)).all()


def first_with_rows(db: Connection, series_id: int) -> Instant | None:
    """Return the start of the first window in which an unsliced metric's table had rows."""
    query = select(func.min(_point.window_start)).where(
        _point.series_id == series_id,
        _point.slice_id == WHOLE_SLICE_ID,
        ~_point.table_is_empty,
        _point.status != Status.ERROR,
    )
    found: Instant | None = db.scalar(query)
    return found


def save(db: Connection, series_id: int, changed: Iterable[Point]) -> None:
    upsert(db, tables.points, [(series_id, *point) for point in changed])


def delete(db: Connection, series_id: int, slice_id: int, starts: Collection[Instant]) -> None:
    own = tables.points.delete().where(_point.series_id == series_id, _point.slice_id == slice_id)
    if starts:
        db.execute(own.where(among(_point.window_start, starts)))


def count_read_after(db: Connection, series_id: int, moment: float) -> int:
    """Count the points that were read after a time, and whose windows end after it."""
    query = select(func.count()).where(*_read_after(series_id, moment))
    return db.scalar(query.where(_point.window_end > moment)) or 0


def withdraw_after(db: Connection, series_id: int, moment: float) -> Instant | None:
    """Delete those. Return the first window that was read after `moment`, whenever it ends."""
    is_later = _read_after(series_id, moment)
    first: Instant | None = db.scalar(select(func.min(_point.window_start)).where(*is_later))
    db.execute(tables.points.delete().where(*is_later, _point.window_end > moment))
    db.execute(tables.points.update().where(*is_later).values(collected_at=moment))
    return first


def _read_after(series_id: int, moment: float) -> tuple[ColumnElement[bool], ...]:
    return _point.series_id == series_id, _point.collected_at > moment


def delete_errors(db: Connection, series_id: int, spans: Iterable[Span]) -> None:
    statement = tables.points.delete().where(*_ONE_SLICE, _point.status == Status.ERROR)
    for span in spans:
        db.execute(statement, _bound(series_id, WHOLE_SLICE_ID, span))


def _bound(series_id: int, slice_id: int, span: Span) -> dict[str, Any]:
    return {"series": series_id, "slice": slice_id, "start": span.start, "end": span.end}
