"""The project's Dagster home and instance."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from dagster import (
    AssetKey,
    DagsterEventType,
    DagsterInstance,
    DagsterInvalidConfigError,
    DagsterRun,
    EventLogEntry,
)

from dq_assets.core.errors import DqError
from dq_assets.core.project import Project
from dq_assets.orchestration.internals.instance import instance_defaults, storage_class
from dq_assets.orchestration.runs import liveness, queue
from dq_assets.orchestration.storage import stock
from dq_assets.orchestration.storage.interface import FastLog
from dq_assets.orchestration.storage.migration import migrate
from dq_assets.orchestration.storage.pruned_partitions import PrunedPartitions
from dq_assets.orchestration.tags import COLLECTION_TAG, RUN_ENDINGS

OVERRIDES = "dq.dagster.yaml"
"""The user's own instance settings, in a file beside dq.yaml."""

_HEADER = f"# Written by dq, which undoes edits. Put your own settings in {OVERRIDES}.\n"


class DqInstance(DagsterInstance):
    """An instance that knows which process executes each run, and which runs fill history."""

    job_origin: Callable[[str], Any] | None = None
    """Under `dq serve`, gives the origin of a job in its code location."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        migrate(self)

    @classmethod
    def config_schema(cls) -> dict[str, Any]:
        return {}

    @staticmethod
    def config_defaults(base_dir: str) -> Any:
        return instance_defaults(base_dir)

    @property
    def fast_log(self) -> FastLog | None:
        log = self.event_log_storage
        return log if isinstance(log, FastLog) else None

    def _get_event_batch_size(self) -> int:
        # Dagster's only other switch for this is an environment variable.
        return 1_000 if self.fast_log else 0

    def handle_new_event(self, event: EventLogEntry, *args: Any, **kwargs: Any) -> None:
        kind, run_id, log = event.dagster_event_type, event.run_id, self.fast_log
        if kind is DagsterEventType.RUN_START:
            liveness.claim(self, run_id)
        if kind in RUN_ENDINGS and log:
            log.withdraw_unread(run_id, kind)
        super().handle_new_event(event, *args, **kwargs)
        if kind in RUN_ENDINGS:
            liveness.release(self, run_id)

    def get_materialized_partitions(
        self, asset_key: AssetKey, before_cursor: int | None = None, after_cursor: int | None = None
    ) -> set[str]:
        logged = super().get_materialized_partitions(asset_key, before_cursor, after_cursor)
        return logged if after_cursor else logged | PrunedPartitions.read(self, asset_key).keys

    def submit_run(self, run_id: str, *args: Any, **kwargs: Any) -> DagsterRun:
        run = self.get_run_by_id(run_id)
        if run and (tags := queue.history_tags(run.tags)):
            self.add_run_tags(run_id, tags)
        return super().submit_run(run_id, *args, **kwargs)

    def get_run_by_id(self, run_id: str) -> DagsterRun | None:
        run = super().get_run_by_id(run_id)
        # A command's run was made in no code location, and Re-execute has to find its job in one.
        if self.job_origin and run and not run.remote_job_origin and COLLECTION_TAG in run.tags:
            origin = self.job_origin(run.job_name)
            return run.with_job_origin(origin) if origin and run.is_finished else run
        return run


def default_settings(base_dir: str) -> dict[str, Any]:
    return {
        "instance_class": {"module": __name__, "class": DqInstance.__name__},
        "storage": {
            "custom": {
                "module": "dq_assets.orchestration.storage",
                "class": "DqStorage",
                "config": {"base_dir": base_dir},
            }
        },
        # Capturing a step's console takes two more processes, and our steps print nothing.
        "compute_logs": storage_class("noop_compute_log_manager", "NoOpComputeLogManager"),
        "run_queue": {"dequeue_interval_seconds": 1},
        "run_monitoring": {
            "enabled": True,
            "start_timeout_seconds": 120,
            "cancel_timeout_seconds": 60,
            "poll_interval_seconds": 30,
        },
        # At the default level, every event of every run is printed on the server's console too.
        "python_logs": {"python_log_level": "INFO"},
        "retention": {"sensor": {"purge_after_days": {"skipped": 1}}},
        # No metric has a freshness policy, yet this daemon would keep querying each of them.
        "freshness": {"enabled": False},
        "telemetry": {"enabled": False},
        "nux": {"enabled": False},
    }


def open_instance(project: Project) -> DagsterInstance:
    """Open the project's instance, creating it if need be. Use it as a context manager."""
    home = prepare_home(project)
    settings = yaml.safe_load((home / "dagster.yaml").read_bytes())
    try:
        # Dagster takes the path of its file for a glob, and would miss it in a folder like "[a]".
        return DagsterInstance.local_temp(str(home), overrides=settings)
    except DagsterInvalidConfigError as error:
        causes = " ".join(each.message for each in error.errors) or error.message
        raise DqError(f"{project.path.with_name(OVERRIDES)}: {causes}") from None
    except DqError as error:
        raise DqError(project.redact(str(error))) from None


def prepare_home(project: Project) -> Path:
    """Bring `dagster.yaml` in the project's Dagster home up to date, and return that folder."""
    home = _home(project)
    settings = default_settings(str(home))
    overrides = _read_overrides(project.path.with_name(OVERRIDES))
    if "storage" not in overrides and not stock.is_fast_storage_usable():
        del settings["storage"]
        settings |= stock.open_log_with_stock_classes(home)
    for name, value in overrides.items():
        is_mergeable = isinstance(value, dict) and name in ("run_queue", "run_monitoring")
        settings[name] = {**settings.get(name, {}), **value} if is_mergeable else value
    queue.fit_limits(settings)
    text = (_HEADER + yaml.safe_dump(settings, sort_keys=False)).encode()
    path = home / "dagster.yaml"
    if not path.exists() or path.read_bytes() != text:
        home.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.draft")
        draft.write_bytes(text)
        draft.replace(path)
    return home


def _home(project: Project) -> Path:
    home = (project.home / "dagster").absolute()
    if project.store_url.startswith("postgres"):
        # Nothing in the folder has to last, so a disk that is read-only is no obstacle.
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
        if not os.access(home, os.W_OK):
            return Path(_scratch().name)
    return home


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="dq-dagster-")


def _read_overrides(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    try:
        with path.open("rb") as file:
            overrides = yaml.safe_load(file) or {}
    except yaml.YAMLError as error:
        raise DqError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(overrides, dict):
        raise DqError(f"{path} must hold Dagster's instance settings, as in a dagster.yaml.")
    for name, value in overrides.items():
        # Dagster would find out only when the first run is launched.
        if isinstance(value, dict) and "module" in value:
            package = str(value["module"]).partition(".")[0]
            if not (package and find_spec(package)):
                raise DqError(f'{path}: {name} needs "{package}", which is not installed.')
    return overrides
