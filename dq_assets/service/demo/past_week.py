"""The demo's last days, lived through in moments, so that it has loads and answers to report on."""

from dq_assets.core.metric import Metric
from dq_assets.core.windows import DAY, MINUTE, Interval
from dq_assets.service.collecting.collection import Outcome
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.demo import shop
from dq_assets.service.incidents import actions
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.incidents.tracing import trace
from dq_assets.service.workspace import Workspace
from dq_assets.store.incidents import ACTIVE

_DAYS = 5
_MARGIN = 50 * MINUTE
"""After its usual time, until a load is late."""
# By the days since: how long after the morning's alarms they were acknowledged, and with what note.
_ANSWERS = {
    -5: (35 * MINUTE, "The export from the German shop failed."),
    -3: (12 * MINUTE, "The loader ran twice."),
}


def live_through(workspace: Workspace, now: float) -> list[Outcome]:
    """Collect the daily metrics on each of the last mornings, unless the demo has begun."""
    metrics = [each for each in workspace.project.select() if _is_daily(each)]
    invoices = [each for each in metrics if each.table.name == "invoices"]
    with workspace.store.read() as db:
        if any(series.id for series in workspace.series(db, metrics).values()):
            return []
    outcomes: list[Outcome] = []
    database = workspace.project.path.with_name(shop.DATABASE)

    def collect(some: list[Metric], at: float) -> None:
        if some and at < now:
            with shop.as_it_was(database, at):
                outcomes.extend(Collector(workspace, lambda: at).collect(some))
            trace(workspace, at)

    for age in range(-_DAYS, 1):
        midnight = (now // DAY + age) * DAY
        usual = midnight + shop.INVOICES_LAND + MINUTE
        if age < 0:  # Today's is left to the collection that follows.
            collect(metrics, usual)
        if age in _ANSWERS:
            _acknowledge(workspace, usual + _ANSWERS[age][0], _ANSWERS[age][1])
        if age == shop.INVOICES_LATE + 1:
            collect(invoices, usual + _MARGIN)
            _acknowledge(workspace, usual + _MARGIN + 20 * MINUTE, "Billing is behind.", "invoices")
            collect(invoices, usual + shop.INVOICES_DELAY)
        if age == 0:
            collect(invoices, usual)
    return outcomes


def _is_daily(metric: Metric) -> bool:
    timing = metric.timing
    return timing.grid.interval is Interval.DAY and not (
        timing.is_full_table or timing.is_triggered
    )


def _acknowledge(workspace: Workspace, at: float, note: str, table: str = "orders") -> None:
    for group in list_groups(workspace, states=ACTIVE):
        if group.table == table:
            owners = workspace.project.metrics[group.lead.metric].owners
            actions.act(
                workspace, "acknowledge", group.id, note=note, by=min(owners, default=None), now=at
            )
