"""A version must change whenever the rows do, and is given only where that is sure."""

import os
import sqlite3
import time
from contextlib import closing
from math import inf
from unittest.mock import Mock

import psycopg2
import pytest

from dq_assets.core.metric import Table
from dq_assets.core.project import Source
from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.dialects import dialect_for
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import QueryError
from dq_assets.warehouse.statistics import read_statistics
from dq_assets_tests.conformance.reading import Reader
from dq_assets_tests.support.postgres import await_counters


def statistics(source, name="t"):
    with Reader(source) as reader:
        return reader.statistics([Table(name, "db", name)])[name]


def write(pg, *statements):
    pg.execute(statements)
    await_counters(pg.url)


def test_every_change_to_a_postgresql_table_gives_a_new_version(pg):
    write(
        pg,
        "CREATE TYPE mood AS ENUM ('sad')",
        "CREATE TABLE t (n int, x float, m mood) PARTITION BY RANGE (n)",
        "CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (10)",
        "CREATE TABLE high (n int, x float, m mood)",
        "INSERT INTO high VALUES (10, 1.5, 'sad')",
        "INSERT INTO t VALUES (1, 1.5, 'sad'), (2, 1.5, 'sad')",
    )
    first = statistics(pg.source)
    assert (first.rows, first.inserted, first.lag) == (2, 2, 0)
    write(pg, "SELECT * FROM t", "ANALYZE t", "INSERT INTO high VALUES (11)")
    assert statistics(pg.source) == first
    write(pg, "INSERT INTO low VALUES (3)")
    versions = [first.version, (second := statistics(pg.source)).version]
    assert (second.rewrites, second.inserted) == (first.rewrites, 3)
    for change in (
        "UPDATE t SET x = 2.5",
        "DELETE FROM t WHERE n = 1",
        "ALTER TABLE t ATTACH PARTITION high FOR VALUES FROM (10) TO (20)",
        "ALTER TYPE mood RENAME VALUE 'sad' TO 'glad'",
        "ALTER TABLE t ALTER x TYPE float USING x * 100",
        "ALTER TABLE t DROP x, ADD x float",
        "TRUNCATE low",
        "ALTER TABLE t DETACH PARTITION high",
        "SELECT pg_stat_reset(); SELECT * FROM t",
        "INSERT INTO t VALUES (1)",
        "SELECT pg_stat_reset(); INSERT INTO t VALUES (2)",
    ):
        write(pg, change)
        versions.append(statistics(pg.source).version)
    assert None not in versions
    assert len(set(versions)) == len(versions)


def test_postgresql_vouches_only_for_rows_that_it_counts_and_a_reader_sees(pg):
    role = pg.url.rpartition("/")[2]
    write(
        pg,
        *(f"CREATE TABLE {name} AS SELECT 1 AS n" for name in ("t", "guarded", "mixed")),
        "CREATE VIEW shown AS SELECT * FROM t",
        "CREATE MATERIALIZED VIEW kept AS SELECT * FROM t",
        "ALTER TABLE guarded ENABLE ROW LEVEL SECURITY",
        "CREATE FOREIGN DATA WRAPPER none_; CREATE SERVER far FOREIGN DATA WRAPPER none_",
        "CREATE FOREIGN TABLE remote () INHERITS (mixed) SERVER far",
        f"CREATE ROLE {role} LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}",
    )
    names = ("t", "kept", "shown", "guarded", "mixed", "remote", "absent")
    with Reader(Source("db", pg.url.replace("postgres@", f"{role}@"))) as reader:
        found = reader.statistics([Table(name, "db", name) for name in names])
        assert sum("pg_stat_get" in sql for sql in reader.log) == 1
    assert [name for name in names if found[name].version] == ["t", "kept"]


def test_a_session_that_may_hold_back_its_counts_puts_the_version_in_doubt(pg):
    role = pg.url.rpartition("/")[2]
    write(pg, "CREATE TABLE t AS SELECT 1 AS n", f"CREATE ROLE {role} LOGIN")
    write(pg, f"GRANT SELECT ON t TO {role}")
    reading = Source("db", pg.url.replace("postgres@", f"{role}@"))
    with closing(psycopg2.connect(reading.url)) as reader:
        reader.cursor().execute("SELECT * FROM t")
        assert statistics(reading).lag == 0
    with closing(psycopg2.connect(pg.url)) as writer:
        writer.cursor().execute("INSERT INTO t VALUES (2)")
        writer.commit()
        assert 10 < statistics(reading).lag < inf
        writer.cursor().execute("LOCK t")
        assert statistics(reading).lag == inf


@pytest.mark.parametrize("name", ["duck", "lite"])
def test_a_database_file_has_a_version_once_it_has_settled(name, request, monkeypatch):
    engine = request.getfixturevalue(name)
    engine.execute(["CREATE TABLE t AS SELECT 1 AS n", "CREATE VIEW shown AS SELECT * FROM t"])
    monkeypatch.setattr("dq_assets.warehouse.statistics.file_times.SETTLING_SECONDS", 600)
    assert statistics(engine.source).version is None
    monkeypatch.setattr("dq_assets.warehouse.statistics.file_times.SETTLING_SECONDS", -1)
    first = statistics(engine.source).version
    assert first
    assert statistics(engine.source).version == first
    assert statistics(engine.source, "shown").version is None
    engine.execute(["UPDATE t SET n = 2"])
    assert statistics(engine.source).version not in (first, None)


def test_a_commit_to_sqlites_log_changes_the_version(lite, monkeypatch):
    monkeypatch.setattr("dq_assets.warehouse.statistics.file_times.SETTLING_SECONDS", -100)
    with closing(sqlite3.connect(lite.dialect.url.database, isolation_level=None)) as writer:
        writer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT 1 AS n")
        first = statistics(lite.source).version
        assert statistics(lite.source).version == first
        writer.execute("UPDATE t SET n = 2")
        assert statistics(lite.source).version not in (first, None)


def test_a_file_that_is_replaced_with_its_old_size_and_time_has_a_new_version(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("dq_assets.warehouse.statistics.file_times.SETTLING_SECONDS", -1)
    path, source, versions = tmp_path / "t.csv", Source("db", files=str(tmp_path)), set()
    for text in ("n\n1\n", "n\n2\n"):
        path.write_text(text)
        os.utime(path, (1000, 1000))
        found = statistics(source)
        assert (found.written_at, found.bytes) == (1000, 4)
        versions.add(found.version)
        time.sleep(0.02)  # The kernel's clock for files moves in steps.
    assert len(versions - {None}) == 2


DATABRICKS = "databricks://token:t@a?http_path=/sql"


def answered(url, *replies):
    """Return a table's statistics on a service that cannot be run, given its documented replies."""
    sessions = Mock(dialect=dialect_for(Source("db", url)), fetch=Mock(side_effect=replies))
    sessions.statements.map = map
    table = Relation("S", "T", '"S"."T"', True, None, False)
    return read_statistics(sessions, [table])[table]


def test_snowflake_is_trusted_only_with_its_token_for_the_last_commit():
    listed = [("T", 5_000_000, 7, 56)]
    first, second = (answered("snowflake://a", listed, [(token,)]) for token in (1, 2))
    assert None is not first.version != second.version
    assert answered("snowflake://a", listed, QueryError()) == Statistics(
        written_at=5, rows=7, bytes=56
    )
    assert answered("snowflake://a", []) == Statistics()


def test_upkeep_of_a_delta_table_is_a_version_but_no_write():
    write, upkeep = (7, "Monday", "", "", "MERGE"), (8, "Tuesday", "", "", "VACUUM END")
    first, second = answered(DATABRICKS, [write]), answered(DATABRICKS, [upkeep, write])
    assert first.version != second.version
    assert first.writes == second.writes != ""
    assert answered(DATABRICKS, QueryError()) == Statistics()
