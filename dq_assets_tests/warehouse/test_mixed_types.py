"""Comparing columns of different types, and columns that fail or hold nothing."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from dq_assets.core.catalog.predicates import FORMATS, WORDS
from dq_assets.core.columns import Column
from dq_assets.core.metric import Table
from dq_assets.core.project import Source
from dq_assets.core.timing import Scope
from dq_assets.service.setup.surveys import survey
from dq_assets.warehouse.dialects import dialect_for
from dq_assets.warehouse.values.forms import form_of
from dq_assets_tests.conformance import engines
from dq_assets_tests.conformance.column_types.test_equality import compare, reconcile
from dq_assets_tests.conformance.reading import NOW, Reader, ask, at, by_slice, metric, values
from dq_assets_tests.conformance.test_types import NUMERIC, OPTIONS

DAY = "2024-03-01", "2024-03-02"
TS = datetime(2024, 3, 1, tzinfo=UTC)
UUID = "123e4567-e89b-12d3-a456-42661417400a"

# A type of PostgreSQL, a value, text that equals it, and text that does not.
SPELLINGS = [
    ("numeric(9, 2)", "1.5", "1.5", "1.51"),
    ("integer", "7", "7.0", "007"),
    ("real", "0.1", "0.1", "0.1000001"),
    ("boolean", "true", "TRUE", "0"),
    ("timestamptz", "2024-03-01 10:00Z", "2024-03-01T12:00:00+02:00", "2024-03-01T12:00:00"),
    ("timestamptz", "infinity", "infinity", "soon"),
    ("date", "9999-12-31", "9999-12-31", "9999-12-30"),
    ("date", None, None, "soon"),
    ("uuid", UUID, UUID.upper(), UUID.replace("a", "b")),
    ("bytea", "\\x6162", "\\x6162", "ab"),
    ("jsonb", '{"b": 1, "aa": 2}', '{"aa":2,"b":1.0}', '{"aa":2,"b":true}'),
    ("jsonb", "null", "null", None),
    ("char(4)", "ab", "ab  ", " ab"),
    ("interval", "1 day", "24:00:00", "1 mon"),
    ("integer[]", "{1,2}", "{1,2}", "{2,1}"),
]


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    return engines.postgresql(request, tmp_path_factory.mktemp("server"), indexes=False)


def table_of(engine, types, *rows, source="db"):
    kinds = {"ts": "zoned", "id": "int"} | {f"c{n}": each for n, each in enumerate(types)}
    table = engine.create(kinds, [(TS, n, *row) for n, row in enumerate(rows)])
    return replace(table, source=source)


@pytest.mark.parametrize("place", ["db", "other"])
def test_text_is_read_as_the_other_columns_type(server, lite, place):
    types, own, equal, unequal = zip(*SPELLINGS, strict=True)
    holder = server if place == "db" else lite
    ours = table_of(server, types, own, own)
    theirs = table_of(holder, ["text"] * len(types), equal, unequal, source=place)
    names = [f"c{n}" for n in range(len(types))]
    with Reader(server.source, replace(lite.source, name="other")) as db:
        rows = db.answers(*(ask(reconcile((ours, theirs), name), *DAY) for name in names))
        slices = db.answers(*(ask(compare((theirs, ours), name), *DAY) for name in names))
        keyed = db.answer(reconcile((ours, theirs), "id", key="c8"), *DAY).readings[0]
    for spelling, reconciled, compared in zip(SPELLINGS, rows, slices, strict=True):
        assert values(reconciled) == [1], spelling
        assert sorted(values(compared)) == [-1, 1], spelling
    assert keyed.detail == {"missing": 0, "extra": 1, "different": 1}


def test_a_copy_within_sqlite_equals_its_original(lite):
    types = ["DECIMAL(9, 2)", "BOOLEAN", "DATE", "STRING"]
    table = table_of(lite, types, [1.5, True, "2024-03-01", "7"], [2, False, None, "x"])
    lite.execute([f"CREATE TABLE copy AS SELECT * FROM {table.name}"])
    copy = Table("copy", "db", "copy")
    with Reader(lite.source) as db:
        assert db.values(reconcile((table, copy)), *DAY) == [0]
        assert db.values(compare((table, copy), "c2"), *DAY) == [0, 0]
        assert db.values(metric(copy, "sum", "c0"), *DAY) == [3.5]
        for each, name, value in ((copy, "c0", 2), (copy, "c1", 1), (table, "c3", 7)):
            counted = metric(each, "match_count", name, condition={"equals": value})
            assert db.values(counted, *DAY) == [1]


def test_only_keys_that_differ_leave_one_source(server):
    ours = table_of(server, ["json"], ["[1]"], ["[2]"], ["[3]"])
    with Reader(server.source) as db:
        assert db.values(reconcile((ours, ours)), *DAY) == [0]
        assert not any("differs = 1" in sql for sql in db.log)
        theirs = table_of(server, ["json"], ["[1]"], ["[ 2 ]"], ["[4]"])
        (reading,) = db.answer(reconcile((ours, theirs)), *DAY).readings
        with db.sessions("db") as sessions:
            streamed = sessions.fetch(db.log[-1])
    assert (reading.value, reading.rows) == (1, 3)
    assert sorted(row[-1] for row in streamed) == ["[ 2 ]", "[2]", "[3]", "[4]"]


def test_a_compared_slice_keeps_its_name(server, lite):
    ours = table_of(server, ["boolean"], [True], [True])
    theirs = table_of(lite, ["int"], [1], [1], [0], source="other")
    compared = compare((ours, theirs), "c0")
    with Reader(server.source, replace(lite.source, name="other")) as db:
        first = db.answer(compared, *DAY)
        assert {r.slice: r.value for r in first.readings} == {'{"c0": true}': 0, '{"c0": 0}': -1}
        server.execute([f"INSERT INTO {ours.name} VALUES ('2024-03-01Z', 2, false)"])
        # The last is a name from when the two were not matched, whose incident must close.
        known = dict.fromkeys(['{"c0": true}', '{"c0": 0}', '{"c0": 1}'], at(DAY[0]))
        again = db.answer(compared, *DAY, known_slices=known)
    assert {r.slice: r.value for r in again.readings} == dict.fromkeys(known, 0)


def test_spellings_of_a_slice_are_joined_only_where_they_add_up(server):
    table = table_of(server, ["json"], ["[1]"], ["[ 1 ]"])
    most = metric(table, "max", "id", slice_by=("c0",))
    with Reader(server.source) as db:
        assert list(by_slice(db.answer(compare((table, table), "c0"), *DAY)).values()) == [[0]]
        (reading,) = db.answer(metric(table, "compare", operands=(most, most)), *DAY).readings
    assert "are one value, and were measured apart" in reading.fault


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("point", "GEOMETRY"), ("bytea[]", "BLOB[]"), ("date", "BIGINT"), ("interval", "DOUBLE")],
)
def test_columns_that_cannot_be_compared_are_refused(server, duck, ours, theirs):
    sides = table_of(server, [ours], [None]), table_of(duck, [theirs], [None], source="other")
    asked = reconcile(sides), compare(sides, "c0")
    with Reader(server.source, replace(duck.source, name="other")) as db:
        messages = [flaw.message for flaw in db.validate(asked, NOW) if flaw.is_error]
        assert [answer.error for answer in db.answers(*(ask(m, *DAY) for m in asked))] == messages
        assert db.values(reconcile(sides, "id"), *DAY) == [0]
    for message in messages:
        assert message.startswith(f'"c0" is {ours} in "db" and "c0" is {theirs} in "other"')


def test_a_column_that_fails_on_a_value_is_left_out_of_init_and_watches(server):
    table = table_of(server, ["text"], ["2024-03-01"], ["never"])
    server.execute([f"CREATE VIEW cast_ AS SELECT ts, id, c0::date AS paid_at FROM {table.name}"])
    written = metric(Table("v", "db", "cast_"), "last_write", scope=Scope.FULL_TABLE)
    with Reader(server.source) as db:
        assert db.values(written, *DAY) == [0]
        with survey(db.project, "db", NOW) as found:
            (proposal,) = found.propose([r for r in found.relations if r.name == "cast_"])
    assert proposal.key == "id"


OF_NUMBERS = ["zero", "negative", "nan", {"min": 0}, {"max": 9}, {"min": 0.5, "max": 9}]
CONDITIONS = [
    *dict.fromkeys([*WORDS, *FORMATS]),
    *OF_NUMBERS[3:],
    *({"equals": each} for each in (1, 1.5, "a", True, "2024-03-01")),
    *({"in": [1, 2]}, {"in": ["a"]}, {"min": "a"}, {"length": 2}, {"regex": "a"}, {"like": "a%"}),
    {"present_in": {"table": "orders", "column": "ts"}},
    {"present_in": {"table": "orders"}},
]


def of_csv(tmp_path, content, conditions):
    """Return the answers of the conditions, and those of the metrics of numbers."""
    (tmp_path / "orders.csv").write_text(content)
    table = Table("orders", "db", "orders")
    asked = [
        *(metric(table, "match_count", "x", condition=c, counterpart=table) for c in conditions),
        *(metric(table, kind, "x", **OPTIONS.get(kind, {})) for kind in NUMERIC),
    ]
    with Reader(Source("db", "files://", files=str(tmp_path / "orders.csv"))) as db:
        answers = db.answers(*(ask(each, *DAY) for each in asked))
    return answers[: len(conditions)], answers[len(conditions) :]


@pytest.mark.parametrize("rows", ["", "2024-03-01,\n"])
def test_a_blank_column_of_a_csv_file_fits_every_condition(tmp_path, rows):
    matches, numbers = of_csv(tmp_path, f"ts,x\n{rows}", CONDITIONS)
    failed = {json.dumps(c): a.error for c, a in zip(CONDITIONS, matches, strict=True) if a.error}
    assert failed == {}
    assert list(map(values, matches)) == [[0]] * len(CONDITIONS)
    assert list(map(values, numbers)) == [[0 if kind == "sum" else None] for kind in NUMERIC]


def test_a_stray_word_is_named_by_all_that_needs_numbers(tmp_path):
    content = "ts,x\n" + "".join(f"2024-03-01,{cell}\n" for cell in ("10", "#DIV/0!", "2.0"))
    conditions = [*OF_NUMBERS, {"equals": 2}, {"in": [2, 3]}, {"equals": "#DIV/0!"}]
    (*matches, as_text), numbers = of_csv(tmp_path, content, conditions)
    assert values(as_text) == [1]
    for answer in (*matches, *numbers):
        cause = answer.error or f"{answer.request.metric.measure} gave {values(answer)}"
        assert 'line 3: "#DIV/0!" in x is not a number' in cause


def test_codes_can_be_named_as_numbers(tmp_path):
    content = "ts,x\n" + "".join(f"2024-03-01,{cell}\n" for cell in ("10115", "01067", "20095"))
    (listed,), _ = of_csv(tmp_path, content, [{"in": [10115, 1067]}])
    assert values(listed) == [1]


TYPE_NAMES = {
    "snowflake": {
        "number": ["NUMBER(38,0)", "NUMBER(9,2)", "FLOAT", "DECFLOAT", "BOOLEAN"],
        "text": ["TEXT"],
        "time": ["DATE", "TIMESTAMP_NTZ", "TIMESTAMP_LTZ", "TIMESTAMP_TZ"],
        "bytes": ["BINARY"],
        "duration": ["TIME"],
        "uuid": ["UUID"],
        "nested": ["VARIANT", "OBJECT", "ARRAY", "MAP"],
        "own": ["GEOGRAPHY", "GEOMETRY", "VECTOR", "FILE"],
    },
    "bigquery": {
        "number": ["INT64", "FLOAT64", "NUMERIC", "BIGNUMERIC(50, 2)", "BOOL"],
        "text": ["STRING", "STRING(9)"],
        "time": ["DATE", "DATETIME", "TIMESTAMP"],
        "bytes": ["BYTES", "BYTES(9)"],
        "duration": ["TIME"],
        "json": ["JSON"],
        "nested": ["ARRAY<INT64>", "STRUCT<a STRING>"],
        "own": ["GEOGRAPHY", "INTERVAL", "RANGE<DATE>"],
    },
    "redshift": {
        "number": ["smallint", "integer", "bigint", "numeric", "real", "double precision"],
        "text": ["character", "character varying"],
        "time": ["date", "timestamp without time zone", "timestamp with time zone"],
        "bytes": ["binary varying", "varbyte"],
        "duration": ["time without time zone", "time with time zone"],
        "json": ["super"],
        "own": ["geometry", "geography", "hllsketch", "intervaly2m", "intervald2s"],
    },
}


@pytest.mark.parametrize("name", TYPE_NAMES)
def test_the_type_names_of_engines_that_cannot_be_run(name):
    sql = dialect_for(Source("db", f"{name}://"))
    for form, names in TYPE_NAMES[name].items():
        for each in names:
            assert form_of(sql, Column("x", each, sql.kind(each))).name.lower() == form, each
