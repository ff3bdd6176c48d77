"""Telling Dagster, from inside a step, about the partitions that were collected."""

import json
import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from dagster import (
    AssetCheckEvaluation,
    AssetCheckKey,
    AssetCheckResult,
    AssetExecutionContext,
    AssetKey,
    AssetMaterialization,
    AssetRecordsFilter,
    DagsterEvent,
    DagsterInstance,
    EventLogRecord,
    MaterializeResult,
    deserialize_value,
)

from dq_assets.orchestration.storage.interface import (
    EventSource,
    PartitionReport,
    Reports,
    fast_log,
)
from dq_assets.store.bulk import in_batches

Event = AssetMaterialization | AssetCheckEvaluation | DagsterEvent | MaterializeResult[None]

_PARTITIONS_PER_LOOKUP = 500


def report(
    context: AssetExecutionContext,
    reports: Reports,
    check_name: str,
    complete: Collection[AssetKey],
    blocked: Mapping[AssetKey, str],
) -> Iterator[Event]:
    """Record a materialization, and its check's result, for each report. Use with `yield from`.

    Call it once in a step, with at most one report for a partition, which may lie outside the
    run's range. An asset's last report becomes its headline. Everything is durable once the
    iterator is exhausted.

    Args:
        complete: Assets that are up to date over the run's range. Their partitions without a
            report keep their earlier state, and their downstream steps run.
        blocked: Like `complete`, but the downstream steps are skipped, for the reason given. The
            step itself still succeeds.

    Any other selected asset counts as not collected, and the step must go on to raise `Failure`:
    the asset's unreported partitions in the range then show as failed. Dagster runs nothing
    downstream of a failed step, not even of its complete assets.
    """
    run_id = context.run.run_id
    is_partitioned = context.has_partition_key or context.has_partition_key_range
    planned = list(context.partition_keys) if is_partitioned else []
    awaited = [key for key in complete if key not in blocked and _has_consumers(context, key)]
    if log := fast_log(context.instance):
        step = EventSource(
            run_id, context.job_def.name, context.get_step_execution_context().step.key
        )
        log.store_reports(step, check_name, reports)
        unreported = {
            key: set(planned).difference(each.partition_key for each in reports.get(key, ()))
            for key in (*complete, *blocked)
        }
        log.withdraw_plans(run_id, check_name, unreported)
        for key in awaited:
            yield from _release_downstream(context, key, check_name)
    else:
        # A result materializes the run's whole range, with no values: those come after it.
        yield from (_result(context, key, check_name) for key in awaited)
        for key, partitions in reports.items():
            last = None
            for some in in_batches(partitions, _PARTITIONS_PER_LOOKUP):
                yield from (each.materialization(key) for each in some)
                for last in evaluations(context.instance, key, some, check_name):
                    yield last
            if last is not None and _is_outranked(partitions, planned):
                make_headline(context.instance, last)
    for key, reason in blocked.items():
        context.log.error("Steps downstream of %s are skipped: %s", key.to_user_string(), reason)
    context.log.addFilter(_is_not_about_outputs)


def _has_consumers(context: AssetExecutionContext, key: AssetKey) -> bool:
    layer = context.job_def.asset_layer
    is_selected = key in context.selected_asset_keys
    return is_selected and not layer.get(key).child_keys.isdisjoint(layer.executable_asset_keys)


def _result(
    context: AssetExecutionContext, key: AssetKey, check_name: str
) -> MaterializeResult[None]:
    """Return what the run's steps that depend on an asset wait for."""
    check = AssetCheckKey(key, check_name)
    is_blocking = check in context.selected_asset_check_keys and any(
        spec.key == check and spec.blocking for spec in context.assets_def.check_specs
    )
    passed = AssetCheckResult(passed=True, asset_key=key, check_name=check_name)
    return MaterializeResult(asset_key=key, check_results=[passed] if is_blocking else [])


def _is_outranked(reports: Sequence[PartitionReport], planned: list[str]) -> bool:
    """Tell whether the last check must be repeated to be the headline on a stock log.

    There a planned check keeps the rank of its plan, below later plans and unplanned results.
    """
    keys = [each.partition_key for each in reports]
    return keys[-1] in planned and (keys[-1] != planned[-1] or not set(keys) <= set(planned))


def _release_downstream(
    context: AssetExecutionContext, key: AssetKey, check_name: str
) -> Iterator[DagsterEvent]:
    """Let the run's steps that depend on an asset go on, without materializing its whole range."""
    layer, step = context.job_def.asset_layer, context.get_step_execution_context()
    check = AssetCheckKey(key, check_name)
    for entity in (key, check) if check in context.selected_asset_check_keys else (key,):
        output = {"step_key": step.step.key, "output_name": layer.get_op_output_name(entity)}
        handle = {"__class__": "StepOutputHandle", **output}
        data = _unexported("StepOutputData", step_output_handle=handle)
        yield DagsterEvent.step_output_event(step, data)


def _unexported(name: str, **fields: object) -> Any:
    """Make a part of an event whose class Dagster does not export.

    The class may move, but its stored name cannot change, or Dagster could not read old logs.
    """
    return deserialize_value(json.dumps({"__class__": name, **fields}))


def evaluations(
    instance: DagsterInstance, key: AssetKey, reports: Sequence[PartitionReport], check_name: str
) -> Iterator[AssetCheckEvaluation]:
    """Yield the reports' checks. Dagster shows only those that name the latest materialization."""
    checked = {each.partition_key: each for each in reports if each.check}
    wanted = AssetRecordsFilter(asset_key=key, asset_partitions=list(checked))
    records: dict[str | None, EventLogRecord] = {}
    cursor, has_more = None, True
    while has_more and len(records) < len(checked):
        page = instance.fetch_materializations(wanted, len(checked), cursor)
        cursor, has_more = page.cursor, page.has_more
        for record in page.records:
            records.setdefault(record.partition_key, record)
    for partition, each in checked.items():
        latest = records.get(partition)
        target = latest and _unexported(
            "AssetCheckEvaluationTargetMaterializationData",
            storage_id=latest.storage_id,
            run_id=latest.run_id,
            timestamp=latest.timestamp,
        )
        yield each.evaluation(key, check_name, target)


def make_headline(instance: DagsterInstance, result: AssetCheckEvaluation) -> None:
    """Repeat a result as the check's latest.

    A stock log has one result for a partition in each run, and only one outside all runs, so this
    one names its partition in its metadata.
    """
    instance.report_runless_asset_event(
        AssetCheckEvaluation(
            result.asset_key,
            result.check_name,
            result.passed,
            {**result.metadata, "partition": result.partition},
            result.target_materialization_data,
            result.severity,
            result.description,
        )
    )


def _is_not_about_outputs(record: logging.LogRecord) -> bool:
    # Dagster counts only `AssetCheckResult`s, and would log that the checks gave no result.
    return "did not yield or return expected outputs" not in str(record.msg)
