"""Which columns a profile reads, and each as a number, as text, or as either."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.loads.stamps import is_load_time
from dq_assets.core.metric import Measure, Metric
from dq_assets.core.names import words
from dq_assets.core.profiles import Role, Scale
from dq_assets.core.timing import Timestamp, Timing
from dq_assets.core.windows import DAY, HOUR
from dq_assets.warehouse.profiles.privacy import is_personal_column
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.scan.slices import slice_expression
from dq_assets.warehouse.scan.table_scope import TIME, TableScope
from dq_assets.warehouse.time.zones import SECOND

SHIFT = "dq_shift"
"""The per-row column of what turns ticks into the time of day in the metric's zone."""
_DAYS_BEFORE_1970 = 4_000_000
"""Added to a time before it is divided, since engines round negative quotients differently."""
_EXACT_DOUBLES = 2**53
_PERIOD = "year|yr|fy|quarter|qtr|month|week|day|dow|doy|(year|week|day ?of ?)(month|week|day|year)"
_CALENDAR = rf"(\w+ )*({_PERIOD}|{{}})( (number|num|no|name|key|id))?"
_NOT_OF_THE_ROW = {"per", "last", "next", "prev", "previous", "birth", "model", "is"}


@dataclass(frozen=True, eq=False)
class Field:
    """A null has neither number nor text. Where numbers belong, text alone is an invalid value."""

    column: Column
    scale: Scale
    number: str | None = None
    text: str | None = None
    """Both are SQL on the columns that the table's scope defines."""
    may_be_named: bool = False
    """Whether its values may be kept, if they turn out to be categories."""
    role: Role = Role.PLAIN


def chosen_columns(relation: Relation, measure: Measure) -> list[Column]:
    """A column that is named but missing may have been dropped, so it is passed over."""
    wanted = {name.casefold() for name in measure.columns}
    columns = [
        column
        for column in relation.columns
        if ((name := column.name.casefold()) in wanted or not wanted)
        and not (relation.hides_column and name == relation.name.casefold())
        and not _is_listed(column, measure, "exclude_columns")
    ]
    if not columns:
        for name in measure.columns:
            relation.column(name)  # It raises an error with a hint.
        raise DqError(f"exclude_columns leaves no column of {relation.written} to profile.")
    return columns


def time_columns(scope: TableScope, timing: Timing) -> list[Column]:
    """Return the columns that place a row in its window."""
    if timing.is_full_table or not timing.timestamp:
        return []
    if timing.timestamp.sql is None:
        return [scope.timestamp_column(timing.timestamp)[1]]
    used = scope.columns_in(timing.timestamp.sql)
    return [column for column in scope.relation.columns if scope.sql.quote(column.name) in used]


def field_of(scope: TableScope, metric: Metric, column: Column) -> Field:
    timing = metric.timing
    sql, kind, name = scope.sql, column.kind, scope.sql.value(column)
    is_time = kind in (ColumnKind.TIMESTAMP, ColumnKind.DATE)
    own = time_columns(scope, timing)
    if column in own and (is_time or len(own) == 1):
        return Field(column, Scale.HOUR, _hour(scope, f"{TIME} + {SHIFT}"))
    if is_load_time(column):
        # A late load has its own incident, and rows that are loaded twice differ only in this.
        return nulls_field(scope, column)
    if is_time:
        return _time_field(scope, column, timing.is_full_table)
    role = _role(metric, column)
    is_named = role is Role.CATEGORY or not is_personal_column(column.name)
    if kind is ColumnKind.BOOLEAN and not sql.loosely_typed:
        flag = scope.define(sql.double(slice_expression(sql, column)))
        return Field(column, Scale.SIZE, flag, None, True, role)
    if kind in (ColumnKind.NUMBER, ColumnKind.BOOLEAN):
        number = sql.nearest_double(sql.only_numbers(name), column)
        exact = None
        if sql.loosely_typed or not (sql.is_float(column) or _is_short(column)):
            # Long ids that differ can be the same double.
            text = sql.exact_text(sql.text(name))
            exact = f"CASE WHEN ABS({number}) < {_EXACT_DOUBLES} THEN NULL ELSE {text} END"
        exact = exact and scope.define(exact)
        return Field(column, Scale.SIZE, scope.define(number), exact, is_named, role)
    text = sql.comparable(sql.text(name) if sql.loosely_typed else name, column)
    is_words = kind is ColumnKind.TEXT or not column.type or "enum" in column.type.lower()
    return Field(column, Scale.LENGTH, None, scope.define(text), is_named and is_words, role)


def nulls_field(scope: TableScope, column: Column) -> Field:
    present = f"CASE WHEN {scope.sql.quote(column.name)} IS NOT NULL THEN 1 END"
    return Field(column, Scale.NONE, scope.define(scope.sql.double(present)))


def _is_listed(column: Column, measure: Measure, key: str) -> bool:
    name, listed = column.name.casefold(), map(str.casefold, measure.options.get(key, ()))
    return any(name == each or fnmatchcase(name, each) for each in listed)


def _role(metric: Metric, column: Column) -> Role:
    if column.kind is ColumnKind.BOOLEAN:
        return Role.FLAG
    if _is_listed(column, metric.measure, "category_columns"):
        return Role.CATEGORY
    is_part = not metric.timing.is_full_table and _follows_the_calendar(column)
    return Role.CALENDAR if is_part else Role.PLAIN


def _follows_the_calendar(column: Column) -> bool:
    """A part of a date, as tables are partitioned by, has new values with each day or month."""
    named = words(column.name)
    whole_dates = "date|dt|ds|period|yyyymm(dd)?" if column.kind is ColumnKind.NUMBER else "period"
    is_part = re.fullmatch(_CALENDAR.format(whole_dates), " ".join(named))
    return bool(is_part) and _NOT_OF_THE_ROW.isdisjoint(named)


def _is_short(column: Column) -> bool:
    return bool(re.search(r"^(integer|smallint|tinyint)|\((\d|1[0-5]),", column.type, re.I))


def _time_field(scope: TableScope, column: Column, is_full_table: bool) -> Field:
    sql, name = scope.sql, scope.sql.quote(column.name)
    clock = scope.clock(Timestamp(column.name), "UTC")
    ticks = scope.define(clock.near_ticks(name))
    mark = sql.exact_text(sql.text("'?'"))
    present = scope.define(f"CASE WHEN {name} IS NOT NULL THEN {mark} END")
    invalid = f"CASE WHEN {ticks} IS NULL THEN {present} END"
    if is_full_table and column.kind is ColumnKind.TIMESTAMP:
        return Field(column, Scale.HOUR, _hour(scope, ticks), invalid)
    since = ticks if is_full_table else f"{ticks} - {TIME}"
    hours = f"{sql.quotient(_positive(since), HOUR * SECOND)} - {24 * _DAYS_BEFORE_1970}"
    role = Role.DATE if is_full_table else Role.LAG
    return Field(column, Scale.SIZE, f"{sql.double(hours)} / 24", invalid, role=role)


def _hour(scope: TableScope, ticks: str) -> str:
    """Return the hour of the day, with the minutes as its fraction."""
    minutes, days = (scope.sql.quotient(_positive(ticks), unit * SECOND) for unit in (60, DAY))
    return f"{scope.sql.double(f'{minutes} - 1440 * {days}')} / 60"


def _positive(ticks: str) -> str:
    return f"{ticks} + {_DAYS_BEFORE_1970 * DAY * SECOND}"
