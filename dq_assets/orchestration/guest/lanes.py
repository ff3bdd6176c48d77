"""A guest's runs, each in a lane that has one at a time, and whether they are still alive.

The lanes limit how much of the host's queue we take. A run holds its lane's lock in the store,
which is dropped when its process dies: the host may never notice that, and we cannot fail its runs.
"""

from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from dagster import DagsterInstance, DagsterRun, DagsterRunStatus, RunRecord, RunsFilter

from dq_assets.core.metric import Metric
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.tags import HISTORY_TAG, UNFINISHED
from dq_assets.service.workspace import Workspace

LANE_TAG = "dq/lane"
REPORT_LANE = "report"

_SECONDS_TO_START, _SECONDS_TO_LOCK = 600, 120
"""A run may wait for a new machine, and once it has started, for its definitions to load."""


def collect_job_name(namespace: Namespace) -> str:
    return f"{namespace.name}_collect"


def lanes_of(source: str, is_history: bool) -> list[str]:
    """With two for live work, a slow table holds up no trigger."""
    return [f"{source}/{name}" for name in (["history"] if is_history else ["live", "spare"])]


def hold(workspace: Workspace, run: DagsterRun) -> AbstractContextManager[bool]:
    return workspace.store.attempt_lock(f"lane {run.tags.get(LANE_TAG)}")


def is_alive(workspace: Workspace, record: RunRecord, now: float) -> bool:
    run = record.dagster_run
    if run.is_finished:
        return False
    patience = _SECONDS_TO_LOCK if record.start_time else _SECONDS_TO_START
    is_recent = now - record.update_timestamp.timestamp() < patience
    if is_recent or run.status is DagsterRunStatus.QUEUED:
        return True
    with hold(workspace, run) as was_free:
        return not was_free


def _selection(run: DagsterRun) -> list[str]:
    """Return the metrics that a collecting run was given."""
    ops: Any = run.run_config.get("ops", {})
    return [name for op in ops.values() for name in op["config"]["select"]]


def metrics_of(workspace: Workspace, run: DagsterRun) -> list[Metric]:
    return list(filter(None, map(workspace.project.metrics.get, _selection(run))))


class Lanes(NamedTuple):
    """The unfinished collecting runs."""

    alive: dict[str, RunRecord]
    """By lane."""
    dead: list[RunRecord]

    @property
    def in_hand(self) -> dict[str, float]:
        """The metrics of the live runs, each with its latest run's creation."""
        return {
            name: record.create_timestamp.timestamp()
            for record in sorted(self.alive.values(), key=lambda each: each.create_timestamp)
            for name in _selection(record.dagster_run)
        }

    def without_history(self) -> "Lanes":
        alive = self.alive.items()
        live = {lane: each for lane, each in alive if HISTORY_TAG not in each.dagster_run.tags}
        return self._replace(alive=live)


def look(
    instance: DagsterInstance, namespace: Namespace, workspace: Workspace, now: float
) -> Lanes:
    wanted = RunsFilter(job_name=collect_job_name(namespace), statuses=UNFINISHED)
    records = instance.get_run_records(wanted, ascending=True)
    # A lane's lock speaks for its latest run. Any before that had died.
    latest = {lane: each for each in records if (lane := each.dagster_run.tags.get(LANE_TAG))}
    alive = {lane: each for lane, each in latest.items() if is_alive(workspace, each, now)}
    return Lanes(alive, [each for lane, each in latest.items() if lane not in alive])
