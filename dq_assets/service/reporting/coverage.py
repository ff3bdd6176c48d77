"""What is watched and how, and what is not, as the configuration and the store have it now."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
from dq_assets.service.reporting.cohorts import Cohort
from dq_assets.service.reporting.scopes import routes_of
from dq_assets.service.setup.seen import load_seen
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
    is_unrouted: bool


class _Columns(NamedTuple):
    known: list[str] | None
    named: set[str]
    """By a metric that watches, in lower case."""
    telling: list[Metric]
    """The profiles and schema checks, whose points say more."""


def coverage_of(
    workspace: Workspace, db: Connection, cohorts: Sequence[Cohort], is_whole: bool
) -> Coverage:
    """Only a report on the whole project, which `is_whole`, knows of tables without metrics."""
    project, roles = workspace.project, _roles(workspace.project)
    ids = {metric: key for each in cohorts for metric, key in each.series_ids.items()}
    unread = {m for each in cohorts if not each.health.series.collected_at for m in each.series_ids}
    watchers = [metric for metric in ids if roles[metric].watch]
    watched = {metric.table.name for metric in watchers}
    tables = project.tables if is_whole else {metric.table.name for metric in ids}
    counts, learning = Counter([roles[metric].watch for metric in watchers]), reports.learning(db)
    gaps = dict(_column_gaps(workspace, db, watched, ids))
    return Coverage(
        len(tables),
        len(watched),
        len(ids),
        {watch: counts[watch] for watch in Watch},
        sorted(name for name in tables if name not in watched),
        _unlisted(workspace) if is_whole else [],
        {table: columns for table, columns in sorted(gaps.items()) if columns},
        sorted(table for table, columns in gaps.items() if columns is None),
        _names(m for m in watchers if m in unread),
        _names(m for m in watchers if ids[m] in learning and m not in unread),
        _names(m for m in ids if m.paused),
        _names(m for m in ids if not (m.monitor or m.paused)),
        _names(m for m in watchers if not m.owners),
        _names(m for m in watchers if roles[m].is_unrouted),
    )


def _names(metrics: Iterable[Metric]) -> list[str]:
    return sorted([metric.name for metric in metrics])


@lru_cache(maxsize=2)
def _roles(project: Project) -> dict[Metric, _Role]:
    routes, roles = routes_of(project), {}
    for metric in project.metrics.values():
        monitor, kind = metric.monitor, metric.measure.declared
        watch = None
        if monitor and not metric.paused:
            special = {Nature.PROFILE: Watch.PROFILE, Nature.STRUCTURE: Watch.SCHEMA}
            watch = special.get(kind.nature, Watch.MANUAL if monitor.is_manual else Watch.LEARNED)
        roles[metric] = _Role(watch, not routes[metric])
    return roles


def _column_gaps(
    workspace: Workspace, db: Connection, tables: Iterable[str], known_ids: Mapping[Metric, int]
) -> Iterator[tuple[str, list[str] | None]]:
    """Yield tables with the columns that none of their metrics watches, selected or not."""
    facts = _column_facts(workspace)
    partial = {table: facts[table] for table in tables if table in facts}
    telling = [metric for each in partial.values() for metric in each.telling]
    others = [metric for metric in telling if metric not in known_ids]
    series = workspace.series(db, others) if others else {}
    ids = {m: known_ids[m] if m in known_ids else series[m.name].id for m in telling}
    schemas = reports.latest_details(db, [ids[m] for m in telling if not m.is_profile])
    slices = reports.living_slices(db, [ids[m] for m in telling if m.is_profile])
    for table, (known, watched, metrics) in partial.items():
        for metric in metrics:
            if detail := schemas.get(ids[metric]):
                known = list(json.loads(detail).get("columns", ())) or known
            columns = map(column_of, slices.get(ids[metric], ()))
            watched = watched | {name.casefold() for name in columns if name}
        yield table, known and [name for name in known if name.casefold() not in watched]


@lru_cache(maxsize=2)
def _column_facts(workspace: Workspace) -> dict[str, _Columns]:
    """Leave out the tables that have a profile of every column."""
    roles, catalog, facts = _roles(workspace.project), _catalog_columns(workspace), {}
    for table, metrics in workspace.metrics_by_table.items():
        watchers = [metric for metric in metrics if roles[metric].watch]
        profiles = [metric for metric in watchers if metric.is_profile]
        schemas = [metric for metric in metrics if metric.measure.declared.method is Method.SCHEMA]
        if not any(map(_takes_all, profiles)):
            named = {name.casefold() for metric in watchers for name in _named_columns(metric)}
            facts[table] = _Columns(catalog.get(table), named, profiles + schemas)
    return facts


def _named_columns(metric: Metric) -> list[str]:
    """A schema check looks at no column's values."""
    measure, stamp = metric.measure, metric.timing.timestamp
    timed = [stamp.column] if stamp and stamp.column else []
    is_schema = measure.declared.method is Method.SCHEMA
    return [] if is_schema else [*measure.columns, *measure.slice_by, *timed]


def _takes_all(profile: Metric) -> bool:
    return not (profile.measure.columns or profile.measure.options.get("exclude_columns"))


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
