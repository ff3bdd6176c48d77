"""The next value of many series at once, as a level plus a weekday's effect."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats, Ints


class Forecasts(NamedTuple):
    expected: Floats
    """NaN for a series that is still being learned."""
    noise: Floats
    """The standard deviation of an error, in a window of the usual size."""
    usual_rows: Floats
    errors: Floats
    """Those of the reference, in deviations."""

    def deviations(self, values: Floats, rows: Floats) -> Floats:
        precision = _precision(rows, self.usual_rows)
        return np.nan_to_num((values - self.expected) * np.sqrt(precision) / self.noise)


def forecast(values: Floats, rows: Floats, is_share: Bools, season: int) -> Forecasts:
    """Forecast each column, from consecutive steps with the rows behind them. NaN is a gap."""
    known = ~np.isnan(values)
    count = np.maximum(known.sum(0), 1)
    centre = np.nansum(values, 0) / count
    values, rows = np.where(known, values - centre, 0), np.where(known, rows, 0)
    usual_rows = rows.sum(0) / count
    weights = _precision(rows, usual_rows)
    levels, same_phase, around = kernels(len(values), season)

    detrended = values - ratio(around @ (weights * values), around @ weights)
    effect = same_phase @ (weights * detrended) / (same_phase @ weights + c.SEASON_PRIOR)
    # Each day's effect comes from the other weeks, so this slope is near 0 without a season.
    weighted = weights * effect[:-1]
    effect *= ratio((weighted * detrended).sum(0), (weighted * effect[:-1]).sum(0)).clip(0, 1.05)

    fits = ratio(levels @ (weights * (values - effect[:-1])), levels @ weights) + effect
    testable = known & (known.cumsum(0) > c.CLIP)
    losses = (abs(values - fits[:, :-1]) * (weights * testable)).sum(1) + 1e-9
    blend = (losses.min(0) / losses) ** c.BLEND_POWER
    fit = (fits * (blend / blend.sum(0))[:, None]).sum(0)

    errors = (values - fit[:-1]) * np.sqrt(weights) * testable
    sampling = c.LEAST_SAMPLING_NOISE / np.sqrt(4 * usual_rows + 4)
    least = np.where(is_share, sampling, c.LEAST_LOG_NOISE)
    noise = np.hypot(deviation(errors, testable.sum(0)), least)
    expected = np.where(is_share, (fit[-1] + centre).clip(0, np.pi / 2), fit[-1] + centre)
    expected[count < c.LEAST_REFERENCE] = np.nan
    return Forecasts(expected, noise, usual_rows, errors / noise)


@cache
def kernels(steps: int, season: int) -> tuple[Floats, Floats, Floats]:
    """Return the weights that each step, and the next, gives to each step."""
    lag = np.arange(steps + 1)[:, None] - np.arange(steps)
    levels = np.stack([(lag > 0) * 0.5 ** (abs(lag) / half) for half in c.LEVEL_HALF_LIVES])
    same_phase = 1.0 * ((lag != 0) & (lag % season == 0))
    return levels, same_phase, 0.5 ** (abs(lag[:-1]) / c.TREND_HALF_LIFE)


def deviation(errors: Floats, count: Ints) -> Floats:
    """Estimate a standard deviation that a few outliers hardly move."""
    sizes = abs(errors)
    clipped = np.minimum(sizes, c.CLIP * ratio(sizes.sum(0), count))
    return ratio(np.sqrt(np.pi / 2) * clipped.sum(0), count)


def ratio(top: Any, bottom: Any) -> Floats:
    """Divide, with 0 for 0 / 0."""
    return np.asarray(top / (bottom + 1e-300))


def _precision(rows: Floats, usual_rows: Floats) -> Floats:
    """Half of a usual window's variance is taken to come from sampling, and half from the day."""
    return ratio(2 * rows, rows + usual_rows)
