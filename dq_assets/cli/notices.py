import sys

import click

from dq_assets.cli.options import FAILED, Clock, command, open_workspace, print_json
from dq_assets.cli.tables import print_table
from dq_assets.core.text import first_few, plural
from dq_assets.core.times import format_moment
from dq_assets.service.notifying import notices as service
from dq_assets.service.notifying.announcing import held
from dq_assets.service.workspace import Workspace


@command
@click.argument("channels", nargs=-1)
@click.option("--test", is_flag=True, help="Send a trial notice to each channel.")
@click.option("--retry", is_flag=True, help="Try all that is undelivered now.")
@click.option("--all", "everything", is_flag=True, help="List the delivered ones too.")
def notices(
    channels: tuple[str, ...],
    test: bool,
    retry: bool,
    everything: bool,
    clock: Clock,
    as_json: bool,
) -> None:
    workspace = open_workspace(read_only=not retry)
    if test:
        errors = service.send_trials(workspace, channels, clock())
        if as_json:
            print_json([{"channel": name, "error": error} for name, error in errors.items()])
        else:
            print_table(("Channel", "Result"), [(n, e or "Sent.") for n, e in errors.items()])
        sys.exit(FAILED if any(errors.values()) else 0)
    if retry:
        service.retry(workspace, clock())
    found = service.undelivered(workspace, include_delivered=everything)
    found = [entry for entry in found if not channels or entry.channel in channels]
    if as_json:
        print_json(list(map(service.notice_json, found)))
    elif found:
        rows = [
            (
                entry.channel,
                format_moment(entry.queued_at, "UTC"),
                entry.state,
                str(entry.attempts),
                entry.notice["title"] + (f" ({entry.error})" if entry.error else ""),
            )
            for entry in found
        ]
        print_table(("Channel", "Queued", "State", "Tries", "Notice"), rows)
    if not (_warn_of_holds(workspace, clock()) or found or as_json):
        click.echo("No notice is waiting.")


def send_notices(workspace: Workspace, now: float) -> None:
    """Dispatch at the end of a command. A channel that fails is a warning, not a failure."""
    service.dispatch(workspace, now)
    _warn_of_holds(workspace, now)
    waiting = [entry for entry in service.undelivered(workspace) if entry.state == "pending"]
    for channel, error in {entry.channel: entry.error for entry in reversed(waiting)}.items():
        if error and channel in workspace.project.channels:
            count = plural(sum(entry.channel == channel for entry in waiting), "notice")
            click.secho(f"{count} to {channel} will be retried. {error}", fg="yellow", err=True)


def _warn_of_holds(workspace: Workspace, now: float) -> bool:
    holds = held(workspace, now)
    for group_id, tables, until in holds:
        click.echo(
            f"The notice of incident {group_id} waits for {first_few(tables)}, upstream. It goes "
            "out once that is read, or with the first collection after "
            f"{format_moment(until, 'UTC')}.",
            err=True,
        )
    return bool(holds)
