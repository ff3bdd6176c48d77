"""The notice for each event."""

from collections.abc import Sequence

from dq_assets.core.incidents import Anomaly, Incident, Resolution, TimelineEntry
from dq_assets.core.metric import labels_of
from dq_assets.core.monitor import Nature
from dq_assets.core.project import Project
from dq_assets.core.spans import Span
from dq_assets.core.text import first_few, plural, series_label
from dq_assets.core.times import format_moment
from dq_assets.notify.notice import Event, Notice, make_notice
from dq_assets.service.incidents.groups import (
    CAME_BACK,
    Group,
    group_json,
    incident_json,
    numbers_json,
)
from dq_assets.service.incidents.timelines import heading
from dq_assets.service.incidents.wording import (
    describe_outlasting,
    describe_progress,
    ending,
    figures,
    headline,
    when,
)
from dq_assets.service.lineage.stories import Story, story_json
from dq_assets.store.series import Series

_NAMED, _LISTED = 5, 50
"""Members that a notice names in its text, and lists in its JSON."""
_REROUTED = "It goes on, but this channel no longer hears of it."


def link(project: Project, path: str = "") -> str:
    return f"{project.site_url}/dq/{path}"


def opened(project: Project, group: Group, story: Story, now: float) -> Notice:
    lead = group.lead
    lines = _alarm_lines(project, group, lead.first, group.span)
    if since := describe_progress(lead):
        lines.insert(2, f"{since}.")
    title, lines = f"Incident {group.id}: {group.title}", lines + _story_lines(group, story)
    return _about(project, group, story, Event.OPENED, title, lines, now)


def worsened(project: Project, group: Group, member: Incident, story: Story, now: float) -> Notice:
    step, view = member.progression.last_step, group.led_by(member)
    lines = _alarm_lines(project, view, step, step.span)
    began = when(project, group.lead.metric, group.lead.first.span)
    lines.insert(2, f"It began on {began} with {headline(group.lead, group.lead.first.reason)}.")
    title = f"Incident {group.id} got worse: {headline(member, step.reason)}"
    notice = _about(project, view, story, Event.WORSENED, title, lines + story.reach, now)
    return notice | numbers_json(step)


def goes_on(
    project: Project, group: Group, member: Incident, story: Story, now: float, is_open: bool = True
) -> Notice:
    """Tell of a member that has outlasted its cause."""
    latest, view = member.progression.latest, group.led_by(member)
    lines = _alarm_lines(project, view, latest, latest.span)
    lines.insert(2, describe_outlasting(member, story.group.cause_of(member)))
    title = f"Incident {group.id} goes on downstream: {headline(member, latest.reason)}"
    event = Event.WORSENED if is_open else Event.OPENED
    return _about(project, view, story, event, title, lines, now) | numbers_json(latest)


def ended(
    project: Project, group: Group, story: Story, now: float, action: TimelineEntry | None
) -> Notice:
    last, by = group.outcome, action and action.actor
    event = Event.RECOVERED if last.resolution in CAME_BACK else Event.CLOSED
    event = Event.NEW_NORMAL if last.resolution is Resolution.NEW_NORMAL else event
    view = group if event is Event.RECOVERED else group.led_by(last)
    lead, how = view.lead, "is the new normal" if event is Event.NEW_NORMAL else event
    title = f"Incident {group.id} {how}: {series_label(lead.metric, lead.slice)}"
    lines = [
        _REROUTED if last.state.is_active and last.metric in project.metrics else ending(last),
        f"It covered {when(project, lead.metric, group.span)}. It began with: {lead.first.reason}",
        *([f"It affected {first_few(group.affected, 10)}."] if group.affected else []),
        *([f"{heading(action)}."] if action and by else []),
        *([f"Note: {lead.note}"] if lead.note else []),
    ]
    return _about(project, view, story, event, title, lines, now) | {"by": by}


def _story_lines(heard: Group, story: Story) -> list[str]:
    """A channel that does not take the root table is still told where the fault began."""
    root, changes = story.group.lead, [each.sentence for each in story.changes[-_NAMED:]]
    is_downstream, others = heard.table != story.root, _others(story.group)
    lines = [
        is_downstream and f"It follows from {headline(root, root.first.reason)}.",
        is_downstream and others and f"Also affected there: {others}.",
        *story.reach,
        story.origin,
        changes and f"Just before: {' '.join(changes)}",
    ]
    return [line for line in lines if isinstance(line, str) and line]


def _others(group: Group) -> str:
    """Name what else is wrong in the lead's table."""
    rest = [m for m in group.members[1:] if m.table_name == group.table]
    return first_few([series_label(m.metric, m.slice) for m in rest], _NAMED) if rest else ""


def _alarm_lines(project: Project, group: Group, point: Anomaly, span: Span) -> list[str]:
    lead, others = group.lead, _others(group)
    numbers = "" if lead.traits.nature is Nature.PROFILE else f" {figures(lead, point)}."
    return [
        f"{series_label(lead.metric, lead.slice)}: {point.reason}",
        f"{when(project, lead.metric, span)}." + numbers,
        *([f"Also affected: {others}."] if others else []),
    ]


def failing(project: Project, failure: str, series: Sequence[Series], now: float) -> Notice:
    kind, _, name = failure.partition(":")
    since = format_moment(min(each.failing_since or now for each in series), "UTC")
    names, error = [each.metric for each in series], project.redact(series[0].error or "")
    count = plural(len(names), "metric")
    lines = [error, f"{count} not collected since {since}: {first_few(names, _NAMED)}."]
    facts = {kind: name, "severity": "error", "error": error, "metrics": names[:_LISTED]}
    facts |= labels_of(project.metrics[name] for name in names)
    title = f"Collection keeps failing on the {kind} {name}"
    return make_notice(Event.COLLECTION_FAILING, title, lines, link(project), now, **facts)


def stopped(project: Project, problem: str, now: float) -> Notice:
    title = f"Nothing is collected, because {project.path.name} does not load"
    facts = {"file": project.path.name, "severity": "error", "error": problem}
    lines = problem.splitlines()[:_NAMED]
    return make_notice(Event.COLLECTION_FAILING, title, lines, link(project), now, **facts)


def collecting(project: Project, failure: str, now: float) -> Notice:
    kind, _, name = failure.partition(":")
    title = f"Collection no longer fails on the {kind} {name}"
    facts = {kind: name, "severity": "error"}
    return make_notice(
        Event.COLLECTION_RECOVERED, title, [f"{title}."], link(project), now, **facts
    )


def trial(project: Project, channel: str, now: float) -> Notice:
    lines = [f"The channel {channel} works. Nothing is wrong."]
    return make_notice(Event.TEST, "A test from dq-assets", lines, link(project), now)


def _about(
    project: Project,
    group: Group,
    story: Story,
    event: Event,
    title: str,
    lines: list[str],
    now: float,
) -> Notice:
    lead, whole = incident_json(group.lead), group_json(group)
    return make_notice(
        event,
        title,
        lines,
        link(project, f"incidents/{group.id}"),
        now,
        incident=group.id,
        **{key: whole[key] for key in ("table", "severity", "window_start", "window_end")},
        **{key: lead[key] for key in ("metric", "slice", "value", "expected", "lower", "upper")},
        **{key: lead[key] for key in ("former_level", "new_level")},
        **group.labels(project),
        assignees=story.group.assignees,
        member_count=len(group.members),
        members=whole["members"][:_LISTED],
        lineage=story_json(story),
    )
