"""What a profile says of labels, people, booleans and times, and what it leaves unsaid."""

import json

import pytest

from dq_assets_tests.support.nightly import CLEAN_DAYS, date

PEOPLE = ["Ada Quill", "Bertil Marsh", "cyrusodell", "dinavok@example.com"]


def begin(shop, **columns):
    """Profile the orders with more columns, each a type and SQL on the row's others."""
    shop.rows = 200
    for name, (kind, _) in columns.items():
        shop.sql(f"ALTER TABLE orders ADD COLUMN {name} {kind}")
    values = ", ".join(f"{name} = {sql}" for name, (_, sql) in columns.items())
    shop.sql(
        "CREATE TRIGGER derived AFTER INSERT ON orders "
        f"BEGIN UPDATE orders SET {values} WHERE rowid = new.rowid; END"
    )
    return shop.begin({"profile": {"type": "profile"}})


def one_of(values):
    whens = " ".join(f"WHEN {number} THEN '{value}'" for number, value in enumerate(values))
    return "text", f"CASE rowid % {len(values)} {whens} END"


def test_planted_people_reach_neither_the_store_nor_a_notice(watched):
    shop = begin(
        watched,
        handler=one_of(PEOPLE[:3]),
        contact=one_of(PEOPLE),
        c7=one_of([PEOPLE[3], "none"]),
        extra=one_of([json.dumps({name: 1, "note": name}) for name in PEOPLE[:2]]),
    )
    replaced = "UPDATE orders SET handler = 'Eudora Finch' WHERE handler = 'Ada Quill'"
    assert shop.live(replaced) == ["opened"]
    [group] = shop.listed()
    assert "of rows hold a value never seen before; one value fell from 33% to 0%" in group["title"]
    files = [path for path in (shop.folder / ".dq").rglob("*") if path.is_file()]
    kept = b"".join(path.read_bytes() for path in files).decode("latin-1")
    assert '"note":' in kept
    told = (kept + json.dumps(shop.hook.received) + shop.dq("export").stdout).lower()
    planted = ["quill", "bertil", "cyrusodell", "dinavok", "eudora", "@example.com"]
    assert [word for word in planted if word in told] == []


def test_labels_that_turn_over_are_no_fault_but_their_nulls_are(watched):
    months = "substr('JanFebMarAprMay', 3 * strftime('%m', created_at) - 2, 3)"
    shop = begin(
        watched,
        month=("text", months),
        day_of_year=("int", "strftime('%j', created_at)"),
        campaign=("text", months),
        batch=("text", "strftime('b%Y-%m', created_at)"),
        sprint=("int", "strftime('%W', created_at)"),
    )
    shop.day += 30
    shop.load(*range(CLEAN_DAYS, shop.day + 1))
    assert shop.collect() == []
    assert (date(shop.day), shop.json("incidents")) == ("2026-04-04", [])
    assert shop.live("UPDATE orders SET campaign = NULL WHERE rowid % 3 = 0") == ["opened"]


@pytest.mark.parametrize(
    ("column", "fault", "words"),
    [
        (("boolean", "rowid % 5 = 0"), "1", "100% of rows are true, usually 20%"),
        (
            ("timestamp", "datetime(created_at, (30 + rowid % 40) || ' hours')"),
            "datetime(created_at, (-30 - rowid % 40) || ' hours')",
            "100% of rows are before the row's timestamp, usually 0%",
        ),
    ],
)
def test_booleans_and_times_are_not_spoken_of_as_numbers(watched, column, fault, words):
    shop = begin(watched, sent=column)
    assert shop.live(f"UPDATE orders SET sent = {fault} WHERE true") == ["opened"]
    assert shop.listed()[0]["title"].endswith(f"[sent]: {words}")
