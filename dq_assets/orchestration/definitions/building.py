"""A configuration as definitions for someone else's Dagster. `dq serve` has `own.py`."""

from collections.abc import Sequence
from pathlib import Path

from dagster import Definitions

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.project import Project
from dq_assets.orchestration.automation.requests import Requester
from dq_assets.orchestration.automation.sensors import build_notice_sensor, build_sensor
from dq_assets.orchestration.definitions.assets import build_assets, build_job, metric_spec
from dq_assets.orchestration.definitions.jobs import build_housekeeping, build_run_now
from dq_assets.orchestration.definitions.namespace import Namespace, name_for
from dq_assets.orchestration.definitions.tables import table_specs
from dq_assets.orchestration.gating.gates import Gate
from dq_assets.orchestration.gating.leaks import HostGraph, config_leaks, is_in_a_run
from dq_assets.orchestration.gating.loading import gates_of, load_gates, warn
from dq_assets.orchestration.gating.stages import run_in_stages
from dq_assets.orchestration.guest.collecting import build_collect_job
from dq_assets.orchestration.guest.reporting import build_report_job, build_report_sensor
from dq_assets.orchestration.guest.requests import GuestRequester
from dq_assets.service.live import LiveWorkspace
from dq_assets.service.workspace import ConfigPath

KeyPrefix = str | Sequence[str]

_owners: dict[str, tuple[Path, str]] = {}
"""The configuration that each store belongs to, among those that this process has loaded."""


def add_gates(
    definitions: Definitions,
    config: ConfigPath = None,
    key_prefix: KeyPrefix = (),
    *,
    strict: bool = False,
) -> Definitions:
    """Return your definitions with the blocking checks of a dq.yaml. It is the way for dbt.

        defs = add_gates(Definitions(...), "dq.yaml")

    A dagster-dbt step is changed, in place, to run in stages around its gated models. Where a gate
    cannot hold, there is a `GateWarning`. The arguments are as for `build_gates`.
    """
    found, graph = _load_gates(config, key_prefix, strict, has_stages=True), HostGraph(definitions)
    by_step = grouped(found, graph.dbt_step)
    own_steps = by_step.pop(None, [])
    for step, inner in by_step.items():
        assert step
        run_in_stages(step, inner)
    merged = Definitions.merge(definitions, _checks(own_steps))
    if found and not is_in_a_run():
        try:
            jobs = merged.resolve_all_job_defs()
        except Exception as error:  # They may only lack what is merged in later.
            warn(f"Whether gates hold in your jobs is unknown, as those do not load yet: {error}")
            jobs = []
        for gate in found:
            for leak in graph.leaks(gate, jobs):
                warn(leak)
    return merged


def build_gates(
    config: ConfigPath = None, key_prefix: KeyPrefix = (), *, strict: bool = False
) -> Definitions:
    """Return only the blocking checks of a dq.yaml, for the code location that builds its tables.

        defs = Definitions.merge(my_defs, build_gates("dq.yaml"))

    No asset is added, so every job stays as it is. `build_metrics` gives the rest.
    `key_prefix` tells the checks of several files apart. While dq itself is broken, its checks
    fail as warnings and the run goes on, unless they are `strict`.
    """
    return _checks(_load_gates(config, key_prefix, strict, has_stages=False))


def build_metrics(
    config: ConfigPath = None, key_prefix: KeyPrefix = (), *, materializable: bool = True
) -> Definitions:
    """Return the metrics of a dq.yaml, with their checks, jobs and sensors, but not its gates.

        defs = build_metrics("dq.yaml", key_prefix="dq")

    That is a code location of its own. Loading it registers any new metric, and needs the store
    but no warehouse.
    """
    return _metrics(_open(config, key_prefix), materializable)


def build_definitions(
    config: ConfigPath = None, key_prefix: KeyPrefix = (), *, materializable: bool = True
) -> Definitions:
    """Return the gates and the metrics of a dq.yaml together, for one code location.

        defs = Definitions.merge(my_defs, build_definitions("dq.yaml", key_prefix="dq"))

    Metrics have partitions of their own, and Dagster refuses a job that mixes partitions. Without
    `materializable` they are external assets, which a job of all assets leaves out.
    """
    requester = _open(config, key_prefix)
    workspace = requester.namespace.workspace
    found = gates_of(workspace, requester.namespace.name)
    for leak in config_leaks(workspace, found, has_stages=False):
        warn(leak)
    return Definitions.merge(_checks(found), _metrics(requester, materializable))


def _open(config: ConfigPath, key_prefix: KeyPrefix) -> GuestRequester:
    live = LiveWorkspace(config)
    namespace = Namespace(live.last_good, _parts(key_prefix), is_guest=True)
    _refuse_shared_store(namespace.workspace.project, namespace.name)
    return GuestRequester(namespace, live)


def _parts(key_prefix: KeyPrefix) -> list[str]:
    return list(filter(None, key_prefix.split("/") if isinstance(key_prefix, str) else key_prefix))


def _load_gates(
    config: ConfigPath, key_prefix: KeyPrefix, strict: bool, *, has_stages: bool
) -> list[Gate]:
    name = name_for(_parts(key_prefix))
    found, workspace = load_gates(
        config, name, lambda: _open(config, key_prefix).namespace.workspace, strict
    )
    if workspace and not is_in_a_run():
        for leak in config_leaks(workspace, found, has_stages=has_stages):
            warn(leak)
    return found


def _checks(found: Sequence[Gate]) -> Definitions:
    return Definitions(asset_checks=[gate.as_step() for gate in found])


def gates(namespace: Namespace) -> Definitions:
    return _checks(gates_of(namespace.workspace, namespace.name))


def _metrics(requester: GuestRequester, materializable: bool) -> Definitions:
    namespace = requester.namespace
    collect, report = build_collect_job(namespace), build_report_job(namespace)
    return Definitions.merge(
        metric_assets(namespace) if materializable else _external_assets(namespace),
        housework(requester),
        Definitions(
            jobs=[collect, report],
            sensors=[build_sensor(requester, [collect]), build_report_sensor(requester, report)],
        ),
    )


def metric_assets(namespace: Namespace) -> Definitions:
    jobs, tables = namespace.jobs.values(), table_specs(namespace)
    steps = (
        build_assets(namespace, step, job.partitioning, tables=tables)
        for job in jobs
        for step in job.steps
    )
    return Definitions(
        [*steps, *tables.values()],
        jobs=[build_job(namespace, job) for job in jobs],
    )


def _external_assets(namespace: Namespace) -> Definitions:
    jobs, tables = namespace.jobs.values(), table_specs(namespace)
    metrics = (
        metric_spec(namespace, each, job.partitioning, tables)
        for job in jobs
        for each in job.metrics
    )
    return Definitions(
        [*metrics, *tables.values()],
        asset_checks=[
            build_assets(namespace, step, job.partitioning, checks_only=True)
            for job in jobs
            for step in job.steps
            if any(metric.monitor for metric in step.metrics)
        ],
    )


def housework(requester: Requester) -> Definitions:
    """Return what goes with the metrics on any instance."""
    namespace = requester.namespace
    return Definitions(
        jobs=[build_run_now(namespace)],
        schedules=[build_housekeeping(namespace)],
        sensors=[build_notice_sensor(namespace, requester.live)] if namespace.jobs else [],
    )


def _refuse_shared_store(project: Project, name: str) -> None:
    path = project.path.resolve()
    owner, owner_name = _owners.setdefault(project.store_url, (path, name))
    # Definitions of one name cannot be merged, so those replace each other.
    if owner != path and owner_name != name:
        raise DqError(
            f"{owner} and {path} would share a store, and undo each other's work. Have one "
            "`include` the other, or give each its own folder and unset DQ_HOME and DQ_STORE_URL."
        )
