"""The trigger API, in Lightup's protocol, and the explorer's Run Now."""

from typing import Annotated, Self
from uuid import UUID

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from dq_assets.core.project import Project, stable_uuid
from dq_assets.service.triggering import triggers
from dq_assets.service.triggering.protocol import trigger_json
from dq_assets.store.triggers import Trigger, TriggerStatus
from dq_assets.web.access import REFRESH_PATH, TRIGGER_PREFIX
from dq_assets.web.authentication import by_token
from dq_assets.web.bodies import body_of, documented_body
from dq_assets.web.credentials import Grant
from dq_assets.web.errors import documented, explain
from dq_assets.web.site import Shown, Site, ThisSite, find

router = APIRouter(tags=["Triggers"])

_SOURCES = TRIGGER_PREFIX + "{workspace}/sources"
_PATH = _SOURCES + "/{source}/trigger"


class _CamelCase(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Refresh(BaseModel):
    refresh: str = Field(description="An API token.")


class Access(BaseModel):
    access: str
    expires_in: int = Field(description="Seconds.")


class TriggerRequest(_CamelCase):
    model_config = ConfigDict(extra="allow")

    table_uuids: list[str] | None = Field(None, description="UUIDs or names.")
    metric_uuids: list[str] | None = Field(None, description="UUIDs or names.")
    user_defined_id: str | None = Field(None, max_length=triggers.MAX_ID_LENGTH)

    @model_validator(mode="after")
    def _refuse_misspellings(self) -> Self:
        # Other fields are passed over, but a gate must not lose a target to a slip.
        known = {_gist(name): to_camel(name) for name in type(self).model_fields}
        for name in self.model_extra or ():
            if _gist(name) in known:
                raise ValueError(f'write "{known[_gist(name)]}", not "{name}"')
        return self


class MonitorCounts(_CamelCase):
    num_monitors_passed: int
    num_monitors_failed: int
    num_monitors_paused: int
    num_monitors_pending: int


class MetricStatus(_CamelCase):
    metric_uuid: str
    metric: str
    status: TriggerStatus
    incidents_count: int
    ignored: bool
    error: str | None


class Verdict(_CamelCase):
    status: TriggerStatus
    incidents_count: int
    summary: MonitorCounts
    metric_statuses: list[MetricStatus]


class TriggerReply(_CamelCase):
    trigger_uuid: str
    user_defined_id: str
    table_uuids: list[str]
    metric_uuids: list[str]
    ignored: bool = Field(
        description="An earlier trigger has the same target; this is its verdict."
    )
    received_at: str
    trigger_status: Verdict


class Identity(BaseModel):
    uuid: str
    name: str


class Workspaces(BaseModel):
    data: list[Identity]


class Datasource(BaseModel):
    metadata: Identity


@router.get("/api/v1/workspaces")
def list_workspaces(shown: Shown) -> Workspaces:
    """Return the one workspace."""
    return Workspaces(data=[_identity("workspace", shown.project.workspace)])


@router.get(_SOURCES)
def list_datasources(shown: Shown, workspace: str) -> list[Datasource]:
    return [get_datasource(shown, workspace, name) for name in shown.project.sources]


@router.get(_SOURCES + "/{source}")
def get_datasource(shown: Shown, workspace: str, source: str) -> Datasource:
    return Datasource(metadata=_identity("source", _find_source(shown.project, workspace, source)))


@router.post(REFRESH_PATH, openapi_extra={**documented_body(Refresh), "security": []})
def refresh_token(site: ThisSite, body: Annotated[Refresh, body_of(Refresh)]) -> Access:
    """Exchange an API token for an access token, which expires and ends with it."""
    if not (caller := by_token(site, body.refresh)):
        raise HTTPException(401, '"refresh" is not an API token, or has expired or was revoked.')
    access = site.credentials.issue(Grant.ACCESS, caller.token or "")
    return Access(access=access, expires_in=Grant.ACCESS.value)


@router.post(
    _PATH,
    status_code=201,
    responses=documented(429),
    openapi_extra=documented_body(TriggerRequest),
)
def create_trigger(
    site: ThisSite,
    workspace: str,
    source: str,
    body: Annotated[TriggerRequest, body_of(TriggerRequest)],
) -> TriggerReply:
    """Trigger metrics, and the triggered metrics of tables."""
    known = site.view()[0]
    source, cause = _find_source(known.project, workspace, source), None
    try:
        return _trigger(site, source, body)
    except Exception as error:
        cause = explain(error).detail
        raise
    finally:
        if (user_id := body.user_defined_id) and user_id.isprintable():
            targets = [*(body.table_uuids or ()), *(body.metric_uuids or ())]
            triggers.note_refusal(known, user_id, source, targets, cause)


def _trigger(site: Site, source: str, body: TriggerRequest) -> TriggerReply:
    site.trigger_rate.take()
    current = site.workspace()
    project = current.project
    tables = [find(project, "table", each) for each in body.table_uuids or ()]
    metrics = [find(project, "metric", each) for each in body.metric_uuids or ()]
    owners = {name: project.tables[name].source for name in tables}
    owners |= {name: project.metrics[name].table.source for name in metrics}
    for name, owner in owners.items():
        if owner != source:
            raise HTTPException(404, f'"{name}" is in the source "{owner}", not "{source}".')
    recorded = triggers.request(
        current, tables=tables, metrics=metrics, user_id=body.user_defined_id, now=site.clock()
    )
    return _reply(project, recorded)


@router.get(_PATH, responses=documented(409))
def trigger_status(
    site: ThisSite,
    workspace: str,
    source: str,
    uuid: Annotated[str, Query(alias="triggerUuid")] = "",
    user_id: Annotated[str, Query(alias="userDefinedId")] = "",
) -> TriggerReply:
    """Return a trigger and its verdict so far, by either of its ids."""
    current = site.workspace()
    project = current.project
    source = _find_source(project, workspace, source)
    if not uuid and not user_id:
        raise HTTPException(422, "Give triggerUuid or userDefinedId.")
    found = None
    if uuid and uuid.isprintable():
        found = triggers.find(current, uuid.lower())
    elif not uuid and user_id.isprintable():
        found = triggers.find_by_user_id(current, user_id, source)
        if found and found.refusals:
            causes = " ".join(found.refusals.values())
            raise HTTPException(409, f"A request with this id was refused. {causes}")
    if found and user_id in ("", found.user_id) and triggers.is_in(project, found, {source}):
        return _reply(project, found)
    raise HTTPException(404, f'The source "{source}" has no trigger with that id.')


@router.post("/api/v1/tables/{table}/run", status_code=201, responses=documented(429))
def run_table(site: ThisSite, table: str) -> TriggerReply:
    """Run Trigger Metrics: trigger the table's triggered metrics."""
    site.trigger_rate.take()
    current = site.workspace()
    names = [find(current.project, "table", table)]
    return _reply(current.project, triggers.request(current, tables=names, now=site.clock()))


@router.post("/api/v1/metrics/{metric}/run", status_code=201, responses=documented(429))
def run_metric(site: ThisSite, metric: str) -> TriggerReply:
    """Run Now: trigger one metric, whatever its schedule."""
    site.trigger_rate.take()
    current = site.workspace()
    names = [find(current.project, "metric", metric)]
    return _reply(current.project, triggers.request(current, metrics=names, now=site.clock()))


@router.get("/api/v1/triggers/{uuid}")
def run_status(workspace: Shown, uuid: UUID) -> TriggerReply:
    """Return any trigger, and its verdict so far."""
    if found := triggers.find(workspace, str(uuid)):
        return _reply(workspace.project, found)
    raise HTTPException(404, "There is no trigger with that id.")


def _identity(kind: str, name: str) -> Identity:
    return Identity(uuid=stable_uuid(kind, name), name=name)


def _reply(project: Project, trigger: Trigger) -> TriggerReply:
    return TriggerReply.model_validate(trigger_json(project, trigger))


def _find_source(project: Project, workspace: str, source: str) -> str:
    find(project, "workspace", workspace)
    return find(project, "source", source)


def _gist(name: str) -> str:
    return name.lower().replace("_", "").removesuffix("s")
