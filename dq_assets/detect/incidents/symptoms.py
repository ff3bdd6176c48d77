"""Whether a fault in one table is enough to account for one in a table that is built from it.

The step between may filter, join, rename or aggregate. So this goes by the kind of symptom, where
`causality` can rely on two metrics having the same rows.
"""

from enum import Enum, auto
from typing import NamedTuple

from dq_assets.core.catalog import Focus, Method
from dq_assets.core.incidents import FALL, RISE, Anomaly, Incident
from dq_assets.core.monitor import Nature
from dq_assets.core.spans import Span
from dq_assets.detect.incidents.causality import onset
from dq_assets.detect.incidents.worsening import far_exceeds, loss_size


class Symptom(Enum):
    SCHEMA = auto()
    ABSENCE = auto()
    """No rows, or none that are new."""
    ROWS = auto()
    COPIES = auto()
    NULLS = auto()
    TOTAL = auto()
    """Of a column, and moves with the number of rows."""
    SIZE = auto()
    """Of a column's values. In a table of aggregates, it moves with the rows behind them."""
    CONTENT = auto()
    UNKNOWN = auto()
    """Of a comparison, or of custom SQL."""


_BY_FAMILY = {
    "null": Symptom.NULLS,
    **dict.fromkeys(("twins", "repeated"), Symptom.COPIES),
    **dict.fromkeys(("mean", "spread", "high"), Symptom.SIZE),
    "stale": Symptom.ABSENCE,
    "volume": Symptom.ROWS,
}
"""For a profile's finding."""
_BY_DECLARATION: dict[Focus | Method, Symptom] = {
    Focus.NULLS: Symptom.NULLS,
    **dict.fromkeys((Focus.DUPLICATES, Focus.UNIQUENESS), Symptom.COPIES),
    Method.SQL: Symptom.UNKNOWN,
}
_BY_NATURE = {
    **dict.fromkeys((Nature.COUNT, Nature.SUM, Nature.DISTINCT), Symptom.TOTAL),
    **dict.fromkeys((Nature.LEVEL, Nature.EXTREME, Nature.SPREAD), Symptom.SIZE),
    Nature.STRUCTURE: Symptom.SCHEMA,
    Nature.LAG: Symptom.ABSENCE,
    Nature.DIFFERENCE: Symptom.UNKNOWN,
}
_AMOUNTS = (Symptom.ROWS, Symptom.TOTAL, Symptom.SIZE)


class Sign(NamedTuple):
    """One step of an incident, as far as it can be compared with another table's."""

    incident: Incident
    step: Anomaly
    symptom: Symptom
    side: int
    size: float | None
    """None where it says nothing of the size in another table."""
    since: Span
    """When the fault behind it can have begun."""

    @property
    def length(self) -> int:
        return max(self.step.end - self.step.start, 1)


def sign_of(incident: Incident, step: Anomaly | None = None) -> Sign:
    step, traits = step or incident.first, incident.traits
    declared = _BY_DECLARATION.get(traits.focus) or _BY_DECLARATION.get(traits.method)
    symptom = _BY_FAMILY.get(step.family) or declared
    symptom = symptom or (Symptom.ROWS if traits.counts_rows else None)
    symptom = symptom or _BY_NATURE.get(traits.nature, Symptom.CONTENT)
    side, size, since = step.side, step.size, onset(incident, step)
    if traits.nature is Nature.PROFILE and step.value is not None and step.expected:
        change = step.value / step.expected - 1
        side, size = (RISE, change) if change > 0 else (FALL, loss_size(-change))
    if step.is_empty:
        symptom, size = Symptom.ABSENCE, loss_size(1)
    if traits.nature is Nature.LAG:
        since = Span(min(since.start, int(step.end - (step.value or 0))), since.end)
    is_sized = (symptom in _AMOUNTS or step.is_empty) and traits.nature is not Nature.LAG
    side = {Symptom.ABSENCE: FALL, Symptom.COPIES: RISE}.get(symptom, side)
    return Sign(incident, step, symptom, side, size if is_sized else None, since)


def sign_at(cause: Incident, effect: Sign) -> Sign | None:
    """Return what `cause` showed when `effect` began, if it was going on then."""
    if cause.window_end + _slack(cause, effect) <= effect.since.start:
        return None
    signs = (sign_of(cause, step) for step in reversed(cause.progression.steps))
    return next((each for each in signs if each.since.start < effect.since.end), None)


def is_prompt(cause: Sign, effect: Sign) -> bool:
    """Whether the effect came in the first window that could show the cause in full."""
    slack = _slack(cause.incident, effect) + effect.length * (effect.length > cause.length)
    return not cause.step.is_easing and effect.since.start < cause.since.end + slack


def is_alike(cause: Sign, effect: Sign) -> bool:
    return (cause.symptom, cause.side) == (effect.symptom, effect.side)


def accounts_for(cause: Sign, effect: Sign) -> bool:
    """Whether the cause is of a kind and size to have this effect, at this time."""
    is_same = is_alike(cause, effect)
    if not is_same and effect.step.is_clear and not cause.step.is_clear:
        return False
    if effect.step.is_clear and not is_prompt(cause, effect):
        is_of_rows = cause.symptom in (Symptom.ABSENCE, Symptom.ROWS, Symptom.COPIES)
        if not (is_same and (is_of_rows or _share_a_column(cause, effect))):
            return False
    return fits(cause, effect) and _is_large_enough(cause, effect)


def brings_on(upstream: Incident, incident: Incident) -> bool:
    """Whether an incident last got much worse just as the one upstream began or got worse."""
    effect = sign_of(incident, incident.progression.last_step)
    cause = sign_at(upstream, effect)
    return bool(cause and is_prompt(cause, effect) and accounts_for(cause, effect))


def fits(cause: Sign, effect: Sign) -> bool:
    """Whether a fault of the one kind can lead to one of the other."""
    ours, theirs = effect.symptom, cause.symptom
    if is_alike(cause, effect):
        return True
    if Symptom.SCHEMA in (ours, theirs):
        return theirs is Symptom.SCHEMA
    if Symptom.UNKNOWN in (ours, theirs):
        return True
    is_loss = effect.side == FALL and ours in (Symptom.ABSENCE, *_AMOUNTS)
    moves_along = effect.side == cause.side
    if theirs in (Symptom.ABSENCE, Symptom.ROWS, Symptom.COPIES):
        if ours is Symptom.NULLS:
            # A count follows the rows. A share rises where a join misses rows of a dimension.
            is_count = effect.incident.traits.nature is Nature.COUNT
            is_missed = cause.side == FALL and cause.incident.traits.is_full_table
            return (is_count and moves_along) or is_missed
        return moves_along or (ours is Symptom.CONTENT and cause.side == FALL)
    if _share_a_column(cause, effect):
        return True
    if theirs is Symptom.TOTAL:
        return moves_along and ours in (Symptom.ABSENCE, Symptom.COPIES, *_AMOUNTS)
    if theirs is Symptom.SIZE:
        return moves_along and ours is Symptom.TOTAL
    # A filter or a join loses the rows whose values are null, or not what they were.
    return is_loss and (effect.step.is_empty or ours is not Symptom.ABSENCE)


def _is_large_enough(cause: Sign, effect: Sign) -> bool:
    is_part = effect.incident.slice and not effect.incident.traits.is_of_profile
    if cause.size is None or effect.size is None or is_part:
        return True
    lasted = cause.incident.window_end - cause.step.start
    # The busiest hours hold about twice their share of the rows.
    share = 1 if cause.incident.traits.is_full_table else min(2 * lasted / effect.length, 1)
    return not far_exceeds(effect.step._replace(size=effect.size), cause.size * share)


def _slack(cause: Incident, effect: Sign) -> int:
    """A full table changes when a window's rows are loaded, which can be well after its end."""
    return (cause.first.end - cause.first.start) * effect.incident.traits.is_full_table


def _share_a_column(one: Sign, other: Sign) -> bool:
    ours, theirs = ({c.casefold() for c in each.incident.traits.columns} for each in (one, other))
    return not ours.isdisjoint(theirs)
