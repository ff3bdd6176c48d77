"""One metric over one frame: what to aggregate, and the values that the results make."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from dq_assets.core.catalog import Aggregate, Fault, Method, Rows
from dq_assets.core.catalog.aggregates import aggregates_in, evaluate, percent
from dq_assets.core.catalog.declaration import NUMBERS
from dq_assets.core.catalog.registry import is_built_in
from dq_assets.core.catalog.rows import is_finite
from dq_assets.core.catalog.syntax import enclosed
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.readings import WHOLE, Request
from dq_assets.core.slices import OTHERS
from dq_assets.core.text import listed
from dq_assets.warehouse.measures.answers import SliceResult, describe_oddity
from dq_assets.warehouse.measures.custom_sql import window_queries
from dq_assets.warehouse.measures.frames import Frame
from dq_assets.warehouse.measures.metric_sql import MetricSql
from dq_assets.warehouse.profiles.profiler import Profiler
from dq_assets.warehouse.scan.aggregations import COUNT, Aggregation, Cells
from dq_assets.warehouse.scan.scanner import Scanner
from dq_assets.warehouse.scan.slices import (
    SliceValues,
    Slicing,
    slice_expression,
    slice_key,
    slice_values,
)

_ALL_ROWS = Aggregate(COUNT, sum, 0)


class Measurement:
    def __init__(
        self,
        scanner: Scanner,
        request: Request,
        frame: Frame,
        careful: bool = False,
        apart_from: Collection[str] | None = None,
        may_skip_ranking: bool = False,
    ) -> None:
        """With `apart_from`, it measures as one the rows that are in none of those slices.

        With `may_skip_ranking`, its slices are of use only if `needs_ranking` is false afterwards.
        """
        self.scanner, self.request, self.careful = scanner, request, careful
        self.scope = scope = scanner.scope
        measure, timing = request.metric.measure, request.metric.timing
        declared = measure.declared
        is_profile = declared.method is Method.PROFILE
        self.profiler = Profiler(scope, request.metric, frame) if is_profile else None
        names = () if is_profile else measure.columns
        self.columns = [self._column(name, declared.accepts) for name in names]
        self._is_share = declared.method is Method.SHARE
        self.slice_names = measure.slice_columns
        known = [key for key in request.known_slices if key != OTHERS]
        # Ranking takes the warehouse several times as long as grouping.
        have_fitted = request.known_slices.get(OTHERS, inf) > request.now
        will_fit = may_skip_ranking and have_fitted and 0 < len(known) <= measure.max_slices
        self._known: dict[SliceValues, str] = {}
        self.slicing = self._slicing(known if apart_from is None else apart_from, not will_fit)

        # Built-in aggregates apply `where` themselves, and so can share a GROUP BY with any other.
        is_custom = declared.method is Method.SQL or not is_built_in(measure.type)
        keep = scope.flag(enclosed(measure.where)) if measure.where else None
        row_filter = keep if self.slicing or is_custom else None
        if self.slicing and apart_from is not None:
            is_left_out = self.slicing.is_unknown(scope.sql)
            row_filter, self.slicing = " AND ".join(filter(None, [keep, is_left_out])), None
        host = MetricSql(scope, request.metric, request.now)
        rows = Rows(scope.sql, host, self.columns, measure.options, keep, careful)
        self._kept_rows = rows.count()
        if row_filter:
            rows = replace(rows, keep=None)
        self.term, self._row_count = declared.formula(rows), rows.count()
        self._probes = [
            (column, probe)
            for column in self.columns
            if declared.accepts == NUMBERS and scope.sql.may_not_be_finite(column)
            for probe in scope.sql.finiteness_probes(rows.kept(scope.sql.value(column)))
        ]
        self._aggregates = [*aggregates_in(self.term), self._row_count]
        self._aggregates += [probe for _, probe in self._probes]
        self.frame = frame.in_pieces if all(each.merge for each in self._aggregates) else frame

        needs_clock = not timing.is_full_table or declared.needs_timestamp
        is_written = is_custom or measure.where or "condition" in measure.options
        over_frame = partial(
            Aggregation,
            scope.clock_of(timing) if needs_clock else None,
            self.frame.ranges,
            tiling=self.frame.tiling,
            custom=request.metric.name if is_written else None,
        )
        self._counts = [_ALL_ROWS, self._kept_rows] if self._is_share else [_ALL_ROWS]
        own, counts = [a.sql for a in self._aggregates], [a.sql for a in self._counts]
        if row_filter or self.slicing:
            self.aggregation = over_frame(own, filter=row_filter, slicing=self.slicing)
            self.totals = over_frame(counts)
        else:
            self.aggregation = self.totals = over_frame(own + counts)

    @property
    def aggregations(self) -> list[Aggregation]:
        return list(dict.fromkeys([self.aggregation, self.totals]))

    @property
    def error(self) -> DqError | None:
        return self.aggregation.error or self.totals.error

    @property
    def queries(self) -> list[str]:
        """The statement for each window, if the metric is a whole query."""
        measure = self.request.metric.measure
        query = measure.options.get("query") if measure.declared.method is Method.SQL else None
        return window_queries(self.scope.sql, query, self.frame.bounds) if query else []

    def scanned(self) -> "Measurement":
        self.scanner.run(self.aggregations)
        return self

    def only_values(self) -> Aggregation:
        """Count no rows, which lets an index answer for a maximum at once."""
        self._row_count = Aggregate("0", sum, 0)
        self._aggregates = [*aggregates_in(self.term), self._row_count]
        self.aggregation.aggregates = [each.sql for each in self._aggregates]
        return self.aggregation

    def failed_windows(self) -> set[int]:
        failed = self.aggregation.failed | self.totals.failed
        return self.frame.touching(failed) if failed else set()

    def table_rows(self) -> Sequence[int]:
        return evaluate(_ALL_ROWS, self._total_cells())

    def needs_ranking(self) -> bool:
        """Whether it turned out to have more slices than can be kept."""
        if not self.slicing or self.slicing.is_ranked:
            return False
        found = (result.slices for result in self.aggregation.results)
        return len(self.slicing.known.union(*found)) > self.slicing.limit

    def kept_slices(self) -> tuple[dict[SliceValues, str], int]:
        """Return the key of each slice that is kept, and the number of slices left out."""
        if not self.slicing:
            return {(): OTHERS if self.slice_names else WHOLE}, 0
        columns, results = self.slicing.columns, self.aggregation.results
        kept = dict(self._known)
        found = results[0].slices if results else {}
        new = [values for values in found if values not in kept]
        for values in new if self.slicing.is_ranked else sorted(new, key=repr):
            if len(kept) < self.slicing.limit:
                kept[values] = slice_key(self.slice_names, columns, values)
        total = results[0].slice_count if results else 0
        return kept, total - sum(values in kept for values in found)

    def series(self, slices: Mapping[SliceValues, str]) -> Iterator[SliceResult]:
        windows = self.frame.windows
        totals = evaluate(self._kept_rows, self._total_cells()) if self._is_share else ()
        for values, key in slices.items():
            cells = self.frame.by_window(self.aggregation.cells(values), self._aggregates)
            rows = evaluate(self._row_count, cells)
            since = windows[0].start
            if self.slice_names:
                seen = (window.start for window, count in zip(windows, rows, strict=True) if count)
                never = windows[-1].end
                since = min(next(seen, never), self.request.known_slices.get(key, never))
            found = list(map(percent, rows, totals)) if totals else self._values(cells)
            yield SliceResult(key, since, found, rows)

    def others(self, kept: Collection[str], dropped: int) -> Iterator[SliceResult]:
        """Measure the rows that are in no kept slice, which takes a query only if there are any."""
        rest = self
        if dropped:
            rest = Measurement(self.scanner, self.request, self.frame, self.careful, kept)
            rest.totals = self.totals
            self.scanner.run([rest.aggregation])
            if rest.aggregation.error:
                raise rest.aggregation.error
        return rest.series({(): OTHERS})

    def _total_cells(self) -> Cells:
        return self.frame.by_window(self.totals.cells(), self._counts)

    def _values(self, cells: Cells) -> list[Any]:
        faults = {
            at: Fault(f'The column "{column.name}" holds {describe_oddity(result)}.')
            for column, probe in self._probes
            for at, result in enumerate(cells[probe.sql])
            if result is not None and not is_finite(result)
        }
        if faults:
            cells = {
                each.sql: [None if at in faults else r for at, r in enumerate(cells[each.sql])]
                for each in self._aggregates
            }
        values = evaluate(self.term, cells)
        return [faults.get(at, each) for at, each in enumerate(values)] if faults else list(values)

    def _column(self, name: str, kinds: frozenset[ColumnKind]) -> Column:
        column = self.scope.relation.column(name)
        if not self.scope.sql.fits(column, kinds):
            wanted = listed(sorted(kinds), "or")
            raise DqError(
                f"{self.request.metric.measure.type} needs a {wanted} column, "
                f'but "{column.name}" is {column.type}.'
            )
        return column

    def _slicing(self, known: Collection[str], is_ranked: bool) -> Slicing | None:
        if not self.slice_names:
            return None
        scope = self.scope
        columns = tuple(map(scope.relation.column, self.slice_names))
        if len(set(columns)) < len(columns):
            raise DqError(f"A column is named twice in {listed(self.slice_names)}.")
        self._known = {slice_values(scope.sql, columns, key): key for key in known}
        return Slicing(
            columns,
            tuple(scope.define(slice_expression(scope.sql, column)) for column in columns),
            frozenset(self._known),
            self.request.metric.measure.max_slices,
            is_ranked,
        )
