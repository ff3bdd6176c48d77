"""Timing whole processes and PostgreSQL's work, and printing figures beside their targets."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psycopg2
import yaml

import dq_assets
from dq_assets_tests.support.postgres import Postgres

DQ = str(Path(sys.executable).with_name("dq"))

# An installed package has its bytecode. A checkout has none where PYTHONDONTWRITEBYTECODE is set.
compileall.compile_dir(dq_assets.__path__[0], quiet=1)


class Usage(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def timed(*command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> Usage:
    """Run a command to its end, and return what the whole process took."""
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdout=output,
            stderr=output,
        )
        _, status, used = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode()[-3000:]}")
    return Usage(wall, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)


def typical(measure: Callable[[], float], repeats: int = 3) -> float:
    return median(measure() for _ in range(repeats))


def benchmark_server() -> Postgres:
    """The server settings under which every figure is taken."""
    return Postgres(work_mem="64MB", shared_buffers="512MB", max_parallel_workers_per_gather=0)


def query(url: str, statement: str) -> list[Any]:
    with closing(psycopg2.connect(url)) as connection:
        connection.autocommit = True
        cursor = connection.cursor()
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else []


def configure(folder: Path, source: object, tables: Mapping[str, object]) -> None:
    content = {"sources": {"shop": source}, "tables": tables}
    (folder / "dq.yaml").write_text(yaml.safe_dump(content, sort_keys=False))


def server_cpu(server: Postgres) -> float:
    """Return the CPU seconds of the server's finished sessions. Linux only."""
    time.sleep(0.2)  # Let the last sessions end, and be counted.
    pid = (server.folder / "postmaster.pid").read_text().split()[0]
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def report(
    work: str, figure: float, unit: str, target: float | None = None, basis: str = ""
) -> None:
    """Print one row. A target is an upper limit."""
    verdict = (
        "" if target is None else f"{'met' if figure <= target else 'MISSED'} ({target:g}{unit})"
    )
    print(f"{work:<62}{figure:>9.2f}{unit:<4} {verdict:<16}{basis}", flush=True)


def heading(text: str, notes: Iterable[str] = ()) -> None:
    print(f"\n{text}", *notes, sep="\n", flush=True)
