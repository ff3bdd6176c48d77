"""Keeping what a table inherits from changing the meaning of a metric that is added to it."""

from dq_assets.config.settings import Settings
from dq_assets.service.importing.checks import Written

_PLAIN_MONITOR = {
    **dict.fromkeys(("min", "max", "max_change", "max_change_percent", "min_change"), "none"),
    "exclude": "none",
    "direction": "both",
    "drift_duration": 0,
    "recovery_duration": 0,
    "severity": "warn",
}


def shielded(settings: Written, inherited: Settings) -> Written:
    """Undo whatever chooses rows or judges them. When to run, and who hears, is still inherited."""
    plain: Written = {}
    if settings["type"] != "schema":
        plain |= {key: "none" for key in ("where", "slice_by") if inherited.get(key)}
    if "interval" in settings:
        plain |= {"scope": "incremental"} if "scope" in inherited else {}
        plain |= {"window_type": "interval"} if "window_type" in inherited else {}
    elif settings["type"] == "freshness" and "timezone" in inherited:
        plain["timezone"] = "UTC"
    result = settings | {key: value for key, value in plain.items() if key not in settings}
    if "interval" in settings and (
        settings.get("polling_interval") == settings["interval"] or "schedule" in inherited
    ):
        result.pop("polling_interval", None)
    if isinstance(monitor := settings["monitor"], dict):
        keys = {key for layer in inherited.get("monitor", ()) for key in layer.settings}
        resets = {key: value for key, value in _PLAIN_MONITOR.items() if key in keys}
        if "blocking" in keys and monitor.get("severity") != "error":
            resets["blocking"] = "false"
        result["monitor"] = monitor | {k: v for k, v in resets.items() if k not in monitor}
    return result
