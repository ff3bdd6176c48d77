"""Which incidents of a table are one fault.

Only what was known when a fault began, or got worse, is used. So the answer is the same whether a
history is collected at once or point by point.
"""

from collections.abc import Sequence
from typing import Any

from dq_assets.core.catalog import Method
from dq_assets.core.incidents import FALL, Anomaly, Incident, Traits
from dq_assets.core.monitor import Nature
from dq_assets.core.profiles import ROWS
from dq_assets.core.readings import WHOLE
from dq_assets.core.spans import Span
from dq_assets.detect.incidents.worsening import far_exceeds, is_much_worse, loss_size

SPREADS_WITHIN = 3
"""Windows after a slice went bad, in which another that does so shows the same fault."""
WIDE = 3
"""A fault of this many slices is taken to be the whole metric's."""
_VOLUMES = (Nature.COUNT, Nature.SUM, Nature.DISTINCT)
"""These move with the number of rows."""
_CAUSES = (
    Nature.STRUCTURE,
    Nature.LAG,
    Nature.PROFILE,
    Nature.PERCENT,
    Nature.COUNT,
    Nature.DIFFERENCE,
    Nature.LEVEL,
    Nature.EXTREME,
    Nature.SUM,
    Nature.DISTINCT,
    Nature.SPREAD,
)
"""A fault in one of these tends to show in those after it: nulls move a sum, not the reverse."""


def cause_rank(incident: Incident) -> tuple[Any, ...]:
    """Order incidents that began together, the likeliest cause first."""
    traits, first = incident.traits, incident.first
    gap = abs((first.value or 0) - (first.expected or 0)) if incident.slice else 0
    gap = first.size if traits.nature is Nature.PROFILE else gap
    return (
        not _is_whole(incident),
        _kind_rank(traits),
        bool(traits.where),
        first.start - first.end,
        first.start,
        incident.metric,
        -gap,
        incident.slice,
    )


def _kind_rank(traits: Traits) -> float:
    # Missing or doubled rows move every other number, so only a schema comes before them.
    return 0.5 if traits.counts_rows and not traits.where else _CAUSES.index(traits.nature)


def onset(incident: Incident, step: Anomaly | None = None) -> Span:
    """Return when the fault behind a step, or the first, can have begun."""
    start, end = (step or incident.first)[:2]
    # A full table is read early in its window, and shows what happened in the one before.
    return Span(2 * start - end if incident.traits.is_full_table else start, end)


def began_together(one: Incident, other: Incident) -> bool:
    first, second = onset(one), onset(other)
    return first.start < second.end and second.start < first.end


def follows(effect: Incident, step: Anomaly, cause: Incident) -> bool:
    """Whether `cause` is enough to account for a step of `effect`, in time, kind and size."""
    ours, theirs = effect.traits, cause.traits
    source = cause.progression.step_before(step.end)
    if not (source and lasts_into(cause, effect, step)):
        return False
    if (cause.series_id, cause.slice_id) == (effect.series_id, effect.slice_id):
        return False
    if source != cause.first and _kind_rank(theirs) > _kind_rank(ours):
        return False  # An older incident that changes now is the symptom of this new fault.
    delay = (onset(effect, step).start - source.end) / _length(step)
    if cause.series_id == effect.series_id and not _is_whole(cause):
        return delay < SPREADS_WITHIN and not (source.is_easing or is_much_worse(step, source))
    is_prompt = delay < 1 and not source.is_easing
    if not _lasted_enough(cause, effect, step):
        return False
    if ours.method is Method.SIZE and not is_prompt:
        return False  # Loads that go on missing do not shrink a table.
    if source.is_empty or (theirs.nature is Nature.LAG and is_prompt and _covers(cause, effect)):
        has_fallen = ours.nature in _VOLUMES and step.side == FALL
        is_plain = step.is_empty or ours.nature is Nature.LAG or not step.is_clear
        is_lost = has_fallen or ours.nature is Nature.DIFFERENCE
        return is_plain or (is_lost and (is_prompt or ours.is_full_table))
    if not _covers(cause, effect):
        return False
    if ours.nature is Nature.LAG:
        has_stalled = theirs.counts_rows and theirs.is_full_table and source.side == FALL
        return has_stalled or theirs.nature is Nature.LAG
    is_graver = effect.severity == "error" != cause.severity
    if far_exceeds(step, source.size) or (is_graver and not is_prompt):
        return False
    if (ours.type, ours.columns) == (theirs.type, theirs.columns) and _is_plain(ours):
        return step.side == source.side
    if theirs.counts_rows:
        moves_along = step.side == source.side and (ours.nature in _VOLUMES or step.value is None)
        return moves_along and (is_prompt or not step.is_clear)
    return is_prompt and _share_a_column(ours, theirs)


def may_share_a_cause(one: Incident, other: Incident) -> bool:
    """Whether two incidents that began together are plausibly one fault."""
    ours, theirs = one.traits, other.traits
    is_same_way = one.first.side == other.first.side
    return (
        not (ours.columns and theirs.columns)  # One of them is about whole rows.
        or ours.type == theirs.type
        or _share_a_column(ours, theirs)
        or (bool(one.slice) and one.slice == other.slice)
        or (is_same_way and ours.nature in _VOLUMES and theirs.nature in _VOLUMES)
    )


def escalates(incident: Incident, known: Sequence[Incident]) -> bool:
    """Whether an incident's last step is more than its group's `known` members account for."""
    step = incident.progression.last_step
    if incident.severity == "error" and all(each.severity != "error" for each in known):
        return True
    if any(follows(incident, step, each) for each in known):
        return False
    if slices := [each for each in known if each.slice and _measures_alike(each, incident)]:
        return all(is_much_worse(step, each.progression.last_step) for each in slices)
    return step.is_clear


def wide_fault(effect: Incident, step: Anomaly, others: Sequence[Incident]) -> list[Incident]:
    """Return the slices among `others` with a fault like this step's, if there are many."""
    alike = [
        each
        for each in others
        if each.slice
        and _measures_alike(each, effect)
        and (each.series_id == effect.series_id or _is_whole(effect))
        and (source := each.progression.step_before(step.end))
        and (source.side == step.side or not step.is_clear)
        and lasts_into(each, effect, step)
    ]
    if len(alike) < WIDE:
        return []
    # The whole shows their fault as it spreads. Once that has stopped, it shows another.
    quiet = step.start - max(each.progression.step_before(step.end)[1] for each in alike)  # type: ignore[index]
    is_new = _is_whole(effect) and step.is_clear and quiet >= SPREADS_WITHIN * _length(step)
    return [] if is_new else alike


def lasts_into(cause: Incident, effect: Incident, step: Anomaly) -> bool:
    """Whether `cause` was going on in a step's window, for all that was known when that ended."""
    if cause.window_end > onset(effect, step).start:
        return True
    is_unrecovered = cause.recovered_at is None or cause.recovered_at > step.end
    return is_unrecovered and cause.window_end + _length(cause.progression.latest) >= step.end


def _lasted_enough(cause: Incident, effect: Incident, step: Anomaly) -> bool:
    """A bad hour accounts for a poor day, but not for a lost one."""
    if _length(cause.first) >= _length(step) or cause.window_end >= step.end:
        return True
    span = onset(effect, step)
    share = (cause.window_end - max(cause.window_start, span.start)) / _length(step)
    # The busiest hours hold about twice their share of the rows.
    return not step.is_clear or share >= 0.5 or step.size <= loss_size(2 * share)


def _covers(cause: Incident, effect: Incident) -> bool:
    """Whether the rows of `effect` are among those of `cause`."""
    where = cause.traits.where
    is_within = not where or effect.traits.where == where
    return is_within and (_is_whole(cause) or cause.slice == effect.slice)


def _measures_alike(one: Incident, other: Incident) -> bool:
    return one.traits._replace(is_full_table=other.traits.is_full_table) == other.traits


def _is_plain(traits: Traits) -> bool:
    """Whether type and columns say what is measured, as they do not of custom SQL."""
    return bool(traits.columns) or traits.counts_rows


def _share_a_column(one: Traits, other: Traits) -> bool:
    return not set(one.columns).isdisjoint(other.columns)


def _is_whole(incident: Incident) -> bool:
    return incident.slice in (WHOLE, ROWS) or incident.traits.nature is Nature.PROFILE


def _length(step: Anomaly) -> int:
    return max(step.end - step.start, 1)
