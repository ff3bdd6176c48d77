"""Soda Core and the imported metrics on one table, day after day. `make test-soda` runs it."""

import json
import os
import subprocess
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg2
import pytest

from dq_assets_tests.importing import orders
from dq_assets_tests.support.needs import need

SODA = Path(__file__).parents[2] / ".venv-soda" / "bin" / "python"
CHECKS = orders.SAMPLES / "soda.yml"


@pytest.mark.slow
def test_each_check_gets_the_verdict_that_soda_gives(tmp_path, postgres, postgres_url):
    need(SODA.exists(), "Soda is not installed: run make test-soda")
    (tmp_path / ".soda").mkdir()
    (tmp_path / ".soda" / "config.yml").write_text("send_anonymous_usage_stats: false\n")
    config, seen = tmp_path / "dq.yaml", Counter()
    with closing(psycopg2.connect(postgres_url)) as db:
        db.autocommit = True
        db.cursor().execute(orders.TABLES)
        checks = orders.run_import(config, CHECKS, "--url", postgres_url, "--json")
        assert [each["reasons"] for each in checks if each["reasons"]] == []
        for day, state in enumerate(orders.STATES):
            now = datetime(2026, 3, 10, 12, tzinfo=UTC) + timedelta(days=day)
            db.cursor().execute(orders.loading(state, now))
            words = [postgres.port, postgres_url.rpartition("/")[2], CHECKS, now.isoformat()]
            done = subprocess.run(
                [SODA, Path(__file__).with_name("soda_scan.py"), *map(str, words)],
                env={"HOME": str(tmp_path), "PATH": os.environ["PATH"]},
                capture_output=True,
                text=True,
            )
            assert done.returncode == 0, done.stderr
            theirs = dict(json.loads(done.stdout.splitlines()[-1]))
            ours = orders.our_verdicts(config, checks, now)
            by_line = dict(zip((each["line"] for each in checks), ours, strict=True))
            if state == "emptied":  # We also flag what Soda passes or cannot work out.
                assert {by_line[line] for line in theirs if theirs[line] == "fail"} == {"fail"}
            else:
                assert by_line == theirs, state
                seen.update(ours)
    print(len(checks), "checks:", seen)
    assert min(seen[verdict] for verdict in ("pass", "warn", "fail")) >= 3
