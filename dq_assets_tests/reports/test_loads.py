"""Loads on time, for a table that is loaded at 02:00 each night."""

import os
from functools import partial
from itertools import combinations

import pytest

from dq_assets.core.loads.punctuality import Landing
from dq_assets.core.spans import Span
from dq_assets.core.windows import DAY
from dq_assets.store import landings
from dq_assets_tests.loads.test_nightly import LAST, at, stamp_loads
from dq_assets_tests.support.fast_forward import FastForward
from dq_assets_tests.support.nightly import Nightly, morning_after


@pytest.fixture
def shop(tmp_path):
    shop = Nightly(tmp_path, rows=100)
    shop.waits_for_loads = True
    shop.load(*range(LAST + 1))
    stamp_loads(shop)
    shop.watch()
    return shop


def report(shop, day, time):
    return shop.json("report", now=morning_after(day, time))


@pytest.mark.slow
def test_each_load_is_on_time_or_late_or_was_not_seen_to_be_either(shop):
    def load(day, time):
        return at(day, time), partial(shop.load, day)

    project = FastForward(shop.config, at(LAST, "14:00"))
    project.run(at(LAST + 2, "03:40"), [load(LAST + 1, "02:08")])
    [table] = report(shop, LAST + 2, "03:40")["loads"]["tables"]
    assert (table["on_time"], table["late"], table["is_late_now"]) == (1, 1, True)

    project.run(at(LAST + 2, "06:00"), [load(LAST + 2, "04:08")])
    project.run(at(LAST + 3, "00:30"))
    shop.load(LAST + 3)
    project.now = at(LAST + 4, "01:50")  # It was down for a day, in which one came.
    project.run(at(LAST + 4, "03:00"), [load(LAST + 4, "02:08")])

    found = report(shop, LAST + 4, "03:00")
    [table] = found["loads"]["tables"]
    assert (table["on_time"], table["late"], table["untimed"]) == (2, 1, 1)
    assert table["longest_delay"] == pytest.approx(2 * 3600, abs=60)
    assert (table["is_late_now"], table["usually_by"]) == (False, "02:10")
    assert found["loads"]["share"] == pytest.approx(2 / 3)
    assert found["health"]["seconds"]["overdue"] == pytest.approx(25 * 3600, abs=1800)
    assert "2 of 3 loads came on time" in shop.dq("report", now=morning_after(LAST + 4)).output


def test_a_load_that_never_comes_is_late_though_the_next_is_on_time(shop):
    shop.collect_quickly(at(LAST, "14:00"))
    for day, time in ((1, "00:01"), (1, "04:00"), (2, "00:01"), (2, "02:00")):
        shop.collect_quickly(at(LAST + day, time))
    shop.load(LAST + 2)
    for time in ("02:10", "02:15"):
        shop.collect_quickly(at(LAST + 2, time))
    [table] = report(shop, LAST + 2, "02:20")["loads"]["tables"]
    assert (table["on_time"], table["late"]) == (0, 1)
    assert table["longest_delay"] == pytest.approx(86_400, abs=60)


@pytest.mark.slow
def test_one_call_a_day_from_cron_finds_loads_on_time_and_no_lapse(shop):
    shop.sql("UPDATE orders SET _loaded_at = NULL")
    shop.collect_quickly(at(LAST, "06:00"))
    for day in range(LAST + 1, LAST + 5):
        shop.load(day)
        shop.collect_quickly(at(day, "06:00") + day % 3)
    found = report(shop, LAST + 4, "07:00")
    assert (found["loads"]["on_time"], found["loads"]["late"], found["loads"]["untimed"]) == (
        3,
        0,
        1,
    )
    assert found["health"]["share"] == 1


@pytest.mark.parametrize("store", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def test_any_period_counts_its_own_days_once(shop, store, request):
    if store == "postgres":
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")
    delays = {day: [None, 0, 0, 60 * day][day % 4] for day in range(20_000, 20_040)}
    with shop.workspace() as workspace, workspace.store.write() as db:
        landings.add(db, [("feed", Landing(day * DAY, delay)) for day, delay in delays.items()])
        for first, end in combinations(range(20_000, 20_041, 3), 2):
            timed = [delays[day] for day in range(first, end) if delays[day] is not None]
            expected = end - first, len(timed), sum(map(bool, timed)), max(timed) or None
            assert landings.during(db, ["feed"], Span(first * DAY, end * DAY)) == {"feed": expected}
