"""The form in which other monitor settings are tried."""

from typing import NamedTuple

from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor
from dq_assets.core.text import plural
from dq_assets.core.times import format_duration
from dq_assets.service.investigating import proposals
from dq_assets.service.investigating.proposals import SETTINGS

_GROUPS = {
    "Manual bounds": proposals.BOUNDS,
    "Learned thresholds": ("sensitivity", "min_change", "direction"),
    "Time": ("drift_duration", "recovery_duration", "holidays", "exclude"),
}
_CHOICES = ("sensitivity", "direction")
_EXAMPLES = {
    "min_change": "50, or 10%",
    "drift_duration": "2h, 3d",
    "recovery_duration": "2h, 3d",
    "holidays": "US, 2026-12-24",
    "exclude": "2026-03-01..2026-03-03",
}


class Field(NamedTuple):
    key: str
    meaning: str
    current: str
    example: str
    choices: list[str]


def groups(metric: Metric) -> dict[str, list[Field]]:
    """Return the fields that apply to a metric, under their headings."""
    current, keys = _current(metric.monitor), proposals.applicable(metric)
    found = {
        heading: [
            Field(
                key,
                SETTINGS[key].meaning,
                current.get(key, ""),
                _EXAMPLES.get(key, ""),
                SETTINGS[key].form.split("|") if key in _CHOICES else [],
            )
            for key in members
            if key in keys
        ]
        for heading, members in _GROUPS.items()
    }
    return {heading: fields for heading, fields in found.items() if fields}


def _current(monitor: Monitor | None) -> dict[str, str]:
    if monitor is None:
        return {}
    numbers = {key: getattr(monitor, key) for key in (*proposals.BOUNDS, "min_change")}
    durations = {key: getattr(monitor, key) for key in ("drift_duration", "recovery_duration")}
    found = {key: str(number) for key, number in numbers.items() if number is not None}
    found |= {key: format_duration(seconds) for key, seconds in durations.items() if seconds}
    if monitor.min_change_percent:
        found["min_change"] = f"{monitor.min_change_percent}%"
    return found | {
        "sensitivity": "" if monitor.is_manual else monitor.sensitivity,
        "direction": monitor.direction,
        "holidays": ", ".join(map(str, (*monitor.holiday_countries, *monitor.holiday_dates))),
        "exclude": plural(len(monitor.exclude), "period") if monitor.exclude else "",
    }
