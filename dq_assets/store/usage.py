"""What each table's routine readings have cost, by the hour in which they ran."""

from sqlalchemy import Connection, func, select

from dq_assets.core.usage import Usage, total
from dq_assets.core.windows import DAY, HOUR
from dq_assets.store.bulk import upsert
from dq_assets.store.tables import usage

KEPT = 8 * DAY
_usage = usage.c
_AMOUNTS = [_usage[name] for name in Usage._fields]


def add(db: Connection, table: str, used: Usage, now: float) -> None:
    """The caller holds the table's lock."""
    hour, is_ours = int(now // HOUR * HOUR), _usage.table_name == table
    earlier = db.execute(select(*_AMOUNTS).where(is_ours, _usage.hour == hour)).all()
    upsert(db, usage, [(table, hour, *total([used, *(Usage(*row) for row in earlier)]))])
    if not earlier:
        db.execute(usage.delete().where(is_ours, _usage.hour < hour - KEPT))


def daily(db: Connection) -> dict[str, Usage]:
    """Return the mean of each table's last whole days on record, if it has one."""
    spans = (
        select(_usage.table_name, func.min(_usage.hour), func.max(_usage.hour))
        .group_by(_usage.table_name)
        .subquery()
    )
    name, first, last = spans.c
    days = (last - first) // DAY
    query = (
        select(name, func.max(days), *map(func.sum, _AMOUNTS))
        .join_from(usage, spans, name == _usage.table_name)
        .where(_usage.hour > last - days * DAY)
        .group_by(name)
    )
    return {
        table: Usage(*map(float, sums)).times(1 / int(count))
        for table, count, *sums in db.execute(query)
    }
