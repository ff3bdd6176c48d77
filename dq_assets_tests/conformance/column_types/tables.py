"""One wide table of an engine's column types, with a day for each awkward value."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import count

import duckdb
import pytest

from dq_assets.core.project import Source
from dq_assets_tests.conformance import engines
from dq_assets_tests.conformance.column_types import built_in, optional
from dq_assets_tests.conformance.column_types.model import Sql
from dq_assets_tests.conformance.engines import CHOSEN, Engine

FIRST = datetime(2024, 3, 1, 12, tzinfo=UTC)
FEW = {"money", "citext", "date", "bytea", "jsonb", "UBIGINT", "TIMESTAMPTZ", "BLOB", "JSON"}
FEW |= {"BOOLEAN"}
"""What `make test` has time for."""

_SESSION = {
    "postgresql": ["SET timezone = 'UTC'"],
    "duckdb": ["SET timezone = 'UTC'"],
    "mysql": ["SET sql_mode = ''"],
    "mariadb": ["SET sql_mode = ''"],
    "trino": ["SET TIME ZONE 'UTC'"],
}
_CASTING = ("trino", "databricks", "bigquery", "snowflake")
_NAMES = count()


@dataclass
class Typed:
    """An engine, and its column types."""

    name: str
    engine: Engine
    types: list

    @property
    def source(self):
        return self.engine.source

    def create(self, columns, rows, index=()):
        """Make a table of `ts`, `id` and columns of these types. A row is its day, and values."""
        engine = self.engine
        # Files whose names differ only in digits would be one table.
        name = "wide_" + str(next(_NAMES)).translate(str.maketrans("0123456789", "abcdefghij"))
        kinds = {"ts": "zoned", "id": "int"} | {c: each.name for c, each in columns.items()}
        table, quoted = engine.create(kinds, [], name), engine.dialect.quote(name)
        written = [
            ", ".join(
                [
                    engine.literal(FIRST + timedelta(days=day), "zoned"),
                    str(number),
                    *map(self._literal, columns.values(), values),
                ]
            )
            for number, (day, values) in enumerate(rows)
        ]
        # In one list of rows, an engine may take a type that suits them all and not the column.
        inserts = [f"({row})" for row in written]
        if self.name in ("trino", "databricks", "clickhouse"):
            inserts = [", ".join(inserts)]
        engine.execute(
            [
                *_SESSION.get(self.name, []),
                *(f"INSERT INTO {quoted} VALUES {each}" for each in inserts),
                *(f"CREATE INDEX {name}_{column} ON {name} ({column})" for column in index),
            ]
        )
        return table

    def _literal(self, column_type, value):
        if value is None:
            return "NULL"
        text = value.written
        text = text if isinstance(text, Sql) else self.engine.dialect.string(text)
        is_cast = self.name in _CASTING
        return f"CAST({text} AS {column_type.name.partition(' COLLATE')[0]})" if is_cast else text

    @cached_property
    def columns(self):
        return {f"c{n}": each for n, each in enumerate(self.types)}

    @cached_property
    def days(self):
        """Each column's values on each day: ordinary, with each awkward one, and all together."""
        most = max(len(each.values) for each in self.types)
        return {name: _days(each, most) for name, each in self.columns.items()}

    @cached_property
    def span(self):
        end = FIRST + timedelta(days=len(self.days["c0"]))
        return FIRST.date().isoformat(), end.date().isoformat()

    @cached_property
    def rows(self):
        by_day = enumerate(zip(*self.days.values(), strict=True))
        return [(day, row) for day, columns in by_day for row in zip(*columns, strict=True)]

    @cached_property
    def table(self):
        return self.create(self.columns, self.rows)


def _days(column_type, most):
    values = column_type.values
    first, second, third = values[:3]
    null = None if column_type.is_nullable else first
    odd = [values[n] if n < len(values) else third for n in range(2, most)]
    together = values + [null] * (most - len(values))
    return [*([each, each, first, second, null] for each in odd), together]


def files(kind, request, folder):
    """Tables are made in DuckDB, and copied to a file each."""
    database = duckdb.connect()
    request.addfinalizer(database.close)
    database.execute("SET timezone = 'UTC'")

    def execute(statements):
        for statement in statements:
            database.execute(statement)
        name = statements[0].split('"')[1]
        database.execute(f"COPY {name} TO '{folder / name}.{kind}'")

    engine = Engine("duckdb://", execute)
    engine.source = Source("db", "files://", files=str(folder))
    (folder / "unlike.csv").write_text("other\n1\n")  # Or the first table would be the folder's.
    return engine


def start(name, request, folder, *, is_whole=True, source="db"):
    if name in ("csv", "parquet"):
        engine = files(name, request, folder)
    elif name in BUILT_IN:
        engine = getattr(engines, name.replace("duckdb", "duck"))(request, folder)
    else:
        engine = engines.optional(name, request, folder)
    if name == "postgresql":
        database = engine.url.rpartition("/")[2]
        # Settings of its own, which must not show in any result.
        settings = "intervalstyle = iso_8601", "datestyle = 'SQL, DMY'", "extra_float_digits = 0"
        engine.execute(built_in.POSTGRESQL_SETUP)
        engine.execute([f"ALTER DATABASE {database} SET {each}" for each in settings])
    types = getattr(built_in if name in BUILT_IN else optional, name.upper())
    engine.source = replace(engine.source, name=source)
    return Typed(name, engine, [each for each in types if is_whole or each.name in FEW])


BUILT_IN = ("postgresql", "duckdb", "sqlite", "parquet", "csv")
MATRIX = [
    pytest.param((name, True), id=name, marks=pytest.mark.slow)
    for name in ([CHOSEN] if CHOSEN else BUILT_IN)
]
if not CHOSEN:
    MATRIX += [pytest.param((name, False), id=f"{name}-few") for name in BUILT_IN[:3]]
