"""Knowing by its name a column that says when each row was loaded."""

import re

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.names import words

_LOAD_TIME = re.compile(
    r"((etl|dw|dwh|dbt|fivetran|airbyte|sdc|row|record) )?"
    r"(load(ed)?|ingest(ed|ion)?|insert(ed)?|imported|synced|extracted|emitted|batched)"
    r"( (at|on|ts|time|timestamp|datetime|dttm|dts|date))?( utc)?"
)


def is_load_time(column: Column) -> bool:
    is_named_so = _LOAD_TIME.fullmatch(" ".join(words(column.name)))
    return column.kind is ColumnKind.TIMESTAMP and bool(is_named_so)
