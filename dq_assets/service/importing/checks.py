"""Another tool's checks, each with the metrics that stand for it or the reason why none does."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from dq_assets.config import ConfigError
from dq_assets.config.nodes import Node
from dq_assets.config.resolver import MAX_METRICS
from dq_assets.core.errors import DqError
from dq_assets.core.text import clip
from dq_assets.service.importing.target import FoundTable

Written = dict[str, Any]
"""Settings, as they will stand in dq.yaml."""

LEARNED = "the thresholds are learned by another model, so other points may be flagged"


class UnsupportedError(DqError):
    """No metric would mean what the check does."""


@dataclass(eq=False)
class Candidate:
    check: "Check"
    table: FoundTable
    key: str
    settings: Written


@dataclass(eq=False)
class Check:
    tool: str
    file: str
    line: int
    text: str
    candidates: list[Candidate] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    present: list[str] = field(default_factory=list)
    """The metrics that stood for it already."""
    differences: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    """Why it, or a part of it, is left out."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def add(
        self, table: FoundTable, key: str, settings: Written, monitors: Mapping[str, Any]
    ) -> None:
        """Propose a metric for each monitor, which is given by the ending of its name."""
        scope = {} if "interval" in settings else {"scope": "full_table"}
        stem = re.sub(r"\W+", "_", normalize("NFC", key)).strip("_").lower()[:80] or "check"
        for ending, monitor in monitors.items():
            whole = {**settings, **scope, "monitor": monitor}
            whole["description"] = f"{self.tool}: {self.text}"
            written = {name: value for name, value in whole.items() if value not in (None, [])}
            self.candidates.append(Candidate(self, table, stem + ending, written))

    def differs(self, how: str) -> None:
        if how not in self.differences:
            self.differences.append(how)

    @contextmanager
    def part(self, subject: str = "") -> Iterator[None]:
        """Turn an error into a reason, and take back what was proposed before it."""
        count, known = len(self.candidates), len(self.differences)
        try:
            yield
        except DqError as error:
            del self.candidates[count:], self.differences[known:]
            cause = error.problems[0].cause if isinstance(error, ConfigError) else str(error)
            self.reasons.append(f"{subject}: {cause}" if subject else cause)


class Findings:
    def __init__(self) -> None:
        self.checks: list[Check] = []
        self.notes: list[str] = []
        self._proposed = 0

    @contextmanager
    def check(self, tool: str, at: Node, text: str) -> Iterator[Check]:
        check = Check(tool, at.file, at.line, clip(" ".join(text.split()), 200))
        self.checks.append(check)
        with check.part():
            yield check
        if not (check.candidates or check.reasons):
            check.reasons.append("It matches no table or column of the source.")
        self._proposed += len(check.candidates)
        if self._proposed > MAX_METRICS:
            raise at.error(f"the checks are past the limit of {MAX_METRICS:,} metrics.")

    def leave_out(self, tool: str, at: Node, text: str, reason: str) -> None:
        with self.check(tool, at, text):
            raise UnsupportedError(reason)


def child(node: Node, key: str) -> Node:
    """Return a mapping's value, or an empty one whose errors name the mapping's line."""
    return node.mapping().get(key) or Node(None, node.file, node.line, key)


def optional_text(node: Node, key: str) -> str | None:
    found = child(node, key)
    return None if found.value in (None, "") else found.text()


def number(node: Node) -> float:
    try:
        value = float(node.text())
    except ValueError:
        raise node.invalid(f'"{node.text()}" is not a number.') from None
    if abs(value) < 1e300:
        return value
    raise node.invalid(f'"{node.text()}" is not a finite number.')
