"""Removing old runs and events from our storage, while each partition keeps its status."""

import time
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from dagster import AssetKey, DagsterInstance, DagsterRun, DagsterRunStatus, RunsFilter

from dq_assets.core.grouping import grouped
from dq_assets.core.windows import DAY
from dq_assets.orchestration.internals.storage import ASSETS, CHECKS, EVENT_TAGS, EVENTS, TABLES
from dq_assets.orchestration.storage.events import MATERIALIZATION, MATERIALIZATION_PLANNED
from dq_assets.orchestration.storage.open_plans import IS_FULFILLED, IS_PLAN, is_followed_by
from dq_assets.orchestration.storage.pruned_partitions import PrunedPartitions, is_time_key
from dq_assets.orchestration.tags import COLLECTION_TAG, FINISHED
from dq_assets.store.bulk import in_batches

RECENT_PARTITIONS = 120
"""However old, this many of an asset's last partitions keep their events: the UI plots them."""

_SAMPLE_EVERY = 100
_ASSET = sa.bindparam("asset", type_=sa.Text)
_WIPED = sa.select(ASSETS.c.wipe_timestamp).where(ASSETS.c.asset_key == _ASSET)
_PARTITION_EVENTS = sa.select(
    EVENTS.c.partition, EVENTS.c.id, EVENTS.c.dagster_event_type, EVENTS.c.timestamp
).where(EVENTS.c.asset_key == _ASSET, EVENTS.c.partition.is_not(None))
_PARTITION_CHECKS = sa.select(
    CHECKS.c.partition,
    CHECKS.c.id,
    CHECKS.c.check_name,
    CHECKS.c.execution_status,
    CHECKS.c.materialization_event_storage_id.label("target"),
).where(CHECKS.c.asset_key == _ASSET)
_RUNS, _SNAPSHOTS, _TICKS = TABLES["runs"], TABLES["snapshots"], TABLES["job_ticks"]
_RUNS_PER_PAGE = 100


def prune(instance: DagsterInstance, before: float, assets: Mapping[AssetKey, Any]) -> None:
    """Remove our runs and ticks from before a time, and the old events of these assets.

    `assets` gives each one's partitions. A run is ours if it has our tag or, as those launched from
    the UI, touched only `assets`. A failed run stays for as long as a partition shows as failed
    because of it. It works in short transactions, and is safe to interrupt.
    """
    log: Any = instance.event_log_storage
    cutoff = datetime.fromtimestamp(before, UTC).replace(tzinfo=None)
    ours = {key.to_string() for key in assets}
    thinned: set[str] = set()
    for run in _old_runs(instance, before):
        with log.index_connection() as connection:
            touched = _assets_of(connection, run)
            if COLLECTION_TAG not in run.tags and not (touched and touched <= ours):
                continue
            is_kept = run.status is DagsterRunStatus.FAILURE and _shows_failure(connection, run)
        for asset in touched - thinned:
            with log.index_transaction() as connection:
                _remove_superseded(connection, asset, cutoff)
        thinned |= touched
        if not is_kept:
            _remove_run(instance, run)
    _remove_repeats(log, ours, max(before, time.time() - DAY))
    for key, definition in assets.items():
        if key.to_string() in thinned:
            _prune_partitions(instance, key, definition, cutoff)
    with log.index_transaction() as connection:
        _remove_ticks(connection, cutoff)


def _remove_repeats(log: Any, assets: set[str], before: float) -> None:
    """Remove the lines of runs' logs that say nothing of their own, and are a third of the disk.

    Those are the plans that came true, and the passes, of which the check's history has a copy.
    """
    cutoff = datetime.fromtimestamp(before, UTC).replace(tzinfo=None)
    is_old_plan = IS_PLAN & (EVENTS.c.timestamp < cutoff)
    firsts = sa.select(EVENTS.c.asset_key, sa.func.min(EVENTS.c.id)).where(is_old_plan)
    with log.index_connection() as connection:
        first_plans = connection.execute(firsts.group_by(EVENTS.c.asset_key)).all()
    for asset, first in (each for each in first_plans if each.asset_key in assets):
        passes = sa.select(CHECKS.c.evaluation_event_storage_id).where(
            CHECKS.c.asset_key == asset,
            CHECKS.c.materialization_event_storage_id > first,
            CHECKS.c.execution_status == "SUCCEEDED",
            CHECKS.c.evaluation_event_timestamp < cutoff,
        )
        plans = (EVENTS.c.asset_key == asset) & is_old_plan & IS_FULFILLED
        with log.index_transaction() as connection:
            for repeats in (plans, EVENTS.c.id.in_(passes)):
                connection.execute(EVENTS.delete().where(repeats))


def _old_runs(instance: DagsterInstance, before: float) -> Iterator[DagsterRun]:
    """Yield them oldest first, by pages: a run's record lists all of its assets."""
    old = RunsFilter(statuses=FINISHED, updated_before=datetime.fromtimestamp(before, UTC))
    for run_ids in in_batches(instance.get_run_ids(old)[::-1], _RUNS_PER_PAGE):
        yield from instance.get_runs(RunsFilter(run_ids=run_ids), ascending=True)


def _assets_of(connection: sa.Connection, run: DagsterRun) -> set[str]:
    query = sa.select(EVENTS.c.asset_key).distinct().where(EVENTS.c.run_id == run.run_id)
    logged = set(connection.scalars(query)) - {None}
    return logged | {key.to_string() for key in run.asset_selection or ()}


def _shows_failure(connection: sa.Connection, run: DagsterRun) -> bool:
    is_its_plan = (EVENTS.c.run_id == run.run_id) & IS_PLAN & EVENTS.c.partition.is_not(None)
    last_word = sa.exists().where(
        is_its_plan, ~is_followed_by(MATERIALIZATION, MATERIALIZATION_PLANNED)
    )
    return bool(connection.scalar(sa.select(last_word)))


def _remove_superseded(connection: sa.Connection, asset: str, cutoff: datetime) -> None:
    """Remove an asset's old materializations and check results that later ones have replaced."""

    def replaced(rows: Any, condition: Any, *identity: Any) -> Any:
        scope = (rows.asset_key == asset) & condition
        latest = sa.select(sa.func.max(rows.id)).where(scope).group_by(rows.partition, *identity)
        return sa.except_(sa.select(rows.id).where(scope), latest)

    events, checks = EVENTS.alias().c, CHECKS.alias().c
    ids = replaced(
        events, (events.dagster_event_type == MATERIALIZATION) & events.partition.is_not(None)
    )
    _delete_events(connection, EVENTS.c.id.in_(ids) & (EVENTS.c.timestamp < cutoff))
    ids = replaced(checks, checks.materialization_event_storage_id.is_not(None), checks.check_name)
    is_old = CHECKS.c.evaluation_event_timestamp < cutoff
    connection.execute(CHECKS.delete().where(CHECKS.c.id.in_(ids), is_old))


def _remove_run(instance: DagsterInstance, run: DagsterRun) -> None:
    log: Any = instance.event_log_storage
    log.delete_events(run.run_id)  # First, or an interruption would leave them for ever.
    instance.run_storage.delete_run(run.run_id)
    # The snapshot of a whole job stays: it is the parent of its subsets' snapshots.
    if run.asset_selection:
        is_its = _SNAPSHOTS.c.snapshot_id.in_([run.job_snapshot_id, run.execution_plan_snapshot_id])
        is_shared = sa.exists().where(_RUNS.c.snapshot_id == run.job_snapshot_id)
        with log.index_transaction() as connection:
            connection.execute(_SNAPSHOTS.delete().where(is_its, ~is_shared))


def _remove_ticks(connection: sa.Connection, cutoff: datetime) -> None:
    # A schedule carries on from its latest tick.
    ticks = _TICKS.alias().c
    latest = sa.select(sa.func.max(ticks.id)).group_by(ticks.selector_id)
    old = _TICKS.delete().where(_TICKS.c.timestamp < cutoff, _TICKS.c.id.not_in(latest))
    connection.execute(old)


def _prune_partitions(
    instance: DagsterInstance, key: AssetKey, definition: Any, cutoff: datetime
) -> None:
    """Remove the events of an asset's old partitions that have nothing to show but a value."""
    log: Any = instance.event_log_storage
    scope = {"asset": key.to_string()}
    with log.index_transaction() as connection:
        if wiped := connection.scalar(_WIPED, scope):
            is_wiped = EVENTS.c.timestamp < min(wiped, cutoff)
            _delete_events(connection, (EVENTS.c.asset_key == scope["asset"]) & is_wiped)
    with log.index_connection() as connection:
        events = _by_partition(connection.execute(_PARTITION_EVENTS, scope))
        old = _old_values(events, cutoff, wiped)
        strays = _strays(definition, set(old))
        early = sorted(events.keys() - strays)[:-RECENT_PARTITIONS]
        going = strays | {each for each in early if each in old and is_time_key(each)}
        checks = _by_partition(connection.execute(_PARTITION_CHECKS, scope)) if going else {}
    going = strays | {each for each in going if _has_passed(checks.get(each, []), old[each].id)}
    pruned = PrunedPartitions.read(log, key)
    if going or pruned.keys:
        _update_status_cache(instance, key, definition, pruned)
    if not going:
        return
    for each in going - strays:
        pruned.add(each, checks[each][0].check_name if each in checks else None)
        pruned.read_by = max(pruned.read_by, old[each].timestamp.replace(tzinfo=UTC).timestamp())
    # The observation comes first: after an interruption both it and the events are there.
    instance.report_runless_asset_event(pruned.observation(key))
    for some in in_batches(going):
        with log.index_transaction() as connection:
            _delete_events(connection, EVENTS.c.id.in_([old[each].id for each in some]))
            results = [row.id for each in some for row in checks.get(each, [])]
            connection.execute(CHECKS.delete().where(CHECKS.c.id.in_(results)))
    with log.index_transaction() as connection:
        _delete_events(connection, EVENTS.c.id.in_(pruned.event_ids))


def _update_status_cache(
    instance: DagsterInstance, key: AssetKey, definition: Any, pruned: PrunedPartitions
) -> None:
    """If a stock instance has built it anew, it lacks what was pruned before."""
    samples = definition.filter_valid_partition_keys(set(sorted(pruned.keys)[::_SAMPLE_EVERY]))
    if None in (instance.get_status_by_partition(key, samples, definition) or {}).values():
        instance.wipe_asset_cached_status([key])
        instance.get_status_by_partition(key, [], definition)


def _delete_events(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> None:
    ids = sa.select(EVENTS.c.id).where(condition)
    connection.execute(EVENT_TAGS.delete().where(EVENT_TAGS.c.event_id.in_(ids)))
    connection.execute(EVENTS.delete().where(condition))


def _by_partition(rows: Any) -> dict[str, list[Any]]:
    return grouped(rows, lambda row: row.partition)


def _old_values(
    events: Mapping[str, list[Any]], cutoff: datetime, wiped: datetime | None
) -> dict[str, Any]:
    """Return the old materializations that are their partition's only event."""
    values = [row for rows in events.values() for row in rows if row[2] == MATERIALIZATION]
    headline = max((row.id for row in values), default=0)
    return {
        row.partition: row
        for row in values
        if len(events[row.partition]) == 1
        and row.id != headline
        and (wiped or row.timestamp) <= row.timestamp < cutoff
    }


def _strays(definition: Any, keys: set[str]) -> set[str]:
    """Return the keys of another interval. Those before the start may become partitions again."""
    first = definition.get_first_partition_key() or ""
    return {key for key in keys - definition.filter_valid_partition_keys(keys) if key > first}


def _has_passed(results: list[Any], target: int) -> bool:
    """A partition with no check has nothing to lose either."""
    return [(row.execution_status, row.target) for row in results] in ([], [("SUCCEEDED", target)])
