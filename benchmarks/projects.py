"""Commands and Python functions on a small dbt project and a large one, in CPU seconds."""

import argparse
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import yaml

from benchmarks.harness import DQ, heading, timed
from dq_assets.core.times import iso, parse_moment
from dq_assets.core.windows import DAY
from dq_assets_tests.support.manifests import model, write_project

END = int(parse_moment("2026-03-09"))
DAYS, ROWS_A_DAY, COLUMNS = 30, 40, 8
CHAIN = 10
"""So many models are built one from the other."""


def stock(folder: Path, tables: int) -> None:
    """Write the warehouse, whose last day was loaded twice, its dbt project and Soda checks."""
    names = [f"t{n}" for n in range(tables)]
    columns = ", ".join(f"CAST(abs(random()) % {10**n + 2} AS INT) AS c{n}" for n in range(COLUMNS))
    with closing(sqlite3.connect(folder / "shop.db")) as db, db:
        db.execute(
            "CREATE TABLE t0 AS WITH RECURSIVE r(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM r "
            f"LIMIT {DAYS * ROWS_A_DAY}) SELECT CAST(9000 - n AS INT) AS id, "
            f"datetime({END - 1} - n * {DAY // ROWS_A_DAY}, 'unixepoch') AS created_at, {columns} "
            "FROM r"
        )
        db.execute(f"INSERT INTO t0 SELECT * FROM t0 WHERE id > {9000 - ROWS_A_DAY}")
        for name in names[1:]:
            db.execute(f"CREATE TABLE {name} AS SELECT * FROM t0")
    gated = {"metrics": {"rows": {"type": "row_count", "monitor": {"blocking": True}}}}
    nodes = (
        model(name, model(names[n - 1])) if n % CHAIN else model(name, dq=gated)
        for n, name in enumerate(names)
    )
    write_project(folder / "dbt", *nodes)
    checks = [f"{kind}(c{n}) < 5" for n in range(COLUMNS) for kind in ("missing_count", "min")]
    content = {f"checks for {name}": list(checks) for name in names}
    (folder / "checks.yml").write_text(yaml.safe_dump(content))


def run(folder: Path) -> Iterator[tuple[str, float]]:
    def dq(name: str, *more: object) -> tuple[str, float]:
        return f"dq {name}", timed(DQ, *name.split(), *more, cwd=folder).cpu

    def python(call: str) -> tuple[str, float]:
        code = f"import dagster as dg, dq_assets; dq_assets.{call}"
        return call.partition("(")[0], timed(sys.executable, "-c", code, cwd=folder).cpu

    before, now = (("--now", iso(moment)) for moment in (END - DAY, END))
    yield dq("init", "shop.db", "--dbt", "dbt")
    yield dq("validate")
    yield "dq collect, a month", dq("collect", *before)[1]
    yield "dq collect, a doubled day", dq("collect", *now)[1]
    yield dq("plan", *now)
    yield dq("plan --cost", *now)
    yield dq("incidents")
    yield dq("report", *now)
    yield dq("mute", "t1*", "--for", "2h", *now)
    yield dq("discover --dry-run")
    yield python("build_gates('dq.yaml')")
    yield python("add_gates(dg.Definitions(), 'dq.yaml')")
    yield python("build_metrics('dq.yaml')")
    shutil.copy(folder / "dq.yaml", folder / "old.yaml")
    yield dq("import", "checks.yml")
    yield dq("validate --offline")
    yield dq("diff", "old.yaml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[10, 200])
    parser.add_argument("--keep", type=Path, help="A folder to leave the projects in.")
    options, columns = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as scratch:
        for tables in options.tables:
            folder = (options.keep or Path(scratch)) / str(tables)
            folder.mkdir(parents=True)
            stock(folder, tables)
            columns.append(dict(run(folder)))
    heading(f"{'Tables':<30}" + "".join(f"{tables:>8}" for tables in options.tables))
    for name in columns[0]:
        print(f"{name:<30}" + "".join(f"{column[name]:>8.2f}" for column in columns))


if __name__ == "__main__":
    main()
