"""Giving a profile's points their verdicts, for all of its slices together."""

import json
from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import Connection

from dq_assets.core.metric import Measure
from dq_assets.core.monitor import Status
from dq_assets.core.points import Point
from dq_assets.core.profiles import ROWS
from dq_assets.core.spans import Instant, Span, intersect
from dq_assets.detect.constants import COUNT_PEERS
from dq_assets.detect.profiles import references
from dq_assets.detect.profiles.judging import ProfileJudge
from dq_assets.detect.profiles.points import counts_of, verdict_of, with_verdict
from dq_assets.detect.profiles.rereading import age_of, superseded_of
from dq_assets.detect.profiles.verdicts import Observation
from dq_assets.service.collecting.judging import Judge
from dq_assets.store import points as point_store
from dq_assets.store.points import Slice

_JUDGED = [status for status in Status if status is not Status.ERROR]


def judge_slices(
    db: Connection, judge: Judge, points: Mapping[Slice, list[Point]]
) -> dict[Slice, list[Point]]:
    """Return the points judged. A profile's are those of every slice, from one window on."""
    metric, timing = judge.metric, judge.metric.timing
    starts = {point.window_start for some in points.values() for point in some}
    if not (metric.is_profile and metric.monitor and starts):
        return {each: judge.verdicts(db, each, some) for each, some in points.items()}
    slices = point_store.slices(db, judge.series.id)
    points = {
        each: _count_rows(db, judge, each, some, slices) if each.key == ROWS else some
        for each, some in points.items()
    }
    earlier = _earlier(db, judge, slices, starts)
    history = {
        each.key: {p.window_start: _observed(each, p, True) for p in earlier.get(each.id, ())}
        | {p.window_start: _observed(each, p, False) for p in points.get(each, ())}
        for each in slices
    }
    ProfileJudge(timing.grid, metric.monitor, timing.is_full_table).judge(history)
    exclude = metric.monitor.exclude
    return {
        each: [
            with_verdict(
                each.key,
                point,
                history[each.key][point.window_start],
                bool(exclude and intersect(exclude, [Span(point.window_start, point.window_end)])),
            )
            for point in some
        ]
        for each, some in points.items()
    }


def _count_rows(
    db: Connection, judge: Judge, each: Slice, points: list[Point], slices: list[Slice]
) -> list[Point]:
    """Judge the number of rows as a `row_count`, from the first window that had any."""
    first = min((other.first_start for other in slices if other.key != ROWS), default=None)
    early = [point for point in points if first is None or point.window_start < first]
    peers = COUNT_PEERS[judge.metric.timing.grid.interval.is_fixed]
    metric = replace(judge.metric, measure=Measure("row_count"), peers=peers)
    counter = Judge(metric, judge.series)
    return [
        Point(*point[:8], Status.PARTIAL if point.status == Status.PARTIAL else Status.EMPTY)
        for point in early
    ] + counter.verdicts(db, each, points[len(early) :])


def _earlier(
    db: Connection, judge: Judge, slices: list[Slice], starts: set[Instant]
) -> dict[int, list[Point]]:
    """Return, by slice, the stored points that judging these windows takes."""
    since, series_id, grid = min(starts), judge.series.id, judge.metric.timing.grid
    needed = references.needed(grid, starts)
    found = point_store.load_windows(db, series_id, slices, [s for s in needed if s < since])
    previous = grid.shift(since, -1)
    for each in slices:
        own = found.setdefault(each.id, [])
        is_after_gap = not own or own[-1].window_start < previous
        if is_after_gap and each.first_start < since and each.retired_at is None:
            own += filter(None, [point_store.last_before(db, series_id, each.id, since, _JUDGED)])
    return found


def _observed(each: Slice, point: Point, is_judged: bool) -> Observation:
    verdict = verdict_of(point) if is_judged else None
    if verdict and each.key == ROWS and not point.trace:  # It is from before the table's first row.
        verdict = verdict._replace(is_kept_out=True)
    is_suspect = each.key == ROWS and point.status in (Status.ANOMALOUS, Status.EMPTY)
    counts = counts_of(each.key, json.loads(point.detail or "{}"))
    is_partial = point.status == Status.PARTIAL
    readings = age_of(point), superseded_of(each.key, point)
    return Observation(
        counts, point.row_count, point.feedback, is_partial, is_suspect, verdict, *readings
    )
