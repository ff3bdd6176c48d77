"""Keeping groups in step with the lineage, once the tables' own transactions have ended."""

from collections.abc import Collection
from functools import cache, partial
from weakref import WeakKeyDictionary

from sqlalchemy import Connection

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import EntryKind, Incident, TimelineEntry
from dq_assets.core.lineage import Lineage
from dq_assets.core.text import series_label
from dq_assets.core.windows import DAY
from dq_assets.detect.incidents.symptoms import sign_of
from dq_assets.detect.incidents.tracing import Tracer
from dq_assets.service.lineage.graph import load_lineage
from dq_assets.service.lineage.verdicts import is_normal
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, table_lock, timelines

_UNSETTLED_FOR = DAY
"""How long after an incident opens a new link, or a healthy table between, is looked for."""
_last_seen = WeakKeyDictionary[Workspace, tuple[Lineage, float]]()


def trace(workspace: Workspace, now: float) -> None:
    """Put what follows from a fault upstream in its group. With no change, this takes no lock."""
    with workspace.store.read() as db:
        if not (lineage := load_lineage(workspace, db)).linked:
            return
        seen = lineage, incidents.collections_mark(db)
        opened_after = None if _last_seen.get(workspace) == seen else now - _UNSETTLED_FOR
        tables = _changed_tables(_traced(workspace, db, opened_after))
    while tables:
        with workspace.store.write(*map(table_lock, tables)) as db:
            found = _traced(workspace, db, opened_after)
            if _changed_tables(found) <= tables:
                _save(db, found, now)
                break
        tables |= _changed_tables(found)
    _last_seen[workspace] = seen


def _changed_tables(found: list[tuple[Incident, Incident]]) -> set[str]:
    return {new.table_name for old, new in found if old != new}


def _traced(
    workspace: Workspace, db: Connection, opened_after: float | None
) -> list[tuple[Incident, Incident]]:
    """Return the incidents concerned, as they are and as they should be."""
    lineage = load_lineage(workspace, db)
    seeds = incidents.untraced(db, lineage.linked)
    if opened_after is not None:
        seeds += incidents.recently_opened(db, lineage.linked, opened_after)
    if not seeds:
        return []
    tables, since = {each.table_name for each in seeds}, _earliest(seeds)
    below = incidents.near(db, tables | lineage.downstream_of(*tables).keys(), since)
    effects = {each.id: each for each in below if each.first.end > since}
    effects |= {each.id: each for each in seeds}
    tables = {each.table_name for each in effects.values()}
    tables |= lineage.upstream_of(*tables).keys()
    known = incidents.with_groups(
        db, [*seeds, *incidents.near(db, tables, _earliest(effects.values()))]
    )
    tracer = Tracer(known, lineage, cache(partial(is_normal, workspace, db)))
    # Read again, since on PostgreSQL a table that is not locked may have changed meanwhile.
    loose = [each for key, each in tracer.known.items() if key in effects and not each.keeps_group]
    return [
        (tracer.known[new.id], new._replace(is_traced=True) if new.id in effects else new)
        for new in tracer.trace(loose)
    ]


def _earliest(some: Collection[Incident]) -> int:
    return min(sign_of(each).since.start for each in some)


def _save(db: Connection, found: list[tuple[Incident, Incident]], now: float) -> None:
    by_id = {new.id: new for _, new in found}
    changed = (new for old, new in found if old != new)
    for (group_id, cause_id, is_traced), alike in grouped(
        changed, lambda each: (each.group_id, each.cause_id, each.is_traced)
    ).items():
        ids = [each.id for each in alike]
        incidents.update(db, ids, group_id=group_id, cause_id=cause_id, is_traced=is_traced)
    entries = []
    for old, new in found:
        # People may have been sent looking in the wrong place.
        if old.is_known and not old.cause_id and (cause := by_id.get(new.cause_id or 0)):
            detail = f"It follows from {series_label(cause.metric, cause.slice)}."
            entries.append(TimelineEntry(new.id, now, EntryKind.TRACED, detail))
    timelines.add(db, entries)
