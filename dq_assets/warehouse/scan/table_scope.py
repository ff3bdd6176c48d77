"""One table while it is being read: its clocks, and names for what is computed for each row."""

import re
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from threading import Lock

from dq_assets.core.catalog.syntax import enclosed
from dq_assets.core.columns import Column
from dq_assets.core.errors import DqError
from dq_assets.core.metric import Table
from dq_assets.core.timing import Timestamp, Timing
from dq_assets.core.usage import Usage
from dq_assets.warehouse.relations import Relation, Relations, Sources
from dq_assets.warehouse.time.clocks import Clock, make_clock
from dq_assets.warehouse.time.partitions import Partitioning

TIME = "dq_time"
"""The per-row column of ticks."""


class TableScope:
    def __init__(self, relations: Relations, relation: Relation) -> None:
        self.relations, self.relation = relations, relation
        self.sessions = relations.sessions
        self.sql = relations.sessions.dialect
        self.alias = self.sql.quote(relation.name)
        self.per_row: dict[str, str] = {}
        """Names of expressions on the table's own rows."""
        self.per_group: dict[tuple[str, str], str] = {}
        """Names of window functions, by function and order."""
        self.joined: dict[tuple[str, str], str] = {}
        """Names of the distinct values of other tables, by their query and what they equal."""
        self._naming = Lock()
        self._clocks: dict[tuple[Timestamp, str], Clock] = {}
        self._partitioned: dict[tuple[Clock, Partitioning], Clock] = {}
        self.is_guarded = False
        """Whether statements take pains to evaluate nothing on rows outside their ranges."""

    @classmethod
    def of(cls, sources: Sources, table: Table) -> "TableScope":
        return cls(sources[table.source], sources[table.source].find(table.relation))

    def guarded(self) -> "TableScope":
        twin = copy(self)
        twin.is_guarded = True
        return twin

    def define(self, expression: str) -> str:
        with self._naming:  # A profile writes its statements on several threads.
            return self.per_row.setdefault(expression, f"dq_value_{len(self.per_row)}")

    def flag(self, condition: str) -> str:
        return self.define(f"CASE WHEN {condition} THEN 1 ELSE 0 END") + " = 1"

    def over(self, function: str, order_by: str = "") -> str:
        return self.per_group.setdefault((function, order_by), f"dq_over_{len(self.per_group)}")

    def join(self, query: str, equals: str) -> str:
        return self.joined.setdefault((query, equals), f"dq_found_{len(self.joined)}")

    def columns_in(self, sql: str) -> list[str]:
        """Return the quoted columns that some SQL may use. A column too many does no harm."""
        folded = sql.casefold()
        words = words_in([folded])
        quoted = ((c.name.casefold(), self.sql.quote(c.name)) for c in self.relation.columns)
        return [
            spelled
            for name, spelled in quoted
            if name in words
            or (not name.isidentifier() and (name in folded or spelled.casefold() in folded))
        ]

    def narrows(self, clock: Clock) -> bool:
        """Whether a query of some windows is spared the table's other rows."""
        if self.relation.partitioned_by:
            return self.prunes(clock)
        is_pruned = self.sql.skips_rows and clock.within([(0, 1)])
        return bool(clock.is_indexed or clock.partitioning or is_pruned)

    def prunes(self, clock: Clock) -> bool:
        """Whether a query of some windows filters on what the catalog says partitions the table."""
        relation = self.relation
        filters = filter(None, [clock.within([(0, 1)]), clock.partitions([(0, 1)])])
        named = words_in(map(str.casefold, filters))
        columns = filter(None, [relation.partitioned_by, *relation.pseudo_columns])
        return bool(relation.partitioned_by) and any(c.name.casefold() in named for c in columns)

    def usage(self, clock: Clock | None, rows: float) -> Usage:
        """Return what one query takes: of the full table, or of windows that hold `rows`."""
        return Usage(1, rows=rows) if clock and self.narrows(clock) else Usage(1, whole_scans=1)

    def timestamp_column(self, spec: Timestamp) -> tuple[str, Column]:
        """Return a timestamp's SQL, and its column; for an expression, one of the same type."""
        if spec.sql is None:
            column = self.relation.time_column(spec.column or "")
            return self.sql.quote(column.name), column
        value = enclosed(spec.sql)
        query = self.sql.type_sql(value, self.relation.sql)
        query = " AND ".join(filter(None, [query, self.relation.all_partitions]))
        type_name = self.sessions.fetch(query)[0][0]
        return value, Column(spec.sql, type_name, self.sql.kind(type_name))

    def clock(self, spec: Timestamp, day_zone: str) -> Clock:
        if (spec, day_zone) not in self._clocks:
            value, column = self.timestamp_column(spec)
            clock = make_clock(self.sql, value, column, spec, day_zone)
            clock = replace(
                clock,
                is_indexed=clock.is_indexed and column.name in self.relation.indexed,
                may_be_null=column.name not in self.relation.not_null,
            )
            # Grids in different zones share a clock, and so a scan, unless the zone matters to it.
            alike = (
                other
                for (other_spec, _), other in self._clocks.items()
                if (other_spec, other.zone, other.local_rows)
                == (spec, clock.zone, clock.local_rows)
            )
            self._clocks[spec, day_zone] = next(alike, clock)
        return self._clocks[spec, day_zone]

    def clock_of(self, timing: Timing) -> Clock:
        """Return what places a metric's rows in time. Only metrics on one clock share a scan."""
        if timing.timestamp is None:
            raise DqError("The metric needs a timestamp.")
        clock = self.clock(timing.timestamp, timing.grid.timezone)
        if timing.is_full_table or not (partition := timing.partition_column):
            return clock
        column = self.relation.time_column(partition.column)
        found = Partitioning.of(self.sql, column, partition.format)
        return self._partitioned.setdefault((clock, found), replace(clock, partitioning=found))


def words_in(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts)))
