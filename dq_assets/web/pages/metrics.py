"""A metric's page."""

from fastapi import Response

from dq_assets.core.monitor import Sensitivity
from dq_assets.core.text import slice_label
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.viewing import charts, health
from dq_assets.service.viewing.distributions import distribution
from dq_assets.service.viewing.extents import extent
from dq_assets.service.viewing.plans import metric_plans
from dq_assets.service.viewing.profile_grids import profile_grid
from dq_assets.web import collection_panel
from dq_assets.web.health_api import Search
from dq_assets.web.pages.visits import HIGHLIGHTS, Page, PageNumber, ThisVisit, page_at
from dq_assets.web.site import UnixTime, find_metric

_SLICE_CARDS = 12


@page_at("/metrics/{name}")
def metric_page(
    visit: ThisVisit,
    name: str,
    slice: str | None = None,
    window: UnixTime = None,
    before: UnixTime = None,
    find: Search = "",
    sensitivity: Sensitivity | None = None,
    page: PageNumber = 1,
) -> Response:
    workspace, now = visit.workspace, visit.now
    metric = find_metric(workspace, name)
    [found] = health.assess(workspace, [metric], now)
    [plan] = metric_plans(workspace, [metric], now)
    with workspace.store.read() as db:
        chosen = charts.choose_slice(db, metric, found.series.id, slice)
        slices = [] if metric.is_profile else charts.slices(db, found.series.id)
        grid = shown = None
        if metric.is_profile:
            grid = profile_grid(db, metric, found.series.id, before)
            if window is None and before and grid.windows:
                window = grid.windows[-1].start
            shown = distribution(db, metric, found.series.id, chosen.key, window)
    matching = slices
    for word in find.casefold().split():
        matching = [pair for pair in matching if word in slice_label(pair[0].key).casefold()]
    groups = list_groups(workspace, metrics=[metric], limit=HIGHLIGHTS, active_first=True)
    # Each group is shown by this metric's part in it.
    groups = [g.led_by(next(m for m in g.members if m.metric == metric.name)) for g in groups]
    return visit.show(
        "metric.html",
        metric=metric,
        health=found,
        plan=plan,
        panel=collection_panel.draw(plan, now),
        is_learned=charts.is_learned(metric),
        grid=grid,
        columns=Page(grid.rows if grid else [], page),
        place={
            key: value
            for key, value in {"before": before, "page": page > 1 and page}.items()
            if value
        },
        distribution=shown,
        chosen=chosen,
        slices=slices,
        find=find,
        sensitivity=sensitivity,
        cards=Page(matching, page, _SLICE_CARDS),
        extent=extent([found], now),
        groups=groups,
    )
