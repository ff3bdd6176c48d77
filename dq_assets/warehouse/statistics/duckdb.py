"""DuckDB has a version only of the whole file."""

from collections.abc import Sequence

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.connector import existing_file
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import Sessions
from dq_assets.warehouse.statistics import Found
from dq_assets.warehouse.statistics.file_times import settled_version, with_log

# A view may read other files, and a generated column the clock.
_STORED = (
    "SELECT schema_name, table_name FROM duckdb_tables() "
    "WHERE database_name = current_database() AND sql NOT LIKE '%GENERATED ALWAYS%'"
)


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    stored = set(map(tuple, sessions.fetch(_STORED)))
    files = with_log(existing_file(sessions.dialect.url), ".wal")
    version = settled_version(files, sessions.opened_at)
    return {each: Statistics(version) for each in relations if (each.schema, each.name) in stored}
