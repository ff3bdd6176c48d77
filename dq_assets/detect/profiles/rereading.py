"""A stored point of a profile, beside a new reading of its window."""

import json
from typing import Any, NamedTuple

import numpy as np

from dq_assets.core.monitor import Status
from dq_assets.core.points import Point
from dq_assets.core.profiles import ROWS, stored
from dq_assets.detect import constants as c
from dq_assets.detect.profiles.points import after_verdict, counts_of, verdict_of
from dq_assets.detect.profiles.properties import Matrix
from dq_assets.detect.profiles.readings import age_slack, ripened_between, spoiled
from dq_assets.detect.profiles.verdicts import Superseded


class _Kept(NamedTuple):
    """A `Superseded` reading, as a trace holds it."""

    age: int
    detail: dict[str, Any] | None
    is_flagged: bool
    table_rows: int


def _kept_by(point: Point) -> list[_Kept]:
    line = after_verdict(point)
    return [_Kept(*each) for each in json.loads(line)] if line else []


def age_of(point: Point) -> float:
    return point.collected_at - point.window_end


def superseded_of(slice_key: str, point: Point) -> tuple[Superseded, ...]:
    if slice_key == ROWS:
        return ()
    return tuple(
        Superseded(age, counts_of(slice_key, detail) if detail else None, is_flagged, table_rows)
        for age, detail, is_flagged, table_rows in _kept_by(point)
    )


def as_young_as(other: Point, point: Point) -> Point | None:
    """Return a column's point as it was last read by the age of another, if it was."""
    most = age_of(other) + age_slack(age_of(other), other.window_end - other.window_start)
    if age_of(point) <= most:
        return point
    kept = _kept_by(point)
    count = sum(each.age <= most for each in kept)
    if not count or kept[count - 1].is_flagged:
        return None
    details = [stored(each.detail) for each in kept[count - 1 :] if each.detail]
    return point._replace(detail=next(iter(details), point.detail))


def has_aged(old: Point, new: Point) -> bool:
    """Whether a column that should ripen is to be judged again, though it has not changed."""
    gap, step = new.collected_at - old.collected_at, old.window_end - old.window_start
    return 2 * gap >= step and old.status != Status.ANOMALOUS and verdict_of(old).is_ripening


def superseding(slice_key: str, old: Point, new: Point) -> Point:
    """Have a column's new reading keep a few of the old ones, in case that column ripens."""
    if slice_key == ROWS:
        return new
    kept, step = _kept_by(old), old.window_end - old.window_start
    age, gap = age_of(old), new.collected_at - old.collected_at
    is_flagged = old.status == Status.ANOMALOUS
    is_mended = is_flagged and gap < age_slack(age, step)
    is_due = not kept or age > c.SUPERSEDED_AGES * kept[-1].age + age_slack(0, step)
    is_whole = old.row_count and old.status != Status.PARTIAL
    if is_due and is_whole and not is_mended and (matrix := _pair(slice_key, old, new)):
        first, latest = np.indices((2, 2))[0]
        growth = np.full(2, new.row_count / old.row_count)
        has_ripened = ripened_between(matrix, first, latest, growth).any()
        # Most only got a few late rows, but a short time is too little to tell.
        is_needed = has_ripened or 2 * gap < max(step, age)
        detail = json.loads(old.detail or "") if is_needed else None
        kept.append(_Kept(round(age), detail, is_flagged, old.row_count))
    return new._replace(trace=b"\n" + stored(kept).encode()) if kept else new


def are_alike(slice_key: str, old: Point, new: Point) -> bool:
    """Whether two readings of a window show the same, but for some late rows or for their age."""
    if not (matrix := _pair(slice_key, old, new)):
        return old.detail == new.detail
    if verdict_of(old).is_ripening:
        return not spoiled(matrix, *matrix.values).any()
    is_steady = ~np.isin(matrix.kind, ("high", "low", "tied", "repeated", "variety"))
    most = np.where(matrix.is_share, *c.ALIKE)
    return not (abs(matrix.values[0] - matrix.values[1]) > most)[is_steady].any()


def _pair(slice_key: str, *points: Point) -> Matrix | None:
    counts = [counts_of(slice_key, json.loads(each.detail or "{}")) for each in points]
    slices: list[list[Any]] = [counts] if slice_key == ROWS else [[None, None], counts]
    return None if None in counts else Matrix([np.nan, np.nan], slices, [()] * len(slices))
