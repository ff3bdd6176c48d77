"""What a point should be: a seasonal pattern plus a level, on a scale where noise is even."""

from dataclasses import dataclass

import numpy as np

from dq_assets.core.monitor import Damage, Nature
from dq_assets.detect import constants as c
from dq_assets.detect.calendar import Lengths
from dq_assets.detect.model import COUNTS, SIGNED, Bools, Floats, Ints
from dq_assets.detect.observations import Observations
from dq_assets.detect.smoothing import PER_MEAN_ERROR, blend, noise_sizes, seasonal_pattern
from dq_assets.detect.training import TrainingSet

TINY = 1e-12
"""No noise at all, on a scale where values are near 1."""
_AVERAGED = (*SIGNED, Nature.SPREAD, Nature.PERCENT)


@dataclass(frozen=True, slots=True)
class Transform:
    """A variance-stabilising transform, to numbers near 1."""

    unit: float
    offset: float = 0.0
    """Anscombe's, without which the step from 0 to 1 row is out of all proportion."""
    is_arcsine: bool = False
    is_root: bool = False
    """Like a square root below `unit`, as counting noise asks, and like a logarithm above."""

    @classmethod
    def of(cls, values: Floats, nature: Nature, rows: float) -> "Transform":
        size = float(np.abs(values).sum()) / len(values)
        if values.min() < 0 or nature is Nature.DIFFERENCE or not (size or nature in COUNTS):
            return cls(size or 1.0)
        if nature is Nature.PERCENT and values.max() <= 100:
            offset = 100 * c.PERCENT_OFFSET_ROWS / rows if rows > 0 else 1
            return cls(100 + 2 * offset, offset, is_arcsine=True)
        if nature in COUNTS:
            return cls(max(c.LOG_FROM * size, c.LOG_FROM_COUNT), c.COUNT_OFFSET, is_root=True)
        if nature in SIGNED and (values / size).std() >= c.WIDE_RANGE:
            moves, heights = np.abs(np.diff(values / size)), (values[1:] + values[:-1]) / size
            if not np.corrcoef(moves, heights)[0, 1] > c.NOISE_CORRELATION:
                return cls(size)  # a temperature, say, is no noisier when it is high
        return cls(c.LOG_FROM * size, is_root=True)

    @property
    def floor(self) -> float:
        """The least forecast: 0, where no value has been below it."""
        return float(self.to(np.zeros(1))[0]) if self.is_root or self.is_arcsine else -np.inf

    def to(self, values: Floats) -> Floats:
        plain = (values + self.offset) / self.unit
        if self.is_arcsine:
            return np.arcsin(np.sqrt(np.minimum(np.maximum(plain, 0), 1)))
        return np.copysign(np.arcsinh(np.sqrt(np.abs(plain))), plain) if self.is_root else plain

    def back(self, scaled: Floats) -> Floats:
        if self.is_arcsine:
            scaled = np.sin(np.minimum(np.maximum(scaled, 0), np.pi / 2)) ** 2
        elif self.is_root:
            scaled = np.copysign(np.sinh(scaled) ** 2, scaled)
        return scaled * self.unit - self.offset


@dataclass(frozen=True, slots=True)
class Forecast:
    """Of a segment of points. Everything is on `scale`."""

    scale: Transform
    errors: Floats
    """Of the training points, each forecast from those before it."""
    adjusted: Floats
    """The training points, then the points that the level follows, less their pattern."""
    levels: Floats
    """The forecast of each of those,"""
    patterns: Floats
    """its pattern,"""
    spreads: Floats
    """and its typical error."""
    # From here on, an entry for each point of the segment.
    pattern: Floats
    centre: Floats
    anchor: Floats
    """The forecast from the long average, unless the series wanders too much to have one."""
    noise: Floats
    """The typical error at that hour or weekday."""
    stretch: Floats
    """A factor on the noise, for few rows, an unseen hour or a long time since the level moved."""


def forecast(series: Observations, past: TrainingSet, segment: slice, followed: Bools) -> Forecast:
    """Fit to the past, and forecast each point from that and the `followed` points before it."""
    calendar, lengths, count = series.calendar, series.lengths, len(past.positions)
    at = np.concatenate((past.positions, np.arange(segment.start, segment.stop)))
    slots, groups, rows = calendar.slots[at], calendar.noise_groups[at], series.rows[at]
    known = rows[:count][rows[:count] > 0] if series.subject.nature in _AVERAGED else rows[:0]
    usual_rows = quantile(known, 0.5) if len(known) else np.nan
    thinness = np.sqrt(np.fmax(1, usual_rows / np.maximum(rows, 1)))

    scale = Transform.of(past.values, series.subject.nature, usual_rows)
    values = scale.to(np.concatenate((past.values, series.values[segment])))
    recency = np.exp2((slots[:count] - slots[count - 1]) * (c.HALF_LIVES / lengths.training))
    weights = recency / thinness[:count] ** 2
    flat = _detrended(values[:count], calendar.local[past.positions], lengths.cycle)
    pattern = seasonal_pattern(flat, weights, calendar.seasons[:, at])

    taken = np.concatenate((np.arange(count), followed.nonzero()[0] + count))
    adjusted, places = (values - pattern)[taken], count + followed.cumsum() - followed
    filtered = _hampel(adjusted, past.is_outlier, thinness[taken])
    levels, slopes, average, wander = _fit_level(adjusted, filtered, weights * recency, lengths)
    if series.subject.damage is Damage.RISE and calendar.interval.is_fixed and rows[0] >= 0:
        # Or a night of small windows, none of which stands out, would make more nulls the level.
        levels, slopes, wander = average, 0 * slopes, 1
    if wander < c.WANDERING and _was_found_late(series, past.window):
        # The level took in its first windows, so the rest would pass for a recovery.
        levels, slopes = np.append(levels[:-1], average[-1]), 0 * slopes
    errors = (adjusted - levels[:-1]) / thinness[taken]
    noise = _noise_by_group(errors[:count], recency**2, groups[:count])[groups]

    span, (calmest, wildest) = min(c.VOLATILITY_POINTS, count - 1), c.VOLATILITY_RANGE
    sizes = np.minimum(np.abs(errors) / noise[taken], wildest).cumsum() * PER_MEAN_ERROR
    volatility = np.maximum((sizes[places - 1] - sizes[places - 1 - span]) / span, calmest)
    ahead = np.minimum(slots[count:] - slots[taken[places - 1]], lengths.averages[1]) - 1
    gap = slots[count:] - slots[taken[places - c.SETTLING_POINTS]] - c.SETTLING_POINTS + 1
    is_stale = (gap >= c.SETTLING_POINTS) | series.is_in_run(segment.start)
    is_unseen = np.bincount(groups[:count], minlength=24)[groups[count:]] == 0
    doubt = np.minimum(np.sqrt(gap), wander) ** is_stale * c.UNSEEN_STRETCH**is_unseen
    patterns, pattern = pattern[taken], pattern[count:]
    return Forecast(
        scale=scale,
        errors=errors[:count],
        adjusted=adjusted,
        levels=levels,
        patterns=patterns,
        spreads=(noise * thinness)[taken],
        pattern=pattern,
        centre=np.maximum(pattern + levels[places] + slopes[places] * ahead, scale.floor),
        anchor=pattern + (average if wander < c.WANDERING else levels)[places],
        noise=noise[count:] * (1 + c.VOLATILITY_WEIGHT * (volatility - 1)),
        stretch=thinness[count:] * doubt,
    )


def _was_found_late(series: Observations, window: slice) -> bool:
    """Whether a run is open at the end of `window` that only several windows together showed."""
    if not (series.lengths.sums and series.is_in_run(window.stop)):
        return False
    began = max(window.start, series.back(window.stop - 1, series.memory["age"][window.stop - 1]))
    return bool(series.memory["span"][began : window.stop].max() >= min(series.lengths.sums))


def quantile(values: Floats, share: float) -> float:
    return float(np.sort(values)[int(share * (len(values) - 1) + 0.5)])


def _clipped(errors: Floats, known: int, quartiles: float) -> Floats:
    limit = quartiles * quantile(np.abs(errors[:known]), 0.75) + TINY
    return np.minimum(np.maximum(errors, -limit), limit)


def _detrended(values: Floats, local: Ints, cycle: int) -> Floats:
    """Return the values less their trend, with outliers pulled in."""
    turn, phase = np.divmod(local - local.min(), cycle)
    table = np.full((cycle, int(turn.max()) + 1), np.nan)
    table[phase, turn] = values
    table.sort(axis=1)
    filled, phases = np.isfinite(table).sum(axis=1), np.arange(cycle)
    medians = ((table[phases, (filled - 1) // 2] + table[phases, filled // 2]) / 2)[phase]

    rest, span = values - medians, min(cycle, len(values))
    sums = np.concatenate(([0.0], rest.cumsum()))
    trend = (sums[span:] - sums[:-span]) / span
    rest -= trend.take(np.arange(len(values)) - span // 2, mode="clip")
    flat: Floats = medians + _clipped(rest, len(rest), c.CLIP)
    return flat - float(flat.sum()) / len(flat)


def _hampel(values: Floats, is_outlier: Bools, thinness: Floats) -> Floats:
    """Pull each value towards the median of the three before, if it is far off or of few rows."""
    padded = np.concatenate((np.full(3, quantile(values[: c.FIRST_POINTS], 0.5)), values))
    for i in is_outlier.nonzero()[0].tolist():
        padded[i + 3] = padded[i + 2]
    first, second, third = padded[:-3], padded[1:-2], padded[2:-1]
    medians = np.maximum(np.minimum(first, second), np.minimum(np.maximum(first, second), third))
    steps = _clipped(padded[3:] - medians, len(is_outlier), c.LEVEL_CLIP)
    return np.asarray(medians + steps / thinness**2)


def _fit_level(
    targets: Floats, values: Floats, weights: Floats, lengths: Lengths
) -> tuple[Floats, Floats, Floats, float]:
    """Blend the last value and moving averages, with and without the slope, by their errors.

    Returns the level, slope and long average before each value and after the last, and how much
    worse that average predicts than the best: the limit of doubt after a gap.
    """
    count, (_, middle, longest), spans = len(weights), lengths.averages, (1, *lengths.averages)
    lead_in, first = max(longest, 2 * middle), values[: min(count, middle)]
    sums = np.full(lead_in + len(values) + 1, first.sum() / len(first))
    sums[lead_in + 1 :] = values
    sums = sums.cumsum()

    def back(lag: int) -> Floats:
        return sums[lead_in - lag : len(sums) - lag]

    slopes = (back(0) - 2 * back(middle) + back(2 * middle)) / middle**2
    levels = np.empty((7, len(slopes)))
    for row, length in enumerate(spans):
        levels[row] = (back(0) - back(length)) / length
    levels[4:] = levels[:3] + np.array([[(length + 1) / 2] for length in spans[:3]]) * slopes
    losses = (np.abs(targets[:count] - levels[:, :count]) * weights).sum(axis=1) + TINY
    shares = blend(losses, c.BLEND_SHARPNESS)
    level = (levels * shares[:, None]).sum(axis=0)
    return level, slopes * shares[4:].sum(), levels[3], float(losses[3] / losses.min())


def _noise_by_group(errors: Floats, weights: Floats, groups: Ints) -> Floats:
    """Return the standard deviation of each hour or weekday, drawn towards that of all."""
    sizes = np.abs(errors)
    # An error is an outlier only if it is one at its own hour too.
    others = (np.bincount(groups, sizes)[groups] - sizes) / np.bincount(groups)[groups]
    sizes = noise_sizes(sizes, np.maximum(others, sizes.sum() / len(sizes))) * weights
    sums, mass = np.bincount(groups, sizes, 24), np.bincount(groups, weights, 24)
    point, usual = float(mass.sum()) / len(sizes), float(sums.sum() / mass.sum())
    pooled = (sums + c.NOISE_PRIOR * point * usual) / (mass + c.NOISE_PRIOR * point)
    # A group that is noisier than the rest, such as the hour of a nightly load, is believed sooner.
    return np.asarray(np.maximum(pooled, sums / (mass + c.NOISY_GROUP_PRIOR * point)) + TINY)
