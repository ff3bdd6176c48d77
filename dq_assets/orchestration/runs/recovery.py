"""Telling the store of the runs that our own instance has lost."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from dagster import DagsterEventType, DagsterInstance, EventLogEntry

from dq_assets.orchestration.definitions.layout import LIVE_RUNS
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.runs import liveness
from dq_assets.orchestration.runs.failed import is_stop, loss_of, note_failed_runs
from dq_assets.orchestration.tags import COLLECTION_TAG
from dq_assets.service.collecting.failures import LostRun
from dq_assets.service.workspace import Workspace

_INSTANCE_ID = "dq_assets/instance_id"
_ENDINGS = {
    DagsterEventType.RUN_FAILURE,
    DagsterEventType.STEP_FAILURE,
    DagsterEventType.STEP_SUCCESS,
}


def recover(
    instance: DagsterInstance, namespace: Namespace, workspace: Workspace, now: float
) -> None:
    """Fail the runs whose process is gone, and note each lost run in the store, once."""
    with _under_review(instance):
        liveness.reap(instance)
        losses_of = partial(_losses, instance, namespace, workspace)
        place = f"{_instance_id(instance)}:{namespace.name}"
        note_failed_runs(instance, workspace, place, losses_of, now)


def _instance_id(instance: DagsterInstance) -> str:
    notes = instance.daemon_cursor_storage
    if not (name := notes.get_cursor_values({_INSTANCE_ID}).get(_INSTANCE_ID)):
        notes.set_cursor_values({_INSTANCE_ID: (name := uuid4().hex)})
    return name


@contextmanager
def _under_review(instance: DagsterInstance) -> Iterator[None]:
    """Keep the folder of live runs from looking empty until their ends are in the store."""
    marker = Path(instance.root_directory, LIVE_RUNS, "review")
    with suppress(OSError):
        if any(marker.parent.iterdir()):
            marker.touch()
    yield
    liveness.sweep(instance)
    with suppress(OSError):
        marker.unlink()


def _losses(
    instance: DagsterInstance, namespace: Namespace, workspace: Workspace, failure: EventLogEntry
) -> Iterator[LostRun]:
    run = instance.get_run_by_id(failure.run_id)
    if not (run and COLLECTION_TAG in run.tags):
        return
    jobs = namespace.jobs.values()
    steps = {m.name: step.name for job in jobs for step in job.steps for m in step.metrics}
    events = [entry.get_dagster_event() for entry in instance.all_logs(run.run_id, _ENDINGS)]
    ended = {event.step_key: event for event in events if event.step_key}
    is_stopped, metrics = any(map(is_stop, events)), workspace.project.metrics
    for name in sorted(namespace.metrics_of(run) & metrics.keys()):
        yield from loss_of(metrics[name], ended.get(steps.get(name, "")), is_stopped)
