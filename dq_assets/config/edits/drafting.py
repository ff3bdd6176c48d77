"""New YAML, and copies of what is written elsewhere.

Text stands for itself, so it is quoted already. A `dict` or a `list` goes on one line.
"""

import json
import re
from typing import Any

from dq_assets.config.edits.documents import MERGE, Value
from dq_assets.config.nodes import Node, read_number

REMOVE = object()
_WORD = re.compile(r"[A-Za-z_][\w.-]*|\d+[smhdw%](\d+[smhd])*", re.ASCII)
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?:]")


class Lines(dict[Any, Any]):
    """A mapping with a line for each entry."""


class Dashes(list[Any]):
    """A list with a line for each item."""


class Unquoted(str):
    """Text that was written without quotes, and needs them within brackets."""


class Patch(dict[Any, Any]):
    """Changes to a mapping or a list: a new value, `REMOVE`, or a `Patch` of what is there."""

    @classmethod
    def at(cls, path: tuple[str | int, ...], change: Any) -> "Patch":
        return cls({path[0]: cls.at(path[1:], change) if path[1:] else change})

    @property
    def removes(self) -> bool:
        return any(each is REMOVE for each in self.values())


def text(value: str) -> str:
    """Return YAML that any reader takes for this text, be it `NO` or a date."""
    if _WORD.fullmatch(value) and value.lower() not in _NOT_TEXT:
        return value
    return _quoted(value.replace("${", "$${"))


def typed(value: Any) -> Any:
    """Return the YAML for a setting as a person typed it: text, or lists and mappings of it."""
    if isinstance(value, dict):
        return {key: typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(typed, value))
    word = str(value).strip()
    return text(word) if read_number(word) is None else word


def copy(value: Value) -> Any:
    """Return what a value means, without anchors. Variables stay as they are written."""
    value = value.meant
    if value.is_mapping:
        pairs = {key: copy(each) for key, each in value.entries().items()}
        return pairs if value.is_flow else Lines(pairs)
    if isinstance(value.content, list):
        return (list if value.is_flow else Dashes)(map(copy, value.content))
    if value.is_quoted or "\n" in value.content:
        return _quoted(value.content)
    is_safe = not _NEEDS_QUOTES_IN_FLOW.search(value.content)
    return (value.content or "null") if is_safe else Unquoted(value.content)


def copy_of_node(node: Node) -> Any:
    """Likewise, for settings that came from a dbt manifest."""
    if isinstance(node.value, dict):
        return {key: copy_of_node(each) for key, each in node.value.items()}
    if isinstance(node.value, list):
        return list(map(copy_of_node, node.value))
    return "null" if node.value is None else text(node.value) if node.quoted else node.value


def patched(data: Any, change: Any) -> Any:
    """Return a copy with a change made. A `Patch` of what is no mapping makes one."""
    if not isinstance(change, Patch):
        return change
    if isinstance(data, list):
        return type(data)(patched(e, change[n]) if n in change else e for n, e in enumerate(data))
    is_nested = any(isinstance(each, Patch | Lines) for each in change.values())
    found = type(data)(data) if isinstance(data, dict) else Lines() if is_nested else {}
    for key, each in change.items():
        if each is REMOVE:
            found.pop(key, None)
        else:
            found[key] = patched(found.get(key), each)
    return found


def inline(data: Any) -> str:
    if isinstance(data, dict):
        return f"{{{', '.join(f'{name(key)}: {inline(each)}' for key, each in data.items())}}}"
    if isinstance(data, list):
        return f"[{', '.join(map(inline, data))}]"
    return _quoted(data) if isinstance(data, Unquoted) else str(data)


def is_block(data: Any) -> bool:
    return isinstance(data, Lines | Dashes) and bool(data)


def block(data: Any, column: int, step: int) -> str:
    """Return the YAML of a value that starts at a column, outside any brackets."""
    if not is_block(data):
        return str(data) if isinstance(data, str) else inline(data)
    if isinstance(data, Dashes):
        lines = [f"- {block(each, column + 2, step)}" for each in data]
    else:
        lines = [f"{name(key)}:{after_key(each, column, step)}" for key, each in data.items()]
    return f"\n{' ' * column}".join(lines)


def after_key(data: Any, column: int, step: int) -> str:
    """Return what follows the colon of a key that stands at a column."""
    gap = f"\n{' ' * (column + step)}" if is_block(data) else " "
    return gap + block(data, column + step, step)


def name(key: str) -> str:
    is_plain = key == MERGE or (_WORD.fullmatch(key) and key.lower() not in _NOT_TEXT)
    return key if is_plain else _quoted(key)


def _quoted(value: str) -> str:
    """JSON's strings are YAML's too, but for the characters that YAML does not take as they are."""
    escaped = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped)
