"""One look at a source's feeds, which goes on in the background."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from functools import partial

from dq_assets.core.grouping import grouped
from dq_assets.core.loads.feeds import Feed, feeds_of
from dq_assets.core.loads.history import Arrival, LoadHistory, first_history
from dq_assets.core.metric import Metric
from dq_assets.core.usage import total
from dq_assets.service.collecting.agenda import CLOCK_SKEW
from dq_assets.service.collecting.overdue import is_behind, note_lapse
from dq_assets.service.loads.holding import Glimpse, hold_back
from dq_assets.service.loads.landing import new_landings
from dq_assets.service.workspace import Workspace
from dq_assets.store import landings, usage
from dq_assets.store import loads as load_store
from dq_assets.store import series as series_store
from dq_assets.store.loads import FeedRecord, Sighting
from dq_assets.warehouse import Warehouses
from dq_assets.warehouse.arrivals import Arrivals
from dq_assets.warehouse.relations import Relations
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import LockedError

_STORED_EVERY = 1.0
"""Seconds, so that a slow table holds up no other."""


def due_for_a_look(
    workspace: Workspace, metrics: Sequence[Metric], now: float, *, back_off: bool = False
) -> list[Metric]:
    """With `back_off`, a metric that is failing waits for its next try."""
    waiting = [each for each in metrics if each.timing.waits_for_loads and not each.paused]
    if not waiting:
        return []
    with workspace.store.read() as db:
        due = series_store.due_for_a_look(db, now, now + CLOCK_SKEW, back_off)
    return [each for each in waiting if due and (each.name, workspace.fingerprint(each)) in due]


class Look:
    """Finds what has landed, and with that, which of the metrics' windows can be judged."""

    def __init__(self, workspace: Workspace, metrics: Sequence[Metric], now: float) -> None:
        self.workspace, self.now = workspace, now
        self.unfinished = list(metrics)
        self.is_read = Future[None]()
        """Done once all is stored. Its error, if any, is the store's."""
        self._warehouses = Warehouses(workspace.project, slot=workspace.store.slot)
        threading.Thread(target=self._run, daemon=True).start()

    def cancel(self) -> None:
        self.unfinished = []
        self._warehouses.close()

    def _run(self) -> None:
        try:
            with self._warehouses:
                self._look()
        except Exception as error:
            self.is_read.set_exception(error)
        else:
            self.is_read.set_result(None)

    def _look(self) -> None:
        awaited = {metric: {f.key: f for f in feeds_of(metric)} for metric in self.unfinished}
        feeds = {key: feed for some in awaited.values() for key, feed in some.items()}
        with self.workspace.store.read() as db:
            known = load_store.load(db, feeds)
        futures = self._start(list(feeds.values()), known)
        unstored = set(futures)
        while metrics := self.unfinished:
            wait(futures.values(), _STORED_EVERY)
            seen = {key: future.result() for key, future in futures.items() if future.done()}
            ready = {m: list(awaited[m]) for m in metrics if awaited[m].keys() <= seen.keys()}
            if not (ready and self.unfinished):
                continue
            with self.workspace.editing(list(ready)) as (db, all_series):
                for metric in ready:
                    series = all_series[metric.name]
                    if not is_behind(metric.timing, series, self.now):  # or its reading will
                        note_lapse(metric, series, self.now)
                records = hold_back(ready, all_series, seen, self.now)
                records = {key: records[key] for key in unstored & records.keys()}
                load_store.save(db, records, known)
                landings.add(db, new_landings(ready, all_series, records, known))
                for key, table in {key: m.table.name for m in ready for key in ready[m]}.items():
                    if key in records and seen[key].usages:
                        usage.add(db, table, total(seen[key].usages), self.now)
            unstored -= records.keys()
            self.unfinished = [each for each in self.unfinished if each not in ready]

    def _start(self, feeds: list[Feed], known: dict[str, FeedRecord]) -> dict[str, Future[Glimpse]]:
        futures = {}
        for source, some in grouped(feeds, lambda feed: feed.table.source).items():
            with self._warehouses.sessions(source) as sessions:
                relations = Relations(sessions, [feed.table.relation for feed in some])
                for feed in some:
                    look = partial(_glimpse, relations, feed, known.get(feed.key), self.now)
                    futures[feed.key] = sessions.submit(sessions.tables, look)
        return futures


def _glimpse(relations: Relations, feed: Feed, known: FeedRecord | None, now: float) -> Glimpse:
    if known and known.history.looked_at > now + CLOCK_SKEW:  # The clock has been set back.
        past = [each for each in known.history.loads if each.at <= now]
        known = FeedRecord(LoadHistory(past, past[-1].at), Sighting()) if past else None
    try:
        scope = TableScope(relations, relations.find(feed.table.relation))
        facts = relations.statistics(scope.relation)
        sighting = Sighting(facts.version, facts.inserted, facts.rewrites)
        arrivals, began = Arrivals(scope, feed.timing, now), time.monotonic()
        record = look_again(known, sighting, arrivals, now)
        return Glimpse(record, time.monotonic() - began, arrivals.usages if known else ())
    except Exception as error:  # The collection that follows meets it too, and reports it.
        return Glimpse(known, has_failed=True, is_locked=isinstance(error, LockedError))


def look_again(
    known: FeedRecord | None, sighting: Sighting, arrivals: Arrivals, now: float
) -> FeedRecord | None:
    """Return what is known after one more look, which reads no row of an unchanged table."""
    if known is None:
        hours, landed = arrivals.first_look()
        sighting = sighting._replace(next_row=arrivals.next_row)
        return FeedRecord(first_history(hours, landed, now), sighting) if hours else None
    history, before = known
    so_far = Arrival(*history.loads[-1][:3]) if history.is_open else None
    if sighting.version and sighting.version == before.version and now < before.next_row:
        return FeedRecord(history.with_look(so_far, now), before)
    added = _rows_added(before, sighting)
    counted = added is None and not history.is_stream
    found = arrivals.since(history.finished[-1].newest, counted=counted)
    if found and found.rows is None and added:
        found = found._replace(rows=added + ((so_far and so_far.rows) or 0))
    return FeedRecord(history.with_look(found, now), sighting._replace(next_row=arrivals.next_row))


def _rows_added(before: Sighting, after: Sighting) -> int | None:
    """Return the rows inserted between two looks, if the table has had nothing but inserts."""
    if before.inserted is None or after.inserted is None or before.rewrites != after.rewrites:
        return None
    return after.inserted - before.inserted if after.inserted > before.inserted else None
