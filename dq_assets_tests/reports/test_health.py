"""Health over time. Each expected figure is counted from the story, in hours."""

import os

import pandas as pd
import pytest

from dq_assets_tests.support.shop import instant

RULE = {"type": "row_count", "monitor": {"min": 2}}


def hours(row):
    return {state: seconds / 3600 for state, seconds in row["seconds"].items() if seconds}


def by_name(rows):
    return {row["name"]: hours(row) for row in rows}


@pytest.mark.parametrize("store", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def test_time_is_divided_among_the_states_by_table_owner_and_tag(story, store, request):
    if store == "postgres":
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")
    story.watch(
        {
            "rows": RULE | {"owner": "loading", "tags": ["volume"]},
            "mean": {"type": "avg", "column": "amount", "monitor": {"max": 99}, "owner": "finance"},
            "mails": {"type": "null_count", "column": "email", "monitor": {"max": 0}},
        }
    )
    story.load("3" * 22 + "1111" + "3" * 10)  # Too few from 22:00 to 02:00.
    story.collect(28)
    story.sql("ALTER TABLE orders RENAME amount TO price")
    story.collect(29, 30)
    story.sql("ALTER TABLE orders RENAME price TO amount")
    story.collect(31)

    health = story.report(31.5)["health"]
    assert hours(health) == {"failing": 2, "anomalous": 4, "healthy": 25}
    assert health["share"] == pytest.approx(25 / 31)
    steps = {
        state: [each / 3600 for each in some] for state, some in health["seconds_by_step"].items()
    }
    assert steps["anomalous"] == [0] * 28 + [2, 2]
    assert steps["healthy"] == [0] * 28 + [22, 3]
    assert by_name(health["tables"]) == {"orders": hours(health)}
    assert list(by_name(health["owners"]).items()) == [
        ("loading", {"anomalous": 4, "healthy": 27}),
        ("finance", {"failing": 2, "healthy": 29}),
        (None, {"healthy": 31}),
    ]
    assert by_name(health["tags"]) == {"volume": {"anomalous": 4, "healthy": 27}}
    assert hours(story.report(31.5, "owner:finance")["health"]) == {"failing": 2, "healthy": 29}
    first_day = story.report(31.5, "--from", "2026-03-02", "--to", "2026-03-03")
    assert hours(first_day["health"]) == {"anomalous": 2, "healthy": 22}


def test_time_in_which_nothing_collected_is_not_healthy_then_or_later(story):
    story.watch()
    story.load("3" * 30)
    story.collect(10, 11.5)  # Half an hour late is no lapse.
    assert hours(story.report(12.5)["health"]) == {"healthy": 11}
    assert hours(story.report(20)["health"]) == {"overdue": 8, "healthy": 11}
    story.collect(20, 21)
    assert hours(story.report(21)["health"]) == {"overdue": 8, "healthy": 13}


def test_a_table_that_fails_from_the_start_or_is_never_collected_is_never_healthy(story):
    story.watch({"mean": {"type": "avg", "column": "missing"}})
    assert story.report(5)["health"]["share"] is None
    story.collect(5)
    health = story.report(8)["health"]
    assert (health["share"], hours(health)) == (0, {"failing": 3})


def test_a_false_alarm_is_healthy_and_an_active_fault_lasts_until_now(story):
    story.watch()
    story.load("3313331")
    story.collect(7)
    assert hours(story.report(7.5)["health"]) == {"anomalous": 2.5, "healthy": 5}
    story.act("reject", story.groups()[0].id, 7.5)
    assert hours(story.report(7.5)["health"]) == {"anomalous": 1.5, "healthy": 6}


def test_what_has_no_monitor_or_is_paused_vouches_for_no_time(story):
    story.load("3" * 20)
    story.watch({"rows": RULE, "plain": {"type": "sum", "column": "amount", "monitor": "none"}})
    story.collect(5)
    story.watch(
        {
            "rows": RULE | {"paused": True},
            "plain": {"type": "sum", "column": "amount", "monitor": "none"},
        }
    )
    story.collect(6, 7)
    assert hours(story.report(7)["health"]) == {"healthy": 5}
    assert story.report(7, "orders.plain")["health"]["share"] is None


def test_days_are_those_of_the_metrics_zone_through_a_clock_change(shop):
    shop.fill("2026-03-26", "2026-04-01", "6h")
    shop.configure({"rows": RULE}, timezone="Europe/Berlin", start="2026-03-28")
    shop.collect_quickly("2026-03-31T01:00")
    report = shop.json("report", "--from", "2026-03-28", "--days", 3, now="2026-03-31T01:00")
    assert instant(report["from"]) == pd.Timestamp("2026-03-28", tz="Europe/Berlin").timestamp()
    assert report["health"]["seconds_by_step"]["healthy"] == [24 * 3600, 23 * 3600, 24 * 3600]
    year = shop.json("report", "--days", 365, now="2026-03-31T01:00")
    assert len(year["steps"]) == 53
    assert sum(year["health"]["seconds_by_step"]["healthy"]) == 71 * 3600


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("--days 0", "--days is 0, but must be from 1 to 366"),
        ("--from yesterday", '--from: "yesterday" is not a date'),
        ("--to 2026-02-30", '--to: "2026-02-30" is not a date'),
        ("--to 0001-01-01", '--to: "0001-01-01" is outside the years'),
        ("--from 2026-03-03", "--from (2026-03-03) is in the future"),
        ("--from 2026-03-01 --to 2026-03-01", "--to (2026-03-01) must be later than --from"),
        ("--from 2020-01-01", "The limit is 366"),
        ("--from 2026-03-01 --to 2026-03-02 --days 1", "at most two of --days, --from and --to"),
        ("order", 'Did you mean "orders"?'),
        ("--channel hok", 'There is no channel "hok". Did you mean "hook"?'),
    ],
)
def test_bad_input_is_named(story, words, error):
    story.watch()
    assert error in story.dq("report", *words.split(), now=story.time(5), status=2).output
    assert not (story.folder / ".dq").exists()
