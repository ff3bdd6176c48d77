"""Every aggregate type, in each scope and with filters and slices, against pandas and scipy."""

import math
import random
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pandas as pd
import pytest
from scipy import stats

from dq_assets.core.catalog import metric_types
from dq_assets.core.timing import Scope, WindowType
from dq_assets.core.windows import DAY
from dq_assets_tests.conformance.reading import ask, by_slice, close, metric, values

KINDS = {
    "ts": "zoned",
    "größe (kg)": "float",
    "order": "int",
    "Price": "decimal",
    "name": "text",
    "grp": "text",
    "flag": "int",
}
START, END = "2024-03-01", "2024-03-09"
DAYS = pd.date_range(START, END, tz="UTC", inclusive="left")
SIZES = [40, 1, 0, 2, 3, 60, 5, 25]
ALL_NULL_DAY = 6


def _rows():
    draw = random.Random(1)
    for day, size in enumerate(SIZES):
        for _ in range(size):
            measured = (
                draw.lognormvariate(0, 1) - 0.4,
                draw.randint(-3, 12),
                Decimal(draw.randint(-500, 90_000)) / 100,
                draw.choice(["", "a", "A", "añejo", "it's", "日本語", "a b"]),
            )
            yield (
                datetime(2024, 3, 1 + day, tzinfo=UTC) + timedelta(seconds=draw.randrange(DAY)),
                *(None if day == ALL_NULL_DAY or draw.random() < 0.15 else v for v in measured),
                draw.choice(["x", "y", None]),
                draw.randint(0, 1),
            )


ROWS = list(_rows())
FRAME = pd.DataFrame(ROWS, columns=list(KINDS)).astype({"Price": float, "order": float})


def _of_positives(mean):
    return lambda s: mean(s[s > 0]) if (s > 0).any() else None


def _share(part, whole):
    return 100 * part / whole if whole else None


NUMERIC = {
    "sum": pd.Series.sum,
    "avg": pd.Series.mean,
    "min": pd.Series.min,
    "max": pd.Series.max,
    "stddev": pd.Series.std,
    "variance": pd.Series.var,
    "median": lambda s: s.dropna().median(),
    "percentile": lambda s: s.quantile(0.925),
    "skew": pd.Series.skew,
    "kurtosis": pd.Series.kurt,
    "geometric_mean": _of_positives(stats.gmean),
    "harmonic_mean": _of_positives(stats.hmean),
}
TEXTUAL = {
    "min_length": lambda s: s.str.len().min(),
    "avg_length": lambda s: s.str.len().mean(),
    "max_length": lambda s: s.str.len().max(),
    "match_count": lambda s: (s == "a").sum(),
    "match_percent": lambda s: _share((s == "a").sum(), len(s)),
}
NULLS = {
    "null_count": lambda s: s.isna().sum(),
    "null_percent": lambda s: _share(s.isna().sum(), len(s)),
}
UNIQUENESS = {
    "distinct_count": lambda f: len(f.drop_duplicates()),
    "distinct_percent": lambda f: _share(len(f.drop_duplicates()), len(f)),
    "duplicate_count": lambda f: f.duplicated().sum(),
    "duplicate_percent": lambda f: _share(f.duplicated().sum(), len(f)),
}
OPTIONS = {
    "percentile": {"percentile": 92.5},
    "match_count": {"condition": {"equals": "a"}},
    "match_percent": {"condition": {"equals": "a"}},
    "sql": {"sql": "count(*) + 2 * count(name) -- rows: 100%"},
}
CASES = [
    ("row_count", (), len),
    ("sql", (), lambda f: len(f) + 2 * f["name"].count()),
    *(
        (kind, (column,), lambda f, c=column, e=expect: e(f[c]))
        for family, columns in (
            (NUMERIC, ["größe (kg)", "order", "Price"]),
            (TEXTUAL, ["name"]),
            (NULLS, ["name", "Price", "ts"]),
        )
        for kind, expect in family.items()
        for column in columns
    ),
    *(
        (kind, columns, lambda f, c=columns, e=expect: e(f[list(c)].dropna()))
        for kind, expect in UNIQUENESS.items()
        for columns in (("name",), ("order",), ("name", "order", "grp"))
    ),
]


@pytest.fixture(scope="session")
def table(engine):
    return engine.create(KINDS, ROWS)


def asks(table, start=START, end=END, **settings):
    return [
        ask(metric(table, kind, *columns, **OPTIONS.get(kind, {}), **settings), start, end)
        for kind, columns, _ in CASES
    ]


def days(frame, lookback=1):
    ends = DAYS + pd.Timedelta(days=1)
    return [frame[(frame.ts >= e - pd.Timedelta(days=lookback)) & (frame.ts < e)] for e in ends]


def check(answers, windows, pick=values):
    for answer, (kind, columns, expect) in zip(answers, CASES, strict=True):
        assert pick(answer) == close(map(expect, windows)), (kind, columns)


def test_the_suite_covers_every_type():
    elsewhere = {"freshness", "distribution", "schema", "compare", "reconcile", "profile"}
    elsewhere |= {"table_size", "last_write"}
    built_in = {name for name in metric_types() if not name.startswith("test_")}
    assert {kind for kind, *_ in CASES} | elsewhere == built_in


def test_by_day(db, table):
    answers = db.answers(*asks(table))
    check(answers, days(FRAME))
    for answer in answers:
        assert [(r.rows, r.table_rows) for r in answer.readings] == [(n, n) for n in SIZES]
        assert answer.spans == answer.request.spans


def test_one_window(db, table):
    check(db.answers(*asks(table, START, "2024-03-02")), days(FRAME)[:1])
    check(db.answers(*asks(table, "2024-03-03", "2024-03-04")), days(FRAME)[2:3])


def test_full_table(db, table):
    check(db.answers(*asks(table, START, "2024-03-02", scope=Scope.FULL_TABLE)), [FRAME])


def test_an_empty_full_table(db, engine):
    empty = engine.create(KINDS, [])
    check(db.answers(*asks(empty, START, "2024-03-02", scope=Scope.FULL_TABLE)), [FRAME[:0]])


def test_where(db, table):
    where = "flag = 1 OR grp LIKE 'x%' OR name = ':x' -- a comment"
    kept = FRAME[(FRAME.flag == 1) | (FRAME.grp == "x")]
    answers = db.answers(*asks(table, where=where), *asks(table))
    check(answers[: len(CASES)], days(kept))
    check(answers[len(CASES) :], days(FRAME))
    for answer in answers[: len(CASES)]:
        assert [r.rows for r in answer.readings] == [len(day) for day in days(kept)]
        assert [r.table_rows for r in answer.readings] == SIZES


def test_slices(db, table):
    answers = db.answers(*asks(table, slice_by=("grp",), where="flag = 1"))
    kept = FRAME[FRAME.flag == 1]
    for group in ("x", "y", None):
        rows = kept[kept.grp == group] if group else kept[kept.grp.isna()]
        check(answers, days(rows), lambda answer, group=group: by_slice(answer)[(group,)])


def test_rolling_windows(db, table):
    answers = db.answers(*asks(table, window_type=WindowType.CLOCK_TIME, lookback=3 * DAY))
    check(answers, days(FRAME, lookback=3))


@pytest.mark.parametrize(
    ("odd", "feature", "word"),
    [(math.nan, "nan", "NaN"), (math.inf, "infinity", "Infinity"), (-math.inf, "infinity", "-Inf")],
)
def test_a_value_that_is_not_finite_is_a_fault_of_its_window(db, engine, odd, feature, word):
    engine.need(feature)
    first, second = (datetime(2024, 3, day, tzinfo=UTC) for day in (1, 2))
    numbers = [1.0, 2.0, 4.0, 8.0]
    rows = [(first, n) for n in [*numbers, odd]] + [(second, n) for n in numbers]
    table = engine.create({"ts": "zoned", "x": "float"}, rows)

    def read(kind, **settings):
        return ask(
            metric(table, kind, "x", **OPTIONS.get(kind, {}), **settings), START, "2024-03-03"
        )

    nulls, filtered, rolling, *answers = db.answers(
        read("null_count"),
        read("sum", where="x BETWEEN 0 AND 9"),
        read("max", window_type=WindowType.CLOCK_TIME),
        *map(read, NUMERIC),
    )
    assert (values(nulls), values(filtered), values(rolling)) == ([0, 0], [15, 15], [None, None])
    for answer, expect in zip(answers, NUMERIC.values(), strict=True):
        assert values(answer) == close([None, expect(pd.Series(numbers))])
        assert word in answer.readings[0].fault
        assert answer.readings[1].fault is None


@pytest.mark.parametrize(
    ("kind", "base", "step"),
    [
        ("int", 2**62, 1),
        ("int", -(2**62), 3),
        ("float", 1e15, 0.25),
        ("float", 1e6, 2**-20),
        ("decimal", Decimal(10**24), Decimal("0.01")),
    ],
)
def test_large_values_with_a_tiny_spread(db, engine, kind, base, step):
    if kind == "decimal":
        engine.need("long decimals")
    offsets = [step * n for n in (0, 1, 1, 2, 3, 5, 8, 13, 40)]
    first, second = (datetime(2024, 3, day, tzinfo=UTC) for day in (1, 2))
    rows = [(first, base + n) for n in offsets] + [(second, n) for n in offsets]
    table = engine.create({"ts": "zoned", "x": kind}, rows)
    kinds = ["sum", "variance", "stddev", "skew", "kurtosis"]
    total, *spreads = db.answers(*(ask(metric(table, k, "x"), START, "2024-03-03") for k in kinds))
    exact = sum(base + n for n in offsets)
    assert values(total)[0] == (exact if kind == "int" else pytest.approx(float(exact)))
    for answer, name in zip(spreads, kinds[1:], strict=True):
        scaled = NUMERIC[name](pd.Series([float(n / step) for n in offsets]))
        expected = scaled * float(step) ** {"variance": 2, "stddev": 1}.get(name, 0)
        assert values(answer) == pytest.approx([expected] * 2, rel=1e-9, abs=0), name


def test_a_constant_has_no_spread(db, engine):
    table = engine.create({"ts": "zoned", "x": "float"}, [(ROWS[0][0], 0.1)] * 7)
    for kind in ("variance", "skew", "kurtosis"):
        assert db.values(metric(table, kind, "x"), START, "2024-03-02") == [0]


def test_a_variance_too_large_for_the_columns_type(db, engine):
    amounts = [Decimal(9 * 10**25), Decimal(-9 * 10**25), Decimal(10**25)]
    table = engine.create({"ts": "zoned", "x": "decimal"}, [(ROWS[0][0], n) for n in amounts])
    expected = pd.Series(map(float, amounts)).var()
    assert db.values(metric(table, "variance", "x"), START, "2024-03-02") == close([expected])


def test_columns_are_found_in_any_case(db, table):
    found = db.values(metric(table, "max", "price"), START, END)
    assert found == close(day.Price.max() for day in days(FRAME))
