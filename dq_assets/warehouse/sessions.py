"""A source's connections and threads: bounded in number and time, and opened only when needed."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cached_property
from threading import BoundedSemaphore, Event, Lock, Thread, Timer
from time import monotonic, time
from typing import TypeVar

from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.core.times import format_duration
from dq_assets.warehouse.connector import COMMENT, Connection, Row
from dq_assets.warehouse.dialects import dialect_for
from dq_assets.warehouse.dialects.base import Dialect

PATIENCE = 2.0
"""Seconds before a query is first looked at, and between looks."""
_LOCKED = "A table is locked by another session, as by an ALTER TABLE that is not yet committed."
_GAVE_WAY = "The query gave way to another session that was waiting to lock a table, as DDL does."

T = TypeVar("T")
Slot = Callable[[Source, Callable[[], bool]], AbstractContextManager[None]]
"""Holds one of a source's places among all processes. It stops waiting once cancelled."""
Run = Callable[[Connection, str], Iterator[Sequence[Row]]]


class QueryError(DqError):
    """The engine refused a query, or failed in it."""


class RowError(QueryError):
    """For all that the engine says, the query might succeed on other rows."""


class TooDearError(DqError):
    def __init__(self, most_bytes: int) -> None:
        super().__init__(f"A sample of its rows would be billed for over {most_bytes:,} bytes.")


class QueryTimeoutError(DqError):
    pass


class LockedError(QueryTimeoutError):
    """Another session holds a table, or needs it. That may be over in a moment."""


class UnreachableError(DqError):
    """The source is at fault, so no other query would do better."""

    def __init__(self, source: Source, message: str) -> None:
        super().__init__(message)
        self.source = source.name


class _DroppedError(UnreachableError):
    pass


def unreachable_source(error: Exception | None) -> str | None:
    return error.source if isinstance(error, UnreachableError) else None


class LockWatch:
    """Ends a long query that another session's DDL waits for, since all readers queue behind that.

    A source's watches share a `turn`, and so one more connection at most.
    """

    def __init__(self, dialect: Dialect, connection: Connection, turn: Lock) -> None:
        self._dialect, self._connection, self._turn = dialect, connection, turn
        self._is_over, self._ending = Event(), Lock()
        self.gave_way = False
        if dialect.sees_waiters:
            Thread(target=self._watch, daemon=True).start()

    def end(self) -> None:
        """From here on the connection is left alone."""
        with self._ending:
            self._is_over.set()

    def _watch(self) -> None:
        while not self._is_over.wait(PATIENCE):
            # A look that fails, as at a role's connection limit, must not cost the query.
            with suppress(Exception):
                with self._turn:
                    if self._is_over.is_set() or not self._dialect.is_in_the_way(self._connection):
                        continue
                with self._ending:
                    if not self._is_over.is_set():
                        self.gave_way = True
                        self._dialect.give_way(self._connection)


class Sessions:
    """No two sources share a connection or a thread, so none can stall another."""

    def __init__(self, source: Source, on_statement: Callable[[str], None], slot: Slot) -> None:
        self.source = source
        self._on_statement = on_statement
        self._slot = slot
        self._places = BoundedSemaphore(source.max_connections)
        self._lock, self._watch_turn = Lock(), Lock()
        self._idle: list[Connection] = []
        self._busy: list[Connection] = []
        self._refusal: str | None = None
        self._users = 0
        self._closed = Event()
        self.opened_at = time()
        # Tables wait for their statements, and pairs for another source, so each has a pool.
        self.tables, self.statements, self.pairs = (
            ThreadPoolExecutor(source.max_connections, f"dq-{source.name}") for _ in range(3)
        )

    @cached_property
    def dialect(self) -> Dialect:
        try:
            return dialect_for(self.source)
        except ImportError as error:
            why = f'The source "{self.source.name}" needs a driver that is not installed: {error}.'
            raise UnreachableError(self.source, why) from None
        except DqError as error:
            raise UnreachableError(self.source, str(error)) from None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Bracket a piece of work. Within it, a source that refused once is not tried again."""
        with self._lock:
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._refusal = None
                    if self._idle and self.dialect.holds_lock:
                        self._close_idle()

    def submit(self, pool: ThreadPoolExecutor, work: Callable[[], T]) -> Future[T]:
        in_use = ExitStack()
        in_use.enter_context(self.in_use())

        def run() -> T:
            with in_use:
                return work()

        return pool.submit(run)

    def fetch(self, sql: str, run: Run | None = None) -> list[Row]:
        with suppress(_DroppedError):  # A new connection may do better.
            return [row for batch in self.stream(sql, False, run) for row in batch]
        return [row for batch in self.stream(sql, False, run) for row in batch]

    def fetch_capped(self, sql: str) -> list[Row]:
        """Run a query that is only a look, and so must never be dear."""
        try:
            return self.fetch(sql, self.dialect.capped_batches)
        except QueryError as error:
            if self.dialect.is_over_cap(error):
                raise TooDearError(self.dialect.most_sample_bytes) from None
            raise

    def dry_run(self, sql: str) -> int:
        """Return the bytes that a query would read, on an engine that bills for them."""
        return int(self.fetch(sql, self.dialect.dry_run)[0][0])

    def check(self, write: Callable[[bool], str]) -> None:
        """Raise what the engine has against a statement, and read no rows.

        `write` is told whether the statement is to read rows, as it may in a dry run.
        """
        if self.dialect.bills_bytes:
            self.dry_run(write(True))
        else:
            self.fetch(write(False))

    def stream(
        self, sql: str, large: bool = True, run: Run | None = None
    ) -> Iterator[Sequence[Row]]:
        """Yield a query's rows in batches. A connection is held until they end."""
        dialect, limit = self.dialect, self.source.statement_timeout
        with self.in_use(), self._places, self._slot(self.source, self._closed.is_set):
            connection, expired = self._take(), Event()
            watchdog = Timer(limit + dialect.timeout_grace, self._expire, (connection, expired))
            watchdog.daemon = True
            watchdog.start()
            watch = LockWatch(dialect, connection, self._watch_turn)
            is_sound, began = False, monotonic()
            try:
                self._on_statement(sql)
                sql = f"{COMMENT} {sql}"
                yield from run(connection, sql) if run else dialect.batches(connection, sql, large)
                is_sound = True
            except Exception as error:
                if watch.gave_way:
                    raise LockedError(_GAVE_WAY) from None
                is_late = expired.is_set() or limit <= monotonic() - began
                failure = self._failure(error, connection, is_late)
                is_sound = isinstance(failure, QueryError | LockedError)
                raise failure from None
            finally:
                watchdog.cancel()
                dialect.running.pop(id(connection), None)
                watch.end()
                is_cut_off = expired.is_set() or watch.gave_way
                self._give_back(connection, is_sound and not is_cut_off)

    def pause(self, seconds: float) -> None:
        """Wait, unless the read is cancelled."""
        self._closed.wait(seconds)

    def close(self) -> None:
        with self._lock:
            self._closed.set()  # From here on, whatever is queued fails at once.
            self._close_idle()
            for connection in self._busy:
                with suppress(Exception):
                    self.dialect.interrupt(connection)
        for pool in (self.tables, self.pairs, self.statements):
            pool.shutdown(wait=False)

    def _take(self) -> Connection:
        with self._lock:
            if self._closed.is_set() or self._refusal:
                raise UnreachableError(self.source, self._refusal or "The read was cancelled.")
            if self._idle:
                self._busy.append(self._idle.pop())
                return self._busy[-1]
        try:
            connection = self.dialect.connect()
        except Exception as error:
            refusal = f'Cannot connect to "{self.source.name}": {self.dialect.cause(error)}'
            with self._lock:
                if not self._busy and not self._idle:
                    self._refusal = refusal
            raise UnreachableError(self.source, refusal) from None
        with self._lock:
            self._busy.append(connection)
        return connection

    def _give_back(self, connection: Connection, is_sound: bool) -> None:
        try:
            if is_sound:
                self.dialect.reset(connection)
        except Exception:
            is_sound = False
        with self._lock:
            self._busy.remove(connection)
            self._idle.append(connection)
            if self._closed.is_set() or not is_sound:
                self._close_idle()  # Whatever ended this one has likely ended the others.

    def _close_idle(self) -> None:
        while self._idle:
            with suppress(Exception):
                self._idle.pop().close()

    def _expire(self, connection: Connection, expired: Event) -> None:
        expired.set()
        with suppress(Exception):
            self.dialect.interrupt(connection)

    def _failure(self, error: Exception, connection: Connection, is_late: bool) -> DqError:
        cause = self.dialect.cause(error)
        if is_late:
            limit = format_duration(self.source.statement_timeout)
            return QueryTimeoutError(f"The query ran past the statement timeout of {limit}.")
        if self.dialect.is_locked(error):
            return LockedError(_LOCKED)
        if self._closed.is_set() or self.dialect.is_dropped(error, connection):
            why = f'The connection to "{self.source.name}" failed: {cause}'
            return _DroppedError(self.source, why)
        return RowError(cause) if self.dialect.may_blame_rows(error) else QueryError(cause)
