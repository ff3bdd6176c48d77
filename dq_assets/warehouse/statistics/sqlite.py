"""SQLite has a version only of the whole file."""

from collections.abc import Sequence

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.connector import existing_file
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import Sessions
from dq_assets.warehouse.statistics import Found
from dq_assets.warehouse.statistics.file_times import settled_version, with_log

COMMIT_SECONDS = 60
"""A commit is in the log before readers see it, for as long as the disk takes to sync."""

# Views and virtual tables have no pages, and may read anything.
_STORED = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    stored = {name for (name,) in sessions.fetch(_STORED)}
    files = with_log(existing_file(sessions.dialect.url), "-wal")
    version = settled_version(files, sessions.opened_at - COMMIT_SECONDS * (len(files) > 1))
    return {relation: Statistics(version) for relation in relations if relation.name in stored}
