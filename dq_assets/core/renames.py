"""Which stored history belongs to which metric, once some have been renamed."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric

Definition = dict[str, Any]
Claim = tuple[str, str]
"""A metric's former name, and its new one."""
Ledger = Mapping[Claim, str]
"""The renames that have been carried out, each with what that metric is called by now."""


class Stored(NamedTuple):
    id: int
    definition: Definition


@dataclass
class Moves:
    sources: dict[str, str] = field(default_factory=dict)
    """The name that each renamed metric's series are stored under."""
    heirs: dict[int, str] = field(default_factory=dict)
    """The metric that each of those series goes to."""
    continued: dict[str, int] = field(default_factory=dict)
    """The series that each metric goes on with, be it renamed itself or what it refers to."""
    claims: list[Claim] = field(default_factory=list)
    """Those that the ledger lacks, whether or not there is anything to move."""

    def __bool__(self) -> bool:
        return bool(self.sources or self.continued or self.claims)


class _Lead(NamedTuple):
    source: str
    name: str
    is_new: bool
    """Otherwise it is a rename that was undone, or done before, and needs a like definition."""
    is_of_table: bool


class Renames:
    """A claim is acted on once, so that its line can stay in the file while the name is reused."""

    def __init__(self, metrics: Mapping[str, Metric], ledger: Ledger) -> None:
        self._metrics, self._ledger = metrics, ledger
        self._leads = list(self._claimed())
        self.claims = {(lead.source, lead.name) for lead in self._leads}
        self._unrecorded = [(lead.source, lead.name) for lead in self._leads if lead.is_new]
        self._leads = [lead for lead in self._leads if not self._is_carried_along(lead)]
        self._leads += (
            _Lead(holder, old, False, table_of(holder, metrics[old]) != metrics[old].table.name)
            for (old, new), holder in ledger.items()
            if old in metrics and holder != old and (old, new) not in self.claims
        )
        self._referring = [
            metric
            for metric in metrics.values()
            if (self._leads and (metric.operands or metric.counterpart))
            or (metric.counterpart and metric.counterpart.renamed_from)
        ]

    def origins(self) -> dict[str, str]:
        """Return the name that each metric may be stored under, as far as names can tell."""
        return {lead.name: lead.source for lead in self._leads}

    def sources(self) -> set[str]:
        return {lead.source for lead in self._leads}

    def concerned(self, sources: Collection[str]) -> set[str]:
        """Return the names whose series `moves` needs, given which of `sources` have any."""
        names = {lead.name for lead in self._leads if lead.source in sources}
        return {*sources, *names, *(metric.name for metric in self._referring)}

    def moves(self, stored: Mapping[str, Sequence[Stored]]) -> Moves:
        """`stored` has each name's series, the current one first."""
        leads = [lead for lead in self._leads if lead.source in stored]
        moved_tables = {
            self._metrics[lead.name].table.name
            for lead in leads
            if lead.is_of_table and (lead.is_new or lead.source not in self._metrics)
        }

        def match(name: str, under: str, tables: Collection[str] = moved_tables) -> int | None:
            metric = self._metrics[name]
            return next(
                (id for id, d in stored.get(under, ()) if _is_like(metric, d, tables)), None
            )

        chosen: dict[str, _Lead] = {}
        taken: set[str] = set()
        # A like definition is the best evidence, and a new line the next best.
        for lead in sorted(leads, key=lambda x: (not match(x.name, x.source), not x.is_new)):
            is_like, has_own = match(lead.name, lead.source), match(lead.name, lead.name, ())
            is_sound = (lead.is_new and is_like) or ((lead.is_new or is_like) and not has_own)
            if is_sound and lead.name not in chosen and lead.source not in taken:
                chosen[lead.name] = lead
                taken.add(lead.source)
        # Only a new line takes history from a metric that is still there.
        while robbing := [
            name
            for name, lead in chosen.items()
            if not lead.is_new and lead.source in self._metrics and lead.source not in chosen
        ]:
            chosen = {name: lead for name, lead in chosen.items() if name not in robbing}

        moves = Moves({name: lead.source for name, lead in chosen.items()})
        moves.claims = self._unrecorded
        for name, source in moves.sources.items():
            is_reused = source in self._metrics and source not in chosen
            kept = match(source, source, ()) if is_reused else None
            if continued := match(name, source):
                moves.continued[name] = continued
            moves.heirs |= {id: name for id, _ in stored[source] if id != kept or id == continued}
        for metric in self._referring:
            own, exact = stored.get(metric.name, ()), as_stored(metric)
            is_idle = metric.name not in chosen and metric.name not in taken
            is_lost = is_idle and all(definition != exact for _, definition in own)
            if is_lost and (continued := match(metric.name, metric.name)):
                moves.continued[metric.name] = continued
        return moves

    def _claimed(self) -> Iterator[_Lead]:
        claiming = (m for m in self._metrics.values() if m.renamed_from or m.table.renamed_from)
        in_use = {metric.table.name for metric in self._metrics.values()}
        for table, metrics in grouped(claiming, lambda metric: metric.table.name).items():
            for former in (table, *metrics[0].table.renamed_from):
                claims = [
                    (f"{former}.{key}", metric.name)
                    for metric in metrics
                    for key in (*metric.renamed_from, *([metric.key] if former != table else ()))
                    # A metric's old line does not count again when its table is renamed.
                    if former == table
                    or not self._is_done((f"{former}.{key}", f"{former}.{metric.key}"))
                ]
                # Nor does a table's for a metric that is added, once another table has that name.
                is_spent = former != table and former in in_use and any(map(self._is_done, claims))
                for claim in claims:
                    is_done = self._is_done(claim)
                    if is_done or not is_spent:
                        yield _Lead(*claim, not is_done, former != table and not is_done)

    def _is_carried_along(self, lead: _Lead) -> bool:
        """Whether a metric's line was acted on under the name that its table is now giving up."""
        metric = self._metrics[lead.name]
        key = lead.source.removeprefix(f"{metric.table.name}.")
        befores = ((f"{t}.{key}", f"{t}.{metric.key}") for t in metric.table.renamed_from)
        return lead.is_new and any(self._ledger.get(claim) == claim[1] for claim in befores)

    def _is_done(self, claim: Claim) -> bool:
        return self._ledger.get(claim, claim[0]) != claim[0]


def as_stored(metric: Metric) -> Definition:
    return dict(json.loads(json.dumps(metric.definition())))


def table_of(former: str, metric: Metric) -> str:
    """Return the table in a former name of a metric. Either part may hold dots."""
    keys = (key for key in (*metric.renamed_from, metric.key) if former.endswith(f".{key}"))
    return former.removesuffix("." + next(keys, former.rpartition(".")[2]))


def _is_like(metric: Metric, stored: Definition, moved_tables: Collection[str]) -> bool:
    """Whether only names differ. A table that is renamed may be so in the warehouse too."""
    own, stored, declared = as_stored(metric), dict(stored), metric.measure.declared
    if own["type"] != stored["type"] or own.keys() != stored.keys():
        return False
    operands = zip(metric.operands, stored.get("operands", ()), strict=False)
    if not all(_is_like(*pair, moved_tables) for pair in operands):
        return False
    unseen = {"operands", "options", *(["relation"] if metric.table.name in moved_tables else ())}
    options = [
        {
            key: value
            for key, value in each.get("options", {}).items()
            if key not in declared.operand_options
        }
        for each in (own, stored)
    ]
    if other := metric.counterpart:
        former = declared.other_table(replace(metric.measure, options=options[1]))
        options = [_without(options[0], other.name), _without(options[1], former)]
        if other.name in moved_tables or former in other.renamed_from:
            unseen.add("counterpart")
    return options[0] == options[1] and all(own[key] == stored[key] for key in own.keys() - unseen)


def _without(value: Any, name: str | None) -> Any:
    if isinstance(value, dict):
        return {key: _without(each, name) for key, each in value.items()}
    return None if value == name else value
