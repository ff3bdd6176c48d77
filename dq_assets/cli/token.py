"""`dq token`: the server's own API token, and named ones."""

import time

import click

from dq_assets.cli import config_option
from dq_assets.cli.options import by_option, command, config_path, print_json
from dq_assets.cli.tables import print_table
from dq_assets.config import read_config
from dq_assets.core.access import Role
from dq_assets.core.times import format_moment, parse_duration
from dq_assets.core.windows import DAY
from dq_assets.service.access import tokens
from dq_assets.store import Store
from dq_assets.web.credentials import Credentials

_LONGEST_LIFE = 3_650 * DAY


@click.group(invoke_without_command=True)
@config_option
@click.pass_context
def token(context: click.Context) -> None:
    """With no subcommand it prints the server's own: export DQ_API_TOKEN=$(dq token)"""
    if not context.invoked_subcommand:
        click.echo(Credentials(read_config(config_path()).project.home).secret)


def _lifetime(_: click.Context, __: click.Parameter, text: str | None) -> int | None:
    try:
        seconds = None if text is None else parse_duration(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    if seconds is not None and not 0 < seconds <= _LONGEST_LIFE:
        raise click.BadParameter("expected a duration longer than 0, and of at most 3650d.")
    return seconds


@command
@click.argument("name")
@click.option(
    "--role",
    type=click.Choice([role.value for role in Role]),
    default=Role.VIEWER.value,
    show_default=True,
    help="It takes an editor to trigger, or to change anything.",
)
@click.option("--expires", metavar="DURATION", callback=_lifetime, help="As 90d. Default: never.")
@by_option
def create(name: str, role: str, expires: int | None, by: str | None) -> None:
    """Make a named token, and print it this once."""
    click.echo(tokens.create(_store(), name, Role(role), seconds=expires, by=by, now=time.time()))
    click.echo(f'That is the {role} token "{name}". It cannot be shown again.', err=True)


@command
def list_tokens(as_json: bool) -> None:
    """List the named tokens, the revoked and expired too."""
    found, now = tokens.list_tokens(_store(create=False)), time.time()
    if as_json:
        print_json([tokens.token_json(each, now) for each in found])
    elif found:
        rows = [
            (
                each.name,
                each.role,
                each.state(now),
                _when(each.created_at, each.created_by),
                _when(each.used_at),
                _when(each.revoked_at or each.expires_at, each.revoked_by),
            )
            for each in found
        ]
        print_table(("Name", "Role", "State", "Created", "Last used", "Ends"), rows)
    else:
        click.echo("No named tokens. `dq token create NAME` makes one.")


@command
@click.argument("name")
@by_option
def revoke(name: str, by: str | None) -> None:
    """End a named token at once, with its access tokens and sign-ins."""
    tokens.revoke(_store(), name, by=by, now=time.time())
    click.echo(f'The token "{name}" is revoked.')


def _store(*, create: bool = True) -> Store:
    """Not a workspace, whose opening may wait for a warehouse."""
    store = Store(read_config(config_path()).project.store_url, create=create)
    click.get_current_context().call_on_close(store.close)
    return store


def _when(instant: float | None, by: str | None = None) -> str:
    moment = "never" if instant is None else format_moment(instant, "UTC")
    return f"{moment} by {by}" if by else moment


token.add_command(create)
token.add_command(list_tokens, "list")
token.add_command(revoke)
