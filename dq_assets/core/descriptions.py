"""What a metric measures, and when, in plain words."""

from decimal import Context, Decimal

from dq_assets.core.catalog import metric_type
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor
from dq_assets.core.times import format_duration
from dq_assets.core.timing import Timing, WindowType
from dq_assets.core.windows import Grid


def describe_measure(metric: Metric) -> str:
    words = metric_type(metric.measure.type).describe(metric.measure)
    timing = metric.timing
    each = "" if timing.is_full_table else f", for each {period(timing.grid)}"
    return f"{words[0].upper()}{words[1:]}, in {metric.table.relation}{each}."


def describe_rows(timing: Timing) -> str:
    if timing.is_full_table or timing.timestamp is None:
        return "Each reading covers the whole table, so the past cannot be backfilled."
    stamp = timing.timestamp.column or timing.timestamp.sql
    lookback = format_duration(timing.lookback)
    rows = {
        WindowType.DATA_TIME: f"in the {lookback} up to the newest row before the window's end",
        WindowType.CLOCK_TIME: f"in the {lookback} before the window's end",
    }.get(timing.window_type, "in the window")
    return f"A point covers the rows whose {stamp} falls {rows}. {_describe_lookback(timing)}"


def describe_schedule(timing: Timing) -> str:
    """Say when collection happens, and why then."""
    evaluation, polling = map(format_duration, (timing.evaluation_delay, timing.polling_delay))
    delays = [
        *([f"the evaluation delay of {evaluation}"] if timing.evaluation_delay else []),
        *([f"the polling delay of {polling}"] if timing.polling_delay else []),
    ]
    after = f", plus {' and '.join(delays)}" if delays else ""
    partial = " The window in progress is read too, as partial." if timing.partial else ""
    if timing.is_triggered:
        older = f" that ended at least {evaluation} earlier" if timing.evaluation_delay else ""
        reach = "" if timing.is_full_table else f", through the last whole window{older}"
        return f"Collected when triggered{reach}.{partial}"
    if timing.cron:
        wait = f", plus the polling delay of {polling}" if timing.polling_delay else ""
        older = f" Windows wait {evaluation} after they end." if timing.evaluation_delay else ""
        return f'Collected at "{timing.cron}" in {timing.cron_timezone}{wait}.{older}{partial}'
    loaded = ", once its rows are loaded" if timing.waits_for_loads else ""
    if timing.is_full_table or timing.polling != timing.grid:
        return f"Collected at the start of each {period(timing.polling)}{after}{loaded}.{partial}"
    return f"Collected when each window ends{after}{loaded}.{partial}"


def describe_monitor(monitor: Monitor | None) -> str:
    if monitor is None:
        return "Not monitored."
    if not monitor.is_manual:
        sensitivity = f"{monitor.sensitivity} sensitivity"
        return f"Checked against thresholds learned from earlier points ({sensitivity})."
    limits = {
        "at least {}": monitor.min,
        "at most {}": monitor.max,
        "changing by at most {}": monitor.max_change,
        "changing by at most {}%": monitor.max_change_percent,
    }
    bounds = [words.format(exact(limit)) for words, limit in limits.items() if limit is not None]
    return f"Checked to be {' and '.join(bounds)}."


def exact(number: float) -> str:
    """Return a number that was configured, with every digit that it was given."""
    return f"{Decimal(repr(number)).normalize(Context(prec=100)):,f}"


def describe(metric: Metric) -> str:
    sentences = (
        metric.description,
        describe_measure(metric),
        "Paused." if metric.paused else describe_schedule(metric.timing),
        describe_rows(metric.timing),
        describe_monitor(metric.monitor),
    )
    return " ".join(filter(None, sentences))


def period(grid: Grid) -> str:
    name = grid.interval.value
    return f"{name[:-1] + ' minutes' if name[0].isdigit() else name} ({grid.timezone})"


def _describe_lookback(timing: Timing) -> str:
    if not timing.lookback:
        return "Each window is read once."
    anchor = (
        " the newest row" if timing.window_type is WindowType.DATA_TIME_WINDOW else " the target"
    )
    return f"Late rows are counted back to {format_duration(timing.lookback)} before{anchor}."
