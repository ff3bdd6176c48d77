"""YAML text to nodes, within limits that are checked as it is parsed."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import yaml

from dq_assets.config.nodes import Node
from dq_assets.config.problems import Problems, error_at

MAX_BYTES = 16_000_000
MAX_VALUES = 1_000_000
MAX_DEPTH = 32

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e"
_VARIABLE = re.compile(r"\$\$\{|\$\{(?:([A-Za-z_][A-Za-z0-9_]*)(?::-([^${}]*))?\})?")
_NO_SPACE = r"^\s*\w+:[^ \t/]"
_TOO_DEEP = f"nesting is past the limit of {MAX_DEPTH} levels."
_HINTS = (
    (r"^ *\t", "Indent with spaces, not tabs."),
    (r"^```", "Remove the Markdown fence."),
    (r"\xa0", "The line holds a no-break space; type an ordinary one."),
    (r"[{\[].*(?<![\"'])\$\{", 'Inside { } or [ ], put "${NAME}" in quotes.'),
    (r"\".*\\", "Inside double quotes a backslash is an escape; use single quotes."),
    (r"(: +|- +|\[ *|, +)[*%@`]", "Put quotes around a value that starts with *, %, @ or `."),
    (r": +(\"[^\"]*\"|'[^']*') *[^\s,}\]#]", "Quotes must go around the whole value."),
    (r"^[^{]*: .*: ", 'Put quotes around a value that holds ": ".'),
    (_NO_SPACE, "Put a space after the colon."),
)


class Parser:
    """Parses the files of one configuration. The limits hold for all of them together."""

    def __init__(self, problems: Problems, *, is_offline: bool = False) -> None:
        """Offline, a variable that is not set stays as it is written."""
        self._problems, self._is_offline = problems, is_offline
        self.unset: set[str] = set()
        self._bytes = self._values = self._deepest = 0

    def parse(self, data: bytes, file: str) -> Node:
        self._file = file
        self._events: Iterator[Any] = iter(yaml.CBaseLoader(data).get_event, None)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        """Each with the number of values in it, and its depth."""
        self._bytes += len(data)
        if self._bytes > MAX_BYTES:
            raise error_at(file, 0, f"the configuration is past the limit of {MAX_BYTES:,} bytes.")
        try:
            starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
            roots = (self._node(event, "the file", _line(event), 0) for event in starts)
            documents = list(islice((root for root in roots if root.value is not None), 2))
        except yaml.MarkedYAMLError as error:
            raise error_at(file, *_explain(error, data)) from None
        except yaml.reader.ReaderError as error:
            cause = f"{error.reason}. Save the file as plain UTF-8 text."
            raise error_at(file, data.count(b"\n", 0, error.position) + 1, cause) from None
        if len(documents) > 1:
            raise documents[1].error('a second YAML document starts here. Remove the "---".')
        return documents[0] if documents else Node(None, file, 1)

    def _node(self, event: Any, key: str, line: int, depth: int) -> Node:
        kind, node = type(event), Node(None, self._file, line, key)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, node, depth)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            raise node.error(
                f'YAML tags such as "{event.tag}" are not read. Use "include" or ${{NAME}}, '
                'or put quotes around a value that starts with "!".',
            )
        values, deepest, self._deepest = self._values, self._deepest, depth
        if kind is yaml.ScalarEvent:
            self._scalar(event, node)
        else:
            self._count(node, 1, depth)
            is_mapping = kind is yaml.MappingStartEvent
            node.value = self._mapping(depth + 1) if is_mapping else self._list(key, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - values, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return node

    def _scalar(self, event: Any, node: Node) -> None:
        text = event.value
        # Long text counts for more, so that aliases cannot multiply it without bound.
        self._count(node, 1 + len(text) // 100)
        node.quoted = bool(event.style) or event.tag == "tag:yaml.org,2002:str"
        if not node.quoted:
            if text in _NULLS:
                return
            if text[0] in _CURLY_QUOTES:
                raise node.invalid("the value starts with a curly quote. Type a straight one.")
        node.value = text
        if "${" in text:
            self._expand(node, text)

    def _expand(self, node: Node, text: str) -> None:
        try:
            node.value = _VARIABLE.sub(partial(self._substitute, node), text)
            self._problems.hidden[f'"{node.value.strip()}"'] = f'"{text}"'
        except ValueError as error:
            self._problems.add(node.invalid(str(error)))
            self._problems.explained.add((node.file, node.line))

    def _substitute(self, node: Node, match: re.Match[str]) -> str:
        name, default = match.groups()
        if match[0] == "$${":
            return "${"
        if not name:
            raise ValueError(
                "write ${NAME} or ${NAME:-default} for a variable, or $${ for a plain ${."
            )
        # A pull request from a fork gets its secrets as empty text.
        if default is None and self._is_offline and not os.environ.get(name):
            self.unset.add(name)
            node.is_unset = True
            return match[0]
        if default is None and name not in os.environ:
            raise ValueError(f"the environment variable {name} is not set.")
        return os.environ.get(name) or default or ""

    def _list(self, key: str, depth: int) -> list[Node]:
        items = []
        while type(event := next(self._events)) is not yaml.SequenceEndEvent:
            items.append(self._node(event, key, _line(event), depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                cause = "a name is expected here. Quote text that holds { } or [ ]."
                raise error_at(self._file, _line(event), cause)
            key = event.value
            node = self._node(next(self._events), key, _line(event), depth)
            if key.startswith("\xa0"):
                raise node.error("the line is indented with no-break spaces. Retype them.")
            if key == "<<":
                for other in reversed(node.items()):
                    self._count(node, len(other.mapping()))
                    merged |= other.mapping()
            elif (first := pairs.setdefault(key, node)) is not node:
                self._problems.add(node.error(f'"{key}" is already set on line {first.line}.'))
        return merged | pairs if merged else pairs

    def _alias(self, name: str, alias: Node, depth: int) -> Node:
        if name not in self._anchors:
            raise alias.error(
                f'"*{name}" refers to no anchor that ends before it. '
                "If it is a pattern, put quotes around it.",
            )
        anchor, values, own_depth = self._anchors[name]
        self._deepest = max(self._deepest, depth + own_depth)
        self._count(alias, values, depth + own_depth)
        return replace(anchor, key=alias.key, line=alias.line)

    def _count(self, node: Node, values: int, depth: int = 0) -> None:
        self._values += values
        if depth > MAX_DEPTH:
            raise node.error(_TOO_DEEP)
        if self._values > MAX_VALUES:
            raise node.error(
                f"the configuration is past the limit of {MAX_VALUES:,} values, "
                "counting each alias as what it stands for.",
            )


class ForeignParser(Parser):
    """For another tool's file, whose variables are its own."""

    def _expand(self, node: Node, text: str) -> None:
        pass


def _explain(error: yaml.MarkedYAMLError, data: bytes) -> tuple[int, str]:
    """Return the line and cause of a syntax error. The line's text may hold a password."""
    found, began = (m.line + 1 if m else 0 for m in (error.problem_mark, error.context_mark))
    if "nesting depth" in str(error.problem):  # the scanner runs ahead of our own count
        return found, _TOO_DEEP
    lines = dict(enumerate(data.splitlines(), 1))
    before, here, first = (
        lines.get(n, b"")[:500].decode(errors="replace") for n in (found - 1, found, began)
    )
    if re.search(_NO_SPACE, before):  # which shows only on the next line
        found, here = found - 1, before
    hints = (hint for line in (here, first) for pattern, hint in _HINTS if re.search(pattern, line))
    hint = next(hints, "Check the indentation, colons, quotes and brackets up to here.")
    context = f" {error.context} from line {began}" if began and began != found else ""
    return found, f"not valid YAML: {error.problem}{context}. {hint}"


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
