import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import yaml
from click.testing import CliRunner

from dq_assets import read_datapoints
from dq_assets.cli import dq
from dq_assets.core.profiles import ROWS, column_slice


def run(*words):
    return CliRunner().invoke(dq, list(map(str, words)), catch_exceptions=False)


def test_the_demo_finds_its_faults_and_keeps_out_of_real_state(tmp_path):
    os.environ["DQ_HOME"] = str(tmp_path / "real")
    began, folder = pd.Timestamp.now("UTC"), tmp_path / "demo"
    result = run("demo", "--dir", folder, "--no-serve")
    assert result.exit_code == 0, result.output
    assert not (tmp_path / "real").exists()

    points = read_datapoints(folder)
    assert points.window_end[points.metric == "page_views.rows"].max() >= began.floor("min")
    flagged = points[points.status == "anomalous"]
    ages = (flagged.window_start - began.normalize()).dt.days
    found = set(zip(flagged.metric, flagged.slice, ages, strict=True))
    planted = {
        ROWS: -19,
        column_slice("amount"): -12,
        column_slice("country"): -6,
        column_slice("email"): -1,
    }
    assert found >= {("orders.profile", key, day) for key, day in planted.items()}
    listed = json.loads(run("incidents", "--json", "--config", folder).stdout)
    assert 10 <= len(listed) <= 12
    doubled_on = (began.normalize() - pd.Timedelta(days=4)).date().isoformat()
    [doubled] = (group for group in listed if group["window_start"].startswith(doubled_on))
    assert doubled["table"] == "orders"
    assert sorted(doubled["affected"]) == ["country_revenue", "daily_revenue", "shipments"]
    assert "orders.hourly_rows" not in {group["metric"] for group in listed}, (
        "the day, not its hours"
    )
    assert "orders.profile [email]" in result.output.rpartition("customers.columns")[2]

    report = json.loads(run("report", "--json", "--config", folder).stdout)
    owners = {row["name"] for row in report["health"]["owners"]}
    assert owners == {"sales-data", "logistics", "finance", "web", None}
    assert report["health"]["seconds"]["overdue"] == 0
    assert report["incidents"]["to_acknowledge"]["longest"] == 35 * 60
    invoices = report["loads"]["tables"][0]
    assert (invoices["table"], invoices["late"]) == ("invoices", 1)
    assert 3 * 3600 <= invoices["longest_delay"] <= 3 * 3600 + 60
    advice = {each["metric"]: each["advice"]["setting"] for each in report["noisiest"]}
    assert advice["invoices.largest"] == {"max": "1100"}


def test_the_demo_leaves_another_project_alone(tmp_path):
    (tmp_path / "dq.yaml").write_text("mine")
    assert run("demo", "--dir", tmp_path, "--no-serve").exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["dq.yaml"]


def test_the_checkout_s_workspace_loads_the_demo(tmp_path):
    workspace = yaml.safe_load((Path(__file__).parents[2] / "workspace.yaml").read_text())
    target = workspace["load_from"][0]["python_module"]
    words = ["asset", "list", "-m", target["module_name"], "-a", target["attribute"]]
    listing = subprocess.run(
        [sys.executable, "-m", "dagster", *words], cwd=tmp_path, capture_output=True, text=True
    )
    assert "orders/profile" in listing.stdout, listing.stderr
