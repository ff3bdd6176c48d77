"""A guest's collecting job: one step for any number of tables and windows."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dagster import (
    AssetCheckEvaluation,
    AssetCheckSeverity,
    DagsterRun,
    Failure,
    Field,
    JobDefinition,
    OpExecutionContext,
    in_process_executor,
    job,
    op,
)

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.text import first_few, plural
from dq_assets.core.times import parse_moment
from dq_assets.orchestration.definitions.layout import CHECK_NAME
from dq_assets.orchestration.definitions.markdown import escape
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.definitions.partitions import key_of
from dq_assets.orchestration.guest import lanes
from dq_assets.orchestration.guest.reporting import Event, Reporter
from dq_assets.orchestration.tags import HISTORY_TAG, SENSOR_TAG
from dq_assets.service.collecting import agenda, failures, unreported
from dq_assets.service.collecting.collection import Outcome
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.workspace import Workspace

_CONFIG = {
    "select": Field([str], description="Metrics, tables or globs."),
    "from": Field(str, description="An ISO date or time, by default in each metric's zone."),
    "to": Field(str, is_required=False, description="Likewise. The default is now."),
}


def op_name(namespace: Namespace) -> str:
    return f"{namespace.name}_read"


def build_collect_job(namespace: Namespace) -> JobDefinition:
    @op(name=op_name(namespace), config_schema=_CONFIG, out={})
    def read(context: OpExecutionContext) -> Iterator[Event]:
        workspace, run = namespace.workspace, context.run
        is_requested = SENSOR_TAG in run.tags and run.parent_run_id is None
        with lanes.hold(workspace, run):
            if is_requested:
                outcomes = list(_collect_due(workspace, run))
            else:
                outcomes = list(_backfill(workspace, context.op_config))
            metrics = list({each.task.metric.name: each.task.metric for each in outcomes}.values())
            windows = sum(each.task.metric.timing.grid.count(each.read) for each in outcomes)
            context.log.info(
                "Read %s of %s.", plural(windows, "window"), plural(len(metrics), "metric")
            )
            yield from _failed_checks(namespace, outcomes)
            yield from Reporter(context.instance, namespace, workspace).round(metrics)
        errors = {each.task.metric.name: each.error for each in outcomes if each.error}
        revived = {each.task.metric.name for each in outcomes if each.series.lost_runs}
        survivors = [m for m in metrics if m.name in revived and m.name not in errors]
        failures.note_survival(workspace, survivors, time.time())
        if errors:
            lines = [f"{name}: {error}" for name, error in errors.items()]
            raise Failure("\n".join(lines), allow_retries=False)

    @job(
        name=lanes.collect_job_name(namespace),
        description="Reads and judges metrics. Launched by hand, it reads the given time again.",
        executor_def=in_process_executor,
    )
    def collect() -> None:
        read()

    return collect


def _collect_due(workspace: Workspace, run: DagsterRun) -> Iterator[Outcome]:
    with workspace.store.read() as db:
        if unreported.recipient(db) == unreported.OWN:  # The sensor has claimed its store.
            raise DqError(
                f"This run's store, {workspace.store.place}, is not the sensor's. Where runs have "
                "a disk of their own, set DQ_STORE_URL to a PostgreSQL database."
            )
    metrics = lanes.metrics_of(workspace, run)
    takes_history = HISTORY_TAG in run.tags
    return Collector(workspace, time.time).collect(
        metrics, lambda task: takes_history or not task.is_history
    )


def _backfill(workspace: Workspace, config: Mapping[str, Any]) -> Iterator[Outcome]:
    now, tasks = time.time(), []
    try:
        chosen = workspace.project.select(config["select"])
        for zone, metrics in grouped(chosen, lambda metric: metric.timing.grid.timezone).items():
            start = parse_moment(config["from"], zone)
            end = parse_moment(config["to"], zone) if "to" in config else None
            active = [metric for metric in metrics if not metric.paused]
            tasks += agenda.on_purpose(workspace, active, start, end, now)
    except (DqError, ValueError) as error:
        raise Failure(str(error), allow_retries=False) from None
    if not any(task.windows for task in tasks):
        raise Failure(
            f"Nothing of {first_few([metric.name for metric in chosen])} can be read in that time. "
            "A paused metric is not read, and a full-table one cannot measure the past.",
            allow_retries=False,
        )
    return Collector(workspace, time.time).backfill(tasks)


def _failed_checks(namespace: Namespace, outcomes: Sequence[Outcome]) -> Iterator[Event]:
    """The run is tied to no asset, so the checks say it: ever more rarely, as a failure lasts."""
    failed = {
        each.task.metric.name: each
        for each in outcomes
        if each.error and each.task.metric.monitor and each.series.failures.bit_count() == 1
    }
    for each in failed.values():
        metric, series = each.task.metric, each.series
        span = series.bad[-1] if each.is_narrowed and series.bad else each.task.span
        yield (
            AssetCheckEvaluation(
                asset_key=namespace.key(metric),
                check_name=CHECK_NAME,
                passed=False,
                severity=AssetCheckSeverity.WARN,
                description=escape(f"It could not be collected: {each.error}"),
                partition=key_of(metric.timing.grid, span.end - 1),
            )
        )
    if failed:
        unreported.add_newest(namespace.workspace, [each.task.metric for each in failed.values()])
