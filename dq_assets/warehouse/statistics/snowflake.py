"""Snowflake's information schema, and its token for a table's last commit."""

from collections.abc import Sequence
from contextlib import suppress

from dq_assets.core.grouping import grouped
from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import QueryError, Sessions
from dq_assets.warehouse.statistics import Found

_TABLES = """\
SELECT table_name, DATE_PART(EPOCH_MICROSECOND, last_altered), row_count, bytes
FROM {}.tables
WHERE table_type = 'BASE TABLE' AND is_hybrid = 'NO' AND is_iceberg = 'NO' AND {} AND {}"""


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    sql, found = sessions.dialect, dict[Relation, Statistics]()
    for (database, schema), some in grouped(relations, lambda r: (r.database, r.schema)).items():
        by_name = grouped(some, lambda relation: relation.name)
        query = _TABLES.format(
            sql.information_schema(database),
            sql.among("table_schema", [schema]),
            sql.among("table_name", list(by_name)),
        )
        for name, altered, rows, size in sessions.fetch(query):
            known = Statistics(written_at=int(altered) / 1e6, rows=rows, bytes=size)
            found |= dict.fromkeys(by_name[name], known)
    # LAST_ALTERED is when a statement began, which may be long before its rows can be read.
    commits = [f"SYSTEM$LAST_CHANGE_COMMIT_TIME({sql.literal(each.sql)})" for each in found]
    with suppress(QueryError):
        tokens = sessions.fetch(f"SELECT {', '.join(commits)}")[0] if found else ()
        for (relation, known), token in zip(found.items(), tokens, strict=True):
            found[relation] = known._replace(version=token and f"{token} {known}")
    return found
