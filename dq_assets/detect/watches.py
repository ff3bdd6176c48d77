"""Judging a table's whole size and its last write, for lost history and for no longer changing.

Each has a habit: how far the size falls, or how long the table rests. A point is flagged if it goes
well past that. A fault teaches nothing, unless it comes back or mends as a retention's cut does.
"""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass

from dq_assets.core.monitor import Monitor, Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.spans import Span, intersect
from dq_assets.core.windows import DAY
from dq_assets.detect.model import ACCEPTED, CONFIRMED, ONE_OFF, REJECTED
from dq_assets.detect.sentences import format_value

LEARNING_SECONDS = 14 * DAY
LEAST_WRITES, LEAST_STEADY_POLLS = 5, 3
LEAST_FALL, LEAST_LOST_ROWS = 0.2, 20
REGROWTH_SECONDS = 35 * DAY
HALF_LIFE = 365 * DAY
_MARGINS = {"low": 2.0, "medium": 1.5, "high": 1.2}


@dataclass
class Habit:
    """What the points so far have shown. A fall is the logarithm of a ratio of sizes."""

    began: int
    last: float
    events: int = 0
    """Writes seen; or for a size, the polls at which it had not jumped."""
    polls: int = 0
    usual: float = 0
    """The longest rest, or deepest fall, that was no fault."""
    worst_fault: float = 0
    fault: float = 0
    """How far the present fault has gone."""
    sound: float = 0
    """The size before it."""
    fault_began: int = 0

    def end_fault(self, is_usual: bool = False) -> None:
        again = self.fault if is_usual else min(self.fault, self.worst_fault)
        self.usual, self.worst_fault = max(self.usual, again), max(self.worst_fault, self.fault)
        self.fault = 0


def judge_watch(
    points: Iterable[Point], before: Point | None, nature: Nature, monitor: Monitor
) -> Iterator[Point]:
    """`before` is the last judged point, whose trace is the habit."""
    habit = Habit(*json.loads(before.trace)) if before and before.trace else None
    for point in points:
        value, window = point.value or 0, Span(point.window_start, point.window_end)
        if intersect(monitor.exclude, [window]):
            yield point._replace(status=Status.EMPTY)
            continue
        habit = habit or Habit(window.start, value, sound=value)
        fading = 0.5 ** ((window.end - window.start) / HALF_LIFE)
        habit.usual, habit.worst_fault = habit.usual * fading, habit.worst_fault * fading
        point = (_judge_rest if nature is Nature.LAG else _judge_size)(point, value, habit, monitor)
        habit.last, habit.polls = value, habit.polls + 1
        yield point._replace(trace=json.dumps(astuple(habit)).encode())


def watch_lesson(point: Point, nature: Nature) -> str:
    """Say in a sentence what rejecting a flagged point would teach."""
    value, fading = point.value or 0, "That allowance halves with each year."
    if nature is Nature.LAG:
        rest = format_value(round(value), nature)
        return f"A rest of {rest} between two writes will count as normal. {fading}"
    return f"{value:,.0f} rows become the normal size, and a fall as deep will pass. {fading}"


def _judge_rest(point: Point, rest: float, habit: Habit, monitor: Monitor) -> Point:
    length = point.window_end - point.window_start
    if point.window_start > habit.began and (rest <= habit.last or rest < length):
        habit.usual = habit.usual if habit.fault else max(habit.usual, habit.last)
        habit.events += 1
        habit.end_fault()
    if habit.events < LEAST_WRITES or point.window_start - habit.began < LEARNING_SECONDS:
        return point._replace(status=Status.LEARNING)
    slack = max(1.25 * length, monitor.min_change or 0)
    upper = _MARGINS[monitor.sensitivity] * habit.usual + slack
    point = point._replace(status=Status.OK, expected=habit.usual, upper=upper)
    if rest <= upper:
        return point
    if point.feedback in (REJECTED, ACCEPTED):
        habit.usual, habit.fault = rest, 0
        habit.events *= point.feedback == REJECTED  # If it is meant to rest, it may for good.
    else:
        habit.fault = min(rest, upper) if point.feedback in (CONFIRMED, ONE_OFF) else rest
    last, usual = (format_value(round(each), Nature.LAG) for each in (rest, point.expected or 0))
    custom = f"it has rested for {usual} at most" if (point.expected or 0) >= length else ""
    reason = f"The table was last written {last} ago; {custom or 'it is written before each poll'}."
    return _flagged(point, reason)


def _judge_size(point: Point, size: float, habit: Habit, monitor: Monitor) -> Point:
    sound, fall = habit.sound, _fall(habit.sound, size)
    is_steady = LEAST_STEADY_POLLS <= habit.events == habit.polls and not habit.usual
    is_ready = is_steady or habit.fault or point.window_start - habit.began >= LEARNING_SECONDS
    least = max(LEAST_FALL, (monitor.min_change_percent or 0) / 100)
    lower = (sound + 1) * math.exp(-_MARGINS[monitor.sensitivity] * habit.usual) - 1
    lower = min(lower, sound * (1 - least))
    lower = min(lower, sound - max(LEAST_LOST_ROWS, monitor.min_change or 0))
    habit.events += abs(fall) < LEAST_FALL
    if is_ready:
        point = point._replace(status=Status.OK, expected=sound, lower=max(lower, 0))
    if not is_ready or size >= lower:
        if habit.fault:
            is_soon = point.window_start - habit.fault_began <= REGROWTH_SECONDS
            habit.end_fault(is_soon and _fall(size, habit.last) < habit.fault / 2)
        else:
            habit.usual = max(habit.usual, fall)
        habit.sound = size
        return point if is_ready else point._replace(status=Status.LEARNING)
    if not habit.fault:
        habit.fault_began = point.window_start
    habit.fault = max(habit.fault, fall)
    if point.feedback in (CONFIRMED, ONE_OFF):
        habit.fault_began = 0
    if point.feedback in (REJECTED, ACCEPTED):
        habit.end_fault(is_usual=point.feedback == REJECTED)
        habit.sound = size
    share = format_value(100 * (1 - size / sound), Nature.PERCENT, 2)
    return _flagged(
        point, f"The table has lost {share} of its rows: {size:,.0f} of {sound:,.0f} are left."
    )


def _fall(before: float, after: float) -> float:
    return math.log((before + 1) / (after + 1))


def _flagged(point: Point, reason: str) -> Point:
    is_excused = point.feedback in (REJECTED, ONE_OFF)
    return point if is_excused else point._replace(status=Status.ANOMALOUS, reason=reason)
