"""Settings for noisy monitors. Each is put in dq.yaml, to see that it does what was said."""

import pytest

from dq_assets_tests.incidents.conftest import Watched, lose
from dq_assets_tests.support.nightly import date


def noisy(story, hour):
    [found] = story.report(hour)["noisiest"]
    return found


def starts(incidents):
    return sorted(int(each["window_start"][11:13]) for each in incidents)


def test_a_bound_moves_past_the_noise_and_stays_short_of_a_confirmed_fault(story):
    story.watch(min=8)
    story.load("99799699799599799")
    story.collect(17)
    story.act("ack", story.groups()[3].id, 17)  # The 5.
    story.act("reject", story.groups()[0].id, 17)
    found = noisy(story, 17)
    assert (found["incidents"], found["confirmed"], found["rejected"]) == (5, 1, 1)
    advice = found["advice"]
    assert (advice["setting"], advice["yaml"]) == ({"min": "6"}, "monitor:\n  min: 6")
    assert (advice["incidents_before"], advice["incidents_after"]) == (5, 1)
    assert (starts(advice["still_caught"]), starts(advice["silenced"])) == ([11], [2, 5, 8, 14])
    assert "dq backtest orders.rows --min=6" in story.dq("report", now=story.time(17)).output

    story.watch(min=6)
    story.collect(17.5)
    assert [group.span.start for group in story.groups() if group.lead.stands] == [story.at(11)]
    assert story.report(17.5)["noisiest"] == []


def test_nothing_is_proposed_that_loses_a_confirmed_fault_however_old(story):
    story.watch(min=8)
    story.load("997" + "9" * 21 + "99799999997999999979")
    story.collect(44)
    assert noisy(story, 44)["advice"]["setting"] == {"min": "7"}
    story.act("ack", story.groups()[0].id, 44)
    [found] = story.report(44, "--days", 1)["noisiest"]
    assert (found["incidents"], found["confirmed"]) == (3, 0)
    assert found["advice"]["setting"] is None
    assert "would also have lost a fault" in found["advice"]["summary"]


def test_a_confirmed_fault_counts_though_its_rows_were_mended(story):
    story.watch(min=8)
    story.load("99699999996999999969999999" + "7")
    story.collect(27)
    story.act("ack", story.groups()[-1].id, 27)
    story.load("29", first=26)
    story.collect(28)
    assert story.groups()[-1].lead.resolution == "mended"
    assert noisy(story, 28)["advice"]["setting"] is None


def test_a_confirmation_holds_for_a_member_that_joins_the_group_later(story):
    rows = {"type": "row_count", "monitor": {"min": 8}}
    story.watch({"rows": rows})
    story.load("99799999997999999979999999799")
    story.collect(29)
    story.act("ack", story.groups()[0].id, 29)
    story.watch(
        {"rows": rows, "total": {"type": "sum", "column": "amount", "monitor": {"min": 80}}}
    )
    story.collect(29.5)
    [found] = story.report(29.5, "orders.total")["noisiest"]
    assert (found["incidents"], found["confirmed"], found["advice"]["setting"]) == (4, 1, None)


def test_a_fault_that_comes_and_goes_is_made_one_incident(story):
    story.watch(min=8, severity="error")
    story.load("99797979799999999997999")
    story.collect(23)
    story.act("ack", story.groups()[-1].id, 23)
    advice = noisy(story, 23)["advice"]
    assert advice["setting"] == {"recovery_duration": "2h"}
    assert (advice["incidents_before"], advice["incidents_after"], advice["silenced"]) == (5, 2, [])


def test_outages_are_not_taken_for_noise_because_nobody_answered(story):
    story.watch()
    story.load("33033303330333")
    story.collect(14)
    advice = noisy(story, 14)["advice"]
    assert advice["setting"] is None
    assert "too large to take for noise" in advice["summary"]


@pytest.fixture
def watched(tmp_path, hook):
    return Watched(tmp_path, hook)


@pytest.mark.slow
def test_a_learned_monitor_is_loosened_and_then_raises_what_was_said(watched):
    watched.load(*range(90))
    dips = {62: 20, 70: 24, 77: 45, 85: 28}
    for day, percent in dips.items():
        watched.sql(f"{lose(percent)} AND date(created_at) = '{date(day)}'")
    watched.day = 89

    def raised(**monitor):
        watched.watch({"rows": {"type": "row_count", "monitor": monitor}})
        watched.collect_quickly(watched.now)
        return {
            g["window_start"][:10]: g
            for g in watched.listed()
            if g["members"][0]["resolution"] == "recovered"
        }

    before = raised(sensitivity="high")
    assert list(before) == list(map(date, dips))
    watched.act("ack", before[date(77)]["id"])
    [found] = watched.json("report", now=watched.now)["noisiest"]
    advice = found["advice"]
    assert (advice["incidents_before"], advice["incidents_after"]) == (4, 1)
    assert [each["is_confirmed"] for each in advice["still_caught"]] == [True]
    assert list(raised(**{"sensitivity": "high", **advice["setting"]})) == [date(77)]


def test_a_confirmed_fault_counts_though_rejections_have_since_taught_it_away(watched):
    watched.load(*range(75))
    for day, copies in {52: 2, 61: 2, 71: 1}.items():
        watched.load(*[day] * copies)
    watched.day = 74
    watched.watch({"rows": "row_count"})
    watched.collect_quickly(watched.now)
    ids = {group["window_start"][:10]: group["id"] for group in watched.json("incidents")}
    watched.act("ack", ids[date(71)])
    watched.act("reject", ids[date(52)], ids[date(61)])
    [found] = watched.json("report", now=watched.now)["noisiest"]
    assert (found["rejected"], found["advice"]["setting"]) == (2, None)
