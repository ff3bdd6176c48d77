"""The type profile, against pandas."""

import json
import math
import random
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from dq_assets.core.labels import is_hidden
from dq_assets.core.profiles import ColumnProfile, TableProfile, column_of
from dq_assets.core.timing import Scope, Timestamp, WindowType
from dq_assets.core.windows import DAY
from dq_assets_tests.conformance.reading import close, metric

KINDS = {
    "ts": "zoned",
    "größe (kg)": "float",
    "order": "int",
    "price": "decimal",
    "status": "text",
    "note": "text",
    "is_gift": "bool",
    "due": "date",
    "sent": "zoned",
}
START, END = "2024-03-01", "2024-03-05"
FIRST = datetime(2024, 3, 1, tzinfo=UTC)
NOTES = ["", " x", "N/A", "añejo", "it's", "日本語", "7 up", "#1", "a@b.org", "[1]", "LOUD", "null"]
NOTES += ["1,5", "a-b: c", "x\r", "y\nz", "tab\t"]
PLACEHOLDERS = ["", "n/a", "null"]


def _rows():
    draw = random.Random(2)
    for day, size in enumerate([150, 1, 0, 90]):
        for _ in range(size):
            ts = FIRST + timedelta(days=day, seconds=draw.randrange(DAY))
            values = (
                min(draw.lognormvariate(0, 2) - 0.4, 5.5),
                draw.choice([-3, 0, 1, 2, 20]),
                Decimal(draw.randint(-500, 90_000)) / 100,
                draw.choice(["paid", "PAID", "it's"]),
                draw.choice(NOTES),
                draw.random() < 0.3,
                date(2024, 3, draw.randint(1, 20)),
                ts + timedelta(minutes=draw.randint(-500, 5000)),
            )
            row = (ts, *(None if draw.random() < 0.1 else value for value in values))
            yield from [row] * (2 if draw.random() < 0.05 else 1)


ROWS = list(_rows())
FRAME = pd.DataFrame(ROWS, columns=list(KINDS)).astype(
    {"price": float, "order": float, "is_gift": float}
)
FRAME["due"] = pd.to_datetime(FRAME.due, utc=True)


def profiles(db, table, *columns, start=START, end=END, **settings):
    """Return each window's profiles by column, with that of the rows under None."""
    windows = {}
    for reading in db.answer(metric(table, "profile", *columns, **settings), start, end).readings:
        assert reading.fault is None, (reading.slice, reading.fault)
        name = column_of(reading.slice)
        kind = TableProfile if name is None else ColumnProfile
        windows.setdefault(reading.start, {})[name] = kind.of(
            json.loads(json.dumps(reading.detail))
        )
    return list(windows.values())


def check_column(found, values, scale):
    filled = values.dropna()
    counts = filled.value_counts()
    common = counts[counts >= max(3, math.ceil(len(values) / 100))]
    traits = {"repeated": filled.duplicated(keep=False)}
    if scale == "length":
        text, extent = filled.astype(object).str, filled.map(len)
        measure, steps = np.log1p(extent.astype(float)), 6
        traits |= {
            "placeholder": text.strip().str.lower().isin(PLACEHOLDERS),
            "padded": text.strip(" ") != filled,
            "upper": text.contains("[A-Z]"),
            "lower": text.contains("[a-z]"),
            "digit": text.match("[0-9]"),
            "symbol": text.match(r"[#\[]"),
            "foreign": ~filled.map(str.isascii).astype(bool),
            "at": text.contains("@"),
        }
        has = {mark: text.contains(mark, regex=False) for mark in " -/.,:"}
        has["\n"] = text.endswith(("\r", "\t"))
        separators = {mark: each.sum() for mark, each in has.items() if each.any()}
        assert found.separators == (separators if len(filled) else None)
    elif scale == "hour":
        extent, measure, steps, traits = filled, filled, 1, {"whole": filled % 1 == 0}
    else:
        extent, measure, steps = filled, np.log(filled[filled != 0].abs()), 2
        traits |= {
            "zero": filled == 0,
            "negative": filled < 0,
            "whole": filled % 1 == 0,
            "round": (filled % 10 == 0) & (filled != 0),
            "fine": (filled - filled.round(2)).abs() > 1e-6,
            "lowest": (filled == filled.min()) & filled.isin(common.index),
            "highest": (filled == filled.max()) & filled.isin(common.index),
        }
    assert (found.scale, found.rows, found.filled) == (scale, len(values), len(filled))
    assert (found.distinct, found.top) == (len(counts), list(common)[:3])
    assert found.traits == {name: has.sum() for name, has in traits.items() if has.any()}
    assert found.bins == Counter(np.floor(measure * steps + 0.01))
    assert found.total == pytest.approx(measure.sum(), abs=0.006)
    assert [found.low, found.high] == close([extent.min(), extent.max()], rel=0.005)


def hours(times):
    return times.dt.hour + times.dt.minute / 60


def days_after(times, origin):
    return (times - origin) // pd.Timedelta(hours=1) / 24


def check_window(found, rows, zone="UTC"):
    assert found[None] == TableProfile(len(rows), rows.duplicated(keep=False).sum())
    check_column(found["ts"], hours(rows.ts.dt.tz_convert(zone)), "hour")
    for name in ("größe (kg)", "order", "price", "is_gift"):
        check_column(found[name], rows[name], "size")
    for name in ("status", "note"):
        check_column(found[name], rows[name], "length")
    for name in ("due", "sent"):
        check_column(found[name], days_after(rows[name], rows.ts), "size")


def days(frame, lookback=1, zone="UTC"):
    ends = pd.date_range(START, END, tz=zone)[1:]
    return [frame[(frame.ts >= e - pd.Timedelta(days=lookback)) & (frame.ts < e)] for e in ends]


@pytest.fixture(scope="session")
def table(engine):
    return engine.create(KINDS, ROWS)


def test_profile_by_day(db, table):
    windows = profiles(db, table)
    for found, rows in zip(windows, days(FRAME), strict=True):
        check_window(found, rows)
    assert db.scans(table) == 2, "one to count the rows, and one for all the columns"
    found, rows = windows[0], days(FRAME)[0]
    named = {name: p.values for name, p in found.items() if name and p.values}
    notes = named.pop("note")
    assert sum(notes.values()) == rows.note.count()
    shown = {"", " x", "N/A", "#1", "[1]", "null", "1,5", "x\r"}
    assert {note for note in notes if not is_hidden(note)} == shown
    assert named == {
        "status": dict(rows.status.value_counts()),
        "order": {f"{n:.0f}": count for n, count in rows.order.value_counts().items()},
        "is_gift": {"true": rows.is_gift.sum(), "false": (rows.is_gift == 0).sum()},
    }


def test_profile_of_some_rows_in_another_zone(db, table):
    zone = "Asia/Kolkata"
    windows = profiles(db, table, zone=zone, where="status LIKE 'it%' OR status IS NULL -- 100%")
    for found, rows in zip(
        windows, days(FRAME[~FRAME.status.isin(["paid", "PAID"])], zone=zone), strict=True
    ):
        check_window(found, rows, zone)


def test_profile_of_rolling_windows(db, table):
    windows = profiles(db, table, window_type=WindowType.CLOCK_TIME, lookback=2 * DAY)
    for found, rows in zip(windows, days(FRAME, lookback=2), strict=True):
        check_window(found, rows)


def test_profile_of_a_full_table(db, table):
    (found,) = profiles(db, table, end="2024-03-02", scope=Scope.FULL_TABLE, timestamp=None)
    assert found[None] == TableProfile(len(FRAME), FRAME.duplicated(keep=False).sum())
    check_column(found["sent"], hours(FRAME.sent), "hour")
    check_column(found["due"], days_after(FRAME.due, pd.Timestamp(0, tz="UTC")), "size")
    check_column(found["note"], FRAME.note, "length")


def test_profile_of_some_columns(db, table):
    found = profiles(db, table, "PRICE", "note", "status", "dropped", exclude_columns=["NO*"])[0]
    assert list(found) == [None, "price", "status"]
    check_column(found["price"], days(FRAME)[0].price, "size")
    assert not any("note" in sql for sql in db.log)


def test_profile_by_a_timestamp_in_text(db, engine):
    table = engine.create({"ts": "text"}, [("2024-03-01 05:30:00",), ("soon",)])
    found = profiles(db, table, timestamp=Timestamp("ts", timezone="Europe/Berlin"))[0]
    assert (found[None].rows, found["ts"].bins) == (1, {4: 1})


def test_profile_of_extreme_numbers(db, engine):
    odd = [math.nan] * ("nan" not in engine.lacks)
    odd += [math.inf, -math.inf] * ("infinity" not in engine.lacks)
    floats = [1e-300, -1e299, 2.5, *odd]
    rows = [(FIRST, x, 2**62 + n) for n, x in enumerate(floats)]
    found = profiles(db, engine.create({"ts": "zoned", "x": "float", "id": "int"}, rows))[0]
    x, ids = found["x"], found["id"]
    assert (x.filled, x.traits.get("invalid", 0), x.low, x.high) == (
        len(rows),
        len(odd),
        -1e299,
        2.5,
    )
    assert x.bins == {-1382: 1, 1: 1, 1376: 1}
    assert (ids.distinct, ids.traits.get("repeated"), found[None].twins) == (len(rows), None, 0)


def test_profile_of_json_keys(db, engine):
    objects = [
        {"plan": n, "tags": {"inner": 1}} | ({"new": None} if n < 5 else {}) for n in range(20)
    ]
    rows = [(FIRST, text) for text in [*map(json.dumps, objects), "[1]", "plain", None]]
    rows.append((FIRST + timedelta(days=1), '{"broken'))
    first, second, *_ = profiles(db, engine.create({"ts": "zoned", "doc": "text"}, rows))
    assert first["doc"].keys == {"plan": 20, "tags": 20, "new": 5}
    assert (first["doc"].traits["json"], second["doc"].filled, second["doc"].keys) == (20, 1, None)


def test_profile_of_a_sample(db, engine, monkeypatch):
    monkeypatch.setattr(type(engine.dialect), "profile_rows", 400)
    rows = [(FIRST + timedelta(seconds=n), n, "ab"[n % 4 > 0]) for n in range(1200)]
    rows += [*rows[:200], *((FIRST + timedelta(days=1), n, "a") for n in range(50))]
    table = engine.create({"ts": "zoned", "n": "int", "kind": "text"}, rows)
    large, small, *_ = profiles(db, table)
    assert large[None].is_sampled
    assert large[None].rows == large["n"].rows == pytest.approx(400, rel=0.2)
    assert large[None].twins / large[None].rows == pytest.approx(400 / 1400, abs=0.1)
    assert large["kind"].values["a"] / large["kind"].rows == pytest.approx(0.25, abs=0.08)
    assert small[None] == TableProfile(50)
    alone = db.answer(metric(table, "profile"), START, "2024-03-02").readings
    assert {reading.rows for reading in alone} == {alone[0].value} == {1400}
    assert alone[2].detail == large["n"].detail(), "the same rows, whatever else is read"
    # Equal rows are drawn together, so two distinct ones are no sample.
    whole = profiles(db, table, "kind", end="2024-03-02", scope=Scope.FULL_TABLE, timestamp=None)
    assert whole[0]["kind"].values == Counter(kind for *_, kind in rows)


def test_profile_of_a_wide_table(db, engine):
    names = [f"c{n}" for n in range(230)]
    kinds = {"ts": "zoned"} | {
        name: ("int", "float", "text")[n % 3] for n, name in enumerate(names)
    }
    rows = [(FIRST, *((n, n + 0.5, "x" * (n % 99))[n % 3] for n in range(230)))] * 2
    # MySQL limits the declared length of a row.
    kinds = {name: "TEXT" if k == "text" and engine.indexes else k for name, k in kinds.items()}
    found = profiles(db, engine.create(kinds, rows))[0]
    assert found[None] == TableProfile(2, 2)
    lows = [(n, n + 0.5, n % 99)[n % 3] for n in range(230)]
    assert [found[name].low for name in names] == pytest.approx(lows, rel=0.005)
