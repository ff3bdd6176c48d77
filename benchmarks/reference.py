"""Twenty metrics on two million rows: dq, Soda Core and hand-written SQL, side by side."""

import argparse
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count, islice, pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml

from benchmarks.harness import DQ, benchmark_server, heading, query, report, server_cpu, timed
from dq_assets.core.times import iso, parse_moment
from dq_assets.core.windows import DAY, HOUR
from dq_assets_tests.support.postgres import Postgres

HERE = Path(__file__).parent
START = int(parse_moment("2026-10-03"))
END = START + 90 * DAY
STEADY_FROM = int(parse_moment("2026-12-23T01:00"))
"""A Wednesday, so that each lookback for the next two days holds weekdays only."""
HOURS_TIMED = 8
SODA_HOURLY_SAMPLE = 11
"""Soda scans every 11th hourly window, which visits each hour of the day, and is scaled up."""

NUMBERS, TEXTS = ("amount", "quantity"), ("status", "country", "email")
STATISTICS = [(kind, c) for c in NUMBERS for kind in ("avg", "min", "max", "sum", "stddev")]
PER_COLUMN = [
    *(("null_percent", column) for column in NUMBERS + TEXTS),
    *STATISTICS,
    *(("distinct_count", column) for column in TEXTS),
]
METRICS = {
    "rows": {"type": "row_count"},
    "freshness": {"type": "freshness"},
    **{f"{column}_{kind}": {"type": kind, "column": column} for kind, column in PER_COLUMN},
}
AGGREGATES = ", ".join(
    [
        "count(*)",
        "max(created_at)",
        *(f"count({column})" for column in NUMBERS + TEXTS),
        *(f"{kind}({column})" for kind, column in STATISTICS),
        *(f"count(DISTINCT {column})" for column in TEXTS),
    ]
)


class Cost(NamedTuple):
    wall: float
    warehouse_cpu: float
    rows_read: float


def grouped(start: int, end: int, length: int) -> str:
    return (
        f"SELECT floor(date_part('epoch', created_at) / {length}), {AGGREGATES} FROM orders "
        f"WHERE created_at >= '{iso(start)}' AND created_at < '{iso(end)}' GROUP BY 1"
    )


def lateral(start: int, end: int, length: int) -> str:
    return (
        f"SELECT w, a.* FROM generate_series(timestamptz '{iso(start)}', '{iso(end - length)}', "
        f"'{length} s') AS w, LATERAL (SELECT {AGGREGATES} FROM orders "
        f"WHERE created_at >= w AND created_at < w + '{length} s') AS a"
    )


class Bench:
    def __init__(self, server: Postgres, folder: Path, soda: Path, repeats: int) -> None:
        self.server, self.folder, self.soda, self.repeats = server, folder, soda, repeats
        self.url = server.url()
        (folder / ".soda").mkdir()
        (folder / ".soda/config.yml").write_text("send_anonymous_usage_stats: false\n")

    def cost(self, work: Callable[[], float], before: Callable[[], None] = lambda: None) -> Cost:
        """Return the medians. `work` returns its own wall time."""
        counter = "SELECT seq_tup_read + coalesce(idx_tup_fetch, 0) FROM pg_stat_user_tables"
        costs = []
        for _ in range(self.repeats):
            before()
            time.sleep(0.2)
            ((rows,),), cpu = query(self.url, counter), server_cpu(self.server)
            wall, cpu = work(), server_cpu(self.server) - cpu
            ((rows_after,),) = query(self.url, counter)
            costs.append(Cost(wall, cpu, rows_after - rows))
        return Cost(*map(median, zip(*costs, strict=True)))

    def by_hand(
        self, start: int, end: int, length: int, *, indexed: bool = True, times: int = 1
    ) -> Cost:
        """Return the best wall time and the least warehouse time of several query shapes."""
        plans = [[grouped(start, end, length)]]
        if indexed:
            plans.append([lateral(start, end, length)])
            if end - start == 90 * DAY:
                chunks = pairwise(range(start, end + 1, 15 * DAY))
                plans.append([lateral(*chunk, length) for chunk in chunks])

        def run(statements: list[str]) -> float:
            began = time.perf_counter()
            with ThreadPoolExecutor(2) as pool:
                for _ in range(times):
                    list(pool.map(partial(query, self.url), statements))
            return time.perf_counter() - began

        costs = [self.cost(partial(run, plan)) for plan in plans]
        return Cost(*map(min, zip(*costs, strict=True)))

    def soda_wall(self, length: int, every: int = 1) -> float:
        def scan(starts: range) -> float:
            command = (self.soda, HERE / "soda_scans.py", self.server.port, "postgres", length)
            return timed(*command, *starts, env={"HOME": str(self.folder)}).wall

        starts = range(START, END, length * every)
        start_up = median(scan(range(0)) for _ in range(self.repeats))
        scanning = median(scan(starts) for _ in range(self.repeats)) - start_up
        return start_up + scanning * ((END - START) / length) / len(starts)

    def configure(self, interval: str, **settings: object) -> None:
        table = {"timestamp": "created_at", "interval": interval, **settings, "metrics": METRICS}
        content = {"sources": {"shop": {"url": self.url}}, "tables": {"orders": table}}
        (self.folder / "dq.yaml").write_text(yaml.safe_dump(content))

    def collect(self, now: int) -> float:
        return timed(DQ, "collect", "--now", iso(now), cwd=self.folder).wall

    def backfill(self, interval: str) -> Cost:
        self.configure(interval)
        return self.cost(
            partial(self.collect, END), partial(shutil.rmtree, self.folder / ".dq", True)
        )

    def more_hours(self, hours: Iterator[int]) -> Cost:
        return self.cost(lambda: sum(map(self.collect, islice(hours, HOURS_TIMED))))

    def queries_of(self, now: int) -> int:
        """Collect, and return how many of the statements that the server saw read the table."""
        log = self.server.folder / "log"
        seen = len(log.read_text())
        timed(
            DQ,
            "collect",
            "--now",
            iso(now),
            cwd=self.folder,
            env={"PGOPTIONS": "-c log_statement=all"},
        )
        return log.read_text()[seen:].count('FROM "public"."orders"')


def compare(bench: Bench) -> None:
    ((rows,),) = query(bench.url, f"SELECT count(*) FROM orders WHERE created_at < '{iso(END)}'")
    for name, interval, length, every, target in (
        ("90 daily windows", "day", DAY, 1, 0.3),
        ("2,160 hourly windows", "hour", HOUR, SODA_HOURLY_SAMPLE, 0.25),
    ):
        heading(f"20 metrics, {name}, {rows:,} rows")
        floor, soda, ours = (
            bench.by_hand(START, END, length),
            bench.soda_wall(length, every),
            bench.backfill(interval),
        )
        basis = f"dq {ours.wall:.2f} s, Soda {soda:.2f} s, SQL alone {floor.wall:.2f} s"
        report("Whole process, against Soda", ours.wall / soda, "x", target, basis)
        _report_warehouse(ours, floor)
        report("Times that each row is read", ours.rows_read / rows, "x", 1.01)

    heading(f"One more hourly window (warehouse time summed over {HOURS_TIMED} of them)")
    shutil.rmtree(bench.folder / ".dq")
    hours = count(STEADY_FROM, HOUR)
    bench.collect(next(hours))
    ours = bench.more_hours(hours)
    report("Whole process, default lookback", ours.wall / HOURS_TIMED, " s")
    lookback = (STEADY_FROM - 2 * DAY - HOUR, STEADY_FROM)
    _report_warehouse(ours, bench.by_hand(*lookback, HOUR, times=HOURS_TIMED))
    bench.configure("hour", lookback=0)
    report("Queries of the table with lookback: 0", bench.queries_of(next(hours)), "", 1)

    heading("90 daily windows, with no index on the timestamp")
    query(bench.url, "DROP INDEX orders_created_at_idx")
    ((total,),) = query(bench.url, "SELECT count(*) FROM orders")
    ours = bench.backfill("day")
    report("Whole process", ours.wall, " s")
    _report_warehouse(ours, bench.by_hand(START, END, DAY, indexed=False))
    report("Times that each row is read", ours.rows_read / total, "x", 1.01)


def _report_warehouse(ours: Cost, floor: Cost) -> None:
    basis = f"dq {ours.warehouse_cpu:.2f} s, by hand {floor.warehouse_cpu:.2f} s"
    ratio = ours.warehouse_cpu / floor.warehouse_cpu
    report("Warehouse CPU, against the best hand-written SQL", ratio, "x", 1.1, basis)


def arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--soda", type=Path, default=Path(".venv-soda/bin/python"))
    parser.add_argument("--workload", type=Path, default=HERE / "orders.sql")
    parser.add_argument("--repeats", type=int, default=3)
    return parser


@contextmanager
def loaded(options: argparse.Namespace) -> Iterator[Bench]:
    with benchmark_server() as server, tempfile.TemporaryDirectory() as folder:
        load = [server.binaries / "psql", "-q", "-v", "ON_ERROR_STOP=1", "-f", options.workload]
        subprocess.run([*load, server.url()], check=True, capture_output=True)
        yield Bench(server, Path(folder), options.soda.absolute(), options.repeats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, parents=[arguments()])
    with loaded(parser.parse_args()) as bench:
        compare(bench)


if __name__ == "__main__":
    main()
