"""Proposals as entries of dq.yaml: written out for a few tables, and as rules for many."""

import glob
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from dq_assets.config.rules import first_timestamp, table_name
from dq_assets.config.writing import Block
from dq_assets.core.columns import Column
from dq_assets.core.names import words
from dq_assets.core.relations import name_parts, plain_name, split_relation
from dq_assets.core.text import plural
from dq_assets.core.timing import PartitionColumn, Timestamp
from dq_assets.core.windows import Interval
from dq_assets.service.setup.proposals.intervals import Pace

PROFILE = "profile"
DAILY_PROFILE = {"type": PROFILE, "interval": Interval.DAY.value}
WATCHES = {"size": "table_size", "last_write": "last_write"}
_HOURLY = {PROFILE: DAILY_PROFILE, "rows": "row_count"}
"""An hour's mix of values is mostly noise, but its volume tells of an outage soonest."""


@dataclass
class Proposal:
    """What to monitor on one table."""

    relation: str
    columns: Sequence[Column]
    timestamp: Timestamp | None = None
    partition_column: PartitionColumn | None = None
    pace: Pace | None = None
    """None for full-table metrics; `timestamp` then serves freshness alone."""
    stopped_on: date | None = None
    """The day of the newest row, if that is long ago."""
    key: str | None = None
    """Its duplicates are counted exactly, since a profile's sample would miss most."""
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return plain_name(self.relation)


def table_key(proposal: Proposal, taken: Iterable[str] = ()) -> str:
    return unused(table_name(proposal.relation), set(taken))


def table_block(proposal: Proposal, key: str, source: str | None = None) -> Block:
    entries: dict[str, Any] = {"source": source} if source else {}
    if split_relation(key) != name_parts(proposal.relation) or '"' in key:
        entries["table"] = proposal.relation
    metrics: dict[str, Any] = {PROFILE: PROFILE}
    pace, timestamp = proposal.pace, proposal.timestamp
    if pace and timestamp:
        entries |= {"timestamp": _spelled(timestamp), "interval": pace.interval.value}
        if proposal.partition_column:
            entries["partition_column"] = _spelled(proposal.partition_column)
        if pace.interval is Interval.HOUR:
            metrics |= _HOURLY
        metrics["freshness"] = "freshness"
        until = f", until {proposal.stopped_on}" if proposal.stopped_on else ""
        rate = f"About {_rounded(pace.rows)} each {pace.interval.value}{until}."
        comment = rate if pace.rows else ""
    else:
        comment = "No time to count new rows by, so the whole table is measured each day."
        if timestamp:
            when = {"scope": "full_table", "timestamp": _spelled(timestamp)}
            metrics["freshness"] = {"type": "freshness", **when}
    metrics |= {"schema": "schema", **WATCHES}
    if column := proposal.key:
        stem = column.lower() if column.isidentifier() else "_".join(words(column))
        metrics[f"{stem[:100] or 'key'}_duplicates"] = {"type": "duplicate_count", "column": column}
    entries["metrics"] = Block(metrics)
    return Block(entries, " ".join([comment, *proposal.notes]).strip())


def rule_blocks(proposals: Sequence[Proposal], scope: dict[str, Any]) -> list[Block]:
    """`scope` has the keys that keep a rule to the chosen tables."""
    plain = Counter(
        p.timestamp.column or "" for p in proposals if p.pace and p.timestamp and _is_native(p)
    )
    usual = [glob.escape(name) for name, count in plain.most_common(8) if count > 1]
    rules = []
    if usual:
        comment = "A table's row creation time is the first of these that it has."
        rules.append(Block({**scope, "timestamp_columns": usual}, comment))
    unusual: dict[tuple[str, Any], list[str]] = {}
    for proposal in proposals:
        timestamp = proposal.timestamp if proposal.pace else None
        if timestamp != first_timestamp(usual, proposal.columns):
            unusual.setdefault(("timestamp", timestamp), []).append(proposal.name)
        if partition := proposal.partition_column:
            unusual.setdefault(("partition_column", partition), []).append(proposal.name)
        if proposal.pace and proposal.pace.interval is not Interval.DAY:
            unusual.setdefault(("interval", proposal.pace.interval), []).append(proposal.name)
    for (setting, value), names in unusual.items():
        written = value.value if setting == "interval" else _spelled(value) if value else "none"
        rules.append(Block({"tables": list(map(glob.escape, names)), setting: written}))
    basics = {PROFILE: PROFILE, "freshness": "freshness", "schema": "schema", **WATCHES}
    comment = "Every table, new ones too. One with no timestamp is measured whole each day."
    rules.append(Block({**scope, "metrics": basics}, comment))
    if hourly := unusual.get(("interval", Interval.HOUR)):
        rules.append(Block({"tables": list(map(glob.escape, hourly)), "metrics": _HOURLY}))
    if keys := _usual_keys(proposals):
        rules.append(
            Block({**scope, "columns": keys, "metrics": {"duplicates": "duplicate_count"}})
        )
    return rules


def _usual_keys(proposals: Sequence[Proposal]) -> list[str]:
    """Return the names that are the key of every table that has them."""
    chosen = Counter(proposal.key.lower() for proposal in proposals if proposal.key)
    present = Counter(column.name.lower() for p in proposals for column in p.columns)
    return [glob.escape(name) for name, n in chosen.most_common() if 1 < n == present[name]][:12]


def _is_native(proposal: Proposal) -> bool:
    """Whether a rule that names the timestamp's column would read it rightly."""
    name = glob.escape(proposal.timestamp.column or "") if proposal.timestamp else ""
    return proposal.timestamp == first_timestamp([name], proposal.columns)


def _spelled(timestamp: Timestamp | PartitionColumn) -> Any:
    keys = {key: value for key, value in asdict(timestamp).items() if value}
    is_keyword = (timestamp.column or "").lower() in ("none", "false")
    return keys if len(keys) > 1 or is_keyword else timestamp.column


def _rounded(rows: float) -> str:
    return plural(max(round(float(f"{rows:.2g}")), 1), "row")


def unused(name: str, taken: set[str]) -> str:
    numbered = (f"{name}_{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each not in taken)
