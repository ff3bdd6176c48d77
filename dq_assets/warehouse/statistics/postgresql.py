"""PostgreSQL's counters of inserted, updated and deleted rows.

A session adds its counts once it is between transactions: at once or, if it did so within the last
second, ten seconds later. So the counters are only as current as the sessions that may write.
"""

from collections.abc import Sequence
from math import inf

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.connector import APPLICATION
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import Sessions
from dq_assets.warehouse.statistics import Found

FLUSH_SECONDS = 12

# It takes no lock on a table. The count of `unflushed` has the sessions read before the counters.
# A row of pg_class gets a new xmin from TRUNCATE, a rewrite, GRANT and a new column.
_STATISTICS = """\
WITH RECURSIVE members AS (
  SELECT c.oid AS root, c.oid FROM pg_class c WHERE c.relname IN ({names})
  UNION SELECT m.root, i.inhrelid FROM members m JOIN pg_inherits i ON i.inhparent = m.oid
), unflushed AS (
  SELECT r.oid AS role, bool_or(a.pid IN (SELECT pid FROM pg_locks WHERE locktype = 'virtualxid'))
    AS is_busy
  FROM pg_stat_activity a JOIN pg_roles r ON pg_has_role(a.usesysid, r.oid, 'MEMBER')
  WHERE a.datname = current_database() AND a.pid <> pg_backend_pid()
    AND a.application_name <> '{application}' AND a.backend_type IS DISTINCT FROM 'walsender'
    AND (a.state = 'idle' AND a.state_change < now() - interval '{flush} s') IS NOT TRUE
  GROUP BY r.oid
), counted AS (
  SELECT m.root, c.oid, c.xmin, c.relfilenode, pg_stat_get_tuples_inserted(c.oid) AS inserted,
    pg_stat_get_tuples_updated(c.oid) + pg_stat_get_tuples_deleted(c.oid) AS changed,
    pg_stat_get_numscans(c.oid) AS scans, pg_stat_get_live_tuples(c.oid) AS live,
    c.relkind = 'p' OR (c.relkind IN ('r', 'm') AND h.amname = 'heap') AS is_counted,
    (SELECT max(CASE WHEN u.is_busy THEN 2 ELSE 1 END) FROM unflushed u
      WHERE has_table_privilege(u.role, c.oid, 'INSERT, UPDATE, DELETE')
        OR has_any_column_privilege(u.role, c.oid, 'INSERT, UPDATE') OR u.role = c.relowner
        OR (c.oid = m.root AND c.oid IN (SELECT inhrelid FROM pg_inherits))) AS doubt
  FROM members m JOIN pg_class c ON c.oid = m.oid LEFT JOIN pg_am h ON h.oid = c.relam
  WHERE (SELECT count(*) FROM unflushed) >= 0
)
SELECT n.nspname, c.relname, sum(inserted), sum(changed), sum(live), coalesce(max(doubt), 0),
  md5(string_agg(concat_ws(' ', t.oid, inserted, changed), ',' ORDER BY t.oid)),
  md5(concat_ws(',', string_agg(concat_ws(' ', t.oid, t.xmin, t.relfilenode, changed), ','
      ORDER BY t.oid),
    has_table_privilege(c.oid, 'SELECT'), pg_postmaster_start_time(),
    pg_stat_get_bgwriter_stat_reset_time(),
    (SELECT stats_reset FROM pg_stat_database WHERE datname = current_database()),
    (SELECT string_agg(enumlabel, ',' ORDER BY oid) FROM pg_enum))),
  current_setting('server_version_num')::int >= 150000
FROM counted t JOIN pg_class c ON c.oid = t.root JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE NOT row_security_active(c.oid) AND NOT pg_is_in_recovery()
  AND current_setting('track_counts')::boolean AND version() !~ 'Greenplum|Cloudberry|-YB-'
  AND NOT EXISTS (SELECT FROM pg_extension WHERE extname IN ('citus', 'timescaledb'))
GROUP BY n.nspname, c.relname, c.oid
HAVING bool_and(is_counted) AND sum(inserted + changed + scans) > 0"""


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    names = ", ".join(sessions.dialect.literal(relation.name) for relation in relations)
    query = _STATISTICS.format(names=names, application=APPLICATION, flush=FLUSH_SECONDS)
    by_name, found = {(each.schema, each.name): each for each in relations}, {}
    for schema, name, inserted, changed, live, doubt, *marks, is_lossless in sessions.fetch(query):
        if relation := by_name.get((schema, name)):
            writes, rewrites = marks
            found[relation] = Statistics(
                writes=writes if inserted or changed else "", rows=int(live), is_estimate=True
            )
            # Before version 15, counts could be lost, or wait for an idle session's next query.
            if is_lossless:
                found[relation] = found[relation]._replace(
                    version=writes + rewrites,
                    lag=(0, FLUSH_SECONDS, inf)[doubt],
                    inserted=int(inserted),
                    rewrites=rewrites,
                )
    return found
