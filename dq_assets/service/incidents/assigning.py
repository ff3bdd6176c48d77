"""Who is looking after an incident."""

from dq_assets.core.errors import DqError
from dq_assets.core.incidents import ASSIGNMENTS, EntryKind, TimelineEntry
from dq_assets.core.text import listed
from dq_assets.service.incidents.actions import locked
from dq_assets.service.incidents.groups import Group, load_group
from dq_assets.service.incidents.timelines import require_seen
from dq_assets.service.signatures import check_signature
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, timelines


def assignees(workspace: Workspace) -> list[str]:
    """Return everyone who has an incident, active or not."""
    with workspace.store.read() as db:
        return incidents.assignees(db)


def assign(
    workspace: Workspace,
    incident_id: int,
    to: str | None,
    *,
    note: str | None = None,
    by: str | None = None,
    revision: int | None = None,
    now: float,
) -> Group:
    """Give an incident's group to someone, or with None to nobody.

    Each member keeps the name, so that it holds however they are grouped later.
    """
    check_signature(note, by, to)
    to = to and to.strip()
    if to is not None and (not to or not to.isprintable() or to == incidents.NOBODY):
        raise DqError('An assignee is a name on one line, and not "none". To have none, unassign.')
    with locked(workspace, incident_id) as db:
        group = load_group(db, incident_id)
        if revision is not None:
            require_seen(db, group, revision, ASSIGNMENTS)
        if group.assignees != ([to] if to else []) or (to and note):
            kind = EntryKind.ASSIGNED if to else EntryKind.UNASSIGNED
            detail = f"To {to}." if to else f"It was with {listed(group.assignees)}."
            entry = TimelineEntry(0, now, kind, detail, by or None, note or None)
            ids = [each.id for each in group.members]
            timelines.add(db, [entry._replace(incident_id=each) for each in ids])
            incidents.update(db, ids, assignee=to)
        return load_group(db, incident_id)
