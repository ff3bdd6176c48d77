"""An event log that writes asset events in bulk, into the rows that Dagster's queries expect."""

import time
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from dagster import AssetKey, EventLogEntry

from dq_assets.orchestration.internals.storage import ASSETS, EVENTS
from dq_assets.orchestration.storage.events import (
    EVALUATION,
    EVALUATION_PLANNED,
    MATERIALIZATION_PLANNED,
    EventRow,
    StepEvents,
    event_record,
)
from dq_assets.orchestration.storage.interface import EventSource, FastLog, PartitionReport, Reports
from dq_assets.orchestration.storage.open_plans import OpenPlans
from dq_assets.orchestration.storage.statuses import StatusQueries
from dq_assets.store.bulk import in_batches

Row = tuple[object, ...]
_Timed = tuple[AssetKey, PartitionReport, float]

# One transaction holds about this many partitions: other writers wait for it, and it is in memory.
_BATCH_PARTITIONS = 2_000

_INSERT_EVENTS = f"INSERT INTO event_logs ({', '.join(EventRow._fields)}) VALUES %s"
_UPSERT_ASSETS = """
    INSERT INTO asset_keys (asset_key, last_run_id, last_materialization_timestamp) VALUES %s
    ON CONFLICT (asset_key) DO UPDATE SET last_run_id = excluded.last_run_id,
        last_materialization_timestamp = excluded.last_materialization_timestamp"""
_UPSERT_LAST_MATERIALIZATIONS = """
    INSERT INTO asset_keys (asset_key, last_materialization) VALUES %s
    ON CONFLICT (asset_key) DO UPDATE SET last_materialization = excluded.last_materialization"""
_STATUSES = {True: "SUCCEEDED", False: "FAILED"}
CHECK_KEY = ("asset_key", "check_name", "run_id", "partition")
CHECK_RESULT = (
    *("execution_status", "evaluation_event", "evaluation_event_timestamp"),
    *("materialization_event_storage_id", "evaluation_event_storage_id"),
)
INTO_CHECKS = f"INTO asset_check_executions ({', '.join(CHECK_KEY + CHECK_RESULT)}) VALUES %s"


class _Check(NamedTuple):
    row: EventRow
    asset: Any
    name: str
    partitions: Sequence[str]
    status: str
    target_id: int | None = None


class BulkEventLog(OpenPlans, StatusQueries, FastLog):
    """The part that SQLite and PostgreSQL share."""

    replace_checks: str
    """Inserts check executions. One that replaces its plan gets a new id, since the highest id
    is the asset's headline."""

    _finished_migrations: frozenset[str] = frozenset()

    @abstractmethod
    def insert(self, connection: sa.Connection, sql: str, rows: Sequence[Row]) -> Sequence[int]:
        """Insert rows, which go where `sql` has `%s`. Return their ids in order, if all are new."""

    def durable_transaction(self) -> AbstractContextManager[sa.Connection]:
        return self.index_transaction()

    @cached_property
    def _tables(self) -> frozenset[str]:
        with self.index_connection() as connection:
            return frozenset(sa.inspect(connection).get_table_names())

    def has_table(self, table_name: str) -> bool:
        return table_name in self._tables

    def has_secondary_index(self, name: str) -> bool:
        if name not in self._finished_migrations:
            query = "SELECT name FROM secondary_indexes WHERE migration_completed IS NOT NULL"
            with self.index_connection() as connection:
                self._finished_migrations = frozenset(connection.exec_driver_sql(query).scalars())
        return name in self._finished_migrations

    def _has_asset_key_col_on_connection(self, conn: sa.Connection, column_name: str) -> bool:
        return column_name in ASSETS.c

    @property
    def supports_partition_subset_in_asset_materialization_planned_events(self) -> bool:
        # Dagster then hands over one event for an asset's whole range, which `_plan` expands.
        return True

    def store_event(self, event: EventLogEntry) -> None:
        self.store_event_batch([event])

    def store_event_batch(self, events: Sequence[EventLogEntry]) -> None:
        listed: dict[int, list[str]] = {}  # A run's assets share one subset, which is slow to list.
        plans: list[tuple[EventLogEntry, list[str]]] = []
        for event in events:
            data = event.dagster_event
            kind = data and data.event_type_value
            subset = getattr(data and data.event_specific_data, "partitions_subset", None)
            if kind in (MATERIALIZATION_PLANNED, EVALUATION_PLANNED) and subset is not None:
                if id(subset) not in listed:
                    listed[id(subset)] = list(subset.get_partition_keys())
                if keys := listed[id(subset)]:
                    plans.append((event, keys))
                    continue
            if data and (data.asset_key or kind in (EVALUATION, EVALUATION_PLANNED)):
                super().store_event(event)
            else:
                with self.index_connection() as connection:
                    connection.execute(EVENTS.insert(), self._event_to_row(event))
        widest = max(map(len, listed.values()), default=0)
        for batch in in_batches(plans, _BATCH_PARTITIONS // (widest + 1) + 1):
            self._plan(batch)

    def _plan(self, events: Sequence[tuple[EventLogEntry, list[str]]]) -> None:
        """Store planned events as stock storage would: with a row for each partition."""
        plans: list[EventRow] = []
        checks: list[_Check] = []
        for event, keys in events:
            data: Any = event.get_dagster_event().event_specific_data
            writer = _writer(EventSource(event.run_id, event.job_name or "", event.step_key or ""))
            if event.get_dagster_event().event_type_value == MATERIALIZATION_PLANNED:
                plans += (writer.plan(data.asset_key, key, event.timestamp) for key in keys)
            else:
                row, asset = writer.check_plan(data, event.timestamp), data.asset_key.to_string()
                checks.append(_Check(row, asset, data.check_name, keys, "PLANNED"))
        with self.index_transaction() as connection:
            if plans:
                self._insert_asset_events(connection, plans)
            self._insert_checks(connection, checks)

    def store_reports(self, step: EventSource, check_name: str, reports: Reports) -> None:
        writer = _writer(step)
        for batch in in_batches(self._timed(step.run_id, reports), _BATCH_PARTITIONS):
            rows = [writer.materialization(*each) for each in batch]
            with self.durable_transaction() as connection:
                ids = self._insert_asset_events(connection, rows)
                last = {row.asset_key: (id, row.event) for id, row in zip(ids, rows, strict=True)}
                latest = [(asset, event_record(*each)) for asset, each in last.items()]
                self.insert(connection, _UPSERT_LAST_MATERIALIZATIONS, latest)
                checks = []
                for (key, report, at), row, target in zip(batch, rows, ids, strict=True):
                    if report.check:
                        event = writer.evaluation(key, report, check_name, target, at)
                        result = [report.partition_key], _STATUSES[bool(report.check.passed)]
                        checks.append(_Check(event, row.asset_key, check_name, *result, target))
                self._insert_checks(connection, checks)

    def _timed(self, run_id: str, reports: Reports) -> Iterator[_Timed]:
        # The UI tells an asset's events apart by their milliseconds, so they are spread over the
        # time since the run's last event.
        since = None
        for key, partitions in reports.items():
            now, gap = time.time(), 0.0
            if len(partitions) > 1:
                since = since or self._last_event_time(run_id)
                gap = min(max(now - since, 0) / len(partitions), 0.001)
            for position, report in enumerate(partitions, 1 - len(partitions)):
                yield key, report, now + gap * position

    def _last_event_time(self, run_id: str) -> float:
        table = EVENTS.c
        query = sa.select(table.timestamp).where(table.run_id == run_id).order_by(table.id.desc())
        with self.index_connection() as connection:
            moment: datetime = connection.execute(query.limit(1)).scalar_one()
        return moment.replace(tzinfo=UTC).timestamp()

    def _insert_asset_events(
        self, connection: sa.Connection, rows: list[EventRow]
    ) -> Sequence[int]:
        # Dagster follows an asset's events by id, so they must commit in the order of their ids.
        # Updating the assets' own rows first locks them, and sorting rules out a deadlock.
        assets = {row.asset_key: (row.asset_key, row.run_id, row.timestamp) for row in rows}
        self.insert(connection, _UPSERT_ASSETS, sorted(assets.values()))
        return self.insert(connection, _INSERT_EVENTS, rows)

    def _insert_checks(self, connection: sa.Connection, checks: Sequence[_Check]) -> None:
        """Insert check events, each with the executions that point to it."""
        if checks:
            ids = self.insert(connection, _INSERT_EVENTS, [check.row for check in checks])
            executions = [
                (asset, name, row.run_id, key, status, row.event, row.timestamp, target, id)
                for (row, asset, name, keys, status, target), id in zip(checks, ids, strict=True)
                for key in keys
            ]
            self.insert(connection, self.replace_checks, executions)


_writer = lru_cache(maxsize=16)(StepEvents)
