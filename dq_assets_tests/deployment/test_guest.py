"""Collecting and reporting on someone else's instance, as its daemon would have us."""

import os
import re
import time
from contextlib import contextmanager

import dagster as dg
import pytest
import sqlalchemy as sa
import yaml
from dagster._utils.merger import deep_merge_dicts

from dq_assets import build_gates, build_metrics
from dq_assets.definitions import defs
from dq_assets.orchestration.guest import lanes, reporting
from dq_assets.orchestration.tags import range_tags
from dq_assets_tests.test_manual import ROOT, blocks

ROWS = dg.AssetKey(["dq", "orders", "rows"])
CHECK = dg.AssetCheckKey(ROWS, "thresholds")
TWO = {"rows": "row_count", "total": {"type": "sum", "column": "amount"}}
slow = pytest.mark.slow


@pytest.fixture(autouse=True)
def _rows(shop):
    shop.fill("2026-02-01", "2026-03-13", "6h")


def told(deployment, key=ROWS):
    records = deployment.instance.fetch_materializations(key, 1000, ascending=True).records
    return [record.partition_key for record in records]


def headline(deployment):
    latest = deployment.instance.event_log_storage.get_latest_asset_check_execution_by_key([CHECK])
    return latest[CHECK].evaluation


def create(deployment, request):
    """Do what the daemon does with a request, short of launching it."""
    job = deployment.repository.get_job(request.job_name)
    return deployment.instance.create_run_for_job(
        job, run_config=request.run_config, tags=request.tags
    )


def start(deployment, run):
    event = dg.DagsterEvent(dg.DagsterEventType.RUN_START.value, run.job_name)
    deployment.instance.report_dagster_event(event, run.run_id)


@pytest.mark.parametrize("interval", ["day", "hour"])
def test_the_first_backfill_of_100_metrics_is_one_run_with_nothing_planned(
    shop, deployment, interval
):
    metrics = {f"m{n}": {"type": "row_count", "where": f"amount > {n}"} for n in range(100)}
    shop.configure(metrics, interval=interval)
    deployment.load()
    (request,) = deployment.tick()
    assert len(request.run_config["ops"]["dq_read"]["config"]["select"]) == 100
    assert deployment.instance.all_logs(create(deployment, request).run_id) == []
    assert deployment.tick() == []


def test_every_headline_comes_first_and_history_follows_backwards(shop, deployment, monkeypatch):
    shop.configure(TWO, backfill="15d")
    deployment.load()
    (request,) = deployment.tick()
    assert deployment.launch(request).success
    assert len(shop.values("orders.rows")) == 15
    assert told(deployment) == told(deployment, dg.AssetKey(["dq", "orders", "total"]))
    assert told(deployment) == ["2026-03-09"]

    with monkeypatch.context() as patch:
        patch.setattr(reporting, "RUN_SECONDS", 0)
        assert deployment.settle() == 4
    days = sorted(day[:10] for day in shop.values("orders.rows"))
    assert told(deployment) == [days[-1], *days[2:], *days[:2], days[-1]]
    assert deployment.shown() == dict.fromkeys(days, 4)
    partitions = deployment.instance.event_log_storage.get_asset_check_partition_info([CHECK])
    assert sorted(each.partition_key for each in partitions if each.is_current) == days
    assert headline(deployment).partition == days[-1]

    deployment.at("2026-03-11T03:00")
    assert deployment.settle() == 1
    assert told(deployment)[-1] == "2026-03-10"


def test_the_newest_check_stays_the_headline_however_often_it_is_repeated(shop, deployment):
    shop.configure(backfill="26d", monitor={"min": 1})
    shop.sql("DELETE FROM orders WHERE created_at LIKE '2026-03-09%'")
    deployment.load()
    assert deployment.settle() == 2
    assert not headline(deployment).passed
    assert headline(deployment).metadata["partition"].value == "2026-03-09"
    for _ in range(2):
        span = range_tags("2026-03-08", "2026-03-10")
        assert deployment.materialize("dq/orders/rows", tags=span).success
        assert not headline(deployment).passed


@contextmanager
def deletions():
    def note(connection, cursor, statement, *_):
        if re.match(r"\s*(DELETE|DROP)", statement, re.I) and "dq_" not in statement:
            found.append(statement)

    found = []
    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        yield found
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)


def test_an_edit_overwrites_the_old_values_and_nothing_is_deleted(shop, deployment):
    with deletions() as deleted:
        shop.configure(backfill="3d")
        deployment.load()
        deployment.settle()
        assert deployment.materialize("dq/orders/rows", partition="2026-03-08").success
        early = {"type": "row_count", "where": "created_at LIKE '% 0%'"}
        shop.configure({"rows": early}, backfill="2d")
        deployment.load()
        deployment.settle()
    assert deployment.shown() == {"2026-03-07": None, "2026-03-08": 2, "2026-03-09": 2}
    assert told(deployment)[-1] == "2026-03-09"
    assert deleted == []


def test_a_failure_fails_the_check_backs_off_and_heals(shop, deployment):
    shop.configure(backfill="1d")
    deployment.load()
    deployment.settle()
    shop.sql("ALTER TABLE orders RENAME TO away")
    shop.dq("trigger", "orders.rows")
    assert not deployment.launch(*deployment.tick()).success
    assert deployment.settle() == 0
    assert not headline(deployment).passed
    assert "could not be collected" in headline(deployment).description
    assert shop.json("plan")[0]["failures"] == 1

    shop.sql("ALTER TABLE away RENAME TO orders")
    deployment.at("03:01")
    deployment.settle()
    assert headline(deployment).passed


def test_a_run_that_dies_unnoticed_holds_nothing_up(shop, deployment):
    shop.configure(backfill="1d", schedule="triggered")
    deployment.load()
    shop.dq("trigger", "orders", "--id", "load")
    run = create(deployment, *deployment.tick())
    start(deployment, run)
    with shop.workspace() as workspace, lanes.hold(workspace, run):
        deployment.at("04:00")
        assert deployment.tick() == [], "it is slow, and no more"
    for minute in (10, 20):
        start(deployment, create(deployment, *deployment.tick()))
        deployment.at(f"04:{minute}")
    assert "3 runs died" in deployment.evaluate().skip_message
    deployment.at("04:21")
    deployment.settle()
    assert deployment.shown() == {"2026-03-09": 4}
    assert shop.json("plan")[0]["failures"] == 0


@slow
def test_runs_that_cannot_start_are_not_requested_for_ever(shop, deployment):
    shop.configure(backfill="1d")
    deployment.load()
    deployment.instance.report_run_canceled(create(deployment, *deployment.tick()))
    for _ in range(3):
        deployment.instance.report_run_failed(create(deployment, *deployment.tick()))
    assert "3 runs died or did not start" in deployment.evaluate().skip_message

    shop.dq("collect")
    assert len(deployment.tick("dq_report")) == 1
    run = deployment.instance.create_run_for_job(deployment.repository.get_job("dq_report"))
    deployment.instance.report_run_failed(run)
    assert deployment.tick("dq_report") == []
    deployment.at("03:06")
    assert deployment.settle() == 1


@slow
def test_a_run_with_a_store_of_its_own_says_so_and_is_not_repeated(shop, deployment, monkeypatch):
    shop.configure(backfill="1d")
    deployment.load()
    (request,) = deployment.tick()
    with monkeypatch.context() as patch:
        patch.setenv("DQ_HOME", str(shop.folder / "container"))
        deployment.load()
        assert not deployment.launch(request).success
    deployment.load()
    assert "set DQ_STORE_URL" in deployment.evaluate().skip_message


@slow
def test_executing_again_and_the_launchpad_read_their_range(shop, deployment):
    def launch(**config):
        job = deployment.repository.get_job("dq_collect")
        return deployment.execute(job, config={"ops": {"dq_read": {"config": config}}})

    shop.configure(backfill="2d", lookback=0)
    deployment.load()
    (request,) = deployment.tick()
    deployment.launch(request)
    shop.add(["2026-03-08 01:00:00"])
    assert launch(**request.run_config["ops"]["dq_read"]["config"]).success
    assert launch(select=["orders"], to="2026-03-02", **{"from": "2026-03-01"}).success
    assert deployment.shown() == {"2026-03-01": 4, "2026-03-08": 5, "2026-03-09": 4}
    assert told(deployment)[-1] == "2026-03-09"
    for select, since, cause in (
        ("nothing", "2026-03-01", "nothing"),
        ("orders", "Tuesday", "Tuesday"),
        ("orders", "2026-04-01", "can be read in that time"),
    ):
        (failure,) = launch(select=[select], **{"from": since}).get_step_failure_events()
        assert cause in failure.step_failure_data.error.message


@slow
def test_a_wiped_asset_is_reported_again(shop, deployment):
    shop.configure(backfill="2d")
    deployment.load()
    deployment.settle()
    deployment.instance.wipe_assets([ROWS])
    deployment.at("03:01")
    assert deployment.settle() == 1
    assert deployment.shown() == {"2026-03-08": 4, "2026-03-09": 4}


@slow
def test_a_trigger_does_not_wait_for_the_run_of_history(shop, deployment):
    shop.configure(TWO, backfill="2d")
    deployment.load()
    create(deployment, *deployment.tick())
    shop.dq("trigger", "orders.rows")
    (request,) = deployment.tick()
    assert request.run_config["ops"]["dq_read"]["config"]["select"] == ["orders.rows"]
    create(deployment, request)
    assert deployment.tick() == []


def test_a_source_has_one_run_of_history_and_two_of_live_work(shop, deployment):
    intervals = ("hour", "day", "week")
    shop.configure(
        {each: {"type": "row_count", "interval": each} for each in intervals}, backfill="1w"
    )
    deployment.load()
    (history,) = deployment.tick()
    run = create(deployment, history)
    assert deployment.tick() == []
    deployment.instance.report_run_canceled(run)
    shop.collect_quickly(time.time())
    deployment.at("2026-03-16T03:00")
    runs = [create(deployment, each) for each in deployment.tick()]
    assert (len(runs), deployment.tick()) == (2, [])
    deployment.instance.report_run_canceled(runs[0])
    assert len(deployment.tick()) == 1


@slow
def test_the_check_of_an_external_metric_reads_its_partition_again(shop, deployment):
    shop.configure(backfill="2d")
    deployment.load(materializable=False)
    deployment.settle()
    shop.add(["2026-03-08 01:00:00"])
    job = deployment.repository.get_implicit_global_asset_job_def()
    only_check = job.get_subset(asset_selection=set(), asset_check_selection={CHECK})
    assert deployment.execute(only_check, partition="2026-03-08").success
    assert deployment.shown() == {"2026-03-08": 5, "2026-03-09": 4}


def test_the_two_locations_share_no_definition_and_are_linked_by_lineage(shop):
    blocking = {"type": "row_count", "monitor": {"min": 1, "blocking": True}}
    shop.configure({"rows": blocking}, asset="orders")
    gates = build_gates(shop.config).resolve_asset_graph()
    metrics = build_metrics(shop.config, "dq").resolve_asset_graph()
    os.environ["DQ_CONFIG"] = str(shop.config)
    assert len(defs().resolve_asset_graph().asset_check_keys) == 1
    assert gates.asset_check_keys == {dg.AssetCheckKey(dg.AssetKey("orders"), "dq_orders")}
    assert metrics.asset_check_keys == {CHECK}
    assert metrics.get(ROWS).parent_keys == {dg.AssetKey("orders")}


@pytest.mark.parametrize(
    "theirs",
    [
        {"concurrency": {"runs": {"max_concurrent_runs": 7}}},
        {
            "run_coordinator": {
                "module": "dagster",
                "class": "QueuedRunCoordinator",
                "config": {"max_concurrent_runs": 7},
            }
        },
    ],
)
def test_the_manual_s_limit_loads_beside_the_host_s_own(theirs, tmp_path):
    (section,) = theirs
    page = blocks(ROOT / "docs/embedding.md")
    (snippet,) = (yaml.safe_load(text) for _, text in page if text.startswith(section))
    settings = deep_merge_dicts(theirs, snippet)
    with dg.DagsterInstance.local_temp(str(tmp_path), settings) as instance:
        queue = instance.get_concurrency_config().run_queue_config
    assert queue.max_concurrent_runs == 7
    assert [limit["key"] for limit in queue.tag_concurrency_limits] == [lanes.LANE_TAG]
