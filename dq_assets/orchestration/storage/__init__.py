"""Dagster's storage for a project: one SQLite file, or the PostgreSQL database of the store.

`interface`, `stock`, `migration` and `pruned_partitions` do without `internals.storage`, so they
work where that does not fit.
"""

from typing import Any


def __getattr__(name: str) -> Any:
    """Load the class that `dagster.yaml` names only when it is asked for."""
    if name != "DqStorage":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from dq_assets.orchestration.storage.fast import DqStorage

    return DqStorage
