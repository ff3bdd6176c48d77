"""What changed just before a fault: builds, code versions and schemas."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection

from dq_assets.core.incidents import Incident
from dq_assets.core.lineage import AssetPath, Lineage
from dq_assets.core.monitor import Nature
from dq_assets.core.spans import Span
from dq_assets.core.text import clip
from dq_assets.core.windows import DAY
from dq_assets.detect.incidents.causality import onset
from dq_assets.service.incidents.groups import Group
from dq_assets.store import incidents
from dq_assets.store import lineage as lineage_store

_MOST_ASSETS = 8


class Change(NamedTuple):
    at: float
    kind: Literal["build", "code_version", "schema"]
    subject: str
    """An asset's key, or a table."""
    sentence: str
    run_id: str | None = None


def lead_up(incident: Incident) -> Span:
    """Return the time in which a change could be behind an incident."""
    start, end = onset(incident)
    margin = max(incident.first.end - incident.first.start, DAY)
    return Span(start - margin, int(min(incident.opened_at, end + margin)) + 1)


def builders(lineage: Lineage, table: str) -> list[AssetPath]:
    """Return the assets that build a table from the tables before it, its own first."""
    steps = lineage.upstream_of(table, passes=lambda name: name not in lineage.tables)
    names = [table, *(name for name in steps if name not in lineage.tables)]
    paths = (lineage.nodes[name].asset for name in names)
    return list(dict.fromkeys(filter(None, paths)))[:_MOST_ASSETS]


def changes_before(db: Connection, lineage: Lineage, group: Group) -> list[Change]:
    """Return those of the root table and of the steps that lead to it, the oldest first."""
    span, found = lead_up(group.lead), []
    ids = [each.id for each in group.members if each.table_name == group.table]
    for build in lineage_store.builds(db, ids):
        at, asset, run = build.at, build.asset, build.run_id or None
        if build.former_version:
            versions = (clip(each or "", 20) for each in (build.code_version, build.former_version))
            sentence = "{} has a new code version, {}; it was {}.".format(asset, *versions)
            found.append(Change(at, "code_version", asset, sentence, run))
        if build.schema_change:
            found.append(Change(at, "schema", asset, f"{asset}: {build.schema_change}", run))
        if build.is_last:
            how = f"by the run {run[:8]}" if run else "outside a run"
            found.append(Change(at, "build", asset, f"{asset} was last built {how}.", run))
    tables = [group.table, *lineage.upstream_of(group.table)]
    for each in incidents.near(db, tables, span.start):
        if each.traits.nature is Nature.STRUCTURE and each.id != group.lead.id:
            found += (
                Change(step.start, "schema", each.table_name, f"{each.table_name}: {step.reason}")
                for step in each.progression.steps
                if span.holds(step.start) and not step.is_easing
            )
    return sorted(dict.fromkeys(found), key=lambda change: change.at)
