"""What is asked of a warehouse, and what comes back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dq_assets.core.metric import Metric
from dq_assets.core.spans import Instant, Spans
from dq_assets.core.statistics import Statistics
from dq_assets.core.usage import Usage

WHOLE = ""
"""The slice of a metric that has none. Any other slice is a JSON object of column to value."""


@dataclass(frozen=True, eq=False)
class Request:
    """Windows of one metric to read."""

    metric: Metric
    spans: Spans
    """Aligned to the metric's grid. For a full table, the one polling window to store on."""
    now: float
    """The clock, for "not in the future" and for the freshness of a full table."""
    until: Instant | None = None
    """Rows from here on are left out, and a window that it cuts short ends here."""
    reread_from_data: Instant | None = None
    """For `data_time_window`: also read back to the window that holds `N - lookback`,
    where N is the newest timestamp before the end of `spans`, but not before this instant."""
    known_slices: Mapping[str, Instant] = field(default_factory=dict)
    """The slices already kept, each with the start of its first window. With `slices.OTHERS`
    among them, the rows that `max_slices` leaves out are measured too, under that key."""
    count_unplaced: bool = False
    """Also count the rows whose timestamp is null or does not parse."""
    memos: Mapping[str, "Memo"] | None = None
    """Those of the last answer. With None, the catalog is not asked for versions."""
    reusable: Spans | None = None
    """The windows whose stored points may stand if the table has not changed. With None,
    everything is read whatever the memos say."""
    spare: Spans = ()
    """The rest of the lookback. It may be read too, where that saves scans to come."""
    looks_ahead: bool = False
    """Its windows reach the present, so it pays to learn that later ones have no rows yet."""
    is_urgent: bool = False
    counts_later_rows: bool = False
    """Also count the rows after `spans`, if the engine counts inserts and an index finds them."""


class Reading(NamedTuple):
    """One slice of one window, as measured."""

    start: Instant
    end: Instant
    slice: str
    value: float | None
    """Finite, or None. An exact integer stays an int."""
    rows: int
    """Rows that passed the metric's `where` and fell in the slice."""
    table_rows: int
    """Rows of the whole table in the window."""
    fault: str | None = None
    """Why the value is wrong in itself, such as NaN in the column."""
    detail: Mapping[str, Any] | None = None
    """JSON that describes more than the value can, such as a schema's columns."""


class Memo(NamedTuple):
    """What readings of one metric have shown of one version of its tables."""

    version: str | None = None
    read: Spans = ()
    """Whole windows that were read, and stored."""
    vacant: Spans = ()
    """Stretches with no rows, in the ticks of the metric's clock."""
    last: Sequence[Reading] = ()
    """Of a full table or a freshness: the readings of the last window."""
    at: int = 0
    """The microsecond that they are of."""
    dropped_slices: int = 0
    later_rows: Sequence[int] = ()
    """A tick, and how many rows there are from then on."""
    has_looked_ahead: bool = False
    has_looked_back: bool = False
    """From the newest row, for `reread_from_data`."""
    has_counted: bool = False
    """The rows that are in no window."""
    watch: Mapping[str, Any] = {}
    """What a table's size or last write was worked out from. It alone outlives a version."""


@dataclass
class Answer:
    """The outcome of a `Request`.

    `readings` is in time order, and has every window of `spans` for every kept slice from that
    slice's first window on, with or without rows.
    """

    request: Request
    spans: Spans = ()
    """What was read: the request's spans, and any that were added, less those that failed."""
    readings: list[Reading] = field(default_factory=list)
    error: str | None = None
    """Why the rest of the request's spans could not be read, in one line."""
    unplaced_rows: int | None = None
    dropped_slices: int = 0
    """How many slices were left out by `max_slices`."""
    unreachable: str | None = None
    """The source that could not be reached, if that is the error."""
    is_locked: bool = False
    """The error is that another session holds, or waits for, a lock on a table."""
    bad_windows: Mapping[Instant, str] = field(default_factory=dict)
    """The windows that fail by their own rows, by start, each with its cause. The search for them
    is bounded, so some of the request's windows may be neither here nor in `spans`."""
    unchanged: Spans = ()
    """Those of the request's `reusable` windows that were not read, and are not in `spans`."""
    memos: Mapping[str, Memo] = field(default_factory=dict)
    """By the name of the metric, or of each that it compares. Keep them once this is stored."""
    statistics: Statistics = field(default_factory=Statistics)
    """Of the metric's table, from before it was read."""
    later_rows: int | None = None
    """The table's rows from the end of the request's spans on, if they were counted."""
    usage: Usage = field(default_factory=Usage)
    """One answer bears that of the scans that several shared."""
