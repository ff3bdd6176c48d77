"""Tables and columns as the warehouse's catalog has them, found by the names that people write."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import inf
from threading import Lock

from dq_assets.core.columns import Column
from dq_assets.core.errors import DqError, nearest
from dq_assets.core.grouping import grouped
from dq_assets.core.relations import join_relation, split_relation
from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.lookups import Lookup, lookup_for
from dq_assets.warehouse.sessions import QueryError, Sessions
from dq_assets.warehouse.statistics import Found, read_statistics

_Parts = tuple[str | None, str | None, str]
"""A database, a schema and a table, as they were written."""


@dataclass(eq=False)
class Relation:
    schema: str
    name: str
    sql: str
    """Quoted and qualified."""
    is_visible: bool
    """Whether its bare name finds it."""
    estimated_rows: float | None
    hides_column: bool
    """Whether a column that is named like the table cannot be told from it."""
    database: str | None = None
    """If its name gave one."""
    columns: list[Column] = field(default_factory=list)
    not_null: set[str] = field(default_factory=set)
    indexed: set[str] = field(default_factory=set)
    pseudo_columns: Sequence[Column] = ()
    """Those of its engine. The engine refuses them on a table that has none."""
    partitioned_by: Column | None = None
    """Known only where a query is billed by its partitions."""
    all_partitions: str | None = None
    """For a table that is refused without a filter on its partitions, one that keeps them all."""

    @property
    def written(self) -> str:
        """The shortest name that `Table.relation` accepts."""
        return join_relation([self.name] if self.is_visible else [self.schema, self.name])

    def time_column(self, name: str) -> Column:
        """Find a timestamp or a partition column, which may be a pseudo-column."""
        found = (each for each in self.pseudo_columns if each.name.casefold() == name.casefold())
        return next(found, None) or self.column(name)

    def column(self, name: str) -> Column:
        """Find a column by its exact name, or else in any case."""
        found = [c for c in self.columns if c.name == name] or [
            c for c in self.columns if c.name.casefold() == name.casefold()
        ]
        if found and self.hides_column and name.casefold() == self.name.casefold():
            raise DqError(f'The column "{name}" has the name of its table. Read it through a view.')
        if len(found) == 1:
            return found[0]
        if found:
            names = " or ".join(f'"{column.name}"' for column in found)
            raise DqError(f'The column "{name}" of {self.written} could be {names}.')
        hint = nearest(name, (column.name for column in self.columns))
        raise DqError(f'The table {self.written} has no column "{name}".{hint}')


class Relations:
    """Looks up a source's tables. All the `expected` ones cost one query together."""

    def __init__(self, sessions: Sessions, expected: Iterable[str] = ()) -> None:
        self.sessions = sessions
        self._expected = set[_Parts]()
        for written in expected:
            with suppress(DqError):  # `find` reports it.
                self._expected.add(split_name(written))
        self._by_name: dict[_Parts, list[Relation]] = {}
        self._all: list[Relation] | None = None
        self._failure: DqError | None = None
        self._statistics: Found = {}
        self._settled: Found = {}
        self._lock, self._asking, self._settling = Lock(), Lock(), Lock()

    @cached_property
    def _lookup(self) -> Lookup:
        return lookup_for(self.sessions)

    def all(self) -> list[Relation]:
        if self._all is None:
            self._all = self._load(None, self._lookup.all_columns())
        return self._all

    def find(self, written: str) -> Relation:
        database, schema, name = parts = split_name(written)
        with self._lock:
            if parts not in self._by_name:
                self._look_up(parts)
            found = self._by_name[parts]
        if schema:
            found = [r for r in found if r.schema.casefold() == schema.casefold()]
            found = [r for r in found if r.schema == schema] or found
        else:
            found = [r for r in found if r.is_visible]
        found = [r for r in found if r.name == name] or found
        if len(found) == 1:
            self.sessions.dialect.check_table(found[0].name)
            return found[0]
        source = self.sessions.source.name
        if found:
            names = " or ".join(relation.sql for relation in found)
            raise DqError(f'The table "{written}" of "{source}" could be {names}.')
        if (near := self._lookup.neighbours(database, schema)) is None:
            hint = nearest(written, (relation.written for relation in self.all()))
        else:
            place = list(filter(None, (database, schema)))
            hint = nearest(written, (join_relation([*place, each]) for each in near))
        raise DqError(f'The source "{source}" has no table "{written}".{hint}')

    def statistics(self, relation: Relation) -> Statistics:
        """They are asked for once, together with those of every table that has been looked up."""
        with self._asking:
            if relation not in self._statistics:
                with self._lock:
                    known = chain([relation], *self._by_name.values(), self._all or ())
                    new = [each for each in dict.fromkeys(known) if each not in self._statistics]
                self._statistics |= read_statistics(self.sessions, new)
            return self._statistics[relation]

    def confirms(self, relation: Relation) -> bool:
        """Wait out a version's lag. Tell whether it did stand for every commit when it was read."""
        first = self.statistics(relation)
        if first.lag == inf:
            return False
        with self._settling:
            if relation not in self._settled:
                asked = list(self._statistics)
                self.sessions.pause(first.lag)
                self._settled = read_statistics(self.sessions, asked) | self._settled
            later = self._settled[relation]
        return later.version == first.version and later.lag < inf

    def _look_up(self, parts: _Parts) -> None:
        if self._failure:
            raise self._failure
        database = parts[0]
        wanted = {parts, *(each for each in self._expected if each[0] == database)}
        wanted -= self._by_name.keys()
        try:
            rows = self._lookup.columns(database, {each[1:] for each in wanted})
        except QueryError:
            if len(wanted) == 1:
                raise
            self._expected.clear()  # One of them may be at fault, so each is looked up alone.
            self._look_up(parts)
            return
        except DqError as error:
            self._failure = error
            raise
        named = grouped(self._load(database, rows), lambda relation: relation.name.casefold())
        self._by_name |= {each: named.get(each[2].casefold(), []) for each in wanted}

    def _load(self, database: str | None, rows: Sequence[Row]) -> list[Relation]:
        dialect = self.sessions.dialect
        kinds = {type_name: dialect.kind(type_name) for type_name in {row[3] for row in rows}}
        relations: dict[tuple[str, str], Relation] = {}
        filtered: set[Relation] = set()
        for schema, table, name, type_name, not_null, indexed, visible, size, *more in rows:
            if (schema, table) not in relations:
                sql = dialect.table_sql(database, schema, table)
                hides = dialect.tables_hide_columns
                found = Relation(schema, table, sql, bool(visible), size, hides, database)
                found.pseudo_columns = dialect.pseudo_columns
                relations[schema, table] = found
            relation = relations[schema, table]
            column = dialect.annotated(table, Column(name, type_name, kinds[type_name]))
            is_pseudo, is_partitioning, needs_filter = more or (False, False, False)
            if not is_pseudo:
                relation.columns.append(column)
            if is_partitioning:
                relation.partitioned_by = dialect.pseudo_columns[0] if is_pseudo else column
            if needs_filter:
                filtered.add(relation)
            if not_null:
                relation.not_null.add(name)
            if indexed:
                relation.indexed.add(name)
        for relation in filtered:
            # If no column partitions it, the time of loading does.
            relation.partitioned_by = relation.partitioned_by or dialect.pseudo_columns[0]
            name = dialect.quote(relation.partitioned_by.name)
            relation.all_partitions = f"({name} IS NULL OR {name} IS NOT NULL)"
        return list(relations.values())


Sources = Mapping[str, Relations]
"""What one call has looked up, by the name of the source."""


def split_name(written: str) -> _Parts:
    """Return the database, schema and table of a name such as `sales."Order Lines"`."""
    parts = split_relation(written)
    if not parts or len(parts) > 3:
        raise DqError(f"{written} is not a table name, such as orders or public.orders.")
    database, schema = [None, None, *parts][-3:-1]
    return database, schema, parts[-1]
