"""A table that has not changed is not scanned, and gets just the points that a scan would give."""

import json
from contextlib import closing
from functools import partial

import psycopg2
import pytest
import yaml

from dq_assets.core.metric import Measure, Metric, Table
from dq_assets.core.repeatable import is_repeatable
from dq_assets.core.timing import Timing
from dq_assets.service.collecting import agenda
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.triggering.triggers import request_selection
from dq_assets.service.workspace import Workspace
from dq_assets.store import points
from dq_assets.warehouse.measures.shortcuts import Shortcuts
from dq_assets_tests.conformance import engines
from dq_assets_tests.support.postgres import await_counters, rows_read
from dq_assets_tests.support.shop import instant

WHOLE = {"scope": "full_table", "polling_interval": "day"}
QUIET = {
    "rows": "row_count",
    "fresh": "freshness",
    "fresh_by": {"type": "freshness", "slice_by": "kind"},
    "profile": "profile",
    "total": {"type": "sum", "column": "n", "slice_by": "kind", "where": "n >= 0"},
    "kinds": {"type": "sql", "sql": "count(DISTINCT kind)"},
    "widened": {"type": "row_count", "window_type": "data_time_window"},
    "all": {"type": "avg", "column": "n", "slice_by": "kind", **WHOLE},
    "all_fresh": {"type": "freshness", **WHOLE},
    "all_profile": {"type": "profile", **WHOLE},
    "size": "table_size",
    "less": {"type": "compare", "metric": "rows", "to": "u.rows"},
}
OTHERS = {
    "future": {"type": "match_percent", "column": "ts", "condition": "not_in_future", **WHOLE},
    "known": {"type": "row_count", "where": "n IN (SELECT n FROM u)"},
    "present": {
        "type": "match_count",
        "column": "n",
        "condition": {"present_in": {"table": "u", "column": "n"}},
    },
    "same": {"type": "reconcile", "to": "u", "key": "n"},
    "few": {"type": "row_count", "slice_by": "kind", "max_slices": 1},
    "sliding": {"type": "row_count", "window_type": "clock_time"},
    "anchored": {"type": "row_count", "window_type": "data_time"},
    "so_far": {"type": "freshness", "collection_window": "partial", "polling_interval": "hour"},
}


class Watched:
    """The tables `t` and `u`, each with rows from 1 to 9 March."""

    def __init__(self, engine, folder, metrics):
        self.engine, self.folder = engine, folder
        for name in "tu":
            engine.create({"ts": "naive", "n": "int", "kind": "text"}, [], name)
            self.add(name, *(f"03-0{day} 0{day}:00:00.25" for day in range(1, 10)))
        tables = {"t": {"metrics": metrics}, "u": {"metrics": {"rows": "row_count"}}}
        defaults = {"timestamp": "ts", "backfill": "10d", "evaluation_delay": "0s"}
        content = {"sources": {"db": engine.url}, "defaults": defaults, "tables": tables}
        for name in ("skipping", "scanning"):
            (folder / name).mkdir()
            (folder / name / "dq.yaml").write_text(yaml.safe_dump(content))

    def add(self, table, *times):
        rows = (f"('2026-{at}', {int(at[3:5])}, '{'ab'[int(at[3:5]) % 2]}')" for at in times)
        self.write(f"INSERT INTO {table} VALUES {', '.join(rows)}")

    def write(self, statement):
        self.engine.execute([statement])
        self.settle()

    def settle(self):
        if self.engine.url.startswith("postgresql"):
            await_counters(self.engine.url)

    def collect(self, at, name="skipping", work=None):
        """Return every stored point, less the time at which it was read."""
        now = instant(f"2026-{at}")
        with Workspace(self.folder / name / "dq.yaml") as workspace:
            collector, metrics = Collector(workspace, lambda: now), workspace.project.select()
            outcomes = work(collector, now) if work else collector.collect(metrics)
            assert not [each.error for each in outcomes if each.error]
            with workspace.store.read() as db:
                return {
                    (metric, each.key, point.window_start): point._replace(collected_at=0)
                    for metric, series in workspace.series(db, metrics).items()
                    for each in [points.UNSLICED, *points.slices(db, series.id)]
                    for point in points.load(db, series.id, each.id)
                }

    def scans(self):
        self.settle()
        return rows_read(self.engine.url, "t")[0]


@pytest.fixture(autouse=True)
def _files_settle_at_once(monkeypatch):
    monkeypatch.setattr("dq_assets.warehouse.statistics.file_times.SETTLING_SECONDS", -1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    [partial(engines.postgresql, indexes=False), engines.postgresql, engines.duck, engines.sqlite],
    ids=["postgresql-unindexed", "postgresql", "duckdb", "sqlite"],
)
def test_the_points_are_those_of_a_scan(start, request, tmp_path, monkeypatch):
    watched = Watched(start(request, tmp_path), tmp_path, QUIET | OTHERS)
    watched.add("t", "03-12 06:00:00", "03-15 06:00:00")
    changes = {
        "03-12 12:00": lambda: watched.add("u", "03-10 05:00:00", "03-12 05:00:00"),
        "03-14 01:00": lambda: watched.write("UPDATE t SET n = n * 100"),
        "03-17 01:00": lambda: watched.write("DELETE FROM t WHERE n > 1300"),
    }
    for at in sorted({*(f"03-{day} 01:00" for day in range(10, 19)), *changes}):
        changes.get(at, lambda: None)()
        skipping = watched.collect(at)
        with monkeypatch.context() as patch:
            patch.setattr(Shortcuts, "_is_sure", lambda *_: False)
            assert skipping == watched.collect(at, "scanning"), at


@pytest.mark.parametrize("indexes", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_an_idle_table_is_scanned_only_on_request(indexes, request, tmp_path):
    metrics = QUIET | {"written": "last_write"}
    watched = Watched(engines.postgresql(request, tmp_path, indexes), tmp_path, metrics)
    watched.collect("03-10 01:00")
    watched.collect("03-11 01:00")  # The first look for late rows reaches back from the newest.
    before = watched.scans()
    watched.collect("03-12 01:00")
    found = watched.collect("03-13 01:00")
    assert watched.scans() == before
    start, newest = instant("2026-03-12"), instant("2026-03-09 09:00:00.25")
    assert found["t.rows", "", start].value == 0
    assert found["t.fresh", "", start].value == start + 86_400 - newest
    assert found["t.all_fresh", "", start + 86_400].value == start + 90_000 - newest
    assert found["t.all", json.dumps({"kind": "a"}), start + 86_400].value == 5
    assert found["t.written", "", start + 86_400].value == 3 * 86_400

    def trigger(collector, now):
        request_selection(collector.workspace, ["t.rows"], now=now)
        return collector.collect(collector.workspace.project.select())

    def backfill(collector, now):
        metrics = collector.workspace.project.select(["t.rows"])
        return collector.backfill(agenda.on_purpose(collector.workspace, metrics, start, None, now))

    for work in (trigger, backfill):
        before = watched.scans()
        watched.collect("03-13 02:00", work=work)
        assert watched.scans() > before


@pytest.mark.parametrize("waits", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_commit_that_is_not_yet_counted_is_read(waits, request, tmp_path, monkeypatch):
    if waits:
        monkeypatch.setattr("dq_assets.warehouse.measures.shortcuts.WORTH_WAITING_ROWS", 0)
    watched = Watched(engines.postgresql(request, tmp_path), tmp_path, {"rows": "row_count"})
    watched.collect("03-10 01:00")
    with closing(psycopg2.connect(watched.engine.url)) as writer:
        writer.cursor().execute("SELECT 1 FROM u")
        writer.commit()
        writer.cursor().execute("INSERT INTO t VALUES ('2026-03-10 12:00')")
        writer.commit()
        assert watched.collect("03-11 01:00")["t.rows", "", instant("2026-03-10")].value == 1


@pytest.mark.slow
def test_a_large_table_is_skipped_once_an_idle_writer_has_had_its_time(
    request, tmp_path, monkeypatch
):
    monkeypatch.setattr("dq_assets.warehouse.measures.shortcuts.WORTH_WAITING_ROWS", 0)
    watched = Watched(engines.postgresql(request, tmp_path), tmp_path, {"rows": "row_count"})
    watched.collect("03-10 01:00")
    before = watched.scans()
    with closing(psycopg2.connect(watched.engine.url)):
        watched.collect("03-11 01:00")
    assert watched.scans() == before


@pytest.mark.parametrize(
    ("where", "is_steady"),
    [
        ("status IN ('paid', 'it''s') AND NOT (abs(\"net amount\") > 1.5e3)", True),
        ("current_status IS NOT NULL OR lower(trim(email))::text LIKE '%@%'", True),
        ("ts < now()", False),
        ("ts < CURRENT_DATE - 1", False),
        ("ts < 'today'", False),
        ("ts < date('now', '-1 day')", False),
        ("ts < date()", False),
        ("ts < sysdate", False),
        ("age(ts) > interval '1 day'", False),
        ("id IN (SELECT id FROM other)", False),
        ("id IN (TABLE other)", False),
        ("id IN other", False),
        ("is_valid(id)", False),
        ('"isValid"(id)', False),
        ("mine.lower(id) = 'a'", False),
        ("id > @least", False),
        ("id > 1 /* ' */ AND ts < now() /* ' */", False),
    ],
)
def test_sql_that_may_read_the_clock_or_another_table_is_always_run(where, is_steady):
    metric = Metric(Table("t", "db", "t"), "m", Measure("row_count", where=where), Timing())
    assert is_repeatable(metric) is is_steady
