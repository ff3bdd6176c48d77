"""A whole configuration, as the rest of the package sees it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import time
from fnmatch import fnmatchcase, translate
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from dq_assets.core.access import Access
from dq_assets.core.errors import DqError, nearest
from dq_assets.core.grouping import grouped
from dq_assets.core.lineage import Node
from dq_assets.core.metric import Metric, Table
from dq_assets.core.monitor import Severity
from dq_assets.core.mutes import MuteSchedule
from dq_assets.core.text import clip

_LONGEST_ERROR = 500
DATA_FILE = re.compile(r"\.(?:[ct]sv(?:\.gz|\.zip)?|parquet)$", re.I)


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    url: str = field(default="", repr=False)
    """A SQLAlchemy URL, with file paths made absolute. Empty for a source of files."""
    files: str | None = None
    """An absolute path or glob of CSV or Parquet files, read by DuckDB."""
    csv: Mapping[str, Any] = field(default_factory=dict)
    """Settings that settle what is ambiguous in a CSV file."""
    max_connections: int = 4
    """Most queries at once, over all runs."""
    statement_timeout: int = 900
    place: str = field(default="", compare=False)
    """Where it is configured, as `dq.yaml:3`."""


@dataclass(frozen=True, slots=True)
class Channel:
    """Somewhere to send notices."""

    name: str
    url: str = field(repr=False)
    is_webhook: bool | None = False
    """`url` takes our JSON by POST, and is no Apprise URL. None: unless Apprise knows it."""
    tables: tuple[str, ...] = ("*",)
    min_severity: Severity = "warn"
    owners: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    digest: tuple[int, time] | None = None
    """When it takes the weekly digest: the weekday, with 0 for Monday, and the time of day."""

    def takes(self, metric: Metric) -> bool:
        """Whether the metric passes each of the channel's filters."""
        filters = (self.owners, metric.owners), (self.tags, metric.tags)
        return bool(self.patterns_for(metric.table.name)) and all(
            not wanted or not set(wanted).isdisjoint(found) for wanted, found in filters
        )

    def patterns_for(self, table: str) -> list[str]:
        """Return those of `tables` that take a table."""
        return [each for each in self.tables if each == table or fnmatchcase(table, each)]


@dataclass(frozen=True, eq=False)
class Project:
    path: Path
    """The configuration file."""
    home: Path
    """The state folder."""
    store_url: str = field(repr=False)
    sources: Mapping[str, Source]
    tables: Mapping[str, Table]
    metrics: Mapping[str, Metric]
    """By full name, in the order of the file."""
    channels: Mapping[str, Channel] = field(default_factory=dict)
    mutes: Mapping[str, MuteSchedule] = field(default_factory=dict)
    nodes: Mapping[str, Node] = field(default_factory=dict)
    """What is declared of the lineage beside the tables, by name."""
    trigger_poll: int = 5
    workspace: str = "default"
    base_url: str | None = None
    """Where people reach `dq serve`, for the links in notices."""
    access: Access | None = None
    retention: int | None = 30 * 86_400
    """How long Dagster's runs and ticks are kept. None keeps them all."""
    files: tuple[Path, ...] = ()
    """Every file that was read, the included ones too."""
    secrets: tuple[str, ...] = field(default=(), repr=False)
    """Passwords and tokens, as typed and as decoded, to strike from any text that leaves."""
    served_at: Callable[[], str | None] = field(default=lambda: None, repr=False)
    """Finds where `dq serve` last listened, which can change while this process lives."""

    @property
    def site_url(self) -> str:
        """Where the links in notices lead."""
        return (self.base_url or self.served_at() or "http://127.0.0.1:3000").rstrip("/")

    @cached_property
    def labels(self) -> Mapping[str, list[str]]:
        """The names of the metrics that have each `owner:X` and `tag:X`."""
        found: dict[str, list[str]] = {}
        for name, metric in self.metrics.items():
            for label in metric.labels:
                found.setdefault(label, []).append(name)
        return dict(sorted(found.items()))

    def label_values(self, kind: str) -> list[str]:
        """Return every `owner`, or every `tag`."""
        return [each.partition(":")[2] for each in self.labels if each.startswith(f"{kind}:")]

    def select(self, patterns: Iterable[str] = ()) -> list[Metric]:
        """Return the metrics of tables, names, globs, `owner:X` or `tag:X`; all for none."""
        chosen: set[str] = set()
        for pattern in patterns:
            matches = self.matching(pattern)
            if not matches and pattern in self.tables:
                raise DqError(f'The table "{pattern}" in {self.path.name} has no metrics.')
            if not matches:
                hint = nearest(pattern, [*self.tables, *self.metrics, *self.labels])
                raise DqError(f'No table or metric in {self.path.name} matches "{pattern}".{hint}')
            chosen |= matches
        return [metric for name, metric in self.metrics.items() if not chosen or name in chosen]

    def labelled(self, owner: str | None = None, tag: str | None = None) -> list[Metric]:
        """Return the metrics that have this owner and this tag, of the two that are given."""
        return [
            metric
            for metric in self.metrics.values()
            if (not owner or owner in metric.owners) and (not tag or tag in metric.tags)
        ]

    @cached_property
    def matching(self) -> Callable[[str], frozenset[str]]:
        """Finds the names of the metrics that one pattern of a selection matches, if any."""
        metrics, labels = self.metrics, self.labels
        tables = grouped(metrics, lambda name: metrics[name].table.name)

        @lru_cache(maxsize=1024)
        def matching(pattern: str) -> frozenset[str]:
            # An exact name is never read as a glob, though it may hold * or [.
            if pattern in metrics or pattern in tables or pattern in labels:
                return frozenset(tables.get(pattern) or labels.get(pattern) or [pattern])
            fits = re.compile(translate(pattern)).match
            sets = [tables, labels] if pattern.startswith(("owner:", "tag:")) else [tables]
            within = (each[key] for each in sets for key in filter(fits, each))
            return frozenset(filter(fits, metrics)).union(*within)

        return matching

    def redact(self, text: str) -> str:
        for secret in sorted(self.secrets, key=len, reverse=True):
            text = text.replace(secret, "***")
        return text

    def explain(self, error: Exception | str) -> str:
        """Return one line that may be stored and shown."""
        is_ours = isinstance(error, DqError | str)
        text = str(error) if is_ours else f"{type(error).__name__}: {error}"
        return clip(" ".join(self.redact(text).split()).rstrip(":"), _LONGEST_ERROR)


def stable_uuid(kind: str, name: str) -> str:
    """Return the UUID of a `workspace`, `source`, `table` or `metric`. Only a rename changes it."""
    return str(uuid5(NAMESPACE_URL, f"dq-assets:{kind}:{name}"))
