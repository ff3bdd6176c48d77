"""Windows that are still open: they get no verdict, but some faults already show."""

import math
from dataclasses import replace

import numpy as np

from dq_assets.core.monitor import Nature
from dq_assets.detect import constants as c
from dq_assets.detect.judging import judge
from dq_assets.detect.model import History, Reason, Subject
from dq_assets.detect.sentences import explain

_PAST_A_BOUND = (Reason.BAND, Reason.DAMAGE, Reason.BOUND, Reason.CHANGE)


def plain_fault(history: History, subject: Subject, is_minimum: bool = False) -> str | None:
    """Say what is wrong with the last point, if the rest of its rows are unlikely to mend it."""
    value, rows = float(history.values[-1]), float(history.rows[-1])
    as_if_whole = replace(history, feedback=np.append(history.feedback[:-1], np.int8(0)))
    found = judge(as_if_whole, len(history.starts) - 1, subject)
    reason, expected, is_high = found.reason[0], found.expected[0], value > found.upper[0]
    if reason not in _PAST_A_BOUND or subject.nature is Nature.DIFFERENCE:
        is_plain = math.isinf(value) or (reason == Reason.MISSING and rows >= c.TELLING_ROWS)
    elif subject.is_volume or subject.nature is Nature.EXTREME:
        is_plain = is_high != is_minimum  # more rows only take it further
    elif subject.nature is Nature.LAG:
        is_plain = reason == Reason.BOUND
    else:
        bound = found.upper[0] if is_high else found.lower[0]
        is_far = (
            reason != Reason.BAND
            or found.learning[0]
            or abs(value - expected) > c.PLAINLY * abs(bound - expected)
        )
        is_plain = is_far and rows >= c.TELLING_ROWS
    return explain(found, 0, value, subject, rows) if is_plain else None
