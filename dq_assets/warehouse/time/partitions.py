"""The extra filter on a partition column, which lets a warehouse skip partitions."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.time.formats import TimeFormat, read_format
from dq_assets.warehouse.time.zones import to_datetime

# Nothing says which zone the partitions were cut in, so the filter allows for every zone.
_BEHIND, _AHEAD = timedelta(hours=12), timedelta(hours=14)
_MAX_LISTED = 5_000


@dataclass(frozen=True)
class Partitioning:
    sql: Dialect
    column: Column
    format: TimeFormat | None
    """None for a column of dates or times."""

    @classmethod
    def of(cls, sql: Dialect, column: Column, written: str | None) -> "Partitioning":
        is_time = column.kind in (ColumnKind.DATE, ColumnKind.TIMESTAMP)
        if is_time and not (written and sql.loosely_typed):
            return cls(sql, column, None)
        if not written:
            raise DqError(f'The partition column "{column.name}" needs a format, such as %Y%m%d.')
        time_format = read_format(written)
        if {"minute", "second", "fraction", "offset"} & set(time_format.units):
            raise DqError(f'The partition format "{written}" may be no finer than an hour.')
        if column.kind is ColumnKind.NUMBER and not time_format.write(to_datetime(0)).isdigit():
            raise DqError(f'The format "{written}" does not fit the number "{column.name}".')
        return cls(sql, column, time_format)

    def within(self, start: int, end: int) -> str | None:
        """Keep the partitions that may hold rows of a range, and the one for nulls."""
        first, last = to_datetime(start) - _BEHIND, to_datetime(end - 1) + _AHEAD
        name = self.sql.quote(self.column.name)
        if self.format is None:
            days = first.date(), last.date() + timedelta(days=1)
            midnights = (datetime.fromordinal(day.toordinal()) for day in days)
            low, high = (time_literal(self.sql, self.column, each) for each in midnights)
            test = f"{name} >= {low} AND {name} < {high}"
        elif values := self._values(self.format, first, last):
            test = f"{name} IN ({', '.join(map(self._literal, values))})"
        elif self.format.is_sortable and self.format.write(first).isdigit():
            low, high = (self._literal(self.format.write(moment)) for moment in (first, last))
            test = f"{name} BETWEEN {low} AND {high}"
        else:
            return None
        return f"({test} OR {name} IS NULL)"

    def _values(self, time_format: TimeFormat, first: datetime, last: datetime) -> list[str]:
        step = timedelta(hours=1) if "hour" in time_format.units else timedelta(days=1)
        steps = (last - first) // step + 1
        if steps > _MAX_LISTED:
            return []
        moments = [*(first + n * step for n in range(steps)), last]
        # Without separators, a value that lacks its zeros would be another date.
        is_packed = time_format.write(first).isdigit() and len(time_format.fields) > 1
        paddings = (True,) if is_packed else (True, False)
        values = {time_format.write(moment, padded) for moment in moments for padded in paddings}
        if {"month_name", "weekday"} & set(time_format.fields):
            values |= {case(value) for value in values for case in (str.upper, str.lower)}
        return sorted(values)

    def _literal(self, text: str) -> str:
        return self.sql.literal(int(text) if self.column.kind is ColumnKind.NUMBER else text)


def time_literal(sql: Dialect, column: Column, moment: datetime) -> str:
    """For a column of dates, only the moment's day counts."""
    if column.kind is ColumnKind.DATE or sql.loosely_typed:
        return sql.date_literal(moment.date())
    return sql.timestamp_literal(moment, column)
