"""`dq incidents show`: what happened, and the rows behind it."""

from dataclasses import asdict
from typing import Any

import click

from dq_assets.cli.options import Clock, command, open_workspace, print_json
from dq_assets.cli.tables import print_table
from dq_assets.core.descriptions import describe_measure
from dq_assets.core.errors import DqError
from dq_assets.core.incidents import Incident
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature
from dq_assets.core.profiles import ROWS
from dq_assets.core.text import clip, plural, printable, series_label
from dq_assets.core.times import format_moment
from dq_assets.service.incidents import wording
from dq_assets.service.incidents.actions import lesson
from dq_assets.service.incidents.groups import Group
from dq_assets.service.incidents.listing import history_json, muted_until
from dq_assets.service.incidents.timelines import Timeline, timeline
from dq_assets.service.lineage.stories import Story
from dq_assets.service.muting.mutes import Mutes, load_mutes
from dq_assets.service.notifying.wording import link
from dq_assets.service.viewing.distributions import (
    Distribution,
    describe_basis,
    distribution,
    format_share,
)
from dq_assets.service.workspace import Workspace

_RELATED_SHOWN = 20


@command
@click.argument("incident_id", metavar="ID", type=int)
@click.option(
    "--sample",
    "rows",
    type=click.IntRange(1, 1_000),
    is_flag=False,
    flag_value=10,
    metavar="[N]",
    help="Also fetch N of the rows (10 if no N is given). They are never stored.",
)
@click.option("--only", is_flag=True, help="Explain this very metric, not its group's lead.")
def show(incident_id: int, rows: int | None, only: bool, clock: Clock, as_json: bool) -> None:
    """Say what happened, which values account for it, and how to list the rows."""
    workspace = open_workspace(read_only=True)
    history = timeline(workspace, incident_id)
    group, mutes = history.group, load_mutes(workspace, clock())
    is_whole = incident_id == group.id and not only
    incident = group.lead if is_whole else group.member(incident_id)
    shown = _distribution(workspace, incident)
    if as_json:
        explained = {"explained": incident.id, **_causes(workspace, incident, rows)}
        explained["distribution"] = shown and asdict(shown)
        print_json(history_json(mutes, history) | explained)
        return
    _print_facts(workspace, mutes, group, incident)
    _print_story(history.story, workspace.project.metrics.get(incident.metric))
    _print_timeline(history, workspace.project.metrics.get(incident.metric))
    if shown and shown.groups and (shown.slice != ROWS or shown.has_finding):
        _print_distribution(shown)
    _print_causes(_causes(workspace, incident, rows))


def _distribution(workspace: Workspace, incident: Incident) -> Distribution | None:
    metric = workspace.project.metrics.get(incident.metric)
    if not (metric and metric.is_profile):
        return None
    with workspace.store.read() as db:
        return distribution(db, metric, incident.series_id, incident.slice, incident.window_start)


def _causes(workspace: Workspace, incident: Incident, rows: int | None) -> dict[str, Any]:
    from dq_assets.service.investigating import causes

    found: dict[str, Any] = dict.fromkeys(("sql", "contributors", "summary", "sample", "error"))
    try:
        explanation = causes.explain(workspace, incident)
        found["contributors"] = list(map(vars, explanation.contributors))
        found["summary"] = explanation.summary
    except DqError as error:
        found["error"] = str(error)
    try:
        found["sql"] = causes.rows_sql(workspace, incident)
        if rows:
            columns, sampled = causes.sample(workspace, incident, rows)
            found["sample"] = {"columns": columns, "rows": sampled}
    except DqError as error:
        found["error"] = str(error)
    return found


def _print_facts(workspace: Workspace, mutes: Mutes, group: Group, incident: Incident) -> None:
    project = workspace.project

    def when(each: Incident) -> str:
        return wording.when(project, each.metric, each.span)

    click.secho(printable(f"Incident {group.id} on {group.table}: {group.state}"), bold=True)
    metric, progression = project.metrics.get(incident.metric), incident.progression
    first, latest, worst = progression.first, progression.latest, progression.worst
    is_in_words = incident.traits.nature is Nature.PROFILE
    has_moved = latest.reason != first.reason if is_in_words else latest != first
    labels, until = group.labels(project), muted_until(mutes, group)
    facts = {
        "Metric": series_label(incident.metric, incident.slice),
        "Measures": metric and describe_measure(metric),
        "When": f"{when(incident)} ({plural(incident.points, 'anomalous point')})",
        "What": incident.first.reason,
        "Cause": (cause := group.cause_of(incident))
        and wording.headline(cause, cause.first.reason),
        "First": not is_in_words and wording.figures(incident, first),
        "Latest": has_moved and wording.figures(incident, latest),
        "Worst": latest != first and not is_in_words and wording.figures(incident, worst),
        "Severity": incident.severity,
        "Owner": ", ".join(labels["owners"]),
        "Tags": ", ".join(labels["tags"]),
        "Assignee": ", ".join(group.assignees),
        "Muted": until and f"until {_moment(until, metric)}; see `dq mutes`",
        "Ended": None if incident.state.is_active else wording.ending(incident),
        "Rejecting": incident.state.is_active and lesson(workspace, incident),
        "Link": link(project, f"incidents/{group.id}"),
    }
    for heading, text in facts.items():
        if text:
            click.echo(f"  {heading:<11}{printable(text)}")
    if related := [each for each in group.members if each.id != incident.id]:
        click.secho("\nRelated, the likeliest cause first", bold=True)
        rows = [
            (str(m.id), m.state.value, series_label(m.metric, m.slice), when(m), m.first.reason)
            for m in related[:_RELATED_SHOWN]
        ]
        print_table(("ID", "State", "Metric", "When", "What"), rows, "  ", total=len(related))


def _print_story(story: Story, metric: Metric | None) -> None:
    if lines := [*filter(None, [story.origin]), *story.reach]:
        click.secho("\nLineage", bold=True)
        for line in lines:
            click.echo(f"  {line}")
    if story.changes:
        click.secho("\nWhat changed just before", bold=True)
        for change in story.changes:
            click.echo(f"  {_moment(change.at, metric)}  {printable(change.sentence)}")


def _moment(at: float, metric: Metric | None) -> str:
    return format_moment(at, metric.timing.grid.timezone if metric else "UTC")


def _print_timeline(timeline: Timeline, metric: Metric | None) -> None:
    click.secho("\nTimeline", bold=True)
    for row in timeline.rows:
        entry = row.entry
        heading = f"{row.heading} ({row.subject})" if row.subject else row.heading
        words = filter(None, (heading, entry.detail, entry.note and f'"{entry.note}"'))
        click.echo(f"  {_moment(entry.at, metric)}  {printable(': '.join(words))}")


def _print_distribution(shown: Distribution) -> None:
    click.secho("\nIts first window", bold=True)
    click.echo(f"  {describe_basis(shown)}.")
    for group in shown.groups:
        click.echo()
        rows = [(s.label, format_share(s.share), format_share(s.usual)) for s in group.shares]
        print_table((group.title, "This window", "Usual"), rows, "  ")


def _print_causes(found: dict[str, Any]) -> None:
    if found["summary"]:
        click.secho("\nWhere the change is", bold=True)
        for contributor in found["contributors"]:
            click.echo(f"  {printable(contributor['sentence'])}")
        click.echo(f"  {printable(found['summary'])}")
    if found["sql"]:
        click.secho("\nThe rows", bold=True)
        for line in f"{found['sql']};".split("\n"):
            click.echo(f"  {printable(line.expandtabs())}")
    if sample := found["sample"]:
        click.secho("\nSample" if sample["rows"] else "\nThe query finds no rows.", bold=True)
        cells = [["NULL" if v is None else clip(str(v), 60) for v in row] for row in sample["rows"]]
        if cells:
            print_table(sample["columns"], cells, indent="  ")
    if found["error"]:
        click.secho(f"\nNo more can be told: {printable(found['error'])}", fg="yellow", err=True)
