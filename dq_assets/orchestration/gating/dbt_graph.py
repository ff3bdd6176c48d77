"""The models of a dagster-dbt step, and the dbt selection that builds some of them."""

from collections import Counter
from collections.abc import Iterable, Set
from functools import cached_property
from typing import Any

from dagster import AssetCheckKey, AssetKey, AssetsDefinition

from dq_assets.core.lineage import reach

_ID, _MANIFEST = "dagster_dbt/unique_id", "dagster_dbt/manifest"
_SELECT, _EXCLUDE, _SELECTOR = "dagster_dbt/select", "dagster_dbt/exclude", "dagster_dbt/selector"
_EVERYTHING = "fqn:*"


def is_dbt_step(assets: object) -> bool:
    if not (isinstance(assets, AssetsDefinition) and assets.can_subset and assets.keys):
        return False
    return all(_MANIFEST in spec.metadata for spec in assets.specs)


class DbtGraph:
    def __init__(self, assets: AssetsDefinition) -> None:
        self._specs, self._tags = list(assets.specs), assets.op.tags
        self._manifest: Any = self._specs[0].metadata[_MANIFEST].manifest
        self._nodes = self._manifest["nodes"]
        self._ids = {spec.key: spec.metadata[_ID] for spec in self._specs}
        self.tests: dict[AssetCheckKey, str] = {
            spec.key: spec.metadata[_ID] for spec in assets.check_specs if _ID in spec.metadata
        }

    def downstream(self, keys: Iterable[AssetKey]) -> set[AssetKey]:
        """Return the step's models that are built from these assets, at any distance."""
        keys = set(keys)
        direct = {
            self._ids[spec.key]
            for spec in self._specs
            if any(dep.asset_key in keys and dep.asset_key != spec.key for dep in spec.deps)
        }
        starts = direct | {self._ids[key] for key in keys if key in self._ids}
        found = direct | reach(starts, self._children).keys()
        return {key for key, id in self._ids.items() if id in found}

    def selection(
        self,
        stage: Set[AssetKey],
        later: Set[AssetKey],
        *,
        is_first: bool,
        selected: Set[AssetKey],
        checks: Set[AssetCheckKey],
    ) -> dict[str, str]:
        """Return the op tags from which dagster-dbt makes `--select` and `--exclude`.

        `later` holds all of the run's models that must wait. Excluding them excludes their tests,
        so a test of two models runs once, in the stage of the second.
        """
        exclude = [f"{name}+" for name in self._roots(later)]
        unwanted = self.tests.keys() - checks
        if len(selected) == len(self._ids) and not unwanted and not self._tags.get(_SELECTOR):
            # Graph operators keep the command short, however many models there are.
            select = self._tags.get(_SELECT, _EVERYTHING).split()
            if not is_first:
                select = [f"{root}+,{term}" for root in self._roots(stage) for term in select]
            exclude += self._tags.get(_EXCLUDE, "").split()
        else:
            select = [self._name(self._ids[key]) for key in stage]
            if not later:
                apart = (key for key in checks & self.tests.keys() if key.asset_key not in selected)
                select += [self._name(self.tests[key]) for key in apart]
            if unwanted and unwanted == self.tests.keys():
                exclude.append("resource_type:test")
            else:
                exclude += [self._name(self.tests[k]) for k in unwanted if k.asset_key in selected]
        return {_SELECT: " ".join(sorted(select)), _EXCLUDE: " ".join(exclude), _SELECTOR: ""}

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        children: dict[str, list[str]] = {}
        for id, node in self._nodes.items():
            for parent in node.get("depends_on", {}).get("nodes", ()):
                children.setdefault(parent, []).append(id)
        return children

    @cached_property
    def _prefixes(self) -> Counter[tuple[str, ...]]:
        names = (node["fqn"] for node in self._nodes.values())
        return Counter(tuple(fqn[: end + 1]) for fqn in names for end in range(len(fqn)))

    def _roots(self, keys: Set[AssetKey]) -> list[str]:
        ids = {self._ids[key] for key in keys}
        return sorted(map(self._name, ids - reach(ids, self._children).keys()))

    def _name(self, id: str) -> str:
        """A model's qualified name also selects all in a folder that is named like it."""
        node = self._nodes[id]
        if node["resource_type"] != "test" and self._prefixes[tuple(node["fqn"])] > 1:
            return f"path:{node['original_file_path']}"
        return ".".join(node["fqn"])
