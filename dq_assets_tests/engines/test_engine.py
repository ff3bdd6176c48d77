"""Beyond conformance, on the engine that a make target chose: care for the bill, and own types."""

import re
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from dq_assets.core.errors import DqError
from dq_assets.core.timing import Timestamp, WindowType
from dq_assets.warehouse.sessions import QueryTimeoutError
from dq_assets_tests.conformance.engines import CHOSEN
from dq_assets_tests.conformance.reading import NOW, Reader, ask, by_slice, metric, values
from dq_assets_tests.engines.pruning import MOMENTS, MONTHS, plan, scan_of_march
from dq_assets_tests.support.processes import free_port

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHOSEN, reason="see `make test-engines`")]

MYSQL = ("mysql", "mariadb")
DAY = "2024-03-01", "2024-03-02"
TS = datetime(2024, 3, 1, 12, tzinfo=UTC)


def only(*names):
    return pytest.mark.skipif(CHOSEN not in names, reason=f"only for {', '.join(names)}")


def fetch(db, sql):
    with db.sessions("db") as sessions:
        return [tuple(row) for row in sessions.fetch(sql)]


def table_of(engine, type_name, literals):
    """Make a table with a column x of one of the engine's own types."""
    table = engine.create({"ts": "zoned", "x": type_name}, [])
    name, moment = engine.dialect.quote(table.relation), engine.literal(TS, "zoned")
    engine.execute([f"INSERT INTO {name} SELECT {moment}, {each}" for each in literals])
    return table


@only(*MYSQL, "clickhouse", "redshift")
def test_a_session_cannot_write(db, engine):
    table = engine.create({"x": "int"}, [(1,)])
    for write in ("INSERT INTO {} VALUES (2)", "DROP TABLE {}"):
        with pytest.raises(DqError, match=r"(?i)read.?only"):
            fetch(db, write.format(table.relation))
    assert fetch(db, f"SELECT x FROM {table.relation}") == [(1,)]


@only(*MYSQL, "clickhouse", "trino", "databricks", "bigquery")
def test_a_second_statement_is_not_run(db, engine):
    table = engine.create({"x": "int"}, [(1,)])
    with pytest.raises(DqError):
        fetch(db, f"SELECT 1; DROP TABLE {table.relation}")
    assert fetch(db, f"SELECT x, ';' FROM {table.relation} -- it's; fine") == [(1, ";")]


def endless(engine):
    if CHOSEN == "databricks":
        # Within a cross join, Spark's tasks never notice that they were cancelled.
        return "SELECT max(id % 7) FROM range(1000000000000000)"
    name = engine.create({"x": "int"}, [(n,) for n in range(500)]).relation
    tables = " CROSS JOIN ".join(f"{name} AS {alias}" for alias in "abcde")
    return f"SELECT max(a.x + b.x * c.x - d.x * e.x) FROM {tables}"


@only(*MYSQL, "clickhouse", "trino", "redshift")
def test_the_server_enforces_the_timeout(engine):
    query = endless(engine)
    with Reader(replace(engine.source, statement_timeout=2)) as db, db.sessions("db") as sessions:
        interrupted = []
        sessions.dialect.interrupt = interrupted.append
        with pytest.raises(QueryTimeoutError):
            sessions.fetch(query)
        assert not interrupted


@only(*MYSQL, "trino", "databricks", "bigquery")
def test_a_query_is_cancelled_if_the_server_does_not_end_it(engine):
    query = endless(engine)
    with Reader(replace(engine.source, statement_timeout=3600)) as db:
        with db.sessions("db") as sessions:
            sessions.dialect.timeout_grace = -3597
            with pytest.raises(QueryTimeoutError):
                sessions.fetch(query)
            sessions.dialect.timeout_grace = 0
        assert fetch(db, "SELECT 1") == [(1,)]


@only(*MYSQL, "trino", "redshift")
def test_the_server_sees_who_asks(db):
    running = {
        "trino": "query FROM system.runtime.queries WHERE source = 'dq-assets' AND \"end\" IS NULL",
        "redshift": "query FROM pg_stat_activity WHERE application_name = 'dq-assets'",
    }.get(CHOSEN, "info FROM information_schema.processlist WHERE id = connection_id()")
    assert any(text.startswith("/* dq-assets */") for (text,) in fetch(db, f"SELECT {running}"))


@only("snowflake")
def test_snowflakes_session_is_limited_and_tagged(engine):
    with Reader(replace(engine.source, url=f"{engine.url}?private_key_file=key.p8")) as db:
        fetch(db, "SELECT 1")
    arguments = sys.modules["snowflake.connector"].connect.call_args.kwargs
    assert arguments["private_key_file"] == "key.p8"
    assert (arguments["account"], arguments["platform_detection_timeout_seconds"]) == ("fake", 0)
    wanted = {"STATEMENT_TIMEOUT_IN_SECONDS": 900, "QUERY_TAG": "dq-assets", "TIMEZONE": "UTC"}
    assert wanted.items() <= arguments["session_parameters"].items()


@only("databricks")
def test_databricks_session_is_limited_and_sends_no_telemetry(db):
    assert fetch(db, "SET STATEMENT_TIMEOUT") == [("STATEMENT_TIMEOUT", "900")]
    arguments = sys.modules["databricks.sql"].connect.call_args.kwargs
    assert (arguments["http_path"], arguments["enable_telemetry"]) == ("/sql", False)


@only("bigquery")
def test_bigquerys_jobs_are_limited_and_labelled(db, engine):
    fetch(db, "SELECT 1")
    settings = sys.modules["dq_assets_tests.engines.bigquery"].Client.last_settings
    assert (settings["jobTimeoutMs"], settings["labels"]) == (
        "900000",
        {"application": "dq-assets"},
    )
    writing = replace(engine.source, url=f"{engine.url}?destination=project.shop.copy")
    with Reader(writing) as other, pytest.raises(DqError, match="would write"):
        fetch(other, "SELECT 1")


@only("bigquery")
def test_bigquery_refuses_a_column_that_its_table_hides(db, engine):
    table = engine.create({"ts": "zoned", "status": "text"}, [(TS, None)], "status")
    (problem,) = db.validate([metric(table, "null_count", "status")], NOW)
    assert problem.is_error
    assert "view" in problem.message


@only(*MYSQL, "clickhouse", "trino")
def test_a_server_that_is_down_is_named(engine):
    url = re.sub(r":\d+/", f":{free_port()}/", engine.url)
    with Reader(replace(engine.source, url=url)) as db, pytest.raises(DqError) as raised:
        db.catalog("db")
    assert str(raised.value).startswith('Cannot connect to "db"')


@only(*MYSQL, "clickhouse", "trino", "databricks")
def test_a_scan_reads_only_the_partitions_of_its_windows(db, engine):
    months = ", ".join(f"PARTITION m{m} VALUES LESS THAN ('2024-0{m + 1}-01')" for m in MONTHS)
    name, definition, explain, finding, wanted = {
        "clickhouse": (
            "parted",
            "(ts DateTime('UTC'), x Int8) ENGINE = MergeTree PARTITION BY toYYYYMM(ts) ORDER BY x",
            "EXPLAIN indexes = 1",
            r"Parts: (\d+/6)",
            "1/6",
        ),
        "trino": (
            "iceberg.shop.parted",
            "(ts timestamp(6) with time zone, x int) WITH (partitioning = ARRAY['month(ts)'])",
            "EXPLAIN ANALYZE",
            r"(?s)parted\$data.*?Input: (\d+) row",
            "1",
        ),
        "databricks": (
            "parted",
            "(ts timestamp, x int) USING parquet PARTITIONED BY (ts)",
            "EXPLAIN FORMATTED",
            r"PartitionFilters: .*>= (\S+ \S+)\).*< (\S+ \S+)\)",
            ("2024-03-13 15:00:00", "2024-03-16 15:00:00"),
        ),
    }.get(CHOSEN) or (
        "parted",
        f"(ts datetime, x int) PARTITION BY RANGE COLUMNS (ts) ({months})",
        "EXPLAIN PARTITIONS" if CHOSEN == "mariadb" else "EXPLAIN FORMAT=TRADITIONAL",
        r"\bm\d\b",
        "m3",
    )
    if CHOSEN == "trino":
        engine.execute(["CREATE SCHEMA iceberg.shop"])
    moments = (engine.literal(datetime.fromisoformat(f"{m}Z"), "zoned") for m in MOMENTS)
    rows = ", ".join(f"({moment}, 1)" for moment in moments)
    engine.execute(
        [f"CREATE TABLE {name} {definition}", f"INSERT INTO {name} (ts, x) VALUES {rows}"]
    )
    explained = plan(db, f"{explain} {scan_of_march(db, name)}")
    assert set(re.findall(finding, explained)) == {wanted}, explained


@only("clickhouse", "bigquery")
def test_a_pattern_that_the_engine_cannot_run_is_refused(db, engine):
    table = engine.create({"ts": "zoned", "x": "text"}, [(TS, "a")])
    (problem,) = db.validate(
        [metric(table, "match_count", "x", condition={"regex": "a(?=b)"})], NOW
    )
    assert problem.is_error


def test_one_broken_metric_is_refused_and_spares_the_rest(db, engine):
    table = engine.create({"ts": "zoned", "x": "int"}, [(TS, 1)])
    sound, broken = metric(table, "sum", "x"), metric(table, "sql", sql="sum(nope)")
    (problem,) = db.validate([sound, broken], NOW)
    assert (problem.metric, problem.is_error, "nope" in problem.message.lower()) == (
        broken,
        True,
        True,
    )
    first, second = db.answers(ask(sound, *DAY), ask(broken, *DAY))
    assert (values(first), bool(second.error)) == ([1], True)


def test_text_is_compared_exactly(db, engine):
    texts = ["a", "a ", "A", "á", "${env:HOME}", "a\r\n", "%s {x:Int8}"]
    table = engine.create({"ts": "zoned", "x": "text"}, [(TS, text) for text in texts])
    assert set(by_slice(db.answer(metric(table, "distribution", "x"), *DAY))) == set(zip(texts))
    assert db.values(metric(table, "distinct_count", "x"), *DAY) == [len(texts)]
    matches = [metric(table, "match_count", "x", condition={"equals": text}) for text in texts]
    assert list(map(values, db.answers(*(ask(each, *DAY) for each in matches)))) == [[1]] * 7


def test_a_format_with_characters_of_several_bytes(db, engine):
    table = engine.create({"ts": "text"}, [("2024年03月01日 12時",), ("2024年3月1日 5時",)])
    timestamp = Timestamp("ts", format="%Y年%m月%d日 %H時")
    assert db.values(metric(table, "row_count", timestamp=timestamp), *DAY) == [2]


def test_two_thousand_rolling_windows(db, engine):
    table = engine.create({"ts": "zoned", "x": "int"}, [(TS, 1), (TS, 2)])
    rolling = metric(
        table, "median", "x", interval="hour", window_type=WindowType.CLOCK_TIME, lookback=5 * 3600
    )
    found = db.values(rolling, "2024-01-01", "2024-03-25")
    assert (len(found), list(filter(None, found))) == (2016, [1.5] * 5)


@only("clickhouse")
def test_clickhouses_columns_that_cannot_be_null(db, engine):
    table = table_of(engine, "DateTime('Asia/Tokyo')", ["toDateTime('2020-01-01 00:00:00', 'UTC')"])
    lag, least = db.answers(
        ask(metric(table, "freshness", timestamp=Timestamp("x")), *DAY),
        ask(metric(table, "sql", sql="min(toYear(x))"), "2024-02-29", "2024-03-02"),
    )
    assert (values(lag), values(least)) == ([1522 * 86_400], [None, 2020])


def test_means_keep_their_digits(db, engine):
    table = engine.create({"ts": "zoned", "x": "float"}, [(TS, 3.7e-9), (TS, 1234.5678)])
    expected = (3.7e-9 * 1234.5678) ** 0.5
    found = db.values(metric(table, "geometric_mean", "x"), *DAY)
    assert found == [pytest.approx(expected, rel=1e-13, abs=0)]


@only("clickhouse", "trino")
def test_nanoseconds_are_not_rounded_into_the_next_window(db, engine):
    type_name = "DateTime64(9, 'UTC')" if CHOSEN == "clickhouse" else "TIMESTAMP(9)"
    last = engine.dialect.string("2024-03-01 23:59:59.999999999")
    table = table_of(engine, type_name, [f"CAST({last} AS {type_name})"])
    counted = metric(table, "row_count", timestamp=Timestamp("x"))
    assert db.values(counted, "2024-03-01", "2024-03-03") == [1, 0]


@only(*MYSQL)
def test_a_locked_table_fails_alone(db, engine):
    locked, free = (engine.create({"ts": "zoned"}, [(TS,)]) for _ in range(2))
    with closing(engine.dialect.open()) as other:
        other.cursor().execute(f"LOCK TABLES {locked.name} WRITE")
        failed, counted = db.answers(*(ask(metric(t, "row_count"), *DAY) for t in (locked, free)))
    assert ("locked by another session" in failed.error, values(counted)) == (True, [1])
