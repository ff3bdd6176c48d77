"""`max_connections` holds across processes."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg2
import pytest
import yaml

from dq_assets.core.project import Source
from dq_assets.orchestration.instance import OVERRIDES, open_instance
from dq_assets.store import Store
from dq_assets_tests.orchestration.toy import in_process, project_in
from dq_assets_tests.support.processes import eventually
from dq_assets_tests.support.shop import Shop

ONE = Source("shop", max_connections=1)


@pytest.fixture(params=["sqlite", "postgres"])
def store_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/store.db"
    os.environ["DQ_STORE_URL"] = url = request.getfixturevalue("postgres_url")
    return url.replace("postgresql:", "postgresql+psycopg2:")


def never():
    return False


def hold_for_ever(url, marker):
    with Store(url).slot(ONE, never):
        marker.touch()
        time.sleep(60)


def collect_table(folder, table):
    from dq_assets.service.collecting import agenda
    from dq_assets.service.collecting.collection import Collection
    from dq_assets.service.workspace import Workspace

    with Workspace(folder) as workspace:
        metrics, now = workspace.project.select([table]), time.time()
        workspace.register(metrics, now)
        tasks = agenda.due(workspace, metrics, now)
        (outcome,) = Collection(workspace, tasks, now).finish(m.name for m in metrics)
        assert not outcome.error


@pytest.mark.slow
def test_a_slot_dies_with_its_process(store_url, tmp_path):
    def enter(source):
        with store.slot(source, never):
            return True

    with closing(Store(store_url)) as store, ThreadPoolExecutor() as pool:
        holder = in_process(hold_for_ever, store_url, tmp_path / "held")
        try:
            eventually((tmp_path / "held").exists)
            waiter = pool.submit(enter, ONE)
            assert enter(Source("another", max_connections=1))
            with pytest.raises(TimeoutError):
                waiter.result(0.2)
        finally:
            os.kill(holder.pid, signal.SIGKILL)
        assert waiter.result(30)


def test_a_busy_holder_lets_a_waiter_in_and_waiting_can_be_cancelled(store_url):
    stop = threading.Event()

    def hog():
        while not stop.is_set():
            with store.slot(ONE, never):
                time.sleep(0.02)

    with closing(Store(store_url)) as store, ThreadPoolExecutor() as pool:
        pool.submit(hog)
        patience = time.monotonic() + 20
        with store.slot(ONE, lambda: time.monotonic() > patience):
            stop.set()
            assert time.monotonic() < patience
            with store.slot(ONE, stop.is_set):
                pass


@pytest.mark.slow
def test_processes_together_keep_to_the_cap(store_url, postgres, tmp_path):
    url, names = postgres.new_database(), [f"t{number}" for number in range(4)]
    metrics = {"rows": {"type": "row_count", "where": "slow()"}}
    config = {
        "sources": {"shop": {"url": url, "max_connections": 2}},
        "tables": {name: {"metrics": metrics} for name in names},
    }
    (tmp_path / "dq.yaml").write_text(yaml.safe_dump(config))
    with closing(psycopg2.connect(url)) as connection:
        connection.autocommit = True
        db = connection.cursor()
        for name in names:
            db.execute(f"CREATE TABLE {name} AS SELECT 1 AS n")
        # It polls, since a wait for a lock would be cut short.
        db.execute(
            "CREATE FUNCTION slow() RETURNS boolean LANGUAGE plpgsql AS 'BEGIN "
            "WHILE NOT pg_try_advisory_xact_lock_shared(1) LOOP PERFORM pg_sleep(0.02); END LOOP; "
            "RETURN true; END'"
        )
        db.execute("SELECT pg_advisory_lock(1)")

        def running():
            db.execute(
                "SELECT count(*) FROM pg_stat_activity "
                "WHERE datname = current_database() AND state = 'active' "
                "AND query LIKE '%slow()%' AND pid <> pg_backend_pid()"
            )
            return db.fetchone()[0]

        def have_begun():
            with shop.workspace() as workspace, workspace.store.read() as store:
                series = workspace.series(store, workspace.project.select()).values()
                return all(each.tickets for each in series)

        shop = Shop(tmp_path)
        workers = [in_process(collect_table, tmp_path, name) for name in names]
        eventually(lambda: have_begun() and running() >= 2, pause=0.02)
        time.sleep(0.5)
        assert running() == 2
    for worker in workers:
        worker.join(60)
    assert [worker.exitcode for worker in workers] == [0] * 4
    assert [row["value"] for row in shop.export()] == ["1"] * 4


def test_reconciling_both_ways_needs_one_slot_a_source(shop, tmp_path_factory):
    other = Shop(tmp_path_factory.mktemp("other"))
    shop.add(["2026-03-09 01:00:00", "2026-03-09 02:00:00"])
    other.add(["2026-03-09 01:00:00"])
    sources = {"a": shop, "b": other}
    config = {
        "sources": {n: {"url": str(s.database), "max_connections": 1} for n, s in sources.items()},
        "tables": {
            ours: {
                "source": ours,
                "table": "orders",
                "metrics": {"same": {"type": "reconcile", "to": theirs, "key": "created_at"}},
            }
            for ours, theirs in ("ab", "ba")
        },
    }
    shop.config.write_text(yaml.safe_dump(config))
    workers = [in_process(collect_table, shop.folder, name) for name in sources]
    for worker in workers:
        worker.join(60)
    assert [float(row["value"]) for row in shop.export()] == [1, 1]


@pytest.mark.parametrize(("runs", "each"), [(None, 2), (16, 8)])
def test_one_source_gets_half_of_the_run_queue(tmp_path, runs, each):
    from dagster import DagsterRun
    from dagster._utils.tags import TagConcurrencyLimitsCounter

    if runs:
        (tmp_path / OVERRIDES).write_text(f"run_queue: {{max_concurrent_runs: {runs}}}")
    with open_instance(project_in(tmp_path)) as instance:
        limits = instance.get_concurrency_config().run_queue_config.tag_concurrency_limits
    hung, sound = (DagsterRun("job", tags={"dq/source": name}) for name in ("hung", "sound"))
    assert not TagConcurrencyLimitsCounter(limits, [hung] * (each - 1)).is_blocked(hung)
    assert TagConcurrencyLimitsCounter(limits, [hung] * each).is_blocked(hung)
    assert not TagConcurrencyLimitsCounter(limits, [hung] * each).is_blocked(sound)
