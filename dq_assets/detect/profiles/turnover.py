"""Columns whose values are replaced as a matter of course, such as `month` or a batch's name."""

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats, Ints
from dq_assets.detect.profiles.properties import Matrix, share


def turning_over(matrix: Matrix, steps: Ints, starts: Ints, months: Ints) -> Bools:
    """Mark the properties that cannot be forecast, since the column's values soon give way.

    `steps` are rows of the matrix: the reference, flagged or not, and then the window. A value that
    was there from the first step is short-lived only if it ended with the month that it began in.
    """
    places = np.flatnonzero(matrix.family == "value")
    shares: Floats = share(matrix.values[np.ix_(steps, places)])
    known, shares = ~np.isnan(shares), np.nan_to_num(shares)
    peak = shares.max(0)
    is_present = shares > peak / 2
    first, last = is_present.argmax(0), len(steps) - 1 - is_present[::-1].argmax(0)
    after = np.minimum(last + 1, len(steps) - 1)
    began = first > known.argmax(0)
    ended = (months[first] == months[last]) & (months[last] != months[after])
    is_brief = (began | ended) & (starts[last] - starts[first] < c.LONGEST_TURN)
    # A value that merely had one high day is there on the others too.
    is_brief &= (shares * is_present).sum(0) > c.STEADY * shares.sum(0)
    taken = (peak >= c.COMMON_SHARE) * shares[:-1].sum(0) / np.maximum(known[:-1].sum(0), 1)
    common, brief = (
        np.bincount(matrix.slice[places], each, len(matrix.firsts))[matrix.slice]
        for each in (taken, taken * is_brief)
    )
    # A few large orders come and go among many, and leave the rest of their column steady.
    is_value = (matrix.family == "value") & (brief > c.TURNOVER_SHARE * common)
    is_whole = matrix.is_calendar[matrix.slice] | (brief > c.TURNOVER_SHARE)
    return np.asarray(is_value | (is_whole & (matrix.is_mix | (matrix.family == "round"))))
