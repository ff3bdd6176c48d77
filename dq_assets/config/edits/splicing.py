"""Changing one place in a YAML file, so that every other place keeps its meaning."""

import re
from typing import Any, NamedTuple

from dq_assets.config.edits import drafting
from dq_assets.config.edits.documents import MERGE, Value, parse
from dq_assets.config.edits.drafting import REMOVE, Dashes, Lines, Patch, copy, inline, patched


class Change(NamedTuple):
    line: int
    """The first that is removed. With none removed, the new lines go before this one."""
    removed: list[str]
    added: list[str]


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


class Editor:
    def __init__(self, text: str) -> None:
        self._text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
        self.root = parse(self._text)
        self._splices: list[_Splice] = []
        self._displaced: list[Value] = []
        """Anchors that would no longer mean what their aliases need."""
        nested = (e.children[0].key for e in self.root.children if e.is_mapping and not e.is_flow)
        self._step = next((key.column for key in nested if key and key.column), 2)

    def line_of(self, value: Value) -> int:
        return self._text.count("\n", 0, (value.key or value).start) + 1

    def patch(self, value: Value, patch: Patch) -> None:
        own = value.own()
        has_merge = len(own) < len(value.children)
        if not value.children or (patch.removes and (value.is_flow or has_merge)):
            self._replace(value, _overridden(value, patch))
            return
        self._displace(value)
        for key in sorted(patch, key=lambda key: key not in own):
            change = patch[key]
            if change is REMOVE:
                if key in own:
                    self._remove(own[key])
            elif key not in own:
                self._add_after(
                    value.children[-1], Lines({key: _overridden(value.at(key), change)})
                )
            elif isinstance(change, Patch):
                self.patch(own[key], change)
            else:
                self._replace(own[key], change)

    def add_item(self, key: str, position: int, item: Any) -> None:
        """Put an item into a list of the file's top level, after the one at a position."""
        found = self.root.entries()[key]
        if found.parent is self.root and found.children and not found.is_mapping:
            self._displace(self.root)
            self._displace(found)
            self._add_after(found.children[position], Dashes([item]))
            return
        items = [copy(found)] if found.meant.is_mapping else copy(found)
        items.insert(position + 1, item)
        self.patch(self.root, Patch({key: Dashes(items)}))

    def changes(self) -> list[Change]:
        """Return whole lines to change, in the order of the file. Call it once."""
        self._move_anchors()
        text, found = self._text, []
        splices = sorted(self._splices, key=lambda each: each[:2])
        while splices:
            at = first = text.rfind("\n", 0, splices[0].start) + 1
            new = ""
            while splices and splices[0].start <= self._line_end(at):
                each = splices.pop(0)
                new, at = new + text[at : each.start] + each.text, each.end
            last = self._line_end(at)
            lines = text[first:last].split("\n"), (new + text[at:last]).split("\n")
            found.append(_trimmed(text.count("\n", 0, first) + 1, *lines))
        return [each for each in found if each.removed or each.added]

    def _displace(self, value: Value) -> None:
        if value.aliases and value not in self._displaced:
            self._displaced.append(value)
            at = self._text.index(word := f"&{value.anchor}", value.start)
            is_spaced = self._text[at - 1] == " "
            self._splices.append(_Splice(at - is_spaced, at + len(word), ""))

    def _move_anchors(self) -> None:
        """Write each out as it was, at its first alias, which then serves the others."""
        for value in self._displaced:
            kept = (
                a for a in value.aliases if not any(s <= a.start < e for s, e, _ in self._splices)
            )
            if alias := next(kept, None):
                self._write(alias, copy(value), f"&{value.anchor}")

    def _replace(self, value: Value, data: Any) -> None:
        self._displaced += (each for each in value.walk() if each.aliases)
        self._write(value, data)

    def _write(self, value: Value, data: Any, anchor: str = "") -> None:
        if value.parent and value.parent.is_flow:
            rest = f" {inline(data)}"
        elif value.key:
            rest = drafting.after_key(data, value.key.column, self._step)
        else:
            gap = f"\n{' ' * value.column}" if anchor and drafting.is_block(data) else " "
            rest = gap + drafting.block(data, value.column, self._step)
        written = f" {anchor}{rest}" if anchor else rest
        if value.key:
            self._splices.append(
                _Splice(value.key.end, max(value.end, value.key.end), f":{written}")
            )
        else:
            self._splices.append(_Splice(value.start, value.end, written[1:]))

    def _remove(self, value: Value) -> None:
        self._displaced += (each for each in value.walk() if each.aliases)
        start = self._text.rfind("\n", 0, (value.key or value).start)
        self._splices.append(_Splice(start, self._line_end(value.end), ""))

    def _add_after(self, sibling: Value, entry: Lines | Dashes) -> None:
        holder = sibling.parent
        assert holder
        if holder.is_flow:
            at, text = sibling.end, f", {inline(entry)[1:-1]}"
        else:
            if sibling.key:
                column = sibling.key.column
            else:
                dash = re.compile(r"^ *(?=-\s)", re.MULTILINE)
                line = self._text.rfind("\n", 0, holder.start) + 1
                column = len(next(dash.finditer(self._text, line))[0])
            at = self._line_end(sibling.end)
            text = f"\n{' ' * column}{drafting.block(entry, column, self._step)}"
        self._splices.append(_Splice(at, at, text))

    def _line_end(self, at: int) -> int:
        end = self._text.find("\n", at)
        return len(self._text) if end < 0 else end


def _overridden(value: Value | None, change: Any) -> Any:
    """Return a changed value, for a place of its own. An alias is merged rather than copied."""
    if not (value and isinstance(change, Patch)):
        return patched(None, change)
    if value.alias_of and value.alias_of.is_mapping and not change.removes:
        inner = {key: _overridden(value.at(key), each) for key, each in change.items()}
        return Lines({MERGE: f"*{value.alias_of.anchor}", **inner})
    return patched(copy(value), change)


def _trimmed(line: int, old: list[str], new: list[str]) -> Change:
    while old and new and old[0] == new[0]:
        line, old, new = line + 1, old[1:], new[1:]
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    return Change(line, old, new)
