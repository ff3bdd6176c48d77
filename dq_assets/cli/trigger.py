import sys

import click

from dq_assets.cli.notices import send_notices
from dq_assets.cli.options import (
    ANOMALIES,
    FAILED,
    Clock,
    command,
    open_workspace,
    print_json,
    warn_of_clock,
)
from dq_assets.service.triggering import triggers
from dq_assets.service.triggering.protocol import trigger_json
from dq_assets.service.workspace import Workspace
from dq_assets.store.triggers import Trigger, TriggerStatus


@command
@click.argument("select", nargs=-1, required=True)
@click.option(
    "--id", "user_id", help="Your name for it. A repeat adds its new targets to the first."
)
@click.option(
    "--wait", is_flag=True, help="Wait for the verdict: status 3 on incidents, 1 on failure."
)
def trigger(
    select: tuple[str, ...], user_id: str | None, wait: bool, clock: Clock, as_json: bool
) -> None:
    """A table or a glob stands for its triggered metrics. A metric named in full runs whatever its
    schedule.
    """
    workspace = open_workspace()
    warn_of_clock(workspace, clock)
    recorded = triggers.request_selection(
        workspace, select, user_id=user_id, now=clock(), is_taken=wait
    )
    if wait:
        recorded = _await(workspace, recorded, clock)
    if as_json:
        print_json(trigger_json(workspace.project, recorded))
    else:
        click.echo(triggers.describe(recorded))
    if wait:
        send_notices(workspace, clock())
    if wait and recorded.status is TriggerStatus.FAILED:
        sys.exit(FAILED)
    if wait and recorded.incidents:
        sys.exit(ANOMALIES)


def _await(workspace: Workspace, recorded: Trigger, clock: Clock) -> Trigger:
    """Collect the trigger here, unless another trigger's run already has its metrics in hand."""
    from dq_assets.orchestration.runs.local import LocalRunner

    # An earlier trigger that this one follows may have been given a later --now.
    received = max(demand.received_at for demand in recorded.demands)
    with LocalRunner(workspace, lambda: max(clock(), received)) as runner:
        return runner.await_verdict(recorded)
