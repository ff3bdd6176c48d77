"""Metrics of type `sql`: an aggregate expression, or a whole query for each window."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from dq_assets.core.catalog.custom import PARAMETER
from dq_assets.core.catalog.syntax import enclosed
from dq_assets.core.errors import DqError
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.scan.groupings import plain
from dq_assets.warehouse.scan.statements import NO_ROWS
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import QueryError, RowError, Sessions, TooDearError
from dq_assets.warehouse.time.clocks import Range
from dq_assets.warehouse.time.zones import to_datetime

MAX_FAILURES = 3
MAX_BAD_IN_A_ROW = 24


def window_queries(sql: Dialect, query: str, bounds: Iterable[Range]) -> list[str]:
    def fill(ends: Range, match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        moment = to_datetime(ends[0] if match[1] == "window_start" else ends[1])
        return f"({sql.timestamp_literal(moment, None)})"

    filled = (PARAMETER.sub(partial(fill, ends), query) for ends in bounds)
    return [f"SELECT * FROM {enclosed(each)} AS dq_query LIMIT 2" for each in filled]


def check_query(sessions: Sessions, statement: str) -> None:
    """Raise what the engine has against a query whatever its rows."""
    without_rows = f"SELECT * FROM ({statement}) AS dq_checked WHERE {NO_ROWS}"
    try:
        sessions.check(lambda reads_rows: statement if reads_rows else without_rows)
    except QueryError as error:
        raise QueryError(str(error)) from None


class WindowQueries:
    """Runs a query for each window, the newest first, for as long as that seems worth it."""

    def __init__(self, sessions: Sessions, statements: Sequence[str], skipped: set[int]) -> None:
        self._sessions, self._statements = sessions, statements
        self.values: dict[int, Any] = {}
        self.bad: dict[int, str] = {}
        """The causes of the windows that fail by their rows, by number."""
        self.errors: list[DqError] = []
        self._bad_in_a_row = 0
        numbers = [at for at in range(len(statements)) if at not in skipped]
        list(sessions.statements.map(self._run, reversed(numbers)))

    def _run(self, at: int) -> None:
        if len(self.errors) >= MAX_FAILURES or self._bad_in_a_row >= MAX_BAD_IN_A_ROW:
            return
        try:
            try:
                self.values[at] = self._value(self._statements[at])
                self._bad_in_a_row = 0
            except RowError as error:
                if not (self.values or self.bad):
                    check_query(self._sessions, self._statements[at])
                self.bad[at] = str(error)
                self._bad_in_a_row += 1
        except DqError as error:
            self.errors.append(error)

    def _value(self, statement: str) -> Any:
        rows = self._sessions.fetch(statement)
        several = "The query must return one number, but it returns several"
        if rows and len(rows[0]) > 1:
            raise DqError(f"{several} columns.")
        if len(rows) > 1:
            raise RowError(f"{several} rows.")
        return plain(rows[0])[0] if rows else None


def value_of_no_rows(scope: TableScope, expression: str) -> Any:
    """Return what an aggregate expression gives for an empty window, such as 0 for a count."""
    table = scope.relation.sql + where(NO_ROWS, scope.relation.all_partitions)
    try:
        rows = scope.sessions.fetch_capped(f"SELECT {enclosed(expression)} FROM {table}")
    except (QueryError, TooDearError):
        return None  # Such as a division by a count of zero. The scan reports any other cause.
    if not rows:
        raise DqError(f'"{expression}" is not an aggregate, such as sum(amount).')
    return plain(rows[0])[0]
