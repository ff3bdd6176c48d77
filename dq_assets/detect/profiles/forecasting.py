"""The next value of many series at once, as a level plus a weekday's effect."""

from functools import cache
from typing import NamedTuple

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats
from dq_assets.detect.smoothing import blend, deviation, ratio, seasonal_pattern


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
    levels, _, around = kernels(len(values), season)

    detrended = values - ratio(around @ (weights * values), around @ weights)
    effect = seasonal_pattern(detrended, weights, np.arange(len(values) + 1)[None] % season)

    fits = ratio(levels @ (weights * (values - effect[:-1])), levels @ weights) + effect
    testable = known & (known.cumsum(0) > c.CLIP)
    losses = (abs(values - fits[:, :-1]) * (weights * testable)).sum(1) + 1e-9
    fit = (fits * blend(losses, c.BLEND_POWER)[:, None]).sum(0)

    errors = (values - fit[:-1]) * np.sqrt(weights) * testable
    sampling = c.LEAST_SAMPLING_NOISE / np.sqrt(4 * usual_rows + 4)
    least = np.where(is_share, sampling, c.LEAST_LOG_NOISE)
    noise = np.hypot(deviation(errors, testable.sum(0)), least)
    expected = np.where(is_share, (fit[-1] + centre).clip(0, np.pi / 2), fit[-1] + centre)
    expected[(count < c.LEAST_REFERENCE) | (rows.sum(0) < c.ENOUGH_ROWS)] = np.nan
    return Forecasts(expected, noise, usual_rows, errors / noise)


@cache
def kernels(steps: int, season: int) -> tuple[Floats, Floats, Floats]:
    """Return the weights that each step, and the next, gives to each step."""
    lag = np.arange(steps + 1)[:, None] - np.arange(steps)
    levels = np.stack([(lag > 0) * 0.5 ** (abs(lag) / half) for half in c.LEVEL_HALF_LIVES])
    same_phase = 1.0 * ((lag != 0) & (lag % season == 0))
    return levels, same_phase, 0.5 ** (abs(lag[:-1]) / c.TREND_HALF_LIFE)


def _precision(rows: Floats, usual_rows: Floats) -> Floats:
    """Half of a usual window's variance is taken to come from sampling, and half from the day."""
    return ratio(2 * rows, rows + usual_rows)
