"""A report as JSON. Durations are in seconds, and shares from 0 to 1."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any
from urllib.parse import urlencode

from dq_assets.core.incidents import Incident
from dq_assets.core.links import metric_path
from dq_assets.core.times import iso
from dq_assets.service.investigating.backtests import as_yaml
from dq_assets.service.reporting import wording
from dq_assets.service.reporting.health import HealthRow
from dq_assets.service.reporting.loads import Loads
from dq_assets.service.reporting.quieting import Advice
from dq_assets.service.reporting.reports import Report
from dq_assets.service.reporting.responses import Responses

Json = dict[str, Any]


def report_json(report: Report, advice: Mapping[str, Advice], most: int | None = None) -> Json:
    """`advice` is by metric. With `most`, each list of tables, metrics and the like is cut."""
    period, health = report.period, report.health
    return {
        "from": iso(period.span.start),
        "to": iso(period.span.end),
        "timezone": period.days.timezone,
        "made_at": iso(report.now),
        "steps": [{"from": iso(start), "to": iso(end)} for start, end in pairwise(period.edges)],
        "health": {
            **_health(health.whole),
            **{
                name: [
                    {"name": row.name, **_health(row), "incidents": _responses(row.incidents)}
                    for row in getattr(health, name)[:most]
                ]
                for name in ("tables", "owners", "tags")
            },
        },
        "loads": {
            **_loads(report.loads.whole),
            "tables": [
                {"table": table, **_loads(loads), "longest_delay": delay}
                | {"usually_by": usual, "is_late_now": is_late}
                for table, loads, delay, usual, is_late in report.loads.tables[:most]
            ],
        },
        "incidents": {
            **_responses(report.incidents),
            "active_now": [
                {"id": each.group_id, "opened_at": iso(each.began)}
                | {"is_acknowledged": each.to_acknowledge is not None}
                for each in report.active[:most]
            ],
        },
        "coverage": {name: _cut(each, most) for name, each in report.coverage._asdict().items()},
        "noisiest": [
            each._asdict()
            | {
                "metric": name,
                "advice": advice_json(advice[name], most) if name in advice else None,
            }
            for each in report.noisiest
            for name in [each.metric.name]
        ],
    }


def advice_json(advice: Advice, most: int | None = None) -> Json:
    settings = {advice.setting.key: advice.setting.value} if advice.setting else None

    def brief(incident: Incident) -> Json:
        return {
            "id": incident.id,
            "window_start": iso(incident.window_start),
            "is_confirmed": incident.id in advice.confirmed,
            "summary": wording.describe_caught(advice, incident),
        }

    return {
        "metric": advice.metric.name,
        "place": advice.metric.place,
        "summary": wording.describe_advice(advice),
        "setting": settings,
        "yaml": settings and as_yaml(settings),
        "preview": settings and f"{metric_path(advice.metric.name)}?{urlencode(settings)}",
        "incidents_before": advice.before,
        "incidents_after": advice.after,
        "still_caught": list(map(brief, advice.caught[:most])),
        "silenced": list(map(brief, advice.silenced[:most])),
    }


def _health(row: HealthRow) -> Json:
    by_state = zip(row.seconds._fields, zip(*row.steps, strict=True), strict=True)
    return {
        "share": row.seconds.share,
        "seconds": row.seconds._asdict(),
        "seconds_by_step": {state: list(steps) for state, steps in by_state},
    }


def _loads(loads: Loads) -> Json:
    return {"share": loads.share, **loads._asdict()}


def _responses(found: Responses) -> Json:
    times = {"to_acknowledge": found.to_acknowledge, "to_resolve": found.to_resolve}
    return found._asdict() | {name: each and each._asdict() for name, each in times.items()}


def _cut(value: Any, most: int | None) -> Any:
    if isinstance(value, dict):
        return dict(list(value.items())[:most])
    return value[:most] if isinstance(value, list) else value
