import sys
import time
from pathlib import Path

import click

from dq_assets.cli import outcomes
from dq_assets.cli.incidents import print_groups
from dq_assets.cli.serve import address_options, run_server
from dq_assets.orchestration.runs.local import LocalRunner
from dq_assets.service.demo import prepare_demo
from dq_assets.service.demo.past_week import live_through
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.incidents.tracing import trace
from dq_assets.service.muting.mutes import load_mutes
from dq_assets.service.workspace import Workspace


@click.command()
@click.option(
    "--dir",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="dq-demo",
    show_default=True,
    help="Where the sample warehouse and its dq.yaml go.",
)
@click.option("--serve/--no-serve", default=True, help="Serve afterwards, or exit.")
@address_options
def demo(folder: Path, serve: bool, host: str, port: int) -> None:
    click.echo(f"Stocking a sample warehouse in {folder}, and backfilling its metrics.\n")
    config = prepare_demo(folder, time.time())
    with Workspace(config) as workspace, LocalRunner(workspace, time.time) as runner:
        earlier = live_through(workspace, time.time())
        results = outcomes.gather([*earlier, *runner.collect(workspace.project.select())])
        outcomes.show(results)
        trace(workspace, time.time())
        click.echo()
        print_groups(list_groups(workspace, active_first=True), load_mutes(workspace, time.time()))
    click.echo(f"\nThe other commands work on it too, such as: dq report --config {config}\n")
    if not serve:
        sys.exit(outcomes.exit_status(results, fail_on_anomaly=False))
    run_server(str(config), host, port, is_demo=True)
