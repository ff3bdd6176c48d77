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


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("replace(since, '-', '/')", "100% of rows contain '/', usually 0%"),
        ("since || char(13)", "100% of rows end in a line break or tab, usually 0%"),
    ],
)
def test_a_change_of_format_is_seen_where_the_length_hides_it(watched, fault, words):
    shop = begin(watched, since=("text", "date('2001-01-01', (rowid % 5000) || ' days')"))
    assert shop.live(f"UPDATE orders SET since = {fault} WHERE true") == ["opened"]
    [group] = shop.listed()
    shown = shop.act("show", group["id"]).stdout
    assert words in group["title"] or "0% of rows contain '-', usually 100%" in group["title"]
    assert "Separators" in shown


def test_points_that_were_stored_without_separators_raise_nothing(watched):
    shop = begin(watched, since=("text", "date('2001-01-01', (rowid % 5000) || ' days')"))
    with shop.workspace() as workspace, workspace.store.write() as db:
        strip = "UPDATE dq_points SET detail = json_remove(detail, '$.separators')"
        assert db.exec_driver_sql(f"{strip} WHERE detail LIKE '%separators%'").rowcount
    assert shop.live(days=3) == []


def test_a_value_that_was_too_rare_to_count_is_not_called_new(watched):
    states = "CASE WHEN rowid % 200 = 0 THEN 'held' WHEN rowid % 2 THEN 'paid' ELSE 'open' END"
    shop = begin(watched, status=("text", states))
    assert shop.live("UPDATE orders SET status = 'held' WHERE status = 'paid'") == ["opened"]
    assert "'held', a value that was rare or never seen before" in shop.listed()[0]["title"]


def test_a_new_special_is_no_fault_once_several_have_come_and_gone(watched):
    special = "'s' || (100 + strftime('%j', created_at) / 6)"
    shop = begin(watched, dish_type=("text", f"iif(rowid % 5 < 3, 'plain', {special})"))
    shop.day += 40
    shop.load(*range(CLEAN_DAYS, shop.day + 1))
    assert shop.collect() == []
    assert shop.listed() == []


def test_a_column_that_was_added_is_missed_when_it_goes_null(watched):
    channel = (
        f"CASE WHEN created_at >= '{date(40)}' THEN substr('webapp', 1 + rowid % 2 * 3, 3) END"
    )
    shop = begin(watched, channel=("text", channel))
    assert shop.live("UPDATE orders SET channel = NULL WHERE true") == ["opened"]
    assert "[channel]: 100% of rows are null, usually 0%" in shop.listed()[0]["title"]


PROPS = ("text", """CASE WHEN rowid % 10 < 6 THEN '{"id":1,"utm":2}' ELSE '{"id":1}' END""")
NEW_KEY = "UPDATE orders SET props = json_set(props, '$.ab', 1) WHERE true"
LOST_KEY = "UPDATE orders SET props = json_remove(props, '$.utm') WHERE true"


@pytest.mark.slow
def test_a_lost_key_is_heard_during_another_change_and_never_learned(watched):
    shop = begin(watched, props=PROPS)
    assert shop.live(NEW_KEY, days=2) == ["opened"]
    assert shop.live(NEW_KEY, LOST_KEY) == ["worsened"]
    assert "0% of rows have the key 'utm', usually 60%" in shop.hook.received[-1]["text"]
    assert shop.live(NEW_KEY, LOST_KEY, days=10) == []


def test_what_was_not_accepted_stays_watched(watched):
    dearer = "UPDATE orders SET amount = round(amount * 2.5, 2) WHERE true"
    shop = begin(watched, props=PROPS)
    assert shop.live(NEW_KEY, dearer) == ["opened"]
    shop.act("accept", shop.listed()[0]["id"])
    assert "opened" not in shop.live(NEW_KEY, dearer, days=2)
    assert shop.live(NEW_KEY, LOST_KEY, dearer, dearer) == ["opened"]
    reasons = {each["slice"]["column"]: each["reason"] for each in shop.listed()[-1]["members"]}
    assert reasons["props"].startswith("0% of rows have the key 'utm', usually 60%")
    assert reasons["amount"].startswith("Values are 2.")


@pytest.mark.slow
def test_serial_numbers_may_fall_and_gain_a_digit(watched):
    shop = begin(
        watched, stock=("int", "25000 - rowid"), ref=("text", "'order-n' || (87500 + rowid)")
    )
    assert shop.json("incidents") == []
    assert shop.live(days=14) in ([], ["opened", "new_normal"])


@pytest.mark.parametrize("fault", ["amount = -amount", "amount = NULL"])
def test_a_fault_that_began_just_before_midnight_is_no_precedent(watched, fault):
    watched.rows = 200
    shop = watched.begin({"profile": {"type": "profile"}})
    damage = f"UPDATE orders SET {fault} WHERE rowid % 6 = 0"
    assert shop.live(f"{damage} AND time(created_at) > '21:00'") == []
    assert shop.live(damage) == ["opened"]
