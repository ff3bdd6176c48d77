"""What is wrong with a configuration that reads well."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from dq_assets.config import Config
from dq_assets.core.access import ProviderError
from dq_assets.core.errors import DqError, nearest
from dq_assets.core.metric import Metric, Table
from dq_assets.core.project import Project
from dq_assets.core.timing import Timestamp
from dq_assets.notify.delivery import check_url, is_pager
from dq_assets.notify.notice import DeliveryError
from dq_assets.service.lineage.graph import build_lineage
from dq_assets.service.lineage.views import read_views, views_origin
from dq_assets.service.setup.differences import offline_limits
from dq_assets.service.workspace import Workspace
from dq_assets.warehouse import Flaw, Warehouses
from dq_assets.warehouse.dialects import dialect_for


class Diagnostic(NamedTuple):
    level: Literal["error", "warning"]
    place: str
    metrics: list[str]
    message: str


def diagnose(workspace: Workspace, metrics: Sequence[Metric], now: float) -> list[Diagnostic]:
    """Return each error or warning once, with all the metrics of a table that have it."""
    project = workspace.project
    with Warehouses(project, slot=workspace.store.slot) as warehouses:
        problems = [
            *warehouses.validate(metrics, now),
            *filter(None, map(_kept_timestamp, metrics)),
        ]
    found: dict[tuple[str, str], Diagnostic] = {}
    for metric, message, is_error in problems:
        if _is_unbuilt(workspace, metric.table, message):
            message, is_error = f"dbt has not built {metric.table.relation} yet.", False
        first = Diagnostic(
            "error" if is_error else "warning", metric.place, [], project.redact(message)
        )
        found.setdefault((metric.table.name, message), first).metrics.append(metric.name)
    unlisted = [
        Diagnostic("error", project.path.name, [f"the rules on {source}"], error)
        for source, error in workspace.catalogs.errors.items()
    ]
    failing = {metric.table.source for metric, _, is_error in problems if is_error}
    # While a source's rules have no catalog, not all of the tables are known.
    return [
        *(unlisted or _unmatched(project)),
        *_dead_channels(project),
        *_provider_flaws(project),
        *_lineage_flaws(workspace, {metric.table.source for metric in metrics} - failing),
        *_outdated_manifests(workspace.config),
        *found.values(),
        *_retirements(workspace, metrics),
    ]


def diagnose_offline(config: Config, project: Project) -> list[Diagnostic]:
    """Return what shows without a warehouse or a store, and then what stays unchecked."""
    file = project.path.name
    return [
        *_unusable_urls(project),
        *(() if config.rules else _unmatched(project)),
        *_dead_channels(project),
        *_outdated_manifests(config),
        *(
            Diagnostic("warning", file, ["offline"], each)
            for each in offline_limits(config, project)
        ),
    ]


def _unusable_urls(project: Project) -> Iterator[Diagnostic]:
    for source in (each for each in project.sources.values() if each.url):
        try:
            dialect_for(source)
        except DqError as error:
            place = source.place or project.path.name
            yield Diagnostic("error", place, [f"the source {source.name}"], str(error))


def _outdated_manifests(config: Config) -> Iterator[Diagnostic]:
    for source, dbt in config.dbt.items():
        for message in dbt.warnings():
            yield Diagnostic("warning", config.project.path.name, [f"the source {source}"], message)


def _retirements(workspace: Workspace, metrics: Sequence[Metric]) -> Iterator[Diagnostic]:
    project = workspace.project
    with workspace.store.read() as db:
        found = workspace.retirements(db, metrics)
    for _, name, cause in found:
        if cause:
            place = project.metrics[name].place if name in project.metrics else project.path.name
            yield Diagnostic("warning", place, [name], cause)


def _is_unbuilt(workspace: Workspace, table: Table, message: str) -> bool:
    draft = workspace.config.tables.get(table.name)
    is_built_by_dbt = bool(draft and draft.dbt and draft.dbt.node.kind != "source")
    return is_built_by_dbt and f'has no table "{table.relation}"' in message


def _lineage_flaws(workspace: Workspace, sources: set[str]) -> Iterator[Diagnostic]:
    file, fresh = workspace.project.path.name, {}
    for source in sorted(sources):
        try:
            fresh[views_origin(source)] = read_views(workspace, source)
        except DqError as error:
            message = f"Its views cannot be listed, so they give no lineage. {error}"
            yield Diagnostic("warning", file, [f"the source {source}"], message)
    with workspace.store.read() as db:
        lineage = build_lineage(workspace, db, fresh)
    for cycle in lineage.cycles:
        drafts = filter(None, map(workspace.config.tables.get, cycle))
        places = (each.own.nodes["upstream"].place for each in drafts if "upstream" in each.own)
        labels = [lineage.nodes[name].label for name in cycle]
        message = (
            f"It is built from itself: {' <- '.join(reversed(labels))}. "
            f"The link from {labels[0]} to {labels[1]} is ignored."
        )
        yield Diagnostic("warning", next(places, file), [f"the table {labels[0]}"], message)


def _provider_flaws(project: Project) -> Iterator[Diagnostic]:
    if access := project.access:
        from dq_assets.service.access import provider  # It loads Authlib.

        try:
            provider.discover(access)
        except ProviderError as error:
            yield Diagnostic("error", access.place, ["the provider"], project.explain(error))


def _dead_channels(project: Project) -> Iterator[Diagnostic]:
    for name, channel in project.channels.items():
        try:
            check_url(channel)
        except DeliveryError as error:
            yield Diagnostic("error", project.path.name, [f"the channel {name}"], str(error))
        if channel.digest and is_pager(channel):
            message = 'It is a pager, and a digest wakes nobody. Move "digest" to another channel.'
            yield Diagnostic("error", project.path.name, [f"the channel {name}"], message)


def _unmatched(project: Project) -> Iterator[Diagnostic]:
    yield from _unmatched_channels(project)
    for name, mute in project.mutes.items():
        for pattern in mute.select:
            try:
                project.select([pattern])
            except DqError as error:
                yield Diagnostic("warning", mute.place, [f"the mute {name}"], str(error))


def _unmatched_channels(project: Project) -> Iterator[Diagnostic]:
    for name, channel in project.channels.items():
        used = {each for table in project.tables for each in channel.patterns_for(table)}
        labels = [*(f"owner:{o}" for o in channel.owners), *(f"tag:{t}" for t in channel.tags)]
        messages = [
            f'"{pattern}" matches no table.{nearest(pattern, project.tables)}'
            for pattern in channel.tables
            if pattern not in used and pattern != "*"
        ] + [
            f'No metric has "{label}".{nearest(label, project.labels)}'
            for label in labels
            if label not in project.labels
        ]
        for message in messages:
            yield Diagnostic("warning", project.path.name, [f"the channel {name}"], message)


def _kept_timestamp(metric: Metric) -> Flaw | None:
    if metric.passed_over is None:
        return None
    message = (
        f"Registered with {_name(metric.timing.timestamp)} and keeps that, although the table's "
        f"default is now {_name(metric.passed_over)}. Set timestamp on the metric to move it."
    )
    return Flaw(metric, message, False)


def _name(timestamp: Timestamp | None) -> str:
    column = timestamp and (timestamp.column or timestamp.sql)
    return f"the timestamp {column}" if column else "no timestamp"
