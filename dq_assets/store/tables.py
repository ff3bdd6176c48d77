"""The store's tables. A change here needs a migration, and a new `schema.HEAD`."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
)

from dq_assets.store.ddl import counts, flags, key, optional, required

metadata = MetaData()


def _table(name: str, *parts: Any, **options: Any) -> Table:
    return Table(name, metadata, *parts, **options)


metrics = _table(
    "dq_metrics", *key(name=Text), *required(series_id=Integer), *optional(timestamp=JSON)
)

series = _table(
    "dq_series",
    *key(id=Integer),
    *required(metric=Text, fingerprint=Text, definition=JSON),
    *required(registered_at=Double, first_partition=BigInteger),
    *optional(config=Text, judged_with=Text, collected_at=Double, emptied_at=Double),
    *optional(polled=BigInteger, reread_through=BigInteger, live_from=BigInteger),
    *optional(gate_from=BigInteger, gate_through=BigInteger, unplaced_counted_at=Double),
    *optional(error=Text, bad_error=Text),
    *optional(failing_since=Double, failed_at=Double, failed_trigger=Double, rests_until=Double),
    *counts("revision", "tickets", "reopened_after", "failures", "lost_runs"),
    *counts("unplaced_rows", "slices", "dropped_slices"),
    *optional(looked_at=Double, look_at=Double, loaded_through=BigInteger, late_from=BigInteger),
    *optional(usual_load=Text, load_expected_at=Double, load_due_at=Double),
    *optional(reread_at=Double, tally=Text, tallied_from=BigInteger),
    *counts("lateness"),
    *flags("needs_wipe", "is_narrowed", "is_source_wide", "is_ahead", "is_retired"),
    UniqueConstraint("metric", "fingerprint", name="dq_series_definition"),
)

renames = _table(
    "dq_renames", *key(old_name=Text, new_name=Text), *required(holder=Text, revision=Integer)
)

series_spans = _table(
    "dq_series_spans",
    *key(series_id=Integer, kind=Text, span_start=BigInteger),
    *required(span_end=BigInteger),
    sqlite_with_rowid=False,
)

readings = _table(
    "dq_readings",
    *key(series_id=Integer, ticket=BigInteger, span_start=BigInteger),
    *required(span_end=BigInteger),
    sqlite_with_rowid=False,
)

memos = _table("dq_memos", *key(series_id=Integer), *required(content=Text))

usage = _table(
    "dq_usage",
    *key(table_name=Text, hour=BigInteger),
    *required(queries=Double, whole_scans=Double, rows=Double, billed_bytes=Double),
    sqlite_with_rowid=False,
)

late_windows = _table(
    "dq_late_windows",
    *key(series_id=Integer, window_start=BigInteger),
    *required(seconds_late=BigInteger),
    sqlite_with_rowid=False,
)

feeds = _table(
    "dq_feeds",
    *key(feed=Text),
    *required(looked_at=Double, is_open=Boolean, is_growing=Boolean),
    *optional(version=Text, inserted=BigInteger, rewrites=Text),
    *required(next_row=BigInteger),
)

loads = _table(
    "dq_loads",
    *key(feed=Text, first=BigInteger),
    *required(newest=BigInteger),
    *optional(rows=BigInteger, after=Double),
    *required(at=Double),
)

landings = _table(
    "dq_landings",
    *key(feed=Text, days=Integer, start=BigInteger),
    *required(loads=Integer, timed=Integer, late=Integer),
    *optional(longest_delay=Double),
    sqlite_with_rowid=False,
)

lapses = _table(
    "dq_lapses",
    *key(span_end=BigInteger, series_id=Integer, kind=Text),
    *required(span_start=BigInteger, series_ids=Text),
    sqlite_with_rowid=False,
)

digests = _table("dq_digests", *key(channel=Text), *required(covered_through=BigInteger))

slices = _table(
    "dq_slices",
    *key(series_id=Integer, id=Integer),
    *required(key=Text, first_start=BigInteger),
    *optional(last_start=BigInteger, retired_at=BigInteger),
)

points = _table(
    "dq_points",
    *key(series_id=Integer, slice_id=Integer, window_start=BigInteger),
    *required(window_end=BigInteger),
    *optional(value=Double),
    *required(row_count=BigInteger, table_is_empty=Boolean),
    *optional(detail=Text),
    *required(collected_at=Double, status=Text),
    *optional(expected=Double, lower=Double, upper=Double, reason=Text),
    *required(feedback=SmallInteger),
    *optional(former_level=Double, trace=LargeBinary),
    sqlite_with_rowid=False,
)

incidents = _table(
    "dq_incidents",
    *key(id=Integer),
    *required(group_id=Integer, table_name=Text, metric=Text),
    *required(series_id=Integer, slice_id=Integer, slice=Text),
    *required(window_start=BigInteger, window_end=BigInteger, points=Integer),
    *required(state=Text, severity=Text, opened_at=Double, is_news=Boolean, announced=Boolean),
    *optional(recovered_at=BigInteger, resolution=Text, closed_through=BigInteger),
    *optional(former_level=Double, new_level=Double),
    *optional(local_group_id=Integer, cause_id=Integer, assignee=Text),
    *flags("keeps_group", "is_accepted", "is_traced", "is_known", "outlasts_cause"),
    Index("dq_incidents_by_series", "series_id", "slice_id"),
    Index("dq_incidents_by_table", "table_name", "window_end"),
    Index("dq_incidents_by_group", "group_id"),
    Index("dq_incidents_by_local_group", "local_group_id"),
    Index("dq_incidents_to_trace", "is_traced", "table_name"),
    Index("dq_incidents_by_state", "state"),
    Index("dq_incidents_by_news", "is_news", "announced"),
    sqlite_autoincrement=True,
)

anomalies = _table(
    "dq_anomalies",
    *key(incident_id=Integer, position=Integer),
    *required(role=Text, start=BigInteger, end=BigInteger),
    *optional(value=Double, expected=Double, lower=Double, upper=Double),
    *required(reason=Text, side=Integer, size=Double),
    *required(is_clear=Boolean, is_empty=Boolean, is_easing=Boolean),
    Column("family", Text, nullable=False, server_default=""),
)

timelines = _table(
    "dq_timelines",
    *key(id=Integer),
    *required(incident_id=Integer, at=Double, kind=Text),
    *optional(detail=Text, actor=Text, note=Text, notice_id=Text, absorbed_id=Integer),
    Index("dq_timelines_by_incident", "incident_id"),
    sqlite_autoincrement=True,
)

threads = _table(
    "dq_threads",
    *key(id=Text),
    *required(channel=Text),
    *optional(incident_id=Integer, failure=Text),
    *required(is_open=Boolean),
    Index("dq_threads_by_incident", "incident_id"),
    Index("dq_threads_by_state", "is_open"),
)

outbox = _table(
    "dq_outbox",
    *key(id=Integer),
    *required(channel=Text, notice=JSON, state=Text),
    *required(queued_at=Double, attempts=Integer, due_at=Double),
    *optional(error=Text, thread=JSON(none_as_null=True)),
    Index("dq_outbox_by_state", "state", "channel", "id"),
    sqlite_autoincrement=True,
)

mutes = _table(
    "dq_mutes",
    *key(id=Integer),
    *optional(schedule=Text),
    *required(patterns=JSON, starts_at=BigInteger, ends_at=BigInteger),
    *optional(note=Text, actor=Text, lifted_at=BigInteger, lifted_by=Text),
    sqlite_autoincrement=True,
)

triggers = _table(
    "dq_triggers",
    *key(id=Integer),
    *required(uuid=Text),
    *optional(user_id=Text),
    *required(tables=JSON, metrics=JSON, received_at=Double),
    *optional(refusals=JSON),
    UniqueConstraint("uuid", name="dq_triggers_uuid"),
    Index("dq_triggers_by_user_id", "user_id"),
)

demands = _table(
    "dq_demands",
    *key(id=Integer),
    *required(metric=Text, series_id=Integer, target=BigInteger, received_at=Double),
    *required(judged_from=BigInteger, status=Text, incidents=Integer),
    *optional(error=Text, built_end=BigInteger, taken_at=Double),
    Index("dq_demands_by_target", "series_id", "target"),
    Index("dq_demands_by_status", "status"),
)

trigger_demands = _table(
    "dq_trigger_demands", *key(trigger_id=Integer, demand_id=Integer), *required(ignored=Boolean)
)

sessions = _table(
    "dq_sessions",
    *key(digest=Text),
    *required(expires_at=Double),
    *optional(person=JSON, token=Text),
)

tokens = _table(
    "dq_tokens",
    *key(digest=Text),
    *required(name=Text, role=Text, created_at=Double),
    *optional(created_by=Text, expires_at=Double, used_at=Double),
    *optional(revoked_at=Double, revoked_by=Text),
)

deployment = _table(
    "dq_deployment",
    *key(id=Integer),
    *optional(recipient=Text, served_at=Text, load_error=Text, recipient_seen_at=Double),
)

log_positions = _table("dq_log_positions", *key(log=Text), *required(position=BigInteger))

dagster_names = _table(
    "dq_dagster_names", *key(stem=Text, number=Integer, table_name=Text), *required(setting=Text)
)

lineage = _table(
    "dq_lineage", *key(origin=Text), *required(read_at=Double, digest=Text, nodes=JSON)
)

builds = _table(
    "dq_builds",
    *key(incident_id=Integer, asset=Text, at=Double),
    *required(run_id=Text),
    *optional(code_version=Text, former_version=Text, schema_change=Text),
    *required(is_last=Boolean),
)

catalogs = _table("dq_catalogs", *key(source=Text), *required(version=Text))

catalog_columns = _table(
    "dq_catalog_columns",
    *key(source=Text, position=Integer),
    *required(relation=Text, name=Text, type=Text, kind=Text),
    sqlite_with_rowid=False,
)
