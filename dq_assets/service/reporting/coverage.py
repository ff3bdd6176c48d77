"""What is watched and how, and what is not, as the configuration and the store have it now."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.catalog import Method
from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature
from dq_assets.core.profiles import column_of
from dq_assets.core.project import Project
from dq_assets.core.relations import listed_as
from dq_assets.service.reporting.scopes import routes_of
from dq_assets.service.setup.seen import load_seen
from dq_assets.service.viewing.health import Health
from dq_assets.service.workspace import Workspace
from dq_assets.store import reports


class Watch(StrEnum):
    """How a metric is judged."""

    PROFILE = "profile"
    LEARNED = "learned"
    MANUAL = "manual"
    SCHEMA = "schema"


class Coverage(NamedTuple):
    """A metric watches if it has a monitor and is not paused. The lists are of names."""

    tables: int
    watched_tables: int
    metrics: int
    watching: dict[Watch, int]
    unwatched_tables: list[str]
    unlisted_tables: list[str]
    """Those that a source was seen to have and the project has not, as `source: relation`."""
    unwatched_columns: dict[str, list[str]]
    """By watched table."""
    unknown_columns: list[str]
    """The watched tables that may have other columns than their metrics name."""
    uncollected: list[str]
    learning: list[str]
    paused: list[str]
    unmonitored: list[str]
    unowned: list[str]
    unrouted: list[str]


class _Role(NamedTuple):
    watch: Watch | None
    method: Method
    columns: frozenset[str]
    """Those that it names, in lower case."""
    is_unrouted: bool


def coverage_of(
    workspace: Workspace, db: Connection, healths: Sequence[Health], is_whole: bool
) -> Coverage:
    """Only a report on the whole project, which `is_whole`, knows of tables without metrics."""
    project, roles = workspace.project, _roles(workspace.project)
    watchers = [each for each in healths if roles[each.metric].watch]
    by_table = grouped(watchers, lambda each: each.metric.table.name)
    tables = project.tables if is_whole else {each.metric.table.name for each in healths}
    counts, learning = (
        Counter([roles[each.metric].watch for each in watchers]),
        reports.learning(db),
    )
    gaps = dict(_column_gaps(workspace, db, by_table.keys(), healths, is_whole))
    return Coverage(
        len(tables),
        len(by_table),
        len(healths),
        {watch: counts[watch] for watch in Watch},
        sorted(name for name in tables if name not in by_table),
        _unlisted(workspace) if is_whole else [],
        {table: columns for table, columns in sorted(gaps.items()) if columns},
        sorted(table for table, columns in gaps.items() if columns is None),
        _names(each for each in watchers if not each.series.collected_at),
        _names(
            each for each in watchers if each.series.id in learning and each.series.collected_at
        ),
        _names(each for each in healths if each.metric.paused),
        _names(each for each in healths if not (each.metric.monitor or each.metric.paused)),
        _names(each for each in watchers if not each.metric.owners),
        _names(each for each in watchers if roles[each.metric].is_unrouted),
    )


def _names(healths: Iterable[Health]) -> list[str]:
    return sorted([each.metric.name for each in healths])


@lru_cache(maxsize=2)
def _roles(project: Project) -> dict[Metric, _Role]:
    routes, roles = routes_of(project), {}
    for metric in project.metrics.values():
        measure, monitor, kind = metric.measure, metric.monitor, metric.measure.declared
        watch = None
        if monitor and not metric.paused:
            special = {Nature.PROFILE: Watch.PROFILE, Nature.STRUCTURE: Watch.SCHEMA}
            watch = special.get(kind.nature, Watch.MANUAL if monitor.is_manual else Watch.LEARNED)
        stamp = metric.timing.timestamp
        timed = [stamp.column] if stamp and stamp.column else []
        named = (
            [] if kind.method is Method.SCHEMA else [*measure.columns, *measure.slice_by, *timed]
        )
        roles[metric] = _Role(
            watch, kind.method, frozenset(map(str.casefold, named)), not routes[metric]
        )
    return roles


def _column_gaps(
    workspace: Workspace,
    db: Connection,
    tables: Iterable[str],
    healths: Sequence[Health],
    is_whole: bool,
) -> Iterator[tuple[str, list[str] | None]]:
    """Yield tables with the columns that none of their metrics watches, selected or not."""
    roles, catalog = _roles(workspace.project), _catalog_columns(workspace)
    metrics = {
        table: some
        for table in tables
        for some in [workspace.metrics_by_table[table]]
        if not any(roles[m].watch is Watch.PROFILE and _takes_all(m) for m in some)
    }
    telling = [
        metric
        for some in metrics.values()
        for metric in some
        if roles[metric].method in (Method.SCHEMA, Method.PROFILE)
    ]
    if is_whole:
        ids = {each.metric.name: each.series.id for each in healths} if telling else {}
    else:
        ids = {name: series.id for name, series in workspace.series(db, telling).items()}
    schemas = reports.latest_details(db, [ids[m.name] for m in telling if not m.is_profile])
    slices = reports.living_slices(db, [ids[m.name] for m in telling if m.is_profile])
    telling_by_table = grouped(telling, lambda metric: metric.table.name)
    for table, some in metrics.items():
        known, watched = catalog.get(table), set[str]()
        watched.update(*(roles[m].columns for m in some if roles[m].watch))
        for metric in telling_by_table.get(table, ()):
            if detail := schemas.get(ids[metric.name]):
                known = list(json.loads(detail).get("columns", ())) or known
            if roles[metric].watch:
                columns = map(column_of, slices.get(ids[metric.name], ()))
                watched.update(name.casefold() for name in columns if name)
        yield table, known and [name for name in known if name.casefold() not in watched]


def _takes_all(profile: Metric) -> bool:
    return not (profile.measure.columns or profile.measure.options.get("exclude_columns"))


@lru_cache(maxsize=2)
def _catalog_columns(workspace: Workspace) -> dict[str, list[str]]:
    """Return the tables' columns, where rules have had a source's catalog stored."""
    return {
        table: [column.name for column in catalog[relation]]
        for source, catalog in workspace.catalogs.by_source.items()
        for relation, tables in _tables_by_relation(workspace.project, source, catalog).items()
        for table in tables
    }


def _unlisted(workspace: Workspace) -> list[str]:
    known = {source: set(catalog) for source, catalog in workspace.catalogs.by_source.items()}
    try:
        for source, seen in load_seen(workspace.project.path).items():
            known.setdefault(source, set(seen.tables))
    except DqError:  # `dq discover`, whose record it is, says how to mend it.
        pass
    return sorted(
        f"{source}: {relation}"
        for source, relations in known.items()
        if source in workspace.project.sources
        for relation in relations - _tables_by_relation(workspace.project, source, relations).keys()
    )


def _tables_by_relation(
    project: Project, source: str, relations: Iterable[str]
) -> dict[str, list[str]]:
    own = [table for table in project.tables.values() if table.source == source]
    found = listed_as([table.relation for table in own], relations)
    pairs = grouped((t for t in own if t.relation in found), lambda table: found[table.relation])
    return {relation: [table.name for table in some] for relation, some in pairs.items()}
