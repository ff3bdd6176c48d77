"""How much of a warehouse's work some reading took."""

from collections.abc import Iterable
from typing import NamedTuple


class Usage(NamedTuple):
    queries: float = 0
    whole_scans: float = 0
    """Passes over a whole table, whose size may not be known."""
    rows: float = 0
    """Read by the other queries, which an index or a partition kept to their windows."""
    billed_bytes: float = 0

    def times(self, factor: float) -> "Usage":
        return Usage(*(each * factor for each in self))


def total(usages: Iterable[Usage]) -> Usage:
    return Usage(*map(sum, zip(*usages, strict=True)))
