"""A workspace's lineage: what its configuration declares, and what its store has learned."""

from hashlib import sha256
from weakref import WeakKeyDictionary

from sqlalchemy import Connection

from dq_assets.core.lineage import Lineage, Node
from dq_assets.service.workspace import Workspace
from dq_assets.store import lineage as lineage_store
from dq_assets.store.lineage import Lookup

_built = WeakKeyDictionary[Workspace, tuple[dict[str, Lookup], Lineage]]()


def load_lineage(workspace: Workspace, db: Connection) -> Lineage:
    lookups, project = lineage_store.lookups(db), workspace.project
    if workspace not in _built or _built[workspace][0] != lookups:
        own = origin_name(workspace, "")
        found = lineage_store.nodes(db) if lookups else {}
        learned = (node for name, some in found.items() if name.startswith(own) for node in some)
        _built[workspace] = lookups, Lineage(project.tables, project.nodes.values(), learned)
    return _built[workspace][1]


def origin_name(workspace: Workspace, origin: str) -> str:
    """Configuration files that share a store each learn for themselves."""
    return f"{workspace.project.path.name}/{origin}"


def digest(facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]


def learn(workspace: Workspace, origin: str, lookup: Lookup, nodes: list[Node] | None) -> None:
    """Replace what is known from one origin. With None for a failure, that is kept."""
    name = origin_name(workspace, origin)
    with workspace.store.write(lineage_store.LOCK) as db:
        found = lineage_store.nodes(db).get(name, []) if nodes is None else nodes
        lineage_store.save(db, name, lookup, found)
