"""Which tables are built from which, and through what."""

from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, TypeVar

from dq_assets.core.metric import Table

T = TypeVar("T")
AssetPath = tuple[str, ...]


class Node(NamedTuple):
    """A part of the lineage that is no table of the project: a step between two, or a consumer."""

    name: str
    """What `upstream` calls it. With the name of a table or an earlier node, it adds to that."""
    label: str = ""
    kind: str = "table"
    """A word for people, such as `model`, `view`, `asset` or `dashboard`."""
    upstream: tuple[str, ...] = ()
    asset: AssetPath | None = None
    """Its key in Dagster."""
    source: str | None = None
    relation: str | None = None
    """Where it is in a warehouse, as for a table."""
    owner: str | None = None
    url: str | None = None


def asset_node(path: AssetPath, parents: Iterable[AssetPath] = ()) -> Node:
    """In a lineage, it stands for any table or declared node that has this asset."""
    upstream = tuple(sorted(asset_node(parent).name for parent in parents))
    return Node(f"asset:{'/'.join(path)}", "/".join(path), "asset", upstream, path)


def find_cycle(parents: Mapping[str, Iterable[str]]) -> list[str]:
    """Return names of which each is upstream of the next, with the first again at the end."""
    try:
        TopologicalSorter(parents).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


class Lineage:
    """A graph without cycles, of what is declared and what was learned."""

    def __init__(
        self, tables: Mapping[str, Table], declared: Iterable[Node], learned: Iterable[Node] = ()
    ) -> None:
        self.tables = tables
        stated = [Node(t.name, t.name, "table", t.upstream, t.asset) for t in tables.values()]
        stated += declared
        found = [*learned]
        for table in tables.values():
            if table.triggered_by and not table.asset:
                found += (builders := [asset_node(path) for path in table.triggered_by])
                found.append(Node(table.name, upstream=tuple(each.name for each in builders)))
        aliases: dict[str, list[str]] = {}
        for node in stated:
            if node.asset:
                aliases.setdefault(asset_node(node.asset).name, []).append(node.name)
        self.nodes: dict[str, Node] = {}
        for node in (*stated, *found):
            if node.label and node.name not in aliases:
                self.nodes.setdefault(node.name, node)

        def links(nodes: list[Node]) -> list[tuple[str, str]]:
            return [
                (parent, child)
                for node in nodes
                for name in node.upstream
                for parent in aliases.get(name, [name])
                for child in aliases.get(node.name, [node.name])
                if parent != child and parent in self.nodes and child in self.nodes
            ]

        self.parents: dict[str, dict[str, None]] = {name: {} for name in self.nodes}
        for parent, child in (*(firm := links(stated)), *links(found)):
            self.parents[child][parent] = None
        self.cycles = self._break_cycles(set(firm))
        """Those that learned links would have closed. Each begins with the link left out."""
        self.children: dict[str, dict[str, None]] = {name: {} for name in self.nodes}
        for child, parents in self.parents.items():
            for parent in parents:
                self.children[parent][child] = None
        self.order = list(TopologicalSorter(self.parents).static_order())
        """Every name, after all that are upstream of it."""
        below = reach(tables, self.children).keys() & tables.keys()
        self.linked = below | (reach(below, self.parents).keys() & tables.keys())
        """The tables that have another upstream or downstream."""

    def upstream_of(
        self, *names: str, passes: Callable[[str], bool] = lambda name: True
    ) -> dict[str, int]:
        """Return distances, the nearest first. A path ends at a node that it `passes` not."""
        return reach(names, self.parents, passes)

    def downstream_of(self, *names: str) -> dict[str, int]:
        return reach(names, self.children)

    def _break_cycles(self, firm: set[tuple[str, str]]) -> list[list[str]]:
        cycles = []
        while ring := find_cycle(self.parents)[:-1]:
            turns = ([*ring[at:], *ring[: at + 1]] for at in range(len(ring)))
            cycles.append(cycle := min(turns, key=lambda turn: ((turn[0], turn[1]) in firm, turn)))
            del self.parents[cycle[1]][cycle[0]]
        return cycles


def reach(
    starts: Iterable[T],
    neighbours: Mapping[T, Iterable[T]] | Callable[[T], Iterable[T]],
    passes: Callable[[T], bool] = lambda name: True,
) -> dict[T, int]:
    """Return what is one step or more away, with its distance, the nearest first."""
    found: dict[T, int] = {}
    queue = [(name, 1) for name in starts]
    for name, distance in queue:
        for each in neighbours(name) if callable(neighbours) else neighbours.get(name, ()):
            if each not in found:
                found[each] = distance
                if passes(each):
                    queue.append((each, distance + 1))
    return found
