"""What an idle table costs under the file that `dq init` writes, by PostgreSQL's own counters."""

import tempfile
from pathlib import Path

from benchmarks.harness import benchmark_server, heading, query, report
from dq_assets.core.times import parse_moment
from dq_assets.core.windows import DAY, HOUR
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.setup.initializing import initialize
from dq_assets.service.setup.surveys import TableFilter
from dq_assets.service.viewing.costs import table_costs
from dq_assets.service.workspace import Workspace
from dq_assets_tests.support.postgres import await_counters, rows_read

START = int(parse_moment("2026-03-02"))
HISTORY_DAYS, BUSY_DAYS, IDLE_DAYS, HOURLY_ROWS = 20, 3, 3, 200
TABLES = ("indexed", "unindexed")


def load(url: str, start: int, end: int) -> None:
    for table in TABLES:
        query(
            url,
            f"INSERT INTO {table} (created_at, amount) SELECT to_timestamp(s), s % 97 "
            f"FROM generate_series({start}, {end - 1}, {HOUR // HOURLY_ROWS}) AS s",
        )
    await_counters(url)


def collect(workspace: Workspace, now: int) -> None:
    for outcome in Collector(workspace, lambda: now).collect(workspace.project.select()):
        assert not outcome.error, outcome.error


def run_days(
    url: str, workspace: Workspace, start: int, days: int, is_busy: bool
) -> list[list[int]]:
    """Collect every hour. Return each table's scans, and the rows that they read."""
    before = [rows_read(url, table) for table in TABLES]
    for now in range(start + HOUR, start + days * DAY + 1, HOUR):
        if is_busy:
            load(url, now - HOUR, now)
        collect(workspace, now + 1)
    after = [rows_read(url, table) for table in TABLES]
    return [[b - a for a, b in zip(*each, strict=True)] for each in zip(before, after, strict=True)]


def main() -> None:
    with benchmark_server() as server, tempfile.TemporaryDirectory() as folder:
        url, config = server.new_database(), str(Path(folder, "dq.yaml"))
        for table in TABLES:
            columns = "id serial, created_at timestamptz NOT NULL, amount numeric"
            query(url, f"CREATE TABLE {table} ({columns})")
        query(url, "CREATE INDEX ON indexed (created_at)")
        load(url, START - HISTORY_DAYS * DAY, START)
        query(url, "VACUUM ANALYZE")
        estimated = {
            c.table: c.rows for c in initialize(url, config, START, chosen=TableFilter()).costs
        }
        with Workspace(config) as workspace:
            collect(workspace, START + 1)
            busy = run_days(url, workspace, START, BUSY_DAYS, is_busy=True)
            stopped = START + BUSY_DAYS * DAY
            costs = table_costs(workspace, workspace.project.select(), stopped)
            idle = run_days(url, workspace, stopped, IDLE_DAYS, is_busy=False)
    heading(f"{IDLE_DAYS} days of hourly collections after the last write")
    for table, (scans, rows) in zip(TABLES, idle, strict=True):
        report(f"Scans, {table}", scans, "", 0, f"{rows:,} rows")
    heading(f"`dq plan --cost` against the counters, over {BUSY_DAYS} days of hourly writes")
    measured = {cost.table: cost.rows for cost in costs}
    for table, (_, rows) in zip(TABLES, busy, strict=True):
        daily = rows / BUSY_DAYS
        for basis, found in (("estimated", estimated), ("measured", measured)):
            report(
                f"Rows a day, {table}, {basis}",
                (found[table] or 0) / daily,
                "x",
                None,
                f"of {daily:,.0f}",
            )


if __name__ == "__main__":
    main()
