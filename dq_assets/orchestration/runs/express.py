"""Answering a trigger in a process of its own, when it would have to wait behind other work.

It waits for no tick, no place in the run queue and no batch of other tables. Nor does it wait for
Dagster to load: the verdict is stored first, as a gate's is, and a run then reports the points.
"""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from threading import Event, Thread

from dq_assets.core.errors import DqError
from dq_assets.core.garbage import collect_garbage_rarely
from dq_assets.orchestration.runs.local import LocalRunner
from dq_assets.service.collecting.agenda import TAKEN_SECONDS
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.notifying import notices
from dq_assets.service.workspace import Workspace
from dq_assets.store import triggers
from dq_assets.store.triggers import Demand

PROCESSES = 2
"""With both busy, a trigger is left to the sensor or the collector."""
_POLL_SECONDS = 0.5

HeldUp = Callable[[list[Demand]], list[Demand]]
"""Picks, of the demands that nobody has taken, those that would wait."""

_log = logging.getLogger(__name__)


@contextmanager
def answering(
    workspace: Callable[[], Workspace], held_up: HeldUp, *, waits: bool
) -> Iterator[None]:
    """Watch for triggers meanwhile. With `waits`, end only once those taken are answered."""
    stop = Event()

    def watch() -> None:
        while not stop.wait(_POLL_SECONDS):
            try:
                answer_held_up(workspace(), held_up)
            except Exception:  # The sensor or the collector meets it too, and reports it.
                _log.debug("Could not look for triggers.", exc_info=True)

    threads = [Thread(target=watch, name="dq-express", daemon=True) for _ in range(PROCESSES)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
    for thread in threads if waits else ():
        thread.join()


def answer_held_up(workspace: Workspace, held_up: HeldUp) -> None:
    """Take the demands that would wait, and keep them for as long as their process lives."""
    if not (ids := _take(workspace, held_up)):
        return
    command = [sys.executable, "-P", "-m", __name__, str(workspace.project.path.absolute())]
    with Popen(command, stdin=PIPE, stdout=DEVNULL, text=True) as process:
        assert process.stdin
        with process.stdin:
            process.stdin.write(" ".join(map(str, ids)))
        while process.returncode is None:
            try:
                process.wait(TAKEN_SECONDS / 2)
            except TimeoutExpired:
                with workspace.store.write() as db:
                    triggers.take(db, ids, time.time())


def _take(workspace: Workspace, held_up: HeldUp) -> list[int]:
    with workspace.store.read() as db:
        free = [
            each
            for each in triggers.pending(db)
            if each.taken_at is None
            and each.metric in workspace.project.metrics
            and each.received_at <= time.time()
        ]
    if not (chosen := free and held_up(free)):
        return []
    with workspace.store.write("express") as db:
        fresh = triggers.demands_by_id(db, [each.id for each in chosen])
        ids = [each.id for each in fresh if each.taken_at is None]
        triggers.take(db, ids, time.time())
    return ids


def _main(config: str) -> None:
    collect_garbage_rarely()
    # Whatever is left unanswered goes back to the sensor or the collector, which say why.
    with suppress(DqError, KeyboardInterrupt), Workspace(config) as workspace:
        ids, known = list(map(int, sys.stdin.read().split())), workspace.project.metrics
        answered = {each.metric for each in Collector(workspace, time.time).answer(ids)}
        with LocalRunner(workspace, time.time) as runner:
            metrics = [metric for name, metric in known.items() if name in answered]
            list(runner.collect(metrics, lambda task: task.plan is None, looks=False))
        notices.dispatch(workspace, time.time())


if __name__ == "__main__":
    _main(sys.argv[1])
