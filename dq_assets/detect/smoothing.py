"""The parts of every forecast: a seasonal pattern, a blend of levels, and the size of the noise.

The first axis is time. A second holds many series at once, such as the properties of a profile.
"""

from typing import Any

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Floats, Ints

PER_MEAN_ERROR = 1.2533
"""The standard deviation of a normal distribution, in mean absolute errors."""


def seasonal_pattern(rest: Floats, weights: Floats, seasons: Ints) -> Floats:
    """Add up group means, from the coarsest grouping to the finest, as far as each predicts.

    `seasons` has a row for each grouping, and goes on past the detrended values in `rest`. A
    value is left out of its own pattern, so that its error is an honest one.
    """
    count, pattern = len(rest), np.zeros((seasons.shape[1], *rest.shape[1:]))
    # What is left out overstates what is left, so the coming points learn from a plain fit.
    plain = rest
    for season in seasons:
        group, size, own = season[:count], int(season.max()) + 1, weights * rest
        mass, sums = _totals(group, weights, size) + 1e-6, _totals(group, own, size)
        others = (sums[group] - own) / (mass[group] - weights)
        agreement = ratio((own * others).sum(0), (weights * others**2).sum(0))
        trust = np.minimum(np.maximum(agreement, 0), 1)
        variance = (weights * (rest - trust * others) ** 2).sum(0) / count
        trusts = np.maximum(trust, 1 - ratio(c.LONE_GROUP * variance + 1e-200, sums**2 / mass))
        effects = trusts / mass * (sums if plain is rest else _totals(group, weights * plain, size))
        explained = trusts[group] * others
        rest, plain = rest - explained, plain - effects[group]
        pattern[:count] += explained
        pattern[count:] += effects[season[count:]]
    return pattern


def blend(losses: Floats, sharpness: float) -> Floats:
    """Return the share of each rival forecast, which falls with a power of its past errors."""
    shares = (losses.min(0) / losses) ** sharpness
    return np.asarray(shares / shares.sum(0))


def noise_sizes(sizes: Floats, usual: Floats) -> Floats:
    """From errors' sizes to terms whose mean is a standard deviation that outliers hardly move."""
    return PER_MEAN_ERROR * np.minimum(sizes, c.CLIP * usual)


def deviation(errors: Floats, count: Ints) -> Floats:
    sizes = np.abs(errors)
    return ratio(noise_sizes(sizes, ratio(sizes.sum(0), count)).sum(0), count)


def ratio(top: Any, bottom: Any) -> Floats:
    """Divide, with 0 for 0 / 0."""
    return top / (bottom + 1e-300)  # type: ignore[no-any-return]


def _totals(group: Ints, values: Floats, size: int) -> Floats:
    if values.ndim == 1:
        return np.bincount(group, values, size)  # type: ignore[return-value]
    return np.asarray(np.eye(size)[:, group] @ values)
