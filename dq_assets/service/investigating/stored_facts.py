"""What the store knows of an incident: what went wrong, and the normal windows to compare with."""

import json
from collections.abc import Sequence

from dq_assets.core.errors import DqError
from dq_assets.core.incidents import Incident
from dq_assets.core.monitor import Status
from dq_assets.core.points import Point
from dq_assets.core.slices import OTHERS
from dq_assets.core.spans import Instant, Span, Spans
from dq_assets.core.windows import DAY, WEEK, Grid
from dq_assets.detect.constants import HOURS_IN_BAND
from dq_assets.detect.incidents.episodes import NORMAL
from dq_assets.detect.profiles.points import verdict_of
from dq_assets.service.workspace import Workspace
from dq_assets.store import points as point_store
from dq_assets.warehouse.causes.incident_rows import Lack, OddProperty, Symptom

MAX_WINDOWS, NORMAL_WINDOWS, SEASONS_SEARCHED = 24, 3, 8


def symptom_of(workspace: Workspace, incident: Incident) -> Symptom:
    metric, span = workspace.project.metrics.get(incident.metric), incident.span
    with workspace.store.read() as db:
        if not metric or workspace.series(db, [metric])[metric.name].id != incident.series_id:
            raise DqError(f"{incident.metric} was removed or redefined after this incident.")
        first = point_store.load(
            db, incident.series_id, incident.slice_id, Span(span.start, span.start + 1)
        )
    value, expected = incident.first.value or 0, incident.first.expected
    lower, upper = incident.first.lower, incident.first.upper
    is_rise = not (lower is not None and value < lower)
    if is_rise and expected is not None and (upper is None or value <= upper):
        is_rise = value >= expected  # Within its bounds, as in a drift.
    flaw = None
    if metric.is_profile and first and (findings := verdict_of(first[0]).findings):
        # Of a value that was recoded, the rows to see are those with its new spelling.
        is_recoded = findings[0].property.family == "value"
        new = (each for each in findings if each.is_new and each.property.family == "value")
        finding = next(new, findings[0]) if is_recoded else findings[0]
        flaw, is_rise = (
            OddProperty(*finding.property, HOURS_IN_BAND),
            finding.value > finding.expected,
        )
    while metric.operands:
        metric = metric.operands[0]
    return Symptom(
        metric,
        incident.slice,
        span,
        is_rise,
        None if metric.name != incident.metric else upper if is_rise else lower,
        _lack(first[0]) if first else None,
        incident.opened_at,
        kept_slices(workspace, incident, (span,)),
        flaw,
    )


def kept_slices(workspace: Workspace, incident: Incident, spans: Spans) -> tuple[str, ...]:
    if incident.slice != OTHERS:
        return ()
    with workspace.store.read() as db:
        found = [point_store.keys_with_rows(db, incident.series_id, span) for span in spans]
    return tuple(sorted({key for keys in found for key in keys}))


def _lack(point: Point) -> Lack | None:
    if not point.row_count:
        return Lack.ROWS
    if point.value is not None:
        return None
    return Lack.NUMBER if "fault" in json.loads(point.detail or "{}") else Lack.VALUES


def comparable(
    workspace: Workspace, incident: Incident, grid: Grid
) -> dict[Instant, list[Instant]]:
    """Pair the incident's first anomalous windows with earlier normal ones."""
    start = incident.window_start
    reach = min(grid.back(start, SEASONS_SEARCHED * WEEK), grid.shift(start, -SEASONS_SEARCHED))
    with workspace.store.read() as db:
        points = point_store.load(
            db, incident.series_id, incident.slice_id, Span(reach, incident.window_end)
        )
    normal = [p.window_start for p in points if p.window_start < start and p.status in NORMAL]
    odd = [p.window_start for p in points if p.window_start >= start and _was_flagged(p)]
    return {each: _like(each, normal, grid) for each in odd[:MAX_WINDOWS]} if normal else {}


def _was_flagged(point: Point) -> bool:
    return point.status == Status.ANOMALOUS or bool(point.feedback)


def _like(start: Instant, normal: Sequence[Instant], grid: Grid) -> list[Instant]:
    """Prefer the same time in earlier weeks, then on earlier days, then the latest windows."""
    known = set(normal)
    for season in (WEEK, DAY):
        if season >= grid.interval.seconds:
            earlier = (grid.back(start, season * n) for n in range(1, SEASONS_SEARCHED + 1))
            if found := [each for each in earlier if each in known]:
                return found[:NORMAL_WINDOWS]
    return list(normal[-NORMAL_WINDOWS:])
