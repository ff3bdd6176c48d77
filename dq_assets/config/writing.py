"""Writing dq.yaml, and adding to it. Additions are insertions, so every other byte stays."""

import os
import re
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any
from uuid import uuid4

import yaml

from dq_assets.core.errors import DqError

WIDTH = 100


@dataclass(frozen=True)
class Block:
    """A mapping with a line for each entry. A plain `dict` goes on one line."""

    entries: Mapping[str, Any]
    comment: str = ""


class Variable(str):
    """Text in which `${NAME}` is meant to read the environment."""


class SharedError(DqError):
    """The place to add to is an anchor or an alias, so a change would reach other places."""


def render(block: Block) -> str:
    """Return a whole file, with an empty line between its sections."""
    sections = ("\n".join(_lines({key: value}, 0, 2)) for key, value in block.entries.items())
    return "\n\n".join(["\n".join(_comment(block.comment, "")), *sections]).lstrip() + "\n"


def extend(text: str, path: Sequence[str], entries: Mapping[str, Any]) -> str:
    """Add entries to the end of the mapping at `path`, which is made if it is missing."""
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    text = text.removeprefix(mark)
    newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
    node: Any = yaml.compose(text, yaml.CSafeLoader)
    step = _step(node)
    for depth, name in enumerate(path):
        pair = next(((k, v) for k, v in node.value if k.value == name), None)
        if pair is None:
            if any(key.value == "<<" for key, _ in node.value) and depth:
                raise SharedError(f"{'.'.join(path[:depth])} is merged from an anchor")
            entries = _nested(path[depth:], entries)
            break
        key, value = pair
        start = value.start_mark.index
        if start < key.start_mark.index or text.startswith("&", start):
            raise SharedError(f"{'.'.join(path[: depth + 1])} is shared through an anchor")
        if not value.value or isinstance(value, yaml.ScalarNode):
            entries, end = _nested(path[depth + 1 :], entries), value.end_mark.index
            if node.flow_style:
                return f"{mark}{text[:start].rstrip(' ')} {_flow(entries)}{text[end:]}"
            text = text[:start].rstrip(" ") + text[end:]
            lines = _lines(entries, key.start_mark.column + step, step)
            return mark + _after_line(text, key.end_mark.index, list(lines), newline)
        node = value
    if node.flow_style:
        end = _end(text, node)
        return f"{mark}{text[:end]}, {_flow(entries)[1:-1]}{text[end:]}"
    added = list(_lines(entries, node.value[0][0].start_mark.column, step))
    gap = [""] if any(isinstance(value, Block) for value in entries.values()) else []
    return mark + _after_line(text, _end(text, node), gap + added, newline)


def read_text(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except UnicodeDecodeError:
        raise DqError(
            f"{path} is not UTF-8. Save it as UTF-8, so that it can be added to."
        ) from None


def save(path: Path, content: bytes) -> None:
    """Replace a file in one step, keeping its mode and any link to it."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{uuid4().hex}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        mode = target.stat().st_mode & 0o777 if target.exists() else None
        with open(draft, "xb", opener=lambda p, flags: os.open(p, flags, mode or 0o666)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(mode)
        draft.replace(target)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise DqError(f"{path} cannot be written: {error.strerror}.") from None


def _lines(entries: Mapping[str, Any], indent: int, step: int) -> Iterator[str]:
    margin = " " * indent
    for at, (key, value) in enumerate(entries.items()):
        head = f"{margin}{_scalar(key)}:"
        if isinstance(value, Block):
            if at and key != "metrics":
                yield ""
            yield from _comment(value.comment, margin)
            yield head
            yield from _lines(value.entries, indent + step, step)
        elif isinstance(value, list) and value and isinstance(value[0], Block):
            yield head
            for item in value:
                yield from _comment(item.comment, margin + "  ")
                first, *rest = _lines(item.entries, indent + 4, step)
                yield from (f"{margin}  - {first.lstrip()}", *rest)
        elif isinstance(value, list):
            line = f"{head} ["
            for number, item in enumerate(value):
                if number and len(line) + len(_flow(item)) >= WIDTH:
                    yield line.rstrip()
                    line = margin + "  "
                line += f"{_flow(item)}, "
            yield line.removesuffix(", ") + "]"
        else:
            yield f"{head} {_flow(value)}"


def _comment(text: str, margin: str) -> Iterator[str]:
    for paragraph in text.splitlines():
        printable = "".join(c if c.isprintable() else " " for c in paragraph)
        yield from (f"{margin}# {line}" for line in textwrap.wrap(printable, WIDTH - 6))


def _flow(value: Any) -> str:
    if isinstance(value, Block):
        value = value.entries
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_scalar(k)}: {_flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    text = str(value)
    return _scalar(text if isinstance(value, Variable) else text.replace("${", "$${"))


def _scalar(text: str) -> str:
    is_word = re.fullmatch(r"\w[\w./-]*", text)
    if is_word and text.lower() not in ("null", "true", "false", "yes", "no", "on", "off"):
        return text
    return yaml.dump(text, default_style='"', allow_unicode=True, width=sys.maxsize).strip()


def _nested(path: Sequence[str], entries: Mapping[str, Any]) -> Mapping[str, Any]:
    return {path[0]: Block(_nested(path[1:], entries))} if path else entries


def _step(root: Any) -> int:
    """Return the file's own indentation."""
    nested = (v for _, v in root.value if isinstance(v, yaml.MappingNode) and not v.flow_style)
    steps = (v.value[0][0].start_mark.column - root.start_mark.column for v in nested)
    return next((step for step in steps if step > 0), 2)


def _end(text: str, mapping: Any) -> int:
    """Return where a mapping's last value ends. A block's own end lies past the next comments."""
    limit = mapping.end_mark.index - (len("}") if mapping.flow_style else 0)
    tokens: Iterator[Any] = yaml.scan(text, yaml.CSafeLoader)
    inside = takewhile(lambda token: token.start_mark.index < limit, tokens)
    closing = (yaml.BlockEndToken, yaml.FlowEntryToken)
    return max(int(token.end_mark.index) for token in inside if not isinstance(token, closing))


def _after_line(text: str, at: int, lines: Sequence[str], newline: str) -> str:
    if text[at - 1] not in "\r\n":  # A literal block ends with its line.
        ending = re.compile(r"\r\n|\r|\n").search(text, at)
        text, at = (text, ending.end()) if ending else (text + newline, len(text + newline))
    return text[:at] + "".join(line + newline for line in lines) + text[at:]
