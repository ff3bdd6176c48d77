"""Finding the incidents that go on after their cause upstream is over."""

from sqlalchemy import Connection

from dq_assets.core.incidents import EntryKind, Incident
from dq_assets.detect.incidents.causality import onset
from dq_assets.detect.incidents.symptoms import fits, sign_at, sign_of
from dq_assets.service.incidents.groups import Group
from dq_assets.service.lineage.graph import load_lineage
from dq_assets.service.notifying.holding import FOR_UPSTREAM
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, timelines

_WITHDRAWALS = (
    EntryKind.MENDED,
    EntryKind.REJUDGED,
    EntryKind.RETIRED,
    EntryKind.REJECTED,
    EntryKind.ONE_OFF,
)


def outlasting(workspace: Workspace, db: Connection, group: Group, now: float) -> list[Incident]:
    """Return the members that have just been found to."""
    answers: dict[tuple[int, int, int], bool] = {}  # A metric's slices are alike in this.
    found = []
    for each in group.members:
        cause = group.cause_of(each)
        if cause and each.state.is_active and not (each.outlasts_cause or cause.is_ongoing):
            key = each.series_id, each.window_end, cause.id
            if key not in answers:
                answers[key] = _is_on_its_own(workspace, db, each) and (
                    cause.stands or _is_read_since(workspace, db, each, cause, now)
                )
            found += [each] * answers[key]
    return found


def _is_on_its_own(workspace: Workspace, db: Connection, incident: Incident) -> bool:
    """Whether nothing upstream was wrong in its latest window."""
    latest = incident.progression.latest
    effect = sign_of(incident, latest)._replace(since=onset(incident, latest))
    tables = load_lineage(workspace, db).upstream_of(incident.table_name)
    return not any(
        (cause := sign_at(each, effect)) and (each.id == incident.cause_id or fits(cause, effect))
        for each in incidents.near(db, tables, effect.since.start)
        if each.stands
    )


def _is_read_since(
    workspace: Workspace, db: Connection, incident: Incident, cause: Incident, now: float
) -> bool:
    """Until it is read again, it may have been mended along with its cause."""
    if not (metric := workspace.project.metrics.get(incident.metric)):
        return False
    series = workspace.series(db, [metric])[metric.name]
    is_empty = incident.progression.latest.is_empty
    # While a load is late, the table is only looked at.
    read_at = max(series.collected_at or 0, (is_empty and series.looked_at) or 0)
    ended_at = timelines.last_of(db, [cause.id], *_WITHDRAWALS).get(cause.id, 0)
    # The two may be read minutes apart, in either order.
    is_last_word = ended_at - FOR_UPSTREAM <= read_at and now >= ended_at + FOR_UPSTREAM
    # After a late load, the tables downstream take a while to follow.
    return is_last_word or (read_at >= ended_at and not is_empty)
