"""The private Dagster names that any instance of ours needs, even on stock storage."""

import sqlite3
from tempfile import TemporaryDirectory
from typing import Any

from dagster import DagsterInstance

SQLITE_CLASSES = {
    "run_storage": ("runs", "SqliteRunStorage"),
    "event_log_storage": ("event_log", "ConsolidatedSqliteEventLogStorage"),
    "schedule_storage": ("schedules", "SqliteScheduleStorage"),
}
"""Each one's module, which is also the name of its file, and its class."""


def storage_class(module: str, name: str) -> dict[str, Any]:
    """Return how `dagster.yaml` names one of Dagster's own storage classes."""
    return {"module": f"dagster._core.storage.{module}", "class": name}


def instance_defaults(base_dir: str) -> Any:
    from dagster._core.instance.ref import InstanceRef

    return InstanceRef.config_defaults(base_dir)


def sqlite_settings(folder: str) -> dict[str, Any]:
    return {
        part: {
            **storage_class(module, name),
            "config": {"base_dir": folder},
        }
        for part, (module, name) in SQLITE_CLASSES.items()
    }


def copy_stock_tables(database: sqlite3.Connection) -> None:
    """Each stock class creates its tables only in a file of its own."""
    with TemporaryDirectory() as folder:
        DagsterInstance.local_temp(folder, overrides=sqlite_settings(folder)).dispose()
        for name, _ in SQLITE_CLASSES.values():
            database.execute("ATTACH ? AS stock", [f"{folder}/{name}.db"])
            for (statement,) in database.execute(
                "SELECT sql FROM stock.sqlite_master WHERE sql IS NOT NULL"
                " AND name NOT IN (SELECT name FROM main.sqlite_master) ORDER BY rowid"
            ).fetchall():
                database.execute(statement)
            database.executescript("""
                INSERT OR IGNORE INTO main.alembic_version SELECT * FROM stock.alembic_version;
                INSERT OR IGNORE INTO main.secondary_indexes (name, migration_completed)
                    SELECT name, migration_completed FROM stock.secondary_indexes;
                DETACH stock""")


def log_transaction(log: Any) -> Any:
    return log.index_transaction()
