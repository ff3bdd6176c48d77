"""A configuration as Dagster definitions."""

import multiprocessing
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from dagster import DagsterInstance, DagsterRun, Definitions, deserialize_value, in_process_executor

from dq_assets.core.errors import DqError
from dq_assets.core.project import Project
from dq_assets.orchestration.automation.requests import Requester
from dq_assets.orchestration.automation.schedules import build_schedules
from dq_assets.orchestration.automation.sensors import build_notice_sensor, build_sensor
from dq_assets.orchestration.definitions.assets import build_assets, build_job
from dq_assets.orchestration.definitions.gates import gate_checks
from dq_assets.orchestration.definitions.jobs import build_housekeeping, build_run_now
from dq_assets.orchestration.definitions.layout import JobLayout
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.tags import IMPLICIT_ASSET_JOB_NAME
from dq_assets.service.live import LiveWorkspace
from dq_assets.service.workspace import ConfigPath

_owners: dict[str, tuple[Path, str]] = {}
"""The configuration that each store belongs to, among those that this process has loaded."""


def build_gates(config: ConfigPath = None, key_prefix: str | Sequence[str] = ()) -> Definitions:
    """Return only the blocking checks of a dq.yaml, for the code location that builds its tables.

        defs = Definitions.merge(my_defs, build_gates("dq.yaml"))

    No asset is added, so every job stays as it is. The metrics go in a location of their own.
    `key_prefix` tells the checks of several files apart.
    """
    _, namespace = _open(config, key_prefix)
    return Definitions(asset_checks=list(gate_checks(namespace)))


def build_definitions(
    config: ConfigPath = None, key_prefix: str | Sequence[str] = ()
) -> Definitions:
    """Return the assets, checks, jobs, schedules and sensors of a dq.yaml.

    Loading them registers any new metric. It needs the store, but no warehouse.

        defs = Definitions.merge(my_defs, build_definitions("dq.yaml", key_prefix="dq"))

    Metrics have partitions of their own, and Dagster refuses a job that mixes partitions. Leave
    them out of a job of all assets by subtracting `AssetSelection.tag("dq/metric", "true")`.
    """
    return _build(config, key_prefix)


def _open(config: ConfigPath, key_prefix: str | Sequence[str]) -> tuple[LiveWorkspace, Namespace]:
    live = LiveWorkspace(config)
    prefix = key_prefix.split("/") if isinstance(key_prefix, str) else key_prefix
    namespace = Namespace(live.last_good, [part for part in prefix if part])
    _refuse_shared_store(namespace.workspace.project, namespace.name)
    return live, namespace


def _build(
    config: ConfigPath, key_prefix: str | Sequence[str], run: DagsterRun | None = None
) -> Definitions:
    """With `run`, leave out the steps that it does not execute."""
    live, namespace = _open(config, key_prefix)
    if run:
        namespace.jobs = {job.name: job for job in _needed_by(run, namespace)}
    jobs, requester = namespace.jobs.values(), Requester(namespace, live)
    targets = {job.name: build_job(namespace, job) for job in jobs}
    sensors = [build_sensor(requester, [*targets.values()]), build_notice_sensor(namespace, live)]
    return Definitions(
        assets=[
            build_assets(namespace, step, job.partitioning) for job in jobs for step in job.steps
        ],
        asset_checks=list(gate_checks(namespace)),
        jobs=[*targets.values(), build_run_now(namespace)],
        schedules=[*build_schedules(requester, targets), build_housekeeping(namespace)],
        sensors=sensors if targets else [],
    )


def _needed_by(run: DagsterRun, namespace: Namespace) -> list[JobLayout]:
    jobs = namespace.jobs.values()
    if run.asset_selection is None:
        is_of_all_assets = run.job_name == IMPLICIT_ASSET_JOB_NAME
        return [job for job in jobs if is_of_all_assets or job.name == run.job_name]
    keys = {*run.asset_selection, *(check.asset_key for check in run.asset_check_selection or ())}
    narrowed = (
        replace(job, steps=[s for s in job.steps if keys & set(map(namespace.key, s.metrics))])
        for job in jobs
    )
    return [job for job in narrowed if job.steps]


def _refuse_shared_store(project: Project, name: str) -> None:
    path = project.path.resolve()
    owner, owner_name = _owners.setdefault(project.store_url, (path, name))
    # Definitions of one name cannot be merged, so those replace each other.
    if owner != path and owner_name != name:
        raise DqError(
            f"{owner} and {path} would share a store, and undo each other's work. Have one "
            "`include` the other, or give each its own folder and unset DQ_HOME and DQ_STORE_URL."
        )


@cache  # A code server asks twice.
def build_location(config: ConfigPath = None) -> Definitions:
    """Return definitions that stand alone. Runs launched from the UI then need one process only."""
    definitions = _build(config, (), _launched_run())
    return Definitions.merge(definitions, Definitions(executor=in_process_executor))


def _launched_run() -> DagsterRun | None:
    """Return the run for which a code server started this process, if one did."""
    process: Any = multiprocessing.current_process()
    if getattr(getattr(process, "_target", None), "__name__", "") != "start_run_in_subprocess":
        return None
    request: Any = deserialize_value(process._args[0])
    with DagsterInstance.from_ref(request.instance_ref) as instance:
        return instance.get_run_by_id(request.run_id)
