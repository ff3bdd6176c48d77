"""Damage is never learned; a change that a business could make is."""

import pytest

from dq_assets_tests.cli.test_learned_absence import EVERY_KIND, MEAN, ROWS, TOTAL, flagged
from dq_assets_tests.support.nightly import CLEAN_DAYS, Nightly, date, morning_after

TODAY, MUCH_LATER = CLEAN_DAYS, CLEAN_DAYS + 130
EMAILS = {"type": "null_percent", "column": "email"}


@pytest.fixture
def shop(tmp_path):
    return Nightly(tmp_path, rows=200)


def states(shop):
    return [member["state"] for group in shop.json("incidents") for member in group["members"]]


def from_today(shop, change):
    shop.sql(f"UPDATE orders SET {change} WHERE created_at >= '{date(TODAY)}'")


@pytest.mark.parametrize("is_acknowledged", [False, True])
@pytest.mark.parametrize(
    ("change", "metrics"),
    [
        ("email = NULL", {"emails": EMAILS}),
        ("amount = amount * 100", {"mean": MEAN, "total": TOTAL}),
    ],
)
def test_damage_stays_open_until_it_is_repaired(shop, change, metrics, is_acknowledged):
    shop.load(*range(MUCH_LATER))
    from_today(shop, change)
    shop.watch(metrics)
    shop.collect_quickly(morning_after(TODAY))
    if is_acknowledged:
        shop.dq("incidents", "ack", shop.json("incidents")[0]["id"])
    for day in (TODAY + 5, TODAY + 9, TODAY + 20, MUCH_LATER - 1):
        shop.collect_quickly(morning_after(day))
    assert states(shop) == ["acknowledged" if is_acknowledged else "open"] * len(metrics)
    shop.load(*range(MUCH_LATER, MUCH_LATER + 30))
    shop.collect_quickly(morning_after(MUCH_LATER + 29))
    assert flagged(shop) == {name: list(range(TODAY, MUCH_LATER)) for name in metrics}
    assert states(shop) == ["closed"] * len(metrics)


def test_loads_that_stop_for_good_stay_open(shop):
    shop.load(*range(CLEAN_DAYS))
    shop.watch(EVERY_KIND)
    for day in range(TODAY, TODAY + 301, 60):
        shop.collect_quickly(morning_after(day))
    assert flagged(shop) == {name: list(range(TODAY, TODAY + 301)) for name in EVERY_KIND}
    assert states(shop) == ["open"] * len(EVERY_KIND)


def test_higher_prices_are_learned_and_the_old_level_is_noted(shop):
    shop.load(*range(TODAY + 20))
    from_today(shop, "amount = amount * 1.5")
    shop.watch({"mean": MEAN})
    shop.collect_quickly(morning_after(TODAY + 19))
    assert flagged(shop) == {"mean": list(range(TODAY, TODAY + 8))}
    with shop.workspace() as workspace, workspace.store.read() as db:
        query = "SELECT former_level, expected FROM dq_points WHERE former_level IS NOT NULL"
        assert [tuple(row) for row in db.exec_driver_sql(query)] == [
            pytest.approx((50, 75), rel=0.03)
        ]


def test_a_confirmed_change_is_not_learned_though_a_late_row_arrives(shop):
    shop.load(*range(TODAY + 20))
    from_today(shop, "amount = amount * 1.5")
    shop.watch({"mean": MEAN})
    shop.collect_quickly(morning_after(TODAY))
    shop.dq("incidents", "ack", shop.json("incidents")[0]["id"])
    shop.add([f"{date(TODAY)} 12:00:00"], amount=75)
    shop.collect_quickly(morning_after(TODAY + 1))
    shop.collect_quickly(morning_after(TODAY + 19))
    assert flagged(shop) == {"mean": list(range(TODAY, TODAY + 20))}
    assert states(shop) == ["acknowledged"]


def test_a_dropped_column_is_open_until_it_is_back(shop):
    shop.watch({"schema": {"type": "schema"}}, start=None)
    shop.gate(morning_after(0), 0, "orders.schema")
    shop.sql("ALTER TABLE orders DROP COLUMN country")
    for day in (1, 2, 40):
        shop.gate(morning_after(day), 3, "orders.schema")
    assert states(shop) == ["open"]
    assert "country was dropped" in shop.dq("incidents").output
    shop.sql("ALTER TABLE orders ADD COLUMN country text")
    shop.gate(morning_after(41), 0, "orders.schema")
    assert states(shop) == ["closed"]


def test_three_duplicates_of_a_key_that_was_always_unique_are_flagged(tmp_path):
    shop = Nightly(tmp_path)
    shop.load(*range(TODAY + 1))
    shop.insert([row for row in shop.rows_of(TODAY) if row[2]][:3])
    kinds = ("duplicate_count", "duplicate_percent", "distinct_percent")
    shop.watch({kind: {"type": kind, "column": "email"} for kind in kinds})
    shop.gate(morning_after(TODAY), 3, *(f"orders.{kind}" for kind in kinds))
    assert flagged(shop) == {kind: [TODAY] for kind in kinds}


@pytest.mark.parametrize("share", [48, 49, 50, 51])
@pytest.mark.slow
def test_the_median_of_a_column_that_is_half_zeros_raises_no_alert(tmp_path, share):
    shop = Nightly(tmp_path)
    shop.load(*range(90))
    zeroed = f"CASE WHEN amount < 30 + 0.4 * {share} THEN 0 ELSE amount - 30 - 0.4 * {share} END"
    shop.sql(f"UPDATE orders SET amount = round({zeroed}, 2)")
    shop.watch({"median": {"type": "median", "column": "amount"}})
    shop.collect_quickly(morning_after(89))
    assert flagged(shop) == {"median": []}


def test_a_rejected_empty_day_does_not_hide_a_later_drop(shop):
    shop.load(*(day for day in range(TODAY + 4) if day != TODAY))
    shop.watch({"rows": ROWS})
    shop.collect_quickly(morning_after(TODAY))
    shop.dq("incidents", "reject", shop.json("incidents")[0]["id"])
    shop.insert(shop.rows_of(TODAY + 4)[:100])
    shop.collect_quickly(morning_after(TODAY + 5))
    assert flagged(shop) == {"rows": [TODAY + 4, TODAY + 5]}


def test_accepted_damage_is_the_new_normal_and_the_next_fault_is_flagged(shop):
    metrics = {"mean": MEAN, "schema": {"type": "schema"}}
    shop.load(*range(TODAY + 6))
    from_today(shop, "amount = amount * 100")
    shop.watch(metrics)
    shop.collect_quickly(morning_after(TODAY - 1))
    shop.sql("ALTER TABLE orders DROP COLUMN updated_at")
    for day in (TODAY, TODAY + 1):
        shop.collect_quickly(morning_after(day))
    shop.dq("incidents", "accept", *(group["id"] for group in shop.json("incidents")))
    shop.gate(morning_after(TODAY + 2), 0, "orders.mean", "orders.schema")
    shop.sql("ALTER TABLE orders DROP COLUMN country")
    shop.alter(TODAY + 3, "UPDATE orders SET amount = amount / 100")
    for name in metrics:
        shop.gate(morning_after(TODAY + 3), 3, f"orders.{name}")


@pytest.mark.parametrize(
    ("change", "stopped"),
    [
        ("country = 'DE'", set()),
        ("email = NULL", {"emails", "few_emails"}),
        ("amount = amount * 100", {"mean", "total", "most"}),
        ("amount = NULL", {"mean", "least", "most"}),
    ],
)
def test_an_open_window_stops_a_gate_only_if_it_is_plainly_faulty(shop, change, stopped):
    metrics = {
        "rows": ROWS,
        "total": TOTAL,
        "mean": MEAN,
        "least": {"type": "min", "column": "amount"},
        "most": {"type": "max", "column": "amount"},
        "emails": EMAILS,
        "few_emails": {**EMAILS, "monitor": {"max": 20}},
    }
    shop.load(*range(TODAY + 1))
    from_today(shop, change)
    shop.watch(metrics, collection_window="partial")
    for name in metrics:
        shop.gate(f"{date(TODAY)}T06:00", 3 * (name in stopped), f"orders.{name}")
