"""The rows of one metric in one window, as a metric type sees them."""

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from dq_assets.core.catalog.aggregates import Aggregate, Formula, ImpreciseError, Number, Term
from dq_assets.core.catalog.syntax import Syntax
from dq_assets.core.columns import Column


class Host(Protocol):
    """What the query around the aggregates provides."""

    def flag(self, condition: str) -> str:
        """Evaluate a condition on the table's own rows; return a condition for aggregates."""

    def over(self, function: str, order_by: str = "") -> str:
        """Return the name of a per-row column that holds a window function of the row's group."""

    def newest(self, keep: str | None) -> Term:
        """Return the instant of the newest row that meets the condition `keep`."""

    def compare_time(self, column: Column, operator: str, moment: str | None) -> str:
        """Return a condition on a column of times, against ISO text or (for None) the clock."""

    def is_time_text(self, text: str) -> str:
        """Return a condition that holds for ISO 8601 dates and times."""

    def is_present(self, column: Column, other: str) -> str:
        """Return a condition that holds for values found in a column of the counterpart."""


@dataclass(frozen=True)
class Rows:
    """Builds aggregates that heed the metric's `where`."""

    sql: Syntax
    host: Host
    columns: Sequence[Column]
    options: Mapping[str, Any]
    keep: str | None = None
    """The metric's `where`, unless the query has applied it already."""
    careful: bool = False
    """Prefer precision to speed."""

    @property
    def column(self) -> Column:
        return self.columns[0]

    @property
    def name(self) -> str:
        """The first column, quoted and perhaps cast."""
        return self.sql.value(self.column)

    @property
    def value(self) -> str:
        """The first column, or null in rows that `where` leaves out."""
        return self.kept(self.name)

    @property
    def number(self) -> str:
        """As `value`, but safe to compute with if it is NaN or Infinity."""
        return self.kept(self.sql.finite(self.name, self.column))

    def kept(self, expression: str) -> str:
        """Return the expression, or null in rows that `where` leaves out."""
        return f"CASE WHEN {self.keep} THEN {expression} END" if self.keep else expression

    def count(self, condition: str | None = None) -> Aggregate:
        conditions = " AND ".join(f"({part})" for part in (self.keep, condition) if part)
        return Aggregate(self.sql.count_if(conditions) if conditions else "count(*)", sum, 0)

    def count_values(self) -> Aggregate:
        """Count the rows in which no column is null."""
        if len(self.columns) == 1:
            return Aggregate(f"count({self.value})", sum, 0)
        return self.count(self._all_present())

    def count_distinct(self) -> Aggregate:
        keys = [self.sql.comparable(self.sql.value(c), c) for c in self.columns]
        key = keys[0]
        if len(keys) > 1:
            key = f"CASE WHEN {self._all_present()} THEN {self.sql.tuple_key(keys)} END"
        return Aggregate(f"count(DISTINCT {self.kept(key)})", None, 0)

    def min(self, expression: str) -> Aggregate:
        return Aggregate(f"min({expression})", min)

    def max(self, expression: str) -> Aggregate:
        return Aggregate(f"max({expression})", max)

    def total(self, expression: str) -> Aggregate:
        return Aggregate(f"sum({expression})", sum, 0)

    def sum(self) -> Term:
        """Sum the column, exactly if it holds integers."""
        weights, parts = zip(*self.sql.sum_parts(self.number, self.column), strict=True)
        terms = [Aggregate(part, sum, 0) for part in parts]
        if weights == (1,):
            return terms[0]
        return Formula(lambda *sums: sum(map(operator.mul, weights, sums)), terms)

    def power_sums(self, highest: int) -> list[Aggregate]:
        """Sum the powers, from the first, of each value's distance from the group's least.

        Taking the least off first, exactly, keeps the digits of large values that lie close.
        """
        wide = self.sql.widened(self.number, self.column)
        distance = self.sql.double(f"{wide} - {self.host.over(f'min({wide})')}")
        powers = (" * ".join([distance] * power) for power in range(1, highest + 1))
        return [Aggregate(f"sum({power})", None, 0) for power in powers]

    def variance(self) -> Term:
        if self.careful:
            return Formula(_variance_of_sums, [self.count_values(), *self.power_sums(2)])
        quick = Aggregate(self.sql.variance(self.number, self.column))
        reach = self.sql.variance_reach(self.column)
        if math.isinf(reach):
            return quick
        is_float = self.sql.is_float(self.column)

        def trusted(variance: Number | None, count: int, least: Any, most: Any) -> Number | None:
            if count < 2 or not all(map(is_finite, (least, most))):
                return None
            # Long decimals that differ can arrive as the same float.
            if least == most and (is_float or isinstance(least, int) or abs(least) < 1e6):
                return 0.0
            if not (variance and variance >= (max(-least, most) / reach) ** 2):
                raise ImpreciseError
            return variance

        ends = self.min(self.value), self.max(self.value)
        return Formula(trusted, [quick, self.count_values(), *ends])

    def percentile(self, percent: float) -> Aggregate:
        return Aggregate(self.sql.percentile(self.number, percent / 100, self.host.over))

    def _all_present(self) -> str:
        return " AND ".join(f"{self.sql.value(c)} IS NOT NULL" for c in self.columns)


def is_finite(value: object) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


def _variance_of_sums(count: int, first: float, second: float) -> float | None:
    return max(second - first * first / count, 0.0) / (count - 1) if count > 1 else None
