"""BigQuery's metadata of each table. Unlike its information schema, that is not billed."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import Any

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.connector import Connection
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import Sessions
from dq_assets.warehouse.statistics import Found


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    with closing(sessions.dialect.connect()) as client:
        look = partial(_look_up, client, sessions.dialect.connect_timeout)
        return dict(zip(relations, sessions.statements.map(look, relations), strict=True))


def _look_up(client: Connection, timeout: int, relation: Relation) -> Statistics:
    name = f"{relation.database or client.project}.{relation.schema}.{relation.name}"
    try:
        return _statistics(client.get_table(name, retry=None, timeout=timeout))
    except Exception:  # The client raises the errors of several libraries.
        return Statistics()


def _statistics(table: Any) -> Statistics:
    if table.table_type != "TABLE" or table.num_rows is None:
        return Statistics()
    modified, rows = table.modified.timestamp(), table.num_rows
    if buffer := table.streaming_buffer:
        # Its rows can be read, but are not yet counted in the table's size or time.
        oldest = buffer.oldest_entry_time.timestamp() if buffer.oldest_entry_time else modified
        rows += buffer.estimated_rows or 0
        return Statistics(written_at=max(modified, oldest), rows=rows, bytes=table.num_bytes)
    expires = table.time_partitioning and table.time_partitioning.expiration_ms
    version = None if expires else f"{modified} {rows} {table.num_bytes}"
    return Statistics(version, written_at=modified, rows=rows, bytes=table.num_bytes)
