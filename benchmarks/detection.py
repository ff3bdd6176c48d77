"""Score the detector on labelled series, and time it.

    python benchmarks/detection.py FOLDER

FOLDER holds files called GRAIN_KIND_SOURCE-NAME.csv with the columns timestamp, value and label:
1 for a fault, 0 for a normal point, -1 for one that is not scored.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import pandas as pd

from dq_assets import backtest
from dq_assets.detect import constants, interval, learned, rules, runs, training
from dq_assets.detect.model import Bools, Ints

KINDS = {
    "count": ("row_count", "incremental"),
    "total": ("row_count", "full_table"),
    "distinct": ("distinct_count", "incremental"),
    "avg": ("avg", "incremental"),
    "pct": ("match_percent", "incremental"),
    "nullpct": ("null_percent", "incremental"),
}


@dataclass(frozen=True)
class Case:
    grain: str
    kind: str
    series: "pd.Series[float]"
    labels: Ints


def load(path: Path) -> Case:
    grain, kind, _ = path.stem.split("_", 2)
    frame = pd.read_csv(path, index_col="timestamp", parse_dates=True).sort_index()
    return Case(grain, kind, frame["value"], frame["label"].to_numpy())


def run_numbers(mask: Bools) -> Ints:
    """Number the runs of True from 1; 0 elsewhere."""
    return np.asarray((mask & ~np.append(False, mask[:-1])).cumsum() * mask)


def count(labels: Ints, flags: Bools, is_empty: Bools) -> Counter[str]:
    """A fault is caught if any of its points is flagged. A run of other flags is one alarm."""
    faults, normal = run_numbers(labels == 1), labels == 0
    alarms = run_numbers(flags & (faults == 0))
    hit = flags & (faults > 0)
    caught = len(set(faults[hit]))
    incidents = (~flags & ~is_empty).cumsum()  # An empty point ends none.
    return Counter(
        faults=int(faults.max()),
        caught=caught,
        false_alarms=int(np.count_nonzero(np.unique(alarms[normal]))),
        splits=len(set(zip(faults[hit], incidents[hit], strict=True))) - caught,
        false_points=int(np.count_nonzero(flags & normal)),
        normal_points=int(np.count_nonzero(normal)),
    )


def scores(counts: Iterable[Counter[str]]) -> dict[str, float]:
    total = sum(counts, Counter[str]())
    recall = total["caught"] / max(total["faults"], 1)
    precision = total["caught"] / max(total["caught"] + total["false_alarms"], 1)
    # Otherwise one endless alarm would cost little.
    precision *= 1 - total["false_points"] / total["normal_points"]
    return {
        "faults": total["faults"],
        "recall": recall,
        "false alarms per 1,000": 1000 * total["false_alarms"] / total["normal_points"],
        "caught": total["caught"],
        "false alarms": total["false_alarms"],
        "extra runs": total["splits"],
        "F1": 2 * precision * recall / (precision + recall) if recall else 0,
    }


def report(title: str, cases: list[Case], counts: list[Counter[str]]) -> None:
    rows = {"all": scores(counts)}
    for grain in sorted({case.grain for case in cases}):
        rows[grain] = scores(
            n for case, n in zip(cases, counts, strict=True) if case.grain == grain
        )
    print(title, pd.DataFrame.from_dict(rows, orient="index").round(3).to_string(), "", sep="\n")


def tally(case: Case) -> Counter[str]:
    found = backtest(case.series, *KINDS[case.kind])
    return count(case.labels, found["anomalous"].to_numpy(), found["status"].to_numpy() == "empty")


def ablations() -> Iterator[tuple[str, AbstractContextManager[Any]]]:
    """Yield the name of each rule, and a context in which the detector lacks it."""
    for rule in rules.RULES:
        others = [each for each in rules.RULES if each is not rule]
        yield rule.__name__, patch.object(learned, "RULES", others)
    yield "zero", patch.object(interval.Prediction, "_without_absurd", lambda _, *bounds: bounds)
    yield "ongoing", patch.object(runs, "_has_recovered", lambda *_: True)
    yield "recurring", patch.object(learned, "allow_recurring", lambda *_: None)
    yield "weekly", patch.object(training, "find_weekly", lambda *_: False)
    yield "unseen hour", patch.object(constants, "UNSEEN_STRETCH", 1)


def cpu_seconds(series_count: int) -> float:
    """Time the backtest of made-up hourly counts, each with 90 days and three faults."""
    rng, index = np.random.default_rng(0), pd.date_range("2026-01-05", periods=90 * 24, freq="h")
    shape = (0.05 + np.sin(np.pi * index.hour / 24) ** 4) * np.where(index.day_of_week > 4, 0.6, 1)
    spent = 0.0
    for _ in range(series_count):
        rates = np.array(shape) * 10 ** rng.uniform(1, 4)
        for start in rng.integers(len(rates), size=3):
            rates[start : start + rng.integers(1, 12)] *= rng.choice([0, 0.4, 2])
        series, began = pd.Series(rng.poisson(rates), index, float), time.process_time()
        backtest(series)
        spent += time.process_time() - began
    return spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Score and time the anomaly detector.")
    parser.add_argument("folder", type=Path, help="the labelled series")
    parser.add_argument("--timed", type=int, default=1000, help="series to time (default: 1000)")
    parser.add_argument("--ablate", action="store_true", help="also score without each rule")
    arguments = parser.parse_args()
    cases = [load(path) for path in sorted(arguments.folder.glob("*.csv"))]
    if not cases:
        parser.error(f"{arguments.folder} holds no CSV files")
    report("Default settings", cases, [tally(case) for case in cases])
    for name, context in ablations() if arguments.ablate else ():
        with context:
            report(f"Without {name}", cases, [tally(case) for case in cases])
    if arguments.timed:
        seconds = cpu_seconds(arguments.timed)
        print(f"{arguments.timed:,} hourly series of 90 days: {seconds:.1f} CPU-seconds")


if __name__ == "__main__":
    main()
