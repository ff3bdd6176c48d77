"""Tables and metrics as they are written, before anything is inherited."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from dq_assets.config import keys
from dq_assets.config.dbt.tables import DbtTable
from dq_assets.config.nodes import Node
from dq_assets.config.settings import Settings, unknown_key
from dq_assets.core.catalog import MetricType, metric_type
from dq_assets.core.errors import DqError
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
    path: tuple[str | int, ...] = ()

    @property
    def needs_timestamp(self) -> bool:
        """By its type, or for a setting that is written on it."""
        return self.type.needs_timestamp or not keys.INCREMENTAL_ONLY.isdisjoint(self.own)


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


def declared_type(node: Node, pairs: Mapping[str, Node]) -> MetricType:
    if "type" in pairs:
        name = pairs["type"].text()
        try:
            return metric_type(name.lower())
        except DqError as error:
            raise pairs["type"].error(str(error).replace(name.lower(), name, 1)) from None
    for key, child in pairs.items():
        if key.startswith("type:") or sorted(key.lower()) == sorted("type"):
            raise unknown_key(child, keys.METRIC_KEYS, f'on the metric "{node.key}"')
    if node.key in keys.TABLE_KEYS or node.key in keys.METRIC_KEYS:
        raise node.error(f'"{node.key}" is indented as if it were a metric.')
    raise node.error(f'the metric "{node.key}" needs a type, such as "type: row_count".')


@cache
def advice_on(declared: MetricType) -> str:
    names = ["column"] if declared.max_columns != 0 else []
    names += [*declared.options_schema, *sorted({"where", "slice_by"} - set(declared.refuses))]
    return f" It takes {', '.join([*names, 'monitor'])} and the timing settings."
