"""dq-assets as one `defs.yaml` of a `dg` project."""

from typing import Literal

from dagster import Component, ComponentLoadContext, Definitions, Model, Resolvable
from pydantic import Field


class DqComponent(Component, Resolvable, Model):
    """Data-quality metrics and blocking checks, from a dq.yaml."""

    config: str = Field(
        "dq.yaml", description="The configuration file, relative to the project's root."
    )
    key_prefix: str = Field("dq", description="What the metrics' asset keys begin with.")
    include: Literal["all", "gates", "metrics"] = Field(
        "all", description="With two code locations, `gates` in yours and `metrics` in the other."
    )
    dbt: list[str] = Field(
        [],
        description="The folders or modules in `defs` that run dbt. Their steps then run in stages "
        "around gated models.",
    )
    strict: bool = Field(False, description="Whether gates stop a run while dq itself is broken.")
    materializable: bool = Field(
        False,
        description="Whether the UI can materialize metrics. A job of all assets then takes them "
        "in, and fails to load if their partitions differ.",
    )

    def build_defs(self, context: ComponentLoadContext) -> Definitions:
        # Not at the top: `dg` imports every component to list them.
        from dq_assets.orchestration.definitions import building

        config, parts = context.project_root / self.config, []
        if self.include != "metrics" and self.dbt:
            # Their steps are changed in place, and Dagster merges the same objects in later.
            theirs = Definitions.merge(*map(context.build_defs, self.dbt))
            gated = building.add_gates(theirs, config, self.key_prefix, strict=self.strict)
            added = list(gated.asset_checks or ())[len(list(theirs.asset_checks or ())) :]
            parts.append(Definitions(asset_checks=added))
        elif self.include != "metrics":
            parts.append(building.build_gates(config, self.key_prefix, strict=self.strict))
        if self.include != "gates":
            parts.append(
                building.build_metrics(config, self.key_prefix, materializable=self.materializable)
            )
        return Definitions.merge(*parts)
