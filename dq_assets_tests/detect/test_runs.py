"""Faults that take several points to show, and how long they stay flagged."""

import numpy as np
import pytest

from dq_assets.core.monitor import Nature
from dq_assets_tests.detect.made import HOURLY, judged, noisy, poisson, shop_rates


@pytest.mark.parametrize("seed", range(3))
def test_a_small_hourly_count_that_halves_is_flagged_within_a_day(seed):
    rates, start = shop_rates(24 * 40, peak=50), 24 * 29 + 8
    rates[start : start + 56] *= 0.4
    found = judged(poisson(rates, seed), grid=HOURLY)
    assert start <= found.flagged[0] < start + 24
    assert found.flagged[-1] < start + 56 + 24


def test_one_flight_fewer_at_dawn_is_no_lasting_fault():
    timetable = np.tile([0] * 5 + [3] + [20] * 16 + [0] * 2, 45).astype(float)
    timetable[24 * 30 + 5 :: 24] = 2
    assert judged(timetable, Nature.DISTINCT, HOURLY).flagged == []


@pytest.mark.parametrize("seed", [4, 6, 9, 20])
def test_a_nightly_load_keeps_its_own_noise_in_its_first_weeks(seed):
    values = np.zeros(24 * 28)
    values[3::24] = noisy(28, 5000, 0.05, seed).round()
    assert judged(values, grid=HOURLY).flagged == []


@pytest.mark.parametrize("full_table", [False, True])
@pytest.mark.parametrize(("factor", "night"), [(0.5, "empty"), (0, "anomalous")])
def test_a_night_with_no_rows_due_is_flagged_only_in_an_outage(factor, night, full_table):
    hours, noon = np.arange(24 * 35), 24 * 30 + 12
    values = poisson(400 * (abs(hours % 24 - 13) < 6))
    values[noon : noon + 7] = (values[noon : noon + 7] * factor).round()
    found = judged(values.cumsum() if full_table else values, grid=HOURLY, full_table=full_table)
    assert found.flagged[0] <= noon + 3
    assert set(found.verdicts.status[noon + 7 : noon + 20]) == {night}
    assert set(found.verdicts.status[noon + 24 :]) == {"ok"}


def test_a_share_s_fractions_tell_that_an_hour_has_few_rows():
    rng, hours = np.random.default_rng(0), np.arange(24 * 30)
    rows = np.where(hours % 24 == 5, 4, 300)
    shares = 100 * np.where(rows == 4, 3, rng.binomial(rows, 0.75)) / rows
    shares[[24 * 25 + 5, 24 * 27 + 12]] = 25
    assert judged(shares, Nature.PERCENT, HOURLY).flagged == [24 * 27 + 12]


def test_an_hour_that_never_had_a_value_gets_more_room():
    values, hours = noisy(24 * 30, share=0.03), np.arange(24 * 30) % 24
    values[hours == 3] = np.nan
    values[[24 * 25 + 3, 24 * 27 + 12]] = 130
    assert judged(values, Nature.LEVEL, HOURLY).flagged == [24 * 27 + 12]


@pytest.mark.parametrize(("more", "start", "end"), [({}, 50, 190), ({"grid": HOURLY}, 500, 1500)])
def test_a_stuck_value_stays_flagged_past_the_training_period_until_it_moves(more, start, end):
    values = noisy(end + 40)
    values[start:end] = values[start - 1]
    found = judged(values, Nature.LEVEL, **more)
    assert found.flagged == list(range(start + 1, end))
    assert "stuck" in found.reason(end - 1)
    assert np.isnan(found.verdicts.former).all()


def test_a_fault_near_the_edge_of_an_hourly_band_is_hardly_ever_split():
    runs = []
    for seed in range(8):
        hours = np.arange(24 * 30)
        values = poisson(110 - 60 * np.cos((hours - 3) * np.pi / 12), seed)
        values[-24:] *= 2
        flagged = [i for i in judged(values, grid=HOURLY, peers=3).flagged if i >= hours[-24]]
        runs.append(1 + (np.diff(flagged) > 1).sum() if flagged else 0)
    assert min(runs) == 1
    assert sum(runs) <= 10


def test_a_doubled_day_that_the_level_began_to_follow_is_seldom_split():
    hours, runs = np.arange(24 * 33), []
    for seed in range(30):
        rates = (110 - 60 * np.cos((hours - 3) * np.pi / 12)) * np.where(
            hours // 24 % 7 > 4, 0.6, 1
        )
        rates[-72:-48] *= 0.7  # which teaches it that a quick level pays
        values = poisson(rates, seed)
        values[-24:] *= 2
        flagged = [i for i in judged(values, grid=HOURLY).flagged if i >= hours[-24]]
        runs.append(1 + (np.diff(flagged) > 1).sum() if flagged else 0)
    assert 1 <= min(runs) <= max(runs) <= 3
    assert np.mean(runs) < 1.5
