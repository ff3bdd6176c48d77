"""Learning from Dagster which assets are built from which, and what was built before an incident.

It uses the instance's public calls alone, so the assets may be in any code location.
"""

from collections.abc import Iterable, Iterator, Mapping

from dagster import (
    AssetKey,
    AssetRecordsFilter,
    DagsterInstance,
    EventLogRecord,
    SensorEvaluationContext,
    TableSchemaMetadataValue,
)

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import Incident
from dq_assets.core.lineage import AssetPath, Lineage, Node, asset_node, reach
from dq_assets.core.spans import Span
from dq_assets.core.windows import DAY, HOUR, MINUTE
from dq_assets.orchestration.automation.requests import instance_of
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.definitions.tables import TABLES_FOLDER
from dq_assets.service.collecting.schemas import describe_columns_change
from dq_assets.service.incidents.tracing import trace
from dq_assets.service.lineage.changes import builders, lead_up
from dq_assets.service.lineage.graph import digest, learn, load_lineage, origin_name
from dq_assets.service.workspace import Workspace
from dq_assets.store import deployment, incidents
from dq_assets.store import lineage as lineage_store
from dq_assets.store import series as series_store
from dq_assets.store.lineage import Build, Lookup

_INPUT_TAG, _VERSION_TAG = "dagster/input_data_version/", "dagster/code_version"
_SCHEMA_KEY = "dagster/column_schema"
_ASSETS_PER_TICK, _GROUPS_PER_TICK, _BUILDS_PER_ASSET = 300, 5, 100
_ORIGIN, _POSITION = "dagster", "incidents with builds"

_Parents = dict[AssetPath, list[AssetPath]]


class LineageLearner:
    def __init__(self, namespace: Namespace) -> None:
        self._namespace = namespace
        self._begun_at: float | None = None
        self._parents: _Parents = {}
        self._unasked: list[AssetKey] = []
        """A large instance is gone through over several ticks, so that none is slow."""

    def catch_up(self, workspace: Workspace, context: SensorEvaluationContext, now: float) -> None:
        """Call it before each dispatch. With nothing new, it asks Dagster nothing."""
        tables, nodes = workspace.project.tables.values(), workspace.project.nodes.values()
        known = {path for each in tables for path in (each.asset, *each.triggered_by) if path}
        if not (known := known | {each.asset for each in nodes if each.asset}):
            return
        with workspace.store.read() as db:
            last = lineage_store.lookups(db).get(origin_name(workspace, _ORIGIN))
            position = deployment.log_position(db, origin_name(workspace, _POSITION))
            new = incidents.news_after(db, position, now - DAY)
        lookup = Lookup(now, digest(sorted(known)))
        is_due = self._begun_at is None or abs(now - self._begun_at) >= (MINUTE if new else HOUR)
        is_due |= not last or last.digest != lookup.digest
        if is_due and not self._unasked:
            self._begin(workspace, context, now)
        if is_due or self._unasked:
            self._parents |= _inputs(instance_of(context), self._unasked[:_ASSETS_PER_TICK])
            del self._unasked[:_ASSETS_PER_TICK]
            if not self._unasked:
                learn(workspace, _ORIGIN, lookup, _around(known, self._parents))
        if new:
            trace(workspace, now)
            _note_builds(workspace, instance_of(context), position, now)

    def _begin(self, workspace: Workspace, context: SensorEvaluationContext, now: float) -> None:
        with workspace.store.read() as db:
            ever = series_store.registrations(db)  # Dagster remembers removed metrics too.
        namespace, depth = self._namespace, len(self._namespace.key_prefix)

        def is_ours(key: AssetKey) -> bool:
            is_within = tuple(key.path[:-2]) == namespace.key_prefix and len(key.path) == depth + 2
            return is_within and (
                key.path[-2] == TABLES_FOLDER or namespace.metric_name(key) in ever
            )

        defined = context.repository_def.assets_defs_by_key if context.repository_def else {}
        self._parents = {
            tuple(key.path): [tuple(dep.asset_key.path) for dep in deps]
            for key, assets in defined.items()
            if not is_ours(key) and (deps := list(assets.get_asset_spec(key).deps))
        }
        keys = (key for key in instance_of(context).get_asset_keys() if not is_ours(key))
        self._unasked = [key for key in keys if tuple(key.path) not in self._parents]
        self._begun_at = now


def _inputs(instance: DagsterInstance, keys: list[AssetKey]) -> _Parents:
    """A materialization is tagged with the version of each asset that it was built from."""
    found: _Parents = {}
    for record in instance.get_asset_records(keys) if keys else ():
        event = record.asset_entry.last_materialization
        if made := event and event.asset_materialization:
            tags = (tag for tag in made.tags or {} if tag.startswith(_INPUT_TAG))
            paths = [tuple(tag.removeprefix(_INPUT_TAG).split("/")) for tag in tags]
            found[tuple(made.asset_key.path)] = paths
    return found


def _around(known: set[AssetPath], parents: _Parents) -> list[Node]:
    """Return the assets that lead to or from the known ones."""
    children: _Parents = {}
    for path, some in parents.items():
        for parent in some:
            children.setdefault(parent, []).append(path)
    kept = {*known, *reach(known, parents), *reach(known, children)}
    return [asset_node(path, kept.intersection(parents.get(path, ()))) for path in sorted(kept)]


def _note_builds(
    workspace: Workspace, instance: DagsterInstance, position: int, now: float
) -> None:
    """Keep what led up to each new fault. A symptom downstream needs none of its own."""
    with workspace.store.read() as db:
        lineage, new = load_lineage(workspace, db), incidents.news_after(db, position, now - DAY)
    roots = (each for each in new if each.table_name in lineage.tables and not each.cause_id)
    faults = [members[0] for members in grouped(roots, lambda each: each.group_id).values()]
    first, later = faults[:_GROUPS_PER_TICK], faults[_GROUPS_PER_TICK:]
    builds = [build for each in first for build in _builds_before(instance, lineage, each)]
    position = later[0].id - 1 if later else max((each.id for each in new), default=position)
    with workspace.store.write(lineage_store.LOCK) as db:
        lineage_store.save_builds(db, builds)
        deployment.set_log_position(db, origin_name(workspace, _POSITION), position)


def _builds_before(
    instance: DagsterInstance, lineage: Lineage, incident: Incident
) -> Iterator[Build]:
    span, table = lead_up(incident), lineage.tables[incident.table_name]
    for path in builders(lineage, table.name):
        wanted = AssetRecordsFilter(AssetKey(list(path)), before_timestamp=float(span.end))
        records = instance.fetch_materializations(wanted, _BUILDS_PER_ASSET).records[::-1]
        is_own = path == table.asset if table.asset else path in table.triggered_by
        for build in _compared(incident.id, "/".join(path), records, span):
            build = build._replace(is_last=is_own and build.at == records[-1].timestamp)
            if build.is_last or build.former_version or build.schema_change:
                yield build


def _compared(
    incident_id: int, asset: str, records: Iterable[EventLogRecord], span: Span
) -> Iterator[Build]:
    """Yield each build with what it changed, if it is within a span."""
    version: str | None = None
    columns: Mapping[str, str] | None = None
    for record in records:
        made = record.asset_materialization
        new_version = ((made and made.tags) or {}).get(_VERSION_TAG)
        # An asset without a code version has its run's id for one.
        new_version = None if new_version == record.run_id else new_version
        schema = made and made.metadata.get(_SCHEMA_KEY)
        new_columns = None
        if isinstance(schema, TableSchemaMetadataValue):
            new_columns = {column.name: column.type for column in schema.schema.columns}
        build = Build(
            incident_id, asset, record.timestamp, record.run_id, new_version, None, None, False
        )
        if span.holds(record.timestamp):
            if new_version and new_version != version:
                build = build._replace(former_version=version)
            if columns and new_columns:
                change = describe_columns_change(dict(columns), new_columns)
                build = build._replace(schema_change=change or None)
        version, columns = new_version or version, new_columns or columns
        yield build
