"""What there is to do, and how it is shared out among runs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.planner import (
    Plan,
    Target,
    awaited,
    plan_due,
    plan_range,
    plan_recheck,
    trigger_target,
)
from dq_assets.core.spans import Span, intersect, subtract, union
from dq_assets.core.timing import MAX_BACKFILL_WINDOWS
from dq_assets.core.windows import MINUTE
from dq_assets.service.collecting import rereads, unreported
from dq_assets.service.policy import policy_key
from dq_assets.service.workspace import Workspace
from dq_assets.store import triggers
from dq_assets.store.series import Series
from dq_assets.store.triggers import Demand

RUN_WINDOWS = 2_200
RUN_POINTS = 200_000
_WIDE_TABLE = 100
CLOCK_SKEW = MINUTE
TAKEN_SECONDS = 20
"""How long a sensor leaves a demand to the process that took it, which may have died."""


@dataclass(frozen=True, slots=True)
class Task:
    """What one metric needs. With no `plan`, that is judging again or reporting to Dagster."""

    metric: Metric
    series: Series
    plan: Plan | None = None
    demands: tuple[Demand, ...] = ()
    is_last: bool = True
    """Nothing is left after it, so its demands are met when it succeeds."""
    is_probe: bool = False
    """The metric is down, so its next run tries the newest window alone."""

    @property
    def slices(self) -> int:
        return self.series.slices or (
            self.metric.measure.max_slices if self.metric.is_sliced else 1
        )

    @property
    def likely_slices(self) -> int:
        """A new profile's are its table's columns, of which there are seldom `max_slices`."""
        is_new_profile = self.metric.is_profile and not self.series.slices
        return _WIDE_TABLE if is_new_profile else self.slices

    @property
    def most_windows(self) -> int:
        """How many fit in one run."""
        return max(1, min(RUN_WINDOWS, RUN_POINTS // self.slices))

    @property
    def windows(self) -> int:
        """How many are read for the first time, or because they were asked for."""
        return self.metric.timing.grid.count(self.plan.new) if self.plan else 0

    @property
    def is_recheck(self) -> bool:
        return bool(self.plan and self.plan.on_purpose and self.plan.recheck)

    @property
    def is_history(self) -> bool:
        """Whether it can wait for work on the present, and for work that someone waits for."""
        if self.demands or (self.plan and self.metric.timing.is_full_table):
            return False
        return not self.plan or self.plan.on_purpose or not (self.is_last and self.series.complete)

    @property
    def span(self) -> Span:
        """The partitions of the next run: as a rule, the oldest that are outstanding."""
        grid, series = self.metric.timing.grid, self.series
        outstanding = self.plan.new if self.plan else unreported.reportable(series)
        if outstanding and self.is_probe:
            return grid.tail(outstanding, 1)[0]
        if outstanding:
            return grid.head(outstanding[0], self.most_windows)
        return self.plan.target.window if self.plan else grid.window(series.complete[-1].end - 1)

    def is_taken(self, now: float) -> bool:
        """Whether a process outside the run queue is about to answer all its demands."""
        ages = [abs(now - (each.taken_at or 0)) for each in self.demands]
        return bool(ages) and max(ages) < TAKEN_SECONDS

    def within(self, span: Span) -> "Task":
        if self.plan is None:
            return self
        plan = self.plan.within(span)
        recheck = self.metric.timing.grid.tail(plan.recheck, self.most_windows)
        return replace(self, plan=replace(plan, recheck=recheck), is_last=plan is self.plan)

    def rest(self) -> "Task":
        """Return what is left of work done on purpose, after its next run."""
        assert self.plan is not None
        return replace(self, plan=replace(self.plan, new=subtract(self.plan.new, [self.span])))


@dataclass(frozen=True, slots=True)
class Batch:
    """One run: metrics of one job that need the same partitions."""

    job: str
    span: Span
    tasks: list[Task]

    @property
    def metrics(self) -> list[Metric]:
        return [task.metric for task in self.tasks]

    @property
    def is_for_trigger(self) -> bool:
        return any(task.demands for task in self.tasks)


def due(
    workspace: Workspace,
    metrics: Sequence[Metric],
    now: float,
    *,
    back_off: bool = False,
    instance: str | None = unreported.OWN,
    within: Span | None = None,
) -> list[Task]:
    """Return each metric's most pressing task at `now`, or its share of a run `within` a span.

    With `back_off`, what has just been tried waits its turn. `instance` is the Dagster instance
    that the runs would report to, if any.
    """
    with workspace.store.read() as db:
        all_series = workspace.series(db, metrics, now)
        is_recipient = unreported.recipient(db) == instance
        waiting = grouped(triggers.pending(db), lambda demand: demand.series_id)
    tasks = []
    shared_plan = cache(plan_due)  # Most metrics have the same timing, and have come as far.
    for metric in (each for each in metrics if not each.paused):
        series = all_series[metric.name]
        demands = waiting.get(series.id, ())
        options = _tasks(metric, series, demands, now, back_off, is_recipient, shared_plan)
        if task := next((each for each in options if _overlaps(each, within)), None):
            tasks.append(task.within(within) if within else task)
    return tasks


def wanted(metric: Metric, demand: Demand) -> Target:
    target = trigger_target(metric.timing, demand.received_at, demand.built_end)
    return target._replace(since=metric.timing.grid.floor(demand.judged_from))


def on_purpose(
    workspace: Workspace, metrics: Sequence[Metric], start: float, end: float | None, now: float
) -> list[Task]:
    """Return the tasks of reading every window that overlaps a range, by default up to now."""
    with workspace.store.read() as db:
        all_series = workspace.series(db, metrics, now)
    tasks = []
    for metric in metrics:
        grid = metric.timing.grid
        last = grid.floor(now - metric.timing.evaluation_delay) if end is None else grid.ceil(end)
        series = all_series[metric.name]
        waits = end is None and awaited(metric.timing, series.progress, series.looked_at or now)
        last = waits.start if waits and now < (series.load_due_at or 0) else last
        plan = plan_range(metric.timing, [Span(grid.floor(start), last)], now)
        if (count := grid.count(plan.new)) > MAX_BACKFILL_WINDOWS:
            raise DqError(
                f"That range holds {count:,} windows of {metric.name}; "
                f"one backfill takes at most {MAX_BACKFILL_WINDOWS:,}."
            )
        tasks.append(Task(metric, series, plan))
    return tasks


def batches(tasks: Iterable[Task], job_names: Mapping[str, str]) -> list[Batch]:
    """Share the next piece of each task out among runs. A table's metrics stay in one.

    The tables that a trigger waits for go first, in runs of their own.
    """
    tasks = list(tasks)
    triggered = {task.metric.table.name for task in tasks if task.demands}
    alike: dict[tuple[str, Span, bool], list[Task]] = {}
    for task in tasks:
        span = task.span
        key = job_names[task.metric.name], span, task.metric.table.name in triggered
        alike.setdefault(key, []).append(task.within(span))
    result: list[Batch] = []
    for (job, span, _), members in alike.items():
        windows, points = members[0].metric.timing.grid.count([span]), 0
        for table in grouped(members, lambda task: task.metric.table.name).values():
            size = windows * sum(task.likely_slices for task in table)
            if not points or points + size > RUN_POINTS:
                result.append(Batch(job, span, []))
                points = 0
            result[-1].tasks.extend(table)
            points += size
    return sorted(result, key=lambda batch: not batch.is_for_trigger)


def _tasks(
    metric: Metric,
    series: Series,
    waiting: Sequence[Demand],
    now: float,
    back_off: bool,
    is_recipient: bool,
    plan_due: Callable[..., Plan | None],
) -> Iterator[Task]:
    """Yield all that a metric needs, the present first."""
    timing = metric.timing
    demands = tuple(each for each in waiting if each.received_at <= now + CLOCK_SKEW)
    is_resting = series.is_backing_off(now) if back_off else series.is_resting(now)
    if (series.is_ahead or (is_resting and series.is_down)) and not demands:
        return
    asked = (*(wanted(metric, each) for each in demands), *_failed_trigger(metric, series, now))
    if plan := plan_due(timing, rereads.progress_at(timing, series, now), now, asked):
        yield Task(metric, series, plan, demands, is_probe=series.is_down)
    reopened = () if waiting or is_resting else series.reopened
    if reopened and (plan := plan_range(timing, reopened, now)).new:
        yield Task(metric, series, plan, is_probe=series.failed_at is not None)
    doubtful = union(
        () if is_resting else series.bad,
        series.emptied if rereads.is_recheck_due(series, now, back_off) else (),
    )
    if doubtful and (plan := plan_recheck(timing, doubtful, now)).new:
        yield Task(metric, series, plan)
    is_misjudged = series.complete and series.judged_with != policy_key(metric)
    if is_misjudged or (is_recipient and unreported.reportable(series)):
        yield Task(metric, series)


def _overlaps(task: Task, span: Span | None) -> bool:
    if span is None or task.plan is None:
        return True
    return bool(intersect(task.plan.new or [task.plan.target.window], [span]))


def _failed_trigger(metric: Metric, series: Series, now: float) -> Iterator[Target]:
    """What a trigger asked for is still collected after it has failed."""
    at, timing = series.failed_trigger, metric.timing
    if at is not None and at <= now:
        target = trigger_target(timing, at)
        if not timing.is_full_table or target.window.holds(now):
            yield target
