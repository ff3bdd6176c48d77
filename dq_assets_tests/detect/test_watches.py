"""Lost history, and a table that stops changing."""

import numpy as np
import pandas as pd
import pytest

from dq_assets import backtest
from dq_assets.core.monitor import Monitor, Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.windows import DAY, HOUR
from dq_assets.detect import ACCEPTED, REJECTED
from dq_assets.detect.watches import judge_watch

DAYS = np.arange(730)


def judged(values, nature, feedback=None):
    points = [
        Point(
            0,
            n * DAY,
            (n + 1) * DAY,
            float(v),
            1,
            False,
            None,
            0,
            feedback=(feedback or {}).get(n, 0),
        )
        for n, v in enumerate(values)
    ]
    return list(judge_watch(points, None, nature, Monitor()))


def flagged(values, nature, feedback=None):
    return [
        n for n, p in enumerate(judged(values, nature, feedback)) if p.status == Status.ANOMALOUS
    ]


def alerts(values, nature):
    days = flagged(values, nature)
    return [day for day in days if day - 1 not in days]


def rests(is_written, since=0):
    """The seconds since the last write, at a poll on each day."""
    last = np.maximum.accumulate(np.where(is_written, np.arange(len(is_written)), 0))
    return (np.arange(len(is_written)) - last) * DAY + since


@pytest.mark.parametrize("day", [3, 60])
def test_lost_history_is_flagged_until_it_is_back(day):
    sizes = 135_000 + 1000 * np.arange(day + 40)
    sizes[day : day + 30] = 30_000
    assert flagged(sizes, Nature.COUNT) == list(range(day, day + 30))
    assert flagged(sizes, Nature.COUNT, {day + 1: ACCEPTED}) == [day, day + 1]


def test_a_fault_teaches_nothing_but_a_rejection_does():
    sizes = [1000] * 20 + [220] + [1000] * 5 + [230]
    assert flagged(sizes, Nature.COUNT) == [20, 26]
    assert flagged(sizes, Nature.COUNT, {20: REJECTED}) == []
    reason = judged(sizes, Nature.COUNT)[20].reason
    assert reason == "The table has lost 78% of its rows: 220 of 1,000 are left."


@pytest.mark.parametrize(
    ("sizes", "most"),
    [
        (30_000 + np.random.default_rng(1).normal(0, 500, 730).round(), 0),
        (1000 * (60 + DAYS % 30), 1),
        (np.where(DAYS % 7 < 2, 200, 1000), 0),
        (np.random.default_rng(2).poisson(3, 730), 0),
        (np.random.default_rng(3).lognormal(8, 0.7, 730).round(), 2),
    ],
    ids=["rolling", "monthly cut", "snapshot", "tiny queue", "large queue"],
)
def test_sizes_that_fall_by_habit_raise_few_alerts_in_two_years(sizes, most):
    assert len(alerts(sizes, Nature.COUNT)) <= most


@pytest.mark.parametrize("since", [0, 22 * HOUR], ids=["seen by polls", "dated"])
def test_a_nightly_write_that_stops_is_flagged_on_the_second_night(since):
    values = rests((DAYS < 60) | (DAYS >= 72) & (DAYS < 100), since)[:110]
    assert flagged(values, Nature.LAG) == [*range(61, 72), *range(101, 110)]


@pytest.mark.parametrize("since", [0, 22 * HOUR])
def test_weekends_easter_month_ends_and_a_table_at_rest_are_normal(since):
    weekdays = (DAYS % 7 < 5) & ~np.isin(DAYS, [95, 98])
    for is_written in (weekdays, DAYS % 30 == 0, DAYS == 0):
        assert flagged(rests(is_written, since), Nature.LAG) == []
    assert flagged(rests(weekdays & (DAYS < 70), since), Nature.LAG)[0] in (71, 72)


@pytest.mark.parametrize("chance", [0.05, 0.3, 0.7, 0.95])
def test_writes_at_random_stay_within_half_an_alert_a_quarter(chance):
    random = np.random.default_rng(4)
    counts = [len(alerts(rests(random.random(365) < chance), Nature.LAG)) for _ in range(8)]
    assert np.mean(counts) / 4 <= 0.5


@pytest.mark.parametrize(
    ("kind", "values", "days"),
    [
        ("table_size", [1000, 1010, 1020, 1030, 1040, np.nan, 1060, 230, 240], [7, 8]),
        ("last_write", [HOUR] * 20 + [np.nan, DAY + HOUR, 2 * DAY + HOUR, HOUR], [22]),
    ],
)
def test_a_backtest_judges_as_the_check_does(kind, values, days):
    series = pd.Series(values, pd.date_range("2026-03-01", periods=len(values)))
    verdicts = backtest(series[::-1], kind)[::-1]
    assert list(np.flatnonzero(verdicts.anomalous)) == days
    assert list(verdicts.status[series.isna()]) == ["empty"]
    assert (verdicts.dtypes == backtest(series).dtypes).all()
    assert backtest(series[:0], kind).empty
