"""Where a gate is placed in the user's definitions, and what it cannot stop there."""

import multiprocessing
import os
from collections.abc import Iterable, Iterator, Mapping, Set

from dagster import AssetKey, AssetsDefinition, AssetSpec, Definitions, JobDefinition

from dq_assets.core.lineage import reach
from dq_assets.core.text import first_few
from dq_assets.orchestration.definitions.assets import METRIC_TAG
from dq_assets.orchestration.gating.dbt_graph import is_dbt_step
from dq_assets.orchestration.gating.gates import Gate
from dq_assets.orchestration.tags import IMPLICIT_ASSET_JOB_NAME
from dq_assets.service.workspace import Workspace


def is_in_a_run() -> bool:
    """Each of a run's processes loads the definitions anew, and should not look for leaks again."""
    return multiprocessing.parent_process() is not None or "DAGSTER_RUN_JOB_NAME" in os.environ


def config_leaks(workspace: Workspace, gates: Iterable[Gate], *, has_stages: bool) -> Iterator[str]:
    """Say what can be told without the user's definitions."""
    for dbt in workspace.config.dbt.values():
        yield from (f"Gates may be missing or out of date. {each}" for each in dbt.warnings())
    if has_stages:
        return
    gated = {tuple(gate.key.path) for gate in gates}
    for dbt in workspace.config.dbt.values():
        parents = {id for node in dbt.by_name.values() if node.is_enabled for id in node.parents}
        for node in dbt.by_name.values():
            if node.id in parents and node.kind != "source" and dbt.asset(node) in gated:
                yield (
                    f"The gate on {node.name} cannot stop the dbt models after it, which are "
                    "built in the same step. Use dq_assets.add_gates(defs, config)."
                )


class HostGraph:
    """The assets of the user's definitions."""

    def __init__(self, definitions: Definitions) -> None:
        self._specs: dict[AssetKey, AssetSpec] = {}
        self._steps: dict[AssetKey, AssetsDefinition] = {}
        self._known: set[AssetKey] = set()
        for each in definitions.assets or ():
            if isinstance(each, AssetsDefinition):
                self._specs |= {spec.key: spec for spec in each.specs}
                self._steps |= dict.fromkeys(each.keys if each.is_materializable else (), each)
            elif isinstance(each, AssetSpec):
                self._specs[each.key] = each
            elif key := getattr(each, "key", None):
                self._known.add(key)
        self._children: dict[AssetKey, list[AssetKey]] = {}
        for key, spec in self._specs.items():
            for dep in spec.deps if METRIC_TAG not in spec.tags else ():
                if dep.asset_key != key:
                    self._children.setdefault(dep.asset_key, []).append(key)
        self._known |= {*self._specs, *self._children}

    def dbt_step(self, gate: Gate) -> AssetsDefinition | None:
        """Return the step that must run a gate itself, if it cannot be a step of its own."""
        if is_dbt_step(builder := self._steps.get(gate.key)):
            return builder
        readers = [*dict.fromkeys(map(self._steps.get, self._children.get(gate.key, ())))]
        for reader in readers:
            is_only_step = not builder and len(readers) == 1
            if reader and is_dbt_step(reader) and (is_only_step or _checks(reader, gate.key)):
                return reader
        return None

    def leaks(self, gate: Gate, jobs: Iterable[JobDefinition]) -> Iterator[str]:
        subject = f"The gate on {gate.key.to_user_string()}"
        if gate.key not in self._known:
            yield (
                f"{subject} stops nothing: no asset here has that key, or reads it. "
                f'Set "asset" on the table {gate.table}, or "key_prefix" under its source\'s "dbt".'
            )
            return
        inner, below = self.dbt_step(gate), reach([gate.key], self._children).keys()
        direct = [key for key in self._children.get(gate.key, ()) if key in self._steps]
        outside = [key for key in direct if self._steps[key] is not inner]
        steps = {key: self._steps[key] for key in outside}
        if never := {
            key for key, step in steps.items() if gate.key in step.keys or _checks(step, gate.key)
        }:
            yield (
                f"{subject} cannot stop {_listed(never)}, whose step also builds or checks that "
                "asset. Give it a step of its own."
            )
        if eager := {
            key
            for key in outside
            if (condition := self._specs[key].automation_condition)
            and "blocking" not in repr(condition)
        }:
            yield (
                f"{subject} cannot stop {_listed(eager)}, which automation starts in a run of its "
                "own. Add AutomationCondition.all_deps_blocking_checks_passed() to its condition."
            )
        for job in jobs:
            layer = job.asset_layer
            selected = set(layer.executable_asset_keys)
            held = {*never}
            if inner:
                held |= selected & inner.keys & {gate.key, *below}
            if gate.spec.key in layer.asset_graph.asset_check_keys:
                held.add(gate.key)
            held |= reach(held, _within(self._children, selected)).keys()
            if job.name != IMPLICIT_ASSET_JOB_NAME and (exposed := selected & below - held):
                yield (
                    f"{subject} cannot stop {_listed(exposed)} in the job {job.name}. Select "
                    f"its check, {gate.name}, and the assets between them."
                )


def _checks(step: AssetsDefinition, key: AssetKey) -> bool:
    """Dagster lets a step that checks an asset start, whatever its other checks say."""
    return any(check.asset_key == key for check in step.check_keys)


def _within(
    children: Mapping[AssetKey, list[AssetKey]], selected: Set[AssetKey]
) -> dict[AssetKey, list[AssetKey]]:
    return {key: [each for each in below if each in selected] for key, below in children.items()}


def _listed(keys: Iterable[AssetKey]) -> str:
    return first_few(sorted(key.to_user_string() for key in keys))
