"""The queries that find tables' columns in a catalog, in rows like those of `columns_sql`."""

from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import chain

from dq_assets.core.grouping import grouped
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.sessions import QueryError, Sessions

Name = tuple[str | None, str]
"""A table's schema, if it was given, and its name, both as a person wrote them."""

_FEW_TABLES = 50


class Lookup:
    """One query finds any number of tables, whatever the case of their names."""

    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions

    def columns(self, database: str | None, names: Collection[Name]) -> list[Row]:
        """Other tables of the same names may be among them."""
        return self._fetch(database, sorted({name for _, name in names}))

    def all_columns(self) -> list[Row]:
        try:
            return self._fetch(None, None)
        except QueryError:
            if not (names_sql := self._sessions.dialect.table_names_sql):
                raise
        readable = []
        for (name,) in self._sessions.fetch(names_sql):
            with suppress(QueryError):
                readable += self._fetch(None, [name])
        return readable

    def neighbours(self, database: str | None, schema: str | None) -> list[str] | None:
        """Return the names of a schema's tables, where that is much quicker than `all_columns`."""
        return None

    def _fetch(self, database: str | None, tables: Sequence[str] | None) -> list[Row]:
        return self._sessions.fetch(self._sessions.dialect.columns_sql(database, tables))


class LookupBySchema(Lookup):
    """For Snowflake, whose information schema is slow, or refuses, unless given exact names."""

    def __init__(self, sessions: Sessions) -> None:
        super().__init__(sessions)
        self._schemas, self._tables = cache(self._list_schemas), cache(self._list_tables)

    def columns(self, database: str | None, names: Collection[Name]) -> list[Row]:
        rows: list[Row] = []
        for schema, some in grouped(names, lambda name: name[0] or self._current).items():
            # Nearly every name is stored in capitals, or just as it is written.
            tables = _spellings(name for _, name in some)
            found = self._in(database, _spellings([schema]), tables) if schema else []
            missing = {name.casefold() for _, name in some} - {row[1].casefold() for row in found}
            for exact in self._schemas_like(database, schema) if missing else ():
                if others := [t for t in self._tables(database, exact) if t.casefold() in missing]:
                    found += self._in(database, [exact], others)
            rows += found
        return list(dict.fromkeys(map(tuple, rows)))

    def all_columns(self) -> list[Row]:
        with ThreadPoolExecutor(self._sessions.source.max_connections) as pool:
            return list(chain.from_iterable(pool.map(self._all_in, self._schemas(None))))

    def neighbours(self, database: str | None, schema: str | None) -> list[str]:
        schemas = self._schemas_like(database, schema or self._current)
        return list(chain.from_iterable(map(partial(self._tables, database), schemas)))

    @cached_property
    def _current(self) -> str | None:
        schema: str | None = self._sessions.fetch("SELECT current_schema()")[0][0]
        return schema

    def _all_in(self, schema: str) -> list[Row]:
        with suppress(QueryError):
            return self._in(None, [schema], None)
        tables = self._tables(None, schema)
        parts = (tables[at : at + _FEW_TABLES] for at in range(0, len(tables), _FEW_TABLES))
        return [row for some in parts for row in self._in(None, [schema], some)]

    def _in(self, database: str | None, schemas: list[str], tables: list[str] | None) -> list[Row]:
        sql = self._sessions.dialect
        chosen = [sql.among("table_schema", schemas)]
        chosen += [sql.among("table_name", tables)] if tables else []
        return self._sessions.fetch(sql.chosen_columns_sql(database, " AND ".join(chosen)))

    def _schemas_like(self, database: str | None, schema: str | None) -> list[str]:
        return [s for s in self._schemas(database) if schema and s.casefold() == schema.casefold()]

    def _list_schemas(self, database: str | None) -> list[str]:
        view = f"{self._sessions.dialect.information_schema(database)}.schemata"
        names = (name for (name,) in self._sessions.fetch(f"SELECT schema_name FROM {view}"))
        return sorted({name for name in names if name.lower() != "information_schema"})

    def _list_tables(self, database: str | None, schema: str) -> list[str]:
        sql = self._sessions.dialect
        view = f"{sql.information_schema(database)}.tables"
        chosen = sql.among("table_schema", [schema])
        rows = self._sessions.fetch(f"SELECT table_name FROM {view} WHERE {chosen}")
        return sorted(name for (name,) in rows)


def lookup_for(sessions: Sessions) -> Lookup:
    return (LookupBySchema if sessions.dialect.needs_exact_names else Lookup)(sessions)


def _spellings(names: Iterable[str]) -> list[str]:
    return sorted({spelling for name in names for spelling in (name, name.upper())})
