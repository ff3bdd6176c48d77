"""ClickHouse, through clickhouse-connect."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from decimal import Decimal
from typing import Any
from uuid import uuid4

from dq_assets.core.catalog.syntax import Scalar
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.warehouse.connector import APPLICATION, Connection, Row
from dq_assets.warehouse.dialects.base import Dialect, tuples
from dq_assets.warehouse.options.clickhouse import OPTIONS, OWN_SETTINGS

_WRAPPER = re.compile(r"(?:Nullable\(|LowCardinality\(|SimpleAggregateFunction\(\w+, )(.*)\)")


class ClickHouse(Dialect):
    url_options = OPTIONS
    drivername = "clickhousedb"
    quote_mark = "`"
    backslash_escapes = True
    double_type, integer_type, single_type = "Float64", "Int64", "Float32"
    kinds = (
        (r"^enum|aggregatefunction|^(variant|nested|json|qbit)", ColumnKind.OTHER),
        *Dialect.kinds,
    )
    zoned_types = re.compile("datetime", re.I)
    connection_errors = ("OperationalError",)
    naive_literal = "toDateTime64('{}', 6, 'UTC')"
    percentile_sql = "quantileExactInclusive({fraction})({value})"
    epoch_days = "toInt64(toInt32(toDate32({})))"
    nan_function, extremes_skip_nan = "isNaN", True
    like_takes_escape = False
    text_holds_bytes = True

    type_sql = "SELECT toTypeName(any({})) FROM {} WHERE 1 = 0".format
    micros = "toUnixTimestamp64Micro(toDateTime64({}, 6, 'UTC'))".format
    date_literal = "toDate32('{}')".format
    substring = "substringUTF8({}, {}, {})".format
    text = "toString({})".format
    hex = "hex({})".format
    quotient = "intDiv({}, {})".format
    ln = "(log2({}) * 0.6931471805599453)".format  # Older versions only estimate log().
    length = "toInt64(lengthUTF8({}))".format
    byte_length = "length({})".format
    text_hash = "toInt64(cityHash64({}))".format
    json_keys = (
        "SELECT r.*, arrayJoin(JSONExtractKeys(ifNull(dq_json, ''))) AS dq_key FROM {} AS r"
    ).format

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {
            "connect_timeout": self.connect_timeout,
            "send_receive_timeout": round(self.source.statement_timeout + self.timeout_grace),
            "client_name": APPLICATION,
        } | arguments

    def connect(self) -> Connection:
        client = self.open().client
        level = client.server_settings["readonly"].value
        if level == "1":
            client.close()
            raise DqError("its user has readonly = 1, which forbids settings. Use readonly = 2.")
        settings = OWN_SETTINGS | {"max_execution_time": self.source.statement_timeout}
        for name, value in (settings | ({"readonly": 2} if level == "0" else {})).items():
            client.set_client_setting(name, value)
        return client

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        query_id = self.running[id(connection)] = f"{APPLICATION}-{uuid4()}"
        with connection.query_row_block_stream(sql, settings={"query_id": query_id}) as blocks:
            yield from blocks

    def interrupt(self, connection: Connection) -> None:
        if query_id := self.running.get(id(connection)):
            with closing(self.open()) as other:
                other.command(f"KILL QUERY WHERE query_id = '{query_id}' ASYNC")

    def is_locked(self, error: Exception) -> bool:
        return "DEADLOCK_AVOIDED" in str(error)

    def cause(self, error: Exception) -> str:
        message = super().cause(error).rpartition("DB::Exception: ")[2]
        return re.split(r"\.? [Ii]n scope | \(version ", message)[0]

    def views_sql(self) -> str:
        return (
            "SELECT '', currentDatabase(), database, name, as_select FROM system.tables "
            "WHERE engine IN ('View', 'MaterializedView') "
            "AND lower(database) NOT IN ('system', 'information_schema')"
        )

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        return (
            "SELECT database, table, name, type, type NOT LIKE '%Nullable(%', 0, "
            "database = currentDatabase(), NULL FROM system.columns "
            "WHERE lower(database) NOT IN ('system', 'information_schema') "
            f"AND default_kind <> 'EPHEMERAL' AND {self.named('table', tables)} "
            "ORDER BY database, table, position"
        )

    def bare_type(self, type_name: str) -> str:
        while wrapped := _WRAPPER.fullmatch(type_name):
            type_name = wrapped[1]
        return type_name

    def json_text(self, column: Column) -> str:
        return f"toJSONString({self.value(column)})"

    def parsed(self, text: str, type_name: str) -> str:
        wide = {"DATE": "Date32"}.get(type_name, type_name)
        return f"accurateCastOrNull({text}, '{wide}')"

    def values(self, names: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
        columns = ", ".join(f"{name} Int64" for name in names)
        return f"SELECT * FROM VALUES('{columns}', {tuples(rows)})"

    def quote(self, name: str) -> str:
        return super().quote(name.replace("\\", "\\\\"))

    def value(self, column: Column) -> str:
        # Its padding would count, and it would reach Python as bytes.
        is_fixed = self.bare_type(column.type).startswith("FixedString")
        return self.text(super().value(column)) if is_fixed else super().value(column)

    def decimal(self, number: Decimal) -> str:
        return f"toDecimal256('{number:f}', {len(f'{number:f}'.partition('.')[2])})"

    def literal(self, value: Scalar) -> str:
        if type(value) is int and not -(2**63) <= value < 2**64:  # It would be taken as a float.
            return f"to{'U' * (value > 0)}Int256('{value}')"
        return super().literal(value)

    def widened(self, value: str, column: Column) -> str:
        # A sum that overflows wraps around, with no error.
        if "Int256" in column.type:
            return self.double(value)
        if self.is_integer(column):
            return f"toInt{256 if 'Int128' in column.type else 128}({value})"
        if digits := re.search(r"Decimal\(\d+, (\d+)\)", column.type):
            return f"toDecimal256({value}, {digits[1]})"
        return super().widened(value, column)

    def sum_parts(self, value: str, column: Column) -> Sequence[tuple[int, str]]:
        if "Int256" not in column.type:
            return super().sum_parts(value, column)
        half = f"to{self.bare_type(column.type)}('{2**128}')"
        return [(2**128, f"sum(intDiv({value}, {half}))"), (1, f"sum({value} % {half})")]

    def nearest_double(self, value: str, column: Column) -> str:
        # A long decimal's own conversion can be off in the last place.
        return self.double(self.text(value) if "Decimal" in column.type else value)

    def regex(self, text: str, pattern: str) -> str:
        return f"match({text}, {self.literal(f'(?-s){pattern}')})"

    def variance(self, value: str, column: Column) -> str:
        return f"varSampStable({self.double(value)})"
