"""Aggregates wanted over ranges of time, and what came back for them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from dq_assets.core.errors import DqError
from dq_assets.warehouse.scan.slices import SliceValues, Slicing
from dq_assets.warehouse.time.clocks import Clock, Range

ALL_TIME: Range = (-(2**63), 2**63)
"""Stands for a full table, rows with no timestamp included."""
COUNT = "count(*)"

Cells = dict[str, Sequence[Any]]
"""For each aggregate, its result in each range; None where a range has no rows."""


@dataclass
class Result:
    """What one statement gave for one grouping of rows."""

    ranges: Sequence[Range]
    slices: dict[SliceValues, Cells]
    """If ranked, the known slices and then the largest. Without slices, only `()`."""
    slice_count: int = 0
    """How many slices had rows, kept or not."""
    unplaced_rows: int | None = None


@dataclass(eq=False)
class Aggregation:
    clock: Clock | None
    ranges: Sequence[Range]
    """Sorted, and none of them empty."""
    aggregates: Sequence[str]
    tiling: Hashable = None
    """Equal for aggregations whose ranges are cut at the same places."""
    filter: str | None = None
    slicing: Slicing | None = None
    custom: Hashable = None
    """Set if a user wrote some of the SQL, which makes it the suspect when a scan is too slow."""
    counts_unplaced: bool = False
    is_vacant: bool = False
    """Its ranges are known to have no rows, so it needs no statement."""
    results: list[Result] = field(default_factory=list)
    failed: set[Range] = field(default_factory=set)
    error: DqError | None = None

    @property
    def grouping(self) -> Hashable:
        """Equal for aggregations that one GROUP BY can answer."""
        # Slices are ranked over the ranges read, so those must not grow with another aggregation's.
        return self.tiling, self.filter, self.slicing and (self.slicing, tuple(self.ranges))

    def first_results(self) -> list[Any]:
        """Return each aggregate's result in the first range."""
        cells = self.cells()
        return [cells[sql][0] for sql in self.aggregates]

    def cells(self, values: SliceValues = ()) -> Cells:
        found = [(r.ranges, r.slices[values]) for r in self.results if values in r.slices]
        if len(found) == 1 and found[0][0] == self.ranges:
            return found[0][1]
        places = {each: (cells, at) for ranges, cells in found for at, each in enumerate(ranges)}
        wanted = [places.get(each) for each in self.ranges]
        return {
            sql: [place and place[0][sql][place[1]] for place in wanted] for sql in self.aggregates
        }


def ranges_of(aggregations: Sequence[Aggregation]) -> list[Range]:
    lists = {id(each.ranges): each.ranges for each in aggregations}  # Most share one.
    return sorted(set().union(*lists.values()))
