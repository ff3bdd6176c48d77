"""Windows with no rows, or no value: where that is usual, and where it is a fault."""

import numpy as np

from dq_assets.core.monitor import Nature
from dq_assets.detect import constants as c
from dq_assets.detect.loads import judge_loads
from dq_assets.detect.model import Band, Bools, Floats, History, Reason, Subject
from dq_assets.detect.observations import Observations


def find_missing(history: History, subject: Subject) -> Bools:
    """Mark the windows with no value. Nor is it one that there are 0 nulls among 0 rows."""
    missing, monitor = np.isnan(history.values), subject.monitor
    # A learned band judges the 0 of a row count itself, and a user may allow it in so many words.
    is_a_value = subject.counts_arrivals and (
        not monitor.is_manual or monitor.direction == "up" or monitor.min == 0
    )
    if history.table_is_empty is not None and subject.is_volume and not is_a_value:
        missing |= history.table_is_empty
    return np.asarray(missing & np.isfinite(history.rows))


def find_empty(series: Observations) -> Bools:
    """Mark the windows in which no rows arrived."""
    subject, values, rows = series.subject, series.values, series.rows
    if subject.nature is Nature.LAG:
        step = subject.grid.interval.seconds
        before = series.calendar.previous(np.isfinite(values), series.lengths.lasting)
        passed = (series.calendar.slots - series.calendar.slots[before]) * step
        has_aged = (before < 0) | (values - values[before] > passed / 2)
        return np.asarray(has_aged & (values > c.IDLE_SHARE * step))
    if subject.counts_arrivals:
        return np.asarray((values == 0) & ~(rows > 0))
    return np.asarray((rows == 0) & (series.missing | subject.is_volume))


def judge_absences(series: Observations, first: int) -> Band:
    """Return the verdicts of the points that it marks as `apart` or `allowed`."""
    allowed = series.memory["allowed"]
    if series.accepted.any() or series.rejected.any() or series.memory["idle"].any():
        allowed[first:] = _allowed(series, first)[first:]
    if series.subject.nature is Nature.LAG and not series.subject.full_table:
        for i in (np.flatnonzero(series.empty[first:]) + first).tolist():
            allowed[i] |= _is_empty_by_chance(series, i)
    band = judge_loads(series, first)
    band.expected[allowed], band.upper[allowed] = series.values[allowed], np.nan
    band.reason[allowed], band.learning[allowed] = Reason.BAND, False
    return band


def _allowed(series: Observations, first: int) -> Bools:
    """Mark the absences that a person allowed: accepted ones, and the like of rejected ones."""
    absent, idle = series.empty | series.missing, series.memory["idle"]
    places, slots = np.arange(len(absent)), series.calendar.slots
    if series.accepted.any() or idle.any():
        # An accepted absence lasts until data is back.
        begins = np.maximum.accumulate(np.where((series.accepted & absent) | idle, places, -1))
        is_far = np.append(False, np.diff(slots) > series.lengths.training)
        ends = (np.isfinite(series.values) & ~absent) | (is_far & ~series.accepted & ~idle)
        idle[first:] = (begins > np.maximum.accumulate(np.where(ends, places, -1)))[first:]
    found = np.asarray(idle & absent & ~series.accepted)
    if series.subject.nature is not Nature.LAG and series.totals is None:
        phases = series.phases
        for i in np.flatnonzero(series.rejected & absent).tolist():
            is_near = (places >= i) & (slots <= slots[i] + series.lengths.training)
            found |= is_near & absent & (phases == phases[i])
    return found


def _is_empty_by_chance(series: Observations, i: int) -> bool:
    """Whether so few rows were due since the last ones that none may come, as on a weekend."""
    span = slice(series.back(i, series.lengths.training), i)
    rows, phases, due = series.rows[span], series.phases[span], 0.0
    for j in range(i, span.start, -1):
        if not series.empty[j]:
            return True
        peers = rows[phases == series.phases[j]]
        if len(peers) < c.LEAST_POINTS or not 0 < np.median(peers) < c.PLENTY_OF_ROWS:
            return False
        due += peers.mean()
        if due >= c.MANY_ROWS or peers.mean() >= c.CHANCE_DEVIATIONS * peers.std():
            return False
    return False


def flag_missing(series: Observations, first: int, band: Band) -> None:
    """Flag the windows that have no value, where there has always been one."""
    at = np.flatnonzero(series.missing[first:] & ~series.dismissed[first:]) + first
    if not len(at):
        return
    memory, has_value = series.memory, np.isfinite(series.values) & ~series.missing
    before = series.calendar.previous(has_value | series.missing, series.lengths.training)
    # Nothing was ever loaded, so the data is older than any bound.
    is_stale = series.subject.nature is Nature.LAG and series.subject.monitor.max is not None
    for i in at.tolist():
        if memory["allowed"][i]:
            continue
        j = int(before[i])
        goes_on = j >= 0 and memory["is_lacking"][j]
        if is_stale or goes_on or _is_unusual(series, i, has_value, band):
            memory["is_lacking"][i] = True
            if band.reason[i] not in (Reason.BOUND, Reason.CHANGE):
                band.reason[i] = Reason.MISSING


def _is_unusual(series: Observations, i: int, has_value: Bools, band: Band) -> bool:
    subject, rows = series.subject, series.rows
    span = slice(series.back(i, series.lengths.training), i)
    if subject.nature is Nature.LAG:
        return bool(has_value[span].any())  # the newest row has been deleted
    is_ordinary = ~(series.holiday[span] | series.dismissed[span] | series.confirmed[span])
    valued, missing = has_value[span] & is_ordinary, series.missing[span] & is_ordinary
    flagged = series.memory["is_lacking"][span] & missing
    usual, least = missing & ~flagged, 1 if subject.full_table else c.LEAST_POINTS
    if rows[i] > 0:
        return _should_have_a_value(rows[span][valued], rows[span][usual], rows[i], least)
    if series.holiday[i] or series.memory["apart"][i] or band.reason[i] == Reason.OVERDUE:
        return bool(band.reason[i] == Reason.OVERDUE and not series.holiday[i])

    is_peer = (series.phases[span] == series.phases[i]) & (valued | missing)
    peers = np.flatnonzero(is_peer)
    if len(peers) > 1 and flagged[peers[-2:]].all() and valued[peers[-2] : peers[-1]].any():
        return False  # a new closing day is flagged twice
    known, absent = rows[span][is_peer & valued], np.count_nonzero(is_peer & usual)
    if np.count_nonzero(valued) < least or len(known) < (2 if usual.any() else 1):
        return False
    if absent >= c.USUALLY_ABSENT * (absent + len(known)):
        return False
    if np.median(known) >= c.PLENTY_OF_ROWS:
        return True
    counts = known if len(known) > 2 * c.LEAST_POINTS else rows[span][valued]
    return bool(not absent and counts.mean() >= c.CHANCE_DEVIATIONS * counts.std())


def _should_have_a_value(valued: Floats, usual: Floats, rows: float, least: int) -> bool:
    """Judge a window that has rows by the row counts of those with a value, and those without."""
    alike = np.count_nonzero(usual >= rows / 2)
    if len(valued) < least or alike > int(c.RARELY_VALUELESS * len(valued)):
        return False
    return bool(rows >= min(c.PLENTY_OF_ROWS, np.median(valued)))
