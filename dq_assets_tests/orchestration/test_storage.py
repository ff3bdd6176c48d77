import json
import math
import os
import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import dagster as dg
import numpy as np
import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory

from dq_assets.orchestration.instance import open_instance
from dq_assets.orchestration.runs.executing import error_of
from dq_assets.orchestration.runs.liveness import reap
from dq_assets.orchestration.storage.interface import CheckReport, PartitionReport
from dq_assets.orchestration.storage.retention import prune
from dq_assets.orchestration.storage.schema import revisions
from dq_assets_tests.orchestration.toy import (
    CHECK,
    PARTITIONED,
    A,
    B,
    Script,
    day,
    graphql,
    in_flight,
    in_process,
    open_kind,
    open_with_stock_classes,
    points,
    project_in,
    run,
    view,
)
from dq_assets_tests.support.processes import eventually

AWKWARD = 'a "b" \\ \n %s {x} \0 \1 "value" é 😀'
METADATA = {
    AWKWARD: AWKWARD,
    "float": 0.1 + 0.2,
    "numpy": np.float64(1e-300),
    "infinite": -math.inf,
    "int": 2**70,
    "bool": True,
    "none": None,
    "markdown": dg.MetadataValue.md("![plot](/dq/a.svg)"),
    "time": dg.MetadataValue.timestamp(1.5),
}


def assert_all_is_dagsters_json(instance):
    """Reading each stored event, and writing it with Dagster's serializer, changes nothing."""
    query = "SELECT event FROM event_logs UNION SELECT evaluation_event FROM asset_check_executions"
    with instance.event_log_storage.index_connection() as connection:
        texts = connection.exec_driver_sql(query).scalars().all()
    assert len(texts) > 10
    for text in texts:
        assert json.loads(text) == json.loads(dg.serialize_value(dg.deserialize_value(text)))


def test_bulk_events_are_what_dagster_would_write(tmp_path):
    check = CheckReport(False, dg.AssetCheckSeverity.WARN, AWKWARD, METADATA)
    reports = {A: [PartitionReport(day(1), METADATA, check), *points(2)], B: points(1)}
    with open_instance(project_in(tmp_path)) as instance:
        run(instance, 1, 3, Script(reports, complete=(A,), fail=True))
        assert_all_is_dagsters_json(instance)
        stored = instance.fetch_materializations(A, 9).records[-1]
        log = instance.event_log_storage
        result = log.get_asset_check_execution_history(dg.AssetCheckKey(A, CHECK), 9)[-1].evaluation

    assert stored.asset_materialization == dg.AssetMaterialization(
        A, partition=day(1), metadata=METADATA
    )
    target = result.target_materialization_data
    assert (target.storage_id, target.run_id) == (stored.storage_id, stored.run_id)
    assert result == dg.AssetCheckEvaluation(
        A, CHECK, False, METADATA, target, check.severity, AWKWARD, partition=day(1)
    )


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_stock_classes_show_the_same_and_can_carry_on(kind, request, tmp_path):
    with open_kind(kind, request, tmp_path) as ours:
        run(ours, 1, 4, Script({A: points(1, 2) + points(3, passed=False), B: points(1, 2)}))
        last = run(ours, 2, 4, Script({A: points(2, value=7.0)}, complete=(A,), fail=True))
        with open_with_stock_classes(tmp_path) as stock:
            assert type(stock.event_log_storage).__module__.startswith("dagster")
            shown = [view(stock, key) for key in (A, B)]
            assert stock.all_logs(last.run_id) == ours.all_logs(last.run_id)
            ours.wipe_asset_cached_status([A, B])
            assert shown == [view(ours, key) for key in (A, B)]
            run(stock, 5, 5, Script({A: points(5)}), keys=[A])
        assert view(ours)["values"] == {1: 2.5, 2: 9.0, 3: 4.5, 5: 6.5}

    assert shown[0]["checks"] == {1: "SUCCEEDED", 2: "SUCCEEDED", 3: "FAILED"}
    assert shown[1]["status"] == {1: "MATERIALIZED", 2: "FAILED", 3: "FAILED", 4: "FAILED"}


def layout(connection):
    inspector = sa.inspect(connection)
    return {
        table: (
            [(c["name"], str(c["type"]), c["nullable"]) for c in inspector.get_columns(table)],
            sorted((i["name"], i["column_names"]) for i in inspector.get_indexes(table)),
        )
        for table in inspector.get_table_names()
    } | {
        "done": set(connection.scalars(sa.text("SELECT name FROM secondary_indexes"))),
        "revision": connection.scalar(sa.text("SELECT version_num FROM alembic_version")),
    }


def test_the_schema_is_the_one_that_dagster_creates(postgres, tmp_path):
    os.environ["DQ_STORE_URL"] = postgres.new_database()
    url = postgres.new_database().replace("postgresql:", "postgresql+psycopg2:")
    overrides = {"storage": {"postgres": {"postgres_url": url}}}
    layouts = []
    for instance in (
        open_instance(project_in(tmp_path)),
        dg.DagsterInstance.local_temp(str(tmp_path), overrides=overrides),
    ):
        with instance, instance.event_log_storage.index_connection() as connection:
            layouts.append(layout(connection))
    assert layouts[0] == layouts[1]


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_log_of_an_earlier_dagster_is_migrated_as_it_opens(kind, request, tmp_path):
    scripts = ScriptDirectory(str(Path(dg.__file__).parent / "_core/storage/alembic"))
    head = scripts.get_revision("head")
    assert revisions()[0] == head.revision
    with open_kind(kind, request, tmp_path) as instance:
        with instance.event_log_storage.index_transaction() as connection:
            connection.exec_driver_sql(
                f"UPDATE alembic_version SET version_num = '{head.down_revision}'"
            )
        with (
            open_instance(project_in(tmp_path)) as again,
            again.event_log_storage.index_connection() as connection,
        ):
            assert layout(connection)["revision"] == head.revision


def test_dagsters_migration_command_runs_on_our_file(tmp_path):
    with open_instance(project_in(tmp_path)) as instance:
        instance.upgrade()
        assert run(instance, 1, 1, Script({A: points(1)})).success


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_watchers_and_asset_sensors_see_bulk_events(kind, request, tmp_path):
    @dg.asset_sensor(asset_key=A, job_name="any")
    def sensor(context, event):
        return dg.SkipReason(event.asset_materialization.partition)

    with open_kind(kind, request, tmp_path) as instance:
        seen = []

        def watch(context):
            instance.watch_event_logs(context.run.run_id, None, lambda e, _: seen.append(e))

        outcome = run(instance, 1, 3, Script({A: points(1, 2, 3)}, before=watch))
        stored = instance.all_logs(outcome.run_id)
        eventually(lambda: len(seen) >= len(stored))
        tick = sensor.evaluate_tick(dg.build_sensor_context(instance))

    assert seen == stored
    assert tick.skip_message == day(3)


RUN_PAGE = """query($run: ID!) { runOrError(runId: $run) { ... on Run {
  stats { ... on RunStatsSnapshot { materializations stepsSucceeded } }
  stepStats { stepKey status materializations { partition } }
  assets { key { path } }
  eventConnection { events { __typename ... on MessageEvent { level stepKey eventType }
    ... on AssetMaterializationPlannedEvent { assetKey { path } }
    ... on MaterializationEvent { assetKey { path } partition label tags { key } }
    ... on AssetCheckEvaluationEvent { evaluation { success checkName partition
      metadataEntries { label } } } } } } } }"""


def test_the_run_page_is_the_same_as_on_stock_storage(tmp_path):
    pages = []
    for kind in ("sqlite", "ephemeral"):
        with open_kind(kind, None, tmp_path) as instance, graphql(instance) as ask:
            outcome = run(instance, 1, 2, Script({A: points(1, 2)}), keys=[A])
            page = ask(RUN_PAGE, run=outcome.run_id)["runOrError"]
        page["eventConnection"] = sorted(map(str, page["eventConnection"]["events"]))
        pages.append(page)
    assert pages[0] == pages[1]
    assert pages[0]["stats"] == {"materializations": 2, "stepsSucceeded": 1}


def test_no_query_of_a_run_or_asset_reads_the_whole_log(tmp_path):
    with open_instance(project_in(tmp_path)) as instance:
        plans = set()

        @sa.event.listens_for(instance.event_log_storage._engine, "before_cursor_execute")
        def explain(connection, cursor, statement, parameters, context, many):
            # Pruning does list all plans, of which it leaves about a day's.
            if "event_logs" in statement and "min(event_logs.id)" not in statement and not many:
                plans.update(
                    r[3] for r in cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
                )

        run_id = run(instance, 1, 3, Script({A: points(1, 2)}, complete=(A,), fail=True)).run_id
        view(instance)
        with graphql(instance) as ask:
            ask(RUN_PAGE, run=run_id)
        instance.event_log_storage.withdraw_unread(run_id, dg.DagsterEventType.RUN_CANCELED)
        run(instance, 1, 3, Script())
        prune(instance, time.time(), PARTITIONED)
        assert instance.get_runs_count() == 0

    assert any("idx_events_by_run_id" in plan for plan in plans)
    wide = ("SCAN event_logs", "idx_event_type", "idx_step_key")
    assert [plan for plan in plans if any(each in plan for each in wide)] == []


def test_a_wiped_asset_shows_only_what_came_after(tmp_path):
    with open_instance(project_in(tmp_path)) as instance:
        run(instance, 1, 2, Script({A: points(1, 2)}))
        instance.wipe_assets([A])
        run(instance, 3, 9, Script({A: points(*range(3, 10))}))
        assert instance.get_materialized_partitions(A) == {day(n) for n in range(3, 10)}


def _write(folder, times):
    with open_instance(project_in(folder)) as instance:
        for _ in range(times):
            month = points(*range(1, 32))
            outcome = run(instance, 1, 31, Script({A: month, B: month}))
            assert outcome.success, error_of(outcome)
            (folder / f"{outcome.run_id}.done").touch()


def _assert_whole(instance, folder):
    """Every acknowledged run is all there, and no point is without its check or the reverse."""
    log = instance.event_log_storage
    for key in (A, B):
        stored = instance.fetch_materializations(key, 10_000).records
        checks = log.get_asset_check_execution_history(dg.AssetCheckKey(key, CHECK), 100_000)
        results = [each for each in checks if each.status.value != "PLANNED"]
        assert sorted((r.storage_id, r.partition_key) for r in stored) == sorted(
            (each.evaluation.target_materialization_data.storage_id, each.partition)
            for each in results
        )
        if stored:
            (record,) = instance.get_asset_records([key])
            assert record.asset_entry.last_materialization_record == stored[0]
        for done in folder.glob("*.done"):
            assert sum(record.run_id == done.stem for record in stored) == 31


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.slow
def test_processes_create_and_write_at_once(kind, request, tmp_path):
    if kind == "postgres":
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")
    writers = [in_process(_write, tmp_path, 2) for _ in range(4)]
    for writer in writers:
        writer.join()

    assert [writer.exitcode for writer in writers] == [0] * 4
    with open_instance(project_in(tmp_path)) as instance:
        assert instance.get_runs_count() == 8
        _assert_whole(instance, tmp_path)


@pytest.mark.parametrize(
    ("kind", "rounds"),
    [
        ("sqlite", 3),
        pytest.param("sqlite", 60, marks=pytest.mark.slow),
        pytest.param("postgres", 30, marks=pytest.mark.slow),
    ],
)
def test_killed_writers_leave_the_log_whole(kind, rounds, request, tmp_path):
    moments = random.Random(9)
    for number in range(rounds):
        folder = tmp_path / str(number)
        folder.mkdir()
        if kind == "postgres":
            os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres").new_database()
        # The first kill falls near the creation of the storage, the second among the runs.
        for longest in (0.15, 0.6):
            writers = [in_process(_write, folder, 1_000) for _ in range(2)]
            time.sleep(moments.uniform(0, longest))
            for writer in writers:
                writer.kill()
            for writer in writers:
                writer.join()
                assert writer.exitcode == -9

        _write(folder, 1)
        with open_instance(project_in(folder)) as instance:
            reap(instance)
            assert not in_flight(instance)
            _assert_whole(instance, folder)
        if kind == "sqlite":
            with closing(sqlite3.connect(folder / ".dq/dagster/dagster.db")) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
