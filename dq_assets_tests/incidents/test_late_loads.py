"""A load that is late upstream, with load times that are learned."""

from functools import partial

import pytest
import yaml

from dq_assets.core.windows import MINUTE
from dq_assets_tests.incidents.conftest import LEARNED, lose, nulls
from dq_assets_tests.loads.test_nightly import LAST, at
from dq_assets_tests.support.fast_forward import FastForward
from dq_assets_tests.support.nightly import Nightly, date

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("mart_minutes", "mart_built", "events"),
    [
        (140, "04:09", ["opened", "recovered"]),
        (120, "04:09", ["opened", "recovered"]),
        (140, "05:00", ["opened", "worsened", "recovered"]),
    ],
    ids=["root found late first", "root found late second", "downstream stays late"],
)
def test_a_late_load_is_one_story(tmp_path, hook, mart_minutes, mart_built, events):
    shop = Nightly(tmp_path, rows=200)
    shop.waits_for_loads = True
    shop.load(*range(LAST + 1))
    shop.sql("CREATE TABLE mart AS SELECT * FROM orders")
    for table, minutes in (("orders", 130), ("mart", mart_minutes)):
        shop.sql(f"ALTER TABLE {table} ADD COLUMN _loaded_at timestamp")
        loaded = f"datetime(date(created_at), '+1 day', '+{minutes} minutes')"
        shop.sql(f"UPDATE {table} SET _loaded_at = {loaded}")
    metrics = {
        "rows": "row_count",
        "freshness": "freshness",
        "mean": {"type": "avg", "column": "amount"},
    }
    shop.watch(metrics, top={"channels": {"hook": {"webhook": hook.url}}})
    config = yaml.safe_load(shop.config.read_text())
    config["tables"]["mart"] = config["tables"]["orders"] | {"upstream": "orders"}
    shop.config.write_text(yaml.safe_dump(config))

    build = f"INSERT INTO mart SELECT * FROM orders WHERE created_at >= '{date(LAST + 1)}'"
    built_at = at(LAST + 1, mart_built)
    loads = [
        (at(LAST + 1, "04:01"), partial(shop.load, LAST + 1)),
        (built_at, partial(shop.sql, build)),
    ]
    project = FastForward(shop.config, at(LAST, "23:00")).run(built_at + 20 * MINUTE, loads)
    assert [(group.table, group.affected) for group in project.groups()] == [("orders", ["mart"])]
    assert hook.events == events
    assert "The load is late" in hook.received[0]["title"]
    assert hook.received[0]["table"] == "orders"


def test_under_a_daily_cron_each_fault_is_told_on_its_own_night(watched):
    watched.waits_for_loads = True
    watched.begin({name: LEARNED[name] for name in ("rows", "nulls")})
    assert watched.live(days=8) == []
    for fault in (lose(50), lose(100), nulls(100)):
        assert watched.live(fault) == ["opened"]
        assert watched.live(days=2) == ["recovered"]


def test_a_count_that_is_zero_with_and_without_its_load_is_mended_by_it(watched):
    watched.begin({"rows": LEARNED["rows"], "dups": {"type": "duplicate_count", "column": "email"}})
    assert watched.live(lose(100)) == ["opened"]
    watched.load(watched.day)
    assert watched.live() == ["recovered"]
    [group] = watched.listed()
    assert [each["resolution"] for each in group["members"]] == ["mended", "mended"]
