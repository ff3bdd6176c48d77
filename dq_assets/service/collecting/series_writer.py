"""Storing changed points, with all that follows from them: verdicts, incidents, Dagster's to-do."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Status
from dq_assets.core.points import Point
from dq_assets.core.spans import Instant, Span
from dq_assets.service.collecting import unreported
from dq_assets.service.collecting.judging import Judge
from dq_assets.service.collecting.profiles import judge_slices
from dq_assets.service.incidents.tracking import IncidentTracker
from dq_assets.service.policy import policy_key
from dq_assets.store import incidents
from dq_assets.store import points as point_store
from dq_assets.store.points import ALL_TIME, Slice
from dq_assets.store.series import Series

LATE_LOAD = "The load is late"


class Revision(NamedTuple):
    slice: Slice
    stored: Sequence[Point]
    """From some window to the slice's newest."""
    changes: Mapping[Instant, Point]

    @property
    def points(self) -> list[Point]:
        merged = {point.window_start: point for point in self.stored} | dict(self.changes)
        return [point for _, point in sorted(merged.items()) if point.status != Status.ERROR]


class SeriesWriter:
    """Works on one series inside a write transaction. The caller saves `series` afterwards."""

    def __init__(self, db: Connection, metric: Metric, series: Series, now: float) -> None:
        self.db, self.metric, self.series, self.now = db, metric, series, now
        self.judge = Judge(metric, series)
        self.unrecovered = incidents.unrecovered_slices(db, series.id)
        self.anomalies = 0

    def apply_policy(self) -> None:
        """Judge the whole history again, if the monitor or the detector is not the one that did."""
        if self.series.judged_with not in (None, policy_key(self.metric)):
            whole = point_store.load_all_slices(
                self.db, self.series.id, sliced=self.metric.is_sliced
            )
            self.revise_all((Revision(*each, {}) for each in whole), is_routine=False)
        self.series.judged_with = policy_key(self.metric)

    def revise(
        self,
        each: Slice,
        stored: Sequence[Point],
        changes: Mapping[Instant, Point],
        *,
        is_routine: bool,
    ) -> None:
        self.revise_all([Revision(each, stored, changes)], is_routine=is_routine)

    def revise_all(self, revisions: Iterable[Revision], *, is_routine: bool) -> None:
        """Apply the changes, and judge all that they bear on."""
        # Other slices than a profile's are independent, and only one is in memory at a time.
        batches = [self._widened(revisions)] if self.metric.is_profile else zip(revisions)
        for batch in batches:
            judged = judge_slices(self.db, self.judge, {each.slice: each.points for each in batch})
            for revision in batch:
                self._write(revision, self._with_late_load(judged[revision.slice]), is_routine)

    def _with_late_load(self, points: list[Point]) -> list[Point]:
        """Name the cause of what is wrong with the windows that were judged without their load."""
        since, usual = self.series.late_from, self.series.usual_load
        if since is None or not (usual and self.metric.timing.waits_for_loads):
            return points
        return [
            each._replace(reason=f"{LATE_LOAD}; it usually comes by {usual}. {each.reason}")
            if each.status == Status.ANOMALOUS
            and each.table_is_empty
            and each.window_start >= since
            and not (each.reason or "").startswith(LATE_LOAD)
            else each
            for each in points
        ]

    def _widened(self, revisions: Iterable[Revision]) -> Sequence[Revision]:
        """A change to one slice of a profile bears on all of them, from its window on."""
        given = {each.slice.id: each for each in revisions if each.points}
        if not given:
            return []
        since = min(each.points[0].window_start for each in given.values())
        span = Span(since, ALL_TIME.end)
        return [
            given[each.id]
            if each.id in given and given[each.id].points[0].window_start == since
            else Revision(
                each,
                point_store.load(self.db, self.series.id, each.id, span),
                given[each.id].changes if each.id in given else {},
            )
            for each in point_store.slices(self.db, self.series.id)
        ]

    def _write(self, revision: Revision, points: list[Point], is_routine: bool) -> None:
        each, stored, changes = revision
        before = {point.window_start: point for point in stored}
        written, news = [], []
        involves_anomaly = each.id in self.unrecovered
        for point in points:
            old = before.get(point.window_start)
            involves_anomaly |= Status.ANOMALOUS in (point.status, old and old.status)
            if point != old:
                written.append(point)
                is_new = old is None or point.window_start in changes or point.status != old.status
                self.anomalies += is_new and point.status == Status.ANOMALOUS
                if is_new or (old and _grounds(point) != _grounds(old)):
                    news.append(Span(point.window_start, point.window_end))
        point_store.save(self.db, self.series.id, written)
        if news:
            unreported.add(self.series, news)
        if points and (involves_anomaly or self._waits_to_recover):
            reread = {
                start
                for start, point in changes.items()
                if start not in before or _reading(point) != _reading(before[start])
            }
            tracker = IncidentTracker(self.metric, self.series, self.now, is_routine)
            tracker.track(self.db, each, points[0].window_start, reread)

    @property
    def _waits_to_recover(self) -> bool:
        return bool(self.metric.monitor and self.metric.monitor.recovery_duration)


def _grounds(point: Point) -> tuple[object, ...]:
    return point.expected, point.lower, point.upper, point.reason


def _reading(point: Point) -> tuple[object, ...]:
    # A count of duplicates is 0 both before and after a late load.
    return point.value, point.table_is_empty, point.detail, point.status == Status.PARTIAL
