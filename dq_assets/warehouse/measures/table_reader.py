"""Answers all the requests of one table."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from dq_assets.core.catalog import Method
from dq_assets.core.catalog.aggregates import ImpreciseError
from dq_assets.core.errors import DqError
from dq_assets.core.readings import WHOLE, Answer, Memo, Reading, Request
from dq_assets.core.slices import OTHERS
from dq_assets.core.spans import Instant, Span, Spans, subtract, union
from dq_assets.core.timing import WindowType
from dq_assets.core.usage import Usage
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.measures import custom_sql, frames, newest
from dq_assets.warehouse.measures.answers import readings_of
from dq_assets.warehouse.measures.bad_windows import name_windows, read_around
from dq_assets.warehouse.measures.frames import Frame
from dq_assets.warehouse.measures.measurement import Measurement
from dq_assets.warehouse.measures.shortcuts import Shortcut
from dq_assets.warehouse.measures.vacancies import LookAhead, looks_ahead
from dq_assets.warehouse.measures.watches import Watch
from dq_assets.warehouse.scan.aggregations import Aggregation
from dq_assets.warehouse.scan.scanner import Scanner
from dq_assets.warehouse.scan.statements import stretches_of
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import LockedError, RowError, unreachable_source
from dq_assets.warehouse.time.zones import SECOND
from dq_assets.warehouse.time_checks import check_unit

Outcome = Answer | Exception
Scanned = Measurement | Watch
R = TypeVar("R")


class TableReader:
    def __init__(
        self, scope: TableScope, is_dry: bool = False, shortcuts: Iterable[Shortcut] = ()
    ) -> None:
        """A dry reader plans as if each window's newest row lay at its end, and so reads none."""
        self.scope, self.scanner, self._is_dry = scope, Scanner(scope), is_dry
        self._shortcuts = {each.request: each for each in shortcuts}
        self._looks: dict[Measurement, LookAhead] = {}
        self._outcomes: dict[Hashable, Any] = {}
        self._bad_starts: set[Instant] = set()

    def plans(self, requests: Sequence[Request]) -> dict[Request, Scanned | Outcome]:
        return {request: attempt(self._plan, request) for request in requests}

    def read(
        self, requests: Sequence[Request], progress: Callable[[float], None]
    ) -> dict[Request, Outcome]:
        """Return an answer for each request, or the error that kept it from having any."""
        plans = self.plans(requests)
        measured = {p: self._shortcut(r) for r, p in plans.items() if isinstance(p, Measurement)}
        self._looks = looks_ahead(measured)
        looks = dict.fromkeys(self._looks.values())
        along = [look.aggregation for look in looks if not look.is_apart]
        self.scanner.run([*aggregations_in(plans), *along], progress)
        outcomes = {}
        for request, plan in plans.items():
            first = attempt(plan.answer) if isinstance(plan, Watch) else plan
            first = attempt(self._answer, first) if isinstance(first, Measurement) else first
            outcomes[request] = attempt(self.narrowed, request, first, TableReader._read_alone)
        return outcomes

    def narrowed(
        self, request: Request, outcome: Outcome, read: Callable[["TableReader", Request], Answer]
    ) -> Outcome:
        """If rows made a request fail, answer for the windows that `read` does not fail on."""
        if not isinstance(outcome, RowError) or request.metric.timing.is_full_table:
            return outcome
        guarded = TableReader(self.scope.guarded())
        whole = replace(request, spans=guarded._widened(request), reread_from_data=None)
        answer = read_around(whole, partial(read, guarded), self._bad_starts)
        self._bad_starts.update(answer.bad_windows)  # Another metric may fail on the same rows.
        return replace(answer, request=request)

    def _shortcut(self, request: Request) -> Shortcut:
        return self._shortcuts.get(request) or Shortcut(request)

    def _read_alone(self, request: Request) -> Answer:
        return self._answer(Measurement(self.scanner, request, self.frame(request)).scanned())

    def _plan(self, request: Request) -> Scanned | Answer:
        """Return what to scan for, or the answer if that needs no scan."""
        if not request.spans:
            return Answer(request)
        if request.metric.operands:
            raise DqError("compare needs two metrics that are sliced by as many columns.")
        if request.metric.measure.declared.method is Method.SCHEMA:
            return Answer(request, request.spans, list(_schema(self.scope, request)))
        shortcut = self._shortcut(request)
        if request.metric.measure.declared.is_watch:
            return Watch(self.scope, request, shortcut.is_sure)
        measurement = Measurement(self.scanner, request, self.frame(request), may_skip_ranking=True)
        if shortcut.vacant and not subtract(union(measurement.frame.held), shortcut.vacant):
            measurement.aggregation.is_vacant = measurement.totals.is_vacant = True
        if _wants_unplaced(request) and (clock := measurement.totals.clock):
            # Where every row is parsed anyway, those that fail can be counted on the way.
            measurement.totals.counts_unplaced = not (clock.bound or clock.is_indexed)
        return measurement

    def frame(self, request: Request) -> Frame:
        timing = request.metric.timing
        if timing.is_full_table:
            return frames.full_table_frame(timing.grid, request.spans)
        clock, spans = self.scope.clock_of(timing), self._widened(request)
        # Freshness looks as far back as it must, whatever the window type.
        is_age = request.metric.measure.declared.method is Method.AGE
        is_rolling = timing.window_type.is_rolling and not is_age
        rolling = (timing.window_type, timing.lookback) if is_rolling else None

        def make() -> Frame:
            frame = frames.interval_frame(clock, timing.grid, spans, request.until)
            if not is_rolling:
                return frame
            anchors: Sequence[int | None] = [end * SECOND for end in frame.ends]
            if timing.window_type is WindowType.DATA_TIME and not self._is_dry:
                anchors = newest.by_window(self.scanner, request, frame)
            return frames.rolling_frame(clock, frame, anchors, timing.lookback, rolling)

        return self._once((clock, timing.grid, spans, request.until, rolling), make)

    def _widened(self, request: Request) -> Spans:
        """Return the request's spans, and what `reread_from_data` adds to them."""
        if request.reread_from_data is None or self._is_dry:
            return request.spans
        timing, last = request.metric.timing, request.spans[-1].end
        end = last if request.until is None else min(last, request.until)
        find = partial(newest.before, self.scanner, newest.table_freshness(request), [WHOLE], end)
        if (latest := self._once((self.scope.clock_of(timing), end), find).get(WHOLE)) is None:
            return request.spans
        start = timing.grid.floor(latest // SECOND - timing.lookback)
        start = max(start, timing.grid.ceil(request.reread_from_data))
        return union(request.spans, [Span(start, last)])

    def _once(self, key: Hashable, make: Callable[[], R]) -> R:
        """Share a step among requests, and its failure, or each would wait out the same timeout."""
        if key not in self._outcomes:
            self._outcomes[key] = attempt(make)
        outcome: R | Exception = self._outcomes[key]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _answer(self, measurement: Measurement) -> Answer:
        request, frame = measurement.request, measurement.frame
        failed, error = measurement.failed_windows(), measurement.error
        if error and (isinstance(error, RowError) or len(failed) == len(frame.windows)):
            raise error
        if measurement.needs_ranking():
            return self._answer(Measurement(self.scanner, request, frame).scanned())
        table_rows = measurement.table_rows()
        spec = request.metric.timing.timestamp
        # An epoch in the wrong unit puts every row outside the windows, as if there were none.
        if spec and spec.unit and _wants_unplaced(request) and not any(table_rows):
            cause = self._once(spec, partial(check_unit, self.scope, spec, request.now))
            if cause:
                raise DqError(cause)
        slices, dropped = measurement.kept_slices()
        try:
            series = list(measurement.series(slices))
            if OTHERS in request.known_slices:
                series += measurement.others(slices.values(), dropped)
        except ImpreciseError:
            return self._answer(Measurement(self.scanner, request, frame, careful=True).scanned())
        measure, bad = request.metric.measure, dict[Instant, str]()
        if measure.declared.method is Method.AGE:
            newest.to_lags(measurement, series, self._shortcut(request))
        elif statements := measurement.queries:
            queries = custom_sql.WindowQueries(self.scope.sessions, statements, failed)
            self.scanner.usages.append(Usage(len(statements), rows=sum(table_rows)))
            series[0].values[:] = map(queries.values.get, range(len(statements)))
            failed = set(range(len(statements))) - queries.values.keys()
            if queries.errors:
                error = queries.errors[0]
            elif queries.bad and request.metric.timing.is_full_table:
                error = DqError(queries.bad.popitem()[1])
            elif queries.bad:
                bad = {frame.windows[at].start: cause for at, cause in queries.bad.items()}
                error = DqError(name_windows(request.metric.timing.grid, bad))
        elif measure.declared.method is Method.SQL:
            empty = custom_sql.value_of_no_rows(self.scope, measure.options["sql"])
            for each in series:
                pairs = zip(each.values, each.rows, strict=True)
                each.values[:] = [value if rows else empty for value, rows in pairs]
        if profiler := measurement.profiler:
            known = request.known_slices
            readings = list(profiler.readings(series[0].rows, table_rows, known, failed))
            if any(series[0].rows):
                self.scanner.usages.append(
                    self.scope.usage(measurement.totals.clock, sum(table_rows))
                )
        else:
            readings = readings_of(frame, series, table_rows, failed)
        return Answer(
            request,
            subtract(frame.spans, (frame.windows[at] for at in failed)) if failed else frame.spans,
            readings,
            str(error) if error else None,
            self._unplaced(measurement.totals) if _wants_unplaced(request) else None,
            dropped,
            unreachable_source(error),
            isinstance(error, LockedError),
            bad,
            memos={} if error else {request.metric.name: self._learned(measurement, table_rows)},
        )

    def _learned(self, measurement: Measurement, table_rows: Sequence[int]) -> Memo:
        """Return where the table has no rows, and whether to look for more such times."""
        memo, look = self._shortcut(measurement.request).memo, self._looks.get(measurement)
        if not memo.version:
            return memo
        if look and look.is_apart:
            self._once(look, partial(self.scanner.run, [look.aggregation]))
        empty = [
            held for held, rows in zip(measurement.frame.held, table_rows, strict=True) if not rows
        ]
        if measurement.request.metric.timing.is_full_table:
            empty = []
        # A scan that found nothing has gone past what the last look could tell.
        is_in_vain = not (table_rows[-1] or measurement.totals.is_vacant)
        return Memo(
            vacant=union(empty, look.vacant() if look else ()),
            has_looked_ahead=bool(look) or (memo.has_looked_ahead and not is_in_vain),
        )

    def _unplaced(self, totals: Aggregation) -> int | None:
        try:
            return self._once(totals.clock, partial(_count_unplaced, self.scanner, totals))
        except DqError:
            return None  # The readings are sound without it.


def aggregations_in(plans: Mapping[Request, Scanned | Outcome]) -> list[Aggregation]:
    scanned = (plan for plan in plans.values() if isinstance(plan, Scanned))
    return [aggregation for each in scanned for aggregation in each.aggregations]


def _schema(scope: TableScope, request: Request) -> Iterator[Reading]:
    types = {column.name: column.type for column in scope.relation.columns}
    size = len(types)  # What is read is the catalog, which has a row for each column.
    for start, end in request.metric.timing.grid.windows(request.spans):
        yield Reading(start, end, WHOLE, size, size, size, detail={"columns": types})


def _count_unplaced(scanner: Scanner, totals: Aggregation) -> int:
    """Count the rows whose timestamp is null or does not parse, in the partitions just read."""
    scope, clock = scanner.scope, totals.clock
    if clock is None or not (clock.may_be_null or clock.may_not_parse):
        return 0
    for result in totals.results:
        if result.unplaced_rows is not None:
            return result.unplaced_rows
    is_unplaced = f"{clock.ticks if clock.may_not_parse else clock.value} IS NULL"
    stretches = stretches_of(totals.ranges)
    near = (
        clock.may_not_parse and scope.sql.skips_rows and not clock.bound and clock.within(stretches)
    )
    conditions = where(
        is_unplaced,
        clock.partitions(stretches),
        f"({near} OR {clock.implausible})" if near else None,
    )
    scanner.usages.append(scope.usage(clock if near or not clock.may_not_parse else None, 0))
    return int(scope.sessions.fetch(f"SELECT count(*) FROM {scope.relation.sql}{conditions}")[0][0])


def _wants_unplaced(request: Request) -> bool:
    return request.count_unplaced and not request.metric.timing.is_full_table


def attempt(step: Callable[..., R], *arguments: object) -> R | Exception:
    """Keep one metric's failure, even in a user's own type, from reaching the others."""
    try:
        return step(*arguments)
    except Exception as error:
        return error
