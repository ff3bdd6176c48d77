"""Trying other monitor settings on a metric's stored history, and the edit that keeps them."""

from dataclasses import asdict, field, make_dataclass
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, HTTPException, Query
from pydantic import BaseModel, Field

from dq_assets.config.edits.monitors import Proposal
from dq_assets.core.errors import DqError
from dq_assets.core.links import metric_path
from dq_assets.core.metric import Metric
from dq_assets.core.spans import Span
from dq_assets.core.text import plural, slice_label
from dq_assets.core.times import format_span
from dq_assets.service.incidents.groups import find_group
from dq_assets.service.investigating import backtests, proposals
from dq_assets.service.investigating.backtests import Comparison, FlaggedPoint
from dq_assets.service.workspace import Workspace
from dq_assets.web.site import IncidentId, ThisSite, find_metric

router = APIRouter(prefix="/api/v1")

_LONGEST_SETTING = 2_000
_Options = make_dataclass(
    "_Options",
    [
        (
            key,
            Annotated[str, Query(max_length=_LONGEST_SETTING, description=f"A preview. {meaning}")],
            field(default=""),
        )
        for key, (_, meaning) in proposals.SETTINGS.items()
    ],
)


class Trial(NamedTuple):
    """The settings that a request asks to have previewed."""

    typed: dict[str, str]
    is_beside: bool

    @property
    def query(self) -> dict[str, str]:
        return self.typed | ({"beside": "true"} if self.is_beside and self.typed else {})

    def on(self, workspace: Workspace, metric: Metric) -> Proposal | None:
        if not (settings := proposals.read_options(self.typed)):
            return None
        return proposals.propose(workspace, metric, settings, is_beside=self.is_beside)


async def _trial(
    options: Annotated[Any, Depends(_Options)],
    beside: Annotated[bool, Query(description="Preview them as a second metric.")] = False,
) -> Trial:
    return Trial(
        {key: text.strip() for key, text in asdict(options).items() if text.strip()}, beside
    )


ThisTrial = Annotated[Trial, Depends(_trial)]


class Counts(BaseModel):
    flagged: int
    incidents: int


class Difference(BaseModel):
    slice: str
    label: str = Field(description="The window and the slice, in words.")
    window_start: int
    value: float | None
    is_flagged: bool = Field(description="It would be, and is not now; or else the reverse.")
    reason: str | None


class LineChange(BaseModel):
    line: int = Field(description="The first that is removed, or that the new ones go before.")
    removed: list[str]
    added: list[str]
    instruction: str


class Preview(BaseModel):
    page: str = Field(description="The path at which the explorer shows it.")
    points: int
    slices: int
    current: Counts
    proposed: Counts
    summary: str
    total_differences: int
    differences: list[Difference] = Field(description="The latest first.")
    file: str | None = Field(description="From the folder of dq.yaml. Null if there is no edit.")
    changes: list[LineChange]
    note: str


@router.get("/metrics/{metric}/preview", tags=["Metrics"])
def get_preview(
    site: ThisSite,
    metric: str,
    trial: ThisTrial,
    limit: Annotated[int, Query(ge=0, le=100_000)] = 10,
) -> Preview:
    """Judge all of a metric's stored history with other settings. Nothing is saved."""
    workspace, mistake = site.view()
    found = find_metric(workspace, metric)
    if not (proposal := trial.on(workspace, found)):
        raise HTTPException(422, "Give a setting to preview, such as sensitivity=low.")
    return _preview(
        workspace, found, proposal, metric_path(found.name, **trial.query), limit, mistake
    )


@router.get("/incidents/{incident}/preview", tags=["Incidents"])
def get_looser_bounds(site: ThisSite, incident: IncidentId) -> Preview:
    """Preview manual bounds that it would pass, with the metric's other slices in its group."""
    workspace, mistake = site.view()
    group = find_group(workspace, incident)
    member = group.member(incident)
    alike = [each for each in group.standing if each.series_id == member.series_id]
    if not (bounds := proposals.bounds_that_pass(workspace, alike or [member])):
        raise HTTPException(
            404, f"Incident {member.id} breaks no manual bound that could be moved."
        )
    found = workspace.project.metrics[member.metric]
    page = metric_path(found.name, member.slice, **bounds)
    return _preview(workspace, found, proposals.propose(workspace, found, bounds), page, 0, mistake)


def _preview(
    workspace: Workspace,
    found: Metric,
    proposal: Proposal,
    page: str,
    limit: int,
    mistake: str | None,
) -> Preview:
    effect = backtests.effect(workspace, found, proposal)
    differences = sum(each.current != each.proposed for each in effect.flags)
    try:
        if mistake:
            raise DqError(f"The edit is shown once {workspace.project.path.name} is mended.")
        edit = proposals.edit(workspace, proposal)
        file, changes, note = edit.file, edit.changes, edit.note
    except DqError as error:
        file, changes, note = "", [], workspace.project.explain(error)
    return Preview(
        page=page,
        points=effect.points,
        slices=effect.slices,
        current=Counts(**effect.current._asdict()),
        proposed=Counts(**effect.proposed._asdict()),
        summary=_summary(effect, proposal),
        total_differences=differences,
        differences=[_difference(found, e) for e in effect.most_telling(min(limit, differences))],
        file=file or None,
        changes=[
            LineChange(**each._asdict(), instruction=proposals.instruction(file, each))
            for each in changes
        ],
        note=note,
    )


def _summary(effect: Comparison, proposal: Proposal) -> str:
    if not effect.points:
        return "Nothing is stored yet, so there is no history to try it on."
    now, then = (
        f"{each.flagged:,} in {plural(each.incidents, 'incident')}" if each.flagged else "none"
        for each in (effect.current, effect.proposed)
    )
    slices = f" in {plural(effect.slices, 'slice')}" if effect.slices > 1 else ""
    opening = f"Of {plural(effect.points, 'stored point')}{slices},"
    if proposal.is_beside:
        return f"{opening} a second metric would flag {then}. This one flags {now}."
    return f"{opening} this would flag {then}, against {now} now."


def _difference(metric: Metric, flag: FlaggedPoint) -> Difference:
    point = flag.point
    window = format_span(Span(point.window_start, point.window_end), metric.timing.grid)
    return Difference(
        slice=flag.slice,
        label=", ".join(filter(None, (window, slice_label(flag.slice)))),
        window_start=point.window_start,
        value=point.value,
        is_flagged=flag.proposed,
        reason=point.reason,
    )
