"""What people do with incidents: acknowledge, close, accept and reject them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NoReturn

from sqlalchemy import Connection

from dq_assets import detect
from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import EntryKind, Incident, IncidentState, Resolution, TimelineEntry
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.spans import Span, holds, union
from dq_assets.detect.watches import watch_lesson
from dq_assets.service.collecting.series_writer import Revision, SeriesWriter
from dq_assets.service.incidents.groups import Group, find_group, load_group
from dq_assets.service.incidents.timelines import require_seen, require_shown
from dq_assets.service.incidents.tracing import trace
from dq_assets.service.signatures import check_signature
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, table_lock, timelines
from dq_assets.store import points as point_store
from dq_assets.store import series as series_store
from dq_assets.store.points import ALL_TIME, UNSLICED

Action = Literal["acknowledge", "close", "accept", "reject"]
_KINDS: dict[Action, EntryKind] = {
    "acknowledge": EntryKind.ACKNOWLEDGED,
    "close": EntryKind.CLOSED,
    "accept": EntryKind.ACCEPTED,
    "reject": EntryKind.REJECTED,
}
_FEEDBACK = {
    EntryKind.ACKNOWLEDGED: detect.CONFIRMED,
    EntryKind.CLOSED: detect.CONFIRMED,
    EntryKind.ACCEPTED: detect.ACCEPTED,
    EntryKind.REJECTED: detect.REJECTED,
    EntryKind.ONE_OFF: detect.ONE_OFF,
}


def act(
    workspace: Workspace,
    action: Action,
    incident_id: int,
    *,
    only: bool = False,
    one_off: bool = False,
    note: str | None = None,
    by: str | None = None,
    revision: int | None = None,
    members: Sequence[int] | None = None,
    now: float,
) -> Group:
    """Give a verdict on an incident's group, and judge its later points again.

    Acknowledging or closing confirms a fault, whose points then stay out of training. Accepting
    makes its latest value normal from now on. Rejecting calls it a false alarm, whose points count
    as normal and, unless it is a `one_off`, are learned from. `revision` is that of the timeline
    which the person saw, and `members` are the incidents that they saw in the group.
    """
    check_signature(note, by)
    if one_off and action != "reject":
        raise DqError("Only a rejection can be a one-off.")
    kind = EntryKind.ONE_OFF if one_off else _KINDS[action]
    with locked(workspace, incident_id) as db:
        if revision is not None:
            require_seen(db, load_group(db, incident_id), revision)
        _apply_policies(workspace, db, load_group(db, incident_id), now)
        found = load_group(db, incident_id)
        chosen = [found.member(incident_id)] if only else list(found.standing)
        if members is not None:
            require_shown(chosen, [incident_id] if only else members)
        if action == "accept":
            chosen = acceptable(workspace, chosen) or _refuse_to_accept(workspace, chosen)
        elif action != "reject":
            chosen = [each for each in chosen if not each.is_accepted] or chosen
        entry = TimelineEntry(0, now, kind, actor=by or None, note=note or None)
        timelines.add(db, [entry._replace(incident_id=each.id) for each in chosen])
        _carry_out(workspace, db, kind, chosen, now)
    trace(workspace, now)
    return find_group(workspace, incident_id)


@contextmanager
def locked(workspace: Workspace, incident_id: int) -> Iterator[Connection]:
    """Lock all of a group's tables, though another may join while this waits."""
    tables: set[str] = set()
    group = find_group(workspace, incident_id)
    while True:
        tables |= {each.table_name for each in group.members}
        with workspace.store.write(*map(table_lock, tables)) as db:
            group = load_group(db, incident_id)
            if all(each.table_name in tables for each in group.members):
                yield db
                return


def lesson(workspace: Workspace, incident: Incident) -> str:
    """Say what rejecting an incident would teach its monitor."""
    metric, worst = workspace.project.metrics.get(incident.metric), incident.progression.worst
    with workspace.store.read() as db:
        points = point_store.load(db, incident.series_id, incident.slice_id, worst.span)
    if not (points and metric and metric.monitor):
        return "Nothing is learned, since it is no longer monitored."
    if incident.traits.nature is Nature.PROFILE:
        return "A change of this kind and size in this column will pass, for one training period."
    if metric.measure.declared.is_watch and not metric.monitor.is_manual:
        return watch_lesson(points[0], incident.traits.nature)
    said = detect.lesson(points[0], incident.traits.nature, metric.monitor)
    return f"{said} It is at {metric.place}." if _has_fixed_bounds(metric) else said


def acceptable(workspace: Workspace, members: Sequence[Incident]) -> list[Incident]:
    """Return those whose fault goes on, under bounds that can move."""
    metrics = workspace.project.metrics
    return [m for m in members if m.is_ongoing and not _has_fixed_bounds(metrics.get(m.metric))]


def _refuse_to_accept(workspace: Workspace, chosen: Sequence[Incident]) -> NoReturn:
    for metric in (workspace.project.metrics[each.metric] for each in chosen if each.is_ongoing):
        raise DqError(
            f"The bounds of {metric.name} are set by hand, so accepting cannot move them. "
            f'Edit its "min" or "max" at {metric.place}.'
        )
    raise DqError(f"Incident {chosen[0].id} is over, so it has no new level to accept.")


def _has_fixed_bounds(metric: Metric | None) -> bool:
    monitor = metric and metric.monitor
    return bool(monitor and (monitor.min, monitor.max) != (None, None))


def _carry_out(
    workspace: Workspace, db: Connection, kind: EntryKind, chosen: list[Incident], now: float
) -> None:
    ids = [each.id for each in chosen]
    taught = [each for each in chosen if each.stands or each.state is IncidentState.REJECTED]
    if kind in (EntryKind.REJECTED, EntryKind.ONE_OFF):
        resolution = Resolution.ONE_OFF if kind is EntryKind.ONE_OFF else None
        incidents.update(db, ids, state=IncidentState.REJECTED, resolution=resolution)
    else:
        # Once open again, these get whichever state their points then call for.
        undone = [
            each.id
            for each in chosen
            if each.state is IncidentState.REJECTED
            or each.is_accepted
            or kind is EntryKind.ACCEPTED
        ]
        incidents.update(db, undone, state=IncidentState.OPEN, resolution=None, closed_through=None)
    for name, of_metric in grouped(taught, lambda each: each.metric).items():
        if metric := workspace.project.metrics.get(name):
            _teach(workspace, db, metric, of_metric, _FEEDBACK[kind], now)
    if kind is EntryKind.ACKNOWLEDGED:
        incidents.update(db, incidents.active_among(db, ids), state=IncidentState.ACKNOWLEDGED)
    elif kind is EntryKind.CLOSED:
        incidents.close(db, incidents.active_among(db, ids))


def _apply_policies(workspace: Workspace, db: Connection, found: Group, now: float) -> None:
    """Catch up with an edited monitor first, so that feedback meets the verdicts now in force."""
    names = {each.metric for each in found.members} & workspace.project.metrics.keys()
    metrics = [workspace.project.metrics[name] for name in sorted(names)]
    current = workspace.series(db, metrics)
    for metric in metrics:
        SeriesWriter(db, metric, current[metric.name], now).apply_policy()
    series_store.save(db, current.values())


def _teach(
    workspace: Workspace,
    db: Connection,
    metric: Metric,
    chosen: Sequence[Incident],
    feedback: int,
    now: float,
) -> None:
    """Mark the incidents' points, and judge again all that comes after them."""
    series = workspace.series(db, [metric])[metric.name]
    current = (each for each in chosen if each.series_id == series.id)
    by_slice = grouped(current, lambda each: each.slice_id)
    if not by_slice:
        return
    slices = {each.id: each for each in [UNSLICED, *point_store.slices(db, series.id)]}
    revisions = []
    for slice_id, members in by_slice.items():
        is_last_only = feedback == detect.ACCEPTED
        marked = union(m.progression.latest.span if is_last_only else m.span for m in members)
        stored = point_store.load(db, series.id, slice_id, Span(marked[0].start, ALL_TIME.end))
        changes = {
            point.window_start: point._replace(feedback=feedback)
            for point in stored
            if holds(marked, point.window_start)
            and (point.status == Status.ANOMALOUS or point.feedback)
        }
        revisions.append(Revision(slices[slice_id], stored, changes))
    SeriesWriter(db, metric, series, now).revise_all(revisions, is_routine=False)
    series_store.save(db, [series])
