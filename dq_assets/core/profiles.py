"""What a profile keeps of one window: a point for each column, and one for the rows as a whole.

Counts are of the rows that were profiled, which in a sampled window are fewer than the point's.
Only `values` and `keys` tell which values there were, as far as `labels.py` allows.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Any

from dq_assets.core.labels import key_label, names_a_category, relabelled, value_label
from dq_assets.core.monitor import Nature

ROWS = '{"(table)": "rows"}'
"""The slice of the rows as a whole. Its value is their number, and a column's its percent null."""


def column_slice(name: str) -> str:
    return json.dumps({"column": name}, ensure_ascii=False)


@lru_cache(maxsize=4096)
def column_of(slice_key: str) -> str | None:
    """Undo `column_slice`. `ROWS` gives None."""
    name: str | None = json.loads(slice_key).get("column")
    return name


def slice_nature(nature: Nature, slice_key: str) -> Nature:
    """Return how the values of one slice behave: a profile's rows are a count."""
    return Nature.COUNT if slice_key == ROWS else nature


class Scale(StrEnum):
    """What a column's histogram measures."""

    SIZE = "size"
    """ln |number|. A boolean is 0 or 1, and a time the days after its row's, or else after 1970."""
    LENGTH = "length"
    """ln (1 + characters), of text or of any other type's text."""
    HOUR = "hour"
    """The hour of the day in the metric's zone: of the timestamp, or of any in a full table."""
    NONE = "none"
    """Only nulls are counted: of a type that has no text."""


class Role(StrEnum):
    """What a column's numbers or texts stand for."""

    PLAIN = ""
    FLAG = "flag"
    LAG = "lag"
    """A time, as the days after its row's."""
    DATE = "date"
    """A date, as the days after 1970."""
    CALENDAR = "calendar"
    """A part of a date, which has new values with each day or month."""
    CATEGORY = "category"
    """It is in `category_columns`."""


# Each judging reads a thousand points, and calling an enum is slow.
_SCALES, _ROLES = {each: each for each in Scale}, {each: each for each in Role}
STEPS = {Scale.SIZE: 2, Scale.LENGTH: 6, Scale.HOUR: 1}
"""Bins for each unit of a scale."""
BIN_OFFSET = 0.01
"""A measure's bin is floor(measure * steps + this), which keeps round numbers off the edges."""
LINE_END = "\n"
"""Stands for any control character at the end of a text, such as a carriage return."""
SEPARATORS = (*" -/.,:", LINE_END)
COMMON_ROWS, COMMON_ONE_IN = 3, 100
"""A value is counted by itself if it has this many rows, and this share of them."""


@dataclass
class ColumnProfile:
    scale: Scale
    rows: int = 0
    filled: int = 0
    """Rows that are not null."""
    distinct: int = 0
    traits: dict[str, int] = field(default_factory=dict)
    """Rows by trait, without those that no row has. `docs/metrics.md` lists the traits."""
    bins: dict[int, int] = field(default_factory=dict)
    """Rows by bin. Zero has no size, and so no bin."""
    total: float = 0.0
    """The sum of the measure over the rows in `bins`."""
    low: float | None = None
    high: float | None = None
    """The least and greatest number, length or hour, to three significant digits."""
    top: list[int] = field(default_factory=list)
    """The rows of the few commonest values, the most first, whichever values those are."""
    values: dict[str, int] | None = None
    """Rows by common value. None, which says nothing of any value, unless they are categories."""
    keys: dict[str, int] | None = None
    """Likewise by the top-level keys of JSON objects."""
    role: Role = Role.PLAIN
    separators: dict[str, int] | None = None
    """Of text: the rows that hold each. None if it was read before release 0.3.1."""

    @property
    def has_rare_values(self) -> bool:
        """Whether some rows have a value that `values` does not count."""
        return sum((self.values or {}).values()) < self.filled

    def discreet(self, column: str) -> "ColumnProfile":
        """Hide the texts that may name a person. Points of release 0.2 were stored with them."""
        if self.values and not self.shows_values(column):
            self.values = relabelled(self.values, value_label)
        if self.keys and self.role is not Role.CATEGORY:
            self.keys = relabelled(self.keys, key_label)
        return self

    def shows_values(self, column: str) -> bool:
        return self.scale is not Scale.LENGTH or bool(self.role) or names_a_category(column)

    def detail(self) -> dict[str, Any]:
        blank = vars(ColumnProfile(self.scale))
        return {k: v for k, v in vars(self).items() if k == "scale" or v != blank[k]}

    @classmethod
    def of(cls, detail: Mapping[str, Any]) -> "ColumnProfile":
        """Read a point's parsed `detail`. That of a column that could not be read has no scale."""
        if "scale" not in detail:
            return cls(Scale.NONE)
        profile = cls(**detail)
        profile.scale, profile.role = _SCALES[profile.scale], _ROLES[profile.role]
        profile.bins = {int(edge): rows for edge, rows in profile.bins.items()}
        return profile


@dataclass
class TableProfile:
    rows: int = 0
    twins: int = 0
    """Rows that equal another in every column."""
    is_sampled: bool = False

    def detail(self) -> dict[str, Any]:
        return {k: v for k, v in vars(self).items() if v}

    @classmethod
    def of(cls, detail: Mapping[str, Any]) -> "TableProfile":
        return cls(**{k: v for k, v in detail.items() if k in cls.__dataclass_fields__})


def stored(detail: Mapping[str, Any] | list[Any]) -> str:
    """Return a profile's detail as a point holds it."""
    return json.dumps(detail, separators=(",", ":"))
