"""Carrying out in this process what the agenda holds, a run's worth at a time."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import replace

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.service.collecting import agenda
from dq_assets.service.collecting.agenda import Batch, Task
from dq_assets.service.collecting.collection import Collection, Outcome
from dq_assets.service.loads.looking import Look, due_for_a_look
from dq_assets.service.triggering.inactive_metrics import settle_inactive
from dq_assets.service.workspace import Workspace
from dq_assets.store import triggers
from dq_assets.store.triggers import Demand, Trigger, TriggerStatus

OnProgress = Callable[[float], None]
"""Told how many more windows have been read, counting each metric's."""

Lane = Iterator[Outcome | Collection | Look]
"""The work on one source. It yields a collection or a look, to be resumed once that is read."""

_POLL_SECONDS = 0.25


class UnansweredError(DqError):
    exit_status = 1


class Collector:
    """Stores what it reads, and leaves telling Dagster to the next run. A subclass makes runs."""

    instance: str | None = None
    """The Dagster instance that it reports to."""

    def __init__(self, workspace: Workspace, clock: Callable[[], float]) -> None:
        self.workspace, self.clock = workspace, clock
        self._scanning: set[Collection | Look] = set()

    def collect(
        self,
        metrics: Sequence[Metric],
        is_wanted: Callable[[Task], object] = lambda task: True,
        *,
        looks: bool = True,
    ) -> Iterator[Outcome]:
        """Run what is due, waiting triggers included, until it is done or has failed once.

        With `looks`, the loads that are due are looked for first.
        """
        now = self.clock()
        self.workspace.register(metrics, now)
        settle_inactive(self.workspace, now)
        sources = grouped(metrics, lambda metric: metric.table.source).values()
        return self._interleave([self._collect(some, now, is_wanted, looks) for some in sources])

    def backfill(
        self, tasks: Sequence[Task], progress: OnProgress | None = None
    ) -> Iterator[Outcome]:
        """Run tasks made by `agenda.on_purpose`, a piece at a time."""
        sources = grouped(tasks, lambda task: task.metric.table.source).values()
        return self._interleave([self._backfill(some, progress) for some in sources])

    def answer(self, demand_ids: Sequence[int]) -> list[Demand]:
        """Collect for demands, unless a run elsewhere has them in hand. Return them as settled."""
        metrics, errors = self.workspace.project.metrics, None
        while True:
            settle_inactive(self.workspace, self.clock())
            with self.workspace.store.read() as db:
                demands = triggers.demands_by_id(db, demand_ids)
            names = [each.metric for each in demands if each.status == TriggerStatus.PENDING]
            if not names:
                return demands
            if errors is not None:
                cause = max(errors, default="")
                raise UnansweredError(f"{', '.join(names)} could not be collected. {cause}")
            if self._is_in_flight(names):
                time.sleep(_POLL_SECONDS)
                continue
            waiting = [metrics[name] for name in names if name in metrics]
            outcomes = self.collect(waiting, lambda task: task.demands, looks=False)
            errors = [each.error or "" for each in outcomes]

    def await_verdict(self, trigger: Trigger) -> Trigger:
        self.answer([demand.id for demand in trigger.demands])
        with self.workspace.store.read() as db:
            return triggers.get(db, uuid=trigger.uuid) or trigger

    def _job_names(self, tasks: Sequence[Task]) -> Mapping[str, str]:
        """Name what the metrics that may share a run have in common."""
        return {task.metric.name: str(task.metric.timing.grid) for task in tasks}

    def _execute(self, batch: Batch, collection: Collection) -> str | None:
        """Finish a collection. Return why the run failed, if it did."""
        collection.finish(metric.name for metric in batch.metrics)
        return None

    def _prepare(self) -> None:
        """Get ready for `_execute`, while the scans go on."""

    def _is_in_flight(self, names: Iterable[str]) -> bool:
        return False

    def _collect(
        self,
        metrics: Sequence[Metric],
        now: float,
        is_wanted: Callable[[Task], object],
        looks: bool,
    ) -> Lane:
        if looks and (waiting := due_for_a_look(self.workspace, metrics, now)):
            self._scanning.add(look := Look(self.workspace, waiting, now))
            yield look
            look.is_read.result()
            self._scanning.remove(look)
        done: set[tuple[object, ...]] = set()
        rechecked: set[str] = set()
        while tasks := [
            task
            for task in agenda.due(self.workspace, metrics, now, instance=self.instance)
            if is_wanted(task)
            and _identity(task) not in done
            and not (task.is_recheck and task.metric.name in rechecked)
        ]:
            done.update(map(_identity, tasks))
            outcomes = yield from self._run(tasks, now)
            metrics = [task.metric for task in _unstopped(tasks, outcomes)]
            rechecked.update(
                each.task.metric.name for each in outcomes if each.error or not each.series.bad
            )
            if any(outcome.is_missed and outcome.task.demands for outcome in outcomes):
                now = self.clock()  # The trigger takes the window that has begun since.

    def _backfill(self, tasks: Sequence[Task], progress: OnProgress | None) -> Lane:
        while tasks := [task for task in tasks if task.plan and task.plan.new]:
            outcomes = yield from self._run(tasks, self.clock(), progress)
            tasks = [task.rest() for task in _unstopped(tasks, outcomes)]

    def _interleave(self, lanes: Sequence[Lane]) -> Iterator[Outcome]:
        """Run whichever source has answered, so that one that hangs holds up no other."""
        waiting: dict[Collection | Look, Lane] = {}
        try:
            while lanes:
                for lane in lanes:
                    for item in lane:
                        if not isinstance(item, Outcome):
                            waiting[item] = lane
                            break
                        yield item
                if len(waiting) > 1:
                    self._prepare()
                    wait([each.is_read for each in waiting], return_when=FIRST_COMPLETED)
                ready = [each for each in waiting if each.is_read.done() or len(waiting) == 1]
                lanes = [waiting.pop(each) for each in ready]
        finally:
            for collection in self._scanning:
                collection.cancel()

    def _run(
        self, tasks: Sequence[Task], now: float, progress: OnProgress | None = None
    ) -> Generator[Outcome | Collection, None, list[Outcome]]:
        batches, outcomes = agenda.batches(tasks, self._job_names(tasks)), []
        started = (self._start(batch, now, progress) for batch in batches)
        ahead = next(started)
        for batch in batches:
            # The next run's scan goes on while this one is stored and reported.
            collection, ahead = ahead, next(started, ahead)
            yield collection
            error = self._execute(batch, collection)
            collection.cancel()
            self._scanning.remove(collection)
            outcomes += (found := _outcomes(batch, collection, error))
            yield from found
        return outcomes

    def _start(self, batch: Batch, now: float, progress: OnProgress | None) -> Collection:
        windows, told = sum(task.windows for task in batch.tasks), 0.0

        def on_chunk(done: int, total: int) -> None:
            nonlocal told
            if progress and total:
                progress(windows * done / total - told)
                told = windows * done / total

        collection = Collection(self.workspace, batch.tasks, now, on_chunk, self.clock)
        self._scanning.add(collection)
        return collection


def _outcomes(batch: Batch, collection: Collection, error: str | None) -> list[Outcome]:
    stored = collection.outcomes
    if error and not any(outcome.error for outcome in stored.values()):
        # The run failed after storing, as in telling Dagster.
        stored = {name: replace(outcome, error=error) for name, outcome in stored.items()}
    cause = error or "The run did not collect it."
    return [stored.get(t.metric.name) or Outcome(t, t.series, cause) for t in batch.tasks]


def _unstopped(tasks: Iterable[Task], outcomes: Iterable[Outcome]) -> list[Task]:
    failed = {outcome.task.metric.name for outcome in outcomes if outcome.stops_metric}
    return [task for task in tasks if task.metric.name not in failed]


def _identity(task: Task) -> tuple[object, ...]:
    """Equal for a task that is planned again just as it was, which would loop for ever."""
    return task.metric.name, task.span, task.plan and task.plan.new, task.demands
