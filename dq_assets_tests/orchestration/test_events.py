"""An event that is filled into a stencil is the one that Dagster's serializer would make."""

import json

import numpy as np
from dagster import AssetCheckSeverity, AssetKey, MetadataValue, serialize_value

from dq_assets.orchestration.internals import storage as internals
from dq_assets.orchestration.storage import events
from dq_assets.orchestration.storage.interface import CheckReport, EventSource, PartitionReport

STEP = EventSource("run", "job", "100%_step")
TEXTS = ["", 'a "b" \\ \n', "%s %% {0}", "é 🙂", "dq_mark_7391846205001"]
ENTRIES = [
    *TEXTS,
    *(0, -1, 2**70, 7391846205002, True, False, None),
    *(0.1, -1e300, float("inf"), np.float64(2.5)),
    *map(MetadataValue.md, TEXTS),
    *map(MetadataValue.timestamp, (1.5, 2.0)),
    *map(MetadataValue.url, ("/a", "/b%20")),
    *map(MetadataValue.text, TEXTS[:2]),
]


def test_events_equal_the_serializer_s():
    writer = events.StepEvents(STEP)

    def same(row, data, at):
        message = json.loads(row.event)["dagster_event"]["message"]
        whole = events.log_entry(STEP, row.dagster_event_type, message, data, at)
        assert json.loads(row.event) == json.loads(serialize_value(whole))

    for n, entry in enumerate(ENTRIES * 2):
        key, text, at = AssetKey(["dq", f"t {n}", "m"][: 2 + n % 2]), TEXTS[n % 5], n + 0.5
        metadata = {"50%": entry, "status": text}
        check = CheckReport(n % 3 > 0, list(AssetCheckSeverity)[n % 2], text, metadata)
        report = PartitionReport(f"2026-01-{n}", metadata, check)
        target = internals.AssetCheckEvaluationTargetMaterializationData(
            storage_id=n, run_id="run", timestamp=at
        )
        made = internals.StepMaterializationData(report.materialization(key))
        same(writer.materialization(key, report, at), made, at)
        same(writer.evaluation(key, report, "c", n, at), report.evaluation(key, "c", target), at)
        same(writer.plan(key, text, at), internals.AssetMaterializationPlannedData(key, text), at)
