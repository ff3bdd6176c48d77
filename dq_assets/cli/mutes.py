"""`dq mute`, `dq mutes` and `dq unmute`."""

from collections.abc import Sequence

import click

from dq_assets.cli.notices import send_notices
from dq_assets.cli.options import Clock, by_option, command, open_workspace, print_json
from dq_assets.cli.tables import print_table
from dq_assets.core.mutes import Mute
from dq_assets.core.text import first_few, plural, printable
from dq_assets.core.times import format_moment
from dq_assets.service.muting import actions
from dq_assets.service.muting.mutes import Mutes, load_mutes


@command
@click.option("--for", "duration", metavar="DURATION", help="How long, such as 2h or 3d.")
@click.option("--until", metavar="TIME", help="When it ends, in place of --for.")
@click.option("--from", "start", metavar="TIME", help="When it begins. Default: now.")
@click.option("--note", help="Why, for whoever wonders at the silence.")
@by_option
def mute(
    select: tuple[str, ...],
    duration: str | None,
    until: str | None,
    start: str | None,
    note: str | None,
    by: str | None,
    clock: Clock,
    as_json: bool,
) -> None:
    """SELECT is table names, metric names, globs, owner:X or tag:X. Collection, gates and triggers
    go on. A time without an offset is in the metrics' time zone, or in UTC if theirs differ.
    """
    workspace, now = open_workspace(), clock()
    made = actions.mute(
        workspace, select, duration=duration, until=until, start=start, note=note, by=by, now=now
    )
    found = load_mutes(workspace, now)
    if as_json:
        print_json(found.as_json(made))
        return
    _print(found, [made])
    click.echo(
        f"A fault that outlasts it is announced when it ends. `dq unmute {made.id}` lifts it."
    )


@command
@click.option("--all", "past", is_flag=True, help="Also those that ended in the last 30 days.")
def mutes(select: tuple[str, ...], past: bool, clock: Clock, as_json: bool) -> None:
    """With SELECT, those that cover any of its metrics."""
    workspace = open_workspace(read_only=True)
    names = {each.name for each in workspace.project.select(select)} if select else None
    found = load_mutes(workspace, clock())
    listed = found.listed(names, past=past)
    if as_json:
        print_json(list(map(found.as_json, listed)))
    elif listed:
        _print(found, listed)
    else:
        click.echo("No mutes.")


@command
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@by_option
def unmute(ids: tuple[str, ...], by: str | None, clock: Clock, as_json: bool) -> None:
    """ID is a mute's number, or what it selects, or the name of a schedule in dq.yaml, whose
    present period alone is lifted.
    """
    workspace, now = open_workspace(), clock()
    lifted = actions.lift(workspace, ids, by=by, now=now, or_selection=True)
    found = load_mutes(workspace, now)
    if as_json:
        print_json(list(map(found.as_json, lifted)))
    else:
        _print(found, lifted)
        names = frozenset[str]().union(*map(found.metrics, lifted))
        for other, left in found.on(names):
            click.echo(printable(f"Mute {other.id} still covers {plural(left, 'metric')}."))
    send_notices(workspace, now)


def _print(found: Mutes, listed: Sequence[Mute]) -> None:
    rows = []
    for each in listed:
        zone, schedule = found.timezone(each), found.schedule(each)
        lifter = each.lifted_by and f"Lifted by {each.lifted_by}."
        rows.append(
            (
                str(each.id),
                each.state(found.now),
                format_moment(each.start, zone),
                format_moment(each.span.end, zone),
                first_few(each.select),
                f"{len(found.metrics(each)):,}",
                schedule.place if schedule else each.by or "",
                " ".join(filter(None, (lifter, each.note))),
            )
        )
    print_table(("ID", "State", "From", "Until", "Selects", "Metrics", "By", "Note"), rows)
