"""Whether each load came on time, by what was expected of it then."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from dq_assets.core.loads.punctuality import Landing
from dq_assets.core.spans import Span
from dq_assets.store.bulk import among, upsert
from dq_assets.store.tables import landings

_c = landings.c


class Punctuality(NamedTuple):
    loads: int = 0
    timed: int = 0
    """Those of which it is known whether they were late."""
    late: int = 0
    longest_delay: float | None = None


def add(db: Connection, landed: Iterable[tuple[str, Landing]]) -> None:
    """Takes each landing with the key of its feed."""
    rows = {(feed, each.at): each.delay for feed, each in landed}
    upsert(db, landings, [(*key, delay) for key, delay in rows.items()])


def during(db: Connection, feeds: Collection[str], span: Span) -> dict[str, Punctuality]:
    late = func.nullif(_c.delay, 0)
    query = select(_c.feed, func.count(), func.count(_c.delay), func.count(late), func.max(late))
    query = query.where(among(_c.feed, feeds), _c.at >= span.start, _c.at < span.end)
    return {feed: Punctuality(*rest) for feed, *rest in db.execute(query.group_by(_c.feed))}
