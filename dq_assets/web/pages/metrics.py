"""A metric's page."""

from fastapi import Response

from dq_assets.core.text import slice_label
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.investigating.proposals import SettingError
from dq_assets.service.viewing import charts, health
from dq_assets.service.viewing.distributions import distribution
from dq_assets.service.viewing.extents import extent
from dq_assets.service.viewing.plans import metric_plans
from dq_assets.service.viewing.profile_grids import profile_grid
from dq_assets.web import collection_panel, monitor_form
from dq_assets.web.health_api import Search
from dq_assets.web.pages.visits import HIGHLIGHTS, Page, PageNumber, ThisVisit, page_at
from dq_assets.web.preview_api import ThisTrial
from dq_assets.web.site import UnixTime, find_metric

_SLICE_CARDS = 12


@page_at("/metrics/{name}")
def metric_page(
    visit: ThisVisit,
    name: str,
    trial: ThisTrial,
    slice: str | None = None,
    window: UnixTime = None,
    before: UnixTime = None,
    find: Search = "",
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
    try:
        proposal, refusal = trial.on(workspace, metric), None
    except SettingError as error:
        proposal, refusal = None, error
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
        fields=monitor_form.groups(metric),
        trial=trial,
        proposal=proposal,
        refusal=refusal,
        version=[found.series.id, found.series.tickets, found.series.revision, visit.edition],
        cards=Page(matching, page, _SLICE_CARDS),
        extent=extent([found], now),
        groups=groups,
    )
