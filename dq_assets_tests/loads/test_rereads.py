"""Each row is read about once, and one that comes within the lookback is counted all the same."""

from collections import Counter
from contextlib import closing

import psycopg2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.loads import hourly_reads
from dq_assets.core.planner import Progress, plan_due
from dq_assets.core.spans import union
from dq_assets.core.times import iso
from dq_assets.core.timing import Timing
from dq_assets.core.windows import DAY, HOUR, Grid, Interval
from dq_assets_tests.support.shop import instant

START = int(instant("2026-03-10"))
HOURS = Grid(Interval.HOUR)


def readings(timing, times, lateness=0):
    """Yield each window that is read, with when."""
    progress = Progress(START, lateness=lateness)
    for now in times:
        if plan := plan_due(timing, progress, now):
            yield from ((window, now) for window in timing.grid.windows(plan.spans))
            progress = progress._replace(
                complete=union(progress.complete, plan.spans),
                polled=plan.target.poll,
                reread_through=plan.target.settled,
            )


@pytest.mark.parametrize(("lateness", "ages"), [(0, [0, 48]), (4 * HOUR, [0, 1, 2, 4, 48])])
def test_a_window_is_read_again_while_rows_come_late_and_as_its_lookback_ends(lateness, ages):
    timing = Timing(grid=HOURS, polling=HOURS, backfill=DAY)
    found = readings(timing, range(START, START + 6 * DAY, HOUR), lateness)
    assert [(now - w.end) // HOUR for w, now in found if w.start == START + 3 * DAY] == ages


@given(
    st.sampled_from([HOURS, Grid()]), st.integers(1, 60), st.lists(st.integers(1, 70), max_size=12)
)
def test_no_window_misses_its_last_reading_whatever_the_downtime(grid, lookback, pauses):
    timing = Timing(grid=grid, polling=grid, backfill=DAY, lookback=lookback * HOUR)
    times = [START + sum(pauses[:n]) * HOUR for n in range(len(pauses) + 1)]
    last_read = dict(readings(timing, times))
    for window, read_at in last_read.items():
        if window.end + timing.lookback <= grid.floor(times[-1]):
            assert read_at >= window.end + timing.lookback


@pytest.mark.slow
def test_lateness_is_learned_from_corrections(shop):
    shop.fill("2026-03-09", "2026-03-10")
    shop.configure(
        interval="hour", backfill="6h", lookback="6h", evaluation_delay=0, monitor="none"
    )
    read = Counter()
    for hour in range(START, START + 30 * HOUR, HOUR):
        shop.add([iso(hour - HOUR), iso(hour - 3 * HOUR)])
        for outcome in shop.collect_quickly(hour):
            read.update(
                (hour - window.end) // HOUR
                for window in HOURS.windows(outcome.read)
                if hour > START + 20 * HOUR
            )
    assert set(read) == {0, 1, 2, 6}


def test_postgresql_s_counters_spare_the_last_reading_until_a_row_is_late(shop, postgres_url):
    def run(statement):
        with closing(psycopg2.connect(postgres_url)) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"{statement}; SELECT pg_stat_force_next_flush()")

    def load(day):
        run(f"INSERT INTO orders VALUES ('2026-03-{day} 12:00Z')")
        outcomes = shop.collect_quickly(f"2026-03-{day + 1}")
        return [iso(w.start)[8:10] for each in outcomes for w in Grid().windows(each.read)]

    run("CREATE TABLE orders (created_at timestamptz); CREATE INDEX ON orders (created_at)")
    sources = {"sources": {"shop": {"url": postgres_url}}}
    shop.configure(top=sources, evaluation_delay=0, start="2026-03-10", monitor="none")
    assert [load(day) for day in range(10, 16)][-2:] == [["14"], ["15"]]
    run("INSERT INTO orders VALUES ('2026-03-14 13:00Z')")
    assert {"14", "15", "16"} <= set(load(16))
    assert shop.values()["2026-03-14T00:00"] == 2
    for day in range(17, 21):
        load(day)
    run("DELETE FROM orders WHERE created_at = '2026-03-20 12:00Z'")
    load(21)
    assert shop.values()["2026-03-20T00:00"] == 0


@pytest.mark.slow
def test_hourly_metrics_read_a_row_at_most_four_times_by_the_server_s_count(postgres):
    assert 1 <= hourly_reads(postgres) <= 4
