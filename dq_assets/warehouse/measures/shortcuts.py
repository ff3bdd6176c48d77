"""What need not be read of a table that has not changed, and what to remember for next time."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import version as package_version

from dq_assets.core.catalog import Method
from dq_assets.core.errors import DqError
from dq_assets.core.readings import Answer, Memo, Reading, Request
from dq_assets.core.repeatable import is_repeatable
from dq_assets.core.slices import OTHERS
from dq_assets.core.spans import Span, Spans, intersect, subtract, union
from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.relations import Relation, Relations, Sources
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.statistics.file_times import digest
from dq_assets.warehouse.time.zones import SECOND

WORTH_WAITING_ROWS = 100_000
"""A smaller table is read sooner than its version's lag is waited out."""
_KEPT_SPANS = 50
_NO_MEMO = Memo()
_release = cache(package_version)


class Shortcut:
    """One request, less what its memo answers."""

    def __init__(
        self,
        asked: Request,
        memo: Memo = _NO_MEMO,
        is_sure: bool = False,
        unchanged: Spans = (),
        added: Spans = (),
    ) -> None:
        """`memo` is of the present version. It is relied on only if that `is_sure`."""
        self.asked, self.memo, self.is_sure, self.unchanged = asked, memo, is_sure, unchanged
        self.request = replace(asked, spans=union(asked.spans, added)) if added else asked
        """What is left to read."""
        if is_sure:
            self.request = replace(
                asked,
                spans=subtract(self.request.spans, unchanged),
                reread_from_data=None if memo.has_looked_back else asked.reread_from_data,
                count_unplaced=asked.count_unplaced and not memo.has_counted,
            )

    @property
    def vacant(self) -> Spans:
        return self.memo.vacant if self.is_sure else ()

    def newest(self) -> dict[str, int | None]:
        """Return each slice's newest instant, as the last reading of a freshness had it."""
        return {
            each.slice: None if each.value is None else self.memo.at - round(each.value * SECOND)
            for each in self.memo.last
        }

    def count_later_rows(self, tick: int, count: Callable[[], int | None]) -> int | None:
        """Return the rows from a tick on, which need no `count` if none lie since the last one."""
        known = self.memo.later_rows
        if not (
            self.is_sure and known and not subtract([Span(*sorted([known[0], tick]))], self.vacant)
        ):
            rows = count()
            self.memo = self.memo._replace(later_rows=() if rows is None else (tick, rows))
        return self.memo.later_rows[1] if self.memo.later_rows else None

    def repeated(self) -> Answer | None:
        """Answer a full table's poll with the last one's readings, if a scan would."""
        request, memo = self.request, self.memo
        if not (self.is_sure and memo.last and request.metric.timing.is_full_table):
            return None
        if request.known_slices.keys() - {OTHERS} - {each.slice for each in memo.last}:
            return None
        readings, now = memo.last, round(request.now * SECOND)
        if request.metric.measure.declared.method is Method.AGE:
            # Rows that were dated in the future may no longer be.
            if now < memo.at or subtract([Span(memo.at + 1, now + 1)], memo.vacant):
                return None
            newest = self.newest()
            readings = [r._replace(value=age(now, newest[r.slice])) for r in readings]
        windows = request.metric.timing.grid.windows(request.spans)
        moved = [r._replace(start=start, end=end) for start, end in windows for r in readings]
        return Answer(request, request.spans, moved, dropped_slices=memo.dropped_slices)

    def answer(self, found: Answer, statistics: Statistics) -> Answer:
        """Answer what was asked, given the answer for what was left."""
        asked, name = self.asked, self.asked.metric.name
        found = replace(found, request=asked, unchanged=self.unchanged, statistics=statistics)
        if asked.memos is None or found.error:
            return replace(found, memos={})
        # The reader has left what it learned of vacant times and of the whole table.
        learned, timing = found.memos.get(name, _NO_MEMO), asked.metric.timing
        if not self.memo.version:
            return replace(found, memos={name: Memo(watch=learned.watch)})
        memo = self.memo._replace(
            vacant=union(self.memo.vacant, learned.vacant)[-_KEPT_SPANS:],
            has_looked_ahead=learned.has_looked_ahead
            if found.spans
            else self.memo.has_looked_ahead,
            has_counted=self.memo.has_counted or found.unplaced_rows is not None,
            dropped_slices=found.dropped_slices,
            watch=learned.watch or self.memo.watch,
        )
        # With a place to spare, one of the slices that were left out would be kept.
        if not (timing.is_full_table or found.dropped_slices):
            whole = found.spans
            if asked.until is not None:
                whole = subtract(whole, [timing.grid.window(asked.until)])
            memo = memo._replace(
                read=union(memo.read, whole)[-_KEPT_SPANS:],
                has_looked_back=memo.has_looked_back or asked.reread_from_data is not None,
            )
        method = asked.metric.measure.declared.method
        is_repeated = timing.is_full_table and method is not Method.LAST_WRITE
        if found.readings and (is_repeated or method is Method.AGE):
            last = _of_last_window(found.readings)
            at = asked.now if timing.is_full_table else last[0].end
            memo = memo._replace(last=last, at=round(at * SECOND))
        return replace(found, memos={name: memo})


class Shortcuts:
    """Of one read. `families` has the requests into which each `compare` was taken apart."""

    def __init__(self, sources: Sources, families: Sequence[Sequence[Request]]) -> None:
        self._sources = sources
        self._families = {each: family for family in families for each in family}
        self._may_wait = not any(each.is_urgent for each in self._families)
        self._digests: dict[Relation, str] = {}
        self._version = cache(self._find_version)

    def find(self, request: Request) -> Shortcut:
        memo, is_sure, family = self._memo(request), self._is_sure(request), self._families[request]
        if len(family) > 1:
            memo = memo._replace(has_looked_back=False)  # Each side has a newest row of its own.
        unchanged = intersect(request.reusable or (), memo.read) if is_sure else ()
        if request.reread_from_data is not None and not memo.has_looked_back:
            unchanged = ()
        # All sides of a comparison must be read for the same windows.
        for other in (each for each in family if each is not request and unchanged):
            unchanged = intersect(unchanged, self._memo(other).read) if self._is_sure(other) else ()
        is_added = len(family) == 1 and self._reads_spare(request, is_sure, unchanged)
        return Shortcut(
            request,
            memo,
            is_sure,
            unchanged,
            subtract(request.spare, memo.read) if is_added else (),
        )

    def _reads_spare(self, request: Request, is_sure: bool, unchanged: Spans) -> bool:
        """Else an idle table would be scanned again as each window's lookback ended."""
        if not (request.spare and self._version(request)):
            return False
        if is_sure:
            return bool(subtract(request.reusable or (), unchanged))
        # A server that has to read every row can count those of more windows on the way.
        scope = TableScope(*self._tables(request)[0])
        with suppress(DqError):  # The reader reports it.
            is_served = scope.relations.statistics(scope.relation).writes is not None
            return is_served and not scope.narrows(scope.clock_of(request.metric.timing))
        return False

    def _memo(self, request: Request) -> Memo:
        """Return the request's memo, or a new one if that is of another version."""
        stored, version = _stored(request), self._version(request)
        return stored if version and stored.version == version else Memo(version)

    def _find_version(self, request: Request) -> str | None:
        metric = request.metric
        is_schema = metric.measure.declared.method is Method.SCHEMA
        if request.memos is None or is_schema or not is_repeatable(metric):
            return None
        try:
            tables = [self._digest(*each) for each in self._tables(request)]
        except DqError:
            return None
        settings = metric.measure, metric.timing.timestamp, metric.timing.partition_column
        return digest([*tables, *settings]) if all(tables) else None

    def _digest(self, relations: Relations, relation: Relation) -> str:
        if relation not in self._digests:
            version, source = relations.statistics(relation).version, relations.sessions.source
            place = re.sub(r":[^:@/]*@", "@", source.url), source.files, source.csv, relation.sql
            facts = version, place, relation.columns, _release("dq-assets")
            self._digests[relation] = digest(facts) if version else ""
        return self._digests[relation]

    def _is_sure(self, request: Request) -> bool:
        version = _stored(request).version
        if request.reusable is None or not version or version != self._version(request):
            return False
        for relations, relation in self._tables(request):
            known = relations.statistics(relation)
            size = max(known.rows or 0, relation.estimated_rows or 0)
            is_worth_it = self._may_wait and size >= WORTH_WAITING_ROWS
            if known.lag and not (is_worth_it and relations.confirms(relation)):
                return False
        return True

    def _tables(self, request: Request) -> list[tuple[Relations, Relation]]:
        tables = filter(None, (request.metric.table, request.metric.counterpart))
        sourced = ((self._sources[table.source], table) for table in tables)
        return [(relations, relations.find(table.relation)) for relations, table in sourced]


def age(end: int, newest: int | None) -> float | None:
    """Return the seconds between two instants in microseconds, as an integer if they are whole."""
    if newest is None:
        return None
    return (end - newest) / SECOND if (end - newest) % SECOND else (end - newest) // SECOND


def _stored(request: Request) -> Memo:
    memos: Mapping[str, Memo] = request.memos or {}
    return memos.get(request.metric.name, _NO_MEMO)


def _of_last_window(readings: Sequence[Reading]) -> list[Reading]:
    return [each for each in readings if each.start == readings[-1].start]
