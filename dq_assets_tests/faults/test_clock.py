"""The clock jumps, and comes back."""

import pytest
import time_machine

from dq_assets.service.collecting import clock
from dq_assets_tests.faults.state import disagreements, stored
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.support.shop import Shop, instant

METRICS = {
    "rows": {"type": "row_count", "monitor": {"min": 50}},
    "revenue": {"type": "sum", "column": "amount", "slice_by": ["country"]},
}


@pytest.fixture
def at():
    with time_machine.travel(0, tick=False) as traveller:
        yield lambda text: traveller.move_to(instant(text))


def cycle(shop, now):
    """Collect as under the real clock, without Dagster."""
    with shop.workspace() as workspace:
        message = clock.check_clock(workspace, instant(now))
    shop.collect_quickly(now)
    return message


def withdraw(shop, now):
    with shop.workspace() as workspace:
        clock.withdraw(workspace, instant(now), instant(now))


def active(shop):
    return [each for group in stored(shop.config)[1] for each in group if each[5] == "open"]


def test_false_zeros_from_a_clock_that_ran_ahead_are_withdrawn(shop, at):
    shop.configure(METRICS, start="2026-03-01", lookback=0)
    shop.fill("2026-03-01", "2026-03-10 06:00")
    at("2026-03-20T06:00")
    shop.dq("collect")
    assert shop.values("orders.rows")["2026-03-15T00:00"] == 0
    assert active(shop)

    shop.fill("2026-03-10 06:00", "2026-03-12 06:00")
    at("2026-03-12T06:00")
    before = shop.export()
    assert "of the clock: it has records from 2026-03-20" in shop.dq("collect", status=1).stderr
    assert all("dq withdraw" in plan["error"] for plan in shop.json("plan"))
    assert "dq withdraw" in shop.dq("trigger", "orders.rows", "--wait", status=1).stdout
    shop.dq("backfill", "--from", "2026-03-01", status=1)
    shop.dq("withdraw", status=1)  # Nobody said yes.
    assert shop.export() == before
    assert "16 points of 2 metrics" in shop.dq("withdraw", "--yes").stdout
    shop.dq("collect")
    assert list(shop.values("orders.rows").values()) == [72] * 11
    assert not active(shop)

    shop.fill("2026-03-12 06:00", "2026-03-21")
    at("2026-03-21T00:00")
    assert not shop.dq("collect").stderr
    assert list(shop.values("orders.rows").values()) == [72] * 20
    assert disagreements(shop.config) == []


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"lookback": 0},
        {"collection_window": "partial", "polling_interval": "hour"},
        {"schedule": "0 3 * * *"},
        {"window_type": "data_time_window"},
        {"window_type": "data_time"},
        {"window_type": "clock_time"},
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "wrong",
    [
        "2026-04-20T06:00",
        pytest.param("2026-03-11T06:00", marks=pytest.mark.slow),
        pytest.param("2026-03-04T06:00", marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_after_a_jump_the_points_are_those_of_a_sound_clock(tmp_path_factory, settings, wrong):
    sound, jumped = shops = [Shop(tmp_path_factory.mktemp("shop")) for _ in range(2)]
    for shop in shops:
        shop.configure(METRICS, start="2026-02-20", **settings)
        since = "2026-02-20"
        for now in ("2026-03-10T06:00", "2026-03-10T09:00", "2026-03-14T06:00", "2026-04-25T06:00"):
            shop.fill(since, since := now)
            cycle(shop, now)
            if shop is jumped and now == "2026-03-10T06:00":
                cycle(shop, wrong)
                if wrong > now:
                    withdraw(shop, now)
    assert jumped.export() == sound.export()
    assert active(jumped) == active(sound)


def test_a_replay_of_an_earlier_time_changes_nothing(shop):
    shop.configure(METRICS, start="2026-03-01")
    shop.fill("2026-03-01", "2026-03-10")
    shop.dq("collect", now="2026-03-20")
    before = stored(shop.config)
    shop.dq("collect", now="2026-03-12")
    assert stored(shop.config) == before


@pytest.mark.parametrize("wrong", ["2026-03-05T06:00", "2026-03-09T23:00", "1970-01-02"])
def test_a_clock_that_is_behind_costs_no_reading(shop, wrong):
    size = {"type": "row_count", "scope": "full_table"}
    shop.configure({**METRICS, "size": size}, start="2026-03-01", lookback=0)
    for day in range(2, 11):
        shop.fill(f"2026-03-{day - 1:02}", f"2026-03-{day:02}")
        cycle(shop, f"2026-03-{day:02}T01:00")
    before = shop.export()
    shop.sql("DELETE FROM orders")  # Nothing can be read again.
    assert "ahead of the clock" in cycle(shop, wrong)
    assert not cycle(shop, "2026-03-10T02:00")
    assert shop.export() == before
    assert not any(plan["error"] for plan in shop.json("plan"))


def test_a_lookback_under_a_clock_that_is_behind_keeps_rows_that_have_since_expired(shop):
    shop.configure(METRICS, start="2026-03-01", schedule="0 * * * *")
    shop.fill("2026-03-01", "2026-03-20")
    cycle(shop, "2026-03-20")
    before = shop.export()
    shop.sql("DELETE FROM orders WHERE created_at < '2026-03-10'")
    for now in ("2026-03-05T06:00", "2026-03-05T07:00"):
        assert "behind" in cycle(shop, now)
    assert shop.export() == before


def test_withdrawing_keeps_the_polls_from_before_the_time_given(shop, at):
    shop.configure(scope="full_table")
    for now in ("2026-03-01", "2026-03-02", "2026-03-05", "2026-03-08"):
        shop.add(["2026-03-01 00:00:00"])
        cycle(shop, now)
    at("2026-03-09")
    said = shop.dq("withdraw", "--after", "2026-03-02T12:00", "--yes").stdout
    assert "2 of them are of full tables" in said
    shop.add(["2026-03-01 00:00:00"])
    for now in ("2026-03-02T13:00", "2026-03-05"):
        cycle(shop, now)
    assert {start[8:10]: n for start, n in shop.values().items()} == {"01": 1, "02": 2, "05": 5}


def test_a_store_that_stays_ahead_is_announced_once(shop, at):
    with Webhook() as hook:
        shop.configure(start="2026-03-01", top={"channels": {"hook": {"webhook": hook.url}}})
        shop.fill("2026-03-01", "2026-03-20")
        cycle(shop, "2026-03-20")
        for minute in ("00", "06", "30"):
            at(f"2026-03-10T06:{minute}")
            shop.dq("collect", status=1)
        assert hook.events == ["collection_failing"]
        assert "dq withdraw" in hook.received[0]["text"]
        shop.dq("withdraw", "--yes")
        shop.dq("collect")
        assert hook.events == ["collection_failing", "collection_recovered"]


def test_triggers_from_under_the_jump_do_not_count(shop, at):
    shop.configure(METRICS, backfill="3d", schedule="triggered")
    shop.fill("2026-03-01", "2026-03-10")
    at("2026-03-20T06:00")
    shop.dq("trigger", "orders", "--wait", status=3)  # Its target has no rows yet.
    at("2026-03-25T06:00")
    shop.dq("trigger", "orders", "--id", "waiting")
    at("2026-03-10T06:00")
    shop.dq("withdraw", "--yes")
    assert shop.json("trigger", "orders", "--id", "waiting")["triggerStatus"]["status"] == "failed"
    shop.dq("trigger", "orders", "--wait")
    assert shop.values("orders.rows") == {f"2026-03-0{day}T00:00": 72 for day in (7, 8, 9)}
    shop.fill("2026-03-10", "2026-03-20")
    at("2026-03-20T06:00")
    assert not shop.json("trigger", "orders", "--wait")["ignored"]


def test_a_failure_under_a_clock_ahead_is_retried_at_once(shop):
    shop.configure(start="2026-03-01")
    shop.fill("2026-03-01", "2026-03-10")
    cycle(shop, "2026-03-09")
    shop.sql("ALTER TABLE orders RENAME TO away")
    cycle(shop, "2026-03-20")
    shop.sql("ALTER TABLE away RENAME TO orders")
    with shop.workspace() as workspace, workspace.store.read() as db:
        (series,) = workspace.failing(db)
    assert not series.is_backing_off(instant("2026-03-10"))
    cycle(shop, "2026-03-10")
    assert list(shop.values().values())[:9] == [72] * 9
