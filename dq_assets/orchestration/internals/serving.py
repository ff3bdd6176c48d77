"""The private Dagster names of `dq serve`.

Each is imported where it is used, so that one that has moved breaks nothing else.
"""

import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

from dagster import DagsterInstance

from dq_assets.core.access import CALLER_KEY
from dq_assets.core.errors import DqError
from dq_assets.orchestration.internals import DAGSTER_VERSION


@contextmanager
def naming_misfits() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if not (error.name or "").startswith("dagster"):
            raise
        raise DqError(
            f"`dq serve` does not fit Dagster {DAGSTER_VERSION} ({error.name} has changed). "
            "Upgrade dq-assets, or go back to the Dagster that you had. `dq collect` still works."
        ) from None


@contextmanager
def open_workspace(instance: DagsterInstance, module: str) -> Iterator[Any]:
    """Serve `module.defs` from one code server, on a socket file.

    The server ends once it has had no heartbeat for ten seconds and its runs are over.
    """
    import dagster._grpc.server  # noqa: F401 - here, so that two threads do not both import it
    from dagster._core.remote_representation.grpc_server_registry import GrpcServerRegistry
    from dagster._core.workspace.load_target import ModuleTarget
    from dagster._grpc.constants import GrpcServerCommand

    target = ModuleTarget(module, "defs", None, location_name="dq_assets")
    with GrpcServerRegistry(
        instance_ref=instance.get_ref(),
        server_command=GrpcServerCommand.API_GRPC,
        heartbeat_ttl=10,
        startup_timeout=instance.code_server_process_startup_timeout,
        wait_for_processes_on_shutdown=False,
        log_level="CRITICAL",
        # A .env file that only the workers read could point them at another store.
        inject_env_vars_from_instance=False,
    ) as registry:
        with ThreadPoolExecutor(1) as pool:
            pool.submit(registry.get_grpc_server_entry, target.create_origins()[0])
            # This import takes as long as the code server's start.
            import dagster_webserver.app  # noqa: F401
            from dagster_webserver.version import __version__
        with _workspace_class()(
            instance, target, version=__version__, grpc_server_registry=registry
        ) as workspace:
            yield workspace


def webserver_app(workspace: Any) -> Any:
    from dagster_webserver.app import create_app_from_workspace_process_context

    return create_app_from_workspace_process_context(workspace)


def _workspace_class() -> Any:
    """Return a workspace that shows each viewer Dagster's read-only UI."""
    from dagster._core.workspace.context import WorkspaceProcessContext

    class Workspace(WorkspaceProcessContext):
        def create_request_context(self, source: object | None = None) -> Any:
            context = super().create_request_context(source)
            caller = getattr(source, "scope", {}).get(CALLER_KEY)
            if caller is None or caller.can_edit:  # The daemons have no caller.
                return context
            current, kind = context.get_current_workspace(), _without_settings(type(context))
            return kind(self.instance, current, self, self.version, source, read_only=True)

    return Workspace


@cache
def _without_settings(request_context: type) -> type:
    """The user's own instance settings can hold passwords."""
    return type("ViewerContext", (request_context,), {"show_instance_config": False})


def location_problem(workspace: Any) -> str | None:
    """Return why the workspace's one code location cannot be used, if it cannot."""
    from dagster._core.errors import DagsterUserCodeUnreachableError

    (entry,) = workspace.get_current_workspace().code_location_entries.values()
    if error := entry.load_error:
        while error.cause and not error.message.startswith("dq_assets."):
            error = error.cause
        return re.sub(r"^dq_assets\.[\w.]+: ", "", error.message).strip()
    location: Any = entry.code_location
    try:
        location.client.ping("")
    except DagsterUserCodeUnreachableError:
        return "The code server has stopped."
    return None


def reload_location(workspace: Any) -> None:
    workspace.reload_workspace()


def job_origin(workspace: Any, job_name: str) -> Any:
    """Return what marks a run as one of a job of the workspace's one code location."""
    (entry,) = workspace.get_current_workspace().code_location_entries.values()
    if entry.code_location is None:
        return None
    (repository,) = entry.code_location.get_repositories().values()
    return repository.get_remote_origin().get_job_origin(job_name)


@contextmanager
def run_daemons(workspace: Any) -> Iterator[Callable[[], None]]:
    """Run Dagster's daemons as threads of this process. What is yielded raises if one has died."""
    from dagster._daemon import controller, sensor

    # Neither is a setting. Looking every 5 s, as it would, Dagster ticks a 5 s sensor every 10 s.
    sensor.MIN_INTERVAL_LOOP_TIME = 0.5  # type: ignore[assignment]
    controller.DEFAULT_DAEMON_INTERVAL_SECONDS = 2  # For backfills.
    with ExitStack() as stack:
        daemons = controller.create_daemons_from_instance(workspace.instance)
        for daemon in daemons:
            stack.enter_context(daemon)
        running = stack.enter_context(controller.DagsterDaemonController(workspace, daemons))
        yield running.check_daemon_threads


def forget_future_ticks(instance: DagsterInstance) -> None:
    now = time.time()
    for state in instance.all_instigator_state():
        data: Any = state.instigator_data
        fields = data._asdict() if data else {}
        future = [name for name, at in fields.items() if "timestamp" in name and (at or 0) > now]
        if future:
            state = state.with_data(data._replace(**dict.fromkeys(future, now)))
            instance.update_instigator_state(state)
