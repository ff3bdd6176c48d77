"""From a draft and what it inherits to a metric, leaving out the settings that do not apply."""

import time
from collections.abc import Mapping
from typing import Any

from dq_assets.config.drafts import MetricDraft
from dq_assets.config.keys import INCREMENTAL_ONLY, TIMING_KEYS
from dq_assets.config.monitors import build_monitor, for_profile, inherited_monitor
from dq_assets.config.problems import ConfigError, Problem
from dq_assets.config.settings import Settings
from dq_assets.core.catalog import Method
from dq_assets.core.metric import Measure, Metric, Table
from dq_assets.core.monitor import Nature
from dq_assets.core.times import parse_moment
from dq_assets.core.timing import (
    MAX_BACKFILL_WINDOWS,
    SCHEDULED,
    TRIGGERED,
    Scope,
    Timestamp,
    Timing,
)
from dq_assets.core.windows import DAY, Grid, Interval

Misfits = dict[str, str]
"""The settings that mean nothing to a metric, each with the reason."""
Registered = Mapping[str, Timestamp | None]
Memo = dict[object, tuple[Timing, Misfits, Timestamp | None]]
"""Most metrics of a table are timed alike, so that is worked out once."""


def build_metric(
    table: Table, draft: MetricDraft, inherited: Settings, registered: Registered, memo: Memo
) -> tuple[Metric, Misfits]:
    name, own, settings = f"{table.name}.{draft.key}", draft.own, Settings(inherited, draft.own)
    kind = (
        draft.type.scopes,
        draft.type.needs_timestamp,
        draft.type.method,
        registered.get(name, False),
    )
    alike = (id(inherited), kind, *[item for item in own.items() if item[0] in TIMING_KEYS])
    if alike not in memo:
        memo[alike] = _resolve_timing(draft, inherited, name, registered)
    timing, misfits, passed_over = memo[alike]
    misfits = dict(misfits)
    measure = _measure(draft, settings, timing.scope, misfits)
    if wrong := [
        own.invalid(key, f"does not apply to {misfits[key]}.") for key in own if key in misfits
    ]:
        raise ConfigError(problem for error in wrong for problem in error.problems)
    monitor = build_monitor(settings["monitor"], timing.grid.timezone)
    if monitor and draft.type.nature is Nature.PROFILE:
        monitor = for_profile(monitor, own["monitor"][0] if "monitor" in own else None)
    has_sensitivity = "monitor" in own and "sensitivity" in own["monitor"][0].settings
    if has_sensitivity and monitor and monitor.is_manual:
        cause = '"sensitivity" is for learned thresholds, and manual bounds replace those.'
        raise own.invalid("monitor", cause)
    metric = Metric(
        table,
        draft.key,
        measure,
        timing,
        monitor,
        notify=settings.get("notify"),
        paused=settings.get("paused", False),
        owners=settings.get("owner", ()),
        tags=settings.get("tags") or (),
        description=own.get("description"),
        passed_over=passed_over,
        place=draft.node.place,
        path=draft.path,
        unused_monitor=None
        if monitor
        else inherited_monitor(settings["monitor"], timing.grid.timezone),
    )
    return metric, misfits


def _resolve_timing(
    draft: MetricDraft, inherited: Settings, name: str, registered: Registered
) -> tuple[Timing, Misfits, Timestamp | None]:
    """Also return the default timestamp that the metric passes over, to keep an older one."""
    settings = Settings(inherited, draft.own)
    scopes, is_needed = draft.type.scopes, draft.type.needs_timestamp
    scope = settings.get("scope") if len(scopes) > 1 else draft.own.get("scope", scopes[0])
    timestamp, passed_over = settings.get("timestamp"), None
    if scope is Scope.FULL_TABLE and not is_needed:
        timestamp = None
    elif name in registered and "timestamp" not in draft.own:
        kept = registered[name]
        if (kept or not (scope or draft.needs_timestamp)) and _origin(kept) != _origin(timestamp):
            timestamp, passed_over = kept, timestamp or Timestamp()
    if not timestamp and (is_needed or scope is Scope.INCREMENTAL):
        needer = draft.type.name if is_needed else "the incremental scope"
        cause = f'{needer} needs a "timestamp": the column of each row\'s creation time.'
        raise draft.node.invalid(cause)
    misfits = _misfits(settings, scope, timestamp)
    applied = {key: settings[key] for key in settings if key in TIMING_KEYS and key not in misfits}
    applied["scope"] = scope or (Scope.INCREMENTAL if timestamp else Scope.FULL_TABLE)
    applied["timestamp"] = timestamp
    for key in _not_inherited(draft, inherited, applied["scope"]):
        applied.pop(key, None)
    timing = _timing(lacks_timestamp=not timestamp and "scope" not in settings, **applied)
    _check_reach(timing, settings, is_new=name not in registered)
    return timing, misfits, passed_over


def _not_inherited(draft: MetricDraft, inherited: Settings, scope: Scope) -> set[str]:
    """Return the settings that are meant for a table's windows, and would misuse a whole table."""
    keys, method = set[str](), draft.type.method
    if draft.type.is_watch:
        keys = {"interval", "polling_interval"}
        if method is Method.LAST_WRITE and inherited.get("schedule") == TRIGGERED:
            keys.add("schedule")  # A table that has stopped is not triggered.
    elif scope is Scope.FULL_TABLE and method is not Method.SCHEMA:
        has_windows = inherited.get("timestamp") and inherited.get("scope") is not Scope.FULL_TABLE
        if has_windows and inherited.get("interval", Interval.DAY).seconds < DAY:
            keys = {"interval"}
    return keys - draft.own.keys()


def _origin(timestamp: Timestamp | None) -> tuple[str | None, str | None] | None:
    return (timestamp.column, timestamp.sql) if timestamp else None


def _misfits(settings: Settings, scope: Scope | None, timestamp: Timestamp | None) -> Misfits:
    misfits: Misfits = {}
    schedule = settings.get("schedule", SCHEDULED)
    if scope is Scope.FULL_TABLE or not timestamp:
        why = "" if scope else " (it has no timestamp)"
        misfits = dict.fromkeys(INCREMENTAL_ONLY, f"a full-table metric{why}")
    elif schedule != SCHEDULED:
        kind = "a triggered metric" if schedule == TRIGGERED else "a metric on a cron schedule"
        misfits = dict.fromkeys(("polling_interval", "polling_timezone"), kind)
    if schedule == TRIGGERED:
        misfits["polling_delay"] = "a triggered metric"
    if not timestamp and settings.get("timestamp"):
        misfits["timestamp"] = "a full-table metric, unless it is a freshness"
    return misfits


def _timing(**settings: Any) -> Timing:
    """Most settings are fields of the same name."""
    grid = Grid(settings.pop("interval", Interval.DAY), settings.pop("timezone", "UTC"))
    polling = Grid(
        settings.pop("polling_interval", grid.interval),
        settings.pop("polling_timezone", grid.timezone),
    )
    if isinstance(settings.get("backfill"), str):
        settings["start"] = int(parse_moment(settings.pop("backfill"), grid.timezone))
    return Timing(
        grid=polling if settings["scope"] is Scope.FULL_TABLE else grid,
        polling=polling,
        partial=settings.pop("collection_window", None) == "partial",
        cron_timezone=grid.timezone,
        learns_delay=settings["scope"] is Scope.INCREMENTAL and "evaluation_delay" not in settings,
        **settings,
    )


def _check_reach(timing: Timing, settings: Settings, is_new: bool) -> None:
    interval = timing.grid.interval
    if not timing.lookback and timing.window_type.is_rolling:
        raise settings.invalid(
            "lookback",
            f"window_type {timing.window_type} measures the rows within the lookback, "
            "so it must be longer than 0.",
        )
    if timing.is_full_table and timing.polling_delay >= interval.seconds:
        raise settings.invalid(
            "polling_delay",
            f'that is a whole window or more at "polling_interval: {interval}", so the '
            "full table would never be read. Shorten it, or use a longer polling_interval.",
        )
    # A start recedes as time passes, which must not break a metric that has its history.
    since_start = time.time() - timing.start if timing.start is not None and is_new else 0
    reach = {"backfill": timing.backfill or since_start, "lookback": timing.lookback}
    for key, seconds in reach.items():
        if (windows := int(seconds // interval.seconds)) > MAX_BACKFILL_WINDOWS:
            raise settings.invalid(
                key,
                f'that is {windows:,} windows at "interval: {interval}", past the limit of '
                f"{MAX_BACKFILL_WINDOWS:,}. Shorten it, or use a longer interval.",
            )


def _measure(draft: MetricDraft, settings: Settings, scope: Scope, misfits: Misfits) -> Measure:
    """Add to `misfits` the inherited settings that the measure has no use for."""
    given = {key: settings[key] for key in ("where", "slice_by", "max_slices") if key in settings}
    measure = Measure(draft.type.name, draft.columns, draft.options, **given)
    problems: list[Problem] = []
    for key, cause in draft.type.check(measure, scope):
        if key in ("where", "slice_by") and key not in draft.own:
            given.pop(key, None)
            measure = Measure(draft.type.name, draft.columns, draft.options, **given)
            misfits[key] = f"a {draft.type.name} metric"
        else:
            node = draft.own.nodes.get(key, draft.node)
            problems += node.error(f"{draft.node.key}: {cause}").problems
    if problems:
        raise ConfigError(problems)
    if not measure.slice_columns:
        misfits["max_slices"] = "a metric with no slice_by"
    return measure
