"""The monitors that raised the most incidents which nobody confirmed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import IncidentState, Resolution
from dq_assets.core.metric import Metric
from dq_assets.core.spans import Span
from dq_assets.service.reporting.cohorts import Cohort
from dq_assets.service.reporting.responses import Turns, is_confirmed
from dq_assets.store.reports import Outline

LISTED = 5
_LEAST_UNCONFIRMED, _LEAST_REJECTED = 3, 2
_PAST = (Resolution.REJUDGED, Resolution.RETIRED)


class Noise(NamedTuple):
    """Its slices' incidents count once for each group."""

    metric: Metric
    incidents: int
    confirmed: int
    rejected: int


def noisiest(
    cohorts: Iterable[Cohort], incidents: Sequence[Outline], turns: Turns, span: Span
) -> list[Noise]:
    """Backfilled history counts too: it shows what a new monitor is going to do.

    `incidents` has whole groups, since to confirm one member is to confirm the fault.
    """
    real = {m.group_id for m in incidents if is_confirmed([t[1] for t in turns.get(m.id, ())])}
    metrics = {key: metric for each in cohorts for metric, key in each.series_ids.items()}
    raised = (
        each
        for each in incidents
        if each.window_start < span.end and each.window_end > span.start
        if each.resolution not in _PAST
    )
    found = []
    for series_id, some in grouped(raised, lambda each: each.series_id).items():
        metric = metrics.get(series_id)
        if len(some) < _LEAST_REJECTED or not (metric and metric.monitor) or metric.paused:
            continue
        groups = {each.group_id for each in some}
        standing = {each.group_id for each in some if each.state != IncidentState.REJECTED}
        confirmed, rejected = standing & real, groups - standing
        if len(rejected) >= _LEAST_REJECTED or len(groups - confirmed) >= _LEAST_UNCONFIRMED:
            found.append(Noise(metric, len(groups), len(confirmed), len(rejected)))
    found.sort(key=lambda each: (each.confirmed - each.incidents, -each.rejected, each.metric.name))
    return found[:LISTED]
