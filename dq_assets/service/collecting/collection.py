"""Carrying out tasks: the one path from a warehouse to stored, judged points."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue

from sqlalchemy import Connection

from dq_assets.core.grouping import grouped
from dq_assets.core.readings import Answer, Request
from dq_assets.core.spans import Span, Spans, intersect, subtract, union
from dq_assets.core.times import format_span
from dq_assets.core.usage import total
from dq_assets.core.windows import DAY, WEEK
from dq_assets.service.collecting import rereads, tallies
from dq_assets.service.collecting.agenda import Task
from dq_assets.service.collecting.deadlines import Deadlines, describe_miss
from dq_assets.service.collecting.failures import fail, note_success, rest_if_lasting
from dq_assets.service.collecting.overdue import note_lapse
from dq_assets.service.collecting.recording import Recorder
from dq_assets.service.collecting.series_writer import SeriesWriter
from dq_assets.service.collecting.slices import known_slices
from dq_assets.service.collecting.trigger_verdicts import answer_demands, incidents_in_lookback
from dq_assets.service.lineage.views import refresh_views
from dq_assets.service.workspace import Workspace
from dq_assets.store import StoreError, memos, triggers, usage
from dq_assets.store.series import Series
from dq_assets.store.triggers import TriggerStatus
from dq_assets.warehouse import Warehouses


@dataclass(frozen=True, slots=True)
class Outcome:
    task: Task
    series: Series
    """As it stands afterwards."""
    error: str | None = None
    read: Spans = ()
    corrected_windows: int = 0
    """Those that had been read complete, and changed."""
    anomalies: int = 0
    """Anomalous points among those that were asked for, or changed."""
    is_missed: bool = False
    """A full table's polling window ended before its reading could start."""
    is_narrowed: bool = False
    """The error is in bad windows alone."""

    @property
    def stops_metric(self) -> bool:
        """Whether there is no use in going on with the metric's other windows."""
        return bool(self.error) and not (self.is_missed or self.is_narrowed)


class Collection:
    """Starts reading at once, in the background, so that Dagster can start up meanwhile."""

    def __init__(
        self,
        workspace: Workspace,
        tasks: Sequence[Task],
        now: float,
        progress: Callable[[int, int], None] | None = None,
        clock: Callable[[], float] | None = None,
    ) -> None:
        """With a `clock`, a full table is not read once its polling window has ended."""
        self.workspace, self.now = workspace, now
        slot = partial(workspace.store.slot, leaves_room=_can_wait(tasks))
        self._deadlines = deadlines = Deadlines(clock or (lambda: now), slot)
        self._warehouses = Warehouses(workspace.project, deadlines.on_statement, deadlines.slot)
        self.outcomes: dict[str, Outcome] = {}
        self._tables = {task.metric.name: task.metric.table.name for task in tasks}
        self._unstored = grouped(tasks, lambda task: task.metric.table.name)
        self._unclaimed = set(self._tables)
        self._tickets: dict[str, int] = {}
        requests = self._begin([task for task in tasks if _is_to_read(task)])
        self._unanswered = {request.metric.table.name for request in requests}
        self._answers = SimpleQueue[list[Answer]]()
        self.is_read = Future[None]()
        """Done once `finish` has no warehouse left to wait for."""
        threading.Thread(target=self._read, args=(requests, progress), daemon=True).start()

    @property
    def is_finished(self) -> bool:
        return not self._unclaimed

    def cancel(self) -> None:
        """Interrupt the queries that are still running."""
        self._deadlines.is_cancelled = True
        self._warehouses.close()

    def finish(self, names: Iterable[str]) -> list[Outcome]:
        """Wait until some metrics are stored, each table in one transaction.

        Tables are stored as they answer, so that a slow one holds up no other's verdicts.
        """
        names = [name for name in names if name in self._tables]
        self._unclaimed.difference_update(names)
        for table in map(self._tables.__getitem__, names):
            while table in self._unanswered:
                answers = self._answers.get()
                self._store_table(answers[0].request.metric.table.name, answers)
            self._store_table(table, [])
        if names and self.is_finished:
            answered = {o.task.metric.table.source for o in self.outcomes.values() if o.read}
            refresh_views(self.workspace, answered, self.now)
        return [self.outcomes[name] for name in names if name in self.outcomes]

    def _store_table(self, table: str, answers: list[Answer]) -> None:
        self._unanswered.discard(table)
        if tasks := self._unstored.pop(table, None):
            self._store(tasks, {answer.request.metric.name: answer for answer in answers})

    def _store(self, tasks: list[Task], answers: dict[str, Answer]) -> None:
        try:
            self._commit(tasks, partial(self._record, answers=answers), answers)
        except Exception as error:
            if len(tasks) == 1 or isinstance(error, StoreError):
                self._commit(
                    tasks, partial(self._fail, error=self.workspace.project.explain(error))
                )
                return
            # Whatever is wrong with one metric must not cost the table's others their points.
            for task in tasks:
                self._store([task], answers)

    def _commit(
        self,
        tasks: list[Task],
        write: Callable[[Connection, Task, Series], Outcome],
        answers: Mapping[str, Answer] = {},
    ) -> None:
        with self.workspace.editing([task.metric for task in tasks]) as (db, fresh):
            outcomes = {
                task.metric.name: write(db, task, fresh[task.metric.name]) for task in tasks
            }
            answered = [(fresh[name], answers[name]) for name in fresh if name in answers]
            # A later reading may have stored some of these windows, from another version.
            latest = [
                (s, a)
                for s, a in answered
                if s.tickets == self._tickets[s.metric] and not s.is_ahead
            ]
            memos.save(
                db, {s.id: a.memos for s, a in latest if a.memos and a.memos != a.request.memos}
            )
            if routine := [
                answers[t.metric.name].usage
                for t in tasks
                if t.metric.name in answers and _is_routine(t)
            ]:
                usage.add(db, tasks[0].metric.table.name, total(routine), self.now)
        self.outcomes |= outcomes

    def _begin(self, tasks: list[Task]) -> list[Request]:
        if not tasks:
            return []
        with self.workspace.editing([task.metric for task in tasks]) as (db, fresh):
            for name, series in fresh.items():
                self._tickets[name] = series.tickets = series.tickets + 1
            kept = memos.load(db, (series.id for series in fresh.values()))
            return [request_for(db, task, self.now, kept.get(task.series.id, {})) for task in tasks]

    def _read(self, requests: list[Request], progress: Callable[[int, int], None] | None) -> None:
        waiting = grouped(requests, lambda request: request.metric.table.name)
        try:
            with self._warehouses as warehouses:
                for answers in warehouses.read(requests, progress, self._deadlines.is_open):
                    self._answers.put(list(map(self._deadlines.screen, answers)))
                    del waiting[answers[0].request.metric.table.name]
        except Exception as error:
            cause = self.workspace.project.explain(error)
            for unanswered in waiting.values():
                self._answers.put([Answer(request, error=cause) for request in unanswered])
        self.is_read.set_result(None)

    def _record(
        self, db: Connection, task: Task, series: Series, answers: dict[str, Answer]
    ) -> Outcome:
        if series.is_ahead or task.series.is_ahead:
            cause = series.error or task.series.error
            triggers.settle(db, [d.id for d in task.demands], TriggerStatus.FAILED, error=cause)
            return Outcome(task, series, cause)
        writer, plan = SeriesWriter(db, task.metric, series, self.now), task.plan
        writer.apply_policy()
        if plan is None:
            return Outcome(task, series, anomalies=writer.anomalies)
        answer, known = answers.get(task.metric.name), incidents_in_lookback(db, task, series)
        if answer is None:  # Another reading has covered it all.
            _advance(db, task, series, set(), known)
            return Outcome(task, series, anomalies=writer.anomalies)
        if not (answer.spans or answer.unchanged or answer.error):
            miss = describe_miss(format_span(plan.target.window, task.metric.timing.grid))
            return Outcome(task, series, miss, is_missed=True)

        note_lapse(task.metric, series, self.now)
        recorder = Recorder(writer, plan, answer, self._tickets[task.metric.name])
        recorder.record()
        if answer.unplaced_rows is not None:
            series.unplaced_rows, series.unplaced_counted_at = answer.unplaced_rows, self.now
        if answer.spans:
            series.dropped_slices = answer.dropped_slices
        error = answer.error and self.workspace.project.redact(answer.error)
        is_narrowed = _is_narrowed(task, series, answer)
        if answer.bad_windows:
            series.bad_error = error
        if error and not is_narrowed:
            self._fail(db, task, series, error, answer)
        else:
            series.collected_at = self.now
            is_partway = not task.is_last or (plan.on_purpose and bool(series.reopened))
            note_success(series, self.now, is_partway=is_partway and not error)
            if error:
                fail(db, series, (), error, self.now, is_narrowed=True)
                rest_if_lasting(task.metric, series, self.now)
            _advance(db, task, series, recorder.changed, known)
        counts = len(recorder.corrected), recorder.anomalies()
        return Outcome(task, series, error, answer.spans, *counts, is_narrowed=is_narrowed)

    def _fail(
        self, db: Connection, task: Task, series: Series, error: str, answer: Answer | None = None
    ) -> Outcome:
        if task.plan and task.plan.on_purpose:
            # No schedule would come back to these.
            tried = (*answer.spans, *series.bad) if answer else ()
            rereads.reopen(series, subtract(task.plan.new, tried))
        is_source_wide = bool(answer and answer.unreachable == task.metric.table.source)
        fail(db, series, task.demands, error, self.now, is_source_wide=is_source_wide)
        if answer and not (answer.unreachable or answer.is_locked):
            rest_if_lasting(task.metric, series, self.now)
        return Outcome(task, series, error)


def _advance(db: Connection, task: Task, series: Series, changed: set[int], known: int) -> None:
    """Note that a poll was served, and answer the triggers that waited for it."""
    plan = task.plan
    if plan is None or plan.on_purpose or not task.is_last:
        return
    series.polled = plan.target.poll or series.polled
    series.failed_trigger = None
    if plan.looks_back:
        # A build of an old partition must not stretch the next lookback to there.
        series.reread_through = max(series.reread_through or 0, plan.target.settled)
    answer_demands(db, task, series, changed, known)


def _is_to_read(task: Task) -> bool:
    return bool(task.plan and task.plan.spans and not task.series.is_ahead)


def _is_backfill(task: Task) -> bool:
    return bool(task.plan and task.plan.on_purpose and not task.metric.timing.is_full_table)


def _can_wait(tasks: Sequence[Task]) -> bool:
    """Whether all is history. The first backfill of a single table is what someone waits for."""
    is_many = len({task.metric.table.name for task in tasks}) > 1
    return all(_is_backfill(task) or (is_many and task.is_history) for task in tasks)


def _is_routine(task: Task) -> bool:
    """Whether it is of the kind that comes back every day, unlike a backfill."""
    is_begun = task.series.complete or task.metric.timing.is_full_table
    return bool(is_begun and task.is_last) and not _is_backfill(task)


def _is_narrowed(task: Task, series: Series, answer: Answer) -> bool:
    """Whether bad windows are all that failed. A probe that finds nothing else shows no more."""
    unread = subtract(answer.request.spans, (*answer.spans, *series.bad))
    return bool(answer.bad_windows) and not unread and (task.is_last or bool(answer.spans))


def _rest_of_lookback(task: Task) -> Spans:
    plan, timing = task.plan, task.metric.timing
    if not (plan and plan.looks_back and timing.lookback) or plan.reread_from_data is not None:
        return ()
    reach = Span(timing.grid.back(plan.target.window.start, timing.lookback), plan.target.settled)
    return subtract(intersect([reach], task.series.complete), (*plan.spans, *task.series.bad))


def request_for(db: Connection, task: Task, now: float, kept: memos.Memos | None = None) -> Request:
    plan, series = task.plan, task.series
    assert plan is not None
    # Counting rows without a timestamp can take a query of its own, so it is not done each time.
    counted_at = series.unplaced_counted_at
    patience = DAY if plan.reread else WEEK
    is_asked_for = plan.on_purpose and not task.is_recheck
    # Whoever asks for a reading gets one, and so does a metric that has to show that it works.
    must_read = task.demands or plan.on_purpose or series.failures
    spare = () if must_read else _rest_of_lookback(task)
    return Request(
        task.metric,
        plan.spans,
        now,
        until=plan.target.until,
        reread_from_data=plan.reread_from_data,
        known_slices=known_slices(db, task.metric, series, union(plan.spans, spare)),
        count_unplaced=is_asked_for or counted_at is None or abs(now - counted_at) >= patience,
        memos=kept,
        reusable=None if must_read else intersect(subtract(plan.spans, plan.new), series.complete),
        spare=spare,
        looks_ahead=task.is_last and not plan.on_purpose,
        is_urgent=bool(task.demands),
        counts_later_rows=tallies.applies(task.metric, plan),
    )
