"""What Dagster has yet to hear. A window is owed when its point changes, and no sooner.

The list of each series can serve one Dagster instance only: the recipient. Any other, such as the
command line's beside a user's deployment, records its own runs and leaves the list alone.
"""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from dq_assets.core.metric import Metric
from dq_assets.core.spans import Span, Spans, subtract, union
from dq_assets.core.windows import DAY, MINUTE
from dq_assets.service.workspace import Workspace
from dq_assets.store import deployment
from dq_assets.store import series as series_store
from dq_assets.store.series import Series

OWN = ""
"""The instance in the project's state folder: the recipient until another claims the store."""


def add(series: Series, spans: Iterable[Span]) -> None:
    series.unreported = union(series.unreported, spans)
    series.revision += 1


def reportable(series: Series) -> Spans:
    """Leave out the windows that wait for a reading, so that a failed one stays failed."""
    return series.unreported and subtract(series.unreported, (*series.reopened, *series.bad))


def is_shown(series: Series) -> bool:
    """Whether the recipient should have any of the series' points."""
    return bool(subtract(series.complete, series.unreported))


def strike_off(workspace: Workspace, told: Sequence[tuple[Series, Spans]]) -> None:
    """Note which windows Dagster now has, of series as they were, unless one has changed since."""
    told = [(series, spans) for series, spans in told if series.unreported]
    if not told:
        return
    with workspace.editing([workspace.project.metrics[s.metric] for s, _ in told]) as (_, fresh):
        for reported, spans in told:
            series = fresh[reported.metric]
            if series.revision == reported.revision:
                series.unreported = subtract(series.unreported, spans)
            else:
                # Another run may have reported newer points before this one's events landed.
                add(series, spans)


def start_over(workspace: Workspace, metrics: Sequence[Metric]) -> None:
    """Owe the recipient all points of metrics whose assets it has nothing of."""
    with workspace.editing(metrics) as (_, all_series):
        for series in all_series.values():
            series.needs_wipe = False
            add(series, series.complete)


def add_newest(workspace: Workspace, metrics: Sequence[Metric]) -> None:
    """Owe each metric's newest window, to head its asset again once a failure is over."""
    with workspace.editing(metrics) as (_, all_series):
        for metric in metrics:
            series = all_series[metric.name]
            add(series, metric.timing.grid.tail(series.complete, 1))


def add_former_windows(workspace: Workspace, metrics: Sequence[Metric]) -> None:
    """Owe the windows of metrics' earlier definitions too, whose values are to be overwritten."""
    with workspace.editing(metrics) as (db, all_series):
        for former in series_store.load(db, all_series):
            grid = workspace.project.metrics[former.metric].timing.grid
            spans = (Span(grid.floor(start), grid.ceil(end)) for start, end in former.complete)
            add(all_series[former.metric], spans)


def recipient(db: Connection) -> str:
    return deployment.get(db).recipient or OWN


def claim(workspace: Workspace, name: str, now: float) -> None:
    """Stay the recipient, or take over from a silent one and hear all points again."""
    with workspace.store.read() as db:
        if not _may_claim(db, name, now):
            return
        is_holder = recipient(db) == name
    metrics = [] if is_holder else workspace.project.select()
    with workspace.editing(metrics, deployment.LOCK) as (db, all_series):
        # If it has lost its place meanwhile, the next call takes that back under the tables' locks.
        if not _may_claim(db, name, now) or is_holder != (recipient(db) == name):
            return
        for series in all_series.values():
            add(series, series.complete)
        deployment.update(db, recipient=name, recipient_seen_at=now)


def _may_claim(db: Connection, name: str, now: float) -> bool:
    known = deployment.get(db)
    holder, seen_at = known.recipient or OWN, known.recipient_seen_at or 0
    if OWN in (holder, name):
        # `dq serve` may run beside a deployment for its explorer, so it is slow to take over.
        return holder != name and (holder == OWN or now - seen_at > DAY)
    return abs(now - seen_at) > (MINUTE if holder == name else 5 * MINUTE)
