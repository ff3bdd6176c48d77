"""`dq init --dbt`, and `dq discover` and `dq validate` afterwards."""

import duckdb
import pytest
import yaml

from dq_assets.service.setup import initializing
from dq_assets_tests.support.manifests import model, write_project

NOW = "2026-03-10"


def build(shop, *relations):
    with duckdb.connect(shop.folder / "dbt" / "shop.duckdb") as db:
        for relation in relations:
            db.execute(
                f"CREATE SCHEMA IF NOT EXISTS marts; CREATE TABLE {relation} AS SELECT "
                "range AS created_at FROM range(DATE '2026-02-01', DATE '2026-03-10', '1h')"
            )


@pytest.mark.parametrize("most_written", [25, 1])
def test_only_dbts_tables_are_taken_and_later_ones_follow(shop, monkeypatch, most_written):
    monkeypatch.setattr(initializing, "MOST_WRITTEN_TABLES", most_written)
    meta = {"interval": "week", "metrics": {"freshness": {"type": "freshness", "paused": True}}}
    fct = model("fct", schema="marts", alias="orders", dq=meta)
    early = model("early", dq={"metrics": {"rows": "row_count"}})
    write_project(shop.folder / "dbt", fct, model("mart", fct), model("later"), early)
    build(shop, "marts.orders", "mart", "scratch", "mart__dbt_tmp")

    said = shop.dq("init", "--dbt", shop.folder / "dbt", now=NOW).output
    assert "Not found in the source: later and early" in said.replace(",", " and")
    assert yaml.safe_load(shop.config.read_text())["sources"] == {"shop": {"dbt": "dbt"}}
    assert "warning: early.rows: dbt has not built main.early yet" in shop.dq("validate").output

    build(shop, "later", "early")
    shop.dq("discover", now=NOW)
    with shop.workspace() as workspace:
        tables, metrics = workspace.project.tables, workspace.project.metrics
    assert {name: table.asset for name, table in tables.items()} == {
        name: (name,) for name in ("fct", "mart", "later", "early")
    }
    assert all(f"{name}.profile" in metrics for name in tables)
    assert tables["mart"].upstream == ("fct",)
    assert metrics["fct.profile"].timing.grid.interval.value == "week"
    assert metrics["fct.freshness"].paused
    assert shop.dq("validate").output.endswith("on 4 tables: valid.\n")


def test_a_url_replaces_the_profile_and_an_unbuilt_project_is_refused(shop):
    manifest = write_project(shop.folder / "dbt", model("orders"))
    build(shop, "scratch")
    assert '"dbt build"' in shop.dq("init", "--dbt", manifest, status=2).output
    shop.fill("2026-03-01", NOW)
    shop.dq("init", shop.database, "--dbt", manifest, now=NOW)
    source = {"url": "shop.db", "dbt": "dbt/target/manifest.json"}
    assert yaml.safe_load(shop.config.read_text())["sources"] == {"shop": source}
