"""The Metric Collection panel: the last and next window, the delays and the lookback, to scale."""

from typing import NamedTuple

from dq_assets.core.planner import plan_due, trigger_target
from dq_assets.core.spans import Span, union
from dq_assets.core.times import format_duration, format_moment, format_span
from dq_assets.service.viewing.plans import MetricPlan


class Bar(NamedTuple):
    kind: str
    label: str
    text: str
    left: float
    width: float
    """This and `left` are percentages."""


class CollectionPanel(NamedTuple):
    bars: list[Bar]
    now: float
    """How far across, in percent."""


def draw(plan: MetricPlan, now: float) -> CollectionPanel:
    rows = _rows(plan, now)
    first = min([now, *(span.start for *_, span in rows)])
    length = max([now + 1, *(span.end for *_, span in rows)]) - first

    def across(instant: float) -> float:
        return round(2 + 96 * (instant - first) / length, 2)

    bars = [
        Bar(kind, label, text, across(start), max(0.5, round(across(end) - across(start), 2)))
        for kind, label, text, (start, end) in rows
    ]
    return CollectionPanel(bars, across(now))


def _rows(plan: MetricPlan, now: float) -> list[tuple[str, str, str, Span]]:
    timing, at = plan.metric.timing, plan.next_at
    progress = plan.series.progress._replace(loaded_through=None)
    grid, rows = timing.grid, []

    def add_windows(kind: str, label: str, span: Span) -> None:
        rows.append((kind, label, format_span(span, grid), span))

    if plan.last_window:
        add_windows("last", "Last window", plan.last_window)
    if plan.metric.paused:
        return rows
    if plan.due and plan.due.new:
        add_windows("due", "Due now", Span(plan.due.new[0].start, plan.due.new[-1].end))
    if plan.awaited:
        add_windows("delay", "Waiting for load", plan.awaited)
    if at and plan.next_window:
        target, start = plan.next_window, at - timing.polling_delay
        add_windows("next", "Next window", target)
        upcoming = plan_due(timing, progress, at)
    else:
        target, start = trigger_target(timing, now).window, int(now)
        if target == plan.last_window and not timing.partial:
            # A trigger now would find nothing new.
            target = grid.window(target.end)
            start = target.end + timing.evaluation_delay
        add_windows("next", "Next window", target)
        upcoming = plan_due(timing, progress, start, [trigger_target(timing, start)])
    for label, seconds, span in (
        ("Evaluation delay", timing.evaluation_delay, Span(start - timing.evaluation_delay, start)),
        ("Polling delay", at and timing.polling_delay, Span(start, start + timing.polling_delay)),
    ):
        if seconds:
            rows.append(("delay", label, format_duration(seconds), span))
    if upcoming and upcoming.looks_back and timing.lookback and progress.complete:
        reach = union(
            upcoming.reread, [Span(grid.back(target.start, timing.lookback), target.start)]
        )
        text = f"{format_duration(timing.lookback)}, read again for late rows"
        rows.insert(0, ("lookback", "Lookback", text, Span(reach[0].start, target.start)))
    if at:
        rows.append(("run", "Next collection", format_moment(at, grid.timezone), Span(at, at)))
    return rows
