"""The explorer's pages."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from dq_assets.core.incidents import IncidentState
from dq_assets.core.spans import Span
from dq_assets.detect.incidents.causality import follows
from dq_assets.service.incidents import actions, timelines
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.incidents.wording import ending
from dq_assets.service.investigating import causes
from dq_assets.service.viewing import charts, health
from dq_assets.service.viewing.distributions import distribution
from dq_assets.service.viewing.health import Health, State
from dq_assets.service.viewing.loads import describe_wait, load_reports
from dq_assets.service.viewing.plans import metric_plans
from dq_assets.service.viewing.profile_grids import profile_grid
from dq_assets.store.incidents import ACTIVE
from dq_assets.web import collection_panel
from dq_assets.web.health_api import Search
from dq_assets.web.rendering import render
from dq_assets.web.site import IncidentId, ThisSite, UnixTime, find_metric, find_table

router = APIRouter(prefix="/dq", include_in_schema=False)

_PER_PAGE = 40
_HIGHLIGHTS = 6
_SLICE_CARDS = 12
_CONTEXT_WINDOWS = 28

_PageNumber = Annotated[int, Query(ge=1, le=10_000)]


class _Page:
    def __init__(self, every: Sequence[Any], number: int) -> None:
        # Lists shrink while people read them, so a page past the end shows the last one.
        self.previous = min(number - 1, max(len(every) - 1, 0) // _PER_PAGE)
        self.every, self.first = every, self.previous * _PER_PAGE
        self.items = every[self.first : self.first + _PER_PAGE]
        self.next = self.previous + 2 if self.first + _PER_PAGE < len(every) else 0


class _Visit:
    def __init__(self, request: Request, site: ThisSite) -> None:
        self._request = request
        self.workspace, self._mistake = site.view()
        self.now = site.clock()

    def show(self, template: str, **values: Any) -> Response:
        project = self.workspace.project
        values |= {"project": project, "mistake": self._mistake, "now": self.now}
        with self.workspace.store.read() as db:
            values["points"] = charts.LatestPoints(db, project)
            return render(self._request, template, **values)


_ThisVisit = Annotated[_Visit, Depends()]


@router.get("")
def overview(
    visit: _ThisVisit, q: Search = "", state: State | None = None, page: _PageNumber = 1
) -> Response:
    workspace, project = visit.workspace, visit.workspace.project
    healths = health.assess(workspace, project.select(), visit.now)
    is_search = bool(q.strip() or state)
    matches = _Page(health.search(healths, q, state) if is_search else [], page)
    tables = _Page([] if is_search else health.by_table(project.tables.values(), healths), page)
    groups = list_groups(workspace, limit=_HIGHLIGHTS, active_first=True)
    return visit.show(
        "overview.html",
        q=q,
        state=state,
        is_search=is_search,
        counts=health.count_states(healths),
        active=health.active_groups(workspace),
        uncollected=health.uncollected(healths),
        unloaded=len({each.metric.table.name for each in healths if each.awaited}),
        matches=matches,
        tables=tables,
        groups=groups,
    )


@router.get("/tables/{name}")
def table_page(visit: _ThisVisit, name: str, page: _PageNumber = 1) -> Response:
    workspace = visit.workspace
    table = find_table(workspace, name)
    metrics = workspace.metrics_by_table.get(table.name, [])
    healths = health.assess(workspace, metrics, visit.now)
    groups = list_groups(workspace, metrics=metrics, states=ACTIVE, limit=_HIGHLIGHTS)
    held = next((each for each in healths if each.awaited), None)
    with workspace.store.read() as db:
        reports = load_reports(db, metrics, {each.metric.name: each.series for each in healths})
    loads = reports.get(held.metric.name) if held else next(iter(reports.values()), None)
    return visit.show(
        "table.html",
        health=health.TableHealth(table, healths),
        profiles=[each for each in healths if each.metric.is_profile],
        metrics=_Page([each for each in healths if not each.metric.is_profile], page),
        triggered=[metric for metric in metrics if metric.timing.is_triggered],
        uncollected=health.uncollected(healths),
        extent=_extent(healths, visit.now),
        groups=groups,
        loads=loads,
        waiting=held and held.awaited and describe_wait(held.metric, held.series, held.awaited),
    )


@router.get("/metrics/{name}")
def metric_page(
    visit: _ThisVisit,
    name: str,
    slice: str | None = None,
    window: UnixTime = None,
    before: UnixTime = None,
    page: _PageNumber = 1,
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
    groups = list_groups(workspace, metrics=[metric], limit=_HIGHLIGHTS, active_first=True)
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
        columns=_Page(grid.rows if grid else [], page),
        place={
            key: value
            for key, value in {"before": before, "page": page > 1 and page}.items()
            if value
        },
        distribution=shown,
        chosen=chosen,
        slices=slices,
        cards=slices[:_SLICE_CARDS],
        extent=_extent([found], now),
        groups=groups,
    )


@router.get("/incidents")
def incident_list(
    visit: _ThisVisit,
    state: Literal["active", "closed", "rejected"] | None = None,
    page: _PageNumber = 1,
) -> Response:
    states = ACTIVE if state == "active" else state and [IncidentState(state)]
    found = list_groups(
        visit.workspace, states=states, limit=page * _PER_PAGE + 1, active_first=True
    )
    return visit.show("incidents.html", state=state, page=_Page(found, page))


@router.get("/incidents/{incident}")
def incident_page(
    visit: _ThisVisit, incident: IncidentId, member: int | None = None, window: UnixTime = None
) -> Response:
    workspace = visit.workspace
    history = timelines.timeline(workspace, incident)
    group = history.group
    # A group goes by the id of its oldest member, which need not be its likeliest cause.
    is_group = member is None and incident == group.id
    focus = group.lead if is_group else group.member(member or incident)
    metric = workspace.project.metrics.get(focus.metric)
    context = strip = shown = None
    window = window if window is not None and focus.span.holds(window) else None
    if metric and health.assess(workspace, [metric], visit.now)[0].series.id == focus.series_id:
        grid = metric.timing.grid
        end = min(grid.shift(focus.window_end, _CONTEXT_WINDOWS // 4), grid.floor(visit.now))
        context = Span(
            grid.shift(focus.window_start, -_CONTEXT_WINDOWS), max(end, focus.window_end)
        )
        if metric.is_profile:
            at = focus.window_start if window is None else window
            before = grid.shift(grid.floor(at), _CONTEXT_WINDOWS // 2)
            with workspace.store.read() as db:
                strip = profile_grid(db, metric, focus.series_id, before, focus.slice)
                shown = distribution(db, metric, focus.series_id, focus.slice, at)
    return visit.show(
        "incident.html",
        is_broken_down=not strip or causes.is_broken_down(workspace, focus),
        strip=strip,
        distribution=shown,
        window=window,
        group=group,
        focus=focus,
        metric=metric,
        context=context,
        members=group.members[:_PER_PAGE],
        history=history,
        ending=None if focus.state.is_active else ending(focus),
        lesson=actions.lesson(workspace, focus),
        is_acceptable=bool(actions.acceptable(workspace, group.members)),
        follows_lead=follows(focus, focus.first, group.lead),
    )


def _extent(healths: Sequence[Health], now: float) -> Span:
    """Return the time that charts cover: to the last window that is read or should have been."""
    starts, ends = [], []
    for metric, series, *_ in healths:
        timing = metric.timing
        is_ahead = timing.partial or timing.is_full_table
        latest = timing.grid.window(now)
        complete = series.complete
        starts.append(complete[0].start if complete else series.first_partition)
        ends.append(latest.end if is_ahead else latest.start)
        ends += [span.end for span in complete[-1:]]
    start = min(starts, default=int(now))
    end = max([start + 1, *ends])
    if healths and end - start <= 2 * min(h.metric.timing.grid.interval.seconds for h in healths):
        start -= end - start  # Or a first point would stand on the axis.
    return Span(start, end)
