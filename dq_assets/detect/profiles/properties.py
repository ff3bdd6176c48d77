"""A table's profiles as one matrix, of windows by properties."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from dq_assets.core.profiles import LINE_END, STEPS, ColumnProfile, Role, Scale, TableProfile
from dq_assets.detect.constants import COMMON_SHARE, HOURS_IN_BAND, LEAST_ROWS
from dq_assets.detect.model import Bools, Floats, Ints

Counts = ColumnProfile | TableProfile


class Property(NamedTuple):
    family: str
    item: int | str = ""
    """A bin, an hour, a value or a key."""


VOLUME, TWINS, NULL = Property("volume"), Property("twins"), Property("null")
VARIETY = Property("variety")
"""The different values, as a share of the rows."""
STALE = Property("stale")
"""All or nothing: whether a column, or every column, counts just as in the window before."""
_LINE_END = Property("separator", LINE_END)
LOGARITHMS = ("volume", "mean", "spread", "high", "low")
"""Any other family is a share of rows, and is kept as an angle, on which sampling noise is even."""
_VOLUME_OFFSET = 2
"""Gives an empty window a logarithm."""
_CENTS = 100

KINDS = {
    **dict.fromkeys(("placeholder", "padded", "symbol", "foreign", "negative", "invalid"), "mark"),
    **dict.fromkeys(("whole", "round", "fine", "upper", "lower", "digit", "at", "json"), "form"),
    "separator": "form",
    "highest": "tied",
    "key": "value",
}
"""Families that are judged alike. Any other is a kind of its own."""
_TRAITS = {*KINDS, "repeated", "zero"} - {"key", "separator"}
_OF_RECORDING = ("null", "mark", "twins", "zero", "repeated", "form")
_RISES_ONLY = ("twins", "repeated", "zero", "tied", "top", "stale")
"""Kinds whose fall is no news."""

_Block = tuple[list[Property], Floats, Floats]
"""Properties, their values in each window, and the rows behind them."""


class Matrix:
    """The table's own properties come first, and the volume first of all. NaN is a gap."""

    def __init__(
        self,
        table_rows: Sequence[float],
        slices: Sequence[Sequence[Counts | None]],
        wanted: Sequence[Collection[Property]],
    ) -> None:
        """Each slice has counts for each window. It gets its `wanted` properties, even if all 0."""
        tables, *columns = slices
        with np.errstate(invalid="ignore", divide="ignore"):
            parts = [list(_of_table(np.array(table_rows, float), tables, columns))]
            parts += [list(_of_column(*each)) for each in zip(columns, wanted[1:], strict=True)]
        blocks = [block for part in parts for block in part]
        sizes = [sum(len(names) for names, _, _ in part) for part in parts]
        self.properties = [name for names, _, _ in blocks for name in names]
        self.values = np.column_stack([values for _, values, _ in blocks])
        behind = np.column_stack([rows for _, _, rows in blocks])
        self.rows = np.repeat(behind, [len(names) for names, _, _ in blocks], axis=1)
        self.slices = np.arange(len(parts))
        self.slice = np.repeat(self.slices, sizes)
        self.firsts = np.cumsum([0, *sizes[:-1]])
        self.family = np.array([each.family for each in self.properties])
        self.kind = np.array([kind_of(each) for each in self.properties])
        self.is_share = ~np.isin(self.family, LOGARITHMS)
        is_first = (self.family[1:] != self.family[:-1]) | (self.slice[1:] != self.slice[:-1])
        self.group = np.cumsum(np.append(True, is_first))
        """Numbers the families of each slice."""
        self.is_mix = ~np.isin(self.kind, _OF_RECORDING)
        """Whether it tells what a business does, such as amounts, and not how that is recorded."""
        self.is_seasonal = self.is_mix | (self.kind == "zero")
        """Whether a holiday can move it."""
        self.rises_only = np.isin(self.kind, _RISES_ONLY)
        roles = [{getattr(counts, "role", None) for counts in each} for each in slices]
        self.is_calendar = np.array([Role.CALENDAR in each for each in roles])
        self.is_lag = np.array([Role.LAG in each for each in roles])
        """These two are by slice."""

    def cells(self, rows: Ints) -> tuple[Floats, Floats]:
        """Return the values, and the rows behind them, given a row of the matrix for each slice."""
        index = rows[..., self.slice], np.arange(len(self.slice))
        return self.values[index], self.rows[index]

    def by_slice(self, marks: Bools) -> Bools:
        """Mark the slices that have a marked property."""
        return np.asarray(np.logical_or.reduceat(marks, self.firsts, axis=-1))

    def places(self, slice_number: int, name: Property) -> list[int]:
        """Return where a slice has a property: once for each type that its column has had."""
        own = np.flatnonzero((self.slice == slice_number) & (self.family == name.family))
        return [place for place in own.tolist() if self.properties[place] == name]


def kind_of(name: Property) -> str:
    return "mark" if name == _LINE_END else KINDS.get(name.family, name.family)


def angle(share: Any) -> Any:
    return np.arcsin(np.sqrt(np.clip(share, 0, 1)))


def share(angles: Any) -> Any:
    return np.sin(angles) ** 2


def natural(name: Property, value: float) -> float:
    """Undo the matrix's scale, to a share, rows, a number or length, or a ratio."""
    if name.family == "volume":
        return max(float(np.exp(value)) - _VOLUME_OFFSET, 0)
    if name.family in ("high", "low"):
        return float(np.sinh(np.clip(value, -700, 700))) / _CENTS
    return float(np.exp(min(value, 700)) if name.family in LOGARITHMS else share(value))


def _of_table(rows: Floats, tables: Sequence[Any], columns: list[Any]) -> Iterator[_Block]:
    profiled, twins = np.array([(t.rows, t.twins) if t else (0, 0) for t in tables], float).T
    yield [VOLUME], np.log(rows + _VOLUME_OFFSET), rows
    yield [TWINS], angle(twins / profiled), profiled
    contents = [
        [c for c in window if c and c.scale is not Scale.HOUR]
        for window in zip(*columns, strict=True)
    ] or [[]] * len(rows)
    is_stale = [np.nan, *(one == other if one else np.nan for one, other in pairwise(contents))]
    yield [STALE], angle(np.where(profiled > 2 * LEAST_ROWS, is_stale, np.nan)), profiled


def _of_column(windows: Sequence[Any], wanted: Collection[Property]) -> Iterator[_Block]:
    rows, filled = np.array([(c.rows, c.filled) if c else (0, 0) for c in windows], float).T
    yield [NULL], angle(1 - filled / rows), rows
    # A column whose type changes has one set of properties for each.
    for scale in sorted({c.scale for c in windows if c} - {Scale.NONE}):
        blank = ColumnProfile(scale)
        yield from _of_scale(
            scale, [c if c and c.scale == scale else blank for c in windows], wanted
        )


def _of_scale(
    scale: Scale, windows: list[ColumnProfile], wanted: Collection[Property]
) -> Iterator[_Block]:
    def items(family: str) -> list[Any]:
        return [each.item for each in wanted if each.family == family]

    numbers = [(c.filled, c.distinct, sum(c.top[:1]), c.total, c.low, c.high) for c in windows]
    filled, distinct, top, total, low, high = np.array(numbers, float).T
    asked = [each.family for each in wanted if each.family in _TRAITS]
    traits, counts = _spread(
        [{t: n for t, n in c.traits.items() if t in _TRAITS} for c in windows], asked
    )
    # Among a few values, which is the highest is a matter of chance.
    is_few = distinct < LEAST_ROWS
    counts[np.ix_(is_few, [each == "highest" for each in traits])] = np.nan
    counts[np.ix_(filled < LEAST_ROWS, [each == "repeated" for each in traits])] = np.nan
    yield [Property(trait) for trait in traits], angle(counts / filled[:, None]), filled

    edges, counts = _spread(
        [c.bins for c in windows], range(24) if scale == "hour" else items(scale)
    )
    binned = counts.sum(1)
    shares = counts / binned[:, None]
    yield [Property(scale.value, edge) for edge in edges], angle(shares.cumsum(1)), binned
    if scale is Scale.HOUR:
        bands = sum(np.roll(shares, -hours, 1) for hours in range(HOURS_IN_BAND))
        yield [Property("band", hour) for hour in edges], angle(bands), binned
        return

    measures = np.array(edges) / STEPS[scale]
    variance = (shares * (measures - (shares @ measures)[:, None]) ** 2).sum(
        1
    ) + 0 * binned / binned
    yield [Property("spread")], np.log(variance + STEPS[scale] ** -2) / 2, binned
    if scale is Scale.SIZE:
        yield [Property("mean")], total / binned, binned
        is_stale = np.array([np.nan, *(_repeats(*pair) for pair in pairwise(windows))])
        yield [STALE], angle(np.where(distinct > 2 * LEAST_ROWS, is_stale, np.nan)), filled
    else:
        known = filled * [c.separators is not None for c in windows]
        names, counts = _spread([c.separators or {} for c in windows], items("separator"))
        yield [Property("separator", name) for name in names], angle(counts / known[:, None]), known
    for family, end in ("high", high), ("low", low):
        yield [Property(family)], np.where(is_few, np.nan, np.arcsinh(_CENTS * end)), filled
    yield [VARIETY], angle(distinct / filled), filled
    yield [Property("top")], angle(top / filled), filled
    for family, named in ("value", [c.values for c in windows]), ("key", [c.keys for c in windows]):
        known = filled * [each is not None for each in named]
        names, counts = _spread([each or {} for each in named], items(family))
        shares = counts / known[:, None]
        kept = (shares >= COMMON_SHARE).any(0) | np.isin(names, items(family))
        yield (
            [Property(family, names[at]) for at in np.flatnonzero(kept)],
            angle(shares[:, kept]),
            known,
        )


def _repeats(before: ColumnProfile, now: ColumnProfile) -> float:
    """Numbers that only creep, as running totals do, may count the same by chance."""
    return 0 if before.bins != now.bins else 1 if before == now else np.nan


def _spread(windows: list[Mapping[Any, int]], also: Collection[Any]) -> tuple[list[Any], Floats]:
    """Return the keys in order, and each one's count in every window."""
    keys = sorted(set(also).union(*windows))
    places = {key: place for place, key in enumerate(keys)}
    counts = np.zeros((len(windows), len(keys)))
    counts[
        np.repeat(np.arange(len(windows)), list(map(len, windows))),
        np.array([places[key] for each in windows for key in each], int),
    ] = [count for each in windows for count in each.values()]
    return keys, counts
