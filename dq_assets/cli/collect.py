"""`dq collect` and `dq backfill`."""

import sys
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import click

from dq_assets.cli import outcomes
from dq_assets.cli.notices import send_notices
from dq_assets.cli.options import FAILED, Clock, command, open_workspace, warn_of_clock
from dq_assets.core.errors import DqError
from dq_assets.core.metric import Metric
from dq_assets.core.text import first_few
from dq_assets.core.times import parse_moment
from dq_assets.orchestration.runs import express
from dq_assets.orchestration.runs.local import LocalRunner
from dq_assets.service.collecting import agenda, failures
from dq_assets.service.viewing.loads import waiting_tables
from dq_assets.service.workspace import Workspace


@command
@click.option("--retry", is_flag=True, help="Also try what has been failing for over an hour.")
def collect(
    select: tuple[str, ...], clock: Clock, retry: bool, fail_on_anomaly: bool, as_json: bool
) -> None:
    """SELECT is any number of table names, metric names or globs. No daemon is needed."""
    workspace = open_workspace(refresh=True)
    for source, error in workspace.catalogs.errors.items():
        click.secho(f"The tables of {source} could not be listed: {error}", fg="red", err=True)
    has_failed = warn_of_clock(workspace, clock) or workspace.catalogs.errors
    metrics = workspace.project.select(select)
    if retry:
        failures.wake(workspace, metrics, clock())
    with LocalRunner(workspace, clock) as runner, _answering_triggers(workspace, metrics, clock):
        results = outcomes.gather(runner.collect(metrics))
        runner.tidy()
    results = outcomes.with_resting(results, failures.resting(workspace, metrics, clock()))
    outcomes.show(results, as_json)
    send_notices(workspace, clock())
    waiting = [] if as_json else waiting_tables(workspace, metrics, clock())
    if waiting:
        click.echo(f"Waiting for a load, and not judged yet: {first_few(waiting)}.")
    elif not (has_failed or results or as_json):
        click.echo("Nothing is due. `dq plan` says when something will be.")
    sys.exit(FAILED if has_failed else outcomes.exit_status(results, fail_on_anomaly))


@command
@click.option("--from", "start", metavar="TIME", required=True, help="The start of the range.")
@click.option(
    "--to",
    "end",
    metavar="TIME",
    help="Its end, which is not included. Default: the last whole window.",
)
def backfill(
    select: tuple[str, ...],
    start: str,
    end: str | None,
    clock: Clock,
    fail_on_anomaly: bool,
    as_json: bool,
) -> None:
    """Every window that overlaps the range is read. A date or time without an offset is in each
    metric's own time zone.
    """
    workspace, now = open_workspace(), clock()
    metrics = workspace.project.select(select)
    ranges = {zone: _range(start, end, zone) for zone in {m.timing.grid.timezone for m in metrics}}
    for metric in metrics:
        if metric.timing.is_full_table:
            click.echo(
                f"{metric.name} reads the full table, and the past cannot be measured: "
                "it is not backfilled.",
                err=as_json,
            )
        elif metric.paused:
            click.echo(f"{metric.name} is paused: it is not backfilled.", err=as_json)
    metrics = [metric for metric in metrics if not (metric.timing.is_full_table or metric.paused)]
    workspace.register(metrics, now)
    warn_of_clock(workspace, clock)
    tasks = [
        task
        for zone, (first, last) in ranges.items()
        for task in agenda.on_purpose(
            workspace, [m for m in metrics if m.timing.grid.timezone == zone], first, last, now
        )
    ]
    windows = sum(task.windows for task in tasks)
    if tasks and not windows:
        raise DqError("The range holds no window that can be read yet.")
    with LocalRunner(workspace, clock) as runner, outcomes.progress_bar(windows) as advance:
        results = outcomes.gather(runner.backfill(tasks, advance))
    outcomes.show(results, as_json)
    send_notices(workspace, clock())
    sys.exit(outcomes.exit_status(results, fail_on_anomaly))


def _answering_triggers(
    workspace: Workspace, metrics: Sequence[Metric], clock: Clock
) -> AbstractContextManager[None]:
    """Those that come during a collection need not wait for its end. A replay has none."""
    if clock is not time.time:
        return nullcontext()
    names, began = {metric.name for metric in metrics}, clock()
    return express.answering(
        lambda: workspace,
        lambda demands: [d for d in demands if d.metric in names and d.received_at > began],
        waits=True,
    )


def _range(start: str, end: str | None, zone: str) -> tuple[float, float | None]:
    try:
        first, last = parse_moment(start, zone), None if end is None else parse_moment(end, zone)
    except ValueError as error:
        raise DqError(str(error)) from None
    if last is not None and last <= first:
        raise DqError(f"--to ({end}) must be later than --from ({start}); the end is not included.")
    return first, last
