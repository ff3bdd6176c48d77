import os
import signal
import time
from datetime import datetime, timedelta

import dagster as dg
import pytest
import sqlalchemy as sa
import time_machine
from dagster._core.scheduler.instigation import InstigatorType, TickData, TickStatus
from hypothesis import given
from hypothesis import strategies as st

from dq_assets.core.windows import DAY
from dq_assets.orchestration.definitions.jobs import apply_retention
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.storage import retention
from dq_assets.orchestration.storage.interface import PartitionReport
from dq_assets.orchestration.storage.pruned_partitions import PrunedPartitions, as_ranges, keys_in
from dq_assets.orchestration.storage.retention import prune
from dq_assets.orchestration.tags import range_tags
from dq_assets_tests.orchestration.toy import (
    CHECK,
    PARTITIONED,
    A,
    B,
    Script,
    day,
    graphql,
    job_of,
    metrics,
    open_kind,
    open_with_stock_classes,
    points,
    rows_in,
    run,
    view,
)

PARTITION_PAGE = """query($key: AssetKeyInput!, $day: String!) { assetNodeOrError(assetKey: $key) {
  ... on AssetNode { latestRunForPartition(partition: $day) { id }
    assetMaterializations(partitions: [$day]) { partition timestamp runOrError { __typename }
      metadataEntries { ... on TextMetadataEntry { text } } } } } }"""


def _uncached_views(instance):
    for key in (A, B):
        instance.wipe_asset_cached_status([key])
    return [view(instance, key) for key in (A, B)]


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_the_ui_shows_the_same_partitions_afterwards(kind, request, tmp_path):
    with open_kind(kind, request, tmp_path) as instance:
        old = run(instance, 1, 3, Script({A: points(1, 2, 3), B: points(1, 2, 3)}))
        run(instance, 4, 4, Script(complete=(), fail=True), keys=[A])
        run(instance, 4, 4, Script({A: points(2, 4, value=7.0, passed=False)}), keys=[A])
        still_failed = run(instance, 5, 5, Script(complete=(), fail=True), keys=[B])
        cutoff = time.time()
        recent = run(instance, 3, 3, Script({A: points(3, value=20.0)}))
        before = _uncached_views(instance)

        prune(instance, cutoff, PARTITIONED)

        assert _uncached_views(instance) == before
        assert before[0]["values"] == {1: 2.5, 2: 9.0, 3: 23.0, 4: 11.0}
        assert before[1]["status"][5] == "FAILED"
        assert set(instance.get_run_ids()) == {still_failed.run_id, recent.run_id}
        assert len(instance.fetch_materializations(A, 100).records) == 4
        log = instance.event_log_storage
        assert len(log.get_asset_check_execution_history(dg.AssetCheckKey(A, CHECK), 100)) == 4
        left = {entry.dagster_event_type for entry in instance.all_logs(old.run_id)}
        assert left == {dg.DagsterEventType.ASSET_MATERIALIZATION}
        size = _stored_bytes(instance)
        prune(instance, cutoff, PARTITIONED)
        assert _stored_bytes(instance) == size
        assert run(instance, 5, 5, Script({A: points(5)}), keys=[A]).success


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.slow
def test_pruned_partitions_keep_their_status(kind, request, tmp_path, monkeypatch):
    monkeypatch.setattr(retention, "RECENT_PARTITIONS", 2)
    with open_kind(kind, request, tmp_path) as instance:
        run(instance, 1, 4, Script({A: points(1, 2, 3) + points(4, passed=False)}), keys=[A])
        run(instance, 5, 6, Script({A: points(5, 6)}), keys=[A])
        run(instance, 6, 6, Script(complete=(), fail=True), keys=[A])
        run(instance, 7, 8, Script({A: points(7, 8)}), keys=[A])
        before, _ = _uncached_views(instance)

        prune(instance, time.time(), PARTITIONED)
        assert len(PrunedPartitions.read(instance, A).keys) == 4

        with open_with_stock_classes(tmp_path) as stock:
            assert view(stock)["status"] == before["status"]
            stock.wipe_asset_cached_status([A])
            assert 1 not in view(stock)["status"]
        run(instance, 8, 8, Script(), keys=[A])
        prune(instance, time.time(), PARTITIONED)
        assert view(instance)["status"] == before["status"]
        earlier = dg.DailyPartitionsDefinition("2025-01-01")
        assert (
            instance.get_status_by_partition(A, [day(1)], earlier)[day(1)].value == "MATERIALIZED"
        )
        with graphql(instance) as ask:
            page = ask(PARTITION_PAGE, key={"path": list(A.path)}, day=day(2))["assetNodeOrError"]
        (note,) = page["assetMaterializations"]
        assert note["partition"] == day(2)
        assert "The explorer has the value" in note["metadataEntries"][0]["text"]

        for after in (view(instance), _uncached_views(instance)[0]):
            assert after["values"] == {n: before["values"][n] for n in (4, 6, 7, 8)}
            for part in ("status", "checks", "latest", "latest_check"):
                assert after[part] == before[part]

        def interrupt(_):
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(30)

        run(instance, 1, 1, Script({A: points(1, passed=False)}), keys=[A])
        run(instance, 2, 2, Script(complete=(), fail=True), keys=[A])
        run(instance, 3, 3, Script(), keys=[A])
        with pytest.raises(KeyboardInterrupt):
            run(instance, 5, 5, Script(before=interrupt), keys=[A])
        for shown in (view(instance), _uncached_views(instance)[0]):
            assert shown["status"] == before["status"] | {2: "FAILED"}
            assert shown["checks"] == before["checks"] | {1: "FAILED", 2: "EXECUTION_FAILED"}

        instance.wipe_assets([A])
        run(instance, 9, 9, Script({A: points(9)}), keys=[A])
        prune(instance, time.time(), PARTITIONED)
        assert instance.get_materialized_partitions(A) == {day(9)}


def test_a_day_old_run_loses_only_lines_that_repeat_others(tmp_path):
    with open_kind("sqlite", None, tmp_path) as instance:
        run(instance, 1, 3, Script(complete=(), fail=True), keys=[A])
        old = run(instance, 1, 2, Script({A: points(1) + points(2, passed=False)}), keys=[A])
        before = _uncached_views(instance)
        events = rows_in(instance, "event_logs")
        prune(instance, 0.0, PARTITIONED)
        assert rows_in(instance, "event_logs") == events

        with time_machine.travel(time.time() + 2 * DAY):
            prune(instance, 0.0, PARTITIONED)
        assert rows_in(instance, "event_logs") == events - 5

        assert _uncached_views(instance) == before
        (result,) = instance.all_logs(old.run_id, dg.DagsterEventType.ASSET_CHECK_EVALUATION)
        assert not result.dagster_event.event_specific_data.passed


def _stored_bytes(instance):
    with instance.event_log_storage.index_connection() as connection:
        tables = sa.inspect(connection).get_table_names()
        rows = [connection.exec_driver_sql(f"SELECT * FROM {table}").all() for table in tables]
    return sum(len(str(value)) for each in rows for row in each for value in row)


def test_past_retention_the_log_stops_growing(tmp_path, monkeypatch):
    monkeypatch.setattr(retention, "RECENT_PARTITIONS", 2)
    sizes = []
    with open_kind("sqlite", None, tmp_path) as instance:
        for first in (1, 11, 21):
            days = points(*range(first, first + 10))
            run(instance, first, first + 9, Script({A: days, B: days}))
            prune(instance, time.time(), PARTITIONED)
            sizes.append(_stored_bytes(instance))
        assert view(instance)["checks"] == dict.fromkeys(range(1, 31), "SUCCEEDED")
    assert sizes[2] - sizes[0] < 40 * 5


def test_keys_of_another_interval_go_and_those_before_the_start_stay(tmp_path):
    keys = ["2025-06-01", f"{day(1)}-10:01", day(2)]
    with open_kind("sqlite", None, tmp_path) as instance:
        run(instance, 2, 2, Script({A: [PartitionReport(key, {}) for key in keys]}))
        prune(instance, time.time(), PARTITIONED)
        assert instance.get_materialized_partitions(A) == {"2025-06-01", day(2)}


@given(st.sets(st.integers(0, 40)), st.sets(st.integers(0, 40)))
def test_ranges_give_back_their_keys(days, hours):
    start = datetime(2026, 2, 27)
    keys = {f"{start + timedelta(days=n):%Y-%m-%d}" for n in days}
    keys |= {f"{start + timedelta(hours=n, minutes=30):%Y-%m-%d-%H:%M}" for n in hours}
    assert set(keys_in(as_ranges(keys))) == keys


def test_an_untagged_run_goes_only_if_all_its_assets_are_ours(tmp_path):
    with open_kind("sqlite", None, tmp_path) as instance:
        job = job_of(metrics(lambda: Script({A: points(1)})))
        job.execute_in_process(instance=instance, tags=range_tags(day(1), day(1)))
        dg.materialize([dg.asset(name="theirs")(lambda: None)], instance=instance)

        prune(instance, time.time(), {})
        assert instance.get_runs_count() == 2
        prune(instance, time.time(), PARTITIONED)
        assert instance.get_runs_count() == 1


def test_old_ticks_go_but_for_the_latest(tmp_path):
    with open_kind("sqlite", None, tmp_path) as instance:
        for name, at in [("busy", 10.0), ("busy", 20.0), ("busy", 99.0), ("rare", 10.0)]:
            kind, status = InstigatorType.SENSOR, TickStatus.SKIPPED
            instance.create_tick(TickData(name, name, kind, status, at, selector_id=name))

        prune(instance, 50.0, {})
        assert [tick.timestamp for tick in instance.get_ticks("busy", "busy")] == [99.0]
        assert len(instance.get_ticks("rare", "rare")) == 1


def test_a_users_own_storage_is_left_alone(shop):
    shop.configure(top={"retention": "1s"})
    with dg.DagsterInstance.ephemeral() as instance, shop.workspace() as workspace:
        run(instance, 1, 1, Script({A: points(1)}))
        with time_machine.travel(time.time() + DAY):
            apply_retention(instance, Namespace(workspace))
        assert instance.get_runs_count() == 1
