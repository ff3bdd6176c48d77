"""What each series' last reading learned of its tables."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, select

from dq_assets.core.readings import Memo, Reading
from dq_assets.core.spans import union
from dq_assets.store.bulk import among, upsert
from dq_assets.store.tables import memos

Memos = Mapping[str, Memo]


def load(db: Connection, series_ids: Iterable[int]) -> dict[int, Memos]:
    rows = db.execute(select(*memos.c).where(among(memos.c.series_id, series_ids)))
    return {
        series_id: {name: _memo(fields) for name, fields in json.loads(content).items()}
        for series_id, content in rows
    }


def save(db: Connection, by_series: Mapping[int, Memos]) -> None:
    rows = [
        (series_id, json.dumps({name: _set_fields(memo) for name, memo in some.items()}))
        for series_id, some in by_series.items()
    ]
    upsert(db, memos, rows)


def _set_fields(memo: Memo) -> dict[str, object]:
    return {name: value for name, value in memo._asdict().items() if value}


def _memo(fields: dict[str, Any]) -> Memo:
    memo = Memo(**fields)
    last = [Reading(*each) for each in memo.last]
    return memo._replace(read=union(memo.read), vacant=union(memo.vacant), last=last)
