"""Running collections in this process, as Dagster runs, with no daemon.

Dagster takes about a second to import, so that happens only once the first scan is under way.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy.exc import DBAPIError

from dq_assets.core.errors import DqError
from dq_assets.core.metric import Metric
from dq_assets.core.windows import DAY
from dq_assets.orchestration.definitions.layout import LIVE_RUNS, JobLayout, job_names, lay_out
from dq_assets.service.collecting import unreported
from dq_assets.service.collecting.agenda import Batch, Task
from dq_assets.service.collecting.collection import Collection, Outcome
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.workspace import Workspace
from dq_assets.store import StoreError

if TYPE_CHECKING:
    from dagster import DagsterInstance

    from dq_assets.orchestration.definitions.namespace import Namespace


class LocalRunner(Collector, ExitStack):
    instance = unreported.OWN

    def __init__(self, workspace: Workspace, clock: Callable[[], float]) -> None:
        Collector.__init__(self, workspace, clock)
        ExitStack.__init__(self)
        self.push(_explain_storage_error)
        self._opened: tuple[DagsterInstance, Namespace] | None = None

    def tidy(self) -> None:
        """Apply retention, about once a day, and only if new runs were just made."""
        if self._opened:
            from dq_assets.orchestration.definitions.jobs import apply_retention

            stamp = Path(self._opened[0].root_directory, "tidied")
            if not stamp.exists() or abs(time.time() - stamp.stat().st_mtime) >= DAY:
                apply_retention(*self._opened)
                stamp.touch()
                os.utime(stamp, (time.time(), time.time()))

    def collect(
        self,
        metrics: Sequence[Metric],
        is_wanted: Callable[[Task], object] = lambda task: True,
        *,
        looks: bool = True,
    ) -> Iterator[Outcome]:
        outcomes = super().collect(metrics, is_wanted, looks=looks)
        if any((self.workspace.project.home / "dagster" / LIVE_RUNS).glob("*")):
            self._recover()  # That clears away a run that has died, even with nothing due.
        return outcomes

    @cached_property
    def _jobs(self) -> dict[str, JobLayout]:
        return {job.name: job for job in lay_out(self.workspace, self.clock())}

    def _job_names(self, tasks: Sequence[Task]) -> Mapping[str, str]:
        return job_names(self._jobs.values())

    def _prepare(self) -> None:
        if not self._opened:
            self._recover()

    def _recover(self) -> "tuple[DagsterInstance, Namespace]":
        """Open the instance if need be, and note the runs that it has lost."""
        from dq_assets.orchestration.definitions.namespace import Namespace
        from dq_assets.orchestration.instance import open_instance
        from dq_assets.orchestration.runs.recovery import recover

        if not self._opened:
            namespace = Namespace(self.workspace)
            namespace.jobs = self._jobs
            self._opened = self.enter_context(open_instance(self.workspace.project)), namespace
        recover(*self._opened, self.workspace, self.clock())
        return self._opened

    def _execute(self, batch: Batch, collection: Collection) -> str | None:
        from dq_assets.orchestration import tags
        from dq_assets.orchestration.definitions import assets, partitions
        from dq_assets.orchestration.runs import executing, wipes

        instance, namespace = self._opened or self._recover()
        namespace.prepared = collection
        wipes.follow_wipes(instance, namespace, self.workspace, batch.metrics)
        keys = partitions.key_range(batch.metrics[0].timing.grid, batch.span)
        kind = (
            tags.ON_PURPOSE if any(t.plan and t.plan.on_purpose for t in batch.tasks) else tags.DUE
        )
        job = assets.build_batch_job(namespace, batch)
        run_tags = {tags.COLLECTION_TAG: kind, **tags.range_tags(*keys)}
        if batch.is_for_trigger:
            run_tags |= tags.TRIGGER_TAGS
        run = executing.execute(job, instance, run_tags)
        if not run.success:
            self._recover()
        return executing.error_of(run)

    def _is_in_flight(self, names: Iterable[str]) -> bool:
        """Whether a trigger's run has yet to store any of these.

        A queued one may have no daemon, and any other run may have hundreds of tables to go.
        """
        from dagster import DagsterRunStatus

        from dq_assets.orchestration.definitions.namespace import is_stored_since
        from dq_assets.orchestration.tags import TRIGGER_TAGS

        instance, namespace = self._recover()
        in_hand = namespace.in_hand(instance, [DagsterRunStatus.STARTED], tags=TRIGGER_TAGS)
        metrics = [self.workspace.project.metrics[name] for name in names if name in in_hand]
        with self.workspace.store.read() as db:
            all_series = self.workspace.series(db, metrics)
        return not all(is_stored_since(each, in_hand[name]) for name, each in all_series.items())


def _explain_storage_error(_: object, error: BaseException | None, __: object) -> None:
    """Dagster lets its database's errors through, or wraps them in its own."""
    while error and not isinstance(error, DqError):
        if isinstance(error, DBAPIError):
            cause = str(error.orig).strip().partition("\n")[0]
            raise StoreError(f"Dagster's storage failed: {cause}") from None
        error = error.__cause__
