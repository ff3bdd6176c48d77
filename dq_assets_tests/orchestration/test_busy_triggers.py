"""A trigger during a large backfill waits for nothing but its own table.

No backfill here ever ends, so a verdict shows that the trigger did not wait for one.
"""

import time
from contextlib import ExitStack
from functools import partial

import dagster as dg
import pandas as pd
import pytest

from dq_assets.orchestration.definitions.namespace import is_stored_since
from dq_assets.orchestration.instance import OVERRIDES, open_instance
from dq_assets.orchestration.runs import express, local
from dq_assets.orchestration.runs.queue import behind_runs
from dq_assets.orchestration.tags import HISTORY_TAG, TRIGGER_TAGS
from dq_assets.service.collecting import agenda
from dq_assets.service.collecting.collection import Collection
from dq_assets.service.triggering import triggers
from dq_assets.store.series import Series
from dq_assets_tests.support.daemons import ROWS
from dq_assets_tests.support.processes import eventually
from dq_assets_tests.support.serving import serving

TABLE = {"table": "orders", "timestamp": "created_at", "backfill": "2d"}
TABLES = {name: {**TABLE, "metrics": {"rows": "row_count"}} for name in ("a", "b", "orders")}


def create(daemon, request, status=None):
    """Make a run of a request, which nobody executes."""
    job = daemon.repository.get_job(request.job_name)
    selection = frozenset(request.asset_selection)
    return daemon.instance.create_run_for_job(
        job, tags=request.tags, status=status, asset_selection=selection
    )


@pytest.fixture
def busy(daemon):
    """With a started run that has the backfill of every table in hand."""
    daemon.load("01:00", top={"tables": TABLES})
    [request] = daemon.sense("01:00").run_requests
    assert len(request.asset_selection) == len(TABLES)  # A source's due tables go together.
    create(daemon, request, dg.DagsterRunStatus.STARTED)
    return daemon


def ask(shop, **options):
    with shop.workspace() as workspace:
        return triggers.request(workspace, metrics=["orders.rows"], now=time.time(), **options)


def status(shop, trigger):
    with shop.workspace() as workspace:
        return triggers.find(workspace, trigger.uuid).status


def test_a_triggered_table_has_a_run_of_its_own_which_goes_first(daemon, shop):
    daemon.load("01:00", top={"tables": TABLES})
    ask(shop)
    first, rest = daemon.sense("01:00:05").run_requests
    assert first.asset_selection == [ROWS]
    assert TRIGGER_TAGS.items() <= first.tags.items()
    assert (len(rest.asset_selection), rest.tags[HISTORY_TAG]) == (2, "true")


@pytest.mark.parametrize(
    ("created_at", "read_at", "is_stored"),
    [(100.1, 100.9, True), (100.9, 100.1, False), (100.0, 100.9, False), (100.0, 101.1, True)],
)
def test_a_run_that_reads_within_a_second_frees_its_metrics(created_at, read_at, is_stored):
    series = Series(1, "orders.rows", "", 0, 0, collected_at=read_at)
    assert is_stored_since(series, created_at) == is_stored


def test_new_profiles_share_a_run(daemon):
    table = {**TABLE, "backfill": "90d", "metrics": {"profile": "profile"}}
    daemon.load("01:00", top={"tables": {f"t{number}": table for number in range(10)}})
    assert len(daemon.sense("01:00").run_requests) == 1


def test_the_sensor_waits_for_a_trigger_s_run_and_for_no_backfill(busy, shop):
    trigger = ask(shop)
    [request] = (tick := busy.sense("01:00:05")).run_requests
    assert request.asset_selection == [ROWS]
    create(busy, request)
    assert busy.sense("01:00:10").run_requests == []
    assert busy.run(tick) == [True]
    assert status(shop, trigger) == "completed"


def test_a_command_does_not_wait_for_the_backfill(busy, shop, monkeypatch):
    monkeypatch.setattr("time.sleep", partial(pytest.fail, "It waited."))
    assert shop.json("trigger", "orders.rows", "--wait")["triggerStatus"]["status"] == "completed"


def test_the_sensor_leaves_a_trigger_to_its_taker_until_that_falls_silent(busy, shop):
    trigger = ask(shop, is_taken=True)
    assert busy.cycle("01:00:10") == []
    assert busy.cycle("01:00:30") == [True]
    assert status(shop, trigger) == "completed"


def test_a_first_backfill_leaves_a_connection(shop):
    shop.fill("2026-03-08", "2026-03-10")
    source = {"url": f"sqlite:///{shop.database}", "max_connections": 2}
    shop.configure(top={"tables": TABLES, "sources": {"shop": source}})
    with shop.workspace() as workspace, ExitStack() as held:
        metrics, now = workspace.project.select(), pd.Timestamp("2026-03-10").timestamp()
        workspace.register(metrics, now)
        # Another query of the backfill, which takes long.
        held.enter_context(workspace.store.slot(workspace.project.sources["shop"], bool))
        backfill = Collection(workspace, agenda.due(workspace, metrics, now), now)
        shop.dq("trigger", "orders.rows", "--wait", now="2026-03-10")
        assert not backfill.is_read.done()
        held.close()
        assert [each.error for each in backfill.finish(workspace.project.metrics)] == [None] * 3


@pytest.fixture
def present(shop):
    """Another process has the real clock."""
    today = pd.Timestamp.now("UTC").tz_localize(None).normalize()
    shop.fill(today - pd.Timedelta("2D"), today + pd.Timedelta("1D"))
    shop.configure(top={"tables": TABLES})
    return shop


@pytest.mark.slow
def test_only_a_trigger_that_finds_other_work_gets_a_process(present):
    trigger = ask(present)
    with present.workspace() as workspace, open_instance(workspace.project) as instance:
        look = partial(express.answer_held_up, workspace, partial(behind_runs, instance))
        instance.add_run(dg.DagsterRun("another_trigger", tags=TRIGGER_TAGS))
        look()
        assert status(present, trigger) == "pending"
        instance.add_run(dg.DagsterRun("backfill"))
        look()
        assert status(present, trigger) == "completed"
        assert instance.get_latest_materialization_event(ROWS)
    assert list(present.values("orders.rows").values()) == [72, 72]
    assert present.export("a") == []


@pytest.mark.slow
def test_dq_collect_answers_a_trigger_in_the_middle_of_a_batch(present, monkeypatch):
    execute, verdicts = local.LocalRunner._execute, []

    def stall(*arguments):
        trigger = ask(present)
        verdicts.append(eventually(lambda: status(present, trigger) == "completed"))
        return execute(*arguments)

    monkeypatch.setattr(local.LocalRunner, "_execute", stall)
    present.dq("collect")
    assert verdicts
    assert len(present.export()) == 2 * len(TABLES)


@pytest.mark.slow
def test_dq_serve_answers_a_trigger_though_its_queue_stands_still(present):
    (present.folder / OVERRIDES).write_text("run_queue: {max_concurrent_runs: 0}")
    with serving(present.config) as served:
        trigger = served.client.trigger("shop", metrics="orders.rows")
        eventually(lambda: status(present, trigger) == "completed")
    assert present.export("a") == []
