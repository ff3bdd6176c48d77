"""A history while it is being judged, with what is remembered of each point."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dq_assets.detect.calendar import Calendar, Lengths, lengths
from dq_assets.detect.model import Bools, Floats, Ints, Subject

SKIPPED, NORMAL, NEW_LEVEL, OUTLIER, UNCLEAR = range(5)
"""A point's state. An `OUTLIER` opens a run, and `UNCLEAR` points, which cannot tell fault from
recovery, keep it open. A `NORMAL` point ends it, or a `NEW_LEVEL` one that makes it the normal."""
GAPS = 4

MEMORY = np.dtype(
    [
        ("expected", "<f4"),
        ("lower", "<f4"),
        ("upper", "<f4"),
        ("noise", "<f4"),  # the typical error; NaN while there is no forecast
        ("state", "u1"),
        ("age", "<u2"),  # windows since its run opened
        ("span", "<u2"),  # how many points, up to this one, its rule or new level rests on
        ("factor", "<f4"),  # a new level is the old one times this,
        ("offset", "<f4"),  # plus this
        ("is_stuck", "?"),
        ("is_damage", "?"),
        ("confirmed", "?"),  # whether a person confirmed the run that it is part of
        ("reported", "?"),  # the monitor's direction, say, may excuse an outlier
        ("undecided", "?"),  # whether it is excused, but shows no recovery
        ("debt", "<f4"),  # how far a total, or a value under `max_change`, is off its course
        ("debt_age", "<u2"),
        ("is_owed", "?"),  # whether the debt is damage
        ("is_lacking", "?"),  # whether it has no value where one is usual
        ("idle", "?"),  # whether it goes on with an absence that a person accepted
        ("allowed", "?"),  # whether it is an absence that a person allowed, or chance explains
        # The record of loads that come now and then. Times are in windows.
        ("apart", "?"),  # whether it is judged by this record, and kept from the forecast
        ("wait", "<u2"),  # since the last rows
        ("load_length", "<u2"),
        ("gaps", "<u2", (GAPS,)),
        ("is_small", "?"),
        ("load", "<f4"),  # the size of the last sound load
        ("odd_load", "<f4"),  # that of the last load if it was flagged; infinite if confirmed
    ]
)
MEMORY_BYTES = MEMORY.itemsize
MOST_WINDOWS = 65_535


@dataclass(frozen=True)
class Observations:
    subject: Subject
    calendar: Calendar
    values: Floats
    rows: Floats
    peers: Floats
    usable: Bools
    """Finite, and neither excluded nor on a holiday."""
    holiday: Bools
    confirmed: Bools
    rejected: Bools
    accepted: Bools
    dismissed: Bools
    """Never flagged: rejected, a one-off, or excluded."""
    missing: Bools
    """Read, and found to have no value, or only the 0 of a table with no rows."""
    empty: Bools
    """No rows arrived."""
    memory: NDArray[Any]
    """`MEMORY` records, filled in place."""
    totals: Floats | None = None
    """Where `values` are the steps of a running total: the total before each."""

    @cached_property
    def lengths(self) -> Lengths:
        return lengths(self.calendar.interval)

    @cached_property
    def phases(self) -> Ints:
        """Each point's time of week, or of year. A whole table is no emptier at any of them."""
        return self.calendar.local % (1 if self.subject.full_table else self.lengths.cycle)

    def follows(self, i: int) -> bool:
        """Whether the point before this one is near enough to hand its memory on."""
        slots = self.calendar.slots
        return bool(i > 0 and slots[i] - slots[i - 1] <= self.lengths.training)

    def is_in_run(self, i: int) -> bool:
        """Whether the point before this one left a run open."""
        return self.follows(i) and self.memory["state"][i - 1] >= OUTLIER

    def back(self, i: int, windows: int) -> int:
        """Return the first point that lies at most so many windows before this one."""
        return int(self.calendar.slots.searchsorted(self.calendar.slots[i] - windows))

    def same_phase(self, i: int, latest: int) -> int:
        """Return the last point up to `latest` with a band for this time of week; else `latest`."""
        cycle, local = self.lengths.cycle, self.calendar.local
        since = self.back(i, min(4 * cycle + 1, self.lengths.training))
        found = np.flatnonzero((local[since : latest + 1] - local[i]) % cycle == 0) + since
        found = found[np.isfinite(self.memory["upper"][found]) & ~self.memory["apart"][found]]
        return int(found[-1]) if len(found) else latest
