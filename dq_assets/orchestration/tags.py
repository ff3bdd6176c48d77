"""Run tags, and other names that Dagster keeps stable but does not export."""

from typing import Any, TypeAlias

from dagster import DagsterEventType, DagsterRun, DagsterRunStatus

COLLECTION_TAG = "dq/collection"
DUE, ON_PURPOSE = "due", "range"
"""Values of the collection tag. A run without the tag reads its range on purpose."""
SOURCE_TAG = "dq/source"
HISTORY_TAG = "dq/history"
"""Marks a run that fills history, which must leave room in the queue for live work."""

BACKFILL_TAG = "dagster/backfill"
SENSOR_TAG = "dagster/sensor_name"
PRIORITY_TAG = "dagster/priority"
PARTITION_TAG = "dagster/partition"
RANGE_START_TAG = "dagster/asset_partition_range_start"
RANGE_END_TAG = "dagster/asset_partition_range_end"

TRIGGER_TAGS = {PRIORITY_TAG: "1"}
"""Those of a run that a trigger waits for."""

IMPLICIT_ASSET_JOB_NAME = "__ASSET_JOB"
FINISHED = [DagsterRunStatus.SUCCESS, DagsterRunStatus.FAILURE, DagsterRunStatus.CANCELED]
RUN_ENDINGS = [DagsterEventType[f"RUN_{status.name}"] for status in FINISHED]
UNFINISHED = [
    status for status in DagsterRunStatus if status not in (*FINISHED, DagsterRunStatus.MANAGED)
]

AssetJob: TypeAlias = Any
"""What `define_asset_job` returns."""


def range_tags(first_key: str, last_key: str) -> dict[str, str]:
    """Return the tags that give a run its partitions, both ends included."""
    return {RANGE_START_TAG: first_key, RANGE_END_TAG: last_key}


def partition_range(run: DagsterRun) -> tuple[str, str] | None:
    """Return the first and last of a run's partitions, if it has any."""
    first = run.tags.get(RANGE_START_TAG, run.tags.get(PARTITION_TAG))
    return (first, run.tags.get(RANGE_END_TAG, first)) if first else None
