"""The current snapshot of an Iceberg table, or version of a Delta table, in Trino."""

from collections.abc import Sequence

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import QueryError, Sessions
from dq_assets.warehouse.statistics import Found

_CONNECTORS = "SELECT catalog_name, connector_name, current_catalog FROM system.metadata.catalogs"
# Each gives a version, and the time of the last commit that did not just compact files.
_LATEST = {
    "iceberg": (
        "SELECT {number}, (SELECT CAST(snapshot_id AS VARCHAR) FROM {refs} WHERE name = 'main'), "
        "to_unixtime(max(committed_at)) FROM {snapshots} WHERE operation <> 'replace'"
    ),
    "delta_lake": (
        "SELECT {number}, CAST(max(version) AS VARCHAR) || CAST(max(timestamp) AS VARCHAR), "
        "to_unixtime(max(timestamp) FILTER (WHERE operation <> 'OPTIMIZE' "
        "AND operation NOT LIKE 'VACUUM%')) FROM {history}"
    ),
}
_MOST_TABLES = 20
"""In one query, which may have only so many stages."""


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    connectors: dict[str | None, str] = {}
    for catalog, connector, current in sessions.fetch(_CONNECTORS):
        connectors[catalog] = connector
        if catalog == current:
            connectors[None] = connector
    selects = {}
    for number, each in enumerate(relations):
        if template := _LATEST.get(connectors.get(each.database and each.database.lower(), "")):
            tables = {
                part: sessions.dialect.table_sql(each.database, each.schema, f"{each.name}${part}")
                for part in ("refs", "snapshots", "history")
            }
            selects[number] = template.format(number=number, **tables)
    found, waiting = {}, [list(selects.values())] if selects else []
    while waiting:
        some = waiting.pop()
        try:
            if len(some) <= _MOST_TABLES:
                for number, version, written_at in sessions.fetch(" UNION ALL ".join(some)):
                    found[relations[number]] = Statistics(version, written_at=written_at)
                continue
        except QueryError:  # A view has no such tables.
            pass
        waiting += [some[: len(some) // 2], some[len(some) // 2 :]] if len(some) > 1 else []
    return found
