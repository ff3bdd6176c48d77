"""On a host's instance: what is due, as runs of one op for which the daemon plans nothing."""

from collections.abc import Iterator, Sequence
from functools import partial

from dagster import (
    DagsterInstance,
    EventLogEntry,
    RunRecord,
    RunRequest,
    SensorEvaluationContext,
)

from dq_assets.core.grouping import grouped
from dq_assets.core.times import iso
from dq_assets.orchestration.automation.requests import Requester, Tick, instance_of, is_free
from dq_assets.orchestration.definitions.layout import identifier
from dq_assets.orchestration.guest import lanes
from dq_assets.orchestration.guest.collecting import op_name
from dq_assets.orchestration.runs.failed import is_stop, loss_of, note_failed_runs
from dq_assets.orchestration.tags import HISTORY_TAG, PRIORITY_TAG, SOURCE_TAG
from dq_assets.service.collecting import agenda, failures
from dq_assets.service.collecting.agenda import Task
from dq_assets.service.collecting.failures import LostRun
from dq_assets.service.workspace import Workspace
from dq_assets.store import deployment


class GuestRequester(Requester):
    def recover(self, instance: DagsterInstance, workspace: Workspace, now: float) -> None:
        place = self.namespace.recipient(instance)
        note_failed_runs(
            instance, workspace, place, partial(self._losses, instance, workspace), now
        )

    def tick(self, context: SensorEvaluationContext, now: float) -> Tick:
        workspace, instance = self.live.get(), instance_of(context)
        busy = lanes.look(instance, self.namespace, workspace, now)
        if busy.dead:
            _note_deaths(workspace, busy.dead, f"{self.namespace.recipient(instance)}:dead", now)
        in_hand, metrics = busy.in_hand, list(workspace.project.metrics.values())
        due = agenda.due(workspace, metrics, now, back_off=True, instance=None)
        live = busy.without_history().in_hand  # A trigger does not wait for a backfill.
        tasks = [t for t in due if is_free(t, live if t.demands else in_hand) and self.fits(t, now)]
        # Who has waited longest for a lane gets it, after those whom a trigger waits for.
        tasks.sort(key=lambda task: (not task.demands, _last_tried(task)))
        requests, taken = [], set(busy.alive)
        for members in grouped(tasks, self._run_of).values():
            source, is_history = members[0].metric.table.source, members[0].is_history
            if free := [each for each in lanes.lanes_of(source, is_history) if each not in taken]:
                taken.add(free[0])
                requests.append(self._request(members, free[0]))
        return Tick(requests)

    def _run_of(self, task: Task) -> tuple[str, bool]:
        return self.job_names[task.metric.name], task.is_history

    def _request(self, tasks: Sequence[Task], lane: str) -> RunRequest:
        spans = [
            span for task in tasks for span in (task.span, *(task.plan.new if task.plan else ()))
        ]
        config = {
            "select": [task.metric.name for task in tasks],
            "from": iso(min(span.start for span in spans)),
            "to": iso(max(span.end for span in spans)),
        }
        tags = {lanes.LANE_TAG: lane, SOURCE_TAG: identifier(tasks[0].metric.table.source)[-63:]}
        if tasks[0].is_history:
            tags |= {HISTORY_TAG: "true", PRIORITY_TAG: "-1"}
        return RunRequest(
            job_name=lanes.collect_job_name(self.namespace),
            run_config={"ops": {op_name(self.namespace): {"config": config}}},
            tags=tags,
        )

    def _losses(
        self, instance: DagsterInstance, workspace: Workspace, failure: EventLogEntry
    ) -> Iterator[LostRun]:
        is_ours = failure.job_name == lanes.collect_job_name(self.namespace)
        run = instance.get_run_by_id(failure.run_id) if is_ours else None
        if run and failure.dagster_event and lanes.LANE_TAG in run.tags:
            event = failure.dagster_event
            ending = getattr(event.event_specific_data, "first_step_failure_event", None)
            is_stopped = any(map(is_stop, filter(None, [event, ending])))
            for metric in lanes.metrics_of(workspace, run):
                yield from loss_of(metric, ending, is_stopped)


def _note_deaths(workspace: Workspace, dead: Sequence[RunRecord], log: str, now: float) -> None:
    """Note each once. They stay unfinished for good, unless the host monitors its runs."""
    with workspace.store.read() as db:
        seen = deployment.log_position(db, log)
    if new := [record for record in dead if record.storage_id > seen]:
        losses = [LostRun(m) for each in new for m in lanes.metrics_of(workspace, each.dagster_run)]
        latest = max(record.storage_id for record in new)
        failures.note_lost_runs(workspace, losses, log, (seen, latest), now)


def _last_tried(task: Task) -> float:
    return max(task.series.collected_at or 0, task.series.failed_at or 0)
