"""The private Dagster names that the fast storage is built on."""

# ruff: noqa: F401
# mypy: implicit-reexport

from pathlib import Path

import dagster
from dagster._core.definitions.asset_checks.asset_check_evaluation import (
    AssetCheckEvaluationTargetMaterializationData,
)
from dagster._core.events import AssetMaterializationPlannedData, StepMaterializationData
from dagster._core.storage.base_storage import DagsterStorage
from dagster._core.storage.event_log.polling_event_watcher import SqlPollingEventWatcher
from dagster._core.storage.event_log.schema import SqlEventLogStorageMetadata
from dagster._core.storage.event_log.sql_event_log import SqlEventLogStorage
from dagster._core.storage.runs.schema import RunStorageSqlMetadata
from dagster._core.storage.runs.sqlite.sqlite_run_storage import SqliteRunStorage
from dagster._core.storage.schedules.schema import ScheduleStorageSqlMetadata
from dagster._core.storage.schedules.sqlite.sqlite_schedule_storage import SqliteScheduleStorage
from dagster._serdes import ConfigurableClass, pack_value

TABLES = {
    table.name: table
    for schema in (RunStorageSqlMetadata, SqlEventLogStorageMetadata, ScheduleStorageSqlMetadata)
    for table in schema.sorted_tables
}
EVENTS, EVENT_TAGS = TABLES["event_logs"], TABLES["asset_event_tags"]
ASSETS, CHECKS = TABLES["asset_keys"], TABLES["asset_check_executions"]
MIGRATIONS = Path(dagster.__file__).parent / "_core/storage/alembic/versions"

MEMBERS = (
    (SqlEventLogStorage, "_event_to_row _has_asset_key_col_on_connection index_transaction"),
    (SqlEventLogStorage, "get_asset_check_state reindex_events reindex_assets"),
    (SqlEventLogStorage, "get_asset_check_partition_info get_checkpointed_asset_check_state"),
    (SqlEventLogStorage, "supports_partition_subset_in_asset_materialization_planned_events"),
    (SqliteRunStorage, "connect has_run_stats_index_cols has_backfill_id_column"),
    (SqliteScheduleStorage, "connect"),
    (EVENTS.c, "run_id event dagster_event_type timestamp step_key asset_key partition"),
    (ASSETS.c, "last_materialization last_run_id last_materialization_timestamp"),
    (ASSETS.c, "wipe_timestamp cached_status_data"),
    (CHECKS.c, "asset_key check_name run_id partition execution_status evaluation_event"),
    (CHECKS.c, "evaluation_event_timestamp evaluation_event_storage_id"),
    (CHECKS.c, "materialization_event_storage_id"),
)
"""What we override, call or write to."""
