"""What is sent, and what is not, around a mute. Hours count from Monday 2026-03-02, 00:00 UTC."""

import pytest
import yaml
from dagster import build_sensor_context

from dq_assets import build_definitions
from dq_assets.core.times import iso
from dq_assets.service.notifying import notices
from dq_assets_tests.incidents.conftest import LEARNED
from dq_assets_tests.incidents.pipeline import MINUTE, ROWS
from dq_assets_tests.support.processes import eventually
from dq_assets_tests.support.serving import serving

CHAIN = {"orders": [], "mart": ["orders"]}


def mute(story, select, start, end, *more):
    words = [*select.split(), "--until", iso(story.at(end)), *more]
    return story.json("mute", *words, now=iso(story.at(start)))


def edit(story, change):
    content = yaml.safe_load(story.config.read_text())
    change(content)
    story.config.write_text(yaml.safe_dump(content, sort_keys=False))


@pytest.fixture
def watching(story):
    """The first hour was normal."""
    story.watch()
    story.load("3")
    story.check(1)
    return story


def test_a_fault_that_outlasts_a_mute_is_announced_when_it_ends(watching):
    watching.load("113", first=1)
    mute(watching, "orders", 1, 3.5)
    watching.check(2, 3)
    watching.dispatch(3.5 - 1 / 3600)
    assert (watching.hook.events, watching.outline()) == ([], [(1, 3, "open")])
    watching.dq("collect", now=iso(watching.at(3.5)))
    assert watching.hook.events == ["opened"]
    watching.check(3.75, 4)
    assert watching.hook.events == ["opened", "recovered"]
    assert "It was muted until 2026-03-02 03:30 UTC." in watching.hook.received[0]["text"]


@pytest.mark.slow
def test_a_guests_sensor_announces_it_with_no_new_data(watching):
    watching.load("1", first=1)
    mute(watching, "orders", 1, 2.5)
    watching.check(2)
    assert watching.hook.tried == []
    sensor = build_definitions(watching.config).resolve_sensor_def("dq_notify")
    sensor.evaluate_tick(build_sensor_context())
    assert watching.hook.is_called.wait(30)
    assert watching.hook.tried[0]["event"] == "opened"


@pytest.mark.parametrize(
    ("reads", "dispatches"),
    [((2, 3), (2, 3)), ((2, 3), ()), ((3,), (3,)), ((), ())],
    ids=["live", "nobody sends", "found over", "found afterwards"],
)
def test_one_that_came_and_went_inside_is_never_told(watching, reads, dispatches):
    watching.load("13331", first=1)
    mute(watching, "orders", 1, 3.5)
    for hour in reads:
        watching.collect_quickly(watching.at(hour))
        if hour in dispatches:
            watching.dispatch(hour)
    watching.check(4, 5)
    assert (watching.hook.events, watching.outline()) == ([], [(1, 2, "closed")])
    assert watching.json("incidents", "show", 1)["timeline"][-1]["event"] == "muted"
    watching.check(6)
    assert watching.hook.events == ["opened"]


@pytest.mark.slow
def test_one_from_before_the_mute_that_is_found_during_it_is_told_afterwards(watching):
    watching.load("13333", first=1)
    mute(watching, "orders", 4, 5.5)
    watching.check(5)
    assert watching.hook.events == []
    watching.dispatch(5.5)
    assert watching.hook.events == ["opened", "recovered"]


@pytest.mark.slow
@pytest.mark.parametrize(("last", "events"), [("3", []), ("1", ["opened"]), (None, ["opened"])])
def test_the_sensor_waits_briefly_for_the_window_that_ends_with_the_mute(pipeline, last, events):
    pipeline.lay({"orders": []})
    pipeline.put("orders", f"31{last or ''}")
    pipeline.read(1)
    mute(pipeline, "orders", 1, 3)
    pipeline.read(2)
    with pipeline.workspace() as workspace:
        notices.dispatch(workspace, pipeline.at(3) + 5, is_recurring=True)
        assert pipeline.hook.events == []
        if last:
            pipeline.read(3 + MINUTE / 2, is_recurring=True)
        else:
            notices.dispatch(workspace, pipeline.at(3) + 120, is_recurring=True)
    assert pipeline.hook.events == events


def test_an_alert_from_before_is_resolved_during_the_mute(watching):
    watching.load("103", first=1)
    watching.check(2)
    mute(watching, "orders", 2, 9)
    watching.check(3, 4)
    watching.dispatch(9)
    opened, recovered = watching.hook.received
    assert (recovered["event"], recovered["closes"]) == ("recovered", [opened["id"]])
    assert recovered["time"] == iso(watching.at(4))


def test_a_worsening_is_told_afterwards(watching):
    watching.load("10", first=1)
    watching.check(2)
    mute(watching, "orders", 2, 3.5)
    watching.check(3)
    assert watching.hook.events == ["opened"]
    watching.dispatch(3.5)
    watching.dispatch(3.6)
    assert watching.hook.events == ["opened", "worsened"]


@pytest.mark.slow
def test_a_change_that_is_learned_during_a_mute_is_told_afterwards(watched):
    watched.begin({"mean": LEARNED["mean"]})
    watched.dq("mute", "orders", "--for", "60d", now=watched.now)
    assert watched.live("UPDATE orders SET amount = amount * 1.3 WHERE 1", days=20) == []
    assert [group["members"][0]["resolution"] for group in watched.listed()] == ["new_normal"]
    watched.dq("unmute", 1, now=watched.now)
    assert watched.hook.events == ["opened", "new_normal"]


def test_a_gate_stops_bad_data_under_a_mute(story):
    story.watch(table={"schedule": "triggered"})
    story.load("31")
    mute(story, "orders", 1, 9)
    story.dq("trigger", "orders", "--wait", now="2026-03-02T02:00", status=3)
    assert story.hook.events == []


def test_a_muted_root_leaves_the_tables_downstream_their_notice(pipeline, other_hook):
    source = {"webhook": other_hook.url, "tables": ["orders"]}
    pipeline.lay(CHAIN, {"hook": {"webhook": pipeline.hook.url}, "source": source})
    pipeline.put("orders mart", "3113")
    pipeline.read(1)
    mute(pipeline, "orders", 1, 3.5)
    assert pipeline.read(2, "orders") == []
    assert pipeline.dq("notices", now=iso(pipeline.at(2))).output == "No notice is waiting.\n"
    assert pipeline.read(2) == ["opened"]
    [told] = pipeline.hook.received
    assert (told["table"], told["lineage"]["root"]) == ("mart", "orders")
    assert "Muted until 2026-03-02 03:30 UTC: orders.rows." in told["text"]
    assert (pipeline.read(3), other_hook.events) == ([], [])
    assert (pipeline.read(3.5), other_hook.events) == ([], ["opened"])
    assert (pipeline.read(4), other_hook.events) == (["recovered"], ["opened", "recovered"])


@pytest.mark.slow
def test_the_notice_downstream_of_a_muted_root_names_all_that_is_wrong_there(pipeline):
    pipeline.lay(CHAIN)
    pipeline.put("orders mart", "31")
    pipeline.read(1)
    pipeline.sql("UPDATE orders SET email = NULL WHERE created_at >= '2026-03-02 01:00'")
    mute(pipeline, "orders", 1, 3)
    assert pipeline.read(2) == ["opened"]
    text = pipeline.hook.received[0]["text"]
    assert "It follows from orders.rows" in text
    assert "Also affected there: orders.nulls." in text


@pytest.mark.slow
def test_a_muted_error_that_nobody_heard_of_does_not_hide_the_next(pipeline):
    severe = {"metrics": {"rows": ROWS | {"monitor": {"min": 2, "severity": "error"}}}}
    pipeline.lay({"orders": [], "a": ["orders"], "b": ["orders"]}, a=severe, b=severe)
    pipeline.put("orders b", "3111")
    pipeline.put("a", "3133")
    pipeline.read(1)
    mute(pipeline, "a", 1, 3.5)
    assert pipeline.read(2, "orders a") + pipeline.read(3, "orders a") == ["opened"]
    assert pipeline.read(4) == ["worsened"]
    assert pipeline.hook.received[-1]["metric"] == "b.rows"


def test_overlapping_mutes_hold_until_the_last_is_lifted(watching):
    watching.load("11", first=1)
    first = mute(watching, "orders", 1, 2.5, "--note", "Reload", "--by", "ops")
    second = mute(watching, "*.rows", 1, 9, "--from", "2026-03-02T02:30")
    watching.check(2)
    [group] = watching.json("incidents", now=iso(watching.at(2)))
    assert group["muted_until"] == second["until"]
    listed = watching.json("mutes", now=iso(watching.at(2)))
    assert [(m["state"], m["by"], m["note"]) for m in listed[:1]] == [("active", "ops", "Reload")]
    assert listed == [first, second]
    third, now = mute(watching, "orders.rows", 2, 4), iso(watching.at(3))
    watching.check(3)
    assert "Mute 2 still covers 1 metric." in watching.dq("unmute", third["id"], now=now).stdout
    assert "has been over since" in watching.dq("unmute", 2, 1, now=now, status=2).stderr
    assert "by id: 2." in watching.dq("unmute", "orders", now=now, status=2).stderr
    assert watching.hook.events == []
    watching.dq("unmute", "*.rows", "--by", "ops", now=now)
    assert watching.hook.events == ["opened"]
    assert watching.json("mutes", now=now) == []
    past = {m["id"]: (m["state"], m["lifted_by"]) for m in watching.json("mutes", "--all", now=now)}
    assert (past[1], past[2]) == (("ended", None), ("lifted", "ops"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--for 2h", "Name what to mute"),
        ("orders odrers --for 2h", 'matches "odrers". Did you mean "orders"?'),
        ("orders", 'either "for" or "until"'),
        ("orders --for 2h --until 2026-03-05", 'either "for" or "until"'),
        ("orders --for 2", "is not a duration"),
        ("orders --for 0", "not later than now"),
        ("orders --until 2026-03-01", "would end at 2026-03-01 00:00 UTC"),
        ("orders --until tomorrow", "is not an ISO 8601 date"),
        ("orders --for 60w", "within 366 days"),
        ("orders --for 2h --note \udcff", "A note is text"),
    ],
)
def test_a_mistake_mutes_nothing(story, words, cause):
    story.watch()
    assert cause in story.dq("mute", *words.split(), now="2026-03-02", status=2).stderr
    assert story.json("mutes", "--all", now="2026-03-02") == []


def test_a_time_without_an_offset_is_in_the_metrics_zone(story):
    story.watch(table={"timezone": "Asia/Tokyo"})
    made = story.json("mute", "orders", "--until", "2026-03-03T09:00", now="2026-03-02")
    assert made["until"] == "2026-03-03T00:00:00+00:00"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("select", "covered"),
    [
        ("orders", {"sales.count", "sales.added"}),
        ("ord*", {"sales.count", "sales.added"}),
        ("tag:core", {"sales.count", "sales.added"}),
        ("orders.rows", {"sales.count"}),
        ("*.ro*", {"sales.count"}),
    ],
)
def test_a_mute_follows_renames_and_takes_in_new_metrics(story, select, covered):
    story.watch(table={"tags": "core"})
    story.load("31")
    story.check(1)
    mute(story, select, 1, 9)

    def rename(content):
        table = content["tables"].pop("orders")
        metrics = {"count": table["metrics"]["rows"] | {"renamed_from": "rows"}}
        metrics["added"] = {"type": "null_count", "column": "email"}
        renamed = {"table": "orders", "renamed_from": "orders", "metrics": metrics}
        content["tables"]["sales"] = table | renamed

    edit(story, rename)
    story.check(2)
    plans = story.json("plan", now=iso(story.at(2)))
    assert {each["metric"] for each in plans if each["muted_until"]} == covered
    assert story.hook.events == []
    story.dispatch(9)
    assert [each["metric"] for each in story.hook.received] == ["sales.count"]


def test_failing_collection_is_muted_and_its_end_is_not(watching):
    watching.load("33333333", first=1)
    mute(watching, "orders", 1, 3.5)
    watching.sql("ALTER TABLE orders RENAME TO away")
    watching.check(2, 3)
    assert watching.hook.events == []
    watching.dispatch(3.5)
    mute(watching, "orders", 3.5, 9)
    watching.check(4)
    assert watching.hook.events == ["collection_failing"]
    watching.sql("ALTER TABLE away RENAME TO orders")
    watching.check(6)
    assert watching.hook.events == ["collection_failing", "collection_recovered"]


@pytest.mark.slow
def test_a_queued_notice_of_failing_collection_waits_too(watching):
    watching.sql("DROP TABLE orders")
    watching.hook.status = 503
    watching.check(2, 3)
    watching.hook.status = 200
    mute(watching, "orders", 3, 5)
    watching.dispatch(4)
    assert (len(watching.hook.tried), watching.hook.events) == (1, [])
    watching.dispatch(5)
    assert watching.hook.events == ["collection_failing"]


@pytest.fixture
def queued(pipeline):
    """An alarm about orders is in the outbox when orders is muted until 03:30."""
    pipeline.lay(CHAIN | {"other": []})
    pipeline.put("orders mart other", "3333")
    pipeline.put("orders", "1", first=1)
    pipeline.read(1)
    pipeline.hook.status = 503
    pipeline.read(2, "orders")
    pipeline.hook.status = 200
    mute(pipeline, "orders", 2, 3.5)
    return pipeline


def test_a_queued_alarm_waits_and_holds_up_no_other(queued):
    queued.put("other", "1", first=1)
    assert queued.read(2.5) == ["opened"]
    assert [each["error"] for each in queued.json("notices")] == ["It waits for the end of a mute."]
    queued.dispatch(3.5)
    assert [each["table"] for each in queued.hook.received] == ["other", "orders"]


def test_a_queued_alarm_never_comes_after_its_end(queued):
    assert queued.read(3) + queued.read(4) == ["recovered"]
    assert queued.json("notices", "--retry") == []
    assert queued.hook.events == ["recovered"]


@pytest.mark.slow
def test_a_queued_alarm_goes_out_once_an_unmuted_table_has_joined(queued):
    queued.put("mart", "1", first=1)
    assert queued.read(2.5) == ["opened"]


@pytest.mark.slow
def test_a_schedule_mutes_each_night_and_one_night_can_be_lifted(story):
    story.watch()
    nightly = {"select": "orders", "from": "02:00", "until": "05:30", "timezone": "Europe/Berlin"}
    edit(story, lambda content: content.update(mutes={"nightly": nightly}))
    story.load("3" + "1" + "3" * 23 + "13" + "3" * 22 + "1")
    story.check(1, 2)
    assert story.hook.events == []
    story.dq("unmute", "nightly", now=iso(story.at(2.5)))
    story.check(3)
    assert story.hook.events == ["opened", "recovered"]
    refusal = story.dq("unmute", "nightly", now=iso(story.at(3)), status=2).stderr
    assert "not in force until 2026-03-03 02:00 CET. Its schedule is at dq.yaml:" in refusal
    story.check(26, 27, 29, 50)
    assert len(story.hook.events) == 2
    story.dispatch(52.5)
    assert story.hook.events[2:] == ["opened"]


@pytest.mark.slow
def test_on_postgresql_a_mute_is_set_renamed_and_lifted(story, postgres_url, monkeypatch):
    monkeypatch.setenv("DQ_STORE_URL", postgres_url)
    test_a_mute_follows_renames_and_takes_in_new_metrics(story, "*.ro*", {"sales.count"})
    assert story.json("unmute", 1, now=iso(story.at(3)))[0]["select"] == ["*.ro*", "sales.count"]
    story.dq("incidents", "assign", 1, "--to", "billing")
    assert [len(story.json("incidents", "--assignee", n)) for n in ("billing", "none")] == [1, 0]


@pytest.mark.slow
def test_the_server_announces_a_fault_when_its_mute_runs_out(story):
    story.watch({"rows": ROWS}, table={"timestamp": None, "start": None, "interval": "day"})
    story.load("1")
    story.dq("mute", "orders", "--for", "1h")
    with serving(story.config) as served:
        eventually(lambda: served.client.incidents(state="open"))
        short = served.client.mute("orders", "15s")
        served.client.unmute(1)
        eventually(lambda: story.hook.received)
    [told] = story.hook.received
    assert (told["event"], told["time"] >= short["until"]) == ("opened", True)
