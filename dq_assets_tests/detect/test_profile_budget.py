"""The judge of profiles on made-up counts, which are quick enough for wide and hourly tables."""

from collections import Counter
from datetime import date

import numpy as np
import pytest

from dq_assets.core.monitor import Monitor
from dq_assets.core.profiles import ROWS, ColumnProfile, Scale, TableProfile, column_slice
from dq_assets.core.windows import DAY, HOUR, Grid, Interval
from dq_assets.detect.profiles import references
from dq_assets.detect.profiles.judging import ProfileJudge
from dq_assets.detect.profiles.verdicts import Observation

MONDAY = 20_458 * DAY  # 2026-01-05


def column(random, rows, nulls=0.0, shift=0.0):
    """Count a column of four categories, whose mix has restless days as a business's does."""
    filled = rows - int(random.binomial(rows, nulls))
    weights = np.exp(0.15 * random.standard_t(4, 4) + [shift, 0, 0, 0])
    counts = random.multinomial(filled, weights / weights.sum()).tolist()
    values = {name: count for name, count in zip("abcd", counts, strict=True) if count}
    top = sorted(counts, reverse=True)[:3]
    return ColumnProfile(Scale.LENGTH, rows, filled, len(values), top=top, values=values)


def table(seed, columns, windows, step=DAY, faults=None):
    """`faults` gives the first column's settings in some windows."""
    random, history = np.random.default_rng(seed), {}
    for window in range(windows):
        start = MONDAY + window * step
        rows = int(random.poisson(120 + 380 * np.cos(np.pi * start / DAY) ** 2))
        history.setdefault(ROWS, {})[start] = Observation(TableProfile(rows), rows)
        for number in range(columns):
            counts = column(random, rows, **(faults or {}).get(window, {}) if not number else {})
            history.setdefault(column_slice(f"c{number}"), {})[start] = Observation(counts, rows)
    return history


def flagged(history, step=DAY, **monitor):
    """Return the windows in which some slice is anomalous."""
    grid = Grid(Interval.DAY if step == DAY else Interval.HOUR)
    ProfileJudge(grid, Monitor(**monitor)).judge(history)
    starts = {s for each in history.values() for s, p in each.items() if p.verdict.findings}
    return sorted((start - MONDAY) // step for start in starts)


def alerts(windows):
    return sum(window - 1 not in windows for window in windows)


@pytest.mark.slow
def test_a_wide_table_alerts_at_most_twice_as_often_as_a_small_one():
    small, wide = (
        sum(alerts(flagged(table(seed, columns, 300), sensitivity="high")) for seed in range(3))
        for columns in (10, 200)
    )
    assert 0 < wide <= 2 * small


def test_a_wide_table_still_sees_damage_in_one_column():
    assert 24 in flagged(table(1, 200, 26, faults={24: {"nulls": 0.1}}))


def test_sensitivity_orders_what_is_flagged():
    def least_shift(sensitivity):
        shifts = (step / 4 for step in range(1, 20))
        tables = ((shift, table(2, 3, 22, faults={21: {"shift": shift}})) for shift in shifts)
        return next(s for s, each in tables if 21 in flagged(each, sensitivity=sensitivity))

    assert least_shift("high") < least_shift("low")


def test_a_holiday_excuses_a_change_of_mix_but_not_nulls():
    holiday = {"holiday_dates": (date(2026, 2, 4),)}
    mix, nulls = {30: {"shift": 2}}, {30: {"nulls": 0.2}}
    assert flagged(table(3, 4, 32, faults=mix)) == [30]
    assert flagged(table(3, 4, 32, faults=mix), **holiday) == []
    assert flagged(table(3, 4, 32, faults=nulls), **holiday) == [30]


@pytest.mark.parametrize(("holidays", "expected"), [((), [30]), ((date(2026, 2, 4),), [])])
def test_a_holiday_may_have_no_rows(holidays, expected):
    sizes = [169] * 30 + [0]
    rows = {MONDAY + n * DAY: Observation(TableProfile(r), r) for n, r in enumerate(sizes)}
    assert flagged({ROWS: rows}, holiday_dates=holidays) == expected


def test_hourly_damage_is_flagged_for_just_its_hours_in_a_batch_and_one_by_one():
    hours, grid = range(16 * 24 + 5, 17 * 24 + 9), Grid(Interval.HOUR)
    faults = {hour: {"nulls": 0.15} for hour in hours}
    batch, fresh = (table(4, 3, hours.stop + 3, HOUR, faults) for _ in range(2))
    assert flagged(batch, HOUR) == list(hours)
    for start in range(MONDAY + (hours.start - 2) * HOUR, max(fresh[ROWS]) + 1, HOUR):
        needed = references.needed(grid, [start])
        step = {
            key: {s: (fresh if s == start else batch)[key][s] for s in needed if s in each}
            for key, each in batch.items()
        }
        ProfileJudge(grid, Monitor()).judge(step)
        assert [step[key][start] for key in step] == [batch[key][start] for key in step]


def test_hours_that_each_look_a_little_odd_are_flagged_together_however_they_are_batched():
    first, grid = 20 * 24 + 20, Grid(Interval.HOUR)
    lone, lasting, fresh = (
        table(4, 3, first + 16, HOUR, {key: {"shift": 1.3} for key in range(first, first + hours)})
        for hours in (2, 12, 12)
    )
    assert flagged(lone, HOUR) == []
    found = flagged(lasting, HOUR)
    assert first + 2 < found[0] < first + 8
    assert found == list(range(found[0], first + 12))
    for start in range(MONDAY + first * HOUR, max(fresh[ROWS]) + 1, HOUR):
        step = {k: {s: p for s, p in each.items() if s < start} for k, each in lasting.items()}
        step = {key: each | {start: fresh[key][start]} for key, each in step.items()}
        ProfileJudge(grid, Monitor()).judge(step)
        assert [step[key][start] for key in step] == [lasting[key][start] for key in step]


@pytest.mark.parametrize(("lines", "is_flagged"), [(1, True), (30, False)])
def test_one_odd_order_of_many_lines_counts_as_few_rows(lines, is_flagged):
    random, history, last = np.random.default_rng(0), {}, 20 * 24
    for hour in range(last + 1):
        start = MONDAY + hour * HOUR
        history.setdefault(ROWS, {})[start] = Observation(TableProfile(120), 120)
        for number in range(3):
            counts = (lines * random.multinomial(120 // lines, [0.5, 0.3, 0.2])).tolist()
            values = {name: count for name, count in zip("abc", counts, strict=True) if count}
            odd = {"upper": 60} if (hour, number) == (last, 0) else {}
            seen = ColumnProfile(Scale.LENGTH, 120, 120, len(values), traits=odd, values=values)
            history.setdefault(column_slice(f"c{number}"), {})[start] = Observation(seen, 120)
    assert flagged(history, HOUR) == [last] * is_flagged


def test_an_hour_of_one_odd_row_is_not_flagged():
    history, start = table(6, 2, 15 * 24 + 1, HOUR), MONDAY + 15 * DAY
    for each in history.values():
        for night in range(MONDAY, start + 1, DAY):
            counts = ColumnProfile(Scale.LENGTH, 1, 1, 1, traits={"symbol": int(night == start)})
            each[night] = Observation(TableProfile(1) if each is history[ROWS] else counts, 1)
    assert flagged(history, HOUR) == []


def test_an_empty_day_is_flagged_however_noisy_the_volume():
    sizes = [*np.random.default_rng(5).choice([3, 10, 40, 90, 200], 50).tolist(), 0, 40]
    history = {
        ROWS: {MONDAY + n * DAY: Observation(TableProfile(r), r) for n, r in enumerate(sizes)}
    }
    assert flagged(history, sensitivity="low")[-1] == 50


def numbers(days):
    """Count one column from each day's numbers, which are positive."""
    history = {ROWS: {}, column_slice("n"): {}}
    for day, values in enumerate(days):
        rows, counts, logs = len(values), Counter(values), np.log(values)
        profile = ColumnProfile(Scale.SIZE, rows, rows, len(counts), low=min(values))
        profile.high, profile.total = max(values), round(logs.sum(), 2)
        profile.bins = Counter(np.floor(2 * logs + 0.01).astype(int).tolist())
        profile.top = [count for count in sorted(counts.values())[::-1][:3] if count >= 3]
        profile.traits = {
            "whole": sum(value % 1 == 0 for value in values),
            "repeated": sum(count for count in counts.values() if count > 1),
        }
        if 4 * len(counts) <= rows:
            profile.values = {f"{value:g}": count for value, count in counts.items()}
        history[ROWS][MONDAY + day * DAY] = Observation(TableProfile(rows), rows)
        history[column_slice("n")][MONDAY + day * DAY] = Observation(profile, rows)
    return history


def test_the_days_rate_is_one_observation_however_many_rows_have_it():
    rates = np.random.default_rng(0).choice([6.9, 8.1, 9.2, 10.4], 40).tolist()
    days = [[rate] * 200 for rate in (*rates, 7.5, 9.0, 920.0)]
    assert flagged(numbers(days)) == [42]


@pytest.mark.parametrize(("is_timetable", "expected"), [(True, []), (False, [30])])
def test_a_repeated_day_is_stale_unless_days_recur(is_timetable, expected):
    days = np.random.default_rng(0).lognormal(5, 1, (30, 100)).round(1).tolist()
    days = (days[:7] * 5)[:30] if is_timetable else days
    history = numbers([*days, days[-1]])
    history[column_slice("other")] = table(0, 1, 31)[column_slice("c0")]
    assert flagged(history) == expected


def test_two_rows_of_a_few_are_no_finding():
    days = np.random.default_rng(0).lognormal(5, 1, (31, 8)).round(1).tolist()
    days[-1][0] = days[-1][1]
    assert flagged(numbers(days)) == []


def test_a_first_day_of_two_rows_does_not_make_damage_of_the_usual_nulls():
    history = table(0, 1, 20, faults={day: {"nulls": 0.6} for day in range(20)})
    history[ROWS][MONDAY] = Observation(TableProfile(2), 2)
    history[column_slice("c0")][MONDAY] = Observation(ColumnProfile(Scale.LENGTH, 2, 2, 2), 2)
    assert flagged(history) == []


@pytest.mark.parametrize("columns", [1, 5, 9])
def test_nulls_in_many_columns_are_flagged_as_they_are_in_one(columns):
    history, random = table(7, 10, 41), np.random.default_rng(0)
    for number in range(columns):
        points = history[column_slice(f"c{number}")]
        for day, (start, point) in enumerate(points.items()):
            nulls = {20: 0.05, 40: 0.12}.get(day, 0.01)
            points[start] = point._replace(counts=column(random, point.table_rows, nulls))
    assert 40 in flagged(history)


def test_a_plain_change_that_passed_is_flagged_again_until_it_is_a_habit():
    days = [30, 34, 41, 50, 55, 61]
    history = table(3, 4, 63, faults={day: {"shift": 3} for day in days})
    assert flagged(history) == days[:4]


def test_a_plain_change_that_lasts_is_learned_once():
    history = table(3, 4, 100, faults={day: {"shift": 3} for day in range(30, 100)})
    assert flagged(history) == list(range(30, 38))
