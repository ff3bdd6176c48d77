"""Days of a project's life in seconds: the clock jumps to the next moment with something to do."""

from collections import deque

from dq_assets.core.planner import next_collection
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.notifying import notices
from dq_assets.service.workspace import Workspace

TICK = 5


class FastForward:
    """Does what the sensor would have done, less Dagster."""

    def __init__(self, config, now):
        self.config, self.now = config, now
        self.judged_at = {}
        """By metric and window's end: when it was first read."""
        self.outcomes = []

    def run(self, until, events=()):
        """`events` are pairs of a time and what happens then, such as a load."""
        events = deque(sorted(events, key=lambda event: event[0]))
        with Workspace(self.config) as workspace:
            metrics = workspace.project.select()
            while True:
                while events and events[0][0] <= self.now:
                    events.popleft()[1]()
                for outcome in Collector(workspace, lambda: self.now).collect(metrics):
                    self._note(outcome)
                notices.dispatch(workspace, self.now)
                if self.now >= until:
                    return self
                self.now = min(until, max(self.now, self._next(workspace, metrics)) + TICK)

    def groups(self):
        with Workspace(self.config) as workspace:
            return list_groups(workspace)[::-1]

    def _note(self, outcome):
        assert not outcome.error, outcome.error
        self.outcomes.append(outcome)
        metric = outcome.task.metric
        for window in metric.timing.grid.windows(outcome.read):
            self.judged_at.setdefault((metric.name, window.end), self.now)

    def _next(self, workspace, metrics):
        with workspace.store.read() as db:
            all_series = workspace.series(db, metrics)
        times = []
        for metric in metrics:
            series = all_series[metric.name]
            times += [series.look_at, series.reread_at]
            if series.loaded_through is None:
                times.append(next_collection(metric.timing, series.progress, self.now))
        return min(filter(None, times))
