"""From a series' history to verdicts."""

from dataclasses import replace

import numpy as np

from dq_assets.core.monitor import Nature, Status
from dq_assets.core.spans import Instant
from dq_assets.core.windows import DAY
from dq_assets.detect import constants as c
from dq_assets.detect.absence import find_empty, find_missing, flag_missing
from dq_assets.detect.calendar import Calendar, lengths
from dq_assets.detect.learned import learned_band
from dq_assets.detect.manual import CHANGE_REACH, manual_band
from dq_assets.detect.model import (
    ACCEPTED,
    CONFIRMED,
    ONE_OFF,
    REJECTED,
    Band,
    Bools,
    Floats,
    History,
    Reason,
    Subject,
    Verdicts,
)
from dq_assets.detect.observations import MEMORY, MEMORY_BYTES, Observations
from dq_assets.detect.runs import former_level
from dq_assets.detect.totals import total_band

VERSION = 11
"""Raised whenever the same history would get other verdicts or another memory."""

_FRIDAY = 4
_STATUSES = np.array([Status.OK, Status.LEARNING, Status.ANOMALOUS, Status.EMPTY], object)


def reach(subject: Subject, start: Instant) -> Instant:
    """Return the earliest window start on which the verdict at `start` may depend."""
    grid, spans = subject.grid, lengths(subject.grid.interval)
    if subject.monitor.is_manual:
        return grid.shift(start, -max(CHANGE_REACH, spans.training))
    # Steps, and whether a freshness has grown, take the points before the first one.
    has_steps = subject.nature is Nature.LAG or (subject.full_table and subject.is_volume)
    return grid.start(spans.earliest(grid.index(start)) - 2 * spans.lasting * has_steps)


def judge(history: History, first: int, subject: Subject) -> Verdicts:
    """Judge the points from `first` on, each on the points before it alone."""
    if first >= len(history.starts):
        nothing = np.empty(0)
        return Verdicts(
            nothing, nothing, nothing, nothing, [], np.empty(0, np.int8), nothing > 0, []
        )
    excluded = np.zeros(len(history.starts), bool)
    for start, end in subject.monitor.exclude:
        # A window that overlaps the period holds some of its rows.
        excluded |= (history.starts >= subject.grid.floor(start)) & (history.starts < end)
    with np.errstate(all="ignore"):
        series = _series(history, first, subject, excluded)
        if subject.monitor.is_manual:
            band = manual_band(series, first)
        else:
            band = (
                total_band(series, first, np.isfinite(history.values) & ~excluded)
                if subject.full_table and subject.is_volume
                else learned_band(series, first)
            )
            _apply_settings(series, band)
        flag_missing(series, first, band)
        reason, has_value = band.reason, ~np.isnan(history.values)
        if not has_value.all():
            reason[~has_value & (reason != Reason.MISSING)] = Reason.NONE
        reason[np.isinf(history.values)] = Reason.NOT_FINITE
        _note_reported(series, first, band, excluded)
        decided = series.memory["reported"] | (has_value & ~series.memory["undecided"])
        _note_former_levels(series, first, decided, band)

    reason[series.holiday & (reason == Reason.NONE)] = Reason.HOLIDAY
    reason[series.rejected] = Reason.REJECTED
    reason[history.feedback == ONE_OFF] = Reason.ONE_OFF
    reason[excluded] = Reason.EXCLUDED
    reason[series.memory["undecided"]] = Reason.UNDECIDED
    status = np.where(series.memory["reported"], 2, np.where(decided, band.learning, 3))[first:]
    bounds = np.array([band.expected, band.lower, band.upper, band.former])[:, first:]
    bounds[1:3, excluded[first:]] = np.nan
    bounds[np.isinf(bounds)] = np.nan
    expected, lower, upper, former = np.clip(bounds, *_limits(subject))
    remembered = series.memory[first:].view(f"V{MEMORY_BYTES}").tolist()
    statuses = _STATUSES[status].tolist()
    return Verdicts(
        expected, lower, upper, former, statuses, reason[first:], band.learning[first:], remembered
    )


def _is_long_weekend(lags: Floats, calendar: Calendar, holiday: Bools) -> Bools:
    """Mark the windows, up to Monday's first rows, whose lag began before a holiday on Friday."""
    days = (calendar.weekdays() - _FRIDAY) % 7
    is_after = np.isin(calendar.days - days, calendar.days[holiday])
    is_after &= days <= 2 + calendar.interval.is_fixed
    return np.asarray(is_after & (lags >= days * DAY + calendar.interval.seconds))


def _series(history: History, first: int, subject: Subject, excluded: Bools) -> Observations:
    calendar, feedback = Calendar.of(history.starts, subject.grid), history.feedback
    holiday, left_out = calendar.holidays(subject.monitor), excluded | (feedback == ONE_OFF)
    if subject.nature is Nature.LAG and subject.grid.interval.seconds <= DAY:
        holiday = holiday | _is_long_weekend(history.values, calendar, holiday)
    memory = np.zeros(len(feedback), MEMORY)
    memory[:first] = np.frombuffer(history.memory, MEMORY, first)
    series = Observations(
        subject=subject,
        calendar=calendar,
        values=history.values,
        rows=history.rows,
        peers=np.ones(len(feedback)) if history.peers is None else history.peers,
        usable=np.isfinite(history.values) & ~left_out & ~holiday,
        holiday=holiday,
        confirmed=feedback == CONFIRMED,
        rejected=feedback == REJECTED,
        accepted=feedback == ACCEPTED,
        dismissed=left_out | (feedback == REJECTED),
        missing=find_missing(history, subject),
        empty=np.zeros(len(feedback), bool),
        memory=memory,
    )
    return replace(series, empty=find_empty(series))


def _limits(subject: Subject) -> tuple[float, float]:
    low, high = subject.valid_range
    return -np.inf if low is None else low, np.inf if high is None else high


def _apply_settings(series: Observations, band: Band) -> None:
    """Loosen learned thresholds as the monitor asks, and leave only the rules that are broken."""
    subject, values, reason = series.subject, series.values, band.reason
    monitor, expected = subject.monitor, np.clip(band.expected, *_limits(subject))
    least = np.maximum(
        monitor.min_change or 0, np.abs(expected) * (monitor.min_change_percent or 0) / 100
    )
    np.minimum(band.lower, expected - least, out=band.lower)
    np.maximum(band.upper, expected + least, out=band.upper)
    if monitor.direction == "up" or subject.nature is Nature.LAG:
        band.lower[:] = np.nan
        reason[(reason == Reason.FALL) | (reason == Reason.SILENT)] = Reason.BAND
    if monitor.direction == "down":
        band.upper[:] = np.nan
        reason[reason == Reason.RISE] = Reason.BAND
    if monitor.direction == ("down" if subject.nature is Nature.LAG else "up"):
        reason[(reason == Reason.OVERDUE) & ~series.missing] = Reason.BAND
    low, high = _limits(subject)
    outside = (values < np.clip(band.lower, low, high)) | (values > np.clip(band.upper, low, high))
    if monitor.min_change or monitor.min_change_percent:
        reason[np.abs(values - expected) <= least] = Reason.BAND
    reason[~outside & ((reason == Reason.BAND) | (reason == Reason.DAMAGE))] = Reason.NONE


def _note_reported(series: Observations, first: int, band: Band, excluded: Bools) -> None:
    """Remember which points are flagged, and which can neither go on with a fault nor end it."""
    reason, memory, values = band.reason, series.memory, series.values
    reported, undecided = memory["reported"], memory["undecided"]
    is_excused = series.holiday | excluded | memory["allowed"]
    if not (reason[first:].any() or is_excused[first:].any()):
        return
    reason[(reason == Reason.OVERDUE) & (series.holiday | memory["allowed"])] = Reason.NONE
    undecided[first:] = (reason == Reason.UNDECIDED)[first:]
    reported[first:] = ((reason != Reason.NONE) & ~series.dismissed & ~undecided)[first:]
    is_excused &= ~memory["idle"] & ~reported
    is_odd = series.empty | (values < memory["lower"]) | (values > memory["upper"])
    doubtful = (reason == Reason.ONGOING) & reported | (is_excused & is_odd & ~series.rejected)
    at = np.flatnonzero(doubtful[first:]) + first
    if not len(at):
        return
    before = series.calendar.previous(~np.isnan(values), series.lengths.training)
    added = values - values[before] if series.subject.full_table else values
    # A night with no rows due holds none of a fault's rows. It may well be part of an outage.
    is_idle = series.subject.counts_arrivals & (added == 0) & (abs(memory["expected"]) < c.NONE_DUE)
    is_idle &= ~memory["is_damage"]
    for i, j in zip(at.tolist(), before[at].tolist(), strict=True):
        is_open = j >= 0 and (reported[j] or undecided[j])
        if not is_open:  # a fault that was not flagged cannot be going on
            reason[i], reported[i] = Reason.NONE, False
        elif is_idle[i] and reported[i]:
            reported[i], undecided[i] = False, True
        elif is_excused[i] and series.empty[i] and series.empty[j] and not excluded[i]:
            reason[i], reported[i] = Reason.ONGOING, not series.dismissed[i]
        elif is_excused[i]:
            undecided[i] = True


def _note_former_levels(series: Observations, first: int, decided: Bools, band: Band) -> None:
    """Leave `band.former` only on a first normal point whose value has not come back."""
    memory, subject, reported = series.memory, series.subject, series.memory["reported"]
    if not reported.any():
        band.former[:] = np.nan
        return
    before = series.calendar.previous(decided, series.lengths.training)
    was_flagged = (before >= 0) & reported[before] & ~series.dismissed[before]
    ends = decided & was_flagged & ~reported & ~series.dismissed
    band.former[~ends] = np.nan
    is_forecast = not (subject.monitor.is_manual or (subject.full_table and subject.is_volume))
    for i in (np.flatnonzero(ends[first:]) + first).tolist():
        value, last = series.values[i], int(before[i])
        if is_forecast and memory["allowed"][i] and memory["idle"][i]:
            band.former[i] = memory["expected"][series.same_phase(i, last)]
        elif is_forecast and np.isnan(band.former[i]):
            band.former[i] = former_level(series, i, last)
        distance = abs(value - band.former[i])
        if np.isfinite(distance) and not abs(value - band.expected[i]) < distance / 2:
            band.expected[i] = np.fmin(np.fmax(value, band.lower[i]), band.upper[i])
