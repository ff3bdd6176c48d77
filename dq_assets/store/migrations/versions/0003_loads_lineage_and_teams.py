"""Tables' loads and costs, their lineage, and what a team needs."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Integer, Text

from dq_assets.store.ddl import counts, flags, key, optional, required

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _learn_loads()
    _trace_incidents()
    op.add_column("dq_series", *flags("is_retired"))
    op.create_table(
        "dq_renames", *key(old_name=Text, new_name=Text), *required(holder=Text, revision=Integer)
    )
    _keep_costs()
    _tell_people_apart()
    _assign_and_mute()
    _keep_for_reports()
    op.add_column("dq_outbox", *optional(thread=JSON))
    op.add_column("dq_demands", *optional(taken_at=Double))
    with op.batch_alter_table("dq_triggers") as triggers:
        triggers.add_column(*optional(refusals=JSON))
        triggers.drop_constraint("dq_triggers_user_id", type_="unique")
        triggers.create_index("dq_triggers_by_user_id", ["user_id"])


def _trace_incidents() -> None:
    for column in (
        *optional(local_group_id=Integer, cause_id=Integer),
        *flags("is_traced", "is_known", "outlasts_cause"),
    ):
        op.add_column("dq_incidents", column)
    op.execute("UPDATE dq_incidents SET local_group_id = group_id, is_known = announced")
    op.create_index("dq_incidents_by_local_group", "dq_incidents", ["local_group_id"])
    op.create_index("dq_incidents_to_trace", "dq_incidents", ["is_traced", "table_name"])
    op.add_column("dq_anomalies", Column("family", Text, nullable=False, server_default=""))
    op.create_table(
        "dq_lineage", *key(origin=Text), *required(read_at=Double, digest=Text, nodes=JSON)
    )
    op.create_table(
        "dq_builds",
        *key(incident_id=Integer, asset=Text, at=Double),
        *required(run_id=Text),
        *optional(code_version=Text, former_version=Text, schema_change=Text),
        *required(is_last=Boolean),
    )


def _learn_loads() -> None:
    for column in (
        *optional(
            looked_at=Double, look_at=Double, loaded_through=BigInteger, late_from=BigInteger
        ),
        *optional(usual_load=Text, load_expected_at=Double, load_due_at=Double),
        *optional(reread_at=Double, tally=Text, tallied_from=BigInteger),
        *counts("lateness"),
    ):
        op.add_column("dq_series", column)
    op.create_table(
        "dq_feeds",
        *key(feed=Text),
        *required(looked_at=Double, is_open=Boolean, is_growing=Boolean),
        *optional(version=Text, inserted=BigInteger, rewrites=Text),
        *required(next_row=BigInteger),
    )
    op.create_table(
        "dq_loads",
        *key(feed=Text, first=BigInteger),
        *required(newest=BigInteger),
        *optional(rows=BigInteger, after=Double),
        *required(at=Double),
    )


def _keep_for_reports() -> None:
    op.create_table(
        "dq_landings",
        *key(feed=Text, days=Integer, start=BigInteger),
        *required(loads=Integer, timed=Integer, late=Integer),
        *optional(longest_delay=Double),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "dq_lapses",
        *key(span_end=BigInteger, series_id=Integer, kind=Text),
        *required(span_start=BigInteger, series_ids=Text),
        sqlite_with_rowid=False,
    )
    op.create_table("dq_digests", *key(channel=Text), *required(covered_through=BigInteger))


def _assign_and_mute() -> None:
    op.add_column("dq_incidents", *optional(assignee=Text))
    op.create_table(
        "dq_mutes",
        *key(id=Integer),
        *optional(schedule=Text),
        *required(patterns=JSON, starts_at=BigInteger, ends_at=BigInteger),
        *optional(note=Text, actor=Text, lifted_at=BigInteger, lifted_by=Text),
        sqlite_autoincrement=True,
    )


def _tell_people_apart() -> None:
    for column in optional(person=JSON, token=Text):
        op.add_column("dq_sessions", column)
    op.create_table(
        "dq_tokens",
        *key(digest=Text),
        *required(name=Text, role=Text, created_at=Double),
        *optional(created_by=Text, expires_at=Double, used_at=Double),
        *optional(revoked_at=Double, revoked_by=Text),
    )


def _keep_costs() -> None:
    op.add_column("dq_series", *optional(rests_until=Double))
    op.create_table("dq_memos", *key(series_id=Integer), *required(content=Text))
    op.create_table(
        "dq_usage",
        *key(table_name=Text, hour=BigInteger),
        *required(queries=Double, whole_scans=Double, rows=Double, billed_bytes=Double),
        sqlite_with_rowid=False,
    )
