"""What we read from a real manifest is what dbt and dagster-dbt make of it."""

import json

import pytest
from dagster_dbt import DagsterDbtTranslator

from dq_assets.config import read_config
from dq_assets.core.relations import name_parts

pytestmark = pytest.mark.slow
IDS = {
    "shop_app.orders": "source.shop.shop_app.orders",
    "countries": "seed.shop.countries",
    "history": "snapshot.shop.history",
    "dim_v1": "model.shop.dim.v1",
    "dim_v2": "model.shop.dim.v2",
    **{name: f"model.shop.{name}" for name in ("fct", "mart", "summary")},
}


def test_keys_owners_tags_and_relations_are_theirs(on_duckdb):
    on_duckdb.configure("tables:\n" + "".join(f"  {n}: {{metrics: {{m: schema}}}}\n" for n in IDS))
    metrics = read_config(on_duckdb.config).resolve().metrics
    manifest, translator = json.loads(on_duckdb.manifest.read_text()), DagsterDbtTranslator()
    for name, id in IDS.items():
        spec, metric = translator.get_asset_spec(manifest, id, None), metrics[f"{name}.m"]
        assert metric.table.triggered_by == (metric.table.asset,) == (tuple(spec.key.path),)
        assert [*metric.owners] == [*spec.owners]
        assert {*metric.tags} == {tag for tag in spec.tags if not tag.startswith("dagster/")}
        node = (manifest["nodes"] | manifest["sources"])[id]
        assert name_parts(metric.table.relation) == name_parts(node["relation_name"])[1:]


def test_meta_makes_tables_and_the_rest_is_lineage(on_duckdb):
    project = read_config(on_duckdb.config).resolve()
    assert {name: metric.place for name, metric in project.metrics.items()} == {
        "shop_app.orders.size": "models/schema.yml:14",
        "fct.nulls": "models/schema.yml:24",
        "dim_v2.size": "models/schema.yml:46",
        "mart.size": "dbt_project.yml:13",
    }
    assert project.tables["mart"].upstream == ("fct",)
    (step,) = map(project.nodes.get, project.tables["fct"].upstream)
    assert (step.label, step.upstream, step.relation) == ("stg", ("shop_app.orders",), None)
    board = project.nodes["exposure.shop.board"]
    assert (board.kind, board.owner, board.upstream) == ("dashboard", "Sales", (IDS["summary"],))
    assert "model.shop.retired" not in project.nodes
