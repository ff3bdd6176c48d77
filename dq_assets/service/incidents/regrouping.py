"""Keeping a table's local groups in step with its incidents."""

from sqlalchemy import Connection

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import Incident, group_id_of
from dq_assets.core.spans import Instant
from dq_assets.detect.incidents import causality
from dq_assets.detect.incidents.grouping import assign_groups
from dq_assets.store import before_commit, incidents


def regroup(db: Connection, table: str, since: Instant) -> None:
    """Group anew what began from `since` on: once, when all of the transaction's are known."""
    pending = before_commit(db, _regroup)
    pending[table] = min(since, pending.get(table, since))


def _regroup(db: Connection, table: str, since: Instant) -> None:
    loose = {
        each.id: each
        for each in incidents.reaching_past(db, table, since)
        if each.first.end > since and each.stands and not each.keeps_group
    }
    if not loose:
        return
    earliest = min(causality.onset(each).start for each in loose.values())
    near = incidents.unrecovered_at(db, table, earliest)
    rest = [each for each in near if each.id not in loose]
    fixed = grouped((each for each in rest if each.stands), _local_group)
    # What was mended or rejected accounts for nothing, but stays with those it was with.
    withdrawn = grouped((each for each in rest if not each.stands), _local_group)
    for members in assign_groups(fixed.values(), loose.values()):
        members += [other for each in members for other in withdrawn.pop(each.local_group_id, ())]
        local_id = group_id_of(members)
        moved = [each for each in members if each.local_group_id != local_id]
        incidents.update(db, [each.id for each in moved], local_group_id=local_id, is_traced=False)
        # In a lineage, this stands only until they are traced.
        stayed = (m.group_id for m in members if m.local_group_id == local_id and not m.cause_id)
        uncaused = [each.id for each in moved if not each.cause_id]
        incidents.update(db, uncaused, group_id=next(stayed, local_id))


def _local_group(incident: Incident) -> int:
    return incident.local_group_id
