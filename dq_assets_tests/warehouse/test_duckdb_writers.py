"""A writer of a DuckDB file never meets our lock, and we never read what it has half written."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import duckdb
import pytest

from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.warehouse.sessions import LockedError
from dq_assets.warehouse.unlocked.snapshots import Snapshot
from dq_assets_tests.conformance.reading import Reader

ROWS = 300_000
SUMMARY = "SELECT count(*), min(load), max(load), count(DISTINCT noise) FROM orders"


def load(number, rows=ROWS):
    """Several blocks of rows. The second rebuild reuses those of the first table."""
    return (
        f"CREATE OR REPLACE TABLE orders AS SELECT {number} AS load, "
        f"hash(range + {number}) AS noise FROM range({rows}); CHECKPOINT;"
    )


def write(path, *scripts):
    """From another process, which fails at once on a lock, as dbt does."""
    code = (
        "import duckdb, sys\nfor s in sys.argv[2:]: duckdb.connect(sys.argv[1]).execute(s).close()"
    )
    return subprocess.run([sys.executable, "-c", code, path, *scripts], capture_output=True)


@pytest.fixture
def path(tmp_path):
    with duckdb.connect(path := tmp_path / "my shop.v2.duckdb") as db:
        db.execute(load(1) + 'CREATE VIEW seen AS FROM "my shop".main.orders')
    return path


@pytest.fixture
def source(path):
    return Source("db", f"duckdb:///{path}")


def test_a_writer_that_starts_in_the_middle_of_a_scan_goes_first(path, source, monkeypatch):
    writes, read_at = [], Snapshot.read_at

    def overtaken(*arguments):
        if not writes:
            writes.append(None)
            writes[0] = write(path, load(2), load(3))
        return read_at(*arguments)

    with Reader(source) as db, db.sessions("db") as sessions:
        sessions.fetch("SELECT 1")
        monkeypatch.setattr(Snapshot, "read_at", overtaken)
        assert sessions.fetch(SUMMARY.replace("orders", "seen")) == [(ROWS, 3, 3, ROWS)]
    assert writes[0].returncode == 0, writes[0].stderr


def test_an_open_writer_keeps_its_lock_and_its_commits_are_seen(path, source):
    with duckdb.connect(path) as writer:
        with Reader(source) as db, db.sessions("db") as sessions:
            writer.execute("BEGIN; INSERT INTO orders SELECT 7, range FROM range(5000)")
            assert sessions.fetch(SUMMARY) == [(ROWS, 1, 1, ROWS)]
            writer.execute("COMMIT")
            assert sessions.fetch(SUMMARY) == [(ROWS + 5000, 1, 7, ROWS + 5000)]
        assert b"lock" in write(path, "SELECT 1").stderr


def test_rows_of_two_loads_are_never_mixed_in_a_stream(path, source):
    source = replace(source, url=f"{source.url}?threads=1")
    with duckdb.connect(path) as writer, Reader(source) as db, db.sessions("db") as sessions:
        writer.execute(load(1, 4 * ROWS))
        batches = sessions.stream("FROM orders")
        next(batches)
        writer.execute(load(2, 10))
        with pytest.raises(LockedError):
            list(batches)


def test_a_file_that_is_no_database_is_named(path, source):
    path.write_text("id,amount\n" * 2000)
    with Reader(source) as db, pytest.raises(DqError, match=r"my shop\.v2\.duckdb.* not a valid"):
        db.catalog("db")


@pytest.mark.slow
def test_every_reading_beside_a_busy_writer_is_of_one_whole_load(path, source):
    scripts = [
        load(n) if n % 3 else f"UPDATE orders SET load = {n}; CREATE TABLE t{n} AS SELECT 1"
        for n in range(2, 45)
    ]
    with Reader(source) as db, db.sessions("db") as sessions, ThreadPoolExecutor() as pool:
        writing = pool.submit(write, path, *scripts)

        def read():
            seen = []
            while not writing.done():
                seen += sessions.fetch(SUMMARY)
            return seen + sessions.fetch(SUMMARY)

        for reader in [pool.submit(read) for _ in range(3)]:
            loads = [row[1] for row in reader.result()]
            assert reader.result() == [(ROWS, each, each, ROWS) for each in sorted(loads)]
            assert loads[-1] == 44
        assert writing.result().returncode == 0, writing.result().stderr
