"""What a table costs, and the watches on its size and last write, as a user meets them."""

import pandas as pd
import pytest
import yaml

from dq_assets.service.collecting.collector import Collector
from dq_assets_tests.conformance import engines
from dq_assets_tests.support.postgres import await_counters, rows_read
from dq_assets_tests.support.shop import instant

WATCHES = {"size": "table_size", "written": "last_write"}


def nights(start, count):
    return pd.date_range(start, periods=count, freq="D")


@pytest.mark.parametrize(
    "start", [engines.sqlite, pytest.param(engines.postgresql, marks=pytest.mark.slow)]
)
def test_a_table_that_stops_changing_and_then_loses_its_history(start, request, shop):
    engine = start(request, shop.folder)
    rows = [(day.to_pydatetime(), day.to_pydatetime()) for day in nights("2025-10-15", 137)]
    engine.create({"created_at": "naive", "updated_at": "naive"}, rows, "people")
    table = {"timestamp": "created_at", "interval": "hour", "metrics": WATCHES}
    shop.config.write_text(
        yaml.safe_dump({"sources": {"db": engine.url}, "tables": {"people": table}})
    )

    def night(day, statement=None):
        engine.execute([statement] if statement else [])
        if start is engines.postgresql:
            await_counters(engine.url)
        return {each.task.metric.key for each in shop.collect_quickly(day) if each.anomalies}

    for day in nights("2026-03-01 03:00", 16):
        assert not night(
            day, f"UPDATE people SET updated_at = '{day}' WHERE created_at > '2026-02-20'"
        )
    assert night("2026-03-17 03:00") == set()
    assert night("2026-03-18 03:00") == {"written"}
    assert night("2026-03-19 03:00", "DELETE FROM people WHERE created_at < '2026-01-30'") == {
        "size"
    }
    assert shop.values("people.size")["2026-03-19T00:00"] == 30
    assert "has lost 78% of its rows" in shop.dq("incidents").output
    shown = " ".join(
        " ".join(shop.dq("incidents", "show", each["id"]).output.split())
        for each in shop.json("incidents")
    )
    assert "30 rows become the normal size" in shown


def test_postgresql_tells_a_size_without_a_scan_and_counts_before_it_flags(request, shop):
    engine = engines.postgresql(request, shop.folder)
    tables = {"t": {"metrics": WATCHES}}
    shop.config.write_text(yaml.safe_dump({"sources": {"db": engine.url}, "tables": tables}))
    found = []
    for day, statement in enumerate(
        (
            "CREATE TABLE t AS SELECT generate_series(1, 1000) AS n",
            "INSERT INTO t SELECT generate_series(1, 50)",
            "SELECT pg_stat_reset(); INSERT INTO t VALUES (1)",
            "INSERT INTO t VALUES (1)",
            "TRUNCATE t",
        ),
        1,
    ):
        engine.execute([statement])
        before = rows_read(engine.url, "t")[0]
        shop.collect_quickly(f"2026-03-0{day}")
        found.append(rows_read(engine.url, "t")[0] - before)
    assert found == [1, 0, 1, 0, 1]
    assert list(shop.values("t.size").values()) == [1000, 1050, 1051, 1052, 0]


def test_a_full_table_is_scanned_hourly_only_on_purpose(shop):
    whole = {"type": "row_count", "scope": "full_table"}
    metrics = {
        "inherits": whole,
        "own": whole | {"interval": "hour"},
        "polls": whole | {"polling_interval": "hour"},
        "schema": "schema",
        **WATCHES,
    }

    def hourly(**table):
        shop.configure(metrics, interval="hour", **table)
        with shop.workspace() as workspace:
            return {m.key for m in workspace.project.select() if m.timing.grid.interval == "hour"}

    assert hourly() == {"own", "polls", "schema"}
    assert hourly(timestamp=None) == hourly(scope="full_table") == metrics.keys() - WATCHES


@pytest.mark.slow
def test_a_lasting_failure_is_tried_at_the_metrics_own_interval(shop):
    shop.fill("2026-03-01", "2026-03-12", every="6h")
    shop.configure(
        {"sum": {"type": "sum", "column": "amount"}}, backfill="3d", evaluation_delay="0s"
    )
    shop.collect_quickly("2026-03-09")
    shop.sql("ALTER TABLE orders RENAME amount TO gone")
    with shop.workspace() as workspace:
        start, metrics = instant("2026-03-10"), workspace.project.select()
        tried = [
            hours
            for hours in (0, 0.5, 1, 1.5, 12, 23.5, 24, 24.5)
            if list(Collector(workspace, lambda h=hours: start + h * 3600).collect(metrics))
        ]
    assert tried == [0, 0.5, 1, 24]
    shop.sql("ALTER TABLE orders RENAME gone TO amount")
    assert "dq collect --retry" in shop.dq("collect", now="2026-03-11T02:00", status=1).output
    assert shop.json("plan", now="2026-03-11T02:00")[0]["retry_at"].startswith("2026-03-12T00:00")
    shop.dq("collect", "--retry", now="2026-03-11T02:00")
    assert shop.values()["2026-03-10T00:00"] == 40


def test_costs_are_estimated_and_then_measured(shop, monkeypatch):
    monkeypatch.setattr("dq_assets.warehouse.estimates.LARGE_ROWS", 100)
    shop.fill("2026-03-01", "2026-03-11", every="1h")
    shop.sql("CREATE TABLE indexed AS SELECT * FROM orders")
    shop.sql("CREATE INDEX by_time ON indexed (created_at)")
    table = {"timestamp": "created_at", "lookback": 0, "evaluation_delay": "0s", "backfill": "2d"}
    tables = {
        "indexed": table | {"metrics": {"rows": "row_count"}},
        "orders": table | {"interval": "hour", "metrics": {"rows": "row_count"}},
    }
    shop.config.write_text(
        yaml.safe_dump({"sources": {"db": str(shop.database)}, "tables": tables})
    )

    def costs():
        found = shop.json("plan", "--cost", now="2026-03-09")
        return [(c["table"], c["basis"], c["queries_per_day"], c["rows_per_day"]) for c in found]

    assert costs() == [
        ("orders", "estimated", 24, 24 * 240),
        ("indexed", "estimated", 1, 24),
    ]
    shown = shop.dq("plan", "--cost", now="2026-03-09").output
    assert "In all: 25 queries and 5,780 rows a day." in shown
    assert "orders: An index on created_at" in shown
    assert "indexed: An index" not in shown
    shop.config.write_text(shop.config.read_text().replace("interval: hour", "interval: day"))
    for day in nights("2026-03-06", 4):
        shop.add([day])
        shop.collect_quickly(day)
    assert costs()[0] == ("orders", "measured", 1, 244)
