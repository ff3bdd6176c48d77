"""The first page: what is wrong now, and search."""

from fastapi import Response

from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.viewing import health
from dq_assets.service.viewing.health import State
from dq_assets.web.health_api import Search
from dq_assets.web.pages.visits import HIGHLIGHTS, Page, PageNumber, ThisVisit, page_at
from dq_assets.web.scopes import Label


@page_at("")
def overview(
    visit: ThisVisit,
    q: Search = "",
    state: State | None = None,
    owner: Label = None,
    tag: Label = None,
    page: PageNumber = 1,
) -> Response:
    workspace, project = visit.workspace, visit.workspace.project
    metrics = project.labelled(owner, tag)
    scope = metrics if owner or tag else None
    healths = health.assess(workspace, metrics, visit.now)
    is_search = bool(q.strip() or state)
    matches = Page(health.search(healths, q, state) if is_search else [], page)
    every = health.by_table(project.tables.values() if scope is None else (), healths)
    tables = Page([] if is_search else every, page)
    groups = list_groups(workspace, metrics=scope, limit=HIGHLIGHTS, active_first=True)
    return visit.show(
        "overview.html",
        q=q,
        state=state,
        owner=owner,
        tag=tag,
        names=[metric.name for metric in metrics],
        table_count=len(every),
        is_search=is_search,
        counts=health.count_states(healths),
        active=health.active_groups(workspace, scope),
        uncollected=health.uncollected(healths),
        unloaded=len({each.metric.table.name for each in healths if each.awaited}),
        matches=matches,
        tables=tables,
        groups=groups,
    )
