"""How many of each day's loads came on time, by what was expected of them then."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from dq_assets.core.loads.punctuality import Landing
from dq_assets.core.spans import Span
from dq_assets.core.windows import DAY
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
    for feed, (day, delay) in landed:
        query = select(*_c[Punctuality._fields]).where(_c.feed == feed, _c.day == day)
        loads, timed, late, longest = Punctuality(*db.execute(query).first() or ())
        longest = max(longest or 0, delay or 0) or None
        counts = loads + 1, timed + (delay is not None), late + bool(delay)
        upsert(db, landings, [(feed, day, *counts, longest)])


def during(db: Connection, feeds: Collection[str], span: Span) -> dict[str, Punctuality]:
    """A feed's own days may be in another zone than the span's, so each goes by its noon."""
    sums = map(func.sum, (_c.loads, _c.timed, _c.late))
    query = select(_c.feed, *sums, func.max(_c.longest_delay)).where(
        among(_c.feed, feeds), _c.day >= span.start - DAY // 2, _c.day < span.end - DAY // 2
    )
    return {feed: Punctuality(*rest) for feed, *rest in db.execute(query.group_by(_c.feed))}
