"""Checks summed up by ranges, against Dagster's own sum of one partition at a time."""

import random

import dagster as dg
import pytest

from dq_assets.core.spans import Span
from dq_assets.core.windows import Grid, Interval
from dq_assets.orchestration.definitions import partitions
from dq_assets.orchestration.definitions.layout import PartitionLayout
from dq_assets.orchestration.internals.storage import SqlEventLogStorage
from dq_assets.orchestration.storage.interface import CheckReport, EventSource, PartitionReport
from dq_assets_tests.orchestration.toy import CHECK, DAYS, A, Script, open_kind, points, run
from dq_assets_tests.support.shop import instant

KEY = dg.AssetCheckKey(A, CHECK)


def compare(log, definition):
    def shown(states):
        subsets = states[KEY].subsets
        return {status.name: each.value.get_partition_keys() for status, each in subsets.items()}

    ours = shown(log.get_asset_check_state([(KEY, definition)]))
    assert ours == shown(SqlEventLogStorage.get_asset_check_state(log, [(KEY, definition)]))
    return ours


@pytest.mark.parametrize("zone", ["America/Havana", "Asia/Kathmandu"])
@pytest.mark.parametrize("interval", ["hour", "day", "week", "month"])
@pytest.mark.slow
def test_any_mix_of_results_gaps_and_strays(interval, zone, request, tmp_path):
    grid, pick = Grid(Interval(interval), zone), random.Random(interval + zone)
    start = grid.floor(instant("2018-03-09"))
    windows = grid.windows([Span(grid.shift(start, -5), grid.shift(start, 80))])
    keys = [partitions.key_of(grid, window.start) for window in windows]
    stray = "2018-03-10" if interval == "hour" else "2018-03-13-07:00"
    chosen = [*keys[:20], *keys[20:40:2], *pick.sample(keys[40:], 35), stray, "x"]
    checks = [CheckReport(passed, dg.AssetCheckSeverity.WARN, "", {}) for passed in (True, False)]
    reports = [PartitionReport(key, {}, checks[pick.random() < 0.15]) for key in chosen]
    with open_kind("sqlite", request, tmp_path) as instance:
        log = instance.event_log_storage
        step = EventSource(run(instance, 1, 1, Script(), keys=[A]).run_id, "job", "step")
        log.store_reports(step, CHECK, {A: reports})
        log.store_reports(step, CHECK, {A: [PartitionReport(keys[10], {})]})
        found = compare(log, partitions.definition(PartitionLayout(grid, start, 0)))
    assert {*found["SUCCEEDED"], *found["FAILED"]} == set(chosen) & set(keys[5:]) - {keys[10]}


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_runs_that_are_under_way_or_have_failed(kind, request, tmp_path):
    with open_kind(kind, request, tmp_path) as instance:
        log, meanwhile = instance.event_log_storage, {}
        run(instance, 1, 4, Script({A: points(1, 2, 3) + points(4, passed=False)}), keys=[A])
        look = Script(complete=(), fail=True, before=lambda _: meanwhile.update(compare(log, DAYS)))
        run(instance, 2, 2, look, keys=[A])
        assert meanwhile["IN_PROGRESS"] == compare(log, DAYS)["EXECUTION_FAILED"] == ["2026-01-02"]
