"""The same steps, on our storage and on Dagster's own, seen through the UI's queries."""

import dagster as dg
import pytest

from dq_assets.orchestration.runs.executing import error_of
from dq_assets.orchestration.storage.interface import PartitionReport
from dq_assets.orchestration.tags import range_tags
from dq_assets_tests.orchestration.toy import (
    CHECK,
    DAYS,
    A,
    B,
    Script,
    day,
    job_of,
    metrics,
    open_kind,
    points,
    run,
    view,
)

DONE, FAILED, PASSED = "MATERIALIZED", "FAILED", "SUCCEEDED"


@pytest.fixture(params=["sqlite", "ephemeral"])
def instance(request, tmp_path):
    with open_kind(request.param, request, tmp_path) as opened:
        yield opened


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def ours(request, tmp_path):
    with open_kind(request.param, request, tmp_path) as opened:
        yield opened


@pytest.mark.parametrize("kind", ["sqlite", "postgres", "stock sqlite", "stock postgres"])
@pytest.mark.slow
def test_a_history_of_late_rows_and_failures(kind, request, tmp_path):
    with open_kind(kind, request, tmp_path) as instance:
        assert run(instance, 2, 3, Script({A: points(2, 3), B: points(2)})).success
        during = {}
        late = Script(
            {A: points(1, value=10.5) + points(3) + points(4, passed=False)},
            complete=(A,),
            fail=True,
            before=lambda _: during.update(view(instance)),
        )
        assert error_of(run(instance, 3, 4, late)) == "The warehouse is away."
        a, b = view(instance), view(instance, B)

    assert during["status"] == {2: DONE, 3: "MATERIALIZING", 4: "MATERIALIZING"}
    assert during["checks"] == {2: PASSED, 3: "IN_PROGRESS", 4: "IN_PROGRESS"}
    assert a["status"] == dict.fromkeys([1, 2, 3, 4], DONE)
    assert a["values"] == {1: 11.5, 2: 3.5, 3: 4.5, 4: 5.5}
    assert a["checks"] == {1: PASSED, 2: PASSED, 3: PASSED, 4: FAILED}
    assert a["metadata"][0][1] == {"label": "note", "text": "é\\"}
    assert a["latest"] == [{"partition": day(4)}]
    # A stock log takes the headline again only as a result of no partition.
    headline = {"description": 'Is "it" 5%s?', "severity": "ERROR"}
    headline["partition"] = None if kind.startswith("stock") else day(4)
    assert a["latest_check"] == {"status": FAILED, "evaluation": headline}
    assert b["status"] == {2: DONE, 3: FAILED, 4: FAILED}
    assert b["checks"] == {2: PASSED, 3: "EXECUTION_FAILED", 4: "EXECUTION_FAILED"}


def test_each_report_is_recorded_once_and_no_check_stays_planned(ours):
    instance = ours
    reports = [*points(1, 2), PartitionReport(day(3), {"value": 0.0})]
    outcome = run(instance, 1, 5, Script({A: reports}))

    stored = instance.fetch_materializations(A, 100, ascending=True).records
    assert [record.partition_key for record in stored] == [day(1), day(2), day(3)]
    log = instance.event_log_storage
    history = log.get_asset_check_execution_history(dg.AssetCheckKey(A, CHECK), 100)[::-1]
    targets = [each.evaluation.target_materialization_data for each in history]
    assert [(t.storage_id, t.timestamp) for t in targets] == [
        (record.storage_id, record.timestamp) for record in stored[:2]
    ]
    assert not log.get_asset_check_execution_history(dg.AssetCheckKey(B, CHECK), 100)
    assert not any("did not yield" in e.user_message for e in instance.all_logs(outcome.run_id))


def test_a_run_that_reports_nothing_leaves_partitions_as_they_were(ours):
    run(ours, 1, 2, Script({A: points(1, 2)}))
    run(ours, 2, 3, Script(complete=(), fail=True))
    before = view(ours)
    assert before["status"] == {1: DONE, 2: FAILED, 3: FAILED}

    def look_afresh(_):
        ours.wipe_asset_cached_status([A])
        view(ours)

    assert run(ours, 1, 4, Script(before=look_afresh)).success
    assert view(ours) == before


def test_the_last_report_is_the_headline_wherever_it_lies(ours):
    for first, last, newest in [(1, 3, 9), (8, 9, 9)]:
        run(ours, first, last, Script({A: points(2) + points(newest, passed=False)}))
        shown = view(ours)
        assert shown["latest"] == [{"partition": day(newest)}]
        assert shown["latest_check"]["evaluation"]["partition"] == day(newest)


@pytest.mark.parametrize("ending", ["report_run_canceled", "report_run_failed"])
def test_a_run_of_any_origin_that_is_stopped_spoils_nothing(ours, ending):
    run(ours, 1, 2, Script({A: points(1) + points(2, passed=False)}))
    run(ours, 3, 3, Script({A: points(3)}))
    run(ours, 3, 3, Script(complete=(), fail=True), keys=[A])
    before = view(ours)

    def stop(context):
        assert view(ours)["status"][1] == "MATERIALIZING"
        getattr(ours, ending)(context.run)
        after.update(view(ours))

    after = {}
    job = job_of(metrics(lambda: Script(before=stop)))
    job.execute_in_process(instance=ours, tags=range_tags(day(1), day(3)))
    assert after == before


def test_a_failed_step_stays_failed_when_its_run_is_killed_later(ours):
    later = dg.AssetKey(["users", "c"])
    shown = {}

    def kill(context):
        ours.report_run_failed(context.run)
        shown.update(view(ours), later=ours.get_status_by_partition(later, [day(1)], DAYS))

    first, second = Script({A: points(1)}), Script({later: points(1)}, complete=[later])
    job = job_of(metrics(lambda: first), metrics(lambda: second, [later]))
    job.execute_in_process(instance=ours, partition_key=day(1))
    first, second = Script(complete=(), fail=True), Script(complete=[later], before=kill)
    job.execute_in_process(instance=ours, partition_key=day(1), raise_on_error=False)

    assert (shown["status"], shown["checks"]) == ({1: FAILED}, {1: "EXECUTION_FAILED"})
    assert shown["later"][day(1)].value == DONE


def test_a_deleted_run_leaves_its_values_and_takes_its_failures(ours):
    good = run(ours, 1, 2, Script({A: points(1, 2)}))
    before = view(ours)
    failed = run(ours, 2, 3, Script(complete=(), fail=True))
    assert view(ours) != before

    for each in (good, failed):
        ours.delete_run(each.run_id)
    assert view(ours) == before


def test_a_failed_asset_keeps_the_partitions_that_it_did_report(instance):
    run(instance, 1, 2, Script({A: points(1)}, complete=(), fail=True))

    shown = view(instance)
    assert shown["status"] == {1: DONE, 2: FAILED}
    assert shown["checks"] == {1: PASSED, 2: "EXECUTION_FAILED"}


def test_a_blocked_asset_stops_its_own_consumers_only(instance):
    ran = []

    def consumer(key):
        @dg.asset(name=f"after_{key.path[-1]}", deps=[key], partitions_def=DAYS)
        def consume() -> None:
            ran.append(key)

        return consume

    script = Script({A: points(1, passed=False)}, complete=(B,), blocked={A: "Too few rows."})
    outcome = run(instance, 1, 1, script, consumer(A), consumer(B))

    assert ran == [B]
    assert view(instance)["status"] == {1: DONE}
    # The public way to let a consumer start is to materialize.
    assert bool(instance.fetch_materializations(B, 1).records) == instance.is_ephemeral
    assert any("Too few rows." in e.user_message for e in instance.all_logs(outcome.run_id))
