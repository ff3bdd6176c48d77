"""What the warehouse computes for each window, and how those results combine."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

Number = int | float


class Aggregate(NamedTuple):
    """One SQL aggregate. Equal ones are computed once in a scan."""

    sql: str
    merge: Callable[[Sequence[Any]], Any] | None = None
    """Gives the result over several stretches of rows from their non-null results, as `sum`
    does for a count. Overlapping windows then need not aggregate each row many times."""
    empty: Number | None = None
    """Stands in for null, and for the result on a window with no rows."""


class Formula(NamedTuple):
    """A Python function of aggregates, or of other formulas."""

    finish: Callable[..., Any]
    inputs: Sequence["Aggregate | Formula"]


Term = Aggregate | Formula


class Fault(NamedTuple):
    """Returned in place of a value that is wrong in itself."""

    reason: str


class ImpreciseError(Exception):
    """The quick formula lost too many digits; the rows must be read with `Rows.careful` set."""


def aggregates_in(term: Term) -> Iterator[Aggregate]:
    if isinstance(term, Aggregate):
        yield term
    else:
        for part in term.inputs:
            yield from aggregates_in(part)


def evaluate(term: Term, results: Mapping[str, Sequence[Any]]) -> Sequence[Any]:
    """Return the term's value in each window, from each aggregate's result in each window."""
    if isinstance(term, Formula):
        inputs = [evaluate(part, results) for part in term.inputs]
        try:
            return list(map(term.finish, *inputs))
        except OverflowError:
            return [_or_infinity(term.finish, window) for window in zip(*inputs, strict=True)]
    if term.empty is None:
        return results[term.sql]
    return [term.empty if result is None else result for result in results[term.sql]]


def _or_infinity(finish: Callable[..., Any], inputs: Sequence[Any]) -> Any:
    """One huge value must cost only its own window."""
    try:
        return finish(*inputs)
    except OverflowError:
        return math.inf


def ratio(part: Number | None, whole: Number | None) -> float | None:
    return part / whole if whole and part is not None else None


def percent(part: Number, whole: Number) -> float | None:
    return 100 * part / whole if whole else None
