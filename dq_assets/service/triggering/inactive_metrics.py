"""What a metric leaves behind when it is paused or removed."""

from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, triggers
from dq_assets.store import series as series_store
from dq_assets.store.triggers import TriggerStatus


def settle_inactive(workspace: Workspace, now: float) -> None:
    """Answer the triggers that would wait for ever, and close the incidents that cannot recover."""
    metrics = workspace.project.metrics
    with workspace.store.read() as db:
        workspace.renaming.refuse_if_outrun(db)
        waiting, active = triggers.pending(db), incidents.active_series(db)
        unknown = {*(demand.metric for demand in waiting), *(name for _, name in active)}
        unknown -= metrics.keys()
        removed = {
            series.id for series in series_store.load(db, unknown) if workspace.answers_for(series)
        }
    if removed and workspace.is_stale():
        removed = set()  # A newer edit may have them.
    paused = [d.id for d in waiting if d.metric in metrics and metrics[d.metric].paused]
    unanswerable = [demand.id for demand in waiting if demand.series_id in removed]
    if paused or removed:
        with workspace.store.write() as db:
            triggers.settle(db, paused, TriggerStatus.PAUSED)
            triggers.settle(db, unanswerable, TriggerStatus.FAILED, error="The metric was removed.")
            incidents.retire(db, removed, now)
            series_store.release(db, removed)
