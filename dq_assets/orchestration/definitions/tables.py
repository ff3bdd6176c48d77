"""External assets for the tables that Dagster does not build, so that it can draw their lineage."""

from dagster import AssetKey, AssetSpec

from dq_assets.core.metric import labels_of
from dq_assets.orchestration.definitions import labels
from dq_assets.orchestration.definitions.layout import identifier
from dq_assets.orchestration.definitions.markdown import escape
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.service.lineage.graph import load_lineage

TABLES_FOLDER = "dq_tables"
"""Keeps their keys apart from those of the user's assets."""


def table_specs(namespace: Namespace) -> dict[str, AssetSpec]:
    """Return one for each table that has no asset, and is linked to another table."""
    workspace = namespace.workspace
    with workspace.store.read() as db:
        lineage = load_lineage(workspace, db)
    keys = {name: AssetKey(list(node.asset)) for name, node in lineage.nodes.items() if node.asset}
    missing = sorted(lineage.linked - keys.keys())
    keys |= {name: AssetKey([*namespace.key_prefix, TABLES_FOLDER, name]) for name in missing}
    found = {name: labels_of(workspace.metrics_by_table.get(name, ())) for name in missing}
    return {
        name: AssetSpec(
            keys[name],
            deps={
                keys[each]
                for each in lineage.upstream_of(name, passes=lambda each: each not in keys)
                if each in keys
            },
            description=escape(f"The table {lineage.tables[name].relation}."),
            group_name=identifier(f"{namespace.name}_{name}"),
            owners=labels.owners(found[name]["owners"]),
            tags=labels.tags(namespace, found[name]["tags"]),
        )
        for name in missing
    }
