"""lightctl and Lightup's Airflow provider, unchanged, against `dq serve`: `make test-lightup`."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import time_machine

from dq_assets.web.credentials import Credentials, Grant
from dq_assets_tests.support.needs import need
from dq_assets_tests.support.processes import eventually
from dq_assets_tests.support.serving import TOKEN, serving

pytestmark = pytest.mark.slow

CLIENTS = Path(__file__).parents[2] / ".venv-lightup/bin"
AIRFLOW_TASKS = """
import json, sys, time
from lightup_airflow_provider.operators.lightup_trigger_operator import LightupTriggerOperator
from lightup_airflow_provider.sensors.lightup_trigger_result_sensor import (
    LightupTriggerResultSensor)

workspace, source, *metrics = sys.argv[1:]
passed = []
for metric in metrics:
    task = dict(workspace_id=workspace, source_id=source, metric_uuids=[metric], dag_run_id="a + 1")
    LightupTriggerOperator(task_id="trigger", **task).execute({})
    is_settled = lambda status: status["status"] != "pending"
    waiting = LightupTriggerResultSensor(task_id="wait", result_check_func=is_settled, **task)
    while not waiting.poke({}):
        time.sleep(0.5)
    passed.append(LightupTriggerResultSensor(task_id="sense", **task).poke({}))
print(json.dumps(passed))
"""


def test_lightup_s_clients_need_only_a_new_host_and_ids(shop, monkeypatch):
    need((CLIENTS / "lightctl").exists(), "make test-lightup installs the clients")
    metrics = {
        name: {"type": "row_count", "monitor": {"min": least}}
        for name, least in (("sound", 0), ("short", 5))
    }
    shop.configure(metrics, scope="full_table", timestamp=None, schedule="triggered")
    plans = {plan["metric"]: plan for plan in shop.json("plan")}
    sound, short = plans["orders.sound"], plans["orders.short"]
    source = sound["source_uuid"]
    named = shop.dq("token", "create", "lightctl", "--role", "editor").stdout.strip()

    with serving(shop.config) as served:
        workspace = served.http.get("/api/v1/workspaces").json()["data"][0]["uuid"]
        credential, cache = shop.folder / "credential", shop.folder / "cache"
        credential.write_text(json.dumps({"data": {"server": served.url, "refresh": named}}))
        environment = {
            **os.environ,
            "LIGHTCTL_CREDENTIAL_PATH": str(credential),
            "CACHED_CREDENTIAL_PATH": str(cache),
            "AIRFLOW_HOME": str(shop.folder / "airflow"),
            "AIRFLOW_CONN_LIGHTUP_ENDPOINT": json.dumps({"host": served.url, "password": TOKEN}),
            "AIRFLOW_VAR_LIGHTUP_API_VERSION": "v1",
        }

        def run(program, *arguments):
            command = [CLIENTS / program, *arguments]
            done = subprocess.run(command, env=environment, capture_output=True, timeout=300)
            assert done.returncode == 0, done.stderr.decode()
            return done.stdout

        def lightctl(*arguments):
            return json.loads(run("lightctl", "--json", "--workspace", workspace, *arguments))

        # The second task must not pass on the first one's verdict.
        tasks = run("python", "-c", AIRFLOW_TASKS, workspace, source, sound["uuid"], short["uuid"])
        assert json.loads(tasks.splitlines()[-1]) == [True, False]

        assert lightctl("workspace", "list") == [{"uuid": workspace, "name": "default"}]
        assert lightctl("source", "list") == [{"metadata": {"uuid": source, "name": "shop"}}]
        monkeypatch.setenv("DQ_API_TOKEN", TOKEN)
        with time_machine.travel("2026-01-01"):
            cache.write_text(expired := Credentials(shop.folder).issue(Grant.ACCESS))
        made = lightctl("source", "trigger", source, "--table_uuids", sound["table_uuid"])
        assert cache.read_text() != expired
        assert eventually(lambda: served.client.status("shop", uuid=made["triggerUuid"]).incidents)

        shop.dq("token", "revoke", "lightctl")
        command = [CLIENTS / "lightctl", "--json", "workspace", "list"]
        refused = subprocess.run(command, env=environment, capture_output=True, timeout=300)
        assert (refused.returncode != 0, workspace in refused.stdout.decode()) == (True, False)
