from collections.abc import Sequence
from typing import Any

import click

from dq_assets.cli.incident_report import show
from dq_assets.cli.notices import send_notices
from dq_assets.cli.options import Clock, by_option, command, open_workspace, print_json
from dq_assets.cli.tables import print_table
from dq_assets.core.metric import Metric
from dq_assets.core.text import first_few, plural
from dq_assets.service.incidents import actions, assigning
from dq_assets.service.incidents.actions import Action
from dq_assets.service.incidents.groups import Group, find_group, list_groups
from dq_assets.service.incidents.listing import groups_json, muted_until
from dq_assets.service.incidents.wording import when
from dq_assets.service.muting.mutes import Mutes, load_mutes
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
@click.option("--assignee", metavar="NAME", help="Only those assigned to NAME, or to none.")
def list_incidents(
    select: tuple[str, ...],
    states: tuple[str, ...],
    assignee: str | None,
    limit: int | None,
    clock: Clock,
    as_json: bool,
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
        assignee=assignee,
    )
    shown = found[: limit or None]
    print_groups(shown, load_mutes(workspace, clock()), as_json)
    if as_json:
        return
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


def print_groups(groups: Sequence[Group], mutes: Mutes, as_json: bool = False) -> None:
    """Print a row for each group, with times in its metric's own zone."""
    if as_json:
        print_json(groups_json(mutes, groups))
        return
    if not groups:
        click.echo("No incidents.")
        return
    rows = [_row(group, mutes) for group in groups]
    headings = [name for name in rows[0] if any(row[name] for row in rows)]
    print_table(headings, [[row[name] for name in headings] for row in rows])


def _row(group: Group, mutes: Mutes) -> dict[str, str]:
    project, until = mutes.project, muted_until(mutes, group)
    more = f" (and {plural(group.unnamed, 'more incident')})" if group.unnamed else ""
    return {
        "ID": str(group.id),
        "State": group.state.value,
        "Severity": group.severity,
        "Owner": first_few(group.labels(project)["owners"], 2),
        "Assignee": first_few(group.assignees, 2),
        "Muted until": mutes.moment(until, [group.lead.metric]) if until else "",
        "When": when(project, group.lead.metric, group.span),
        "What": group.title + more,
    }


_ids_argument = click.argument("ids", metavar="ID...", type=int, nargs=-1, required=True)
_note_option = click.option("--note", help="Why, for whoever looks next.")


@command
@_ids_argument
@click.option("--to", metavar="NAME", help="A person or a team. Default: whoever acts.")
@_note_option
@by_option
def assign(
    ids: tuple[int, ...], to: str | None, clock: Clock, as_json: bool, **options: Any
) -> None:
    """Say who is looking after an incident's group."""
    _assign(ids, (options["by"] or "") if to is None else to, clock, as_json, **options)


@command
@_ids_argument
@_note_option
@by_option
def unassign(ids: tuple[int, ...], clock: Clock, as_json: bool, **options: Any) -> None:
    """Leave an incident's group with nobody."""
    _assign(ids, None, clock, as_json, **options)


def _assign(
    ids: Sequence[int], to: str | None, clock: Clock, as_json: bool, **signature: Any
) -> None:
    workspace = _open_for(ids)
    changed = [assigning.assign(workspace, each, to, now=clock(), **signature) for each in ids]
    print_groups(changed, load_mutes(workspace, clock()), as_json)


def _open_for(ids: Sequence[int]) -> Workspace:
    workspace = open_workspace()
    for incident_id in ids:
        find_group(workspace, incident_id)  # A mistyped id stops all of them.
    return workspace


def _add_feedback_command(name: Action, summary: str, outcome: str) -> click.Command:
    @command
    @_ids_argument
    @click.option("--only", is_flag=True, help="This one metric and slice, not its whole group.")
    @_note_option
    @by_option
    @click.option(
        "--revision",
        type=click.IntRange(0),
        metavar="N",
        help="Refuse if anyone has acted, or it got worse, since `show --json` gave this revision.",
    )
    def act(ids: tuple[int, ...], clock: Clock, as_json: bool, **options: Any) -> None:
        workspace = _open_for(ids)
        changed = [actions.act(workspace, name, each, now=clock(), **options) for each in ids]
        said = "Rejected as a one-off: nothing was learned." if options.get("one_off") else outcome
        print_groups(changed, load_mutes(workspace, clock()), as_json)
        if not as_json:
            click.echo(said)
        send_notices(workspace, clock())

    act.name, act.help = name, summary
    incidents.add_command(act)
    return act


incidents.add_command(list_incidents, "list")
incidents.add_command(show)
incidents.add_command(assign)
incidents.add_command(unassign)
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
