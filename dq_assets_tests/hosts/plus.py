"""A stand-in for the Dagster+ API on loopback, which keeps what it is sent in a stock instance.

It answers the fields that dagster-cloud's storage classes ask for, as those classes read them, and
refuses any other.
"""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import dagster as dg
from dagster import deserialize_value, serialize_value

_FIELD = re.compile(r"(?:query|mutation) [^{]*\{\s*(?:(\w+)\s*\{\s*)?(\w+)")


def _entry(entry):
    return {
        "level": entry.level,
        "userMessage": entry.user_message,
        "runId": entry.run_id,
        "timestamp": entry.timestamp,
        "stepKey": entry.step_key,
        "pipelineName": entry.job_name,
        "dagsterEvent": entry.dagster_event and serialize_value(entry.dagster_event),
    }


def _record(record):
    return record and {
        "storageId": record.storage_id,
        "eventLogEntry": _entry(record.event_log_entry),
    }


def _page(page):
    return {
        "records": [*map(_record, page.records)],
        "cursor": page.cursor,
        "hasMore": page.has_more,
    }


def _key(text):
    return dg.AssetKey(json.loads(text))


class Api:
    """Each method is a field, and takes that field's variables."""

    def __init__(self, instance):
        self.instance, self.events, self.refused = instance, [], []

    def credits(self):
        """One for each step, and one for each partition that a step materializes."""
        kinds = [each.event_type_value for each in self.events]
        return kinds.count("STEP_START") + kinds.count("ASSET_MATERIALIZATION")

    def latestDefsStateInfo(self):
        return None

    def StoreEvent(self, eventRecord):
        sent, event = eventRecord, eventRecord["dagsterEvent"]
        if event:
            data = event["eventSpecificData"]
            event = dg.DagsterEvent(
                event["eventTypeValue"],
                event["pipelineName"],
                event_specific_data=data and deserialize_value(data),
                message=event["message"],
                step_key=event["stepKey"],
            )
            self.events.append(event)
        fields = ("level", "userMessage", "runId", "timestamp", "stepKey", "pipelineName")
        self.instance.handle_new_event(dg.EventLogEntry(None, *map(sent.get, fields), event))
        return {"ok": True}

    def getRecordsForRun(self, runId, cursor, ofType, ofTypes, limit, ascending=True):
        kinds = {dg.DagsterEventType(each) for each in ofTypes or [ofType] if each} or None
        return _page(self.instance.get_records_for_run(runId, cursor, kinds, limit, ascending))

    def fetchMaterializations(self, recordsFilter, limit, cursor, ascending):
        wanted = dg.AssetRecordsFilter(
            _key(recordsFilter["assetKey"]),
            recordsFilter.get("assetPartitions"),
            after_storage_id=recordsFilter.get("afterStorageId"),
            before_storage_id=recordsFilter.get("beforeStorageId"),
        )
        return _page(self.instance.fetch_materializations(wanted, limit, cursor, ascending))

    def getRunStatusChangeEventRecords(self, recordsFilter, limit, cursor, ascending):
        wanted = dg.RunStatusChangeRecordsFilter(
            dg.DagsterEventType(recordsFilter["eventType"]),
            after_storage_id=recordsFilter.get("afterStorageId"),
        )
        return _page(self.instance.fetch_run_status_changes(wanted, limit, cursor, ascending))

    def getPoolConfig(self):
        return dict.fromkeys(["poolGranularity", "defaultPoolLimit", "opGranularityRunBuffer"])

    def getAllAssetKeys(self):
        return [key.to_string() for key in self.instance.all_asset_keys()]

    def getAssetRecords(self, assetKeys):
        unused = ("lastRunId", "assetDetails", "cachedStatus", "lastObservationRecord")
        planned = ("lastPlannedMaterializationStorageId", "lastPlannedMaterializationRunId")
        return [
            {
                "storageId": each.storage_id,
                "assetEntry": {
                    "assetKey": {"path": each.asset_entry.asset_key.path},
                    "lastMaterializationRecord": _record(
                        each.asset_entry.last_materialization_record
                    ),
                    **dict.fromkeys([*unused, *planned]),
                },
            }
            for each in self.instance.get_asset_records([*map(_key, assetKeys)] or None)
        ]

    def getDynamicPartitions(self, partitionsDefName):
        return self.instance.get_dynamic_partitions(partitionsDefName)

    def AddDynamicPartitions(self, partitionsDefName, partitionKeys):
        self.instance.add_dynamic_partitions(partitionsDefName, partitionKeys)

    def addRun(self, serializedPipelineRun):
        self.instance.add_run(deserialize_value(serializedPipelineRun))
        return {}

    def getRunById(self, runId):
        run = self.instance.get_run_by_id(runId)
        return run and serialize_value(run)

    def getRunRecords(self, filters, limit, orderBy, ascending, cursor, bucketBy):
        wanted = dg.RunsFilter(
            filters["runIds"],
            filters["pipelineName"],
            [*map(dg.DagsterRunStatus, filters["statuses"])],
            {tag["key"]: tag["value"] for tag in filters["tags"]},
        )
        return [
            {
                "storageId": each.storage_id,
                "serializedPipelineRun": serialize_value(each.dagster_run),
                "createTimestamp": each.create_timestamp.timestamp(),
                "updateTimestamp": each.update_timestamp.timestamp(),
                "startTime": each.start_time,
                "endTime": each.end_time,
            }
            for each in self.instance.get_run_records(wanted, limit, orderBy, ascending, cursor)
        ]

    def hasPipelineSnapshot(self, pipelineSnapshotId):
        return self.instance.has_job_snapshot(pipelineSnapshotId)

    def addPipelineSnapshot(self, serializedPipelineSnapshot, snapshotId):
        self.instance.run_storage.add_job_snapshot(deserialize_value(serializedPipelineSnapshot))

    def hasExecutionPlanSnapshot(self, executionPlanSnapshotId):
        return self.instance.run_storage.has_execution_plan_snapshot(executionPlanSnapshotId)

    def addExecutionPlanSnapshot(self, serializedExecutionPlanSnapshot, snapshotId):
        plan = deserialize_value(serializedExecutionPlanSnapshot)
        return {"snapshotId": self.instance.run_storage.add_execution_plan_snapshot(plan)}


@contextmanager
def serve(api):
    """Give the port."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            try:
                group, field = _FIELD.search(asked["query"]).groups()
                data = {field: getattr(api, field)(**asked["variables"])}
                answer = {"data": {group: data} if group else data}
            except Exception as error:
                api.refused.append(repr(error))
                answer = {"errors": [repr(error)]}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
