"""`dq diff`: what a change to the configuration does, worked out from the two files alone."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Any

from dq_assets.config import Config
from dq_assets.config.rules import Rule
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor
from dq_assets.core.mutes import MuteSchedule, Recurrence
from dq_assets.core.project import Project
from dq_assets.core.renames import Moves, Renames, Stored, as_stored
from dq_assets.core.spans import Span
from dq_assets.core.text import first_few
from dq_assets.core.times import iso

_KEYS = {
    "relation": "table",
    "rolling": "window_type or lookback",
    "columns": "column",
    "operands": "a metric that it compares",
    "counterpart": "its other table",
    "owners": "owner",
    "polling": "polling_interval",
    "partial": "collection_window",
    **dict.fromkeys(("holiday_countries", "holiday_dates"), "holidays"),
    "min_change_percent": "min_change",
    "start": "backfill",
    "starts": "from",
    "ends": "until or for",
    "cron_timezone": "timezone",
}
"""What dq.yaml calls the fields that have another name."""
_UNWRITTEN = {"grid", "scope", "timestamp", "lacks_timestamp", "name", "renamed_from", "relation"}


@dataclass
class Differences:
    """Settings are named without their values, which may come from secrets."""

    added: list[dict[str, Any]] = field(default_factory=list)
    renamed: list[dict[str, Any]] = field(default_factory=list)
    retired: list[dict[str, Any]] = field(default_factory=list)
    backfilled: list[dict[str, Any]] = field(default_factory=list)
    rejudged: list[dict[str, Any]] = field(default_factory=list)
    changed: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def compare(former: Config, present: Config, now: float) -> Differences:
    old = former.resolve()
    stored = {name: [Stored(n, as_stored(m))] for n, (name, m) in enumerate(old.metrics.items(), 1)}
    ledger = {claim: claim[1] for claim in Renames(old.metrics, {}).claims}
    kept = {
        name: metric.timing.timestamp
        for name, metric in old.metrics.items()
        if metric.timing.timestamp or metric.timing.lacks_timestamp
    }
    new = present.resolve({}, kept)
    moves = Renames(new.metrics, ledger).moves(stored)
    if moves.sources:
        moved = {name: kept[source] for name, source in moves.sources.items() if source in kept}
        left = kept.keys() - {*moves.sources, *moves.sources.values()}
        new = present.resolve({}, {name: kept[name] for name in left} | moved)
        moves = Renames(new.metrics, ledger).moves(stored)

    found, unseen = Differences(), _waiting(former, old) | _waiting(present, new)
    taken = set(moves.sources.values())
    for name, metric in new.metrics.items():
        source = moves.sources.get(name) or ("" if name in taken else name)
        if name in moves.sources:
            found.renamed.append({"metric": name, "from": source})
        if source in old.metrics:
            _compare_metric(found, old.metrics[source], metric, name in moves.continued, now)
        elif name not in unseen:
            found.added.append({"metric": name, "place": metric.place})
            _backfill(found, metric, now)
    staying = {*taken, *unseen, *(new.metrics.keys() - moves.sources.keys())}
    found.retired += (_retired(m, []) for name, m in old.metrics.items() if name not in staying)
    found.changed += _changed_parts(old, new)
    found.notes += [*_rename_notes(found, old, new, moves), *_unknowns(former, present, unseen)]
    return found


def offline_limits(config: Config, project: Project) -> Iterator[str]:
    """Say what a configuration leaves open while no warehouse is asked."""
    if config.rules:
        yield "What the rules match is not known offline, so their metrics are not counted."
    if waiting := sorted(_waiting(config, project)):
        yield f"{first_few(waiting)} cannot be checked without the catalog that rules need."
    if config.unset:
        yield f"What takes {first_few(sorted(config.unset), 10)} is not checked: it is not set."


def _compare_metric(
    found: Differences, old: Metric, new: Metric, is_continued: bool, now: float
) -> None:
    name, before, after = new.name, as_stored(old), as_stored(new)
    if before != after and not is_continued:
        for each in (before, after):
            each |= each.pop("options", {})
        edited = [
            _KEYS.get(key, key) for key in after | before if before.get(key) != after.get(key)
        ]
        found.retired.append(_retired(old, edited))
        _backfill(found, new, now)
        return
    _backfill(found, new, now, old.timing.first_start(now))
    if old.monitor != new.monitor:
        is_switched = not (old.monitor and new.monitor)
        edited = ["monitor"] if is_switched else _edited(old.monitor or Monitor(), new.monitor)
        found.rejudged.append({"metric": name, "settings": edited})
    edited = _edited(old.timing, new.timing) + _edited(old.table, new.table)
    edited += _edited(old, new, ("notify", "paused", "owners", "tags", "description"))
    if edited := list(dict.fromkeys(edited + _edited(old.measure, new.measure, ("max_slices",)))):
        found.changed.append({"name": name, "settings": edited})
    if new.passed_over is not None:
        found.notes.append(f"{name} keeps its timestamp: a new default reaches new metrics only.")


def _edited(old: Any, new: Any, names: tuple[str, ...] = ()) -> list[str]:
    names = names or tuple(each.name for each in fields(old) if each.name not in _UNWRITTEN)
    edited = (name for name in names if getattr(old, name) != getattr(new, name))
    return list(dict.fromkeys(_KEYS.get(name, name) for name in edited))


def _retired(metric: Metric, edited: list[str]) -> dict[str, Any]:
    return {
        "metric": metric.name,
        "cause": "redefined" if edited else "removed",
        "settings": edited,
        "can_be_rebuilt": not metric.timing.is_full_table,
    }


def _backfill(found: Differences, metric: Metric, now: float, until: int | None = None) -> None:
    timing = metric.timing
    start = timing.first_start(now)
    end = timing.grid.floor(now - timing.evaluation_delay) if until is None else until
    if start < end and not (timing.is_full_table or metric.paused):
        windows = timing.grid.count([Span(start, end)])
        found.backfilled.append({"metric": metric.name, "windows": windows, "from": iso(start)})


def _changed_parts(old: Project, new: Project) -> Iterator[dict[str, Any]]:
    for kind, before, after in (
        ("source", old.sources, new.sources),
        ("channel", old.channels, new.channels),
    ):
        for name in {**after, **before}:
            if name in before and name in after:
                # A path is relative to its file, so it differs between two checkouts.
                pair = ((old, before[name]), (new, after[name]))
                texts = [
                    {
                        key: str(getattr(each, key)).replace(str(p.path.parent), "")
                        for key in _names(each)
                        if key != "place"
                    }
                    for p, each in pair
                ]
                edited = [_KEYS.get(k, k) for k in texts[0] if texts[0][k] != texts[1][k]]
            else:
                edited = ["added" if name in after else "removed"]
            if edited:
                yield {"name": f"the {kind} {name}", "settings": edited}
    for name in {**new.mutes, **old.mutes}:
        if edited := _mute_edits(old.mutes.get(name), new.mutes.get(name)):
            yield {"name": f"the mute {name}", "settings": edited}
    if edited := _edited(old, new, ("trigger_poll", "workspace", "base_url", "retention")):
        yield {"name": new.path.name, "settings": edited}
    if old.access != new.access:
        edited = ["added" if new.access else "removed"]
        if old.access and new.access:
            edited = [key for key in _edited(old.access, new.access) if key != "place"]
        yield {"name": "access", "settings": edited}


def _mute_edits(old: MuteSchedule | None, new: MuteSchedule | None) -> list[str]:
    if not (old and new):
        return ["added" if new else "removed"]
    times = _edited(old.recurrence, new.recurrence, Recurrence._fields)
    return [*_edited(old, new, ("select", "note")), *times]


def _names(record: Any) -> list[str]:
    return [each.name for each in fields(record)]


def _waiting(config: Config, project: Project) -> set[str]:
    """Return the metrics that are written out, but cannot be resolved without a catalog."""
    written = (f"{name}.{key}" for name, draft in config.tables.items() for key in draft.metrics)
    return set(written) - project.metrics.keys()


def _rename_notes(found: Differences, old: Project, new: Project, moves: Moves) -> Iterator[str]:
    removed = {
        json.dumps(old.metrics[each["metric"]].definition(), sort_keys=True): each["metric"]
        for each in found.retired
        if each["cause"] == "removed"
    }
    claimed = {name: source for source, name in moves.claims}
    told = set()
    for name in (each["metric"] for each in found.added):
        if twin := removed.get(json.dumps(new.metrics[name].definition(), sort_keys=True)):
            former, table = old.metrics[twin].table.name, new.metrics[name].table.name
            is_of_table = former not in new.tables and table not in old.tables
            ours, theirs = (table, former) if is_of_table else (name, twin)
            if ours not in told:
                yield f"{ours} measures what {theirs} did. To keep its history, add renamed_from."
            told.add(ours)
        elif name in claimed and new.metrics[name].renamed_from:
            yield f"{name} is renamed from {claimed[name]}, which is not written in the old file."


def _unknowns(former: Config, present: Config, unseen: set[str]) -> Iterator[str]:
    old, new = ({_text(rule): rule for rule in each.rules} for each in (former, present))
    for rules, others, verb in ((new, old, "is new or changed"), (old, new, "is gone or changed")):
        for rule in (rule for text, rule in rules.items() if text not in others):
            place = min(rule.own.nodes.values(), key=lambda node: node.line).place
            yield (
                f"The rule at {place} of the {'new' if rules is new else 'old'} file {verb}. It "
                "may add or retire metrics, those of full tables too: `dq validate` says which."
            )
    if old or new:
        yield "Metrics that rules make are not compared: only the warehouse knows what they match."
    if unseen:
        yield f"{first_few(sorted(unseen))} cannot be compared without the warehouse's catalog."
    if unset := sorted(former.unset | present.unset):
        yield f"What takes {first_few(unset, 10)} may have changed unseen: it is not set."
    shared = {*map(os.path.realpath, former.project.files)} & {
        *map(os.path.realpath, present.project.files)
    }
    if shared:
        names = first_few(sorted(map(os.path.relpath, shared)))
        yield f"Both versions read {names}, so changes there are not seen. Give a whole checkout."


def _text(rule: Rule) -> str:
    layers = [
        {key: node.as_json() for key, node in each.nodes.items()}
        for each in (*rule.defaults, rule.own)
    ]
    return json.dumps(layers, sort_keys=True)
