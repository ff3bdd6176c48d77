"""The list of incidents, and an incident's page."""

from typing import Literal

from fastapi import Response

from dq_assets.core.incidents import IncidentState
from dq_assets.core.spans import Span
from dq_assets.detect.incidents.causality import follows
from dq_assets.service.incidents import actions, timelines
from dq_assets.service.incidents.assigning import assignees
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.incidents.listing import mute_selection
from dq_assets.service.incidents.wording import ending
from dq_assets.service.investigating import causes
from dq_assets.service.viewing import health
from dq_assets.service.viewing.distributions import distribution
from dq_assets.service.viewing.profile_grids import profile_grid
from dq_assets.store.incidents import ACTIVE
from dq_assets.web.incident_api import Assignee
from dq_assets.web.pages.visits import PER_PAGE, Page, PageNumber, ThisVisit, page_at
from dq_assets.web.scopes import Label
from dq_assets.web.site import IncidentId, UnixTime

_CONTEXT_WINDOWS = 28


@page_at("/incidents")
def incident_list(
    visit: ThisVisit,
    state: Literal["active", "closed", "rejected"] | None = None,
    owner: Label = None,
    tag: Label = None,
    assignee: Assignee = None,
    page: PageNumber = 1,
) -> Response:
    states = ACTIVE if state == "active" else state and [IncidentState(state)]
    found = list_groups(
        visit.workspace,
        metrics=visit.workspace.project.labelled(owner, tag) if owner or tag else None,
        assignee=assignee,
        states=states,
        limit=page * PER_PAGE + 1,
        active_first=True,
    )
    return visit.show(
        "incidents.html",
        state=state,
        owner=owner,
        tag=tag,
        assignee=assignee,
        assignees=assignees(visit.workspace),
        page=Page(found, page),
    )


@page_at("/incidents/{incident}")
def incident_page(
    visit: ThisVisit,
    incident: IncidentId,
    member: int | None = None,
    window: UnixTime = None,
    page: PageNumber | None = None,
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
        members=Page(group.members, page or 1 + group.members.index(focus) // PER_PAGE),
        history=history,
        assignees=assignees(workspace),
        to_mute=mute_selection(workspace.project, group),
        ending=None if focus.state.is_active else ending(focus),
        is_manual=bool(context and metric and metric.monitor and metric.monitor.is_manual),
        lesson=actions.lesson(workspace, focus),
        is_acceptable=bool(actions.acceptable(workspace, group.members)),
        follows_lead=follows(focus, focus.first, group.lead),
    )
