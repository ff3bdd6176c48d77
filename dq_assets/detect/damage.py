"""Changes that no business makes by itself, and that no length of time makes normal."""

from typing import NamedTuple

import numpy as np

from dq_assets.core.monitor import Damage, Nature
from dq_assets.detect import constants as c
from dq_assets.detect.model import Ints, Subject
from dq_assets.detect.observations import Observations

_MEASURES = (Nature.LEVEL, Nature.SUM, Nature.EXTREME, Nature.SPREAD)


class Deviation(NamedTuple):
    """A point, or the average of a few, against what was expected of it."""

    value: float
    expected: float
    is_empty: bool = False
    """Whether no rows arrived."""
    growth: float = 1.0
    """Its rows, as a multiple of the usual."""
    has_a_unit: bool = True
    """False for values that range about zero, of which a multiple means nothing."""

    @classmethod
    def of(cls, series: Observations, at: Ints, past: Ints) -> "Deviation":
        """Sum up the points `at`, which follow the sound points `past`."""
        rows, signs = float(series.rows[at].mean()), np.sign(series.values[past])
        growth = rows / series.rows[past].mean() if len(past) else np.nan
        return cls(
            float(series.values[at].mean()),
            float(series.memory["expected"][at].mean(dtype=np.float64)),
            bool(series.empty[at].all()),
            max(float(growth), 1.0) if np.isfinite(growth) else 1.0,
            abs(signs.sum()) >= c.ONE_SIGNED * np.count_nonzero(signs),
        )


def is_damage(subject: Subject, change: Deviation, is_confirmed: bool = False) -> bool:
    """Whether a flagged change stays flagged until it is repaired or accepted."""
    return _is_watched(subject, change) and (
        is_confirmed
        or change.is_empty
        or _is_declared(subject, change)
        or _is_collapse(subject, change)
        or _is_another_unit(subject, change)
    )


def _is_watched(subject: Subject, change: Deviation) -> bool:
    """What the monitor passes over must be learned, or it would hide the faults that follow."""
    monitor, rise = subject.monitor, change.value - change.expected
    share = (monitor.min_change_percent or 0) / 100
    is_other_way = monitor.direction == ("down" if rise > 0 else "up")
    least = max(monitor.min_change or 0, share * abs(change.expected))
    return not is_other_way and abs(rise) > least


def _is_declared(subject: Subject, change: Deviation) -> bool:
    value, expected, is_count = change.value, change.expected, subject.nature is Nature.COUNT
    if subject.damage is Damage.RISE:
        # Twice the nulls among twice the rows are no more nulls than before.
        return value > expected * (
            c.SAME_SIZE * change.growth if is_count and change.growth > 1 + c.LEAST_SHARE else 1
        )
    if subject.damage is not Damage.DEPARTURE:
        return False
    if subject.nature is Nature.PERCENT:
        is_near_an_end = min(expected, 100 - expected) < c.NEAR_AN_END
        has_left = is_near_an_end and abs(value - 50) < abs(expected - 50)
        return has_left or abs(value - expected) > c.OBVIOUS_PERCENT_POINTS
    return abs(value) > c.UNIT_FACTOR * abs(expected)


def _is_collapse(subject: Subject, change: Deviation) -> bool:
    """A trickle of rows is an outage too. Fewer nulls among as many rows are a repair."""
    counts_rows = subject.nature is Nature.COUNT and subject.damage is Damage.NONE
    has_fallen = c.UNIT_FACTOR * change.value < change.expected > 0
    return has_fallen and (counts_rows or subject.nature is Nature.DISTINCT)


def _is_another_unit(subject: Subject, change: Deviation) -> bool:
    if subject.nature not in _MEASURES or not change.has_a_unit or not change.expected:
        return False
    growth = change.growth if subject.nature is Nature.SUM else 1
    return not 1 / c.UNIT_FACTOR < change.value / change.expected < c.UNIT_FACTOR * growth
