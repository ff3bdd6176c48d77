"""Recording triggers, and reading their verdicts."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from uuid import uuid4

from sqlalchemy import Connection

from dq_assets.core.errors import ConflictError, DqError, nearest
from dq_assets.core.metric import Metric
from dq_assets.core.planner import Target, trigger_target
from dq_assets.core.project import Project, stable_uuid
from dq_assets.core.spans import Instant, Span, intersect
from dq_assets.core.text import plural
from dq_assets.service.collecting import rereads
from dq_assets.service.workspace import Workspace
from dq_assets.store import triggers
from dq_assets.store.series import Series
from dq_assets.store.triggers import Trigger, TriggerStatus

MAX_ID_LENGTH = 256
_REFUSALS_KEPT = 20


def request(
    workspace: Workspace,
    *,
    tables: Iterable[str] = (),
    metrics: Iterable[str] = (),
    user_id: str | None = None,
    now: float,
    built: Span | None = None,
    is_forced: bool = False,
    is_taken: bool = False,
) -> Trigger:
    """Record a trigger of the named metrics, and of the named tables' triggered metrics.

    `built` is the time that the tables were built for, if not all of it. One that `is_forced` reads
    whatever `repeat_triggers` says. One that `is_taken` is about to be answered by the caller.
    """
    tables, metrics, user_id = sorted(set(tables)), sorted(set(metrics)), user_id or None
    if user_id and (len(user_id) > MAX_ID_LENGTH or not user_id.isprintable()):
        raise DqError(f"A trigger's id is printable text of at most {MAX_ID_LENGTH} characters.")
    chosen = _targets(workspace, tables, metrics)
    sources = {metric.table.source for metric in chosen}
    workspace.register(chosen, now)
    with workspace.editing(chosen, f"trigger:{user_id}") as (db, series):
        earlier = _with_user_id(db, workspace.project, user_id, sources) if user_id else None
        uuid = earlier.uuid if earlier else str(uuid4())
        if earlier:
            # Airflow's provider gives every task of a run one id, and waits for each by that id.
            asked = {demand.metric for demand in earlier.demands}
            chosen = [metric for metric in chosen if metric.name not in asked]
            tables, metrics = (
                sorted({*tables, *earlier.tables}),
                sorted({*metrics, *earlier.metrics}),
            )
            triggers.update(db, uuid, tables=tables, metrics=metrics)
        else:
            identity = {"uuid": uuid, "user_id": user_id, "received_at": now}
            triggers.add(db, {**identity, "tables": tables, "metrics": metrics})
        made = dict(_demand(db, m, series[m.name], now, built, is_forced) for m in chosen)
        triggers.link(db, uuid, made)
        if is_taken:
            triggers.take(db, made, now)
        trigger = triggers.get(db, uuid)
    assert trigger is not None
    return trigger


def request_selection(
    workspace: Workspace,
    patterns: Sequence[str],
    *,
    user_id: str | None = None,
    now: float,
    is_forced: bool = False,
    is_taken: bool = False,
) -> Trigger:
    """Record a trigger of table names, metric names or globs.

    A metric that is named in full runs whatever its schedule; of the rest, the triggered ones run.
    """
    project = workspace.project
    tables = [pattern for pattern in patterns if pattern in project.tables]
    metrics = [pattern for pattern in patterns if pattern in project.metrics]
    for pattern in set(patterns) - {*tables, *metrics}:
        matched = [m.name for m in project.select([pattern]) if m.timing.is_triggered]
        if not matched:
            raise _nothing_triggered(pattern)
        metrics += matched
    return request(
        workspace,
        tables=tables,
        metrics=metrics,
        user_id=user_id,
        now=now,
        is_forced=is_forced,
        is_taken=is_taken,
    )


def request_for_build(
    workspace: Workspace, table: str, event_id: int, at: float, built: Span | None
) -> None:
    """Trigger a table once for an event, unless that came before its metrics did.

    A build of one stretch of time, `built`, aims at that stretch. Otherwise the first partition of
    a backfill would have all the others read before they exist.
    """
    metrics = triggered_metrics(workspace, table)
    name = f"upstream:{event_id}:{at}:{stable_uuid('table', table)}"
    with workspace.store.read() as db:
        series = workspace.series(db, metrics, at)
    is_early = at < min(each.registered_at for each in series.values())
    if is_early or find_by_user_id(workspace, name, metrics[0].table.source):
        return
    if built:
        metrics = [m for m in metrics if _is_concerned(m, series[m.name].registered_at, built)]
    if metrics:
        names = [metric.name for metric in metrics]
        request(workspace, metrics=names, user_id=name, now=at, built=built)


def _is_concerned(metric: Metric, registered_at: float, built: Span) -> bool:
    timing = metric.timing
    first = timing.grid.window(timing.first_start(registered_at))
    return timing.is_full_table or built.end >= first.end


def describe(trigger: Trigger) -> str:
    subject = f"Trigger {trigger.user_id or trigger.uuid}"
    if trigger.ignored and trigger.demands[0].received_at != trigger.received_at:
        subject += " was ignored, as an earlier one has the same target. That one"
    elif trigger.ignored:
        subject += " was ignored: it repeats an earlier one, and changed no point. It"
    if trigger.status is TriggerStatus.PENDING:
        return f"{subject} is pending, for {plural(len(trigger.demands), 'metric')}."
    if trigger.status is TriggerStatus.PAUSED:
        return f"{subject} collects nothing: its metrics are paused."
    errors = [f"{demand.metric}: {demand.error}" for demand in trigger.demands if demand.error]
    if errors:
        return "\n  ".join([f"{subject} failed.", *errors])
    flagged = ", ".join(demand.metric for demand in trigger.demands if demand.incidents)
    where = f", in {flagged}" if flagged else ""
    return f"{subject} completed with {plural(trigger.incidents, 'incident')}{where}."


def find(workspace: Workspace, uuid: str) -> Trigger | None:
    with workspace.store.read() as db:
        return triggers.get(db, uuid)


def find_by_user_id(workspace: Workspace, user_id: str, source: str) -> Trigger | None:
    with workspace.store.read() as db:
        return _with_user_id(db, workspace.project, user_id, {source})


def is_in(project: Project, trigger: Trigger, sources: set[str]) -> bool:
    metrics = [m for demand in trigger.demands if (m := project.metrics.get(demand.metric))]
    return not metrics or any(metric.table.source in sources for metric in metrics)


def note_refusal(
    workspace: Workspace, user_id: str, source: str, targets: Iterable[str], cause: str | None
) -> None:
    """Keep why a request that repeats an id was refused, until the same request is taken.

    A client that ignores the refusal must not get the verdict on the id's other targets.
    """
    key = sha256(repr(sorted(targets)).encode()).hexdigest()[:16]
    trigger = find_by_user_id(workspace, user_id, source)
    if trigger and (trigger.refusals or {}).get(key) != cause:
        with workspace.store.write(f"trigger:{user_id}") as db:
            refusals = {**((triggers.get(db, trigger.uuid) or trigger).refusals or {}), key: cause}
            kept = [each for each in refusals.items() if each[1]][-_REFUSALS_KEPT:]
            triggers.update(db, trigger.uuid, refusals=dict(kept))


def _with_user_id(
    db: Connection, project: Project, user_id: str, sources: set[str]
) -> Trigger | None:
    """An id names one trigger in each source."""
    found = [each for each in triggers.with_user_id(db, user_id) if is_in(project, each, sources)]
    if len(found) > 1 and len(sources) > 1:
        raise ConflictError(
            f'The id "{user_id}" names a trigger in each of several sources. Repeat it for one '
            "source at a time."
        )
    return found[-1] if found else None


def triggered_metrics(workspace: Workspace, table: str) -> list[Metric]:
    """A table of dbt's is triggered whole. It keeps its schedule too, in case dbt stops running."""
    metrics = workspace.metrics_by_table.get(table, [])
    return [m for m in metrics if m.timing.is_triggered] or [
        m for m in metrics if m.table.triggered_by
    ]


def add_demand(
    db: Connection, metric: Metric, series: Series, now: float, since: Instant, built: Span | None
) -> int:
    """Ask for a fresh reading of the windows from `since` on. The caller saves `series`."""
    target = trigger_target(metric.timing, now, built and built.end)
    if not (metric.paused or metric.timing.is_full_table):
        rereads.reopen(series, [Span(since, target.window.end)])
    values = {
        "metric": metric.name,
        "series_id": series.id,
        "target": target.key,
        "received_at": now,
        "judged_from": since,
        "built_end": built and built.end,
        "status": TriggerStatus.PAUSED if metric.paused else TriggerStatus.PENDING,
    }
    return triggers.add_demand(db, values)


def unanswered_from(metric: Metric, series: Series, target: Target) -> Instant:
    """Return the start of all that is new since the last collection, less the first backfill."""
    start = metric.timing.grid.floor(target.settled - 1)
    return min(start, series.complete[-1].end) if series.complete else start


def _targets(workspace: Workspace, tables: list[str], metrics: list[str]) -> list[Metric]:
    project = workspace.project
    if not tables and not metrics:
        raise DqError("A trigger needs at least one table or metric.")
    for names, known, noun in (
        (tables, project.tables, "table"),
        (metrics, project.metrics, "metric"),
    ):
        for name in names:
            if name not in known:
                raise DqError(f'There is no {noun} "{name}".{nearest(name, known)}')
    chosen = {name: project.metrics[name] for name in metrics}
    chosen |= {m.name: m for table in tables for m in triggered_metrics(workspace, table)}
    if not chosen:
        raise _nothing_triggered(", ".join(tables))
    return list(chosen.values())


def _nothing_triggered(selection: str) -> DqError:
    return DqError(
        f'No metric of {selection} has "schedule: triggered". Set that, or name the metrics to run.'
    )


def _demand(
    db: Connection, metric: Metric, series: Series, now: float, built: Span | None, is_forced: bool
) -> tuple[int, bool]:
    """Return the id of the demand that serves a trigger, and whether an earlier one made it."""
    timing = metric.timing
    target = trigger_target(timing, now, built and built.end)
    if built and not timing.is_full_table and timing.grid.floor(built.end) < built.end:
        # The build ends inside a window, and so does not vouch for what is stored of it.
        rereads.reopen(series, intersect([timing.grid.window(built.end)], series.complete))
    last = triggers.latest_demand(db, series.id, target.key)
    is_repeat = last is not None and last.target == target.key
    may_ignore = timing.repeat_triggers == "ignore" and not (is_forced or metric.paused)
    if last and is_repeat and may_ignore and not (last.error or series.failures):
        return last.id, True
    since = unanswered_from(metric, series, target)
    if built:
        since = timing.grid.floor(max(built.start, timing.first_start(series.registered_at)))
    elif last and (is_repeat or timing.is_triggered):
        # A repeat answers for the same windows, and any trigger for those that had no answer.
        is_answered = last.status == TriggerStatus.COMPLETED and not is_repeat
        since = min(since, timing.grid.floor(last.target) if is_answered else last.judged_from)
    return add_demand(db, metric, series, now, since, built), False
