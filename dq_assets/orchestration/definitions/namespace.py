"""What the assets, sensors and schedules of one configuration share within a process."""

import time
from collections.abc import Mapping, Sequence
from functools import cached_property
from uuid import uuid4

from dagster import AssetKey, DagsterInstance, DagsterRun, DagsterRunStatus, RunsFilter

from dq_assets.core.metric import Metric
from dq_assets.orchestration.definitions.layout import JobLayout, identifier, lay_out
from dq_assets.orchestration.tags import COLLECTION_TAG
from dq_assets.service.collecting import unreported
from dq_assets.service.collecting.collection import Collection
from dq_assets.service.workspace import Workspace
from dq_assets.store.series import Series

_INSTANCE_ID = "dq_assets_instance_id"


def _host_id(instance: DagsterInstance) -> str:
    """Dynamic partitions are the one thing that Dagster's public API lets user code keep."""
    if not (known := instance.get_dynamic_partitions(_INSTANCE_ID)):
        instance.add_dynamic_partitions(_INSTANCE_ID, [uuid4().hex])
        known = instance.get_dynamic_partitions(
            _INSTANCE_ID
        )  # Another process may have been first.
    return known[0]


def is_stored_since(series: Series, created_at: float) -> bool:
    """Whether a run is done reading a metric, though it may still wait for a slower table."""
    # Some storages round to the second. Where none did, a run may well begin within one.
    return (series.collected_at or 0) > created_at + (created_at % 1 == 0)


def name_for(key_prefix: Sequence[str]) -> str:
    return identifier("_".join(["dq", *(part for part in key_prefix if part != "dq")]))


class Namespace:
    def __init__(
        self, workspace: Workspace, key_prefix: Sequence[str] = (), *, is_guest: bool = False
    ) -> None:
        self.is_guest = is_guest
        """Whether the instance is someone else's."""
        self.key_prefix = tuple(key_prefix)
        self.name = name_for(key_prefix)
        self.under_way: dict[str, Collection] = {}
        """By run id."""
        self.prepared: Collection | None = None
        """For a run in this process: the collection that was started ahead of it."""
        self.workspace = workspace
        """As it was when the definitions were built."""

    @cached_property
    def jobs(self) -> dict[str, JobLayout]:
        return {job.name: job for job in lay_out(self.workspace, time.time(), self.name)}

    def key(self, metric: Metric) -> AssetKey:
        return AssetKey([*self.key_prefix, metric.table.name, metric.key])

    def metric_name(self, key: AssetKey) -> str:
        return ".".join(key.path[len(self.key_prefix) :])

    def recipient(self, instance: DagsterInstance) -> str:
        """Name the place that these assets are reported to."""
        return "/".join([_host_id(instance), *self.key_prefix]) if self.is_guest else unreported.OWN

    def in_hand(
        self,
        instance: DagsterInstance,
        statuses: list[DagsterRunStatus],
        *,
        anyones: bool = False,
        tags: Mapping[str, str] | None = None,
    ) -> dict[str, float]:
        """Return the metrics of our runs in these states, each with its latest run's creation."""
        wanted = RunsFilter(statuses=statuses, tags=tags)
        return {
            name: record.create_timestamp.timestamp()
            for record in instance.get_run_records(wanted, ascending=True)
            if anyones or COLLECTION_TAG in record.dagster_run.tags
            for name in self.metrics_of(record.dagster_run)
        }

    def metrics_of(self, run: DagsterRun) -> set[str]:
        if keys := run.asset_selection:
            return {self.metric_name(k) for k in keys if tuple(k.path[:-2]) == self.key_prefix}
        job = self.jobs.get(run.job_name)
        return {metric.name for metric in job.metrics} if job else set()
