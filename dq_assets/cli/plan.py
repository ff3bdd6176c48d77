from collections.abc import Iterator
from typing import Any

import click

from dq_assets.cli.options import Clock, command, open_workspace, print_json
from dq_assets.core.descriptions import describe_rows, describe_schedule
from dq_assets.core.grouping import grouped
from dq_assets.core.project import stable_uuid
from dq_assets.core.spans import Spans
from dq_assets.core.text import plural, printable
from dq_assets.core.times import format_moment, format_span, iso_or_none
from dq_assets.service.muting.mutes import Mutes, load_mutes
from dq_assets.service.viewing.plans import MetricPlan, metric_plans, plan_json


@command
@click.option("--sql", "with_sql", is_flag=True, help="Also print the queries.")
@click.option("--cost", is_flag=True, help="Print each table's queries and rows a day instead.")
def plan(select: tuple[str, ...], clock: Clock, with_sql: bool, cost: bool, as_json: bool) -> None:
    """Nothing is changed. --sql prints the queries of what is due, or else of the next window."""
    workspace, now = open_workspace(read_only=True), clock()
    if cost:
        if with_sql:
            raise click.UsageError("Give --cost or --sql, not both.")
        from dq_assets.cli.costs import show_costs

        show_costs(workspace, select, now, as_json)
        return
    found = metric_plans(workspace, workspace.project.select(select), now)
    mutes = load_mutes(workspace, now)
    queries: dict[str, list[str]] = {}
    if with_sql:
        from dq_assets.service.viewing.previews import statements

        queries = statements(workspace, found, now)
    if as_json:
        uuid = stable_uuid("workspace", workspace.project.workspace)
        listing: list[dict[str, Any]] = [
            plan_json(each)
            | {"muted_until": iso_or_none(mutes.until([each.metric.name])), "workspace_uuid": uuid}
            for each in found
        ]
        if with_sql:
            listing = [{**each, "sql": queries[each["table"]]} for each in listing]
        print_json(listing)
        return
    alike = grouped(found, lambda each: (each.metric.table.name, tuple(_facts(each, mutes))))
    for (_, facts), plans in alike.items():
        click.secho(", ".join(each.metric.name for each in plans), bold=True)
        click.echo("".join(f"  {heading:<9}{text}\n" for heading, text in facts))
    for table, statements_of_table in queries.items():
        click.echo(f"-- {table}\n" + "".join(f"{sql};\n" for sql in statements_of_table))


def _facts(plan: MetricPlan, mutes: Mutes) -> Iterator[tuple[str, str]]:
    metric, series, due = plan.metric, plan.series, plan.due
    grid = metric.timing.grid

    def at(instant: float | None) -> str:
        return format_moment(instant or 0, grid.timezone)

    def windows(spans: Spans) -> str:
        named = ", ".join(format_span(span, grid) for span in spans[:3])
        return f"{plural(grid.count(spans), 'window')}: {named}{' and more' * (len(spans) > 3)}"

    through = f", through {format_span(plan.last_window, grid)}" if plan.last_window else ""
    yield "Last", at(series.collected_at) + through if series.collected_at else "never collected"
    yield "Due now", windows(due.new) if due and due.new else "nothing new" if due else "nothing"
    if due and due.reread:
        further = ", and back from the newest row" if due.reread_from_data is not None else ""
        yield "Re-read", windows(due.reread) + further
    for each in plan.pending_triggers:
        yield "Trigger", f"pending since {at(each.received_at)}"
    if plan.next_at and plan.next_window:
        yield "Next", f"{at(plan.next_at)}, for {format_span(plan.next_window, grid)}"
    else:
        yield "Next", "never: paused" if metric.paused else "when triggered"
    if plan.loads:
        yield "Loads", plan.loads.summary
        if plan.suggested_delay and not plan.has_late_rows:
            yield "Delay", f"learned, at about {plan.suggested_delay}"
    yield "Why", describe_schedule(metric.timing)
    yield "Rows", describe_rows(metric.timing)
    for heading, labels in (("Owner", metric.owners), ("Tags", metric.tags)):
        if labels:
            yield heading, printable(", ".join(labels))
    if until := mutes.until([metric.name]):
        yield "Muted", f"until {at(until)}; see `dq mutes`"
    if series.failures:
        tries = f"{plural(series.failures, 'failure')} since {at(series.failing_since)}"
        yield "Failing", f"{series.error}"
        yield "Retry", f"{at(series.retry_at) if series.retry_at else 'now'}, after {tries}"
    yield from (("Note", note) for note in plan.notes)
