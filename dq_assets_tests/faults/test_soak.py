"""Months of hourly cycles, with late rows, downtime and clock changes, against pandas."""

import json
import random

import numpy as np
import pandas as pd
import pytest

from dq_assets_tests.faults.state import disagreements, stored
from dq_assets_tests.support.shop import Shop

HOUR = pd.Timedelta("1h")
ZONES = {"north": "America/New_York", "south": "Australia/Sydney"}
"""From 8 March to 5 April 2026, the first one's clocks go forward and the second one's go back."""


def configure(shop, start):
    metrics = {
        "hourly": {"type": "row_count", "interval": "hour"},
        "daily": {"type": "row_count"},
        "mean": {"type": "avg", "column": "amount", "collection_window": "partial"},
        "revenue": {"type": "sum", "column": "amount", "slice_by": ["country"]},
    }
    table = {"source": "shop", "table": "orders", "timestamp": "created_at", "start": start}
    tables = {name: {**table, "timezone": zone, "metrics": metrics} for name, zone in ZONES.items()}
    shop.configure(top={"tables": tables})


def orders(first, hours):
    """Return rows in the order of their arrival: one in ten comes up to 20 hours late."""
    chance, size = np.random.default_rng(9), 12 * hours
    created = first + pd.to_timedelta(chance.integers(0, hours * 3600, size), "s")
    lag = np.where(chance.random(size) < 0.1, chance.integers(0, 20 * 3600, size), 0)
    frame = pd.DataFrame(
        {
            "created": created,
            "arrived": created + pd.to_timedelta(lag, "s"),
            "amount": chance.integers(1, 100, size),
            "country": chance.choice(["DE", "FR"], size),
        }
    )
    outage = first + hours // 2 * HOUR
    return frame[~frame.created.between(outage, outage + 9 * HOUR)].sort_values("arrived")


def load(shop, frame):
    rows = zip(frame.created.dt.strftime("%F %T"), frame.amount, frame.country, strict=True)
    shop.sql("INSERT INTO orders (created_at, amount, country) VALUES (?, ?, ?)", list(rows))


def expected_values(frame, start):
    for table, zone in ZONES.items():
        rows = frame.set_index(frame.created.dt.tz_convert(zone)).sort_index().loc[start:]
        series = {
            ("hourly", ""): rows.resample("h").size(),
            ("daily", ""): rows.resample("D").size(),
            ("mean", ""): rows.amount.resample("D").mean(),
        }
        for country, some in rows.groupby("country"):
            series["revenue", json.dumps({"country": country})] = some.amount.resample("D").sum()
        for (metric, key), values in series.items():
            for moment, value in values.items():
                yield (f"{table}.{metric}", key, int(moment.timestamp())), value


@pytest.mark.slow
@pytest.mark.parametrize(("start", "days"), [("2026-03-07", 2), ("2026-02-01", 90)])
def test_hour_by_hour_ends_equal_to_pandas(tmp_path_factory, start, days):
    shop, at_once = (Shop(tmp_path_factory.mktemp("shop")) for _ in range(2))
    first, chance = pd.Timestamp(start, tz="UTC"), random.Random(9)
    frame, end = orders(first, 24 * days), first + 24 * (days + 2) * HOUR
    shop.waits_for_loads = True
    configure(shop, start)
    before, back_at = first - HOUR, first
    for now in pd.date_range(first, end, freq="h"):
        load(shop, frame[frame.arrived.between(before, now, inclusive="right")])
        before = now
        if chance.random() < 0.005:
            back_at = now + chance.randrange(2, 100) * HOUR
        if now == end or (now >= back_at and now.hour == 0 and now.day % 7 == 0 and days > 7):
            shop.dq("collect", now=now.isoformat())
        elif now >= back_at:
            assert not any(outcome.error for outcome in shop.collect_quickly(now.timestamp()))

    points, groups = stored(shop.config)
    expected = dict(expected_values(frame, start))
    assert {key: points[key][0] for key in expected} == pytest.approx(expected)
    assert not any(point[0] for key, point in points.items() if key not in expected)
    assert disagreements(shop.config) == []

    configure(at_once, start)
    load(at_once, frame)
    at_once.collect_quickly(end.timestamp())
    assert points == stored(at_once.config)[0]
    assert unmended(groups) == unmended(stored(at_once.config)[1])


def unmended(groups):
    """An incident that late rows mended is on record only where it was seen."""
    return sorted(each for group in groups for each in group if each[-1] != "mended")
