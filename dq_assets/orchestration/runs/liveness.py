"""Knowing whether the process that executes a run is still there.

The process holds a file lock, which the system drops however it dies. A machine that cannot see
that file goes by a heartbeat instead.
"""

import logging
import threading
import time
from contextlib import suppress
from pathlib import Path

from dagster import (
    DagsterInstance,
    DagsterRunStatus,
    RunRecord,
    RunsFilter,
)
from filelock import FileLock, Timeout

from dq_assets.orchestration.definitions.layout import LIVE_RUNS
from dq_assets.orchestration.tags import COLLECTION_TAG, UNFINISHED

HEARTBEAT_TAG = ".dagster/dq_heartbeat"
"""The prefix keeps it out of the UI."""
HEARTBEAT_SECONDS = 20.0
SILENCE_SECONDS = 120.0

_held: dict[str, tuple[FileLock, threading.Event]] = {}


def hold(instance: DagsterInstance, run_id: str) -> dict[str, str]:
    """Vouch for a run until `release`, or the end of this process. Return the tags it must get."""
    lock, stop = FileLock(_lock_path(instance, run_id), thread_local=False), threading.Event()
    with suppress(OSError):  # On a read-only disk there is still the heartbeat.
        lock.acquire()
    _held[run_id] = lock, stop
    threading.Thread(target=_beat, args=(instance, run_id, stop), daemon=True).start()
    return _heartbeat(run_id)


def release(instance: DagsterInstance, run_id: str) -> None:
    """Stop vouching for a run that has ended, and remove its file, whoever made it."""
    abandon(run_id)
    with suppress(OSError):
        _lock_path(instance, run_id).unlink()


def abandon(run_id: str) -> None:
    """Stop vouching for a run, but leave its file, so that the next cycle looks into it."""
    if held := _held.pop(run_id, None):
        lock, stop = held
        stop.set()
        lock.release()


def sweep(instance: DagsterInstance) -> None:
    """Remove the files of processes that died just before their run began, or after it ended."""
    for path in Path(instance.root_directory, LIVE_RUNS).glob("*.lock"):
        run = instance.get_run_by_id(path.stem)
        if (run is None or run.is_finished) and _is_free(path):
            release(instance, path.stem)


def _is_free(path: Path) -> bool:
    try:
        with FileLock(path, timeout=0):
            return True
    except Timeout:
        return False


def _lock_path(instance: DagsterInstance, run_id: str) -> Path:
    return Path(instance.root_directory, LIVE_RUNS, f"{run_id}.lock")


def _heartbeat(run_id: str) -> dict[str, str]:
    return {HEARTBEAT_TAG: f"{int(time.time())} {run_id}"}


def _beat(instance: DagsterInstance, run_id: str, stop: threading.Event) -> None:
    while not stop.wait(HEARTBEAT_SECONDS):
        try:
            run = instance.get_run_by_id(run_id)
            if run and run.is_finished:
                release(instance, run_id)
            elif run:
                instance.add_run_tags(run_id, _heartbeat(run_id))
        except Exception:
            # The storage may be back in time for the next beat.
            logging.getLogger(__name__).debug("Missed a heartbeat", exc_info=True)


def claim(instance: DagsterInstance, run_id: str) -> None:
    """Let `reap` notice the death of a run that someone else created, and this process executes."""
    if run_id not in _held:
        instance.add_run_tags(run_id, hold(instance, run_id))


def reap(instance: DagsterInstance) -> list[str]:
    """Fail our runs whose process is gone, and return their ids.

    On our own instance that includes the untagged runs, such as the backfills of the UI.
    """
    records = instance.get_run_records(RunsFilter(statuses=UNFINISHED))
    dead = [record.dagster_run.run_id for record in records if _is_dead(instance, record)]
    return [run_id for run_id in dead if fail(instance, run_id, "The run's process is gone.")]


def _is_dead(instance: DagsterInstance, record: RunRecord) -> bool:
    run = record.dagster_run
    # Re-execution copies a run's tags, so the heartbeat names the run that it is for.
    beat_at, _, run_id = run.tags.get(HEARTBEAT_TAG, "").partition(" ")
    if run_id == run.run_id:
        path = _lock_path(instance, run_id)
        return (
            _is_free(path) if path.exists() else abs(time.time() - int(beat_at)) > SILENCE_SECONDS
        )
    if COLLECTION_TAG not in run.tags:
        return False
    # No process has taken the run yet: whoever was creating or launching it may have died.
    patience = {
        DagsterRunStatus.NOT_STARTED: SILENCE_SECONDS,
        DagsterRunStatus.STARTING: instance.run_monitoring_start_timeout_seconds,
    }.get(run.status)
    return bool(patience and time.time() - record.update_timestamp.timestamp() > patience)


def fail(instance: DagsterInstance, run_id: str, message: str) -> bool:
    run = instance.get_run_by_id(run_id)
    is_open = run is not None and not run.is_finished
    if run and is_open:
        instance.report_run_failed(run, message)
    release(instance, run_id)
    return is_open
