"""Incidents: listing them, looking into them, and judging them."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, ConfigDict, Field, create_model

from dq_assets.core.incidents import Incident, IncidentState
from dq_assets.core.text import clip, printable
from dq_assets.service.incidents import actions
from dq_assets.service.incidents.groups import find_group, group_json, list_groups
from dq_assets.service.incidents.timelines import timeline, timeline_json
from dq_assets.service.investigating import causes
from dq_assets.service.investigating.attribution import Contributor, Explanation
from dq_assets.service.workspace import Workspace
from dq_assets.web.bodies import body_of, documented_body
from dq_assets.web.callers import ThisCaller
from dq_assets.web.errors import documented
from dq_assets.web.site import IncidentId, Shown, ThisSite, UnixTime, find_metric, find_table

router = APIRouter(prefix="/api/v1/incidents", tags=["Incidents"])

_LONGEST_CELL = 500
_ROWS = create_model(
    "Rows", sql=(str, ...), columns=(list[str], ...), rows=(list[list[str | None]], ...)
)


class Feedback(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    note: str | None = Field(None, max_length=actions.MAX_NOTE)
    only: bool = Field(False, description="This incident alone, not its whole group.")
    one_off: bool = Field(False, description="With `reject`: learn nothing from it.")
    by: str | None = Field(None, max_length=actions.MAX_NAME, description="Who acts.")
    revision: int | None = Field(
        None, description="The one last seen. If anyone has acted since, or it got worse: 409."
    )
    members: list[int] | None = Field(
        None, description="The ids last seen in the group. If it would reach another: 409."
    )


@router.get("")
def list_incidents(
    workspace: Shown,
    state: Annotated[list[IncidentState] | None, Query()] = None,
    table: str | None = None,
    metric: str | None = None,
    limit: Annotated[int, Query(ge=1, le=1_000)] = 100,
) -> list[dict[str, Any]]:
    """List groups of incidents, the newest first, as `dq incidents --json` prints them."""
    metrics = None
    if table:
        metrics = workspace.metrics_by_table.get(find_table(workspace, table).name, [])
    if metric:
        named = find_metric(workspace, metric)
        metrics = [named] if metrics is None or named in metrics else []
    found = list_groups(workspace, metrics=metrics, states=state, limit=limit)
    return list(map(group_json, found))


@router.get("/{incident}")
def get_incident(workspace: Shown, incident: IncidentId) -> dict[str, Any]:
    """Return the group that an incident belongs to, with its timeline."""
    return timeline_json(timeline(workspace, incident))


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


@router.get("/{incident}/rows", response_model=_ROWS)
def get_rows(
    workspace: Shown,
    incident: IncidentId,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    window: UnixTime = None,
) -> dict[str, Any]:
    """Ask the warehouse for some of the offending rows. They are not stored.

    With `window`, they are of that window alone, and for a profile those of its finding there.
    """
    member = _member(workspace, incident)
    if window is not None and (metric := workspace.project.metrics.get(member.metric)):
        if not member.span.holds(window):
            raise HTTPException(422, f"window is not within incident {member.id}.")
        start, end = metric.timing.grid.window(window)
        member = member._replace(window_start=start, window_end=end)
    columns, rows = causes.sample(workspace, member, limit)
    cells = [[_cell(workspace, value) for value in row] for row in rows]
    return {"sql": causes.rows_sql(workspace, member), "columns": columns, "rows": cells}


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
    options = body.model_dump() | {"by": caller.actor(body.by)}
    actions.act(workspace, action, incident, **options, now=site.clock())
    return timeline_json(timeline(workspace, incident))


def _member(workspace: Workspace, incident_id: int) -> Incident:
    return find_group(workspace, incident_id).member(incident_id)


def _cell(workspace: Workspace, value: object) -> str | None:
    if value is None:
        return None
    return clip(printable(workspace.project.redact(str(value))), _LONGEST_CELL)
