"""Score one wide table, spliced from the columns of a folder's real ones, beside those tables.

Their days are lined up by weekday, so no holidays are set, and only columns are scored. The splice
has the real oddities of every table, on different days: more than any one wide table would.
"""

import argparse
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from benchmarks.tables.examples import profiles
from benchmarks.tables.injecting import inject
from benchmarks.tables.kinds import KINDS
from benchmarks.tables.real_tables import (
    WARM_UP_DAYS,
    RealTable,
    days_of,
    healthy_days,
    tables_in,
)
from dq_assets.core.monitor import Monitor
from dq_assets.core.profiles import ROWS, column_of, column_slice
from dq_assets.core.windows import DAY, Grid
from dq_assets.detect.profiles.judging import History, ProfileJudge

DAYS, DAYS_APART = 350, 19
MONDAY = 20_458 * DAY


class Part(NamedTuple):
    """Days are counted from the table's first Monday."""

    clean: History
    damaged: History
    healthy: set[int]
    faults: dict[int, list[str]]
    """The slices that each damages."""


def read(table: RealTable) -> Part | None:
    rows = table.rows()
    days = days_of(rows)
    days = days[-days[0].day_of_week % 7 :][:DAYS]
    if len(days) < DAYS:
        return None

    def named(column: str | None) -> str:
        return ROWS if column is None else column_slice(f"{table.name} {column}")

    def lined_up(arrived: pd.DataFrame) -> History:
        shift = MONDAY - int(days[0].timestamp())
        return {
            named(column_of(key)): {s + shift: p for s, p in each.items()}
            for key, each in profiles(table, arrived, days).items()
        }

    random = np.random.default_rng(zlib.crc32(table.name.encode()))
    damaged, faults = inject(rows, days[WARM_UP_DAYS::DAYS_APART], KINDS, random)
    return Part(
        lined_up(rows),
        lined_up(damaged),
        {(day - days[0]).days for day in healthy_days(rows)},
        {(d - days[0]).days: list(map(named, f.columns)) for d, f in faults.items() if f.columns},
    )


def flagged(histories: list[History]) -> set[tuple[str, int]]:
    """Judge these as one table, with the rows of the first. Return the anomalous slices' days."""
    history = {
        key: {start: point._replace(verdict=None) for start, point in points.items()}
        for each in reversed(histories)
        for key, points in each.items()
    }
    ProfileJudge(Grid(), Monitor()).judge(history)
    return {
        (key, (start - MONDAY) // DAY)
        for key, points in history.items()
        for start, point in points.items()
        if key != ROWS and point.verdict and point.verdict.findings
    }


def score(parts: list[Part]) -> dict[str, int]:
    """Columns that begin to fail on the same day are one alert."""
    usual = flagged([part.clean for part in parts])
    healthy = {key: part.healthy for part in parts for key in part.clean}
    alerts = {day for key, day in usual if (key, day - 1) not in usual and day in healthy[key]}
    caught = 0
    for hit in parts:  # one at a time, or the splice would have a fault on most days
        found = flagged([part.damaged if part is hit else part.clean for part in parts]) - usual
        caught += sum(any((k, day) in found for k in keys) for day, keys in hit.faults.items())
    return {
        "columns": len(healthy) - 1,
        "alerts": len(alerts),
        "faults": sum(len(part.faults) for part in parts),
        "caught": caught,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    tables = [table for folder in parser.parse_args().folders for table in tables_in(folder)]
    parts = list(filter(None, map(read, tables)))
    alone, spliced = pd.DataFrame([score([part]) for part in parts]), score(parts)
    rows = {f"{len(parts)} tables": alone.sum(), "their mean": alone.mean(), "spliced": spliced}
    print(pd.DataFrame(rows).T.round(1).to_string())
    print(f"The splice raises {spliced['alerts'] / alone.alerts.mean():.1f} times a table's alerts")


if __name__ == "__main__":
    main()
