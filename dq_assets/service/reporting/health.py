"""Health over time: how long each table was healthy, anomalous, failing or not collected."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import chain, pairwise, starmap
from typing import NamedTuple

import numpy as np

from dq_assets.core.grouping import grouped
from dq_assets.core.spans import Instant, Span, Spans, subtract, union
from dq_assets.core.timing import SCHEDULED
from dq_assets.service.collecting.overdue import allowance
from dq_assets.service.reporting.cohorts import Cohort
from dq_assets.service.reporting.responses import Outcome, Response, Responses, outcome_of, sum_up
from dq_assets.service.viewing.health import Health, State
from dq_assets.store.lapses import Lapse, LapseKind
from dq_assets.store.reports import Outline


class Seconds(NamedTuple):
    """Time in each state, added up over tables. A table is in the first that holds."""

    failing: int = 0
    overdue: int = 0
    anomalous: int = 0
    healthy: int = 0

    @property
    def share(self) -> float | None:
        """How much of it was healthy; None if nothing is known of that time."""
        return self.healthy / total if (total := sum(self)) else None


Layers = tuple[Spans, ...]
"""For each state, the time that one table was in that state or a worse one."""


@dataclass(eq=False)
class _Part:
    """The metrics of one table that have the same owners and tags."""

    table: str
    owners: tuple[str, ...]
    tags: tuple[str, ...]
    failing: set[tuple[int, int]] = field(default_factory=set)
    overdue: set[tuple[int, int]] = field(default_factory=set)
    anomalous: set[tuple[int, int]] = field(default_factory=set)
    judged: set[tuple[int, int]] = field(default_factory=set)
    responses: list[Response] = field(default_factory=list)


@dataclass(frozen=True)
class HealthRow:
    """A table, an owner's or a tag's share of the tables, or everything."""

    name: str | None
    seconds: Seconds
    layers: Sequence[Layers]
    parts: Sequence[_Part]
    edges: Sequence[Instant]

    @cached_property
    def steps(self) -> list[Seconds]:
        edges, sums = np.array(self.edges), [np.zeros(len(self.edges) - 1, np.int64)]
        for spans in zip(*self.layers, strict=True) if self.layers else [()] * len(Seconds._fields):
            ends = np.fromiter(chain.from_iterable(chain.from_iterable(spans)), np.int64)
            reached = np.clip(edges, ends[0::2, None], ends[1::2, None]).sum(axis=0)
            sums.append(np.diff(reached))
        return list(map(Seconds._make, np.diff(sums, axis=0).T.tolist()))

    @cached_property
    def incidents(self) -> Responses:
        once = {each.group_id: each for part in self.parts for each in part.responses}
        return sum_up(once.values(), Span(self.edges[0], self.edges[-1]))


class HealthReport:
    """Its lists have the least healthy first, and are worked out when they are asked for."""

    def __init__(self, parts: list[_Part], edges: list[Instant], now: int) -> None:
        self._parts, self._edges = parts, edges
        self._of_table = cache(partial(_layers, past=Span(edges[0], min(edges[-1], now))))
        self.has_owners = any(part.owners for part in parts)
        self.has_tags = any(part.tags for part in parts)
        self.whole = self._row(None, parts)

    @cached_property
    def tables(self) -> list[HealthRow]:
        return self._rows(lambda part: [part.table])

    @cached_property
    def owners(self) -> list[HealthRow]:
        """The metrics with no owner make a row with no name, unless none has one."""
        return self._rows(lambda part: part.owners or [None]) if self.has_owners else []

    @cached_property
    def tags(self) -> list[HealthRow]:
        return self._rows(lambda part: part.tags)

    def _rows(self, names: Callable[[_Part], Sequence[str | None]]) -> list[HealthRow]:
        named: dict[str | None, list[_Part]] = {}
        for part in self._parts:
            for name in names(part):
                named.setdefault(name, []).append(part)
        return sorted(starmap(self._row, named.items()), key=_rank)

    def _row(self, name: str | None, parts: list[_Part]) -> HealthRow:
        tables = [
            self._of_table(tuple(some)) for some in grouped(parts, lambda p: p.table).values()
        ]
        seconds = Seconds(*map(sum, zip(*(each for _, each in tables), strict=True)))
        return HealthRow(name, seconds, [layers for layers, _ in tables], parts, self._edges)


def health_over_time(
    cohorts: Iterable[Cohort],
    lapses: Iterable[tuple[Sequence[int], Sequence[Lapse]]],
    incidents: Iterable[Outline],
    responses: Iterable[Response],
    edges: list[Instant],
    now: int,
) -> HealthReport:
    """`edges` are those of the period's steps."""
    alike: dict[object, _Part] = {}
    by_metric: dict[str, _Part] = {}
    by_series: dict[int, _Part] = {}
    for each, series_ids in cohorts:
        table, parts = each.metric.table.name, set()
        for metric, series_id in series_ids.items():
            key = table, metric.owners, metric.tags
            part = alike.get(key) or alike.setdefault(key, _Part(*key))
            by_metric[metric.name] = by_series[series_id] = part
            parts.add(part)
        for part in parts:
            _add_series(part, each, now)
    for ids, shared in lapses:
        failing = [each[1:] for each in shared if each.kind == LapseKind.FAILING]
        overdue = [each[1:] for each in shared if each.kind == LapseKind.OVERDUE]
        for part in {by_series[key] for key in ids if key in by_series}:
            part.failing.update(failing)
            part.overdue.update(overdue)
    for incident in incidents:
        outcome = outcome_of(incident.state, incident.resolution)
        if incident.series_id in by_series and outcome in (Outcome.ACTIVE, Outcome.RESOLVED):
            # One that was closed by hand is faulty for as long as its windows are.
            end = now if outcome is Outcome.ACTIVE else incident.window_end
            by_series[incident.series_id].anomalous.add((incident.window_start, end))
    for response in responses:
        for name in response.metrics:
            if name in by_metric:
                by_metric[name].responses.append(response)
    return HealthReport(list(alike.values()), edges, now)


def _add_series(part: _Part, health: Health, now: int) -> None:
    metric, series = health.metric, health.series
    read, timing = series.complete, metric.timing
    if len(read) > 1:
        hull = Span(read[0].start, read[-1].end)
        if timing.is_full_table and timing.schedule != SCHEDULED:
            read = (hull,)  # It is not meant to be read in every window.
        else:
            expected = Span(max(hull.start, timing.first_start(series.registered_at)), hull.end)
            part.overdue.update(subtract([expected], read))
    if metric.monitor:
        part.judged.update(read)
    if health.state is State.FAILING:
        part.failing.add((int(series.failing_since or now), now))
    if health.due_since and now - health.due_since > allowance(timing):
        part.overdue.add((int(health.due_since), now))


def _layers(parts: tuple[_Part, ...], past: Span) -> tuple[Layers, Seconds]:
    """Lay some parts of one table over each other."""
    layers: list[Spans] = []
    worse, lengths, (start, end) = union(), [0], past
    for spans in zip(*((p.failing, p.overdue, p.anomalous, p.judged) for p in parts), strict=True):
        own = [
            (a if a > start else start, b if b < end else end) for each in spans for a, b in each
        ]
        worse = union(worse, own) if own else worse
        layers.append(worse)
        lengths.append(sum([b - a for a, b in worse]))
    return tuple(layers), Seconds(*(b - a for a, b in pairwise(lengths)))


def _rank(row: HealthRow) -> tuple[float, str]:
    """One of which nothing is known comes after the troubled, and before the sound."""
    share = row.seconds.share
    return 1 - 1e-12 if share is None else share, row.name or ""
