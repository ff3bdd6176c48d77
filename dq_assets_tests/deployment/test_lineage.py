"""Upstreams, builds and code versions from a host's Dagster, in this code location or another."""

import dagster as dg
import pytest

from dq_assets_tests.incidents.pipeline import Pipeline
from dq_assets_tests.support.daemons import QUIET
from dq_assets_tests.support.endpoints import Webhook


def assets(version="v1", columns=("id",)):
    schema = dg.TableSchema([dg.TableColumn(name, "text") for name in columns])

    @dg.asset
    def orders(): ...

    @dg.asset(deps=[orders], code_version=version)
    def staged():
        return dg.MaterializeResult(metadata={"dagster/column_schema": schema})

    @dg.asset(deps=[staged], key_prefix="shop")
    def mart(): ...

    @dg.asset(deps=[mart])
    def export(): ...

    @dg.asset
    def unrelated(): ...

    return [orders, staged, mart, export, unrelated]


@pytest.fixture
def pipeline(deployment, tmp_path_factory):
    with Webhook() as hook:
        deployment.shop = Pipeline(tmp_path_factory.mktemp("pipeline"), hook)
        deployment.at("2026-03-02T02:00")
        yield deployment.shop


@pytest.mark.parametrize("is_merged", [True, False])
@pytest.mark.slow
def test_the_graph_and_what_changed_come_from_dagster(deployment, pipeline, is_merged):
    def build(time, *changes):
        deployment.at(f"2026-03-02T{time}")
        return dg.materialize(assets(*changes), QUIET, deployment.instance).run_id

    def watch(hour):
        deployment.at(f"2026-03-02T0{hour}:00")
        pipeline.collect_quickly(pipeline.at(hour))
        deployment.evaluate("dq_notify")
        return pipeline.hook.received[-1]

    pipeline.lay(
        {"orders": [], "mart": []}, orders={"asset": "orders"}, mart={"asset": "shop/mart"}
    )
    deployment.load(*assets() * is_merged)
    pipeline.put("orders", "33633")
    pipeline.put("mart", "33636")
    run = build("02:50")
    notice = watch(3)
    assert pipeline.reach() == [("orders", "mart")]
    assert [each["name"] for each in notice["lineage"]["at_risk"]] == ["export", "staged"]
    assert [(each["kind"], each["run_id"]) for each in notice["lineage"]["changes"]] == [
        ("build", run)
    ]

    changed, last = build("03:50", "v2", ("id", "shop")), build("04:50", "v2", ("id", "shop"))
    assert watch(4)["event"] == "recovered"
    notice = watch(5)
    build("05:10", "v3")
    deployment.evaluate("dq_notify")
    assert "Look at the step between: staged (asset) or the asset shop/mart." in notice["text"]
    assert "staged has a new code version, v2; it was v1." in notice["text"]
    facts = pipeline.json("incidents", "show", notice["incident"])["lineage"]
    assert [(each["kind"], each["subject"], each["run_id"]) for each in facts["changes"]] == [
        ("code_version", "staged", changed),
        ("schema", "staged", changed),
        ("build", "shop/mart", last),
    ]


def test_dagster_draws_the_tables_that_it_does_not_build(deployment, pipeline):
    upstreams = {"orders": [], "copy": ["orders"], "report": ["copy"], "alone": []}
    pipeline.lay(upstreams, orders={"asset": "orders"})
    deployment.load(*assets())
    graph = deployment.repository.asset_graph

    def parents(key):
        node = graph.get(dg.AssetKey.from_user_string(key))
        return [each.to_user_string() for each in node.parent_keys]

    assert parents("dq/report/rows") == ["dq/dq_tables/report"]
    assert parents("dq/dq_tables/report") == ["dq/dq_tables/copy"]
    assert parents("dq/dq_tables/copy") == parents("dq/orders/rows") == ["orders"]
    assert parents("dq/alone/rows") == []
    assert deployment.materialize("dq/report/rows", partition="2026-03-02-01:00").success
