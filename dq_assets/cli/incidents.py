from collections.abc import Sequence
from typing import Any

import click

from dq_assets.cli.incident_report import show
from dq_assets.cli.notices import send_notices
from dq_assets.cli.options import Clock, by_option, command, open_workspace, print_json
from dq_assets.cli.tables import print_table
from dq_assets.core.metric import Metric
from dq_assets.core.project import Project
from dq_assets.core.text import plural
from dq_assets.service.incidents import actions
from dq_assets.service.incidents.actions import Action
from dq_assets.service.incidents.groups import Group, find_group, group_json, list_groups
from dq_assets.service.incidents.wording import when
from dq_assets.service.workspace import Workspace

_STATES = ("open", "acknowledged", "closed", "rejected")
_DEFAULT_LIMIT = 100


class _ListsByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Move the subcommand, or else `list`, to the front, so that options can go anywhere."""
        valued = {
            name
            for option in list_incidents.params
            if isinstance(option, click.Option) and not option.is_flag
            for name in option.opts
        }
        for at, word in enumerate(args):
            if not word.startswith("-") and not (at and args[at - 1] in valued):
                if self.get_command(ctx, word):
                    return super().parse_args(ctx, [word, *args[:at], *args[at + 1 :]])
                break
        wants_help = not set(args).isdisjoint(ctx.help_option_names)
        return super().parse_args(ctx, ["--help"] if wants_help else ["list", *args])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return super().get_command(ctx, {"ack": "acknowledge"}.get(cmd_name, cmd_name))


@click.group(cls=_ListsByDefault)
def incidents() -> None:
    """With no subcommand it lists them, and takes the arguments of `dq incidents list`."""


@command
@click.option(
    "--state",
    "states",
    type=click.Choice([*_STATES, "active", "all"]),
    multiple=True,
    help="Only these states; active is open or acknowledged. Default: all.",
)
@click.option(
    "--limit",
    type=click.IntRange(0, 10**9),
    metavar="N",
    help=f"At most this many; 0 for all. Default: {_DEFAULT_LIMIT}, or all with --json.",
)
def list_incidents(
    select: tuple[str, ...], states: tuple[str, ...], limit: int | None, clock: Clock, as_json: bool
) -> None:
    """List incidents, the active first. Those of one fault are one row."""
    workspace = open_workspace(read_only=True)
    if limit is None and not as_json:
        limit = _DEFAULT_LIMIT
    metrics = workspace.project.select(select)
    meanings = {"active": _STATES[:2], "all": _STATES}
    found = list_groups(
        workspace,
        metrics=metrics if select else None,
        states=[state for word in states for state in meanings.get(word, [word])] or None,
        limit=limit + 1 if limit else None,
        active_first=True,
    )
    shown = found[: limit or None]
    if as_json:
        print_json([group_json(group) for group in shown])
        return
    print_groups(shown, workspace.project)
    if len(found) > len(shown):
        click.echo("There are more. --limit 0 lists them all.", err=True)
    _note_blind_spots(workspace, metrics)


def _note_blind_spots(workspace: Workspace, metrics: Sequence[Metric]) -> None:
    """A metric that is not being read has no incidents either, which must not pass for health."""
    with workspace.store.read() as db:
        active = workspace.series(db, [metric for metric in metrics if not metric.paused])
    failing = sum(series.failures > 0 for series in active.values())
    unread = sum(not (series.failures or series.collected_at) for series in active.values())
    for count, state in ((failing, "failing"), (unread, "not collected yet")):
        if count:
            click.echo(f"Note: {plural(count, 'metric')} {state}; see `dq plan`.", err=True)


def print_groups(groups: Sequence[Group], project: Project) -> None:
    """Print a row for each group, with times in its metric's own zone."""
    if not groups:
        click.echo("No incidents.")
        return
    rows = [
        (
            str(group.id),
            group.state.value,
            group.severity,
            when(project, group.lead.metric, group.span),
            group.title
            + (f" (and {plural(group.unnamed, 'more incident')})" if group.unnamed else ""),
        )
        for group in groups
    ]
    print_table(("ID", "State", "Severity", "When", "What"), rows)


def _add_feedback_command(name: Action, summary: str, outcome: str) -> click.Command:
    @command
    @click.argument("ids", metavar="ID...", type=int, nargs=-1, required=True)
    @click.option("--only", is_flag=True, help="This one metric and slice, not its whole group.")
    @click.option("--note", help="Why, for whoever looks next.")
    @by_option
    @click.option(
        "--revision",
        type=click.IntRange(0),
        metavar="N",
        help="Refuse if anyone has acted, or it got worse, since `show --json` gave this revision.",
    )
    def act(ids: tuple[int, ...], clock: Clock, as_json: bool, **options: Any) -> None:
        workspace = open_workspace()
        for incident_id in ids:
            find_group(workspace, incident_id)  # A mistyped id stops all of them.
        changed = [actions.act(workspace, name, each, now=clock(), **options) for each in ids]
        said = "Rejected as a one-off: nothing was learned." if options.get("one_off") else outcome
        if as_json:
            print_json([group_json(group) for group in changed])
        else:
            print_groups(changed, workspace.project)
            click.echo(said)
        send_notices(workspace, clock())

    act.name, act.help = name, summary
    incidents.add_command(act)
    return act


incidents.add_command(list_incidents, "list")
incidents.add_command(show)
_add_feedback_command(
    "acknowledge",
    "Confirm a fault, and keep its points out of training. Also: ack.",
    "Confirmed: its points stay out of training.",
)
_add_feedback_command(
    "close",
    "Confirm a fault, and close it without waiting for recovery.",
    "Closed: its points stay out of training.",
)
_add_feedback_command(
    "accept",
    "Make the latest values the new normal, from now on.",
    "Accepted: values like the latest are normal from now on.",
)
_add_feedback_command(
    "reject",
    "Mark a false alarm, which teaches the monitor.",
    "Rejected: its points now count as normal, and later ones were judged again.",
).params.append(click.Option(["--one-off"], is_flag=True, help="Learn nothing from it."))
