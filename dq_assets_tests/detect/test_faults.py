"""What must be flagged, and nothing beside it."""

from datetime import date, timedelta

import numpy as np
import pytest

from dq_assets.core.monitor import Nature, Status
from dq_assets.core.windows import Grid, Interval
from dq_assets.detect import ACCEPTED
from dq_assets_tests.detect import made
from dq_assets_tests.detect.made import HOURLY, daily_rows, judged, noisy, poisson, shop_rates

seeds = pytest.mark.parametrize("seed", range(4))


@seeds
def test_six_faults_in_twenty_metrics_and_no_other_day(seed):
    rows, metrics = made.orders(seed)
    flagged = {
        name: judged(values, nature, rows=rows, first=made.ORDERS_START).flagged
        for name, (nature, values) in metrics.items()
    }
    assert len(flagged) == 20
    assert flagged["rows"] == [made.HALF, made.NOTHING]
    assert flagged["freshness"] == [made.NOTHING]
    assert flagged["email_nulls"] == [made.NOTHING, made.NULLS, made.NULLS_AGAIN]
    assert flagged["amount_avg"] == [made.NOTHING, made.HUNDREDFOLD, made.HALF_MORE]
    assert len({day for days in flagged.values() for day in days}) == 6


@seeds
@pytest.mark.parametrize("wednesday", [16, 23, 37, 86])
def test_a_wednesday_at_half_is_flagged_and_weekends_are_not(seed, wednesday):
    values = daily_rows(90, seed)
    values[wednesday] /= 2
    assert judged(values).flagged == [wednesday]


@pytest.mark.parametrize("first_day", range(7))
def test_two_weeks_of_history_are_enough(first_day):
    values = daily_rows(21, first_day)[first_day : first_day + 15]
    values[14] /= 2
    result = judged(values, first=made.MONDAY + timedelta(first_day))
    assert result.verdicts.status == [Status.LEARNING] * 14 + [Status.ANOMALOUS]


def test_nulls_from_none_to_all_but_not_one_in_ten_thousand():
    values = np.zeros(60)
    values[[30, 40, 50]] = 0.01, 100, 3
    assert judged(values, Nature.PERCENT, rows=10_000).flagged == [40, 50]
    assert judged(values, Nature.PERCENT).flagged == [40, 50]
    assert judged(values * 100, Nature.COUNT, rows=10_000).flagged == [40, 50]


@pytest.mark.parametrize("nature", [Nature.COUNT, Nature.SUM, Nature.LEVEL, Nature.EXTREME])
def test_a_thousandfold_value_on_the_tenth_day(nature):
    values = daily_rows(30)
    values[[9, 23]] *= 1000, 0.5
    result = judged(values, nature)
    assert result.flagged == [9, 23]
    assert "History is still short" in result.reason(9)


def test_a_fault_does_not_widen_the_band():
    values = noisy(60, share=0.02)
    clean = judged(values, Nature.LEVEL).verdicts
    values[[30, 44]] *= 100, 1.5
    result = judged(values, Nature.LEVEL)
    assert result.flagged == [30, 44]
    assert result.verdicts.upper[44] == pytest.approx(clean.upper[44], rel=0.02)


def test_a_small_fault_in_a_precise_series():
    counts, averages = daily_rows(60, share=0.005), noisy(60, share=0.003)
    counts[44], averages[44] = counts[44] * 0.87, averages[44] * 1.07
    assert judged(counts).flagged == judged(averages, Nature.LEVEL).flagged == [44]


@seeds
@pytest.mark.parametrize("left", [0, 0.4])
def test_three_days_of_hourly_fault_are_one_run(seed, left):
    rates, start = shop_rates(24 * 40), 24 * 30 + 11
    rates[start : start + 72] *= left
    assert judged(poisson(rates, seed), grid=HOURLY).flagged == list(range(start, start + 72))


@pytest.mark.parametrize("factor", [0.5, 3, 100])
def test_a_lasting_change_becomes_normal_and_is_watched_again(factor):
    values = daily_rows(120)
    values[50:] *= factor
    values[65] /= 2
    assert judged(values).flagged == [*range(50, 58), 65]


def test_the_end_of_a_long_fault_is_no_second_fault():
    values = daily_rows(120)
    values[50:64] *= 0.5
    assert judged(values).flagged == list(range(50, 58))


def test_an_outage_never_becomes_normal():
    counts, lags = daily_rows(80), noisy(80, 5, 0.2)
    counts[50:], lags[50:] = 0, 86_400 * np.arange(1, 31)
    assert judged(counts).flagged == judged(lags, Nature.LAG).flagged == list(range(50, 80))


@pytest.mark.parametrize("factor", [0.3, 3])
def test_an_odd_day_after_a_long_outage_is_not_the_new_normal(factor):
    values = daily_rows(110)
    values[50:62] = 0
    values[[62, 80]] *= factor, 0.5
    assert judged(values).flagged == [*range(50, 63), 80]


@pytest.mark.parametrize("weekday", range(5))
def test_a_lasting_change_in_a_table_that_rests_at_night_and_weekends(weekday):
    hours, start, later = np.arange(24 * 55), 24 * (28 + weekday) + 9, 24 * 50 + 12
    rates = shop_rates(len(hours), peak=1000) * (abs(hours % 24 - 13) < 6) * (hours // 24 % 7 < 5)
    rates[start:] *= 0.4
    rates[later] *= 0.4
    found = judged(poisson(rates, weekday), grid=HOURLY)
    *change, last = found.flagged
    for hour in range(start, change[-1] + 1):
        assert found.verdicts.status[hour] in ("anomalous", None if rates[hour] else "empty")
    assert change[0] == start > change[-1] - 24 * 7
    assert last == later


@pytest.mark.parametrize(("day", "flagged"), [(61, []), (65, [65]), (80, [80])])
def test_a_day_at_the_old_level_is_a_fault_once_the_change_has_settled(day, flagged):
    values = daily_rows(120)
    values[50:] *= 3
    values[day] /= 3
    assert judged(values).flagged == [*range(50, 58), *flagged]


def test_a_repair_becomes_normal():
    nulls = daily_rows(80)
    nulls[50:] = 0
    assert judged(nulls, "null_count", rows=100_000).flagged == list(range(50, 58))


@seeds
def test_a_small_count_that_stays_at_zero(seed):
    values = poisson(np.full(24 * 30, 3), seed)
    values[600:640], values[[599, 640]] = 0, 3
    result = judged(values, grid=HOURLY)
    assert result.flagged[0] < 615
    assert result.flagged == list(range(result.flagged[0], 640))
    assert "has been 0" in result.reason(result.flagged[0])


@pytest.mark.parametrize("interval", [Interval.MINUTE, Interval.FIFTEEN_MINUTES, Interval.HOUR])
def test_a_week_of_history_is_enough_within_the_day(interval):
    values = noisy(7 * 86_400 // interval.seconds + 1, 5000)
    values[-1] /= 2
    assert judged(values, grid=Grid(interval, "Asia/Tokyo")).flagged == [len(values) - 1]


def test_a_missed_nightly_load_is_open_until_the_next():
    values, missed = np.zeros(24 * 50), 24 * 40 + 3
    values[3::24] = noisy(50, 5000, 0.05).round()
    values[missed] = 0
    assert judged(values, grid=HOURLY).flagged == list(range(missed, missed + 24))


def test_a_stall_shows_in_its_first_hour():
    lags, noon = np.random.default_rng(0).exponential(3600 / shop_rates(24 * 30)), 24 * 25 + 12
    lags[noon : noon + 3] = 3600, 7200, 10_800
    assert judged(lags, Nature.LAG, HOURLY).flagged == [noon, noon + 1, noon + 2]


def test_a_stuck_value():
    values = noisy(80)
    values[50:56] = values[49]
    result = judged(values, Nature.LEVEL)
    assert result.flagged == [51, 52, 53, 54, 55]
    assert "stuck" in result.reason(51)


def test_a_stuck_value_is_never_learned_but_can_be_accepted():
    values = noisy(260)
    values[50:] = values[49]
    assert judged(values, Nature.LEVEL).flagged == list(range(51, 260))
    assert judged(values, Nature.LEVEL, feedback={55: ACCEPTED}).flagged == list(range(51, 56))


@seeds
def test_a_fifth_of_nulls_in_150_rows_stands_out_from_two_percent(seed):
    values = np.random.default_rng(seed).binomial(150, 0.02, 90) / 1.5
    values[80] = 20
    result = judged(values, "null_percent", rows=150)
    assert result.flagged == [80]
    assert np.median(result.verdicts.upper[30:]) < 15


@seeds
def test_a_slow_drift(seed):
    values = noisy(130, share=0.01, seed=seed) * (1 - 0.008 * np.maximum(np.arange(130) - 70, 0))
    flagged = judged(values, Nature.LEVEL).flagged
    assert 70 < flagged[0] < 95
    assert len(flagged) <= 16


@seeds
@pytest.mark.parametrize("daily", [0.01, -0.01])
def test_an_hourly_drift_of_one_percent_a_day(seed, daily):
    days = np.arange(24 * 70) / 24
    values = noisy(len(days), share=0.05, seed=seed) * (1 + daily * np.maximum(days - 40, 0))
    flagged = judged(values, Nature.LEVEL, HOURLY).flagged
    assert 40 < days[flagged[0]] < 60
    assert len(flagged) <= 24 * 4


def test_a_drop_in_a_growing_series():
    values = daily_rows(120) * 1.02 ** np.arange(120)
    values[100] *= 0.7
    assert judged(values).flagged == [100]


def test_zero_in_a_very_noisy_count():
    values = np.round(1000 * np.random.default_rng(0).lognormal(0, 0.6, 80))
    values[60] = 0
    assert judged(values).flagged == [60]


def test_freshness_flags_only_rises():
    values = noisy(60, 20_000)
    values[[30, 40]] = 5, 106_400
    result = judged(values, Nature.LAG)
    assert result.flagged == [40]
    assert np.isnan(result.verdicts.lower).all()


def test_any_difference_where_there_never_was_one():
    values = np.zeros(40)
    values[[20, 30]] = 1e-13, -1
    assert judged(values, Nature.DIFFERENCE).flagged == [30]


def test_a_new_category_in_a_fixed_set():
    values = np.full(40, 4.0)
    values[30] = 5
    assert judged(values, Nature.DISTINCT).flagged == [30]


def test_infinity():
    values = noisy(40)
    values[[1, 30]] = np.inf, -np.inf
    assert judged(values, Nature.LEVEL).flagged == [1, 30]


@pytest.mark.parametrize("interval", list(Interval))
def test_every_interval(interval):
    grid = Grid(interval, "Asia/Kolkata")
    count = 8 * 86_400 // interval.seconds if interval.is_fixed else 30
    values = np.round(noisy(count, 5000, 0.02))
    values[-2] /= 2
    assert judged(values, grid=grid, first=date(2001, 1, 1)).flagged == [count - 2]


class TestRunningTotals:
    @staticmethod
    def flagged(change):
        steps = daily_rows(90)
        totals = 5e6 + steps.cumsum()
        change(totals, steps)
        return judged(totals, full_table=True).flagged

    def test_a_day_without_growth(self):
        def lose(totals, steps):
            totals[50:] -= steps[50]

        assert self.flagged(lose) == [50]

    def test_a_doubled_load(self):
        def double(totals, steps):
            totals[50:] += steps[50]

        assert self.flagged(double) == [50]

    def test_catching_up_is_no_second_fault(self):
        def stall(totals, steps):
            totals[50:54] = totals[49]

        assert self.flagged(stall) == [50, 51, 52, 53]

    def test_lost_rows_stay_flagged_until_they_are_back(self):
        def truncate(totals, steps):
            totals[50:53] -= 2e6

        assert self.flagged(truncate) == [50, 51, 52]

    def test_a_purge_becomes_normal(self):
        def purge(totals, steps):
            totals[50:] -= 2e6

        assert self.flagged(purge) == list(range(50, 58))

    def test_missed_polls(self):
        def miss(totals, steps):
            totals[[30, 40, 41, 42, 54, 55, 69]] = np.nan
            totals[70] = 0

        assert self.flagged(miss) == [70]

    def test_a_doubled_load_in_a_falling_sum(self):
        steps = daily_rows(90)
        steps[50] *= 2
        assert judged(-steps.cumsum(), Nature.SUM, full_table=True).flagged == [50]

    def test_a_table_that_seldom_changes(self):
        totals = np.full(90, 2500.0)
        totals[40:] += 12
        totals[70] = 1200
        assert judged(totals, full_table=True).flagged == [70]
