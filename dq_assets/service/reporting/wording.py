"""A report in words, for the terminal, the page and the digest alike."""

import math
from typing import NamedTuple

from dq_assets.core.incidents import Incident
from dq_assets.core.text import first_few, listed, plural, series_label
from dq_assets.core.times import format_duration, format_span
from dq_assets.core.windows import DAY, HOUR, MINUTE
from dq_assets.service.reporting.coverage import Coverage, Watch
from dq_assets.service.reporting.health import Seconds
from dq_assets.service.reporting.loads import LoadsReport
from dq_assets.service.reporting.noise import Noise
from dq_assets.service.reporting.quieting import Advice
from dq_assets.service.reporting.reports import Report
from dq_assets.service.reporting.responses import Durations, Responses

NONE = "\N{EN DASH}"
STATES = {
    "failing": "failing",
    "overdue": "not collected",
    "anomalous": "anomalous",
    "healthy": "healthy",
}
_WATCHES = {
    Watch.PROFILE: "profile",
    Watch.LEARNED: "learned monitor",
    Watch.MANUAL: "manual rule",
    Watch.SCHEMA: "schema check",
}


class Gap(NamedTuple):
    heading: str
    names: list[str]
    kind: str | None = None
    """`table` or `metric`, if that is what the names are of."""


def percent(share: float | None) -> str:
    """Only all is 100%, and only none is 0%."""
    if share is None:
        return NONE
    tenths = round(1000 * share)
    return f"{(min(max(tenths, 1), 999) if 0 < share < 1 else tenths) / 10:g}%"


def roughly(seconds: float | None) -> str:
    """Give a duration in its two largest units."""
    if seconds is None:
        return NONE
    unit = HOUR if seconds >= DAY else MINUTE if seconds >= MINUTE else 1
    return format_duration(math.floor(seconds / unit + 0.5) * unit) if seconds >= 1 else "0s"


def median_of(durations: Durations | None) -> str:
    return roughly(durations.median if durations else None)


def troubles(seconds: Seconds) -> str:
    """Return `anomalous 3.3%, failing 1%`, or nothing if all was well."""
    spent = [(STATES[state], time) for state, time in seconds._asdict().items() if time]
    total = sum(seconds)
    return ", ".join(f"{name} {percent(time / total)}" for name, time in spent if name != "healthy")


def describe_health(seconds: Seconds) -> str:
    if seconds.share is None:
        return "Nothing was judged in this time."
    rest = troubles(seconds)
    return f"Healthy {percent(seconds.share)} of the time{f'; {rest}' if rest else ''}."


def describe_loads(report: LoadsReport) -> str:
    on_time, late, untimed = report.whole
    if not (on_time or late):
        return "No load was timed in this period."
    rest = f" Of {untimed:,} more, that is not known." if untimed else ""
    return f"{on_time:,} of {plural(on_time + late, 'load')} came on time.{rest}"


def describe_incidents(found: Responses) -> list[str]:
    outcomes = [f"{count:,} {outcome}" for outcome, count in found.outcomes.items() if count]
    lines = [f"{plural(found.opened, 'incident')} opened: {', '.join(outcomes)}."]
    lines = lines if found.opened else ["No incident opened."]
    if found.unacknowledged:
        lines.append(f"Not acknowledged: {found.unacknowledged:,} of {found.opened:,}.")
    if found.found_over:
        count = (
            f"Another {found.found_over:,}"
            if found.opened
            else plural(found.found_over, "incident")
        )
        lines.append(f"{count} had ended before anyone could be told.")
    return lines


def describe_times(found: Responses) -> list[str]:
    return [
        f"Time to {verb}: median {roughly(times.median)}, longest {roughly(times.longest)}, "
        f"over {plural(times.incidents, 'incident')}."
        for verb, times in (("acknowledge", found.to_acknowledge), ("resolve", found.to_resolve))
        if times
    ]


def describe_active(report: Report) -> list[str]:
    ages = [f"{each.group_id} (for {roughly(report.now - each.began)})" for each in report.active]
    return [f"Active now: incident {first_few(ages)}."] if ages else []


def describe_coverage(found: Coverage) -> str:
    ways = [plural(count, _WATCHES[watch]) for watch, count in found.watching.items() if count]
    how = f", by {listed(ways)}" if ways else ""
    return f"{found.watched_tables:,} of {plural(found.tables, 'table')} watched{how}."


def gaps(found: Coverage) -> list[Gap]:
    columns = [f"{t}.{name}" for t, names in found.unwatched_columns.items() for name in names]
    every = [
        Gap("Tables with no active monitor", found.unwatched_tables, "table"),
        Gap("Tables of a source that are not in the project", found.unlisted_tables),
        Gap("Columns that nothing watches", columns),
        Gap(
            "Tables with no profile of every column, and no list of columns",
            found.unknown_columns,
            "table",
        ),
        Gap("Metrics never collected", found.uncollected, "metric"),
        Gap("Metrics still learning", found.learning, "metric"),
        Gap("Metrics paused", found.paused, "metric"),
        Gap("Metrics with no monitor", found.unmonitored, "metric"),
        Gap("Metrics with no owner", found.unowned, "metric"),
        Gap("Metrics that no channel hears of", found.unrouted, "metric"),
    ]
    return [each for each in every if each.names]


def describe_noise(noise: Noise) -> str:
    counts = f"{noise.confirmed:,} confirmed, {noise.rejected:,} rejected"
    return f"{plural(noise.incidents, 'incident')}: {counts}"


def describe_advice(advice: Advice) -> str:
    if advice.setting is None:
        return advice.why_none or ""
    key, value, price, _ = advice.setting
    faults = {each.group_id for each in advice.caught if each.id in advice.confirmed}
    kept = first_few([str(each) for each in sorted(faults)])
    kept = f", and still caught what was confirmed (incident {kept})" if kept else ""
    return (
        f"With {key}: {value} it would have raised {plural(advice.after or 0, 'incident')} "
        f"in place of {advice.before:,}{kept}. {price}"
    )


def describe_caught(advice: Advice, incident: Incident) -> str:
    when = format_span(incident.span, advice.metric.timing.grid)
    label = series_label("", incident.slice).strip()
    confirmed = " (confirmed)" * (incident.id in advice.confirmed)
    return " ".join(filter(None, (f"{when}{confirmed}:", label, incident.first.reason)))
