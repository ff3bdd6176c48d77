"""Windows that are read again out of turn: those asked for, found empty, or found anomalous.

A table that is being rebuilt has no rows for a while, and that must not stay on record.
"""

from collections.abc import Iterable

from sqlalchemy import Connection

from dq_assets.core.planner import Progress, lookback_of
from dq_assets.core.spans import Span, Spans, intersect, subtract, union
from dq_assets.core.timing import SCHEDULED, Timing
from dq_assets.core.windows import DAY, HOUR, MINUTE, Grid
from dq_assets.store import readings
from dq_assets.store.series import Series

_LEAST_STRETCH, _SHARE_OF_READING = 3, 16
"""A rebuild empties whole queries' worth of a backfill. A shorter gap is the table's own."""
_SOONEST_REREAD, _LATEST_REREAD = 15 * MINUTE, 2 * HOUR
_COMMON_ONE_IN = 10
"""Late rows are common if one window in so many gets them."""


def reopen(series: Series, spans: Iterable[Span]) -> None:
    """Have windows read by a reading that has yet to begin."""
    series.reopened = union(series.reopened, spans)
    series.reopened_after = series.tickets


def note_tried(series: Series, ticket: int, read: Spans, bad: Spans) -> None:
    """Strike off what a reading has covered, and set aside the windows that fail by themselves."""
    if ticket > series.reopened_after:
        series.reopened = subtract(series.reopened, (*read, *bad))
    series.bad = union(subtract(series.bad, read), bad)


def note_empty(
    series: Series, grid: Grid, read: Spans, empty: Spans, lost: Spans, known: Spans, now: float
) -> None:
    """Of the windows just read, some are `empty`, and of those some have `lost` their rows.

    `known` are the windows that had been read before.
    """
    emptied = union(subtract(series.emptied, subtract(read, empty)), lost)
    # Windows that pass while the table is still empty may be part of the same reload.
    ends = {span.end for span in emptied}
    joining = [span for span in subtract(empty, emptied) if span.start in ends]
    if emptied and not series.emptied:
        series.emptied_at = now
    series.emptied = union(emptied, joining)

    if empty != read:  # The table had rows at this reading, so it saw the gaps as they are.
        series.unconfirmed = subtract(series.unconfirmed, read)
    first_read = subtract(read, known)
    least = max(_LEAST_STRETCH, grid.count(first_read) // _SHARE_OF_READING)
    stretches = [span for span in intersect(empty, first_read) if grid.count([span]) >= least]
    series.unconfirmed = union(series.unconfirmed, stretches)


def is_recheck_due(series: Series, now: float, back_off: bool) -> bool:
    """Whether the emptied windows need a run of their own. The wait for that keeps doubling."""
    if not series.emptied:
        return False
    since, last = series.emptied_at or 0, series.collected_at or 0
    return now - last >= max(MINUTE, last - since) or (not back_off and now - since < HOUR)


def note_suspects(db: Connection, timing: Timing, series: Series, now: float) -> None:
    """Note the anomalous windows of the lookback. While the fault lasts, a repair is looked for."""
    series.suspect, series.reread_at = (), None
    still_open = lookback_of(timing, series.complete)
    unloaded = series.late_from if timing.waits_for_loads else None
    if not (starts := list(filter(None, [unloaded, *(span.start for span in still_open)]))):
        return
    series.suspect, opened_at = readings.faulty_since(db, series.id, min(starts))
    if unloaded or not series.suspect:  # A load that is late has its looks.
        return
    is_ongoing = series.suspect[-1].end == still_open[-1].end
    if is_ongoing and timing.schedule == SCHEDULED and timing.polling.interval.seconds >= HOUR:
        wait = min(max(now - opened_at, _SOONEST_REREAD), _LATEST_REREAD)
        # On the quarter hour, so that a source's tables go together.
        series.reread_at = round((now + wait) / _SOONEST_REREAD) * _SOONEST_REREAD


def progress_at(timing: Timing, series: Series, now: float) -> Progress:
    """Return a series' progress, with the anomalous windows as stale if their time has come."""
    if series.reread_at is None or now < series.reread_at or timing.schedule != SCHEDULED:
        return series.progress
    suspect = intersect(series.suspect, lookback_of(timing, series.complete))
    return series.progress._replace(stale=union(series.stale, suspect))


def learn_lateness(db: Connection, timing: Timing, series: Series) -> None:
    """Go by the windows of the last two lookbacks, the older of which has had its last reading."""
    windows = max(2 * timing.lookback // timing.grid.interval.seconds, _COMMON_ONE_IN)
    since = timing.grid.shift(series.complete[-1].end, -windows)
    series.lateness = readings.common_lateness(db, series.id, since, windows // _COMMON_ONE_IN)


def lately(grid: Grid, now: float) -> float:
    """Return the time from which late rows still say something: 30 days, or windows, ago."""
    return now - 30 * max(DAY, grid.interval.seconds)
