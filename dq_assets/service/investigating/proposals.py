"""Other settings for a monitor: reading them, suggesting them, and the edit that keeps them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from typing import Any, NamedTuple

from dq_assets.config import ConfigError
from dq_assets.config.edits.monitors import Edit, Proposal, edit_for
from dq_assets.config.edits.splicing import Change
from dq_assets.config.monitors import override_monitor
from dq_assets.core.errors import DqError
from dq_assets.core.incidents import Incident
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.spans import Span
from dq_assets.service.workspace import Workspace
from dq_assets.store import points as point_store


class Setting(NamedTuple):
    form: str
    meaning: str


SETTINGS = {
    "sensitivity": Setting("low|medium|high", "How tight the learned range is."),
    "direction": Setting("both|up|down", "Which way a change is flagged."),
    "min_change": Setting("N|N%", "The least change that is flagged."),
    "holidays": Setting("COUNTRY|DATE", "Country codes or dates, with commas between."),
    "exclude": Setting("DATE|FROM..TO", "Periods to leave out, with commas between."),
    "drift_duration": Setting("DURATION", "How long anomalies last before an incident opens."),
    "recovery_duration": Setting("DURATION", "How long points are normal before it closes."),
    "min": Setting("N", "The least value that passes; none undoes a bound."),
    "max": Setting("N", "The greatest value that passes."),
    "max_change": Setting("N", "The greatest change from the point before."),
    "max_change_percent": Setting("N", "Likewise, in percent."),
}
BOUNDS = ("min", "max", "max_change", "max_change_percent")
LISTS = ("holidays", "exclude")
_OF_A_SCHEMA = ("exclude", "drift_duration", "recovery_duration")


class SettingError(DqError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}")
        self.key, self.cause = key, cause


def read_options(options: Mapping[str, str | None]) -> dict[str, Any]:
    """Return the settings that were typed, in the shape that they have in dq.yaml."""
    settings: dict[str, Any] = {}
    for key in SETTINGS:
        value = (options.get(key) or "").strip()
        items = [each.strip() for each in value.split(",") if each.strip()]
        if key in LISTS and items:
            settings[key] = list(map(_period, items)) if key == "exclude" else items
        elif value and key not in LISTS:
            settings[key] = value
    return settings


def applicable(metric: Metric) -> Sequence[str]:
    """Return the settings that can bear on a metric's verdicts."""
    if metric.measure.declared.nature is Nature.STRUCTURE:
        return _OF_A_SCHEMA
    return ("sensitivity", "holidays", *_OF_A_SCHEMA) if metric.is_profile else list(SETTINGS)


def with_settings(workspace: Workspace, metric: Metric, settings: Mapping[str, Any]) -> Metric:
    """Return the metric as it would be. One that begins to learn shares its table's alarms."""
    changed = replace(metric, monitor=override_monitor(metric, settings), peers=1)
    if not changed.shares_budget:
        return changed
    siblings = workspace.metrics_by_table[metric.table.name]
    return replace(changed, peers=1 + sum(m.shares_budget for m in siblings if m.key != metric.key))


def propose(
    workspace: Workspace, metric: Metric, settings: Mapping[str, Any], *, is_beside: bool = False
) -> Proposal:
    """Raise `SettingError` for a setting that dq.yaml would refuse, or that can do nothing."""
    for key, value in settings.items():
        if key not in applicable(metric):
            raise SettingError(key, f"It does not apply to a {metric.measure.type}.")
        try:
            override_monitor(replace(metric, monitor=None, unused_monitor=None), {key: value})
        except ConfigError as error:
            raise SettingError(key, _cause(error)) from None
    try:
        changed = with_settings(workspace, metric, settings)
    except ConfigError as error:
        raise SettingError("min" if "min" in settings else "max", _cause(error)) from None
    is_manual = bool(changed.monitor and changed.monitor.is_manual)
    for key in ("sensitivity", "min_change"):
        if is_manual and key in settings:
            cause = "A metric with manual bounds has no learned thresholds. Set those to none."
            raise SettingError(key, cause)
    if is_beside and not is_manual:
        raise SettingError("beside", "A second metric needs a manual bound.")
    return Proposal(changed, settings, is_beside)


def edit(workspace: Workspace, proposal: Proposal) -> Edit:
    """Return the edit that keeps a proposal, with any secret in its lines hidden."""
    project = workspace.project
    found = edit_for(workspace.config, project, workspace.catalogs.by_source, proposal)
    hidden = [
        Change(line, [*map(project.redact, removed)], [*map(project.redact, added)])
        for line, removed, added in found.changes
    ]
    notes = [found.note]
    if proposal.is_beside:
        notes.append("The second metric collects a history of its own.")
    if hidden != found.changes:
        notes.append("*** stands for a secret: put it back as the file has it.")
    if hidden[1:]:
        notes.append("The lines are numbered as they are now, so begin with the last change.")
    if not hidden:
        notes = [f"{found.file} has these settings already."]
    return Edit(found.file, hidden, " ".join(filter(None, notes)))


def instruction(file: str, change: Change) -> str:
    first, last = change.line, change.line + len(change.removed) - 1
    if not change.removed:
        return f"In {file}, after line {last}, add:"
    lines = f"line {first}" if first == last else f"lines {first} to {last}"
    return f"In {file}, {'replace' if change.added else 'remove'} {lines}:"


def bounds_that_pass(workspace: Workspace, incidents: Sequence[Incident]) -> dict[str, str]:
    """Return the manual bounds that incidents of one series broke, moved so that they pass."""
    metric = workspace.project.metrics.get(incidents[0].metric)
    if not (metric and (monitor := metric.monitor) and monitor.is_manual):
        return {}
    values: list[float] = []
    steps: list[tuple[float, float]] = []
    with workspace.store.read() as db:
        if workspace.series(db, [metric])[metric.name].id != incidents[0].series_id:
            return {}
        for each in incidents:
            reach = Span(metric.timing.grid.shift(each.window_start, -1), each.window_end)
            before = None
            for point in point_store.load(db, each.series_id, each.slice_id, reach):
                value = point.value
                if value is None or not math.isfinite(value) or point.status == Status.PARTIAL:
                    continue
                if each.span.holds(point.window_start):
                    values.append(value)
                    # It was compared with the last sound point, and may then be with the last.
                    steps += ((a, value) for a in (point.expected, before) if a is not None)
                before = value
    unwatched = {"up": -1, "down": 1}.get(monitor.direction, 0)
    steps = [(a, b) for a, b in steps if (b - a) * unwatched <= 0]
    needs = {
        "min": min(values, default=math.inf),
        "max": max(values, default=-math.inf),
        "max_change": max((abs(b - a) for a, b in steps), default=0),
        "max_change_percent": max((100 * abs(b / a - 1) for a, b in steps if a), default=0),
    }
    found = {
        key: _rounded(need, bound)
        for key, need in needs.items()
        if (bound := getattr(monitor, key)) is not None
        and (need < bound if key == "min" else need > bound)
    }
    if monitor.max_change_percent is not None and any(b and not a for a, b in steps):
        found["max_change_percent"] = "none"  # No percentage of 0 is enough.
    return found


def _rounded(need: float, bound: float) -> str:
    """Round away from the old bound, by no more than a quarter of the way that it moves."""
    rounding = ROUND_FLOOR if need < bound else ROUND_CEILING
    tried = (Context(digits, rounding).plus(Decimal(repr(need))) for digits in range(2, 18))
    return (
        f"{next(n for n in tried if abs(float(n) - need) <= abs(need - bound) / 4).normalize():f}"
    )


def _period(text: str) -> str | dict[str, str]:
    start, is_range, end = text.partition("..")
    return {"from": start.strip(), "to": end.strip()} if is_range else text


def _cause(error: ConfigError) -> str:
    cause = error.problems[0].cause
    cause = cause.partition(": ")[2] or cause
    return cause[0].upper() + cause[1:]
