"""The keys of a file, a table, a rule and a metric, with the type of each one's value."""

from functools import cache

from dq_assets.config.access import ACCESS
from dq_assets.config.channels import HTTP_URL
from dq_assets.config.monitors import MONITOR
from dq_assets.config.nodes import Node
from dq_assets.config.settings import Keys, Settings, record
from dq_assets.config.values import (
    ASSET_KEY,
    BOOLEAN,
    DURATION,
    NAMES,
    NUMBER,
    PERCENT,
    POSITIVE_DURATION,
    STRING,
    TEXT,
    TIMEZONE,
    Schema,
    ValueType,
    choice,
    moment,
    whole_number,
)
from dq_assets.core.catalog import MetricType
from dq_assets.core.columns import ColumnKind
from dq_assets.core.cron import check_cron
from dq_assets.core.errors import nearest
from dq_assets.core.times import parse_duration
from dq_assets.core.timing import (
    SCHEDULED,
    TRIGGERED,
    PartitionColumn,
    Scope,
    Timestamp,
    WindowType,
)
from dq_assets.core.windows import Interval


def _timestamp(settings: Settings) -> Timestamp:
    timestamp = Timestamp(**settings)
    if timestamp.unit and timestamp.format:
        raise ValueError('"unit" is for numbers and "format" for text; give only one.')
    if timestamp.unit and timestamp.timezone not in (None, "UTC"):
        raise ValueError('a number since 1970 is the same in every zone; remove "timezone".')
    return timestamp


def _channel(node: Node) -> str:
    if isinstance(node.value, dict):
        raise node.invalid('write just the URL, or the name of a channel defined under "channels".')
    return node.text()


def _backfill(text: str) -> int | str:
    """Return seconds, or the text of a moment."""
    try:
        return parse_duration(text)
    except ValueError:
        if text[-1].isalpha() and not text.endswith("Z"):
            raise
    try:
        return moment(text)
    except ValueError as error:
        raise ValueError(f"{error} A duration needs a unit, as in 90d.") from None


def _schedule(text: str) -> str:
    if text.lower() in (SCHEDULED, TRIGGERED):
        return text.lower()
    if text.isalpha():
        hint = nearest(text, (SCHEDULED, TRIGGERED, "@hourly", "@daily", "@weekly", "@monthly"))
        raise ValueError(f'"{text}" is not scheduled, triggered or a cron expression.{hint}')
    return check_cron(text)


_TIMESTAMP = record(
    ("column", "sql"),
    column=TEXT,
    sql=TEXT.doc("A SQL expression, in place of a column."),
    timezone=TIMEZONE.doc("The zone of values that carry none. Default: UTC."),
    unit=choice(("s", "ms", "us", "ns")).doc("For numbers since 1970."),
    format=TEXT.doc("For text: strftime codes, or YYYY-MM-DD HH24:MI:SS."),
).then(_timestamp)
_PARTITION = record(("column",), column=TEXT, format=TEXT).then(lambda s: PartitionColumn(**s))
_LENGTHS = {"1m": "minute", "1h": "hour", "60m": "hour", "1d": "day", "1w": "week"}
_ADVERBS = {f"{name}ly": name for name in ("hour", "week", "month", "quarter", "year")}
_INTERVAL = choice(Interval, _LENGTHS | _ADVERBS | {"daily": "day"})
_BACKFILL = TEXT.then(_backfill, STRING, {"const": 0}).doc(
    "How far back the first collection reads: a duration, or a date or time."
)
_CHANNELS = ValueType(_channel, STRING).several()
_ASSETS = ASSET_KEY.several()
_DESCRIPTION = ValueType(
    lambda node: node.text() if node.value else None, {"type": ["string", "null"]}
).doc("Shown in Dagster and in the explorer.")
_FORMER_NAMES = NAMES.doc("Its former name, whose history and incidents it keeps.")
_SECTION = ValueType(lambda node: node, {})
"""The reader goes on into it, so that a problem in one entry does not hide the others."""

TIMING_KEYS: Keys = {
    "timestamp": _TIMESTAMP.or_none().doc("The row creation time."),
    "scope": choice(Scope).doc("Default: incremental where there is a timestamp."),
    "interval": _INTERVAL.doc("The length of a window. Default: day."),
    "timezone": TIMEZONE.doc("The zone that windows follow. Default: UTC."),
    "evaluation_delay": DURATION.doc("How long a window's rows take to arrive. Default: learned."),
    "collection_window": choice(("complete", "partial")).doc(
        "partial also reads the window in progress."
    ),
    "window_type": choice(WindowType).doc("Which rows a point covers. Default: interval."),
    "lookback": DURATION.doc("How late a row may come, and still be counted. Default: 2d."),
    "backfill": _BACKFILL,
    "start": _BACKFILL,
    "schedule": TEXT.then(_schedule).doc(
        "scheduled, triggered, or a cron expression.", examples=[SCHEDULED, TRIGGERED]
    ),
    "repeat_triggers": choice(("reread", "ignore")).doc(
        "Whether a second trigger for one window reads it again. Default: reread."
    ),
    "polling_interval": _INTERVAL.doc("How often to poll. Default: interval."),
    "polling_timezone": TIMEZONE.doc("The zone that polls follow. Default: timezone."),
    "polling_delay": DURATION.doc("How long to wait before each poll."),
    "partition_column": _PARTITION.or_none().doc(
        "An extra filter, so that the warehouse prunes partitions."
    ),
}
INHERITED_KEYS: Keys = {
    **TIMING_KEYS,
    "where": TEXT.or_none().doc("A SQL condition on the rows."),
    "slice_by": NAMES.or_none(()).doc("Columns whose values each get a series."),
    "max_slices": whole_number(1, 100_000).doc("Most slices kept. Default: 1,000."),
    "monitor": MONITOR.doc("How points are judged, or none."),
    "notify": _CHANNELS.or_none(()).doc("Channel names or URLs, or none."),
    "paused": BOOLEAN.doc("Whether collection is stopped."),
    "owner": NAMES.or_none(()).doc("Who answers for it: teams or email addresses."),
    "tags": NAMES.or_none().doc("Labels, added to those that are inherited. none drops those."),
}
METRIC_KEYS: Keys = {
    "type": TEXT,
    "column": NAMES,
    "columns": NAMES,
    "description": _DESCRIPTION,
    "renamed_from": _FORMER_NAMES,
    **INHERITED_KEYS,
}
TABLE_KEYS: Keys = {
    "source": TEXT.doc("Optional where there is one source."),
    "table": TEXT.doc("As the warehouse knows it. Default: the table's key."),
    "description": _DESCRIPTION,
    "asset": _ASSETS.doc("The Dagster asset that builds the table, as a/b."),
    "triggered_by": _ASSETS.doc("Dagster assets whose materialization triggers the table."),
    "upstream": NAMES.doc("The tables that it is built from."),
    "renamed_from": _FORMER_NAMES,
    **INHERITED_KEYS,
    "metrics": _SECTION,
}
RULE_KEYS: Keys = {
    "source": TEXT.doc("Default: every source."),
    "tables": NAMES.doc("Globs of table names. Default: all."),
    "exclude_tables": NAMES,
    "columns": NAMES.doc("Globs of column or table.column. Each match gets the metrics."),
    "exclude_columns": NAMES,
    "column_type": choice(ColumnKind).several().doc("Only columns of these kinds."),
    "timestamp_columns": NAMES.doc(
        "Globs; the first that matches a timestamp or date column gives the table's timestamp."
    ),
    **INHERITED_KEYS,
    "metrics": _SECTION,
}
PROJECT_KEYS: Keys = {
    "trigger_poll": POSITIVE_DURATION.doc("How often triggers are looked for. Default: 5s."),
    "workspace": TEXT.doc("The workspace in the trigger API's paths. Default: default."),
    "base_url": HTTP_URL.doc("Where people reach dq serve, for the links in notices."),
    "access": ACCESS.doc("Sign-in through an OpenID Connect provider, and roles."),
    "retention": POSITIVE_DURATION.or_none().doc(
        "How long Dagster's runs and ticks are kept, or none for ever. Default: 30d."
    ),
}
FILE_KEYS: Keys = {
    **dict.fromkeys(("sources", "defaults", "tables", "rules", "channels", "mutes"), _SECTION),
    "include": TEXT.several().doc("Paths or globs of more files like this one."),
    "plugins": TEXT.several().doc("Python modules or .py files to import."),
    **PROJECT_KEYS,
}

TABLE_FACTS = ("timestamp", "partition_column")
"""These describe a table, so they stand whether or not a metric uses them."""
INCREMENTAL_ONLY = {
    "evaluation_delay",
    "collection_window",
    "window_type",
    "lookback",
    "backfill",
    "partition_column",
}


@cache
def metric_keys(declared: MetricType) -> Keys:
    options = {name: _option(schema) for name, schema in declared.options_schema.items()}
    return {**options, **METRIC_KEYS}


def _option(schema: Schema) -> ValueType:
    """Read an option as its type declares it, quoted or not, since "${NAME}" often has to be."""
    if schema.get("format") == "percent":
        return PERCENT
    scalars = {"number": NUMBER, "integer": NUMBER, "boolean": BOOLEAN, "string": TEXT}
    return scalars.get(str(schema.get("type")), ValueType(Node.as_json, schema))
