"""The half of a dialect that speaks to the driver: connecting, running, interrupting and bills."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, NullPool, create_engine, make_url
from sqlalchemy.exc import NoSuchModuleError

from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.warehouse.options.reading import Options

Connection = Any
"""A DB-API connection."""
Row = Sequence[Any]

APPLICATION = "dq-assets"
COMMENT = f"/* {APPLICATION} */"
TYPED = "dq_typed"
"""Names the column of a query that is run only for that column's type."""


class Connector:
    drivername = ""
    """For SQLAlchemy, if it is not the engine's name."""
    url_options = Options(is_passed_on=lambda name: True)
    """What its URL may say after the `?`."""
    connection_errors: Sequence[str] = ()
    """Names of the driver's exceptions for a lost connection. It need not be imported for them."""
    type_names: Mapping[Any, str] = {}
    """By the type codes of the driver's cursors."""
    batch_rows = 10_000
    connect_timeout = 10
    timeout_grace = 5.0
    """Seconds for the server to enforce the statement timeout before `interrupt` is called."""
    holds_lock = False
    """Whether an idle connection keeps others from writing, and so must be closed."""
    sees_waiters = False
    """Whether `is_in_the_way` can tell."""
    bills_bytes = False
    """Whether a query is billed for its columns and partitions, whatever its LIMIT. See "Bills"."""
    most_sample_bytes = 0
    """What a first look at a table may then be billed for."""

    def __init__(self, source: Source) -> None:
        self.source, self.name = source, type(self).__name__.lower()
        self.options = self.url_options.read(source) if source.url else {}
        self.running: dict[int, Any] = {}
        """The cursor, job or process of each busy connection, by the connection's id."""

    @cached_property
    def url(self) -> URL:
        """It has only the options that SQLAlchemy's dialect must see."""
        seen = {key: value for key, value in self.options.items() if key in self.url_options.in_url}
        return make_url(self.source.url).set(drivername=self.drivername or self.name, query=seen)

    @cached_property
    def engine(self) -> Engine:
        try:
            return create_engine(self.url, poolclass=NullPool)
        except (ImportError, NoSuchModuleError) as error:
            raise DqError(
                f'its driver is not installed ({error}). Install dq-assets with the extra "'
                f"{self.name}\", as in: pip install '.[{self.name}]'"
            ) from None

    def adjusted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Return the arguments for the driver's `connect`, given those that the URL spells."""
        return arguments

    def open(self) -> Connection:
        # Not through the pool, whose first connection runs queries that would be billed.
        driver = self.engine.dialect
        listed, named = driver.create_connect_args(self.url)
        rest = {name: value for name, value in self.options.items() if name not in self.url.query}
        return driver.loaded_dbapi.connect(*listed, **self.adjusted({**named, **rest}))

    def setup(self, connection: Connection) -> Sequence[str]:
        """Return the statements that make a new connection read-only, UTC and limited in time."""
        return ()

    def connect(self) -> Connection:
        connection = self.open()
        try:
            for statement in self.setup(connection):
                with closing(connection.cursor()) as cursor:
                    cursor.execute(statement)
        except Exception:
            connection.close()
            raise
        return connection

    def cursor(self, connection: Connection, large: bool) -> Any:
        return connection.cursor()

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        """Run a query. A `large` result must not be held in memory whole."""
        with closing(self.cursor(connection, large)) as cursor:
            self.running[id(connection)] = cursor
            # With no parameters, drivers leave colons and percent signs alone.
            cursor.execute(sql)
            if f" AS {TYPED} FROM " in sql:
                cursor.fetchall()
                yield [(self.type_name(cursor.description[0]),)]
                return
            while batch := cursor.fetchmany(self.batch_rows):
                yield batch

    def reset(self, connection: Connection) -> None:
        """End the transaction of a query, whether or not that succeeded."""

    def interrupt(self, connection: Connection) -> None:
        """From another thread, make the running query raise an error."""
        if running := self.running.get(id(connection)):
            running.cancel()

    def is_dropped(self, error: Exception, connection: Connection) -> bool:
        return any(kind.__name__ in self.connection_errors for kind in type(error).__mro__)

    def is_locked(self, error: Exception) -> bool:
        """Tell whether a query gave up waiting for a lock. Sessions should wait only briefly."""
        return False

    def is_in_the_way(self, connection: Connection) -> bool:
        """From another thread, tell whether a session waits for a lock of the running query."""
        return False

    def give_way(self, connection: Connection) -> None:
        """From another thread, have the server end the running query and free its locks."""
        self.interrupt(connection)

    def may_blame_rows(self, error: Exception) -> bool:
        """Tell whether some row may have caused an error. If in doubt, a query or two finds out."""
        return True

    def cause(self, error: Exception) -> str:
        """Return the part of a driver's message that names the cause."""
        return str(getattr(error, "orig", None) or error).strip().split("\n\n")[0]

    def type_name(self, description: Sequence[Any]) -> str:
        return self.type_names.get(description[1], str(description[1]))

    # Bills

    def take_billed(self, table: str) -> int:
        """Return the bytes that queries of a table were billed for, since this was last asked."""
        return 0

    def dry_run(self, connection: Connection, sql: str) -> Iterator[Sequence[Row]]:
        """Check a query for free, and give the bytes that it would read as its one value."""
        raise NotImplementedError("a dialect that bills bytes must define dry_run")

    def capped_batches(self, connection: Connection, sql: str) -> Iterator[Sequence[Row]]:
        """Run a query that fails, for free, if it would be billed for over `most_sample_bytes`."""
        return self.batches(connection, sql, False)

    def is_over_cap(self, error: Exception) -> bool:
        return False

    def lacks_partition_filter(self, error: Exception) -> bool:
        return False

    def partitions_sql(self, database: str | None, schema: str, table: str) -> str:
        """Select the name and the rows of each partition that has any."""
        raise NotImplementedError("a dialect that bills bytes must define partitions_sql")


def existing_file(url: URL) -> Path:
    """Return the file of an embedded database, which connecting must never create."""
    path = Path((url.database or ":memory:").removeprefix("file:"))
    if not path.is_file():
        raise DqError(f"the file {path} does not exist")
    return path.resolve()
