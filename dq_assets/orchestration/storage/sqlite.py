"""Runs, events and ticks in one SQLite file, behind one pool of connections."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from dq_assets.orchestration.internals.storage import (
    SqliteRunStorage,
    SqliteScheduleStorage,
    SqlPollingEventWatcher,
)
from dq_assets.orchestration.storage.event_log import INTO_CHECKS, BulkEventLog, Row
from dq_assets.orchestration.storage.schema import KnownRunSchema
from dq_assets.orchestration.storage.stock import FILE_NAME, create_file

_BUSY_SECONDS = 120
_OF_ONE_RUN = re.compile(r"(?<=FROM event_logs)(?=\s+WHERE event_logs\.run_id = )")


class _Pooled:
    def __init__(self, engine: sa.Engine) -> None:
        super().__init__(str(engine.url))  # type: ignore[call-arg]
        self._engine = engine

    def connect(self) -> Any:
        return self._engine.begin()


class SqliteRuns(_Pooled, KnownRunSchema, SqliteRunStorage):
    pass


class SqliteSchedules(_Pooled, SqliteScheduleStorage):
    pass


class SqliteEventLog(BulkEventLog):
    replace_checks = f"INSERT OR REPLACE {INTO_CHECKS}"

    def __init__(self, engine: sa.Engine) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._engine = engine
        self._watcher = SqlPollingEventWatcher(self)

    def run_connection(self, run_id: str | None) -> AbstractContextManager[sa.Connection]:
        return self._engine.begin()

    def index_connection(self) -> AbstractContextManager[sa.Connection]:
        return self._engine.begin()

    @contextmanager
    def durable_transaction(self) -> Iterator[sa.Connection]:
        # Other commits outlive the process; these must outlive a power cut too.
        with self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA synchronous = FULL")
            try:
                yield connection
                connection.commit()
            finally:
                connection.rollback()
                connection.exec_driver_sql("PRAGMA synchronous = NORMAL")

    def insert(self, connection: sa.Connection, sql: str, rows: Sequence[Row]) -> Sequence[int]:
        marks = ", ".join("?" * len(rows[0]))
        connection.exec_driver_sql(sql % f"({marks})", list(rows))
        # SQLite has one writer at a time, so the ids are consecutive.
        last: int = connection.exec_driver_sql("SELECT last_insert_rowid()").scalar_one()
        return range(last - len(rows) + 1, last + 1)

    def upgrade(self) -> None:
        """Do nothing: the run storage migrates the whole file."""

    def watch(self, run_id: str, cursor: str | None, callback: Any) -> None:
        self._watcher.watch_run(run_id, cursor, callback)

    def end_watch(self, run_id: str, handler: Any) -> None:
        self._watcher.unwatch_run(run_id, handler)

    def dispose(self) -> None:
        self._watcher.close()
        self._engine.dispose()


def open_sqlite(folder: Path) -> tuple[SqliteRuns, SqliteEventLog, SqliteSchedules]:
    path = folder / FILE_NAME
    if not path.exists():
        create_file(path)
    engine = _engine(path)
    return SqliteRuns(engine), SqliteEventLog(engine), SqliteSchedules(engine)


def _engine(path: Path) -> sa.Engine:
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, max_overflow=-1, connect_args={"timeout": _BUSY_SECONDS})

    @sa.event.listens_for(engine, "before_cursor_execute", retval=True)
    def by_run(_: Any, __: Any, statement: str, parameters: Any, *___: Any) -> tuple[str, Any]:
        # SQLite might find one run's events of a type by reading those of every run.
        return _OF_ONE_RUN.sub(" INDEXED BY idx_events_by_run_id", statement), parameters

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA cache_size = -16000")
        connection.execute("PRAGMA journal_size_limit = 33554432")

    return engine
