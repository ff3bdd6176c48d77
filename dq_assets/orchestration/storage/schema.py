"""Dagster's tables, created and migrated as its own storage classes would do it."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from dq_assets.orchestration.internals.storage import EVENTS, MIGRATIONS, TABLES
from dq_assets.orchestration.storage.stock import alone

_REVISION = sa.Table(
    "alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True)
)
_DECLARATION = re.compile(r"^(down_)?revision\b.*", re.MULTILINE)


@cache
def revisions() -> tuple[str, frozenset[str]]:
    """Return the head of Dagster's migrations, and those before it.

    Alembic would tell only after running each of the scripts, which takes far longer.
    """
    declared: set[str] = set()
    earlier: set[str] = set()
    for script in MIGRATIONS.glob("*.py"):
        for line in _DECLARATION.finditer(script.read_text(encoding="utf-8")):
            (earlier if line[1] else declared).update(re.findall(r"[\"'](\w+)[\"']", line[0]))
    (head,) = declared - earlier
    return head, frozenset(earlier)


def ensure_schema(storage: Any, folder: Path) -> None:
    """Create the tables, or bring those of an earlier Dagster up to date."""
    head, earlier = revisions()
    runs, log = storage.run_storage, storage.event_log_storage
    if _revision(log) not in (None, *earlier):
        return
    with alone(log, folder):
        revision = _revision(log)
        if revision is None:
            _create_tables(log)
        elif revision in earlier:
            runs.upgrade()
        else:
            return
        for part in (runs, storage.schedule_storage):
            part.migrate()
            part.optimize()
        log.reindex_events()
        log.reindex_assets()
        if revision is None:
            # Last, so that the next process finishes what a killed one began.
            with log.index_transaction() as connection:
                connection.execute(_REVISION.insert(), {"version_num": head})


def _revision(log: Any) -> str | None:
    with log.index_connection() as connection:
        has_table = sa.inspect(connection).has_table(_REVISION.name)
        return connection.scalar(sa.select(_REVISION)) if has_table else None


def _create_tables(log: Any) -> None:
    # Readers follow events by id, so SQLite must not hand out a deleted event's id again.
    events = EVENTS.to_metadata(sa.MetaData())
    events.dialect_options["sqlite"]["autoincrement"] = True
    with log.index_transaction() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # The driver begins none for DDL.
        existing = sa.inspect(connection).get_table_names()
        for table in (*{**TABLES, events.name: events}.values(), _REVISION):
            if table.name not in existing:
                table.create(connection)


class KnownRunSchema:
    """Spares a run storage from inspecting, on every query, columns that ours always has."""

    def has_run_stats_index_cols(self) -> bool:
        return True

    def has_backfill_id_column(self) -> bool:
        return True
