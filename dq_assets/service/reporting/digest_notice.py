"""A report on a channel's metrics, as a notice."""

from urllib.parse import urlencode

from dq_assets.core.text import clip, first_few, plural
from dq_assets.notify.notice import Event, Notice, make_notice
from dq_assets.service.notifying.wording import link
from dq_assets.service.reporting import wording
from dq_assets.service.reporting.documents import report_json
from dq_assets.service.reporting.health import HealthRow
from dq_assets.service.reporting.quieting import Advice, advise
from dq_assets.service.reporting.reports import Report, make_report
from dq_assets.service.reporting.scopes import Period, read_metrics
from dq_assets.service.workspace import Workspace

_NAMED, _LISTED = 3, 50
"""Items that a digest names in its text, and lists in its JSON."""
_MOST_POINTS = 30_000
"""For each suggestion, so that a digest is made well within a command's wait for its channels."""


def digest_notice(workspace: Workspace, channel: str, period: Period, now: float) -> Notice:
    project = workspace.project
    metrics = read_metrics(project, channel=channel)
    report = make_report(workspace, metrics, period, now)
    advice = {
        each.metric.name: advise(workspace, each.metric, period.span, _MOST_POINTS)
        for each in report.noisiest[:_NAMED]
    }
    title, share = f"Data quality, {period.label}", report.health.whole.seconds.share
    if share is not None:
        opened = plural(report.incidents.opened, "new incident")
        title += f": {wording.percent(share)} healthy, {opened}"
    lines = _lines(report, advice) if metrics else ["No metric is routed to this channel."]
    address = link(project, f"report?{urlencode({'channel': channel, **period.query})}")
    facts = report_json(report, advice, _LISTED)
    return make_notice(Event.DIGEST, title, lines, address, now, report=facts)


def _lines(report: Report, advice: dict[str, Advice]) -> list[str]:
    health, loads, coverage = report.health, report.loads, report.coverage
    late = [f"{_short(t.table)} ({t.loads.late:,})" for t in loads.tables if t.loads.late]
    gaps = [f"{gap.heading}: {len(gap.names):,}." for gap in wording.gaps(coverage)]
    sections = [
        [
            wording.describe_health(health.whole.seconds),
            _least_healthy("Least healthy", health.tables),
            _least_healthy("By owner", health.owners) if health.owners[1:] else "",
        ],
        [
            *wording.describe_incidents(report.incidents),
            *wording.describe_times(report.incidents),
            *wording.describe_active(report),
        ],
        [
            wording.describe_loads(loads) if loads.tables else "",
            f"Late: {first_few(late, _NAMED)}." if late else "",
        ],
        [
            f"Noisy: {_short(each.metric.name)}, {wording.describe_noise(each)}. "
            + wording.describe_advice(advice[each.metric.name])
            for each in report.noisiest[:_NAMED]
        ],
        [wording.describe_coverage(coverage), *gaps],
    ]
    return [line for lines in sections if any(lines) for line in ("", *filter(None, lines))][1:]


def _least_healthy(heading: str, rows: list[HealthRow]) -> str:
    troubled = [
        f"{_short(row.name or 'no owner')} {wording.percent(share)}"
        for row in rows
        if (share := row.seconds.share) is not None and share < 1
    ]
    return f"{heading}: {first_few(troubled, _NAMED)}." if troubled else ""


def _short(name: str) -> str:
    return clip(name, 60)
