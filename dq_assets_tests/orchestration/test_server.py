import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import dagster as dg
import pytest
import requests

from dq_assets.core.errors import DqError
from dq_assets.orchestration.instance import open_instance
from dq_assets.orchestration.serving.server import serve
from dq_assets_tests.orchestration.toy import A, day, project_in
from dq_assets_tests.support.processes import eventually, free_port

PROGRAM = """
import sys
from pathlib import Path
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from dq_assets.orchestration.serving.server import serve
from dq_assets_tests.orchestration.toy import project_in

def wrap(app):
    app.router.routes.insert(0, Route("/dq/", lambda _: PlainTextResponse("ours")))
    return app

folder = Path(sys.argv[1])
serve(
    project_in(folder), "127.0.0.1", int(sys.argv[2]), wrap, (folder / "ready").touch,
    version=(folder / "version").read_text, module="dq_assets_tests.orchestration.toy_location",
)
"""
LOCATION = """{ workspaceOrError { ... on Workspace { locationEntries { versionKey
  locationOrLoadError { ... on PythonError { errorChain { error { message } } }
  ... on RepositoryLocation { repositories { sensors { name } } } } } } } }"""


@contextmanager
def serving(folder, name):
    (folder / "dq.yaml").write_text(name)
    (folder / "version").write_text("1")
    port = free_port()
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, folder, str(port)],
            cwd=Path(__file__).parents[2],
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        eventually(lambda: (folder / "ready").exists() or process.poll() is not None)
        assert process.poll() is None, (folder / "log").read_text()
        yield process, f"http://127.0.0.1:{port}"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def location(url):
    return requests.post(f"{url}/graphql", json={"query": LOCATION}, timeout=30).text


def has_run(instance, sensor):
    wanted = dg.RunsFilter(statuses=[dg.DagsterRunStatus.SUCCESS], tags={"dagster/run_key": sensor})
    return instance.get_runs(wanted)


def is_all_gone(process):
    table = subprocess.run(["ps", "-A", "-o", "pgid=,stat="], capture_output=True, text=True).stdout
    rows = [line.split() for line in table.splitlines()]
    return not [state for group, state in rows if int(group) == process.pid and state[0] != "Z"]


@pytest.mark.slow
def test_a_sensor_collects_and_sigterm_ends_everything(tmp_path):
    project = project_in(tmp_path)
    with serving(tmp_path, "first") as (process, url), open_instance(project) as instance:
        assert requests.get(f"{url}/dq/", timeout=30).text == "ours"
        assert "Dagster" in requests.get(url, timeout=30).text
        with pytest.raises(DqError, match="Another `dq serve`"):
            serve(project, "127.0.0.1", free_port(), lambda app: app, print)
        eventually(lambda: has_run(instance, "first"))
        assert instance.get_materialized_partitions(A) == {day(1), day(2)}

        process.terminate()
        assert process.wait(30) == 0
        eventually(lambda: is_all_gone(process))
    assert (tmp_path / "log").read_text() == ""


def test_a_port_in_use_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(DqError, match=f"{port}: Address already in use"):
            serve(project_in(tmp_path), "127.0.0.1", port, lambda app: app, print)


@pytest.mark.slow
def test_a_broken_file_heals_and_changes_are_loaded(tmp_path):
    with (
        serving(tmp_path, "not a name") as (process, url),
        open_instance(project_in(tmp_path)) as instance,
    ):
        assert "dq.yaml:1: not a name" in location(url)
        eventually(lambda: "mended: dq.yaml:1: not a name" in (tmp_path / "log").read_text())

        (tmp_path / "dq.yaml").write_text("second")
        eventually(lambda: has_run(instance, "second"))
        before = location(url)
        assert '"second"' in before

        (tmp_path / "version").write_text("2")
        eventually(lambda: location(url) != before)

        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
        eventually(lambda: is_all_gone(process))
    assert "Traceback" not in (tmp_path / "log").read_text()


@pytest.mark.slow
def test_a_killed_code_server_is_replaced_and_sigkill_leaves_no_orphan(tmp_path):
    with serving(tmp_path, "first") as (process, url):
        before = location(url)
        listing = ["ps", "-A", "-o", "pid=,ppid="]
        rows = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
        (child,) = [int(pid) for pid, parent in map(str.split, rows) if int(parent) == process.pid]
        os.kill(child, signal.SIGKILL)
        eventually(lambda: location(url) != before)
        assert '"first"' in location(url)

        process.kill()
        eventually(lambda: is_all_gone(process))
