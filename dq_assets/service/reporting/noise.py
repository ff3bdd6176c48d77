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
    raised = (
        each
        for each in incidents
        if each.window_start < span.end and each.window_end > span.start
        if each.resolution not in _PAST
    )
    repeated = {
        key: some
        for key, some in grouped(raised, lambda each: each.series_id).items()
        if len(some) >= _LEAST_UNCONFIRMED or sum(map(_is_rejected, some)) >= _LEAST_REJECTED
    }
    concerned = {each.group_id for some in repeated.values() for each in some}
    members = (each for each in incidents if each.group_id in concerned)
    real = {m.group_id for m in members if is_confirmed(t[1] for t in turns.get(m.id, ()))}
    metrics = {key: m for c in cohorts for m, key in c.series_ids.items() if key in repeated}
    found = []
    for series_id, metric in metrics.items():
        groups = {each.group_id for each in repeated[series_id]}
        standing = {each.group_id for each in repeated[series_id] if not _is_rejected(each)}
        confirmed, rejected = len(standing & real), len(groups - standing)
        is_noisy = rejected >= _LEAST_REJECTED or len(groups) - confirmed >= _LEAST_UNCONFIRMED
        if is_noisy and metric.monitor and not metric.paused:
            found.append(Noise(metric, len(groups), confirmed, rejected))
    found.sort(key=lambda each: (each.confirmed - each.incidents, -each.rejected, each.metric.name))
    return found[:LISTED]


def _is_rejected(incident: Outline) -> bool:
    return incident.state == IncidentState.REJECTED
