"""Judging a table's columns against the last ones that were sound, or that a person accepted."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from dq_assets import detect
from dq_assets.core.monitor import Monitor, Status
from dq_assets.core.points import Point
from dq_assets.core.spans import Span, intersect


def judge_schemas(
    points: Iterable[Point], before: Point | None, monitor: Monitor
) -> Iterator[Point]:
    """`before` is the last judged point. One that differs has the sound columns as its trace."""
    for point in points:
        columns = _columns(point)
        sound, former = columns, None
        if before and before.trace and before.feedback == detect.ACCEPTED:
            sound, former = _columns(before), before.expected
        elif before:
            sound = json.loads(before.trace) if before.trace else _columns(before)
        change = point.feedback != detect.REJECTED and describe_columns_change(sound, columns)
        point = point._replace(status=Status.OK, former_level=None if change else former)
        if not change:
            point = point._replace(expected=None if former is None else point.value)
        elif intersect(monitor.exclude, [Span(point.window_start, point.window_end)]):
            yield point._replace(status=Status.EMPTY)
            continue
        else:
            point = point._replace(expected=len(sound), trace=json.dumps(sound).encode())
            if point.feedback != detect.ONE_OFF:
                point = point._replace(status=Status.ANOMALOUS, reason=change)
        yield (before := point)


def _columns(point: Point) -> dict[str, Any]:
    return dict(json.loads(point.detail or "{}").get("columns", {}))


def describe_columns_change(before: dict[str, Any], after: dict[str, Any]) -> str:
    changes = [
        *(f"{name} was dropped" for name in before if name not in after),
        *(f"{name} was added" for name in after if name not in before),
        *(
            f"{name} changed from {before[name]} to {after[name]}"
            for name in before
            if after.get(name, before[name]) != before[name]
        ),
    ]
    return f"The columns changed: {'; '.join(changes)}." if changes else ""
