"""Verdicts and values, as people read them."""

import math

import numpy as np

from dq_assets.core.monitor import Monitor, Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.times import format_duration
from dq_assets.detect.constants import REJECTION_MARGIN, ROUNDING
from dq_assets.detect.model import COUNTS, SIGNED, VOLUMES, Reason, Subject, Verdicts

_DIGITS = 4
_NOT_JUDGED = {
    Reason.EXCLUDED: "falls in an excluded period, so it is neither flagged nor trained on",
    Reason.HOLIDAY: "falls on a holiday, so only a gross fault would be flagged",
    Reason.REJECTED: "was marked as a false alarm, so values like it now count as normal",
    Reason.ONE_OFF: "was marked as a one-off, so it is neither flagged nor trained on",
    Reason.UNDECIDED: "is not flagged, but shows no recovery from the fault before it",
}


def format_value(value: float, nature: Nature, digits: int = _DIGITS) -> str:
    """Return `25,600`, `4.98%` or `2h5m`, with at least `digits` significant digits."""
    if not math.isfinite(value):
        return "no value" if math.isnan(value) else f"{value}inity"
    if nature is Nature.LAG and abs(value) >= 60:
        unit = 60 if abs(value) >= 3600 and digits == _DIGITS else 1
        return "-" * (value < 0) + format_duration(round(abs(value) / unit) * unit)
    if value and not 1e-6 <= abs(value) < 1e15:
        text = f"{value:.{digits}g}"
    else:
        decimals = max(0, digits - 1 - math.floor(math.log10(abs(value) or 1)))
        text = f"{value + 0.0:,.{decimals}f}"
        text = text.rstrip("0").rstrip(".") if decimals else text
    return text + {Nature.PERCENT: "%", Nature.LAG: "s"}.get(nature, "")


def lesson(point: Point, nature: Nature, monitor: Monitor) -> str:
    """Say in a sentence what rejecting a flagged point would teach."""
    value, expected = point.value, point.expected
    if nature is Nature.STRUCTURE:
        return "These columns become the normal ones."
    if value is None or (not point.row_count and nature in VOLUMES and not monitor.is_manual):
        what = "no value" if point.row_count else "no rows"
        return (
            f"A window with {what} will pass at this time of the week, for one training period. "
            "The normal range stays as it is."
        )
    if monitor.is_manual:
        return "Nothing is learned: a bound that was set by hand moves only when it is edited."
    if expected is None or not _is_outside(point, value):
        return f"Values like {format_value(value, nature)} will count as normal."
    edge = value + REJECTION_MARGIN * (value - expected)
    edge = max(edge, 0) if value >= 0 and nature not in SIGNED else edge
    edge = min(edge, 100) if nature is Nature.PERCENT and value <= 100 else edge
    return (
        f"Values {'up' if value > expected else 'down'} to about {format_value(edge, nature, 3)} "
        f"will count as normal where {format_value(expected, nature, 3)} is expected, "
        "for one training period."
    )


def as_told(
    value: float, expected: float, lower: float, upper: float, nature: Nature, rounds: bool = True
) -> tuple[float, float, float, int]:
    """Return the last three as people read them, and the digits to show. NaN stands for none.

    Whatever states a point's range takes it from here. With `rounds`, that of a count is whole.
    """
    if rounds and nature in COUNTS and not value % 1 > 0:
        lower, upper = float(np.ceil(lower - 1e-9)), float(np.floor(upper + 1e-9))
        expected = round(expected, 0 if expected >= 10 else 1)
    if abs(expected) < ROUNDING * 10 * abs(value):
        expected = 0.0  # rounding noise
    if upper - lower < min(1e-6, 1e-4 * abs(value - expected)):
        lower = upper = expected  # a constant, with room for rounding
    return expected, lower, upper, _digits_to_tell_apart(value, (lower, upper), nature)


def explain(verdicts: Verdicts, i: int, value: float, subject: Subject, rows: float = 0) -> str:
    """Say in a sentence why the i-th judged point has its status."""
    status, reason = verdicts.status[i], Reason(verdicts.reason[i])
    expected, lower, upper = (
        float(column[i]) for column in (verdicts.expected, verdicts.lower, verdicts.upper)
    )
    is_learned = not subject.monitor.is_manual
    expected, lower, upper, digits = as_told(
        value, expected, lower, upper, subject.nature, is_learned
    )

    def show(number: float) -> str:
        return format_value(number, subject.nature, digits)

    shown, normal = show(value), _range(lower, upper, subject.nature, digits)
    if reason is Reason.MISSING:
        if rows > 0:
            found = f"{rows:,.0f} row{'s give' if rows > 1 else ' gives'} no value"
            return f"{found}, where there normally is one. Check whether the column is all null."
        return "There are no rows, where there normally are. Check whether a load is missing."
    if math.isnan(value):
        return "This window has no value to judge."
    if reason in _NOT_JUDGED:
        return f"{shown} {_NOT_JUDGED[reason]}."
    if reason is Reason.NOT_FINITE:
        return f"The value is {shown}. Look for a division by zero or an overflow upstream."
    if reason is Reason.BOUND:
        least, most = subject.monitor.min, subject.monitor.max
        if least is not None and value < least:
            return f"{shown} is below the minimum of {show(least)}."
        return f"{shown} is above the maximum of {show(upper if most is None else most)}."
    if reason is Reason.CHANGE:
        gap = _gap(value, expected, subject.nature)
        return f"{shown} is {gap} the previous {show(expected)}, more than the change allowed."
    if reason is Reason.STUCK:
        return (
            f"The value is stuck at {shown}, although it normally changes from one window to "
            "the next. Check that new data is arriving."
        )
    if reason is Reason.SILENT:
        what = "The table has not grown" if subject.full_table else "The count has been 0"
        return f"{what} for longer than chance explains. Check that new data is arriving."
    if reason in (Reason.RISE, Reason.FALL):
        return (
            f"{shown} continues a {'rise' if reason is Reason.RISE else 'fall'} from the expected "
            f"{show(expected)}: no single point stood out, but together they do."
        )
    if reason is Reason.OVERDUE:
        what = f"The newest row is {shown} old" if subject.nature is Nature.LAG else "No rows came"
        return f"{what}, and the next load is overdue. Check whether loading has stalled."
    if reason is Reason.ONGOING:
        return (
            f"{shown} could be normal ({normal}), but fits the fault before it too well to "
            "show a recovery."
        )
    if status is Status.ANOMALOUS:
        early = " History is still short, but this is far outside it." * bool(verdicts.learning[i])
        kept = " It stays flagged until it is repaired or accepted." * (reason is Reason.DAMAGE)
        return (
            f"{shown} is {_gap(value, expected, subject.nature)} the expected {show(expected)} "
            f"(normal: {normal}).{early}{_hint(value, expected, subject)}{kept}"
        )
    if status is Status.LEARNING:
        return f"There is too little history to judge {shown}; only gross faults are flagged."
    kind = "set" if subject.monitor.is_manual else "normal"
    return f"{shown} is within the {kind} range ({normal})."


def _is_outside(point: Point, value: float) -> bool:
    return (point.lower is not None and value < point.lower) or (
        point.upper is not None and value > point.upper
    )


def _digits_to_tell_apart(value: float, bounds: tuple[float, float], nature: Nature) -> int:
    for digits in range(_DIGITS, 17):
        shown = format_value(value, nature, digits)
        if all(bound == value or format_value(bound, nature, digits) != shown for bound in bounds):
            return digits
    return _DIGITS


def _range(lower: float, upper: float, nature: Nature, digits: int) -> str:
    low, high = (format_value(bound, nature, digits) for bound in (lower, upper))
    if math.isnan(lower):
        return "any value" if math.isnan(upper) else f"up to {high}"
    if math.isnan(upper):
        return f"{low} or more"
    return low if low == high else f"{low} to {high}"


def _gap(value: float, expected: float, nature: Nature) -> str:
    side = "below" if value < expected else "above"
    distance = abs(value - expected)
    if nature is Nature.PERCENT:
        return f"{format_value(distance, Nature.LEVEL, 3)} points {side}"
    if nature is Nature.LAG or expected <= 0 or value < 0 or distance < 0.01 * expected:
        return f"{format_value(distance, nature)} {side}"
    if value >= 2 * expected:
        return f"{format_value(value / expected, Nature.LEVEL, 2)} times"
    return f"{distance / expected:.0%} {side}"


def _hint(value: float, expected: float, subject: Subject) -> str:
    """Name the usual cause of a fault of this size, where there is one."""
    nature, ratio = subject.nature, value / expected if expected > 0 else math.nan
    if nature is Nature.LAG:
        return " Check whether loading has stalled."
    if nature is Nature.COUNT and value == 0:
        return " Check whether a load is missing."
    if nature in (Nature.LEVEL, Nature.SUM, Nature.EXTREME) and ratio > 0:
        power = math.log10(ratio)
        if round(power) and abs(power - round(power)) < 0.05:
            return " Check for a change of unit."
    return ""
