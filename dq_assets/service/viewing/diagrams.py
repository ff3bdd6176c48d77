"""Laying out the part of the lineage that a story is about, from left to right."""

from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import Incident
from dq_assets.core.lineage import Node
from dq_assets.service.lineage.stories import Story

WIDTH, HEIGHT = 184, 52
_GAP, _SPACING, _LANE = 48, 12, 8
"""Between columns, between boxes, and the height of a line that passes through a column."""
_MOST_ABOVE, _MOST_BELOW = 8, 16

_Slot = str | tuple[str, str, int]
"""A node, or a link where it passes through a column."""


class Box(NamedTuple):
    node: Node
    role: str
    """`root`, `affected`, `at_risk`, `step`, or an upstream or downstream table's condition."""
    x: int
    y: int
    members: list[Incident]


class Arrow(NamedTuple):
    path: str
    is_direct: bool
    """Otherwise it stands for steps that are left out."""
    carries_fault: bool


class Diagram(NamedTuple):
    boxes: list[Box]
    arrows: list[Arrow]
    width: int
    height: int
    left_out: int


def draw(story: Story) -> Diagram | None:
    lineage, root, affected = story.lineage, story.root, story.affected
    above = [*story.upstream, *story.between]
    below = [
        n
        for n in dict.fromkeys([*affected, *story.at_risk, *story.downstream])
        if n in lineage.nodes
    ]
    if not (above or below) or root not in lineage.nodes:
        return None
    shown = {root, *above[:_MOST_ABOVE], *below[:_MOST_BELOW]}
    links = [
        (parent, name)
        for name in lineage.order
        if name in shown
        for parent in lineage.upstream_of(name, passes=lambda each: each not in shown)
        if parent in shown
    ]
    columns = _columns([name for name in lineage.order if name in shown], links)
    routes: list[list[_Slot]] = [
        [start, *((start, end, at) for at in range(columns[start] + 1, columns[end])), end]
        for start, end in links
    ]
    for slot in (slot for route in routes for slot in route if not isinstance(slot, str)):
        columns[slot] = slot[2]
    middles, height = _middles(columns, routes)

    roles = dict.fromkeys(story.between, "step") | dict.fromkeys(story.upstream, "unread")
    roles |= story.conditions
    roles |= {name: "at_risk" for name in story.at_risk if roles.get(name) != "anomalous"}
    roles |= dict.fromkeys(affected, "affected") | {root: "root"}
    reached = {root, *story.downstream} & {*affected, *lineage.upstream_of(*affected)}
    reached -= {name for name, role in roles.items() if role == "healthy"}
    members = grouped(story.group.members, lambda each: each.table_name)
    boxes = [
        Box(
            lineage.nodes[slot],
            roles[slot],
            _left(at),
            middles[slot] - HEIGHT // 2,
            members.get(slot, []),
        )
        for slot, at in columns.items()
        if isinstance(slot, str)
    ]
    boxes.sort(key=lambda box: (box.x, box.y))
    arrows = [
        Arrow(
            _path(route, columns, middles), start in lineage.parents[end], {start, end} <= reached
        )
        for (start, end), route in zip(links, routes, strict=True)
    ]
    width = _left(max(columns.values())) + WIDTH
    return Diagram(boxes, arrows, width, height, len({root, *above, *below} - shown))


def _columns(names: list[str], links: list[tuple[str, str]]) -> dict[_Slot, int]:
    """Put each node right after the last of its parents, or if it has none, before its children."""
    columns: dict[_Slot, int] = {}
    for name in names:
        columns[name] = max((columns[start] + 1 for start, end in links if end == name), default=0)
    for name in (name for name in names if not columns[name]):
        columns[name] = min((columns[end] - 1 for start, end in links if start == name), default=0)
    return columns


def _middles(columns: dict[_Slot, int], routes: list[list[_Slot]]) -> tuple[dict[_Slot, int], int]:
    """Centre each column, in the order of where its lines come from. Return the height too."""
    inputs = grouped((pair for route in routes for pair in pairwise(route)), lambda pair: pair[1])
    middles: dict[_Slot, int] = {}
    height = 0
    for _, slots in sorted(grouped(columns, columns.__getitem__).items()):
        slots.sort(key=lambda slot: fmean([middles[s] for s, _ in inputs.get(slot, ())] or [0]))
        sizes = [(HEIGHT if isinstance(slot, str) else _LANE) + _SPACING for slot in slots]
        top, height = -sum(sizes) // 2, max(height, sum(sizes))
        for slot, size in zip(slots, sizes, strict=True):
            middles[slot], top = top + size // 2, top + size
    return {slot: middle + height // 2 for slot, middle in middles.items()}, height


def _path(route: list[_Slot], columns: dict[_Slot, int], middles: dict[_Slot, int]) -> str:
    parts = [f"M{_left(columns[route[0]]) + WIDTH} {middles[route[0]]}"]
    for before, slot in pairwise(route):
        x, y, is_end = _left(columns[slot]), middles[slot], isinstance(slot, str)
        parts.append(f"C{x - _GAP // 2} {middles[before]} {x - _GAP // 2} {y} {x - 6} {y}")
        parts.append("h5m-4 -4l4 4l-4 4" if is_end else f"H{x + WIDTH}")
    return "".join(parts)


def _left(column: int) -> int:
    return column * (WIDTH + _GAP)
