"""A metric's points, chosen for drawing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from dq_assets.config.edits.monitors import Proposal
from dq_assets.core.errors import NotFoundError
from dq_assets.core.incidents import Incident
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.points import WHOLE_SLICE_ID, Point
from dq_assets.core.project import Project
from dq_assets.core.readings import WHOLE
from dq_assets.core.spans import Instant, Span
from dq_assets.service.investigating import backtests
from dq_assets.service.viewing import sparklines
from dq_assets.service.viewing.profile_grids import ProfileGrid, profile_grid
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents
from dq_assets.store import points as point_store
from dq_assets.store.points import ALL_TIME, SliceNow

DEFAULT_BUCKETS = 1_000
UNTHINNED = 2**62
_WINDOWS_AFTER = 5

_OUTLINE = np.dtype([("start", "i8"), ("end", "i8"), ("value", "f8"), ("status", "O")])


class SliceRef(NamedTuple):
    id: int
    key: str


class Chart(NamedTuple):
    slice: str
    points: list[Point]
    breaks: list[bool]
    """For each point, whether a window since the point before it has no value."""
    total: int
    """How many points there were before thinning."""


class LatestPoints(NamedTuple):
    """Reads the few points that a row of a list shows."""

    db: Connection
    project: Project

    def of_slice(self, series_id: int, slice_id: int, end: Instant = ALL_TIME.end) -> list[Point]:
        return point_store.latest(self.db, series_id, slice_id, sparklines.POINTS, end)

    def of_metric(self, metric: Metric, series_id: int) -> tuple[str, list[Point]]:
        """Return the key of the slice that is most worth a look, and its points."""
        shown = choose_slice(self.db, metric, series_id)
        return shown.key, self.of_slice(series_id, shown.id)

    def of_profile(self, metric: Metric, series_id: int) -> ProfileGrid:
        return profile_grid(self.db, metric, series_id)

    def of_incident(self, incident: Incident) -> list[Point]:
        """Return the points that lead up to it, and a few after it."""
        metric = self.project.metrics.get(incident.metric)
        end = metric and metric.timing.grid.shift(incident.window_end, _WINDOWS_AFTER)
        return self.of_slice(incident.series_id, incident.slice_id, end or ALL_TIME.end)


def chart(
    workspace: Workspace,
    metric: Metric,
    slice_key: str | None = None,
    span: Span = ALL_TIME,
    buckets: int = DEFAULT_BUCKETS,
    proposal: Proposal | None = None,
) -> Chart:
    """Return the points that overlap `span`; with a `proposal`, as that would have judged them."""
    if span.start != ALL_TIME.start:
        span = Span(metric.timing.grid.floor(span.start), span.end)
    with workspace.store.read() as db:
        series = workspace.series(db, [metric])[metric.name]
        shown = choose_slice(db, metric, series.id, slice_key)
        if proposal is None or backtests.keeps_verdicts(series, proposal):
            return _stored(db, series.id, shown, span, buckets)
    tried = proposal.metric
    facts = repr((workspace.store.place, series, tried.monitor, tried.peers, proposal.is_beside))
    points, outline = _replayed(_Replay(workspace, proposal, shown.key, facts))
    first, last = np.searchsorted(outline["start"], span).tolist()
    kept, breaks = _thin(outline[first:last], buckets)
    return Chart(shown.key, [points[first + index] for index in kept], breaks, last - first)


@dataclass(frozen=True)
class _Replay:
    workspace: Workspace = field(compare=False)
    proposal: Proposal = field(compare=False)
    slice: str
    facts: str
    """All that its verdicts depend on. A series changes whenever one of its points does."""


@lru_cache(maxsize=2)
def _replayed(asked: _Replay) -> tuple[list[Point], NDArray[Any]]:
    """A long history takes seconds to judge, which a zoom or a refresh should not take again."""
    metric, is_new = asked.proposal.metric, asked.proposal.is_beside
    points = backtests.replay(asked.workspace, metric, metric.monitor, asked.slice, is_new=is_new)
    rows = [(p.window_start, p.window_end, p.value, p.status) for p in points]
    return points, np.array(rows, _OUTLINE)


def is_learned(metric: Metric) -> bool:
    is_structure = metric.measure.declared.nature is Nature.STRUCTURE
    return bool(metric.monitor and not metric.monitor.is_manual and not is_structure)


def choose_slice(
    db: Connection, metric: Metric, series_id: int, key: str | None = None
) -> SliceRef:
    """Return the slice with this key; for none, one with an incident, or else the largest."""
    if key:
        found = point_store.slice_id(db, series_id, key) if "\0" not in key else None
        if found is None:
            raise NotFoundError(f"{metric.name} has no such slice.")
        return SliceRef(found, key)
    if metric.is_sliced:
        for troubled in incidents.active_slices(db, series_id).items():
            return SliceRef(*troubled)
        for largest in point_store.slices_now(db, series_id, 1):
            return SliceRef(largest.id, largest.key)
    return SliceRef(WHOLE_SLICE_ID, WHOLE)


def slices(db: Connection, series_id: int) -> list[tuple[SliceNow, bool]]:
    """Return each slice and whether it has an active incident: those first, then by size."""
    troubled = incidents.active_slices(db, series_id)
    found = [(each, each.id in troubled) for each in point_store.slices_now(db, series_id)]
    return sorted(found, key=lambda pair: not pair[1])


def _stored(db: Connection, series_id: int, shown: SliceRef, span: Span, buckets: int) -> Chart:
    # A sliced metric's failed windows are stored once, under no slice.
    owners = list(dict.fromkeys([shown.id, WHOLE_SLICE_ID]))
    parts = [np.array(point_store.outline(db, series_id, each, span), _OUTLINE) for each in owners]
    merged = np.concatenate(parts)
    outline = merged[np.unique(merged["start"], return_index=True)[1]]
    kept, breaks = _thin(outline, buckets)
    starts: list[int] = outline["start"][kept].tolist()
    found: dict[int, Point] = {}
    for owner in owners:
        wanted = [start for start in starts if start not in found]
        found |= {p.window_start: p for p in point_store.points_at(db, series_id, owner, wanted)}
    return Chart(shown.key, [found[start] for start in starts], breaks, len(outline))


def _thin(outline: NDArray[Any], buckets: int) -> tuple[Sequence[int], list[bool]]:
    """Choose points that draw as all would: every anomaly, and what stands out in each bucket."""
    if not len(outline):
        return [], []
    start, value, status = outline["start"], outline["value"], outline["status"]
    is_blank = np.isnan(value)
    is_break = np.r_[False, (start[1:] > outline["end"][:-1]) | is_blank[:-1]]
    keep = np.full(len(outline), len(outline) <= 2 * buckets)
    if not keep[0]:
        bucket = (start - start[0]) * buckets // (start[-1] - start[0] + 1)
        firsts = np.flatnonzero(np.r_[True, np.diff(bucket) > 0])
        sizes = np.diff(np.r_[firsts, len(outline)])
        extremes = [
            value == np.repeat(f.reduceat(value, firsts), sizes) for f in (np.fmin, np.fmax)
        ]
        notable = [status == each for each in (Status.PARTIAL, Status.ERROR)]
        edges = [is_break & ~is_blank, np.roll(is_break, -1) & ~is_blank]
        for marked in (*extremes, *notable, is_blank, *edges):
            at = np.flatnonzero(marked)
            keep[at[np.unique(bucket[at], return_index=True)[1]]] = True
        keep[status == Status.ANOMALOUS] = keep[[0, -1]] = True
    kept = np.flatnonzero(keep)
    return kept.tolist(), (np.diff(np.cumsum(is_break)[kept], prepend=0) > 0).tolist()
