"""When windows are judged, for each way in which tables are loaded."""

import numpy as np
import pandas as pd
import pytest

from dq_assets.core.windows import DAY, HOUR, MINUTE, WEEK
from dq_assets_tests.loads.simulation import NEVER, TUESDAY, Simulation, day_end, rows_between

SOON = 15 * MINUTE
START = TUESDAY + 14 * HOUR


def day(number):
    return TUESDAY + number * DAY


def nightly(days=16, jitter=HOUR, seed=0, start=TUESDAY, **options):
    created = rows_between(start, days, seed=seed, **options)
    delays = 2 * HOUR + np.random.default_rng(seed).uniform(-jitter, jitter, days + 14)
    return created, day_end(created) + delays[(created - start) // DAY + 12]


def of_day(created, number):
    return (created >= day(number)) & (created < day(number + 1))


def weekday(instants):
    return (instants // DAY + 3) % 7


@pytest.mark.parametrize("weekday", range(7))
def test_a_nightly_table_is_judged_soon_after_each_load_from_the_first_day_on(weekday):
    start = day(weekday) + (3 * weekday + 0.5) * HOUR
    run = Simulation(*nightly(20, seed=weekday)).run(start, start + 12 * DAY)
    assert len(run.verdicts) >= 12
    assert not run.early
    assert run.longest_wait() <= SOON


@pytest.mark.parametrize("interval", ["day", "hour"])
def test_a_night_with_no_load_is_judged_within_an_hour_of_the_latest_usual_time(interval):
    created, landed = nightly()
    latest = ((landed - day_end(created))[(created >= TUESDAY) & (created < day(12))]).max()
    landed[of_day(created, 12)] = NEVER
    run = Simulation(created, landed, interval).run(START, day(16))
    assert {each.end for each in run.early} == {
        each.end for each in run.verdicts if day(12) < each.end <= day(13)
    }
    for each in run.early:
        assert latest < each.judged_at - day(13) <= latest + HOUR
        assert 0 <= pd.Timedelta(f"{each.usual}:00").total_seconds() - latest <= 5 * MINUTE
    assert run.longest_wait(day(13) + 1) <= SOON


def test_one_late_night_does_not_become_the_usual_time():
    created, landed = nightly(jitter=0)
    landed[of_day(created, 9) | of_day(created, 12)] += 6 * HOUR
    run = Simulation(created, landed).run(START, day(15))
    assert [(each.end, each.usual) for each in run.early] == [
        (day(10), "02:00"),
        (day(13), "02:00"),
    ]


@pytest.mark.parametrize(
    ("first", "nights", "good_nights"), [(14, 3, 0), (2, 4, 3), (10, 16, 3), (14, 9, 5)]
)
def test_an_outage_does_not_excuse_the_next_one(first, nights, good_nights):
    back, stop = first + nights, first + nights + good_nights
    created, landed = nightly(stop + 2, jitter=0, per_day=50)
    landed[(created >= day(first)) & (created < day(back))] = day(back) + 15 * HOUR
    landed[created >= day(stop)] = NEVER
    last = Simulation(created, landed).run(START, day(stop + 1) + 5 * HOUR).verdicts[-1]
    assert (last.end, last.usual) == (day(stop + 1), "02:00")


def test_hourly_loads_that_stop_on_the_first_weekend_are_not_waited_for_until_monday():
    created, stop = rows_between(TUESDAY, 5, per_day=1000), day(4) + 5 * HOUR
    landed = np.where(created < stop, (created // HOUR + 1) * HOUR + 10 * MINUTE, NEVER)
    [missing] = Simulation(created, landed, "hour").run(START, stop + 3.5 * HOUR).early
    assert missing.end == stop + HOUR


def test_a_load_on_every_other_day():
    created = rows_between(TUESDAY, 20, per_day=50)
    landed = day(0) + ((created - day(0)) // (2 * DAY) + 1) * 2 * DAY + 2 * HOUR
    landed = np.where(created < day(16), landed, NEVER)
    run = Simulation(created, landed).run(START, day(18) + 4 * HOUR)
    assert [each.end for each in run.early if each.end > day(6)] == [day(17), day(18)]


def test_a_time_that_moves_for_good_is_late_twice():
    created, landed = nightly(30)
    landed[created >= day(10)] += 5 * HOUR
    run = Simulation(created, landed).run(START, day(30))
    assert [each.end for each in run.early] == [day(11), day(12)]
    assert run.longest_wait() <= SOON


def test_a_stream_never_waits_even_in_an_outage_and_is_seldom_looked_at():
    created = rows_between(TUESDAY, 4, per_day=5000)
    created = created[(created < day(2)) | (created > day(2) + 5 * HOUR)]
    run = Simulation(created, created, "hour").run(START, day(4))
    assert run.longest_wait(day(1)) < MINUTE
    assert run.looks < 30


@pytest.mark.parametrize("hour", range(6))
def test_a_stream_that_stops_between_two_looks_is_judged_at_once(hour):
    created, stop = rows_between(TUESDAY, 4, per_day=2000), day(3) + hour * HOUR + 5 * MINUTE
    run = Simulation(created, np.where(created < stop, created, NEVER), "hour")
    since = [each for each in run.run(START, stop + 9 * HOUR).verdicts if each.end > stop]
    assert [each.judged_at - each.end < MINUTE for each in since] == [True] * 9


@pytest.mark.parametrize("interval", ["day", "hour"])
def test_a_stream_that_becomes_a_nightly_load_is_late_only_at_first(interval):
    created, landed = nightly(12, jitter=0)
    run = Simulation(created, np.where(created < day(5), created, landed), interval)
    assert max(each.end for each in run.run(START, day(12)).early) <= day(8)


@pytest.mark.parametrize(
    ("every", "lag", "interval"),
    [(6 * HOUR, 10 * MINUTE, "hour"), (6 * HOUR, 6.2 * HOUR, "day"), (HOUR, 20 * MINUTE, "hour"),
     (15 * MINUTE, 4 * MINUTE, "hour"), (1, 30 * MINUTE, "hour"), (1, 30 * MINUTE, "day")],
)  # fmt: skip
def test_several_loads_a_day_and_streams_that_lag(every, lag, interval):
    created = rows_between(TUESDAY, 4, per_day=5000)
    run = Simulation(created, (created // every + 1) * every + lag, interval).run(START, day(4))
    assert len(run.verdicts) >= 3
    assert not run.early
    assert run.longest_wait() <= SOON


@pytest.mark.parametrize("shape", ["dates", "office hours", "through the load"])
@pytest.mark.parametrize("interval", ["day", pytest.param("hour", marks=pytest.mark.slow)])
def test_rows_need_not_end_at_midnight(shape, interval):
    created, landed = nightly(10, per_day=2000)
    if shape == "dates":
        created = created // DAY * DAY
    elif shape == "office hours":
        kept = (created % DAY > 9 * HOUR) & (created % DAY < 17 * HOUR) & (weekday(created) < 5)
        created, landed = created[kept], landed[kept]
    else:
        loads = np.unique(landed)
        landed = loads[np.searchsorted(loads, created)]
    run = Simulation(created, landed, interval).run(START, day(10))
    assert not run.early
    with_rows = [each for each in run.verdicts if each.complete_at > each.end]
    assert len(with_rows) >= 7
    assert max(each.wait for each in with_rows) <= SOON


@pytest.mark.parametrize("is_ordered", [True, False])
def test_a_load_that_takes_an_hour_is_not_judged_in_the_middle(is_ordered):
    created, landed = nightly(6)
    share = created % DAY / DAY if is_ordered else np.random.default_rng(1).random(len(created))
    run = Simulation(created, landed + share * 20 // 1 * 3 * MINUTE).run(START, day(6))
    assert len(run.verdicts) == 5
    assert not run.early
    assert run.longest_wait() <= SOON


@pytest.mark.parametrize("first_part", ["an hour earlier", "as it is made"])
def test_a_load_in_two_parts_is_judged_after_the_second(first_part):
    created, landed = nightly(10, jitter=0)
    landed[::2] = landed[::2] - HOUR if first_part == "an hour earlier" else created[::2]
    run = Simulation(created, landed).run(START, day(10))
    assert not run.early
    assert run.longest_wait() <= SOON


def test_a_load_that_stays_short_is_judged_by_its_usual_time():
    created, landed = nightly(jitter=0)
    kept = ~of_day(created, 12) | (created % 3 == 0)
    run = Simulation(created[kept], landed[kept]).run(START, day(15))
    assert not run.early
    assert run.longest_wait() <= HOUR


@pytest.mark.parametrize("kept_of_ten", [1, 5, 8])
def test_a_short_load_is_not_left_to_the_next_call_of_a_daily_cron(kept_of_ten):
    created, landed = nightly(jitter=0)
    kept = (created < day(12)) | (created % 10 < kept_of_ten)
    times = range(day(1) + 3 * HOUR, day(16), DAY)
    run = Simulation(created[kept], landed[kept]).run(START, day(15) + 4 * HOUR, times)
    assert run.verdicts[-1].end == day(15)
    assert run.longest_wait() <= HOUR


def test_loads_on_working_days_alone_are_not_late_at_weekends():
    created, landed = nightly(25)
    loads = np.unique(landed[weekday(landed) < 5])
    landed = np.append(loads, NEVER)[np.searchsorted(loads, landed)]
    landed[of_day(created, 22)] = NEVER
    run = Simulation(created, landed).run(START, day(25))
    [missing] = run.early
    assert missing.end == day(23)
    assert missing.judged_at - missing.end < 5 * HOUR
    assert run.longest_wait(day(6) + 1) <= SOON


@pytest.mark.parametrize("seen_on", [-1, 0, 3])
def test_a_weekly_load(seen_on):
    created = rows_between(TUESDAY, 45, per_day=100)
    monday = day(-1) + ((created - day(-1)) // WEEK + 1) * WEEK
    landed = np.where(monday == day(34), NEVER, monday + 2 * HOUR)
    run = Simulation(created, landed).run(day(seen_on) + 14 * HOUR, day(36))
    assert [each.end for each in run.early] == [day(n) for n in range(28, 36)]
    assert {each.usual for each in run.early} == {"Monday 02:00"}
    assert run.early[0].judged_at < day(34) + 5 * HOUR


@pytest.mark.parametrize("interval", [pytest.param("day", marks=pytest.mark.slow), "month"])
def test_a_monthly_load(interval):
    created = rows_between(TUESDAY, 160, per_day=40)
    months = pd.to_datetime(created, unit="s").normalize() + pd.offsets.MonthBegin()
    first_working_day = (months - pd.Timedelta("1D") + pd.offsets.BDay()).as_unit("s").asi8
    landed = np.where(months.month == 10, NEVER, first_working_day + 6 * HOUR)
    run = Simulation(created, landed, interval).run(START, day(160))
    october = pd.Timestamp("2026-10-01", tz="UTC").timestamp()
    assert run.early
    assert all(october < each.judged_at for each in run.early)
    assert run.early[0].judged_at < october + 7 * DAY


@pytest.mark.parametrize(
    ("start", "windows", "loads"),
    [("2026-10-20", "UTC", "America/New_York"), ("2026-02-24", "America/New_York", "UTC")],
)
def test_a_clock_change_makes_no_load_late(start, windows, loads):
    start = int(pd.Timestamp(start, tz="UTC").timestamp())
    created = rows_between(start, 24, per_day=200)
    local = pd.to_datetime(created, unit="s", utc=True).tz_convert(windows).tz_localize(None)
    landed = (local.normalize() + pd.Timedelta("31h")).tz_localize(loads).as_unit("s").asi8
    run = Simulation(created, landed, zone=windows).run(start + 14 * HOUR, start + 23 * DAY)
    assert not run.early
    assert run.longest_wait() <= SOON


def test_our_own_downtime_teaches_nothing_of_the_load():
    created, landed = nightly(jitter=0)
    landed[of_day(created, 14)] = NEVER
    run = Simulation(created, landed).run(START, day(9) - HOUR).run(day(12) + 15 * HOUR, day(16))
    [missing] = run.early
    assert (missing.end, missing.usual) == (day(15), "02:00")
    assert missing.judged_at <= day(15) + 3 * HOUR


@pytest.mark.parametrize(
    ("first", "every", "within"),
    [(0, HOUR, 5 * HOUR), (6 * HOUR, DAY, 6 * HOUR), (30 * MINUTE, DAY, 25 * HOUR)],
)
def test_looks_that_only_cron_makes(first, every, within):
    created, landed = nightly()
    landed[of_day(created, 12)] = NEVER
    times = range(day(1) + first, day(16), every)
    run = Simulation(created, landed).run(START, day(16), times)
    [missing] = run.early
    assert missing.end == day(13)
    assert missing.judged_at - missing.end <= within
    assert run.longest_wait() <= every + SOON


@pytest.mark.parametrize(("silent_days", "judged_within"), [(0, 2), (5, 6), (100, 0)])
def test_a_table_whose_loads_are_never_seen_is_judged_all_the_same(silent_days, judged_within):
    created = rows_between(day(-silent_days), 0)
    run = Simulation(created, created).run(START, START + judged_within * DAY + 1)
    assert run.series.loaded_through > day(-silent_days)
    assert run.series.usual_load is None
