"""From the rows of a profile's answer to what is kept of a column."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from dq_assets.core.labels import hidden
from dq_assets.core.profiles import SEPARATORS, ColumnProfile, Role, Scale
from dq_assets.warehouse.profiles.fields import Field
from dq_assets.warehouse.profiles.privacy import is_unlike_a_category, may_be_full_names
from dq_assets.warehouse.profiles.statements import LOWEST_BIN, NULLS, TRAITS

_TOP = 3
_TRAITS_OF = {
    Scale.SIZE: TRAITS[: TRAITS.index("placeholder")],
    Scale.LENGTH: ("repeated", *TRAITS[TRAITS.index("placeholder") : -1]),
    Scale.HOUR: ("invalid", "whole"),
}


class Cell(NamedTuple):
    """The rows of one column and window that share a bin and traits, or else one common value."""

    window: int
    place: int
    traits: int
    bin: Any
    is_common: int
    rows: int
    values: int
    total: float
    low: float
    high: float
    is_category: int
    label: Any

    @classmethod
    def of(cls, row: Sequence[Any]) -> "Cell":
        # Some engines give sums of integers as decimals.
        return cls._make((*row[:5], int(row[5]), *row[6:]))


def repeated_rows(cells: Iterable[Cell]) -> int:
    return sum(cell.rows for cell in cells if "repeated" in _traits(cell.traits, Scale.SIZE))


def column_profile(field: Field, cells: Sequence[Cell]) -> ColumnProfile:
    scale, filled = field.scale, [cell for cell in cells if cell.traits != NULLS]
    profile = ColumnProfile(scale, sum(c.rows for c in cells), sum(c.rows for c in filled))
    profile.role = field.role
    if scale is Scale.NONE or not filled:
        return profile
    traits, bins, valid = Counter[str](), Counter[int](), []
    for cell in filled:
        names = _traits(cell.traits, scale)
        for name in names:
            traits[name] += cell.rows
        if "invalid" not in names:
            valid.append(cell)
            if cell.bin is not None:
                bins[int(cell.bin) + LOWEST_BIN] += cell.rows
    if valid:
        low, high = min(cell.low for cell in valid), max(cell.high for cell in valid)
        profile.low, profile.high = _rough(low), _rough(high)
        if scale is Scale.SIZE:
            traits["lowest"] = sum(c.rows for c in valid if c.is_common and c.low == low)
            traits["highest"] = sum(c.rows for c in valid if c.is_common and c.high == high)
    if scale is Scale.LENGTH:
        profile.separators = {each: traits.pop(each) for each in SEPARATORS if each in traits}
    profile.distinct = sum(cell.values for cell in filled)
    profile.traits, profile.bins = dict(sorted((+traits).items())), dict(sorted(bins.items()))
    # An engine may add in any order, and the digits of one row's value are not to be kept.
    profile.total = round(sum(cell.total or 0 for cell in valid), 2)
    profile.top = sorted((cell.rows for cell in valid if cell.is_common), reverse=True)[:_TOP]
    if scale is Scale.SIZE:
        is_flag = field.role is Role.FLAG
        valid = [c._replace(label=_spelled(c.low, is_flag)) for c in valid if c.is_category]
    name = field.column.name
    is_doubted = profile.shows_values(name) and field.role is not Role.CATEGORY
    profile.values = categories(valid, is_doubted)
    return profile.discreet(name)


def categories(cells: Sequence[Cell], is_doubted: bool) -> dict[str, int] | None:
    """Return the rows of each common value, if those may be kept.

    Values are doubted if only the column's name vouches for them, and they would not be hidden.
    """
    filled = [cell for cell in cells if cell.is_category and cell.traits != NULLS]
    common = [cell for cell in filled if cell.is_common]
    distinct, rows = sum(cell.values for cell in filled), sum(cell.rows for cell in filled)
    labels = [cell.label for cell in common]
    if 2 * sum(map(is_unlike_a_category, labels)) >= len(labels):
        return None
    if is_doubted and may_be_full_names([*map(str, labels)], distinct, rows):
        return None
    counts = Counter[str]()
    for cell in common:
        is_odd = is_unlike_a_category(cell.label)
        counts[hidden(str(cell.label)) if is_odd else cell.label] += cell.rows
    return dict(sorted(counts.items()))


@cache
def _traits(bits: int, scale: Scale) -> tuple[str, ...]:
    names = [name for bit, name in enumerate(TRAITS) if int(bits) >> bit & 1]
    if scale is not Scale.LENGTH and "text" in names:
        names = ["invalid", *{"repeated"}.intersection(names)]
    return tuple(name for name in names if name in _TRAITS_OF[scale])


def _rough(number: float) -> float:
    rough = float(f"{number:.3g}")
    return int(rough) if rough.is_integer() and abs(rough) < 1e6 else rough


def _spelled(number: float, is_flag: bool) -> str:
    if is_flag and number in (0, 1):
        return "true" if number else "false"
    return str(int(number)) if number == int(number) else f"{number:.5g}"
