"""Every column type in every metric and condition: the right value, or a refusal."""

import math
import re
import statistics
from decimal import Decimal
from fractions import Fraction

import pandas as pd
import pytest

from dq_assets.core.catalog.predicates import WITH_ARGUMENT, WORDS
from dq_assets_tests.conformance.column_types.checking import FAULT, REFUSED, Case, Either, check
from dq_assets_tests.conformance.column_types.model import UUIDS
from dq_assets_tests.conformance.reading import metric
from dq_assets_tests.conformance.test_types import NULLS, NUMERIC, OPTIONS, UNIQUENESS


def _shape(name):
    def expect(numbers):
        least, width = min(numbers), (max(numbers) - min(numbers)) or 1
        return NUMERIC[name](pd.Series([float((n - least) / width) for n in numbers]))

    return expect


def _quantile(share):
    def expect(numbers):
        ranked, place = sorted(numbers), Fraction(share) * (len(numbers) - 1)
        below, above = ranked[math.floor(place)], ranked[math.ceil(place)]
        return below + (above - below) * (place % 1)

    return expect


def _positives(numbers):
    return [n for n in numbers if n > 0]


EXACTLY = {
    "sum": sum,
    "avg": statistics.mean,
    "min": min,
    "max": max,
    "stddev": statistics.stdev,
    "variance": statistics.variance,
    "median": statistics.median,
    "percentile": _quantile("0.925"),
    "skew": _shape("skew"),
    "kurtosis": _shape("kurtosis"),
    "geometric_mean": lambda numbers: statistics.geometric_mean(_positives(numbers)),
    "harmonic_mean": lambda numbers: statistics.harmonic_mean(_positives(numbers)),
}
ADDING = ("sum", "avg", "variance", "stddev", "skew", "kurtosis")
LENGTHS = {"min_length": min, "avg_length": statistics.mean, "max_length": max}


def is_number(meant):
    return isinstance(meant, Decimal) and not meant.is_nan()


def of_numbers(kind, column_type, day):
    meant = [value.meant for value in day if value]
    if not all(is_number(each) and each.is_finite() for each in meant):
        return FAULT
    numbers = list(map(Fraction, meant))
    if len(numbers) < 4 and kind == "kurtosis":
        return None
    try:
        rough = float(right := EXACTLY[kind](numbers))
    except OverflowError:
        return FAULT if kind != "geometric_mean" else Either(None)
    is_whole = all(n.denominator == 1 for n in numbers) and not column_type.bits
    if not (is_whole and kind in ("sum", "min", "max")):
        right = pytest.approx(rough, rel=1e-6 if column_type.bits == 32 else 1e-9, abs=1e-12)
    # A fourth power leaves the doubles, and a sum of 38 digits leaves the decimals.
    is_long = any(len(each.as_tuple().digits) >= 38 for each in meant) and not column_type.bits
    is_far = max(map(abs, numbers)) > 1e75 or (is_long and not is_whole and kind in ADDING)
    return Either(right) if is_far else right


def cases_of(typed, kind, expect, takes=lambda column_type: True, **options):
    return [
        Case(
            f"{kind} of {each.name}",
            metric(typed.table, kind, name, **options),
            [expect(each, day) for day in typed.days[name]] if takes(each) else REFUSED,
        )
        for name, each in typed.columns.items()
    ]


def test_numbers_and_lengths(db, typed):
    assert EXACTLY.keys() == NUMERIC.keys()
    cases = []
    for kind in EXACTLY:
        cases += cases_of(
            typed,
            kind,
            lambda each, day, kind=kind: of_numbers(kind, each, day),
            lambda each: each.kind == "number",
            **OPTIONS.get(kind, {}),
        )
    for kind, expect in LENGTHS.items():
        cases += cases_of(
            typed,
            kind,
            lambda _, day, expect=expect: pytest.approx(expect(len(v.meant) for v in day if v)),
            lambda each: each.kind == "text",
        )
    check(db, cases, typed.span)


def test_nulls_and_distinct_values(db, typed):
    def frame(day):
        names = [value and repr(value.shown if value.meant != 0 else 0) for value in day]
        return pd.DataFrame({"x": names})

    cases = []
    for kind, expect in NULLS.items():
        cases += cases_of(typed, kind, lambda _, d, e=expect: pytest.approx(e(frame(d).x)))
    for kind, expect in UNIQUENESS.items():
        cases += cases_of(typed, kind, lambda _, d, e=expect: pytest.approx(e(frame(d).dropna())))
    cases += [
        case._replace(
            label=f"{case.label}, with ts",
            metric=metric(typed.table, "distinct_count", "ts", *case.metric.measure.columns),
        )
        for case in cases
        # fakesnow's arrays cannot mix types, as Snowflake's do.
        if case.metric.measure.type == "distinct_count" and typed.name != "snowflake"
    ]
    check(db, cases, typed.span)


def _instant(value):
    """Return what sorts as the time does. MySQL's invalid ones come first."""
    if found := re.match(r"([+-]?\d+)(-.*)", value.meant):
        return int(found[1]), found[2]
    return math.inf if value.meant == "infinity" else -math.inf, ""


def _is_writable(column_type, value):
    """Whether dq.yaml can name it."""
    if column_type.family == "time":
        return value.meant[:2] in ("19", "20") and value.meant[:4] > "1970"
    return column_type.kind != "number" or (is_number(value.meant) and abs(value.meant) < 1e300)


def _argument(column_type, value):
    return float(value.written) if column_type.bits else value.shown


def conditions_of(typed, column_type):
    """Yield each condition with its test of a value, which is None where it does not fit."""
    kind, first, second = column_type.kind, *column_type.values[:2]
    is_time, is_text = column_type.family == "time", kind == "text"

    def is_wordy(value):
        """SQLite has no infinite times. Text that is no time meets no condition on times."""
        return is_time and typed.name == "sqlite" and not value.meant[-1].isdigit()

    writable = [each for each in column_type.values if _is_writable(column_type, each)]
    for each in writable[2:]:
        yield {"equals": _argument(column_type, each)}, lambda v, e=each: v.meant == e.meant
    chosen = first, writable[-1]
    yield (
        {"in": [_argument(column_type, each) for each in chosen]},
        lambda v: None if is_wordy(v) else v.meant in [each.meant for each in chosen],
    )

    def of(test, fits):
        return test if fits else None

    def numeric(test):
        return of(lambda v: is_number(v.meant) and test(v.meant), kind == "number")

    def timed(test):
        return lambda v: None if is_wordy(v) else test(_instant(v))

    at_least = {"min": _argument(column_type, second)}
    if is_time:
        yield at_least, timed(lambda instant: instant >= _instant(second))
        yield "not_in_future", timed(lambda instant: instant <= (2024, "-06"))
    else:
        ordered = of(lambda v: v.meant >= second.meant, is_text)
        yield at_least, ordered or numeric(lambda n: n >= second.meant)
    yield "zero", numeric(lambda n: n == 0)
    yield "negative", numeric(lambda n: n < 0)
    yield "nan", of(lambda v: v.shown == "NaN", kind == "number")
    yield "empty", of(lambda v: not v.meant.strip(" "), is_text)
    yield "timestamp", of(lambda v: False, is_text)
    for word, digit in (("true", 1), ("false", 0)):
        is_truth = of(lambda v, w=word, d=digit: v.meant in (w, d), column_type.family == "number")
        yield word, is_truth or of(lambda v, w=word: v.meant == w, is_text)
    if kind == "number":
        yield "latitude", numeric(lambda n: abs(n) <= 90)
        yield {"regex": r"^\d"}, lambda v: None  # Engines spell numbers in their own ways.
        return
    is_spelled = kind in ("text", "other") and column_type.family not in ("bytes", "shape")
    start = str(first.shown)[:2]
    escaped = re.sub(r"[\\%_]", r"\\\g<0>", start)
    yield (
        {"length": len(str(first.shown))},
        of(lambda v: len(v.shown) == len(first.shown), is_spelled),
    )
    yield {"like": f"{escaped}%"}, of(lambda v: v.shown.startswith(start), is_spelled)
    yield (
        {"regex": "^[a-z].*[a-z]$"},
        of(lambda v: re.fullmatch("[a-z].*[a-z]", v.shown) or False, is_spelled),
    )
    yield "uuid", of(lambda v: v.shown.lower() in UUIDS, is_spelled)


def test_conditions(db, typed):
    cases, named = [], set()
    for name, each in typed.columns.items():
        for condition, test in conditions_of(typed, each):
            named.add(condition if isinstance(condition, str) else next(iter(condition)))
            if test and test(each.values[0]) is None:
                continue
            for negate in (False, True) if "in" in condition or "min" in condition else (False,):
                counted = metric(
                    typed.table, "match_count", name, condition=condition, negate=negate
                )
                expected = test and [
                    sum(test(v) is not None and bool(test(v)) != negate for v in day if v)
                    for day in typed.days[name]
                ]
                label = f"{'not ' * negate}{condition} of {each.name}"
                cases.append(Case(label, counted, expected or REFUSED))
    if len(typed.types) > 9:
        assert named | {"range", "sql", "present_in"} >= {*WITH_ARGUMENT, *WORDS}
    check(db, cases, typed.span)


def test_presence_in_another_table(db, typed):
    found = {name: (each.values[0], each.values[2]) for name, each in typed.columns.items()}
    columns = {f"k{name}": each for name, each in typed.columns.items()}
    indexed = [
        name
        for name, each in columns.items()
        if typed.engine.indexes and each.kind != "other" and "TEXT " not in each.name[:9]
    ]
    rows = [(0, row) for row in zip(*found.values(), strict=True)]
    others = {"": typed.create(columns, rows)}
    if indexed:
        others[", indexed"] = typed.create(columns, rows, indexed)
    cases = [
        Case(
            f"present_in of {each.name}{how}",
            metric(
                typed.table,
                "match_count",
                name,
                condition={"present_in": {"table": other.name, "column": f"k{name}"}},
                counterpart=other,
            ),
            [sum(value in found[name] for value in day) for day in typed.days[name]],
        )
        for name, each in typed.columns.items()
        for how, other in others.items()
        if not how or f"k{name}" in indexed
    ]
    for at in range(0, len(cases), 20):  # An engine joins only so many tables.
        check(db, cases[at : at + 20], typed.span)
