"""MySQL 8 and MariaDB, through PyMySQL."""

import re
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.connector import APPLICATION, Connection
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.options.mysql import OPTIONS, tls_context
from dq_assets.warehouse.regexes import with_one_group, with_strict_end
from dq_assets.warehouse.time.moments import INVALID

# The catalog's views are joined as derived tables, since MariaDB reads each anew for every row.
_COLUMNS = """\
SELECT c.table_schema, c.table_name, c.column_name, CAST(c.column_type AS CHAR),
  c.is_nullable = 'NO', i.name IS NOT NULL, c.table_schema = DATABASE(), NULLIF(t.size, 0)
FROM information_schema.columns AS c
LEFT JOIN (SELECT DISTINCT table_schema AS place, table_name AS owner, column_name AS name
  FROM information_schema.statistics WHERE seq_in_index = 1 AND index_type = 'BTREE' AND {chosen})
  AS i ON i.place = c.table_schema AND i.owner = c.table_name AND i.name = c.column_name
LEFT JOIN (SELECT table_schema AS place, table_name AS owner, max(table_rows) AS size
  FROM information_schema.tables WHERE {chosen} GROUP BY table_schema, table_name)
  AS t ON t.place = c.table_schema AND t.owner = c.table_name
WHERE c.table_schema NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')
  AND {chosen}
ORDER BY c.table_schema, c.table_name, c.ordinal_position"""

_LOST_CONNECTION = {1053, 1927, 2006, 2013, 2055, 4031}
_LOCK_WAIT_TIMEOUT = 1205


class MySql(Dialect):
    url_options = OPTIONS
    current_schema = "DATABASE()"
    drivername = "mysql+pymysql"
    quote_mark = "`"
    backslash_escapes = True
    double_type, integer_type, text_type, single_type = "DOUBLE", "SIGNED", "CHAR", "FLOAT"
    kinds = (
        (r"^(tinyint|bit)\(1\)", ColumnKind.BOOLEAN),
        (r"^year", ColumnKind.NUMBER),
        (r"^(enum|set)\(", ColumnKind.TEXT),
        *Dialect.kinds,
    )
    integer_types = re.compile(rf"{Dialect.integer_types.pattern}|^year", re.I)
    binary_types = re.compile(
        rf"{Dialect.binary_types.pattern}|^(multi)?(point|linestring|polygon)|^geom|^vector", re.I
    )
    zoned_types = re.compile("^timestamp", re.I)
    type_names = (
        dict.fromkeys((1, 2, 3, 8, 9), "bigint")
        | dict.fromkeys((15, 249, 250, 251, 252, 253, 254), "text")
        | {4: "float", 5: "double", 7: "timestamp", 10: "date", 12: "datetime", 246: "decimal"}
    )
    fence = f"LIMIT {2**63 - 1}"
    skips_rows = has_values = False
    profile_rows, hash_range = 3_000, 16**15
    is_mariadb = False
    """Known from the first connection on, which reads the catalog before any scan is written."""

    micros = date_micros = "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', {})".format
    quotient = "(({}) DIV {})".format
    hex = "HEX({})".format
    length = "CHAR_LENGTH({})".format
    text_hash = "CAST(CONV(LEFT(SHA2({}, 256), 15), 16, 10) AS SIGNED)".format
    json_keys = (
        "SELECT r.*, k.dq_key FROM {} AS r, "
        "JSON_TABLE(JSON_KEYS(CASE WHEN JSON_VALID(dq_json) THEN dq_json END), "
        "'$[*]' COLUMNS (dq_key TEXT CHARACTER SET utf8mb4 PATH '$')) AS k"
    ).format

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        defaults = {
            "connect_timeout": self.connect_timeout,
            "read_timeout": self.source.statement_timeout + self.connect_timeout,
            "program_name": APPLICATION,
        }
        if "ssl" in arguments:
            arguments["ssl"] = tls_context(arguments["ssl"])
        return defaults | arguments | {"charset": "utf8mb4", "autocommit": True}

    def setup(self, connection: Connection) -> Sequence[str]:
        self.is_mariadb = "mariadb" in connection.get_server_info().lower()
        limit = self.source.statement_timeout
        timeout = (
            f"max_statement_time = {limit}"
            if self.is_mariadb
            else f"max_execution_time = {round(limit * 1000)}"
        )
        mode = (
            "REPLACE(REPLACE(@@sql_mode, 'NO_BACKSLASH_ESCAPES', ''), 'EMPTY_STRING_IS_NULL', '')"
        )
        return (
            "SET SESSION TRANSACTION READ ONLY",
            f"SET time_zone = '+00:00', div_precision_increment = 16, sql_mode = {mode}, {timeout}",
            "SET lock_wait_timeout = 1",
        )

    def cursor(self, connection: Connection, large: bool) -> Any:
        cursors = self.engine.dialect.loaded_dbapi.cursors
        return connection.cursor(cursors.SSCursor if large else cursors.Cursor)

    def interrupt(self, connection: Connection) -> None:
        with closing(self.open()) as other:
            other.cursor().execute(f"KILL {connection.thread_id()}")

    def is_dropped(self, error: Exception, connection: Connection) -> bool:
        return not connection.open or bool(error.args and error.args[0] in _LOST_CONNECTION)

    def is_locked(self, error: Exception) -> bool:
        return bool(error.args and error.args[0] == _LOCK_WAIT_TIMEOUT)

    def cause(self, error: Exception) -> str:
        return str(error.args[1]) if len(error.args) == 2 else super().cause(error)

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        return _COLUMNS.format(chosen=self.named("table_name", tables))

    def exact_text(self, value: str) -> str:
        # Plain utf8mb4_bin would ignore trailing spaces.
        collation = "utf8mb4_nopad_bin" if self.is_mariadb else "utf8mb4_0900_bin"
        return f"(CONVERT({value} USING utf8mb4) COLLATE {collation})"

    def value(self, column: Column) -> str:
        name = super().value(column)
        if column.type.startswith(("year", "bit(1)")):
            return self.integer(name)  # A year would take 99 for 1999.
        if column.type.startswith("bit"):
            return f"LPAD(BIN({name}), {column.type[4:-1]}, '0')"
        return self.double(name) if self.is_single(column) else name  # It would have six digits.

    def comparable(self, value: str, column: Column) -> str:
        is_flag = column.kind is ColumnKind.BOOLEAN
        return f"({value} <> 0)" if is_flag else super().comparable(value, column)

    def sum_parts(self, value: str, column: Column) -> Sequence[tuple[int, str]]:
        if not re.match(r"decimal\([56]\d,[1-9]", column.type):
            return super().sum_parts(value, column)
        # A sum of more than 65 digits is cut down to that, with no error.
        whole = f"CAST({value} AS DECIMAL(65, 0))"
        return [(1, f"sum({whole})"), (1, f"sum({value} - {whole})")]

    def any_micros(self, time: str, column: Column) -> str:
        return f"COALESCE({self.micros(time)}, CASE WHEN {time} IS NOT NULL THEN {INVALID} END)"

    def may_not_be_finite(self, column: Column) -> bool:
        return False

    def concat(self, texts: Sequence[str]) -> str:
        return f"CONCAT({', '.join(texts)})"

    def regex(self, text: str, pattern: str) -> str:
        return f"({self.exact_text(text)} REGEXP {self.literal(with_strict_end(pattern))})"

    def regex_group(self, text: str, pattern: str, group: int) -> str:
        whole = self.literal(f"^.*?(?:{with_one_group(pattern, group)}).*$")
        first = self.literal(r"\1" if self.is_mariadb else "$1")
        return f"REGEXP_REPLACE({self.exact_text(text)}, {whole}, {first})"
