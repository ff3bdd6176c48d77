"""Metrics as assets, and the jobs that run them."""

import time
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from dagster import (
    AssetCheckSpec,
    AssetExecutionContext,
    AssetKey,
    AssetsDefinition,
    AssetSelection,
    AssetSpec,
    BackfillPolicy,
    Definitions,
    In,
    JobDefinition,
    Nothing,
    OpExecutionContext,
    Out,
    PreviewWarning,
    define_asset_job,
    in_process_executor,
    op,
)

from dq_assets.core.descriptions import describe, describe_monitor
from dq_assets.core.metric import Metric, Table
from dq_assets.core.text import first_few
from dq_assets.orchestration.definitions import labels, partitions
from dq_assets.orchestration.definitions.layout import (
    CHECK_NAME,
    JobLayout,
    PartitionLayout,
    StepLayout,
    identifier,
    partition_grid,
)
from dq_assets.orchestration.definitions.markdown import escape
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.steps.metadata import explorer_link
from dq_assets.orchestration.steps.step_run import StepRun
from dq_assets.orchestration.tags import SOURCE_TAG, AssetJob
from dq_assets.service.collecting.agenda import RUN_WINDOWS, Batch

METRIC_TAG = "dq/metric"


class _SharedOut(Out):
    """Steps number their outputs alike, so one definition of each serves every table."""

    to_definition = cache(Out.to_definition)


_OPTIONAL_OUTPUT = _SharedOut(Nothing, is_required=False)


def build_assets(
    namespace: Namespace,
    step: StepLayout,
    partitioning: PartitionLayout,
    *,
    checks_only: bool = False,
    tables: Mapping[str, AssetSpec] = {},
) -> AssetsDefinition:
    """Return a subsettable multi-asset, or only its checks.

    The `multi_asset` decorator would name outputs after asset keys, and refuse `Order Items`.
    """
    specs = [metric_spec(namespace, metric, partitioning, tables) for metric in step.metrics]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", PreviewWarning)  # Partitioned checks.
        checks = {
            f"check_{number}": AssetCheckSpec(
                CHECK_NAME,
                asset=spec.key,
                description=describe_monitor(metric.monitor),
                blocking=metric.monitor.blocking,
                partitions_def=spec.partitions_def,
            )
            for number, (metric, spec) in enumerate(zip(step.metrics, specs, strict=True))
            if metric.monitor
        }
    outputs = {f"metric_{number}": spec.key for number, spec in enumerate(specs)}
    # A compare reads its sides for itself, so they are lineage and no input. As inputs they would
    # order the steps, and a blocking check on one table would keep another from being collected.
    builders = _builders(step.metrics[0].table)
    inputs = {f"upstream_{number}": key for number, key in enumerate(builders)}
    if checks_only:
        specs, inputs, outputs = [], {}, {}
    grid = partitioning.grid
    windows_per_partition = partition_grid(grid).interval.seconds // grid.interval.seconds

    @op(
        name=step.name,
        ins=dict.fromkeys(inputs, In(Nothing)),
        out=dict.fromkeys([*outputs, *checks], _OPTIONAL_OUTPUT),
    )
    def collect(context: OpExecutionContext) -> Iterator[Any]:
        # Dagster gives no asset's context to an op that has checks alone.
        yield from StepRun(AssetExecutionContext(context), namespace, step).execute()

    return AssetsDefinition(
        node_def=collect,
        specs=specs,
        keys_by_input_name=inputs,
        keys_by_output_name=outputs,
        check_specs_by_output_name=checks,
        can_subset=True,
        backfill_policy=BackfillPolicy.multi_run(RUN_WINDOWS // windows_per_partition),
    )


def build_job(namespace: Namespace, job: JobLayout) -> AssetJob:
    tables = list(dict.fromkeys(step.metrics[0].table.name for step in job.steps))
    return define_asset_job(
        job.name,
        AssetSelection.assets(*map(namespace.key, job.metrics)),
        description=escape(f"Collects and checks the metrics of {first_few(tables)}."),
        executor_def=in_process_executor,
        tags={SOURCE_TAG: identifier(job.source)[-63:]},
    )


def metric_spec(
    namespace: Namespace,
    metric: Metric,
    partitioning: PartitionLayout,
    tables: Mapping[str, AssetSpec],
) -> AssetSpec:
    """`tables` has the external assets of the tables that Dagster does not build."""
    table = metric.table
    measured = [tables[table.name].key] if table.name in tables else []
    return AssetSpec(
        namespace.key(metric),
        deps=dict.fromkeys([*measured, *_builders(table), *map(namespace.key, metric.operands)]),
        description=escape(f"{describe(metric)} Defined at {metric.place}."),
        group_name=identifier(f"{namespace.name}_{table.name}"),
        partitions_def=partitions.definition(partitioning),
        # Little goes here: Dagster serializes it for every asset at each load.
        metadata={"explorer": explorer_link(namespace.workspace.project, metric)},
        owners=labels.owners(metric.owners),
        tags={METRIC_TAG: "true", **labels.tags(namespace, metric.tags)},
        skippable=True,
    )


def _builders(table: Table) -> list[AssetKey]:
    paths = dict.fromkeys([*filter(None, [table.asset]), *table.triggered_by])
    return [AssetKey(list(path)) for path in paths]


def build_batch_job(namespace: Namespace, batch: Batch) -> JobDefinition:
    """Return a batch's job with the assets of the batch alone, for a run in this process."""
    job = namespace.jobs[batch.job]
    grid, start, ahead = job.partitioning
    # `--now` may lie ahead of the real clock, by which Dagster counts partitions.
    ahead = max(ahead, grid.index(batch.span.end) - grid.index(time.time()))
    partitioning = PartitionLayout(grid, min(start, batch.span.start), ahead)
    chosen = {metric.name for metric in batch.metrics}
    steps = [replace(s, metrics=[m for m in s.metrics if m.name in chosen]) for s in job.steps]
    job = replace(job, steps=[step for step in steps if step.metrics])
    assets = [build_assets(namespace, step, partitioning) for step in job.steps]
    return Definitions(assets, jobs=[build_job(namespace, job)]).resolve_job_def(job.name)
