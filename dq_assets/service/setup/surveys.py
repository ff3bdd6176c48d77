"""A first look at a source's tables, for `dq init` and `dq discover`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from dq_assets.core.errors import DqError
from dq_assets.core.project import Project
from dq_assets.core.windows import HOUR, Interval
from dq_assets.service.setup.proposals import partitions, timestamps
from dq_assets.service.setup.proposals.intervals import Pace, choose_pace
from dq_assets.service.setup.proposals.keys import find_key
from dq_assets.service.setup.proposals.tables import Proposal
from dq_assets.warehouse import Warehouses, sampling
from dq_assets.warehouse.files.listing import FileListing
from dq_assets.warehouse.relations import Relation, Relations, split_name
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import (
    QueryError,
    QueryTimeoutError,
    TooDearError,
    UnreachableError,
)
from dq_assets.warehouse.time.zones import SECOND

if TYPE_CHECKING:
    from dq_assets.warehouse.files.csv_tables import CsvTable

SAMPLE_ROWS, COUNTED_ROWS = 10_000, 500_000
FULL_EFFORT_TABLES = 10
"""More tables share the rows that this many would get."""
QUERY_SECONDS = 20

_BOOKKEEPING = (
    *("alembic_version", "*schema_migrations", "django_migrations", "flyway_schema_history"),
    *("databasechangelog*", "_prisma_migrations", "ar_internal_metadata", "spatial_ref_sys"),
    *("geometry_columns", "geography_columns", "pg_stat_statements*"),
)


@dataclass(frozen=True)
class TableFilter:
    """Globs, in any case."""

    schemas: Sequence[str] = ()
    tables: Sequence[str] = ()

    def takes(self, relation: Relation) -> bool:
        names = (relation.name, f"{relation.schema}.{relation.name}")
        if self.schemas and not _matches([relation.schema], self.schemas):
            return False
        return _matches(names, self.tables) if self.tables else not _matches(names, _BOOKKEEPING)


class Survey:
    def __init__(self, relations: Relations, now: float) -> None:
        self._relations, self._now = relations, now
        self._sessions = relations.sessions
        self.relations = relations.all()
        self.catalog = {relation.written: relation.columns for relation in self.relations}
        self.unreadable: dict[str, str] = {}
        """Why, by relation."""

    def propose(self, chosen: Sequence[Relation]) -> list[Proposal]:
        share = max(min(FULL_EFFORT_TABLES / max(len(chosen), 1), 1), 0.05)

        def attempt(relation: Relation) -> Proposal | None:
            try:
                self._sessions.dialect.check_table(relation.name)
                return self._propose(relation, share)
            except UnreachableError:
                raise
            except DqError as error:
                self.unreadable[relation.written] = " ".join(str(error).split())
                return None

        pool = ThreadPoolExecutor(self._sessions.source.max_connections)
        try:
            return list(filter(None, pool.map(attempt, chosen)))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def left_out(self) -> list[str]:
        return [f"{name} is left out: {why}" for name, why in sorted(self.unreadable.items())]

    def has_combined_table(self, relations: Iterable[str]) -> bool:
        """Whether one of these names stands for all of the source's files."""
        source = self._sessions.source
        if not source.files:
            return False
        listed = {relation.name.casefold() for relation in self.relations}
        whole = {source.name.casefold(), FileListing(source.files).name.casefold()}
        names = {split_name(relation)[2].casefold() for relation in relations}
        return bool(names & (whole - listed)) or (len(listed) == 1 and bool(names & whole))

    def csv_tables(self) -> dict[str, "CsvTable"]:
        """Return what was learned of each table of CSV files, by its name."""
        tables = getattr(self._sessions.dialect, "tables", {})
        return {name: table.csv for name, table in tables.items() if table.csv}

    def _propose(self, relation: Relation, share: float) -> Proposal:
        scope = TableScope(self._relations, relation)
        proposal = Proposal(relation.written, relation.columns)
        is_slow = False
        try:
            sample = sampling.read_sample(scope, self._now, int(SAMPLE_ROWS * share))
        except (QueryTimeoutError, TooDearError) as error:
            is_slow, sample = isinstance(error, QueryTimeoutError), sampling.only_names(scope)
            why = "slow" if is_slow else "dear"
            proposal.notes.append(
                f"It was too {why} to sample, so only its column names were used."
            )
        created, updated, times, notes = timestamps.choose(sample, self._now)
        created, partition_column, note = partitions.fit(scope, sample, created, self._now)
        proposal.notes += filter(None, [*notes, note])
        if created:
            hours = Counter(micros // SECOND // HOUR for micros in created.micros)
            activity = sampling.Activity(
                {h: n for h, n in hours.items() if h * HOUR <= self._now}, False
            )
            if not is_slow:
                try:
                    limit = int(COUNTED_ROWS * share)
                    activity = sampling.read_activity(scope, created.timestamp, self._now, limit)
                except (QueryError, QueryTimeoutError, TooDearError):
                    proposal.notes.append("Its rows could not be counted; check the interval.")
            proposal.pace = choose_pace(activity.rows_by_hour)
            if sample.needs_filter and not proposal.pace:
                proposal.pace = Pace(Interval.MONTH, 0)
            if proposal.pace:
                proposal.timestamp, proposal.partition_column = created.timestamp, partition_column
                if activity.has_newest and activity.rows_by_hour:
                    newest = max(activity.rows_by_hour) * HOUR
                    if proposal.pace.has_stopped(self._now - newest):
                        proposal.stopped_on = datetime.fromtimestamp(newest, UTC).date()
        elif updated:
            proposal.timestamp = updated.timestamp
        others = (c for c in sample.columns if c.name not in times)
        proposal.key = find_key(
            relation.name, [c for c in others if not timestamps.is_day_number(c)]
        )
        return proposal


@contextmanager
def survey(project: Project, source_name: str, now: float) -> Iterator[Survey]:
    with hurried(project, source_name) as warehouses, warehouses.sessions(source_name) as sessions:
        yield Survey(Relations(sessions), now)


def hurried(project: Project, source_name: str) -> Warehouses:
    source = project.sources[source_name]
    if not source.files:  # A file's types are settled on all of its rows, however long that takes.
        source = replace(source, statement_timeout=min(source.statement_timeout, QUERY_SECONDS))
    return Warehouses(replace(project, sources={source_name: source}))


def _matches(names: Sequence[str], globs: Sequence[str]) -> bool:
    pairs = ((name.lower(), glob.lower()) for name in names for glob in globs)
    return any(name == glob or fnmatchcase(name, glob) for name, glob in pairs)
