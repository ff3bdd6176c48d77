"""Schedules for full-table polls and cron collection.

A tick requests what is due at that moment. What a delay or downtime holds back is the sensor's,
unless the schedule is switched off.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from dagster import (
    DefaultScheduleStatus,
    RunRequest,
    ScheduleDefinition,
    ScheduleEvaluationContext,
    SensorEvaluationContext,
    SkipReason,
)

from dq_assets.core.cron import last_tick
from dq_assets.core.descriptions import describe_schedule
from dq_assets.orchestration.automation.requests import instance_of
from dq_assets.orchestration.definitions.layout import JobLayout, ScheduleLayout, cron_of
from dq_assets.orchestration.tags import AssetJob
from dq_assets.service.collecting.agenda import Task

if TYPE_CHECKING:
    from dq_assets.orchestration.automation.asset_requests import AssetRequester

_HEAD_START = 15
"""Seconds after a tick during which the sensor stands back, so that the two never both request."""


def build_schedules(
    requester: "AssetRequester", targets: Mapping[str, AssetJob]
) -> Iterator[ScheduleDefinition]:
    for job in requester.namespace.jobs.values():
        for each in job.schedules:
            yield _schedule(requester, each, targets[job.name])


def _schedule(
    requester: "AssetRequester", layout: ScheduleLayout, job: AssetJob
) -> ScheduleDefinition:
    # Dagster's types allow a list here, but it takes one for a single request and fails.
    def tick(context: ScheduleEvaluationContext) -> Iterator[RunRequest | SkipReason]:
        instance = instance_of(context)
        tasks = requester.idle_tasks(instance, (m.name for m in layout.metrics), time.time())
        if requests := requester.requests(instance, (t for t in tasks if not t.demands)):
            yield from requests
        else:
            yield SkipReason("Nothing is due yet. The sensor collects after any polling delay.")

    return ScheduleDefinition(
        name=layout.name,
        job=job,
        cron_schedule=layout.cron,
        execution_timezone=layout.timezone,
        execution_fn=tick,
        default_status=DefaultScheduleStatus.RUNNING,
        description=describe_schedule(layout.metrics[0].timing),
    )


def switched_off(context: SensorEvaluationContext, jobs: Iterable[JobLayout]) -> dict[str, str]:
    """Return the metrics whose schedule has been stopped, each with that schedule's name."""
    schedules = [schedule for job in jobs for schedule in job.schedules]
    if not schedules or not (storage := instance_of(context).schedule_storage):
        return {}
    here = context.code_location_origin
    stopped = {
        state.name
        for state in storage.all_instigator_state()
        if not state.is_running
        and (here is None or state.repository_selector.location_name == here.location_name)
    }
    return {m.name: each.name for each in schedules if each.name in stopped for m in each.metrics}


def is_left_to_schedule(task: Task, now: float) -> bool:
    timing = task.metric.timing
    if task.demands or timing.polling_delay or not (cron := cron_of(timing)):
        return False
    return now - last_tick(*cron, int(now)) < _HEAD_START
