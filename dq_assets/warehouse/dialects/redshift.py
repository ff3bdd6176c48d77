"""Amazon Redshift, through redshift_connector."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from dq_assets.core.catalog.syntax import Scalar
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.connector import APPLICATION, Connection, Row
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.options.redshift import OPTIONS
from dq_assets.warehouse.regexes import with_one_group


class Redshift(Dialect):
    url_options = OPTIONS
    drivername = "redshift+redshift_connector"
    backslash_escapes = True
    single_type = "REAL"
    batch_rows = 1000  # The most on a cluster of one node.
    type_names = (
        dict.fromkeys((20, 21, 23), "bigint")
        | dict.fromkeys((25, 1042, 1043), "character varying")
        | {700: "real", 701: "double precision", 1700: "numeric", 1082: "date"}
        | {1114: "timestamp", 1184: "timestamp with time zone"}
    )
    has_split_part = True
    hash_range = 16**15
    has_values = like_takes_escape = False
    connection_errors = ("InterfaceError", "OperationalError", "OSError")
    zoned_literal = "CAST('{}+00' AS TIMESTAMPTZ)"
    epoch_days = "DATEDIFF(day, DATE '1970-01-01', {})"

    micros = "DATEDIFF(microsecond, TIMESTAMP '1970-01-01', CAST({} AS TIMESTAMP))".format
    hex = "UPPER(TO_HEX({}))".format
    quotient = "(({}) / {})".format
    exact_text = "COLLATE({}, 'case_sensitive')".format
    text_hash = "STRTOL(SUBSTRING(MD5({}), 1, 15), 16)".format
    json_keys = (
        "SELECT j.*, dq_key FROM (SELECT r.*, JSON_PARSE(dq_json) AS dq_object FROM {} AS r "
        "WHERE CAN_JSON_PARSE(dq_json)) AS j, UNPIVOT j.dq_object AS dq_member AT dq_key"
    ).format

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        wait = round(self.source.statement_timeout + self.timeout_grace)
        name = self.options.get("application_name", APPLICATION)
        return {"timeout": wait} | arguments | {"application_name": name}

    def setup(self, connection: Connection) -> Sequence[str]:
        connection.autocommit = True  # Transactions are begun here, to make them read-only.
        return (
            "SET timezone TO 'UTC'",
            f"SET statement_timeout TO {min(self.source.statement_timeout * 1000, 2**31 - 1)}",
            f"SET query_group TO '{APPLICATION}'",
        )

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        with closing(connection.cursor()) as cursor:
            cursor.execute("BEGIN READ ONLY")
            if not large:
                yield from super().batches(connection, sql, large)
                return
            cursor.execute(f"DECLARE dq_rows CURSOR FOR {sql}")
            while True:
                cursor.execute(f"FETCH FORWARD {self.batch_rows} FROM dq_rows")
                if not (batch := cursor.fetchall()):
                    return
                yield batch

    def reset(self, connection: Connection) -> None:
        with closing(connection.cursor()) as cursor:
            cursor.execute("ROLLBACK")

    def interrupt(self, connection: Connection) -> None:
        connection.close()

    def cause(self, error: Exception) -> str:
        fields = error.args[0] if error.args else None
        return str(fields.get("M", fields)) if isinstance(fields, dict) else super().cause(error)

    def views_sql(self) -> str:
        database = self.literal(self.url.database or "")
        return (
            f"SELECT {database}, 'public', schemaname, viewname, definition FROM pg_views "
            "WHERE schemaname NOT IN ('information_schema', 'pg_catalog', 'pg_internal')"
        )

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        # Unlike the information schema, this view has late-binding views and external tables.
        return (
            "SELECT table_schema, table_name, column_name, data_type, is_nullable = 'NO', 0, "
            "table_schema = 'public', NULL FROM svv_columns "
            "WHERE table_schema NOT IN ('information_schema', 'pg_catalog', 'pg_internal') "
            f"AND {self.named('table_catalog', [database] if database else None)} "
            f"AND {self.named('table_name', tables)} "
            "ORDER BY table_schema, table_name, ordinal_position"
        )

    def literal(self, value: Scalar) -> str:
        return super().literal(int(value) if isinstance(value, bool) else value)

    def comparable(self, value: str, column: Column) -> str:
        if column.kind is ColumnKind.BOOLEAN:  # It cannot be cast to text, as a tuple's key is.
            return f"CASE WHEN {value} THEN 1 WHEN NOT {value} THEN 0 END"
        is_nested = column.type == "super"
        return f"JSON_SERIALIZE({value})" if is_nested else super().comparable(value, column)

    def regex(self, text: str, pattern: str) -> str:
        return f"{self.exact_text(self.text(text))} ~ {self.literal(pattern)}"

    def regex_group(self, text: str, pattern: str, group: int) -> str:
        only = self.literal(with_one_group(pattern, group))
        return f"REGEXP_SUBSTR({self.exact_text(self.text(text))}, {only}, 1, 1, 'pe')"
