"""Columns whose values are replaced as a matter of course: a month, a batch, the day's rate."""

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats, Ints
from dq_assets.detect.profiles.properties import VARIETY, Matrix, share

_OF_NUMBERS = ("zero", "negative", "whole", "round", "fine")


def passing(matrix: Matrix, steps: Ints, starts: Ints, months: Ints, is_holiday: bool) -> Bools:
    """Mark the properties that cannot be forecast, since their column's values soon give way.

    `steps` are rows of the matrix: the reference, flagged or not, and then the window.
    """
    is_switching = _switching(matrix, steps[:-1], is_holiday)[matrix.slice]
    of_one_value = (matrix.is_mix & (matrix.family != "mean")) | np.isin(matrix.family, _OF_NUMBERS)
    return np.asarray(_turning_over(matrix, steps, starts, months) | (is_switching & of_one_value))


def _switching(matrix: Matrix, steps: Ints, is_holiday: bool) -> Bools:
    """Mark the slices that have one value in each window, and have gone from one to another.

    However many rows repeat it, such a value is a single observation.
    """
    found, places = np.zeros(len(matrix.firsts), bool), matrix.family == VARIETY.family
    rows = matrix.rows[np.ix_(steps, places)]
    is_telling = rows >= c.LEAST_ROWS
    is_single = is_telling & (share(matrix.values[np.ix_(steps, places)]) * rows < 1.5)
    for at in np.flatnonzero(is_single.sum(0) > c.SINGLE_VALUED * is_telling.sum(0)):
        number = matrix.slice[places][at]
        own = (matrix.slice == number) & matrix.is_share & (matrix.family != "null")
        shares = share(matrix.values[np.ix_(steps[is_single[:, at]], own)])
        switches = (abs(np.diff(shares, axis=0)) > c.STEADY).any(1).sum()
        found[number] = switches >= (1 if is_holiday else c.SWITCHES)
    return found


def _turning_over(matrix: Matrix, steps: Ints, starts: Ints, months: Ints) -> Bools:
    """A value that was there from the first step is brief only if it ended with its month."""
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
    # Where one new value after another takes the lead, as a day's special does, none is news.
    arrivals = np.bincount(
        matrix.slice[places], began & (peak > c.LEADING_SHARE), len(matrix.firsts)
    )
    is_value |= (matrix.family == "value") & (arrivals >= c.ARRIVALS)[matrix.slice]
    is_whole = matrix.is_calendar[matrix.slice] | (brief > c.TURNOVER_SHARE)
    return np.asarray(is_value | (is_whole & (matrix.is_mix | (matrix.family == "round"))))
