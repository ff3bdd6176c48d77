"""Past stretches of time in which a series was not being collected."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, select

from dq_assets.core.spans import Instant, Span
from dq_assets.store.bulk import upsert
from dq_assets.store.tables import lapses

_c = lapses.c


class LapseKind(StrEnum):
    FAILING = "failing"
    OVERDUE = "overdue"


class Lapse(NamedTuple):
    kind: str
    start: Instant
    end: Instant


def add(db: Connection, ended: Iterable[tuple[int, Lapse]]) -> None:
    """Takes each lapse with the id of its series."""
    rows = {(end, key, str(kind)): start for key, (kind, start, end) in ended}
    upsert(db, lapses, [(*key, start) for key, start in rows.items()])


def during(db: Connection, span: Span) -> dict[int, list[Lapse]]:
    query = select(_c.series_id, _c.kind, _c.span_start, _c.span_end)
    found: dict[int, list[Lapse]] = {}
    rows = db.execute(query.where(_c.span_end > span.start, _c.span_start < span.end)).all()
    for key, kind, start, end in rows:
        found.setdefault(key, []).append(Lapse(kind, start, end))
    return found
