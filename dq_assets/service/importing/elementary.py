"""The anomaly and schema tests of Elementary's dbt package."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from dq_assets.config.dbt.manifests import Json
from dq_assets.core.columns import ColumnKind
from dq_assets.core.windows import DAY, HOUR, MINUTE, WEEK
from dq_assets.service.importing import sql
from dq_assets.service.importing.checks import LEARNED, Check, UnsupportedError, Written
from dq_assets.service.importing.target import FoundTable

_ZERO = "{0} IS NULL OR {0} = 0"
_MISSING = "{0} IS NULL OR trim({0}) = '' OR lower({0}) = 'null'"
_MONITORS: dict[ColumnKind | None, dict[str, str]] = {
    None: {"null_count": "null_count", "null_percent": "null_percent"},
    ColumnKind.TEXT: {
        "min_length": "min_length",
        "max_length": "max_length",
        "average_length": "avg_length",
        **dict.fromkeys(("missing_count", "missing_percent"), _MISSING),
    },
    ColumnKind.NUMBER: {
        "min": "min",
        "max": "max",
        "average": "avg",
        "variance": "variance",
        "standard_deviation": "stddev",
        "zero_count": _ZERO,
        "zero_percent": _ZERO,
    },
    ColumnKind.BOOLEAN: {"count_true": "{0}", "count_false": "NOT {0}"},
}
"""Each kind of column's default monitors, as a type or as a condition on the column."""
_ON_REQUEST: dict[ColumnKind | None, dict[str, str]] = {
    None: {"not_null_percent": "{0} IS NOT NULL"},
    ColumnKind.TEXT: {"not_missing_percent": f"NOT ({_MISSING})"},
    ColumnKind.NUMBER: {"sum": "sum", "not_zero_percent": f"NOT ({_ZERO})"},
}
_INTERVALS = {
    **{(1, period): period for period in ("minute", "hour", "day", "week", "month")},
    **{(count, "minute"): f"{count}m" for count in (5, 10, 15, 30)},
    (60, "minute"): "hour",
    (24, "hour"): "day",
    (7, "day"): "week",
    (3, "month"): "quarter",
}
_SECONDS = {"minute": MINUTE, "hour": HOUR, "day": DAY, "week": WEEK}
_DIRECTIONS = {"spike": "up", "drop": "down", "both": "both"}
_OF_TRAINING = (
    *("training_period", "days_back", "detection_period", "backfill_days", "seasonality"),
    *("min_training_set_size", "exclude_detection_period_from_training"),
)
_CARRIED = (
    *("model", "column_name", "timestamp_column", "where_expression", "time_bucket", "dimensions"),
    *("anomaly_sensitivity", "sensitivity", "anomaly_direction", "ignore_small_changes"),
    *("detection_delay", "column_anomalies", "exclude_prefix", "exclude_regexp"),
    *("event_timestamp_column", "update_timestamp_column"),
)


def convert_elementary(
    check: Check, test: Json, subject: Json, variables: Json, table: FoundTable, labels: Written
) -> None:
    name, own = test["test_metadata"]["name"], test["test_metadata"]["kwargs"]
    severity = "error" if test["config"].get("severity", "error").lower() == "error" else "warn"
    if name == "schema_changes":
        check.differs("a change stays flagged until it is undone or accepted")
        check.add(table, name, {"type": "schema", **labels}, {"": {"severity": severity}})
        return
    given = {**variables, **(variables.get("elementary") or {}), **_of_table(subject)}
    given |= {key: value for key, value in own.items() if value is not None}
    measures = list(_measures(check, name, given, own, table))
    check.differs(LEARNED)
    dropped = {*own, *given.keys() & {"fail_on_zero", "anomaly_exclude_metrics"}}
    dropped |= {k for k in ("warn_if", "error_if") if test["config"].get(k, "!= 0") != "!= 0"}
    for key in sorted(dropped - {*_CARRIED, *_OF_TRAINING}):
        check.differs(f"{key} is not carried over")
    where = sql.both(test["config"].get("where"), given.get("where_expression"))
    slices = [sql.column_name(each) for each in given.get("dimensions") or ()]
    monitor = _monitor(check, given) | {"severity": severity}
    for key, measure in measures:
        settings = measure | _timing(given, measure.get("timestamp")) | labels
        check.add(table, key, settings | {"where": where, "slice_by": slices}, {"": monitor})


def _of_table(node: Json) -> Json:
    """A source's settings give way to its table's, and `meta` to `config`."""
    config = node.get("config") or {}
    holders = (node.get("source_meta"), node.get("meta"), config.get("meta"), config)
    return {k: v for each in holders for k, v in ((each or {}).get("elementary") or {}).items()}


def _measures(
    check: Check, name: str, given: Json, own: Json, table: FoundTable
) -> Iterator[tuple[str, Written]]:
    if name in ("volume_anomalies", "dimension_anomalies"):
        yield name, {"type": "row_count"}
    elif name in ("freshness_anomalies", "event_freshness_anomalies"):
        is_of_events = name.startswith("event")
        if is_of_events and given.get("update_timestamp_column"):
            raise UnsupportedError("No type measures the lag between two columns. Write it as sql.")
        if not (
            column := given.get("event_timestamp_column" if is_of_events else "timestamp_column")
        ):
            raise UnsupportedError("It has no timestamp column.")
        check.differs("it is the newest row's age at each window's end, and not the longest gap")
        yield name, {"type": "freshness", "timestamp": column}
    elif name == "column_anomalies":
        yield from _of_column(own["column_name"], given.get("column_anomalies"), table)
    elif name == "all_columns_anomalies":
        if table.columns is None:
            raise UnsupportedError("Only the source can list the columns. Import when it answers.")
        check.differs("columns that come later are added by the next import")
        prefix, pattern = (given.get("exclude_prefix") or "").lower(), given.get("exclude_regexp")
        for each in (column.name for column in table.columns):
            if not (prefix and each.lower().startswith(prefix)) and not _is_like(each, pattern):
                written = each if sql.plain_column(each) == each else f'"{each}"'
                yield from _of_column(written, given.get("column_anomalies"), table)
    else:
        raise UnsupportedError(f"No metric stands for Elementary's {name}.")


def _is_like(column: str, pattern: str | None) -> bool:
    try:
        return bool(pattern and re.match(pattern, column, re.I))
    except re.error as error:
        raise UnsupportedError(f"exclude_regexp is not a pattern: {error}.") from None


def _of_column(
    written: str, wanted: list[str] | None, table: FoundTable
) -> Iterator[tuple[str, Written]]:
    name = sql.column_name(written)
    if not (column := table.column(name)) and (table.columns is not None or not wanted):
        raise UnsupportedError(f"Its monitors depend on the type of {name}, which was not found.")
    kinds = [None, column.kind] if column else list(_MONITORS)
    groups = (_MONITORS, _ON_REQUEST) if wanted else (_MONITORS,)
    fitting = {k: v for group in groups for kind in kinds for k, v in group.get(kind, {}).items()}
    known = {key for group in groups for monitors in group.values() for key in monitors}
    if unknown := sorted({*(wanted or ())} - known):
        raise UnsupportedError(f"Elementary has no monitor {unknown[0]}.")
    for monitor, how in fitting.items():
        if wanted and monitor not in wanted:
            continue
        kind = "match_percent" if monitor.endswith("percent") else "match_count"
        is_type = "{0}" not in how
        settings = (
            {"type": how, "column": name}
            if is_type
            else sql.matching(how.format(written), None, kind)
        )
        yield f"{name}_{monitor}", settings


def _timing(given: Json, column: str | None) -> Written:
    if not (column := column or given.get("timestamp_column")):
        return {}
    bucket: Json = {"period": "day", "count": 1} | (given.get("time_bucket") or {})
    if not (interval := _INTERVALS.get((int(bucket["count"]), bucket["period"].lower()))):
        raise UnsupportedError(f"There is no interval of {bucket['count']} {bucket['period']}s.")
    timing = {"timestamp": sql.plain_column(column) or {"sql": column}, "interval": interval}
    if (delay := given.get("detection_delay")) and delay.get("count"):
        seconds = int(float(delay["count"]) * _SECONDS[delay.get("period", "day").lower()])
        timing["evaluation_delay"] = f"{seconds // MINUTE}m"
    return timing


def _monitor(check: Check, given: Mapping[str, Any]) -> Written:
    monitor: Written = {}
    if (
        deviations := float(given.get("sensitivity") or given.get("anomaly_sensitivity") or 3)
    ) != 3:
        monitor["sensitivity"] = "high" if deviations < 3 else "low"
    if (direction := _DIRECTIONS[(given.get("anomaly_direction") or "both").lower()]) != "both":
        monitor["direction"] = direction
    small = given.get("ignore_small_changes") or {}
    ways = [way for way in ("spike", "drop") if direction in ("both", _DIRECTIONS[way])]
    percents = {float(small.get(f"{way}_failure_percent_threshold") or 0) for way in ways}
    if len(percents) > 1:
        check.differs("ignore_small_changes has the smaller of its thresholds both ways")
    if min(percents):
        monitor["min_change"] = f"{min(percents):g}%"
    return monitor
