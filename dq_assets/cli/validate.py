import sys

import click

from dq_assets.cli.options import BAD_USAGE, Clock, command, config_path, open_workspace, print_json
from dq_assets.config import read_offline
from dq_assets.core.text import plural
from dq_assets.service.setup.validation import diagnose, diagnose_offline


@command
@click.option(
    "--offline", is_flag=True, help="Check the file alone, with no warehouse, store or secret."
)
def validate(select: tuple[str, ...], offline: bool, clock: Clock, as_json: bool) -> None:
    """It also warns of full-table history that the next collection would retire."""
    if offline:
        config = read_offline(config_path())
        project = config.resolve()
        metrics, found = project.select(select), diagnose_offline(config, project)
    else:
        workspace = open_workspace(read_only=True, refresh=True)
        metrics = workspace.project.select(select)
        found = diagnose(workspace, metrics, clock())
    errors = sum(each.level == "error" for each in found)
    if as_json:
        print_json([each._asdict() for each in found])
    else:
        for each in found:
            level = click.style(each.level, fg="red" if each.level == "error" else "yellow")
            click.echo(f"{each.place}: {level}: {', '.join(each.metrics)}: {each.message}")
        tables = {metric.table.name for metric in metrics}
        scope = f"{plural(len(metrics), 'metric')} on {plural(len(tables), 'table')}"
        verdict = "valid, as far as can be told offline" if offline else "valid"
        click.echo(f"{scope}: {plural(errors, 'error') if errors else verdict}.")
    sys.exit(BAD_USAGE if errors else 0)
