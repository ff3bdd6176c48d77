"""A table's page."""

from fastapi import Response

from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.viewing import health
from dq_assets.service.viewing.extents import extent
from dq_assets.service.viewing.loads import describe_wait, load_reports
from dq_assets.store.incidents import ACTIVE
from dq_assets.web.pages.visits import HIGHLIGHTS, Page, PageNumber, ThisVisit, page_at
from dq_assets.web.site import find_table


@page_at("/tables/{name}")
def table_page(visit: ThisVisit, name: str, page: PageNumber = 1) -> Response:
    workspace = visit.workspace
    table = find_table(workspace, name)
    metrics = workspace.metrics_by_table.get(table.name, [])
    healths = health.assess(workspace, metrics, visit.now)
    groups = list_groups(workspace, metrics=metrics, states=ACTIVE, limit=HIGHLIGHTS)
    held = next((each for each in healths if each.awaited), None)
    with workspace.store.read() as db:
        reports = load_reports(db, metrics, {each.metric.name: each.series for each in healths})
    loads = reports.get(held.metric.name) if held else next(iter(reports.values()), None)
    return visit.show(
        "table.html",
        health=health.TableHealth(table, healths),
        profiles=[each for each in healths if each.metric.is_profile],
        metrics=Page([each for each in healths if not each.metric.is_profile], page),
        triggered=[metric for metric in metrics if metric.timing.is_triggered],
        uncollected=health.uncollected(healths),
        extent=extent(healths, visit.now),
        groups=groups,
        loads=loads,
        waiting=held and held.awaited and describe_wait(held.metric, held.series, held.awaited),
    )
