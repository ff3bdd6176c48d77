"""Compare the false alarms of a large healthy table with those of a small one.

    python -m benchmarks.budget [--series 100]

False alarms are too rare to count well. But the noise of made-up series is known, so each point's
chance of passing its bounds is known too, and their sum is the expected number of alarms.
"""

import argparse
import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from dq_assets.core.catalog import metric_type
from dq_assets.core.monitor import Monitor, Status
from dq_assets.core.windows import DAY, Grid
from dq_assets.detect import History, Subject, budget, judge
from dq_assets.detect.model import Floats

DAYS, SCORED_FROM, SCATTER = 180, 28, 0.05


class Noise(NamedTuple):
    draw: Callable[[np.random.Generator], Floats]
    tail: Callable[[Floats], Floats]
    """The chance of a draw above each value."""


NOISES = {
    "normal": Noise(
        lambda rng: rng.standard_normal(DAYS), lambda z: np.vectorize(math.erfc)(z / 2**0.5) / 2
    ),
    "Laplace": Noise(lambda rng: rng.laplace(size=DAYS), lambda z: np.exp(-z) / 2),
    "Student's t(4)": Noise(
        lambda rng: rng.standard_t(4, DAYS), lambda z: 0.5 - z * (z**2 + 6) / (z**2 + 4) ** 1.5 / 2
    ),
}
TABLES = {
    "10 slices": (10, 10.0),
    "1,000 slices": (1000, 1000.0),
    "5 metrics": (5, budget.among_metrics(5)),
    "50 metrics": (50, budget.among_metrics(50)),
}
"""Each one's number of series, and the peers of each."""


def alarms(noise: Noise, table: str, sample: int) -> tuple[float, int]:
    """Return the table's expected alarms a month, and the flagged points of `sample` series."""
    (size, peers), rng = TABLES[table], np.random.default_rng(0)
    subject = Subject.of(metric_type("row_count"), False, Grid(), Monitor())
    days, blank = np.arange(DAYS), np.zeros(DAYS, np.int8)
    usual, expected, flagged = 10_000 * np.where(days % 7 > 4, 0.6, 1), 0.0, 0
    for _ in range(sample):
        values = np.round(usual * np.exp(SCATTER * noise.draw(rng)))
        found = judge(History(days * DAY, values, values, blank, peers=blank + peers), 0, subject)
        bounds = np.array([found.lower, found.upper]).clip(1)
        expected += noise.tail(np.abs(np.log(bounds / usual))[:, SCORED_FROM:] / SCATTER).sum()
        flagged += found.status[SCORED_FROM:].count(Status.ANOMALOUS)
    return 30 * size * expected / sample / (DAYS - SCORED_FROM), flagged


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the alarm budget of single metrics.")
    parser.add_argument("--series", type=int, default=100, help="for each figure (default: 100)")
    sample = parser.parse_args().series
    for name, noise in NOISES.items():
        for table in TABLES:
            monthly, flagged = alarms(noise, table, sample)
            print(f"{name}, {table}: {monthly:.2g} a month ({flagged} flagged in the sample)")


if __name__ == "__main__":
    main()
