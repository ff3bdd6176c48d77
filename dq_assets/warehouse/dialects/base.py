"""What an engine must tell about itself, beyond `Connector` and the expressions of `Syntax`.

A new engine overrides `micros`, `quotient`, `text_hash`, `json_keys`, `columns_sql` if it has no
information schema, and whatever else the conformance suite shows to differ. A hook that only places
its arguments in SQL is given as a template: `quotient = "DIV({}, {})".format`. Hooks are therefore
called without keywords.
"""

import re
from collections.abc import Sequence
from datetime import date, datetime

from dq_assets.core.catalog.syntax import Syntax
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.connector import TYPED, Connector
from dq_assets.warehouse.time import text_sql
from dq_assets.warehouse.time.formats import TimeFormat
from dq_assets.warehouse.time.moments import INFINITY

DAY_MICROS = 86_400 * 10**6
NAIVE = Column("", "TIMESTAMP", ColumnKind.TIMESTAMP)


class Dialect(Connector, Syntax):
    kinds: Sequence[tuple[str, ColumnKind]] = (
        (r"[\[<]|^(array|map|struct|row|tuple|union|interval|enum)\b|range$", ColumnKind.OTHER),
        (r"linestring$", ColumnKind.OTHER),
        (r"^bool", ColumnKind.BOOLEAN),
        (r"^(timestamp|datetime)", ColumnKind.TIMESTAMP),
        (r"^date(32)?$", ColumnKind.DATE),
        (Syntax.integer_types.pattern, ColumnKind.NUMBER),
        (
            r"^((big)?(decimal|numeric)|number|money$|(dec|b)?float|double|real)",
            ColumnKind.NUMBER,
        ),
        (r"char|text|string|clob|^name$", ColumnKind.TEXT),
    )
    """Patterns of type names, tried in order."""
    zoned_types = re.compile(r"with (local )?time zone|timestamp_?l?tz", re.I)
    """Timestamp types that hold an instant rather than a reading of a wall clock."""
    current_schema = "current_schema()"
    type_name_sql = "data_type"
    """Gives a column's type in the information schema."""
    fraction_type = "DECIMAL(38, 9)"
    """Holds seconds or nanoseconds since 1970 exactly."""
    naive_literal, zoned_literal = "TIMESTAMP '{}'", ""
    """The second is for an engine that writes a time in UTC in another way."""
    epoch_days = ""
    """Counts the days from 1970 to the date `{}`, where that beats a cast to a timestamp."""
    has_far_dates = False
    """Whether a date can be more microseconds off than 64 bits hold. It needs `epoch_days`."""
    has_values = True
    """Whether a query can select from VALUES."""
    materializes = False
    """Whether `WITH x AS MATERIALIZED` lets several groupings share one read of a table."""
    joins_laterally = False
    """Whether a `LATERAL` range of an index for each window beats grouping."""
    skips_rows = True
    """Whether a filter on a time spares reading other rows, though there is no index."""
    pseudo_columns: Sequence[Column] = ()
    """They tell when a row was loaded. The first is the one that can partition a table."""
    tables_hide_columns = False
    """Whether the name of a table means its row, even if one of its columns has that name."""
    fence = ""
    """Ends a subquery, to keep its costly columns from being computed again at each use."""
    has_split_part = False
    """Whether `SPLIT_PART(text, separator, n)` exists, which is quicker than `regex_group`."""
    table_names_sql: str | None = None
    """Lists the tables, on an engine where one broken view can make `columns_sql` fail."""
    needs_exact_names = False
    """Whether the information schema is slow unless a query names its schema and tables exactly."""
    has_lower_case_names = False
    """Whether the catalog has every table's name in lower case, and so can be asked for it bare."""
    parser_name = ""
    """For sqlglot, if it is not the engine's name."""
    max_aggregates = 800
    profile_rows = 20_000
    """A profile samples a window that has more. Engines that store rows are slower at it."""
    hash_range = 2**63
    """No `row_hash` is this far from zero."""
    finite_time = "{result}"
    """Gives `{result}`, or null if `{time}` is infinite or outside the years 1 to 9999."""
    has_worded_intervals = False
    """Whether an interval's text is like `1 year 2 months 3 days 04:05:06`."""
    text_holds_bytes = False
    """Whether bytes are kept in columns of text, for want of a type of their own."""

    @property
    def family(self) -> str:
        """Engines of one family spell values alike."""
        return self.parser_name or self.name

    # The catalog

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        """Select the columns of the tables with these names in any case, or of all tables.

        Each row has: schema, table, column, type, whether it is NOT NULL, whether ranges of it can
        be read by an index, whether the table's bare name finds it, and its estimated rows or null.
        Three more may follow: whether it is a pseudo-column, whether the table is partitioned by
        it, and whether the table is refused without a filter on its partitions.
        """
        return self.chosen_columns_sql(
            database,
            f"table_schema <> 'information_schema' AND {self.named('table_name', tables)}",
        )

    def chosen_columns_sql(self, database: str | None, condition: str) -> str:
        return (
            f"SELECT table_schema, table_name, column_name, {self.type_name_sql}, "
            f"is_nullable = 'NO', 0, table_schema = {self.current_schema}, NULL "
            f"FROM {self.information_schema(database)}.columns WHERE {condition} "
            "ORDER BY table_schema, table_name, ordinal_position"
        )

    def information_schema(self, database: str | None) -> str:
        return f"{self.quote(database)}.information_schema" if database else "information_schema"

    def views_sql(self) -> str:
        """Select the views, or return nothing if the engine has none.

        Each row has: the current database and schema, then a view's schema, name and definition.
        """
        return (
            f"SELECT table_catalog, {self.current_schema}, table_schema, table_name, "
            "view_definition FROM information_schema.views "
            "WHERE table_schema NOT IN ('information_schema', 'INFORMATION_SCHEMA', 'sys')"
        )

    def table_sql(self, database: str | None, schema: str, table: str) -> str:
        return ".".join(map(self.quote, filter(None, (database, schema, table))))

    def check_table(self, name: str) -> None:
        """Raise `DqError` for a table that the catalog lists, but that cannot be read."""

    def annotated(self, table: str, column: Column) -> Column:
        """Add what is known of a column beyond its type."""
        return column

    def named(self, name: str, names: Sequence[str] | None) -> str:
        if names is None:
            return "1 = 1"
        if self.has_lower_case_names:
            return self.among(name, sorted({each.lower() for each in names}))
        return f"lower({name}) IN ({', '.join(f'lower({self.literal(n)})' for n in names)})"

    def among(self, name: str, values: Sequence[str]) -> str:
        listed = ", ".join(map(self.literal, values))
        return f"{name} = {listed}" if len(values) == 1 else f"{name} IN ({listed})"

    def kind(self, type_name: str) -> ColumnKind:
        bare = self.bare_type(type_name)
        matches = (kind for pattern, kind in self.kinds if re.search(pattern, bare, re.I))
        return next(matches, ColumnKind.OTHER)

    def bare_type(self, type_name: str) -> str:
        """Leave out what only says how the values are stored."""
        return type_name

    def json_text(self, column: Column) -> str:
        """Spell an array, a map or a struct as JSON."""
        return self.comparable(self.value(column), column)

    def type_sql(self, expression: str, table: str) -> str:
        """Select the name of an expression's type, reading no rows."""
        return f"SELECT {expression} AS {TYPED} FROM {table} WHERE 1 = 0"

    # Time, as whole microseconds since 1970. A value with no zone is read as if it were UTC.

    def micros(self, timestamp: str, column: Column) -> str:
        raise NotImplementedError("the dialect must define micros")

    def date_micros(self, day: str) -> str:
        if self.epoch_days:
            micros = f"({self.epoch_days.format(day)} * {DAY_MICROS})"
            # An engine may compute this before the filter that leaves a far date out.
            return (
                self.finite_time.format(time=day, result=micros) if self.has_far_dates else micros
            )
        return self.micros(f"CAST({day} AS TIMESTAMP)", NAIVE)

    def any_micros(self, time: str, column: Column) -> str:
        """Likewise for a date or a timestamp, exactly, however far off. See `time.moments`."""
        if column.kind is not ColumnKind.DATE:
            return self.micros(time, column)
        if self.has_far_dates:
            return f"(CAST({self.epoch_days.format(time)} AS DECIMAL(10)) * {DAY_MICROS})"
        return self.date_micros(time)

    def timestamp_literal(self, moment: datetime, column: Column | None) -> str:
        """Write a naive moment for comparison with the column; in UTC if that is zoned or None."""
        is_zoned = self.zoned_literal and (column is None or self.zoned_types.search(column.type))
        return (self.zoned_literal if is_zoned else self.naive_literal).format(moment)

    def date_literal(self, day: date) -> str:
        return f"DATE '{day}'"

    def parsed(self, text: str, type_name: str) -> str:
        """Convert text that a CASE has vouched for, on engines that may not wait for the CASE."""
        return f"CAST({text} AS {type_name})"

    def substring(self, text: str, start: int | str, length: int | str) -> str:
        return f"SUBSTRING({text}, {start}, {length})"

    def parse_time(self, text: str, time_format: TimeFormat) -> str:
        """Return microseconds, or null for text that does not fit. It must never raise."""
        return text_sql.parse(self, text, time_format)

    def parse_iso(self, text: str) -> str:
        return text_sql.parse_iso(self, text)

    def far_micros(self, text: str) -> str:
        """Where a column of times holds text, read the years that `parse_iso` does not."""
        raise NotImplementedError("a loosely typed dialect must define far_micros")

    def has_offset(self, iso_text: str) -> str:
        return self.regex(iso_text, ":[0-9.]+ ?[Zz+U-]")

    def iso_bounds(self, value: str, first: date, end: date) -> str:
        """Return a filter that an index can serve, and that keeps the ISO text of some days."""
        return f"{value} >= '{first}' AND {value} < '{end}'"

    def only_numbers(self, value: str) -> str:
        """Return the value of a numeric column, or null if it is not a number after all."""
        return value

    # Profiles

    def byte_length(self, text: str) -> str:
        return f"OCTET_LENGTH({text})"

    def text_hash(self, text: str) -> str:
        """Return an integer that is spread evenly, and the same on every run."""
        raise NotImplementedError("the dialect must define text_hash")

    def row_hash(self, values: Sequence[str]) -> str:
        """Likewise for values of any type, or null."""
        texts = (f"COALESCE({self.text(value)}, '~')" for value in values)
        return self.text_hash(self.concat([part for text in texts for part in (text, "'|'")]))

    def json_keys(self, rows: str) -> str:
        """Repeat each row for each top-level `dq_key` of its `dq_json`, which is any text."""
        raise NotImplementedError("the dialect must define json_keys")

    # Queries

    def partition_key(self, value: str) -> str:
        """Return a form of the value that a window function can be partitioned by."""
        return value

    def values(self, names: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
        """Return a query that gives these rows of SQL literals."""
        if self.has_values:
            return f"SELECT * FROM (VALUES {tuples(rows)}) AS dq_values ({', '.join(names)})"
        named = [list(map("{} AS {}".format, rows[0], names)), *rows[1:]]
        return " UNION ALL ".join(f"SELECT {', '.join(map(str, row))}" for row in named)


def tuples(rows: Sequence[Sequence[object]]) -> str:
    return ", ".join(f"({', '.join(map(str, row))})" for row in rows)


def infinite_or(time: str, micros: str) -> str:
    """For `any_micros`, on an engine that has infinite times."""
    ends = f"WHEN {time} = 'infinity' THEN {INFINITY} WHEN {time} = '-infinity' THEN {-INFINITY}"
    return f"CASE {ends} ELSE {micros} END"
