"""Tables that are loaded now and then: every third day, each month, each quarter.

A model's training period holds too few such loads, so each point hands on a short record of them:
the last gaps, and the size of a load.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from dq_assets.core.monitor import Nature
from dq_assets.detect import constants as c
from dq_assets.detect.damage import Deviation, is_damage
from dq_assets.detect.model import Band, Reason
from dq_assets.detect.observations import GAPS, MOST_WINDOWS, Observations

_UNKNOWN, _NO_CYCLE = 0, 1
"""In the place of a gap: none was seen yet, or the loads around it were not separate ones."""


@dataclass(frozen=True, slots=True)
class Cycle:
    """What the last gaps between loads tell."""

    limit: int
    """The wait, in windows, at which a load is overdue."""
    is_regular: bool = False
    is_sparse: bool = False
    """Whether the model's weekly pattern cannot follow it."""

    @classmethod
    def of(cls, series: Observations, i: int) -> "Cycle":
        day, is_small = series.calendar.per_day, bool(series.memory["is_small"][i])
        known = sorted(gap for gap in series.memory["gaps"][i].tolist() if gap != _UNKNOWN)
        longest = max(known, default=0)
        patient = min(max(c.LULL_FACTOR * longest, math.ceil(c.LONGEST_CYCLE * day)), MOST_WINDOWS)
        if not known or _NO_CYCLE in known:
            return cls(patient)
        shortest, week = min(known), 7 * day
        if any(a * day <= shortest and longest <= b * day for a, b in c.CALENDAR_GAPS):
            needed, slack = 1, math.ceil(c.CALENDAR_SLACK * day)
        else:
            needed = 2 if longest >= week else c.LEAST_POINTS
            slack = longest - shortest + int(c.GAP_SLACK * day)
        if len(known) < min(needed + is_small, GAPS) or longest > c.SAME_SIZE * shortest:
            if not is_small and len(known) >= c.LEAST_POINTS and longest <= c.SAME_SIZE * known[-2]:
                patient = min(math.ceil(c.LOOSE_WAIT * max(longest, week)), MOST_WINDOWS)
            return cls(patient, is_sparse=longest > week and series.totals is None)
        is_in_pattern = shortest == longest and series.lengths.cycle % longest == 0
        return cls(min(longest + slack, MOST_WINDOWS), True, not is_in_pattern)


def judge_loads(series: Observations, first: int) -> Band:
    """Return the verdicts of the points that it marks as `apart`, and name the overdue ones."""
    band, slots = Band.blank(len(series.values)), series.calendar.slots
    breaks = np.flatnonzero(np.diff(slots[first:]) > series.lengths.training) + first + 1
    for start, stop in pairwise([first, *breaks.tolist(), len(slots)]):
        begins = _count_windows(series, slice(start, stop))
        for part in map(slice, *zip(*pairwise(sorted({start, *begins, stop})), strict=True)):
            for name in ("gaps", "is_small", "load", "odd_load") * series.follows(part.start):
                series.memory[name][part] = series.memory[name][part.start - 1]
            if part.start in begins:
                _note_gap(series, part)
                _judge_load(series, part, band)
            _judge_wait(series, part, band)
    return band


def _count_windows(series: Observations, span: slice) -> set[int]:
    """Note how long the latest load took, and how long ago it was. Returns where loads begin."""
    memory, start, slots = series.memory, span.start, series.calendar.slots[span]
    last, length, was_empty = int(slots[0]) - 1, 0, False
    if series.follows(start):
        last = int(series.calendar.slots[start - 1]) - int(memory["wait"][start - 1])
        length, was_empty = int(memory["load_length"][start - 1]), bool(series.empty[start - 1])
    elif series.subject.nature is Nature.LAG and series.empty[start]:
        waited = min(series.values[start] / series.calendar.interval.seconds, MOST_WINDOWS)
        last, length = int(slots[0]) - max(int(waited), 1), 1
    loaded = np.isfinite(series.values[span]) & ~series.empty[span]
    latest = np.maximum.accumulate(np.where(loaded, slots, last))
    is_far = slots - np.append(last, latest[:-1]) >= c.LEAST_GAP * series.calendar.per_day
    begins = loaded & is_far & np.append(was_empty, series.empty[span][:-1])
    if not length:
        begins[loaded.argmax()] = loaded.any()
    began = np.maximum.accumulate(np.where(begins, slots, last - length + 1))
    memory["wait"][span] = np.minimum(slots - latest, MOST_WINDOWS)
    memory["load_length"][span] = np.minimum(latest - began + 1, MOST_WINDOWS)
    return set((np.flatnonzero(begins) + start).tolist())


def _note_gap(series: Observations, part: slice) -> None:
    """Add the gap that a load ends to the record, unless it was an outage."""
    i, memory, day = part.start, series.memory, series.calendar.per_day
    rows = series.values[i] if series.subject.nature is Nature.COUNT else np.nan
    is_small = np.fmax(rows, series.rows[i]) < c.MANY_ROWS or (
        series.totals is not None and np.isnan(rows)
    )
    memory["is_small"][part] = is_small
    length = int(memory["load_length"][i - 1]) if series.follows(i) else 0
    if not length:
        return
    slots, gaps = series.calendar.slots, memory["gaps"][i].tolist()
    gap, cycle = int(memory["wait"][i - 1]) + int(slots[i] - slots[i - 1]), Cycle.of(series, i - 1)
    if length > min(max(1, c.LONGEST_LOAD * day), gap / 2) or (is_small and gap < 7 * day):
        memory["gaps"][part] = _NO_CYCLE
    elif memory["idle"][i - 1] or series.rejected[i - 1] or not cycle.is_regular:
        memory["gaps"][part] = [*gaps[1:], min(gap, MOST_WINDOWS)]
    elif gap <= max(cycle.limit, cycle.is_sparse * c.SAME_SIZE * max(gaps)):
        memory["gaps"][part] = [*gaps[1:], gap]


def _judge_load(series: Observations, part: slice, band: Band) -> None:
    """Compare the first window of a load with that of the last sound one."""
    i, memory = part.start, series.memory
    if not (series.subject.is_volume and series.usable[i]):
        return
    value, usual, odd = (
        float(n) for n in (series.values[i], memory["load"][i], memory["odd_load"][i])
    )
    memory["load"][part], memory["odd_load"][part] = value, 0
    cycle = Cycle.of(series, i)
    if not (usual and cycle.is_sparse):
        return
    is_whole = cycle.is_regular and memory["load_length"][i - 1] == 1
    factor = (c.LOAD_FACTOR if is_whole else c.OBVIOUS_FACTOR) ** math.sqrt(
        c.LEAST_BY_SENSITIVITY[series.subject.monitor.sensitivity]
    )
    factor = max(factor, c.OBVIOUS_FACTOR * bool(memory["is_small"][i - 1]))
    lower, upper = sorted((usual / factor, usual * factor))
    if not lower <= value <= upper:
        is_kept = series.confirmed[i] or math.isinf(odd)
        is_repeat = bool(odd) and 1 / factor < value / odd < factor
        if is_repeat and not is_damage(series.subject, Deviation(value, usual), is_kept):
            band.former[i], usual = usual, odd
            lower, upper = sorted((usual / factor, usual * factor))
        elif not (series.accepted[i] or series.rejected[i]):
            memory["load"][part], memory["odd_load"][part] = usual, np.inf if is_kept else value
    band.expected[i], band.lower[i], band.upper[i] = usual, lower, upper


def _judge_wait(series: Observations, part: slice, band: Band) -> None:
    """Excuse the empty windows after a load, until the next one is overdue."""
    memory, day, cycle = series.memory, series.calendar.per_day, Cycle.of(series, part.start)
    empty, wait, length = series.empty[part], memory["wait"][part], memory["load_length"][part]
    band.learning[part] = not memory["gaps"][part.start].any()
    if not (cycle.is_regular or cycle.is_sparse or empty.any()):
        return
    is_brief = (length > 0) & (length <= max(1, c.LONGEST_LOAD * day))
    apart, limit = is_brief & cycle.is_sparse, np.full(len(wait), cycle.limit)
    is_first = (length > 0) & (not memory["gaps"][part.start].any())
    # Rows that came window after window were no single load, and have stopped.
    is_steady = is_first & (length >= max(c.LEAST_POINTS, day))
    if series.subject.nature is Nature.LAG or not memory["is_small"][part.start]:
        limit[is_steady] = max(math.ceil(c.STEADY_WAIT * day), series.lengths.lasting)
    if series.subject.nature is Nature.LAG:
        apart |= empty & is_first & ~is_steady
        apart |= is_brief & cycle.is_regular
        overdue, step = empty & (wait >= limit), series.calendar.interval.seconds
        band.expected[part] = np.where(overdue, np.nan, series.values[part])
        band.upper[part] = series.values[part] + (limit - 1.0 - wait) * step
    else:
        # Until a week has passed, the model may yet find a pattern in it.
        apart |= empty & is_first & is_brief & (wait >= 7 * day) & (series.totals is None)
        overdue = empty & (wait >= limit) & (apart | (is_brief & cycle.is_regular))
        if series.subject.is_volume:
            band.expected[part][empty] = 0
            band.expected[part][overdue] = memory["load"][part][overdue]
            band.reason[part][empty & (memory["odd_load"][part] != 0)] = Reason.UNDECIDED
    memory["apart"][part] = apart | overdue
    band.reason[part][overdue] = Reason.OVERDUE
