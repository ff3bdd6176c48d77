"""What asking for runs takes, on our own instance and on a host's alike."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping
from functools import cached_property
from typing import NamedTuple

from dagster import (
    DagsterInstance,
    DagsterInvariantViolationError,
    RunRequest,
    ScheduleEvaluationContext,
    SensorEvaluationContext,
)

from dq_assets.core.metric import Metric
from dq_assets.orchestration.definitions.layout import PartitionLayout, job_names
from dq_assets.orchestration.definitions.namespace import Namespace, is_stored_since
from dq_assets.service.collecting.agenda import Task
from dq_assets.service.live import LiveWorkspace
from dq_assets.service.loads.lookout import Lookout
from dq_assets.service.workspace import Workspace


def instance_of(context: ScheduleEvaluationContext | SensorEvaluationContext) -> DagsterInstance:
    """Return a tick's instance. A context that is built in a user's test may have none."""
    try:
        return context.instance
    except DagsterInvariantViolationError:
        return DagsterInstance.ephemeral()


class Tick(NamedTuple):
    requests: list[RunRequest]
    off: Mapping[str, str] = {}
    """The metrics whose schedule has been stopped, each with that schedule's name."""


class Requester(ABC):
    def __init__(self, namespace: Namespace, live: LiveWorkspace) -> None:
        # Each run's process reads the file afresh, so requests must follow edits too.
        self.namespace, self.live = namespace, live
        self.lookout = Lookout()

    @cached_property
    def job_names(self) -> dict[str, str]:
        return job_names(self.namespace.jobs.values())

    @abstractmethod
    def recover(self, instance: DagsterInstance, workspace: Workspace, now: float) -> None:
        """Note in the store the runs that failed or died without doing so."""

    @abstractmethod
    def tick(self, context: SensorEvaluationContext, now: float) -> Tick:
        """Request what is due, and is in no run's hands."""

    def loaded_partitions(self, metric: Metric) -> PartitionLayout | None:
        """Return None if an edit added or moved the metric, which needs the location reloaded."""
        job = self.namespace.jobs.get(self.job_names.get(metric.name, ""))
        return job.partitioning if job and job.partitioning.grid == metric.timing.grid else None

    def fits(self, task: Task, now: float) -> bool:
        """Whether no look or other process has the task, and Dagster has its partitions.

        With the clock behind, it has not yet.
        """
        if task.is_taken(now) or (task.metric.name in self.lookout.busy and not task.demands):
            return False
        partitions = self.loaded_partitions(task.metric)
        return partitions is not None and partitions.start <= task.span.start <= now


def is_free(task: Task, in_hand: Mapping[str, float], running: Container[str] = ()) -> bool:
    """`in_hand` has the time at which each metric's latest unfinished run was created."""
    if (created_at := in_hand.get(task.metric.name)) is None:
        return task.plan is not None or task.metric.name not in running
    return not task.is_history and is_stored_since(task.series, created_at)
