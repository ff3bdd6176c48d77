"""Columns, as a warehouse's catalog describes them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple


class ColumnKind(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    BOOLEAN = "boolean"
    TIMESTAMP = "timestamp"
    DATE = "date"
    OTHER = "other"


class Column(NamedTuple):
    name: str
    type: str
    """As the warehouse spells it."""
    kind: ColumnKind


PSEUDO_COLUMNS = (
    Column("_PARTITIONTIME", "TIMESTAMP", ColumnKind.TIMESTAMP),
    Column("_PARTITIONDATE", "DATE", ColumnKind.DATE),
)
"""BigQuery's time and day of loading. They can place a row in time, and are no part of it."""

Catalog = Mapping[str, Sequence[Column]]
"""One source's tables and views, by a relation name that `Table.relation` accepts."""
