"""Proving from an engine's counters that no late row has come, which spares reading again.

The rows ever inserted, less those after the newest window, should grow by just the rows of each
new window. A counter that lags shows its rows at the next tally, which then fails.
"""

from math import inf

from dq_assets.core.metric import Metric
from dq_assets.core.planner import Plan
from dq_assets.core.readings import Answer
from dq_assets.core.spans import Span, intersect, subtract, union
from dq_assets.core.timing import WindowType
from dq_assets.store.series import Series


def applies(metric: Metric, plan: Plan) -> bool:
    """Whether a plan reads whole windows of one table, up to the present."""
    timing = metric.timing
    is_plain = timing.window_type is WindowType.INTERVAL and not timing.partial
    is_alone = not (metric.operands or metric.counterpart or timing.is_full_table)
    is_latest = bool(plan.new) and plan.new[-1].end == plan.target.settled
    is_routine = not (plan.on_purpose or timing.is_triggered)
    return is_plain and is_alone and is_latest and is_routine and bool(timing.lookback)


def check(metric: Metric, series: Series, plan: Plan, answer: Answer) -> None:
    """Take a tally. If it fails, the windows that earlier ones have spared are read again."""
    if not (plan.looks_back or applies(metric, plan)):
        return
    known, later, last = answer.statistics, answer.later_rows, series.tally
    first = plan.new[-1].start if plan.new else plan.target.settled
    series.tally, is_even = None, False
    if later is not None and known.inserted is not None and known.lag < inf and not answer.error:
        by_window = {each.start: each.table_rows for each in answer.readings if each.start >= first}
        earlier = known.inserted - later
        is_even = last == f"{known.rewrites} {first} {earlier - sum(by_window.values())}"
        series.tally = f"{known.rewrites} {plan.target.settled} {earlier}"
    if is_even:
        series.tallied_from = series.tallied_from or first
    elif series.tallied_from is not None:
        grid = metric.timing.grid
        # One window further, for a row that the last tally was too early to show.
        oldest = grid.shift(grid.back(series.reread_through or first, metric.timing.lookback), -1)
        spared = intersect([Span(max(oldest, series.tallied_from), first)], series.complete)
        series.stale = union(series.stale, subtract(spared, answer.spans))
        series.tallied_from = None
