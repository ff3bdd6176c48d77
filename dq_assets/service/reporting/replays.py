"""One metric's stored history, as it is and as it might have been, under other monitors."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from dq_assets import detect
from dq_assets.core.incidents import Incident, Resolution
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor, Status
from dq_assets.core.points import Point
from dq_assets.core.profiles import slice_nature
from dq_assets.core.spans import Instant
from dq_assets.detect.incidents.episodes import Episode, find_episodes
from dq_assets.service.collecting.judging import Judge
from dq_assets.service.collecting.profiles import judge_slices
from dq_assets.store.points import Slice
from dq_assets.store.series import Series

History = Mapping[Slice, list[Point]]


class Replay:
    """Judges one history, once for each monitor."""

    def __init__(self, db: Connection, metric: Metric, series: Series, history: History) -> None:
        self._db, self._metric, self._series, self.history = db, metric, series, history
        self._judged: dict[Monitor, dict[Slice, list[Point]]] = {}
        self._episodes: dict[Monitor, dict[int, list[Episode]]] = {}
        self._flagged: dict[Monitor, set[tuple[int, Instant]]] = {}

    def of(self, history: History) -> "Replay":
        is_same = history == self.history
        return self if is_same else Replay(self._db, self._metric, self._series, history)

    def episodes(self, monitor: Monitor) -> dict[int, list[Episode]]:
        """By slice."""
        if monitor not in self._episodes:
            nature = self._metric.measure.declared.nature
            self._episodes[monitor] = {
                each.id: find_episodes(points, monitor, slice_nature(nature, each.key))
                for each, points in self._points(monitor).items()
            }
        return self._episodes[monitor]

    def episode_at(self, monitor: Monitor, slice_id: int, start: Instant) -> Episode | None:
        """Return the episode that a window is in, if that window is flagged."""
        if monitor not in self._flagged:
            self._flagged[monitor] = {
                (point.slice_id, point.window_start)
                for points in self._points(monitor).values()
                for point in points
                if point.status == Status.ANOMALOUS
            }
        if (slice_id, start) not in self._flagged[monitor]:
            return None
        return next((e for e in self.episodes(monitor)[slice_id] if e.start <= start < e.end), None)

    def _points(self, monitor: Monitor) -> dict[Slice, list[Point]]:
        key = replace(monitor, drift_duration=0, recovery_duration=0)  # They move no verdict.
        if key not in self._judged:
            judge = Judge(replace(self._metric, monitor=key), self._series)
            self._judged[key] = judge_slices(self._db, judge, self.history)
        return self._judged[key]


def without_rejections(history: History) -> History:
    """A rejection has taught the monitor already, which would hide the noise that it answered."""
    excused = (detect.REJECTED, detect.ONE_OFF)
    return {
        each: [p._replace(feedback=0) if p.feedback in excused else p for p in points]
        for each, points in history.items()
    }


def before_mending(history: History, incidents: Sequence[Incident]) -> History:
    """Put back the faulty values that mended incidents have kept."""
    mended = [each for each in incidents if each.resolution is Resolution.MENDED]
    return {
        each: list(_restored(points, [m for m in mended if m.slice_id == each.id]))
        for each, points in history.items()
    }


def _restored(points: list[Point], mended: list[Incident]) -> Iterable[Point]:
    for point in points:
        incident = next((each for each in mended if each.span.holds(point.window_start)), None)
        if incident is None:
            yield point
            continue
        progression = incident.progression
        kept = {each.start: each for each in (progression.worst, progression.latest)}
        was = kept.get(point.window_start) or progression.step_before(point.window_end)
        was = was or incident.first
        rows = 0 if was.is_empty else point.row_count
        yield point._replace(value=was.value, row_count=rows, table_is_empty=was.is_empty)
