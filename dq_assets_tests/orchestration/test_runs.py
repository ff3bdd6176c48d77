import os
import signal
import time

import dagster as dg
import pytest

from dq_assets.orchestration.instance import open_instance
from dq_assets.orchestration.runs import liveness
from dq_assets.orchestration.runs.executing import error_of, execute
from dq_assets.orchestration.runs.liveness import reap
from dq_assets.orchestration.tags import COLLECTION_TAG, range_tags
from dq_assets_tests.orchestration.toy import (
    A,
    B,
    Script,
    day,
    in_flight,
    in_process,
    job_of,
    metrics,
    open_kind,
    points,
    project_in,
    run,
    view,
)
from dq_assets_tests.support.processes import eventually


@pytest.fixture
def instance(tmp_path):
    with open_instance(project_in(tmp_path)) as opened:
        yield opened


def test_a_run_is_recorded_and_prints_nothing(instance, capfd):
    outcome = run(instance, 2, 4, Script({A: points(2)}, complete=(), fail=True), keys=[A])

    recorded = instance.get_run_by_id(outcome.run_id)
    assert (outcome.success, error_of(outcome)) == (False, "The warehouse is away.")
    assert recorded.status is dg.DagsterRunStatus.FAILURE
    assert range_tags(day(2), day(4)).items() <= recorded.tags.items()
    assert view(instance, B)["status"] == {}
    assert capfd.readouterr() == ("", "")


def test_one_run_holds_definitions_that_start_on_different_days(instance):
    young = dg.AssetKey(["users", "c"])
    later = dg.DailyPartitionsDefinition("2026-01-05")
    job = job_of(
        metrics(lambda: Script({A: points(5, 6)})),
        metrics(lambda: Script({young: points(5, 6)}, complete=[young]), [young], later),
    )

    outcome = execute(job, instance, range_tags(day(5), day(6)))

    assert outcome.success
    for key in (A, young):
        assert instance.get_materialized_partitions(key) == {day(5), day(6)}


def test_ctrl_c_ends_the_run_and_reaches_the_caller(instance):
    def interrupt(_):
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(30)

    run(instance, 1, 1, Script({A: points(1)}))
    with pytest.raises(KeyboardInterrupt):
        run(instance, 1, 2, Script(before=interrupt))
    assert not in_flight(instance)
    assert view(instance)["status"] == {1: "MATERIALIZED", 2: "FAILED"}


def _hang(folder, launcher):
    with open_kind("sqlite", None, folder) as instance:

        def hang(context):
            (folder / "started").touch()
            time.sleep(60)

        if launcher == "ours":
            run(instance, 1, 2, Script(before=hang))
        else:
            tags = {COLLECTION_TAG: "true", **range_tags(day(1), day(2))}
            job = job_of(metrics(lambda: Script(before=hang)))
            job.execute_in_process(instance=instance, tags=tags)


@pytest.mark.parametrize("launcher", ["ours", "other"])
def test_a_killed_run_is_reaped_and_spoils_no_earlier_result(launcher, tmp_path):
    with open_kind("sqlite", None, tmp_path) as instance:
        run(instance, 1, 1, Script({A: points(1)}))
        worker = in_process(_hang, tmp_path, launcher)
        try:
            eventually((tmp_path / "started").exists)
            (running,) = in_flight(instance)
            assert reap(instance) == []
            view(instance)
        finally:
            worker.kill()
            worker.join()

        assert reap(instance) == [running.run_id]
        assert in_flight(instance) == []
        shown = view(instance)
    assert shown["status"] == {1: "MATERIALIZED", 2: "FAILED"}
    assert shown["checks"] == {1: "SUCCEEDED", 2: "EXECUTION_FAILED"}
    assert shown["values"] == {1: 2.5}


def test_another_machine_goes_by_the_heartbeat(postgres_url, tmp_path, monkeypatch):
    os.environ["DQ_STORE_URL"] = postgres_url
    monkeypatch.setattr(liveness, "HEARTBEAT_SECONDS", 0.05)
    with (
        open_instance(project_in(tmp_path / "here")) as here,
        open_instance(project_in(tmp_path / "there")) as there,
    ):
        run_id = here.create_run_for_job(job_of(metrics(Script))).run_id
        liveness.hold(here, run_id)
        eventually(lambda: liveness.HEARTBEAT_TAG in there.get_run_by_id(run_id).tags)
        assert reap(there) == []

        liveness.release(here, run_id)
        monkeypatch.setattr(liveness, "SILENCE_SECONDS", 0)
        assert reap(there) == [run_id]


def test_a_run_that_nobody_launched_is_reaped_only_if_it_is_ours(instance, monkeypatch):
    job = job_of(metrics(Script))
    ours = instance.create_run_for_job(job, tags={COLLECTION_TAG: "true"})
    instance.create_run_for_job(job)
    assert reap(instance) == []

    monkeypatch.setattr(liveness, "SILENCE_SECONDS", 1e-9)
    assert reap(instance) == [ours.run_id]
