"""What becomes of a person's verdict on a point when its window is read again."""

from dq_assets import detect
from dq_assets.core.points import Point
from dq_assets.core.profiles import ROWS
from dq_assets.detect.profiles.rereading import are_alike

_SAME_ENOUGH = 0.02


def keep_feedback(point: Point, old: Point | None, profile_slice: str | None = None) -> Point:
    """Let feedback outlast late rows, unless they make the point another than was judged."""
    if old is None or not old.feedback:
        return point
    if profile_slice and not are_alike(profile_slice, old, point):
        holds = False
    elif profile_slice and profile_slice != ROWS:
        holds = True
    elif point.value is None or old.value is None:
        holds = point.value is None and (old.value is None or old.feedback == detect.CONFIRMED)
    elif (
        old.lower is None and old.upper is None and point.detail != old.detail and not profile_slice
    ):
        holds = False  # Another schema, or another fault.
    else:
        holds = _still_holds(point.value, old.value, old)
    return point._replace(feedback=old.feedback) if holds else point


def _still_holds(value: float, before: float, old: Point) -> bool:
    moved, slack = abs(value - before), _SAME_ENOUGH * abs(before)
    if old.feedback == detect.CONFIRMED:
        is_low = old.lower is not None and value < old.lower
        return moved <= slack or is_low or (old.upper is not None and value > old.upper)
    if old.feedback == detect.ACCEPTED:
        gap = 0 if old.expected is None else abs(before - old.expected)
        return moved <= max(slack, min(gap, abs(before)) / 2)
    known = [n for n in (before, old.expected, old.lower, old.upper) if n is not None]
    return min(known) - slack <= value <= max(known) + slack
