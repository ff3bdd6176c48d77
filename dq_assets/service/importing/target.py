"""The source that checks are imported for. If it does not answer, names are taken as written."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import PurePath

from sqlalchemy.engine import make_url

from dq_assets.core.columns import Catalog, Column
from dq_assets.core.errors import DqError
from dq_assets.core.metric import Table
from dq_assets.core.project import Source
from dq_assets.core.relations import join_relation, name_parts
from dq_assets.warehouse.dialects import dialect_for
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.relations import Relation, Relations

_FROM = re.compile(r"""\bfrom\s+((?:"[^"]+"|`[^`]+`|[\w$]+|\.)+)(?!\s*\()""", re.I)


@dataclass(frozen=True)
class FoundTable:
    relation: str
    """As `Table.relation` takes it. One table has one spelling."""
    sql: str
    reference: str
    """What `present_in` must call it."""
    columns: Sequence[Column] | None = None
    """None if the source did not answer."""
    engine: str = ""
    name: str = ""
    """What to call it in dq.yaml, if not by its relation."""

    def column(self, name: str) -> Column | None:
        alike = [each for each in self.columns or () if each.name.casefold() == name.casefold()]
        return next((each for each in alike if each.name == name), alike[0] if alike else None)

    def ignores_case(self, name: str) -> bool:
        """Whether the engine's own `=` takes more values for equal than our types do."""
        column = self.column(name)
        return self.engine == "mysql" or bool(column and "citext" in column.type.lower())


class Target:
    def __init__(
        self, source: Source, tables: Iterable[Table], relations: Relations | None, schema: str = ""
    ) -> None:
        """`schema` is that of names which have none, if it is not the connection's."""
        self.source, self._relations, self._schema = source, relations, schema
        self._tables = {table.name: table for table in tables}
        self.dialect: Dialect | None = relations.sessions.dialect if relations else None
        with suppress(DqError):
            self.dialect = self.dialect or dialect_for(source)
        self.engine = type(self.dialect).__name__.lower() if self.dialect else ""
        self._spellings: dict[tuple[str, ...], str] = {}

    @property
    def is_reached(self) -> bool:
        return self._relations is not None

    def relations(self, purpose: str) -> list[Relation]:
        if self._relations is None:
            raise DqError(f"Only the source can say {purpose}. Import again when it answers.")
        return self._relations.all()

    def catalogs(self) -> dict[str, Catalog]:
        if self._relations is None:
            return {}
        return {self.source.name: {each.written: each.columns for each in self._relations.all()}}

    def table(self, written: str, sql: str | None = None, name: str = "") -> FoundTable:
        """Find a table by its name in SQL. `sql` is a better spelling, and `name` its tool's."""
        quoted = re.sub(r"`([^`]*)`", lambda match: f'"{match[1]}"'.replace(".", '"."'), written)
        parts = name_parts(quoted)
        if self._schema and len(parts) == 1:
            parts, written = (self._schema, *parts), f"{self._schema}.{written}"
        return replace(self._find(parts, sql or written), name=name)

    def identity(self, table: Table) -> str | None:
        """Return the `relation` that a configured table would be found under."""
        with suppress(DqError):
            if table.source == self.source.name:
                return self._find(name_parts(table.relation), table.relation).relation
        return None

    def matching(self, schema: str, name: str) -> list[FoundTable]:
        """Return the tables that match two globs, in any case. No `schema` is the usual one."""
        schema = (schema or self._schema).casefold()
        return [
            self._found(each.written, each.sql, each.columns)
            for each in self.relations(f"which tables match {name}")
            if (fnmatchcase(each.schema.casefold(), schema) if schema else each.is_visible)
            and fnmatchcase(each.name.casefold(), name.casefold())
        ]

    def first_in(self, query: str) -> FoundTable:
        """Return a table for a query's metric to stand under."""
        for name in _FROM.findall(query):
            with suppress(DqError):
                if not re.search(rf"\b{re.escape(name)}\s+as\s*\(", query, re.I):
                    return self.table(name)
        raise DqError("Its query names no table of the source, and every metric belongs to one.")

    def is_own_database(self, pattern: str) -> bool:
        with suppress(Exception):  # The URL may be a variable that is not set.
            url = make_url(self.source.url)
            database = url.database or ""
            names = (database.partition("/")[0], PurePath(database).stem, url.query.get("catalog"))
            names += (url.host,) if self.engine == "bigquery" else ()  # type: ignore[assignment]
            return any(fnmatchcase(str(name).casefold(), pattern.casefold()) for name in names)
        return False

    def _find(self, parts: tuple[str, ...], sql: str) -> FoundTable:
        if len(parts) == 3 and self.is_own_database(parts[0]):
            parts = parts[1:]
        relation = join_relation(parts)
        if self._relations is None:
            folded = tuple(map(str.casefold, parts))
            return self._found(self._spellings.setdefault(folded, relation), sql)
        found = self._relations.find(relation)
        name = join_relation((parts[0], found.schema, found.name)) if parts[2:] else found.written
        return self._found(name, found.sql, found.columns)

    def _found(self, relation: str, sql: str, columns: list[Column] | None = None) -> FoundTable:
        namesake, reference = self._tables.get(relation), relation
        if namesake and (namesake.source, namesake.relation) != (self.source.name, relation):
            reference = ".".join(map(_quoted, name_parts(relation)))
        return FoundTable(relation, sql, reference, columns, self.engine)


def _quoted(part: str) -> str:
    return '"' + part.replace('"', '""') + '"'
