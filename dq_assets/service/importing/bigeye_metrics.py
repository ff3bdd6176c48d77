"""One metric of a bigconfig: what it measures, over which rows, and its threshold."""

from collections.abc import Callable, Mapping

from dq_assets.config.nodes import Node
from dq_assets.core.windows import DAY, HOUR, MINUTE, WEEK, Interval
from dq_assets.service.importing import sql
from dq_assets.service.importing.checks import (
    LEARNED,
    Check,
    UnsupportedError,
    Written,
    child,
    number,
    optional_text,
)
from dq_assets.service.importing.zones import shortest

OF_TABLES = ("COUNT_ROWS", "FRESHNESS_DATA", "VOLUME_DATA")
_TYPES = {
    **{name: name.lower() for name in ("MIN", "MAX", "SUM", "GEOMETRIC_MEAN", "HARMONIC_MEAN")},
    **{f"STRING_LENGTH_{end}": f"{end.lower()}_length" for end in ("MIN", "MAX")},
    "STRING_LENGTH_AVERAGE": "avg_length",
    "AVERAGE": "avg",
    "COUNT_ROWS": "row_count",
    "COUNT_NULL": "null_count",
    "PERCENT_NULL": "null_percent",
    "COUNT_DISTINCT": "distinct_count",
}
_BY_OUR_FORMULA = {
    **{name: name.lower() for name in ("VARIANCE", "SKEW", "KURTOSIS", "MEDIAN", "PERCENTILE")},
    **dict.fromkeys(("PERCENT_UNIQUE", "PERCENT_DISTINCT"), "distinct_percent"),
    "COUNT_DUPLICATES": "duplicate_count",
    "PERCENT_DUPLICATES": "duplicate_percent",
}
"""Bigeye's SDK names these, but does not say how they are worked out."""
_CONDITIONS = {
    **{
        name: name.lower()
        for name in (
            *("TRUE", "FALSE", "NAN", "NOT_IN_FUTURE", "UUID", "EMAIL", "SSN", "LATITUDE"),
            *("LONGITUDE", "CUSIP", "SEDOL", "ISIN", "LEI", "FIGI"),
        )
    },
    "DATE_NOT_IN_FUTURE": "not_in_future",
    "USA_PHONE": "us_phone",
    "USA_ZIP_CODE": "zip",
    "USA_STATE_CODE": "state",
    "TIMESTAMP_STRING": "timestamp",
}
_FROM_METADATA = (
    *("FRESHNESS", "VOLUME", "HOURS_SINCE_LAST_LOAD", "ROWS_INSERTED", "COUNT_READ_QUERIES"),
)
_SECONDS = {"SECONDS": 1, "MINUTES": MINUTE, "HOURS": HOUR, "DAYS": DAY, "WEEKS": WEEK}
_WINDOWS = {"DATA_TIME": "data_time", "CLOCK_TIME": "clock_time", "METRIC_TIME": "data_time_window"}
_SENSITIVITIES = {"NARROW": "high", "MEDIUM": "medium", "WIDE": "low", "XWIDE": "low"}
_KEYS = {
    *("saved_metric_id", "metric_type", "metric_name", "description", "schedule_frequency"),
    *("conditions", "group_by", "threshold", "notification_channels", "parameters", "lookback"),
    *("grain_seconds", "muted_until_epoch_seconds", "sla_ids", "collection_ids", "owner"),
    *("metric_schedule", "user_favorites", "rct_overrides", "alert_on_absent_groups"),
}


def predefined_name(metric: Node) -> str:
    kind = child(metric, "metric_type")
    if kind.mapping().keys() & {"template_id", "template_name"}:
        raise UnsupportedError("Its template's SQL is in Bigeye, and not in the file.")
    return child(kind, "predefined_metric").text()


def convert(
    check: Check, metric: Node, column: str | None, default_time: Callable[[], str | None]
) -> tuple[Written, Written | str]:
    """Return the metric's settings and its monitor. `default_time` finds the table's row time."""
    for key in sorted(metric.mapping().keys() - _KEYS):
        raise UnsupportedError(f'"{key}" is not a key of a metric in a bigconfig.')
    name = predefined_name(metric)
    monitor = _monitor(check, child(metric, "threshold"), name)
    if name in _FROM_METADATA:
        raise UnsupportedError("It reads the warehouse's log of loads. Use freshness or row_count.")
    if name not in OF_TABLES and column is None:
        raise UnsupportedError(f"{name} needs a column.")
    settings = schedule(
        check, child(metric, "metric_schedule"), child(metric, "schedule_frequency")
    )
    if name.startswith("HOURS_SINCE_MAX"):
        settings = {"type": "freshness", "timestamp": column, **settings}
    elif name.endswith("_DATA") and name in OF_TABLES:
        if not (row_time := _row_time(metric, default_time)):
            raise UnsupportedError(f"{name} needs a row creation time.")
        check.differs("it is measured for each hour, by the row creation time")
        kind = "row_count" if name == "VOLUME_DATA" else "freshness"
        settings = {"type": kind, "timestamp": row_time, "interval": "hour"}
    else:
        is_zero = isinstance(monitor, dict) and monitor.get("max") == 0
        settings = _measure(check, name, column or "", metric, is_zero) | settings
        if row_time := _row_time(metric, default_time):
            settings |= {"timestamp": row_time} | _window(check, metric, settings)
    settings["where"] = sql.both(*(each.text() for each in child(metric, "conditions").items()))
    settings["slice_by"] = [sql.column_name(n.text()) for n in child(metric, "group_by").items()]
    settings["owner"] = optional_text(metric, "owner")
    if optional_text(metric, "muted_until_epoch_seconds") not in (None, "0"):
        check.differs("it is not muted, until you run `dq mute`")
    return settings, monitor


def schedule(check: Check, given: Node, frequency: Node) -> Written:
    named = child(given, "named_schedule")
    if named.value:
        check.differs("it runs daily, as its named schedule is in Bigeye: set `schedule`")
    frequency = frequency if frequency.value else child(given, "schedule_frequency")
    seconds = _duration(frequency) if frequency.value else DAY
    if not seconds:
        return {"schedule": "triggered"}
    fitting = [each for each in Interval if each.seconds <= min(max(seconds, MINUTE), WEEK)]
    interval = max(fitting, key=lambda each: each.seconds)
    if interval.seconds != seconds:
        check.differs(f"it runs each {interval}, as there is no interval of {seconds:,} seconds")
    return {"polling_interval": interval.value}


def bounds(ends: Mapping[str, Node], factor: float = 1) -> Written:
    given = {end: number(node) * factor for end, node in ends.items() if node.value is not None}
    if not given:
        raise UnsupportedError("Its threshold has no bound.")
    return {end: shortest(float(f"{value:.15g}")) for end, value in given.items()}


def _measure(check: Check, name: str, column: str, metric: Node, is_zero: bool) -> Written:
    parameters = {child(each, "key").text(): each for each in child(metric, "parameters").items()}
    named: Written = {} if name in OF_TABLES else {"column": column}
    unit, _, subject = name.partition("_")
    if name in _TYPES:
        return {"type": _TYPES[name], **named}
    if name in _BY_OUR_FORMULA:
        kind = _BY_OUR_FORMULA[name]
        if not (is_zero and kind.startswith("duplicate")):
            check.differs(f"{kind} follows our formula, and Bigeye's may be another")
        if name == "PERCENTILE":
            given = [child(each, "number_value") for each in parameters.values()]
            ranks = [number(each) for each in given if each.value is not None]
            if len(ranks) != 1 or not 1 < ranks[0] <= 100:
                raise UnsupportedError("It does not give one percentile above 1, up to 100.")
            named["percentile"] = shortest(ranks[0])
        return {"type": kind, **named}
    matches = {"type": f"match_{unit.lower()}", **named}
    if subject == "NOT_NULL":
        return sql.matching(f"{column} IS NOT NULL", None, matches["type"])
    if unit == "PERCENT" and not is_zero:
        check.differs("the percentage is of all rows, and a null does not match")
    if subject == "EMPTY_STRING":
        return matches | {"condition": {"length": 0}}
    if subject == "VALUE_IN_LIST" and "list" in parameters:
        values = child(parameters["list"], "string_value").text().split(",")
        return matches | {"condition": {"in": [value.strip() for value in values]}}
    if unit in ("COUNT", "PERCENT") and subject in _CONDITIONS:
        if subject not in ("TRUE", "FALSE", "NAN"):
            check.differs(f"{_CONDITIONS[subject]} is our test, and Bigeye's may be another")
        return matches | {"condition": _CONDITIONS[subject]}
    raise UnsupportedError(f"No metric stands for {name} with these parameters.")


def _row_time(metric: Node, default: Callable[[], str | None]) -> str | None:
    overrides = [each.text() for each in child(metric, "rct_overrides").items()]
    if overrides[1:]:
        raise UnsupportedError("It has several row creation times, and a metric takes one.")
    if not overrides:
        return default()
    return None if overrides[0] in ("FULL_SCAN", "bigeye-no-rct") else overrides[0]


def _window(check: Check, metric: Node, settings: Written) -> Written:
    lookback = child(metric, "lookback")
    # With no lookback the workspace decides, and data time is its default.
    kind = optional_text(lookback, "lookback_type") or (
        "METRIC_TIME" if lookback.value else "DATA_TIME"
    )
    if kind not in _WINDOWS:
        raise UnsupportedError(f'"{kind}" is not a lookback type.')
    window = child(lookback, "lookback_window")
    seconds, interval = _duration(window) if window.value else 2 * DAY, "day"
    if kind == "METRIC_TIME":
        bucket = optional_text(lookback, "bucket_size") or "DAY"
        interval = "hour" if bucket in ("HOUR", str(HOUR)) else "day"
    else:
        interval = settings.get("polling_interval", interval)
        if not seconds:
            check.differs("it takes the rows of the last second, as a lookback cannot be 0")
            seconds = 1
    size, unit = next((s, u) for s, u in ((DAY, "d"), (HOUR, "h"), (1, "s")) if not seconds % s)
    length = f"{seconds // size}{unit}"
    return {"interval": interval, "window_type": _WINDOWS[kind], "lookback": length}


def _duration(node: Node) -> int:
    unit, value = child(node, "interval_type").text(), child(node, "interval_value")
    count = 0 if value.value is None else number(value)
    if unit not in _SECONDS or count < 0:
        raise UnsupportedError(f"{count:g} {unit} is no fixed length of time.")
    return int(count * _SECONDS[unit])


def _monitor(check: Check, threshold: Node, name: str) -> Written | str:
    kind = child(threshold, "type").text() if threshold.value else "AUTO"
    is_age = name.startswith(("HOURS_SINCE", "FRESHNESS"))
    if kind == "NONE":
        return "none"
    if kind == "CONSTANT":
        ends = {"min": child(threshold, "lower_bound"), "max": child(threshold, "upper_bound")}
        if not name.startswith("PERCENT_"):
            return bounds(ends, HOUR if is_age else 1)
        if max((percents := bounds(ends, 100)).values()) > 100:
            raise UnsupportedError("Its bound is above 1, and Bigeye gives shares from 0 to 1.")
        return percents
    if kind != "AUTO":
        raise UnsupportedError(
            f"No monitor has a {kind} threshold. Use learned ones, bounds, or max_change_percent."
        )
    check.differs(LEARNED)
    sensitivity = optional_text(threshold, "sensitivity") or "MEDIUM"
    if sensitivity not in _SENSITIVITIES:
        raise UnsupportedError(f'"{sensitivity}" is not a sensitivity.')
    monitor = {"sensitivity": _SENSITIVITIES[sensitivity]}
    for key, direction in (("upper_bound_only", "up"), ("lower_bound_only", "down")):
        if (optional_text(threshold, key) or "").lower() in ("true", "yes", "on"):
            monitor["direction"] = direction
    return monitor
