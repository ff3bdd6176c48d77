"""Executing runs in this process, and reading why a run failed."""

import signal
import socket
import threading
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from dagster import DagsterInstance, ExecuteInProcessResult, JobDefinition

from dq_assets.orchestration.runs import liveness
from dq_assets.orchestration.runs.failed import STOPPED, is_interruption, why

_FAILED = "The run failed."
QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


@contextmanager
def _never_swallowed() -> Iterator[None]:
    """Raise afterwards for an interrupt that came after a run's last step, which Dagster drops."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard, wakeup = socket.socketpair()
    with heard, wakeup:
        heard.setblocking(False)
        wakeup.setblocking(False)
        previous = signal.set_wakeup_fd(wakeup.fileno(), warn_on_full_buffer=False)
        try:
            yield
        finally:
            signal.set_wakeup_fd(previous)
        with suppress(BlockingIOError):
            if {signal.SIGINT, signal.SIGTERM} & set(heard.recv(4096)):
                raise KeyboardInterrupt


@_never_swallowed()
def execute(
    job: JobDefinition, instance: DagsterInstance, tags: Mapping[str, str]
) -> ExecuteInProcessResult:
    """Run a job here, with nothing on the console."""
    run_id = str(uuid.uuid4())
    try:
        tags = {**tags, **liveness.hold(instance, run_id)}
        result = job.execute_in_process(
            QUIET, instance, run_id=run_id, tags=tags, raise_on_error=False
        )
    except BaseException as error:
        try:
            liveness.fail(instance, run_id, _FAILED if isinstance(error, Exception) else STOPPED)
        finally:
            liveness.abandon(run_id)
        raise
    liveness.release(instance, run_id)
    if not result.success and any(map(is_interruption, result.all_events)):
        # Dagster takes Ctrl-C for the end of one run; it is the end of the caller's work too.
        raise KeyboardInterrupt
    return result


def error_of(result: ExecuteInProcessResult) -> str | None:
    if result.success:
        return None
    return "\n".join(dict.fromkeys(filter(None, map(why, result.all_events)))) or _FAILED
