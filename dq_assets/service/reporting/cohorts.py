"""Metrics that are in one and the same state, as a table's mostly are. One is assessed for all."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.metric import Metric
from dq_assets.service.viewing.health import Health, assess
from dq_assets.service.workspace import Workspace
from dq_assets.store import reports, triggers


class Cohort(NamedTuple):
    """Metrics of one table, with the same timing, that were collected alike."""

    health: Health
    """Of the first. What it says of collection and loads holds for all."""
    series_ids: dict[Metric, int]


def cohorts_of(
    workspace: Workspace, db: Connection, metrics: Sequence[Metric], now: float
) -> list[Cohort]:
    is_most = 2 * len(metrics) > len(workspace.project.metrics)
    names = None if is_most else [metric.name for metric in metrics]
    # Until a rename is carried out, the store has a series under another name than its metric's.
    states = () if workspace.renaming.moves else reports.series_states(db, names)
    triggered = {each.series_id for each in triggers.pending(db)}
    kinds, apart = _kinds(workspace), set(metrics)
    alike: defaultdict[object, dict[Metric, int]] = defaultdict(dict)
    for series_id, key, state in states:
        metric, kind = kinds.get(key, (None, 0))
        if metric in apart and series_id not in triggered:
            alike[kind, state][metric] = series_id
            apart.remove(metric)
    by_first = {next(iter(members)): members for members in alike.values()}
    return [
        Cohort(each, by_first.get(each.metric) or {each.metric: each.series.id})
        for each in assess(workspace, [*by_first, *(m for m in metrics if m in apart)], now)
    ]


@lru_cache(maxsize=2)
def _kinds(workspace: Workspace) -> dict[tuple[str, str], tuple[Metric, int]]:
    """By name and fingerprint: the metric, and a number that it shares with those like it."""
    numbers: dict[object, int] = {}
    kinds = {}
    for metric in workspace.project.metrics.values():
        flags = metric.paused, bool(metric.monitor), bool(metric.operands), bool(metric.counterpart)
        number = numbers.setdefault((metric.table.name, metric.timing, flags), len(numbers))
        kinds[metric.name, workspace.fingerprint(metric)] = metric, number
    return kinds
