"""Slices that come and go, and rows that find no place among the slices."""

import json
import random
from collections import Counter
from datetime import date, timedelta

import pytest
from sqlalchemy import text

from dq_assets.core.slices import ALL, OTHERS
from dq_assets.service.collecting import collection, slices, turnover
from dq_assets_tests.support.shop import Shop

ROWS = {"type": "row_count", "slice_by": "country"}
NULLS = {"type": "null_percent", "column": "email", "slice_by": "country"}


def day(number):
    return str(date(2026, 1, 1) + timedelta(days=number))


def load(shop, number, names, rows=50, null=()):
    """Add a day's rows, about as many for each name. Those of `null` have no email."""
    chance, stamp = random.Random(number), f"{day(number)} 12:00:00"
    shop.sql(
        "INSERT INTO orders (created_at, country, email) VALUES (?, ?, ?)",
        [
            (stamp, name, None if name in null else "a@example.com")
            for name in names
            for _ in range(rows + chance.randint(-(rows // 10), rows // 10))
        ],
    )


def ids(number, count=20, life=1):
    born = range(number - life + 1, number + 1)
    return [f"{first:03}-{n}" for first in born for n in range(count)]


def flagged(shop, metric):
    rows = shop.export(f"orders.{metric}")
    return {
        (row["slice"], row["window_start"][:10]) for row in rows if row["status"] == "anomalous"
    }


def stored(shop, query):
    with shop.workspace() as workspace, workspace.store.read() as db:
        return db.execute(text(query)).all()


def open_slices(shop):
    return sorted(
        key for (key,) in stored(shop, "SELECT slice FROM dq_incidents WHERE state = 'open'")
    )


def named(country):
    return json.dumps({"country": country})


@pytest.mark.slow
def test_ids_retire_and_a_null_column_is_flagged_on_day_90(shop):
    for number in range(89):
        load(shop, number, ids(number))
    bounded = NULLS | {"monitor": {"max": 5}}
    shop.configure({"rows": ROWS, "bounded": bounded, "learned": NULLS}, start=day(0))
    for number in (45, 88, 89):
        shop.collect_quickly(day(number))
    load(shop, 89, ids(89), null=ids(89))
    shop.dq("trigger", "orders.learned", "--wait", now=day(90), status=3)
    shop.collect_quickly(day(90))
    assert flagged(shop, "bounded") == {(key, day(89)) for key in [ALL, *map(named, ids(89))]}
    assert flagged(shop, "learned") == {(ALL, day(89))}
    assert flagged(shop, "rows") == set()
    counted = Counter(row["slice"] for row in shop.export("orders.rows"))
    assert (counted.pop(ALL), len(counted), set(counted.values())) == (90, 1800, {1})

    # A missing load is one fault of the row count, and the ids before it have not ended yet.
    shop.collect_quickly(day(91))
    assert flagged(shop, "rows") == {(ALL, day(90))}
    load(shop, 91, [*ids(91), "000-0"][1:])
    shop.collect_quickly(day(92))
    back = [row for row in shop.export("orders.rows") if row["slice"] == named("000-0")]
    assert [row["window_start"][:10] for row in back] == [day(0), day(91)]


@pytest.mark.parametrize(("places", "rows"), [(100, 20), (5, 9)], ids=["many days", "one day"])
def test_a_backfill_with_more_ids_than_places_leaves_no_row_unjudged(shop, places, rows):
    for number in range(60):
        load(shop, number, ids(number, 5), rows, null=ids(59, 5))
    few = {"max_slices": places}
    shop.configure({"rows": ROWS | few, "nulls": NULLS | few}, start=day(0))
    shop.collect_quickly(day(60))
    assert (ALL, day(59)) in flagged(shop, "nulls")
    assert open_slices(shop) in ([ALL], [ALL, OTHERS], [OTHERS, ALL])
    totals = {True: Counter(), False: Counter()}
    for row in shop.export("orders.rows"):
        totals[row["slice"] == ALL][row["window_start"][:10]] += int(row["value"])
    truth = dict(shop.sql("SELECT date(created_at), count(*) FROM orders GROUP BY 1"))
    assert totals[True] == totals[False] == truth


@pytest.mark.parametrize("life", [1, 20])
def test_a_country_that_vanishes_among_ids_stays_flagged(shop, life):
    for number in range(100):
        load(shop, number, ["DE", *["FR"] * (number < 60)], 200)
        load(shop, number, ids(number, 2, life), 20)
    shop.configure({"rows": ROWS}, start=day(0))
    for number in (60, 61, 80, 100):
        shop.collect_quickly(day(number))
    assert open_slices(shop) == [named("FR")]
    assert (named("FR"), day(99)) in flagged(shop, "rows")


def test_most_countries_vanishing_is_no_precedent(shop):
    names = [f"C{n:02}" for n in range(12)]
    for number in range(70):
        load(shop, number, names[: max(2, 12 - 3 * max(0, number - 29))], 40)
    shop.configure({"rows": ROWS}, start=day(0))
    shop.collect_quickly(day(70))
    assert open_slices(shop) == list(map(named, names[2:]))


def test_rows_that_are_left_out_are_judged_together(shop):
    for number in range(61):
        load(shop, number, ["DE", "FR"], 400)
        load(shop, number, "ABCDE", 40, null="ABCDE" * (number == 60))
    shop.configure({"nulls": NULLS | {"max_slices": 2}}, start=day(0))
    shop.collect_quickly(day(60))
    shop.dq("trigger", "orders.nulls", "--wait", now=day(61), status=3)
    assert flagged(shop, "nulls") == {(OTHERS, day(60))}
    assert "orders.nulls [all other slices]" in shop.dq("incidents", now=day(61)).output


def test_a_full_metric_makes_room_but_keeps_an_open_fault(shop):
    for number in range(70):
        load(shop, number, ["DE", *["FR"] * (number < 30), *["new"] * (number >= 60)])
    for number in (0, 9):
        load(shop, number, ["typo"], 1)
    shop.configure({"rows": ROWS | {"max_slices": 3}}, start=day(0))
    for number in (60, 61, 62, 70):
        shop.collect_quickly(day(number))
    last = {row["slice"] for row in shop.export() if row["window_start"].startswith(day(69))}
    assert last == {named("DE"), named("FR"), named("new")}
    assert open_slices(shop) == [named("FR")]


def test_day_by_day_equals_one_backfill(tmp_path_factory):
    whole, pieces = (Shop(tmp_path_factory.mktemp("shop")) for _ in range(2))
    age = {"type": "freshness", "slice_by": "country"}
    for shop in (whole, pieces):
        for number in set(range(24)) - {17}:
            load(shop, number, ["DE", *ids(number, 3), *["002-0"] * (number == 20)], 10)
        shop.configure({"rows": ROWS, "nulls": NULLS, "age": age}, start=day(0))
    for number in (1, 2, 3, 4, 5, 6, 9, 17, 18, 20, 21, 24):
        pieces.collect_quickly(day(number))
    whole.collect_quickly(day(24))
    assert pieces.export() == whole.export()


def test_a_store_that_is_full_of_dead_slices_heals(shop, monkeypatch):
    for number in range(45):
        load(shop, number, ids(number, 3), 30, null=ids(44, 3))
    few = {"max_slices": 75}
    floor = {"monitor": {"min": 1}}
    shop.configure({"rows": ROWS | few | floor, "nulls": NULLS | few}, start=day(0))
    with monkeypatch.context() as released:  # It kept every slice for good, and nothing else.
        released.setattr(turnover, "_FEWEST_ENDS", 10**9)
        released.setattr(
            collection,
            "known_slices",
            lambda *given: {k: v for k, v in slices.known_slices(*given).items() if k != OTHERS},
        )
        for number in (25, 44):
            shop.collect_quickly(day(number))
    assert len(open_slices(shop)) == 75
    shop.collect_quickly(day(45))
    assert open_slices(shop) == [ALL]
    assert flagged(shop, "nulls") == {(ALL, day(44))}
    counted = Counter(row["slice"] for row in shop.export("orders.rows"))
    assert (counted.pop(ALL), len(counted), set(counted.values())) == (45, 135, {1})
