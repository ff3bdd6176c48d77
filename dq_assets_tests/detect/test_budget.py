"""A table's metrics and slices share one budget of false alarms."""

import numpy as np
import pandas as pd
import pytest

from benchmarks.budget import NOISES, alarms


@pytest.mark.parametrize(
    ("small", "large"), [("10 slices", "1,000 slices"), ("5 metrics", "50 metrics")]
)
def test_a_large_table_alerts_at_most_twice_as_often_though_its_noise_is_heavy(small, large):
    few, many = (alarms(NOISES["Student's t(4)"], table, 6)[0] for table in (small, large))
    assert 0 < many <= 2 * few


def test_more_metrics_widen_later_bands_but_silence_no_gross_fault_or_manual_bound(shop):
    days, rng = pd.date_range("2026-03-01", periods=34), np.random.default_rng(0)
    amounts = 100 * rng.lognormal(0, 0.15, 34)
    amounts[32] = 1200
    for day, amount in zip(days, amounts, strict=True):
        shop.add([day + pd.Timedelta(hours=12)], amount=amount)
    learned = {"type": "avg", "column": "amount"}
    metrics = {"mean": learned, "capped": {**learned, "monitor": {"max": 1000}}}

    def collect(now, more):
        shop.configure({**metrics, **more}, interval="day", start="2026-03-01")
        shop.collect_quickly(now)
        return shop.export("orders.mean")

    def room(point):
        return np.log(float(point["upper"]) / 100)

    alone = collect("2026-04-01 01:00", {})
    others = {f"m{i}": {**learned, "where": f"amount > -{i}"} for i in range(1, 48)}
    crowded = collect("2026-04-04 01:00", others)
    assert crowded[: len(alone)] == alone
    assert 1.5 < room(crowded[len(alone)]) / room(alone[-1]) < 2.5
    for points in (crowded, shop.export("orders.capped")):
        assert [i for i, point in enumerate(points) if point["status"] == "anomalous"] == [32]
