"""Reading why runs failed, and telling the store of those that were lost."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from dagster import (
    DagsterEvent,
    DagsterEventType,
    DagsterInstance,
    EventLogEntry,
    EventLogRecord,
    RunStatusChangeRecordsFilter,
)

from dq_assets.core.metric import Metric
from dq_assets.service.collecting import failures
from dq_assets.service.collecting.failures import LostRun
from dq_assets.service.workspace import Workspace
from dq_assets.store import deployment

STOPPED = "The run was interrupted."
_FAILURE = DagsterEventType.RUN_FAILURE
_INTERRUPTS = ("KeyboardInterrupt", "DagsterExecutionInterruptedError")
_CLASS_NAME = re.compile(r"^dagster\.[\w.]+: ")
_MOST_RUNS = 200
"""Failures further back than this, as in a deployment that we have just joined, are let be."""


def note_failed_runs(
    instance: DagsterInstance,
    workspace: Workspace,
    place: str,
    losses_of: Callable[[EventLogEntry], Iterable[LostRun]],
    now: float,
) -> None:
    """Note, once, what each failed run has lost. `place` names the instance to the store."""
    if not (newest := _failures(instance, 0, 1)):
        return
    log = f"{place}:{_FAILURE.value}"
    with workspace.store.read() as db:
        seen = deployment.log_position(db, log)
    if newest[0].storage_id == seen:
        return
    records = _failures(instance, seen, _MOST_RUNS)
    endings = {record.run_id: record.event_log_entry for record in records}
    losses = [loss for ending in endings.values() for loss in losses_of(ending)]
    failures.note_lost_runs(workspace, losses, log, (seen, (records or newest)[0].storage_id), now)


def _failures(instance: DagsterInstance, after: int, limit: int) -> list[EventLogRecord]:
    """Return the newest first."""
    wanted = RunStatusChangeRecordsFilter(_FAILURE, after_storage_id=after or None)  # type: ignore[arg-type]
    return list(instance.fetch_run_status_changes(wanted, limit).records)


def loss_of(metric: Metric, ending: DagsterEvent | None, is_stopped: bool) -> Iterator[LostRun]:
    """Go by the last event of the metric's step. One that raised `Failure` has noted why."""
    if ending is None or is_interruption(ending):
        if not is_stopped:
            yield LostRun(metric)
    elif ending.is_step_failure and not ending.step_failure_data.user_failure_data:
        yield LostRun(metric, why(ending))


def is_interruption(event: DagsterEvent | None) -> bool:
    """Tell whether an event is the failure that Ctrl-C or a request to terminate causes."""
    cause = event and _cause(event)
    return bool(cause and cause.cls_name in _INTERRUPTS)


def is_stop(event: DagsterEvent) -> bool:
    """Tell whether a step's or a run's failure says that it was interrupted on purpose."""
    return event.message == STOPPED or is_interruption(event)


def why(event: DagsterEvent) -> str | None:
    cause = _cause(event)
    return _CLASS_NAME.sub("", cause.message).strip() if cause else None


def _cause(event: DagsterEvent) -> Any:
    error = getattr(event.event_specific_data, "error", None)
    return error and (error.cause or error)
