"""Each fault is heard of once, with learned monitors."""

import pytest

from dq_assets_tests.incidents.conftest import LEARNED, lose, nulls
from dq_assets_tests.support.nightly import date

CENTS = "UPDATE orders SET amount = amount * 100 WHERE true"


def members(group):
    return [each["metric"].removeprefix("orders.") for each in group["members"]]


@pytest.mark.parametrize(("second", "lead"), [(nulls(100), "nulls"), (CENTS, "mean")])
def test_a_second_fault_behind_halved_rows_has_its_own_incident_and_notice(watched, second, lead):
    watched.begin()
    assert watched.live(lose(50), days=3) == ["opened"]
    assert watched.live(lose(50), second, days=2) == ["opened"]
    halved, later = watched.listed()
    assert (members(halved), members(later)) == (["rows", "total"], [lead])
    (notice,) = (n for n in watched.hook.received if n["incident"] == later["id"])
    assert (notice["event"], notice["metric"]) == ("opened", f"orders.{lead}")


def test_an_outage_during_a_change_of_unit_is_another_incident(watched):
    watched.begin()
    assert watched.live(CENTS, days=2) + watched.live(lose(100)) == ["opened", "opened"]
    assert [group["metric"] for group in watched.listed()] == ["orders.mean", "orders.rows"]


@pytest.mark.parametrize("change", ["NULL", "amount / 100"])
def test_a_load_that_comes_back_damaged_is_told_and_listed(watched, change):
    watched.begin({name: LEARNED[name] for name in ("rows", "mean")})
    assert watched.live(lose(100)) == ["opened"]
    assert watched.live(f"UPDATE orders SET amount = {change} WHERE true", days=2) == ["worsened"]
    assert watched.hook.received[-1]["metric"] == "orders.mean"
    assert "That is over, but not orders.mean" in watched.dq("incidents").stdout


def test_history_that_is_lost_during_an_outage_is_another_incident(watched):
    watched.begin({"rows": "row_count", "size": "table_size"})
    assert watched.live(days=3) + watched.live(lose(100), days=3) == ["opened"]
    watched.sql(f"DELETE FROM orders WHERE created_at < '{date(45)}'")
    assert watched.live(lose(100)) == ["opened"]
    assert [members(group) for group in watched.listed()] == [["rows"], ["size"]]


def test_an_outage_during_two_faults_is_told_once(watched):
    watched.begin()
    watched.live(lose(30), days=2)
    assert watched.live(lose(30), nulls(100), days=2) == ["opened"]
    assert watched.live(lose(100)) == ["worsened"]
    assert [members(group) for group in watched.listed()] == [["rows", "total", "mean"], ["nulls"]]


def test_an_error_metric_that_fails_later_has_its_own_notice(watched):
    mean = {**LEARNED["mean"], "monitor": {"severity": "error"}}
    watched.begin({"rows": LEARNED["rows"], "mean": mean})
    watched.live(lose(50), days=3)
    assert watched.live(lose(50), CENTS.replace("100", "1.3")) == ["opened"]
    assert [group["severity"] for group in watched.listed()] == ["warn", "error"]


def test_a_short_load_after_acknowledged_nulls_is_another_incident(watched):
    watched.begin()
    watched.live(nulls(40))
    watched.act("ack", watched.listed()[0]["id"])
    watched.live(nulls(40), days=2)
    assert watched.live(nulls(40), "DELETE FROM orders WHERE rowid % 2 = 0") == ["opened"]
    assert [(members(group), group["state"]) for group in watched.listed()] == [
        (["nulls"], "acknowledged"),
        (["rows", "total"], "open"),
    ]


def test_a_dip_that_becomes_an_outage_is_told_again_and_needs_acknowledging_again(watched):
    watched.begin()
    assert watched.live(lose(18)) == ["opened"]
    watched.act("ack", watched.listed()[0]["id"])
    assert watched.live(lose(100), days=3) == ["worsened"]
    (group,) = watched.listed()
    opened, worsened = watched.hook.received
    assert (worsened["metric"], worsened["value"], group["state"]) == ("orders.rows", 0, "open")
    assert worsened["incident"] == opened["incident"]
    assert watched.live() == ["recovered"]
    assert sorted(watched.hook.received[-1]["closes"]) == sorted([opened["id"], worsened["id"]])


def test_a_window_that_is_read_again_much_worse_is_told_again(watched):
    watched.begin()
    assert watched.live(nulls(10)) == ["opened"]
    watched.alter(watched.day, "UPDATE orders SET email = NULL")
    watched.dq("trigger", "orders.nulls", "--wait", now=watched.now, status=3)
    assert watched.hook.events == ["opened", "worsened"]


def test_a_much_worse_fault_after_a_close_by_hand_is_a_new_incident(watched):
    watched.begin()
    watched.live(nulls(14))
    watched.act("close", watched.listed()[0]["id"])
    assert watched.live(nulls(17), days=2) == []
    assert watched.live(nulls(100), days=2) == ["opened"]
    assert [(g["state"], g["members"][0]["points"]) for g in watched.listed()] == [
        ("closed", 3),
        ("open", 2),
    ]
    assert watched.live() == ["recovered"]


def test_lists_and_headings_give_the_latest_and_the_worst(watched):
    watched.begin()
    for percent in (10, 30, 70, 100):
        watched.live(nulls(percent))
    assert "Latest and worst 100%" in watched.dq("incidents").stdout
    watched.live(nulls(60))
    (group,) = watched.listed()
    (member,) = group["members"]
    [(share,)] = watched.sql(
        f"SELECT 100 * avg(email IS NULL) FROM orders WHERE created_at >= '{date(watched.day)}'"
    )
    assert member["value"] < 15
    assert (member["latest"]["value"], member["worst"]["value"]) == (pytest.approx(share), 100)
    assert group["title"].endswith(", worst 100%")
    assert "Worst      Value 100%" in watched.dq("incidents", "show", group["id"]).stdout


def test_a_group_closed_while_one_member_is_faulty_has_not_recovered(watched):
    watched.begin()
    assert watched.live(lose(50), nulls(100)) + watched.live(nulls(100)) == ["opened"]
    (group,) = watched.listed()
    assert group["members"][0]["resolution"] == "recovered"
    watched.act("close", group["id"])
    notice = watched.hook.received[-1]
    assert (notice["event"], notice["metric"]) == ("closed", "orders.nulls")
    assert "back to normal" not in notice["text"]
    assert watched.live(nulls(100)) + watched.live() == []


def test_a_looser_monitor_is_no_recovery(watched):
    watched.begin({"nulls": {**LEARNED["nulls"], "monitor": {"max": 10}}})
    watched.live(nulls(90))
    watched.live(nulls(50))
    config = watched.config
    config.write_text(config.read_text().replace("max: 10", "max: 60"))
    assert watched.live(nulls(50)) == ["closed"]
    assert watched.listed()[0]["members"][0]["resolution"] == "rejudged"


@pytest.mark.slow
def test_a_long_fault_that_spreads_over_sixty_slices_is_one_incident(watched):
    watched.rows = 3000
    rows_of = watched.rows_of
    watched.rows_of = lambda day: [(*row[:3], n % 60) for n, row in enumerate(rows_of(day))]
    watched.begin({"nulls": {**LEARNED["nulls"], "slice_by": ["country"]}})
    events = []
    for day in range(1, 19):
        events += watched.live(f"UPDATE orders SET email = NULL WHERE country + 0 < {6 * day}")
    (group,) = watched.listed()
    assert len({each["slice"]["country"] for each in group["members"]}) == 60
    assert events == ["opened"]
    assert watched.live() == ["recovered"]


def test_the_worst_lag_of_a_table_that_died_before_its_history_is_the_latest(story):
    story.load("3", first=-200 * 24)
    story.watch({"fresh": "freshness"}, table={"interval": "day"})
    story.check(20 * 24)
    assert story.groups()[0].title.endswith("Latest and worst 219d23h58m")
