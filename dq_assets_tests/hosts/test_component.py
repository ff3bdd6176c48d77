"""The manual's `defs.yaml`, in a project that the real `dg` checks, lists and launches."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml

from dq_assets_tests.test_manual import ROOT, blocks

pytestmark = pytest.mark.slow

PYPROJECT = """
[project]
name = "shop"
version = "1"

[tool.dg]
directory_type = "project"

[tool.dg.project]
root_module = "shop"

[tool.dg.cli.telemetry]
enabled = false
"""
DEFINITIONS = """
from pathlib import Path
from dagster import definitions, load_from_defs_folder

@definitions
def defs():
    return load_from_defs_folder(path_within_project=Path(__file__).parent)
"""
PIPELINE = """
import dagster as dg

@dg.asset
def orders() -> None: ...

@dg.asset(deps=[orders])
def report() -> None:
    open("report.txt", "w").close()

everything = dg.define_asset_job("everything", executor_def=dg.in_process_executor)
"""


def test_one_file_adds_the_metrics_and_the_gate(shop):
    pytest.importorskip("dagster_dg_cli")

    def dg(*words, status=0):
        command = [Path(sys.executable).with_name("dg"), *words]
        done = subprocess.run(command, cwd=shop.folder, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    (component,) = (text for _, text in blocks(ROOT / "docs/embedding.md") if "DqComponent" in text)
    for name, text in {
        "pyproject.toml": PYPROJECT,
        "home/dagster.yaml": "telemetry: {enabled: false}",
        "src/shop/__init__.py": "",
        "src/shop/definitions.py": DEFINITIONS,
        "src/shop/defs/__init__.py": "",
        "src/shop/defs/pipeline.py": PIPELINE,
        "src/shop/defs/dq/defs.yaml": component,
    }.items():
        (shop.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (shop.folder / name).write_text(text)
    os.environ.update(
        DAGSTER_HOME=str(shop.folder / "home"),
        DAGSTER_DG_UPDATE_CHECK_ENABLED="false",
        PYTHONPATH=str(shop.folder / "src"),
    )
    enough = {"type": "row_count", "monitor": {"min": 1, "blocking": True}}
    hourly = {"type": "row_count", "interval": "hour"}
    shop.configure({"rows": enough, "hourly": hourly}, asset="orders", backfill="1d")

    dg("check", "yaml")
    listed = json.loads(dg("list", "defs", "--json"))
    assert {"dq/orders/rows", "dq/orders/hourly"} < {each["asset_key"] for each in listed["assets"]}
    assert {"dq_collect", "dq_report", "dq_notify"} <= {each["name"] for each in listed["sensors"]}
    assert "DqComponent" in dg("list", "components", "--package", "dq_assets", "--json")

    dg("launch", "--job", "everything", status=1)
    assert not (shop.folder / "report.txt").exists()
    shop.add([f"{datetime.now(UTC) - timedelta(days=1):%Y-%m-%d} 12:00:00"])
    dg("launch", "--job", "everything")
    assert (shop.folder / "report.txt").exists()

    gates = yaml.safe_load(component) | {"attributes": {"include": "gates"}}
    (shop.folder / "src/shop/defs/dq/defs.yaml").write_text(yaml.safe_dump(gates))
    listed = json.loads(dg("list", "defs", "--json"))
    assert [each["key"] for each in listed["asset_checks"]] == ["orders:dq_orders"]
    assert {each["asset_key"] for each in listed["assets"]} == {"orders", "report"}
