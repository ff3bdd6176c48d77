"""Faults that no single point shows. Each rule stands alone, and yields the points it flags."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dq_assets.core.monitor import Damage, Nature
from dq_assets.detect import constants as c
from dq_assets.detect.forecast import TINY, quantile
from dq_assets.detect.interval import Prediction, daily_peaks
from dq_assets.detect.model import COUNTS, Floats, Ints, Reason
from dq_assets.detect.observations import NEW_LEVEL


class Alarm(NamedTuple):
    position: int
    reason: Reason
    span: int = 1
    """How many points, up to this one, are faulty. None of them is trained on."""
    expected: float | None = None
    """The forecast from before the fault, if that has moved the level."""


def stuck(given: Prediction) -> Iterator[Alarm]:
    """The value repeats exactly, for longer than it has before and than chance explains."""
    series, past, start = given.series, given.past, given.segment.start
    at = series.usable[past.window.start : given.segment.stop].nonzero()[0] + past.window.start
    values, first = series.values[at], int(at.searchsorted(start))
    is_repeat = np.concatenate(([False], (values[1:] == values[:-1]) & (values[1:] != 0)))
    due = (is_repeat[first:] & is_repeat[first - 1 : -1]).nonzero()[0] + first
    if not len(due) or series.totals is not None or series.subject.nature in _MAY_REST:
        return
    places, trained = np.arange(len(at)), at.searchsorted(past.positions)
    repeats = places - np.maximum.accumulate(places * ~is_repeat)
    excused = repeats[:first][series.rejected[at[:first]]].max(initial=0)
    expected, noise = (series.memory[name][at] for name in ("expected", "noise"))
    groups = series.calendar.noise_groups[at]
    for k in due.tolist():
        value, began = float(values[k]), k - int(repeats[k])
        if value in series.subject.valid_range or np.ptp(past.values) <= c.ROUNDING * abs(value):
            continue
        known = trained[(trained < began) & (values[trained] != 0)]
        is_accepted = (values[:k][series.accepted[at[:k]]] == value).any()
        if is_accepted or repeats[k] <= repeats[known].max(initial=excused):
            continue
        if repeats[k] > 2 * len(known) + series.lengths.ready:
            continue  # It has rested for most of the training period, so that is its way.
        alike = max(np.count_nonzero(repeats[known]), np.count_nonzero(values[known] == value))
        # A round number may recur by chance even if it never has, and a whole one more so.
        chance = (int(alike) + c.STUCK_PRIORS[round(value, 3) == value]) / (len(known) + 1)
        spreads = np.maximum(noise[began + 1 : k + 1], c.LEAST_WHOLE_NOISE * (value % 1 == 0))
        chance = max(chance, _PEAK_DENSITY / spreads[-1] if value % 1 == 0 else 0)
        # A timetable may repeat from Tuesday to Thursday, but never over a weekend.
        repeated, seen = (np.bincount(groups[known], w, 24) for w in (is_repeat[known], None))
        rate = repeated.sum() / max(len(known), 1)
        chances = chance * (repeated + c.STUCK_GROUP_PRIOR) / (seen * rate + c.STUCK_GROUP_PRIOR)
        # A repeat is the less likely, the further the forecast has moved from it.
        errors = np.nan_to_num((value - expected[began + 1 : k + 1]) / spreads)
        surprise = np.minimum(c.STUCK_ERROR_WEIGHT * errors**2, c.STUCK_ERROR_CAP).sum()
        odds = np.log(chances[groups[began + 1 : k + 1]].clip(max=1)).sum() - surprise
        if chance < c.STUCK_MOST_CHANCE and odds < math.log(c.STUCK_CHANCE / series.peers[at[k]]):
            yield Alarm(int(at[k]), Reason.STUCK, int(repeats[k]))


def silence(given: Prediction) -> Iterator[Alarm]:
    """A count has stayed at 0 while many rows were due, though each 0 alone was plausible."""
    series, past = given.series, given.past
    if series.subject.nature is not Nature.COUNT or series.values[given.segment].all():
        return
    span, phases = slice(past.positions[0], given.segment.stop), series.calendar.local
    phases = phases % series.lengths.cycle
    trained, size = phases[past.positions], series.lengths.cycle
    rates = np.bincount(trained, past.values, size) / np.bincount(trained, None, size).clip(1)
    is_zero = series.usable[span] & (series.values[span] == 0)
    ends, totals = (
        series.usable[span] & ~is_zero,
        np.cumsum([rates[phases[span]] * is_zero, is_zero], 1),
    )
    missed, zeros = totals - np.maximum.accumulate(totals * ends, axis=1)
    before = past.positions[:-1] - span.start
    limit = max(c.MANY_ROWS, c.LULL_FACTOR * missed[before[ends[before + 1]]].max(initial=0))
    for k in np.flatnonzero(is_zero & (zeros > 1) & (missed > limit)).tolist():
        yield Alarm(int(k + span.start), Reason.SILENT, int(zeros[k]), missed[k] / zeros[k])


def shift(given: Prediction) -> Iterator[Alarm]:
    """Two points in a row are halfway to a bound. Lone spikes are common, but pairs are not."""
    found, count = given.forecast, len(given.past.positions)
    usable = given.series.usable[given.segment].nonzero()[0]
    first, second = found.adjusted[count - 1 : -1], found.adjusted[count:]
    before, after = found.levels[count - 1 : -2], found.levels[count:-1]
    anchor = (found.anchor - found.pattern)[usable]
    # A return to the long average is no shift, nor is a step that the level has all but made.
    moves = np.array([first - before, second - before, (second - anchor), second - after])
    moves /= [[c.SHIFT_SHARE]] * 3 + [[c.SHIFT_STEP]]
    below, above = (given.half_widths * given.dilution)[:, usable]
    for k in ((moves.min(axis=0) > above) | (moves.max(axis=0) < -below)).nonzero()[0].tolist():
        yield from _departure(
            given, usable[k], 1, before[k], min(moves[:2, k], key=abs) * c.SHIFT_SHARE
        )


def moving_sum(given: Prediction) -> Iterator[Alarm]:
    """The last few windows add up to far more or less than usual, and most of them show it."""
    series, found, trained = given.series, given.forecast, given.past.positions
    subject, scale, lengths, count = series.subject, found.scale, series.lengths, len(trained)
    may_burst = subject.damage is Damage.RISE or subject.nature is Nature.LAG
    if not lengths.sums or may_burst or not (scale.is_root or scale.is_arcsine):
        return
    slots, mature = series.calendar.slots, c.MATURE_CYCLES * lengths.cycle
    if slots[trained[-1]] - slots[trained[0]] < mature or count < max(lengths.sums):
        return  # the days of the week are not yet known well enough
    # The level follows a fault within hours, so the reference is a median of weeks.
    level = quantile(found.adjusted[:count][-mature:], 0.5)
    centre, errors = np.maximum(found.patterns + level, scale.floor), found.adjusted - level
    expected, usable = scale.back(centre), series.usable[given.segment].nonzero()[0]
    spans = np.array(lengths.sums)[:, None]
    side = _sides_that_matter(given, expected, spans, usable)
    side *= side * errors[count:] > found.spreads[count:]
    if not side.any():
        return

    # Each point counts by how plainly a loss of half would show in it: a night, not at all.
    signal = centre - scale.to(expected / 2)
    spreads = np.maximum(found.spreads, c.SUM_LEAST_NOISE * signal.mean())
    total, variance = _moving_sums(signal * np.array([errors, signal * spreads**2]), spans, 0)
    scores = total / (np.sqrt(np.abs(variance)) + TINY)
    past = np.abs(scores[:, :count])
    peak = np.sort(daily_peaks(series, past))[:, -c.TAIL_RANK :][:, :1]
    quartile = np.partition(past, count * 3 // 4)[:, [count * 3 // 4]].clip(c.SUM_LEAST_QUARTILE)
    limit = np.maximum(c.SUM_QUARTILES * quartile, c.SUM_PEAKS * peak) * given.caution[usable]
    excess = side * scores[:, count:] / limit
    if excess.max() <= 1:
        return
    terms = np.array([signal, signal**2, signal * np.sign(errors)])
    mass, squares, votes = _moving_sums(terms, spans, count)
    excess *= (mass**2 > c.SUM_LEAST_POINTS * squares) & (side * votes > c.SUM_AGREEMENT * mass)
    for k in (excess.max(axis=0) > 1).nonzero()[0].tolist():
        best = int(excess[:, k].argmax())
        reason, at = Reason.RISE if side[best, k] > 0 else Reason.FALL, int(usable[k])
        yield Alarm(given.segment.start + at, reason, lengths.sums[best], expected[count + k])


def _sides_that_matter(given: Prediction, expected: Floats, spans: Ints, usable: Ints) -> Floats:
    """Return 1 or -1 for each sum that is off by enough, as its last point still shows; else 0."""
    found, subject, lead = given.forecast, given.series.subject, int(spans.max())
    tail = slice(len(given.past.positions) - lead, None)
    values, expected = found.scale.back((found.patterns + found.adjusted)[tail]), expected[tail]
    seen, due = _moving_sums(np.array([values, expected]), spans, lead)
    side, least = np.sign(seen - due), given.least[usable]
    if not subject.is_volume:  # What chance does to a share is for the threshold to allow for.
        is_share = subject.nature is Nature.PERCENT
        least = np.asarray(spans * np.where(is_share, c.LEAST_PERCENT_POINTS, least), np.float64)
    is_large = np.abs(seen - due) > np.maximum(least, (c.SUM_FACTOR - 1) * np.minimum(seen, due))
    step = np.maximum(np.abs(seen / due - 1) * expected[lead:], subject.nature in COUNTS)
    return np.asarray(side * (is_large & (side * (values - expected)[lead:] > c.SUM_KEPT * step)))


def _moving_sums(rows: Floats, spans: Ints, first: int) -> Floats:
    """Return, by row and span, the sums that end at each point from `first` on."""
    sums, ends = np.zeros((len(rows), rows.shape[1] + 1)), np.arange(first, rows.shape[1]) + 1
    rows.cumsum(axis=1, out=sums[:, 1:])
    return sums[:, None, first + 1 :] - sums.take(ends - spans, axis=1, mode="clip")


def drift(given: Prediction) -> Iterator[Alarm]:
    """The recent average has left a range that it long kept to, too slowly for any step to show."""
    series, found, window = given.series, given.forecast, given.past.window
    (span, lag, longest), count = series.lengths.drift, len(given.past.positions)
    if count < 2 * lag + span or series.subject.full_table or series.subject.nature is Nature.LAG:
        return
    sums = np.concatenate(([0], found.adjusted.cumsum()))
    means = (sums[span:] - sums[:-span]) / span
    # The reference is old, or a slow drift would become part of it before it stood out.
    known = min(count - lag - span + 1, longest)
    reference, noise = np.sort(means[:known]), math.sqrt((found.errors**2).sum() / count)
    low, centre, high = (reference[int(share * known)] for share in _ONE_DEVIATION)
    limit = max(c.DRIFT_DEVIATIONS * (high - low) / 2, c.DRIFT_ERRORS * noise / math.sqrt(span))
    limit = max(limit, c.DRIFT_RANGES * (reference[-1] - reference[0]))
    usable, offsets = series.usable[given.segment].nonzero()[0], means[count - span + 1 :] - centre
    for k in (np.abs(offsets) > limit * given.dilution[usable]).nonzero()[0].tolist():
        has_moved = (series.memory["state"][window] == NEW_LEVEL) | series.rejected[window]
        if high - low > c.STABLE_RANGE * noise or has_moved.any():
            return  # a series that wanders has no range to leave
        if (found.adjusted[count + k] - centre) / offsets[k] > c.DRIFT_KEPT:  # it has not come back
            excess = offsets[k] - math.copysign(limit, offsets[k])
            yield from _departure(given, usable[k], count + k - known - span + 2, centre, excess)


def _departure(given: Prediction, i: int, span: int, level: float, move: float) -> Iterator[Alarm]:
    """Flag a move from `level`, unless it is too small to matter."""
    scale, pair = given.forecast.scale, given.forecast.pattern[i] + np.array([level, level + move])
    expected, moved = scale.back(np.maximum(pair, scale.floor)).tolist()
    if abs(moved - expected) > given.least[i]:
        reason = Reason.RISE if move > 0 else Reason.FALL
        yield Alarm(int(given.segment.start + i), reason, span, expected)


RULES = (stuck, silence, shift, moving_sum, drift)
_MAY_REST = (Nature.LAG, Nature.DIFFERENCE)
_PEAK_DENSITY, _ONE_DEVIATION = 0.4, (0.16, 0.5, 0.84)
"""Of a normal distribution: its height, and the quantiles of its mean and a deviation each way."""
