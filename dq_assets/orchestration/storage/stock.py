"""Where the log is, and opening it with Dagster's own classes when ours do not fit."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock

from dq_assets.orchestration.internals import DAGSTER_VERSION
from dq_assets.orchestration.internals.instance import (
    SQLITE_CLASSES,
    copy_stock_tables,
    log_transaction,
    sqlite_settings,
)

FILE_NAME = "dagster.db"
_LOCK_FILE = "dagster.lock"
_ADVISORY_LOCK = 0x64715F646167
_URL_VARIABLE = "DQ_DAGSTER_URL"

_log = logging.getLogger(__name__)


def postgres_url() -> str | None:
    url = os.environ.get("DQ_STORE_URL", "").strip()
    if not url.lower().startswith("postgres"):
        return None
    # A plain postgresql:// URL would mean psycopg 3, on which dagster-postgres fails.
    return sa.make_url(url).set(drivername="postgresql+psycopg2").render_as_string(False)


@cache
def is_fast_storage_usable() -> bool:
    try:
        import_module(f"{__package__}.fast").check_fit()
    except Exception as error:
        _log.warning(
            "The fast storage does not fit Dagster %s (%s), so Dagster's own classes open the same "
            "log. They are far slower, and prune nothing. Upgrade dq-assets, or go back to the "
            "Dagster that you had.",
            DAGSTER_VERSION,
            error,
        )
        return False
    return True


def open_log_with_stock_classes(home: Path) -> dict[str, Any]:
    """Prepare for that, and return the settings that do it."""
    if url := postgres_url():
        os.environ[_URL_VARIABLE] = url
        return {"storage": {"postgres": {"postgres_url": {"env": _URL_VARIABLE}}}}
    if not (home / FILE_NAME).exists():
        create_file(home / FILE_NAME, copy_stock_tables)
    for name, _ in SQLITE_CLASSES.values():
        link = home / f"{name}.db"
        if not link.is_symlink():
            link.unlink(missing_ok=True)  # A copy of the folder may have followed the link.
            with suppress(FileExistsError):
                link.symlink_to(FILE_NAME)
    return sqlite_settings(str(home))


def create_file(path: Path, fill: Callable[[sqlite3.Connection], None] | None = None) -> None:
    """Build the file under another name, so that it appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(_LOCK_FILE)):
        if path.exists():
            return
        draft = path.with_suffix(".draft")
        # A log left by a deleted database would be replayed into the new one.
        for leftover in (*path.parent.glob(f"{draft.name}*"), *path.parent.glob(f"{path.name}-*")):
            leftover.unlink()
        with closing(sqlite3.connect(draft, isolation_level=None)) as database:
            # Events are about a kilobyte each: small pages would be left part empty.
            database.execute("PRAGMA page_size = 8192")
            if fill:
                fill(database)
            database.execute("PRAGMA journal_mode = WAL")
        draft.replace(path)


@contextmanager
def alone(log: Any, folder: Path) -> Iterator[None]:
    """Let one process at a time change the layout of the log."""
    with log_transaction(log) as connection:
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
            yield
        else:
            with FileLock(folder / _LOCK_FILE):
                yield
