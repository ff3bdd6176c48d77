"""Incidents from opening to closing, on the real service."""

import random

import pytest

from dq_assets import detect
from dq_assets.service.investigating.backtests import replay
from dq_assets.store import points as point_store
from dq_assets_tests.incidents.conftest import Story

ROWS = {"type": "row_count", "monitor": {"min": 2}}
NULLS = {"type": "null_percent", "column": "email", "monitor": {"max": 10}}


def stored(story, name="orders.rows"):
    with story.workspace() as workspace, workspace.store.read() as db:
        series = workspace.series(db, [workspace.project.metrics[name]])[name]
        return point_store.load(db, series.id, 0)


@pytest.mark.slow
def test_a_fault_of_three_days_checked_hourly_is_two_notices(story):
    story.watch()
    story.load("333" + "1" * 72 + "33")
    story.check(*range(3, 76))
    assert story.outline() == [(3, 75, "open")]
    assert story.hook.events == ["opened"]
    story.check(76, 77)
    assert story.outline() == [(3, 75, "closed")]
    opened, recovered = story.hook.received
    assert (opened["value"], opened["lower"], opened["metric"]) == (1, 2, "orders.rows")
    assert opened["link"] == f"http://127.0.0.1:3000/dq/incidents/{story.groups()[0].id}"
    assert "expected range 2 or more" in opened["text"]
    assert (recovered["event"], recovered["closes"]) == ("recovered", [opened["id"]])


def test_drift_and_recovery_durations(story):
    story.watch(drift_duration="2h", recovery_duration="2h")
    story.load("3131131333")
    seen = []
    for hour in range(1, 11):
        story.check(hour)
        seen.append("".join(state[0] for *_, state in story.outline()) or "-")
    assert "".join(seen) == "----oooocc"
    assert story.outline() == [(3, 7, "closed")]
    assert story.hook.events == ["opened", "recovered"]


def test_late_rows_mend_the_point_and_close_its_incident(story):
    story.watch()
    story.load("331")
    story.check(2, 3)
    story.load("23", first=2)
    story.check(4)
    assert [(g.state, g.lead.resolution) for g in story.groups()] == [("closed", "mended")]
    assert story.hook.events == ["opened", "recovered"]


def test_corrections_split_an_incident_and_join_it_again(story):
    story.watch()
    story.load("3111")
    story.check(1, 4)
    story.load("201", first=2)
    story.check(5)
    assert story.outline() == [(1, 2, "closed"), (3, 5, "open")]
    story.sql("DELETE FROM orders WHERE created_at LIKE '2026-03-02 02:%'")
    story.dq("backfill", "--from", "2026-03-02T02:00", now="2026-03-02T05:00")
    story.check(6)
    assert story.outline() == [(1, 6, "open")]
    assert story.hook.events == ["opened"]


def test_a_backfill_tells_only_of_what_is_still_going_on(story):
    story.watch()
    story.load("3133131")
    story.check(7)
    assert story.outline() == [(1, 2, "closed"), (4, 5, "closed"), (6, 7, "open")]
    assert [(n["event"], n["window_start"][11:16]) for n in story.hook.received] == [
        ("opened", "06:00")
    ]


def test_catching_up_tells_of_what_came_and_went(story):
    story.watch()
    story.load("33133133")
    story.check(2, 8)
    assert story.hook.events == ["opened", "recovered"] * 2


def test_dq_backfill_is_silent_on_the_past_but_not_on_the_present(story):
    story.watch()
    story.load("31331")
    story.dq("backfill", "--from", "2026-03-02", now="2026-03-02T05:10")
    assert [notice["window_start"][11:16] for notice in story.hook.received] == ["04:00"]


def test_an_empty_day_is_one_incident_led_by_the_missing_load(story):
    story.watch(
        {
            "total": {"type": "sum", "column": "amount", "monitor": {"min": 15}},
            "by_country": {**ROWS, "slice_by": ["country"]},
            "mean": {"type": "avg", "column": "amount"},
            "fresh": {"type": "freshness", "monitor": {"max": 3600}},
            "rows": ROWS,
        }
    )
    story.load("3303")
    story.check(2, 3, 4)
    (group,) = story.groups()
    assert [m.metric[7:] for m in group.members] == ["rows", "fresh", "total", "by_country"]
    assert story.values("orders.mean")["2026-03-02T02:00"] is None
    assert len(story.json("incidents")) == 1
    assert story.hook.events == ["opened", "recovered"]


def test_a_poor_day_joins_one_of_its_bad_hours_and_does_not_tie_them_together(story):
    daily = {"type": "row_count", "interval": "day", "monitor": {"min": 70}}
    story.watch({"rows": ROWS, "daily": daily})
    story.load("3" * 5 + "1" + "3" * 16 + "11" + "3" * 24)
    story.check(1, 6, 7, 23)
    assert len(story.groups()) == 2
    story.check(24, 25, 48)
    assert story.outline() == [(0, 24, "closed"), (5, 6, "closed")]
    assert story.hook.events == ["opened", "recovered", "opened", "recovered"]


def test_a_poor_day_s_incidents_stay_together_though_its_bad_hours_are_apart(story):
    daily = {"type": "row_count", "interval": "day", "monitor": {"min": 70}}
    filled = {**NULLS, "interval": "day", "monitor": {"min": 1}}
    story.watch({"rows": ROWS, "daily": daily, "filled": filled})
    story.load("3" * 5 + "1" + "3" * 16 + "11" + "3" * 24)
    story.check(1, 6, 7, 23, 24, 25)
    names = [{m.metric.partition(".")[2] for m in group.members} for group in story.groups()]
    assert sorted(names, key=len) == [{"rows"}, {"rows", "daily", "filled"}]


def test_two_open_groups_that_a_correction_merges_end_with_one_notice(story):
    story.watch(
        {"rows": {**ROWS, "monitor": {"min": 2, "recovery_duration": "4h"}}, "nulls": NULLS}
    )
    story.load("31")
    story.load("3", first=2, email=None)
    story.load("333333", first=3)
    story.check(1, 2, 3)
    assert len(story.groups()) == 2
    story.sql("UPDATE orders SET email = NULL WHERE created_at >= '2026-03-02 01:00'")
    story.check(4)
    assert len(story.groups()) == 1
    story.sql("UPDATE orders SET email = 'a' WHERE created_at >= '2026-03-02 04:00'")
    story.check(9)
    first, second, last = story.hook.received
    assert sorted(last["closes"]) == sorted([first["id"], second["id"]])


@pytest.mark.parametrize("seed", [0, 2])
def test_a_backfill_finds_what_point_by_point_collection_does(story, tmp_path, seed):
    (tmp_path / "at_once").mkdir()
    at_once, chance = Story(tmp_path / "at_once", story.hook), random.Random(seed)
    patterns = ["".join(chance.choices(digits, k=20)) for digits in ("33331", "3330", "00001")]
    metrics = {
        "rows": {**ROWS, "slice_by": ["country"], "monitor": {"min": 2, "recovery_duration": "2h"}},
        "nulls": {**NULLS, "monitor": {"max": 10, "drift_duration": f"{seed}h"}},
    }
    for each, hours in ((story, range(1, 21)), (at_once, [20])):
        each.watch(metrics)
        each.load(patterns[0])
        each.load(patterns[1], country="FR")
        each.load(patterns[2], email=None)
        for hour in hours:
            each.collect_quickly(each.at(hour))

    def facts(each):
        return [
            [(m.metric, m.slice, *m[7:14], *m.first[2:7]) for m in group.members]
            for group in each.groups()
        ]

    assert facts(story) == facts(at_once) != []


def test_acknowledging_confirms_the_points_and_recovery_still_closes(story):
    story.watch()
    story.load("31113")
    story.check(1, 3)
    story.dq("incidents", "ack", 1, "--note", "the loader is down")
    assert [point.feedback for point in stored(story)] == [0, detect.CONFIRMED, detect.CONFIRMED]
    story.check(4)
    assert story.outline() == [(1, 4, "acknowledged")]
    story.check(5)
    assert story.outline() == [(1, 4, "closed")]
    assert "the loader is down" in story.hook.received[-1]["text"]


def test_what_is_closed_by_hand_stays_closed_while_the_fault_lasts(story):
    story.watch()
    story.load("311131")
    story.check(1, 2)
    story.dq("incidents", "close", 1)
    story.check(3, 4, 5, 6)
    assert story.outline() == [(1, 4, "closed"), (5, 6, "open")]
    assert story.hook.events == ["opened", "closed", "opened"]


def test_only_leaves_the_rest_of_the_group_and_a_rejection_can_be_undone(story):
    story.watch({"rows": ROWS, "nulls": NULLS})
    story.load("3")
    story.load("1", first=1, email=None)
    story.check(1, 2)
    rows, nulls = story.groups()[0].members
    story.dq("incidents", "reject", rows.id, "--only")
    states = [(member.id, member.state) for member in story.groups()[0].members]
    assert states == [(nulls.id, "open"), (rows.id, "rejected")]
    assert stored(story)[1].status == "ok"
    story.dq("incidents", "ack", rows.id, "--only")
    assert story.groups()[0].lead.state == "acknowledged"
    assert stored(story)[1].status == "anomalous"


def test_a_rejection_outlasts_late_rows_that_do_not_make_it_worse(story):
    story.watch(min=5)
    story.load("6166")
    story.check(1, 2)
    story.dq("incidents", "reject", 1)
    story.load("1", first=1)
    story.check(3)
    assert story.outline() == [(1, 2, "rejected")]
    story.sql("DELETE FROM orders WHERE created_at LIKE '2026-03-02 01:%'")
    story.check(4)
    assert stored(story)[1].status == "anomalous"


def test_rejecting_changes_later_thresholds(story):
    story.watch({"mean": {"type": "avg", "column": "amount"}}, table={"interval": "day"})
    chance = random.Random(1)
    for day in range(60):
        story.load("1", first=24 * day, amount=chance.gauss(130 if day in (45, 52) else 100, 1))
    story.collect_quickly(story.at(24 * 60))
    before = stored(story, "orders.mean")
    assert (before[45].status, before[52].status) == ("anomalous", "anomalous")
    first = next(g for g in story.groups() if g.span.start == before[45].window_start)
    story.dq("incidents", "reject", first.id)
    after = stored(story, "orders.mean")
    assert after[:45] == before[:45]
    assert (after[45].status, after[52].status) == ("ok", "ok")
    assert after[52].upper > before[52].upper
    with story.workspace() as workspace:
        metric = workspace.project.metrics["orders.mean"]
        assert replay(workspace, metric, metric.monitor) == after


def test_a_full_table_metric_opens_and_recovers(story):
    story.watch({"layout": {"type": "schema", "scope": "full_table"}}, table={"start": None})
    story.check(1)
    story.sql("ALTER TABLE orders DROP COLUMN email")
    story.check(2, 3)
    assert story.hook.events == ["opened"]
    story.sql("ALTER TABLE orders ADD COLUMN email text")
    story.check(4)
    assert story.hook.events == ["opened", "recovered"]
    assert "email was dropped" in story.hook.received[0]["title"]


def test_a_redefined_or_removed_metric_ends_its_notice(story):
    story.watch({"rows": ROWS})
    story.load("311")
    story.check(1, 2)
    story.watch({"nulls": NULLS})
    story.check(3)
    assert story.hook.events == ["opened", "closed"]


def test_feedback_meets_a_monitor_that_was_edited_since_the_last_collection(story):
    story.watch()
    story.load("3123")
    story.check(4)
    story.watch(min=3)
    story.dq("incidents", "reject", 1)
    assert story.outline() == [(1, 3, "rejected")]
    assert {point.status for point in stored(story)} == {"ok"}
