"""Finding a configuration's gates, so that the user's code location loads though dq is broken."""

import json
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dagster import AssetKey

from dq_assets.config import read_config
from dq_assets.config.files import config_place, state_folder
from dq_assets.config.writing import save
from dq_assets.core.errors import DqError
from dq_assets.core.project import Project
from dq_assets.orchestration.definitions.layout import identifier
from dq_assets.orchestration.gating.gates import Gate, safe_cause
from dq_assets.service.workspace import ConfigPath, Workspace
from dq_assets.store import StoreError


class GateWarning(UserWarning):
    """A gate may not stop all that it should."""


def warn(message: str) -> None:
    warnings.warn(message, GateWarning, stacklevel=2)


class _Listed(NamedTuple):
    table: str
    asset: list[str]
    metrics: list[str]


def gates_of(workspace: Workspace, prefix: str) -> list[Gate]:
    return _gates(_listed(workspace.project), prefix, lambda: workspace, False)


def load_gates(
    config: ConfigPath, prefix: str, open_workspace: Callable[[], Workspace], is_strict: bool
) -> tuple[list[Gate], Workspace | None]:
    """Raise only for a configuration that has never loaded here."""
    path, opened, workspace = config_place(config), cache(open_workspace), None
    memory = state_folder(path) / f"{path.stem}.gates.json"
    try:
        workspace = opened()
        listed = _listed(workspace.project)
        if listed != _recalled(memory):
            with suppress(DqError):  # The state folder may be read-only.
                save(memory, json.dumps(listed).encode())
    except Exception as error:
        recalled = _recalled(memory)
        if recalled is None and not isinstance(error, StoreError):
            raise
        listed = _listed(read_config(path).resolve()) if recalled is None else recalled
        effect = "stops its consumers" if is_strict else "warns, and stops nothing"
        warn(f"dq is broken, so each gate {effect}: {safe_cause(error)}")
    return _gates(listed, prefix, opened, is_strict), workspace


def _listed(project: Project) -> list[_Listed]:
    found: dict[str, _Listed] = {}
    for metric in project.metrics.values():
        if (table := metric.table).asset and metric.monitor and metric.monitor.blocking:
            entry = found.setdefault(table.name, _Listed(table.name, [*table.asset], []))
            entry.metrics.append(metric.name)
    return [*found.values()]


def _recalled(memory: Path) -> list[_Listed] | None:
    with suppress(OSError, ValueError, TypeError):
        return list(map(_Listed._make, json.loads(memory.read_bytes())))
    return None


def _gates(
    listed: list[_Listed], prefix: str, workspace: Callable[[], Workspace], is_strict: bool
) -> list[Gate]:
    return [
        Gate(identifier(f"{prefix}_{table}"), table, AssetKey(asset), metrics, workspace, is_strict)
        for table, asset, metrics in listed
    ]
