"""dbt's own tests and the metrics imported from them, on one table."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import psycopg2
import pytest

from dq_assets_tests.importing import orders

VERDICTS = {"pass": "pass", "warn": "warn", "fail": "fail", "error": "fail"}


@pytest.mark.slow
def test_each_test_gets_the_verdict_that_dbt_gives(tmp_path, postgres, postgres_url):
    shutil.copytree(orders.SAMPLES / "dbt", tmp_path, dirs_exist_ok=True)
    os.environ.update(
        SHOP_PORT=str(postgres.port),
        SHOP_DATABASE=postgres_url.rpartition("/")[2],
        DO_NOT_TRACK="1",
        DBT_VERSION_CHECK="false",
        PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    )

    def dbt(*words, results="run_results.json"):
        done = subprocess.run(["dbt", *words], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode < 2, done.stdout
        assert "Database Error" not in done.stdout
        found = json.loads((tmp_path / "target" / results).read_text())["results"]
        return {each["unique_id"].split(".")[2]: each["status"] for each in found}

    config, seen = tmp_path / "dq.yaml", Counter()
    config.write_text("sources: {shop: {dbt: .}}\n")
    with closing(psycopg2.connect(postgres_url)) as db:
        db.autocommit = True
        db.cursor().execute(orders.TABLES)
        dbt("build")
        found = orders.run_import(config, tmp_path, "--json")
        assert {each["check"]: each["reasons"] for each in found if each["reasons"]} == {
            "not_null_sales_id": ["It is disabled in dbt, or its model is."],
            "not_from_the_future": ["Its SQL is made anew at each run, with run_started_at."],
        }
        lines = [each["line"] for each in found if each["file"].endswith("schema.yml")]
        assert lines == [5, 13, 13, 19, 24, 26, 30, 31, 33, 38, 40, 45, 48, 52, 54, 56]
        written = config.read_text()
        orders.run_import(config, tmp_path)
        assert config.read_text() == written

        checks = [each for each in found if not each["reasons"]]
        for state in list(orders.STATES)[:3]:
            db.cursor().execute(orders.loading(state, datetime.now(UTC)))
            theirs = dbt("test", "--exclude", "not_from_the_future")
            fresh = dbt("source", "freshness", results="sources.json")
            theirs["freshness of raw.orders"] = fresh["raw"]
            os.environ["DQ_HOME"] = str(tmp_path / state)
            ours = orders.our_verdicts(config, checks, datetime.now(UTC))
            named = dict(zip((each["check"] for each in checks), ours, strict=True))
            assert named == {name: VERDICTS[status] for name, status in theirs.items()}, state
            seen.update(ours)
    print(len(checks), "checks:", seen)
    assert min(seen[verdict] for verdict in ("pass", "warn", "fail")) >= 3
