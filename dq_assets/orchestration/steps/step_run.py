"""The body of every metric asset, whoever launched the run."""

import time
from collections.abc import Iterator, Sequence

from dagster import AssetExecutionContext, AssetKey, DagsterRun, Failure

from dq_assets.core.metric import Metric
from dq_assets.core.planner import trigger_target
from dq_assets.core.spans import Span, Spans, intersect, subtract, union
from dq_assets.core.text import plural
from dq_assets.core.times import format_span
from dq_assets.orchestration.definitions.layout import CHECK_NAME, StepLayout, partition_grid
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.definitions.partitions import key_range, span_of
from dq_assets.orchestration.steps.emitting import Event, report
from dq_assets.orchestration.steps.headline import has_failed, sound_windows, with_headline
from dq_assets.orchestration.steps.metadata import MetricView
from dq_assets.orchestration.storage.interface import PartitionReport
from dq_assets.orchestration.tags import COLLECTION_TAG, DUE, SENSOR_TAG
from dq_assets.service.collecting import agenda, failures, unreported
from dq_assets.service.collecting.agenda import RUN_WINDOWS
from dq_assets.service.collecting.collection import Collection
from dq_assets.service.collecting.deadlines import describe_miss
from dq_assets.store.series import Series

_AUTOMATION_TAGS = {SENSOR_TAG, "dagster/schedule_name"}


class StepRun:
    def __init__(
        self, context: AssetExecutionContext, namespace: Namespace, step: StepLayout
    ) -> None:
        self.context, self.namespace, self.workspace = context, namespace, namespace.workspace
        checked = {check.asset_key for check in context.selected_asset_check_keys}
        selected = checked | context.selected_asset_keys
        self.metrics = [metric for metric in step.metrics if namespace.key(metric) in selected]
        self.span = _span(context, self.metrics[0])
        self.is_by_hand = namespace.prepared is None and _is_by_hand(context.run)

    def execute(self) -> Iterator[Event]:
        collection = self.namespace.prepared or self._collection()
        try:
            finished = collection.finish(metric.name for metric in self.metrics)
        except BaseException as error:
            if not isinstance(error, Exception):
                collection.cancel()
            raise
        finally:
            if collection.is_finished:
                self.namespace.under_way.pop(self.context.run.run_id, None)

        now = collection.now
        errors = {each.task.metric.name: each.error for each in finished if each.error}
        yield from self._report({e.task.metric.name: e.read for e in finished}, errors, now)
        survivors = [e.task.metric for e in finished if e.series.lost_runs and not e.error]
        failures.note_survival(self.workspace, survivors, now)
        if self.is_by_hand:
            # The stored points of these stand, so their partitions do not fail. The run does.
            errors = dict(self._refusals(now)) | errors
        if errors:
            lines = [f"{name}: {error}" for name, error in errors.items()]
            raise Failure("\n".join(lines), allow_retries=False)

    def _collection(self) -> Collection:
        run_id, under_way, now = self.context.run.run_id, self.namespace.under_way, time.time()
        if self.is_by_hand:
            # Only now: an earlier step of this run may have been building the table.
            active = [metric for metric in self.metrics if not metric.paused]
            tasks = agenda.on_purpose(self.workspace, active, *self.span, now)
            return Collection(self.workspace, tasks, now, clock=time.time)
        if run_id not in under_way:
            # The first step starts the scans of all the run's tables.
            tasks = agenda.due(self.workspace, self._metrics_of_run(), now, within=self.span)
            under_way[run_id] = Collection(self.workspace, tasks, now, clock=time.time)
        return under_way[run_id]

    def _metrics_of_run(self) -> list[Metric]:
        keys = self.context.job_def.asset_layer.executable_asset_keys
        names = set(map(self.namespace.metric_name, keys))
        return [metric for name, metric in self.workspace.project.metrics.items() if name in names]

    def _report(
        self, reads: dict[str, Spans], errors: dict[str, str], now: float
    ) -> Iterator[Event]:
        """Tell Dagster what was read or has changed meanwhile. Add missed polls to `errors`."""
        reports: dict[AssetKey, list[PartitionReport]] = {}
        blocked: dict[AssetKey, str] = {}
        told: list[tuple[Series, Spans]] = []
        stored, span = 0, self.span
        with self.workspace.store.read() as db:
            all_series = self.workspace.series(db, self.metrics)
            is_recipient = unreported.recipient(db) == self.namespace.recipient(
                self.context.instance
            )
            for metric in self.metrics:
                key, series = self.namespace.key(metric), all_series[metric.name]
                read, grid = reads.get(metric.name, ()), metric.timing.grid
                if self._has_missed_poll(metric, series, now):
                    errors[metric.name] = describe_miss(format_span(span, partition_grid(grid)))
                # A guest leaves the rest to `dq_report`: here Dagster+ would bill each partition.
                tells_all = is_recipient and not self.namespace.is_guest
                owed = _first_run_s_worth(
                    metric, unreported.reportable(series) if tells_all else ()
                )
                spans = union(owed, intersect(read, [span, *series.unreported]))
                if not (spans or metric.name in errors or self.is_by_hand):
                    # With no result, Dagster would show the run's planned checks as skipped.
                    spans = intersect([span], sound_windows(series))
                view = MetricView(db, self.workspace.project, metric, series)
                reports[key] = with_headline(view, spans, read, now) if spans else []
                told.append((series, spans))
                stored += grid.count(subtract(spans, read))
                if reason := _reason_to_block(metric, reports[key], span):
                    blocked[key] = reason
        if stored:
            self.context.log.info(
                "%s reported from the store, not read by this run: judged again, read elsewhere, "
                "or wiped from Dagster. Each has the time of its reading in read_at.",
                plural(stored, "window"),
            )
        complete = [self.namespace.key(m) for m in self.metrics if m.name not in errors]
        yield from report(self.context, reports, CHECK_NAME, complete, blocked)
        if is_recipient:
            unreported.strike_off(self.workspace, told)

    def _has_missed_poll(self, metric: Metric, series: Series, now: float) -> bool:
        """Whether a full-table metric's run waited in the queue until its window was over."""
        if self.is_by_hand or metric.paused or not metric.timing.is_full_table:
            return False
        known = (*series.complete, *series.unreported)
        return self.span.end <= now and not intersect([self.span], known)

    def _refusals(self, now: float) -> Iterator[tuple[str, str]]:
        """Say what a person asked for that cannot be read."""
        for metric in self.metrics:
            grid = partition_grid(metric.timing.grid)
            past = Span(self.span.start, min(self.span.end, grid.floor(now)))
            if metric.paused:
                reason = f"It is paused at {metric.place}, so it is not read."
                # As in a trigger, a paused metric holds up no others.
                if all(each.paused for each in self._metrics_of_run()):
                    yield metric.name, reason
                else:
                    self.context.log.warning("%s: %s", metric.name, reason)
            elif metric.timing.is_full_table and past.start < past.end:
                reason = "A full-table metric cannot measure the past"
                yield metric.name, f"{reason}, so {format_span(past, grid)} cannot be backfilled."


def _is_by_hand(run: DagsterRun) -> bool:
    """Only our own requests go by the agenda. A re-execution has their tags, but reads."""
    is_requested = run.tags.get(COLLECTION_TAG) == DUE and _AUTOMATION_TAGS & run.tags.keys()
    return not is_requested or run.parent_run_id is not None


def _span(context: AssetExecutionContext, metric: Metric) -> Span:
    if not (context.has_partition_key or context.has_partition_key_range):
        # A user's job of all assets, on the schedule that it had before it took ours in.
        return trigger_target(metric.timing, time.time()).window
    keys = context.partition_key_range
    return span_of(metric.timing.grid, keys.start, keys.end)


def _first_run_s_worth(metric: Metric, spans: Spans) -> Spans:
    grid, first, room = metric.timing.grid, [], RUN_WINDOWS
    for each in spans:
        if room > 0:
            first.append(grid.head(each, room))
            room -= grid.count([each])
    return tuple(first)


def _reason_to_block(metric: Metric, reports: Sequence[PartitionReport], span: Span) -> str | None:
    if not (metric.monitor and metric.monitor.blocking):
        return None
    first, last = key_range(metric.timing.grid, span)
    failed = [e.check for e in reports if first <= e.partition_key <= last and has_failed(e)]
    return failed[-1].description if failed and failed[-1] else None
