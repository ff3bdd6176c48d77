"""A blocking check on the asset that builds a table, which stops that asset's consumers."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from dagster import (
    AssetCheckExecutionContext,
    AssetCheckResult,
    AssetChecksDefinition,
    AssetCheckSeverity,
    AssetCheckSpec,
    AssetKey,
    asset_check,
)

from dq_assets.core.errors import DqError
from dq_assets.core.spans import Span
from dq_assets.core.text import first_few, plural
from dq_assets.core.times import format_span
from dq_assets.orchestration.automation.upstream import time_of
from dq_assets.orchestration.definitions.markdown import escape
from dq_assets.orchestration.steps.metadata import verdict
from dq_assets.orchestration.tags import partition_range
from dq_assets.service.triggering import gates
from dq_assets.service.triggering.gates import GateResult
from dq_assets.service.workspace import Workspace

StepContext = Any
"""That of an op, an asset or a check."""


@dataclass(frozen=True, eq=False)
class Gate:
    name: str
    table: str
    key: AssetKey
    metrics: list[str]
    workspace: Callable[[], Workspace]
    """Raises while dq is broken."""
    is_strict: bool = False
    """Whether it also stops consumers when dq is at fault."""

    @property
    def spec(self) -> AssetCheckSpec:
        text = f"Reads {', '.join(self.metrics)}, and stops downstream assets if that fails."
        return AssetCheckSpec(self.name, asset=self.key, description=escape(text), blocking=True)

    def as_step(self) -> AssetChecksDefinition:
        @asset_check(
            asset=self.key, name=self.name, description=self.spec.description, blocking=True
        )
        def gate(context: AssetCheckExecutionContext) -> AssetCheckResult:
            steps = context.job_def.asset_layer.asset_graph.assets_defs
            together = (s.specs for s in steps if s.is_materializable and self.key in s.keys)
            early = [
                spec.key
                for specs in together
                for spec in specs
                if spec.key != self.key and any(dep.asset_key == self.key for dep in spec.deps)
            ]
            return self.judge(context, built_early=early)

        return gate

    def judge(
        self, context: StepContext, *, afresh: bool = True, built_early: Iterable[AssetKey] = ()
    ) -> AssetCheckResult:
        """Never raises. Unless `afresh`, it gives the verdict that stands, without a query."""
        workspace, results = None, []
        try:
            workspace = self.workspace()
            ask = gates.inspect if afresh else gates.recall
            results = ask(workspace, self.table, self._built_for(context), time.time)
            failed = [result for result in results if result.error or result.anomalies]
            lines = [f"{each.metric.name}{_say(each)}" for each in failed or results]
            has_passed, is_our_fault = not failed, all(each.is_unreachable for each in failed)
        except Exception as error:
            cause = workspace.project.explain(error) if workspace else safe_cause(error)
            lines, has_passed, is_our_fault = [f"dq failed: {cause}"], False, True
        is_waived = not has_passed and is_our_fault and not self.is_strict
        warnings = [f"{self.table} was not checked, and the run goes on."] if is_waived else []
        if names := sorted(key.to_user_string() for key in built_early):
            warnings.append(
                f"Not held by this check, as built in its asset's step: {first_few(names)}."
            )
        if warnings:
            context.log.warning(" ".join([*warnings, *lines]))
        return AssetCheckResult(
            asset_key=self.key,
            check_name=self.name,
            passed=has_passed,
            severity=AssetCheckSeverity.WARN if is_waived else AssetCheckSeverity.ERROR,
            description=escape("\n".join([*lines, *warnings]))
            or "It has no active blocking metric.",
            metadata={"windows": sum(len(result.windows) for result in results)},
        )

    def _built_for(self, context: StepContext) -> Span | None:
        keys, layer = partition_range(context.run), context.job_def.asset_layer
        if keys and layer.has(self.key):
            return time_of(layer.get(self.key).partitions_def, *keys)
        return None


def safe_cause(error: Exception) -> str:
    """Without a project, nothing can strike secrets from a message that is not ours."""
    return str(error) if isinstance(error, DqError) else type(error).__name__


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
