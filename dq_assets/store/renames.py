"""Moving what is stored under metrics' names, and the ledger of such moves."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Column, Connection, bindparam, func, select

from dq_assets.core.metric import Metric
from dq_assets.core.renames import Claim, Ledger, Moves, table_of
from dq_assets.store import mutes, tables
from dq_assets.store.bulk import among, in_batches, upsert

LOCK = "renames"
_c, _series, _metrics = tables.renames.c, tables.series.c, tables.metrics.c
_PARKED = "/"
"""No name holds it. Names go there first, since two may be swapping places."""


def ledger(db: Connection) -> Ledger:
    rows = db.execute(select(_c.old_name, _c.new_name, _c.holder))
    return {(old, new): holder for old, new, holder in rows}


def revision(db: Connection) -> int:
    return db.scalar(select(func.max(_c.revision))) or 0


def since(db: Connection, known_revision: int) -> list[Claim]:
    """Return the later moves that still stand."""
    is_later = _c.revision > known_revision, _c.holder != _c.old_name
    return [
        (old, new) for old, new in db.execute(select(_c.old_name, _c.new_name).where(*is_later))
    ]


def definitions(db: Connection, names: Iterable[str]) -> list[Any]:
    """Return the metric, id, definition and file of these metrics' series, current ones first."""
    query = select(_series.metric, _series.id, _series.definition, _series.config)
    query = query.outerjoin(tables.metrics, _metrics.series_id == _series.id)
    query = query.order_by(_metrics.name.is_(None), _series.id.desc())
    return [
        r for some in in_batches(names) for r in db.execute(query.where(_series.metric.in_(some)))
    ]


def carry_out(db: Connection, moves: Moves, metrics: Mapping[str, Metric]) -> None:
    _note(db, moves)
    _move_series(db, moves, metrics)
    _move_registrations(db, moves)
    heirs = [
        {"moved": id, "metric": name, "table_name": metrics[name].table.name}
        for id, name in moves.heirs.items()
    ]
    for table in (tables.incidents, tables.demands) if heirs else ():
        rows = [{k: v for k, v in row.items() if k == "moved" or k in table.c} for row in heirs]
        db.execute(table.update().where(table.c.series_id == bindparam("moved")), rows)
    names = {old: new for new, old in moves.sources.items()}
    homes = {
        old: (table_of(old, metrics[new]), metrics[new].table.name) for old, new in names.items()
    }
    mutes.rename(db, names, homes)
    renamed = {old: new for old, new in homes.values() if old != new}
    _rename(db, tables.usage.c.table_name, renamed)
    _rename(db, tables.threads.c.failure, {f"table:{a}": f"table:{b}" for a, b in renamed.items()})


def _note(db: Connection, moves: Moves) -> None:
    heirs, number = {old: new for new, old in moves.sources.items()}, revision(db) + 1
    _rename(db, _c.holder, heirs)
    rows = {(old, new): (heirs.get(old, new), 0) for old, new in moves.claims}
    rows |= {(old, new): (new, number) for old, new in heirs.items()}
    upsert(db, tables.renames, [(*claim, *rest) for claim, rest in rows.items()])


def _move_series(db: Connection, moves: Moves, metrics: Mapping[str, Metric]) -> None:
    continued = {id: metrics[name] for name, id in moves.continued.items()}
    homes = {id: metric.name for id, metric in continued.items()} | moves.heirs
    is_concerned = among(_series.id, homes) | among(_series.metric, set(homes.values()))
    found = db.execute(select(_series.id, _series.metric, _series.fingerprint).where(is_concerned))
    places: dict[tuple[str, str], int] = {}
    for id, name, fingerprint in sorted(
        found, key=lambda s: (s.id not in continued, s.id not in homes)
    ):
        name = homes.get(id, name)
        fingerprint = continued[id].fingerprint() if id in continued else fingerprint
        # One that was begun under the new name before the rename was stated stays, as retired.
        places[name, f"{fingerprint}-{id}" if (name, fingerprint) in places else fingerprint] = id
    if not places:
        return
    by_id = tables.series.update().where(_series.id == bindparam("moved"))
    db.execute(by_id, [{"moved": id, "metric": f"{_PARKED}{id}"} for id in places.values()])
    db.execute(
        by_id, [{"moved": id, "metric": n, "fingerprint": f} for (n, f), id in places.items()]
    )
    if continued:
        # Having no file, it is registered again, which retires whatever else has its name.
        rows = [{"moved": id, "definition": m.definition()} for id, m in continued.items()]
        db.execute(by_id.values(config=None, needs_wipe=True), rows)


def _move_registrations(db: Connection, moves: Moves) -> None:
    old = db.execute(tables.metrics.select().where(among(_metrics.name, moves.sources.values())))
    known = {row.name: row._asdict() for row in old}
    rows = [known[old] | {"name": new} for new, old in moves.sources.items() if old in known]
    gone = {*known, *(row["name"] for row in rows)}
    db.execute(tables.metrics.delete().where(among(_metrics.name, gone)))
    if rows:
        db.execute(tables.metrics.insert(), rows)


def _rename(db: Connection, column: Column[Any], names: Mapping[str, str]) -> None:
    """All rows are taken out before any is put back, so that names can swap places."""
    found = db.execute(column.table.delete().where(among(column, names)).returning(column.table))
    rows = [row._asdict() | {column.name: names[row._mapping[column]]} for row in found]
    upsert(db, column.table, [tuple(row.values()) for row in rows])
