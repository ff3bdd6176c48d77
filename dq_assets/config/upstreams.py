"""Checking what tables name as their `upstream`."""

from collections.abc import Mapping

from dq_assets.config.drafts import TableDraft
from dq_assets.config.problems import Problems
from dq_assets.core.errors import nearest
from dq_assets.core.lineage import find_cycle
from dq_assets.core.project import Project


def check_upstreams(
    project: Project, drafts: Mapping[str, TableDraft], problems: Problems, *, is_whole: bool
) -> None:
    """Unless the project `is_whole`, rules may yet add the table that is missing."""
    parents = {name: each.upstream for name, each in project.nodes.items()}
    parents |= {name: each.upstream for name, each in project.tables.items()}
    written = {name: draft.own for name, draft in drafts.items() if draft.own.get("upstream")}
    for own in written.values() if is_whole else ():
        for item in own.nodes["upstream"].items():
            if (name := item.text()) not in parents:
                hint = nearest(name, parents) or ' Add it under "tables"; it needs no metrics.'
                problems.add(item.error(f'there is no table "{name}".{hint}'))
    ring = find_cycle(parents)[:0:-1]
    for at, name in enumerate(ring):
        if name in written:
            circle = " <- ".join([*ring[at:], *ring[: at + 1]])
            cause = f"a table cannot be built from itself: {circle}."
            problems.add(written[name].invalid("upstream", cause))
            break
