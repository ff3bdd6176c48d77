"""Trino, through its own Python client."""

import re
from collections.abc import Sequence
from typing import Any

from dq_assets.core.catalog.syntax import Scalar
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.connector import APPLICATION, Connection
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.options.trino import OPTIONS, for_client
from dq_assets.warehouse.regexes import with_strict_end


class Trino(Dialect):
    url_options = OPTIONS
    double_type, single_type = "DOUBLE", "REAL"
    current_schema = "current_schema"
    has_split_part = has_lower_case_names = True
    connection_errors = ("TrinoConnectionError", "HttpError")
    zoned_literal = "TIMESTAMP '{} UTC'"
    has_far_dates = True
    epoch_days = "date_diff('day', DATE '1970-01-01', {})"
    finite_time = "CASE WHEN year({time}) BETWEEN 1 AND 9999 THEN {result} END"
    nan_function, extremes_skip_nan = "is_nan", True
    quotient = "(({}) / {})".format

    parsed = "TRY_CAST({} AS {})".format
    hex = "to_hex({})".format
    decimal = "DECIMAL '{:f}'".format
    byte_length = "length(to_utf8({}))".format
    text_hash = "from_big_endian_64(xxhash64(to_utf8({})))".format
    trim = "TRIM({}, ' ')".format
    json_keys = (
        "SELECT r.*, dq_key FROM {} AS r CROSS JOIN "
        "UNNEST(map_keys(TRY(CAST(json_parse(dq_json) AS MAP(VARCHAR, JSON))))) AS k (dq_key)"
    ).format

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        timeout = {"query_max_run_time": f"{self.source.statement_timeout}s"}
        return for_client(arguments) | {
            "source": self.options.get("source", APPLICATION),
            "timezone": "UTC",
            "session_properties": arguments.get("session_properties", {}) | timeout,
        }

    def setup(self, connection: Connection) -> Sequence[str]:
        # The client connects at the first query, and a source that is down must be known as such.
        return ("SET TIME ZONE 'UTC'",)

    def cause(self, error: Exception) -> str:
        message = getattr(error, "message", None) or super().cause(error)
        return re.sub(r"^line \d+:\d+: ", "", message)

    def micros(self, timestamp: str, column: Column) -> str:
        if not re.search(r"\((7|8|9|1\d)\)", column.type):
            return self.integer(f"to_unixtime({timestamp}) * 1000000")
        return self.any_micros(timestamp, column)

    def any_micros(self, time: str, column: Column) -> str:
        if column.kind is ColumnKind.DATE:
            return super().any_micros(time, column)
        # Any cast would round the digits past the sixth, perhaps into the next window.
        seconds = self.integer(f"to_unixtime(date_trunc('second', {time}))")
        digits = self.regex_group(self.text(time), r"\.(\d+)", 1)
        fraction = self.integer(f"rpad(coalesce({digits}, ''), 6, '0')")
        return f"({seconds} * 1000000 + {fraction})"

    def value(self, column: Column) -> str:
        name = super().value(column)
        return f"rtrim({self.text(name)}, ' ')" if self.is_padded(column) else name

    def literal(self, value: Scalar) -> str:
        is_long = isinstance(value, int) and abs(value) >= 2**63
        return f"DECIMAL '{value}'" if is_long else super().literal(value)

    def comparable(self, value: str, column: Column) -> str:
        if re.match("array|map|row|json", column.type):
            return f"json_format(CAST({value} AS JSON))"
        return super().comparable(value, column)

    def regex(self, text: str, pattern: str) -> str:
        return super().regex(text, with_strict_end(pattern))

    def tuple_key(self, values: Sequence[str]) -> str:
        return f"ROW({', '.join(values)})"
