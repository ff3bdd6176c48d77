"""The loads that each feed has had, and what the last look at it saw."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from dq_assets.core.loads.history import Load, LoadHistory
from dq_assets.core.spans import Instant
from dq_assets.store.bulk import among, upsert
from dq_assets.store.tables import feeds, loads

_load = loads.c


class Sighting(NamedTuple):
    """What the catalog said at a look, and until when that alone can tell that nothing is new."""

    version: str | None = None
    inserted: int | None = None
    rewrites: str | None = None
    next_row: Instant = 0


class FeedRecord(NamedTuple):
    history: LoadHistory
    sighting: Sighting


def load(db: Connection, keys: Collection[str]) -> dict[str, FeedRecord]:
    by_feed: dict[str, list[Load]] = {}
    query = select(*_load).where(among(_load.feed, keys)).order_by(_load.feed, _load.first)
    for key, *fields in db.execute(query).all():
        by_feed.setdefault(key, []).append(Load(*fields))
    return {
        key: FeedRecord(LoadHistory(by_feed[key], *fields[:3]), Sighting(*fields[3:]))
        for key, *fields in db.execute(feeds.select().where(among(feeds.c.feed, by_feed)))
    }


def save(db: Connection, records: Mapping[str, FeedRecord], old: Mapping[str, FeedRecord]) -> None:
    """Store records, each of which follows from the `old` one, if there is one."""
    rows = []
    for key, (history, _) in records.items():
        known = set(old[key].history.loads) if key in old else set()
        if known == set(history.loads):
            continue
        new = [each for each in history.loads if each not in known]
        since = new[0].first if new else history.loads[-1].first + 1
        is_outdated = (_load.first < history.loads[0].first) | (_load.first >= since)
        db.execute(loads.delete().where(_load.feed == key, is_outdated))
        rows += [(key, *each) for each in new]
    upsert(db, loads, rows)
    upsert(db, feeds, [(key, *history[1:], *seen) for key, (history, seen) in records.items()])
