"""A YAML file as it is written: where each value stands, and which are shared through anchors."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

MERGE = "<<"
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


@dataclass(slots=True, eq=False)
class Value:
    start: int
    end: int
    """These are offsets in the text. It starts with its anchor, and ends with its last word."""
    column: int
    parent: "Value | None"
    key: "Value | None" = None
    content: "str | list[Value]" = ""
    """A scalar's text, or the values of a list or a mapping."""
    is_mapping: bool = False
    is_flow: bool = False
    is_quoted: bool = False
    anchor: str | None = None
    alias_of: "Value | None" = None
    aliases: "list[Value]" = field(default_factory=list)

    @property
    def meant(self) -> "Value":
        return self.alias_of or self

    @property
    def children(self) -> "list[Value]":
        return self.content if isinstance(self.content, list) else []

    @property
    def name(self) -> str:
        return str(self.key.content) if self.key else ""

    def own(self) -> "dict[Any, Value]":
        """Return what is written within it: a mapping's values by key, or a list's by position."""
        if self.is_mapping:
            return {each.name: each for each in self.children if each.name != MERGE}
        return dict(enumerate(self.children))

    def entries(self) -> "dict[Any, Value]":
        """Return the same with what aliases and merges bring."""
        merged: dict[Any, Value] = {}
        for each in self.meant.children:
            if each.name == MERGE:
                for other in [each] if each.meant.is_mapping else each.meant.children[::-1]:
                    merged |= other.entries()
        return merged | self.meant.own()

    def at(self, *path: str | int) -> "Value | None":
        found: Value | None = self
        for step in path:
            found = found and found.entries().get(step)
        return found

    def walk(self) -> "Iterator[Value]":
        yield self
        for each in self.children:
            yield from each.walk()


@lru_cache(maxsize=2)
def parse(text: str) -> Value:
    """Return the file's mapping. It is kept, as a person tries one setting after another."""
    events: Iterator[Any] = iter(yaml.CBaseLoader(text).get_event, None)
    anchors: dict[str, Value] = {}

    def read(event: Any, parent: Value | None, key: Value | None = None) -> Value:
        kind, mark = type(event), event.start_mark
        value = Value(mark.index, event.end_mark.index, mark.column, parent, key)
        if kind is yaml.AliasEvent:
            value.alias_of = anchors[event.anchor]
            value.alias_of.aliases.append(value)
            return value
        if kind is yaml.ScalarEvent:
            value.content, value.is_quoted = event.value, bool(event.style or event.tag)
            if event.style in ("|", ">"):
                value.end = value.start + len(text[value.start : value.end].rstrip())
        else:
            value.is_mapping, value.is_flow = kind is yaml.MappingStartEvent, bool(event.flow_style)
            value.content = children = []
            while type(inner := next(events)) not in _ENDS:
                name = read(inner, None) if value.is_mapping else None
                children.append(read(next(events) if name else inner, value, name))
            value.end = inner.end_mark.index if value.is_flow else children[-1].end
        if event.anchor:
            value.anchor, anchors[event.anchor] = event.anchor, value
        return value

    roots = (read(event, None) for event in events if isinstance(event, yaml.NodeEvent))
    return next((root for root in roots if root.is_mapping), Value(0, 0, 0, None))
