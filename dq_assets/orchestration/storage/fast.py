"""The storage class that `dagster.yaml` names, and whether it fits the installed Dagster."""

import inspect
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from dagster import AssetCheckSeverity, AssetKey, StringSource, deserialize_value

from dq_assets.orchestration.internals.storage import MEMBERS, ConfigurableClass, DagsterStorage
from dq_assets.orchestration.storage.events import StepEvents
from dq_assets.orchestration.storage.interface import CheckReport, EventSource, PartitionReport
from dq_assets.orchestration.storage.schema import ensure_schema
from dq_assets.orchestration.storage.sqlite import (
    SqliteEventLog,
    SqliteRuns,
    SqliteSchedules,
    open_sqlite,
)
from dq_assets.orchestration.storage.stock import postgres_url


class DqStorage(DagsterStorage[Any], ConfigurableClass):
    """Named in `dagster.yaml` under `storage.custom`.

    The URL is read from `DQ_STORE_URL` here, not passed as configuration, because Dagster shows
    configuration in its UI and copies it into the command lines of its workers.
    """

    inst_data: Any = None
    run_storage: Any = None
    event_log_storage: Any = None
    schedule_storage: Any = None

    def __init__(self, base_dir: str, inst_data: Any = None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.inst_data = inst_data
        parts: tuple[Any, Any, Any]
        if url := postgres_url():
            from dq_assets.orchestration.storage.postgres import open_postgres

            parts = open_postgres(url)
        else:
            parts = open_sqlite(Path(base_dir).absolute())
        self.run_storage, self.event_log_storage, self.schedule_storage = parts
        ensure_schema(self, Path(base_dir))

    @classmethod
    def config_type(cls) -> dict[str, Any]:
        return {"base_dir": StringSource}

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Mapping[str, Any]) -> Self:
        return cls(config_value["base_dir"], inst_data)


def check_fit() -> None:
    """Raise if the installed Dagster lacks something that this storage relies on."""
    for owner, names in MEMBERS:
        for name in names.split():
            if not hasattr(owner, name):
                raise AttributeError(f"{name} is gone")
    for ours in (DqStorage, SqliteRuns, SqliteEventLog, SqliteSchedules):
        if inspect.isabstract(ours):
            raise TypeError(f"{', '.join(sorted(ours.__abstractmethods__))} is new")
    events, key = StepEvents(EventSource("run", "job", "step")), AssetKey("asset")
    report = PartitionReport("partition", {}, CheckReport(True, AssetCheckSeverity.WARN, "", {}))
    deserialize_value(events.plan(key, "partition", 0.0).event)
    deserialize_value(events.materialization(key, report, 0.0).event)
    deserialize_value(events.evaluation(key, report, "check", 1, 0.0).event)
