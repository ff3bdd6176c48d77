"""Which incidents follow from one upstream, and the groups that this makes."""

from collections.abc import Callable, Collection, Iterable
from operator import itemgetter
from typing import Any

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import Incident, Traits, group_id_of
from dq_assets.core.lineage import Lineage
from dq_assets.core.monitor import Nature
from dq_assets.core.spans import Span
from dq_assets.detect.incidents import causality, symptoms
from dq_assets.detect.incidents.symptoms import Sign, Symptom, sign_at, sign_of

IsNormal = Callable[[str, Traits, Span], bool]
"""Whether a table measures this too, and has found it normal throughout a span."""


class Tracer:
    """`known` has whole groups, and all that is upstream of the effects and near them in time."""

    def __init__(self, known: Iterable[Incident], lineage: Lineage, is_normal: IsNormal) -> None:
        self.known = {each.id: each for each in known}
        self._lineage, self._is_normal = lineage, is_normal
        self._by_table = grouped(self.known.values(), lambda each: each.table_name)
        self._suspects = {name: _distinct(some) for name, some in self._by_table.items()}

    def trace(self, effects: Collection[Incident]) -> list[Incident]:
        """Give each effect its cause or none, and return all that are known, in their groups."""
        causes = {key: each.cause_id for key, each in self.known.items()}
        causes |= {each.id: self._cause_of(each) for each in effects}
        local = grouped(self.known.values(), lambda each: each.local_group_id)
        for key, members in grouped(effects, lambda each: each.local_group_id).items():
            explained = _distinct(each for each in local[key] if causes[each.id])
            for each in (each for each in members if not causes[each.id]):
                peers = (causes[peer.id] for peer in explained if _goes_with(each, peer))
                causes[each.id] = next(peers, None) or self._former_cause(each)
        return _regroup([each._replace(cause_id=causes[key]) for key, each in self.known.items()])

    def _cause_of(self, incident: Incident) -> int | None:
        """Prefer one that it followed at once, then one of its own kind, then the nearest."""
        effect, others = sign_of(incident), []
        for table in self._lineage.upstream_of(incident.table_name):
            for suspect in self._suspects.get(table, ()):
                if (cause := sign_at(suspect, effect)) and symptoms.accounts_for(cause, effect):
                    merits = symptoms.is_prompt(cause, effect), symptoms.is_alike(cause, effect)
                    if not all(merits):
                        others.append((merits, cause))
                    elif self._reaches(cause, effect):
                        return suspect.id
        others.sort(key=itemgetter(0), reverse=True)
        return next((each.incident.id for _, each in others if self._reaches(each, effect)), None)

    def _former_cause(self, incident: Incident) -> int | None:
        """A cause that was since corrected or rejected keeps its effects.

        So does one whose link has gone, as a view does for a moment when it is built again.
        """
        if not (former := self.known.get(incident.cause_id or 0)):
            return None
        effect = sign_of(incident)
        is_linked = former.table_name in self._lineage.upstream_of(incident.table_name)
        cause = is_linked and sign_at(former, effect)
        return former.id if not cause or self._reaches(cause, effect) else None

    def _reaches(self, cause: Sign, effect: Sign) -> bool:
        """A fault does not pass through a table that measures the same and finds it normal."""
        incident, root = effect.incident, cause.incident.table_name
        if incident.traits.where or (incident.slice and not incident.traits.is_of_profile):
            return True  # A fault in a part need not show in the whole.

        def is_clear(table: str, span: Span = effect.since) -> bool:
            return not any(
                each.traits.columns == incident.traits.columns
                and each.window_start < span.end
                and span.start < each.window_end
                for each in self._by_table.get(table, ())
            ) and self._is_normal(table, incident.traits, span)

        if not symptoms.is_alike(cause, effect):
            is_of_rows = cause.symptom is Symptom.TOTAL and effect.symptom is Symptom.ROWS
            return not (is_of_rows and is_clear(root))
        is_overdue = effect.step.is_clear and not symptoms.is_prompt(cause, effect)
        if is_overdue and incident.traits.nature is not Nature.LAG:
            first = Span(cause.step.start, cause.step.start + max(cause.length, effect.length))
            if is_clear(incident.table_name, first):
                return False  # It was unharmed when that fault began.
        between = self._lineage.downstream_of(root)
        reached = self._lineage.upstream_of(
            incident.table_name, passes=lambda name: name in between and not is_clear(name)
        )
        return root in reached and not is_clear(root)


def _distinct(incidents: Iterable[Incident]) -> list[Incident]:
    """Return the faults that did happen. Of a metric's slices that are alike, the worst will do."""
    found: dict[tuple[Any, ...], Incident] = {}
    for each in sorted(incidents, key=lambda each: -each.first.size):
        if each.happened:
            steps = tuple((step.start, step.side) for step in each.progression.steps)
            found.setdefault((each.series_id, each.traits, each.window_end, steps), each)
    return sorted(found.values(), key=causality.cause_rank)


def _goes_with(incident: Incident, peer: Incident) -> bool:
    """Whether it shows the same fault as another of its table, and did not just begin with it."""
    if incident.series_id == peer.series_id and not incident.traits.is_of_profile:
        return True
    is_faint = not incident.first.is_clear and causality.began_together(incident, peer)
    return is_faint or causality.follows(incident, incident.first, peer)


def _regroup(incidents: list[Incident]) -> list[Incident]:
    """An effect is in its cause's group. The others stay with those of their table."""
    by_id = {each.id: each for each in incidents}

    def origin(each: Incident) -> int:
        path: dict[int, Incident] = {}
        while each.cause_id in by_id and each.id not in path:
            path[each.id], each = each, by_id[each.cause_id]
        # Only a lineage that was reversed since can have left a circle.
        return each.group_id if each.id in path else each.local_group_id

    regrouped: list[Incident] = []
    for members in grouped(incidents, origin).values():
        group_id = group_id_of(members)
        regrouped += (each._replace(group_id=group_id) for each in members)
    return regrouped
