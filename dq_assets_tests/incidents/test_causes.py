"""Offending rows and contributors, on every engine."""

from datetime import datetime, timedelta

import pytest
import yaml

from dq_assets.core.errors import DqError
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.investigating import causes
from dq_assets_tests.conformance.engines import ENGINES
from dq_assets_tests.support.shop import Shop

KINDS = {
    "id": "int",
    "ts": "naive",
    "Country": "text",
    "paid": "bool",
    "email": "text",
    "amount": "float",
    "code": "int",
}
BAD_DAY = 8


def rows():
    """40 a day. On the bad day, 8 of the 10 from DE are missing, and those from O'Hare are odd."""
    for day in range(10):
        for n in range(40):
            country, number = ("DE", "FR", "US", "O'Hare")[n % 4], 100 * day + n
            email, amount, code = f"u{n}@example.com", 10.0, number
            if day == BAD_DAY and country == "DE" and n >= 8:
                continue
            if day == BAD_DAY and country == "O'Hare":
                email, amount, code = None if n < 16 else f"x{n}", 1000.0 + n, -1
            stamp = datetime(2026, 3, 2 + day) + timedelta(minutes=30 * n)
            yield number, stamp, country, n % 8 < 4, email, amount, code


def metric(kind, column=None, *, options=None, **monitor):
    return {"type": kind, "monitor": monitor, **({"column": column} if column else {})} | (
        options or {}
    )


ODD = list(range(803, 840, 4))
OHARE = "Country", "O'Hare"
CASES = {
    "rows": (metric("row_count", min=35), None, ("Country", "DE")),
    "nulls": (metric("null_percent", "email", max=1), ODD[:4], OHARE),
    "valid": (metric("match_percent", "email", options={"condition": "email"}, min=99), ODD, OHARE),
    "negative": (
        metric("match_count", "code", options={"condition": "negative"}, max=0),
        ODD,
        OHARE,
    ),
    "repeats": (metric("duplicate_count", "code", max=0), ODD, OHARE),
    "largest": (metric("max", "amount", max=100), ODD, OHARE),
    "mean": (metric("avg", "amount", max=100), None, OHARE),
    "spread": (metric("stddev", "amount", max=100), None, None),
    "shortest": (metric("min_length", "email", min=6), ODD[4:], None),
    "fresh": (metric("freshness", options={"where": "\"Country\" = 'DE'"}, max=43200), None, None),
    "sliced": (
        metric("null_count", "email", options={"slice_by": ["Country"], "where": "paid"}, max=0),
        [803, 811],
        None,
    ),
    "countries": (
        metric("distinct_count", "Country", options={"where": "id <> 800 AND id <> 804"}, min=4),
        None,
        ("Country", "DE"),
    ),
    "known": (
        metric(
            "match_percent",
            "code",
            options={"condition": {"present_in": {"table": "codes", "column": "code"}}},
            min=99,
        ),
        ODD,
        OHARE,
    ),
}


@pytest.fixture(scope="module", params=[each for each in ENGINES if "unindexed" not in each.id])
def workspace(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("causes")
    engine, shop = request.param(request, folder), Shop(folder)
    table = engine.create(KINDS, list(rows()))
    codes = engine.create({"code": "int"}, [(None,), *((n,) for n in range(1000))])
    metrics = yaml.safe_dump({name: case[0] for name, case in CASES.items()})
    quoted = metrics.replace('"Country"', engine.dialect.quote("Country"))
    settings = {"timestamp": "ts", "start": "2026-03-02", "metrics": yaml.safe_load(quoted)}
    tables = {"t": {"table": table.name, **settings}, "codes": {"table": codes.name}}
    shop.config.write_text(yaml.safe_dump({"sources": {"db": engine.url}, "tables": tables}))
    assert not [outcome.error for outcome in shop.collect_quickly("2026-03-12") if outcome.error]
    with shop.workspace() as opened:
        yield opened


def incident(workspace, name):
    members = (member for group in list_groups(workspace) for member in group.members)
    (found,) = [member for member in members if member.metric == f"t.{name}"]
    return found


def sampled_ids(workspace, name, limit=100):
    columns, found = causes.sample(workspace, incident(workspace, name), limit)
    assert columns[: len(KINDS)] == list(KINDS)
    assert {len(row) for row in found} == {len(columns)}
    return [row[0] for row in found]


def test_the_query_finds_exactly_the_offending_rows(workspace):
    expected = {name: ids for name, (_, ids, _) in CASES.items() if ids}
    assert {name: sorted(sampled_ids(workspace, name)) for name in expected} == expected
    assert sorted(sampled_ids(workspace, "rows")) == [r[0] for r in rows() if r[0] // 100 == 8]


def test_offending_rows_are_counted_beyond_the_sample(workspace):
    expected = {name: len(ids) for name, (_, ids, _) in CASES.items() if ids}
    found = {name: causes.offending(workspace, incident(workspace, name), 1) for name in expected}
    assert {name: each.total for name, each in found.items()} == expected
    most = max(expected, key=expected.get)
    assert found[most].summary == f"The first 1 of {expected[most]} rows."


def test_the_worst_rows_come_first(workspace):
    assert sampled_ids(workspace, "mean", 2) == sampled_ids(workspace, "spread", 2) == [839, 835]
    assert sampled_ids(workspace, "fresh", 2) == [804, 800]


def test_the_value_behind_the_change_is_named_and_no_other(workspace):
    found = {
        name: causes.explain(workspace, incident(workspace, name)).contributors for name in CASES
    }
    assert {name: [(c.column, c.value) for c in each] for name, each in found.items()} == {
        name: [blamed] if blamed else [] for name, (*_, blamed) in CASES.items()
    }
    sentence = "100% of the missing rows have Country = DE (normally 25% of rows)."
    assert found["rows"][0].sentence == sentence


def test_a_sample_is_bounded(workspace):
    with pytest.raises(DqError, match="1 to 1,000 rows"):
        causes.sample(workspace, incident(workspace, "rows"), 10**6)
