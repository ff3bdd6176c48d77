"""A role that may read all columns but some, on the engines that can say so."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from dq_assets.core.metric import Measure
from dq_assets.core.profiles import column_of, column_slice
from dq_assets.core.spans import Span
from dq_assets.core.timing import Scope
from dq_assets.service.setup.surveys import survey
from dq_assets.warehouse.arrivals import Arrivals
from dq_assets.warehouse.causes.breakdown import break_down
from dq_assets.warehouse.causes.incident_rows import IncidentRows, OddProperty, Symptom
from dq_assets.warehouse.causes.offenders import rows_sql, sample_rows
from dq_assets_tests.conformance.reading import NOW, Reader, ask, at, metric

KINDS = {"id": "int", "secret": "text", "loaded_at": "zoned", "ts": "zoned", "city": "text"}
ALLOWED = ["id", "ts", "city"]
DAY = "2024-03-01", "2024-03-02"
TS = datetime(2024, 3, 1, tzinfo=UTC)
ROWS = [(n, "s", TS, TS + timedelta(hours=n), "Oslo" if n % 4 else "Rome") for n in range(24)]


@pytest.fixture(scope="session")
def limited(engine):
    if not engine.reader_of:
        pytest.skip("no privileges on columns here")
    table = engine.create(KINDS, ROWS)
    return table, replace(engine.source, url=engine.reader_of(table.relation, ALLOWED))


@pytest.fixture
def table(limited):
    return limited[0]


@pytest.fixture
def db(limited):
    with Reader(limited[1]) as reader:
        yield reader


@pytest.fixture
def is_listed(db, table):
    """Whether the catalog shows the role a column that it may not read."""
    return len(db.catalog("db")[table.relation]) == len(KINDS)


def symptom_of(measured, **more):
    return Symptom(measured, "", Span(*map(at, DAY)), True, None, None, NOW, ())._replace(**more)


def test_only_the_metrics_of_that_column_fail(db, table):
    hidden, total, size, written = db.answers(
        ask(metric(table, "null_count", "secret"), *DAY),
        ask(metric(table, "sum", "id"), *DAY),
        *(
            ask(metric(table, k, scope=Scope.FULL_TABLE), *DAY)
            for k in ("table_size", "last_write")
        ),
    )
    assert hidden.error
    assert (total.readings[0].value, size.readings[0].value, written.error) == (276, 24, None)
    assert [flaw.is_error for flaw in db.validate([hidden.request.metric], NOW)] == [True]


def test_init_takes_the_table(db, table):
    with survey(db.project, "db", at("2024-03-03")) as found:
        (proposal,) = found.propose([r for r in found.relations if r.name == table.relation])
    assert (found.unreadable, proposal.timestamp.column, proposal.key) == ({}, "ts", "id")


def test_a_look_finds_the_rows(db, table):
    with db.scope(table) as scope:
        look = Arrivals(scope, metric(table, "row_count").timing, at("2024-03-03")).first_look()
    assert [hour.rows for hour in look.hours] == [1] * 24


def test_a_profile_is_of_the_other_columns(db, table, is_listed):
    profiled = metric(table, "profile")
    readings = db.answer(profiled, *DAY).readings
    assert [(column_of(r.slice), r.fault) for r in readings] == [
        (c, None) for c in (None, *ALLOWED)
    ]
    assert readings[-1].detail["distinct"] == 2
    warnings = [flaw.message for flaw in db.validate([profiled], NOW) if not flaw.is_error]
    assert any('"secret" may not be read' in each for each in warnings) == is_listed


def test_a_profile_flags_a_column_that_it_had_or_was_given(db, table, is_listed):
    if not is_listed:
        pytest.skip("to this role the column is as if dropped")
    had = db.answer(metric(table, "profile"), *DAY, known_slices={column_slice("secret"): 0})
    for answer in (had, db.answer(metric(table, "profile", "secret", "id"), *DAY)):
        faults = {column_of(r.slice): r.fault for r in answer.readings if r.fault}
        assert list(faults) == ["secret"]
        assert "may not be read" in faults["secret"]


@pytest.mark.parametrize(
    ("kind", "columns", "flaw", "rows", "copies"),
    [
        ("max", ["id"], None, 24, []),
        ("duplicate_count", ["city"], None, 24, ["dq_copies"]),
        ("profile", [], OddProperty("twins", 0, 0), 0, ["dq_copies"]),
    ],
)
def test_samples_and_their_sql(db, table, kind, columns, flaw, rows, copies):
    symptom = symptom_of(metric(table, kind, *columns), flaw=flaw, slice="{}" if flaw else "")
    with db.scope(table) as scope:
        covered = IncidentRows(scope, symptom)
        names, sampled = sample_rows(covered, 100)
        pasted = scope.sessions.fetch(rows_sql(covered))
    assert (names, len(sampled), len(pasted)) == (ALLOWED + copies, rows, rows)
    if kind == "max":
        assert sampled[0] == (23, "2024-03-01 23:00:00+00:00", "Oslo")


def test_causes_are_sought_in_the_other_columns(db, table):
    symptom = symptom_of(metric(table, "row_count"))
    _, parts = break_down(db, symptom, Measure("row_count"), (symptom.span,))
    assert {name: sorted(r.rows for r in part) for name, part in parts.items()} == {"city": [6, 18]}


def test_reconcile_names_the_column(db, table, is_listed):
    def reconcile(*columns):
        options = {"to": table.name, "key": ["id"]}
        return metric(table, "reconcile", *columns, options=options, counterpart=table)

    assert db.values(reconcile("city"), *DAY) == [0]
    flaws = [flaw.message for flaw in db.validate([reconcile()], NOW)]
    assert ['"secret" of' in each for each in flaws] == [True] * is_listed
