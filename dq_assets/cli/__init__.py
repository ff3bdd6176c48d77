"""The `dq` command. A command's module is imported only when it is called, so --help is quick."""

import errno
import os
import signal
import sys
from copy import copy
from importlib import import_module
from inspect import cleandoc
from keyword import iskeyword
from typing import Any

import click

from dq_assets.core.errors import DqError
from dq_assets.core.garbage import collect_garbage_rarely

_SUMMARIES = {
    "demo": "Monitor a sample warehouse with faults in it.",
    "init": "Look at a source and write a first dq.yaml.",
    "discover": "Add new tables to dq.yaml, and a profile to each, keeping your edits.",
    "import": "Add the checks of Soda, dbt, Elementary or Bigeye to dq.yaml.",
    "diff": "Say what a change to dq.yaml adds, retires, backfills and judges again.",
    "validate": "Check the file, the connections, the columns and their types.",
    "plan": "Say when each metric runs, why then, and what it reads.",
    "collect": "Run what is due, waiting triggers included, then exit.",
    "backfill": "Read a range again, and judge what changed.",
    "trigger": "Record a trigger, and with --wait gate a pipeline on it.",
    "export": "Print the stored points as CSV.",
    "incidents": "List, explain, assign, acknowledge, close, accept and reject incidents.",
    "mute": "Hold back the alarms of some metrics for a time.",
    "mutes": "List the mutes: who set each, why, and until when.",
    "unmute": "Lift mutes, and announce the faults that they held back.",
    "report": "Report on health, loads, incidents, coverage and noisy monitors.",
    "backtest": "Show what another monitor setting would have flagged.",
    "notices": "List the notices that are not delivered, or test the channels.",
    "withdraw": "Withdraw what was recorded after a time, as under a clock that ran ahead.",
    "serve": "Run the daemon, with Dagster's UI, the explorer and the API.",
    "login": "Print a link that signs a browser in. It works once, within an hour.",
    "token": "Print the API token, or create, list and revoke named ones.",
}
"""The first line of each command's help. Its docstring is the rest."""
_MODULES = {
    "import": "importing",
    "discover": "init",
    "backfill": "collect",
    "mute": "mutes",
    "unmute": "mutes",
    "login": "serve",
}
"""For the commands whose module has another name."""


def _keep_config(context: click.Context, _: click.Parameter, path: str | None) -> None:
    if path is not None:
        context.meta["config"] = path


config_option = click.option(
    "--config",
    "-c",
    metavar="FILE",
    expose_value=False,
    callback=_keep_config,
    help="The configuration. Default: $DQ_CONFIG, or dq.yaml here.",
)


def load_command(name: str) -> click.Command:
    """Import a command, and put its summary at the head of its help."""
    module = import_module(f"{__name__}.{_MODULES.get(name, name)}")
    command: click.Command = copy(getattr(module, f"{name}_" if iskeyword(name) else name))
    command.name = name
    command.help = f"{_SUMMARIES[name]}\n\n{cleandoc(command.help or '')}"
    return command


class Dq(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[Any, Any, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, name and load_command(name), rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DqError as error:
            click.echo(f"Error: {error}", err=True)
            sys.exit(error.exit_status)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            raise click.ClickException(f"Cannot write: {error}") from None


@click.group(
    cls=Dq,
    commands=[click.Command(name, help=text) for name, text in _SUMMARIES.items()],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="dq-assets")
@config_option
def dq() -> None:
    """Monitor the quality of warehouse tables, with Dagster.

    Exit status: 0 done, 1 a collection failed, 2 bad usage or configuration, 3 anomalies.
    """


def main() -> None:
    # Nothing here multiplies large matrices, and starting BLAS's threads costs time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_garbage_rarely()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        dq(prog_name="dq")
    except SystemExit as ending:
        if isinstance(ending.__context__, click.Abort):
            # Python would wait for threads that are still connecting to a warehouse.
            sys.stdout.flush()
            os._exit(1)
        raise
