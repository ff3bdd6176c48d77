"""`dq serve`: Dagster's webserver and daemons in one process, beside one code server."""

import logging
import os
import signal
import socket
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import dagster
import uvicorn
from filelock import FileLock, Timeout
from starlette.applications import Starlette
from starlette.types import ASGIApp

from dq_assets.config import read_config
from dq_assets.core.errors import DqError
from dq_assets.core.project import Project
from dq_assets.orchestration.instance import open_instance, prepare_home
from dq_assets.orchestration.internals.serving import (
    job_origin,
    location_problem,
    naming_misfits,
    open_workspace,
    reload_location,
    webserver_app,
)
from dq_assets.orchestration.runs import express
from dq_assets.orchestration.runs.queue import behind_runs
from dq_assets.orchestration.serving.daemons import Daemons
from dq_assets.service.live import LiveWorkspace

_POLL_SECONDS = 0.5
_RETRY_SECONDS = 30

_log = logging.getLogger(__name__)


def serve(
    project: Project,
    host: str,
    port: int,
    wrap: Callable[[Starlette], ASGIApp],
    on_ready: Callable[[], None],
    *,
    version: Callable[[], str] | None = None,
    live: LiveWorkspace | None = None,
    on_listening: Callable[[], None] = lambda: None,
    on_problem: Callable[[str | None], None] = lambda problem: None,
    module: str = "dq_assets.orchestration.serving.location",
) -> None:
    """Serve until SIGINT or SIGTERM. Runs under way are left to finish. Call on the main thread.

    The definitions are loaded again when a configuration file changes, or what `version` returns.
    `on_problem` hears at each look why they do not load, or None. The triggers of `live` are
    answered at once when they find runs under way.
    """
    home = prepare_home(project)
    os.environ.update(
        DQ_CONFIG=str(project.path.absolute()),
        DQ_HOME=str(project.home.absolute()),
        DAGSTER_HOME=str(home),
    )
    # Dagster would warn with a traceback; `_Reloader` logs the cause alone.
    warnings.filterwarnings("ignore", "Error loading repository location")
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, previous)
        stack.enter_context(_sole_server(home))
        stack.enter_context(naming_misfits())
        listener = stack.enter_context(_listen(host, port))
        on_listening()
        instance: Any = stack.enter_context(open_instance(project))
        reloader = _Reloader(project, version)
        workspace = stack.enter_context(open_workspace(instance, module))
        instance.job_origin = partial(job_origin, workspace)
        daemons = stack.enter_context(Daemons(workspace))
        # Another launcher says that runs belong on other machines.
        if live and isinstance(instance.run_launcher, dagster.DefaultRunLauncher):
            held_up = partial(behind_runs, instance)
            stack.enter_context(express.answering(lambda: live.last_good, held_up, waits=False))
        app = wrap(webserver_app(workspace))
        server = _Server(app, on_ready, daemons)
        stack.enter_context(_repeating(lambda: on_problem(reloader.check(workspace))))
        server.run([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, on_ready: Callable[[], None], daemons: Daemons) -> None:
        # The UI's subscriptions never end by themselves.
        super().__init__(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2))
        self._on_ready, self._daemons = cache(on_ready), daemons

    async def on_tick(self, counter: int) -> bool:
        self._on_ready()  # Ticks begin once it listens. Being cached, this is called once.
        # Better to exit, and be restarted, than to look well while nothing is collected.
        self._daemons.check()
        return await super().on_tick(counter)


class _Reloader:
    """Loads the definitions again when they change, and while they fail to load."""

    def __init__(self, project: Project, version: Callable[[], str] | None) -> None:
        self._project = project
        self._version = version or str
        self._files = {project.path, *project.files}
        self._loaded = self._seen = self._state()
        self._problem: str | None = None
        self._next_retry = 0.0

    def check(self, workspace: Any) -> str | None:
        # An editor saves in several steps, so a change counts once it has stood for one poll.
        state, before = self._state(), self._seen
        self._seen = state
        is_changed = state == before and state != self._loaded
        problem = location_problem(workspace)
        if is_changed or (problem and time.monotonic() >= self._next_retry):
            self._loaded = state
            self._next_retry = time.monotonic() + _RETRY_SECONDS
            self._follow_includes()
            reload_location(workspace)
            problem = location_problem(workspace)
            if not problem:
                self._next_retry = 0.0
                _log.info("Loaded %s again.", self._project.path.name)
        if problem and problem != self._problem:
            _log.error(
                "Nothing is collected until this is mended: %s", self._project.redact(problem)
            )
        self._problem = problem
        return problem

    def _follow_includes(self) -> None:
        with suppress(DqError):
            self._files.update(read_config(self._project.path).project.files)
        version, stamps = self._loaded
        self._loaded = version, {path: _stamp(path) for path in self._files} | stamps

    def _state(self) -> tuple[str | None, dict[Path, object]]:
        try:
            version = self._version()
        except Exception:
            # The file is broken or the store is away. Loading will say which.
            version = None
        return version, {path: _stamp(path) for path in self._files}


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@contextmanager
def _repeating(action: Callable[[], None]) -> Iterator[None]:
    stop = threading.Event()

    def loop() -> None:
        while not stop.wait(_POLL_SECONDS):
            try:
                action()
            except Exception:
                _log.exception("Could not check the configuration for changes.")
                stop.wait(_RETRY_SECONDS)

    thread = threading.Thread(target=loop, name="dq-reloader", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _sole_server(home: Path) -> AbstractContextManager[object]:
    try:
        return FileLock(home / "serve.lock", timeout=0).acquire()
    except Timeout:
        raise DqError(f"Another `dq serve` is running on {home.parent}. Stop it first.") from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise DqError(
            f"Cannot serve on {host}:{port}: {cause}. Choose another --port or --host."
        ) from None
    # Connections inherit this; without it a small reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
