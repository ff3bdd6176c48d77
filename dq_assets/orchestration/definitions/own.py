"""A configuration as definitions for our own instance."""

import multiprocessing
from dataclasses import replace
from functools import cache
from typing import Any

from dagster import DagsterInstance, DagsterRun, Definitions, deserialize_value, in_process_executor

from dq_assets.orchestration.automation.asset_requests import AssetRequester
from dq_assets.orchestration.automation.schedules import build_schedules
from dq_assets.orchestration.automation.sensors import build_sensor
from dq_assets.orchestration.definitions.building import gates, housework, metric_assets
from dq_assets.orchestration.definitions.layout import JobLayout
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.tags import IMPLICIT_ASSET_JOB_NAME
from dq_assets.service.live import LiveWorkspace
from dq_assets.service.workspace import ConfigPath


@cache  # A code server asks twice.
def build_location(config: ConfigPath = None) -> Definitions:
    return build_own(config, _launched_run())


def build_own(config: ConfigPath, run: DagsterRun | None = None) -> Definitions:
    """With `run`, leave out the steps that it does not execute."""
    live = LiveWorkspace(config)
    namespace = Namespace(live.last_good)
    if run:
        namespace.jobs = {job.name: job for job in _needed_by(run, namespace)}
    requester, assets = AssetRequester(namespace, live), metric_assets(namespace)
    targets = {job.name: job for job in assets.jobs or ()}
    automation = Definitions(
        schedules=list(build_schedules(requester, targets)),
        sensors=[build_sensor(requester, [*targets.values()])] if targets else [],
        executor=in_process_executor,  # Runs launched from the UI then need one process only.
    )
    return Definitions.merge(assets, gates(namespace), automation, housework(requester))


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


def _launched_run() -> DagsterRun | None:
    """Return the run for which a code server started this process, if one did."""
    process: Any = multiprocessing.current_process()
    if getattr(getattr(process, "_target", None), "__name__", "") != "start_run_in_subprocess":
        return None
    request: Any = deserialize_value(process._args[0])
    with DagsterInstance.from_ref(request.instance_ref) as instance:
        return instance.get_run_by_id(request.run_id)
