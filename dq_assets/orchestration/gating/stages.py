"""Running a dagster-dbt step in stages, with its gates between them.

It stays one step, so its name, config, pool and retries are as the user wrote them, and no two
dbt processes run at once. Its function is called for each stage, with a narrowed context.
"""

import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial, wraps
from types import SimpleNamespace
from typing import Any
from weakref import WeakKeyDictionary

from dagster import (
    AssetCheckEvaluation,
    AssetCheckKey,
    AssetCheckResult,
    AssetCheckSeverity,
    AssetKey,
    AssetMaterialization,
    AssetObservation,
    AssetsDefinition,
    MaterializeResult,
    OpDefinition,
    Out,
    Output,
)

from dq_assets.core.text import first_few
from dq_assets.orchestration.gating.dbt_graph import DbtGraph
from dq_assets.orchestration.gating.gates import Gate, StepContext

_staged: WeakKeyDictionary[AssetsDefinition, tuple[AssetsDefinition, dict[AssetCheckKey, Gate]]]
_staged = WeakKeyDictionary()
"""Each as it was at first, and its gates, which may come from several files."""


def run_in_stages(assets: AssetsDefinition, gates: Sequence[Gate]) -> None:
    """Change a dbt step in place, since schedules and sensors may hold the object itself."""
    original, known = _staged.setdefault(assets, (copy(assets), {}))
    known |= {gate.spec.key: gate for gate in gates}
    op = original.op
    compute: Any = op.compute_fn
    body: Callable[..., Any] = compute.decorated_fn
    checks = {gate.spec.get_python_identifier(): gate.spec for gate in known.values()}

    @wraps(body)
    def staged(context: StepContext, **arguments: Any) -> Iterator[Any]:
        yield from _Stages(context, original, partial(body, **arguments), [*known.values()]).run()

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # Of dagster-dbt's own metadata.
        staged_op = OpDefinition(
            type(compute)(staged),
            op.name,
            op.ins,
            {**op.outs, **dict.fromkeys(checks, Out(None, is_required=False))},
            op.description,
            op.config_schema,
            op.required_resource_keys,
            op.tags,
            retry_policy=op.retry_policy,
            pool=op.pool,
        )
    changes: dict[str, Any] = {
        "node_def": staged_op,
        "check_specs_by_output_name": {**original.check_specs_by_output_name, **checks},
        "selected_asset_check_keys": {*original.check_keys, *known},
        "execution_type": None,  # The default, of which Dagster warns if it is given.
    }
    assets.__dict__ = vars(AssetsDefinition(**original.get_attributes_dict() | changes))


class _Stages:
    def __init__(
        self,
        context: StepContext,
        assets: AssetsDefinition,
        body: Callable[[StepContext], Any],
        gates: Sequence[Gate],
    ) -> None:
        self._context, self._assets, self._body = context, assets, body
        self._graph = DbtGraph(assets)
        self._selected: set[AssetKey] = {*context.selected_asset_keys}
        self._checks: set[AssetCheckKey] = {*context.selected_asset_check_keys}
        self._waiting = {*self._selected}
        self._built: set[AssetKey] = set()
        self._checked: set[AssetCheckKey] = set()
        self._failed: set[AssetKey] = set()
        """Nothing is built from these."""
        self._errors: list[Exception] = []
        self._gates = [
            gate
            for gate in gates
            if gate.spec.key in self._checks
            or self._selected & {gate.key, *self._graph.downstream([gate.key])}
        ]

    def run(self) -> Iterator[Any]:
        if not self._gates:
            yield from self._body(self._context)
            return
        is_first = True
        while True:
            for gate in [each for each in self._gates if each.key not in self._waiting]:
                self._gates.remove(gate)
                yield from self._pass(gate)
            if stopped := self._waiting & self._graph.downstream(self._failed):
                self._waiting -= stopped
                names = sorted(key.to_user_string() for key in stopped)
                self._context.log.warning(f"Not built, for a failure upstream: {first_few(names)}.")
                continue
            stage = self._waiting - self._graph.downstream(gate.key for gate in self._gates)
            has_only_tests = is_first and not self._selected and self._checks & {*self._graph.tests}
            if not (stage or has_only_tests):
                break
            yield from self._build(stage, is_first)
            is_first = False
        if self._errors:
            raise self._errors[0]

    def _pass(self, gate: Gate) -> Iterator[Any]:
        """Gates hold though a selection leaves them out, as `build_dbt_asset_selection` does."""
        is_selected, is_ours = gate.spec.key in self._checks, gate.key in self._selected
        is_after_failure = gate.key in self._failed | self._graph.downstream(self._failed)
        if is_ours and is_after_failure and gate.key not in self._built:
            return
        afresh = is_selected or is_ours or gate.key not in self._assets.keys
        early = self._built & self._graph.downstream([gate.key])
        result = gate.judge(self._context, afresh=afresh, built_early=early)
        if _is_blocking(result):
            self._failed.add(gate.key)
        if is_selected:
            yield result
        elif afresh or not result.passed:
            yield AssetCheckEvaluation(
                gate.key,
                gate.name,
                result.passed,
                result.metadata,
                severity=result.severity,
                description=result.description,
                blocking=True,
            )

    def _build(self, stage: set[AssetKey], is_first: bool) -> Iterator[Any]:
        self._waiting -= stage
        later = self._waiting | (self._selected & self._graph.downstream(self._failed))
        tags = self._graph.selection(
            stage, later, is_first=is_first, selected=self._selected, checks=self._checks
        )
        try:
            for event in self._body(self._narrowed(self._context, stage, tags)) or ():
                if self._is_news(event):
                    yield event
        except Exception as error:
            # As in one call of dbt, what does not depend on the failure is still built.
            self._errors.append(error)
            self._failed |= stage - self._built
        self._waiting -= self._built
        # `fetch_row_counts` leaves a DuckDB file open, and the next stage would meet its lock.
        if adapter := sys.modules.get("dbt.adapters.duckdb.connections"):
            adapter.DuckDBConnectionManager.close_all_connections()

    def _is_news(self, event: Any) -> bool:
        """Take note of an event. Dagster refuses a result that is repeated, or not selected."""
        if isinstance(event, AssetCheckResult) and event.asset_key and event.check_name:
            if _is_blocking(event):
                self._failed.add(event.asset_key)
            check = AssetCheckKey(event.asset_key, event.check_name)
            is_news = check in self._checks and check not in self._checked
            self._checked.add(check)
            return is_news
        if isinstance(event, AssetObservation):  # A dbt test that is no check.
            if getattr(event.metadata.get("status"), "value", None) in ("fail", "error"):
                self._failed.add(event.asset_key)
            return True
        key = None
        if isinstance(event, Output):
            key = self._assets.keys_by_output_name.get(event.output_name)
        elif isinstance(event, AssetMaterialization | MaterializeResult):
            key = event.asset_key
        is_repeat = key in self._built and not isinstance(event, AssetMaterialization)
        self._built.update([key] if key else ())
        return not is_repeat

    def _narrowed(self, context: StepContext, stage: set[AssetKey], tags: dict[str, str]) -> Any:
        """dagster-dbt selects by the op's tags, in a step that it takes to be whole."""
        step = context.op_execution_context.op
        members: dict[str, Any] = {
            "assets_def": self._assets,
            "op": SimpleNamespace(
                name=step.name, definition=step.definition, tags=step.tags | tags
            ),
            "selected_asset_keys": stage,
            "selected_asset_check_keys": self._checks & {*self._assets.check_keys},
        }
        if (inner := context.op_execution_context) is not context:
            members["op_execution_context"] = self._narrowed(inner, stage, tags)
        narrowed = copy(context)
        narrowed.__class__ = type(type(context).__name__, (type(context),), members)
        return narrowed


def _is_blocking(result: AssetCheckResult) -> bool:
    return not result.passed and result.severity is AssetCheckSeverity.ERROR
