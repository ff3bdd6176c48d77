"""Profiles the windows whose rows have been counted. A column that fails costs only itself."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from dq_assets.core.catalog.aggregates import percent
from dq_assets.core.catalog.syntax import enclosed
from dq_assets.core.columns import Column
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.profiles import ROWS, ColumnProfile, Scale, TableProfile, column_slice
from dq_assets.core.readings import Reading
from dq_assets.warehouse.measures.frames import Frame
from dq_assets.warehouse.profiles.cells import Cell, categories, column_profile, repeated_rows
from dq_assets.warehouse.profiles.fields import (
    Field,
    chosen_columns,
    field_of,
    nulls_field,
    time_columns,
)
from dq_assets.warehouse.profiles.statements import WHOLE_ROW, ProfileSql, WindowSample
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import QueryError, RowError
from dq_assets.warehouse.time.clocks import Range
from dq_assets.warehouse.time.zones import SECOND, offset_at
from dq_assets.warehouse.values.readable import failing, refused

MAX_COLUMNS, MAX_WINDOWS = 100, 400
"""Of one statement."""
INDEXED_VALUES = 250_000
"""Where an index finds a window's rows, statements are small enough to group in memory."""
MAX_TRIES = 32
"""To find the windows in which a column fails."""
# The engine's own words may quote the value.
_BAD_ROW = "The warehouse fails on a value of this column."
_DENIED = "The column may not be read. Grant that, or list it in exclude_columns."

Found = dict[tuple[Range, Column | None], ColumnProfile | TableProfile | str]
"""By window and column, where None is the rows as a whole. Text tells why there is no profile."""


class Profiler:
    def __init__(self, scope: TableScope, metric: Metric, frame: Frame) -> None:
        self.scope, self.timing, self.frame = scope, metric.timing, frame
        measure, timing = metric.measure, metric.timing
        self.columns = chosen_columns(scope.relation, measure)
        self._fields = [field_of(scope, metric, column) for column in self.columns]
        self._clock = None if timing.is_full_table else scope.clock_of(timing)
        self._keep = scope.flag(enclosed(measure.where)) if measure.where else None
        self._is_listed = bool(measure.columns)
        self._denied: set[Column] = set()

    def statements(self) -> list[str]:
        """Return the SQL for windows that are small enough to be read whole."""
        samples = self._samples([self.scope.sql.profile_rows] * len(self.frame.held))
        return [self._sql(f, s).of_columns(f) for f, s in self._parts(samples)]

    def readings(
        self,
        rows: Sequence[int],
        table_rows: Sequence[int],
        known: Mapping[str, int],
        unread: set[int],
    ) -> Iterator[Reading]:
        """A column that is not `known` begins with the first window that has rows."""
        samples = self._samples([0 if at in unread else count for at, count in enumerate(rows)])
        found: Found = {}
        pool = self.scope.sessions.statements
        for part in pool.map(lambda part: self._read(*part), self._parts(samples)):
            found = part | found  # Twins are judged by the first columns.
        slices: dict[str, Field | None] = {ROWS: None}
        slices |= {column_slice(field.column.name): field for field in self._fields}
        # A column that could once be read, or that is asked for by name, must not go unwatched.
        for key in () if self._is_listed else {column_slice(c.name) for c in self._denied}:
            if key not in known:
                del slices[key]
        frame, has_begun = self.frame, False
        for at, (window, end, ticks) in enumerate(
            zip(frame.windows, frame.ends, frame.held, strict=True)
        ):
            if at in unread:
                continue
            has_begun = has_begun or rows[at] > 0
            for key, field in slices.items():
                if has_begun or key == ROWS or known.get(key, window.end) <= window.start:
                    blank = ColumnProfile(field.scale) if field else TableProfile()
                    profile = found.get((ticks, field.column if field else None), blank)
                    value, fault, detail = _outcome(profile, rows[at])
                    yield Reading(
                        window.start, end, key, value, rows[at], table_rows[at], fault, detail
                    )

    def _samples(self, rows: Sequence[int]) -> list[WindowSample]:
        zones = self.timing.grid.timezone, self._clock.zone if self._clock else "UTC"
        samples = {}
        for window, ticks, count in zip(self.frame.windows, self.frame.held, rows, strict=True):
            if count and ticks[0] < ticks[1]:
                local, stored = (offset_at(zone, window.start * SECOND) for zone in zones)
                wanted = min(count, self.scope.sql.profile_rows)
                samples[ticks] = WindowSample(ticks, count, wanted, local - stored)
        return sorted(samples.values())

    def _parts(
        self, samples: Sequence[WindowSample]
    ) -> Iterator[tuple[Sequence[Field], list[WindowSample]]]:
        is_indexed = self._clock and self._clock.is_indexed
        for first in range(0, len(self._fields), MAX_COLUMNS):
            fields = self._fields[first : first + MAX_COLUMNS]
            some: list[WindowSample] = []
            values = 0
            for sample in samples:
                if len(some) == MAX_WINDOWS or (is_indexed and values >= INDEXED_VALUES):
                    yield fields, some
                    some, values = [], 0
                some.append(sample)
                values += sample.wanted * len(fields)
            if some:
                yield fields, some

    def _sql(self, fields: Sequence[Field], samples: Sequence[WindowSample]) -> ProfileSql:
        columns = [field.column for field in fields if field.scale is not Scale.NONE]
        hashed = list(dict.fromkeys([*time_columns(self.scope, self.timing), *columns]))
        return ProfileSql(self.scope, self._clock, self._keep, hashed, samples)

    def _read(self, fields: Sequence[Field], samples: Sequence[WindowSample]) -> Found:
        try:
            return self._profiles(fields, samples)
        except QueryError:
            self._fetch(self._sql([], samples).of_columns([]))  # It raises unless a column failed.
        if denied := refused(self.scope, [field.column for field in fields]):
            self._denied.update(denied)
            found = self._read([field for field in fields if field.column not in denied], samples)
            return found | {(each.ticks, column): _DENIED for each in samples for column in denied}
        bad = failing(fields, lambda some: self._fetch(self._sql(some, samples).of_columns(some)))
        found = self._profiles([field for field in fields if field not in bad], samples)
        for field in bad:
            found = self._salvaged(field, samples) | found
        return found

    def _profiles(self, fields: Sequence[Field], samples: Sequence[WindowSample]) -> Found:
        cells = self._fetch(self._sql(fields, samples).of_columns(fields))
        found: Found = {}
        lumpy = []
        for at, sample in enumerate(samples):
            hashes = cells.get((at, WHOLE_ROW), [])
            table = TableProfile(
                sum(c.rows for c in hashes), repeated_rows(hashes), sample.is_partial
            )
            if sample.is_partial and _is_lumpy(sample, table.rows, sum(c.values for c in hashes)):
                lumpy.append(sample._replace(wanted=sample.rows))
                continue
            found[sample.ticks, None] = table
            for place, field in enumerate(fields):
                found[sample.ticks, field.column] = column_profile(
                    field, cells.get((at, place), [])
                )
        for field in fields:
            self._add_keys(field, fields, samples, found)
        return found | self._profiles(fields, lumpy) if lumpy else found

    def _add_keys(
        self, field: Field, fields: Sequence[Field], samples: Sequence[WindowSample], found: Found
    ) -> None:
        with_objects = {
            sample: profile
            for sample in samples
            if isinstance(profile := found.get((sample.ticks, field.column)), ColumnProfile)
            and "json" in profile.traits
        }

        def read(some: Sequence[WindowSample]) -> None:
            cells = self._fetch(self._sql(fields, some).of_keys(field.text or ""))
            for at, sample in enumerate(some):
                with_objects[sample].keys = categories(cells.get((at, 0), []), True)
                with_objects[sample].discreet(field.column.name)

        if with_objects and not field.column.type.endswith("]"):  # An array may be in braces too.
            _where_possible(read, list(with_objects))

    def _salvaged(self, field: Field, samples: Sequence[WindowSample]) -> Found:
        """Count the nulls of a type that the engine refuses, or read around a value that fails."""
        refusal = self._refusal(field, samples)
        if refusal:
            field = nulls_field(self.scope, field.column)
            refusal = self._refusal(field, samples)
        found: Found = {(sample.ticks, field.column): refusal or _BAD_ROW for sample in samples}
        if not refusal:
            _where_possible(lambda some: found.update(self._profiles([field], some)), samples)
        return found

    def _refusal(self, field: Field, samples: Sequence[WindowSample]) -> str | None:
        sql = self._sql([field], samples)
        try:
            self.scope.sessions.check(
                lambda rows: replace(sql, reads_rows=rows).of_columns([field])
            )
        except QueryError as error:
            return f"The column cannot be read: {error}"
        return None

    def _fetch(self, sql: str) -> dict[tuple[int, int], list[Cell]]:
        return grouped(map(Cell.of, self.scope.sessions.fetch(sql)), lambda cell: cell[:2])


def _is_lumpy(sample: WindowSample, rows: int, distinct: int) -> bool:
    """Equal rows are drawn together, so a table of few distinct rows cannot be sampled."""
    return abs(rows - sample.wanted) > sample.wanted / 5 or distinct < sample.wanted / 5


def _where_possible(
    read: Callable[[Sequence[WindowSample]], None], samples: Sequence[WindowSample]
) -> None:
    """Read the windows that do not fail, the newest first."""
    waiting = [samples]
    for _ in range(MAX_TRIES):
        if not waiting:
            return
        some = waiting.pop()
        try:
            read(some)
        except QueryError as error:
            if isinstance(error, RowError) and len(some) > 1:
                waiting += [some[: len(some) // 2], some[len(some) // 2 :]]


def _outcome(
    profile: ColumnProfile | TableProfile | str, rows: int
) -> tuple[float | None, str | None, dict[str, Any] | None]:
    """Return a reading's value, fault and detail."""
    if isinstance(profile, str):
        return None, profile, None
    if isinstance(profile, TableProfile):
        return rows, None, profile.detail()
    return percent(profile.rows - profile.filled, profile.rows), None, profile.detail()
