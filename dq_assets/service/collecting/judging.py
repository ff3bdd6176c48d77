"""Giving a metric's points their verdicts."""

import json
from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from dq_assets import detect
from dq_assets.core.catalog import Extreme, Method, metric_type
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor, Nature, Status
from dq_assets.core.points import WHOLE_SLICE_ID, Point
from dq_assets.core.profiles import ROWS
from dq_assets.core.slices import ALL
from dq_assets.core.spans import Span
from dq_assets.core.timing import Timing
from dq_assets.detect import budget
from dq_assets.detect.watches import judge_watch
from dq_assets.service.collecting.schemas import judge_schemas
from dq_assets.store import points as point_store
from dq_assets.store.points import Slice
from dq_assets.store.series import Series

_TRACE = np.dtype(
    [
        ("start", "<i8"),
        ("value", "<f8"),
        ("rows", "<f4"),
        ("peers", "<f4"),
        ("feedback", "i1"),
        ("table_is_empty", "?"),
        ("memory", "u1", (detect.MEMORY_BYTES,)),
    ]
)
_SETTLED_CATEGORIES = 14
"""Windows without a new category, after which one is an anomaly."""
_EXCUSED = (detect.REJECTED, detect.ONE_OFF)


@dataclass(frozen=True)
class Judge:
    """Judges the slices of one series."""

    metric: Metric
    series: Series
    slice_starts: list[int] = field(default_factory=list)
    """When each slice first had rows, once that is read. Whoever changes slices clears it."""

    @property
    def nature(self) -> Nature:
        return metric_type(self.metric.measure.type).nature

    def verdicts(self, db: Connection, each: Slice, points: list[Point]) -> list[Point]:
        """Return `points` judged. They run to the slice's newest; earlier ones are stored."""
        if not points:
            return []
        monitor, since = self.metric.monitor, self._judged_from(db, points)
        if monitor is None:
            judged = [
                _unjudged(p, Status.EMPTY if p.value is None or _is_early(p, since) else Status.OK)
                for p in points
            ]
        elif self.nature is Nature.STRUCTURE:
            judged = list(judge_schemas(*self._with_last_judged(db, each, points), monitor))
        elif self.metric.measure.declared.is_watch and not monitor.is_manual:
            judged = list(
                judge_watch(*self._with_last_judged(db, each, points), self.nature, monitor)
            )
        else:
            judged = self._detect(db, each, points, since, monitor)
        for at, point in enumerate(points):
            fault = point.detail and json.loads(point.detail).get("fault")
            is_flagged = monitor is not None and point.feedback not in _EXCUSED
            if point.status == Status.PARTIAL:
                is_plain = fault and is_flagged and self.nature is not Nature.DIFFERENCE
                reason = fault if is_plain else judged[at].reason
                judged[at] = judged[at]._replace(status=Status.PARTIAL, reason=reason)
            elif fault:
                status = Status.ANOMALOUS if is_flagged else Status.EMPTY
                judged[at] = judged[at]._replace(status=status, reason=fault, former_level=None)
        if monitor and self._is_new_category(db, each, judged[0]):
            share = detect.format_value(judged[0].value or 0, self.nature)
            reason = f"A new category, with {share} of the rows."
            judged[0] = judged[0]._replace(status=Status.ANOMALOUS, reason=reason)
        return judged

    def _with_last_judged(
        self, db: Connection, each: Slice, points: list[Point]
    ) -> tuple[list[Point], Point | None]:
        judged = Status.OK, Status.LEARNING, Status.ANOMALOUS
        before = point_store.last_before(
            db, self.series.id, each.id, points[0].window_start, judged
        )
        return [_unjudged(point, Status.OK) for point in points], before

    def _judged_from(self, db: Connection, points: list[Point]) -> float:
        """Return the start of the first window that counts though the table had no rows in it."""
        if self.nature in (Nature.DIFFERENCE, Nature.STRUCTURE):
            return -np.inf
        if not any(point.table_is_empty for point in points):
            return -np.inf
        return min(self._first_with_rows(db, points), self._bounds_hold_from)

    @property
    def _bounds_hold_from(self) -> float:
        """A table may be younger than its backfill, but manual bounds hold from registration."""
        monitor, timing = self.metric.monitor, self.metric.timing
        if not (monitor and monitor.is_manual):
            return np.inf
        return timing.grid.shift(self.series.registered_at - timing.evaluation_delay, -1)

    def _first_with_rows(self, db: Connection, points: list[Point]) -> float:
        first = points[0]
        if first.slice_id != WHOLE_SLICE_ID:
            return -np.inf  # A slice has no point before its first row.
        if self.nature is Nature.LAG:  # It has a value as soon as there is a row, however old.
            place = self.series.id, first.slice_id, first.window_start
            if point_store.last_before(db, *place, (Status.OK, Status.LEARNING, Status.ANOMALOUS)):
                return -np.inf
            return next((p.window_start for p in points if p.value is not None), np.inf)
        stored = point_store.first_with_rows(db, self.series.id)
        if stored is not None and stored < first.window_start:
            return stored
        return next((p.window_start for p in points if not p.table_is_empty), np.inf)

    def _detect(
        self, db: Connection, each: Slice, points: list[Point], since: float, monitor: Monitor
    ) -> list[Point]:
        timing, kind = self.metric.timing, metric_type(self.metric.measure.type)
        subject = detect.Subject.of(kind, timing.is_full_table, timing.grid, monitor)
        reach = Span(detect.reach(subject, points[0].window_start), points[0].window_start)
        stored = point_store.traces(db, self.series.id, each.id, reach, _TRACE.itemsize)
        earlier = np.frombuffer(stored, _TRACE)
        traces, first = np.concatenate([earlier, _traces(points, since)]), len(earlier)
        traces["peers"][first:] = self._peers(db, each, traces["start"][first:])
        traces["feedback"][first:][_in_repeated_hour(points, timing)] = detect.ONE_OFF
        found = detect.judge(_history(traces, first), first, subject)
        traces["memory"][first:] = np.frombuffer(b"".join(found.memory), _TRACE["memory"])
        values = traces["value"][first:].tolist()
        reasons: list[str | None] = [None] * len(points)
        for at, (point, status) in enumerate(zip(points, found.status, strict=True)):
            if status is Status.ANOMALOUS:
                reasons[at] = detect.explain(found, at, values[at], subject, point.row_count)
            elif point.status == Status.PARTIAL and point.row_count:
                so_far = _history(traces[: first + at + 1].copy(), first + at)
                so_far.values[-1] = np.nan if point.value is None else point.value
                reasons[at] = detect.plain_fault(so_far, subject, kind.extreme is Extreme.MIN)
        expected, lower, upper, former = (
            np.where(np.isfinite(column), column, None).tolist()  # type: ignore[call-overload]
            for column in (found.expected, found.lower, found.upper, found.former)
        )
        packed = traces[first:].view(f"V{_TRACE.itemsize}").tolist()
        verdicts = zip(found.status, expected, lower, upper, reasons, strict=True)
        return [
            Point(*point[:8], *verdict, point.feedback, former_level=level, trace=trace)
            for point, verdict, level, trace in zip(points, verdicts, former, packed, strict=True)
        ]

    def _peers(self, db: Connection, each: Slice, starts: NDArray[Any]) -> NDArray[Any]:
        """Divide a false alarm's chance among the table's metrics, and each window's slices."""
        metrics = budget.among_metrics(self.metric.peers)
        if each.id == WHOLE_SLICE_ID or each.key in (ALL, ROWS):
            return np.full(len(starts), metrics)
        if not self.slice_starts:
            known = point_store.slices(db, self.series.id)
            self.slice_starts.extend(sorted(s.first_start for s in known if s.key != ALL))
        counts = [bisect_right(self.slice_starts, start) for start in starts.tolist()]
        return np.asarray(metrics * np.clip(counts, 1, self.metric.measure.max_slices))

    def _is_new_category(self, db: Connection, each: Slice, first: Point) -> bool:
        if (
            self.metric.measure.declared.method is not Method.SHARE
            or first.window_start != each.first_start
            or first.status != Status.LEARNING
            or first.feedback in _EXCUSED
        ):
            return False
        previous = point_store.newest_slice_before(db, self.series.id, each.first_start)
        calm_since = self.metric.timing.grid.shift(each.first_start, -_SETTLED_CATEGORIES)
        return previous is not None and previous <= calm_since


def _unjudged(point: Point, status: Status) -> Point:
    return Point(*point[:8], status, feedback=point.feedback)


def _is_early(point: Point, since: float) -> bool:
    return point.table_is_empty and point.window_start < since


def _in_repeated_hour(points: list[Point], timing: Timing) -> list[int]:
    """Find the windows that local times cannot tell apart, on the night the clocks go back."""
    name = timing.timestamp and timing.timestamp.timezone
    if not name or timing.is_full_table or not timing.grid.interval.is_fixed:
        return []

    def is_repeated(instant: int) -> bool:
        local = datetime.fromtimestamp(instant, ZoneInfo(name))
        return local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()

    edges = enumerate((point.window_start, point.window_end - 1) for point in points)
    return [at for at, pair in edges if any(map(is_repeated, pair))]


def _traces(points: list[Point], since: float) -> NDArray[Any]:
    """Return what there is to judge and train on in each point."""
    traces = np.zeros(len(points), _TRACE)
    traces["start"] = [point.window_start for point in points]
    traces["value"] = np.array([point.value for point in points], dtype=np.float64)
    traces["rows"] = [point.row_count for point in points]
    traces["feedback"] = [point.feedback for point in points]
    traces["table_is_empty"] = [point.table_is_empty for point in points]
    partial = np.array([point.status == Status.PARTIAL for point in points])
    early = traces["table_is_empty"] & (traces["start"] < since)
    traces["value"][partial | early], traces["rows"][early] = np.nan, np.nan
    traces["feedback"][partial] = detect.ONE_OFF
    return traces


def _history(traces: NDArray[Any], judged: int) -> detect.History:
    starts, values, feedback, table_is_empty = (
        np.ascontiguousarray(traces[name])
        for name in ("start", "value", "feedback", "table_is_empty")
    )
    rows, memory = traces["rows"].astype(np.float64), traces["memory"][:judged].tobytes()
    peers = traces["peers"].astype(np.float64)
    return detect.History(starts, values, rows, feedback, memory, table_is_empty, peers)
