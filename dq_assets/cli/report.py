import shlex
from collections.abc import Sequence

import click

from dq_assets.cli.options import Clock, command, open_workspace, print_json
from dq_assets.cli.tables import print_table
from dq_assets.core.text import first_few, plural, printable
from dq_assets.service.reporting import wording
from dq_assets.service.reporting.documents import report_json
from dq_assets.service.reporting.health import HealthRow, Seconds
from dq_assets.service.reporting.quieting import Advice, advise
from dq_assets.service.reporting.reports import Report, make_report
from dq_assets.service.reporting.scopes import DEFAULT_DAYS, read_metrics, read_period
from dq_assets.service.reporting.wording import median_of, percent, roughly

_SHOWN, _CAUGHT = 15, 5
_MARKS = {"failing": "F", "overdue": "?", "anomalous": "!", "healthy": "."}


@command
@click.option("--days", type=int, metavar="N", help=f"How many days. Default: {DEFAULT_DAYS}.")
@click.option("--from", "start", metavar="DATE", help="The first day.")
@click.option("--to", "end", metavar="DATE", help="The end, not included. Default: tomorrow.")
@click.option("--channel", metavar="NAME", help="Only the metrics that this channel hears of.")
def report(
    select: tuple[str, ...],
    days: int | None,
    start: str | None,
    end: str | None,
    channel: str | None,
    clock: Clock,
    as_json: bool,
) -> None:
    """SELECT is any number of table names, metric names, globs, owner:NAME or tag:NAME. The
    warehouse is not read, and nothing is changed.
    """
    workspace, now = open_workspace(read_only=True), clock()
    period = read_period(workspace.project, now, days, start, end, prefix="--")
    found = make_report(workspace, read_metrics(workspace.project, select, channel), period, now)
    advice = {n.metric.name: advise(workspace, n.metric, period.span) for n in found.noisiest}
    if as_json:
        print_json(report_json(found, advice))
        return
    coverage = found.coverage
    size = f"{plural(coverage.metrics, 'metric')} on {plural(coverage.tables, 'table')}"
    click.echo(f"{period.label} ({period.days.timezone}): {size}")
    _print_health(found)
    _print_loads(found)
    _section(
        "Incidents",
        *wording.describe_incidents(found.incidents),
        *wording.describe_times(found.incidents),
        *wording.describe_active(found),
    )
    gaps = [f"{g.heading} ({len(g.names):,}): {first_few(g.names)}" for g in wording.gaps(coverage)]
    _section("Coverage", wording.describe_coverage(coverage), *gaps)
    _section("Noisiest monitors", *([] if found.noisiest else ["None is noisy."]))
    for each in found.noisiest:
        _say(f"{each.metric.name} ({each.metric.place}), {wording.describe_noise(each)}")
        _print_advice(advice[each.metric.name])


def _section(heading: str, *lines: str) -> None:
    click.secho(f"\n{heading}", bold=True)
    for line in lines:
        _say(line)


def _say(line: str, depth: int = 1) -> None:
    click.echo("  " * depth + printable(line))


def _print_health(found: Report) -> None:
    health = found.health
    _section("Health", wording.describe_health(health.whole.seconds))
    step = "day" if len(found.period.edges) > found.period.length else "week"
    for name, rows in (("Table", health.tables), ("Owner", health.owners), ("Tag", health.tags)):
        if rows:
            click.echo()
            headings = (name, "Healthy", f"By {step}", "Incidents", "To acknowledge", "To resolve")
            print_table(headings, list(map(_health_row, rows[:_SHOWN])), "  ", len(rows))
    marks = (f"{mark} {wording.STATES[state]}" for state, mark in reversed(_MARKS.items()))
    click.echo(f"\n  {'   '.join(marks)}")


def _health_row(row: HealthRow) -> Sequence[str]:
    found, steps = row.incidents, "".join(map(_mark, row.steps))
    times = median_of(found.to_acknowledge), median_of(found.to_resolve)
    return row.name or "(none)", percent(row.seconds.share), steps, f"{found.opened:,}", *times


def _mark(step: Seconds) -> str:
    return next((_MARKS[state] for state, time in step._asdict().items() if time), " ")


def _print_loads(found: Report) -> None:
    _section("Loads", wording.describe_loads(found.loads))
    rows = [
        (
            each.table,
            *(f"{count:,}" for count in each.loads),
            roughly(each.longest_delay),
            (each.usually_by or wording.NONE) + " (late now)" * each.is_late_now,
        )
        for each in found.loads.tables
    ]
    if rows:
        click.echo()
        headings = ("Table", "On time", "Late", "Not known", "Longest delay", "Usually by")
        print_table(headings, rows[:_SHOWN], "  ", len(rows))


def _print_advice(advice: Advice) -> None:
    _say(wording.describe_advice(advice), 2)
    for each in advice.caught[:_CAUGHT]:
        _say(f"Still caught: {wording.describe_caught(advice, each)}", 2)
    if advice.caught[_CAUGHT:]:
        _say(f"and {len(advice.caught) - _CAUGHT:,} more, which --json lists", 2)
    if setting := advice.setting:
        option = f"--{setting.key.replace('_', '-')}={setting.value}"
        _say(shlex.join(["dq", "backtest", advice.metric.name, option]), 2)
