"""A backfill and point-by-point collection agree, to the bit."""

from datetime import date

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dq_assets.core.monitor import Nature
from dq_assets.core.spans import Span
from dq_assets.core.windows import Grid, Interval
from dq_assets.detect import (
    ACCEPTED,
    CONFIRMED,
    MEMORY_BYTES,
    ONE_OFF,
    REJECTED,
    History,
    judge,
    reach,
)
from dq_assets_tests.detect.made import starts, subject

NATURES = [nature for nature in Nature if nature is not Nature.STRUCTURE]
KINDS = [*NATURES, "null_count", "null_percent", "duplicate_count", "match_percent"]
ZONES = ["UTC", "America/New_York", "Asia/Kolkata", "Australia/Lord_Howe"]
LENGTHS = {Interval.HOUR: 1300, Interval.DAY: 260, Interval.YEAR: 70}


def troubled(rng, grid, nature, full_table, count):
    """A series with every kind of trouble: faults, shifts, repeats, holes and feedback."""
    times = starts(count, grid, date(2026, 2, 1))
    day = times // 86_400
    values = rng.choice([3, 40]) * (1 + 0.3 * (day % 7 > 4) + rng.normal(0, 0.03, count))
    values *= 1 + rng.choice([0, 3]) * np.maximum(np.linspace(-1, 0.5, count), 0)
    values[(day % 7 == 2) & (day > day[count // 2])] *= rng.choice([1, 2])
    values[
        (day + 1).astype("datetime64[D]")
        == (day + 1).astype("datetime64[D]").astype("datetime64[M]")
    ] *= 2
    feedback = np.zeros(count, np.int8)
    for _ in range(12):
        start = rng.integers(count)
        run = slice(start, start + rng.choice([1, 1, 2, 5, count // 12]))
        factor = rng.choice([0, 0.4, 2, 100, np.nan, 1])
        values[run] = values[start] if factor == 1 else values[run] * factor
        feedback[run] = rng.choice([0, 0, 0, CONFIRMED, REJECTED, ACCEPTED, ONE_OFF])
    if rng.random() < 0.25:  # loads that come now and then
        values[
            (day % rng.choice([3, 7, 10, 30]) > 0) | (times % 86_400 > 30_000) * (count > 300)
        ] = 0
    if full_table:
        values = np.where(np.isnan(values), np.nan, np.nancumsum(values))
        values[rng.integers(count, size=5)] /= 2
    if subject(nature).nature is Nature.PERCENT:
        values = np.minimum(values, 100)
    rows = rng.choice([np.nan, 2, 500, 600], count)
    rows[(values == 0) & (rng.random() < 0.5)] = 0
    kept = rng.random(count) > rng.choice([0, 0.05, 0.4])
    return History(times[kept], values[kept], rows[kept], feedback[kept], b"", rows[kept] == 0)


def fingerprint(verdicts):
    bounds = np.array([verdicts.expected, verdicts.lower, verdicts.upper, verdicts.former]).T
    return list(
        zip(
            map(repr, bounds.tolist()),
            verdicts.status,
            verdicts.reason.tolist(),
            verdicts.memory,
            strict=True,
        )
    )


def judge_part(history, memory, first, stop, about):
    since = int(np.searchsorted(history.starts, reach(about, int(history.starts[first]))))
    columns = (history.starts, history.values, history.rows, history.feedback)
    known, is_empty = b"".join(memory[since:first]), history.table_is_empty[since:stop]
    part = History(*(column[since:stop] for column in columns), known, is_empty)
    return fingerprint(judge(part, first - since, about))


def check_batches(seed, interval, batches):
    rng = np.random.default_rng(seed)
    grid, nature = Grid(interval, ZONES[seed % 4]), KINDS[seed % len(KINDS)]
    count = LENGTHS.get(interval, max(26 * 86_400 // interval.seconds, 90))
    count = min(count, 10 * 86_400 // interval.seconds) if interval.seconds < 900 else count
    history = troubled(rng, grid, nature, seed % 3 == 0, count)
    middle = int(history.starts[len(history.starts) // 2])
    monitor = [
        {},
        {"holiday_countries": ("US",), "sensitivity": "high"},
        {"exclude": (Span(middle, grid.shift(middle, 5)),), "min_change": 1},
        {},
        {"max_change_percent": 10, "min": 1},
    ][seed % 5]
    about = subject(nature, grid, seed % 3 == 0, **monitor)
    whole = judge(history, 0, about)
    expected, total = fingerprint(whole), len(history.starts)
    assert {len(record) for record in whole.memory} == {MEMORY_BYTES}
    for first in rng.permutation(total)[:batches].tolist():
        stop = min(total, first + rng.choice([1, 1, 1, 3, 40]))
        assert judge_part(history, whole.memory, first, stop, about) == expected[first:stop], first


@pytest.mark.parametrize("seed", range(18))
@pytest.mark.parametrize("interval", [Interval.HOUR, Interval.DAY])
def test_any_batch_agrees_with_the_whole(interval, seed):
    check_batches(seed, interval, 50)


def test_on_the_freshness_of_a_few_rows_a_day():
    rows, times, about = np.random.default_rng(0).poisson(2, 220), starts(220), subject("freshness")
    rows[150:165] = 0
    ages = times + 86_400 - np.maximum.accumulate(times * (rows > 0)).clip(times[0])
    history = History(times, 1.0 * ages, 1.0 * rows, np.zeros(220, np.int8), b"", rows == 0)
    whole = judge(history, 0, about)
    found = [judge_part(history, whole.memory, i, i + 1, about)[0] for i in range(220)]
    assert found == fingerprint(whole)
    assert whole.status[164] == "anomalous"


@pytest.mark.parametrize("interval", list(Interval))
def test_on_every_interval(interval):
    check_batches(list(Interval).index(interval) * 5, interval, 15)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 190))
@pytest.mark.parametrize("interval", [Interval.HOUR, Interval.DAY, Interval.MONTH])
def test_many_more_batches(interval, seed):
    check_batches(seed, interval, 150)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.tuples(st.floats() | st.floats(0, 100), st.integers(1, 15)), max_size=12),
    st.sampled_from(NATURES),
    st.booleans(),
)
def test_any_numbers_give_ordered_bounds_within_the_valid_range(runs, nature, full_table):
    values = np.array([value for value, length in runs for _ in range(length)], np.float64)
    about, count = subject(nature, full_table=full_table), len(values)
    verdicts = judge(
        History(starts(count), values, values * np.nan, np.zeros(count, np.int8)), 0, about
    )
    low, high = about.valid_range
    bounds = np.array([verdicts.lower, verdicts.expected, verdicts.upper])
    assert len(verdicts.status) == count
    assert not (np.diff(bounds, axis=0) < 0).any()
    assert not np.isinf(bounds).any()
    assert low is None or not (bounds < low).any()
    assert high is None or not (bounds > high).any()


def test_an_hourly_point_reads_under_six_weeks():
    about, now = subject(grid=Grid(Interval.HOUR)), 1_800_000_000
    assert max(now + 3600 * i - reach(about, now + 3600 * i) for i in range(200)) < 42 * 86_400
