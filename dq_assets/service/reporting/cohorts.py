"""Metrics that are in one and the same state, as a table's mostly are. One is assessed for all."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.metric import Metric
from dq_assets.core.project import Project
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
    states = {} if workspace.renaming.moves else reports.series_states(db, names)
    triggered = {each.series_id for each in triggers.pending(db)}
    kinds, fingerprint = _kinds(workspace.project), workspace.fingerprint
    alike: dict[object, dict[Metric, int]] = {}
    for metric in metrics:
        series_id, state = states.get((metric.name, fingerprint(metric)), (0, None))
        is_apart = state is None or series_id in triggered
        alike.setdefault(metric if is_apart else (kinds[metric], state), {})[metric] = series_id
    by_first = {next(iter(members)): members for members in alike.values()}
    return [
        Cohort(each, by_first[each.metric] | {each.metric: each.series.id})
        for each in assess(workspace, list(by_first), now)
    ]


@lru_cache(maxsize=2)
def _kinds(project: Project) -> dict[Metric, int]:
    numbers: dict[object, int] = {}
    return {
        m: numbers.setdefault((m.table.name, m.timing, *flags), len(numbers))
        for m in project.metrics.values()
        for flags in [(m.paused, bool(m.monitor), bool(m.operands), bool(m.counterpart))]
    }
