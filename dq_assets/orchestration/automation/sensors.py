"""The sensors that request what is due and send notices. They query only to look for loads."""

import logging
import time
from collections.abc import Mapping, Sequence

from dagster import (
    DefaultSensorStatus,
    RunRequest,
    SensorDefinition,
    SensorEvaluationContext,
    SkipReason,
    sensor,
)

from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.text import first_few, plural
from dq_assets.core.times import format_moment
from dq_assets.orchestration.automation.lineage import LineageLearner
from dq_assets.orchestration.automation.requests import Requester, instance_of
from dq_assets.orchestration.automation.upstream import trigger_from_upstream
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.orchestration.tags import AssetJob
from dq_assets.service.collecting import unreported
from dq_assets.service.collecting.clock import check_clock
from dq_assets.service.live import LiveWorkspace
from dq_assets.service.notifying import notices
from dq_assets.service.triggering.inactive_metrics import settle_inactive
from dq_assets.service.viewing.loads import waiting_tables
from dq_assets.store.series import Series

_PATIENCE = 0.25
"""A slower channel is left to its thread, so that it holds up no later tick."""

_log = logging.getLogger(__name__)


def build_sensor(requester: Requester, jobs: list[AssetJob]) -> SensorDefinition:
    namespace = requester.namespace
    logged: set[str] = set()

    @sensor(
        name=f"{namespace.name}_collect",
        jobs=jobs,
        minimum_interval_seconds=namespace.workspace.project.trigger_poll,
        default_status=DefaultSensorStatus.RUNNING,
        description="Requests the windows that are due, once they are loaded. "
        "It also runs triggers, retries failures and catches up after downtime.",
    )
    def collect(context: SensorEvaluationContext) -> list[RunRequest] | SkipReason:
        workspace, instance = requester.live.get(), instance_of(context)
        requester.recover(instance, workspace, time.time())
        about_clock = check_clock(workspace, time.time())
        settle_inactive(workspace, time.time())
        trigger_from_upstream(context, workspace)
        now = time.time()
        unreported.claim(workspace, namespace.recipient(instance), now)
        requester.lookout.look(workspace, list(workspace.project.metrics.values()), now)
        requests, off = requester.tick(context, now)
        with workspace.store.read() as db:
            failing = workspace.failing(db)
        _log_news(failing, logged)
        return requests or SkipReason(about_clock or _why_idle(requester, failing, off))

    return collect


def _log_news(failing: Sequence[Series], logged: set[str]) -> None:
    """Log each cause once, for as long as it lasts."""
    by_cause = grouped(failing, lambda series: str(series.error))
    for cause, (first, *others) in by_cause.items():
        if cause not in logged:
            more = f" and {len(others):,} more" if others else ""
            _log.error("%s%s failed, and will be tried again: %s", first.metric, more, cause)
    logged.clear()
    logged.update(by_cause)


def _why_idle(requester: Requester, failing: Sequence[Series], off: Mapping[str, str]) -> str:
    reasons = ["Nothing is due, beyond what is running."]
    workspace = requester.live.get()
    metrics = workspace.project.metrics.values()
    if waiting := waiting_tables(workspace, metrics, time.time()):
        reasons.append(f"Waiting for a load, and not judged yet: {first_few(waiting)}.")
    if off:
        reasons.append(
            f"Switched off: {first_few(sorted(set(off.values())))}. Only a trigger or a run by "
            f"hand reads {first_few(list(off))}."
        )
    if failing:
        first = failing[0]
        retry = format_moment(first.retry_at or time.time(), "UTC")
        reasons.append(
            f"{plural(len(failing), 'metric')} failing, such as {first.metric}: {first.error} "
            f"Next try: {retry}."
        )
    if unloaded := [metric for metric in metrics if not requester.loaded_partitions(metric)]:
        reasons.append(
            f"Reload the code location to collect {plural(len(unloaded), 'edited metric')}."
        )
    return " ".join(reasons)


def build_notice_sensor(namespace: Namespace, live: LiveWorkspace) -> SensorDefinition:
    """It is apart from collection, so that neither waits for the other."""
    learner = LineageLearner(namespace)

    @sensor(
        name=f"{namespace.name}_notify",
        minimum_interval_seconds=10,
        default_status=DefaultSensorStatus.RUNNING,
        description="Sends notices of incidents and of failing collection, and retries them.",
    )
    def notify(context: SensorEvaluationContext) -> SkipReason:
        try:
            workspace = live.get()
        except DqError:
            workspace = live.last_good  # A typo in the file must not silence what is owed.
        try:
            learner.catch_up(workspace, context, time.time())
        finally:  # Nor must a Dagster that does not answer.
            notices.dispatch(workspace, time.time(), _PATIENCE, is_recurring=True)
        waiting = notices.undelivered(workspace)
        if not waiting:
            return SkipReason("Every notice is delivered.")
        first = waiting[0]
        return SkipReason(
            f"{plural(len(waiting), 'notice')} undelivered, the oldest to {first.channel}. "
            f"{first.error or 'It is being sent.'}"
        )

    return notify
