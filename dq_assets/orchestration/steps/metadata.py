"""What Dagster shows of a window: its materialization's metadata, and its check's result."""

from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from dagster import AssetCheckSeverity, MetadataValue, UrlMetadataValue
from sqlalchemy import Connection

from dq_assets.core.catalog import metric_type
from dq_assets.core.grouping import grouped
from dq_assets.core.links import metric_path
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.project import Project
from dq_assets.core.spans import Instant, Span, Spans
from dq_assets.core.text import first_few, plural, slice_label
from dq_assets.core.times import format_moment, format_span
from dq_assets.core.windows import Grid
from dq_assets.detect import format_value
from dq_assets.orchestration.definitions.layout import partition_grid
from dq_assets.orchestration.definitions.markdown import escape
from dq_assets.orchestration.definitions.partitions import key_of, whole_partitions
from dq_assets.orchestration.storage.interface import CheckReport, PartitionReport
from dq_assets.service.collecting.summaries import WindowSummary, is_faulty, summarize
from dq_assets.service.viewing import sparklines
from dq_assets.service.viewing.plans import (
    MetricPlan,
    describe_lateness,
    leftovers,
    recent_lateness,
)
from dq_assets.store import points as point_store
from dq_assets.store.series import Series

_SLICES_NAMED = 10
_CHARTS = 10
_PASSES = {
    Status.OK: "Within bounds.",
    Status.LEARNING: "Still learning: only gross faults are flagged.",
    Status.EMPTY: "Nothing to judge in this window.",
    Status.PARTIAL: "Not judged until the window is complete.",
}
_window_name = lru_cache(maxsize=4096)(format_span)


class MetricView(NamedTuple):
    db: Connection
    project: Project
    metric: Metric
    series: Series

    def reports(
        self,
        spans: Spans,
        facts: dict[str, Any],
        read_at: Callable[[Instant], float | None] = lambda _: None,
    ) -> list[PartitionReport]:
        """Return the partitions that hold these windows, oldest first, with `facts` on the last.

        A point that is read again unchanged is not stored again, so `read_at` says when that was,
        given the window's start. A partition of which no window has been read is left out.
        """
        metric, grid = self.metric, self.metric.timing.grid
        is_shared = partition_grid(grid) != grid
        summaries = summarize(self.db, metric, self.series, whole_partitions(grid, spans))
        partitions = grouped(summaries, lambda each: key_of(grid, each.point.window_start))
        found: list[PartitionReport] = []
        charts = 0
        for key, windows in reversed(partitions.items()):
            anomalous = [each for each in windows if is_faulty(each.point)]
            shown = (anomalous or windows)[-1]
            point, values = shown.point, _values(metric, shown)
            read = read_at(point.window_start) or shown.collected_at
            metadata = {
                **values,
                "status": str(point.status),
                "read_at": MetadataValue.timestamp(float(read)),
            }
            # Dagster stores each entry at length, so a window that the key names is left out.
            if is_shared or (grid.interval.is_fixed and grid.timezone != "UTC"):
                metadata["window"] = _name(shown, grid)
            if is_shared:
                metadata |= {"windows": len(windows), "anomalous_windows": len(anomalous)}
            check = None
            if metric.monitor:
                evidence = {}
                if anomalous:
                    charts += 1
                    evidence = values | self._evidence(shown, charts <= _CHARTS)
                severity = AssetCheckSeverity(metric.monitor.severity.upper())
                text = _partition_verdict(metric, shown, len(anomalous), len(windows))
                check = CheckReport(not anomalous, severity, escape(text), evidence)
            found.append(PartitionReport(key, metadata if found else metadata | facts, check))
        return found[::-1]

    def facts(self, now: float) -> dict[str, Any]:
        """Return what `dq plan` would say, to go on the asset's latest materialization."""
        late_by = recent_lateness(self.db, self.metric, self.series, now)
        grid, plan = self.metric.timing.grid, MetricPlan(self.metric, self.series, now, late_by)
        facts = {}
        if plan.next_at and plan.next_window:
            when = format_moment(plan.next_at, grid.timezone)
            facts["next_collection"] = f"{when}, for {_window_name(plan.next_window, grid)}"
        if self.metric.timing.waits_for_loads and self.series.usual_load:
            facts["load"] = f"A window waits for it. It usually comes by {self.series.usual_load}."
        if lateness := describe_lateness(plan):
            facts["late_rows"] = lateness
        if notes := leftovers(self.metric, self.series):
            facts["left_out"] = " ".join(notes)
        return facts

    def _evidence(self, summary: WindowSummary, with_chart: bool) -> dict[str, Any]:
        """Return what only a failed check carries."""
        slice_key, point = summary.failed[0] if summary.failed else ("", summary.point)
        evidence: dict[str, Any] = {"explorer": explorer_link(self.project, self.metric, slice_key)}
        if point.expected is not None and not self.metric.is_sliced:
            evidence["expected"] = point.expected
        if with_chart:
            history = point_store.latest(
                self.db, self.series.id, point.slice_id, sparklines.POINTS, point.window_end
            )
            image = b64encode(sparklines.sparkline(history, 420, 110).encode()).decode()
            evidence["chart"] = MetadataValue.md(
                f"![The last {len(history)} windows](data:image/svg+xml;base64,{image})"
            )
        return evidence


def _values(metric: Metric, summary: WindowSummary) -> dict[str, Any]:
    point = summary.point
    if not metric.is_sliced:
        named = {"value": point.value, "lower": point.lower, "upper": point.upper}
        return {name: number for name, number in named.items() if number is not None}
    values: dict[str, Any] = {"slices": summary.slices, "anomalous_slices": len(summary.failed)}
    if metric.is_profile:  # The reasons tell more than its points' values.
        return values
    nature = metric_type(metric.measure.type).nature
    if nature in (Nature.COUNT, Nature.SUM):
        values["value"] = float(summary.total)
    for name, slices in (("largest", summary.largest), ("anomalous", summary.failed)):
        if slices:
            named_values = [_slice_value(*each, nature) for each in slices]
            values[name] = first_few(named_values, _SLICES_NAMED, "; ")
    return values


def _slice_value(key: str, point: Point, nature: Nature) -> str:
    value = "no value" if point.value is None else format_value(point.value, nature)
    return f"{slice_label(key)}: {value}"


def _partition_verdict(metric: Metric, shown: WindowSummary, anomalous: int, windows: int) -> str:
    grid, text = metric.timing.grid, verdict(metric, shown)
    if not anomalous or partition_grid(grid) == grid:
        return text
    return f"{anomalous} of {plural(windows, 'window')} failed, last {_name(shown, grid)}: {text}"


def _name(summary: WindowSummary, grid: Grid) -> str:
    return _window_name(Span(summary.point.window_start, summary.point.window_end), grid)


def explorer_link(project: Project, metric: Metric, slice_key: str = "") -> UrlMetadataValue:
    # With no base_url it is relative, and so holds on whatever address `dq serve` has.
    base = (project.base_url or "").rstrip("/")
    return MetadataValue.url(base + metric_path(metric.name, slice_key))


def verdict(metric: Metric, summary: WindowSummary) -> str:
    point = summary.point
    if not metric.is_sliced:
        return point.reason or _PASSES[Status(point.status)]
    if summary.failed:
        reasons = [f"{slice_label(key)}: {failed.reason}" for key, failed in summary.failed]
        named = first_few(reasons, _SLICES_NAMED, " ")
        if metric.is_profile:
            return named
        text = f"{len(reasons):,} of {plural(summary.slices, 'slice')} failed. {named}"
    else:
        text = _PASSES[Status(point.status)]
    for heading, keys in (("New", summary.new), ("No rows any more", summary.vanished)):
        if keys:
            text += f" {heading}: {first_few(list(map(slice_label, keys)), _SLICES_NAMED, '; ')}."
    return text
