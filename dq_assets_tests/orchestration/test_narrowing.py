"""A run's process builds the steps of its run, and no others."""

import dagster as dg
import pytest

from dq_assets.orchestration.definitions.own import build_own
from dq_assets_tests.support.shop import Shop

ROWS, DAILY = dg.AssetKey(["orders", "rows"]), dg.AssetKey(["orders", "daily"])
CHECK_ONLY = {
    "asset_selection": set(),
    "asset_check_selection": {dg.AssetCheckKey(DAILY, "thresholds")},
}


@pytest.mark.parametrize(
    ("job", "selection", "built"),
    [
        ("dq_collect_shop_hour", {}, {ROWS}),
        ("dq_collect_shop_day", {"asset_selection": {DAILY}}, {DAILY}),
        ("__ASSET_JOB", {"asset_selection": {ROWS}}, {ROWS}),
        ("__ASSET_JOB", CHECK_ONLY, {DAILY}),
        ("__ASSET_JOB", {}, {ROWS, DAILY}),
        ("dq_housekeeping", {}, set()),
    ],
)
def test_only_the_needed_assets_are_built(job, selection, built, tmp_path):
    shop = Shop(tmp_path)
    shop.configure({"rows": {"type": "row_count", "interval": "hour"}, "daily": "row_count"})
    run = dg.DagsterRun(job, **selection)

    repository = build_own(shop.config, run).get_repository_def()

    assert repository.asset_graph.get_all_asset_keys() == built
    assert repository.has_job(job)
