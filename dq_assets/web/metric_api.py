"""One metric: its plan, its points, its slices and its SQL."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, islice
from operator import attrgetter
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, Field
from starlette.responses import StreamingResponse

from dq_assets.core.descriptions import describe
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.profiles import ROWS
from dq_assets.core.spans import Span
from dq_assets.service.muting.mutes import load_mutes
from dq_assets.service.viewing import charts, health, previews
from dq_assets.service.viewing.distributions import Distribution, distribution
from dq_assets.service.viewing.export import Datapoint, datapoint, datapoints
from dq_assets.service.viewing.plans import metric_plans, plan_json
from dq_assets.service.viewing.profile_grids import profile_grid
from dq_assets.service.workspace import Workspace
from dq_assets.store.points import ALL_TIME
from dq_assets.web.health_api import Listing, MetricEntry, metric_entry
from dq_assets.web.preview_api import ThisTrial
from dq_assets.web.site import Shown, ThisSite, UnixTime, find_metric

router = APIRouter(prefix="/api/v1/metrics/{metric}", tags=["Metrics"])

_ROWS_PER_CHUNK = 2_000


class MetricDetail(MetricEntry):
    description: str
    plan: dict[str, Any] = Field(description="As `dq plan --json` prints it.")


class Points(BaseModel):
    """Columns of equal length, the oldest point first. Times are Unix seconds."""

    slice: str
    timezone: str
    interval: str
    nature: Nature
    total: int = Field(description="Points in the range, before thinning.")
    window_start: list[int]
    window_end: list[int]
    collected_at: list[float]
    value: list[float | None]
    expected: list[float | None]
    lower: list[float | None]
    upper: list[float | None]
    status: list[Status]
    reason: list[str | None]
    after_gap: list[bool] = Field(description="A window since the point before has no value.")


class SliceEntry(BaseModel):
    slice: str = Field(description="A JSON object, as text: what `slice` takes.")
    value: float | None
    status: Status
    has_incident: bool


class ColumnEntry(BaseModel):
    """Lists with an item for each window, which is null where the table lacked the column."""

    slice: str
    status: list[Status | None]
    reason: list[str | None]
    incident: list[int | None]


class ColumnGrid(BaseModel):
    window_start: list[int]
    window_end: list[int]
    has_earlier: bool
    slices: list[ColumnEntry]


class Statements(BaseModel):
    statements: list[str]


@router.get("")
def get_metric(site: ThisSite, workspace: Shown, metric: str) -> MetricDetail:
    found, now = find_metric(workspace, metric), site.clock()
    return MetricDetail(
        **dict(metric_entry(health.assess(workspace, [found], now)[0], load_mutes(workspace, now))),
        description=describe(found),
        plan=plan_json(metric_plans(workspace, [found], now)[0]),
    )


@router.get("/points")
def get_points(
    workspace: Shown,
    metric: str,
    trial: ThisTrial,
    slice: Annotated[str | None, Query(description="Default: the one most worth a look.")] = None,
    start: UnixTime = None,
    end: UnixTime = None,
    buckets: Annotated[int, Query(ge=10, le=100_000)] = charts.DEFAULT_BUCKETS,
) -> Points:
    """Return one slice's points. Past two to a bucket they are thinned; every anomaly stays."""
    found = find_metric(workspace, metric)
    span, proposal = _span(start, end), trial.on(workspace, found)
    chart = charts.chart(workspace, found, slice, span, buckets, proposal)
    nature = found.measure.declared.nature
    if found.is_profile:
        nature = Nature.COUNT if chart.slice == ROWS else Nature.PERCENT
    names = [name for name in Points.model_fields if name in Point._fields]
    return Points(
        slice=chart.slice,
        timezone=found.timing.grid.timezone,
        interval=found.timing.grid.interval,
        nature=nature,
        total=chart.total,
        after_gap=chart.breaks,
        **{name: list(map(attrgetter(name), chart.points)) for name in names},
    )


@router.get("/slices")
def list_slices(workspace: Shown, metric: str) -> Listing[SliceEntry]:
    """List the slices with their latest points: those with an incident first, then by size."""
    found = find_metric(workspace, metric)
    with workspace.store.read() as db:
        slices = charts.slices(db, workspace.series(db, [found])[found.name].id)
    items = [
        SliceEntry(slice=each.key, value=each.value, status=Status(each.status), has_incident=flag)
        for each, flag in slices
    ]
    return Listing(total=len(items), items=items)


@router.get("/columns")
def get_columns(workspace: Shown, metric: str, before: UnixTime = None) -> ColumnGrid:
    """Return a profile's verdicts on each column, in its last windows before a time."""
    found = _find_profile(workspace, metric)
    with workspace.store.read() as db:
        grid = profile_grid(db, found, workspace.series(db, [found])[found.name].id, before)
    return ColumnGrid(
        window_start=[window.start for window in grid.windows],
        window_end=[window.end for window in grid.windows],
        has_earlier=grid.has_earlier,
        slices=[
            ColumnEntry(
                slice=row.slice,
                status=[cell and Status(cell.status) for cell in row.cells],
                reason=[cell and cell.reason for cell in row.cells],
                incident=[cell and cell.incident for cell in row.cells],
            )
            for row in grid.rows
        ],
    )


@router.get("/distribution")
def get_distribution(
    workspace: Shown, metric: str, slice: str | None = None, window: UnixTime = None
) -> Distribution:
    """Return what a profile counted of a slice in a window, or its last, beside the usual."""
    found = _find_profile(workspace, metric)
    with workspace.store.read() as db:
        series_id = workspace.series(db, [found])[found.name].id
        key = charts.choose_slice(db, found, series_id, slice).key
        shown = distribution(db, found, series_id, key, window)
    if shown is None:
        raise HTTPException(404, f"{found.name} has no point of that slice in that window.")
    return shown


@router.get("/sql")
def get_sql(site: ThisSite, workspace: Shown, metric: str) -> Statements:
    """Return the queries of what is due, or else of the next collection."""
    found, now = find_metric(workspace, metric), site.clock()
    by_table = previews.statements(workspace, metric_plans(workspace, [found], now), now)
    return Statements(statements=list(map(workspace.project.redact, by_table[found.table.name])))


@router.get(
    "/csv", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}}}}
)
def download_csv(
    workspace: Shown,
    metric: str,
    trial: ThisTrial,
    slice: str | None = None,
    start: UnixTime = None,
    end: UnixTime = None,
) -> StreamingResponse:
    """Download every point of every slice, in the columns of `dq export`.

    With any of the parameters of `points`, it has what that returns, unthinned.
    """
    found = find_metric(workspace, metric)
    proposal, name = trial.on(workspace, found), found.name
    points = datapoints(workspace, [found])
    if proposal or (slice, start, end) != (None, None, None):
        chart = charts.chart(workspace, found, slice, _span(start, end), charts.UNTHINNED, proposal)
        points = (datapoint(found.name, chart.slice, point) for point in chart.points)
        name += "-preview" if proposal else "-chart"
    # Read before the headers go, so that a store that is away is an error, not an empty file.
    first = list(islice(points, 1))
    return StreamingResponse(
        _csv(chain(first, points)),
        media_type="text/csv",
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.csv"},
    )


def _span(start: int | None, end: int | None) -> Span:
    span = Span(ALL_TIME.start if start is None else start, ALL_TIME.end if end is None else end)
    if span.start > span.end:
        raise HTTPException(422, "start is after end.")
    return span


def _find_profile(workspace: Workspace, reference: str) -> Metric:
    found = find_metric(workspace, reference)
    if not found.is_profile:
        raise HTTPException(404, f"{found.name} is not a profile.")
    return found


def _csv(points: Iterator[Datapoint]) -> Iterator[str]:
    rows: list[Any] = [Datapoint._fields]
    while rows:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(rows)
        yield text.getvalue()
        rows = [(_as_text(name), *rest) for name, *rest in islice(points, _ROWS_PER_CHUNK)]


def _as_text(cell: str) -> str:
    # A spreadsheet would run it as a formula. A slice is safe: it begins with a brace.
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
