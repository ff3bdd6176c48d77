"""Stored history, as another monitor would judge it. Nothing is stored."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from heapq import nsmallest
from typing import Any, NamedTuple

from sqlalchemy import Connection

from dq_assets.config.edits.drafting import inline, typed
from dq_assets.config.edits.monitors import Proposal
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor, Status
from dq_assets.core.points import Point
from dq_assets.core.times import iso
from dq_assets.detect.incidents.episodes import find_episodes
from dq_assets.service.collecting.judging import Judge
from dq_assets.service.collecting.profiles import judge_slices
from dq_assets.service.investigating.proposals import with_settings
from dq_assets.service.policy import policy_key
from dq_assets.service.workspace import Workspace
from dq_assets.store import points as point_store
from dq_assets.store.points import UNSLICED, Slice
from dq_assets.store.series import Series

_Slices = dict[Slice, list[Point]]


class FlaggedPoint(NamedTuple):
    """A point that the configured monitor flags, or the proposed one, or both."""

    slice: str
    point: Point
    """With the verdict that flags it; the proposed one if both do."""
    current: bool
    proposed: bool


class Tally(NamedTuple):
    flagged: int
    incidents: int


class Comparison(NamedTuple):
    metric: Metric
    points: int
    slices: int
    current: Tally
    proposed: Tally
    flags: list[FlaggedPoint]

    def most_telling(self, count: int) -> list[FlaggedPoint]:
        """Return some flags: those that would change before the others, and the latest first."""
        return nsmallest(
            count, self.flags, lambda f: (f.current == f.proposed, -f.point.window_start)
        )


def replay(
    workspace: Workspace,
    metric: Metric,
    monitor: Monitor | None,
    slice_key: str = "",
    *,
    is_new: bool = False,
) -> list[Point]:
    """Return one slice's points, oldest first, with the verdicts of `monitor`."""
    with workspace.store.read() as db:
        judge = _judge(workspace, db, replace(metric, monitor=monitor))
        for stored in _stored(db, judge, slice_key):
            for each, points in _judged(db, judge, stored, is_new).items():
                if each.key == slice_key:
                    return points
    return []


def keeps_verdicts(series: Series, proposal: Proposal) -> bool:
    """Whether it is the monitor that gave the stored verdicts, which are then not given again."""
    return series.judged_with == policy_key(proposal.metric) and not proposal.is_beside


def compare(workspace: Workspace, metric: Metric, settings: Mapping[str, Any]) -> Comparison:
    return effect(workspace, metric, Proposal(with_settings(workspace, metric, settings), settings))


def effect(workspace: Workspace, metric: Metric, proposal: Proposal) -> Comparison:
    """Judge every slice both ways."""
    points, slices, incidents = 0, 0, [0, 0]
    flags: list[FlaggedPoint] = []
    both = Proposal(metric, {}), proposal
    with workspace.store.read() as db:
        judges = [_judge(workspace, db, each.metric) for each in both]
        for stored in _stored(db, judges[0]):
            sides = [
                stored
                if keeps_verdicts(judge.series, side)
                else _judged(db, judge, stored, side.is_beside)
                for judge, side in zip(judges, both, strict=True)
            ]
            for each, some in stored.items():
                points, slices = points + len(some), slices + bool(some and each.key)
                flagged = [
                    {p.window_start: p for p in side[each] if p.status == Status.ANOMALOUS}
                    for side in sides
                ]
                for at, judge in enumerate(judges):
                    if flagged[at]:
                        monitor = judge.metric.monitor or Monitor()
                        incidents[at] += len(find_episodes(sides[at][each], monitor))
                was, would = flagged
                flags += (
                    FlaggedPoint(each.key, point, start in was, start in would)
                    for start, point in sorted((was | would).items())
                )
    current = Tally(sum(flag.current for flag in flags), incidents[0])
    proposed = Tally(sum(flag.proposed for flag in flags), incidents[1])
    return Comparison(metric, points, slices, current, proposed, flags)


def comparison_json(found: Comparison, settings: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "metric": found.metric.name,
        "points": found.points,
        "current": found.current._asdict(),
        "proposed": found.proposed._asdict(),
        "flags": [
            {
                "slice": json.loads(flag.slice) if flag.slice else None,
                "window_start": iso(flag.point.window_start),
                "value": flag.point.value,
                "current": flag.current,
                "proposed": flag.proposed,
                "reason": flag.point.reason,
            }
            for flag in found.flags
        ],
        "yaml": as_yaml(settings),
    }


def as_yaml(settings: Mapping[str, Any]) -> str:
    """Return the lines of dq.yaml for settings that `compare` has accepted."""
    lines = [f"  {key}: {inline(typed(value))}" for key, value in settings.items()]
    return "\n".join(["monitor:", *lines]) if lines else ""


def _judge(workspace: Workspace, db: Connection, metric: Metric) -> Judge:
    return Judge(metric, workspace.series(db, [metric])[metric.name])


def _stored(db: Connection, judge: Judge, only: str | None = None) -> Iterator[_Slices]:
    """Yield the slices that are judged together, or `only` those that bear on one."""
    slices = [UNSLICED, *point_store.slices(db, judge.series.id)]
    is_profile = judge.metric.is_profile
    for batch in [slices] if is_profile else [[s] for s in slices if only in (None, s.key)]:
        yield {each: point_store.load(db, judge.series.id, each.id) for each in batch}


def _judged(db: Connection, judge: Judge, stored: _Slices, is_new: bool) -> _Slices:
    """A metric that `is_new` has had no feedback."""
    read = {each: [p for p in some if p.status != Status.ERROR] for each, some in stored.items()}
    if is_new:
        read = {each: [p._replace(feedback=0) for p in some] for each, some in read.items()}
    judged = judge_slices(db, judge, read)
    for each, some in stored.items():
        if len(some) > len(read[each]):
            failed = (point for point in some if point.status == Status.ERROR)
            judged[each] = sorted([*judged[each], *failed], key=lambda point: point.window_start)
    return judged
