"""Every column type as a slice, in a profile and in a sample, and beside the rest of its table."""

import json
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from dq_assets.core.metric import Measure
from dq_assets.core.profiles import ColumnProfile, column_of
from dq_assets.core.slices import OTHERS
from dq_assets.core.spans import Span
from dq_assets.core.timing import Scope, Timestamp
from dq_assets.service.setup.surveys import survey
from dq_assets.warehouse import sampling
from dq_assets.warehouse.arrivals import Arrivals
from dq_assets.warehouse.causes.breakdown import break_down
from dq_assets.warehouse.causes.incident_rows import IncidentRows, Symptom
from dq_assets.warehouse.causes.offenders import sample_rows
from dq_assets_tests.conformance.column_types.checking import Case, check, report
from dq_assets_tests.conformance.reading import NOW, ask, at, metric


def symptom_of(measured, span):
    return Symptom(measured, "", Span(*map(at, span)), True, None, None, NOW, ())


def counts(answer):
    found = Counter()
    for reading in answer.readings:
        if reading.rows:
            found[reading.start, *json.loads(reading.slice).values()] += reading.rows
    return answer.error or found


def test_slices_are_named_and_known_again(db, typed):
    starts = range(*map(at, typed.span), 86_400)
    sliced = {name: metric(typed.table, "distribution", name) for name in typed.columns}
    answers = db.answers(*(ask(each, *typed.span) for each in sliced.values()))
    wrong, again = [], {}
    for name, answer in zip(sliced, answers, strict=True):
        days = zip(starts, typed.days[name], strict=True)
        right = Counter((start, value and value.shown) for start, day in days for value in day)
        if (found := counts(answer)) != right:
            missed = found if answer.error else f"{found - right}, not {right - found}"
            wrong.append(f"{typed.columns[name].name}: {missed}")
            continue
        # With every other one known and no place left, the warehouse must pick those out itself.
        known = sorted({reading.slice for reading in answer.readings})[::2]
        kept = [value for key in known for value in json.loads(key).values()]
        expected = Counter()
        for (start, shown), rows in right.items():
            expected[start, shown if shown in kept else "all others"] += rows
        capped = metric(typed.table, "row_count", slice_by=(name,), max_slices=len(known))
        request = ask(capped, *typed.span, known_slices=dict.fromkeys([*known, OTHERS], starts[0]))
        again[name] = request, expected
    answers = db.answers(*(request for request, _ in again.values()))
    for (name, (_, expected)), answer in zip(again.items(), answers, strict=True):
        if counts(answer) != expected:
            wrong.append(f"{typed.columns[name].name} again: {counts(answer)}, not {expected}")
    report(wrong)


@pytest.mark.parametrize("scope", list(Scope))
def test_profile(db, typed, scope):
    profiled = metric(typed.table, "profile", scope=scope)
    span = typed.span if scope is Scope.INCREMENTAL else (typed.span[0], "2024-03-02")
    by_column, wrong = {}, []
    for reading in db.answer(profiled, *span).readings:
        by_column.setdefault(column_of(reading.slice), []).append(reading)
    for name, each in typed.columns.items():
        days = typed.days[name]
        days = days if scope is Scope.INCREMENTAL else [[v for day in days for v in day]]
        for reading, day in zip(by_column[name], days, strict=True):
            filled = [value.shown for value in day if value]
            profile = reading.fault or ColumnProfile.of(reading.detail)
            # Times are counted by the hour.
            right = len(filled), len(set(filled)) if each.family != "time" else None
            found = reading.fault or (profile.filled, right[1] and profile.distinct)
            if found != right:
                wrong.append(f"{each.name}, {filled}: {found}, not {right}")
    report(wrong)


def _as_sampled(typed, column_type, value):
    """Return the forms that a sample may give."""
    if typed.name == "sqlite":  # Its values are shown as they are stored.
        return [value.shown, value.written, str(value.shown), repr(value.meant), "inf", 1709288431]
    if column_type.family == "time":
        return [value.shown.replace("T", " "), value.shown.replace("T", " ").removesuffix("+00:00")]
    if column_type.bits:
        return [float(value.written), str(float(value.written))]
    return [value.shown]


def test_sample(db, typed):
    with db.scope(typed.table) as scope:
        covered = IncidentRows(scope, symptom_of(metric(typed.table, "row_count"), typed.span))
        names, rows = sample_rows(covered, 1000)
    assert names == ["ts", "id", *typed.columns]
    json.dumps(rows, allow_nan=False)
    wrong = set()
    for row, (_, values) in zip(sorted(rows, key=lambda r: int(r[1])), typed.rows, strict=True):
        for each, found, value in zip(typed.types, row[2:], values, strict=True):
            if value and each.kind == "number" and not each.bits and found != value.shown:
                is_right = str(Decimal(str(found)).compare_total_mag(value.meant)) == "0" or (
                    Decimal(str(found)) == value.meant
                )
            else:
                is_right = found in (_as_sampled(typed, each, value) if value else [None])
            if not is_right:
                wrong.add(f"{each.name}: {found!r}, not {value}")
    report(sorted(wrong))


def test_causes_are_looked_for(db, typed):
    symptom = symptom_of(metric(typed.table, "row_count"), typed.span)
    whole, parts = break_down(db, symptom, Measure("row_count"), (symptom.span,))
    assert sum(reading.rows for reading in whole) == len(typed.rows)
    assert {sum(reading.rows for reading in part) for part in parts.values()} == {len(typed.rows)}


def test_init_samples_every_column(db, typed):
    table = typed.table
    with db.scope(table) as scope:
        sampled = {each.name: each for each in sampling.read_sample(scope, NOW, 1000).columns}
    for name, each in typed.columns.items():
        filled = sum(bool(value) for day in typed.days[name] for value in day)
        assert len(sampled[name].present) == filled or each.family == "time", each.name
        assert sampled[name].column.kind == each.kind, each.name
    with survey(db.project, "db", NOW) as found:
        (proposal,) = found.propose([r for r in found.relations if r.name == table.relation])
    assert (found.unreadable, proposal.key) == ({}, "id")
    assert not any("could not" in note for note in proposal.notes)


def test_each_type_of_time_as_the_timestamp(db, typed):
    now, cases = at("2024-03-03"), []
    for name, each in typed.columns.items():
        if each.family != "time":
            continue
        counted = metric(typed.table, "row_count", timestamp=Timestamp(name))
        meant = [value.meant for day in typed.days[name] for value in day if value]
        rows = [sum(text.startswith(f"2024-03-0{n}") for text in meant) for n in (1, 2)]
        cases.append(Case(each.name, counted, rows))
        fresh = metric(typed.table, "freshness", timestamp=Timestamp(name), scope=Scope.FULL_TABLE)
        assert db.values(fresh, "2024-03-02", "2024-03-03", now=now) == [86_400], each.name
        assert [flaw for flaw in db.validate([counted], now) if flaw.is_error] == []
        with db.scope(typed.table) as scope:
            hours = Arrivals(scope, counted.timing, now).first_look().hours
            activity = sampling.read_activity(scope, Timestamp(name), now, 1000).rows_by_hour
        recent = sum(text.startswith("2024") for text in meant)
        assert sum(hour.rows for hour in hours) == sum(activity.values()) == recent, each.name
    check(db, cases, ("2024-03-01", "2024-03-03"))


def test_a_look_survives_any_time_of_loading(db, typed):
    for each in (each for each in typed.types if each.kind == "timestamp"):
        table = typed.create({"loaded_at": each}, [(n, [v]) for n, v in enumerate(each.values)])
        timing = metric(table, "row_count").timing
        timing = replace(timing, timestamp=Timestamp("ts", timezone="Asia/Tokyo"))
        with db.scope(table) as scope:
            hours = Arrivals(scope, timing, at("2024-03-15")).first_look().hours
        assert sum(hour.rows for hour in hours) == len(each.values), each.name


def test_the_table_is_watched(db, typed):
    kinds = "table_size", "last_write", "schema"
    asks = (ask(metric(typed.table, k, scope=Scope.FULL_TABLE), *typed.span) for k in kinds)
    size, written, schema = db.answers(*asks)
    assert (size.error, written.error, schema.error) == (None, None, None)
    assert size.readings[0].value == len(typed.rows)
    assert schema.readings[0].value == len(typed.types) + 2
