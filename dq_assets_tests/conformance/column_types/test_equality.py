"""`reconcile` and `compare` of every column type, within an engine and across two."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from itertools import product

import numpy as np
import pytest

from dq_assets_tests.conformance.column_types import tables
from dq_assets_tests.conformance.column_types.checking import REFUSED, Case, check
from dq_assets_tests.conformance.engines import CHOSEN
from dq_assets_tests.conformance.reading import Reader, metric

ROWS = 12
"""Of equal values on the first day, and of unequal ones on the second."""
DAYS = "2024-03-01", "2024-03-03"
PEERS = {
    "postgresql": ("duckdb", "sqlite"),
    "duckdb": ("sqlite",),
    "sqlite": (),
    "parquet": ("postgresql",),
    "csv": ("postgresql",),
}


def identity(pair, value):
    """Return what is the same for equal values of a pair of types, by the manual's rules."""
    meant = value and value.meant
    if isinstance(meant, str) and any(each.is_padded for each in pair):
        return meant.rstrip(" ")
    if not isinstance(meant, Decimal):
        return meant
    if not meant.is_finite():
        return str(meant)
    widths = [each.bits for each in pair if each.bits]
    is_kept = meant == int(meant) and abs(meant) < 2**64 and len(widths) < 2
    if not widths or is_kept or abs(meant) > (3.4e38 if min(widths) == 32 else 1.7e308):
        return meant
    return Decimal(float(np.float32(meant)) if min(widths) == 32 else float(meant))


def rows_of(pair):
    """Return pairs of equal values, and the unequal ones that look most alike."""
    choices = [[*each.values, *[None] * each.is_nullable] for each in pair]
    equal, unequal = [], []
    for values in product(*choices):
        ours, theirs = (identity(pair, value) for value in values)
        (equal if ours == theirs else unequal).append(values)

    def likeness(values):
        spellings = (str(value.shown).lower() if value else "" for value in values)
        return sum(a == b for a, b in zip(*spellings, strict=False)) if all(values) else 3

    unequal.sort(key=likeness, reverse=True)
    return [(some * ROWS)[:ROWS] for some in (equal[::-1], unequal)] if equal else None


def pairs_of(ours, theirs):
    """Pair each type with the first of its family on the other side, and on one engine itself."""
    pairs = [(each, each) for each in ours.types] if ours is theirs else []
    for side, (types, others) in enumerate(
        [(ours.types, theirs.types), (theirs.types, ours.types)]
    ):
        for each in types if side == 0 or not (ours is theirs or CHOSEN) else ():
            first = next((other for other in others if other.family == each.family), None)
            if first and each.family not in ("own", "shape"):
                pairs.append((first, each) if side else (each, first))
    return [pair for pair in {(a.name, b.name): (a, b) for a, b in pairs}.values() if rows_of(pair)]


def copies(ours, theirs, pairs):
    rows, made = list(map(rows_of, pairs)), []
    for side, typed in enumerate((ours, theirs)):
        columns = {f"c{n}": pair[side] for n, pair in enumerate(pairs)}
        # Files with the same columns would be one table.
        columns[f"side{side}"] = typed.types[0]
        values = [
            (day, [*(each[day][n][side] for each in rows), None])
            for day, n in product((0, 1), range(ROWS))
        ]
        made.append(replace(typed.create(columns, values), source=typed.source.name))
    return made, rows


def reconcile(sides, *columns, key="id"):
    options = {"to": sides[1].name, "key": [key]}
    return metric(sides[0], "reconcile", *columns, options=options, counterpart=sides[1])


def compare(sides, name):
    operands = tuple(metric(table, "row_count", slice_by=(name,)) for table in sides)
    return metric(sides[0], "compare", operands=operands)


def differences(answer):
    days = sorted({reading.start for reading in answer.readings})
    return answer.error or [
        sorted(r.value for r in answer.readings if r.start == day and r.value != 0) for day in days
    ]


def check_pairs(ours, theirs):
    pairs = pairs_of(ours, theirs)
    sides, rows = copies(ours, theirs, pairs)
    reconciled, compared = [], []
    for n, (pair, days) in enumerate(zip(pairs, rows, strict=True)):
        label = f"{pair[0].name} of {ours.name} and {pair[1].name} of {theirs.name}"
        reconciled.append(Case(label, reconcile(sides, f"c{n}"), [0, ROWS]))
        gaps = [Counter(identity(pair, value) for value, _ in day) for day in days]
        for gap, day in zip(gaps, days, strict=True):
            gap.subtract(identity(pair, value) for _, value in day)
        expected = [sorted(filter(None, gap.values())) for gap in gaps]
        if pair[0].family.startswith("nested") and ours is not theirs:
            expected = REFUSED
        compared.append(Case(label, compare(sides, f"c{n}"), expected))
    with Reader(ours.source, theirs.source) as db:
        check(db, reconciled, DAYS)
        check(db, compared, DAYS, differences)


def test_within_one_source(typed):
    check_pairs(typed, typed)


@pytest.mark.parametrize("peer", ["postgresql", "duckdb", "sqlite"])
def test_across_sources(request, tmp_path, typed, peer):
    if peer not in PEERS.get(typed.name, ("duckdb",)):
        pytest.skip("compared from the other side, or by way of a third engine")
    is_whole = "few" not in request.node.name
    check_pairs(typed, tables.start(peer, request, tmp_path, is_whole=is_whole, source="peer"))
