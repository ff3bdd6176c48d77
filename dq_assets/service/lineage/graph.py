"""A workspace's lineage: what its configuration declares, and what its store has learned."""

from collections.abc import Mapping
from hashlib import sha256
from itertools import chain
from weakref import WeakKeyDictionary

from sqlalchemy import Connection

from dq_assets.core.lineage import Lineage, Node
from dq_assets.service.workspace import Workspace
from dq_assets.store import lineage as lineage_store
from dq_assets.store.lineage import Lookup

_built = WeakKeyDictionary[Workspace, tuple[dict[str, Lookup], Lineage]]()


def load_lineage(workspace: Workspace, db: Connection) -> Lineage:
    lookups = lineage_store.lookups(db)
    if workspace not in _built or _built[workspace][0] != lookups:
        _built[workspace] = lookups, build_lineage(workspace, db)
    return _built[workspace][1]


def build_lineage(
    workspace: Workspace, db: Connection, fresh: Mapping[str, list[Node]] = {}
) -> Lineage:
    """What is `fresh` from some origins takes the place of what is stored."""
    own, project = origin_name(workspace, ""), workspace.project
    stored = lineage_store.nodes(db).items()
    found = {name.removeprefix(own): some for name, some in stored if name.startswith(own)}
    learned = chain.from_iterable({**found, **fresh}.values())
    return Lineage(project.tables, project.nodes.values(), learned)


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
