"""Stored points, as the rows of `dq export`."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dq_assets.core.metric import Metric
from dq_assets.core.points import Point
from dq_assets.core.times import iso
from dq_assets.service.workspace import UNREGISTERED, Workspace
from dq_assets.store import points as point_store
from dq_assets.store import series as series_store


class Datapoint(NamedTuple):
    metric: str
    slice: str
    window_start: str
    window_end: str
    value: float | None
    lower: float | None
    upper: float | None
    status: str


_iso = lru_cache(maxsize=16_384)(iso)


def datapoints(
    workspace: Workspace, metrics: Sequence[Metric], *, retired: bool = False
) -> Iterator[Datapoint]:
    """Yield points by metric, slice and time; with `retired`, those of earlier definitions."""
    with workspace.store.read() as db:
        current = workspace.series(db, metrics)
        named = {name: series.id for name, series in current.items() if series.id != UNREGISTERED}
        if retired:
            every = sorted(series_store.load(db, current), key=lambda series: series.id)
            named = {f"{s.metric}@{s.id}": s.id for s in every if s.id != named.get(s.metric)}
        for name, series_id in named.items():
            for each, points in point_store.load_all_slices(db, series_id, sliced=True):
                yield from (datapoint(name, each.key, point) for point in points)


def datapoint(metric: str, slice_key: str, point: Point) -> Datapoint:
    start, end, value = _iso(point.window_start), _iso(point.window_end), exact_value(point)
    return Datapoint(metric, slice_key, start, end, value, point.lower, point.upper, point.status)


def exact_value(point: Point) -> float | None:
    """Return the value, as an int where it is whole."""
    if point.detail and (exact := json.loads(point.detail).get("exact")):
        return int(exact)
    value = point.value
    return int(value) if value is not None and value.is_integer() and abs(value) < 1e18 else value
