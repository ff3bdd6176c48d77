"""How bad an anomalous point is, and when a fault has got much worse."""

import math

from dq_assets.core.incidents import FALL, NO_ROWS, RISE, Anomaly, Progression
from dq_assets.core.monitor import Monitor, Nature
from dq_assets.core.points import Point
from dq_assets.core.windows import DAY
from dq_assets.detect.profiles.points import figures, verdict_of
from dq_assets.detect.profiles.verdicts import SliceVerdict
from dq_assets.detect.sentences import format_value

_MUCH_WORSE = 4
_GROSS = 5.0
_ALL_GONE = 10.0
_OUTAGE = 50.0
"""No rows at all is much worse than any loss of some."""
_CLEAR = 1.5
"""Times as far from the expected value as the bound is."""
_PLAINLY_DUE = 25
_RULE_SLACK = 0.25
"""A manual bound expects no value, so one is assumed this share of the bound inside it."""
_EASED_AFTER = 3 * DAY
"""Longer than the nights and weekends in which a fault only seems milder."""


def measure(point: Point, nature: Nature, monitor: Monitor) -> Anomaly:
    value, lower, upper = point.value, point.lower, point.upper
    facts = (point.window_start, point.window_end, value, point.expected, lower, upper)
    is_empty = point.table_is_empty and nature is not Nature.STRUCTURE
    found = Anomaly(*facts, point.reason or "", is_clear=True, is_empty=is_empty)
    if nature is Nature.STRUCTURE:
        return found._replace(size=1.0)
    if nature is Nature.PROFILE:
        return _of_column(found, verdict_of(point))
    if value is None and is_empty:
        return found._replace(side=NO_ROWS, size=_OUTAGE)
    if value is None or not math.isfinite(value):
        return found._replace(value=None, size=_ALL_GONE)
    bound = lower if lower is not None and value < lower else None
    bound = upper if upper is not None and value > upper else bound
    normal = point.expected
    if bound is not None and (normal is None or monitor.is_manual):
        normal = bound - math.copysign(_RULE_SLACK * abs(bound) or 1, value - bound)
    if normal is None:
        return found._replace(is_clear=False)
    side, gap = RISE if value > normal else FALL, abs(value - normal)
    margin = 0 if bound is None else abs(bound - normal)
    is_outage = is_empty and side == FALL
    is_clear = gap >= _CLEAR * margin or (is_outage and gap >= _PLAINLY_DUE)
    if is_outage:
        size = _OUTAGE
    elif side == RISE and nature is Nature.PERCENT:
        size = gap / (max(100 - value, 0) + 100 / _ALL_GONE)
    elif side == FALL and normal > 0 and nature is not Nature.DIFFERENCE:
        size = loss_size(gap / normal)
    else:
        size = gap / (max(abs(normal), margin) or 1)
    return found._replace(side=side, size=size, is_clear=is_clear and bound is not None)


def _of_column(found: Anomaly, verdict: SliceVerdict) -> Anomaly:
    """Its figures are those of the first finding. Only damage that begins here is clear."""
    if not verdict.findings:  # It could not be read.
        return found._replace(size=_ALL_GONE, is_clear=False)
    first = verdict.findings[0]
    value, expected = figures(first)
    size = min(abs(first.value - first.expected), 1) + first.is_damage
    found = found._replace(value=value, expected=expected, size=size, family=first.property.family)
    return found._replace(is_clear=verdict.is_new_damage)


def loss_size(share: float) -> float:
    """Return the size of losing this share of a value: what is lost, against what is left."""
    return share / (max(1 - share, 0) + 1 / _ALL_GONE)


def is_much_worse(new: Anomaly, old: Anomaly) -> bool:
    """Whether `new` is far larger than `old`, or lies on the other side."""
    return new.is_clear and (new.side != old.side or far_exceeds(new, old.size))


def far_exceeds(new: Anomaly, size: float) -> bool:
    return new.is_clear and new.size >= _MUCH_WORSE * size


def begin(first: Anomaly) -> Progression:
    return Progression((first,), first, first, 1, (first,))


def extend(progression: Progression, new: Anomaly, nature: Nature) -> Progression:
    steps, latest = progression.steps, progression.latest
    patience = max(_EASED_AFTER, 2 * (latest.end - latest.start))
    peaks = {each.side: each for each in progression.peaks if latest.end - each.end < patience}
    if len(peaks) < len(progression.peaks):
        steps += (latest._replace(is_easing=True),)
        peaks.setdefault(latest.side, latest)
    peak = peaks.get(new.side)
    if nature is Nature.STRUCTURE:
        is_step = not _words(new) <= _words(latest)
    elif nature is Nature.PROFILE:
        is_step = new.is_clear
    elif peak and new.side != latest.side and new.start - peak.end >= DAY and new.size >= _GROSS:
        is_step = new.is_clear  # A gross fault is back, after a day of another.
    else:
        # A lag grows for as long as its one fault lasts.
        is_step = nature is not Nature.LAG and far_exceeds(new, peak.size if peak else 0)
    if is_step:
        steps += (new,)
        peaks[new.side] = new
    elif peak and _MUCH_WORSE * new.size >= peak.size:
        peaks[new.side] = peak._replace(end=new.end)
    worst = max(progression.worst, new, key=lambda each: _badness(each, nature))
    return Progression(steps, new, worst, progression.points + 1, tuple(peaks.values()))


def _badness(each: Anomaly, nature: Nature) -> tuple[float, ...]:
    """The longest lag is the worst, whatever was expected."""
    return each.value is not None, (each.value or 0) if nature is Nature.LAG else each.size


def describe_change(former: float | None, new: float | None, nature: Nature) -> str:
    """Say what is normal now."""
    if nature is Nature.STRUCTURE:
        return "The columns as they are now are normal."
    if nature is Nature.PROFILE:
        return "The column as it is now is normal."
    if new is None:
        return "It is now normal to have no value."
    was = "" if former is None else f"; it was {format_value(former, nature)}"
    return f"The normal level is now {format_value(new, nature)}{was}."


def _words(each: Anomaly) -> set[str]:
    return {word.strip(".,;") for word in each.reason.split()}
