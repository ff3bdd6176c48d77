"""Learning the lineage that sources' views show."""

from collections.abc import Iterable

from dq_assets.core.lineage import Node
from dq_assets.core.windows import DAY
from dq_assets.service.lineage.graph import digest, learn, origin_name
from dq_assets.service.workspace import Workspace
from dq_assets.store import lineage as lineage_store
from dq_assets.store.lineage import Lookup
from dq_assets.warehouse import Warehouses
from dq_assets.warehouse.views import view_lineage


def refresh_views(workspace: Workspace, sources: Iterable[str], now: float) -> None:
    """Ask each source once a day, and when its tables in the configuration have changed."""
    with workspace.store.read() as db:
        lookups = lineage_store.lookups(db)
    for source in sources:
        origin, lookup = views_origin(source), Lookup(now, digest(_relations(workspace, source)))
        last = lookups.get(origin_name(workspace, origin))
        if not last or last.digest != lookup.digest or abs(now - last.read_at) >= DAY:
            try:
                nodes = read_views(workspace, source)
            except Exception:  # It must not fail a collection. `dq validate` says why.
                nodes = None
            learn(workspace, origin, lookup, nodes)


def views_origin(source: str) -> str:
    return f"views:{source}"


def read_views(workspace: Workspace, source: str) -> list[Node]:
    with (
        Warehouses(workspace.project, slot=workspace.store.slot) as warehouses,
        warehouses.sessions(source) as sessions,
    ):
        return view_lineage(sessions, _relations(workspace, source))


def _relations(workspace: Workspace, source: str) -> dict[str, str]:
    project = workspace.project
    found = {
        n.name: n.relation for n in project.nodes.values() if n.source == source and n.relation
    }
    return found | {t.name: t.relation for t in project.tables.values() if t.source == source}
