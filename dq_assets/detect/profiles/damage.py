"""Telling damage from a change that a business could make by itself."""

from collections.abc import Sequence

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats
from dq_assets.detect.profiles.properties import LOGARITHMS, VARIETY, Matrix, kind_of
from dq_assets.detect.profiles.verdicts import Finding

_FLAWS = ("null", "twins", "invalid")
"""Families whose rise is damage in any table."""


def is_damage(finding: Finding, beside: Sequence[Finding] = ()) -> bool:
    kind, (now, before) = kind_of(finding.property), finding.plain()
    if kind == "mean":
        return bool(abs(finding.value - finding.expected) > np.log(c.GROSS_FACTOR))
    if finding.property.family == "key":
        return now == 0 and before > 0.5
    if kind == "value":
        is_gone = (each.property.family == "value" and each.value == 0 for each in beside)
        return finding.is_new and now >= c.DEFECT_SHARE and any(is_gone)
    if kind == "length" and now < before and not any(map(_is_much_longer, beside)):
        return False  # A serial number may have gained a digit.
    if kind in ("form", "length", "top"):
        return min(now, 1 - now) < c.CLEAN_SHARE and abs(now - before) > 0.5
    if finding.property.family in _FLAWS:
        is_multiplied = now > c.MUCH_WORSE * before + c.CLEAN_SHARE
        return is_multiplied or now - before > max((1 - before) / 2, c.DEFECT_SHARE)
    return kind in ("mark", "repeated", "zero", "stale") and before < c.DEFECT_SHARE < now - before


def _is_much_longer(finding: Finding) -> bool:
    now, before = finding.plain()
    return finding.property.family in ("low", "high") and round(now - before) > 1


def gross(
    matrix: Matrix,
    at: int,
    rows: Floats,
    past: Floats,
    past_rows: Floats,
    is_learning: Bools,
    is_passing: Bools,
) -> Bools:
    """Mark what lies far beyond all that was seen, however little that is. It needs no forecast."""
    values = matrix.values[at]
    found = np.zeros(len(values), bool)
    seen_rows = np.nansum(past_rows * ~np.isnan(past), 0)
    is_flaw = np.isin(matrix.family, _FLAWS) | (is_learning & (matrix.family == "placeholder"))
    is_flaw &= seen_rows >= c.DUE_ROWS
    with np.errstate(divide="ignore", invalid="ignore"):
        # An angle's standard error is 0.5 / sqrt(rows).
        most = np.fmax.reduce((past[:, is_flaw] - past_rows[:, is_flaw] ** -0.5).clip(0))
        gap = values[is_flaw] - 2 * rows[is_flaw] ** -0.5 - most
    found[is_flaw] = gap > np.where(is_learning[is_flaw], *c.GROSS_ANGLES)
    is_mean = (is_learning | is_passing) & (matrix.family == "mean") & (rows >= c.LEAST_ROWS)
    is_mean &= seen_rows >= c.ENOUGH_ROWS
    means = np.where(past_rows[:, is_mean] >= c.LEAST_ROWS, past[:, is_mean], np.nan)
    found[is_mean] = beyond(values[is_mean], means) > np.log(c.GROSS_FACTOR)
    # A day of the year falls from 365 to 1.
    found &= ~(is_passing & (values < np.fmin.reduce(past)))
    is_stale = (matrix.family == "stale") & ~is_learning & ~is_passing
    found[is_stale] = beyond(values[is_stale], past[:, is_stale]) * values[is_stale] > 0
    for place in np.flatnonzero(found & is_stale & (matrix.slice > 0)):
        found[place] = not _recurs(past[:, (matrix.slice == matrix.slice[place]) & ~is_stale])
    return found


def _recurs(past: Floats) -> bool:
    """Whether a column has held the same on two days before, as a timetable does."""
    known = np.nan_to_num(past[~np.isnan(past).all(1)]).round(6)
    return len(np.unique(known, axis=0)) < len(known)


def beyond(values: Floats, past: Floats) -> Floats:
    """Return how far each value lies outside the range of its past."""
    return np.asarray(np.fmax(values - np.fmax.reduce(past), np.fmin.reduce(past) - values))


def began_in_last(matrix: Matrix, at: int, past: Floats) -> Bools:
    """Mark the large changes that had just begun in the last step, which is then no precedent.

    Faults do not wait for midnight. Sizes are left out, since a business grows that way.
    """
    lowest, highest = np.fmin.reduce(past[:-1]), np.fmax.reduce(past[:-1])
    edge = np.clip(past[-1], lowest, highest)
    onset = past[-1] - edge
    least = np.maximum(c.ONSET_GROWTH * abs(onset), highest - lowest)
    is_size = ~matrix.is_share | np.isin(matrix.kind, ("size", VARIETY.family))
    return np.asarray(((matrix.values[at] - edge) * np.sign(onset) > least) & ~is_size)


def lingers(now: Finding, held: Finding) -> bool:
    """Whether a property is still nearer to what was found than to what is expected."""
    is_nearer = _change(now) * np.sign(_change(held)) > abs(_change(held)) / 2
    return bool(is_nearer) or (
        held.is_damage and is_damage(now, [held._replace(value=0)]) and now.value > 0
    )


def is_much_worse(now: Finding, held: Finding) -> bool:
    return _change(now) / (_change(held) or np.inf) >= c.MUCH_WORSE


def is_repaired(held: Finding) -> bool:
    """Whether enough rows have come without the fault, since a few may lack it by chance."""
    is_share = held.property.family not in LOGARITHMS
    telling = max(abs(_change(held)), c.CLEAN_SHARE) if is_share else 1
    return held.sound_rows * telling >= c.LEAST_ROWS


def _change(finding: Finding) -> float:
    if finding.property.family in LOGARITHMS:
        return finding.value - finding.expected
    now, before = finding.plain()
    return now - before
