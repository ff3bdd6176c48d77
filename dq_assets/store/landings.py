"""How many of each day's loads came on time, by what was expected of them then."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, select, union_all

from dq_assets.core.loads.punctuality import Landing
from dq_assets.core.spans import Instant, Span, subtract
from dq_assets.core.windows import DAY
from dq_assets.store.bulk import among, upsert
from dq_assets.store.tables import landings

_c = landings.c
_BLOCK = 8 * DAY
"""Days are also counted in blocks, so that a long period takes few rows."""


class Punctuality(NamedTuple):
    loads: int = 0
    timed: int = 0
    """Those of which it is known whether they were late."""
    late: int = 0
    longest_delay: float | None = None


def add(db: Connection, landed: Iterable[tuple[str, Landing]]) -> None:
    """Takes each landing with the key of its feed."""
    for feed, (day, delay) in landed:
        for days, start in places_of(day):
            is_own = _c.feed == feed, _c.days == days, _c.start == start
            found = db.execute(select(*_c[Punctuality._fields]).where(*is_own)).first()
            loads, timed, late, longest = Punctuality(*found or ())
            longest = max(longest or 0, delay or 0) or None
            counts = loads + 1, timed + (delay is not None), late + bool(delay)
            upsert(db, landings, [(feed, days, start, *counts, longest)])


def places_of(day: Instant) -> list[tuple[int, Instant]]:
    """Return the length and start of the rows that count a day: its own, and its block's.

    A feed's days may be in another zone than a report's, so each goes by its noon.
    """
    noon = day + DAY // 2
    return [(1, noon), (_BLOCK // DAY, noon // _BLOCK * _BLOCK)]


def during(db: Connection, feeds: Collection[str], span: Span) -> dict[str, Punctuality]:
    blocks = Span(-(-span.start // _BLOCK) * _BLOCK, span.end // _BLOCK * _BLOCK)
    ranges = [(_BLOCK // DAY, blocks), *((1, each) for each in subtract([span], [blocks]))]
    rows = (
        union_all(
            *(
                landings.select().where(
                    among(_c.feed, feeds), _c.days == days, _c.start >= start, _c.start < end
                )
                for days, (start, end) in ranges
            )
        )
        .subquery()
        .c
    )
    sums = map(func.sum, (rows.loads, rows.timed, rows.late))
    query = select(rows.feed, *sums, func.max(rows.longest_delay)).group_by(rows.feed)
    return {feed: Punctuality(*rest) for feed, *rest in db.execute(query)}
