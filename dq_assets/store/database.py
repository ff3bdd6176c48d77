"""Connections and transactions."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from sqlalchemy import Connection, Engine, StaticPool, create_engine, event, func, make_url, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.store import schema, slots

_BUSY_SECONDS = 600
_LOCK_SPACE = 0x6471  # "dq", to keep clear of other programs' advisory locks
_BEFORE_COMMIT = "dq_before_commit"
_snapshot: ContextVar[Connection | None] = ContextVar("snapshot", default=None)


class StoreError(DqError):
    """The store cannot be read or written just now."""

    exit_status = 1


class Store:
    """SQLite or PostgreSQL. With `create=False` a missing store reads as an empty one."""

    def __init__(self, url: str, *, create: bool = True) -> None:
        address = make_url(url)
        self.place = address.set(query={}).render_as_string(hide_password=True)
        self._try_lock: slots.TryLock
        if address.get_backend_name() == "sqlite":
            path = Path(address.database or "")
            self.place = str(path)
            if create:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.engine = _sqlite(path if create or path.exists() else None)
            self._try_lock = partial(slots.try_file, path.parent / "slots") if create else _no_lock
            self._lock_engine, self._file_name = self.engine, path.name
        else:
            settings = {"pool_pre_ping": True, "connect_args": {"connect_timeout": 10}}
            self.engine = create_engine(address, **settings)
            # A pool of its own: locks must not use up the connections that store results.
            self._lock_engine = create_engine(address, pool_size=4, max_overflow=-1, **settings)
            self._try_lock, self._file_name = partial(slots.try_advisory, self._lock_engine), ""
        with self.read() as db:
            version = schema.version(db, self.place)
        if version is None and not create:
            self.engine.dispose()
            self.engine = _sqlite(None)
        if version != schema.HEAD:
            with self.write("schema") as db:
                schema.upgrade(db, self.place)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Open a transaction that sees one state of the store throughout."""
        if (shared := _snapshot.get()) and shared.engine is self.engine:
            with self._explained():
                yield shared
            return
        with self._explained(), self.engine.connect() as db:
            if db.dialect.name == "sqlite":
                db.exec_driver_sql("BEGIN")
            else:
                db.execution_options(isolation_level="REPEATABLE READ")
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Have every `read` within see the same state. Nothing that is written meanwhile shows."""
        with self.read() as db:
            token = _snapshot.set(db)
            try:
                yield
            finally:
                _snapshot.reset(token)

    @contextmanager
    def write(self, *locks: str) -> Iterator[Connection]:
        """Open a transaction that excludes other writers holding any of these names."""
        with self._explained(), self.engine.begin() as db:
            if db.dialect.name == "sqlite":
                db.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                for key in sorted({crc32(name.encode()) >> 1 for name in locks}):
                    db.execute(select(func.pg_advisory_xact_lock(_LOCK_SPACE, key)))
            db.info[_BEFORE_COMMIT] = {}
            yield db
            for callback, pending in db.info.pop(_BEFORE_COMMIT).items():
                for key, value in pending.items():
                    callback(db, key, value)

    @contextmanager
    def attempt_lock(self, name: str) -> Iterator[bool]:
        """Hold a lock, if it is free, that blocks no transaction and ends with the process."""
        key = crc32(f"{name}{self._file_name}".encode())  # Two stores can share a folder.
        with self._explained(), ExitStack() as held:
            yield self._try_lock(key, range(1), held)

    @contextmanager
    def slot(
        self, source: Source, is_cancelled: Callable[[], bool], *, leaves_room: bool = False
    ) -> Iterator[None]:
        """Wait until fewer than `max_connections` queries run on a source, in all processes.

        Queries that each `leaves_room` never take the last slot.
        """
        with self._explained(), slots.hold(self._try_lock, source, is_cancelled, leaves_room):
            yield

    def close(self) -> None:
        self.engine.dispose()
        self._lock_engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise StoreError(f"The store at {self.place} failed: {cause}") from None


def before_commit(db: Connection, callback: Callable[..., None]) -> dict[Any, Any]:
    """Return a write transaction's to-do list: it ends with `callback(db, key, value)` for each."""
    pending: dict[Any, Any] = db.info[_BEFORE_COMMIT].setdefault(callback, {})
    return pending


def table_lock(table: str) -> str:
    """Name the lock that guards a table's series, points, incidents and demands."""
    return f"table:{table}"


def _sqlite(path: Path | None) -> Engine:
    settings = {"timeout": _BUSY_SECONDS, "isolation_level": None, "check_same_thread": False}
    if path is None:
        return create_engine("sqlite://", poolclass=StaticPool, connect_args=settings)
    engine = create_engine(make_url("sqlite://").set(database=str(path)), connect_args=settings)
    event.listen(engine, "connect", _use_write_ahead_log)
    return engine


def _no_lock(*_: object) -> bool:
    """Whoever only reads a SQLite store leaves no files beside it."""
    return True


def _use_write_ahead_log(connection: sqlite3.Connection, _: object) -> None:
    statement = "PRAGMA journal_mode=WAL"
    # Changing the journal mode ignores the busy timeout when two processes create the file.
    for _ in range(200):
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.025)
    connection.execute(statement)
