"""Telling a host of stored points: the newest first, and a little at a time."""

import time
from collections.abc import Generator, Iterator, Sequence

from dagster import (
    AssetCheckEvaluation,
    AssetCheckSeverity,
    AssetKey,
    AssetMaterialization,
    AssetObservation,
    DagsterInstance,
    DefaultSensorStatus,
    JobDefinition,
    OpExecutionContext,
    RunRequest,
    RunsFilter,
    SensorDefinition,
    SensorEvaluationContext,
    SkipReason,
    in_process_executor,
    job,
    op,
    sensor,
)

from dq_assets.core.metric import Metric
from dq_assets.core.spans import Spans, intersect, subtract
from dq_assets.core.windows import MINUTE
from dq_assets.orchestration.automation.requests import Requester, instance_of
from dq_assets.orchestration.definitions.layout import CHECK_NAME, partition_grid
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.definitions.partitions import key_of, whole_partitions
from dq_assets.orchestration.guest import lanes
from dq_assets.orchestration.runs.wipes import WIPES_SECONDS, follow_wipes
from dq_assets.orchestration.steps.emitting import evaluations, make_headline
from dq_assets.orchestration.steps.headline import sound_windows, with_headline
from dq_assets.orchestration.steps.metadata import MetricView
from dq_assets.orchestration.storage.interface import CheckReport, PartitionReport
from dq_assets.orchestration.tags import PRIORITY_TAG
from dq_assets.service.collecting import unreported
from dq_assets.service.workspace import Workspace
from dq_assets.store.series import Series

Event = AssetMaterialization | AssetObservation | AssetCheckEvaluation

RUN_SECONDS, BILLED_RUN_SECONDS = 30, 15 * MINUTE
"""How long a run reports. Where each costs a credit, they are fewer and longer."""
_PARTITIONS_AT_ONCE = 12
"""After each lot of older ones, the newest is told again, to stay the asset's headline."""
_REST_AFTER_FAILURE = 5 * MINUTE
_NO_POINT = "The metric was redefined, and has no point here."


def _is_dagster_plus(instance: DagsterInstance) -> bool:
    return any(each.__module__.startswith("dagster_cloud") for each in type(instance).__mro__)


class Reporter:
    """Its generators are for a step, which stores each event before it asks for the next."""

    def __init__(
        self, instance: DagsterInstance, namespace: Namespace, workspace: Workspace
    ) -> None:
        self.instance, self.namespace, self.workspace = instance, namespace, workspace
        self._recipient, self._is_billed = namespace.recipient(instance), _is_dagster_plus(instance)
        self._deadline = time.monotonic() + (BILLED_RUN_SECONDS if self._is_billed else RUN_SECONDS)
        self._checked: set[tuple[AssetKey, str | None]] = set()

    def idle_metrics(self) -> list[Metric]:
        """Leave out those that a run is collecting, which reports them when it is done."""
        in_hand = lanes.look(self.instance, self.namespace, self.workspace, time.time()).in_hand
        return [m for name, m in self.workspace.project.metrics.items() if name not in in_hand]

    def waiting(self, metrics: Sequence[Metric]) -> list[Metric]:
        """Return those that have anything to tell, whichever is nearest to the present first."""
        with self.workspace.store.read() as db:
            if unreported.recipient(db) != self._recipient:
                return []
            all_series = self.workspace.series(db, metrics)
        ages = [
            (_age(metric, series, owed), metric)
            for metric in metrics
            if not metric.paused and (owed := _owed(series := all_series[metric.name]))
        ]
        return [metric for _, metric in sorted(ages, key=lambda each: each[0])]

    def round(self, metrics: Sequence[Metric]) -> Generator[Event, None, bool]:
        """Tell a little of each metric, until the time is up. Return whether to go on."""
        waiting = self.waiting(metrics)
        for metric in waiting:
            yield from self._tell(metric)
            if time.monotonic() >= self._deadline or self.workspace.is_stale():
                return False
        return bool(waiting)

    def _tell(self, metric: Metric) -> Iterator[Event]:
        with self.workspace.store.read() as db:
            series = self.workspace.series(db, [metric])[metric.name]
            if not (spans := _next_windows(metric, series)):
                return
            view = MetricView(db, self.workspace.project, metric, series)
            reports = with_headline(view, spans, (), time.time())
        reports = _without_points(metric, subtract(spans, series.complete), reports) + reports
        key = self.namespace.key(metric)
        # Dagster+ bills a step for each partition that it materializes, and none that it observes.
        yield from (
            r.observation(key) if self._is_billed else r.materialization(key) for r in reports
        )
        results = list(evaluations(self.instance, key, reports, CHECK_NAME))
        yield from results
        if results and (key, results[-1].partition) in self._checked:
            make_headline(self.instance, results[-1])
        self._checked.update((key, each.partition) for each in results)
        unreported.strike_off(self.workspace, [(series, spans)])


def _owed(series: Series) -> Spans:
    """While a metric is down, its failed check stays the headline."""
    return () if series.is_down else unreported.reportable(series)


def _age(metric: Metric, series: Series, owed: Spans) -> int:
    """Return by how many partitions the newest of `owed` lies behind the asset's headline."""
    grid, sound = partition_grid(metric.timing.grid), sound_windows(series) or owed
    return max(0, grid.index(sound[-1].end - 1) - grid.index(owed[-1].end - 1))


def _next_windows(metric: Metric, series: Series) -> Spans:
    grid, owed = partition_grid(metric.timing.grid), _owed(series)
    partitions, most = whole_partitions(grid, owed), _PARTITIONS_AT_ONCE
    if grid.count(partitions) > most and not _age(metric, series, owed):
        most = 1  # Every asset gets its headline before any gets its history.
    return intersect(owed, grid.tail(partitions, most))


def _without_points(
    metric: Metric, spans: Spans, reports: Sequence[PartitionReport]
) -> list[PartitionReport]:
    """Return reports that overwrite an earlier definition's values and results."""
    check = CheckReport(True, AssetCheckSeverity.WARN, _NO_POINT, {}) if metric.monitor else None
    grid, known = partition_grid(metric.timing.grid), {each.partition_key for each in reports}
    keys = (key_of(grid, each.start) for each in grid.windows(whole_partitions(grid, spans)))
    return [PartitionReport(key, {"note": _NO_POINT}, check) for key in keys if key not in known]


def build_report_job(namespace: Namespace) -> JobDefinition:
    @op(name=f"{namespace.name}_tell", out={})
    def tell(context: OpExecutionContext) -> Iterator[Event]:
        with lanes.hold(namespace.workspace, context.run):
            reporter = Reporter(context.instance, namespace, namespace.workspace)
            while (yield from reporter.round(reporter.idle_metrics())):
                pass

    @job(
        name=f"{namespace.name}_report",
        description="Shows stored points as partitions, the newest first. It reads no warehouse.",
        executor_def=in_process_executor,
        tags={lanes.LANE_TAG: lanes.REPORT_LANE, PRIORITY_TAG: "-1"},
    )
    def report() -> None:
        tell()

    return report


def build_report_sensor(requester: Requester, report_job: JobDefinition) -> SensorDefinition:
    namespace, looked_for_wipes = requester.namespace, 0.0

    @sensor(
        name=report_job.name,
        job=report_job,
        minimum_interval_seconds=5,
        default_status=DefaultSensorStatus.RUNNING,
        description="Reports history, and what was read elsewhere, as the metrics' partitions.",
    )
    def report(context: SensorEvaluationContext) -> RunRequest | SkipReason:
        nonlocal looked_for_wipes
        workspace, instance, now = requester.live.get(), instance_of(context), time.time()
        if reason := _reason_to_wait(instance, workspace, report_job.name, now):
            return SkipReason(reason)
        reporter = Reporter(instance, namespace, workspace)
        metrics = reporter.idle_metrics()
        if abs(now - looked_for_wipes) >= WIPES_SECONDS:
            looked_for_wipes = now
            follow_wipes(instance, namespace, workspace, metrics)
        return RunRequest() if reporter.waiting(metrics) else SkipReason("Nothing is unreported.")

    return report


def _reason_to_wait(
    instance: DagsterInstance, workspace: Workspace, job_name: str, now: float
) -> str | None:
    for last in instance.get_run_records(RunsFilter(job_name=job_name), limit=1):
        if lanes.is_alive(workspace, last, now):
            return "A run is reporting."
        is_recent = now - last.update_timestamp.timestamp() < _REST_AFTER_FAILURE
        if last.dagster_run.is_failure_or_canceled and is_recent:
            return "The last run did not finish. The next starts five minutes after it."
    return None
