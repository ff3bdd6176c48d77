"""A configuration together with its store: the starting point of every operation."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import cache, cached_property

from sqlalchemy import Connection

from dq_assets.config import Config, read_config
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.project import Project
from dq_assets.core.spans import Span, intersect
from dq_assets.service import catalogs
from dq_assets.service.collecting import rereads
from dq_assets.service.renaming import IRRELEVANT, Renaming, is_own
from dq_assets.service.retiring import Retirement, find_retirements
from dq_assets.store import Store, deployment, incidents, table_lock, triggers
from dq_assets.store import retirements as retirement_store
from dq_assets.store import series as series_store
from dq_assets.store.series import Registration, Series

ConfigPath = str | os.PathLike[str] | None
UNREGISTERED = 0
"""The id of a series that exists only as a preview."""

_log = logging.getLogger(__name__)


class Workspace(AbstractContextManager["Workspace"]):
    """With `read_only`, opening it creates and changes nothing."""

    def __init__(
        self, config: ConfigPath = None, *, read_only: bool = False, refresh: bool = False
    ) -> None:
        """`refresh` asks the warehouses for the tables and columns that rules match."""
        self.config: Config = read_config(config)
        self.stamps = file_stamps(self.config.project)
        self.store = Store(self.config.project.store_url, create=not read_only)
        self.catalogs = catalogs.load(self.config, self.store, refresh=refresh, keep=not read_only)
        with self.store.read() as db:
            self.renaming = Renaming(db, self.config, self.catalogs.by_source)
        if self.renaming.moves and not read_only:
            self.renaming = self.renaming.carry_out(self.store)
        self.project: Project = replace(self.renaming.project, served_at=self._served_at)
        self.fingerprint = cache(Metric.fingerprint)
        self._has_noted_retirements = False

    def __exit__(self, *_: object) -> None:
        self.store.close()

    @cached_property
    def metrics_by_table(self) -> dict[str, list[Metric]]:
        return grouped(self.project.metrics.values(), lambda metric: metric.table.name)

    def note_served_at(self, url: str) -> None:
        with self.store.write(deployment.LOCK) as db:
            deployment.update(db, served_at=url)

    def _served_at(self) -> str | None:
        with self.store.read() as db:
            return deployment.get(db).served_at

    def is_stale(self) -> bool:
        """Whether a file has changed since it was read, or what its rules match, or a name."""
        is_edited = file_stamps(self.project) != self.stamps
        return (
            is_edited or self.catalogs.is_stale(self.store) or self.renaming.is_undone(self.store)
        )

    def series(
        self, db: Connection, metrics: Sequence[Metric], now: float = 0
    ) -> dict[str, Series]:
        """Return each metric's series; for one not registered, as if it were at `now`."""
        is_all = len(metrics) == len(self.project.metrics)
        names = None if is_all else [metric.name for metric in metrics]
        loaded = self.renaming.load_series(db, names)
        stored = {(series.metric, series.fingerprint): series for series in loaded}
        found = {}
        for metric in metrics:
            key = (metric.name, self.fingerprint(metric))
            found[metric.name] = stored.get(key) or Series(
                UNREGISTERED, *key, now, metric.timing.first_start(now)
            )
        return found

    @contextmanager
    def editing(
        self, metrics: Sequence[Metric], *locks: str, now: float = 0
    ) -> Iterator[tuple[Connection, dict[str, Series]]]:
        """Lock the metrics' tables, load their series, and save those when the transaction ends."""
        with self.store.write(*locks, *(table_lock(metric.table.name) for metric in metrics)) as db:
            all_series = self.series(db, metrics, now)
            if any(series.id == UNREGISTERED for series in all_series.values()):
                self.renaming.refuse_if_outrun(db)
            yield db, all_series
            series_store.save(db, all_series.values())

    def failing(self, db: Connection) -> list[Series]:
        """Return the series whose last collection failed."""
        metrics = self.project.metrics
        return [
            series
            for series in series_store.failing(db)
            if (metric := metrics.get(series.metric))
            and not metric.paused
            and series.fingerprint == self.fingerprint(metric)
        ]

    def answers_for(self, series: Series) -> bool:
        """Whether a series is this file's, or that of a file that is gone."""
        return series.config is not None and is_own(series.config, self.project.path)

    def register(self, metrics: Sequence[Metric], now: float) -> None:
        """Fix the first partition and the timestamp of each metric that is new or redefined."""
        with self.store.read() as db:
            found = self.series(db, metrics, now)
            known = series_store.registrations(db)
        stale = [
            metric
            for metric in metrics
            if not _is_registered(metric, found[metric.name], known.get(metric.name))
            or self._is_to_adopt(found[metric.name])
        ]
        if stale or not self._has_noted_retirements:
            self._has_noted_retirements = True
            self._note_retirements(stale)
        if stale:
            with self.store.write(*(table_lock(metric.table.name) for metric in stale)) as db:
                self.renaming.refuse_if_outrun(db)
                self._register(db, stale, now)

    def retirements(self, db: Connection, metrics: Sequence[Metric]) -> list[Retirement]:
        """Return the series that removed metrics, or edits to these, are about to leave behind."""
        if self.catalogs.errors or self.renaming.overtaken(db):  # Metrics may only seem gone.
            return []
        edited = {metric.name: self.fingerprint(metric) for metric in metrics}
        return find_retirements(db, self.project, edited, self.renaming.moves)

    def _note_retirements(self, metrics: Sequence[Metric]) -> None:
        with self.store.read() as db:
            found = self.retirements(db, metrics)
        if found and file_stamps(self.project) == self.stamps:
            for warning in filter(None, (each.warning for each in found)):
                _log.warning("Warning: %s", warning)
            with self.store.write() as db:
                retirement_store.mark(db, [each.series_id for each in found], is_retired=True)

    def _is_to_adopt(self, series: Series) -> bool:
        if series.config is None:
            return True
        is_renamed = os.path.basename(series.config) != self.project.path.name
        return is_renamed and self.answers_for(series)

    def _register(self, db: Connection, metrics: list[Metric], now: float) -> None:
        found, known = self.series(db, metrics, now), series_store.registrations(db)
        new = [metric for metric in metrics if found[metric.name].id == UNREGISTERED]
        series_store.add(db, [(metric, self.fingerprint(metric)) for metric in new], now)
        found = self.series(db, metrics, now)
        for metric in metrics:
            series, before = found[metric.name], known.get(metric.name)
            first = metric.timing.first_start(series.registered_at)
            series.first_partition = min(series.first_partition, first)
            series.needs_wipe |= bool(before and before.series_id != series.id)
            series.needs_wipe |= not before and metric.name in self.renaming.former_names
            if self._is_to_adopt(series):
                series.config = str(self.project.path.absolute())
        redefined = [
            old
            for old in series_store.load(db, found)
            if old.id != found[old.metric].id and self.answers_for(old)
        ]
        for old in redefined:
            series, grid = found[old.metric], self.project.metrics[old.metric].timing.grid
            for demand in triggers.move(db, old.id, series.id):
                # A definition that is taken up again may have read these before the trigger.
                asked = Span(grid.floor(demand.judged_from), grid.floor(demand.target))
                rereads.reopen(series, intersect([asked], series.complete))
        incidents.retire(db, [old.id for old in redefined], now)
        series_store.release(db, [old.id for old in redefined])
        series_store.save(db, found.values())
        retirement_store.mark(db, [each.id for each in found.values()], is_retired=False)
        series_store.register(db, {m.name: _registration(m, found[m.name]) for m in metrics})


def file_stamps(project: Project) -> list[tuple[int, int] | None]:
    stats = [path.stat() if path.exists() else None for path in project.files]
    return [stat and (stat.st_mtime_ns, stat.st_size) for stat in stats]


def _registration(metric: Metric, series: Series) -> Registration:
    timing = metric.timing
    return Registration(
        series.id, timing.timestamp or (None if timing.lacks_timestamp else IRRELEVANT)
    )


def _is_registered(metric: Metric, series: Series, known: Registration | None) -> bool:
    first = metric.timing.first_start(series.registered_at)
    return known == _registration(metric, series) and series.first_partition <= first
