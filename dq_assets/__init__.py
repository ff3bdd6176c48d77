"""Data-quality metrics, learned thresholds and alerts, as Dagster assets."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dq_assets.client import Client as Client
    from dq_assets.core.catalog import register_metric_type as register_metric_type
    from dq_assets.core.errors import DqError as DqError
    from dq_assets.detect.backtest import backtest as backtest
    from dq_assets.orchestration.definitions.building import add_gates as add_gates
    from dq_assets.orchestration.definitions.building import build_definitions as build_definitions
    from dq_assets.orchestration.definitions.building import build_gates as build_gates
    from dq_assets.orchestration.definitions.building import build_metrics as build_metrics
    from dq_assets.orchestration.gating.loading import GateWarning as GateWarning
    from dq_assets.orchestration.guest.component import DqComponent as DqComponent
    from dq_assets.service.viewing.dataframes import read_datapoints as read_datapoints

# Imported on first use: `dq --help` should load neither Dagster nor pandas.
_HOMES = {
    "Client": "client",
    "DqComponent": "orchestration.guest.component",
    "DqError": "core.errors",
    "GateWarning": "orchestration.gating.loading",
    "add_gates": "orchestration.definitions.building",
    "backtest": "detect.backtest",
    "build_definitions": "orchestration.definitions.building",
    "build_gates": "orchestration.definitions.building",
    "build_metrics": "orchestration.definitions.building",
    "read_datapoints": "service.viewing.dataframes",
    "register_metric_type": "core.catalog",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    """`dg` finds components by this, and gets each name: so no other lazy one is listed."""
    return [*globals(), "DqComponent"]
