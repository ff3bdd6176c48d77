"""The door to a project's warehouses."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from threading import Lock
from typing import TypeVar

from dq_assets.core.columns import Catalog
from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric, Table
from dq_assets.core.project import Project
from dq_assets.core.readings import Answer, Request
from dq_assets.core.statistics import Statistics
from dq_assets.core.usage import total
from dq_assets.warehouse import dry_runs
from dq_assets.warehouse.dry_runs import Flaw
from dq_assets.warehouse.estimates import Estimate, estimate
from dq_assets.warehouse.measures.compare import check_operands, leaves
from dq_assets.warehouse.reading import Progress, Read, read_together
from dq_assets.warehouse.relations import Relations, Sources
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import Sessions, Slot

T = TypeVar("T")


class Warehouses(AbstractContextManager["Warehouses"]):
    """Connects on first use. `on_statement` hears each statement, on the thread that runs it."""

    def __init__(
        self,
        project: Project,
        on_statement: Callable[[str], None] = lambda sql: None,
        slot: Slot = lambda source, is_cancelled: nullcontext(),
    ) -> None:
        self.project = project
        self._on_statement = on_statement
        self._slot = slot
        self._sessions: dict[str, Sessions] = {}
        self._lock = Lock()

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections, and interrupt whatever is still running."""
        with self._lock:
            opened, self._sessions = self._sessions, {}
        for sessions in opened.values():
            sessions.close()

    def read(
        self,
        requests: Sequence[Request],
        progress: Progress | None = None,
        is_wanted: Callable[[Request], bool] = lambda request: True,
    ) -> Iterator[list[Answer]]:
        """Start reading now, and yield each table's answers, one for each request, as it finishes.

        A problem in a warehouse is never raised: it is the `error` of the answers it affects.
        `progress` gets the windows done and their total, on the thread that iterates.
        A request that is no longer wanted when its table's turn comes gets an empty answer.
        """
        sources = self._sources(requests)
        return Read(sources, requests, is_wanted, self.project.explain).answers(progress)

    def statements(self, requests: Sequence[Request]) -> list[str]:
        """Return the scans that `read` would run. It reads the catalog, but no rows."""
        parts = [leaf for request in requests for leaf in leaves(request)]
        found = self._each(parts, partial(dry_runs.statements, self.project.explain))
        return list(map(self.project.redact, found))

    def validate(self, metrics: Sequence[Metric], now: float) -> list[Flaw]:
        """Return the flaws in the order of the metrics. A `compare` has those of its operands."""
        parts = {
            leaf: metric
            for metric in metrics
            for leaf in leaves(Request(metric, (metric.timing.grid.window(now),), now))
        }
        found = grouped(self._each(list(parts), dry_runs.check), lambda pair: pair[0])
        explain, flaws = self.project.explain, []
        for leaf, metric in parts.items():
            prefix = "" if leaf.metric is metric else f"{leaf.metric.name}: "
            for _, (cause, is_error) in found.get(leaf, ()):
                flaws.append(Flaw(metric, explain(prefix + explain(cause)), is_error))
        failed = {id(flaw.metric) for flaw in flaws if flaw.is_error}
        compared = [Request(m, (), now) for m in metrics if m.operands and id(m) not in failed]
        sources = self._sources(compared)
        for request in compared:
            try:
                check_operands(sources, request)
            except DqError as error:
                flaws.append(Flaw(request.metric, explain(error), True))
        places = {id(metric): at for at, metric in enumerate(metrics)}
        return sorted(flaws, key=lambda flaw: places[id(flaw.metric)])

    def statistics(self, tables: Sequence[Table]) -> dict[str, Statistics]:
        """Return what the catalogs say of tables, by name. They say nothing if a source is down."""
        found = dict.fromkeys((table.name for table in tables), Statistics())
        for source, relations in self._relations(tables).items():
            with relations.sessions.in_use():
                for table in (each for each in tables if each.source == source):
                    with suppress(DqError):
                        found[table.name] = relations.statistics(relations.find(table.relation))
        return found

    def estimates(
        self, metrics: Sequence[Metric], now: float, daily_rows: Mapping[str, float]
    ) -> dict[str, Estimate]:
        """Return each table's, by name. A `compare` counts for the tables of its sides."""

        def work(sources: Sources, group: list[Request]) -> list[tuple[str, Estimate]]:
            name = group[0].metric.table.name
            try:
                some = [request.metric for request in group]
                return [(name, estimate(sources, some, now, daily_rows.get(name)))]
            except DqError as error:
                return [(name, Estimate(error=self.project.explain(error)))]

        parts = [leaf for metric in metrics for leaf in leaves(Request(metric, (), now))]
        by_table = grouped(self._each(parts, work), lambda pair: pair[0])
        return {
            name: found[0][1]._replace(usage=total(each.usage for _, each in found))
            for name, found in by_table.items()
        }

    def catalog(self, source_name: str) -> Catalog:
        with self.sessions(source_name) as sessions:
            return {relation.written: relation.columns for relation in Relations(sessions).all()}

    @contextmanager
    def sessions(self, source_name: str) -> Iterator[Sessions]:
        """Lend a source for queries of one's own. A `DqError` raised within is redacted."""
        sessions = self._sessions_of(source_name)
        try:
            with sessions.in_use():
                yield sessions
        except DqError as error:
            raise DqError(" ".join(self.project.redact(str(error)).split())) from None

    @contextmanager
    def scope(self, table: Table) -> Iterator[TableScope]:
        """Likewise, with the table found and its columns and clocks at hand."""
        with self.sessions(table.source) as sessions:
            yield TableScope.of({table.source: Relations(sessions)}, table)

    def _each(
        self, requests: Sequence[Request], work: Callable[[Sources, list[Request]], Iterable[T]]
    ) -> list[T]:
        sources, futures = self._sources(requests), []
        for group in read_together(requests):
            sessions = sources[group[0].metric.table.source].sessions
            futures.append(sessions.submit(sessions.tables, partial(work, sources, group)))
        return [found for future in futures for found in future.result()]

    def _sources(self, requests: Iterable[Request]) -> Sources:
        metrics = (leaf.metric for request in requests for leaf in leaves(request))
        return self._relations(t for m in metrics for t in (m.table, m.counterpart) if t)

    def _relations(self, tables: Iterable[Table]) -> Sources:
        """Catalogs are read anew for each call, since columns come and go."""
        return {
            source: Relations(self._sessions_of(source), [table.relation for table in expected])
            for source, expected in grouped(tables, lambda table: table.source).items()
        }

    def _sessions_of(self, source_name: str) -> Sessions:
        with self._lock:
            if source_name not in self._sessions:
                source = self.project.sources[source_name]
                self._sessions[source_name] = Sessions(source, self._on_statement, self._slot)
            return self._sessions[source_name]
