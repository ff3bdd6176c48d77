"""The mutes that people have set, and the periods of schedules that they have lifted."""

from collections.abc import Mapping
from fnmatch import fnmatchcase

from sqlalchemy import Connection

from dq_assets.core.mutes import Mute
from dq_assets.store.bulk import insert_one
from dq_assets.store.tables import mutes

LOCK = "mutes"
_c = mutes.c


def ending_after(db: Connection, instant: float) -> list[Mute]:
    query = mutes.select().where(_c.ends_at > int(instant)).order_by(_c.id)
    return [
        Mute(schedule or key, tuple(patterns), *rest)
        for key, schedule, patterns, *rest in db.execute(query)
    ]


def add(db: Connection, mute: Mute) -> int:
    schedule = mute.id if isinstance(mute.id, str) else None
    return insert_one(db, mutes, dict(zip(_c.keys()[1:], (schedule, *mute[1:]), strict=True)))


def lift(db: Connection, mute: Mute) -> None:
    if isinstance(mute.id, str):
        add(db, mute)
    else:
        lifted = {"lifted_at": mute.lifted_at, "lifted_by": mute.lifted_by}
        db.execute(mutes.update().where(_c.id == mute.id).values(lifted))


def rename(
    db: Connection, metrics: Mapping[str, str], tables: Mapping[str, tuple[str, str]]
) -> None:
    """Keep renamed metrics under their mutes.

    By each one's old name, `metrics` has its new one, and `tables` its table's old and new ones.
    """
    exact = {**metrics, **dict(tables.values())}
    for row in db.execute(mutes.select().where(_c.schedule.is_(None))).all() if metrics else ():
        patterns = [exact.get(each, each) for each in row.patterns]
        for glob in (each for each in row.patterns if each not in exact and set(each) & {*"*?["}):
            for old, new in metrics.items():
                old_table, new_table = tables[old]
                if fnmatchcase(new, glob) or fnmatchcase(new_table, glob):
                    continue
                if fnmatchcase(old_table, glob):
                    patterns.append(new_table)
                elif fnmatchcase(old, glob):
                    patterns.append(new)
        if (patterns := list(dict.fromkeys(patterns))) != row.patterns:
            db.execute(mutes.update().where(_c.id == row.id).values(patterns=patterns))
