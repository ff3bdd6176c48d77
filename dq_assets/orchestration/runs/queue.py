"""The run queue's limits, which keep room for live work while history is filled."""

from collections.abc import Mapping
from typing import Any

from dagster import DagsterInstance, RunsFilter

from dq_assets.orchestration.tags import (
    BACKFILL_TAG,
    HISTORY_TAG,
    PRIORITY_TAG,
    SOURCE_TAG,
    TRIGGER_TAGS,
    UNFINISHED,
)
from dq_assets.store.triggers import Demand

SLOTS = 4
_SOURCE_HISTORY_TAG = "dq/history_of"
_SLOTS, _TAGS = "max_concurrent_runs", "tag_concurrency_limits"


def _limits(slots: int) -> list[dict[str, Any]]:
    """Give one source at most half of the slots, in case it hangs, and history no more either.

    History also leaves one of each source's slots free.
    """
    each_source = max(2, slots // 2)
    history = each_source if slots < 0 else max(1, slots // 2)  # -1 stands for no limit.
    return [
        _for_each_value(SOURCE_TAG, each_source),
        {"key": HISTORY_TAG, "limit": history},
        _for_each_value(_SOURCE_HISTORY_TAG, each_source - 1),
    ]


def _for_each_value(tag: str, limit: int) -> dict[str, Any]:
    return {"key": tag, "value": {"applyLimitPerUniqueValue": True}, "limit": limit}


def history_tags(tags: Mapping[str, str]) -> dict[str, str]:
    """Return the tags that put a backfill's run under those limits, and behind live runs."""
    if HISTORY_TAG not in tags and BACKFILL_TAG not in tags:
        return {}
    source = {_SOURCE_HISTORY_TAG: tags[SOURCE_TAG]} if SOURCE_TAG in tags else {}
    wanted = {HISTORY_TAG: "true", PRIORITY_TAG: "-1", **source}
    return {tag: value for tag, value in wanted.items() if tag not in tags}


def behind_runs(instance: DagsterInstance, demands: list[Demand]) -> list[Demand]:
    """Return the demands if other work than triggers is queued or running, and else none."""
    unfinished, of_triggers = (
        instance.get_runs_count(RunsFilter(statuses=UNFINISHED, tags=tags))
        for tags in (None, TRIGGER_TAGS)
    )
    return demands if unfinished > of_triggers else []


def fit_limits(settings: dict[str, Any]) -> None:
    """Add our limits to the user's, sized by their number of slots, wherever they state it."""
    section: Any = settings["run_queue"]
    if coordinator := settings.get("run_coordinator"):
        del settings["run_queue"]
        if not isinstance(coordinator, dict) or coordinator.get("class") != "QueuedRunCoordinator":
            return
        section = coordinator.setdefault("config", {})
    if not isinstance(section, dict):
        return  # Dagster says what is wrong with it.
    concurrency = settings.get("concurrency")
    if isinstance(concurrency, dict) and concurrency.keys() & {"runs", "pools"}:
        # Dagster then takes limits from nowhere else.
        moved = {name: section.pop(name) for name in (_SLOTS, _TAGS) if name in section}
        runs = concurrency.get("runs") or {}
        section = concurrency["runs"] = moved | runs if isinstance(runs, dict) else runs
    if isinstance(section, dict):
        slots, theirs = section.setdefault(_SLOTS, SLOTS), section.get(_TAGS) or []
        if isinstance(slots, int) and isinstance(theirs, list):
            taken = [limit.get("key") for limit in theirs if isinstance(limit, dict)]
            section[_TAGS] = [each for each in _limits(slots) if each["key"] not in taken] + theirs
