"""What profiles cost: one large table beside Soda Core, and a day of 500 tables."""

import argparse
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.harness import DQ, configure, heading, query, report, server_cpu, timed
from benchmarks.reference import END, Bench, arguments, loaded
from benchmarks.scale import copy_series, seed_dagster
from dq_assets.core.times import iso
from dq_assets.core.windows import DAY, HOUR
from dq_assets.service.workspace import Workspace

HISTORY_DAYS, DAILY_ROWS = 60, 1_000
_KINDS = (
    "CASE WHEN random() > 0.1 THEN round((random() * 100)::numeric, 2) END",
    "(random() * 9)::int",
    "'s' || (random() * 6)::int",
    "'u' || (random() * 99999)::int || '@example.com'",
    "random() < 0.3",
    "to_timestamp(at + random() * 300000)",
)
ROWS = f"""
    SELECT setseed(0.5);
    CREATE TABLE t0 AS SELECT to_timestamp(at) AS created_at, at AS id,
        {", ".join(f"{_KINDS[n % len(_KINDS)]} AS c{n}" for n in range(18))}
    FROM generate_series({END - HISTORY_DAYS * DAY}, {END + DAY}, {DAY // DAILY_ROWS}) AS at;
    CREATE INDEX ON t0 (created_at)"""
# In steady state only the lookback is read, so the copies need no older rows.
COPY = f"""
    CREATE TABLE t{{0}} AS SELECT * FROM t0 WHERE created_at >= to_timestamp({END - 3 * DAY});
    CREATE INDEX ON t{{0}} (created_at); ANALYZE t{{0}}"""


def one_table(bench: Bench) -> None:
    heading("row_count and profile, 90 daily windows of the reference table")
    metrics = {"rows": "row_count", "profile": "profile"}
    configure(bench.folder, bench.url, {"orders": {"timestamp": "created_at", "metrics": metrics}})
    runs = []
    for _ in range(bench.repeats):
        shutil.rmtree(bench.folder / ".dq", ignore_errors=True)
        before = server_cpu(bench.server)
        used = timed(DQ, "collect", "--now", iso(END), cwd=bench.folder)
        runs.append((used.wall, used.cpu, server_cpu(bench.server) - before))
    wall, own, warehouse = map(median, zip(*runs, strict=True))
    report("Whole process", wall, " s", basis=f"CPU {own:.2f} s, warehouse {warehouse:.2f} s")
    if bench.soda.exists():
        soda = bench.soda_wall(DAY)
        report("Against Soda's 20 metrics", wall / soda, "x", 1, f"Soda {soda:.2f} s")


def many_tables(bench: Bench, count: int) -> None:
    heading(f"{count} daily profiles of 20 columns, with {DAILY_ROWS:,} rows a day each")
    with tempfile.TemporaryDirectory() as name:
        folder, url = Path(name), bench.server.new_database()
        query(url, ROWS)
        for number in range(1, count):
            query(url, COPY.format(number))
        metrics = {"profile": {"type": "profile", "backfill": f"{HISTORY_DAYS}d"}}
        table = {"timestamp": "created_at", "metrics": metrics}
        configure(folder, url, {f"t{number}": table for number in range(count)})
        with Workspace(folder) as workspace:
            workspace.register(workspace.project.select(), END + HOUR)
        timed(DQ, "collect", "t0", "--now", iso(END + HOUR), cwd=folder)
        store = workspace.project.store_url.removeprefix("sqlite:///")
        copy_series(store)
        seed_dagster(folder, END)
        before = server_cpu(bench.server)
        used = timed(DQ, "collect", "--now", iso(END + DAY + HOUR), cwd=folder)
        basis = f"CPU {used.cpu:.1f} s, warehouse {server_cpu(bench.server) - before:.1f} s"
        report("A day's collection by `dq collect`", used.wall, " s", 60, basis)
        report("Its memory", used.megabytes, " MB", 1024)
        with closing(sqlite3.connect(store)) as db:
            judged = "SELECT count(*), avg(length(detail)) FROM dq_points WHERE window_start = ?"
            points, size = db.execute(f"{judged} AND status <> 'learning'", (END,)).fetchone()
        report("Points judged that day", points, "", basis=f"{size or 0:.0f} bytes of detail each")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, parents=[arguments()])
    parser.add_argument("--tables", type=int, default=500)
    options = parser.parse_args()
    with loaded(options) as bench:
        one_table(bench)
        many_tables(bench, options.tables)


if __name__ == "__main__":
    main()
