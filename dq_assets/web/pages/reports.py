"""The report."""

from itertools import pairwise
from typing import Annotated, Literal

from fastapi import Query, Response

from dq_assets.core.errors import DqError
from dq_assets.core.spans import Span
from dq_assets.core.times import format_span
from dq_assets.service.reporting import wording
from dq_assets.service.reporting.reports import make_report
from dq_assets.service.reporting.scopes import read_metrics
from dq_assets.web.pages.visits import Page, PageNumber, ThisVisit, page_at
from dq_assets.web.report_api import LONGEST_SELECTION, Dates

_ROWS = 12


@page_at("/report")
def report_page(
    visit: ThisVisit,
    dates: Dates,
    select: Annotated[str, Query(max_length=LONGEST_SELECTION)] = "",
    channel: str = "",
    by: Literal["tables", "owners", "tags"] = "tables",
    page: PageNumber = 1,
) -> Response:
    workspace, project = visit.workspace, visit.workspace.project
    period = dates.period(project, visit.now)
    shared = {"period": period, "select": select, "channel": channel}
    # A name may hold spaces, which otherwise part the patterns.
    patterns = [select] if select and project.matching(select) else select.split()
    try:
        metrics = read_metrics(project, patterns, channel or None)
    except DqError as error:
        return visit.show("report.html", **shared, report=None, refusal=project.redact(str(error)))
    report = make_report(workspace, metrics, period, visit.now)
    views = ["tables", *["owners"] * report.health.has_owners, *["tags"] * report.health.has_tags]
    by = by if by in views else "tables"
    return visit.show(
        "report.html",
        **shared,
        report=report,
        query=[*(("select", each) for each in patterns), *[("channel", channel)] * bool(channel)],
        by=by,
        views=views,
        rows=Page(getattr(report.health, by), page, _ROWS),
        steps=[format_span(Span(*each), period.days) for each in pairwise(period.edges)],
        say=wording,
    )
