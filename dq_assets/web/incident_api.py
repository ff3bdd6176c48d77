"""Incidents: listing them, looking into them, and judging them."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, ConfigDict, Field

from dq_assets.core.access import MAX_NAME, Caller
from dq_assets.core.incidents import Incident, IncidentState
from dq_assets.core.text import clip, printable
from dq_assets.service.incidents import actions, assigning
from dq_assets.service.incidents.groups import find_group, list_groups
from dq_assets.service.incidents.listing import groups_json, history_json
from dq_assets.service.incidents.timelines import timeline
from dq_assets.service.investigating import causes
from dq_assets.service.investigating.attribution import Contributor, Explanation
from dq_assets.service.muting.mutes import load_mutes
from dq_assets.service.signatures import MAX_NOTE
from dq_assets.service.workspace import Workspace
from dq_assets.web.bodies import body_of, documented_body
from dq_assets.web.callers import ThisCaller
from dq_assets.web.errors import documented
from dq_assets.web.scopes import ThisScope
from dq_assets.web.site import IncidentId, Shown, Site, ThisSite, UnixTime

router = APIRouter(prefix="/api/v1/incidents", tags=["Incidents"])

_LONGEST_CELL = 500


class Rows(BaseModel):
    sql: str
    columns: list[str]
    rows: list[list[str | None]] = Field(
        description="None, where the fault is that rows are missing."
    )
    total: int | None = Field(description="How many the query finds. Null for a freshness.")
    summary: str


class Feedback(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    note: str | None = Field(None, max_length=MAX_NOTE)
    only: bool = Field(False, description="This incident alone, not its whole group.")
    one_off: bool = Field(False, description="With `reject`: learn nothing from it.")
    by: str | None = Field(None, max_length=MAX_NAME, description="Who acts.")
    revision: int | None = Field(
        None, description="The one last seen. If anyone has acted since, or it got worse: 409."
    )
    members: list[int] | None = Field(
        None, description="The ids last seen in the group. If it would reach another: 409."
    )


class Unassignment(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    note: str | None = Field(None, max_length=MAX_NOTE)
    by: str | None = Field(None, max_length=MAX_NAME, description="Who acts.")
    revision: int | None = Field(
        None, description="The one last seen. If it was assigned or unassigned since: 409."
    )


class Assignment(Unassignment):
    to: str | None = Field(None, max_length=MAX_NAME, description="Default: whoever acts.")


Assignee = Annotated[
    str | None, Query(max_length=MAX_NAME, pattern=r"^[^\x00]*$", description="A name, or `none`.")
]


@router.get("")
def list_incidents(
    site: ThisSite,
    workspace: Shown,
    scope: ThisScope,
    state: Annotated[list[IncidentState] | None, Query()] = None,
    assignee: Assignee = None,
    limit: Annotated[int, Query(ge=1, le=1_000)] = 100,
) -> list[dict[str, Any]]:
    """List groups of incidents, the newest first, as `dq incidents --json` prints them."""
    found = list_groups(workspace, metrics=scope, states=state, limit=limit, assignee=assignee)
    return groups_json(load_mutes(workspace, site.clock()), found)


@router.get("/{incident}")
def get_incident(site: ThisSite, workspace: Shown, incident: IncidentId) -> dict[str, Any]:
    """Return the group that an incident belongs to, with its timeline."""
    return history_json(load_mutes(workspace, site.clock()), timeline(workspace, incident))


@router.get("/{incident}/explanation")
def get_explanation(workspace: Shown, incident: IncidentId) -> Explanation:
    """Ask the warehouse which values of which columns account for the change."""
    found = causes.explain(workspace, _member(workspace, incident))
    as_text = [replace(each, value=_cell(workspace, each.value)) for each in found.contributors]
    return replace(found, contributors=as_text)


@router.get("/{incident}/causes")
def get_causes(workspace: Shown, incident: IncidentId) -> list[Contributor]:
    """Return the explanation's contributors alone."""
    return get_explanation(workspace, incident).contributors


@router.get("/{incident}/rows")
def get_rows(
    workspace: Shown,
    incident: IncidentId,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    window: UnixTime = None,
) -> Rows:
    """Ask the warehouse for some of the offending rows. They are not stored.

    With `window`, they are of that window alone, and for a profile those of its finding there.
    """
    member = _member(workspace, incident)
    if window is not None and (metric := workspace.project.metrics.get(member.metric)):
        if not member.span.holds(window):
            raise HTTPException(422, f"window is not within incident {member.id}.")
        start, end = metric.timing.grid.window(window)
        member = member._replace(window_start=start, window_end=end)
    found = causes.offending(workspace, member, limit)
    cells = [[_cell(workspace, value) for value in row] for row in found.rows]
    return Rows(**{**found._asdict(), "rows": cells}, sql=causes.rows_sql(workspace, member))


@router.post(
    "/{incident}/assign", responses=documented(409), openapi_extra=documented_body(Assignment)
)
def assign_incident(
    site: ThisSite,
    caller: ThisCaller,
    incident: IncidentId,
    body: Annotated[Assignment, body_of(Assignment)],
) -> dict[str, Any]:
    """Say who is looking after an incident's group."""
    to = (body.by or caller.name or "") if body.to is None else body.to
    return _assign(site, caller, incident, to, body)


@router.post(
    "/{incident}/unassign", responses=documented(409), openapi_extra=documented_body(Unassignment)
)
def unassign_incident(
    site: ThisSite,
    caller: ThisCaller,
    incident: IncidentId,
    body: Annotated[Unassignment, body_of(Unassignment)],
) -> dict[str, Any]:
    """Leave an incident's group with nobody."""
    return _assign(site, caller, incident, None, body)


def _assign(
    site: Site, caller: Caller, incident: int, to: str | None, body: Unassignment
) -> dict[str, Any]:
    workspace, by = site.workspace(), caller.actor(body.by)
    assigning.assign(
        workspace, incident, to, note=body.note, by=by, revision=body.revision, now=site.clock()
    )
    return get_incident(site, workspace, incident)


@router.post(
    "/{incident}/{action}", responses=documented(409), openapi_extra=documented_body(Feedback)
)
def judge_incident(
    site: ThisSite,
    caller: ThisCaller,
    incident: IncidentId,
    action: actions.Action,
    body: Annotated[Feedback, body_of(Feedback)],
) -> dict[str, Any]:
    """Acknowledge, close, accept or reject an incident's group."""
    workspace = site.workspace()
    options: dict[str, Any] = body.model_dump() | {"by": caller.actor(body.by)}
    actions.act(workspace, action, incident, **options, now=site.clock())
    return get_incident(site, workspace, incident)


def _member(workspace: Workspace, incident_id: int) -> Incident:
    return find_group(workspace, incident_id).member(incident_id)


def _cell(workspace: Workspace, value: object) -> str | None:
    if value is None:
        return None
    return clip(printable(workspace.project.redact(str(value))), _LONGEST_CELL)
