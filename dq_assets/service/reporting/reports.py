"""A report, put together from its parts."""

from collections.abc import Sequence
from typing import NamedTuple

from dq_assets.core.metric import Metric
from dq_assets.service.reporting.cohorts import cohorts_of
from dq_assets.service.reporting.coverage import Coverage, coverage_of
from dq_assets.service.reporting.health import HealthReport, health_over_time
from dq_assets.service.reporting.loads import LoadsReport, loads_on_time
from dq_assets.service.reporting.noise import Noise, noisiest
from dq_assets.service.reporting.responses import Outcome, Response, Responses, responses_of, sum_up
from dq_assets.service.reporting.scopes import Period
from dq_assets.service.workspace import Workspace
from dq_assets.store import lapses
from dq_assets.store import reports as report_store


class Report(NamedTuple):
    period: Period
    now: float
    health: HealthReport
    loads: LoadsReport
    incidents: Responses
    active: list[Response]
    """The groups that are active now, whenever they began, the oldest first."""
    coverage: Coverage
    noisiest: list[Noise]


def make_report(
    workspace: Workspace, metrics: Sequence[Metric], period: Period, now: float
) -> Report:
    """It judges nothing again: `quieting.advise` does that, for each of the noisiest."""
    span, is_whole = period.span, len(metrics) == len(workspace.project.metrics)
    with workspace.store.snapshot(), workspace.store.read() as db:
        cohorts = cohorts_of(workspace, db, metrics, now)
        incidents, turns = report_store.outlines(db, span), report_store.turns(db, span)
        lapsed = lapses.during(db, span)
        loads = loads_on_time(db, cohorts, span)
        coverage = coverage_of(workspace, db, cohorts, is_whole)
    noise = noisiest(cohorts, incidents, turns, span)
    if not is_whole:  # The whole project's has the incidents of removed metrics too.
        names = {metric.name for metric in metrics}
        ids = {key for each in cohorts for key in each.series_ids.values()}
        incidents = [each for each in incidents if each.metric in names or each.series_id in ids]
    responses = responses_of(incidents, turns)
    return Report(
        period,
        now,
        health_over_time(cohorts, lapsed, incidents, responses, period.edges, int(now)),
        loads,
        sum_up(responses, span),
        sorted((r for r in responses if r.outcome is Outcome.ACTIVE), key=lambda r: r.began),
        coverage,
        noise,
    )
