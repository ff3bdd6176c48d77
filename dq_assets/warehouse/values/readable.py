"""The columns that can be read, where a role may not read them all or an engine fails on some."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from dq_assets.core.columns import Column
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.scan.slices import slice_expression
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import QueryError

T = TypeVar("T")


def failing(items: Sequence[T], attempt: Callable[[Sequence[T]], object]) -> list[T]:
    """Return the items that fail alone, of some that failed together."""
    if len(items) == 1:
        return list(items)
    bad = []
    for half in (items[: len(items) // 2], items[len(items) // 2 :]):
        try:
            attempt(half)
        except QueryError:
            bad += failing(half, attempt)
    return bad


def without_failing(
    scope: TableScope,
    columns: Sequence[Column],
    read: Callable[[Sequence[Column]], T],
    least: int = 1,
) -> tuple[Sequence[Column], T]:
    """Read as many of the columns as can be, at no extra cost if that is all.

    The error is raised if fewer than `least` are left.
    """
    try:
        return columns, read(columns)
    except QueryError:
        if not (columns and can_select(scope, "count(*)")):
            raise
        bad = refused(scope, columns)
        if not bad:
            read([])  # It raises unless a column is to blame.
            bad = failing(columns, read)
        if not bad or len(columns) - len(bad) < least:
            raise
    return without_failing(scope, [column for column in columns if column not in bad], read, least)


def can_select(scope: TableScope, selected: str) -> bool:
    try:
        _select(scope, selected)
    except QueryError:
        return False
    return True


def refused(
    scope: TableScope, columns: Sequence[Column], *, as_values: bool = False
) -> list[Column]:
    """Return those that may not be read or, `as_values`, be grouped and fetched. It reads no rows.

    Where the whole table is refused, no column is to blame, and the caller's query will say why.
    """
    sql = scope.sql

    def listed(some: Sequence[Column]) -> str:
        values = (slice_expression(sql, c) if as_values else sql.quote(c.name) for c in some)
        return ", ".join(f"{value} AS dq_{n}" for n, value in enumerate(values))

    if not columns or can_select(scope, listed(columns)) or not can_select(scope, "count(*)"):
        return []
    return failing(columns, lambda some: _select(scope, listed(some)))


def readable(scope: TableScope, columns: Sequence[Column]) -> list[Column]:
    left_out = refused(scope, columns, as_values=True)
    return [column for column in columns if column not in left_out]


def _select(scope: TableScope, selected: str) -> None:
    query = f"SELECT {selected} FROM {scope.relation.sql}"
    scope.sessions.check(lambda _: query + where("1 = 0", scope.relation.all_partitions))
