"""What we assume of Dagster's private parts. After an upgrade, these fail first."""

import ast
import inspect
from pathlib import Path

import dagster
import pytest

import dq_assets
from dq_assets.orchestration import tags
from dq_assets.orchestration.storage.fast import check_fit

PACKAGE = Path(dq_assets.__file__).parent


def _private_imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name for name in names if name.startswith("dagster") and "._" in name)


USERS = [
    PACKAGE / f"orchestration/internals/{name}.py" for name in ("instance", "serving", "storage")
]
NAMES = sorted({name for path in USERS for name in _private_imports(path)})


def test_no_other_module_imports_private_names():
    assert sorted(path for path in PACKAGE.rglob("*.py") if any(_private_imports(path))) == USERS
    assert len(NAMES) <= 23


def test_no_other_module_spells_out_a_private_path():
    texts = {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    spelling = [path for path, text in texts.items() if "._core" in text or "_core/" in text]
    assert sorted(spelling) == USERS


@pytest.mark.parametrize("name", NAMES)
def test_the_name_exists(name):
    module, _, attribute = name.rpartition(".")
    assert hasattr(__import__(module, fromlist=[attribute]), attribute)


def test_what_we_override_exists():
    check_fit()
    for member in ("_get_event_batch_size", "handle_new_event", "submit_run", "get_run_by_id"):
        assert hasattr(dagster.DagsterInstance, member)


def test_a_runs_process_is_given_its_request_first():
    from dagster._grpc import impl, server

    assert "target=start_run_in_subprocess" in inspect.getsource(server.DagsterApiServer.StartRun)
    first, *_ = inspect.signature(impl.start_run_in_subprocess).parameters
    assert first == "serialized_execute_run_args"


def test_the_daemons_read_the_intervals_that_we_set():
    from dagster._daemon import backfill, sensor

    assert "MIN_INTERVAL_LOOP_TIME" in inspect.getsource(sensor.execute_sensor_iteration_loop)
    assert "controller import DEFAULT_DAEMON_INTERVAL_SECONDS" in inspect.getsource(
        backfill.execute_backfill_iteration_loop
    )


def test_the_names_that_we_spell_out_are_dagsters():
    from dagster._core.definitions.assets.job.asset_job import IMPLICIT_ASSET_JOB_NAME
    from dagster._core.storage import dagster_run
    from dagster._core.storage import tags as theirs

    assert tags.IMPLICIT_ASSET_JOB_NAME == IMPLICIT_ASSET_JOB_NAME
    assert set(tags.FINISHED) == set(dagster_run.FINISHED_STATUSES)
    assert set(tags.UNFINISHED) == set(dagster_run.NOT_FINISHED_STATUSES)
    assert tags.BACKFILL_TAG == theirs.BACKFILL_ID_TAG
    assert tags.SENSOR_TAG == theirs.SENSOR_NAME_TAG
    assert tags.PRIORITY_TAG == theirs.PRIORITY_TAG
    assert tags.PARTITION_TAG == theirs.PARTITION_NAME_TAG
    assert tags.RANGE_START_TAG == theirs.ASSET_PARTITION_RANGE_START_TAG
    assert tags.RANGE_END_TAG == theirs.ASSET_PARTITION_RANGE_END_TAG
