"""A source's files as queries. What was learned of a file is kept until the file changes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from tempfile import gettempdir
from threading import Timer
from uuid import uuid4

import duckdb

from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.warehouse.files.csv_rows import RAGGED, CsvRows, path_list
from dq_assets.warehouse.files.csv_tables import CsvColumn, CsvTable
from dq_assets.warehouse.files.layouts import Layout, read_layout
from dq_assets.warehouse.files.listing import MAX_FILES, FileListing, stranger
from dq_assets.warehouse.statistics.file_times import FileVersion


@dataclass(frozen=True, eq=False)
class FileTable:
    sql: str = "SELECT NULL::BLOB AS unreadable"
    columns: Sequence[tuple[str, str]] = (("unreadable", "BLOB"),)
    csv: CsvTable | None = field(default=None, repr=False)
    """It owns the copies that `sql` may read."""
    error: str | None = None
    files: Sequence[FileVersion] = ()

    @property
    def untyped(self) -> list[CsvColumn]:
        """The columns that are text only because no other type fits them."""
        return [each for each in self.csv.columns if not each.notation] if self.csv else []


_latest: dict[object, FileTable] = {}
"""One version of each table, so that the copies of older ones are deleted."""


def open_database() -> duckdb.DuckDBPyConnection:
    spill = str(Path(gettempdir(), f"dq-spill-{uuid4().hex}"))  # Made only if memory runs short.
    db = duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": spill})
    db.execute("SET TimeZone = 'UTC'; SET enable_progress_bar = false")
    return db


def file_tables(source: Source, names: Sequence[str] | None) -> dict[str, FileTable]:
    """Return the tables that have these names, in any case, or else all tables."""
    listing, options = FileListing(source.files or ""), json.dumps(dict(source.csv), sort_keys=True)
    versions = {path: FileVersion.of(path) for path in listing.paths}

    def columns(path: Path) -> frozenset[str]:
        return _column_names(versions[path], options)

    groups = listing.tables(columns)
    if names is not None:
        known = {source.name: listing.paths, **listing.aliases(), **groups}
        by_folded = {name.casefold(): name for name in known}
        found = filter(None, (by_folded.get(name.casefold()) for name in names))
        groups = {name: known[name] for name in found}
    tables = {}
    for name, paths in groups.items():
        try:
            if other := stranger(paths, columns):
                raise DqError(
                    f"{other.name} has other columns than {paths[0].name}, so they are not one "
                    f'table "{name}". Move it, or narrow "files".'
                )
            files = tuple(versions[path] for path in paths)
            key = (source.files, options, name)
            if key not in _latest or _latest[key].files != files:
                _latest[key] = replace(
                    _table(files, options, source.statement_timeout), files=files
                )
            tables[name] = _latest[key]
        except DqError as error:
            tables[name] = FileTable(error=str(error))
    return tables


def explain(error: Exception) -> str:
    """Return the cause in one of DuckDB's messages, without its advice on its own options."""
    text = str(error).removeprefix("Invalid Input Error: ")
    if RAGGED in text:
        return "A row of the CSV file has too few or too many cells, or a stray double quote."
    lines = text.split("\n\n")[0].split("Possible ")[0].splitlines()
    return " ".join(line for line in lines if not line.startswith("Original Line"))


def _is_parquet(path: Path) -> bool:
    return path.suffix.lower() == ".parquet"


@lru_cache(maxsize=MAX_FILES)
def _layout(version: FileVersion, options: str) -> Layout:
    return read_layout(version.path, json.loads(options))


_footer_reader = cache(open_database)


@lru_cache(maxsize=MAX_FILES)
def _column_names(version: FileVersion, options: str) -> frozenset[str]:
    try:
        if not _is_parquet(version.path):
            return frozenset(name.lower() for name in _layout(version, options).names if name)
        with _footer_reader().cursor() as db:
            return frozenset(name.lower() for name, _ in _describe(db, _parquet([version.path])))
    except (DqError, duckdb.Error):
        return frozenset()  # Its table says why.


def _table(files: tuple[FileVersion, ...], options: str, seconds: int) -> FileTable:
    paths = [file.path for file in files]
    if len(set(map(_is_parquet, paths))) > 1:
        raise DqError('CSV and Parquet files cannot be one table. Narrow "files" to one kind.')
    named = paths[0].name + (" or a file beside it" if len(paths) > 1 else "")
    with open_database() as db:
        watchdog = Timer(seconds, db.interrupt)
        watchdog.daemon = True
        watchdog.start()
        try:
            if _is_parquet(paths[0]):
                return FileTable(_parquet(paths), _describe(db, _parquet(paths)))
            rows = CsvRows([_layout(file, options) for file in files])
            table = CsvTable(db, rows, json.loads(options))
            return FileTable(table.sql, [(each.name, each.type) for each in table.columns], table)
        except duckdb.InterruptException:
            raise DqError(f"Reading {named} ran past the statement timeout.") from None
        except duckdb.Error as error:
            raise DqError(f"{named} cannot be read: {explain(error)}") from None
        finally:
            watchdog.cancel()


def _parquet(paths: Sequence[Path]) -> str:
    return f"SELECT * FROM read_parquet({path_list(paths)}, union_by_name = true)"


def _describe(db: duckdb.DuckDBPyConnection, query: str) -> list[tuple[str, str]]:
    return [(row[0], row[1]) for row in db.execute(f"DESCRIBE {query}").fetchall()]
