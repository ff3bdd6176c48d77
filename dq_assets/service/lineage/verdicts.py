"""What the stored points say of a table over some time."""

from collections.abc import Iterable
from enum import StrEnum

from sqlalchemy import Connection

from dq_assets.core.catalog import Focus
from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import Traits
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.points import WHOLE_SLICE_ID
from dq_assets.core.profiles import ROWS, column_slice
from dq_assets.core.spans import Span, subtract
from dq_assets.detect.incidents.causality import onset
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents
from dq_assets.store import points as point_store


class Condition(StrEnum):
    HEALTHY = "healthy"
    ANOMALOUS = "anomalous"
    UNREAD = "unread"
    UNJUDGED = "unjudged"
    """Its monitors are still learning, or it had nothing to judge."""


def monitored(workspace: Workspace, tables: Iterable[str]) -> list[Metric]:
    metrics = (metric for name in tables for metric in workspace.metrics_by_table.get(name, ()))
    return [metric for metric in metrics if metric.monitor and not metric.paused]


def vital_metrics(workspace: Workspace, tables: Iterable[str]) -> list[Metric]:
    """Return those that can vouch for a table's rows, as its schema cannot."""
    metrics = monitored(workspace, tables)
    return [each for each in metrics if each.measure.declared.nature is not Nature.STRUCTURE]


def is_normal(workspace: Workspace, db: Connection, table: str, traits: Traits, span: Span) -> bool:
    """Whether a table measures this too, at least as finely, and found it normal throughout."""
    for metric in monitored(workspace, [table]):
        grid = metric.timing.grid
        is_aligned = all(grid.floor(edge) == edge for edge in span)
        if not (is_aligned and _measures(metric, traits)):
            continue
        series = workspace.series(db, [metric])[metric.name]
        slice_id: int | None = WHOLE_SLICE_ID
        if metric.is_profile:
            key = column_slice(traits.columns[0]) if traits.columns else ROWS
            slice_id = point_store.slice_id(db, series.id, key)
        if slice_id is not None and not subtract([span], series.complete):
            points = point_store.load(db, series.id, slice_id, span)
            if {point.status for point in points} == {Status.OK}:
                return True
    return False


def _measures(metric: Metric, traits: Traits) -> bool:
    measure = metric.measure
    if metric.timing.is_full_table or measure.where or measure.slice_columns:
        return False
    if traits.counts_rows:
        return measure.declared.focus is Focus.ROWS
    if metric.is_profile:
        is_null_share = (traits.focus, traits.nature) == (Focus.NULLS, Nature.PERCENT)
        return len(traits.columns) == 1 and (traits.is_of_profile or is_null_share)
    is_same = (measure.type, measure.columns) == (traits.type, traits.columns)
    return is_same and bool(measure.columns) and not measure.options


def conditions(
    workspace: Workspace, db: Connection, tables: Iterable[str], span: Span
) -> dict[str, Condition]:
    """Say how each table that has a monitor was during a span."""
    metrics = vital_metrics(workspace, tables)
    if not metrics:
        return {}
    series = workspace.series(db, metrics)

    def is_read(metric: Metric) -> bool:
        if metric.timing.is_full_table:
            return (series[metric.name].collected_at or 0) >= span.end
        return not subtract([span], series[metric.name].complete)

    start = min(metric.timing.grid.floor(span.start) for metric in metrics)
    judged = point_store.normal_during(db, [each.id for each in series.values()], start, span)
    found = {}
    for table, some in grouped(metrics, lambda metric: metric.table.name).items():
        longest = max(span.end - span.start, min(m.timing.grid.interval.seconds for m in some))
        # A weekly metric need not have its say on one day, which may be an hour short.
        needed = [m for m in some if m.timing.grid.interval.seconds < 1.2 * longest]
        is_judged = any(series[metric.name].id in judged for metric in needed)
        state = Condition.HEALTHY if is_judged else Condition.UNJUDGED
        found[table] = state if all(map(is_read, needed)) else Condition.UNREAD
    for each in incidents.near(db, found, span.start):
        if each.stands and onset(each).start < span.end and span.start < each.window_end:
            found[each.table_name] = Condition.ANOMALOUS
    return found
