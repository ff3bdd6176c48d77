from collections.abc import Callable
from typing import Any

import click

from dq_assets.cli.options import command, open_workspace, print_json
from dq_assets.cli.tables import print_table
from dq_assets.core.metric import Metric
from dq_assets.core.spans import Span
from dq_assets.core.text import plural, printable, series_label
from dq_assets.core.times import format_span
from dq_assets.service.investigating import backtests, proposals
from dq_assets.service.investigating.backtests import Comparison
from dq_assets.service.workspace import Workspace

_SHOWN = 30


def _setting_options(function: Callable[..., None]) -> Callable[..., None]:
    for key, (metavar, meaning) in reversed(proposals.SETTINGS.items()):
        function = click.option(
            f"--{key.replace('_', '-')}",
            metavar=metavar,
            help=meaning,
            multiple=key in proposals.LISTS,
        )(function)
    return function


@command
@click.argument("select", nargs=-1, required=True)
@_setting_options
def backtest(select: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """The options are laid over each metric's monitor. Stored history is used: the warehouse is not
    read, and nothing is changed.
    """
    workspace = open_workspace(read_only=True)
    joined = {key: ",".join(options[key]) for key in proposals.LISTS}
    settings = proposals.read_options(options | joined)
    metrics = workspace.project.select(select)
    found = [backtests.compare(workspace, metric, settings) for metric in metrics]
    if as_json:
        print_json([backtests.comparison_json(each, settings) for each in found])
        return
    for comparison in found:
        _print(comparison, has_settings=bool(settings))
    if settings and len(metrics) == 1:
        _print_edit(workspace, metrics[0], settings)
    elif settings:
        click.echo(
            f"To keep it, add this to each metric's settings:\n\n{backtests.as_yaml(settings)}"
        )
    else:
        click.echo("Give a setting to compare with, such as --sensitivity low.")


def _print_edit(workspace: Workspace, metric: Metric, settings: dict[str, Any]) -> None:
    edit = proposals.edit(workspace, proposals.propose(workspace, metric, settings))
    for change in edit.changes:
        click.echo(f"{proposals.instruction(edit.file, change)}\n")
        if change.added:
            click.echo("\n".join(map(printable, change.added)) + "\n")
    if edit.note:
        click.echo(printable(edit.note))


def _print(found: Comparison, has_settings: bool) -> None:
    metric = found.metric
    click.secho(printable(f"{metric.name} ({metric.place})"), bold=True)
    if not found.points:
        click.echo("  Nothing is stored yet. Run `dq collect` first.\n")
        return
    click.echo(f"  {plural(found.points, 'point')}")
    sides = {"Now:": found.current, "Would be:": found.proposed}
    for heading, (flagged, incidents) in list(sides.items())[: 1 + has_settings]:
        click.echo(f"  {heading:<10}{flagged:,} flagged, {plural(incidents, 'incident')}")
    rows = [
        (
            format_span(Span(flag.point.window_start, flag.point.window_end), metric.timing.grid),
            "flagged" if flag.current else "-",
            "flagged" if flag.proposed else "-",
            f"{series_label('', flag.slice)} {flag.point.reason}".strip(),
        )
        for flag in sorted(found.most_telling(_SHOWN), key=lambda flag: flag.point.window_start)
    ]
    if rows:
        click.echo()
        print_table(("Window", "Now", "Would be", "Why"), rows, indent="  ", total=len(found.flags))
    click.echo()
