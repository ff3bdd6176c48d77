"""Finding the configuration file, and the files and plugins that it names."""

import glob
import importlib.util
import os
import sys
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from dq_assets.config.keys import FILE_KEYS, PROJECT_KEYS
from dq_assets.config.nodes import Node
from dq_assets.config.parser import MAX_BYTES, Parser
from dq_assets.config.problems import Problems, error_at
from dq_assets.config.settings import Settings, read_settings
from dq_assets.config.sources import absolute

MAX_FILES = 2_000
MAX_INCLUDE_DEPTH = 10


class ConfigFile(NamedTuple):
    path: Path
    top: Settings
    parents: tuple[Path, ...]
    """The files that include it, from the main one down."""

    def section(self, name: str) -> Node:
        return self.top.nodes.get(name) or Node(None, self.path.name, 0, name)


def config_place(given: str | os.PathLike[str] | None) -> Path:
    path = absolute(given or os.environ.get("DQ_CONFIG") or "dq.yaml", Path.cwd())
    return path / "dq.yaml" if os.path.isdir(path) or str(given).endswith("/") else path


def state_folder(main: Path) -> Path:
    given = os.environ.get("DQ_HOME")
    return absolute(given, Path.cwd()) if given else main.parent / ".dq"


def find_config(given: str | os.PathLike[str] | None) -> Path:
    path = config_place(given)
    if not os.path.exists(path):
        alike = (path.with_suffix(".yml"), path.with_suffix(".yaml.txt"))
        found = next(filter(os.path.isfile, alike), None)
        advice = (
            f"Rename {found.name}, or name it with --config."
            if found
            else 'Name one with --config or DQ_CONFIG, or write one with "dq init URL".'
        )
        raise error_at(str(path), 0, f"there is no such file. {advice}")
    return path


def read_files(
    main: Path, parser: Parser, problems: Problems, unsaved: Mapping[Path, bytes]
) -> list[ConfigFile]:
    """Return the main file and then what it includes, depth first, each file once."""
    seen = {main.resolve()}

    def visit(path: Path, parents: tuple[Path, ...]) -> Iterator[ConfigFile]:
        name = os.path.relpath(path, main.parent)
        root = parser.parse(unsaved[path] if path in unsaved else file_content(path, name), name)
        # Keys that start with x- are the user's own, to hold anchors.
        pairs = {key: node for key, node in root.mapping().items() if not key.startswith("x-")}
        top = read_settings(pairs, FILE_KEYS, "at the top level", problems)
        yield (file := ConfigFile(path, top, parents))
        for key in top.keys() & PROJECT_KEYS if parents else ():
            problems.add(top.nodes[key].error(f'"{key}" belongs in {main.name}.'))
        for node in file.section("include").items():
            for included in _matches(node, path.parent):
                if included.resolve() in seen:
                    continue
                seen.add(included.resolve())
                if len(seen) > MAX_FILES or len(parents) >= MAX_INCLUDE_DEPTH:
                    raise node.invalid(
                        f"past the limit of {MAX_FILES:,} files, or of {MAX_INCLUDE_DEPTH} levels."
                    )
                yield from visit(included, (*parents, path))

    return list(visit(main, ()))


def file_content(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise error_at(name, 0, f"cannot be read: {error.strerror}.") from None


def _matches(node: Node, folder: Path) -> list[Path]:
    names = sorted(glob.glob(os.path.expanduser(node.text()), root_dir=folder, recursive=True))
    paths = list(filter(os.path.isfile, (absolute(name, folder) for name in names)))
    if not paths:
        raise node.invalid(f'no file matches "{node.text()}" in {folder}.')
    return paths


def import_plugin(node: Node, folder: Path) -> None:
    """Import a module or a .py file, once in each process."""
    name = node.text()
    try:
        if name.endswith(".py"):
            _import_file(absolute(name, folder))
        else:
            importlib.import_module(name)
    except Exception as error:
        raise node.invalid(f'importing "{name}" failed: {type(error).__name__}: {error}') from None


def _import_file(path: Path) -> None:
    name = f"dq_plugin_{sha256(bytes(path)).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path)
    if name in sys.modules or not spec or not spec.loader:
        return
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
