"""A table's row creation time, in whatever form, as integer ticks that can be filtered.

Ticks are microseconds since 1970 on the wall clock of the `Clock.zone`. Boundaries are converted
to ticks in Python, so no engine needs zone data and no column is converted in a filter.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.timing import Timestamp
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.expressions import any_of, piecewise
from dq_assets.warehouse.time import zones
from dq_assets.warehouse.time.formats import TimeFormat, read_format
from dq_assets.warehouse.time.partitions import Partitioning
from dq_assets.warehouse.time.zones import SECOND, to_datetime

Range = tuple[int, int]
"""Half-open, in ticks."""

PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}
UTC = "UTC"

_MOST_OFFSET = timedelta(hours=16)
_PLAUSIBLE = (-2_200_000_000 * SECOND, 7_200_000_000 * SECOND)
"""From about 1900 to 2200."""


class LocalRows(NamedTuple):
    """Rows that are on a zone's wall clock, in a column where others are not."""

    condition: str
    zone: str


@dataclass(frozen=True, eq=False)
class Clock:
    value: str
    """The column or expression."""
    to_ticks: Callable[[str], str]
    zone: str = UTC
    bound: Callable[[int], str] | None = None
    """Gives the least value at or after a tick. Set where values sort as their times do."""
    rough_bounds: Callable[[int, int], str | None] = lambda start, end: None
    """Otherwise, gives a filter on the bare value that keeps at least the rows of a range."""
    bare: str = ""
    """The column, where `value` is a cast of it."""
    local_rows: Sequence[LocalRows] = ()
    is_indexed: bool = True
    """Whether an index serves `within`. A new clock tells only whether one could."""
    may_be_null: bool = True
    may_not_parse: bool = False
    partitioning: Partitioning | None = None
    finite: str = "{result}"
    """As `Dialect.finite_time`, for a column of dates or timestamps."""

    def near_ticks(self, value: str) -> str:
        """Convert values that no filter has bounded. Infinite and far-off ones are null."""
        return self.finite.format(time=value, result=self.to_ticks(value))

    @property
    def ticks(self) -> str:
        return self.to_ticks(self.value)

    @property
    def implausible(self) -> str:
        """With `rough_bounds`, a filter on the bare value that keeps what is plainly no time."""
        return f"{self.bare or self.value} IS NULL OR NOT ({self.rough_bounds(*_PLAUSIBLE)})"

    def tick(self, instant: int) -> int:
        """Return the first tick at or after an instant in microseconds."""
        return instant if self.zone == UTC else zones.first_reading(self.zone, instant)

    def instant(self, tick: int) -> int:
        return tick if self.zone == UTC else zones.instant_of(self.zone, tick)

    def within(self, stretches: Sequence[Range]) -> str | None:
        """Return a filter on the bare value: exact if there is a `bound`, else rough or none."""
        if self.bound is None:
            rough = self.rough_bounds(stretches[0][0], stretches[-1][1])
            return rough and f"({rough})"
        value, bound = self.value, self.bound
        return any_of([f"{value} >= {bound(a)} AND {value} < {bound(b)}" for a, b in stretches])

    def partitions(self, stretches: Sequence[Range]) -> str | None:
        """Return the filter on the partition column, if there is one."""
        if not (self.partitioning and stretches):
            return None
        return self.partitioning.within(
            self.instant(stretches[0][0]), self.instant(stretches[-1][1])
        )

    def exactly_within(self, stretches: Sequence[Range]) -> str:
        """Return a condition on the table's own rows, which no index may be able to serve."""
        tests = (map(self.before, map(self.instant, each)) for each in stretches)
        exact = self.within(stretches) if self.bound else None
        return exact or any_of([f"NOT ({start}) AND {end}" for start, end in tests])

    def before(self, instant: int) -> str:
        """Return a condition on the table's own rows."""
        if self.bound:
            return f"{self.value} < {self.bound(self.tick(instant))}"
        limit = self._by_zone(lambda zone: zones.first_reading(zone, instant), self.tick(instant))
        return f"{self.ticks} < {limit}"

    def zone_number(self) -> str:
        """Tell which of `local_rows` a row is among, or give -1."""
        numbers = {local.zone: number for number, local in enumerate(self.local_rows)}
        return self._by_zone(numbers.__getitem__, -1)

    def in_utc(self, ticks: str, zone_number: str, around: Range) -> str:
        """Convert the ticks of `local_rows`, which is exact in and near a range."""
        cases = " ".join(
            f"WHEN {number} THEN {_to_utc(ticks, local.zone, around)}"
            for number, local in enumerate(self.local_rows)
        )
        return f"CASE {zone_number} {cases} ELSE {ticks} END"

    def _by_zone(self, result: Callable[[str], int], otherwise: int) -> str:
        cases = " ".join(f"WHEN {test} THEN {result(zone)}" for test, zone in self.local_rows)
        return f"CASE {cases} ELSE {otherwise} END" if cases else str(otherwise)


def make_clock(sql: Dialect, value: str, column: Column, spec: Timestamp, day_zone: str) -> Clock:
    """Return the clock of a column or expression. Bare dates are days in `day_zone`."""
    kind, zone = column.kind, spec.timezone or UTC
    is_native = kind in (ColumnKind.TIMESTAMP, ColumnKind.DATE) and not sql.loosely_typed
    if spec.unit and not is_native:
        return _epoch_clock(sql, value, column, PER_SECOND[spec.unit])
    if spec.unit:
        raise DqError(f'The timestamp "{column.name}" is {column.type}, so it takes no unit.')
    if is_native and kind is ColumnKind.DATE:
        bound = partial(_first_day, sql)
        return Clock(value, sql.date_micros, day_zone, bound, finite=sql.finite_time)
    if is_native:
        return Clock(
            value,
            lambda timestamp: sql.micros(timestamp, column),
            UTC if sql.zoned_types.search(column.type) else zone,
            lambda tick: sql.timestamp_literal(to_datetime(tick), column),
            finite=sql.finite_time,
        )
    if spec.format:
        return _format_clock(sql, value, column, read_format(spec.format), zone, day_zone)
    if kind is ColumnKind.TEXT or (sql.loosely_typed and not sql.is_integer(column)):
        return _iso_clock(sql, value, kind, zone, day_zone)
    advice = "Give its unit (s, ms, us or ns) or its format."
    raise DqError(
        f'The timestamp "{column.name}" is {column.type}. '
        + (advice if kind is ColumnKind.NUMBER else "It must be a time, a date, a number or text.")
    )


def _format_clock(
    sql: Dialect, value: str, column: Column, time_format: TimeFormat, zone: str, day_zone: str
) -> Clock:
    units = time_format.require_date().units
    text = value if column.kind is ColumnKind.TEXT else sql.text(value)
    is_digits = time_format.is_sortable and time_format.write(to_datetime(0)).isdigit()
    is_ordered = is_digits and sql.is_integer(column)

    def rough_bounds(start: int, end: int) -> str | None:
        if is_ordered:
            low, high = (time_format.write(to_datetime(tick)) for tick in (start, end - 1))
            return f"{value} BETWEEN {low} AND {high}"
        if not (prefix := time_format.day_prefix):
            return None
        # Padded text sorts by its day, and is then spared the parsing.
        first, last = _days_around(start, end)
        low, high = (sql.literal(prefix.write(day)) for day in (first, last))
        others = f"NOT ({sql.regex(text, time_format.strict_pattern)})"
        if sql.skips_rows and prefix.elements[0].field == "year":
            # An engine skips only by ranges. Other text begins with a space or with its year.
            in_years = f"{text} >= '{first.year}' AND {text} < '{last.year + 1}' AND {others}"
            others = f"{text} < '1'" + ("" if prefix.write(first).isdigit() else f" OR {in_years}")
        return f"{text} >= {low} AND {text} < {high} OR {others}"

    return Clock(
        text,
        lambda text: sql.parse_time(text, time_format),
        UTC if "offset" in units else zone if "hour" in units else day_zone,
        rough_bounds=rough_bounds,
        bare=value,
        is_indexed=is_ordered,
        may_not_parse=True,
    )


def _days_around(start: int, end: int) -> tuple[datetime, datetime]:
    """Return a day before and a day past all those that a range has in any zone."""
    return to_datetime(start) - _MOST_OFFSET, to_datetime(end) + _MOST_OFFSET + timedelta(days=1)


def _iso_clock(sql: Dialect, value: str, kind: ColumnKind, zone: str, day_zone: str) -> Clock:
    is_naive = f"NOT ({sql.has_offset(value)})"
    local_rows = [LocalRows(is_naive, day_zone if kind is ColumnKind.DATE else zone)]
    if kind in (ColumnKind.TEXT, ColumnKind.OTHER) and day_zone != zone:
        is_day = f"{sql.trim(sql.exact_text(value))} LIKE '____-__-__'"
        local_rows.insert(0, LocalRows(is_day, day_zone))
    return Clock(
        value,
        sql.parse_iso,
        rough_bounds=lambda *ends: sql.iso_bounds(value, *map(datetime.date, _days_around(*ends))),
        local_rows=local_rows if any(local.zone != UTC for local in local_rows) else (),
        may_not_parse=True,
    )


def _epoch_clock(sql: Dialect, value: str, column: Column, per_second: int) -> Clock:
    is_whole = sql.is_integer(column)

    def to_ticks(number: str) -> str:
        number = sql.only_numbers(number)
        if per_second > SECOND:
            return sql.quotient(sql.integer(number), per_second // SECOND)
        if is_whole:
            return f"({sql.integer(number)} * {SECOND // per_second})"
        return sql.integer(sql.floor(f"{number} * {SECOND // per_second}"))

    def bound(tick: int) -> str:
        if is_whole:
            return str(-(-tick * per_second // SECOND))
        return f"{Decimal(tick * per_second) / SECOND:f}"

    if column.kind is not ColumnKind.TEXT:
        return Clock(value, to_ticks, bound=bound, may_not_parse=sql.loosely_typed)
    digits = len(str(per_second))
    pattern = f"^[0-8]?[0-9]{{1,{8 + digits}}}([.][0-9]+)?$"  # No more than a bigint holds.

    def parse(text: str) -> str:
        number = sql.parsed(text, sql.fraction_type)
        return f"CASE WHEN {sql.regex(text, pattern)} THEN {to_ticks(number)} END"

    return Clock(value, parse, is_indexed=False, may_not_parse=True)


def _first_day(sql: Dialect, tick: int) -> str:
    return sql.date_literal(to_datetime(tick - 1).date() + timedelta(days=1))


def _to_utc(reading: str, zone: str, around: Range) -> str:
    """Spell `zones.instant_of` in SQL."""
    changes = list(zones.changes(zone, *around))
    first = changes[0].offset_before if changes else zones.offset_at(zone, around[0])
    cuts, pieces = [], [f"{reading} + {-first}"]
    for instant, before, after in changes:
        if after > before:
            cuts.append(instant + before)
            pieces.append(str(instant))
        cuts.append(instant + max(before, after))
        pieces.append(f"{reading} + {-after}")
    return piecewise(reading, cuts, pieces)
