"""A lock costs only its table, and a scan does not keep a writer waiting."""

from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from threading import Event

import psycopg2

from dq_assets.warehouse import sessions
from dq_assets.warehouse.dialects import sqlite
from dq_assets_tests.conformance.reading import Reader, ask, metric, values
from dq_assets_tests.support.processes import eventually

DAY = "2024-03-01", "2024-03-02"


def one_row(pg):
    return pg.create({"ts": "zoned"}, [(datetime(2024, 3, 1, tzinfo=UTC),)])


@contextmanager
def altering(pg, table):
    with closing(psycopg2.connect(pg.url)) as connection:
        alter = f"SET lock_timeout = '30s'; ALTER TABLE {table.name} ADD more int"
        connection.cursor().execute(alter)
        yield


def test_other_tables_go_first_through_the_one_connection(pg):
    tables = [one_row(pg) for _ in range(5)]
    with Reader(replace(pg.source, max_connections=1)) as db:
        with altering(pg, tables[0]):
            answers = db.read([ask(metric(table, "row_count"), *DAY) for table in tables])
            assert [values(*next(answers)) for _ in range(4)] == [[1]] * 4
        assert values(*next(answers)) == [1]  # The lock was brief.


def test_a_lock_on_a_table_that_one_metric_names_spares_the_others(pg):
    table, other = one_row(pg), one_row(pg)
    joined = metric(table, "row_count", where=f"ts IN (SELECT ts FROM {other.name})")
    with Reader(pg.source) as db, altering(pg, other):
        failed, counted = db.answers(ask(joined, *DAY), ask(metric(table, "row_count"), *DAY))
    assert ("locked by another session" in failed.error, failed.bad_windows) == (True, {})
    assert values(counted) == [1]


def test_a_long_scan_gives_way_to_ddl_and_is_made_again(pg, monkeypatch):
    monkeypatch.setattr(sessions, "PATIENCE", 0.1)
    table = one_row(pg)
    pg.execute(["CREATE TABLE pause AS SELECT 600 AS seconds"])
    slow = metric(table, "row_count", where="(SELECT pg_sleep(seconds) FROM pause) IS NOT NULL")

    def is_scanned():
        with closing(psycopg2.connect(pg.url)) as connection:
            cursor = connection.cursor()
            cursor.execute("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
            return cursor.rowcount

    with Reader(pg.source) as db:
        answers = db.read([ask(slow, *DAY)])
        eventually(is_scanned)
        pg.execute(["UPDATE pause SET seconds = 0.3"])
        with altering(pg, table):
            assert not is_scanned()
        assert values(*next(answers)) == [1]


def test_a_long_scan_of_sqlite_gives_way_to_a_writer(lite, monkeypatch):
    monkeypatch.setattr(sessions, "PATIENCE", 0.1)
    table, is_scanned = one_row(lite), Event()
    lite.execute(["CREATE TABLE pause AS SELECT 1e18 AS steps"])
    monkeypatch.setattr(sqlite, "_hash", lambda row: is_scanned.set() or 0)
    counting = "WITH RECURSIVE n(i) AS (SELECT dq_hash('') UNION ALL SELECT i + 1 FROM n, pause"
    slow = metric(table, "row_count", where=f"({counting} WHERE i < steps) SELECT max(i) FROM n)>0")
    with Reader(lite.source) as db:
        answers = db.read([ask(slow, *DAY)])
        assert is_scanned.wait(30)
        lite.execute(["UPDATE pause SET steps = 1"])
        assert values(*next(answers)) == [1]
