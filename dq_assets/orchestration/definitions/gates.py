"""A blocking check on the asset that builds a table, which stops that asset's consumers."""

import time
from collections.abc import Iterator

from dagster import (
    AssetCheckExecutionContext,
    AssetCheckResult,
    AssetChecksDefinition,
    AssetCheckSeverity,
    AssetKey,
    asset_check,
)

from dq_assets.core.spans import Span
from dq_assets.core.text import plural
from dq_assets.core.times import format_span
from dq_assets.orchestration.automation.upstream import time_of
from dq_assets.orchestration.definitions.layout import identifier
from dq_assets.orchestration.definitions.markdown import escape
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.steps.metadata import verdict
from dq_assets.orchestration.tags import partition_range
from dq_assets.service.triggering import gates
from dq_assets.service.triggering.gates import GateResult


def gate_checks(namespace: Namespace) -> Iterator[AssetChecksDefinition]:
    for table in namespace.workspace.project.tables.values():
        if table.asset and gates.blocking_metrics(namespace.workspace, table.name):
            yield _gate(namespace, table.name, AssetKey(list(table.asset)))


def _gate(namespace: Namespace, table: str, key: AssetKey) -> AssetChecksDefinition:
    names = ", ".join(metric.name for metric in gates.blocking_metrics(namespace.workspace, table))

    @asset_check(
        asset=key,
        name=identifier(f"{namespace.name}_{table}"),
        description=escape(
            f"Reads {names}, and stops downstream assets on an anomaly or a failure."
        ),
        blocking=True,
    )
    def gate(context: AssetCheckExecutionContext) -> AssetCheckResult:
        keys, node = partition_range(context.run), context.job_def.asset_layer.get(key)
        built = keys and time_of(node.partitions_def, *keys)
        return _result(gates.inspect(namespace.workspace, table, built, time.time))

    return gate


def _result(results: list[GateResult]) -> AssetCheckResult:
    failed = [result for result in results if result.error or result.anomalies]
    lines = [f"{each.metric.name}{_say(each)}" for each in failed or results]
    return AssetCheckResult(
        passed=not failed,
        severity=AssetCheckSeverity.ERROR,
        description=escape("\n".join(lines)) or "The blocking metrics are paused.",
        metadata={"windows": sum(len(result.windows) for result in results)},
    )


def _say(result: GateResult) -> str:
    if result.error:
        return f" could not be collected: {result.error}"
    if not result.windows:
        return ": none of its windows ends in this partition."
    *others, last = result.anomalies or result.windows[-1:]
    window = Span(last.point.window_start, last.point.window_end)
    more = f" Also anomalous: {plural(len(others), 'earlier window')}." if others else ""
    when = format_span(window, result.metric.timing.grid)
    return f", {when}: {verdict(result.metric, last)}{more}"
