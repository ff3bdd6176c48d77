"""The engines that the suite runs on. To add one, see docs/architecture.md."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from importlib import import_module
from itertools import count

import duckdb
import psycopg2
import pytest

from dq_assets.core.metric import Table
from dq_assets.core.project import Source
from dq_assets.warehouse.dialects import dialect_for

STANDARD_TYPES = {
    "int": "BIGINT",
    "float": "DOUBLE PRECISION",
    "decimal": "DECIMAL(30, 4)",
    "text": "VARCHAR(200)",
    "bool": "BOOLEAN",
    "zoned": "TIMESTAMP WITH TIME ZONE",
    "naive": "TIMESTAMP",
    "date": "DATE",
}


@dataclass
class Engine:
    """An empty database, and a way to write to it."""

    url: str
    execute: Callable[[list[str]], None]
    types: dict = field(default_factory=dict)
    """Where they differ from `STANDARD_TYPES`."""
    lacks: frozenset = frozenset()
    """Of "nan", "infinity", "long decimals" and the kinds of columns."""
    indexes: bool = False
    """Whether to index each table's `ts` column."""
    table_options: str = ""
    moment: Callable[[date, str], str] | None = None
    """Writes a date or time of some kind, where casting its ISO text will not do."""
    reader_of: Callable[[str, list[str]], str] | None = None
    """Returns the URL of a user who may read only these columns of a table."""
    numbers: count = field(default_factory=count)

    def __post_init__(self):
        self.source = Source("db", self.url)
        self.dialect = dialect_for(self.source)
        self.types = STANDARD_TYPES | self.types

    def literal(self, value, kind):
        if value is None:
            return "NULL"
        if isinstance(value, Decimal):
            return self.dialect.literal(int(value)) if value == int(value) else f"{value:f}"
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, date) and self.moment:
            return self.moment(value, kind)
        if isinstance(value, date):
            text = f"'{value.isoformat(' ') if isinstance(value, datetime) else value}'"
            return text if self.dialect.loosely_typed else f"CAST({text} AS {self.types[kind]})"
        if isinstance(value, float) and "e" not in repr(value) and value - value == 0:
            return f"{value!r}e0"
        return self.dialect.literal(value)

    def create(self, kinds, rows, name=None):
        """Make a table from its columns' kinds by name, and rows as tuples."""
        for kind in kinds.values():
            self.need(kind)
        name, quote = name or f"t{next(self.numbers)}", self.dialect.quote
        columns = ", ".join(f"{quote(c)} {self.types.get(k, k)}" for c, k in kinds.items())
        statements = [f"CREATE TABLE {quote(name)} ({columns}) {self.table_options}"]
        values = [f"({', '.join(map(self.literal, row, kinds.values()))})" for row in rows]
        for at in range(0, len(values), 500):
            statements.append(
                f"INSERT INTO {quote(name)} VALUES {', '.join(values[at : at + 500])}"
            )
        if self.indexes and "ts" in kinds:
            statements.append(f"CREATE INDEX {quote(name + '_ts')} ON {quote(name)} (ts)")
        self.execute(statements)
        return Table(name, "db", name)

    def need(self, feature):
        if feature in self.lacks:
            pytest.skip(f"{self.url.partition(':')[0]} cannot store {feature}")


def runner(connect):
    """Return an `execute` that holds a DB-API connection only while it writes."""

    def execute(statements):
        with closing(connect()) as connection:
            cursor = connection.cursor()
            for statement in statements:
                cursor.execute(statement)
            connection.commit()

    return execute


def postgresql(request, folder, indexes=True):
    url = request.getfixturevalue("postgres").new_database()
    execute = runner(partial(psycopg2.connect, url))
    # A zone of its own, which must not show in any result.
    execute([f"ALTER DATABASE {url.rpartition('/')[2]} SET timezone = 'Pacific/Auckland'"])

    def reader_of(table, columns):
        role = f"reader_{url.rpartition('/')[2]}_{table}"
        grant = f"GRANT SELECT ({', '.join(columns)}) ON {table} TO {role}"
        execute([f"CREATE ROLE {role} LOGIN", grant])
        return url.replace("postgres@", f"{role}@")

    return Engine(url, execute, indexes=indexes, reader_of=reader_of)


def duck(request, folder):
    path = folder / "db.duckdb"
    return Engine(f"duckdb:///{path}", runner(partial(duckdb.connect, path)))


def sqlite(request, folder, indexes=True):
    path = folder / "db.sqlite"

    def connect():
        connection = sqlite3.connect(path)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    lacks = frozenset({"nan", "long decimals"})
    return Engine(f"sqlite:///{path}", runner(connect), lacks=lacks, indexes=indexes)


def optional(name, request, folder):
    """Start an engine of dq_assets_tests/engines, once for all the tests."""
    if _STARTED not in request.config.stash:
        stack = ExitStack()
        request.config.add_cleanup(stack.close)
        start = import_module(f"dq_assets_tests.engines.{name}").start
        request.config.stash[_STARTED] = None  # One that fails to start is not tried again.
        request.config.stash[_STARTED] = stack.enter_context(start(folder))
    return request.config.stash[_STARTED] or pytest.fail(f"{name} did not start")


_STARTED = pytest.StashKey()
CHOSEN = os.environ.get("DQ_TEST_ENGINE")
"""Set by the targets in make/engines.mk, which install what that engine needs."""

ENGINES = [
    pytest.param(postgresql, id="postgresql"),
    pytest.param(partial(postgresql, indexes=False), id="postgresql-unindexed"),
    pytest.param(duck, id="duckdb"),
    pytest.param(sqlite, id="sqlite"),
    pytest.param(partial(sqlite, indexes=False), id="sqlite-unindexed"),
]
"""Each takes pytest's request and a folder, and returns an `Engine`."""
if CHOSEN:
    ENGINES = [pytest.param(partial(optional, CHOSEN), id=CHOSEN, marks=pytest.mark.slow)]
