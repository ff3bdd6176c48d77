"""What a metric inherits, and which settings apply to it."""

from datetime import UTC, date, datetime

import pytest

from dq_assets.config.monitors import override_monitor
from dq_assets.core.monitor import Monitor
from dq_assets.core.timing import PartitionColumn, Timestamp, Timing
from dq_assets.core.windows import Grid, Interval

AT = Timestamp("at")


def utc(*parts):
    return int(datetime(*parts, tzinfo=UTC).timestamp())


def test_defaults(metric):
    found = metric()
    assert found.timing == Timing(timestamp=AT, learns_delay=True)
    assert (found.monitor, found.notify, found.paused) == (Monitor(), None, False)
    assert (found.table.source, found.table.relation, found.place) == ("shop", "t", "dq.yaml:5")


def test_the_nearest_setting_wins(metric):
    found = metric(
        "interval: week, where: none",
        "timestamp: at, interval: hour, lookback: 1h, where: a > 1, slice_by: b",
        "interval: minute, lookback: 5d, timezone: Asia/Kolkata",
    )
    assert found.timing.grid == Grid(Interval.WEEK, "Asia/Kolkata")
    assert found.timing.lookback == 3600
    assert (found.measure.where, found.measure.slice_by) == (None, ("b",))


@pytest.mark.parametrize(
    ("written", "field", "expected"),
    [
        ("timestamp: {column: e, unit: ms}", "timestamp", Timestamp("e", unit="ms")),
        ("timestamp: {sql: a + b}", "timestamp", Timestamp(sql="a + b")),
        ("timestamp: none", "scope", "full_table"),
        ("interval: Hourly", "grid", Grid(Interval.HOUR)),
        ("timezone: america/new york", "grid", Grid(timezone="America/New_York")),
        ("polling_interval: 15m", "polling", Grid(Interval.FIFTEEN_MINUTES)),
        ("collection_window: partial", "partial", True),
        ("window_type: data-time", "window_type", "data_time"),
        ("evaluation_delay: 1h30m", "evaluation_delay", 5400),
        ("lookback: 0", "lookback", 0),
        ("backfill: 0", "backfill", 0),
        ("start: 3d", "backfill", 259_200),
        ("backfill: 2026-03-01, timezone: Europe/Berlin", "start", utc(2026, 2, 28, 23)),
        ("start: 2026-03-01 12:30", "start", utc(2026, 3, 1, 12, 30)),
        ("schedule: '@daily'", "cron", "0 0 * * *"),
        (
            "partition_column: {column: d, format: '%Y'}",
            "partition_column",
            PartitionColumn("d", "%Y"),
        ),
    ],
)
def test_timing_settings(metric, written, field, expected):
    assert getattr(metric(written).timing, field) == expected


def test_repeat_triggers_is_inherited_and_keeps_the_series(metric):
    plain, ignoring = metric(), metric(defaults="repeat_triggers: ignore")
    assert (plain.timing.repeat_triggers, ignoring.timing.repeat_triggers) == ("reread", "ignore")
    assert ignoring.fingerprint() == plain.fingerprint()
    nearer = metric("repeat_triggers: reread", defaults="repeat_triggers: ignore")
    assert nearer.timing.repeat_triggers == "reread"


def test_start_and_backfill_are_one_setting(metric):
    timing = metric("backfill: 1d", "timestamp: at, start: 2026-01-01").timing
    assert (timing.backfill, timing.start) == (86_400, None)


def test_a_full_table_drops_what_it_inherits_for_windows(metric):
    inherited = "interval: hour, evaluation_delay: 2h, window_type: data_time, backfill: 9d"
    timing = metric("scope: full_table, polling_timezone: Asia/Tokyo", defaults=inherited).timing
    polling = Grid(Interval.DAY, "Asia/Tokyo")
    assert timing == Timing("full_table", polling, polling)
    assert metric("type: freshness, scope: full_table").timing.timestamp == AT


def test_schema_is_full_table_and_takes_no_filter(metric):
    found = metric("type: schema", defaults="scope: incremental, where: a > 1, slice_by: [b]")
    assert found.timing.is_full_table
    assert (found.measure.where, found.measure.slice_by) == (None, ())


def test_triggered_by_makes_the_table_triggered(metric):
    found = metric(
        table="timestamp: at, asset: a/b, triggered_by: [a/b, c]",
        defaults="schedule: scheduled, polling_delay: 1h, polling_interval: hour",
    )
    assert found.timing == Timing(timestamp=AT, schedule="triggered", learns_delay=True)
    assert (found.table.asset, found.table.triggered_by) == (("a", "b"), (("a", "b"), ("c",)))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("scope: full_table, evaluation_delay: 1h", "evaluation_delay: does not apply to a full"),
        ("scope: full_table, start: 2026-01-01", "start: does not apply to a full"),
        ("scope: full_table, timestamp: x", "timestamp: does not apply"),
        ("timestamp: none, lookback: 1d", "(it has no timestamp)"),
        ("timestamp: none, scope: incremental", 'needs a "timestamp"'),
        ("type: freshness, timestamp: none", 'freshness needs a "timestamp"'),
        ("schedule: triggered, polling_delay: 1h", "does not apply to a triggered"),
        ("schedule: 0 3 * * *, polling_interval: day", "cron schedule"),
        ("schedule: trigered", 'Did you mean "triggered"'),
        ("schedule: 61 * * * *", "not a cron expression"),
        ("window_type: clock_time, lookback: 0", "longer than 0"),
        ("interval: minute, backfill: 139d", "200,160 windows"),
        ("interval: minute, start: 2001-01-01", "limit of 200,000"),
        ("start: 1d, backfill: 1d", "not both"),
        ("backfill: 90", "needs a unit"),
        ("start: 01/02/2026", "ISO 8601"),
        ("evaluation_delay: 2", "not a duration"),
        ("interval: huor", 'Did you mean "hour"'),
        ("timezone: Berlin", 'Did you mean "Europe/Berlin"'),
        ("timezone: ../x", "not an IANA time zone"),
        ("timestamp: {column: a, sql: b}", "either"),
        ("timestamp: {column: a, unit: s, format: x}", "only one"),
        ("timestamp: {colum: a}", 'Did you mean "column"'),
        ("max_slices: 5", "no slice_by"),
        ("evalution_delay: 1h", 'Did you mean "evaluation_delay"'),
        ("type: null_pct, column: a", 'Did you mean "null_percent"'),
        ("type: sum", "sum needs one column"),
        ("type: sum, column: a, percentile: 5", 'unknown setting "percentile"'),
        ("type: schema, scope: incremental", "needs scope: full_table"),
        ("type: schema, where: a", "takes no where"),
        ("paused: maybe", "not true or false"),
        ("monitor: {min: 2, max: 1}", "min (2) is above max (1)"),
        ("monitor: {max: 1, sensitivity: low}", "manual bounds replace"),
        ("monitor: {max: '1,000'}", "not a number"),
        ("monitor: {min_change: -1}", "below 0"),
        ("monitor: {holidays: Germany}", 'Did you mean "DE"'),
        ("monitor: {holidays: DE-XX}", "no subdivision"),
        ("monitor: {exclude: {from: 2026-02-01, to: 2026-01-01}}", "ends before it starts"),
        ("monitor: {exclude: 2026-02-01 10:00}", "one instant"),
        ("notify: pager", 'no channel "pager"'),
        ("scope: full_table, interval: hour, polling_delay: 1h", "would never be read"),
        ("type: percentile, column: a, percentile: 0.95", "Write 95, or 0.95%"),
        ("type: sql, query: SELECT count(*) FROM t", "set scope: full_table"),
        ("type: sql, query: SELECT 1 WHERE a < ':window_end'", "no :window_start"),
        ("type: sql, sql: SELECT count(*) FROM t", "goes in query"),
        ("type: sql, expression: count(*)", "It takes sql, query"),
        ("type: compare, metric: a, target: b", "It takes metric, to, as, monitor"),
        ("filter: a", "It takes slice_by, where"),
        ("notify: {webhook: 'http://127.0.0.1/x'}", "write just the URL"),
        ("monitor: {exclude: 2026-03-01..2026-03-03}", "{from: 2026-03-01, to: 2026-03-03}"),
        ("max: 5", "monitor: {max: ...}"),
        ("type: mean, column: a", 'Did you mean "avg"'),
        ("type: p95, column: a", "median, percentile"),
        ("type: match_count, column: a, condition: {range: [0, 9]}", "{min: 0, max: 9}"),
        ("type: match_count, column: a, condition: not_empty", "write {not: ...}"),
        ("type: match_count, column: a, condition: not_null", "null_count"),
    ],
)
def test_a_bad_setting_is_located(refusal, one, written, cause):
    message = refusal(one(written))
    assert message.startswith("dq.yaml:5: ")
    assert cause in message
    assert "\n" not in message


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("evaluation_delay: 1h", "fits none of the table's metrics"),
        ("triggered_by: a, schedule: scheduled", '"schedule: triggered"'),
        ("source: shp", 'Did you mean "shop"'),
    ],
)
def test_a_bad_table_setting_is_located(refusal, one, table, cause):
    message = refusal(one(table=table))
    assert message.startswith("dq.yaml:4: ")
    assert cause in message


def test_problems_of_every_stage_come_together(refusal):
    message = refusal("""
        tables:
          a:
            intervall: hour
            metrics: {m: {type: row_count, lookback: 1d}}
          b:
            metrics:
              m: {type: sum}
              n: {type: nope}
        retension: 1d
    """)
    assert [line.split(": ")[0] for line in message.splitlines()] == [
        f"dq.yaml:{line}" for line in (3, 7, 8, 9)
    ]


def test_monitors_merge_key_by_key(metric):
    found = metric(
        "monitor: {direction: up, min_change: 10%, blocking: yes}",
        "timestamp: at, monitor: {direction: down, holidays: [NO, de-by, 2026-12-24]}",
        "monitor: {sensitivity: high, min_change: 5, drift_duration: 2h}",
    )
    assert found.monitor == Monitor(
        sensitivity="high",
        direction="up",
        min_change_percent=10,
        holiday_countries=("NO", "DE-BY"),
        holiday_dates=(date(2026, 12, 24),),
        drift_duration=7200,
        blocking=True,
        severity="error",
    )


@pytest.mark.parametrize(
    ("nearer", "countries"),
    [("DE", ("US", "DE")), ("[US]", ("US",)), ("none", ()), ("[]", ()), ("[none, DE]", ("DE",))],
)
def test_holidays_add_to_those_inherited(metric, nearer, countries):
    inherited = "monitor: {holidays: US}"
    found = metric(f"monitor: {{holidays: {nearer}}}", defaults=inherited)
    assert found.monitor.holiday_countries == countries


def test_a_backtest_adds_to_the_lists_as_the_file_would(metric):
    found = metric("monitor: {holidays: US, exclude: 2026-03-02}")
    tried = override_monitor(found, {"holidays": ["DE"], "exclude": ["2026-03-01"]})
    assert tried.holiday_countries == ("US", "DE")
    assert tried.exclude == ((utc(2026, 3, 1), utc(2026, 3, 3)),)
    assert override_monitor(found, {"exclude": ["none"]}).exclude == ()


@pytest.mark.parametrize("off", ["none", "false", "null", "off"])
def test_a_monitor_is_turned_off_and_on_again(metric, off):
    assert metric(f"monitor: {off}").monitor is None
    assert metric("monitor: {max: 5}", defaults=f"monitor: {off}").monitor == Monitor(max=5)


def test_excluded_periods_are_in_the_metrics_zone_and_include_their_last_day(metric):
    periods = (
        "[2026-03-08, {from: 2026-01-01, to: 2026-01-02}, [2026-06-01 10:00, 2026-06-01 12:00]]"
    )
    found = metric("timezone: America/New_York", defaults=f"monitor: {{exclude: {periods}}}")
    assert found.monitor.exclude == (
        (utc(2026, 1, 1, 5), utc(2026, 1, 3, 5)),
        (utc(2026, 3, 8, 5), utc(2026, 3, 9, 4)),
        (utc(2026, 6, 1, 14), utc(2026, 6, 1, 16)),
    )


OLD, IN_MS = Timestamp("old"), Timestamp("at", unit="ms")


@pytest.mark.parametrize(
    ("own", "table", "registered", "used", "passed_over"),
    [
        ("", "timestamp: at", AT, AT, None),
        ("", "timestamp: at", OLD, OLD, AT),
        ("", "timestamp: at, evaluation_delay: 1h", None, None, AT),
        ("lookback: 1d", "", OLD, OLD, Timestamp()),
        ("", "timestamp: {column: at, unit: ms}", AT, IN_MS, None),
        ("timestamp: at", "timestamp: other", OLD, AT, None),
        ("scope: incremental", "timestamp: at", None, AT, None),
        ("lookback: 1d", "timestamp: at", None, AT, None),
        ("scope: full_table", "timestamp: at", None, None, None),
        ("scope: full_table", "timestamp: at", OLD, None, None),
        ("type: schema", "timestamp: at", None, None, None),
    ],
)
def test_a_registered_timestamp_outlives_the_default(
    metric, own, table, registered, used, passed_over
):
    found = metric(own, table, registered={"t.m": registered})
    assert (found.timing.timestamp, found.passed_over) == (used, passed_over)
    assert found.timing.is_full_table == (used is None)


def test_a_start_that_has_receded_does_not_break_a_registered_metric(metric):
    found = metric("interval: minute, start: 2001-01-01", registered={"t.m": AT})
    assert found.timing.start == utc(2001, 1, 1)


def test_options_are_plain_json_and_text_is_kept_as_typed(metric):
    found = metric("type: match_count, column: a, condition: {in: [NO, 012, +49, 1.10, 7, '8']}")
    assert found.measure.options == {"condition": {"in": ["NO", "012", "+49", "1.10", 7, "8"]}}
    found = metric("type: percentile, column: a, percentile: '99.50'")
    assert (found.measure.columns, found.measure.options) == (("a",), {"percentile": 99.5})
    found = metric("type: percentile, column: a, percentile: 0.5%")
    assert found.measure.options == {"percentile": 0.5}


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ("{a.b: {metrics: {c: row_count}}, a: {metrics: {b.c: row_count}}}", 'both "a.b.c"'),
        ("{a.b: {metrics: {c: row_count}}, a: {metrics: {b: row_count}}}", "both a table and"),
        ("{a/b: {}}", "cannot be a name"),
        ("{a: {metrics: {'': row_count}}}", "cannot be a name"),
        ("{a: {metrics: [row_count]}}", "give each metric a name"),
        ("{a: {metrics: {m: {column: c}}}}", "needs a type"),
    ],
)
def test_bad_names_and_shapes(refusal, tables, cause):
    assert cause in refusal(f"tables: {tables}")
