"""Reports on a period."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query

from dq_assets.core.project import Project
from dq_assets.service.reporting.documents import advice_json, report_json
from dq_assets.service.reporting.quieting import advise
from dq_assets.service.reporting.reports import make_report
from dq_assets.service.reporting.scopes import DEFAULT_DAYS, Period, read_metrics, read_period
from dq_assets.web.site import Shown, ThisSite, find_metric

router = APIRouter(prefix="/api/v1", tags=["Reports"])

LONGEST_SELECTION = 500
_Text = Annotated[str, Query(max_length=LONGEST_SELECTION)]


class _Dates:
    def __init__(
        self,
        days: Annotated[int | None, Query(description=f"Default: {DEFAULT_DAYS}.")] = None,
        start: Annotated[str | None, Query(alias="from", description="The first day.")] = None,
        end: Annotated[str | None, Query(alias="to", description="Not included.")] = None,
    ) -> None:
        self._given = days, start or None, end or None

    def period(self, project: Project, now: float) -> Period:
        return read_period(project, now, *self._given)


Dates = Annotated[_Dates, Depends()]


@router.get("/report")
def get_report(
    site: ThisSite,
    workspace: Shown,
    dates: Dates,
    select: Annotated[list[_Text] | None, Query(max_length=100)] = None,
    channel: Annotated[str | None, Query(description="Only the metrics that it hears of.")] = None,
    advice: Annotated[bool, Query(description="Try settings on the noisiest monitors.")] = True,
) -> dict[str, Any]:
    """Return what `dq report --json` prints."""
    project, now = workspace.project, site.clock()
    period, metrics = dates.period(project, now), read_metrics(project, select or (), channel)
    with workspace.store.snapshot():
        report = make_report(workspace, metrics, period, now)
        noisy = [each.metric for each in report.noisiest if advice]
        return report_json(
            report, {each.name: advise(workspace, each, period.span) for each in noisy}
        )


@router.get("/metrics/{metric}/advice")
def get_advice(site: ThisSite, workspace: Shown, dates: Dates, metric: str) -> dict[str, Any]:
    """Find a setting that would have raised fewer incidents in a period, and lost no fault."""
    period = dates.period(workspace.project, site.clock())
    return advice_json(advise(workspace, find_metric(workspace, metric), period.span))
