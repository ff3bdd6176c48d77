"""Whole runs, in which dbt builds the tables."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import dagster as dg
import pytest
from click.testing import CliRunner
from dagster_dbt import DbtCliResource, dbt_assets

from dq_assets import add_gates
from dq_assets.cli import dq
from dq_assets.config import read_config
from dq_assets.warehouse import Warehouses
from dq_assets.warehouse.unlocked.snapshots import Snapshot
from dq_assets_tests.dbt.conftest import PASSWORD

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error::dq_assets.GateWarning")]
EARLY = {"fct", "countries", "past/history", "dim_old", "dim_v2"}


def built(result):
    return {each.asset_key.to_user_string() for each in result.get_asset_materialization_events()}


def command(shop, *words):
    result = CliRunner().invoke(dq, [*words, "--config", str(shop.config)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("warehouse", ["on_duckdb", "on_postgres"])
def test_a_failed_gate_stops_later_models_and_an_export(request, warehouse):
    shop = request.getfixturevalue(warehouse)

    @dbt_assets(manifest=shop.manifest)
    def models(context: dg.AssetExecutionContext, dbt: DbtCliResource):
        yield from dbt.cli(["build"], context=context).stream().fetch_row_counts()

    @dg.asset(deps=[dg.AssetKey(["marts", "mart"])])
    def export() -> None: ...

    theirs = dg.Definitions(
        [models, export],
        schedules=[
            dg.ScheduleDefinition(name="all", target=[models, export], cron_schedule="@daily")
        ],
        resources={"dbt": DbtCliResource(str(shop.folder))},
    )
    job = add_gates(theirs, shop.config).resolve_implicit_global_asset_job_def()

    result = job.execute_in_process()
    assert built(result) == EARLY | {"marts/mart", "reports/summary", "export"}
    checks = [(each.check_name, each.passed) for each in result.get_asset_check_evaluations()]
    assert checks == [("unique_fct_id", True), ("dq_fct", True), ("mart_in_fct", True)]

    shop.load(email="NULL")
    result = job.execute_in_process(raise_on_error=False)
    assert (result.success, built(result)) == (False, EARLY)
    mart = "main_marts.mart" if warehouse == "on_duckdb" else "analytics_marts.mart"
    assert shop.sql(f"SELECT count(email) FROM {mart}") == [(9,)]

    said = command(shop, "init", "--dbt", str(shop.folder), "--force") + command(shop, "validate")
    assert "on 8 tables: valid" in said
    assert PASSWORD not in said + shop.config.read_text()


def test_dbt_starts_in_the_middle_of_a_scan(on_duckdb, monkeypatch):
    on_duckdb.sql(
        "CREATE OR REPLACE TABLE fct_orders AS "
        "SELECT range AS id, md5(range::text) AS email FROM range(200000)"
    )
    on_duckdb.load(email="NULL")
    read_at, runs = Snapshot.read_at, []

    def overtaken(snapshot, offset, size):
        if offset > 2**20 and not runs:
            runs.append("began")
            on_duckdb.dbt("run", "--select", "path:models/fct.sql")
            runs.append("succeeded")
        return read_at(snapshot, offset, size)

    monkeypatch.setattr(Snapshot, "read_at", overtaken)
    project = read_config(on_duckdb.config).project
    with Warehouses(project) as warehouses, warehouses.sessions("shop") as sessions:
        found = sessions.fetch("SELECT count(*), max(length(email)) FROM fct_orders")
    assert (runs, found) == (["began", "succeeded"], [(9, None)])


def test_the_example_shows_a_stopped_pipeline_and_one_notice(tmp_path):
    ignored = shutil.ignore_patterns(".dq", "target", "shop.duckdb*")
    example = Path(__file__).parents[2] / "examples" / "dbt_shop"
    shutil.copytree(example, tmp_path, ignore=ignored, dirs_exist_ok=True)
    os.environ["DO_NOT_TRACK"] = "1"
    done = subprocess.run([sys.executable, tmp_path / "run.py"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    good, doubled = done.stdout.split("loaded twice")
    assert (good.count("built"), good.count("Notice")) == (5, 0)
    assert [line.split()[0] for line in doubled.splitlines() if "STOPPED" in line] == [
        "revenue",
        "export",
    ]
    (notice,) = doubled.split("Notice: ")[1:]
    assert all(
        each in notice.splitlines()[0] for each in (": raw.orders.", "fct_orders", "stg_orders")
    )
