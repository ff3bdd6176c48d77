"""New normals, what people say, and the timeline that keeps it. The monitors are learned."""

import getpass

import pytest

from dq_assets import detect
from dq_assets_tests.incidents.conftest import LEARNED, lose, nulls
from dq_assets_tests.incidents.test_life_cycle import stored
from dq_assets_tests.support.nightly import date


def test_notes_stay_with_who_and_when_among_what_happened_and_was_sent(watched):
    watched.begin()
    watched.live(lose(50))
    incident = watched.listed()[0]["id"]
    watched.act("ack", incident, "--note", "The loader is down.", "--by", "on-call")
    watched.live(lose(50))
    watched.act("close", incident, "--note", "Reloaded.")
    timeline = watched.timeline(incident)
    assert [(e["time"][:10], e["event"], e["by"], e["note"]) for e in timeline] == [
        (date(61), "opened", None, None),
        (date(61), "sent", None, None),
        (date(61), "acknowledged", "on-call", "The loader is down."),
        (date(62), "closed", getpass.getuser(), "Reloaded."),
        (date(62), "sent", None, None),
    ]
    assert [e["notice"] for e in timeline if e["notice"]] == [
        n["id"] for n in watched.hook.received
    ]
    shown = watched.dq("incidents", "show", incident).stdout
    assert f'{date(61)} 03:00 UTC  Acknowledged by on-call: "The loader is down."' in shown


def test_one_who_acts_on_an_old_revision_is_told_and_undoes_nothing(watched):
    watched.begin()
    watched.live(lose(18))
    incident = watched.listed()[0]["id"]
    seen = watched.json("incidents", "show", incident)["revision"]
    watched.act("reject", incident, "--revision", seen, "--by", "sales", "--note", "A holiday.")
    refusal = watched.act("ack", incident, "--revision", seen, status=2).stderr
    assert 'Rejected by sales. The note says: "A holiday."' in refusal
    assert watched.listed()[0]["state"] == "rejected"


def test_a_confirmation_outlasts_a_late_row(watched):
    watched.begin()
    watched.live(lose(50))
    watched.act("ack", watched.listed()[0]["id"])
    before = stored(watched)[-1]
    watched.insert(watched.rows_of(watched.day)[:1])
    watched.live(lose(50))
    after = stored(watched)[-2]
    assert (after.value, after.feedback) == (before.value + 1, detect.CONFIRMED)
    assert watched.listed()[0]["state"] == "acknowledged"


def test_a_lasting_change_of_level_ends_as_the_new_normal(watched):
    watched.begin({"rows": LEARNED["rows"]})
    watched.rows = 1400
    assert watched.live(days=25) == ["opened", "new_normal"]
    notice = watched.hook.received[-1]
    assert (notice["former_level"], notice["new_level"]) == pytest.approx((1000, 1400), rel=0.05)
    assert "back to normal" not in notice["text"]
    assert watched.listed()[0]["members"][0]["resolution"] == "new_normal"


def test_damage_stays_open_until_it_is_accepted_and_that_can_be_undone(watched):
    watched.begin({"nulls": LEARNED["nulls"]})
    assert watched.live(nulls(40), days=25) == ["opened"]
    incident = watched.listed()[0]["id"]
    watched.act("accept", incident, "--note", "Email is optional now.")
    notice = watched.hook.received[-1]
    assert notice["event"] == "new_normal"
    assert (notice["former_level"], notice["new_level"]) == pytest.approx((2, 41), abs=2)
    watched.gate(watched.now, 0, "orders.nulls")
    assert watched.live(nulls(40), days=3) == []
    watched.act("ack", incident)
    (group,) = watched.listed()
    assert (group["state"], group["members"][0]["points"]) == ("acknowledged", 28)


def test_a_fault_after_an_acceptance_is_a_new_incident(watched):
    watched.begin({"nulls": LEARNED["nulls"]})
    watched.live(nulls(40), days=2)
    watched.act("close", watched.listed()[0]["id"])
    watched.act("accept", watched.listed()[0]["id"])
    assert watched.live(nulls(40)) + watched.live(nulls(100)) == ["opened"]
    assert [g["members"][0]["resolution"] for g in watched.listed()] == ["new_normal", None]


def test_accepting_is_refused_where_it_could_change_nothing(story):
    story.watch()
    story.load("3131")
    story.check(4)
    assert "is over" in story.dq("incidents", "accept", 1, status=2).stderr
    assert "dq.yaml:" in story.dq("incidents", "accept", 2, status=2).stderr


def test_a_one_off_teaches_nothing(watched):
    watched.begin()
    watched.live(lose(100))
    watched.act("reject", watched.listed()[0]["id"], "--one-off")
    assert "one-off" in watched.hook.received[-1]["text"]
    assert watched.live(days=6) == []
    assert watched.live(lose(100)) == ["opened"]
    assert [g["members"][0]["resolution"] for g in watched.listed()] == ["one_off", None]
