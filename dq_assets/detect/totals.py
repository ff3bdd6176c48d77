"""Running totals, such as the size of a whole table: it is their growth that has a pattern."""

import math
from dataclasses import replace

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.damage import Deviation, is_damage
from dq_assets.detect.learned import learned_band
from dq_assets.detect.model import Band, Bools, Floats, Ints, Reason
from dq_assets.detect.observations import MOST_WINDOWS, Observations


def total_band(series: Observations, first: int, readable: Bools) -> Band:
    """Judge each step from the last reading, and keep track of a total that is off its course."""
    slots, values = series.calendar.slots, series.values
    before = series.calendar.previous(readable, series.lengths.lasting)
    previous = np.where(before >= 0, values[before], np.nan)
    gaps = np.where(before >= 0, slots - slots[before], 0)
    # Readings that always lie several windows apart are as good as adjacent ones.
    regular = (gaps == 1) | ((gaps > 1) & (gaps == gaps[before]))
    steps = np.where(regular, (values - previous) / gaps, np.nan)
    growth = replace(
        series,
        values=steps,
        rows=np.full(len(steps), np.nan),
        usable=series.usable & np.isfinite(steps),
        totals=previous,
        missing=np.zeros(len(steps), bool),
        empty=(steps == 0) & series.subject.counts_arrivals,
    )
    band = learned_band(growth, first)
    for i in (np.flatnonzero(((gaps > 1) & ~regular)[first:]) + first).tolist():
        _span_gap(growth, i, int(gaps[i]), band)
    for column in (band.expected, band.lower, band.upper, band.former):
        column *= np.where(regular, gaps, 1)
        column += previous
    band.learning[before < 0] = True
    _follow_debts(series, first, before, previous, band)
    return band


def _span_gap(growth: Observations, i: int, windows: int, band: Band) -> None:
    """Allow for any growth that the missed windows could have had."""
    slots, lengths = growth.calendar.slots, growth.lengths
    span = slice(int(slots.searchsorted(slots[i] - lengths.ready)), i)
    usual = growth.memory["expected"][span].astype(np.float64)
    usual = np.append(usual[np.isfinite(usual)], band.expected[i])
    band.lower[i] = windows * np.minimum(band.lower[i], min(2 * usual.min(), 0))
    band.upper[i] = windows * np.maximum(band.upper[i], 2 * usual.max())
    band.expected[i] += (windows - 1) * usual.mean()


def _follow_debts(
    series: Observations, first: int, before: Ints, previous: Floats, band: Band
) -> None:
    """After a fault, expect the total back on its course; a return is not a second fault."""
    values, debts, ages = series.values, series.memory["debt"], series.memory["debt_age"]
    outside = ((values < band.lower) | (values > band.upper)).tolist()
    is_owed, allowed = series.memory["is_owed"], series.memory["allowed"]
    for i, j in enumerate(before[first:].tolist(), first):
        age = int(ages[j]) if j >= 0 else 0
        if j >= 0 and (series.accepted[j] or allowed[i]):
            band.former[i], age = band.expected[i] - debts[j] if age else np.nan, 0
        if age:
            debt, expected = float(debts[j]), band.expected[i]
            course, doubt = expected - debt, math.sqrt(age + 1)
            lower = course + (band.lower[i] - expected) * doubt - c.DEBT_SLACK * abs(debt)
            upper = course + (band.upper[i] - expected) * doubt + c.DEBT_SLACK * abs(debt)
            is_back = lower <= values[i] <= upper and abs(values[i] - course) <= c.DEBT_LEFT * abs(
                debt
            )
            band.former[i] = np.nan if is_back else course
            has_lasted = age >= series.lengths.lasting and not is_owed[j]
            if abs(debt) < c.STILL_WRONG * abs(course) or has_lasted:
                lower, upper = np.minimum(lower, band.lower[i]), np.maximum(upper, band.upper[i])
            elif not is_back and band.reason[i] != Reason.OVERDUE:
                band.reason[i] = Reason.DAMAGE if is_owed[j] and age > 1 else Reason.BAND
            band.expected[i], band.lower[i], band.upper[i] = course, lower, upper
            outside[i] = values[i] < lower or values[i] > upper
            if band.reason[i] == Reason.ONGOING and values[i] != previous[i]:
                band.reason[i] = Reason.BAND
        is_flagged = outside[i] or band.reason[i] in (Reason.ONGOING, Reason.SILENT, Reason.OVERDUE)
        is_read = series.usable[i] or (age and series.holiday[i] and np.isfinite(values[i]))
        if is_flagged and is_read and not series.dismissed[i]:
            debts[i], ages[i] = values[i] - band.expected[i], min(age + 1, MOST_WINDOWS)
            # A stall is the growth's to judge: it ends when rows come again, caught up or not.
            is_owed[i] = (age and is_owed[j]) or (
                (values[i] != previous[i] or series.confirmed[i])
                and is_damage(
                    series.subject, Deviation(values[i], band.expected[i]), series.confirmed[i]
                )
            )
