"""Registered metrics, their series, and how far each has been collected."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, fields
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select, true

from dq_assets.core.metric import Metric
from dq_assets.core.planner import Progress, retry_delay
from dq_assets.core.spans import Instant, Span, Spans, union
from dq_assets.core.timing import Timestamp
from dq_assets.store import lapses, tables
from dq_assets.store.bulk import among, in_batches, insert, upsert
from dq_assets.store.lapses import Lapse

_series, _span = tables.series.c, tables.series_spans.c


@dataclass(slots=True)
class Series:
    """One definition of a metric, and the state of its collection.

    Each field is a column of `dq_series`, or a kind of row in `dq_series_spans`.
    """

    id: int
    metric: str
    fingerprint: str
    registered_at: float
    first_partition: Instant
    config: str | None = None
    """The configuration file that it belongs to. No other may retire it."""
    judged_with: str | None = None

    collected_at: float | None = None
    polled: Instant | None = None
    reread_through: Instant | None = None
    live_from: Instant | None = None
    """Where the first backfill ends."""
    gate_from: Instant | None = None
    gate_through: Instant | None = None
    """The windows that its gate last answered for."""
    tickets: int = 0
    """Readings begun. A reading's ticket orders it without trusting any clock."""
    reopened_after: int = 0
    """The last ticket from before `reopened` grew. No reading up to it covers any of them."""
    emptied_at: float | None = None
    revision: int = 0
    """Rises whenever `unreported` is added to."""
    needs_wipe: bool = False
    """Dagster may still show points under this metric's name that are not this series'."""

    failures: int = 0
    failing_since: float | None = None
    failed_at: float | None = None
    """None again once one window has been read, though the rest may still fail."""
    rests_until: float | None = None
    """The failure has lasted, so not even `dq collect` tries again before the next poll."""
    error: str | None = None
    bad_error: str | None = None
    is_narrowed: bool = False
    """The error is in `bad` or `reopened` windows alone, and the present is read as usual."""
    is_source_wide: bool = False
    """The error is not its table's: its source could not be reached, say."""
    is_ahead: bool = False
    """It has records from a time that the clock has not reached, and so is not read."""
    failed_trigger: float | None = None
    """When the trigger was received whose collection is still to be retried."""
    lost_runs: int = 0
    """Runs in a row that died, or failed without noting why."""

    looked_at: float | None = None
    """It stands still while windows that were released are not read."""
    look_at: float | None = None
    """When the next look for a load is due."""
    loaded_through: Instant | None = None
    late_from: Instant | None = None
    """The windows from here to `loaded_through` wait no longer, though their load has not come."""
    usual_load: str | None = None
    """By when the first load that is still to come usually does, in words."""
    load_expected_at: float | None = None
    load_due_at: float | None = None
    """Of the window after `loaded_through`: when it usually is loaded, and when it is late."""

    lateness: int = 0
    reread_at: float | None = None
    """When `suspect` is read again, should no collection come first."""
    tally: str | None = None
    """What the table's counters said of the rows before `reread_through`."""
    tallied_from: Instant | None = None

    unplaced_rows: int = 0
    unplaced_counted_at: float | None = None
    slices: int = 0
    dropped_slices: int = 0

    complete: Spans = ()
    unreported: Spans = ()
    """Windows whose latest points Dagster has not been told of."""
    reopened: Spans = ()
    """Windows that a trigger or a person asked for, and that no reading has covered since."""
    bad: Spans = ()
    """Windows that fail by their own rows."""
    emptied: Spans = ()
    """Windows that had rows, and have lost them all."""
    unconfirmed: Spans = ()
    """Long stretches that had no rows at their only reading."""
    suspect: Spans = ()
    stale: Spans = ()

    new_lapses: tuple[Lapse, ...] = field(default=(), compare=False)
    """Those that have ended since it was loaded. Saving it stores them."""
    _stored_spans: list[Any] = field(default_factory=list, compare=False, repr=False)

    def is_read_through(self, instant: Instant) -> bool:
        return bool(self.complete) and self.complete[-1].end >= instant

    @property
    def progress(self) -> Progress:
        return Progress(
            self.registered_at,
            self.complete,
            self.polled,
            self.reread_through,
            self.reopened,
            self.bad,
            union(self.emptied, self.unconfirmed),
            self.loaded_through,
            self.lateness,
            self.suspect,
            self.stale,
            self.tallied_from,
        )

    @property
    def is_down(self) -> bool:
        """Whether its last collection failed as a whole, and not just in some old windows."""
        return self.failed_at is not None and not self.is_narrowed

    @property
    def retry_at(self) -> float | None:
        if self.failed_at is None:
            return None
        return self.rests_until or self.failed_at + retry_delay(self.failures)

    def is_resting(self, now: float) -> bool:
        return self.rests_until is not None and self.is_backing_off(now)

    def is_backing_off(self, now: float) -> bool:
        return self.failed_at is not None and self.failed_at <= now < (self.retry_at or 0)


class Registration(NamedTuple):
    series_id: int
    timestamp: Timestamp | None


SPAN_KINDS = [item.name for item in fields(Series) if item.type == Spans]
_COLUMNS = [item.name for item in fields(Series) if item.name in _series]
_values = attrgetter(*_COLUMNS[1:])
_SAVE = tables.series.update().where(_series.id == bindparam("series_id"))
_DELETE_SPAN = tables.series_spans.delete().where(
    *(column == bindparam(column.name) for column in _span)
)


def load(db: Connection, names: Iterable[str] | None = None) -> list[Series]:
    """Return every series, old ones too, of the named metrics or of all."""
    if names is None:
        return _load(db, true())
    return [each for some in in_batches(names) for each in _load(db, _series.metric.in_(some))]


def failing(db: Connection) -> list[Series]:
    return _load(db, _series.failures > 0)


def due_for_a_look(
    db: Connection, now: float, horizon: float, back_off: bool
) -> set[tuple[str, str]]:
    """Return the metric and fingerprint of each series whose time for a look has come.

    One that nothing holds back gets a look before each retry, lest that read a window too early.
    """
    is_time = _series.look_at.is_(None) | (_series.look_at <= now) | (_series.looked_at > horizon)
    has_failed = _series.loaded_through.is_(None) & (_series.failed_at >= _series.looked_at)
    query = select(
        _series.metric, _series.fingerprint, _series.failures, _series.failed_at, is_time
    )
    is_resting = (func.coalesce(_series.rests_until, 0) > now) & ~_series.is_narrowed
    found = db.execute(query.where((is_time | has_failed) & ~_series.is_ahead & ~is_resting)).all()
    return {
        (metric, fingerprint)
        for metric, fingerprint, failures, failed_at, is_due in found
        if is_due or not back_off or now >= failed_at + retry_delay(failures)
    }


def _load(db: Connection, is_wanted: ColumnElement[bool]) -> list[Series]:
    rows = db.execute(select(*_series[tuple(_COLUMNS)]).where(is_wanted)).all()
    found = {row[0]: Series(*row) for row in rows}
    spans = select(*_span).where(_span.series_id.in_(select(_series.id).where(is_wanted)))
    for row in db.execute(spans.order_by(*_span[:3])).all() if found else ():
        key, kind, start, end = row
        if series := found.get(key):  # On PostgreSQL, a writer may see one that is newer.
            setattr(series, kind, (*getattr(series, kind), Span(start, end)))
            series._stored_spans.append(row)
    return list(found.values())


def save(db: Connection, changed: Iterable[Series]) -> None:
    rows, gone, new, ended = [], list[Any](), list[Any](), list[Any]()
    for series in changed:
        ended += ((series.id, each) for each in series.new_lapses if series.id)
        series.new_lapses = ()
        rows.append(
            {"series_id": series.id, **dict(zip(_COLUMNS[1:], _values(series), strict=True))}
        )
        stored = set(map(tuple, series._stored_spans))
        spans = {(series.id, kind, *span) for kind in SPAN_KINDS for span in getattr(series, kind)}
        starts = {span[:3] for span in spans}
        gone += (span for span in stored if span[:3] not in starts)
        new += spans - stored if series.id else ()
        series._stored_spans = list(spans)
    if rows:
        db.execute(_SAVE, rows)
    if gone:
        db.execute(_DELETE_SPAN, [dict(zip(_span.keys(), each, strict=True)) for each in gone])
    upsert(db, tables.series_spans, new)
    lapses.add(db, ended)


def any_ahead(db: Connection, horizon: float) -> bool:
    """Whether any series has records from after `horizon`, or is marked as having them."""
    is_later = (_series.registered_at > horizon) | (_series.collected_at > horizon)
    return db.scalar(select(_series.id).where(is_later | _series.is_ahead).limit(1)) is not None


def add(db: Connection, metrics: Iterable[tuple[Metric, str]], now: float) -> None:
    """Start a series for each metric and fingerprint."""
    rows = [
        {
            "metric": metric.name,
            "fingerprint": fingerprint,
            "definition": metric.definition(),
            "registered_at": now,
            "first_partition": metric.timing.first_start(now),
        }
        for metric, fingerprint in metrics
    ]
    insert(db, tables.series, rows)


def release(db: Connection, ids: Iterable[int]) -> None:
    """Leave series to whichever configuration file has their definition next."""
    db.execute(tables.series.update().where(among(_series.id, ids)).values(config=None))


def layout_version(db: Connection) -> str:
    """Return text that changes when a series is added or gains earlier partitions."""
    return str(db.execute(select(func.count(), func.sum(_series.first_partition))).one())


def registrations(db: Connection) -> dict[str, Registration]:
    return {
        name: Registration(series_id, timestamp and Timestamp(**timestamp))
        for name, series_id, timestamp in db.execute(tables.metrics.select())
    }


def register(db: Connection, current: dict[str, Registration]) -> None:
    rows = [
        (name, series_id, json.dumps(timestamp and asdict(timestamp)))
        for name, (series_id, timestamp) in current.items()
    ]
    upsert(db, tables.metrics, rows)
