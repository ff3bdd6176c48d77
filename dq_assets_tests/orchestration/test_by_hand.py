"""What Dagster shows after runs that fail, runs that a person launches, and edits."""

import dagster as dg
import pytest

from dq_assets.orchestration.tags import HISTORY_TAG, partition_range
from dq_assets_tests.support.daemons import ROWS

AT_LEAST_50 = {"min": 50}


def take_away(shop):
    shop.sql("ALTER TABLE orders RENAME TO away")


def bring_back(shop):
    shop.sql("ALTER TABLE away RENAME TO orders")


def failure(result):
    (event,) = result.get_step_failure_events()
    return event.step_failure_data.error.message


@pytest.mark.slow
def test_a_retry_costs_one_window_until_it_works(daemon, shop):
    daemon.load("01:00", interval="hour", backfill="2d")
    take_away(shop)
    ranges = []
    # Under an hour in all: a failure that lasts longer rests until the next poll.
    for now in ("01:01", "01:10", "01:30", "02:00"):
        tick = daemon.sense(now)
        assert daemon.run(tick) == [False]
        ranges.append(partition_range(tick.run_requests[0]))
    assert ranges[0] == ("2026-03-08-01:00", "2026-03-10-00:00")
    assert ranges[1:] == [("2026-03-10-00:00",) * 2] * 2 + [("2026-03-10-01:00",) * 2]
    bring_back(shop)
    assert [daemon.cycle(now) for now in ("02:20", "02:21", "02:22")] == [[True], [True], []]
    assert list(daemon.shown().values()) == [3] * 49
    assert daemon.materializations()[-1][0] == "2026-03-10-01:00"


@pytest.mark.parametrize("schedule", ["scheduled", "triggered"])
def test_a_failed_materialization_stays_failed_until_it_is_read(daemon, shop, schedule):
    daemon.load("01:00", backfill="7d", schedule=schedule)
    shop.dq("trigger", "orders.rows")
    daemon.cycle("01:00")
    take_away(shop)
    assert not daemon.materialize("02:00", [ROWS], "2026-03-03", "2026-03-05").success
    assert [daemon.cycle(now) for now in ("02:00:05", "02:01")] == [[], [False]]
    assert len(daemon.materializations()) == 7

    bring_back(shop)
    shop.add(["2026-03-03 12:00:00"])
    assert [daemon.cycle(now) for now in ("02:05", "02:06", "02:07")] == [[True], [True], []]
    again = dict(daemon.materializations()[7:])
    assert [again[f"2026-03-0{day}"]["value"] for day in (3, 4, 5)] == [73, 72, 72]
    assert shop.json("plan")[0]["error"] is None


def test_old_windows_that_keep_failing_do_not_hold_up_the_present(daemon, shop):
    fragile = {"type": "row_count", "where": "json(coalesce(email, '1')) IS NOT NULL"}
    shop.sql("UPDATE orders SET email = NULL WHERE created_at NOT LIKE '2026-03-04%'")
    daemon.load("01:00", {"rows": fragile}, backfill="7d")
    assert daemon.cycle("01:00") == [False]
    retry = daemon.sense("23:59:00")
    assert partition_range(retry.run_requests[0]) == ("2026-03-04", "2026-03-04")
    assert retry.run_requests[0].tags[HISTORY_TAG]
    daemon.at("23:59:58")
    assert daemon.run(retry) == [False]
    assert daemon.cycle("2026-03-11T00:00") == [True]
    assert sorted(daemon.shown()) == [f"2026-03-{day:02}" for day in (3, 5, 6, 7, 8, 9, 10)]
    assert "2026-03-04" in shop.json("plan")[0]["error"]


def test_the_newest_window_stays_the_headline(daemon, shop):
    shop.sql("DELETE FROM orders WHERE created_at LIKE '2026-03-09%'")
    daemon.load("01:00", backfill="5d", monitor=AT_LEAST_50)
    daemon.cycle("01:00")
    assert daemon.materialize("05:00", [ROWS], "2026-03-06", "2026-03-06").success
    (old, read), (newest, stored) = daemon.materializations()[-2:]
    assert (old, newest, stored["status"]) == ("2026-03-06", "2026-03-09", "anomalous")
    assert read["read_at"] - stored["read_at"] == pytest.approx(4 * 3600, abs=60)


def test_a_partial_window_does_not_hide_the_failed_check_before_it(daemon, shop):
    shop.sql("DELETE FROM orders WHERE created_at LIKE '2026-03-09%'")
    partial = {"collection_window": "partial", "polling_interval": "hour", "lookback": 0}
    daemon.load("01:00", backfill="2d", monitor=AT_LEAST_50, **partial)
    for now in ("01:00", "02:00"):
        daemon.cycle(now)
        assert [key for key, _ in daemon.materializations()[-2:]] == ["2026-03-10", "2026-03-09"]


def test_a_paused_metric_is_not_read(daemon, shop):
    metrics = {"rows": {"type": "row_count", "paused": True}, "all": {"type": "row_count"}}
    daemon.load("01:00", metrics, backfill="2d")
    assert "paused" in failure(daemon.materialize("01:00", [ROWS], "2026-03-09", "2026-03-09"))
    both = [ROWS, dg.AssetKey(["orders", "all"])]
    assert daemon.materialize("01:00", both, "2026-03-09", "2026-03-09").success
    assert {row["metric"] for row in shop.export()} == {"orders.all"}


def test_an_earlier_poll_of_a_full_table_is_not_stamped_as_new(daemon):
    daemon.load("01:00", timestamp=None)
    daemon.cycle("01:00")
    result = daemon.materialize("2026-03-11T00:00", [ROWS], "2026-03-10", "2026-03-10")
    assert "cannot measure the past" in failure(result)
    assert len(daemon.materializations()) == 1


def test_an_edit_leaves_none_of_the_old_definition_s_values(daemon, shop):
    half = {"rows": {"type": "row_count", "where": "created_at LIKE '% 0%'"}}
    daemon.load("2026-03-06T01:00", backfill="2d")
    for now in ("2026-03-06T01:00", "01:00"):
        daemon.cycle(now)
    whole = daemon.shown()
    assert len(whole) == 6
    daemon.load("02:00", half, backfill="2d")
    daemon.cycle("02:00")
    assert daemon.shown() == {"2026-03-08": 30, "2026-03-09": 30}
    daemon.load("03:00", backfill="2d")
    daemon.cycle("03:00")
    assert daemon.shown() == whole


def test_a_wiped_asset_is_explained_and_reported_again(daemon, shop, caplog):
    daemon.load("01:00", backfill="3d")
    daemon.cycle("01:00")
    before = daemon.materializations()
    daemon.instance.wipe_assets([ROWS])
    take_away(shop)
    assert [daemon.cycle(now) for now in ("01:01", "01:02")] == [[True], []]
    assert daemon.materializations() == before
    assert "orders.rows any more, as after a wipe" in caplog.text


def test_run_now_ends_with_the_verdict(daemon, shop):
    daemon.load("01:00", backfill="2d", monitor=AT_LEAST_50, repeat_triggers="ignore")
    assert daemon.run_now("01:00", "orders.rows").success
    shop.sql("DELETE FROM orders WHERE created_at LIKE '2026-03-09 1%'")
    assert "1 incident, in orders.rows" in failure(daemon.run_now("02:00", "orders.rows"))
    take_away(shop)
    assert "failed" in failure(daemon.run_now("03:00", "orders.rows"))
