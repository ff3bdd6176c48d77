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
    materializable: bool = Field(
        False,
        description="Whether the UI can materialize metrics. A job of all assets then takes them "
        "in, and fails to load if their partitions differ.",
    )

    def build_defs(self, context: ComponentLoadContext) -> Definitions:
        # Not at the top: `dg` imports every component to list them.
        from dq_assets.orchestration.definitions import building

        config = context.project_root / self.config
        if self.include == "gates":
            return building.build_gates(config, self.key_prefix)
        build = building.build_metrics if self.include == "metrics" else building.build_definitions
        return build(config, self.key_prefix, materializable=self.materializable)
