"""Which series have been left behind by an edit, and what they hold."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, func, select

from dq_assets.store import tables
from dq_assets.store.bulk import among

_series, _points = tables.series.c, tables.points.c


def unretired(db: Connection) -> list[Any]:
    """Return the id, metric, fingerprint and file of each series that a file has as its own."""
    query = select(_series.id, _series.metric, _series.fingerprint, _series.config)
    return list(db.execute(query.where(_series.config.is_not(None), ~_series.is_retired)))


def full_table_histories(db: Connection, ids: Iterable[int]) -> dict[int, tuple[int, int]]:
    """Return the number of polls, and the first one's start, of those that read a full table."""
    definitions = db.execute(select(_series.id, _series.definition).where(among(_series.id, ids)))
    whole = [id for id, definition in definitions if definition["scope"] == "full_table"]
    starts = _points.window_start
    query = select(_points.series_id, func.count(starts.distinct()), func.min(starts))
    query = query.where(among(_points.series_id, whole), _points.status != "error")
    return {
        id: (polls, first) for id, polls, first in db.execute(query.group_by(_points.series_id))
    }


def mark(db: Connection, ids: Iterable[int], *, is_retired: bool) -> None:
    changed = among(_series.id, ids), _series.is_retired != is_retired
    db.execute(tables.series.update().where(*changed).values(is_retired=is_retired))
