"""A DuckDB file as it was at one moment, served to DuckDB as a file system of its own.

To survive a crash, a writer overwrites no block that the header or the log refers to until it has
written a new header. So while the header stays the same, the file and a copy of its log are a
whole database. Each read is checked against the header, and DuckDB never sees a newer byte.
"""

import os
from contextlib import suppress
from datetime import UTC, datetime
from io import BytesIO, FileIO
from pathlib import Path
from threading import Lock, get_ident
from typing import Any

from fsspec import AbstractFileSystem  # type: ignore[import-untyped]

_HEADER_BYTES = 3 * 4096
_LOGS = (".wal", ".wal.checkpoint", ".wal.recovery")
ADDRESS = "dq://db"

_kept: dict[Path, FileIO] = {}
_kept_lock = Lock()


def _kept_open(path: Path) -> FileIO:
    """Closing a file frees the whole process's locks on it, and the process may be the writer."""
    with _kept_lock:
        for known, file in list(_kept.items()):
            if not os.fstat(file.fileno()).st_nlink:
                del _kept[known]
        if path not in _kept or not os.path.samestat(os.fstat(_kept[path].fileno()), path.stat()):
            _kept[path] = FileIO(path)
        return _kept[path]


class Snapshot(AbstractFileSystem):  # type: ignore[misc]
    """Holds the database at `ADDRESS`, and its logs beside it."""

    protocol = "dq"
    cachable = False

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        while not self._take():
            pass

    def is_current(self) -> bool:
        """Whether nothing has been written since."""
        return self._stamps() == self._taken and self.is_whole()

    def is_whole(self) -> bool:
        return self._header == os.pread(self._file.fileno(), _HEADER_BYTES, 0)

    def read_at(self, offset: int, size: int) -> bytes:
        data = os.pread(self._file.fileno(), size, offset)
        if not self.is_whole():
            raise OSError("The file was written to while it was read.")
        return data

    def info(self, path: str, **_: Any) -> dict[str, Any]:
        suffix = path.removeprefix(ADDRESS)
        if suffix and suffix not in self._logs:
            raise FileNotFoundError(path)
        size = len(self._logs[suffix]) if suffix else self._size
        return {"name": path, "size": size, "type": "file"}

    def modified(self, path: str) -> datetime:
        return datetime.fromtimestamp(0, UTC)

    def open(self, path: str, mode: str = "rb", **_: Any) -> "_OpenFile | BytesIO":
        if mode != "rb":
            raise PermissionError(f"{self._path} is only read.")
        self.info(path)
        return _OpenFile(self) if path == ADDRESS else BytesIO(self._logs[path[len(ADDRESS) :]])

    def _take(self) -> bool:
        """Return False if a checkpoint began or ended meanwhile."""
        self._taken = self._stamps()
        self._file = _kept_open(self._path)
        self._header = os.pread(self._file.fileno(), _HEADER_BYTES, 0)
        self._logs: dict[str, bytes] = {}
        for suffix in _LOGS:
            with suppress(FileNotFoundError):
                self._logs[suffix] = Path(f"{self._path}{suffix}").read_bytes()
        self._size = os.fstat(self._file.fileno()).st_size
        before, after = ({k: v[0] for k, v in s.items()} for s in (self._taken, self._stamps()))
        return before == after and self.is_whole()

    def _stamps(self) -> dict[str, tuple[int, int, int]]:
        stamps = {}
        for suffix in ("", *_LOGS):
            with suppress(FileNotFoundError):
                stat = os.stat(f"{self._path}{suffix}")
                stamps[suffix] = stat.st_ino, stat.st_size, stat.st_mtime_ns
        return stamps


class _OpenFile:
    """DuckDB seeks and then reads, from several threads, so each has its own position.

    A `threading.local` would be lost between calls from a thread that is not Python's.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._positions: dict[int, int] = {}

    def seek(self, position: int) -> None:
        self._positions[get_ident()] = position

    def tell(self) -> int:
        return self._positions.get(get_ident(), 0)

    def read(self, size: int) -> bytes:
        data = self._snapshot.read_at(self.tell(), size)
        self.seek(self.tell() + len(data))
        return data

    def close(self) -> None:
        pass
