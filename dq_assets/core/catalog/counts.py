"""Types that count rows and values: volume, completeness, uniqueness and shape."""

from functools import partial
from operator import sub

from dq_assets.core.catalog.aggregates import percent
from dq_assets.core.catalog.declaration import NOT_NEGATIVE, PERCENTAGE, Focus, Method, MetricType
from dq_assets.core.monitor import Damage, Nature
from dq_assets.core.timing import Scope

_of_table = partial(MetricType, min_columns=0, max_columns=0, valid_range=NOT_NEGATIVE)
_of_catalog = partial(_of_table, scopes=(Scope.FULL_TABLE,), refuses=("where", "slice_by"))

_NULLS = MetricType(
    "null_count",
    Nature.COUNT,
    "the number of rows where {column} is null",
    lambda rows: [rows.count(), rows.count_values()],
    sub,
    focus=Focus.NULLS,
    breakdown="null_count",
    valid_range=NOT_NEGATIVE,
    damage=Damage.RISE,
)
_DUPLICATES = MetricType(
    "duplicate_count",
    Nature.COUNT,
    "the number of rows that repeat a value of {column}",
    lambda rows: [rows.count_values(), rows.count_distinct()],
    sub,
    focus=Focus.DUPLICATES,
    breakdown="duplicate_count",
    max_columns=None,
    valid_range=NOT_NEGATIVE,
    damage=Damage.RISE,
    flawless=0,
)

TYPES = (
    _of_table(
        "row_count", Nature.COUNT, "the number of rows", focus=Focus.ROWS, breakdown="row_count"
    ),
    _of_table(
        "freshness",
        Nature.LAG,
        "the seconds since the newest row",
        lambda rows: [rows.host.newest(rows.keep)],
        method=Method.AGE,
        needs_timestamp=True,
    ),
    _NULLS,
    _NULLS.as_percent(
        "null_percent",
        "the percentage of rows where {column} is null",
        finish=lambda rows, values: percent(rows - values, rows),
        breakdown="null_percent",
    ),
    MetricType(
        "distinct_count",
        Nature.DISTINCT,
        "the number of distinct values of {column}",
        lambda rows: [rows.count_distinct()],
        focus=Focus.VARIETY,
        breakdown="distinct_count",
        max_columns=None,
        valid_range=NOT_NEGATIVE,
    ),
    MetricType(
        "distinct_percent",
        Nature.PERCENT,
        "the distinct values of {column}, as a percentage of those that are not null",
        _DUPLICATES.aggregates,
        lambda values, distinct: percent(distinct, values),
        focus=Focus.UNIQUENESS,
        max_columns=None,
        valid_range=PERCENTAGE,
        damage=Damage.DEPARTURE,
        flawless=100,
    ),
    _DUPLICATES,
    _DUPLICATES.as_percent(
        "duplicate_percent",
        "the percentage of values of {column} that are repeats",
        finish=lambda values, distinct: percent(values - distinct, values),
    ),
    MetricType(
        "distribution",
        Nature.PERCENT,
        "the percentage of rows with each value of {column}",
        method=Method.SHARE,
        focus=Focus.ROWS,
        breakdown="row_count",
        max_columns=None,
        valid_range=PERCENTAGE,
        refuses=("slice_by",),
    ),
    _of_catalog(
        "schema", Nature.STRUCTURE, "the table's columns and their types", method=Method.SCHEMA
    ),
    _of_catalog(
        "table_size", Nature.COUNT, "the number of rows in the whole table", method=Method.SIZE
    ),
    _of_catalog(
        "last_write",
        Nature.LAG,
        "the seconds since the table was last written",
        method=Method.LAST_WRITE,
    ),
)
