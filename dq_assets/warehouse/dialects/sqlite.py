"""SQLite, where any column may hold anything and a time is ISO text or a number."""

import math
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.windows import DAY
from dq_assets.warehouse.connector import Connection, Row, existing_file
from dq_assets.warehouse.dialects.base import Dialect, tuples
from dq_assets.warehouse.options.embedded import SQLITE
from dq_assets.warehouse.time.formats import TimeFormat, read_format, read_iso
from dq_assets.warehouse.time.moments import read_any_year

_COLUMNS = """\
SELECT 'main', t.name, c.name, c.type, c."notnull",
  EXISTS (SELECT 1 FROM pragma_index_list(t.name) AS i, pragma_index_info(i.name) AS k
    WHERE k.seqno = 0 AND k.name = c.name AND NOT i.partial)
    OR (c.pk = 1 AND upper(c.type) = 'INTEGER'),
  1, NULL
FROM sqlite_master AS t, pragma_table_xinfo(t.name) AS c
WHERE t.type IN ('table', 'view') AND t.name NOT LIKE 'sqlite!_%' ESCAPE '!' AND c.hidden <> 1
  AND {chosen}
ORDER BY t.name, c.cid"""

_JULIAN_1970 = 2_440_587.5
_LAST_JULIAN_DAY = 5_373_484.5
_LAST_SECOND = 253_402_300_799
_WORD = 2**32
# The two agree, but the older one takes three times as long, by way of text.
_SECONDS = "unixepoch({})" if sqlite3.sqlite_version_info >= (3, 38) else "strftime('%s', {})"
_WRITER_SECONDS = 5
"""How long a writer waits for readers by default, in Python."""


class Sqlite(Dialect):
    url_options = SQLITE
    double_type = "REAL"
    integer_type = wide_integer_type = "INTEGER"
    text_type = "TEXT"
    timeout_grace = 0.0
    loosely_typed = True
    sees_waiters = True
    materializes = sqlite3.sqlite_version_info >= (3, 35)
    fence = "LIMIT -1 OFFSET 0"
    quotient = "(({}) / {})".format
    table_names_sql = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
    skips_rows = False
    profile_rows = 3_000
    naive_literal = "'{}'"

    type_sql = "SELECT '' FROM (SELECT count({}) FROM {} WHERE 0)".format
    exact_text = "{} COLLATE BINARY".format
    far_micros = "dq_far_time({})".format
    floor = "CAST({} AS INTEGER)".format
    date_literal = "'{}'".format
    byte_length = "length(CAST({} AS BLOB))".format
    json_keys = (
        "SELECT r.*, k.key AS dq_key "
        "FROM {} AS r, json_each(CASE WHEN json_valid(dq_json) THEN dq_json END) AS k"
    ).format

    def connect(self) -> Connection:
        parameters: dict[str, Any] = self.options | {"mode": "ro"}
        timeout = parameters.pop("timeout", self.connect_timeout)
        connection = sqlite3.connect(
            f"{existing_file(self.url).as_uri()}?{urlencode(parameters)}",
            uri=True,
            timeout=timeout,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        connection.execute("PRAGMA query_only = ON")
        connection.create_function("regexp", 2, _matches, deterministic=True)
        connection.create_function("dq_time", 1, _stored_time, deterministic=True)
        connection.create_function("dq_time", 2, _formatted_time, deterministic=True)
        connection.create_function("dq_far_time", 1, _far_time, deterministic=True)
        connection.create_function("dq_hash", 1, _hash, deterministic=True)
        functions = connection.execute("SELECT name FROM pragma_function_list").fetchall()
        if ("ln",) not in functions:
            connection.create_function("ln", 1, lambda x: x and math.log(x), deterministic=True)
        return connection

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        # SQLite lets a process that is reading start more reads, which would starve a writer.
        deadline = time.monotonic() + self.connect_timeout
        while self.is_in_the_way(connection) and time.monotonic() < deadline:
            time.sleep(0.05)
        yield from super().batches(connection, sql, large)

    def is_in_the_way(self, connection: Connection) -> bool:
        """A writer cannot commit under a reader. WAL mode has no such journal, nor that trouble."""
        try:
            journal = Path(f"{existing_file(self.url)}-journal").stat()
        except (OSError, DqError):
            return False
        # In some modes the journal outlasts its transaction.
        return journal.st_size > 0 and abs(time.time() - journal.st_mtime) < _WRITER_SECONDS

    def interrupt(self, connection: Connection) -> None:
        connection.interrupt()

    def is_dropped(self, error: Exception, connection: Connection) -> bool:
        return "database is locked" in str(error)

    def may_blame_rows(self, error: Exception) -> bool:
        code = getattr(error, "sqlite_errorcode", None)
        return code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_MISMATCH)

    def views_sql(self) -> str:
        return "SELECT '', 'main', 'main', name, sql FROM sqlite_master WHERE type = 'view'"

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        return _COLUMNS.format(chosen=self.named("t.name", tables))

    def literal(self, value: str | float) -> str:
        if isinstance(value, float) and not math.isfinite(value):
            return "NULL" if math.isnan(value) else "9e999" if value > 0 else "-9e999"
        return super().literal(value)

    def comparable(self, value: str, column: Column) -> str:
        if column.kind in (ColumnKind.TIMESTAMP, ColumnKind.DATE):
            # One time has many spellings.
            return (
                f"coalesce({self.parse_iso(value)}, {self.far_micros(value)}, {self.text(value)})"
            )
        if self.is_binary(column) or not column.type:  # Any other would lose its affinity.
            value = f"iif(typeof({value}) = 'blob', hex({value}), {value})"
        return self.exact_text(value)

    def fits(self, column: Column, kinds: frozenset[ColumnKind]) -> bool:
        # CREATE TABLE AS declares NUM for a decimal, a boolean and a time alike.
        return column.type == "NUM" or super().fits(column, kinds)

    def widened(self, value: str, column: Column) -> str:
        return value  # An integer that overflows outside of sum() becomes a float.

    def like(self, text: str, pattern: str) -> str:
        # LIKE ignores case here, and GLOB does not.
        def translate(token: re.Match[str]) -> str:
            last = token[0][-1]
            return {"%": "*", "_": "?"}.get(token[0], f"[{last}]" if last in "*?[" else last)

        glob = re.sub(r"\\?.", translate, pattern, flags=re.S)
        return f"{text} GLOB {self.literal(glob)}"

    def regex(self, text: str, pattern: str) -> str:
        try:
            _compiled(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            raise DqError(f'"{pattern}" is not a regular expression: {error}.') from None
        return f"{self.text(text)} REGEXP {self.literal(pattern)}"

    def is_nan(self, value: str, column: Column) -> str:
        # A float NaN is stored as null, so only its name is left to find.
        return f"(typeof({value}) = 'text' AND lower({value}) = 'nan')"

    def is_number(self, value: str, column: Column | None = None) -> str:
        return f"typeof({value}) IN ('integer', 'real')"

    def may_not_be_finite(self, column: Column) -> bool:
        return True  # Any column can hold Infinity, or text, which ranks above every number.

    def tuple_key(self, values: Sequence[str]) -> str:
        return " || ',' || ".join(f"quote({value})" for value in values)

    def row_hash(self, values: Sequence[str]) -> str:
        return f"dq_hash(CAST({self.tuple_key(values)} AS BLOB))"

    def sum_parts(self, value: str, column: Column) -> Sequence[tuple[int, str]]:
        if not self.is_integer(column):
            return [(1, f"total({value})")]
        # sum() raises an error past 2^63, so the high and low words are summed apart.
        high = f"({value} >> 32)"
        return [(_WORD, f"sum({high})"), (1, f"sum({value} - {high} * {_WORD})")]

    def variance(self, value: str, column: Column) -> str:
        total, count = f"total({value})", f"count({value})"
        return f"(total(1.0 * {value} * {value}) - {total} * {total} / {count}) / ({count} - 1)"

    def variance_reach(self, column: Column) -> float:
        return 300

    def parse_time(self, text: str, time_format: TimeFormat) -> str:
        return f"dq_time({text}, {self.literal(time_format.written)})"

    def parse_iso(self, text: str) -> str:
        # SQLite is quick, but it takes 30 February, 24:00, "now" and bare times, may round .9995
        # up, and refuses some offsets. What it cannot be trusted with goes to Python.
        day = f"substr({text}, 1, 10)"
        is_plain = (
            f"({text} GLOB '[12]???-??-??[T ]??:??*' OR {text} GLOB '[12]???-??-??') "
            f"AND substr({text}, 12, 2) < '24' "
            f"AND (substr({text}, 9, 2) < '29' OR date({day}, '+0 days') = {day})"
        )
        fraction = (
            f"CASE WHEN substr({text}, 20, 1) <> '.' THEN 0 WHEN substr({text}, 21, 3) <> '999' "
            f"THEN CAST(substr({text}, 20, 7) * 1000000 + 0.5 AS INTEGER) END"
        )
        quick = f"CASE WHEN {is_plain} THEN {_SECONDS.format(text)} * 1000000 + {fraction} END"
        return f"coalesce({quick}, dq_time({text}))"

    def has_offset(self, iso_text: str) -> str:
        return f"(typeof({iso_text}) <> 'text' OR {iso_text} GLOB '*:*[Zz+U-]*')"

    def iso_bounds(self, value: str, first: date, end: date) -> str:
        days = [(day - date(1970, 1, 1)).days for day in (first, end)]
        numbers = [day * DAY for day in days], [day + _JULIAN_1970 for day in days]
        tests = [f"{value} >= {low} AND {value} < {high}" for low, high in numbers]
        return " OR ".join([super().iso_bounds(value, first, end), *tests])

    def only_numbers(self, value: str) -> str:
        return f"CASE WHEN {self.is_number(value)} THEN {value} END"

    def values(self, names: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
        columns = ", ".join(f"column{n} AS {name}" for n, name in enumerate(names, 1))
        return f"SELECT {columns} FROM (VALUES {tuples(rows)})"


class StockSqlite(Sqlite):
    """Writes SQL for a person to paste into a client of their own."""

    parse_iso = far_micros = "strftime('%s', {}, 'auto') * 1000000".format


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> re.Pattern[str]:
    # Python's $ also matches before a final newline, which no other engine's does.
    return re.compile(re.sub(r"(?<!\\)\$$", r"\\Z", pattern), re.ASCII)


def _matches(pattern: str, text: object) -> bool | None:
    return None if text is None else _compiled(pattern).search(str(text)) is not None


def _hash(row: bytes) -> int:
    return int.from_bytes(blake2b(row, digest_size=8).digest(), "big", signed=True)


def _stored_time(value: object) -> int | None:
    """Read ISO text, or a number by SQLite's own rule: a Julian day if small, else Unix time."""
    if isinstance(value, str):
        return read_iso(value)
    if not isinstance(value, int | float) or not 0 <= value <= _LAST_SECOND:
        return None
    if 0 < value < _LAST_JULIAN_DAY:
        return round((value - _JULIAN_1970) * 86_400_000) * 1000
    return round(value * 10**6)


def _far_time(value: object) -> int | None:
    micros = read_any_year(value) if isinstance(value, str) else None
    return micros if micros and abs(micros) < 2**63 else None


def _formatted_time(value: object, written: str) -> int | None:
    return None if value is None else read_format(written).read(str(value))
