"""The real sensor and schedules, and runs as the daemon and the UI would launch them."""

import dagster as dg
import pytest

from dq_assets.orchestration.automation import asset_requests
from dq_assets_tests.support.daemons import QUIET, ROWS


@pytest.mark.parametrize(
    ("settings", "early", "due", "key"),
    [
        ({"interval": "day", "evaluation_delay": "2h"}, "01:59", "02:00", "2026-03-09"),
        (
            {"interval": "hour", "evaluation_delay": "30m", "polling_delay": "10m"},
            "16:39",
            "16:40",
            "2026-03-10-15:00",
        ),
        ({"interval": "hour", "timezone": "Asia/Kolkata"}, "16:29", "16:30", "2026-03-10-15:30"),
    ],
)
def test_the_sensor_applies_the_delays(daemon, settings, early, due, key):
    daemon.load(early, backfill="2d", **settings)
    assert daemon.repository.get_sensor_def("dq_collect").default_status.name == "RUNNING"
    assert daemon.cycle(early) == [True]
    before = daemon.materializations()
    assert daemon.cycle(early) == []
    assert daemon.cycle(due) == [True]
    assert [each for each, _ in daemon.materializations()[len(before) :]] == [key]


@pytest.mark.parametrize(
    ("settings", "received", "run", "key"),
    [
        ({"interval": "day"}, "03:00", "03:00", "2026-03-09"),
        ({"interval": "hour"}, "16:15", "16:15", "2026-03-10-15:00"),
        ({"interval": "hour", "evaluation_delay": "2h"}, "16:15", "16:15", "2026-03-10-13:00"),
        ({"interval": "hour"}, "16:58", "17:02", "2026-03-10-15:00"),
    ],
)
def test_the_sensor_runs_triggers(daemon, shop, settings, received, run, key):
    daemon.load(received, backfill="1d", schedule="triggered", **settings)
    assert daemon.cycle(received) == []
    shop.dq("trigger", "orders", "--id", "load")
    assert daemon.cycle(run) == [True]
    assert daemon.materializations()[-1][0] == key
    assert shop.json("trigger", "orders", "--id", "load")["triggerStatus"]["status"] == "completed"
    assert daemon.cycle(run) == []


def test_run_now_a_day_later_adds_24_windows_and_a_repeat_adds_none(daemon):
    daemon.load("16:15", backfill="1d", schedule="triggered", interval="hour")
    counts = []
    for now in ("2026-03-10T16:15", "2026-03-11T16:15", "2026-03-11T16:40"):
        assert daemon.run_now(now, "orders").success
        counts.append((len(daemon.cycle(now)), len(daemon.materializations())))
    assert counts == [(1, 24), (1, 48), (0, 48)]


def test_a_full_table_schedule_leaves_its_delay_to_the_sensor(daemon, shop):
    daemon.load("00:00", timestamp=None, polling_delay="3h")
    assert (daemon.schedule.cron_schedule, daemon.schedule.default_status.name) == (
        "0 0 * * *",
        "RUNNING",
    )
    assert daemon.tick_schedule("00:00").run_requests == []
    assert [daemon.cycle(now) for now in ("02:59", "03:00", "23:00")] == [[], [True], []]
    assert shop.values() == {"2026-03-10T00:00": 14 * 72}


def test_a_cron_schedule_collects_and_the_sensor_catches_up_a_missed_tick(daemon, shop):
    daemon.load(
        "05:00", interval="hour", backfill="1d", schedule="30 6 * * *", timezone="Europe/Berlin"
    )
    assert daemon.schedule.execution_timezone == "Europe/Berlin"
    daemon.cycle("05:00")
    assert daemon.cycle("05:30") == []
    assert daemon.run(daemon.tick_schedule("05:30")) == [True]
    assert max(shop.values()) == "2026-03-10T04:00"
    assert daemon.cycle("2026-03-12T09:00") == [True]
    assert max(shop.values()) == "2026-03-12T04:00"


def test_ticks_can_be_tried_without_a_lasting_instance(daemon):
    daemon.load("12:00", timestamp=None)
    context = dg.build_schedule_context(repository_def=daemon.repository)
    assert len(daemon.schedule.evaluate_tick(context).run_requests) == 1
    context = dg.build_sensor_context(repository_def=daemon.repository)
    (request,) = daemon.repository.get_sensor_def("dq_collect").evaluate_tick(context).run_requests
    assert not request.run_config


def test_a_lasting_failure_is_one_line_on_the_console(daemon, caplog):
    daemon.load("12:00", {"total": {"type": "sum", "column": "gone"}}, backfill="1d")
    first = daemon.sense("12:00")
    assert [daemon.run(first), daemon.cycle("12:05"), daemon.cycle("12:10")] == [[False]] * 3
    assert first.run_requests[0].run_config == QUIET
    (line,) = (each.message for each in caplog.records if each.name.startswith("dq_assets"))
    assert line.startswith("orders.total failed")
    assert '"gone"' in line


def test_a_run_in_flight_is_not_requested_again(daemon):
    daemon.load("01:00", backfill="2d")
    (request,) = daemon.sense("01:00").run_requests
    run = daemon.instance.create_run_for_job(
        daemon.repository.get_job(request.job_name), tags=request.tags
    )
    assert daemon.sense("01:00:05").run_requests == []
    daemon.instance.report_run_canceled(run)
    assert len(daemon.sense("01:00:10").run_requests) == 1


def test_a_failure_backs_off_shows_and_heals(daemon, shop):
    daemon.load("01:00", backfill="2d")
    shop.database.rename(shop.folder / "away.db")
    assert daemon.cycle("01:00:00") == [False]
    assert "1 metric failing" in daemon.sense("01:00:10").skip_message
    assert [daemon.cycle(now) for now in ("01:00:20", "01:00:40")] == [[False], []]
    assert daemon.materializations() == []
    (shop.folder / "away.db").rename(shop.database)
    assert [daemon.cycle(now) for now in ("01:01:00", "01:01:05", "01:01:10")] == [
        [True],
        [True],
        [],
    ]
    assert daemon.shown() == {"2026-03-08": 72, "2026-03-09": 72}


def test_each_partition_has_its_own_value_bounds_and_check(daemon, shop):
    shop.sql("DELETE FROM orders WHERE created_at BETWEEN '2026-03-08 01' AND '2026-03-09'")
    daemon.load("01:00", backfill="3d", monitor={"min": 50, "severity": "error"})
    daemon.cycle("01:00")
    assert [(key, meta["value"], meta["lower"]) for key, meta in daemon.materializations()] == [
        ("2026-03-07", 72, 50),
        ("2026-03-08", 3, 50),
        ("2026-03-09", 72, 50),
    ]
    assert "2026-03-11 00:00 UTC" in daemon.materializations()[-1][1]["next_collection"]
    checks = daemon.checks()
    assert [key for key, check in checks.items() if not check.passed] == ["2026-03-08"]
    assert checks["2026-03-08"].severity.name == "ERROR"
    assert "below the minimum" in checks["2026-03-08"].description
    assert checks["2026-03-08"].metadata["explorer"].url == "/dq/metrics/orders.rows"
    assert "data:image/svg+xml" in checks["2026-03-08"].metadata["chart"].md_str

    shop.fill("2026-03-08 01:00", "2026-03-09")
    daemon.cycle("2026-03-11T00:00")
    assert [key for key, _ in daemon.materializations()[3:]] == ["2026-03-08", "2026-03-10"]
    assert all(check.passed for check in daemon.checks().values())


def test_a_sliced_check_names_the_slices_that_failed(daemon, shop):
    shop.fill("2026-03-07", "2026-03-09", country="FR")
    daemon.load("01:00", backfill="3d", slice_by=["country"], monitor={"min": 1})
    daemon.cycle("01:00")
    description = daemon.checks()["2026-03-09"].description
    assert "1 of 2 slices failed. country = FR" in description
    assert "No rows any more: country = FR" in description


def test_points_that_dagster_missed_are_reported_in_the_next_cycle(daemon, shop):
    daemon.load("01:00", backfill="2d")
    shop.collect_quickly("2026-03-10T01:00")
    shop.database.unlink()
    assert [daemon.cycle("01:00"), daemon.cycle("01:01")] == [[True], []]
    assert len(daemon.materializations()) == 2


def test_the_ui_reads_a_subset_and_an_unripe_partition_is_partial(daemon, shop):
    metrics = {"rows": {"type": "row_count"}, "total": {"type": "sum", "column": "amount"}}
    daemon.load("01:00", metrics, backfill="5d", evaluation_delay="2h")
    assert daemon.materialize("01:00", [ROWS], "2026-03-08", "2026-03-09").success
    assert [(row["metric"], row["status"] == "partial") for row in shop.export()] == [
        ("orders.rows", False),
        ("orders.rows", True),
    ]
    while daemon.cycle("02:00"):
        pass
    assert len([row for row in shop.export() if row["status"] != "partial"]) == 10


def test_the_ui_cannot_backfill_a_full_table(daemon, shop):
    daemon.load("01:00", timestamp=None)
    result = daemon.materialize("2026-03-12T01:00", [ROWS], "2026-03-10", "2026-03-12")
    (failure,) = result.get_step_failure_events()
    assert "cannot measure the past" in failure.step_failure_data.error.message
    assert list(shop.values()) == ["2026-03-12T00:00"]


def test_the_sensor_follows_an_edit_and_reports_a_broken_file(daemon, shop):
    daemon.load("01:00", backfill="2d")
    shop.configure(backfill="2d", paused=True)
    assert daemon.sense("01:00").run_requests == []
    shop.config.write_text("tables: [")
    with pytest.raises(Exception, match=r"dq\.yaml"):
        daemon.sense("01:00")


def test_what_a_person_s_run_is_about_to_report_is_left_to_it(daemon, shop):
    daemon.load("01:00", backfill="2d")
    shop.collect_quickly("2026-03-10T01:00")
    run = dg.DagsterRun("__ASSET_JOB", asset_selection={ROWS}, status=dg.DagsterRunStatus.STARTED)
    daemon.instance.add_run(run)
    assert daemon.sense("01:00").run_requests == []
    daemon.instance.report_run_canceled(run)
    assert daemon.cycle("01:00:05") == [True]


def test_with_its_schedule_off_a_metric_is_judged_again_but_not_polled(daemon, shop, monkeypatch):
    daemon.load("12:00", timestamp=None)
    assert daemon.cycle("12:00") == [True]
    monkeypatch.setattr(asset_requests, "switched_off", lambda *_: {"orders.rows": "its_schedule"})
    daemon.load("2026-03-11T12:00", timestamp=None, monitor={"max": 1})
    assert [daemon.cycle("2026-03-11T12:00"), daemon.cycle("2026-03-11T12:01")] == [[True], []]
    assert {key: check.passed for key, check in daemon.checks().items()} == {"2026-03-10": False}
    assert list(shop.values()) == ["2026-03-10T00:00"]
