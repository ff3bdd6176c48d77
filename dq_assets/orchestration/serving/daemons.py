"""Keeping Dagster's daemons going across a restart, and when the clock goes back.

They wait by the wall clock, so after a step back they would sleep until it had caught up.
"""

import logging
import time
from contextlib import ExitStack
from typing import Any

from dagster import DagsterInstance, DagsterRunStatus, DefaultRunLauncher, RunsFilter

from dq_assets.orchestration.internals.serving import forget_future_ticks, run_daemons

_STEP_SECONDS = 10

_log = logging.getLogger(__name__)


class Daemons(ExitStack):
    def __init__(self, workspace: Any) -> None:
        super().__init__()
        self._workspace, self._offset = workspace, _offset()
        _fail_unlaunched(workspace.instance)
        self._start()

    def check(self) -> None:
        """Raise if a daemon has died."""
        offset, before = _offset(), self._offset
        self._offset = offset
        if offset < before - _STEP_SECONDS:
            _log.warning("The clock went back by %.0f s. Restarting the daemons.", before - offset)
            self.close()
            self._start()
        self._check_threads()

    def _start(self) -> None:
        forget_future_ticks(self._workspace.instance)
        self._check_threads = self.enter_context(run_daemons(self._workspace))


def _offset() -> float:
    return time.time() - time.monotonic()


def _fail_unlaunched(instance: DagsterInstance) -> None:
    """Fail what the last server was launching, which would hold up its metrics for minutes."""
    if isinstance(instance.run_launcher, DefaultRunLauncher):
        for run in instance.get_runs(RunsFilter(statuses=[DagsterRunStatus.STARTING])):
            instance.report_run_failed(run, "The server stopped while it launched this run.")
