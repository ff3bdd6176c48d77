"""BigQuery, through sqlalchemy-bigquery."""

import re
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import islice
from typing import Any

from dq_assets.core.columns import PSEUDO_COLUMNS, Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.warehouse.connector import APPLICATION, TYPED, Connection, Row
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.options.bigquery import JOB_SETTINGS, OPTIONS
from dq_assets.warehouse.regexes import with_one_group

# Strings, quoted names and comments come first, so that no semicolon is found in them.
_TOKEN = re.compile(r"""('{3}|"{3}|['"`])(?:\\.|[^\\])*?\1|(?:--|#)[^\r\n]*|/\*.*?\*/|(;)""", re.S)
_GB = 10**9
_UNFILTERED = "that can be used for partition elimination"
_COLUMNS = """\
SELECT c.table_schema, c.table_name, column_name, data_type, is_nullable = 'NO', FALSE,
  c.table_schema = {dataset}, NULL,
  is_hidden = 'YES', is_partitioning_column = 'YES', COALESCE(LOWER(option_value) = 'true', FALSE)
FROM {place}.COLUMNS AS c
LEFT JOIN {place}.TABLE_OPTIONS AS o ON o.table_schema = c.table_schema
  AND o.table_name = c.table_name AND option_name = 'require_partition_filter'
WHERE {chosen}
ORDER BY c.table_schema, c.table_name, ordinal_position"""


class BigQuery(Dialect):
    url_options = OPTIONS
    backslash_escapes = True
    double_type, integer_type, text_type = "FLOAT64", "INT64", "STRING"
    wide_integer_type = fraction_type = "BIGNUMERIC"
    zoned_types = re.compile("^timestamp", re.I)
    pseudo_columns = PSEUDO_COLUMNS
    tables_hide_columns = bills_bytes = True
    connection_errors = ("RetryError", "GoogleAuthError", "ConnectionError")
    naive_literal, zoned_literal = "DATETIME '{}'", "TIMESTAMP '{}+00'"
    epoch_days = "UNIX_DATE({})"
    nan_function = "IS_NAN"
    like_takes_escape = False

    parsed = "SAFE_CAST({} AS {})".format
    exact_text = "COLLATE({}, '')".format
    hex = "UPPER(TO_HEX({}))".format
    quotient = "DIV({}, {})".format
    text_hash = "FARM_FINGERPRINT({})".format
    trim = "TRIM({}, ' ')".format
    # A key with special characters comes in quotes, and by default a long number is an error.
    json_keys = (
        "SELECT r.*, TRIM(dq_path, '\"') AS dq_key FROM {} AS r CROSS JOIN "
        "UNNEST(JSON_KEYS(SAFE.PARSE_JSON(dq_json, wide_number_mode => 'round'), 1)) AS dq_path"
    ).format

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._billed: dict[str, int] = {}
        """Bytes, by statement."""
        self.most_sample_bytes = min(self.options.get("maximum_bytes_billed", _GB), _GB)

    def connect(self) -> Connection:
        return self.engine.dialect.create_connect_args(self.url)[1]["client"]

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        if f" AS {TYPED} FROM " in sql:
            yield [(self._start(connection, sql, dry_run=True).schema[0].field_type,)]
        else:
            yield from self._rows(connection, sql)

    def capped_batches(self, connection: Connection, sql: str) -> Iterator[Sequence[Row]]:
        # A dry run's figure may be too low, as for an external table or one with row policies.
        return self._rows(connection, sql, maximum_bytes_billed=self.most_sample_bytes)

    def dry_run(self, connection: Connection, sql: str) -> Iterator[Sequence[Row]]:
        job = self._start(connection, sql, dry_run=True, use_query_cache=False)
        yield [(job.total_bytes_processed or 0,)]

    def _rows(self, connection: Connection, sql: str, **settings: Any) -> Iterator[Sequence[Row]]:
        job = self.running[id(connection)] = self._start(connection, sql, **settings)
        rows = (row.values() for row in job.result(page_size=self.batch_rows))
        self._billed[sql] = job.total_bytes_billed or 0
        while batch := list(islice(rows, self.batch_rows)):
            yield batch

    def _start(self, connection: Connection, sql: str, **settings: Any) -> Any:
        # There are no read-only sessions, and a script could follow a query with a write.
        if any(token[2] for token in _TOKEN.finditer(sql)):
            raise DqError("Only one statement can be run, but this SQL has a semicolon.")
        given = {name: self.options[name] for name in JOB_SETTINGS if name in self.options}
        job_config = import_module("google.cloud.bigquery").QueryJobConfig(
            use_legacy_sql=False,
            labels=self.options.get("labels", {}) | {"application": APPLICATION},
            **given | settings,
        )
        job_config.job_timeout_ms = self.source.statement_timeout * 1000
        return connection.query(sql, job_config=job_config)

    def is_over_cap(self, error: Exception) -> bool:
        return "exceeded limit for bytes billed" in str(error)

    def lacks_partition_filter(self, error: Exception) -> bool:
        return _UNFILTERED in str(error)

    def may_blame_rows(self, error: Exception) -> bool:
        return not (self.is_over_cap(error) or self.lacks_partition_filter(error))

    def cause(self, error: Exception) -> str:
        # The error's own text begins with the address of the request.
        details = [each for each in getattr(error, "errors", ()) if isinstance(each, dict)]
        cause = (details[0].get("message") if details else None) or super().cause(error)
        advice = ". Make that column the timestamp, or name it as the partition_column."
        return cause + advice * self.lacks_partition_filter(error)

    def partitions_sql(self, database: str | None, schema: str, table: str) -> str:
        return (
            "SELECT partition_id, total_rows "
            f"FROM {self.table_sql(database, schema, '')}.INFORMATION_SCHEMA.PARTITIONS "
            f"WHERE table_name = {self.literal(table)} AND total_rows > 0"
        )

    def take_billed(self, table: str) -> int:
        return sum(self._billed.pop(sql, 0) for sql in list(self._billed) if table in sql)

    def information_schema(self, database: str | None) -> str:
        dataset, location = self.url.database, self.url.query.get("location")
        if not (dataset or location):
            raise DqError(f'The URL of "{self.source.name}" needs a dataset or a location.')
        place = f"region-{location}".lower() if location else str(dataset)
        return f"{self.table_sql(database, place, '')}.INFORMATION_SCHEMA"

    def views_sql(self) -> str:
        dataset = self.literal(self.url.database or "")
        return (
            f"SELECT table_catalog, {dataset}, table_schema, table_name, view_definition "
            f"FROM {self.information_schema(None)}.VIEWS"
        )

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        return _COLUMNS.format(
            dataset=self.literal(self.url.database or ""),
            place=self.information_schema(database),
            chosen=self.named("c.table_name", tables),
        )

    def micros(self, timestamp: str, column: Column) -> str:
        is_zoned = self.zoned_types.search(column.type)
        return f"UNIX_MICROS({timestamp if is_zoned else f'TIMESTAMP({timestamp})'})"

    def values(self, names: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
        structs = (", ".join(map("{} AS {}".format, row, names)) for row in rows)
        return f"SELECT * FROM UNNEST([{', '.join(f'STRUCT({each})' for each in structs)}])"

    def partition_key(self, value: str) -> str:
        return self.text(value)  # Windows cannot be partitioned by a float.

    def quote(self, name: str) -> str:
        return "`" + name.replace("\\", "\\\\").replace("`", "\\`") + "`"

    def string(self, text: str) -> str:
        return super().string(text).replace("\r", "\\r")

    def comparable(self, value: str, column: Column) -> str:
        if column.kind is ColumnKind.OTHER and column.type != "TIME" and not self.is_binary(column):
            return f"CASE WHEN {value} IS NOT NULL THEN TO_JSON_STRING({value}) END"
        return super().comparable(value, column)

    def regex(self, text: str, pattern: str) -> str:
        return f"REGEXP_CONTAINS({self.exact_text(text)}, {self.literal(pattern)})"

    def regex_group(self, text: str, pattern: str, group: int) -> str:
        only = self.literal(with_one_group(pattern, group))
        return f"REGEXP_EXTRACT({self.exact_text(text)}, {only})"
