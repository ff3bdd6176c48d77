"""The part of a source that a dbt project knows, for `dq init` and `dq discover`."""

import glob
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dq_assets.config.dbt.projects import DbtProject
from dq_assets.config.writing import Block
from dq_assets.core.columns import Catalog
from dq_assets.core.errors import DqError
from dq_assets.core.text import first_few
from dq_assets.service.setup.proposals.tables import Proposal, rule_blocks, table_block
from dq_assets.service.setup.surveys import Survey, TableFilter
from dq_assets.warehouse.relations import Relation


class DbtRelations:
    def __init__(self, project: DbtProject, catalog: Catalog) -> None:
        self._project = project
        self.nodes = project.in_catalog(catalog)

    def of(self, found: Survey) -> list[Relation]:
        if not self.nodes:
            raise DqError('The source has none of the dbt project\'s tables. Run "dbt build".')
        return [relation for relation in found.relations if relation.written in self.nodes]

    def named(self, proposal: Proposal) -> Proposal:
        """Its dbt name finds a table in whichever schema the target puts it."""
        return replace(proposal, relation=self.nodes[proposal.relation].name)

    def notes(self) -> list[str]:
        found = {node.relation for node in self.nodes.values()}
        nodes = self._project.by_name.values()
        missing = [n.name for n in nodes if n.is_enabled and n.relation and n.relation not in found]
        note = (
            f"Not found in the source: {first_few(missing)}. Once built, `dq discover` adds them."
        )
        return [*self._project.warnings(), *([note] if missing else [])]

    def body(
        self, proposals: Sequence[Proposal], as_rules: bool, chosen: TableFilter
    ) -> dict[str, Any]:
        """Return the sections of dq.yaml for proposals that have been `named`."""
        if not as_rules:
            return {"tables": Block({each.relation: self._block(each) for each in proposals})}
        marked = [replace(each, relation=f"dbt:{each.relation}") for each in proposals]
        is_narrowed = chosen.schemas or chosen.tables
        globs = [glob.escape(each.name) for each in marked] if is_narrowed else ["dbt:*"]
        return {"rules": rule_blocks(marked, {"tables": globs})}

    def _block(self, proposal: Proposal) -> Block:
        """Leave out what the model's meta says, which dq.yaml would override."""
        meta = self._project.meta(self._project.by_name[proposal.relation]).mapping()
        if "timestamp" in meta and meta["timestamp"].is_none:
            proposal = replace(proposal, timestamp=None, partition_column=None, pace=None)
        block = table_block(proposal, proposal.relation)
        taken = meta["metrics"].mapping() if "metrics" in meta else {}
        metrics = {k: v for k, v in block.entries["metrics"].entries.items() if k not in taken}
        entries = {key: value for key, value in block.entries.items() if key not in meta}
        entries.pop("metrics", None)
        return Block(entries | {"metrics": Block(metrics)}, block.comment)
