"""PostgreSQL, through psycopg2."""

import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import closing
from decimal import Decimal
from math import inf
from typing import Any

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.connector import APPLICATION, COMMENT, Connection, Row
from dq_assets.warehouse.dialects.base import DAY_MICROS, Dialect, infinite_or
from dq_assets.warehouse.options.postgresql import OPTIONS

# A domain is called by the type under it. An enum or a composite is called by its category, since
# its name may be anything.
_COLUMNS = """\
WITH RECURSIVE domains (id, base, modifier) AS (
  SELECT oid, typbasetype, typtypmod FROM pg_type WHERE typtype = 'd'
  UNION ALL SELECT d.id, t.typbasetype, t.typtypmod
  FROM domains d JOIN pg_type t ON t.oid = d.base AND t.typtype = 'd'),
bases AS (SELECT d.* FROM domains d JOIN pg_type t ON t.oid = d.base AND t.typtype <> 'd')
SELECT n.nspname, c.relname, a.attname,
  CASE t.typtype WHEN 'e' THEN 'enum ' || t.typname WHEN 'c' THEN 'row ' || t.typname
    ELSE format_type(t.oid, coalesce(b.modifier, a.atttypmod)) END,
  a.attnotnull,
  EXISTS (SELECT FROM pg_index i JOIN pg_class x ON x.oid = i.indexrelid
    JOIN pg_am m ON m.oid = x.relam WHERE i.indrelid = c.oid AND i.indkey[0] = a.attnum
    AND i.indisvalid AND i.indpred IS NULL AND m.amname = 'btree'),
  pg_table_is_visible(c.oid), CASE WHEN c.reltuples > 0 THEN c.reltuples END
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
LEFT JOIN bases b ON b.id = a.atttypid JOIN pg_type t ON t.oid = coalesce(b.base, a.atttypid)
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname <> 'information_schema'
  AND n.nspname !~ '^pg_' AND {chosen}
ORDER BY n.nspname, c.relname, a.attnum"""

# A row for each table that a view depends on. Asking for its definition would lock those tables.
_VIEWS = """\
SELECT DISTINCT current_database(), current_schema(), n.nspname, v.relname,
  'SELECT 1 FROM ' || quote_ident(m.nspname) || '.' || quote_ident(t.relname)
FROM pg_rewrite r JOIN pg_class v ON v.oid = r.ev_class
JOIN pg_namespace n ON n.oid = v.relnamespace
JOIN pg_depend d ON d.objid = r.oid AND d.classid = 'pg_rewrite'::regclass
  AND d.refclassid = 'pg_class'::regclass AND d.refobjid <> v.oid
JOIN pg_class t ON t.oid = d.refobjid JOIN pg_namespace m ON m.oid = t.relnamespace
WHERE v.relkind IN ('v', 'm') AND n.nspname <> 'information_schema' AND n.nspname !~ '^pg_'"""

# ISO text that the server's own cast, in UTC, reads just as we do, and can never refuse.
_PLAIN_ISO = (
    "^(19|20)[0-9][0-9]-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30))"
    "[T ]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]{1,6})?"
    "(Z|[+-](0[0-9]|1[0-5]):[0-5][0-9])?$"
)
# The classes of SQLSTATE for connections, transactions, statements, privileges and resources.
_NOT_OF_ROWS = ("08", "0A", "25", "28", "3F", "40", "42", "53", "55", "57", "58")


class PostgreSql(Dialect):
    url_options = OPTIONS
    parser_name = "postgres"
    drivername = "postgresql+psycopg2"
    text_type, single_type = "TEXT", "real"
    materializes = True
    joins_laterally = True
    has_split_part = True
    sees_waiters = True
    fence = "OFFSET 0"
    quotient = "(({}) / {})".format
    skips_rows = False
    profile_rows = 3_000
    finite_time = "CASE WHEN {time} >= '0001-01-01' AND {time} < '10000-01-01' THEN {result} END"
    has_worded_intervals = True
    hashes_records = True
    zoned_literal = "TIMESTAMPTZ '{}+00'"
    percentile_sql = "percentile_cont({fraction}) WITHIN GROUP (ORDER BY {value})"

    type_sql = "SELECT pg_typeof((SELECT {} FROM {} WHERE FALSE))::text".format
    hex = "upper(encode({}, 'hex'))".format
    count_if = "count(*) FILTER (WHERE {})".format
    text_hash = "hashtextextended({}, 0)".format
    json_keys = "SELECT r.*, json_object_keys(CAST(dq_json AS json)) AS dq_key FROM {} AS r".format

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {
            "connect_timeout": self.connect_timeout,
            "application_name": APPLICATION,
        } | arguments

    def setup(self, connection: Connection) -> Sequence[str]:
        self.hashes_records = connection.server_version >= 140000
        return ()

    def transaction_settings(self) -> str:
        milliseconds = min(self.source.statement_timeout * 1000, 2**31 - 1)
        # Local to the transaction, so that nothing leaks to other clients of a connection pooler.
        return (
            "SET TRANSACTION READ ONLY; SET LOCAL timezone = 'UTC'; SET LOCAL jit = off; "
            "SET LOCAL standard_conforming_strings = on; SET LOCAL datestyle = ISO; "
            "SET LOCAL intervalstyle = postgres; SET LOCAL extra_float_digits = 3; "
            f"SET LOCAL statement_timeout = {milliseconds}; SET LOCAL lock_timeout = 100; "
            # Otherwise the server finishes a query whose client was interrupted or killed.
            "SELECT pg_backend_pid(), CASE WHEN version() ~ 'linux' "
            "AND current_setting('server_version_num')::int >= 140000 "
            "THEN set_config('client_connection_check_interval', '500', true) END"
        )

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        with closing(connection.cursor()) as cursor:
            cursor.execute(self.transaction_settings())
            # Behind a pooler, only the server knows the process of a transaction.
            self.running[id(connection)] = cursor.fetchone()[0]
        cursor = connection.cursor("dq_rows") if large else connection.cursor()
        cursor.execute(sql)
        while batch := cursor.fetchmany(self.batch_rows):
            yield batch

    def reset(self, connection: Connection) -> None:
        connection.rollback()

    def interrupt(self, connection: Connection) -> None:
        # A cancel request would wait for a server that hangs; ending the socket does not.
        with socket.socket(fileno=os.dup(connection.fileno())) as link:
            link.shutdown(socket.SHUT_RDWR)

    def is_dropped(self, error: Exception, connection: Connection) -> bool:
        return bool(connection.closed)

    def is_locked(self, error: Exception) -> bool:
        return getattr(error, "pgcode", None) in ("55P03", "40P01")  # A timeout, or a deadlock.

    def is_in_the_way(self, connection: Connection) -> bool:
        is_ours = f"{self.running[id(connection)]} = ANY (pg_blocking_pids(pid))"
        waiters = f"{COMMENT} SELECT 1 FROM pg_locks WHERE NOT granted AND {is_ours}"
        with closing(self.connect()) as other, other.cursor() as cursor:
            cursor.execute(f"{self.transaction_settings()}; {waiters}")
            return bool(cursor.rowcount)

    def give_way(self, connection: Connection) -> None:
        connection.cancel()
        self.interrupt(connection)  # Between two batches there is no query to cancel.

    def may_blame_rows(self, error: Exception) -> bool:
        return not (getattr(error, "pgcode", None) or "").startswith(_NOT_OF_ROWS)

    def cause(self, error: Exception) -> str:
        diagnosis = getattr(error, "diag", None)
        return (diagnosis and diagnosis.message_primary) or super().cause(error).split("\n")[0]

    def views_sql(self) -> str:
        return _VIEWS

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        chosen = "NOT c.relispartition" if tables is None else self.named("c.relname", tables)
        return _COLUMNS.format(chosen=chosen)

    def micros(self, timestamp: str, column: Column | None = None) -> str:
        # date_part gives a float, and is several times quicker than extract's numeric.
        return self.integer(f"date_part('epoch', {timestamp}) * 1000000")

    def any_micros(self, time: str, column: Column) -> str:
        # The last years are past a bigint, and a float has the microseconds of few centuries.
        micros = f"CAST(CAST({time} AS date) - DATE '1970-01-01' AS numeric) * {DAY_MICROS}"
        if column.kind is ColumnKind.TIMESTAMP:
            micros += f" + {self.micros(f'CAST({time} AS time)')}"
        return infinite_or(time, micros)

    def value(self, column: Column) -> str:
        name = super().value(column)
        if column.type.startswith("row "):
            return self.text(name)  # One with a null field is neither NULL nor NOT NULL.
        return f"CAST({name} AS numeric)" if column.type == "money" else name

    def json_text(self, column: Column) -> str:
        return self.text(f"to_json({self.quote(column.name)})")

    def nearest_double(self, value: str, column: Column) -> str:
        if column.type != "numeric":
            return self.double(value)
        huge = f"WHEN abs({value}) > 1.79e308 THEN sign({value}) * {self.literal(inf)}"
        return f"CASE {huge} WHEN abs({value}) < 1e-320 THEN 0 ELSE {self.double(value)} END"

    def number_like(self, number: float | Decimal, column: Column) -> str:
        if Decimal(number).is_finite():
            return super().number_like(number, column)
        return f"'{Decimal(number)}'"  # As a double, it would make doubles of a list of decimals.

    def is_nan(self, value: str, column: Column) -> str:
        return f"{value} = 'NaN'" if self.may_not_be_finite(column) else "1 = 0"

    def parse_iso(self, text: str) -> str:
        cast = self.micros(f"CAST({self.text(text)} AS timestamptz)")
        is_plain = self.regex(text, _PLAIN_ISO)
        return f"CASE WHEN {is_plain} THEN {cast} ELSE {super().parse_iso(text)} END"

    def exact_text(self, value: str) -> str:
        return f'{self.text(value)} COLLATE "C"'

    def widened(self, value: str, column: Column) -> str:
        return (
            f"CAST({value} AS numeric)" if self.is_integer(column) else self._exact(value, column)
        )

    def sum_parts(self, value: str, column: Column) -> Sequence[tuple[int, str]]:
        return [(1, f"sum({self._exact(value, column)})")]

    def variance(self, value: str, column: Column) -> str:
        return f"var_samp({self._exact(value, column)})"

    def variance_reach(self, column: Column) -> float:
        return super().variance_reach(column) if self.is_float(column) else inf

    def may_not_be_finite(self, column: Column) -> bool:
        return not self.is_integer(column)  # A numeric can be NaN too.

    def row_hash(self, values: Sequence[str]) -> str:
        quick = f"hash_record_extended(ROW({', '.join(values)}), 0)"
        return quick if self.hashes_records else super().row_hash(values)

    def regex(self, text: str, pattern: str) -> str:
        return f"{self._searchable(text)} ~ {self.literal(pattern)}"

    def regex_group(self, text: str, pattern: str, group: int) -> str:
        return f"(regexp_match({self._searchable(text)}, {self.literal(pattern)}))[{group}]"

    def _searchable(self, text: str) -> str:
        # A collation that ignores case refuses patterns, and "C" knows no letters beyond ASCII.
        return f'{self.text(text)} COLLATE "default"'

    def _exact(self, value: str, column: Column) -> str:
        # Aggregates of integers and numerics are exact as they are; those of reals are not.
        return self.double(value) if column.type == "real" else value
