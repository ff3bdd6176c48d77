"""Every form of timestamp gives the same windows as a real one, in awkward zones too."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pandas as pd
import pytest

from dq_assets.core.timing import PartitionColumn, Scope, Timestamp
from dq_assets.warehouse.arrivals import Arrivals
from dq_assets_tests.conformance.reading import ask, at, close, metric, values

NEW_YORK = "America/New_York"
START, END = "2024-11-02", "2024-11-05"
MOMENTS = [
    datetime(2024, 11, 1, 3, tzinfo=UTC) + timedelta(minutes=n * 30 + (n % 3 == 0) * 17)
    for n in range(230)
    if not 100 < n < 106
]
INDIA = ZoneInfo("Asia/Kolkata")


def _text(code, zone=UTC):
    return lambda moment: moment.astimezone(zone).strftime(code)


def _mixed_iso(moment):
    spellings = [
        _text("%Y-%m-%dT%H:%M:%SZ"),
        _text("%Y-%m-%d %H:%M:%S.000"),
        _text("%Y-%m-%d %H:%M"),
        _text("%Y-%m-%dT%H:%M:%S%z", INDIA),
        _text("%Y-%m-%d %H:%M:%S.%f-11", ZoneInfo("Etc/GMT+11")),
        lambda m: m.astimezone(ZoneInfo("Pacific/Kiritimati")).isoformat(),
        lambda m: m.astimezone(ZoneInfo("America/St_Johns")).isoformat(),
    ]
    return spellings[MOMENTS.index(moment) % len(spellings)](moment)


def _naive_or_zoned(moment):
    naive = MOMENTS.index(moment) % 2
    return _text("%Y-%m-%d %H:%M:%S", INDIA)(moment) if naive else moment.isoformat()


def _epoch(scale):
    return lambda moment: int(moment.timestamp()) * scale


FORMS = {
    "zoned": ("zoned", lambda m: m.astimezone(INDIA), {}),
    "naive": ("naive", lambda m: m.replace(tzinfo=None), {}),
    "naive in a zone": (
        "naive",
        lambda m: m.astimezone(INDIA).replace(tzinfo=None),
        {"timezone": INDIA.key},
    ),
    "zoned ignores a zone": ("zoned", lambda m: m, {"timezone": INDIA.key}),
    "s": ("int", _epoch(1), {"unit": "s"}),
    "ms": ("int", _epoch(10**3), {"unit": "ms"}),
    "us": ("int", _epoch(10**6), {"unit": "us"}),
    "ns": ("int", _epoch(10**9), {"unit": "ns"}),
    "float s": ("float", datetime.timestamp, {"unit": "s"}),
    "text ms": ("text", lambda m: str(_epoch(10**3)(m)), {"unit": "ms"}),
    "iso": ("text", _mixed_iso, {}),
    "iso in a zone": ("text", _naive_or_zoned, {"timezone": INDIA.key}),
    "strftime": ("text", _text("%d.%m.%Y %H:%M:%S"), {"format": "%d.%m.%Y %H:%M:%S"}),
    "unpadded": ("text", _text("%-m/%-d/%y %-I:%M %p"), {"format": "%m/%d/%y %I:%M %p"}),
    "names": ("text", _text("%a, %d %B %Y %H:%M %z", INDIA), {"format": "%a, %d %B %Y %H:%M %z"}),
    "day of year": ("text", _text("%Y-%j %H%M"), {"format": "%Y-%j %H%M"}),
    "snowflake": (
        "text",
        _text("%d-%b-%Y %H:%M:%S.%f", INDIA),
        {"format": "DD-MON-YYYY HH24:MI:SS.FF6", "timezone": INDIA.key},
    ),
    "snowflake offset": (
        "text",
        lambda m: m.astimezone(ZoneInfo(NEW_YORK)).isoformat(timespec="milliseconds"),
        {"format": 'YYYY-MM-DD"T"HH24:MI:SS.FF3TZH:TZM'},
    ),
    "digits": ("int", lambda m: int(m.strftime("%Y%m%d%H%M")), {"format": "YYYYMMDDHH24MI"}),
    "sql": ("zoned", lambda m: m, {"column": None, "sql": "coalesce(ts, ts) -- either"}),
    "sql epoch": ("int", _epoch(1), {"column": None, "sql": "ts * 1000", "unit": "ms"}),
}


def expected(instants, grid_ask):
    """Return each window's count, and the seconds from the newest earlier row to its end."""
    seconds = pd.Series([moment.timestamp() for moment in instants])
    windows = list(grid_ask.metric.timing.grid.windows(grid_ask.spans))
    counts = [seconds.between(start, end, inclusive="left").sum() for start, end in windows]
    return counts, [end - seconds[seconds < end].max() for _, end in windows]


def check(db, table, timestamp, instants, grids, start=START, end=END, **settings):
    asks = [
        ask(metric(table, kind, interval=i, zone=z, timestamp=timestamp, **settings), start, end)
        for i, z in grids
        for kind in ("row_count", "freshness")
    ]
    answers = db.answers(*asks)
    for counts, lags in zip(answers[::2], answers[1::2], strict=True):
        wanted = expected(instants, counts.request)
        assert values(counts) == wanted[0]
        assert values(lags) == close(wanted[1])


@pytest.mark.parametrize("form", FORMS)
def test_forms(db, engine, form):
    kind, write, settings = FORMS[form]
    table = engine.create({"ts": kind}, [*((write(m),) for m in MOMENTS), (None,)])
    timestamp = Timestamp(**{"column": "ts"} | settings)
    check(db, table, timestamp, MOMENTS, [("hour", NEW_YORK)])
    check(db, table, timestamp, MOMENTS, [("day", NEW_YORK), ("hour", "Asia/Kathmandu")])

    now = at("2024-11-03T07:00")
    whole = metric(table, "freshness", timestamp=timestamp, scope=Scope.FULL_TABLE)
    lag = now - max(m.timestamp() for m in MOMENTS if m.timestamp() <= now)
    assert db.values(whole, "2024-11-03", "2024-11-04", now=now) == [lag]

    counted = metric(table, "row_count", timestamp=timestamp)
    assert db.answer(counted, START, END, count_unplaced=True).unplaced_rows == 1
    assert [p.is_error for p in db.validate([counted], now)] == [False]

    past = [m.timestamp() for m in MOMENTS if m.timestamp() <= now]
    with db.scope(table) as scope:
        arrivals = Arrivals(scope, counted.timing, now)
        hours = arrivals.first_look().hours
        assert (hours[-1].newest, sum(each.rows for each in hours)) == (past[-1], len(past))
        assert arrivals.next_row == MOMENTS[len(past)].timestamp()
        assert arrivals.since(int(past[-4]), counted=False)[:2] == (past[-3], past[-1])


def test_awkward_zones_and_long_intervals(db, engine):
    instants = [datetime(2023, 1, 1, tzinfo=UTC) + timedelta(hours=n * 7.5) for n in range(900)]
    table = engine.create({"ts": "zoned"}, [(m,) for m in instants])
    for grid in [
        ("day", "Australia/Lord_Howe"),
        ("day", "America/Santiago"),
        ("week", "Pacific/Chatham"),
        ("month", "America/Havana"),
        ("quarter", "Asia/Kolkata"),
        ("year", NEW_YORK),
    ]:
        check(db, table, Timestamp("ts"), instants, [grid], "2023-01-02", "2023-11-01")


@pytest.mark.parametrize("kind", ["naive", "text"])
@pytest.mark.parametrize("day", ["2024-03-10", "2024-11-03"])
def test_wall_clock_times_across_a_clock_change(db, engine, kind, day):
    readings = pd.date_range(f"{day} 00:10", periods=15, freq="20min")
    first_of_two = [True] * len(readings)
    instants = readings.tz_localize(NEW_YORK, ambiguous=first_of_two, nonexistent="shift_forward")
    rows = [(r.to_pydatetime() if kind == "naive" else str(r),) for r in readings]
    table = engine.create({"ts": kind}, rows)
    timestamp = Timestamp("ts", timezone=NEW_YORK)
    for grid in [("30m", NEW_YORK), ("hour", "UTC")]:
        check(db, table, timestamp, instants, [grid], f"{day}T03:00Z", f"{day}T12:00Z")


@pytest.mark.parametrize(
    ("kind", "write", "written"),
    [
        ("date", lambda day: day, None),
        ("text", str, None),
        ("text", lambda day: f"{day:%d/%m/%Y}", "DD/MM/YYYY"),
        ("int", lambda day: int(f"{day:%Y%m%d}"), "%Y%m%d"),
    ],
)
def test_a_date_is_a_day_in_the_grids_zone(db, engine, kind, write, written):
    days = [date(2024, 11, n) for n in (1, 2, 3, 3, 4, 4, 4, 5)]
    table = engine.create({"ts": kind}, [(write(day),) for day in days])
    for zone in (NEW_YORK, "Pacific/Auckland", "UTC"):
        midnights = [pd.Timestamp(day, tz=zone) for day in days]
        grids = [("day", zone), ("hour", zone)]
        check(db, table, Timestamp("ts", format=written), midnights, grids)


@pytest.mark.parametrize(
    ("kind", "value", "settings"),
    [
        ("zoned", datetime(2024, 11, 2, 23, 59, 59, 999_999, UTC), {}),
        ("text", "2024-11-02T23:59:59.999999999Z", {}),
        ("text", "2024-11-02 23:59:59.999999", {"format": "%Y-%m-%d %H:%M:%S.%f"}),
        ("int", at("2024-11-03") * 10**9 - 1, {"unit": "ns"}),
    ],
)
def test_the_last_moment_of_a_window_stays_in_it(db, engine, kind, value, settings):
    table, timestamp = engine.create({"ts": kind}, [(value,)]), Timestamp("ts", **settings)
    assert db.values(metric(table, "row_count", timestamp=timestamp), START, END) == [1, 0, 0]
    assert db.values(metric(table, "freshness", timestamp=timestamp), START, END)[0] == 1e-6


@pytest.mark.parametrize("written", [None, "%Y-%m-%d %H:%M:%S"])
def test_text_that_does_not_parse_is_counted(db, engine, written):
    bad = ["", "soon", "2024-02-30 10:00:00", "2024-11-31 10:00:00", "2024-11-02 25:00:00", None]
    table = engine.create({"ts": "text"}, [(text,) for text in [*bad, "2024-11-02 10:00:00"]])
    counted = metric(table, "row_count", timestamp=Timestamp("ts", format=written))
    answer = db.answer(counted, START, END, count_unplaced=True)
    far_off = 2 * engine.dialect.skips_rows  # They pass for days that a filter leaves out.
    assert (values(answer), answer.unplaced_rows) == ([1, 0, 0], len(bad) - far_off)
    assert db.scans(table) == 1 or (engine.indexes and not written)
    unparsed, null = db.validate([counted], at(END))
    assert "does not parse in 5 of 7 rows" in unparsed.message
    assert "null in 1 of 7 rows" in null.message


@pytest.mark.parametrize(
    ("kind", "write", "written"),
    [
        ("date", datetime.date, None),
        ("naive", lambda m: m.replace(tzinfo=None, minute=0), None),
        ("text", lambda m: f"{m:%Y/%m/%d/%H}", "%Y/%m/%d/%H"),
        ("text", lambda m: f"{m:%-d.%-m.%Y}", "DD.MM.YYYY"),
        ("int", lambda m: int(f"{m:%Y%m%d}"), "%Y%m%d"),
        ("text", lambda m: f"{m:%b-%Y}".upper(), "MON-YYYY"),
        ("int", lambda m: m.month, "%m"),
    ],
)
def test_a_partition_column_loses_no_row_whatever_its_zone(db, engine, kind, write, written):
    zones = [ZoneInfo("Pacific/Kiritimati"), ZoneInfo("Etc/GMT+12"), UTC]
    rows = [
        (m, write(m.astimezone(zones[n % 3])) if n % 50 else None) for n, m in enumerate(MOMENTS)
    ]
    misfiled = (MOMENTS[80], write(datetime(2020, 1, 1, tzinfo=UTC)))
    table = engine.create({"ts": "zoned", "part": kind}, [*rows, misfiled])
    partition = PartitionColumn("part", written)
    check(db, table, Timestamp("ts"), MOMENTS, [("hour", NEW_YORK)], partition_column=partition)


@pytest.mark.parametrize(("loaded", "errors"), [(date(2024, 3, 2), 0), (date(2024, 3, 5), 1)])
def test_a_partition_column_must_follow_the_timestamp(db, engine, loaded, errors):
    noon = datetime(2024, 3, 1, 12, tzinfo=UTC)
    rows = [(noon, noon.date()), (noon, None), (noon, loaded)]
    table = engine.create({"ts": "zoned", "loaded": "date"}, rows)
    counted = metric(table, "row_count", partition_column=PartitionColumn("loaded"))
    problems = db.validate([counted], noon.timestamp())
    assert [(p.is_error, "would miss 1 row" in p.message) for p in problems] == [
        (True, True)
    ] * errors
