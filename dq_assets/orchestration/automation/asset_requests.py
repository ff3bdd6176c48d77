"""On our own instance: what is due, as runs of the metrics' assets over their partitions."""

from collections.abc import Container, Iterable
from functools import cache, partial

from dagster import (
    DagsterInstance,
    DagsterRunStatus,
    RunRequest,
    SensorEvaluationContext,
)

from dq_assets.core.grouping import grouped
from dq_assets.core.spans import Span
from dq_assets.orchestration.automation.requests import Requester, Tick, instance_of, is_free
from dq_assets.orchestration.automation.schedules import is_left_to_schedule, switched_off
from dq_assets.orchestration.definitions.partitions import key_range
from dq_assets.orchestration.instance import DqInstance
from dq_assets.orchestration.runs.executing import QUIET
from dq_assets.orchestration.runs.recovery import recover
from dq_assets.orchestration.runs.wipes import WIPES_SECONDS, follow_wipes
from dq_assets.orchestration.tags import (
    COLLECTION_TAG,
    DUE,
    HISTORY_TAG,
    TRIGGER_TAGS,
    UNFINISHED,
    range_tags,
)
from dq_assets.service.collecting import agenda
from dq_assets.service.collecting.agenda import Task
from dq_assets.service.workspace import Workspace

_COSTLY_TO_SUBSET = 100
_NO_WINDOWS = Span(0, 0)


class AssetRequester(Requester):
    _looked_for_wipes = 0.0

    def recover(self, instance: DagsterInstance, workspace: Workspace, now: float) -> None:
        recover(instance, self.namespace, workspace, now)

    def tick(self, context: SensorEvaluationContext, now: float) -> Tick:
        instance, off = instance_of(context), switched_off(context, self.namespace.jobs.values())
        tasks = self.idle_tasks(instance, self.job_names, now, off)
        tasks = [t for t in tasks if t.metric.name in off or not is_left_to_schedule(t, now)]
        return Tick(self.requests(instance, tasks), off)

    def idle_tasks(
        self, instance: DagsterInstance, names: Iterable[str], now: float, off: Container[str] = ()
    ) -> list[Task]:
        """Return what is due of the named metrics that no unfinished run has in hand.

        Those that are `off` are read for a trigger only, but still judged again and reported.
        """
        workspace, recipient = self.live.get(), self.namespace.recipient(instance)
        in_hand = self.namespace.in_hand(instance, UNFINISHED)
        of_triggers = cache(
            partial(self.namespace.in_hand, instance, UNFINISHED, tags=TRIGGER_TAGS)
        )
        # Whoever launched it, a run reports all that is owed of its metrics.
        running = self.namespace.in_hand(instance, [DagsterRunStatus.STARTED], anyones=True)
        metrics = [metric for name in names if (metric := workspace.project.metrics.get(name))]
        due = partial(agenda.due, workspace, now=now, back_off=True, instance=recipient)

        def free_tasks() -> list[Task]:
            split = grouped(due(metrics), lambda t: t.metric.name in off and _reads_unasked(t))
            tasks = split.get(False, [])
            if held := split.get(True):
                tasks += due([task.metric for task in held], within=_NO_WINDOWS)
            # A trigger waits only for another's run: any other may have hundreds of tables to go.
            return [
                t for t in tasks if is_free(t, of_triggers() if t.demands else in_hand, running)
            ]

        tasks = free_tasks()
        if tasks or abs(now - self._looked_for_wipes) >= WIPES_SECONDS:
            self._looked_for_wipes = now
            idle = [metric for metric in metrics if metric.name not in in_hand]
            if follow_wipes(instance, self.namespace, workspace, idle):
                tasks = free_tasks()
        return [task for task in tasks if self.fits(task, now)]

    def requests(self, instance: DagsterInstance, tasks: Iterable[Task]) -> list[RunRequest]:
        # On the console of `dq serve`, each retry of a failure would be two stack traces.
        config = QUIET if isinstance(instance, DqInstance) else None
        requests = []
        for batch in agenda.batches(tasks, self.job_names):
            job = self.namespace.jobs[batch.job]
            is_whole = len(batch.tasks) == len(job.metrics) >= _COSTLY_TO_SUBSET
            tags = {
                COLLECTION_TAG: DUE,
                **range_tags(*key_range(job.partitioning.grid, batch.span)),
            }
            if batch.is_for_trigger:
                tags |= TRIGGER_TAGS
            elif all(task.is_history for task in batch.tasks):
                tags[HISTORY_TAG] = "true"
            keys = None if is_whole else [self.namespace.key(metric) for metric in batch.metrics]
            requests.append(
                RunRequest(job_name=job.name, asset_selection=keys, tags=tags, run_config=config)
            )
        return requests


def _reads_unasked(task: Task) -> bool:
    return task.plan is not None and not task.demands and task.series.failed_trigger is None
