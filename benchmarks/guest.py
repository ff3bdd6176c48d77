"""A first backfill beside a host's own sensor, under Dagster's real daemon on stock storage."""

import argparse
import os
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import dagster as dg
import yaml

from benchmarks.harness import benchmark_server, configure, heading, query, report
from dq_assets.core.windows import DAY
from dq_assets.service.workspace import Workspace
from dq_assets_tests.support.processes import eventually, running

TABLES, ROWS, DAYS = 10, 100_000, 90
LOOP_SECONDS = 5
"""How often an idle daemon looks at its sensors."""
METRICS = {
    "rows": "row_count",
    "freshness": "freshness",
    "nulls": {"type": "null_percent", "column": "email"},
    "buyers": {"type": "distinct_count", "column": "email"},
    **{kind: {"type": kind, "column": "amount"} for kind in ("sum", "avg", "min", "max", "stddev")},
    "large": {"type": "row_count", "where": "amount > 90"},
}
HOST = """
import time
import dagster as dg
from dq_assets import build_gates

@dg.sensor(minimum_interval_seconds=1, default_status=dg.DefaultSensorStatus.RUNNING)
def own():
    with open("ticks", "a") as file:
        print(time.time(), file=file)

assets = [dg.asset(name=f"orders_{n}")(lambda: None) for n in range(%d)]
theirs = dg.Definitions(assets, jobs=[dg.define_asset_job("everything")], sensors=[own])
defs = dg.Definitions.merge(theirs, build_gates("dq.yaml"))
del theirs
"""
GUEST = 'from dq_assets import build_metrics\ndefs = build_metrics("dq.yaml", key_prefix="dq")'


def fill(url: str) -> None:
    for number in range(TABLES):
        query(
            url,
            f"""CREATE TABLE orders_{number} AS SELECT
                now() - n * interval '{DAYS + 1} days' / {ROWS} AS created_at,
                random() * 100 AS amount, nullif(floor(random() * 50), 0)::text AS email
            FROM generate_series(1, {ROWS}) AS n;
            CREATE INDEX ON orders_{number} (created_at); ANALYZE orders_{number}""",
        )


def prepare(folder: Path, warehouse: str, storage: str | None, interval: str) -> None:
    table = {"timestamp": "created_at", "interval": interval, "metrics": METRICS}
    names = [f"orders_{number}" for number in range(TABLES)]
    configure(folder, warehouse, {name: {**table, "asset": name} for name in names})
    settings: dict[str, object] = {"telemetry": {"enabled": False}}
    if storage:
        url = storage.replace("postgresql:", "postgresql+psycopg2:")
        settings["storage"] = {"postgres": {"postgres_url": url}}
    for name, text in {
        "host.py": HOST % TABLES,
        "guest.py": GUEST,
        "workspace.yaml": "load_from: [{python_file: host.py}, {python_file: guest.py}]",
        "dagster.yaml": yaml.safe_dump(settings),
    }.items():
        (folder / name).write_text(text)


def windows_judged(workspace: Workspace) -> int:
    """Return 0 until every metric's backfill is."""
    metrics = workspace.project.select()
    with workspace.store.read() as db:
        found = workspace.series(db, metrics)
    counts = [metric.timing.grid.count(found[metric.name].complete) for metric in metrics]
    is_done = min(counts) * metrics[0].timing.grid.interval.seconds >= DAYS * DAY
    return sum(counts) if is_done else 0


def shown(instance: dg.DagsterInstance) -> list[dg.AssetKey]:
    entries = (record.asset_entry for record in instance.get_asset_records())
    return [entry.asset_key for entry in entries if entry.last_materialization_record]


def measure(folder: Path, seconds: float) -> None:
    def ticks() -> list[float]:
        return list(map(float, log.read_text().split())) if log.exists() else []

    log, env = folder / "ticks", {**os.environ, "DAGSTER_HOME": str(folder)}
    command = [Path(sys.executable).with_name("dagster-daemon"), "run"]
    with (
        dg.DagsterInstance.from_config(str(folder)) as instance,
        Workspace(folder / "dq.yaml") as workspace,
    ):
        with running(command, folder / "daemon.log", cwd=folder, env=env):
            began = eventually(ticks, 300, 0.5)[0]
            points = eventually(lambda: windows_judged(workspace), 300, 0.5)
            judged = time.time()
            eventually(lambda: len(shown(instance)) == TABLES * len(METRICS), 300, 1)
            headed = time.time()
            time.sleep(seconds)
            times = [*ticks(), time.time()]
        assert not instance.get_runs(dg.RunsFilter(statuses=[dg.DagsterRunStatus.FAILURE]))
        told = sum(len(instance.get_materialized_partitions(k)) for k in shown(instance))
    late = max(later - earlier for earlier, later in pairwise(times)) - LOOP_SECONDS
    report("Judged, from the daemon's first tick", judged - began, " s", 60, f"{points:,} points")
    report("Every asset shows its newest window", headed - began, " s")
    report("The host's latest tick", late, " s", 2, f"of {len(times) - 1}")
    report("Partitions reported in a minute", 60 * told / (times[-1] - judged), "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--storage", nargs="+", default=["SQLite", "PostgreSQL"])
    parser.add_argument("--interval", default="hour")
    parser.add_argument("--seconds", type=float, default=120, help="To watch the reporting for.")
    options = parser.parse_args()
    with benchmark_server() as server:
        fill(warehouse := server.new_database())
        for storage in options.storage:
            heading(
                f"{TABLES * len(METRICS)} metrics by the {options.interval}, on stock {storage}"
            )
            with tempfile.TemporaryDirectory() as name:
                url = server.new_database() if storage == "PostgreSQL" else None
                prepare(Path(name), warehouse, url, options.interval)
                measure(Path(name), options.seconds)


if __name__ == "__main__":
    main()
