"""Queries that read little, where they could read a whole table."""

from datetime import datetime

import pytest

from dq_assets.core.timing import Timestamp
from dq_assets.warehouse.dialects.duckdb import DuckDb
from dq_assets_tests.conformance.reading import Reader, ask, at, metric, values
from dq_assets_tests.support.postgres import rows_read


def test_the_freshness_of_an_idle_table_takes_one_row_from_its_index(pg):
    table = pg.create({"ts": "naive"}, [])
    rows = "SELECT timestamp '2024-01-01' - n * interval '1 min' FROM generate_series(0, 9999) n"
    pg.execute([f"INSERT INTO t0 {rows}", "ANALYZE t0"])
    before = rows_read(pg.url, "t0")[1]
    with Reader(pg.source) as db:
        found = db.values(metric(table, "freshness"), "2024-03-01", "2024-03-02")
    assert found == [at("2024-03-02") - at("2024-01-01")]
    # The planner also looks at the ends of the index.
    assert rows_read(pg.url, "t0")[1] - before < 20


@pytest.mark.parametrize(
    ("kind", "written", "near", "odd"),
    [
        ("int", "%Y%m%d", [20240301, 20240301], [0, None]),
        ("text", "%Y%m%d", ["20240301", " 20240301"], ["n/a", None]),
        ("text", "%Y/%m/%d", ["2024/03/01", "2024/3/1"], ["n/a", "2024/02/30"]),
        ("text", None, ["2024-03-01T05:00:00Z", "2024-03-01"], ["", None]),
    ],
)
def test_an_engine_that_prunes_is_given_a_range_though_unplaced_rows_are_counted(
    duck, monkeypatch, kind, written, near, odd
):
    monkeypatch.setattr(DuckDb, "skips_rows", True)
    old = datetime(2023, 3, 1).strftime(written or "%Y-%m-%d")
    old = int(old) if kind == "int" else old
    table = duck.create({"ts": kind}, [(each,) for each in (*near, *odd, old)])
    counted = metric(table, "row_count", timestamp=Timestamp("ts", format=written))
    with Reader(duck.source) as db:
        (answer,) = db.answers(ask(counted, "2024-03-01", "2024-03-02", count_unplaced=True))
        assert (values(answer), answer.unplaced_rows, db.scans(table)) == ([2], 2, 1)
        rows = db.log[-1].partition("\n)\n")[0]
        with db.sessions("db") as sessions:
            assert sessions.fetch(f"{rows}) SELECT count(*) FROM dq_rows") == [(4,)]
