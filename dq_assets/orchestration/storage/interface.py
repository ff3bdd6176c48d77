"""What a step has to tell Dagster about a partition, and what our own log can do with it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dagster import (
    AssetCheckEvaluation,
    AssetCheckSeverity,
    AssetKey,
    AssetMaterialization,
    AssetObservation,
    DagsterEventType,
    DagsterInstance,
    MetadataValue,
)

Metadata = Mapping[str, float | int | str | MetadataValue[Any] | None]


@dataclass(frozen=True, slots=True)
class CheckReport:
    passed: bool
    severity: AssetCheckSeverity
    description: str
    metadata: Metadata


@dataclass(frozen=True, slots=True)
class PartitionReport:
    partition_key: str
    metadata: Metadata
    check: CheckReport | None = None

    def materialization(self, key: AssetKey) -> AssetMaterialization:
        metadata = _plain(self.metadata)
        return AssetMaterialization(key, partition=self.partition_key, metadata=metadata)

    def observation(self, key: AssetKey) -> AssetObservation:
        return AssetObservation(key, partition=self.partition_key, metadata=_plain(self.metadata))

    def evaluation(self, key: AssetKey, check_name: str, target: Any) -> AssetCheckEvaluation:
        """`target` names the materialization that was checked."""
        assert self.check is not None
        return AssetCheckEvaluation(
            asset_key=key,
            check_name=check_name,
            passed=bool(self.check.passed),
            metadata=_plain(self.check.metadata),
            target_materialization_data=target,
            severity=self.check.severity,
            description=self.check.description,
            partition=self.partition_key,
        )


def _plain(metadata: Metadata) -> Metadata:
    """Dagster takes NumPy's floats, and then cannot serialize them."""
    return {k: float(value) if isinstance(value, float) else value for k, value in metadata.items()}


Reports = Mapping[AssetKey, Sequence[PartitionReport]]


class EventSource(NamedTuple):
    run_id: str
    job_name: str
    key: str


class FastLog(ABC):
    """What our own event log can do, told apart from a stock one without loading it."""

    @abstractmethod
    def store_reports(self, step: EventSource, check_name: str, reports: Reports) -> None:
        """Store each report's materialization together with its check evaluation, durably."""

    @abstractmethod
    def withdraw_plans(
        self, run_id: str, check_name: str, unreported: Mapping[AssetKey, Collection[str]]
    ) -> None:
        """Leave these partitions as they were before the run, and no check of these assets due."""

    @abstractmethod
    def withdraw_unread(self, run_id: str, ending: DagsterEventType) -> None:
        """Do the same for each step that a run leaves unfinished. Call it just before `ending`."""


def fast_log(instance: DagsterInstance) -> FastLog | None:
    """Ask our own instance class for it, so that no other's storage is touched."""
    return getattr(instance, "fast_log", None)
