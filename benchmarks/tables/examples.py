"""The evidence in healthy and in damaged days, as the judge sees it."""

import tempfile
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from benchmarks.tables.injecting import Fault, inject
from benchmarks.tables.kinds import KINDS
from benchmarks.tables.real_tables import (
    DAY,
    WARM_UP_DAYS,
    RealTable,
    days_of,
    healthy_days,
    write_project,
)
from dq_assets.config import read_config
from dq_assets.core.monitor import Monitor
from dq_assets.core.profiles import ROWS, column_slice
from dq_assets.core.readings import Request
from dq_assets.core.spans import Instant, Span
from dq_assets.core.windows import Grid
from dq_assets.detect import budget
from dq_assets.detect.constants import LEAST_REFERENCE
from dq_assets.detect.profiles.judging import History, ProfileJudge, Stretch
from dq_assets.detect.profiles.points import counts_of
from dq_assets.detect.profiles.verdicts import Observation, SliceVerdict
from dq_assets.warehouse import Warehouses

DRAWS = 3
"""Faults for each day."""
_APART = 200 * 364 * 86_400
"""A damaged day is put this much later than the real one, so that one matrix can hold both."""


class Drawn(NamedTuple):
    table: RealTable
    healthy: set[Instant]
    clean: History
    damaged: list[tuple[History, dict[Instant, Fault]]]


def draw(table: RealTable) -> Drawn:
    rows, damaged = table.rows(), []
    days, random = days_of(rows), np.random.default_rng(zlib.crc32(table.name.encode()))
    for _ in range(DRAWS):
        arrived, faults = inject(rows, days[WARM_UP_DAYS:], KINDS, random)
        by_start = {int(day.timestamp()): fault for day, fault in faults.items()}
        damaged.append((profiles(table, arrived, days), by_start))
    healthy = {int(day.timestamp()) for day in healthy_days(rows)}
    return Drawn(table, healthy, profiles(table, rows, days), damaged)


def profiles(
    table: RealTable, rows: pd.DataFrame, days: pd.DatetimeIndex, interval: str = "day"
) -> History:
    """Read the days' profiles as a collection does."""
    span = Span(int(days[0].timestamp()), int((days[-1] + DAY).timestamp()))
    with tempfile.TemporaryDirectory() as scratch:
        project = read_config(write_project(Path(scratch), table, rows, days, interval)).resolve()
        with Warehouses(project) as warehouses:
            request = Request(project.metrics["events.profile"], (span,), span.end)
            [[answer]] = warehouses.read([request])
    if answer.error:
        raise SystemExit(f"{table.name}: {answer.error}")
    history: dict[str, dict[Instant, Observation]] = {}
    for each in answer.readings:
        seen = Observation(
            counts_of(each.slice, each.detail or {}), each.rows, verdict=SliceVerdict()
        )
        history.setdefault(each.slice, {})[each.start] = seen
    return history


def findings(drawn: Drawn) -> pd.DataFrame:
    """Return a row for each finding: its terms, its `prior`, and where it was found.

    Every day is compared with the real days before it. A day without findings has one empty row.
    """
    table, clean = drawn.table, drawn.clean
    judge = ProfileJudge(Grid(), Monitor(holiday_countries=(table.country,) * bool(table.country)))
    keys = [ROWS, *sorted(clean.keys() - {ROWS})]
    parts, places, allowance = [], [], budget.allowance(budget.among_columns(len(keys) - 1))
    for number, (damaged, faults) in enumerate(drawn.damaged):
        both = {k: clean[k] | {s + _APART: p for s, p in damaged[k].items()} for k in keys}
        stretch = Stretch(judge, both, sorted(both[ROWS]))
        cases = [(start, start + _APART, fault) for start, fault in faults.items()]
        cases += [(s, s, None) for s in sorted(clean[ROWS])[LEAST_REFERENCE:] if number == 0]
        for start, shown, fault in cases:
            evidence = stretch.compare(start, stretch.row[shown])[0].evidence()
            slices = stretch.matrix.slice[evidence.places]
            # Where the rows are all there, only the damaged columns can show the fault.
            is_rewritten = fault and len(fault.rows) == clean[ROWS][start].table_rows
            blamed = [keys.index(column_slice(c)) for c in fault.columns] if is_rewritten else []
            kept = np.flatnonzero(np.isin(slices, blamed) | (not blamed))
            case = (f"{table.name} {number} {shown}", start, fault.kind if fault else "")
            discount = stretch.discounts[stretch.row[start]]
            handicaps = allowance + discount * stretch.matrix.is_seasonal[evidence.places]
            own = [(*case, slices[at], evidence.priors[at], handicaps[at]) for at in kept]
            places += own or [(*case, 0, "", 0)]
            terms = np.column_stack(list(evidence.terms.values()))[kept]
            parts.append(terms if len(kept) else np.zeros((1, len(evidence.terms))))
    found = pd.DataFrame(places, columns=["case", "start", "kind", "slice", "prior", "handicap"])
    terms = pd.DataFrame(np.concatenate(parts), columns=list(evidence.terms)).add_prefix("term ")
    return found.join(terms).assign(table=table.name, is_healthy=found.start.isin(drawn.healthy))
