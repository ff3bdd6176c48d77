"""A group's story: where the fault began, what it reached, and what changed just before."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from dq_assets.core.lineage import Lineage, Node
from dq_assets.core.spans import Span
from dq_assets.core.text import first_few, listed, printable
from dq_assets.core.times import iso
from dq_assets.detect.incidents.causality import onset
from dq_assets.service.incidents.groups import Group
from dq_assets.service.lineage.changes import Change, changes_before
from dq_assets.service.lineage.graph import load_lineage
from dq_assets.service.lineage.verdicts import Condition, conditions, vital_metrics
from dq_assets.service.workspace import Workspace

_LOOKED_AT, _LISTED = 60, 50
"""The nearest tables whose condition is looked up, and the nodes of each kind in JSON."""
_DOUBTS = {
    Condition.ANOMALOUS: "had an incident of another kind or size",
    Condition.UNREAD: "has not been read for that time",
    Condition.UNJUDGED: "has no verdict for that time",
}


@dataclass(frozen=True)
class Story:
    """Lists of names have the nearest first."""

    group: Group
    lineage: Lineage
    upstream: list[str]
    """The monitored tables that are the first on each path up from the root."""
    between: list[str]
    """What is not monitored on those paths, or on any path if there are no such tables."""
    downstream: list[str]
    conditions: dict[str, Condition]
    changes: list[Change]

    @property
    def root(self) -> str:
        return self.group.table

    @property
    def affected(self) -> list[str]:
        places = {name: at for at, name in enumerate(self.downstream)}
        return sorted(self.group.affected, key=lambda name: places.get(name, len(places)))

    @property
    def at_risk(self) -> list[str]:
        """What is downstream, and not known to be affected or healthy. The ends come first."""
        known = {*self.group.affected}
        known |= {name for name, each in self.conditions.items() if each is Condition.HEALTHY}
        names = (name for name in self.downstream if name not in known)
        return sorted(names, key=lambda name: bool(self.lineage.children[name]))

    @property
    def has_healthy_upstream(self) -> bool:
        return {self.conditions.get(name) for name in self.upstream} == {Condition.HEALTHY}

    def label(self, name: str) -> str:
        """Return `orders`, or `Revenue (dashboard)`."""
        node = self.lineage.nodes.get(name) or Node(name, name)
        return printable(node.label if node.kind == "table" else f"{node.label} ({node.kind})")

    @property
    def origin(self) -> str:
        """Say what the tables upstream of the root tell of where the fault began."""
        if self.has_healthy_upstream:
            asset = self.lineage.nodes[self.root].asset
            last = f"the asset {'/'.join(asset)}" if asset else f"what builds {self.root}"
            steps = [self.label(name) for name in reversed(self.between)]
            where = listed([first_few(steps), last] if steps else [last], "or")
            verb = "are" if self.upstream[1:] else "is"
            return printable(
                f"Upstream, {first_few(self.upstream)} {verb} healthy. "
                f"Look at the step between: {where}."
            )
        doubts = [
            f"{name} {_DOUBTS[condition]}"
            for name in self.upstream
            if (condition := self.conditions.get(name, Condition.UNREAD)) in _DOUBTS
        ]
        return printable(f"Upstream, {first_few(doubts, 3, '; ')}.") if doubts else ""

    @property
    def reach(self) -> list[str]:
        lists = {"Affected downstream": self.affected, "At risk downstream": self.at_risk}
        return [
            f"{heading}: {first_few([self.label(name) for name in names], 10)}."
            for heading, names in lists.items()
            if names
        ]


def story_of(workspace: Workspace, db: Connection, group: Group) -> Story:
    lineage, lead = load_lineage(workspace, db), group.lead

    def is_watched(name: str) -> bool:
        return bool(vital_metrics(workspace, [name]))

    above = lineage.upstream_of(group.table, passes=lambda name: not is_watched(name))
    upstream = list(filter(is_watched, above))
    on_paths = lineage.downstream_of(*upstream) if upstream else above
    between = [name for name in above if name in on_paths and name not in upstream]
    downstream = list(lineage.downstream_of(group.table))
    unknown = [name for name in downstream if name not in group.affected and is_watched(name)]
    span = (
        Span(onset(lead).start, lead.first.start) if lead.traits.is_full_table else lead.first.span
    )
    found = conditions(workspace, db, [*upstream, *unknown][:_LOOKED_AT], span)
    changes = changes_before(db, lineage, group)
    return Story(group, lineage, upstream, between, downstream, found, changes)


def story_json(story: Story) -> dict[str, Any]:
    def nodes(names: list[str]) -> list[dict[str, Any]]:
        return [
            {
                "name": node.label,
                "kind": node.kind,
                "condition": story.conditions.get(node.name),
                "owner": node.owner,
                "url": node.url,
            }
            for node in (story.lineage.nodes[name] for name in names[:_LISTED])
        ]

    return {
        "root": story.root,
        "affected": story.affected,
        "at_risk": nodes(story.at_risk),
        "at_risk_count": len(story.at_risk),
        "upstream": nodes(story.upstream),
        "upstream_is_healthy": story.has_healthy_upstream,
        "between": nodes(story.between),
        "changes": [each._asdict() | {"at": iso(each.at)} for each in story.changes],
    }
