"""What a monitor's settings, and people's feedback, change."""

from datetime import date, timedelta

import numpy as np
import pytest

from dq_assets.core.monitor import Nature, Status
from dq_assets.core.spans import Span
from dq_assets.core.windows import DAY, Grid, Interval
from dq_assets.detect import CONFIRMED, REJECTED, format_value
from dq_assets_tests.detect.made import (
    MONDAY,
    daily_rows,
    judged,
    noisy,
    poisson,
    shop_rates,
    starts,
)


def with_faults(factors, count=90):
    values = daily_rows(count)
    for i, factor in factors.items():
        values[i] = round(values[i] * factor)
    return values


def test_sensitivity():
    values = with_faults({44: 0.885, 58: 0.77, 72: 0.5})
    flagged = [judged(values, sensitivity=level).flagged for level in ("low", "medium", "high")]
    assert flagged == [[72], [58, 72], [44, 58, 72]]


def test_a_thousand_slices_raise_fewer_false_alarms_each_but_miss_no_obvious_fault():
    spiky = np.round(1000 * np.exp(0.05 * np.random.default_rng(0).standard_t(3, (30, 200))))
    alone, sliced = (sum(len(judged(v, peers=n).flagged) for v in spiky) for n in (1, 1000))
    assert 5 * sliced < alone
    values = with_faults({44: 0, 58: 0.1, 72: 10})
    assert judged(values, peers=1e9).flagged == [44, 58, 72]


def test_direction():
    values = with_faults({44: 0.5, 58: 2})
    up, down = (judged(values, direction=direction) for direction in ("up", "down"))
    assert (up.flagged, down.flagged) == ([58], [44])
    assert np.isnan([up.verdicts.lower, down.verdicts.upper]).all()


@pytest.mark.parametrize("setting", [{"direction": "up"}, {"min_change_percent": 70}])
def test_a_fault_that_is_not_reported_is_not_held_open(setting):
    grid, rates = Grid(Interval.HOUR), shop_rates(24 * 40)
    rates[24 * 30 + 11 : 24 * 32] *= 0.45
    assert judged(poisson(rates), grid=grid, **setting).flagged == []


def test_min_change():
    values = with_faults({44: 0.6, 58: 0.3})
    assert judged(values).flagged == [44, 58]
    assert judged(values, min_change=5000).flagged == [58]
    assert judged(values, min_change_percent=50).flagged == [58]


def test_holidays_by_country_region_and_date():
    memorial_day, corpus_christi = (
        (day - MONDAY).days for day in (date(2026, 5, 25), date(2026, 6, 4))
    )
    values = with_faults({memorial_day: 0.1, corpus_christi: 0}, 170)
    assert judged(values).flagged == [memorial_day, corpus_christi]
    assert judged(values, holiday_countries=("US",)).flagged == [corpus_christi]
    assert judged(values, holiday_countries=("US", "DE-BY")).flagged == []
    assert judged(values, holiday_dates=(date(2026, 6, 4),)).flagged == [memorial_day]


def test_a_lag_that_began_before_a_holiday_passes_until_monday():
    lags = [3600 + DAY * max(day % 7 - 4, 0) for day in range(58)]
    lags[53:56] = [3600 + DAY * days for days in (1, 2, 3)]
    friday = {"holiday_dates": (MONDAY + timedelta(53),)}
    assert judged(lags, Nature.LAG).flagged == [53, 54, 55]
    assert judged(lags, Nature.LAG, **friday).flagged == []
    assert judged([*lags[:56], 3600 + 4 * DAY], Nature.LAG, **friday).flagged == [56]


def test_a_holiday_is_a_local_day():
    grid, rates = Grid(Interval.HOUR, "Asia/Tokyo"), np.full(24 * 30, 500)
    rates[24 * 25 : 24 * 26 + 1] = 50
    result = judged(poisson(rates), grid=grid, holiday_dates=(MONDAY + timedelta(25),))
    assert result.flagged == [24 * 26]


def test_a_change_of_unit_on_a_holiday_is_still_flagged():
    values = noisy(60)
    values[[40, 50]] *= 100, 0.01
    days = (MONDAY + timedelta(40), MONDAY + timedelta(50))
    assert judged(values, Nature.LEVEL, holiday_dates=days).flagged == [40, 50]


def test_an_excluded_period_is_neither_flagged_nor_trained_on():
    values, days = with_faults(dict.fromkeys(range(40, 61), 5)), starts(90).tolist()
    result = judged(values, exclude=(Span(days[40] + 3600, days[60]),))
    assert result.flagged == [60]
    assert "excluded" in result.reason(45)


def test_a_rejected_alarm_is_not_raised_again():
    values = with_faults({44: 0.6, 53: 0.58, 68: 0.6, 72: 0.1, 79: 2})
    assert judged(values).flagged == [44, 53, 68, 72, 79]
    result = judged(values, feedback={44: REJECTED})
    assert result.flagged == [72, 79]
    assert "false alarm" in result.reason(44)


def test_a_rejected_flat_stretch_is_not_raised_again():
    values = noisy(90)
    values[40:44], values[70:74] = values[40], values[70]
    assert judged(values, Nature.LEVEL).flagged == [42, 43, 72, 73]
    assert judged(values, Nature.LEVEL, feedback={42: REJECTED, 43: REJECTED}).flagged == []


def test_a_confirmed_fault_never_becomes_normal():
    values = with_faults(dict.fromkeys(range(40, 70), 0.5))
    result = judged(values, feedback=dict.fromkeys(range(40, 70), CONFIRMED))
    assert result.flagged == list(range(40, 70))
    assert result.verdicts.expected[70] == pytest.approx(10_000, rel=0.03)


def test_fixed_bounds_hold_from_the_first_point():
    result = judged([501, 500, 10, 9, np.nan], min=10, max=500)
    assert result.flagged == [0, 3]
    assert result.verdicts.status[1:3] + result.verdicts.status[4:] == [Status.OK] * 2 + [
        Status.EMPTY
    ]
    assert result.reason(0) == "501 is above the maximum of 500."
    assert result.reason(3) == "9 is below the minimum of 10."


def test_change_bounds():
    values = [100, 110, np.nan, 125, 100, 100]
    assert judged(values, max_change=15).flagged == [4]
    assert judged(values, max_change_percent=10).flagged == [3, 4]
    assert judged(values, max_change_percent=10, direction="up").flagged == [3]
    assert judged(values, max_change=15).verdicts.status[0] is Status.LEARNING
    assert judged([1.0, 1.1], Nature.LEVEL, max_change=0.1).flagged == []
    assert judged(values, max_change=15).reason(4) == (
        "100 is 20% below the previous 125, more than the change allowed."
    )


def test_a_reason_gives_the_size_the_range_and_a_likely_cause():
    counts, averages = np.full(40, 1000.0), np.full(40, 20.0)
    counts[30], averages[30] = 0, 2000
    assert judged(counts).reason(30) == (
        "0 is 100% below the expected 1,000 (normal: 900 to 1,100). "
        "Check whether a load is missing."
    )
    assert judged(averages, Nature.LEVEL).reason(30) == (
        "2,000 is 100 times the expected 20 (normal: 19 to 21). Check for a change of unit."
    )
    assert "too little history" in judged(counts).reason(5)
    assert judged(counts).reason(20) == "1,000 is within the normal range (900 to 1,100)."


def test_a_reason_shows_enough_digits_to_tell_value_from_bound():
    assert judged([1.00001], Nature.LEVEL, max=1).reason(0) == "1.00001 is above the maximum of 1."


@pytest.mark.parametrize(
    ("value", "nature", "text"),
    [
        (25_612.4, Nature.COUNT, "25,612"),
        (4.98123, Nature.PERCENT, "4.981%"),
        (-0.0, Nature.LEVEL, "0"),
        (0.000123456, Nature.LEVEL, "0.0001235"),
        (3.2e20, Nature.SUM, "3.2e+20"),
        (3.5, Nature.LAG, "3.5s"),
        (7510, Nature.LAG, "2h5m"),
        (-np.inf, Nature.LEVEL, "-infinity"),
        (np.nan, Nature.LEVEL, "no value"),
    ],
)
def test_format_value(value, nature, text):
    assert format_value(value, nature) == text
