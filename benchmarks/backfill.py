"""How long a trigger waits during the first backfill of 500 PostgreSQL tables.

Each trigger is of a table that has yet to be read, so its verdict takes that table's own backfill.
Triggers follow one another from the start, until the backfill has read a tenth of the tables.
"""

import argparse
import random
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.harness import DQ, benchmark_server, configure, heading, query, report
from dq_assets.core.windows import DAY
from dq_assets.service.triggering import triggers
from dq_assets.service.workspace import Workspace
from dq_assets.store.triggers import TriggerStatus
from dq_assets_tests.support.processes import eventually, kill_group, running
from dq_assets_tests.support.serving import serving

TRIGGERS, TARGET = 8, 10
WINDOWED = ("row_count", "freshness", "profile")
METRICS = {kind: kind for kind in (*WINDOWED, "schema", "table_size", "last_write")}

Ask = Callable[[list[str]], None]
"""Triggers metrics, and returns with their verdict."""


def build(url: str, count: int) -> None:
    now = int(time.time())
    query(
        url,
        "CREATE TABLE t0 AS SELECT to_timestamp(at) AS created_at, random() * 100 AS amount, "
        "'s' || (random() * 4)::int AS status "
        f"FROM generate_series({now - 90 * DAY}, {now}, 1800) AS at",
    )
    for number in range(1, count):
        query(url, f"CREATE TABLE t{number} AS SELECT * FROM t0")


@contextmanager
def new_project(url: str, count: int) -> Iterator[Path]:
    table = {"timestamp": "created_at", "metrics": METRICS}
    with tempfile.TemporaryDirectory() as name:
        configure(Path(name), url, {f"t{number}": table for number in range(count)})
        yield Path(name, "dq.yaml")


def measure(config: Path, ways: dict[str, Ask]) -> None:
    chance, waits = random.Random(16), {way: list[float]() for way in ways}
    with Workspace(config) as workspace:
        tables, asked = len(workspace.project.tables), 0
        while asked < TRIGGERS or len(_unread_tables(workspace)) + asked > 0.9 * tables:
            asked += len(ways)
            for way, ask in ways.items():
                time.sleep(chance.uniform(0, 2))
                table, began = _unread_tables(workspace)[-1], time.perf_counter()
                ask([f"{table}.{metric}" for metric in WINDOWED])
                waits[way].append(time.perf_counter() - began)
        left = len(_unread_tables(workspace))
    for way, seconds in waits.items():
        each = ", ".join(f"{wait:.1f}" for wait in seconds)
        report(f"Slowest {way}", max(seconds), " s", TARGET, f"{each}; {left} tables still unread")


def _unread_tables(workspace: Workspace) -> list[str]:
    profiles = workspace.project.select(["*.profile"])
    with workspace.store.read() as db:
        all_series = workspace.series(db, profiles)
    unread = [each.table.name for each in profiles if not all_series[each.name].complete]
    assert unread, "The backfill ended before the triggers did. Ask for more --tables."
    return unread


def under_serve(config: Path) -> None:
    with serving(config) as served:

        def over_http(metrics: list[str]) -> None:
            trigger = served.client.trigger("shop", metrics=metrics)
            assert served.client.wait(trigger, poll=0.2, check=False).status == "completed"

        measure(config, {"HTTP trigger under `dq serve`": over_http})
        served.kill()


def under_collect(config: Path) -> None:
    def by_command(metrics: list[str]) -> None:
        command = [DQ, "trigger", *metrics, "--wait", "--config", config]
        assert subprocess.run(command, capture_output=True, check=False).returncode in (0, 3)

    def left_to_collector(workspace: Workspace, metrics: list[str]) -> None:
        uuid = triggers.request(workspace, metrics=metrics, now=time.time()).uuid
        find = partial(triggers.find, workspace, uuid)
        eventually(lambda: find().status is TriggerStatus.COMPLETED, 600, pause=0.2)

    command = [DQ, "collect", "--config", config]
    with running(command, config.with_name("log")) as process, Workspace(config) as workspace:
        ways = {
            "`dq trigger --wait` beside `dq collect`": by_command,
            "trigger that is left to `dq collect`": partial(left_to_collector, workspace),
        }
        measure(config, ways)
        kill_group(process)


def main() -> None:
    parts = {"serve": under_serve, "collect": under_collect}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    heading(f"Trigger to verdict, in the first backfill of {options.tables} tables")
    with benchmark_server() as server:
        build(url := server.new_database(), options.tables)
        for name in [options.only] if options.only else parts:
            with new_project(url, options.tables) as config:
                parts[name](config)


if __name__ == "__main__":
    main()
