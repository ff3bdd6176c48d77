"""A node's dq settings, with their file and line, which a manifest lacks."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from dq_assets.config.dbt.manifests import DbtNode
from dq_assets.config.nodes import Node

PROJECT_FILE = "dbt_project.yml"
_LISTS = ("models", "seeds", "snapshots", "sources", "tables", "versions")
_IN_CODE = re.compile(r"\bdq['\"]?\s*[:=]")


class Place(NamedTuple):
    file: str
    """Within the project."""
    lines: dict[str, int]
    """By the path of keys below `dq`, with a slash before each."""


class PlaceFinder:
    """Reads each file once, though many models share it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._document = cache(self._compose)

    def find(self, node: DbtNode) -> Place:
        """Look in the order in which dbt lets one override another."""
        if not (code := node.files[-1]).endswith((".yml", ".yaml", ".csv")):
            text = self._text(code)
            if match := _IN_CODE.search(text):
                return Place(code, {"": text.count("\n", 0, match.start()) + 1})
        for file in (name for name in node.files if name.endswith((".yml", ".yaml"))):
            entries = [self._document(file)]
            for name in node.entry:
                entries += [each for each in _listed(entries[-1]) if _name(each) == name][:1]
            if found := [pair for entry in entries[1:] for pair in _settings(entry)]:
                return Place(file, dict(_lines(*found[-1], node.meta)))
        found = list(_settings_below(self._document(PROJECT_FILE), set()))
        alike = [pair for pair in found if _is_like(pair[1], node.meta)]
        if alike or found:
            return Place(PROJECT_FILE, dict(_lines(*(alike or found)[0], node.meta)))
        return Place(node.files[0], {})

    def _text(self, file: str) -> str:
        try:
            return (self._folder / file).read_text("utf-8-sig", "replace")
        except OSError:
            return ""

    def _compose(self, file: str) -> Any:
        try:
            return yaml.compose(self._text(file), yaml.CSafeLoader)
        except yaml.YAMLError:
            return None  # It was edited since the manifest was written.


def located(value: Any, key: str, file: str, lines: dict[str, int], path: str = "") -> Node:
    """Wrap settings from the manifest as if they had been parsed from their own file."""
    nearest = path
    while nearest and nearest not in lines:
        nearest = nearest.rpartition("/")[0]
    node = Node(None, file, lines.get(nearest, 0), key, quoted=isinstance(value, str))
    if isinstance(value, dict):
        node.value = {k: located(v, k, file, lines, f"{path}/{k}") for k, v in value.items()}
    elif isinstance(value, list):
        node.value = [located(v, key, file, lines, f"{path}/{n}") for n, v in enumerate(value)]
    elif value is not None:
        node.value = value if node.quoted else json.dumps(value)
    return node


def _pairs(node: Any) -> dict[str, tuple[Any, Any]]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return {str(key.value).removeprefix("+"): (key, value) for key, value in pairs}


def _child(node: Any, key: str) -> Any:
    return _pairs(node).get(key, (None, None))[1]


def _listed(entry: Any) -> list[Any]:
    lists = (_child(entry, key) for key in _LISTS)
    return [item for each in lists if isinstance(each, yaml.SequenceNode) for item in each.value]


def _name(entry: Any) -> object:
    return getattr(_child(entry, "name") or _child(entry, "v"), "value", None)


def _settings(entry: Any) -> list[tuple[Any, Any]]:
    metas = (_pairs(_child(holder, "meta")) for holder in (entry, _child(entry, "config")))
    return [meta["dq"] for meta in metas if "dq" in meta]


def _settings_below(folder: Any, seen: set[int]) -> Iterator[tuple[Any, Any]]:
    yield from _settings(folder)
    for _, child in _pairs(folder).values():
        if id(child) not in seen:
            seen.add(id(child))
            yield from _settings_below(child, seen)


def _is_like(written: Any, value: Any) -> bool:
    if isinstance(value, dict):
        pairs = _pairs(written)
        return pairs.keys() == value.keys() and all(_is_like(pairs[k][1], value[k]) for k in value)
    return not isinstance(value, str) or written.value == value or "{{" in written.value


def _lines(start: Any, written: Any, value: Any, path: str = "") -> Iterator[tuple[str, int]]:
    yield path, start.start_mark.line + 1
    if isinstance(value, dict):
        for key, pair in _pairs(written).items():
            yield from _lines(*pair, value.get(key), f"{path}/{key}")
    elif isinstance(value, list) and isinstance(written, yaml.SequenceNode):
        for number, (item, each) in enumerate(zip(written.value, value, strict=False)):
            yield from _lines(item, item, each, f"{path}/{number}")
