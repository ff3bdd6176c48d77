"""Recording a warehouse's answer for one metric."""

import json
import math

from dq_assets.core import profiles
from dq_assets.core.monitor import Status
from dq_assets.core.planner import Plan
from dq_assets.core.points import WHOLE_SLICE_ID, Point
from dq_assets.core.readings import Answer, Reading
from dq_assets.core.spans import Instant, Span, Spans, before, holds, intersect, subtract, union
from dq_assets.detect.profiles.rereading import has_aged, superseding
from dq_assets.service.collecting import rereads, tallies, unreported
from dq_assets.service.collecting.feedback import keep_feedback
from dq_assets.service.collecting.series_writer import Revision, SeriesWriter
from dq_assets.service.collecting.slices import place_slices
from dq_assets.store import points as point_store
from dq_assets.store import readings as reading_store
from dq_assets.store.points import ALL_TIME, Slice

_FLOAT_NOISE = 1e-12
"""Parallel sums differ in their last digits from one run to the next."""


class Recorder:
    def __init__(self, writer: SeriesWriter, plan: Plan, answer: Answer, ticket: int) -> None:
        self.writer, self.plan, self.answer, self.ticket = writer, plan, answer, ticket
        self.db, self.series, self.now = writer.db, writer.series, writer.now
        self.grid = writer.metric.timing.grid
        self.was_complete = self.series.complete
        self.changed: set[Instant] = set()
        """The starts of the windows in which a point is new or has changed."""
        self._lost: set[Span] = set()
        self._filled: set[Instant] = set()

    @property
    def corrected(self) -> list[Instant]:
        return [start for start in self.changed if holds(self.was_complete, start)]

    def record(self) -> None:
        series, target = self.series, self.plan.target
        read = self._still_wanted(self.answer.spans)
        by_slice: dict[str, list[Reading]] = {}
        is_whole = read == self.answer.spans
        for reading in self.answer.readings:
            if is_whole or holds(read, reading.start):
                by_slice.setdefault(reading.slice, []).append(reading)
        slices, lacking = place_slices(self.writer, by_slice, read)
        done = before(read, target.settled)
        series.complete = subtract(union(series.complete, done), lacking)
        if series.live_from is None and not self.plan.on_purpose:
            series.live_from = target.settled
        if self.writer.metric.is_sliced:
            point_store.delete_errors(self.db, series.id, read)
        revisions = (self._revision(slices[key], readings) for key, readings in by_slice.items())
        self.writer.revise_all(filter(None, revisions), is_routine=not self.plan.on_purpose)
        # A window with no slice in it yet is a partition too, and one that failed shows as failed.
        healed = intersect(read, (*series.reopened, *series.bad)) if series.error else ()
        if news := union(subtract(done, self.was_complete), healed):
            unreported.add(series, news)
        if read:
            series.first_partition = min(series.first_partition, read[0].start)
            reading_store.note_stored(self.db, series.id, self.ticket, read)
        self._note_lateness()
        self._note_rereads()
        self._note_empty(done)
        bad = self._still_wanted(union(map(self.grid.window, self.answer.bad_windows)))
        rereads.note_tried(series, self.ticket, self.answer.spans, bad)
        if self.answer.error:
            self._mark_unread(self.answer.error)

    def anomalies(self) -> int:
        """Count the anomalous points among those that were asked for, or that changed."""
        again = intersect(self.plan.new, intersect(self.answer.spans, self.was_complete))
        standing = sum(
            point.status == Status.ANOMALOUS
            for span in again
            for _, points in point_store.load_all_slices(self.db, self.series.id, span, sliced=True)
            for point in points
        )
        return max(standing, self.writer.anomalies)

    def _still_wanted(self, spans: Spans) -> Spans:
        """Leave out what a later reading has stored, and never cut a complete window short."""
        newer: Spans = ()
        if spans and self.series.tickets > self.ticket:
            newer = reading_store.stored_after(self.db, self.series.id, self.ticket)
        until = self.plan.target.until
        if until is not None:
            newer += intersect(self.was_complete, [Span(self.grid.floor(until), ALL_TIME.end)])
        return subtract(spans, newer)

    def _revision(self, each: Slice, readings: list[Reading]) -> Revision | None:
        stored = point_store.load(
            self.db, self.series.id, each.id, Span(readings[0].start, ALL_TIME.end)
        )
        earlier = {point.window_start: point for point in stored}
        metric, changes = self.writer.metric, {}
        for reading in readings:
            point, old = self._point(each, reading), earlier.get(reading.start)
            is_same = old and _is_same_reading(point, old)
            if old and metric.is_profile:
                is_same = is_same and not has_aged(old, point)
                if not (is_same or metric.timing.is_full_table):
                    point = superseding(each.key, old, point)
            if is_same:
                continue
            changes[reading.start] = keep_feedback(
                point, old, each.key if metric.is_profile else None
            )
            if point.table_is_empty and self._had_rows(point, old):
                self._lost.add(self.grid.window(reading.start))
            elif old and old.table_is_empty:
                self._filled.add(reading.start)
        if not changes:
            return None
        self.changed.update(changes)
        since = min(changes)
        return Revision(each, [point for point in stored if point.window_start >= since], changes)

    def _point(self, each: Slice, reading: Reading) -> Point:
        start, end, _, value, rows, table_rows, fault, detail = reading
        status = Status.LEARNING
        # A full table is whole whenever it is read, even if its poll is still to come.
        if start >= self.plan.target.settled and not self.writer.metric.timing.is_full_table:
            end = self.grid.window(start).end
            status = status if holds(self.was_complete, start) else Status.PARTIAL
        if fault:
            detail = {**(detail or {}), "fault": fault}
        number = None if value is None else float(value)
        if number != value and isinstance(value, int):
            detail = {**(detail or {}), "exact": str(value)}
        encode = profiles.stored if self.writer.metric.is_profile else json.dumps
        text = encode(detail) if detail else None
        return Point(each.id, start, end, number, rows, not table_rows, text, self.now, status)

    def _had_rows(self, point: Point, old: Point | None) -> bool:
        if old is None and self.writer.metric.timing.is_full_table:
            old = point_store.last_before(
                self.db, self.series.id, point.slice_id, point.window_start, list(Status)
            )
        return old is not None and old.status != Status.ERROR and not old.table_is_empty

    def _note_empty(self, done: Spans) -> None:
        series = self.series
        if not done:
            return
        if self.writer.metric.timing.is_full_table:
            # Earlier polls are past mending.
            series.emptied, series.reopened = intersect(series.emptied, done), ()
        filled = {each.start: each.end for each in self.answer.readings if each.table_rows}
        empty = subtract(done, union(filled.items()))
        lost = intersect(self._lost, empty)
        rereads.note_empty(series, self.grid, done, empty, lost, self.was_complete, self.now)

    def _note_lateness(self) -> None:
        if self.plan.on_purpose or self.writer.metric.timing.is_full_table:
            return
        timing = self.writer.metric.timing
        # Rows that are loaded again are not late, and a load that is late has its own record.
        loads = self._filled if timing.waits_for_loads and self.series.usual_load else ()
        late = {
            start: int(self.now) - self.grid.window(start).end
            for start in self.corrected
            if not (holds(self.plan.recheck, start) or start in loads)
        }
        if late:
            reading_store.note_late(
                self.db, self.series.id, late, rereads.lately(self.grid, self.now)
            )
        if (late or self.series.lateness) and self.series.complete:
            rereads.learn_lateness(self.db, timing, self.series)

    def _note_rereads(self) -> None:
        series, timing, writer = self.series, self.writer.metric.timing, self.writer
        if timing.is_full_table:
            return
        if series.stale:
            series.stale = subtract(series.stale, (*self.answer.spans, *self.answer.unchanged))
        tallies.check(writer.metric, series, self.plan, self.answer)
        if series.suspect or writer.unrecovered or writer.anomalies:
            rereads.note_suspects(self.db, timing, series, self.now)

    def _mark_unread(self, error: str) -> None:
        """Put an error on each window that could not be read and has no earlier reading."""
        unread = subtract(self.plan.new, union(self.answer.spans, self.series.complete))
        if not unread:
            return
        hull = Span(unread[0].start, unread[-1].end)
        stored = point_store.load(self.db, self.series.id, WHOLE_SLICE_ID, hull)
        fine = {p.window_start for p in stored if p.status != Status.ERROR or p.reason == error}
        errors = [
            Point(
                WHOLE_SLICE_ID, *window, None, 0, False, None, self.now, Status.ERROR, reason=error
            )
            for window in self.grid.windows(unread)
            if window.start not in fine
        ]
        point_store.save(self.db, self.series.id, errors)


def _is_same_reading(point: Point, old: Point) -> bool:
    if (
        point.value is None
        or old.value is None
        or (point.value.is_integer() and old.value.is_integer())
    ):
        is_same_value = point.value == old.value
    else:
        is_same_value = math.isclose(point.value, old.value, rel_tol=_FLOAT_NOISE)
    return (
        is_same_value
        and old.status != Status.ERROR
        and (point.status == Status.PARTIAL) == (old.status == Status.PARTIAL)
        and (point.row_count, point.table_is_empty, point.detail)
        == (old.row_count, old.table_is_empty, old.detail)
    )
