from concurrent.futures import ThreadPoolExecutor

import pytest

from dq_assets.service.triggering import triggers
from dq_assets_tests.support.shop import instant

GATE = {"rows": {"type": "row_count", "monitor": {"min": 50}}}


@pytest.fixture(autouse=True)
def _gated(shop):
    shop.fill("2026-03-01", "2026-03-05")
    shop.fill("2026-03-06", "2026-03-10")
    shop.configure(GATE, schedule="triggered", backfill="9d")


def wait(shop, now, status):
    return shop.json("trigger", "orders", "--wait", now=now, status=status)["triggerStatus"]


def test_the_gate_counts_incidents_that_go_on_but_not_those_of_the_backfill(shop):
    assert wait(shop, "2026-03-10", 0)["summary"]["numMonitorsPassed"] == 1
    assert wait(shop, "2026-03-11", 3)["incidentsCount"] == 1
    assert wait(shop, "2026-03-12", 3)["summary"]["numMonitorsFailed"] == 1
    assert wait(shop, "2026-03-12T05:00", 3)["incidentsCount"] == 1
    shop.fill("2026-03-12", "2026-03-13")
    assert wait(shop, "2026-03-13", 0)["incidentsCount"] == 0


def test_the_gate_covers_every_window_since_the_last_trigger(shop):
    wait(shop, "2026-03-05", 0)
    assert wait(shop, "2026-03-09", 3)["incidentsCount"] == 1


def test_the_gate_stops_on_a_table_that_has_had_no_rows_at_all(shop):
    shop.sql("DELETE FROM orders")
    assert wait(shop, "2026-03-10", 3)["incidentsCount"] == 1
    assert [row["status"] for row in shop.export()] == ["empty"] * 8 + ["anomalous"]


def test_a_failed_trigger_does_not_count_as_the_first(shop):
    shop.sql("ALTER TABLE orders RENAME TO away")
    failed = wait(shop, "2026-03-10", 1)
    assert failed["status"] == "failed"
    assert "orders" in failed["metricStatuses"][0]["error"]
    shop.sql("ALTER TABLE away RENAME TO orders")
    again = shop.json("trigger", "orders", "--wait", now="2026-03-10T00:05")
    assert (again["ignored"], again["triggerStatus"]["status"]) == (False, "completed")


def test_what_a_failed_trigger_asked_for_is_caught_up(shop):
    shop.sql("ALTER TABLE orders RENAME TO away")
    wait(shop, "2026-03-08", 1)
    shop.sql("ALTER TABLE away RENAME TO orders")
    shop.dq("collect", now="2026-03-10")
    assert max(shop.values()) == "2026-03-07T00:00"
    assert "error" not in {row["status"] for row in shop.export()}
    assert "Nothing is due" in shop.dq("collect", now="2026-03-10").output


def test_triggers_at_the_same_instant_make_one_demand_if_repeats_are_ignored(shop):
    shop.configure(GATE, schedule="triggered", backfill="9d", repeat_triggers="ignore")

    def send(_):
        with shop.workspace() as workspace:
            return triggers.request(workspace, tables=["orders"], now=instant("2026-03-10")).ignored

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(send, range(6))) == [False] + [True] * 5
    assert len(shop.json("plan", now="2026-03-10")[0]["pending_triggers"]) == 1


def test_an_id_returns_its_first_trigger_and_reads_no_target_twice(shop):
    first = shop.json("trigger", "orders", "--id", "load-1", now="2026-03-09")
    again = shop.json("trigger", "orders", "--id", "load-1", now="2026-03-10")
    assert again["triggerUuid"] == first["triggerUuid"]
    named = shop.json("trigger", "orders.rows", "--id", "load-1")
    assert (len(named["metricUuids"]), named["triggerStatus"]) == (1, first["triggerStatus"])


def test_a_table_runs_its_triggered_metrics_and_a_named_metric_runs_anyway(shop):
    shop.configure(
        {"a": {"type": "row_count", "schedule": "triggered"}, "b": {"type": "row_count"}},
        backfill="1d",
    )
    shop.dq("trigger", "orders", "--wait", now="2026-03-10")
    assert {row["metric"] for row in shop.export()} == {"orders.a"}
    assert "schedule: triggered" in shop.dq("trigger", "*.b", status=2).stderr
    shop.dq("trigger", "orders.b", "--wait", now="2026-03-10")
    assert shop.values("orders.b") == {"2026-03-09T00:00": 72}


def test_a_trigger_of_a_paused_metric_says_so(shop):
    shop.dq("trigger", "orders", "--id", "waiting", now="2026-03-09")
    shop.configure(GATE, schedule="triggered", backfill="9d", paused=True)
    assert wait(shop, "2026-03-10", 0)["status"] == "paused"
    earlier = shop.json("trigger", "orders", "--id", "waiting", "--wait", now="2026-03-10")
    assert earlier["triggerStatus"]["summary"]["numMonitorsPaused"] == 1
    assert shop.export() == []


def test_a_full_table_trigger_never_writes_on_an_earlier_window(shop):
    shop.configure(timestamp=None, schedule="triggered", polling_interval="hour")
    shop.dq("trigger", "orders", now="2026-03-10T16:58")
    shop.dq("collect", now="2026-03-10T17:02")
    assert shop.values() == {"2026-03-10T17:00": 8 * 72}


def test_each_trigger_reads_a_partial_window_further(shop):
    shop.configure(schedule="triggered", collection_window="partial", backfill="1d")
    for time, rows in (("01:00", 3), ("02:00", 6)):
        shop.dq("trigger", "orders", "--wait", now=f"2026-03-09T{time}")
        assert shop.values()["2026-03-09T00:00"] == rows
