"""`dq init` and `dq discover`."""

import os
import shlex
import sys
from collections.abc import Callable
from difflib import unified_diff
from typing import Any

import click

from dq_assets.cli.options import FAILED, Clock, command, config_path, open_workspace
from dq_assets.core.text import plural
from dq_assets.service.setup.discovering import Discovery
from dq_assets.service.setup.initializing import Initialized, initialize
from dq_assets.service.setup.surveys import TableFilter
from dq_assets.service.viewing.costs import describe_total

_LIST_OPTIONS = ("null_values", "numbers", "times")
_MOST_LINES = 25


def _split(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [part.strip() for text in given for part in text.split(",") if part.strip()]


def _csv_options(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, equals, value in (text.partition("=") for text in given):
        if not equals:
            raise click.BadParameter(f'"{name}" is not NAME=VALUE, such as decimal=,')
        options[name] = [*options.get(name, ()), value] if name in _LIST_OPTIONS else value
    return options


def _filter_options(function: Callable[..., None]) -> Callable[..., None]:
    for flag, name in (("--tables", "tables"), ("--schema", "schemas")):
        text = f"Only these {name}: names or globs, with commas between."
        option = click.option(
            flag, name, metavar="GLOBS", multiple=True, callback=_split, help=text
        )
        function = option(function)
    return function


@command
@click.argument("url", nargs=-1, metavar="[URL]")
@click.option("--dbt", metavar="PATH", help="A dbt project or its manifest. It makes URL optional.")
@_filter_options
@click.option("--timezone", default="UTC", metavar="ZONE", help="Where days start. Default: UTC.")
@click.option(
    "--csv",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_csv_options,
    help="Settle what is ambiguous in CSV files, as in date_format=%d/%m/%Y.",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def init(
    url: tuple[str, ...],
    dbt: str | None,
    schemas: list[str],
    tables: list[str],
    timezone: str,
    csv: dict[str, Any],
    force: bool,
    clock: Clock,
) -> None:
    """URL is a database's URL or file, or a CSV or Parquet file, folder or quoted glob."""
    if not (any(url) or dbt):
        raise click.UsageError("Give a URL, or a dbt project with --dbt.")
    if len(url) > 1:
        raise click.UsageError("Give one source. Put quotes around a glob: 'data/*.parquet'.")
    now, chosen = clock(), TableFilter(schemas, tables)
    result = initialize(
        next(iter(url), None),
        config_path(),
        now,
        chosen=chosen,
        timezone=timezone,
        csv=csv,
        force=force,
        dbt=dbt,
    )
    _summarize(result)
    _advise(result)


@command
@_filter_options
@click.option("--dry-run", is_flag=True, help="Print the changes as a diff, and write nothing.")
def discover(schemas: list[str], tables: list[str], dry_run: bool, clock: Clock) -> None:
    workspace = open_workspace(read_only=True)
    discovery = Discovery(workspace, clock(), TableFilter(schemas, tables))
    if not dry_run:
        discovery.save()
    for change in discovery.changes:
        click.echo(change, err=dry_run)
    for path, texts in discovery.edits.items():
        name = os.path.relpath(path)
        if dry_run:
            before, after = map(str.splitlines, texts)
            # The lines around a change are the user's own, and may hold a password.
            for line in unified_diff(before, after, name, name, lineterm=""):
                click.echo(workspace.project.redact(line))
        else:
            click.echo(f"Wrote {name}.")
    for note in discovery.notes:
        click.secho(f"Note: {note}", fg="yellow", err=True)
    for source, error in discovery.errors.items():
        click.secho(f"{source} was passed over: {error}", fg="red", err=True)
    if not discovery.changes and not discovery.errors:
        click.echo("Nothing to add.", err=dry_run)
    sys.exit(FAILED if discovery.errors else 0)


def _summarize(result: Initialized) -> None:
    project, proposals = result.project, result.proposals
    counts = f"{plural(len(project.metrics), 'metric')} on {plural(len(project.tables), 'table')}"
    click.echo(f"Wrote {os.path.relpath(project.path)}: {counts}.")
    if len(proposals) <= _MOST_LINES:
        width = max(len(proposal.name) for proposal in proposals)
        for each in proposals:
            pace, timestamp = each.pace, each.timestamp
            how = f"each {pace.interval.value}, by {timestamp.column}" if pace and timestamp else ""
            how += f"; no rows since {each.stopped_on}" if each.stopped_on else ""
            click.echo(f"  {each.name:{width}}  {how or 'whole table'}")
    click.echo(f"Cost: about {describe_total(result.costs)}. `dq plan --cost` has each table's.")
    for note in result.notes[:_MOST_LINES]:
        click.secho(f"Note: {note}", fg="yellow")
    if len(result.notes) > _MOST_LINES:
        click.secho(f"And {len(result.notes) - _MOST_LINES:,} more notes.", fg="yellow")


def _advise(result: Initialized) -> None:
    where = f" --config {shlex.quote(path)}" if (path := config_path()) else ""
    stops = [each.stopped_on for each in result.proposals if each.pace]
    collect = f"dq collect{where}"
    if stops and all(stops):
        newest = max(filter(None, stops))
        click.echo(f"\nThe newest row is from {newest}, so recent windows are empty.")
        click.echo("--now collects as if it were that day.")
        collect += f" --now {newest}"
    steps = {collect: "read the history and learn thresholds"}
    steps |= {f"dq incidents{where}": "list what is unusual"}
    steps |= {f"dq serve{where}": "keep collecting, and browse the charts"}
    if result.variable:
        why = "the URL that you gave; its password is not saved"
        steps = {f"export {result.variable}='...'": why} | steps
    click.echo("\nNext:")
    for step, purpose in steps.items():
        click.echo(f"  {step:{max(map(len, steps))}}  # {purpose}")
