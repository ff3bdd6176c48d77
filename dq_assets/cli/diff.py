from dataclasses import asdict

import click

from dq_assets.cli.options import Clock, command, config_path, print_json
from dq_assets.config import ConfigError, read_offline
from dq_assets.core.errors import DqError
from dq_assets.core.text import plural, printable
from dq_assets.service.setup.differences import Differences, compare


@command
@click.argument("old", metavar="OLD")
def diff(old: str, clock: Clock, as_json: bool) -> None:
    """OLD is the configuration before the change, or the folder of a checkout that has it.

    It needs no warehouse, store or secret, and writes nothing.
    """
    present = read_offline(config_path())
    present.resolve()
    try:
        former = read_offline(old, is_former=True)
        former.resolve()
    except ConfigError as error:
        raise DqError(f"The old configuration, {old}, does not load:\n{error}") from None
    found = compare(former, present, clock())
    if as_json:
        print_json(asdict(found))
        return
    sections = _sections(found)
    for title, rows in sections.items():
        click.secho(f"{title} ({len(rows):,})", bold=True, fg="red" if "cannot" in title else None)
        width = max(len(name) for name, _ in rows)
        for name, detail in rows:
            click.echo(printable(f"  {name:{width}}  {detail}"))
    if not sections:
        click.echo("No metric that is written out changes." if found.notes else "Nothing changes.")
    for note in found.notes:
        click.secho(printable(f"Note: {note}"), fg="yellow")


def _sections(found: Differences) -> dict[str, list[tuple[str, str]]]:
    lost, rebuilt = (
        [
            (each["metric"], ": ".join(filter(None, [each["cause"], ", ".join(each["settings"])])))
            for each in found.retired
            if each["can_be_rebuilt"] is can_be_rebuilt
        ]
        for can_be_rebuilt in (False, True)
    )
    sections = {
        "Retires full-table history, which cannot be rebuilt": lost,
        "Retires": rebuilt,
        "Adds": [(each["metric"], each["place"]) for each in found.added],
        "Renames": [(each["metric"], f"was {each['from']}") for each in found.renamed],
        "Backfills": [
            (each["metric"], f"{plural(each['windows'], 'window')} from {each['from']}")
            for each in found.backfilled
        ],
        "Judges again": [(each["metric"], ", ".join(each["settings"])) for each in found.rejudged],
        "Changes, and keeps the history": [
            (each["name"], ", ".join(each["settings"])) for each in found.changed
        ],
    }
    return {title: rows for title, rows in sections.items() if rows}
