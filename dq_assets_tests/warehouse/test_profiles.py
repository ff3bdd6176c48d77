"""Profiles of odd tables, and what they must never keep."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from dq_assets.core.labels import is_hidden
from dq_assets.core.metric import Table
from dq_assets.core.profiles import Role, column_of
from dq_assets.core.project import Source
from dq_assets.warehouse.profiles.privacy import is_personal_column
from dq_assets_tests.conformance.reading import Reader, ask, metric
from dq_assets_tests.conformance.test_profiles import END, FIRST, START, profiles

VIEW = Table("v", "db", "v")
PEOPLE = ["Ada Quill", "Bo Marsh-Lee", "Cy O'Dell"]
OTHERS = [f"Di Vo{'aeiou'[n % 5]}{'klmnp'[n // 5]}" for n in range(25)]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("x", [f"user{n}@example.com" for n in range(200)]),
        ("x", ["ada@example.com"] * 200),
        ("x", [PEOPLE[0]] * 900 + OTHERS),
        ("x", ["ada"] * 900 + OTHERS),
        ("x", PEOPLE * 12),
        ("x", [PEOPLE[0].upper()] * 40),
        ("x", ["ada", "bo", "cy"] * 3),
        ("x", ["555-010-4477", "555-010-9911"] * 100),
        ("customer_name", PEOPLE * 100),
        ("approvedBy", ["ada", "bo"] * 100),
        ("x", [json.dumps({"ada@example.com": n}) for n in range(100)]),
        ("x", [json.dumps({f"u{n}": 1, "ada": 2}) for n in range(100)]),
        ("x", [json.dumps({"90210447711": n}) for n in range(100)]),
        ("x", [json.dumps({"3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b": 1})] * 100),
    ],
)
def test_nothing_that_names_a_person_is_kept(duck, name, values):
    table = duck.create({"ts": "zoned", name: "text"}, [(FIRST, value) for value in values])
    with Reader(duck.source) as db:
        found = profiles(db, table)[0][name]
    assert found.filled == len(values)
    assert [label for label in found.values or () if not is_hidden(label)] == []
    assert found.keys is None


@pytest.mark.parametrize(
    ("name", "values", "options", "shown"),
    [
        ("order_status", ["held", "PAID"], {}, ["PAID", "held"]),
        ("channel", ["post", "shop", "ada@example.com"], {}, ["post", "shop"]),
        ("c7", ["paid", "B2", "quill"], {}, ["B2", "paid"]),
        ("handler", ["ada", "bo.marsh", *PEOPLE], {}, []),
        ("carrier", ["Acme", "Zenith"], {"category_columns": ["carr*"]}, ["Acme", "Zenith"]),
    ],
)
def test_a_category_is_counted_whether_or_not_it_is_shown(duck, name, values, options, shown):
    table = duck.create({"ts": "zoned", name: "text"}, [(FIRST, value) for value in values * 200])
    with Reader(duck.source) as db:
        found = profiles(db, table, options=options)[0][name].values
    assert list(found.values()) == [200] * len(values)
    assert [label for label in found if not is_hidden(label)] == shown


def test_names_of_columns_that_tell_of_people():
    personal = "name first_name LASTNAME customer userId created_by e-mail ShipAddress ip phone2"
    plain = "status product_name customer_type country zip_class user_tier description last_status"
    assert [name for name in personal.split() if not is_personal_column(name)] == []
    assert [name for name in plain.split() if is_personal_column(name)] == []


ODD = {
    "duck": [
        *("[1, 2]", "{'a': 1}", "MAP {'k': 1}", "'\\xFF'::BLOB", "uuid()", "INTERVAL 3 DAY"),
        *("TIME '10:00'", "'101'::BIT", "'a'::ENUM('a')", "2::HUGEINT << 100", "1.5::REAL"),
        *("'infinity'::TIMESTAMP", "'-infinity'::DATE", "DATE '0001-01-01'", "'1'::JSON"),
    ],
    "pg": [
        *("ARRAY['a b']", "'\\xff'::bytea", "gen_random_uuid()", "interval '3 days'", "1::money"),
        *("time '10:00'", "point(1, 2)", "'<a/>'::xml", "'::1'::inet", "int4range(1, 3)", "B'1'"),
        *("'infinity'::timestamptz", "'-infinity'::date", "'NaN'::numeric", "'1'::json"),
        *("'a'::char(3)", "'a'::name", "5e-324::float8", "'a'::tsvector"),
    ],
    "lite": ["x'ff00'", "CAST(x'ff' AS TEXT)", "9e999", "'a' || char(0)"],
}


@pytest.mark.parametrize("name", ODD)
def test_odd_types_are_profiled(request, name):
    engine = request.getfixturevalue(name)
    engine.create({"ts": "zoned"}, [(FIRST,)] * 20, "t")
    columns = ", ".join(f"{value} AS c{n}" for n, value in enumerate(ODD[name]))
    engine.execute([f"CREATE TABLE v AS SELECT ts, {columns} FROM t"])
    with Reader(engine.source) as db:
        found = profiles(db, VIEW)[0]
    columns = [found[f"c{n}"] for n in range(len(ODD[name]))]
    assert [(column.filled, column.scale != "none") for column in columns] == [(20, True)] * len(
        columns
    )
    assert db.scans(VIEW) == 2


def test_sqlite_may_hold_anything_anywhere(lite):
    rows = [(FIRST, 1, "2024-03-02"), (FIRST, "NA", "soon"), (FIRST, None, None)]
    with Reader(lite.source) as db:
        found = profiles(db, lite.create({"ts": "zoned", "n": "int", "day": "date"}, rows))[0]
    for column in (found["n"], found["day"]):
        assert (column.filled, column.traits, column.high) == (2, {"invalid": 1, "whole": 1}, 1)


def test_parts_of_a_date_are_known_by_their_names(duck):
    parts = ["month", "orderYear", "day_of_week", "date_key", "arrival_week_number", "WEEKDAY"]
    others = ["days", "price_per_day", "model_year", "monthly_fee", "hour", "holiday"]
    kinds = {"ts": "zoned"} | dict.fromkeys(parts + others, "int")
    with Reader(duck.source) as db:
        found = profiles(db, duck.create(kinds, [(FIRST, *range(12))]))[0]
    assert [name for name in kinds if found[name].role is Role.CALENDAR] == parts


def test_names_stay_names(db, engine):
    names = ['a"b', "it's; --", "{time} {0}", "%s :x", "dq_window", "dq_place", "select", "(table)"]
    kinds = {"ts": "zoned"} | dict.fromkeys(names, "int") | {"{result}": "date"}
    found = profiles(db, engine.create(kinds, [(FIRST, *range(len(names)), FIRST.date())]))[0]
    assert [found[name].low for name in [*names, "{result}"]] == [*range(len(names)), 0]


@pytest.mark.parametrize("name", ["pg", "duck"])
def test_a_value_that_fails_costs_its_column_in_its_window(request, name):
    engine = request.getfixturevalue(name)
    texts = ["1", "ada@example.com", "3", "4"]
    rows = [
        (FIRST + timedelta(days=day), text, n) for day, text in enumerate(texts) for n in (1, 2)
    ]
    engine.create({"ts": "zoned", "raw": "text", "n": "int"}, rows, "t")
    engine.execute(["CREATE VIEW v AS SELECT ts, CAST(raw AS int) AS x, n FROM t"])
    with Reader(engine.source) as db:
        readings = db.answer(metric(VIEW, "profile"), START, END).readings
    assert [r.detail and r.detail["low"] for r in readings if column_of(r.slice) == "x"] == [
        1,
        None,
        3,
        4,
    ]
    assert [r.fault for r in readings if r.fault] == [
        "The warehouse fails on a value of this column."
    ]
    assert [r.detail for r in readings if column_of(r.slice) is None] == [{"rows": 2}] * 4


def test_a_profile_needs_a_column(db, engine):
    table = engine.create({"ts": "zoned", "amount": "int"}, [])
    misspelt, emptied = db.answers(
        ask(metric(table, "profile", "amuont"), START, END),
        ask(metric(table, "profile", exclude_columns=["*"]), START, END),
    )
    assert 'no column "amuont"' in misspelt.error
    assert "leaves no column" in emptied.error


def test_a_thousand_columns(db, engine):
    kinds = {"ts": "zoned"} | {f"c{n}": "int" for n in range(999)}
    found = profiles(db, engine.create(kinds, [(FIRST, *range(999))]))[0]
    assert [found[f"c{n}"].high for n in range(999)] == list(range(999))


def test_files(tmp_path):
    lines = (f'{datetime(2024, 3, 1, n, tzinfo=UTC)},{n},,"{{""a"": {n}}}"\n' for n in range(24))
    (tmp_path / "v.csv").write_text("ts,n,blank,doc\n" + "".join(lines))
    with Reader(Source("db", "files://", files=str(tmp_path / "v.csv"))) as db:
        found = profiles(db, VIEW)[0]
    assert (found["n"].high, found["blank"].filled, found["doc"].keys) == (23, 0, {"a": 24})
