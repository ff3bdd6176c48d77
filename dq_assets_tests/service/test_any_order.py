"""However collections are ordered and spaced, they end with the points of one backfill."""

import random

import pandas as pd
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dq_assets.core.windows import Grid, Interval
from dq_assets.service.collecting import agenda
from dq_assets.service.collecting.collection import Collection
from dq_assets.service.collecting.collector import Collector
from dq_assets_tests.core.strategies import ZONES
from dq_assets_tests.support.shop import Shop, instant

METRICS = {
    "rows": {"type": "row_count"},
    "age": {"type": "freshness"},
    "mean": {"type": "avg", "column": "amount"},
    "by_country": {"type": "sum", "column": "amount", "slice_by": ["country"]},
}
WINDOWS = 40


def stamp(seconds):
    return pd.Timestamp(seconds, unit="s").isoformat(" ")


def read_range(shop, start, end, now):
    with shop.workspace() as workspace:
        metrics = workspace.project.select()
        workspace.register(metrics, now)
        tasks = agenda.on_purpose(workspace, metrics, start, end, now)
        list(Collector(workspace, lambda: now).backfill(tasks))


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    interval=st.sampled_from(["15m", "hour", "day", "week"]),
    zone=st.sampled_from(ZONES),
    delay=st.sampled_from([0, "20m"]),
    window=st.sampled_from(["complete", "partial"]),
    seed=st.integers(0, 1000),
)
def test_any_order_equals_one_backfill(tmp_path_factory, interval, zone, delay, window, seed):
    chance, grid = random.Random(seed), Grid(Interval(interval), zone)
    first = grid.shift(instant("2026-11-01T05:00"), -WINDOWS + 5)
    last, length = grid.shift(first, WINDOWS), grid.interval.seconds
    whole, pieces = (Shop(tmp_path_factory.mktemp("shop")) for _ in range(2))
    # Rows come up to two windows late, and a stretch has none.
    times = [
        t for t in chance.sample(range(first, last), 400) if not 30 <= (t - first) / length < 32
    ]
    late = [
        (t + chance.choice([0, 0, 2 * length]), t, chance.choice("ABC"), chance.randrange(99))
        for t in times
    ]
    for shop in (whole, pieces):
        start = grid.local(first).isoformat()
        shop.configure(
            METRICS,
            interval=interval,
            timezone=zone,
            start=start,
            evaluation_delay=delay,
            collection_window=window,
            lookback=f"{3 * length}s",
        )

    def arrive(shop, after, until):
        rows = [
            (stamp(t), country, amount) for at, t, country, amount in late if after < at <= until
        ]
        shop.sql("INSERT INTO orders (created_at, country, amount) VALUES (?, ?, ?)", rows)

    end, before = last + 8 * length, 0
    for now in [*sorted(chance.sample(range(first, last), 6)), end]:
        arrive(pieces, before, now)
        if chance.random() < 0.4:
            start = chance.randrange(first, now)
            read_range(pieces, start, chance.randrange(start, now) + 1, now)
        pieces.collect_quickly(now)
        before = now
    arrive(whole, 0, end)
    whole.collect_quickly(end)
    assert pieces.export() == whole.export()
    assert sum(whole.values("orders.rows").values()) == len(times)


def test_an_older_reading_never_overwrites_a_newer_one(shop):
    shop.fill("2026-03-09", "2026-03-10")
    shop.configure(backfill="1d")
    now = instant("2026-03-10")
    with shop.workspace() as workspace:
        metrics = workspace.project.select()
        workspace.register(metrics, now)
        tasks = agenda.due(workspace, metrics, now)
        slow = Collection(workspace, tasks, now)
        slow.is_read.result()
        shop.add(["2026-03-09 12:00:00"])
        Collection(workspace, tasks, now).finish(["orders.rows"])
        slow.finish(["orders.rows"])
    assert shop.values() == {"2026-03-09T00:00": 73}
