"""Thresholds learned from a series' own past.

Points are judged in segments, each with a forecast that is fitted on a fixed period before it. A
segment ends at fixed moments, and where a run opens or closes. So a verdict does not depend on
which points happen to be judged together.
"""

from dataclasses import replace

import numpy as np

from dq_assets.core.monitor import Nature
from dq_assets.detect import constants as c
from dq_assets.detect.absence import judge_absences
from dq_assets.detect.forecast import forecast
from dq_assets.detect.interval import Prediction, obvious_bounds, warm_up_thresholds
from dq_assets.detect.model import Band, Floats
from dq_assets.detect.observations import NEW_LEVEL, NORMAL, OUTLIER, Observations
from dq_assets.detect.recurrence import allow_recurring, allow_rejected
from dq_assets.detect.rules import RULES, stuck
from dq_assets.detect.runs import advance
from dq_assets.detect.training import TrainingSet, training_set

_THRESHOLDS = ("expected", "lower", "upper", "noise")


def learned_band(series: Observations, first: int) -> Band:
    """Return thresholds that hold from `first` on, and fill in those points' memory."""
    loads, memory = judge_absences(series, first), series.memory
    is_apart = memory["apart"] | memory["allowed"]
    if is_apart.any():
        series = replace(series, usable=series.usable & ~is_apart)
    band, start = Band.blank(len(memory)), first
    while start < len(memory):
        start = _judge_segment(series, start, band)
    allow_recurring(series, first, band)
    allow_rejected(series, band)
    if series.subject.is_quantile:
        # One that has always been 0 has no size, so only a lasting departure is more than a hop.
        may_hop = (band.upper - band.lower <= 2 * c.ROUNDING) & (band.expected == 0)
        may_hop &= memory["age"] < c.LEAST_POINTS - 1
        band.lower[may_hop] = band.upper[may_hop] = np.nan
    band.take(loads, is_apart)
    if series.holiday.any() and series.subject.nature is not Nature.DIFFERENCE:
        _loosen_on_holidays(series, band)
    return band


def _judge_segment(series: Observations, first: int, band: Band) -> int:
    """Judge the points from `first` to the end of its segment. Returns where that is."""
    window, segment = _segment(series, first)
    past, is_in_run, memory = training_set(series, window), series.is_in_run(first), series.memory
    thresholds, prediction, is_learning = _thresholds(series, past, segment)
    rest, thresholds = slice(first, segment.stop), thresholds[:, first - segment.start :]
    band.expected[rest], band.lower[rest], band.upper[rest] = thresholds[:3]
    band.learning[rest] = is_learning
    for name, row in zip(_THRESHOLDS, thresholds, strict=True):
        memory[name][rest] = row
    rules = [rule for rule in RULES if rule is stuck or not is_in_run]
    found = [alarm for rule in rules for alarm in rule(prediction)] if prediction else []
    alarms = {alarm.position: alarm for alarm in reversed(found) if alarm.position >= first}

    if is_in_run:
        for i in range(first, segment.stop):
            if not advance(series, past, i, alarms.get(i), band):
                break
        return i + 1
    values, usable = series.values[rest], series.usable[rest]
    is_outside = ((values < thresholds[1]) | (values > thresholds[2])) & usable
    i = min([*(is_outside.nonzero()[0][:1] + first).tolist(), *alarms, segment.stop])
    memory["state"][first:i] = NORMAL * usable[: i - first]
    if i < segment.stop:
        advance(series, past, i, alarms.get(i), band)
    return int(min(i + 1, segment.stop))


def _segment(series: Observations, i: int) -> tuple[slice, slice]:
    """Return the training period of a point, and its segment as far as that is known."""
    slots, lengths, slot = series.calendar.slots, series.lengths, int(series.calendar.slots[i])
    earliest = int(slots.searchsorted(lengths.earliest(slot)))
    matured = slots.searchsorted(
        slot - slot % lengths.refit - c.MATURE_CYCLES * lengths.cycle, "right"
    )
    is_mature = series.usable[earliest:matured].any()
    length = lengths.refit if is_mature else lengths.early_refit
    start, stop = slots.searchsorted([slot - slot % length, slot - slot % length + length]).tolist()
    if start < i:
        states = series.memory["state"][start:i]
        is_open = np.append(series.is_in_run(start), states >= OUTLIER)
        breaks = np.flatnonzero((is_open[1:] != is_open[:-1]) | (states == NEW_LEVEL))
        start += int(breaks.max(initial=-1)) + 1
    return slice(earliest, start), slice(start, stop)


def _thresholds(
    series: Observations, past: TrainingSet, segment: slice
) -> tuple[Floats, Prediction | None, bool]:
    """Return a row for each of `_THRESHOLDS`, their source, and whether it is still learning."""
    memory, lengths, slots = series.memory[past.window], series.lengths, series.calendar.slots
    seen, is_in_run = (
        slots[past.window][series.usable[past.window]],
        series.is_in_run(segment.start),
    )
    age = int(slots[segment.start] - seen[0]) if len(seen) else 0
    is_lost = memory["is_damage"] & (memory["age"] >= lengths.lasting)
    lost = np.count_nonzero(is_lost)
    is_young = age - lost < lengths.ready or np.count_nonzero(~past.is_outlier) < c.LEAST_FITTED
    if (is_in_run and is_lost[-1]) or (is_young and lost >= lengths.lasting):
        return _carried_forward(series, past.window, segment), None, False
    if is_young:
        return warm_up_thresholds(series, past.values, segment, age), None, True
    found = forecast(series, past, segment, series.usable[segment] & (not is_in_run))
    prediction = Prediction(series, past, segment, found)
    return prediction.thresholds(), prediction, False


def _carried_forward(series: Observations, window: slice, segment: slice) -> Floats:
    """Hand on the thresholds of one cycle before: damage may outlast every sound point."""
    memory, points = series.memory, range(segment.start, segment.stop)
    sources = np.array([series.same_phase(i, segment.start - 1) for i in points])
    table = np.array([memory[name][sources] for name in _THRESHOLDS], np.float64)
    for j in np.flatnonzero(memory["state"][window] == NEW_LEVEL) + window.start:
        table[:, sources <= j] *= memory["factor"][j]
        table[:3, sources <= j] += memory["offset"][j]
    return table


def _loosen_on_holidays(series: Observations, band: Band) -> None:
    """Expect any volume on a holiday, but still no change of unit or loss of a column."""
    at, nature = series.holiday, series.subject.nature
    floor, ceiling = obvious_bounds(series, band.expected[at], c.OBVIOUS_FACTOR)
    has_floor = (nature is Nature.PERCENT) | ((nature is Nature.LEVEL) & (band.lower[at] > 0))
    band.lower[at] = np.minimum(
        band.lower[at], np.where(has_floor, floor, np.minimum(floor, -ceiling))
    )
    band.upper[at] = np.nan if nature is Nature.LAG else np.maximum(band.upper[at], ceiling)
