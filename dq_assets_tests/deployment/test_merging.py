"""Our definitions among a user's, and the command line beside them."""

import shutil
from pathlib import Path

import dagster as dg
import pytest

from dq_assets import DqError, build_definitions, build_gates, read_datapoints
from dq_assets_tests.orchestration.toy import open_kind
from dq_assets_tests.support.daemons import QUIET
from dq_assets_tests.support.shop import Shop

EXAMPLE = Path(__file__).parents[2] / "examples" / "existing_project"


@dg.asset
def orders() -> None: ...


@pytest.mark.slow
def test_the_example_on_a_stock_instance_with_a_process_for_each_step(tmp_path, request):
    ignored = shutil.ignore_patterns(".dq", "shop.db")
    folder = shutil.copytree(EXAMPLE, tmp_path / "project", ignore=ignored)
    (folder / "job.py").write_text(
        "from definitions import defs\npipeline = lambda: defs.resolve_job_def('pipeline')"
    )
    job = dg.build_reconstructable_job(
        "job", "pipeline", reconstructor_working_directory=str(folder)
    )

    def launch(lose_emails):
        config = {**QUIET, "ops": {"shop__orders": {"config": {"lose_emails": lose_emails}}}}
        with dg.execute_job(job, instance, run_config=config) as result:
            pids = {event.pid for event in result.all_events if event.is_step_start}
            (check,) = result.get_asset_check_evaluations()
            return check.passed, result.is_node_success("shop__revenue_report"), len(pids)

    with open_kind("stock sqlite", request, tmp_path) as instance:
        assert launch(lose_emails=False) == (True, True, 3)
        assert launch(lose_emails=True) == (False, False, 2)
    points = read_datapoints(folder / "dq.yaml", ["orders.email_nulls"])
    assert points["value"].iloc[-1] == 100


def test_two_configurations_keep_apart(shop, deployment, tmp_path_factory):
    other = Shop(tmp_path_factory.mktemp("other"))
    for each, every in ((shop, "6h"), (other, "12h")):
        each.fill("2026-03-01", "2026-03-10", every)
        metrics = {"rows": {"type": "row_count", "monitor": {"min": 1, "blocking": True}}}
        each.configure(metrics, asset="orders", backfill="1d")
    deployment.load(orders, others=[build_definitions(other.config, key_prefix="eu/dq")])
    graph = deployment.repository.asset_graph
    children = {key.to_user_string() for key in graph.get(orders.key).child_keys}
    assert children == {"dq/orders/rows", "eu/dq/orders/rows"}
    assert len(graph.get(orders.key).check_keys) == 2

    deployment.settle("dq_eu")
    deployment.settle()
    assert deployment.shown() == {"2026-03-09": 4}
    assert deployment.shown("eu/dq/orders/rows") == {"2026-03-09": 2}


def test_two_configurations_may_not_share_a_store(shop):
    shop.configure()
    build_definitions(shop.config, key_prefix="a")
    with pytest.raises(DqError, match="would share a store"):
        build_definitions(shutil.copy(shop.config, shop.folder / "b.yaml"), key_prefix="b")


def test_what_the_command_line_collects_reaches_the_deployment(shop, deployment):
    shop.fill("2026-03-01", "2026-03-13", "6h")
    shop.configure(backfill="1d")
    shop.dq("collect")
    deployment.load()
    assert deployment.settle() == 1
    assert deployment.shown() == {"2026-03-09": 4}, "from before the deployment"

    deployment.at("2026-03-11T03:00")
    shop.add(["2026-03-09 01:00:00"])
    shop.dq("trigger", "orders.rows", "--wait")
    assert "Nothing is due" in shop.dq("collect").output
    shop.sql("DROP TABLE orders")
    assert deployment.settle() == 1
    assert deployment.shown() == {"2026-03-09": 5, "2026-03-10": 4}
    assert list(shop.values().values()) == [5, 4]


def test_a_job_of_all_assets_collects_the_latest_window(shop, deployment):
    shop.fill("2026-03-01", "2026-03-13", "6h")
    shop.configure(asset="orders")
    deployment.load(orders, jobs=[dg.define_asset_job("everything")])
    assert deployment.execute(deployment.repository.get_job("everything")).success
    assert deployment.shown() == {"2026-03-09": 4}


def test_a_job_of_all_assets_must_omit_metrics_of_mixed_intervals(shop, deployment):
    hourly = {"type": "row_count", "interval": "hour"}
    shop.configure({"rows": {"type": "row_count"}, "hourly": hourly})
    with pytest.raises(dg.DagsterInvalidDefinitionError, match="everything") as raised:
        deployment.load(orders, jobs=[dg.define_asset_job("everything")])
    assert "same partitions definitions" in str(raised.value.__cause__)
    deployment.load(orders, jobs=[dg.define_asset_job("rest", 'not tag:"dq/metric"="true"')])
    assert deployment.repository.get_job("rest").asset_layer.executable_asset_keys == {orders.key}


@pytest.mark.parametrize(
    "selection", ["*", dg.AssetSelection.assets(orders).downstream().materializable()]
)
def test_as_external_assets_metrics_are_in_no_job_of_the_hosts(shop, deployment, selection):
    shop.fill("2026-03-01", "2026-03-10", "6h")
    hourly = {"type": "row_count", "interval": "hour", "backfill": "1h"}
    shop.configure({"rows": "row_count", "hourly": hourly}, asset="orders", backfill="1d")
    everything = dg.define_asset_job("everything", selection)
    deployment.load(orders, jobs=[everything], materializable=False)
    job = deployment.repository.get_job("everything")
    assert (job.asset_layer.executable_asset_keys, job.partitions_def) == ({orders.key}, None)
    assert deployment.execute(job).success
    deployment.settle()
    assert deployment.shown() == {"2026-03-09": 4}


def test_gates_alone_leave_a_job_of_all_assets_as_it_is(shop, deployment):
    @dg.asset(deps=[orders])
    def report() -> None: ...

    shop.fill("2026-03-01", "2026-03-10", "6h")
    hourly = {"type": "row_count", "interval": "hour"}
    few = {"type": "row_count", "monitor": {"min": 5, "blocking": True}}
    shop.configure({"rows": few, "hourly": hourly}, asset="orders", backfill="1d")
    theirs = dg.Definitions([orders, report], jobs=[dg.define_asset_job("everything")])
    job = dg.Definitions.merge(theirs, build_gates(shop.config)).resolve_job_def("everything")
    assert job.asset_layer.executable_asset_keys == {orders.key, report.key}
    assert job.partitions_def is None
    result = deployment.execute(job)
    (check,) = result.get_asset_check_evaluations()
    assert (check.check_name, check.passed) == ("dq_orders", False)
    assert not result.is_node_success("report")
