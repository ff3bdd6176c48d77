"""What tables take from their dbt nodes: settings, and a place in the lineage."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from dq_assets.config.dbt.manifests import DbtNode
from dq_assets.config.dbt.projects import DbtProject
from dq_assets.config.nodes import Node
from dq_assets.config.settings import Settings
from dq_assets.core import lineage
from dq_assets.core.metric import Table


class DbtTable(NamedTuple):
    project: DbtProject
    node: DbtNode

    @property
    def spellings(self) -> tuple[str, ...]:
        """More names by which a rule can match it."""
        return self.node.name, f"dbt:{self.node.name}"

    def settings(self) -> Settings:
        """Return those that its metrics inherit."""
        node, settings = self.node, Settings()
        given = {
            "owner": tuple(node.owners),
            "tags": tuple(node.tags),
            "paused": not node.is_enabled,
        }
        for key, value in given.items():
            if value:
                settings.put(key, value, Node(None, node.files[0], 0, key))
        return settings

    def complete(self, table: Table, written: Settings) -> Table:
        """Fill in what was not written."""
        asset = table.asset if "asset" in written else self.project.asset(self.node)
        is_own = "triggered_by" in written
        return replace(
            table,
            asset=asset,
            triggered_by=table.triggered_by if is_own or not asset else (asset,),
            description=table.description or self.node.description,
        )


def link(
    tables: Mapping[str, Table], linked: Mapping[str, DbtTable], projects: Mapping[str, DbtProject]
) -> tuple[dict[str, Table], dict[str, lineage.Node]]:
    """Return the tables with their dbt parents as upstreams, and the nodes that are no table."""
    names: dict[tuple[DbtProject, str], list[str]] = {}
    for name, (project, node) in linked.items():
        if name in tables:
            names.setdefault((project, node.id), []).append(name)

    def parents(project: DbtProject, node: DbtNode) -> list[str]:
        known = (id for id in node.parents if node.is_enabled and id in project.nodes)
        return [name for id in known for name in names.get((project, id), [id])]

    completed = {
        name: replace(table, upstream=tuple(dict.fromkeys([*table.upstream, *parents(*each)])))
        for name, each in linked.items()
        if (table := tables.get(name))
    }
    others = {
        node.id: lineage.Node(
            node.id,
            node.name,
            node.kind,
            tuple(parents(project, node)),
            project.asset(node),
            source if node.relation else None,
            node.relation,
            ", ".join(node.owners) or None,
            node.url,
        )
        for source, project in projects.items()
        for node in project.nodes.values()
        if node.is_enabled and (project, node.id) not in names
    }
    return {**tables, **completed}, others
