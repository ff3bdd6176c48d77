"""A source's dbt project: finding it, loading it quickly, and finding its nodes."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from dq_assets.config.dbt.manifests import DbtNode, Manifest, read_manifest
from dq_assets.config.dbt.places import PROJECT_FILE, Place, PlaceFinder, located
from dq_assets.config.dbt.profiles import profile_url, project_setting
from dq_assets.config.nodes import Node
from dq_assets.config.problems import ConfigError
from dq_assets.config.settings import Settings
from dq_assets.config.sources import DBT, absolute
from dq_assets.config.writing import save
from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.relations import name_parts
from dq_assets.core.text import first_few

_COPY_FORMAT = 1
_CHECKOUT_SECONDS = 2
"""Files that were copied together differ in time by this much."""


class DbtProject:
    def __init__(self, node: Node, beside: Path, main: Path, home: Path) -> None:
        """`node` is a source's `dbt`, in a file in the folder `beside`."""
        self._node, self._main, self._beside = node, main, beside
        self._settings: Settings = DBT.read(node)
        self.folder, self.manifest_path = _locate(self._settings, beside)
        self._outdated_by: str | None = None
        """Why a kept copy stands in for the manifest."""
        name = sha256(bytes(self.manifest_path)).hexdigest()[:12]
        manifest, self._places = self._load(home / f"dbt-{name}.json")
        self.name = manifest.project_name
        self.nodes = {each.id: each for each in manifest.nodes}
        tables = (each for each in manifest.nodes if not each.id.startswith("exposure."))
        self.by_name = {each.name: each for each in tables}

    def url(self) -> str:
        if not self.folder:
            raise self._node.invalid(f'no {PROJECT_FILE} is near, so give the source a "url".')
        given = self._settings.get("profiles_dir")
        profiles_dir = absolute(given, self._beside) if given else None
        return profile_url(self.folder, profiles_dir, self._settings.get("target"))

    def asset(self, node: DbtNode) -> tuple[str, ...] | None:
        prefix = self._settings.get("key_prefix", ())
        return (*prefix, *node.asset) if node.asset and node.is_enabled else None

    def meta(self, node: DbtNode) -> Node:
        """Return a node's dq settings, as an entry of `tables`."""
        place = self._places.get(node.id) or Place(node.files[0], {})
        file = place.file
        if self.folder:
            file = os.path.relpath(self.folder / file, self._main.parent)
        return located(node.meta, node.name, file, place.lines)

    def inherits_meta(self, node: DbtNode) -> bool:
        return node.id not in self._places or self._places[node.id].file == PROJECT_FILE

    def at(self, relation: str) -> DbtNode | None:
        """Return the one node that a table's name can mean, with or without its schema."""
        found = self._candidates(relation)
        built = [each for each in found if each.kind != "source"]
        return (built or found)[0] if len({_folded(e.relation or "") for e in found}) == 1 else None

    def in_catalog(self, relations: Iterable[str]) -> dict[str, DbtNode]:
        """Return the nodes of a catalog's relations, where the default schema goes unsaid."""
        listed = {relation: _folded(relation) for relation in relations}
        spelled_out, found = set(listed.values()), {}
        for relation, parts in listed.items():
            nodes = [
                each
                for each in self._candidates(relation)
                if len(full := _folded(each.relation or "")) < 3
                and (len(parts) > 1 or full not in spelled_out)
            ]
            if nodes:
                found[relation] = min(nodes, key=_rank)
        return found

    def warnings(self) -> list[str]:
        """Say if what was loaded may not be the project as it is now."""
        if self._outdated_by:
            return [f"{self._outdated_by} Until then, its last good content is used."]
        if newer := sorted(self._newer_files()):
            names = first_few(newer)
            return [f'{names} changed after {self.manifest_path} was written. Run "dbt parse".']
        return []

    @cached_property
    def _by_table(self) -> dict[str, list[DbtNode]]:
        built = (each for each in self.nodes.values() if each.relation and each.is_enabled)
        return grouped(built, lambda each: _folded(each.relation or "")[-1])

    def _candidates(self, relation: str) -> list[DbtNode]:
        parts = _folded(relation)
        return [
            each
            for each in self._by_table.get(parts[-1], ())
            if all(map(str.__eq__, parts[::-1], _folded(each.relation or "")[::-1]))
        ]

    def _load(self, copy: Path) -> tuple[Manifest, dict[str, Place]]:
        """Keep what we need, which is a small part. It also serves while dbt writes the file."""
        stamp = None
        with suppress(OSError):
            stat = self.manifest_path.stat()
            stamp = [stat.st_mtime_ns, stat.st_size]
        kept_stamp, kept = _read_copy(copy)
        if kept and stamp == kept_stamp:
            return kept
        try:
            manifest = read_manifest(self.manifest_path)
        except ConfigError as error:
            if not kept:
                raise
            self._outdated_by = str(error)
            return kept
        places = {}
        if self.folder:
            finder = PlaceFinder(self.folder)
            places = {each.id: finder.find(each) for each in manifest.nodes if each.meta}
        if copy.parent.is_dir():
            with suppress(DqError):  # The state folder may be read-only.
                save(copy, json.dumps([_COPY_FORMAT, stamp, manifest, places]).encode())
        return manifest, places

    def _newer_files(self) -> Iterator[str]:
        if not self.folder:
            return
        written = self.manifest_path.stat().st_mtime + _CHECKOUT_SECONDS
        tops = {file.partition("/")[0] for each in self.nodes.values() for file in each.files}
        below = (path for top in tops - {"dbt_packages"} for path in (self.folder / top).rglob("*"))
        for path in (self.folder / PROJECT_FILE, *below):
            with suppress(OSError):
                if path.suffix in (".sql", ".yml", ".yaml") and path.stat().st_mtime > written:
                    yield path.relative_to(self.folder).as_posix()


def _locate(settings: Settings, beside: Path) -> tuple[Path | None, Path]:
    """Return the project's folder, if it is here, and the manifest."""
    path = absolute(settings["path"], beside)
    if path.suffix == ".json":
        return next((up for up in path.parents[:3] if (up / PROJECT_FILE).is_file()), None), path
    folder = path.parent if path.name == PROJECT_FILE else path
    if not (folder / PROJECT_FILE).is_file():
        cause = f"{folder} has no {PROJECT_FILE}. Name a dbt project's folder, or a manifest.json."
        raise settings.invalid("path", cause)
    target = os.environ.get("DBT_TARGET_PATH") or project_setting(folder, "target-path")
    return folder, folder / (target or "target") / "manifest.json"


def _read_copy(path: Path) -> tuple[object, tuple[Manifest, dict[str, Place]] | None]:
    with suppress(OSError, ValueError, TypeError):
        version, stamp, (name, nodes), places = json.loads(path.read_bytes())
        if version == _COPY_FORMAT:
            manifest = Manifest(name, list(map(DbtNode._make, nodes)))
            return stamp, (manifest, {id: Place(*place) for id, place in places.items()})
    return None, None


def _folded(relation: str) -> tuple[str, ...]:
    return name_parts(relation.casefold())


def _rank(node: DbtNode) -> tuple[bool, bool]:
    """A usual default schema first, and a model before a source that names its table."""
    return _folded(node.relation or "")[0] not in ("main", "public"), node.kind == "source"
