"""What must not be flagged."""

from datetime import date, timedelta

import numpy as np
import pytest

from dq_assets.core.monitor import Nature, Status
from dq_assets.core.windows import Grid, Interval
from dq_assets_tests.detect.made import (
    HOURLY,
    MONDAY,
    daily_rows,
    judged,
    noisy,
    poisson,
    shop_rates,
)


@pytest.mark.parametrize("level", [0.3, 1e12, -7.0, 0.0])
def test_a_constant_with_rounding_noise(level):
    values = np.full(90, level)
    values[40::7] += np.spacing(level or 0.1) * 3
    assert judged(values, Nature.LEVEL).flagged == []


def test_rounding_noise_that_stops_is_not_a_stuck_value():
    values = np.full(60, 0.3)
    values[:50] += np.spacing(0.3) * np.random.default_rng(0).permutation(50)
    assert judged(values, Nature.LEVEL).flagged == []


def test_an_average_with_even_noise_may_cross_zero():
    values = np.random.default_rng(0).normal(20, 7, 90)
    values[80] = -1
    assert values[:80].min() > 0
    result = judged(values, Nature.LEVEL)
    expected, lower, upper = (
        getattr(result.verdicts, n)[80] for n in ("expected", "lower", "upper")
    )
    assert result.flagged == []
    assert upper - expected == pytest.approx(expected - lower, rel=0.3)


@pytest.mark.parametrize("peak", [0.3, 3, 30, 3000])
def test_hourly_counts_of_any_size(peak):
    rates = shop_rates(24 * 60, peak=peak)
    assert sum(len(judged(poisson(rates, seed), grid=HOURLY).flagged) for seed in range(4)) <= 1


@pytest.mark.parametrize("rate", [0.1, 1, 4, 20])
def test_small_daily_slices(rate):
    assert sum(len(judged(poisson([rate] * 120, seed)).flagged) for seed in range(10)) <= 1


def test_few_rows_make_a_noisy_average_and_a_coarse_percentage():
    rng, rows = np.random.default_rng(0), np.full(90, 5000)
    rows[[40, 55, 70]] = 3
    averages, nulls = rng.normal(100, 50 / np.sqrt(rows)), np.zeros(90)
    averages[40], nulls[55] = 135, 100 / 3
    assert judged(averages, Nature.LEVEL, rows=rows).flagged == []
    assert judged(nulls, Nature.PERCENT, rows=rows).flagged == []
    assert 40 in judged(averages, Nature.LEVEL).flagged


def test_empty_windows_are_neither_flagged_nor_trained_on():
    values = daily_rows(90)
    values[:50] = values[80] = np.nan
    verdicts = judged(values).verdicts
    assert verdicts.status[:64] == [Status.EMPTY] * 50 + [Status.LEARNING] * 14
    assert verdicts.status[64:] == [Status.OK] * 16 + [Status.EMPTY] + [Status.OK] * 9
    assert verdicts.expected[80] == pytest.approx(10_000, rel=0.03)


@pytest.mark.parametrize("first_day", range(7))
def test_closed_at_weekends(first_day):
    first = MONDAY + timedelta(first_day)
    is_open = (np.arange(60) + first_day) % 7 < 5
    assert judged(np.round(noisy(60, 900, 0.05)) * is_open, first=first).flagged == []
    hourly = poisson(shop_rates(24 * 30, first=first) * is_open[:30].repeat(24))
    assert judged(hourly, grid=HOURLY, first=first).flagged == []


def test_office_hours_follow_the_local_clock_when_it_changes():
    grid, first = Grid(Interval.HOUR, "America/New_York"), date(2026, 9, 28)
    rates = np.where(shop_rates(24 * 50, grid, first=first) > 100, 2000, 20)
    assert judged(poisson(rates), grid=grid, first=first).flagged == []
    assert judged(poisson(rates), grid=HOURLY, first=first).flagged != []


def test_natural_flat_stretches():
    prices = noisy(20, share=0.005).repeat(np.random.default_rng(0).integers(2, 12, 20))
    assert judged(prices, Nature.LEVEL).flagged == []


@pytest.mark.parametrize("slope", [-0.004, 0.01, 0.05])
def test_a_steady_trend(slope):
    assert judged(daily_rows(150) * (1 + slope * np.arange(150))).flagged == []


def test_occasional_large_values_stop_being_news():
    rng = np.random.default_rng(0)
    refunds = np.where(rng.random(300) < 0.1, rng.uniform(100, 200, 300), 0)
    refunds[:20] = 0
    assert len(judged(refunds, Nature.SUM).flagged) <= 5


def test_a_new_weekly_job_is_learned():
    values = daily_rows(200)
    values[62::7] *= 4
    assert judged(values).flagged == [62, 69]


def test_a_new_nightly_job_is_learned():
    rates, first_run = shop_rates(24 * 70), 24 * 30 + 2
    rates[first_run::24] += 1000
    flagged = judged(poisson(rates), grid=HOURLY).flagged
    assert flagged == [first_run, first_run + 24, first_run + 48]


def month_ends(count):
    return [i for i in range(count) if (MONDAY + timedelta(i + 1)).day == 1]


def test_a_billing_run_is_flagged_once_and_then_expected():
    values, ends = daily_rows(365), month_ends(365)
    values[ends] += noisy(len(ends), 30_000, 0.05)
    values[ends[8]] -= 30_000
    assert judged(values).flagged == [ends[0], ends[8]]


def test_a_billing_run_on_a_day_in_mid_month():
    values = daily_rows(365)
    days = [i for i in range(15, 365) if (MONDAY + timedelta(i)).day == 15]
    values[days] *= 3
    assert judged(values).flagged == days[:2]


def test_an_hourly_billing_run():
    rates, hours = shop_rates(24 * 120), [24 * day + 22 for day in month_ends(120)]
    rates[hours] += 3000
    assert judged(poisson(rates), grid=HOURLY).flagged == hours[:1]


def test_a_yearly_pattern_in_monthly_values():
    values = noisy(60, 1e6, 0.02)
    values[11::12] *= 2
    assert judged(values, grid=Grid(Interval.MONTH)).flagged == []


@pytest.mark.parametrize(
    ("weekend", "empty", "flagged"),
    [
        ((1, 6, 3), [61, 62], []),
        ((1, 6, 3), [61, 62, 63], [63]),
        ((1, 6, 3), [61, 62, 65], [65]),
        ((1, 6, 3), [60, 61, 62], [60, 61, 62]),
        ((3, 3, 3), [61, 62], [61, 62]),
        ((20, 90, 50), [61, 62], [61, 62]),
    ],
)
def test_freshness_lets_a_weekend_be_empty_only_where_chance_explains_it(weekend, empty, flagged):
    rows = np.where(np.arange(70) % 7 > 4, np.resize(weekend, 70), 100)
    rows[empty], ages = 0, np.full(70, 86_400)
    for day in empty:
        ages[day] += ages[day - 1]
    assert judged(ages, "freshness", rows=rows).flagged == flagged


def test_freshness_flags_a_table_of_a_few_rows_a_day_that_stops():
    rows, ages = np.resize([2, 9, 4, 5, 5], 70), np.full(70, 86_400)
    rows[50:], ages[50:] = 0, 86_400 * np.arange(2, 22)
    flagged = judged(ages, "freshness", rows=rows).flagged
    assert 50 < flagged[0] <= 55
    assert flagged == list(range(flagged[0], 70))
