"""What `dq plan --cost` prints."""

import sys
from collections.abc import Sequence

import click

from dq_assets.cli.options import FAILED, print_json
from dq_assets.cli.tables import print_table
from dq_assets.service.viewing.costs import (
    cost_json,
    describe_total,
    format_bytes,
    format_count,
    table_costs,
)
from dq_assets.service.workspace import Workspace


def show_costs(workspace: Workspace, select: Sequence[str], now: float, as_json: bool) -> None:
    costs = table_costs(workspace, workspace.project.select(select), now)
    if as_json:
        print_json(list(map(cost_json, costs)))
    else:
        rows = [
            [
                each.table,
                format_count(each.queries),
                format_count(each.whole_scans),
                "?" if each.rows is None else format_count(each.rows),
                "" if each.bytes is None else format_bytes(each.bytes),
                "measured" if each.is_measured else "estimated",
            ]
            for each in costs
        ]
        print_table(["Table", "Queries", "Whole scans", "Rows", "Bytes", "Basis"], rows)
        click.echo(f"\nIn all: {describe_total(costs)}.")
        for each in costs:
            if each.advice:
                click.secho(f"Note: {each.table}: {each.advice}", fg="yellow")
            if each.error:
                click.secho(f"{each.table}: {each.error}", fg="red", err=True)
    sys.exit(FAILED if any(each.error for each in costs) else 0)
