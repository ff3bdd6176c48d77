"""Sources, and the store's URL."""

import codecs
import os
import re
from pathlib import Path

from sqlalchemy.engine import URL, make_url
from sqlalchemy.exc import ArgumentError

from dq_assets.config.nodes import Node
from dq_assets.config.problems import error_at
from dq_assets.config.settings import record
from dq_assets.config.values import (
    ASSET_KEY,
    NAMES,
    POSITIVE_DURATION,
    STRING,
    TEXT,
    ValueType,
    whole_number,
)
from dq_assets.core.project import DATA_FILE, Source

_POSTGRES = re.compile(r"^postgres(?:ql)?(?:\+psycopg2)?://", re.I)
_ENGINES = {".db": "sqlite", ".sqlite": "sqlite", ".sqlite3": "sqlite", ".duckdb": "duckdb"}


def _verbatim(node: Node) -> str:
    """Keep white space: a tab or a space can be a delimiter."""
    return node.value if isinstance(node.value, str) else node.text()


def _null_values(node: Node) -> list[str]:
    if node.value is None or any(item.value is None for item in node.items()):
        raise node.invalid('put quotes around "NULL" and around an empty value.')
    return [_verbatim(item) for item in node.items()]


def _one_of(pattern: str, expected: str) -> ValueType:
    text = ValueType(lambda node: _verbatim(node).replace("\\t", "\t"), STRING)
    return text.matching(re.compile(pattern).fullmatch, f"{expected}.")


def _encoding(text: str) -> str:
    try:
        "".encode(text)
    except LookupError:
        raise ValueError(f'"{text}" is not an encoding, such as cp1252 or utf-16.') from None
    name = codecs.lookup(text).name
    return "utf-8-sig" if name == "utf-8" else name


_CSV = record(
    delimiter=_one_of(r'[^"\r\n]', "one character"),
    decimal=_one_of("[.,]", '"." or ","'),
    thousands=_one_of(r"[^\d()-]?", 'one character, or "" for none'),
    skip_rows=whole_number(0, 1_000_000),
    encoding=TEXT.then(_encoding),
    date_format=TEXT,
    timestamp_format=TEXT,
    null_values=ValueType(_null_values, NAMES.schema),
    total_rows=_one_of("skip|keep", "skip or keep"),
    numbers=NAMES.doc("Columns that must hold numbers."),
    times=NAMES.doc("Columns that must hold dates or times."),
)
DBT = record(
    ("path",),
    path=TEXT.doc("A dbt project's folder, or its manifest.json."),
    key_prefix=ASSET_KEY.doc("What your dagster-dbt translator puts before each asset key."),
    profiles_dir=TEXT.doc("The folder of profiles.yml, for a source without a url."),
    target=TEXT.doc("The profile's target, for a source without a url."),
)
SOURCE = record(
    ("url", "files"),
    url=TEXT.doc("A SQLAlchemy URL."),
    files=TEXT.doc("A path or glob of CSV or Parquet files."),
    csv=_CSV.then(dict).doc("Settles what is ambiguous in CSV files."),
    dbt=DBT.doc("The dbt project that builds its tables."),
    max_connections=whole_number(1, 256).doc("Most queries at once. Default: 4."),
    statement_timeout=POSITIVE_DURATION.doc("The longest query. Default: 15m."),
)


def read_source(node: Node, folder: Path, is_offline: bool = False) -> Source:
    settings = SOURCE.read(node)
    settings.pop("dbt", None)
    key = "url" if "url" in settings else "files"
    location, csv = settings.pop(key), settings.get("csv", {})
    if settings.nodes[key].is_unset:
        return Source(node.key, **settings)
    # A folder of data is seldom in a checkout.
    if key == "files" or _names_files(location, folder, is_offline and ":" not in location):
        if "://" in location:
            raise settings.invalid(key, "expected a path or glob on this machine, not a URL.")
        if "decimal" in csv and csv["decimal"] == csv.get("thousands"):
            raise settings.invalid("csv", '"decimal" and "thousands" must differ.')
        return Source(node.key, files=str(absolute(location, folder)), **settings)
    if "csv" in settings:
        raise settings.nodes["csv"].error('"csv" is for a source of files.')
    try:
        return Source(node.key, _normal_url(location, folder), **settings)
    except ValueError as error:
        raise settings.invalid(key, str(error)) from None


def _names_files(location: str, folder: Path, may_be_absent: bool) -> bool:
    """Whether a location is a data file, a folder or a glob, rather than a database."""
    if "://" in location or Path(location).suffix.lower() in _ENGINES:
        return False
    is_folder = may_be_absent or os.path.isdir(absolute(location, folder))
    return bool(DATA_FILE.search(location)) or location.endswith("*") or is_folder


def store_url(home: Path) -> str:
    given = os.environ.get("DQ_STORE_URL", "").strip()
    if not given:
        return _file_url("sqlite", home / "store.db")
    try:
        url = _normal_url(given, Path.cwd())
        if not url.startswith(("postgresql", "sqlite")):
            raise ValueError("the store must be PostgreSQL or SQLite.")
    except ValueError as error:
        raise error_at("DQ_STORE_URL", 0, str(error)) from None
    # Dagster's storage works only with psycopg2, whichever driver the URL names.
    return re.sub(r"^postgresql\+\w+", "postgresql+psycopg2", url)


def absolute(path: str | os.PathLike[str], folder: Path) -> Path:
    return Path(os.path.normpath(folder / os.path.expanduser(path)))


def _normal_url(text: str, folder: Path) -> str:
    """Raise ValueError with a cause that quotes no part of the URL."""
    if "://" not in text and (engine := _ENGINES.get(Path(text).suffix.lower())):
        return _file_url(engine, absolute(text, folder))
    text = _POSTGRES.sub("postgresql+psycopg2://", text)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(
            "not a SQLAlchemy URL, which starts with the engine (postgresql, sqlite, duckdb) and "
            "has a number for its port, nor the path of a .csv, .parquet, .db or .duckdb file."
        ) from None
    if "@" in (url.host or "") or (url.password and re.match(r"[^@]*@[^?]*@", text)):
        raise ValueError("the URL has a second @. Inside a password, write it as %40.")
    if url.get_backend_name() not in _ENGINES.values():
        return text
    if url.host:
        raise ValueError(
            "put three slashes before a relative path, and four before an absolute one."
        )
    path = url.database or ""
    if not path or path.startswith((":memory:", "file::memory:", "md:", "motherduck:")):
        return text
    prefix = "file:" if path.startswith("file:") else ""
    database = prefix + str(absolute(path.removeprefix(prefix), folder))
    return url.set(database=database).render_as_string(hide_password=False)


def _file_url(engine: str, path: Path) -> str:
    return URL.create(engine, database=str(path)).render_as_string()
