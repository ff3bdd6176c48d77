"""Options and conventions that the commands share."""

import getpass
import json
import time
from collections.abc import Callable
from contextlib import suppress
from inspect import signature
from typing import Any

import click

from dq_assets.cli import config_option
from dq_assets.core.times import parse_moment
from dq_assets.service.workspace import Workspace

FAILED, BAD_USAGE, ANOMALIES = 1, 2, 3

Clock = Callable[[], float]


def _clock(_: click.Context, __: click.Parameter, text: str | None) -> Clock:
    if text is None:
        return time.time
    try:
        moment = parse_moment(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return lambda: moment


def _login_name() -> str | None:
    with suppress(OSError, KeyError):  # A container's user may have no name.
        return getpass.getuser()
    return None


by_option = click.option(
    "--by", metavar="NAME", default=_login_name, help="Who. Default: your login name."
)
_SHARED = {
    "select": click.argument("select", nargs=-1),
    "clock": click.option(
        "--now",
        "clock",
        metavar="TIME",
        callback=_clock,
        help="Use this ISO 8601 time (UTC unless it has an offset) in place of the clock.",
    ),
    "fail_on_anomaly": click.option(
        "--fail-on-anomaly",
        is_flag=True,
        help="Exit with status 3 if a point just read is anomalous.",
    ),
    "as_json": click.option("--json", "as_json", is_flag=True, help="Print JSON."),
}


def command(function: Callable[..., None]) -> click.Command:
    """Make a command that takes --config, and each shared option that is among its parameters.

    Its help lists the options in the order of the parameters.
    """
    made, names = click.command(function), list(signature(function).parameters)
    for name in (_SHARED.keys() & names) - {each.name for each in made.params}:
        _SHARED[name](made)
    made.params.sort(key=lambda each: names.index(each.name) if each.name in names else -1)
    return config_option(made)


def config_path() -> str | None:
    return click.get_current_context().meta.get("config")


def open_workspace(*, read_only: bool = False, refresh: bool = False) -> Workspace:
    """Open the workspace for the length of the command."""
    workspace = Workspace(config_path(), read_only=read_only, refresh=refresh)
    return click.get_current_context().with_resource(workspace)


def warn_of_clock(workspace: Workspace, clock: Clock) -> bool:
    """Say so if the store is ahead of the clock. A time given by --now is a replay, and is not."""
    from dq_assets.service.collecting.clock import check_clock  # It loads NumPy.

    error = check_clock(workspace, clock()) if clock is time.time else None
    if error:
        click.secho(error, fg="red", err=True)
    return bool(error)


def print_json(content: Any) -> None:
    click.echo(json.dumps(content, indent=2, ensure_ascii=False, allow_nan=False))
