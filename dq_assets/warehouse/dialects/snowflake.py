"""Snowflake, through snowflake-sqlalchemy."""

import os
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from dq_assets.core.columns import Column
from dq_assets.warehouse.connector import APPLICATION, Connection
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.options.snowflake import OPTIONS

_TYPE_NAMES = {
    1: "FLOAT",
    2: "TEXT",
    3: "DATE",
    6: "TIMESTAMP_LTZ",
    7: "TIMESTAMP_TZ",
    8: "TIMESTAMP_NTZ",
}
_LONGEST_TIMEOUT = 604_800
_SESSION_GONE = {250002, 390111, 390112, 390114}


class Snowflake(Dialect):
    url_options = OPTIONS
    backslash_escapes = True
    double_type = "DOUBLE"
    integer_types = re.compile(r"^NUMBER\(\d+,0\)")
    type_names = _TYPE_NAMES
    type_name_sql = (
        "CASE WHEN data_type = 'NUMBER' THEN 'NUMBER(' || numeric_precision || ',' "
        "|| numeric_scale || ')' ELSE data_type END"
    )
    has_split_part = needs_exact_names = True
    hash_range = 2**60
    connection_errors = ("OperationalError",)
    epoch_days = "DATEDIFF(DAY, DATE '1970-01-01', {})"
    percentile_sql = "percentile_cont({fraction}) WITHIN GROUP (ORDER BY {value})"

    micros = "DATE_PART(EPOCH_MICROSECOND, {})".format
    parsed = "TRY_CAST({} AS {})".format
    exact_text = "COLLATE({}, '')".format
    byte_length = "(BIT_LENGTH({}) / 8)".format
    trim = "TRIM(CAST({} AS VARCHAR), ' ')".format
    json_keys = (
        "SELECT r.*, CAST(k.value AS VARCHAR) AS dq_key "
        "FROM {} AS r, LATERAL FLATTEN(INPUT => OBJECT_KEYS(TRY_PARSE_JSON(dq_json))) AS k"
    ).format

    def open(self) -> Connection:
        # At each login the connector would probe the metadata addresses of three clouds. From
        # release 5 on only this variable stops it, and only as this very word.
        os.environ["SNOWFLAKE_DISABLE_PLATFORM_DETECTION"] = "true"
        return super().open()

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        session = {
            "TIMEZONE": "UTC",
            "TIMESTAMP_INPUT_FORMAT": "AUTO",
            "DATE_INPUT_FORMAT": "AUTO",
            "STATEMENT_TIMEOUT_IN_SECONDS": min(self.source.statement_timeout, _LONGEST_TIMEOUT),
            "MULTI_STATEMENT_COUNT": 1,
            "ABORT_DETACHED_QUERY": True,
            "QUERY_TAG": APPLICATION,  # The query history drops a leading comment.
            "CLIENT_TELEMETRY_ENABLED": False,
        }
        # The second stops the probes of the releases before that variable.
        defaults = {"login_timeout": 60, "platform_detection_timeout_seconds": 0.0}
        return defaults | arguments | {"session_parameters": session, "autocommit": True}

    def interrupt(self, connection: Connection) -> None:
        connection.close()  # Ending the session aborts its query.

    def is_dropped(self, error: Exception, connection: Connection) -> bool:
        is_gone = getattr(error, "errno", None) in _SESSION_GONE
        return is_gone or super().is_dropped(error, connection)

    def type_name(self, description: Sequence[Any]) -> str:
        _, code, _, _, precision, scale, *_ = description
        return f"NUMBER({precision},{scale})" if code == 0 else super().type_name(description)

    def timestamp_literal(self, moment: datetime, column: Column | None) -> str:
        # In the column's own type, so that the column is not converted and pruning is kept.
        own = column.type if column else "TIMESTAMP_TZ"
        offset = "+00:00" if self.zoned_types.search(own) else ""
        return f"CAST('{moment.isoformat(' ')}{offset}' AS {own})"

    def quotient(self, dividend: str, divisor: int) -> str:
        # Division rounds to six places, which would put a window's last moments in the next.
        return self.integer(f"(({dividend}) - MOD({dividend}, {divisor})) / {divisor}")

    # As text, a float has ten digits, and a time only those of the account's output format.
    def tuple_key(self, values: Sequence[str]) -> str:
        return f"ARRAY_CONSTRUCT({', '.join(map('TO_VARIANT({})'.format, values))})"

    def row_hash(self, values: Sequence[str]) -> str:
        return f"MOD(HASH({', '.join(values)}), {self.hash_range})"

    def comparable(self, value: str, column: Column) -> str:
        if column.type == "TIME":  # A cast would drop the fraction.
            return f"RTRIM(RTRIM(TO_VARCHAR({value}, 'HH24:MI:SS.FF9'), '0'), '.')"
        return super().comparable(value, column)

    def json_text(self, column: Column) -> str:
        return f"TO_JSON({self.value(column)})"  # A cast would leave a lone string unquoted.

    def regex(self, text: str, pattern: str) -> str:
        # REGEXP_LIKE must match the whole text.
        return super().regex(self.exact_text(text), rf"(.|\n)*({pattern})(.|\n)*")

    def regex_group(self, text: str, pattern: str, group: int) -> str:
        return (
            f"REGEXP_SUBSTR({self.exact_text(text)}, {self.literal(pattern)}, 1, 1, 'e', {group})"
        )
