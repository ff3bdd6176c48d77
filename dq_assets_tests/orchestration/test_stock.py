"""Doing without Dagster's private names: on someone's own instance, and when they do not fit."""

import json
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import dagster as dg
import pytest
import sqlalchemy as sa

from dq_assets.orchestration.definitions.jobs import apply_retention
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.instance import open_instance
from dq_assets.orchestration.internals.storage import SqlEventLogStorage
from dq_assets.orchestration.storage import fast, stock
from dq_assets_tests.orchestration.test_migration import SHOWN, install_released_log, shown_by
from dq_assets_tests.orchestration.toy import (
    A,
    Script,
    open_kind,
    points,
    project_in,
    run,
    view,
)

HOST = """
import json, sys
import dagster as dg
from dq_assets import DqComponent, build_definitions
from dq_assets.definitions import defs

definitions = build_definitions(sys.argv[1], key_prefix="dq")
with dg.DagsterInstance.ephemeral() as instance:
    for sensor in definitions.sensors:
        tick = sensor.evaluate_tick(dg.build_sensor_context(instance, definitions=definitions))
        for each in tick.run_requests:
            tags = {**each.tags, "dagster/sensor_name": sensor.name}
            job = definitions.resolve_job_def(sensor.name)
            job.execute_in_process(each.run_config, instance, tags=tags)
    key = dg.AssetKey(["dq", "orders", "rows"])
    assert sys.argv[2] in instance.get_materialized_partitions(key)
    job = definitions.resolve_implicit_global_asset_job_def()
    job.execute_in_process(instance=instance, partition_key=sys.argv[2])
    for name in ("dq_run_now", "dq_housekeeping"):
        definitions.resolve_job_def(name).execute_in_process(instance=instance)
print(json.dumps([name for name in sys.modules if name.startswith("dq_assets.orchestration.")]))
"""


def test_a_guest_loads_nothing_that_is_built_on_private_names(shop):
    yesterday = f"{datetime.now(UTC) - timedelta(days=1):%Y-%m-%d}"
    shop.add([f"{yesterday} 12:00"])
    shop.configure(backfill="3d")
    command = [sys.executable, "-c", HOST, shop.folder / "dq.yaml", yesterday]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    loaded = {name.removeprefix("dq_assets.orchestration.") for name in json.loads(done.stdout)}
    assert "steps.emitting" in loaded
    assert not loaded & {"internals", "instance", "serving", "runs.liveness", "definitions.own"}
    assert {name for name in loaded if name.startswith("storage.")} == {"storage.interface"}


def test_a_hosts_tables_are_reached_by_dagsters_code_alone(tmp_path, shop):
    shop.configure(top={"retention": "1s"})
    namespace = Namespace(shop.workspace())
    callers = set()

    def note_caller(*_):
        frame = sys._getframe(1)
        while frame.f_globals["__name__"].startswith(("sqlalchemy", "contextlib")):
            frame = frame.f_back
        callers.add(frame.f_globals["__name__"].partition(".")[0])

    with open_kind("stock sqlite", None, tmp_path) as instance:
        sa.event.listen(sa.Engine, "before_cursor_execute", note_caller)
        try:
            run(instance, 1, 3, Script({A: points(1)}, complete=(A,), fail=True))
            apply_retention(instance, namespace)
        finally:
            sa.event.remove(sa.Engine, "before_cursor_execute", note_caller)
    assert "dagster" in callers
    assert "dq_assets" not in callers


@contextmanager
def _misfit():
    """Have the fast storage need something that Dagster lacks."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fast, "MEMBERS", [(SqlEventLogStorage, "_renamed")])
        stock.is_fast_storage_usable.cache_clear()
        try:
            yield
        finally:
            stock.is_fast_storage_usable.cache_clear()


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.slow
def test_stock_classes_take_over_the_log_with_one_message(kind, request, tmp_path, caplog):
    project = install_released_log(kind, request, tmp_path)
    with _misfit(), open_instance(project) as instance:
        open_instance(project).dispose()
        assert type(instance.event_log_storage).__module__.startswith("dagster")
        for name, shown in shown_by(instance).items():
            assert shown | {"checks": None} == SHOWN[name] | {"checks": None}
        assert run(instance, 5, 5, Script({A: points(5)}), keys=[A]).success
        assert "postgresql" not in instance.info_str()

    (message,) = [each for each in caplog.messages if "does not fit" in each]
    assert dg.__version__ in message
    assert "_renamed" in message
    with open_instance(project) as instance:
        assert view(instance)["status"] == dict.fromkeys(range(1, 11), "MATERIALIZED")


def test_a_log_begun_by_stock_classes_is_carried_on(tmp_path):
    with _misfit(), open_instance(project_in(tmp_path)) as instance:
        run(instance, 1, 1, Script({A: points(1)}))
    with open_instance(project_in(tmp_path)) as instance:
        run(instance, 2, 2, Script({A: points(2)}))
        assert view(instance)["values"] == {1: 2.5, 2: 3.5}
