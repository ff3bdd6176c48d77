"""Connections that answer each query from what was committed when it began."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import gettempdir
from threading import Event, Lock
from typing import Any
from uuid import uuid4
from weakref import ref

import duckdb

from dq_assets.warehouse.unlocked.snapshots import ADDRESS, Snapshot

SESSION_SETUP = "SET TimeZone = 'UTC'; SET python_enable_replacements = false"
_FIRST_ROWS = 10_000
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 5.0


class OverwrittenError(Exception):
    """A writer ended a query that had already given rows."""


class _Instance:
    """A snapshot, attached to a DuckDB of its own. It ends with its last connection."""

    def __init__(self, snapshot: Snapshot, name: str, settings: Mapping[str, str]) -> None:
        # The default, beside the file, is the writer's.
        config = {"temp_directory": str(Path(gettempdir(), f"dq-spill-{uuid4().hex}")), **settings}
        config.pop("access_mode", None)
        is_confined = config.pop("enable_external_access", "true").lower() in ("false", "0")
        self.snapshot, self.db = snapshot, duckdb.connect(config={**config})
        self.db.register_filesystem(snapshot)
        self.db.execute(f"ATTACH '{ADDRESS}' AS {name} (TYPE duckdb, READ_ONLY)")
        if is_confined:
            self.db.execute("SET enable_external_access = false")


class UnlockedFile:
    """Its connections share one instance, and so one cache, until the file changes."""

    def __init__(self, path: Path, settings: Mapping[str, str]) -> None:
        self._path, self._settings = path, settings
        # Views may spell out the name that DuckDB gives the file.
        stem = path.name.lstrip(".").partition(".")[0]
        stem += "_db" if stem in ("main", "memory", "system", "temp") else ""
        self.name = '"' + stem.replace('"', '""') + '"'
        self._latest: ref[_Instance] | None = None
        self._lock = Lock()

    def current(self) -> _Instance:
        with self._lock:
            instance = self._latest() if self._latest else None
            if instance and instance.snapshot.is_current():
                return instance
            while True:
                snapshot = Snapshot(self._path)
                try:
                    instance = _Instance(snapshot, self.name, self._settings)
                except duckdb.Error as error:
                    if snapshot.is_whole():
                        raise type(error)(str(error).replace(ADDRESS, str(self._path))) from None
                else:
                    self._latest = ref(instance)
                    return instance


class UnlockedConnection:
    """Stands in for DuckDB's own. A query that a writer overtakes is run again."""

    def __init__(self, file: UnlockedFile) -> None:
        self._file, self._interrupted = file, Event()
        self._ahead: list[Any] | None = None
        self._connect(file.current())

    def execute(self, sql: str) -> "UnlockedConnection":
        pause = _FIRST_PAUSE
        while True:
            if (instance := self._file.current()) is not self._instance:
                self._connect(instance)
            if self._interrupted.is_set():
                raise duckdb.InterruptException("Interrupted!")
            try:
                self._ahead = self._cursor.execute(sql).fetchmany(_FIRST_ROWS)
                return self
            except duckdb.Error:
                if instance.snapshot.is_whole():
                    raise
            # Longer each time, to leave a busy writer the processor.
            self._interrupted.wait(pause)
            pause = min(pause * 2, _LONGEST_PAUSE)

    @property
    def description(self) -> Any:
        return self._cursor.description

    def fetchmany(self, size: int) -> list[Any]:
        ahead, self._ahead = self._ahead, None
        try:
            return self._cursor.fetchmany(size) if ahead is None else ahead
        except duckdb.Error:
            if self._instance.snapshot.is_whole():
                raise
            raise OverwrittenError from None

    def interrupt(self) -> None:
        self._interrupted.set()
        self._cursor.interrupt()

    def close(self) -> None:
        self._cursor.close()
        del self._instance

    def _connect(self, instance: _Instance) -> None:
        self._cursor = instance.db.cursor().execute(f"USE {self._file.name}; {SESSION_SETUP}")
        self._instance = instance
