"""An edit that is pasted into a dbt project means the same once dbt has parsed it."""

import pytest

from dq_assets.service.investigating import proposals
from dq_assets.service.workspace import Workspace
from dq_assets_tests.support.pasting import paste

pytestmark = pytest.mark.slow
TYPED = {
    "max": "1e6",
    "min": "-2",
    "holidays": "NO, 2026-12-24",
    "exclude": "2026-03-01T10:00..2026-03-02",
}


def test_settings_that_yaml_could_misread_come_through_dbt(on_duckdb):
    properties, wanted = on_duckdb.folder / "models" / "schema.yml", {}
    before = properties.read_text()
    try:
        with Workspace(on_duckdb.config, read_only=True) as workspace:
            # From the last, so that no line has moved.
            for name in ("dim_v2.size", "fct.nulls", "shop_app.orders.size"):
                metric = workspace.project.metrics[name]
                proposal = proposals.propose(workspace, metric, proposals.read_options(TYPED))
                file, changes, _ = proposals.edit(workspace, proposal)
                assert file == "models/schema.yml"
                told = [(proposals.instruction(file, c), c.removed, c.added) for c in changes]
                paste(on_duckdb.folder, file, told)
                wanted[name] = proposal.metric.monitor
        on_duckdb.dbt("parse")
        with Workspace(on_duckdb.config, read_only=True) as workspace:
            assert {name: workspace.project.metrics[name].monitor for name in wanted} == wanted
    finally:
        properties.write_text(before)
        on_duckdb.dbt("parse")
