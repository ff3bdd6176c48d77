"""Finding the other tools' files, and telling which tool each is for."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dq_assets.config.files import MAX_FILES, file_content
from dq_assets.config.nodes import Node
from dq_assets.config.parser import ForeignParser
from dq_assets.config.problems import Problems, error_at
from dq_assets.core.errors import DqError

_SODA_SECTIONS = (
    *(
        "checks",
        "for each ",
        "filter ",
        "configurations for ",
    ),
    *("automated monitoring", "profile columns", "discover ", "sample "),
)
_DBT_SECTIONS = {"models", "seeds", "snapshots", "data_tests", "unit_tests", "model-paths"}
_ADVICE = "Run `dbt compile`, and give the project's folder or its target/manifest.json."


@dataclass
class Documents:
    soda: list[Node] = field(default_factory=list)
    bigeye: list[Node] = field(default_factory=list)
    manifests: list[Path] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    """YAML files in a folder that are of none of the tools."""


def read_yaml(path: Path) -> Node:
    name = os.path.relpath(path)
    with Problems() as problems:
        return ForeignParser(problems).parse(file_content(path, name), name)


def find_documents(given: Sequence[Path], own: Sequence[Path]) -> Documents:
    """`own` has the files of our configuration, which may lie in a folder that is given."""
    found, seen = Documents(), {path.resolve() for path in own}
    for top in given:
        if not top.exists():
            raise error_at(str(top), 0, "there is no such file or folder.")
        for path in _files(top) if top.is_dir() else [top]:
            if path.resolve() in seen:
                continue
            seen.add(path.resolve())
            if len(seen) > MAX_FILES:
                raise error_at(str(top), 0, f"it is past the limit of {MAX_FILES:,} files.")
            if path.suffix.lower() == ".json":
                found.manifests.append(path)
            elif not _sort(read_yaml(path), found):
                if path == top:
                    cause = "this is not SodaCL, nor a bigconfig, nor dbt's manifest."
                    raise error_at(str(top), 1, cause)
                found.others.append(os.path.relpath(path))
    if not (found.soda or found.bigeye or found.manifests):
        raise DqError("There is no SodaCL, bigconfig or dbt project in what was given.")
    return found


def _files(top: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(top):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        paths = [Path(folder, name) for name in sorted(names)]
        if "dbt_project.yml" in names:
            inner.clear()
            if not (manifest := Path(folder, "target", "manifest.json")).exists():
                raise error_at(folder, 0, f"the dbt project has no manifest. {_ADVICE}")
            yield manifest
        else:
            is_target = "manifest.json" in names and Path(folder) == top
            yield from [top / "manifest.json"] if is_target else ()
            yield from (path for path in paths if path.suffix.lower() in (".yml", ".yaml"))


def _sort(root: Node, found: Documents) -> bool:
    sections = root.value if isinstance(root.value, dict) else {}
    if "type" in sections and sections["type"].value == "BIGCONFIG_FILE":
        found.bigeye.append(root)
    elif sections.keys() & {"tag_deployments", "table_deployments", "saved_metric_definitions"}:
        raise root.error('a bigconfig starts with "type: BIGCONFIG_FILE".')
    elif "dataset" in sections:
        raise root.error("this is a data contract of Soda 4. Only SodaCL is read.")
    elif any(name.startswith(_SODA_SECTIONS) for name in sections) or [*sections] == ["variables"]:
        found.soda.append(root)
    elif sections.keys() & _DBT_SECTIONS or ("sources" in sections and "version" in sections):
        raise root.error(f"only dbt knows which tables its tests are on. {_ADVICE}")
    else:
        return False
    return True
