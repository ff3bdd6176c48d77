"""Runs aggregations in as few statements as pays, and narrows a failure down to its causes."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import as_completed
from dataclasses import replace
from itertools import chain, pairwise
from typing import TypeVar

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.usage import Usage
from dq_assets.core.windows import DAY
from dq_assets.warehouse.scan.aggregations import ALL_TIME, COUNT, Aggregation, ranges_of
from dq_assets.warehouse.scan.statements import Statement, by_grouping
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import LockedError, QueryError, QueryTimeoutError
from dq_assets.warehouse.time.clocks import Range
from dq_assets.warehouse.time.zones import SECOND

MAX_GROUPINGS = 40
MIN_CHUNK_LENGTH = 7 * DAY * SECOND
MIN_CHUNK_ROWS = 20_000
CHUNKS_PER_CONNECTION = 3
T = TypeVar("T")


class Scanner:
    def __init__(self, scope: TableScope) -> None:
        self.scope = scope
        self._table_error: DqError | None = None
        """Set once it is clear that no statement on the table would succeed."""
        self.usages: list[Usage] = []

    def run(
        self, aggregations: Sequence[Aggregation], progress: Callable[[float], None] | None = None
    ) -> None:
        """Leave each aggregation with its results, or with an error for some of its ranges."""
        statements = pack(self.scope, aggregations)
        if len(statements) == 1:
            self._run(statements[0])
            return
        futures = [self.scope.sessions.statements.submit(self._run, each) for each in statements]
        for done, future in enumerate(as_completed(futures), 1):
            future.result()
            if progress:
                progress(done / len(futures))

    def check(self, aggregations: Sequence[Aggregation]) -> None:
        """Leave an error on each aggregation that the engine refuses, reading no rows."""
        for statement in pack(self.scope, aggregations):
            self._accepted(statement)

    def _run(self, statement: Statement, is_checked: bool = False) -> None:
        try:
            if self._table_error:
                raise self._table_error
            try:
                rows = self.scope.sessions.fetch(statement.sql())
            except (QueryError, QueryTimeoutError) as error:
                parts = self._split(statement, error, is_checked)
            else:
                self.usages.append(statement.usage(statement.deliver(rows)))
                return
        except DqError as error:
            statement.fail(error)
            return
        for part in filter(None, parts):
            self._run(statement.part(part), is_checked=True)

    def _split(
        self, statement: Statement, error: DqError, is_checked: bool
    ) -> Sequence[Sequence[Aggregation]]:
        """Return smaller groups of aggregations to try, or raise the error if there are none."""
        aggregations = statement.aggregations
        is_slow = isinstance(error, QueryTimeoutError) and not isinstance(error, LockedError)
        if isinstance(error, LockedError):
            self._check_table(statement)  # Else it is a table that some metric's own SQL names.
        if isinstance(error, QueryError) and not is_checked and len(aggregations) > 1:
            self._check_table(statement)
            accepted = self._accepted(statement)
            if len(accepted) < len(aggregations):
                return [accepted]
        by_author = grouped(aggregations, lambda aggregation: aggregation.custom)
        if len(by_author) > 1:
            own = by_author.pop(None, [])
            groups = list(by_author.values())
            if is_slow:
                return [own, *groups]
            return [own, *(list(chain(*half)) for half in halves(groups))]
        if isinstance(error, QueryTimeoutError) or len(aggregations) == 1:
            raise error
        return halves(aggregations)

    def _check_table(self, failed: Statement) -> None:
        """Raise what any query of the table would, sparing a search among the aggregations."""
        bare = replace(failed.aggregations[0], aggregates=[COUNT], filter=None, slicing=None)
        try:
            self.scope.sessions.check(failed.part([bare]).sql)
        except (QueryError, LockedError) as error:
            self._table_error = QueryError(str(error)) if isinstance(error, QueryError) else error
            raise self._table_error from None

    def _accepted(self, statement: Statement) -> list[Aggregation]:
        aggregations = statement.aggregations
        try:
            self.scope.sessions.check(statement.sql)
        except QueryError as error:
            if len(aggregations) == 1:
                statement.fail(QueryError(str(error)))  # No row is to blame.
                return []
            first, second = map(statement.part, halves(aggregations))
            return self._accepted(first) + self._accepted(second)
        return list(aggregations)


def pack(scope: TableScope, aggregations: Sequence[Aggregation]) -> list[Statement]:
    return [
        Statement(scope, members, chunk)
        for scan in _scans([each for each in aggregations if each.ranges and not each.is_vacant])
        for group in _within_limits(scope, scan)
        for chunk in _chunks(scope, group)
        if (members := [aggregation for aggregation in group if _reaches_into(aggregation, chunk)])
    ]


def _scans(aggregations: Sequence[Aggregation]) -> Iterable[list[Aggregation]]:
    # A full table needs a clock only for freshness, so the rest join the scan of any clock.
    shared = next((a.clock for a in aggregations if a.ranges[0] == ALL_TIME and a.clock), None)
    return grouped(aggregations, lambda a: (a.clock or shared, a.ranges[0] == ALL_TIME)).values()


def _within_limits(
    scope: TableScope, aggregations: Sequence[Aggregation]
) -> Iterator[list[Aggregation]]:
    most_groupings = MAX_GROUPINGS if scope.sql.materializes else 1
    packed: list[Aggregation] = []
    groupings: set[int] = set()
    aggregates: set[tuple[int, str]] = set()
    for number, group in enumerate(by_grouping(aggregations)):
        for aggregation in group:
            is_full = len(aggregates) + len(aggregation.aggregates) > scope.sql.max_aggregates
            if packed and (is_full or len(groupings | {number}) > most_groupings):
                yield packed
                packed, groupings, aggregates = [], set(), set()
            packed.append(aggregation)
            groupings.add(number)
            aggregates.update((number, sql) for sql in aggregation.aggregates)
    yield packed


def _chunks(scope: TableScope, aggregations: Sequence[Aggregation]) -> list[Range]:
    if scope.is_guarded:
        return [ALL_TIME]  # A search for bad windows does its own cutting.
    clock, ranges = aggregations[0].clock, ranges_of(aggregations)
    is_sliced = any(each.slicing for each in aggregations)
    # Without an index, each chunk would read the whole table. Slices are ranked over all ranges.
    if not (clock and clock.is_indexed) or ranges[0] == ALL_TIME or is_sliced:
        return [ALL_TIME]
    cuts, reached, length = [], ALL_TIME[0], 0
    for start, end in ranges:
        if start >= reached:
            cuts.append(start)
        length += max(end - max(start, reached), 0)
        reached = max(reached, end)
    count = min(
        length // MIN_CHUNK_LENGTH,
        int((scope.relation.estimated_rows or length) // MIN_CHUNK_ROWS),
        # Rough bounds make neighbouring chunks read some of the same rows.
        (CHUNKS_PER_CONNECTION if clock.bound else 1) * scope.sessions.source.max_connections,
    )
    chosen = {cuts[len(cuts) * n // count] for n in range(1, count)} - {cuts[0]}
    return list(pairwise([ALL_TIME[0], *sorted(chosen), ALL_TIME[1]]))


def _reaches_into(aggregation: Aggregation, chunk: Range) -> bool:
    return bisect_left(aggregation.ranges, chunk[:1]) < bisect_left(aggregation.ranges, chunk[1:])


def halves(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[: len(items) // 2], items[len(items) // 2 :]]
