"""A table's whole size and its last write: from the catalog, or else from one plain query."""

import re
from collections.abc import Sequence
from typing import Any

from dq_assets.core.catalog import Method
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.readings import WHOLE, Answer, Memo, Reading, Request
from dq_assets.warehouse.scan.aggregations import ALL_TIME, COUNT, Aggregation
from dq_assets.warehouse.scan.scanner import Scanner
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import QueryError
from dq_assets.warehouse.statistics.file_times import digest
from dq_assets.warehouse.values.readable import without_failing

TRUSTED_STEP = 0.1
"""An estimate that has moved by more than this share since the last poll is checked by a count."""
UNCOUNTED_ROWS = 10_000_000
"""A larger table begins with the estimate."""
_TIME_NAME = re.compile(r"(_at|_on|_ts|date|time|timestamp|updated|modified)$", re.I)


class Watch:
    def __init__(self, scope: TableScope, request: Request, is_unchanged: bool) -> None:
        self._request, self._known = request, scope.relations.statistics(scope.relation)
        self._before = (request.memos or {}).get(request.metric.name, Memo()).watch
        self._is_size = request.metric.measure.declared.method is Method.SIZE
        self._is_unchanged = is_unchanged and bool(self._before)
        self._scope, times = scope, []
        if self._is_size:
            is_told = self._told_size() is not None
        else:
            is_told = self._is_unchanged or self._is_dated or self._known.writes is not None
            times = list(filter(_is_time, scope.relation.columns))
        if not is_told and scope.relation.all_partitions:
            raise DqError(
                "The table's metadata was not given, and it is too dear to scan for that."
            )
        self._times = times
        self.aggregations = [] if is_told else [self._aggregation(times)]

    def answer(self) -> Answer:
        request, found = self._request, []
        for aggregation in self.aggregations:
            if isinstance(aggregation.error, QueryError) and self._times:
                found = without_failing(self._scope, self._times, self._read, least=0)[1]
            else:
                found = _results(aggregation)
        watch = self._size(found) if self._is_size else self._last_write(found)
        value = watch["rows"] if self._is_size else max(round(request.now - watch["at"]), 0)
        rows = value if self._is_size else 1
        windows = request.metric.timing.grid.windows(request.spans)
        readings = [Reading(*window, WHOLE, value, rows, rows) for window in windows]
        memos = {request.metric.name: Memo(watch=watch)}
        return Answer(request, request.spans, readings, memos=memos)

    def _aggregation(self, times: Sequence[Column]) -> Aggregation:
        sql = self._scope.sql
        newest = (sql.text(f"max({sql.value(column)})") for column in times)
        return Aggregation(None, [ALL_TIME], [COUNT, *newest])

    def _read(self, times: Sequence[Column]) -> list[Any]:
        aggregation = self._aggregation(times)
        Scanner(self._scope).run([aggregation])
        return _results(aggregation)

    @property
    def _is_dated(self) -> bool:
        return self._known.written_at is not None

    def _told_size(self) -> int | None:
        told, before = self._known.rows, self._before
        if told is None or not self._known.is_estimate:
            return told
        if "estimate" not in before:
            return told if told >= UNCOUNTED_ROWS else None
        step, leeway = told - before["estimate"], TRUSTED_STEP * before["rows"]
        # An estimate that was far off, as after a reset, still follows inserts but nothing else.
        is_sound = abs(before["rows"] - before["estimate"]) <= leeway or (
            self._known.rewrites is not None and self._known.rewrites == before["rewrites"]
        )
        is_trusted = is_sound and abs(step) <= leeway and self._request.reusable is not None
        return before["rows"] + step if is_trusted else None

    def _size(self, found: list[Any]) -> dict[str, Any]:
        rows, known = int(found[0] or 0) if found else self._told_size(), self._known
        basis = {"estimate": known.rows, "rewrites": known.rewrites} if known.is_estimate else {}
        return {"rows": rows, **basis}

    def _last_write(self, found: list[Any]) -> dict[str, Any]:
        """Without a time from the catalog, a write is dated to the first poll that sees it."""
        if self._is_dated:
            return {"at": self._known.written_at}
        if self._is_unchanged:
            return dict(self._before)
        mark, kind = (digest(found), "rows") if found else (self._known.writes, "writes")
        # Counters that were reset, and a mark of another kind than the last, tell of no write.
        is_written = not self._before or (mark and self._before.get(kind, mark) != mark)
        at = self._request.now if is_written else min(self._before["at"], self._request.now)
        return {"at": at, kind: mark}


def _results(aggregation: Aggregation) -> list[Any]:
    if aggregation.error:
        raise aggregation.error
    return aggregation.first_results()


def _is_time(column: Column) -> bool:
    is_named = column.kind in (ColumnKind.TEXT, ColumnKind.NUMBER) and _TIME_NAME.search(
        column.name
    )
    return bool(is_named) or column.kind in (ColumnKind.TIMESTAMP, ColumnKind.DATE)
