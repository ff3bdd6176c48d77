"""The declaration of a metric type."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Any

from dq_assets.core.catalog.aggregates import Aggregate, Formula, Term
from dq_assets.core.catalog.rows import Rows
from dq_assets.core.columns import ColumnKind
from dq_assets.core.metric import Measure
from dq_assets.core.monitor import Damage, Nature
from dq_assets.core.text import listed
from dq_assets.core.timing import Scope

Complaint = tuple[str, str]
"""The name of a setting, and what is wrong with it."""

ANY_KIND = frozenset(ColumnKind)
NUMBERS = frozenset({ColumnKind.NUMBER})
TEXTS = frozenset({ColumnKind.TEXT})
NOT_NEGATIVE = (0, None)
PERCENTAGE = (0, 100)


class Method(Enum):
    """How the warehouse comes by a value."""

    AGGREGATE = auto()
    AGE = auto()
    """The aggregate is an instant. It is carried over empty windows, and taken from each end."""
    SHARE = auto()
    """Each value of the columns is a slice, whose rows are a percentage of the window's."""
    SCHEMA = auto()
    SIZE = auto()
    LAST_WRITE = auto()
    """Like `SIZE`, it comes from the catalog's statistics where those can say."""
    SQL = auto()
    """By the option `sql`, an aggregate, or `query`, which is run for each window."""
    RECONCILE = auto()
    PROFILE = auto()
    """The aggregate counts the rows. Each column is then a slice, with counts as its detail."""


class Focus(Enum):
    """What about the rows a value tells, and so which of them are to blame for it."""

    VALUES = auto()
    LENGTHS = auto()
    ROWS = auto()
    NULLS = auto()
    MATCHES = auto()
    """Whether they meet the option `condition`."""
    DUPLICATES = auto()
    UNIQUENESS = auto()
    """Duplicates lower it."""
    VARIETY = auto()
    """Rare values raise it."""


class Extreme(StrEnum):
    MIN = "min"
    MAX = "max"


@dataclass(frozen=True, eq=False)
class MetricType:
    name: str
    nature: Nature
    summary: str | Callable[[Measure], str]
    """Plain words. Text may hold `{column}` and the names of options in braces."""
    aggregates: Callable[[Rows], Sequence[str | Term]] = lambda rows: [rows.count()]
    finish: Callable[..., Any] | None = None
    """Takes the aggregates' results and returns a number, None or a `Fault`.
    Without it, the value is the one aggregate's result."""
    accepts: frozenset[ColumnKind] = ANY_KIND
    min_columns: int = 1
    max_columns: int | None = 1
    valid_range: tuple[float | None, float | None] = (None, None)
    options_schema: Mapping[str, Any] = field(default_factory=dict)
    """JSON Schema properties of the YAML keys that the type owns."""
    check_options: Callable[[Measure], Iterable[Complaint]] = lambda measure: ()
    check_incremental: Callable[[Measure], Iterable[Complaint]] = lambda measure: ()
    """What is wrong only where the metric is measured window by window."""
    scopes: tuple[Scope, ...] = tuple(Scope)
    method: Method = Method.AGGREGATE
    focus: Focus = Focus.VALUES
    extreme: Extreme | None = None
    """Set if the value is that of one row, the least or the greatest."""
    breakdown: str | None = None
    """The type that is read in its place, to share a change out among the values of a column."""
    refuses: tuple[str, ...] = ()
    """Which of `where` and `slice_by` have no meaning for the type."""
    damage: Damage = Damage.NONE
    flawless: float | None = None
    """The value that means "not one". A series that has always had it is flagged for any other."""
    is_quantile: bool = False
    """It can jump from 0 with one row, where about that share of the column is 0."""
    needs_timestamp: bool = False
    """It reads the row creation time, even over a full table."""
    operand_options: tuple[str, ...] = ()
    """The two options that name the metrics which it compares."""
    other_table: Callable[[Measure], str | None] = lambda measure: None
    """The name of a second table that it reads."""

    @property
    def is_watch(self) -> bool:
        return self.method in (Method.SIZE, Method.LAST_WRITE)

    def as_percent(self, name: str, summary: Any, **changes: Any) -> "MetricType":
        """Return a count's twin, which is like it in all but the `changes`."""
        changes |= {"nature": Nature.PERCENT, "valid_range": PERCENTAGE}
        return replace(self, name=name, summary=summary, **changes)

    def formula(self, rows: Rows) -> Term:
        terms = [Aggregate(t) if isinstance(t, str) else t for t in self.aggregates(rows)]
        return Formula(self.finish, terms) if self.finish else terms[0]

    def slice_columns(self, measure: Measure) -> tuple[str, ...]:
        return measure.columns if self.method is Method.SHARE else measure.slice_by

    def check(self, measure: Measure, scope: Scope) -> list[Complaint]:
        """Return what is wrong with a measure, as far as can be told without a warehouse."""
        complaints = list(self._check_columns(measure.columns))
        if scope not in self.scopes:
            complaints.append(("scope", f"{self.name} needs scope: {self.scopes[0]}."))
        complaints += [
            (setting, f"{self.name} takes no {setting}.")
            for setting in self.refuses
            if getattr(measure, setting)
        ]
        complaints += self.check_options(measure)
        if scope is Scope.INCREMENTAL and not complaints:
            complaints += self.check_incremental(measure)
        return complaints

    def describe(self, measure: Measure) -> str:
        if callable(self.summary):
            words = self.summary(measure)
        else:
            words = self.summary.format_map({**measure.options, "column": listed(measure.columns)})
        if measure.where:
            words += f", among rows where {' '.join(measure.where.split())}"
        if measure.slice_by:
            words += f", for each {listed(measure.slice_by)}"
        return words

    def _check_columns(self, columns: Sequence[str]) -> Iterable[Complaint]:
        setting = "columns" if len(columns) > 1 else "column"
        if len(columns) < self.min_columns:
            yield setting, f"{self.name} needs {_columns(self.min_columns)}."
        elif self.max_columns is not None and len(columns) > self.max_columns:
            yield setting, f"{self.name} takes {_columns(self.max_columns)}."
        elif len(set(columns)) < len(columns):
            yield setting, "A column is named twice."


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and value - value == 0


def _columns(count: int) -> str:
    return {0: "no column", 1: "one column"}.get(count, f"{count} columns")
