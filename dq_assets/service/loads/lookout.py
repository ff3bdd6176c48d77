"""The looks of a process that stays up, and must not wait long for any warehouse."""

from collections.abc import Sequence
from concurrent.futures import wait
from threading import Lock

from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.service.loads.looking import Look, due_for_a_look
from dq_assets.service.workspace import Workspace

PATIENCE = 0.25
"""Seconds. A slower look goes on unwatched, and a later cycle finds what it has stored."""


class Lookout:
    def __init__(self) -> None:
        self._looks: list[Look] = []
        self._lock = Lock()
        self.busy: set[str] = set()
        """The metrics that are still being looked at, of which it is not known what is due."""

    def look(self, workspace: Workspace, metrics: Sequence[Metric], now: float) -> None:
        """Start the looks that are due."""
        with self._lock:
            ended = [each for each in self._looks if each.is_read.done()]
            self._looks = [each for each in self._looks if each not in ended]
            for each in ended:
                each.is_read.result()
            self._note_busy()
            idle = [metric for metric in metrics if metric.name not in self.busy]
            due = due_for_a_look(workspace, idle, now, back_off=True)
            by_source = grouped(due, lambda metric: metric.table.source).values()
            started = [Look(workspace, some, now) for some in by_source]
            self._looks += started
        wait([each.is_read for each in started], PATIENCE)
        self._note_busy()

    def _note_busy(self) -> None:
        self.busy = {metric.name for each in self._looks for metric in each.unfinished}
