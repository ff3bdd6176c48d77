"""Templates, and the words and links that they use."""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from dq_assets import detect
from dq_assets.core import descriptions, links
from dq_assets.core.incidents import Anomaly, Incident
from dq_assets.core.metric import Metric, labels_of
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.profiles import ROWS
from dq_assets.core.spans import Span
from dq_assets.core.text import equality, first_few, plural, slice_label
from dq_assets.core.times import format_moment, format_span
from dq_assets.core.windows import DAY, HOUR, MINUTE, Grid, Interval
from dq_assets.service.incidents.listing import muted_until
from dq_assets.service.incidents.wording import describe_bounds, describe_progress
from dq_assets.service.viewing import diagrams
from dq_assets.service.viewing.distributions import Distribution, describe_basis, format_share
from dq_assets.service.viewing.health import count_states
from dq_assets.service.viewing.sparklines import sparkline
from dq_assets.web.callers import caller_of

_UNITS = ((2 * DAY, DAY, "day"), (HOUR, HOUR, "hour"), (MINUTE, MINUTE, "minute"))


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    def here(**changes: object) -> str:
        query = {key: value for key, value in {**request.query_params, **changes}.items() if value}
        return f"?{urlencode(query)}"

    caller = caller_of(request)
    shared: dict[str, Any] = {"here": here, "mistake": None}
    # Not `caller`, which means something else within a Jinja macro.
    shared |= {"visitor": caller, "can_edit": caller.can_edit, "is_signed_in": caller.has_session}
    return HTMLResponse(_templates.get_template(template).render(shared | values), status)


def error_page(request: Request, status: int, cause: str) -> HTMLResponse:
    return render(request, "error.html", status, code=status, cause=cause)


def _with_query(path: str, pairs: Iterable[tuple[str, str]], **more: object) -> str:
    query = {key: value for key, value in dict(pairs, **more).items() if value}
    return f"{path}?{urlencode(query)}" if query else path


def _relative(instant: float, now: float) -> str:
    distance = abs(now - instant)
    for least, unit, name in _UNITS:
        if distance >= least:
            amount = plural(round(distance / unit), name)
            return f"{amount} ago" if instant < now else f"in {amount}"
    return "just now" if instant <= now else "in under a minute"


def _value(value: float | None, metric: Metric | None) -> str:
    return "\N{EN DASH}" if value is None else detect.format_value(value, _nature(metric))


def _nature(metric: Metric | None) -> Nature:
    if metric and metric.is_profile:
        return Nature.COUNT  # Of its slices, only the rows are shown as a number.
    return metric.measure.declared.nature if metric else Nature.LEVEL


def _slice_values(key: str) -> str:
    """Leave out the columns, so that typing in a list finds a slice by its value."""
    values = (equality("", value) for value in json.loads(key).values())
    return ", ".join(each.removeprefix(" = ").strip() for each in values)


def _bounds(judged: Point | Anomaly, metric: Metric | None) -> str:
    if isinstance(judged, Point) and judged.status == Status.LEARNING:
        return "still learning"
    return describe_bounds(judged, _nature(metric)) or "none"


def _windows(covered: Point | Incident | Distribution, metric: Metric | None) -> str:
    span = Span(covered.window_start, covered.window_end)
    return format_span(span, metric.timing.grid if metric else Grid(Interval.MINUTE))


def _shortened(name: str, length: int) -> str:
    """Names in a lineage differ at either end more than in the middle."""
    half = (length - 1) // 2
    return name if len(name) <= length else f"{name[:half]}…{name[-half:]}"


def _identity(*facts: object) -> str:
    """Return the id of an element that a script fills, which is kept while these stay the same."""
    return "of-" + sha256(repr(facts).encode()).hexdigest()[:16]


def _asset_path(*key: str) -> str:
    return "/assets/" + "/".join(quote(part, safe="") for part in key)


_templates = Environment(
    loader=PackageLoader("dq_assets.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {
    "basis": describe_basis,
    "bounds": _bounds,
    "count_states": count_states,
    "first_few": first_few,
    "labels": labels_of,
    "moment": format_moment,
    "plural": plural,
    "progress": describe_progress,
    "relative": _relative,
    "share": format_share,
    "shortened": _shortened,
    "slice_label": slice_label,
    "slice_values": _slice_values,
    "span": lambda span, metric: format_span(span, metric.timing.grid),
    "sparkline": lambda *arguments: Markup(sparkline(*arguments)),
    "thousands": "{:,}".format,
    "value": _value,
    "windows": _windows,
}
_templates.globals |= {
    "BOX_SIZE": (diagrams.WIDTH, diagrams.HEIGHT),
    "ROWS": ROWS,
    "asset_path": _asset_path,
    "draw": diagrams.draw,
    "identity": _identity,
    "metric_api": lambda name: f"/api/v1/metrics/{links.segment('metric', name)}",
    "metric_path": links.metric_path,
    "muted_until": muted_until,
    "table_api": lambda name: f"/api/v1/tables/{links.segment('table', name)}",
    "table_path": links.table_path,
    "with_query": _with_query,
    "words": descriptions,
}
