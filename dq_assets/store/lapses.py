"""Past stretches of time in which a series was not being collected."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, select

from dq_assets.core.grouping import grouped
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
    """Takes each lapse with the id of its series. A table's mostly lapse together, in one row."""
    rows = {}
    for (kind, start, end), pairs in grouped(ended, lambda pair: pair[1]).items():
        ids = sorted(key for key, _ in pairs)
        rows[end, ids[0], str(kind)] = start, json.dumps(ids)
    upsert(db, lapses, [(*key, *rest) for key, rest in rows.items()])


def during(db: Connection, span: Span) -> list[tuple[list[int], list[Lapse]]]:
    """Return sets of series, each with the lapses that they share."""
    query = select(_c.series_ids, _c.kind, _c.span_start, _c.span_end)
    found: dict[str, list[Lapse]] = {}
    rows = db.execute(query.where(_c.span_end > span.start, _c.span_start < span.end)).all()
    for ids, kind, start, end in rows:
        found.setdefault(ids, []).append(Lapse(kind, start, end))
    return [(json.loads(ids), some) for ids, some in found.items()]
