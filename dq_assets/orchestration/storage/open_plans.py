"""Taking back what a run announced and then did not do.

Dagster plans every partition of a run's range. A plan that nothing follows hides the partition's
earlier check result and, if the run fails for any reason, marks the partition as failed.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from dagster import (
    AssetKey,
    DagsterEvent,
    DagsterEventType,
    EventLogEntry,
    deserialize_value,
    serialize_value,
)

from dq_assets.core.grouping import grouped
from dq_assets.orchestration.internals.storage import ASSETS, CHECKS, EVENTS, SqlEventLogStorage
from dq_assets.orchestration.runs.failed import is_interruption
from dq_assets.orchestration.storage.events import (
    EVALUATION_PLANNED,
    MATERIALIZATION,
    MATERIALIZATION_PLANNED,
)
from dq_assets.store.bulk import in_batches


def is_followed_by(*kinds: str) -> sa.Exists:
    later = EVENTS.alias().c
    return sa.exists().where(
        later.asset_key == EVENTS.c.asset_key,
        later.dagster_event_type.in_(kinds),
        later.partition == EVENTS.c.partition,
        later.id > EVENTS.c.id,
    )


IS_PLAN = EVENTS.c.dagster_event_type == MATERIALIZATION_PLANNED
IS_FULFILLED = is_followed_by(MATERIALIZATION)

_KEYS_PER_STATEMENT = 500
_RUN, _ASSET = sa.bindparam("run", type_=sa.Text), sa.bindparam("asset", type_=sa.Text)
_PLANS = sa.select(EVENTS.c.id, EVENTS.c.asset_key, EVENTS.c.partition, EVENTS.c.step_key)
_PLANS_OF_PARTITIONS = _PLANS.where(
    EVENTS.c.asset_key == _ASSET,
    IS_PLAN,
    EVENTS.c.partition.in_(sa.bindparam("keys", expanding=True)),
    EVENTS.c.run_id == _RUN,
)
_OPEN_PLANS = _PLANS.where(
    EVENTS.c.run_id == _RUN, IS_PLAN, EVENTS.c.partition.is_not(None), ~IS_FULFILLED
)
_PLANNED_CHECKS = CHECKS.delete().where(
    CHECKS.c.asset_key.in_(sa.bindparam("assets", expanding=True)),
    CHECKS.c.check_name == sa.bindparam("check"),
    CHECKS.c.run_id == _RUN,
    CHECKS.c.execution_status == "PLANNED",
)
_STEP_ENDINGS = ("STEP_SUCCESS", "STEP_FAILURE", "STEP_SKIPPED")


class OpenPlans(SqlEventLogStorage):
    def withdraw_plans(
        self, run_id: str, check_name: str, unreported: Mapping[AssetKey, Collection[str]]
    ) -> None:
        with self.index_transaction() as connection:
            plans: list[Any] = []
            for key, partitions in unreported.items():
                for keys in in_batches(partitions, _KEYS_PER_STATEMENT):
                    scope = {"run": run_id, "asset": key.to_string(), "keys": keys}
                    plans += connection.execute(_PLANS_OF_PARTITIONS, scope)
            _delete_plans(connection, plans)
            _delete_planned_checks(connection, run_id, check_name, unreported)

    def withdraw_unread(self, run_id: str, ending: DagsterEventType) -> None:
        """A step that failed keeps its plans, and so do a failed run's partitions with no value."""
        has_failed = ending is DagsterEventType.RUN_FAILURE
        with self.index_connection() as connection:
            steps = connection.execute(_of_run(run_id, *_STEP_ENDINGS)).all()
            ended = {step.step_key for step in steps if _is_final(step, has_failed)}
            if ending is DagsterEventType.RUN_SUCCESS and all(s.step_key in ended for s in steps):
                return
            checks = _planned_checks(connection, run_id, ended)
            plans = connection.execute(_OPEN_PLANS, {"run": run_id}).all()
        going: list[Any] = []
        failing: dict[AssetKey, set[str]] = {}
        unread = (plan for plan in plans if plan.step_key not in ended)
        for asset, some in grouped(unread, lambda plan: plan.asset_key).items():
            key: Any = AssetKey.from_db_string(asset)
            if has_failed:
                with_value = self._instance.get_materialized_partitions(key)
                failing[key] = {plan.partition for plan in some} - with_value
            going += (plan for plan in some if plan.partition not in failing.get(key, ()))
        with self.index_transaction() as connection:
            _delete_plans(connection, going)
            for check in checks:
                # A check with no partition is a gate, or a user's own.
                column, kept = CHECKS.c.partition, failing.get(check.asset_key, ())
                statement = _PLANNED_CHECKS.where(column.is_not(None), column.not_in(kept))
                scope = {"assets": [check.asset_key.to_string()], "check": check.check_name}
                connection.execute(statement, {**scope, "run": run_id})

    def delete_events(self, run_id: str) -> None:
        """Keep a deleted run's values, as retention does: their partitions stay materialized."""
        with self.index_transaction() as connection:
            checks = _planned_checks(connection, run_id, ())
            for name, some in grouped(checks, lambda check: check.check_name).items():
                _delete_planned_checks(connection, run_id, name, [each.asset_key for each in some])
            _delete_plans(connection, connection.execute(_OPEN_PLANS, {"run": run_id}).all())
            is_no_value = EVENTS.c.asset_key.is_(None) | IS_PLAN
            connection.execute(EVENTS.delete().where(EVENTS.c.run_id == run_id, is_no_value))
        if self.supports_global_concurrency_limits:
            self.free_concurrency_slots_for_run(run_id)


def _of_run(run_id: str, *kinds: str) -> sa.Select[Any]:
    columns = EVENTS.c.step_key, EVENTS.c.dagster_event_type, EVENTS.c.event
    return sa.select(*columns).where(EVENTS.c.run_id == run_id, columns[1].in_(kinds))


def _event(row: Any) -> DagsterEvent:
    return deserialize_value(row.event, EventLogEntry).get_dagster_event()


def _is_final(step: Any, has_run_failed: bool) -> bool:
    """Dagster shows a step's failure on its partitions only if the whole run fails."""
    if step.dagster_event_type == "STEP_FAILURE":
        return has_run_failed and not is_interruption(_event(step))
    return bool(step.dagster_event_type == "STEP_SUCCESS")


def _planned_checks(connection: sa.Connection, run_id: str, but: Collection[str]) -> list[Any]:
    rows = connection.execute(_of_run(run_id, EVALUATION_PLANNED))
    return [_event(row).event_specific_data for row in rows if row.step_key not in but]


def _delete_planned_checks(
    connection: sa.Connection, run_id: str, check_name: str, assets: Collection[AssetKey]
) -> None:
    for some in in_batches((key.to_string() for key in assets), _KEYS_PER_STATEMENT):
        connection.execute(_PLANNED_CHECKS, {"assets": some, "check": check_name, "run": run_id})


def _delete_plans(connection: sa.Connection, plans: Sequence[Any]) -> None:
    """Delete them, and have Dagster work out again which of their assets' partitions failed."""
    for assets in in_batches(sorted({plan.asset_key for plan in plans}), _KEYS_PER_STATEMENT):
        caches = sa.select(ASSETS.c.asset_key, ASSETS.c.cached_status_data).where(
            ASSETS.c.asset_key.in_(assets), ASSETS.c.cached_status_data.is_not(None)
        )
        for asset, text in connection.execute(caches.order_by(ASSETS.c.asset_key)).all():
            cache: Any = deserialize_value(text)
            # The rest of it stays, since a stock reader has no other word of pruned partitions.
            cache = cache._replace(
                serialized_failed_partition_subset=None,
                earliest_in_progress_materialization_event_id=1,
            )
            update = ASSETS.update().values(cached_status_data=serialize_value(cache))
            connection.execute(update.where(ASSETS.c.asset_key == asset))
    for ids in in_batches([plan.id for plan in plans], _KEYS_PER_STATEMENT):
        connection.execute(EVENTS.delete().where(EVENTS.c.id.in_(ids)))
