"""Databricks SQL with Unity Catalog, through databricks-sqlalchemy."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from dq_assets.core.columns import Column
from dq_assets.warehouse.connector import APPLICATION, Connection
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.options.databricks import OPTIONS, ServicePrincipal
from dq_assets.warehouse.regexes import with_strict_end

_LONGEST_TIMEOUT = 172_800


class Databricks(Dialect):
    url_options = OPTIONS
    quote_mark = "`"
    backslash_escapes = True
    double_type, text_type, single_type = "DOUBLE", "STRING", "FLOAT"
    zoned_types = re.compile("^timestamp(_ltz)?$", re.I)
    type_name_sql = "full_data_type"
    has_split_part = has_lower_case_names = True
    connection_errors = ("RequestError",)
    naive_literal, zoned_literal = "TIMESTAMP_NTZ '{}'", "TIMESTAMP '{}Z'"
    percentile_sql = "percentile({value}, CAST({fraction} AS DOUBLE))"
    finite_time = "CASE WHEN year({time}) BETWEEN 1 AND 9999 THEN {result} END"
    has_far_dates = True
    epoch_days = "unix_date({})"

    # A cursor does not tell timestamp_ntz from timestamp.
    type_sql = "SELECT typeof(first({})) FROM {} WHERE 1 = 0".format
    micros = "unix_micros(CAST({} AS TIMESTAMP))".format
    parsed = "TRY_CAST({} AS {})".format
    quotient = "(({}) DIV {})".format
    hex = "hex({})".format
    text_hash = "xxhash64({})".format
    json_keys = "SELECT r.*, explode(json_object_keys(dq_json)) AS dq_key FROM {} AS r".format

    @cached_property
    def _principal(self) -> ServicePrincipal:
        return ServicePrincipal(self.url, self.options, self.connect_timeout)

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        if arguments.pop("client_id", None):
            del arguments["client_secret"]
            arguments["credentials_provider"] = self._principal
        return arguments | {"user_agent_entry": APPLICATION, "enable_telemetry": False}

    def setup(self, connection: Connection) -> Sequence[str]:
        timeout = min(self.source.statement_timeout, _LONGEST_TIMEOUT)
        return "SET TIME ZONE 'UTC'", f"SET STATEMENT_TIMEOUT = {timeout}"

    def is_dropped(self, error: Exception, connection: Connection) -> bool:
        return super().is_dropped(error, connection) or "Invalid SessionHandle" in str(error)

    def cause(self, error: Exception) -> str:
        return super().cause(error).split("\n")[0]  # The query's plan follows.

    def string(self, text: str) -> str:
        # Spark substitutes ${variables} even inside strings.
        return super().string(text).replace("${", r"$\u007B")

    def value(self, column: Column) -> str:
        name = super().value(column)
        if column.type.startswith("string collate"):
            return f"({name} COLLATE UTF8_BINARY)"
        return f"rtrim({name})" if self.is_padded(column) else name

    def json_text(self, column: Column) -> str:
        return f"to_json({self.value(column)}, map('ignoreNullFields', 'false'))"

    def regex(self, text: str, pattern: str) -> str:
        return super().regex(text, with_strict_end(pattern))

    def tuple_key(self, values: Sequence[str]) -> str:
        return f"struct({', '.join(values)})"
