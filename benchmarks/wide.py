"""Every metric family, window type, command and function, as CPU time against a plain baseline."""

import argparse
import csv
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import psycopg2

from benchmarks.harness import (
    DQ,
    benchmark_server,
    configure,
    heading,
    query,
    report,
    server_cpu,
    timed,
)
from benchmarks.reference import END, METRICS, START
from dq_assets.core.readings import Answer, Request
from dq_assets.core.spans import Span
from dq_assets.core.times import iso
from dq_assets.core.windows import DAY, HOUR
from dq_assets.service.workspace import Workspace
from dq_assets.warehouse import Warehouses
from dq_assets_tests.support.postgres import Postgres

ROWS, WIDTH = 300_000, 60
SOURCE = f"""
    SELECT n AS id, make_timestamp(({START} + n * {END - START} // {ROWS}) * 1000000) AS created_at,
        strftime(created_at, '%Y-%m-%dT%H:%M:%S') AS iso_text,
        strftime(created_at, '%d.%m.%Y %H:%M:%S') AS local_text,
        epoch(created_at)::BIGINT AS seconds, (hash(n) % 99991 / 100)::DOUBLE AS amount,
        (hash(n, 1) % 9)::INT AS quantity, 's' || hash(n, 2) % 5 AS status,
        'c' || hash(n, 3) % 1000 AS country, hash(n, 4) % 50000 || '@example.com' AS email
    FROM range({ROWS}) AS r(n)"""
_MANY = ", ".join(f"nullif(hash(id, {n}) % 50, 0)::INT AS c{n}" for n in range(WIDTH))
TABLES = {
    "orders": SOURCE,
    "unindexed": "SELECT * FROM orders",
    "sparse": "SELECT * FROM orders WHERE id % 1000 = 0",
    "wide": f"SELECT created_at, {_MANY} FROM orders WHERE id % 5 = 0",
}
INDEXES = [f"CREATE INDEX {t}_time ON {t} (created_at)" for t in ("orders", "sparse", "wide")]
SECONDS = {
    "sqlite": "strftime('%s', {})",
    "duckdb": "epoch(CAST({} AS timestamp))",
    "postgresql": "date_part('epoch', CAST({} AS timestamp))",
}
LOCAL_TEXT = {
    "sqlite": "substr(local_text, 7, 4) || '-' || substr(local_text, 4, 2) || '-' "
    "|| substr(local_text, 1, 2) || substr(local_text, 11)",
    "duckdb": "strptime(local_text, '%d.%m.%Y %H:%M:%S')",
    "postgresql": "to_timestamp(local_text, 'DD.MM.YYYY HH24:MI:SS')",
}


class Case(NamedTuple):
    name: str
    metrics: list[dict[str, Any]]
    by_hand: str
    """The aggregates of the baseline: a plain GROUP BY of the same rows and windows."""
    settings: dict[str, Any] = {}  # noqa: RUF012
    time: str = "created_at"
    start: int = START


def of(column: str, *kinds: str, **more: object) -> list[dict[str, Any]]:
    return [{"type": kind, "column": column, **more} for kind in kinds]


def cases(engine: str) -> Iterator[Case]:
    rows, count, mean = [{"type": "row_count"}], "count(*)", of("amount", "avg")
    distinct, by_distinct = of("email", "distinct_count"), "count(DISTINCT email)"
    sums = "count(amount), sum(amount), sum(amount * amount), min(amount), max(amount)"
    median = {"sqlite": "count(DISTINCT amount)", "duckdb": "median(amount)"}.get(
        engine, "percentile_cont(0.5) WITHIN GROUP (ORDER BY amount)"
    )
    yield Case("row_count", rows, count)
    yield Case("freshness", [{"type": "freshness"}], "max(created_at)")
    yield Case("nulls", of("email", "null_count", "null_percent"), "count(*), count(email)")
    yield Case("distinct, duplicates", distinct + of("email", "duplicate_percent"), by_distinct)
    yield Case("sum to stddev", of("amount", "sum", "avg", "min", "max", "stddev"), sums)
    yield Case("skew, kurtosis", of("amount", "skew", "kurtosis"), f"{sums}, sum(power(amount, 4))")
    yield Case(
        "other means", of("amount", "geometric_mean", "harmonic_mean"), "avg(ln(amount + 1))"
    )
    yield Case("median", of("amount", "median"), median)
    yield Case("lengths", of("email", "min_length", "avg_length"), "avg(length(email))")
    like = "count(*) FILTER (WHERE email LIKE '%@%.%')"
    yield Case("a named format", of("email", "match_percent", condition="email"), like)
    present = {"present_in": {"table": "sparse", "column": "id"}}
    found = "count(*) FILTER (WHERE id IN (SELECT id FROM sparse))"
    yield Case("present_in", of("id", "match_count", condition=present), found)
    yield Case("sql", [{"type": "sql", "sql": "sum(amount * quantity)"}], "sum(amount * quantity)")
    twin = [{"type": "reconcile", "to": "unindexed", "key": "id", "columns": ["amount"]}]
    same = "count(*) FILTER (WHERE (id, amount) IN (SELECT id, amount FROM unindexed))"
    yield Case("reconcile", twin, same)
    sides = [*mean, *of("amount", "avg", where="quantity > 0")]
    both = "avg(amount), avg(amount) FILTER (WHERE quantity > 0)"
    yield Case("compare", [*sides, {"type": "compare", "metric": "m0", "to": "m1"}], both)
    yield Case("schema, against a count", [{"type": "schema"}], count, {"scope": "full_table"})
    yield Case("profile", [{"type": "profile"}], f"count(*), {sums}, {by_distinct}")
    yield Case("distribution", of("status", "distribution"), count, {"slice_by": ["status"]})
    yield Case("1,000 slices", mean, "avg(amount)", {"slice_by": ["country"]})
    pairs = {"slice_by": ["country", "status"], "max_slices": 5_000}
    yield Case("5,000 slices of two columns", mean, "avg(amount)", pairs, start=END - 9 * DAY)
    yield Case("hourly", mean, "avg(amount)", {"interval": "hour"})
    yield Case("in a time zone", mean, "avg(amount)", {"timezone": "Europe/Berlin"})
    yield Case("the last two days", mean, "avg(amount)", {"interval": "hour"}, start=END - 2 * DAY)
    yield Case("full table", mean, "avg(amount)", {"scope": "full_table"})
    for kind in ("data_time_window", "data_time", "clock_time"):
        yield Case(kind, mean, "avg(amount)", {"window_type": kind})
    week = {"window_type": "clock_time", "lookback": "7d"}
    yield Case("distinct over 7 rolling days, against 1", distinct, by_distinct, week)
    yield Case("unindexed", mean, "avg(amount)", {"table": "unindexed"})
    yield Case("sparse, hourly", mean, "avg(amount)", {"table": "sparse", "interval": "hour"})
    nulls = [each for n in range(WIDTH) for each in of(f"c{n}", "null_percent")]
    counts = ", ".join(f"count(c{n})" for n in range(WIDTH))
    yield Case(f"{WIDTH} columns", nulls, counts, {"table": "wide"})
    yield Case("ISO text", rows, count, {"timestamp": "iso_text"}, "iso_text")
    local = {"timestamp": {"column": "local_text", "format": "%d.%m.%Y %H:%M:%S"}}
    yield Case("formatted text", rows, count, local, LOCAL_TEXT[engine])
    yield Case("Unix time", rows, count, {"timestamp": {"column": "seconds", "unit": "s"}}, "")


def load(folder: Path, url: str) -> dict[str, tuple[str, Callable[[], Any]]]:
    """Put the same tables in each engine, and return its URL and a way to connect."""
    lite, duck, text = folder / "shop.db", folder / "shop.duckdb", folder / "rows.csv"
    with (
        duckdb.connect(duck) as source,
        closing(sqlite3.connect(lite)) as sqlite,
        closing(psycopg2.connect(url)) as postgres,
    ):
        for name, select in TABLES.items():
            source.execute(f"CREATE TABLE {name} AS {select}; COPY {name} TO '{text}' (HEADER 0)")
            types = source.execute(f"DESCRIBE {name}").fetchall()
            columns = ", ".join(f"{c[0]} {c[1].replace('DOUBLE', 'FLOAT')}" for c in types)
            marks = ", ".join(["nullif(?, '')"] * len(types))
            sqlite.execute(f"CREATE TABLE {name} ({columns})")
            postgres.cursor().execute(f"CREATE TABLE {name} ({columns})")
            with text.open() as file:
                sqlite.executemany(f"INSERT INTO {name} VALUES ({marks})", csv.reader(file))
                file.seek(0)
                postgres.cursor().copy_expert(f"COPY {name} FROM STDIN CSV", file)
        for connection in (sqlite, postgres):
            for statement in INDEXES:
                connection.cursor().execute(statement)
            connection.commit()
    query(url, "VACUUM ANALYZE")
    return {
        "sqlite": (str(lite), partial(sqlite3.connect, lite)),
        "duckdb": (str(duck), partial(duckdb.connect, duck, read_only=True)),
        "postgresql": (url, partial(psycopg2.connect, url)),
    }


def cpu(work: Callable[[], object], server: Postgres | None) -> float:
    """Return the CPU time of this process and the server together."""
    began = time.process_time() + (server_cpu(server) if server else 0)
    work()
    return time.process_time() + (server_cpu(server) if server else 0) - began


def read(folder: Path, url: str, case: Case) -> Callable[[], object]:
    """Return the work of reading a case. Its slices are known already, as they mostly are."""
    settings = {"table": "orders", "timestamp": "created_at", **case.settings}
    if case.name == "distribution":
        del settings["slice_by"]
    metrics = {f"m{number}": metric for number, metric in enumerate(case.metrics)}
    configure(folder, url, {"t": {**settings, "metrics": metrics}})
    with Workspace(folder, read_only=True) as workspace:
        project = workspace.project
    asks = []
    for metric in project.select():
        grid = metric.timing.grid
        start = END - DAY if metric.timing.is_full_table else case.start
        span = Span(grid.floor(start), grid.ceil(END))
        asks.append(Request(metric, (span,), END, count_unplaced=case.start == START))

    def work() -> list[Answer]:
        with Warehouses(project) as warehouses:
            (answers,) = warehouses.read(asks)
        if errors := [answer.error for answer in answers if answer.error]:
            sys.exit(f"{case.name}: {errors[0]}")
        return answers

    if "slice_by" in settings:
        asks = [
            replace(each.request, known_slices={r.slice: case.start for r in each.readings})
            for each in work()
        ]
    return work


def by_hand(engine: str, connect: Callable[[], Any], case: Case) -> None:
    seconds = SECONDS[engine].format(case.time) if case.time else "seconds"
    length = HOUR if case.settings.get("interval") == "hour" else DAY
    keys = ", ".join([f"floor({seconds} / {length})", *case.settings.get("slice_by", ())])
    rows = case.settings.get("table", "orders")
    if case.start != START:
        rows += f" WHERE created_at >= '{iso(case.start)[:10]}'"
    statement = f"SELECT {keys}, {case.by_hand} FROM {rows} GROUP BY {keys}"
    if "scope" in case.settings:
        statement = f"SELECT {case.by_hand} FROM {rows}"
    with closing(connect()) as connection:
        cursor = connection.cursor()
        cursor.execute(statement)
        cursor.fetchall()


def ratio(name: str, ours: float, baseline: float) -> None:
    basis = f"{ours * 1000:,.0f} ms against {baseline * 1000:,.0f} ms"
    report(name, ours / max(baseline, 0.01), "x", basis=basis)  # The server counts in 10 ms.


def commands(folder: Path, url: str, env: dict[str, str]) -> None:
    table = {"timestamp": "created_at", "metrics": METRICS}
    triggered = {**table, "schedule": "triggered", "backfill": "2d"}
    configure(folder, url, {"orders": table, "sparse": triggered})

    def python(code: str) -> float:
        return timed(sys.executable, "-c", code, cwd=folder, env=env).cpu

    light, heavy = python("import numpy, sqlalchemy, yaml"), python("import dagster")
    now, later = (("--now", iso(moment)) for moment in (END - DAY, END))
    lines: list[tuple[Any, ...]] = [
        ("collect, 90 days", heavy, "collect", *now),
        ("collect, one day", heavy, "collect", *later),
        ("collect, nothing due", light, "collect", *later),
        ("backfill", heavy, "backfill", "orders", "--from", iso(END - 7 * DAY), *later),
        ("trigger", light, "trigger", "sparse"),
        *((name, light, name) for name in ("validate", "plan", "export", "incidents", "notices")),
        ("backtest", light, "backtest", "orders"),
        ("discover", light, "discover", "--dry-run"),
        ("init", light, "init", url, "--config", folder / "new.yaml"),
    ]
    for name, baseline, *arguments in lines:
        ratio(f"dq {name}", timed(DQ, *arguments, cwd=folder, env=env).cpu, baseline)
    frames = python("import pandas, sqlalchemy")
    series = "pd.Series(range(2160), pd.date_range('2026', periods=2160, freq='h')) % 24"
    for name, baseline, argument in (
        ("read_datapoints", frames, ""),
        ("backtest", frames, series),
        ("build_definitions", heavy, ""),
    ):
        imports = "dq_assets, pandas as pd" if argument else "dq_assets"
        ratio(f"{name}()", python(f"import {imports}; dq_assets.{name}({argument})"), baseline)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = [*SECONDS, "commands"]
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    parser.add_argument("--cases", nargs="+", default=[""], help="Parts of their names.")
    options = parser.parse_args()
    with benchmark_server() as server, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for engine, (url, connect) in load(folder, server.url()).items():
            if engine not in options.only:
                continue
            heading(f"Reading {ROWS:,} rows on {engine}, against a plain GROUP BY")
            remote = server if engine == "postgresql" else None
            read(folder, url, next(cases(engine)))()  # Imports.
            for case in cases(engine):
                if any(part in case.name for part in options.cases):
                    works = read(folder, url, case), partial(by_hand, engine, connect, case)
                    ratio(case.name, *(cpu(work, remote) for work in works))
        if "commands" in options.only:
            for store in ("SQLite", "PostgreSQL"):
                heading(f"The store on {store}, against importing the libraries that each needs")
                env = {"DQ_STORE_URL": server.new_database()} if store == "PostgreSQL" else {}
                (folder / store).mkdir()
                commands(folder / store, server.url(), env)


if __name__ == "__main__":
    main()
