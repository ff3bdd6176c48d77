"""The version of what some files hold, from their sizes and times."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from dq_assets.core.errors import DqError

SETTLING_SECONDS = 2
"""Some file systems keep times so coarsely that a second write within this would not show."""


class FileVersion(NamedTuple):
    path: Path
    inode: int
    size: int
    modified_ns: int
    changed_ns: int
    """Unlike the other time, no program can set it back."""

    @classmethod
    def of(cls, path: Path) -> "FileVersion":
        try:
            stat = path.stat()
        except OSError as error:
            raise DqError(f"{path} cannot be read: {error.strerror}.") from None
        return cls(path, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


def settled_version(files: Sequence[FileVersion], opened_at: float) -> str | None:
    """Return None if a file changed too late for a reader from `opened_at` to be sure to see it."""
    latest = max(max(file.modified_ns, file.changed_ns) for file in files) / 1e9
    return digest(files) if latest < opened_at - SETTLING_SECONDS else None


def with_log(database: Path, suffix: str) -> list[FileVersion]:
    """Return a database's file, and its write-ahead log if that holds anything."""
    log = database.with_name(database.name + suffix)
    logs = [FileVersion.of(log)] if log.exists() else []
    # A reader may create the log, or set its owner.
    return [FileVersion.of(database), *(each._replace(changed_ns=0) for each in logs if each.size)]


def digest(parts: Iterable[object]) -> str:
    return sha256(repr(list(parts)).encode()).hexdigest()[:32]
