"""One read: starts every table at once, and hands back each table's answers as they are ready."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import cache, partial
from itertools import chain
from queue import SimpleQueue
from threading import Timer

from dq_assets.core.grouping import grouped
from dq_assets.core.readings import Answer, Request
from dq_assets.core.statistics import Statistics
from dq_assets.core.usage import Usage, total
from dq_assets.warehouse.arrivals import rows_from
from dq_assets.warehouse.measures.compare import answer_of, leaves
from dq_assets.warehouse.measures.reconcile import is_pair, reconciled
from dq_assets.warehouse.measures.shortcuts import Shortcuts
from dq_assets.warehouse.measures.table_reader import Outcome, TableReader, attempt
from dq_assets.warehouse.relations import Sources
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import LockedError, unreachable_source
from dq_assets.warehouse.time.zones import SECOND

Progress = Callable[[int, int], None]
Explain = Callable[[Exception | str], str]

LOCK_PAUSES = (0.3, 1.0)
"""Seconds before a locked table is tried again. Meanwhile it holds no thread or connection."""


def read_together(requests: Iterable[Request]) -> list[list[Request]]:
    """Group the requests by table. Each that reads a pair of tables stands alone, and last."""
    groups = grouped(
        requests, lambda request: request if is_pair(request) else request.metric.table
    )
    return sorted(groups.values(), key=lambda group: is_pair(group[0]))


class Read:
    def __init__(
        self,
        sources: Sources,
        requests: Sequence[Request],
        is_wanted: Callable[[Request], bool],
        explain: Explain,
    ) -> None:
        self._sources, self._is_wanted, self._explain = sources, is_wanted, explain
        self._leaves = {request: leaves(request) for request in requests}
        self._groups = read_together(chain(*self._leaves.values()))
        self._shortcuts = Shortcuts(sources, list(self._leaves.values()))
        self._events: SimpleQueue[tuple[int, float, Sequence[Answer]]] = SimpleQueue()
        """The number of a group, the share of it that is read, and any new answers."""
        for number, group in enumerate(self._groups):
            self._start(number, group, LOCK_PAUSES)

    def answers(self, progress: Progress | None) -> Iterator[list[Answer]]:
        waiting = grouped(self._leaves, lambda request: request.metric.table)
        sizes = [sum(r.metric.timing.grid.count(r.spans) for r in group) for group in self._groups]
        done = [0] * len(sizes)
        found: dict[Request, Answer] = {}
        while waiting:
            number, share, answers = self._events.get()
            found.update((answer.request, answer) for answer in answers)
            done[number] = max(done[number], int(sizes[number] * share))
            if progress:
                progress(sum(done), sum(sizes))
            for table, requests in list(waiting.items()):
                if all(leaf in found for request in requests for leaf in self._leaves[request]):
                    del waiting[table]
                    yield [
                        answer_of(self._sources, r, map(found.pop, self._leaves[r]))
                        for r in requests
                    ]

    def _start(self, number: int, requests: Sequence[Request], pauses: Sequence[float]) -> None:
        def again(locked: Sequence[Answer]) -> None:
            try:
                self._start(number, [answer.request for answer in locked], pauses[1:])
            except RuntimeError:  # The read was cancelled meanwhile.
                self._events.put((number, 1, locked))

        def report(future: Future[list[Answer]]) -> None:
            by_lock = grouped(future.result(), lambda answer: answer.is_locked and bool(pauses))
            if locked := by_lock.get(True):
                Timer(pauses[0], again, [locked]).start()
            self._events.put((number, 0 if locked else 1, by_lock.get(False, ())))

        sessions = self._sources[requests[0].metric.table.source].sessions
        pool = sessions.pairs if is_pair(requests[0]) else sessions.tables
        # Reported only once the work has let go of the source, and so of a DuckDB file.
        sessions.submit(pool, partial(self._run, number, requests)).add_done_callback(report)

    def _run(self, number: int, requests: Sequence[Request]) -> list[Answer]:
        wanted = list(filter(self._is_wanted, requests))
        outcomes: dict[Request, Outcome] = {request: Answer(request) for request in requests}
        try:
            if wanted:
                outcomes |= self._read(wanted, lambda share: self._events.put((number, share, ())))
        except Exception as error:
            outcomes |= dict.fromkeys(wanted, error)
        return [self._presentable(request, outcome) for request, outcome in outcomes.items()]

    def _read(
        self, group: list[Request], progress: Callable[[float], None]
    ) -> dict[Request, Outcome]:
        scope = TableScope.of(self._sources, group[0].metric.table)
        shortcuts = list(map(self._shortcuts.find, group))
        found: dict[Request, Outcome] = {
            each.request: answer for each in shortcuts if (answer := each.repeated())
        }
        reader = TableReader(scope, shortcuts=shortcuts)
        left = [each.request for each in shortcuts if each.request not in found]
        if is_pair(group[0]):
            reconcile = partial(reconciled, self._sources)
            found |= {r: reader.narrowed(r, attempt(reconcile, reader, r), reconcile) for r in left}
        else:
            found |= reader.read(left, progress)
        usage = total(
            [*reader.scanner.usages, Usage(billed_bytes=scope.sql.take_billed(scope.relation.sql))]
        )
        outcomes: dict[Request, Outcome] = {}
        count_later = cache(partial(rows_from, scope))
        # A metric of the table itself, where there is one, bears the cost.
        for each in sorted(shortcuts, key=lambda each: each.asked not in self._leaves):
            outcome = found[each.request]
            if isinstance(outcome, Answer):
                known = (
                    scope.relations.statistics(scope.relation)
                    if each.memo.version
                    else Statistics()
                )
                if each.asked.counts_later_rows and known.inserted is not None:
                    timing, end = each.asked.metric.timing, each.asked.spans[-1].end
                    tick = scope.clock_of(timing).tick(end * SECOND)
                    outcome.later_rows = each.count_later_rows(
                        tick, partial(count_later, timing, end)
                    )
                outcome = each.answer(outcome, known)
                outcome.usage, usage = usage, Usage()
            outcomes[each.asked] = outcome
        return outcomes

    def _presentable(self, request: Request, outcome: Outcome) -> Answer:
        explain = self._explain
        if isinstance(outcome, Exception):
            source, is_locked = unreachable_source(outcome), isinstance(outcome, LockedError)
            return Answer(request, error=explain(outcome), unreachable=source, is_locked=is_locked)
        outcome.error = outcome.error and explain(outcome.error)
        outcome.bad_windows = {start: explain(why) for start, why in outcome.bad_windows.items()}
        return outcome
