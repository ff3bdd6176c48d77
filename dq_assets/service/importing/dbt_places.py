"""The line of each of dbt's tests. A manifest has only the file."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dq_assets.config import ConfigError
from dq_assets.config.dbt.manifests import Json
from dq_assets.config.dbt.places import PROJECT_FILE
from dq_assets.config.files import file_content
from dq_assets.config.nodes import Node
from dq_assets.config.parser import ForeignParser
from dq_assets.config.problems import Problems
from dq_assets.core.grouping import grouped

_LISTS = ("models", "seeds", "snapshots", "sources", "tables", "versions", "columns", "unit_tests")


class _Entry(NamedTuple):
    names: tuple[str, ...]
    """Its own and those above it, such as a source's, a table's and a column's."""
    node: Node


class DbtPlaces:
    def __init__(self, manifest_path: Path, project_name: str | None) -> None:
        above = manifest_path.absolute().parents[:3]
        self.folder = next((each for each in above if (each / PROJECT_FILE).is_file()), None)
        self._project = project_name
        self._taken: set[Node] = set()
        self._entries = cache(self._read_entries)

    def document(self, file: str) -> Node:
        with suppress(ConfigError):  # dbt puts up with more than our parser does.
            if self.folder:
                return ForeignParser(Problems()).parse(file_content(self.folder / file, file), file)
        return Node(None, file, 0)

    def of_entry(self, node: Json) -> Node:
        """Return where a source's table, or a unit test, is."""
        names = tuple(filter(None, (node.get("source_name"), node["name"])))
        entries = self._entries(self._file(node)).get(names[0], ())
        return self._at(node, next((e.node.line for e in entries if e.names == names), 0))

    def of_test(self, test: Json, subject: Json | None) -> Node:
        if not (metadata := test.get("test_metadata")):
            return self._at(test, 1)
        names = tuple(filter(None, map((subject or {}).get, ("source_name", "name"))))
        column = (test.get("column_name") or "").strip('"`')
        names += (column,) if column else ()
        entries = self._entries(self._file(test)).get(names[0], ()) if names else ()
        lists = [e.node.mapping() for e in entries if e.names == names]
        items = [
            i for m in lists for key in ("tests", "data_tests") if key in m for i in m[key].items()
        ]
        kind = ".".join(filter(None, (metadata.get("namespace"), metadata["name"])))
        alike = [item for item in items if _kind(item) == kind]
        text = json.dumps([metadata["kwargs"], test.get("unrendered_config"), test["name"]])

        def distance(item: Node) -> tuple[int, bool, int]:
            known = [json.dumps(value)[1:-1].lower() in text.lower() for value in _values(item)]
            return known.count(False), item in self._taken, -len(known)

        if not alike:
            return self._at(test, 0)
        self._taken.add(found := min(alike, key=distance))
        return self._at(test, found.line)

    def _file(self, node: Json) -> str:
        is_own = self._project in (None, node["package_name"])
        prefix = "" if is_own else f"dbt_packages/{node['package_name']}/"
        return prefix + str(node["original_file_path"]).replace("\\", "/")

    def _at(self, node: Json, line: int) -> Node:
        file = self._file(node)
        return Node(None, os.path.relpath(self.folder / file) if self.folder else file, line)

    def _read_entries(self, file: str) -> dict[str, list[_Entry]]:
        return grouped(_walk(self.document(file), ()), lambda entry: entry.names[0])


def _walk(node: Node, names: tuple[str, ...]) -> Iterator[_Entry]:
    pairs = node.value if isinstance(node.value, dict) else {}
    for item in (item for key in _LISTS if key in pairs for item in pairs[key].items()):
        if isinstance(item.value, dict):
            own = (*names, str(item.value["name"].value)) if "name" in item.value else names
            yield from [_Entry(own, item)] if own else []
            yield from _walk(item, own)


def _kind(item: Node) -> object:
    if not isinstance(item.value, dict):
        return item.value
    return (
        item.value["test_name"].value if "test_name" in item.value else next(iter(item.value), "")
    )


def _values(node: Node) -> Iterator[str]:
    if isinstance(node.value, dict | list):
        for each in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _values(each)
    elif node.value and node.key not in ("tests", "data_tests", "test_name", "description"):
        yield node.value
