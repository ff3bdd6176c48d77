"""Asset events as Dagster's serializer packs them."""

import logging
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from dagster import (
    AssetKey,
    DagsterEvent,
    EventLogEntry,
    EventLogRecord,
    MarkdownMetadataValue,
    TimestampMetadataValue,
    UrlMetadataValue,
    deserialize_value,
)

from dq_assets.orchestration.internals.storage import (
    AssetCheckEvaluationTargetMaterializationData,
    AssetMaterializationPlannedData,
    StepMaterializationData,
    pack_value,
)
from dq_assets.orchestration.storage.interface import EventSource, Metadata, PartitionReport
from dq_assets.orchestration.storage.stencils import Stencils, encode

MATERIALIZATION = "ASSET_MATERIALIZATION"
MATERIALIZATION_PLANNED = "ASSET_MATERIALIZATION_PLANNED"
EVALUATION = "ASSET_CHECK_EVALUATION"
EVALUATION_PLANNED = "ASSET_CHECK_EVALUATION_PLANNED"

_WRAPPED = (MarkdownMetadataValue, TimestampMetadataValue, UrlMetadataValue)
_Shape = tuple[tuple[str, type | None], ...]
"""The names in some metadata, each with the class that holds its value, if any."""
_name = lru_cache(maxsize=16)(AssetKey.to_string)


class EventRow(NamedTuple):
    run_id: str
    event: str
    dagster_event_type: str
    timestamp: str
    step_key: str
    asset_key: str | None = None
    partition: str | None = None


class StepEvents:
    """The events of one step, as rows of the log."""

    def __init__(self, step: EventSource) -> None:
        self._step, self._stencils = step, Stencils()

    def plan(self, key: AssetKey, partition: str, at: float) -> EventRow:
        data = AssetMaterializationPlannedData
        row = self._row(MATERIALIZATION_PLANNED, "Planned.", (), data, at, key, partition)
        return EventRow(*row, _name(key), partition)

    def check_plan(self, ranged: Any, at: float) -> EventRow:
        """Leave out the range, since the text is stored with each of its partitions."""

        def data(key: AssetKey, name: str) -> Any:
            return type(ranged)(asset_key=key, check_name=name)

        values = ranged.asset_key, ranged.check_name
        return EventRow(*self._row(EVALUATION_PLANNED, "Planned.", (), data, at, *values))

    def materialization(self, key: AssetKey, report: PartitionReport, at: float) -> EventRow:
        shape, entries = _taken_apart(report.metadata)

        def data(key: AssetKey, partition: str, *entries: Any) -> Any:
            alike = PartitionReport(partition, _put_together(shape, entries))
            return StepMaterializationData(alike.materialization(key))

        values = report.partition_key, *entries
        row = self._row(MATERIALIZATION, "Materialized value.", shape, data, at, key, *values)
        return EventRow(*row, _name(key), report.partition_key)

    def evaluation(
        self, key: AssetKey, report: PartitionReport, name: str, target_id: int, at: float
    ) -> EventRow:
        """Return an evaluation of the materialization `target_id`, made at the same time."""
        check = report.check
        assert check is not None
        shape, entries = _taken_apart(check.metadata)

        def data(
            key: AssetKey, partition: str, text: str, id: int, at: float, *entries: Any
        ) -> Any:
            target = AssetCheckEvaluationTargetMaterializationData(
                storage_id=id, run_id=self._step.run_id, timestamp=at
            )
            alike = replace(check, description=text, metadata=_put_together(shape, entries))
            return PartitionReport(partition, {}, alike).evaluation(key, name, target)

        message = "Check passed." if check.passed else "Check did not pass."
        values = report.partition_key, check.description, target_id, at, *entries
        whole = name, check.severity, shape
        return EventRow(*self._row(EVALUATION, message, whole, data, at, key, *values))

    def _row(
        self,
        kind: str,
        message: str,
        shape: Hashable,
        data: Callable[..., Any],
        at: float,
        key: AssetKey,
        *values: Any,
    ) -> tuple[str, str, str, str, str]:
        depth = len(key.path)

        def serialize(at: float, *values: Any) -> str:
            made = data(AssetKey(values[:depth]), *values[depth:])
            entry: Any = log_entry(self._step, kind, message, made, at)
            return encode(pack_value(entry))

        text = self._stencils.text((kind, message, shape, depth), serialize, at, *key.path, *values)
        return self._step.run_id, text, kind, _sql_time(at), self._step.key


def _taken_apart(metadata: Metadata) -> tuple[_Shape, list[Any]]:
    shape, entries = [], []
    for name, entry in metadata.items():
        kind = type(entry) if isinstance(entry, _WRAPPED) else None
        value = entry.value if isinstance(entry, _WRAPPED) else entry
        shape.append((name, kind))
        entries.append(float(value) if isinstance(value, float) else value)
    return tuple(shape), entries


def _put_together(shape: _Shape, entries: Sequence[Any]) -> Metadata:
    pairs = zip(shape, entries, strict=True)
    return {name: kind(value) if kind else value for (name, kind), value in pairs}


@lru_cache(maxsize=1)
def _sql_time(timestamp: float) -> str:
    """Return a time as SQLAlchemy stores it in SQLite, which PostgreSQL reads too."""
    return datetime.fromtimestamp(timestamp, UTC).isoformat(" ", "microseconds")[:26]


def log_entry(
    step: EventSource, kind: str, message: str, data: Any, timestamp: float
) -> EventLogEntry:
    run_id, job, key = step.run_id, step.job_name, step.key or None
    event = DagsterEvent(kind, job, event_specific_data=data, message=message, step_key=key)
    return EventLogEntry(None, logging.DEBUG, "", run_id, timestamp, key, job, event)  # type: ignore[no-untyped-call]


def event_record(storage_id: int, entry: str) -> str:
    record = EventLogRecord(storage_id, deserialize_value(entry, EventLogEntry))
    return encode(pack_value(record))
