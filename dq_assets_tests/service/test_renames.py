"""`renamed_from`, over days of use, and what is said before history is retired."""

import os

import dagster as dg
import pytest
import yaml

from dq_assets.orchestration.instance import open_instance
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.notifying.notices import dispatch
from dq_assets.service.renaming import OutrunError
from dq_assets.service.triggering import triggers
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.support.shop import instant

ROWS = {"type": "row_count", "monitor": {"max": 1}}
TOTAL = {"type": "sum", "column": "amount", "monitor": "none"}


class Days:
    """Full tables gain a row of 10 each day, so a history tells which days it has."""

    def __init__(self, shop):
        self.shop, self.day, self.top = shop, 0, {}

    def write(self, **tables):
        content = {"sources": {"shop": "shop.db"}, "tables": tables, **self.top}
        self.shop.config.write_text(yaml.safe_dump(content, sort_keys=False))

    def collect(self, table=None, **metrics):
        if metrics:
            self.write(orders={**(table or {}), "metrics": metrics})
        self.day += 1
        self.shop.add([f"2026-03-{self.day:02} 00:00:00"])
        assert not [each.error for each in self.shop.collect_quickly(self.now) if each.error]

    @property
    def now(self):
        return instant(f"2026-03-{self.day:02} 12:00")

    def history(self, name, *options):
        return [int(row["value"]) for row in self.shop.export(name, *options)]

    def incidents(self):
        with self.shop.workspace() as workspace, workspace.store.read() as db:
            return [(i.id, i.table_name, i.metric, i.state) for i in incidents.find(db)]


def renamed(metric, *names):
    return {**metric, "renamed_from": list(names)}


@pytest.fixture
def days(shop):
    return Days(shop)


@pytest.mark.parametrize("on_postgres", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_swap_is_made_once_and_undone_with_the_file(days, request, on_postgres):
    if on_postgres:
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")
    days.collect(a=ROWS, b=TOTAL)
    days.collect(a=renamed(TOTAL, "b"), b=renamed(ROWS, "a"))
    days.collect()
    assert (days.history("orders.a"), days.history("orders.b")) == ([10, 20, 30], [1, 2, 3])
    days.collect(a=ROWS, b=TOTAL)
    assert (days.history("orders.a"), days.history("orders.b")) == ([1, 2, 3, 4], [10, 20, 30, 40])
    assert days.incidents() == [(1, "orders", "orders.a", "open")]


def test_a_table_keeps_its_incident_feedback_alert_and_trigger(days, shop):
    with Webhook() as hook:
        days.top = {"channels": {"team": {"webhook": hook.url}}}
        days.collect(rows=ROWS)
        days.collect()
        with shop.workspace() as workspace:
            dispatch(workspace, days.now)
            waiting = triggers.request(workspace, metrics=["orders.rows"], now=days.now)
        shop.dq("incidents", "ack", 1, now="2026-03-02T13:00")
        shop.sql("ALTER TABLE orders RENAME TO sales")
        days.write(sales={"renamed_from": "orders", "metrics": {"n": renamed(ROWS, "rows")}})
        assert days.history("sales.n") == [1, 2]  # already to a command that only reads

        shop.collect_quickly("2026-03-02T14:00")
        with shop.workspace() as workspace:
            dispatch(workspace, days.now)
            answered = triggers.find(workspace, uuid=waiting.uuid)
        assert (answered.status, answered.demands[0].metric) == ("completed", "sales.n")
        assert days.incidents() == [(1, "sales", "sales.n", "acknowledged")]
        assert hook.events == ["opened"]

        shop.sql("DELETE FROM sales WHERE rowid = 1")
        shop.collect_quickly("2026-03-03T12:00")
        with shop.workspace() as workspace:
            dispatch(workspace, instant("2026-03-03T12:00"))
        assert hook.events == ["opened", "recovered"]
        assert hook.received[1]["closes"] == [hook.received[0]["id"]]


def test_a_chain_and_a_line_that_stays_while_the_name_is_used_again(days):
    days.collect(a=ROWS)
    days.collect(b=renamed(ROWS, "a"))
    days.collect(b=renamed(ROWS, "a"), a=ROWS)
    days.collect(c=renamed(ROWS, "b", "a"), a=ROWS)
    assert (days.history("orders.c"), days.history("orders.a")) == ([1, 2, 3, 4], [3, 4])
    days.collect(b=renamed(ROWS, "c"))
    days.collect(c=renamed(ROWS, "b"))
    assert days.history("orders.c") == [1, 2, 3, 4, 5, 6]


def test_a_table_s_old_line_takes_nothing_from_a_new_table_of_that_name(days):
    sales = {"table": "orders", "renamed_from": "orders"}
    days.collect(rows=ROWS)
    for own, other in (({}, {}), ({}, {"total": TOTAL}), ({"total": TOTAL}, {"total": TOTAL})):
        days.write(sales=sales | {"metrics": {"rows": ROWS, **own}}, orders={"metrics": other})
        days.collect()
    assert (days.history("orders.total"), days.history("sales.total")) == ([30, 40], [40])


def test_tables_swap_though_a_metric_of_one_has_an_old_line(days):
    first, second = {"a": ROWS}, {"b": renamed(ROWS, "a")}
    days.collect(**first)
    days.write(orders={"metrics": first}, copy={"table": "orders", "metrics": first})
    days.collect()
    days.write(orders={"metrics": first}, copy={"table": "orders", "metrics": second})
    days.collect()
    swapped = {"table": "orders", "renamed_from": "orders", "metrics": first}
    days.write(orders={"renamed_from": "copy", "metrics": second}, copy=swapped)
    days.collect()
    assert (days.history("copy.a"), days.history("orders.b")) == ([1, 2, 3, 4], [2, 3, 4])


def test_what_refers_to_a_renamed_metric_or_table_keeps_its_history(days):
    def tables(name, **more):
        present = {"present_in": {"table": name, "column": "email"}}
        metrics = {
            "rows": ROWS,
            "gap": {"type": "compare", "metric": "rows", "to": f"{name}.rows"},
            "known": {"type": "match_count", "column": "email", "condition": present},
        }
        other = {"table": "orders", "metrics": {"rows": ROWS}, **more}
        days.write(**{"orders": {"metrics": metrics}, name: other})
        days.collect()

    tables("copy")
    tables("mirror", renamed_from="copy")
    tables("copy")
    assert (days.history("orders.gap"), days.history("orders.known")) == ([0, 0, 0], [1, 2, 3])


def test_a_kept_timestamp_goes_with_the_metric(days, shop):
    days.collect({"timestamp": "created_at", "backfill": "2d"}, a=ROWS)
    days.collect({"timestamp": "updated_at", "backfill": "2d"}, b=renamed(ROWS, "a"))
    with shop.workspace() as workspace:
        assert workspace.project.metrics["orders.b"].timing.timestamp.column == "created_at"
    assert days.history("orders.b", "--retired") == []


def test_a_forgotten_line_is_warned_of_and_can_be_added_late(days, shop, caplog):
    days.collect(a=ROWS)
    days.collect()
    days.write(orders={"metrics": {"b": ROWS}})
    warning = "orders.a: It is no longer in the file, which retires 2 polls of the full table"
    assert warning in shop.dq("validate").stdout
    days.collect()
    days.collect()
    assert caplog.text.count(warning) == 1
    assert "warning" not in shop.dq("validate").stdout

    days.collect(b=renamed(ROWS, "a"))
    assert (days.history("orders.b"), days.history("orders.b", "--retired")) == ([1, 2, 5], [3, 4])
    assert [state for *_, state in days.incidents()].count("open") == 1


def test_a_rename_does_not_hide_a_new_definition(days, shop, caplog):
    days.collect(a=ROWS)
    days.write(orders={"metrics": {"b": renamed(TOTAL, "a")}})
    assert "orders.b: It is redefined, which retires 1 poll" in shop.dq("validate").stdout
    days.collect()
    assert "orders.b: It is redefined" in caplog.text
    assert (days.history("orders.b"), days.history("orders.b", "--retired")) == ([20], [1])


def test_a_process_on_the_old_file_stops_and_the_new_one_prevails(days, shop):
    with Webhook() as hook:
        days.top = {"channels": {"team": {"webhook": hook.url}}}
        days.collect(a=ROWS)
        days.collect()
        (copy := shop.folder / "old").mkdir()
        (copy / "dq.yaml").write_text(shop.config.read_text().replace("shop.db", "../shop.db"))
        os.environ["DQ_HOME"] = str(shop.folder / ".dq")
        with Workspace(copy) as old:
            dispatch(old, days.now)
            days.collect(b=renamed(ROWS, "a"))
            with pytest.raises(OutrunError, match=r"orders\.a is now orders\.b"):
                list(Collector(old, lambda: days.now).collect(old.project.select()))
            with pytest.raises(OutrunError), old.editing(old.project.select()):
                pass
            dispatch(old, days.now)
        with shop.workspace() as new:
            assert not new.is_stale()
            with Workspace(copy):
                assert new.is_stale()
        days.collect()
        assert days.history("orders.b") == [1, 2, 3, 4]
        assert days.incidents() == [(1, "orders", "orders.b", "open")]
        assert hook.events == ["opened"]


def test_dagster_shows_the_history_under_the_new_key_alone(daemon):
    count, total = ({"type": "row_count"}, {"type": "sum", "column": "amount"})
    daemon.load("2026-03-10T01:00", {"rows": count}, backfill="3d")
    daemon.cycle("01:01")
    before = daemon.shown()
    daemon.shop.sql("DELETE FROM orders WHERE created_at < '2026-03-09'")
    metrics = {"n": renamed(count, "rows"), "rows": {**total, "backfill": "1d"}}
    daemon.load("02:00", metrics, backfill="3d")
    daemon.cycle("02:01")
    daemon.cycle("02:02")
    assert len(before) == 3
    assert daemon.shown(dg.AssetKey(["orders", "n"])) == before
    assert daemon.shown() == {"2026-03-09": 720}


@pytest.mark.slow
def test_collect_reports_the_renamed_history_though_nothing_is_to_be_read(days, shop):
    days.collect(a=ROWS)
    shop.dq("collect", now="2026-03-01T13:00")
    days.write(orders={"metrics": {"b": renamed(ROWS, "a")}})
    assert shop.json("collect", now="2026-03-01T14:00")[0]["windows"] == 0
    with shop.workspace() as workspace, open_instance(workspace.project) as instance:
        assert instance.get_materialized_partitions(dg.AssetKey(["orders", "b"])) == {"2026-03-01"}


@pytest.mark.parametrize(
    ("metrics", "cause"),
    [
        ({"a": renamed(ROWS, "orders.a")}, '"a" is its name now'),
        ({"a": renamed(ROWS, "x"), "b": renamed(ROWS, "x")}, '"a" at dq.yaml:'),
    ],
)
def test_a_line_that_cannot_be_right_is_located(days, shop, metrics, cause):
    days.write(orders={"metrics": metrics})
    assert f"renamed_from: {cause}" in shop.dq("validate", status=2).output
