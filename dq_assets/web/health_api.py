"""The health of the whole project, its tables and its metrics."""

from typing import Annotated, Generic, TypeVar

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from dq_assets.core.metric import labels_of
from dq_assets.core.project import stable_uuid
from dq_assets.core.times import iso_or_none
from dq_assets.service.muting.mutes import Mutes, load_mutes
from dq_assets.service.viewing import health
from dq_assets.service.viewing.health import Health, State, TableHealth
from dq_assets.web.scopes import Labelled, OfTable
from dq_assets.web.site import Shown, ThisSite, find_table

router = APIRouter(tags=["Health"])

MAX_PAGE = 10_000
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]
Offset = Annotated[int, Query(ge=0, le=10**9)]
Search = Annotated[str, Query(max_length=200, description="Words to look for.")]

T = TypeVar("T")


class Listing(BaseModel, Generic[T]):
    total: int
    items: list[T]


class Summary(BaseModel):
    workspace: str
    workspace_uuid: str
    configuration_error: str | None = Field(description="The rest is of the last sound one.")
    active_incidents: int
    metrics: dict[State, int]


class SourceEntry(BaseModel):
    name: str
    uuid: str


class MetricEntry(BaseModel):
    name: str
    uuid: str
    table: str
    source: str
    type: str
    owners: list[str]
    tags: list[str]
    muted_until: str | None
    state: State
    active_incidents: int
    last_collection: str | None
    due_since: str | None
    waiting_for_load_since: str | None = Field(description="Rows from here on are not judged yet.")
    load_usually_by: str | None
    error: str | None


class TableEntry(BaseModel):
    name: str
    uuid: str
    source: str
    relation: str
    owners: list[str] = Field(description="Those of any of its metrics, as are the tags.")
    tags: list[str]
    muted_until: str | None = Field(description="While all of its metrics are muted.")
    state: State
    last_collection: str | None
    metrics: dict[State, int]


@router.get("/api", include_in_schema=False)
def index() -> dict[str, str]:
    return {"openapi": "/api/openapi.json", "health": "/api/v1/health", "explorer": "/dq/"}


@router.get("/api/v1/health")
def summary(site: ThisSite) -> Summary:
    """Count the metrics in each state, and the active incidents."""
    workspace, mistake = site.view()
    project = workspace.project
    return Summary(
        workspace=project.workspace,
        workspace_uuid=stable_uuid("workspace", project.workspace),
        configuration_error=mistake,
        active_incidents=health.active_groups(workspace),
        metrics=health.count_states(health.assess(workspace, project.select(), site.clock())),
    )


@router.get("/api/v1/sources")
def list_sources(workspace: Shown) -> Listing[SourceEntry]:
    names = workspace.project.sources
    items = [SourceEntry(name=name, uuid=stable_uuid("source", name)) for name in names]
    return Listing(total=len(items), items=items)


@router.get("/api/v1/tables")
def list_tables(
    site: ThisSite, workspace: Shown, scope: Labelled, limit: Limit = 100, offset: Offset = 0
) -> Listing[TableEntry]:
    """List the tables, the worst first. With `owner` or `tag`, by those metrics alone."""
    project, mutes = workspace.project, load_mutes(workspace, site.clock())
    healths = health.assess(workspace, project.select() if scope is None else scope, mutes.now)
    tables = health.by_table(project.tables.values() if scope is None else (), healths)
    items = [_table_entry(each, mutes) for each in tables[offset:][:limit]]
    return Listing(total=len(tables), items=items)


@router.get("/api/v1/tables/{table}")
def get_table(site: ThisSite, workspace: Shown, table: str) -> TableEntry:
    found = find_table(workspace, table)
    metrics = workspace.metrics_by_table.get(found.name, [])
    mutes = load_mutes(workspace, site.clock())
    return _table_entry(TableHealth(found, health.assess(workspace, metrics, mutes.now)), mutes)


@router.get("/api/v1/metrics")
def list_metrics(
    site: ThisSite,
    workspace: Shown,
    scope: OfTable,
    q: Search = "",
    state: State | None = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Listing[MetricEntry]:
    """List the metrics, the worst first."""
    metrics = workspace.project.select() if scope is None else scope
    mutes = load_mutes(workspace, site.clock())
    found = health.search(health.assess(workspace, metrics, mutes.now), q, state)
    items = [metric_entry(each, mutes) for each in found[offset:][:limit]]
    return Listing(total=len(found), items=items)


def metric_entry(each: Health, mutes: Mutes) -> MetricEntry:
    metric = each.metric
    return MetricEntry(
        name=metric.name,
        uuid=stable_uuid("metric", metric.name),
        table=metric.table.name,
        source=metric.table.source,
        type=metric.measure.type,
        **labels_of([metric]),
        muted_until=iso_or_none(mutes.until([metric.name])),
        state=each.state,
        active_incidents=each.incidents,
        last_collection=iso_or_none(each.series.collected_at),
        due_since=iso_or_none(each.due_since),
        waiting_for_load_since=iso_or_none(each.awaited.start if each.awaited else None),
        load_usually_by=each.series.usual_load if metric.timing.waits_for_loads else None,
        error=each.series.error,
    )


def _table_entry(each: TableHealth, mutes: Mutes) -> TableEntry:
    table, metrics = each.table, [one.metric for one in each.metrics]
    return TableEntry(
        name=table.name,
        uuid=stable_uuid("table", table.name),
        source=table.source,
        relation=table.relation,
        **labels_of(metrics),
        muted_until=iso_or_none(mutes.until(metric.name for metric in metrics)),
        state=each.state,
        last_collection=iso_or_none(each.collected_at),
        metrics=health.count_states(each.metrics),
    )
