"""How each metric and table is doing: its data, and its collection."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from dq_assets.core.metric import Metric, Table
from dq_assets.core.spans import Span
from dq_assets.core.windows import MINUTE
from dq_assets.service.collecting.overdue import backlog, is_behind
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, triggers
from dq_assets.store.series import Series

GRACE = 10 * MINUTE
"""How long work may wait, beyond the sensor's cycle, before it is overdue."""


class State(StrEnum):
    """The worst first."""

    FAILING = "failing"
    OVERDUE = "overdue"
    ANOMALOUS = "anomalous"
    HEALTHY = "healthy"
    WAITING = "waiting"
    PAUSED = "paused"


RANKS = {state: rank for rank, state in enumerate(State)}
UNCOLLECTED = (State.FAILING, State.OVERDUE)


class Health(NamedTuple):
    metric: Metric
    series: Series
    state: State
    incidents: int
    """Those that are active."""
    due_since: float | None
    """When the oldest work that is still to do fell due."""
    is_triggered: bool
    """A trigger is waiting."""
    awaited: Span | None
    """The windows that have ended, and wait for their load."""


class TableHealth(NamedTuple):
    table: Table
    metrics: list[Health]
    """The worst first."""

    @property
    def state(self) -> State:
        worst = self.metrics[0].state if self.metrics else State.WAITING
        held = (
            e.awaited or e.series.collected_at for e in self.metrics if e.state is State.WAITING
        )
        is_waiting = worst is State.HEALTHY and any(held)
        return State.WAITING if is_waiting else worst

    @property
    def lead(self) -> Health | None:
        """The metric that stands for the table: one of the worst, and unsliced if possible."""
        worst = (each for each in self.metrics if each.state is self.state)
        return min(worst, key=lambda each: each.metric.is_sliced, default=None)

    @property
    def collected_at(self) -> float | None:
        return max(filter(None, (each.series.collected_at for each in self.metrics)), default=None)


def assess(workspace: Workspace, metrics: Sequence[Metric], now: float) -> list[Health]:
    """Return the health of each metric, the worst first."""
    with workspace.store.read() as db:
        all_series = workspace.series(db, metrics, now)
        active = incidents.active_by_series(db)
        triggered = {each.series_id: each.received_at for each in reversed(triggers.pending(db))}
    overdue_if_before = now - GRACE - workspace.project.trigger_poll
    found = []
    for metric in metrics:
        series = all_series[metric.name]
        due, waits = (None, None) if metric.paused else backlog(metric.timing, series, now)
        if (at := triggered.get(series.id)) is not None:
            due = min(due or at, at)
        count = active.get(series.id, 0)
        state = _state(metric, series, count, due is not None and due < overdue_if_before)
        if state is State.HEALTHY and (waits or is_behind(metric.timing, series, now)):
            state = State.WAITING
        found.append(Health(metric, series, state, count, due, at is not None, waits))
    return sorted(found, key=lambda each: RANKS[each.state])


def by_table(tables: Iterable[Table], healths: Iterable[Health]) -> list[TableHealth]:
    """Return the health of these tables and of the metrics' own, the worst first."""
    found = {table.name: TableHealth(table, []) for table in tables}
    for each in healths:
        table = each.metric.table
        if table.name not in found:
            found[table.name] = TableHealth(table, [])
        found[table.name].metrics.append(each)
    return sorted(found.values(), key=lambda each: RANKS[each.state])


def count_states(healths: Iterable[Health]) -> dict[State, int]:
    counts = Counter(each.state for each in healths)
    return {state: counts[state] for state in State}


def uncollected(healths: Iterable[Health]) -> list[list[Health]]:
    """Return the metrics that are not being collected, those with one likely cause together."""
    alike: dict[object, list[Health]] = {}
    for each in healths:
        if each.state in UNCOLLECTED:
            error = each.series.error if each.state is State.FAILING else None
            alike.setdefault((each.metric.table.source, error), []).append(each)
    return sorted(alike.values(), key=len, reverse=True)


def search(healths: Iterable[Health], text: str, state: State | None = None) -> list[Health]:
    """Keep the metrics whose source, table, name, type or columns hold each word of `text`."""
    found = [each for each in healths if state in (None, each.state)]
    if not (wanted := text.casefold().split()):
        return found
    return [each for each in found if all(map(_words(each.metric).__contains__, wanted))]


def active_groups(workspace: Workspace, metrics: Iterable[Metric] | None = None) -> int:
    names = None if metrics is None else [metric.name for metric in metrics]
    with workspace.store.read() as db:
        return incidents.active_groups(db, names)


def _words(metric: Metric) -> str:
    table, measure, timing = metric.table, metric.measure, metric.timing
    times = (each.column for each in (timing.timestamp, timing.partition_column) if each)
    columns = (*measure.columns, *measure.slice_by, *filter(None, times))
    words = (table.source, table.relation, metric.name, measure.type, *columns, *metric.labels)
    return " ".join(words).casefold()


def _state(metric: Metric, series: Series, incidents: int, is_overdue: bool) -> State:
    if metric.paused:
        return State.PAUSED
    if series.failing_since is not None:
        return State.FAILING
    if is_overdue:
        return State.OVERDUE
    if incidents:
        return State.ANOMALOUS
    return State.HEALTHY if series.collected_at else State.WAITING
