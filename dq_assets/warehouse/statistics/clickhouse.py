"""The parts of a MergeTree table. They never change: every write makes new ones."""

from collections.abc import Sequence

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import Sessions
from dq_assets.warehouse.statistics import Found

# Merges keep a partition's highest block number. An alias may read the clock or a dictionary, a
# mutation may be applied as rows are read, and a replica's parts are not those of the next one.
_PARTS = """\
SELECT database, table, toString(sum(names)), toString(sum(blocks)), sum(size)
FROM (SELECT database, table, sum(bytes_on_disk) AS size,
    sum(cityHash64(name, hash_of_all_files)) AS names,
    cityHash64(partition_id, max(max_block_number), max(greatest(data_version, max_block_number)))
      AS blocks
  FROM system.parts WHERE active AND {named} AND NOT match(engine, '^(Replicated|Shared)')
    AND (database, table) NOT IN (
      SELECT database, table FROM system.columns WHERE default_kind = 'ALIAS' AND {named}
      UNION ALL SELECT database, table FROM system.mutations WHERE NOT is_done)
  GROUP BY database, table, partition_id)
GROUP BY database, table"""


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    named = sessions.dialect.named("table", [relation.name for relation in relations])
    by_name = {(each.schema, each.name): each for each in relations}
    return {
        by_name[schema, name]: Statistics(version, writes=writes, bytes=int(size))
        for schema, name, version, writes, size in sessions.fetch(_PARTS.format(named=named))
        if (schema, name) in by_name
    }
