"""Ordering an asset's reports so that Dagster heads it with the newest verdict."""

from dq_assets.core.monitor import Status
from dq_assets.core.spans import Spans, holds, intersect, subtract, union
from dq_assets.orchestration.definitions.partitions import key_of
from dq_assets.orchestration.steps.metadata import MetricView
from dq_assets.orchestration.storage.interface import PartitionReport
from dq_assets.store.series import Series


def with_headline(view: MetricView, spans: Spans, read: Spans, now: float) -> list[PartitionReport]:
    """Dagster heads an asset with what it heard last, so that is always the newest verdict."""
    grid = view.metric.timing.grid
    newest = grid.tail(sound_windows(view.series), 1)
    found = view.reports(
        union(spans, newest), view.facts(now), lambda start: now if holds(read, start) else None
    )
    keys = [each.partition_key for each in found]
    if newest and (key := key_of(grid, newest[0].start)) in keys[:-1]:
        headline = found[keys.index(key)]
        if has_failed(headline) and found[-1].metadata["status"] == Status.PARTIAL:
            found.remove(headline)
            found.append(headline)
        elif not intersect(spans, newest):
            found.remove(headline)
    return found


def sound_windows(series: Series) -> Spans:
    """Leave out the windows that show as failed, which only a reading of their own may clear."""
    return subtract(series.complete, (*series.bad, *series.reopened) if series.error else ())


def has_failed(partition: PartitionReport) -> bool:
    return partition.check is not None and not partition.check.passed
