"""What the UI asks about partitions, answered for the pruned ones too.

Dagster adds up a check's partitions one at a time: seconds for a year of hours. This uses ranges.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from dagster import (
    AssetCheckKey,
    AssetKey,
    AssetMaterialization,
    AssetRecordsFilter,
    EventLogRecord,
    EventRecordsResult,
    RunsFilter,
    TimeWindow,
    TimeWindowPartitionsDefinition,
)

from dq_assets.core.grouping import grouped
from dq_assets.core.spans import Span, union
from dq_assets.orchestration.definitions.partitions import DATE_KEY, TIME_KEY
from dq_assets.orchestration.internals.storage import SqlEventLogStorage, StepMaterializationData
from dq_assets.orchestration.storage.events import MATERIALIZATION, log_entry
from dq_assets.orchestration.storage.interface import EventSource
from dq_assets.orchestration.storage.pruned_partitions import (
    PrunedPartitions,
    as_ranges,
    is_time_key,
    keys_in,
)

_NOTE = (
    "Past retention: Dagster no longer has this partition's value, nor the exact time when it "
    "was read. The explorer has the value, and materializing the partition brings it back here."
)


class StatusQueries(SqlEventLogStorage):
    """Each query reads the observation second, so as to miss no partition that is being pruned."""

    def get_asset_check_state(self, keys: Sequence[tuple[AssetCheckKey, Any]]) -> Any:
        ours = {key: definition for key, definition in keys if _is_like_ours(definition)}
        states = dict(super().get_asset_check_state([each for each in keys if each[0] not in ours]))
        results = grouped(self.get_asset_check_partition_info(list(ours)), lambda r: r.check_key)
        for key, definition in ours.items():
            states[key] = self._state(key, definition, results.get(key, []))
        return states

    def _state(self, key: AssetCheckKey, definition: Any, results: list[Any]) -> Any:
        by_status = grouped(results, lambda result: result.latest_execution_status.name)
        plans = by_status.pop("PLANNED", [])
        run_ids = list({plan.latest_planned_run_id for plan in plans})
        runs = self._instance.get_runs(RunsFilter(run_ids=run_ids)) if run_ids else []
        empty = self.get_checkpointed_asset_check_state([key])[key]
        state = empty.with_updates(key, definition, plans, {run.run_id: run.status for run in runs})

        settled = {
            status: {each.partition_key for each in some if each.is_current and each.partition_key}
            for status, some in by_status.items()
        }
        if passed := PrunedPartitions.read(self, key.asset_key).passed.get(key.name):
            passed -= self.get_materialized_partitions(key.asset_key)
            passed -= {result.partition_key for result in results}
            settled.setdefault("SUCCEEDED", set()).update(passed)
        subsets = {
            status: type(subset)(key=key, value=_subset(definition, settled[status.name]))
            if status.name in settled
            else subset
            for status, subset in state.subsets.items()
        }
        return type(state)(
            latest_storage_id=0, subsets=subsets, in_progress_runs=state.in_progress_runs
        )

    def fetch_materializations(
        self,
        records_filter: AssetKey | AssetRecordsFilter,
        limit: int,
        cursor: str | None = None,
        ascending: bool = False,
    ) -> EventRecordsResult:
        """Answer for a pruned partition, when it is asked for by name, with what became of it."""
        page = super().fetch_materializations(records_filter, limit, cursor, ascending)
        if cursor or len(page.records) == limit or isinstance(records_filter, AssetKey):
            return page
        key, wanted = records_filter.asset_key, records_filter.asset_partitions
        absent = set(wanted or ()) - {record.partition_key for record in page.records}
        if not absent or records_filter != AssetRecordsFilter(key, wanted):
            return page
        pruned = PrunedPartitions.read(self, key)
        notes = []
        for partition in sorted(absent & pruned.keys)[: limit - len(page.records)]:
            data = StepMaterializationData(
                AssetMaterialization(key, _NOTE, {"note": _NOTE}, partition)
            )
            entry = log_entry(EventSource("", "", ""), MATERIALIZATION, _NOTE, data, pruned.read_by)
            notes.append(EventLogRecord(pruned.event_ids[-1], entry))
        merged = [*notes, *page.records] if ascending else [*page.records, *notes]
        return page._replace(records=merged)


def _is_like_ours(definition: object) -> bool:
    """Only with such keys do equal steps in the key mean equal steps among the partitions."""
    return isinstance(definition, TimeWindowPartitionsDefinition) and (
        definition.fmt == DATE_KEY or (definition.fmt, definition.timezone) == (TIME_KEY, "UTC")
    )


def _subset(definition: Any, keys: Iterable[str]) -> Any:
    windows = [
        TimeWindow(*(datetime.fromtimestamp(edge, UTC) for edge in span))
        for span in union(_spans(definition, keys))
    ]
    return definition.partitions_subset_class(definition, None, windows)


def _spans(definition: Any, keys: Iterable[str]) -> Iterator[Span]:
    def span_of(key: str) -> Span:
        start, end = definition.time_window_for_partition_key(key)
        return Span(int(start.timestamp()), int(end.timestamp()))

    for each in as_ranges(filter(is_time_key, keys)):
        first, last, _ = each
        second = next((key for key in keys_in([each]) if key != first), last)
        is_valid = all(map(definition.has_partition_key, (first, second, last)))
        if is_valid and span_of(first).end == span_of(second).start:
            yield Span(span_of(first).start, span_of(last).end)
        else:
            yield from map(span_of, filter(definition.has_partition_key, keys_in([each])))
