"""Serializing one event of each shape with marks for its values, and filling those in."""

import json
import re
from collections.abc import Callable, Hashable
from typing import Any

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

_FIRST_MARK = 7_391_846_205_000
_MARKS: dict[type, Callable[[int], Any]] = {int: int, float: float, str: "dq_mark_{}".format}


class Stencils:
    """Dagster's serializer takes ten times as long, and a backfill has thousands of like events."""

    def __init__(self) -> None:
        self._known: dict[object, tuple[str, list[int]]] = {}

    def text(self, shape: Hashable, serialize: Callable[..., str], *values: Any) -> str:
        """Return `serialize(*values)`, which may depend on `shape` but on no number or text."""
        kinds = tuple(type(each) if type(each) in _MARKS else each for each in values)
        if (shape, kinds) not in self._known:
            self._known[shape, kinds] = _cut(serialize, values)
        form, order = self._known[shape, kinds]
        return form % tuple([encode(values[position]) for position in order])


def _cut(serialize: Callable[..., str], values: tuple[Any, ...]) -> tuple[str, list[int]]:
    """Return the text with `%s` for each number and text, and the value that each stands for."""
    marked, positions = list(values), {}
    for position, value in enumerate(values):
        if mark := _MARKS.get(type(value)):
            marked[position] = mark(_FIRST_MARK + position)
            positions[encode(marked[position])] = position
    parts = re.split(f"({'|'.join(map(re.escape, positions))})", serialize(*marked))
    form = "%s".join(each.replace("%", "%%") for each in parts[::2])
    return form, [positions[each] for each in parts[1::2]]
