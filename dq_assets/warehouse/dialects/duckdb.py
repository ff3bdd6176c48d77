"""DuckDB, read without its lock and only for as long as a read lasts."""

import os
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from functools import cached_property

import duckdb

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.connector import Connection, Row, existing_file
from dq_assets.warehouse.dialects.base import DAY_MICROS, NAIVE, Dialect, infinite_or
from dq_assets.warehouse.options.embedded import DUCKDB
from dq_assets.warehouse.unlocked.connections import (
    SESSION_SETUP,
    OverwrittenError,
    UnlockedConnection,
    UnlockedFile,
)

_WIDEST = ("HUGEINT", "UHUGEINT", "BIGNUM")


class DuckDb(Dialect):
    url_options = DUCKDB
    parser_name = "duckdb"
    wide_integer_type, single_type = "HUGEINT", "FLOAT"
    integer_types = re.compile(rf"{Dialect.integer_types.pattern}|^BIGNUM$", re.I)
    kinds = (("^bignum$", ColumnKind.NUMBER), *Dialect.kinds)
    has_worded_intervals = True
    timeout_grace = 0.0
    holds_lock = True
    connection_errors = ("ConnectionException", "FatalException")
    materializes = True
    has_split_part = True
    _database: str | None = None
    skips_rows = False
    hash_range = 2**64
    finite_time = (
        "CASE WHEN CAST({time} AS DATE) BETWEEN '0001-01-01' AND '9999-12-31' THEN {result} END"
    )
    zoned_literal = "TIMESTAMPTZ '{}+00'"
    percentile_sql = "quantile_cont({value}, CAST({fraction} AS DOUBLE PRECISION))"

    type_sql = "SELECT typeof((SELECT {} FROM {} WHERE 1 = 0))".format
    exact_text = '({} COLLATE "binary")'.format
    hex = "hex({})".format
    quotient = "(({}) // {})".format
    byte_length = "strlen({})".format
    trim = "TRIM({}, ' ')".format
    json_keys = (
        "SELECT r.*, unnest(json_keys(CASE WHEN json_valid(dq_json) THEN dq_json END)) AS dq_key "
        "FROM {} AS r"
    ).format

    @property
    def _settings(self) -> dict[str, str]:
        return {name: str(value) for name, value in self.options.items()}

    @cached_property
    def _file(self) -> UnlockedFile:
        return UnlockedFile(existing_file(self.url), self._settings)

    def open(self) -> Connection:
        if os.name == "nt":  # There, any open file keeps a writer out.
            return duckdb.connect(existing_file(self.url), True, {**self._settings})
        return UnlockedConnection(self._file)

    def connect(self) -> Connection:
        connection = self.open()
        connection.execute(SESSION_SETUP)
        [(self._database,)] = connection.execute("SELECT current_database()").fetchmany(1)
        return connection

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        # A cursor would be a new connection, with none of this one's settings.
        connection.execute(sql)
        # These come as text.
        long = {at for at, each in enumerate(connection.description) if str(each[1]) == "BIGNUM"}
        while batch := connection.fetchmany(self.batch_rows):
            if long:
                batch = [
                    [v and int(v) if at in long else v for at, v in enumerate(r)] for r in batch
                ]
            yield batch

    def interrupt(self, connection: Connection) -> None:
        connection.interrupt()

    def is_locked(self, error: Exception) -> bool:
        return isinstance(error, OverwrittenError)

    def may_blame_rows(self, error: Exception) -> bool:
        is_general = type(error) is duckdb.Error  # Such as a subquery that returns several rows.
        return is_general or isinstance(error, duckdb.DataError | duckdb.InvalidInputException)

    def views_sql(self) -> str:
        return (
            "SELECT database_name, current_schema(), schema_name, view_name, sql "
            "FROM duckdb_views() WHERE NOT internal AND NOT temporary"
        )

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        return (
            "SELECT c.schema_name, c.table_name, column_name, data_type, NOT is_nullable, FALSE, "
            "c.schema_name = current_schema(), estimated_size FROM duckdb_columns() AS c "
            "LEFT JOIN duckdb_tables() AS t ON t.table_oid = c.table_oid "
            "AND t.database_oid = c.database_oid "
            f"WHERE NOT c.internal AND {self.named('c.table_name', tables)} "
            "ORDER BY c.schema_name, c.table_name, column_index"
        )

    def table_sql(self, database: str | None, schema: str, table: str) -> str:
        # A schema with the name of its file is ambiguous unless both are given.
        return super().table_sql(database or self._database, schema, table)

    def micros(self, timestamp: str, column: Column) -> str:
        if column.type.endswith("_NS"):
            return f"(epoch_ns({timestamp}) // 1000)"  # A cast to microseconds would round up.
        if column.type in ("TIMESTAMP_S", "TIMESTAMP_MS"):
            timestamp = f"CAST({timestamp} AS TIMESTAMP)"  # Or it goes by way of nanoseconds.
        return f"epoch_us({timestamp})"

    def any_micros(self, time: str, column: Column) -> str:
        of_date = f"CAST({time} - DATE '1970-01-01' AS HUGEINT) * {DAY_MICROS}"
        is_date = column.kind is ColumnKind.DATE
        return infinite_or(time, of_date if is_date else self.micros(time, column))

    def json_text(self, column: Column) -> str:
        return self.text(f"to_json({self.value(column)})")

    def number_like(self, number: float | Decimal, column: Column) -> str:
        literal = super().number_like(number, column)
        if column.type not in _WIDEST:
            return literal
        return f"CAST('{literal}' AS {'BIGNUM' if isinstance(number, int) else 'DOUBLE'})"

    def widened(self, value: str, column: Column) -> str:
        return (
            f"CAST({value} AS BIGNUM)" if column.type in _WIDEST else super().widened(value, column)
        )

    def timestamp_literal(self, moment: datetime, column: Column | None) -> str:
        return super().timestamp_literal(moment, column or NAIVE)

    def finite(self, value: str, column: Column) -> str:
        return f"CASE WHEN isfinite({value}) THEN {value} END" if self.is_float(column) else value

    def sum_parts(self, value: str, column: Column) -> Sequence[tuple[int, str]]:
        if column.type in _WIDEST:
            return super().sum_parts(value, column)
        # Compensated summation keeps the result steady, whatever order the threads add in.
        return [(1, f"fsum({value})" if self.is_float(column) else f"sum({value})")]

    def tuple_key(self, values: Sequence[str]) -> str:
        return f"row({', '.join(values)})"

    def row_hash(self, values: Sequence[str]) -> str:
        return f"hash(hash({', '.join(values)}))"  # The inner one mixes its last value in weakly.

    def regex(self, text: str, pattern: str) -> str:
        return f"regexp_matches({text}, {self.literal(pattern)})"
