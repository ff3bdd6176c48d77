"""The jobs that are not collections: Run Now, and housekeeping."""

import time

from dagster import (
    DagsterInstance,
    DefaultScheduleStatus,
    Failure,
    Field,
    JobDefinition,
    OpExecutionContext,
    ScheduleDefinition,
    in_process_executor,
    job,
    op,
)

from dq_assets.core.errors import DqError
from dq_assets.orchestration.definitions import partitions
from dq_assets.orchestration.definitions.layout import lay_out
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.storage.interface import fast_log
from dq_assets.orchestration.tags import TRIGGER_TAGS
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.triggering import triggers
from dq_assets.service.workspace import Workspace
from dq_assets.store.triggers import TriggerStatus


def build_run_now(namespace: Namespace) -> JobDefinition:
    example = next(iter(namespace.workspace.project.metrics), "orders.rows")
    help_text = f"A metric ({example}), a table for all its triggered metrics, or a glob."

    select = Field(str, default_value=example, description=help_text)

    @op(name=f"{namespace.name}_trigger", config_schema={"select": select})
    def trigger(context: OpExecutionContext) -> None:
        workspace, patterns = namespace.workspace, [context.op_config["select"]]
        try:
            asked = triggers.request_selection(
                workspace, patterns, now=time.time(), is_forced=True, is_taken=True
            )
            answered = Collector(workspace, time.time).await_verdict(asked)
        except DqError as error:
            raise Failure(str(error), allow_retries=False) from None
        verdict = triggers.describe(answered)
        if answered.status is not TriggerStatus.COMPLETED or answered.incidents:
            raise Failure(verdict, allow_retries=False)
        context.log.info("%s", verdict)

    @job(
        name=f"{namespace.name}_run_now",
        description="Run Now: reads the selected metrics, and fails on an incident or an error.",
        executor_def=in_process_executor,
        config={"ops": {trigger.name: {"config": {"select": example}}}},
        tags=TRIGGER_TAGS,
    )
    def run_now() -> None:
        trigger()

    return run_now


def build_housekeeping(namespace: Namespace) -> ScheduleDefinition:
    @op(name=f"{namespace.name}_tidy")
    def tidy(context: OpExecutionContext) -> None:
        with Workspace(namespace.workspace.project.path, refresh=True) as refreshed:
            for source, error in refreshed.catalogs.errors.items():
                context.log.warning("The catalog of %s could not be read: %s", source, error)
        apply_retention(context.instance, namespace)

    @job(
        name=f"{namespace.name}_housekeeping",
        description="Matches rules against new tables and columns, and removes old runs and ticks.",
        executor_def=in_process_executor,
    )
    def housekeeping() -> None:
        tidy()

    return ScheduleDefinition(
        job=housekeeping, cron_schedule="37 3 * * *", default_status=DefaultScheduleStatus.RUNNING
    )


def apply_retention(instance: DagsterInstance, namespace: Namespace) -> None:
    """Prune our own storage. Any other is left alone."""
    retention = namespace.workspace.project.retention
    if retention is not None and fast_log(instance):
        from dq_assets.orchestration.storage.retention import prune

        keys = {
            namespace.key(metric): partitions.definition(job.partitioning)
            for job in lay_out(namespace.workspace, time.time(), namespace.name)
            for metric in job.metrics
        }
        prune(instance, time.time() - retention, keys)
