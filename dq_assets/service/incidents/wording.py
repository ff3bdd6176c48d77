"""An incident in words, for commands, pages and notices alike."""

import math
import re

from dq_assets.core.incidents import Anomaly, Incident, IncidentState, Resolution
from dq_assets.core.monitor import Nature
from dq_assets.core.points import Point
from dq_assets.core.project import Project
from dq_assets.core.spans import Span
from dq_assets.core.text import clip, printable, series_label
from dq_assets.core.times import format_span
from dq_assets.core.windows import Grid, Interval
from dq_assets.detect import format_value
from dq_assets.detect.incidents.worsening import describe_change
from dq_assets.detect.sentences import as_told

_ENDINGS = {
    Resolution.RECOVERED: "Its values are back to normal.",
    Resolution.MENDED: "Its windows were read again, and are normal now.",
    Resolution.REJUDGED: "Its values are unchanged, but the monitor no longer flags them.",
    Resolution.BY_HAND: "It was closed by hand.",
    Resolution.RETIRED: "Its metric was redefined or removed, or its slice has ended.",
    Resolution.ONE_OFF: "It was rejected as a one-off, and nothing was learned from it.",
}


def when(project: Project, metric_name: str, span: Span) -> str:
    """Name a span in the metric's zone, and by dates if it is made of whole days."""
    metric = project.metrics.get(metric_name)
    grid = metric.timing.grid if metric else Grid()
    is_aligned = all(grid.floor(edge) == edge for edge in span)
    return format_span(span, grid if is_aligned else Grid(Interval.MINUTE, grid.timezone))


def figures(incident: Incident, point: Anomaly) -> str:
    """Return `Value 12, expected 100, range 80 to 120`, less what is not known."""
    if incident.traits.nature is Nature.PROFILE:
        return point.reason.removesuffix(".")
    nature = incident.traits.nature
    value, expected, _, _ = _told(point, nature)
    bounds = describe_bounds(point, nature)
    parts = (f"Value {value or 'none'}", expected and f"expected {expected}")
    return ", ".join(filter(None, (*parts, bounds and f"expected range {bounds}")))


def ending(incident: Incident) -> str:
    if incident.resolution is Resolution.NEW_NORMAL:
        how = (
            "It was accepted" if incident.is_accepted else "The change has lasted, and was learned"
        )
        change = describe_change(incident.former_level, incident.new_level, incident.traits.nature)
        return f"{how}. {change}"
    if incident.resolution is Resolution.BY_HAND and incident.is_ongoing:
        return "It was closed by hand, while its values were still anomalous."
    if incident.resolution:
        return _ENDINGS[incident.resolution]
    is_rejected = incident.state is IncidentState.REJECTED
    return "It was rejected as a false alarm." if is_rejected else "It is no longer monitored."


def headline(incident: Incident, reason: str) -> str:
    is_one_sentence = incident.traits.nature is Nature.PROFILE  # It may quote "St. Louis".
    what = reason if is_one_sentence else re.split(r"(?<=\.) (?=[A-Z])", reason)[0]
    what = what.removesuffix(".")
    return f"{series_label(incident.metric, incident.slice)}: {clip(printable(what), 200)}"


def describe_bounds(judged: Point | Anomaly, nature: Nature) -> str:
    """Return `80 to 120`, `up to 5`, or nothing."""
    _, _, lower, upper = _told(judged, nature)
    if lower and upper:
        return lower if lower == upper else f"{lower} to {upper}"
    return f"{lower} or more" if lower else upper and f"up to {upper}"


def _told(judged: Point | Anomaly, nature: Nature) -> list[str]:
    """Return its value, the expected one and its bounds, rounded as its reason has them."""
    given = judged.value, judged.expected, judged.lower, judged.upper
    value, expected, lower, upper = (math.nan if n is None else n for n in given)
    *numbers, digits = as_told(value, expected, lower, upper, nature)
    return [
        "" if math.isnan(n) else format_value(n, nature, int(digits)) for n in (value, *numbers)
    ]


def describe_progress(incident: Incident) -> str:
    """Return `Latest 70%, worst 100%`, or nothing if the first point says it all."""
    progression, nature = incident.progression, incident.traits.nature
    if nature is Nature.PROFILE:
        step = progression.last_step
        return (
            "" if step == progression.first else f"Then: {printable(step.reason).removesuffix('.')}"
        )
    if nature is Nature.STRUCTURE:
        reason = progression.latest.reason
        return (
            ""
            if reason == incident.first.reason
            else f"Latest: {printable(reason).removesuffix('.')}"
        )
    first, latest, worst = (
        "no value" if each.value is None else format_value(each.value, nature)
        for each in (progression.first, progression.latest, progression.worst)
    )
    if latest != worst:
        return f"Latest {latest}, worst {worst}"
    return "" if latest == first else f"Latest and worst {latest}"


def describe_outlasting(incident: Incident, cause: Incident | None) -> str:
    over = f"The incident in {cause.table_name}" if cause else "The incident upstream"
    return (
        f"{over} is over, but {incident.table_name} is still anomalous. "
        "It needs building again, or has a fault of its own."
    )
