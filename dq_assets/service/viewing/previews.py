"""The SQL that a collection would run."""

from collections.abc import Sequence

from dq_assets.core.catalog import Method
from dq_assets.core.errors import DqError
from dq_assets.core.planner import Plan, plan_due, trigger_target
from dq_assets.core.readings import Request
from dq_assets.service.collecting.agenda import Task
from dq_assets.service.collecting.collection import request_for
from dq_assets.service.viewing.plans import MetricPlan
from dq_assets.service.workspace import Workspace
from dq_assets.warehouse import Warehouses


def statements(
    workspace: Workspace, plans: Sequence[MetricPlan], now: float
) -> dict[str, list[str]]:
    """Return each table's queries: those of what is due, or else of the next collection."""
    asks: dict[str, list[Request]] = {}
    with workspace.store.read() as db:
        for each in plans:
            task = Task(each.metric, each.series, each.due or _upcoming(each, now))
            asks.setdefault(each.metric.table.name, []).append(request_for(db, task, now))
    queries = {}
    with Warehouses(workspace.project, slot=workspace.store.slot) as warehouses:
        for table, of_table in asks.items():
            try:
                queries[table] = warehouses.statements(of_table) + _without_sql(of_table)
            except DqError as error:
                queries[table] = [f"-- {workspace.project.redact(str(error))}"]
    return queries


def _without_sql(requests: Sequence[Request]) -> list[str]:
    """Return a comment for each metric that asks the catalog, where a scan would be expected."""
    kinds = ((each.metric.name, each.metric.measure.declared) for each in requests)
    return [
        f"-- {name} {'lists the columns in' if kind.method is Method.SCHEMA else 'first asks'} the "
        "warehouse's catalog, which reads no rows."
        for name, kind in kinds
        if kind.method is Method.SCHEMA or kind.is_watch
    ]


def _upcoming(plan: MetricPlan, now: float) -> Plan:
    timing, at = plan.metric.timing, plan.next_at
    target = trigger_target(timing, now)
    wanted = () if at else [target]
    due = plan_due(timing, plan.series.progress._replace(loaded_through=None), at or now, wanted)
    return due if due and due.spans else Plan(target, (target.window,))
