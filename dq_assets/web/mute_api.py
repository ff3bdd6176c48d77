"""Mutes: listing, setting and lifting them."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from dq_assets.core.access import MAX_NAME
from dq_assets.service.muting import actions
from dq_assets.service.muting.mutes import load_mutes
from dq_assets.service.signatures import MAX_NOTE
from dq_assets.web.bodies import body_of, documented_body
from dq_assets.web.callers import ThisCaller
from dq_assets.web.errors import documented
from dq_assets.web.scopes import ThisScope
from dq_assets.web.site import Shown, ThisSite

router = APIRouter(prefix="/api/v1/mutes", tags=["Mutes"])

_Time = Annotated[str | None, Field(max_length=100)]


class Signed(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    by: str | None = Field(None, max_length=MAX_NAME, description="Who acts.")


class NewMute(Signed):
    select: list[str] | str = Field(description="Tables, metrics, globs, `owner:X` or `tag:X`.")
    duration: _Time = Field(None, alias="for", description="Such as `2h`.")
    until: _Time = Field(None, description="ISO 8601, in place of `for`.")
    start: _Time = Field(None, alias="from", description="ISO 8601. Default: now.")
    note: str | None = Field(None, max_length=MAX_NOTE)


@router.get("")
def list_mutes(
    site: ThisSite,
    workspace: Shown,
    scope: ThisScope,
    past: Annotated[bool, Query(alias="all", description="Also those that are over.")] = False,
) -> list[dict[str, Any]]:
    """List the mutes in force and then the upcoming ones, as `dq mutes --json` prints them."""
    mutes = load_mutes(workspace, site.clock())
    names = None if scope is None else {metric.name for metric in scope}
    return list(map(mutes.as_json, mutes.listed(names, past=past)))


@router.post("", status_code=201, openapi_extra=documented_body(NewMute))
def add_mute(
    site: ThisSite, caller: ThisCaller, body: Annotated[NewMute, body_of(NewMute)]
) -> dict[str, Any]:
    """Hold back the alarms of some metrics. Collection, gates and triggers go on."""
    workspace, now = site.workspace(), site.clock()
    select = [body.select] if isinstance(body.select, str) else body.select
    options: dict[str, Any] = body.model_dump(exclude={"select"}) | {"by": caller.actor(body.by)}
    made = actions.mute(workspace, select, **options, now=now)
    return load_mutes(workspace, now).as_json(made)


@router.post("/{mute}/lift", responses=documented(409), openapi_extra=documented_body(Signed))
def lift_mute(
    site: ThisSite,
    workspace: Shown,
    caller: ThisCaller,
    mute: str,
    body: Annotated[Signed, body_of(Signed)],
) -> dict[str, Any]:
    """End a mute now, or the present period of a schedule. It works while dq.yaml is broken."""
    now = site.clock()
    [lifted] = actions.lift(workspace, [mute], by=caller.actor(body.by), now=now)
    return load_mutes(workspace, now).as_json(lifted)
