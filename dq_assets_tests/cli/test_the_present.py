"""The present is always read. A bad row or a rebuild costs what it touches, and heals by itself."""

from collections import Counter
from itertools import count

import pytest

from dq_assets.service.collecting import agenda
from dq_assets.warehouse import Warehouses
from dq_assets_tests.support.nightly import CLEAN_DAYS, Nightly, date, morning_after

TODAY, BAD_DAY = CLEAN_DAYS, 20
FRAGILE = {"type": "row_count", "where": "json('{\"' || country || '\": 1}') IS NOT NULL"}
SPOIL, MEND = (f"UPDATE orders SET country = '{value}'" for value in ('"', "DE"))


@pytest.fixture
def shop(tmp_path):
    shop = Nightly(tmp_path)
    shop.load(*range(CLEAN_DAYS))
    return shop


def counts(shop, days):
    return {f"{date(day)}T00:00": len(shop.rows_of(day)) for day in days}


def active(shop):
    return [each for each in shop.json("incidents") if each["state"] == "open"]


def test_a_bad_row_costs_its_own_window_and_no_later_one(shop):
    shop.watch({"rows": FRAGILE})
    shop.alter(BAD_DAY, SPOIL)
    for today in (TODAY, TODAY + 1):
        shop.load(today)
        failure = shop.dq("collect", now=morning_after(today), status=1).stderr
        assert date(BAD_DAY) in failure
        assert shop.values() == counts(shop, range(today + 1)) | {f"{date(BAD_DAY)}T00:00": None}
    assert date(BAD_DAY) in shop.json("plan", now=morning_after(today))[0]["error"]
    shop.gate(morning_after(today), 0, "orders.rows")

    shop.alter(BAD_DAY, MEND)
    shop.dq("collect", "--retry", now=morning_after(today))
    assert shop.values() == counts(shop, range(today + 1))
    assert shop.json("plan", now=morning_after(today))[0]["error"] is None


def test_a_trigger_fails_while_a_window_of_its_own_is_bad(shop):
    shop.watch({"rows": FRAGILE}, schedule="triggered")
    now = morning_after(TODAY - 1)
    shop.gate(now, 0)
    shop.alter(TODAY - 1, SPOIL)
    for _ in range(2):
        (status,) = shop.gate(now, 1)["triggerStatus"]["metricStatuses"]
        assert date(TODAY - 1) in status["error"]
    shop.load(TODAY)
    shop.gate(morning_after(TODAY), 1)
    shop.alter(TODAY - 1, MEND)
    shop.gate(morning_after(TODAY), 0)


@pytest.mark.parametrize("days_empty", [0, 1, 6])
def test_windows_that_lose_their_rows_are_read_until_the_reload(shop, days_empty):
    shop.watch({"rows": {"type": "row_count"}, "mean": {"type": "avg", "column": "amount"}})
    shop.collect_quickly(morning_after(TODAY - 1))
    shop.sql("DELETE FROM orders")
    for day in range(TODAY, TODAY + max(1, days_empty)):
        shop.collect_quickly(morning_after(day))
    assert active(shop)
    last = TODAY + days_empty
    shop.load(*range(last + 1))
    shop.collect_quickly(morning_after(last, "03:10"))
    assert shop.values("orders.rows") == counts(shop, range(last + 1))
    assert "anomalous" not in {row["status"] for row in shop.export()}
    assert active(shop) == []
    assert shop.collect_quickly(morning_after(last, "03:20")) == []


def test_a_full_table_that_was_polled_while_empty_is_polled_again(shop):
    shop.configure(timestamp=None)
    shop.collect_quickly(morning_after(TODAY - 1))
    shop.sql("DELETE FROM orders")
    shop.collect_quickly(morning_after(TODAY))
    shop.load(0)
    shop.collect_quickly(morning_after(TODAY, "04:00"))
    assert shop.values()[f"{date(TODAY + 1)}T00:00"] == len(shop.rows_of(0))


def test_rows_that_are_gone_for_good_cost_ever_fewer_runs(shop):
    shop.watch()
    shop.collect_quickly(morning_after(TODAY - 1))
    shop.alter(TODAY - 1, "DELETE FROM orders")
    shop.load(TODAY)
    shop.collect_quickly(morning_after(TODAY, "00:00"))
    hours = [h for h in range(1, 24) if shop.collect_quickly(morning_after(TODAY, f"{h:02}:00"))]
    assert hours == [1, 2, 4, 8, 16]


@pytest.mark.parametrize("dropped_at", [0, 1])
def test_a_rebuild_during_the_first_backfill_is_read_again(shop, monkeypatch, dropped_at):
    def read(*arguments):
        if next(readings) == dropped_at:
            shop.sql("ALTER TABLE orders RENAME TO staged")
            shop.sql("CREATE TABLE orders AS SELECT * FROM staged WHERE 0")
        return sound(*arguments)

    readings, sound = count(), Warehouses.read
    monkeypatch.setattr(Warehouses, "read", read)
    monkeypatch.setattr(agenda, "RUN_WINDOWS", 1000)
    shop.watch(interval="hour", start=date(10))
    shop.collect_quickly(f"{date(TODAY - 1)}T20:00")
    assert list(shop.values().values()).count(0) > 150
    shop.collect_quickly(f"{date(TODAY - 1)}T21:00")
    shop.sql("INSERT INTO orders SELECT * FROM staged")
    for now in (f"{date(TODAY - 1)}T22:00", date(TODAY)):
        shop.collect_quickly(now)
    hours = Counter(row[0][:13] for day in range(10, TODAY) for row in shop.rows_of(day))
    assert shop.values() == {f"{hour.replace(' ', 'T')}:00": rows for hour, rows in hours.items()}
