"""Tables and metrics as they are written, before anything is inherited."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dq_assets.config.dbt.tables import DbtTable
from dq_assets.config.keys import INCREMENTAL_ONLY
from dq_assets.config.nodes import Node
from dq_assets.config.settings import Settings
from dq_assets.core.catalog import MetricType
from dq_assets.core.metric import Table

MAX_NAME = 200
_UNSAFE_IN_NAME = re.compile(r"[/\x00-\x1f\x7f-\x9f]")


@dataclass(slots=True)
class MetricDraft:
    key: str
    node: Node
    type: MetricType
    columns: tuple[str, ...]
    options: dict[str, Any]
    own: Settings
    renamed_from: tuple[str, ...] = ()

    @property
    def needs_timestamp(self) -> bool:
        """By its type, or for a setting that is written on it."""
        return self.type.needs_timestamp or not INCREMENTAL_ONLY.isdisjoint(self.own)


@dataclass(slots=True)
class TableDraft:
    table: Table
    node: Node
    defaults: Sequence[Settings]
    """From the farthest to the nearest."""
    own: Settings
    metrics: Mapping[str, MetricDraft | None]
    """None stands for a metric whose problems, or whose table's, have been reported."""
    dbt: DbtTable | None = None


def is_name(text: str) -> bool:
    """Whether it can be part of an asset key and of an address."""
    return 0 < len(text) <= MAX_NAME and text == text.strip() and not _UNSAFE_IN_NAME.search(text)


def check_name(node: Node) -> str:
    if not is_name(node.key):
        raise node.error(
            f'"{node.key}" cannot be a name. A name has 1 to {MAX_NAME} characters, '
            "no / or control character, and no space at either end."
        )
    return node.key
