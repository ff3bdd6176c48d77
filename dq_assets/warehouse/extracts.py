"""Some of a table's rows, for a first look. Where LIMIT lowers no bill, dry runs choose them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import accumulate
from typing import NamedTuple
from weakref import WeakKeyDictionary

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.expressions import where
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import QueryError, TooDearError
from dq_assets.warehouse.time.partitions import time_literal
from dq_assets.warehouse.time.zones import SECOND, to_datetime

MOST_PARTITIONS = 60
_DAYS = (60, 15, 2)
_MOST_GUESSES = 5
_TIMES = (ColumnKind.TIMESTAMP, ColumnKind.DATE)


class Extract(NamedTuple):
    sql: str
    """It has no LIMIT yet, and is for `Sessions.fetch_capped`."""
    is_whole: bool = True
    pruned_by: Column | None = None
    """The column by which it keeps to recent partitions."""
    needs_filter: bool = False
    """Whether the table is refused without a filter on that column."""


class _Partition(NamedTuple):
    start: datetime | int
    rows: int


_partitions: WeakKeyDictionary[Relation, list[_Partition]] = WeakKeyDictionary()


def extract(
    scope: TableScope,
    selected: str,
    now: float,
    rows: int,
    *,
    least_partitions: int = 2,
    may_have_gaps: bool = True,
) -> Extract:
    """Select at least `rows` rows, if the table has them and they can be afforded."""
    sql, relation = scope.sql, scope.relation
    whole = f"SELECT {selected} FROM {relation.sql}"
    if not sql.bills_bytes:
        return Extract(whole)
    column, refusal = relation.partitioned_by, None
    needs_filter = relation.all_partitions is not None
    filters = list(_newest(scope, column, now, rows, least_partitions)) if column else [None]
    size = 0
    for condition in filters:
        try:
            size = scope.sessions.dry_run(whole + where(condition))
        except QueryError as error:
            if not sql.lacks_partition_filter(error):
                raise
            refusal, needs_filter = error, True
            continue
        if size <= sql.most_sample_bytes:
            return Extract(whole + where(condition), not column, column, needs_filter)
    # The catalog does not say how the tables behind a view are partitioned.
    guesses = [] if column else [each for each in relation.columns if each.kind in _TIMES]
    for guess in guesses[:_MOST_GUESSES]:
        for condition in _last_days(scope, guess, now):
            with suppress(QueryError):
                if scope.sessions.dry_run(whole + where(condition)) <= sql.most_sample_bytes:
                    return Extract(whole + where(condition), False, guess, needs_filter)
    if refusal:
        raise refusal
    if may_have_gaps:
        percent = 50 * sql.most_sample_bytes / size
        drawn = f"{whole} TABLESAMPLE SYSTEM ({percent:.9f} PERCENT){where(filters[-1])}"
        with suppress(QueryError):  # A view cannot be sampled.
            if scope.sessions.dry_run(drawn) <= sql.most_sample_bytes:
                return Extract(drawn, False, column, needs_filter)
    raise TooDearError(sql.most_sample_bytes)


def _newest(
    scope: TableScope, column: Column, now: float, rows: int, least: int
) -> Iterator[str | None]:
    """Yield filters for ever fewer of the newest partitions that are not in the future."""
    name, present = scope.sql.quote(column.name), to_datetime(int(now) * SECOND)
    try:
        listed = _listed(scope, column)
    except QueryError:  # The role may not be allowed to list them.
        yield from _last_days(scope, column, now) if column.kind in _TIMES else [None]
        return
    ahead = [p for p in listed if isinstance(p.start, datetime) and p.start > present]
    past = listed[len(ahead) :][:MOST_PARTITIONS]
    if not past:
        yield f"{name} IS NULL"
        return
    short = sum(total < rows for total in accumulate(each.rows for each in past))
    count = min(max(short + 1, least), len(past))
    end = f" AND {name} < {_literal(scope, column, ahead[-1].start)}" if ahead else ""
    for some in dict.fromkeys([count, max(count // 4, 1), 1]):
        yield f"{name} >= {_literal(scope, column, past[some - 1].start)}{end}"


def _listed(scope: TableScope, column: Column) -> Sequence[_Partition]:
    """Return the partitions that have rows, the newest first."""
    if (relation := scope.relation) not in _partitions:
        query = scope.sql.partitions_sql(relation.database, relation.schema, relation.name)
        found = (
            _Partition(_start(name) if column.kind in _TIMES else int(name), rows)
            for name, rows in scope.sessions.fetch(query)
            if name and name.lstrip("-").isdigit()  # The others hold nulls, or values out of range.
        )
        _partitions[relation] = sorted(found, reverse=True)
    return _partitions[relation]


def _start(name: str) -> datetime:
    """A partition's name is its year, month, day or hour, in digits."""
    digits = name + "0101"[len(name) - 4 :]
    return datetime.fromisoformat(f"{digits[:8]}T{digits[8:] or '00'}")


def _last_days(scope: TableScope, column: Column, now: float) -> Iterator[str]:
    name, today = scope.sql.quote(column.name), to_datetime(int(now) * SECOND)
    end = _literal(scope, column, today + timedelta(days=1))
    for days in _DAYS:
        start = _literal(scope, column, today - timedelta(days=days))
        yield f"{name} >= {start} AND {name} < {end}"


def _literal(scope: TableScope, column: Column, start: datetime | int) -> str:
    return str(start) if isinstance(start, int) else time_literal(scope.sql, column, start)
