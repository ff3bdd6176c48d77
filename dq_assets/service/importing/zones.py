"""Thresholds as sets of numbers, and those as a monitor's bounds, which include their ends."""

from collections.abc import Callable
from math import inf, isinf, nextafter
from typing import NamedTuple

from dq_assets.service.importing.checks import UnsupportedError, Written

Zone = list[tuple[float, float]]
"""Closed intervals, in order."""
EVERYTHING: Zone = [(-inf, inf)]


class Scale(NamedTuple):
    """The values that a metric can take."""

    least: float = -inf
    most: float = inf
    steps: int = 0
    """How many there are to a unit. With 0, there is no end to them."""


NUMBERS, COUNTS, ROUNDED_PERCENTS = Scale(), Scale(0, inf, 1), Scale(0, 100, 100)


def compared(operator: str, value: float) -> Zone:
    below, above = (-inf, nextafter(value, -inf)), (nextafter(value, inf), inf)
    zones = {"<": [below], "<=": [(-inf, value)], ">": [above], ">=": [(value, inf)]}
    return (zones | {"=": [(value, value)], "==": [(value, value)]}).get(operator, [below, above])


def outside(zone: Zone) -> Zone:
    result = EVERYTHING
    for low, high in zone:
        rest = [] if isinf(low) else compared("<", low)
        result = common(result, rest if isinf(high) else rest + compared(">", high))
    return result


def common(first: Zone, second: Zone) -> Zone:
    pairs = ((max(a, c), min(b, d)) for a, b in first for c, d in second)
    return [(low, high) for low, high in pairs if low <= high]


def monitors(no_error: Zone | None, no_warning: Zone | None, scale: Scale) -> dict[str, Written]:
    """Return a monitor for each level that can be reached, by the ending of its metric's name."""
    allowed = _on_scale(EVERYTHING if no_error is None else no_error, scale)
    found = {} if no_error is None else {"": _bounds(allowed, scale) | {"severity": "error"}}
    if no_warning is not None:
        quiet = _on_scale(no_warning, scale)
        # An error outranks a warning, so it does not matter whether the two overlap.
        passing = common(quiet, allowed)
        if not found or passing != allowed:
            bounds = _bounds(quiet if len(quiet) == 1 else passing, scale)
            found["_warn" if found else ""] = bounds | {"severity": "warn"}
    return found


def allow_none(levels: dict[str, Written]) -> bool:
    """Whether any count above 0 is at once as bad as it gets, whatever is counted."""
    return all(each.get("max") == 0 for each in levels.values())


def shortest(value: float) -> float:
    return int(value) if value == int(value) and abs(value) < 1e15 else value


def _on_scale(zone: Zone, scale: Scale) -> Zone:
    zone, steps = common(zone, [(scale.least, scale.most)]), scale.steps
    if not steps:
        return zone

    def snap(end: float, inwards: int, is_past: Callable[[float, float], bool]) -> float:
        step = end if isinf(end) else round(end * steps)
        return step + inwards * is_past(step / steps, end)

    merged: Zone = []
    for low, high in zone:
        low, high = snap(low, 1, float.__lt__), snap(high, -1, float.__gt__)
        if merged and low <= min(high, merged[-1][1] + 1):
            low = merged.pop()[0]
        merged += [(low, high)] if low <= high else []
    return [(low / steps, high / steps) for low, high in merged]


def _bounds(zone: Zone, scale: Scale) -> Written:
    if not zone:
        raise UnsupportedError("No value could pass it.")
    if zone[1:]:
        raise UnsupportedError("It passes on both sides of a range, and a monitor has one range.")
    ((low, high),) = zone
    bounds = {"min": low} if low > scale.least else {}
    bounds |= {"max": high} if high < scale.most else {}
    if scale is ROUNDED_PERCENTS:
        bounds = {end: _unrounded(at, 1 if end == "max" else -1) for end, at in bounds.items()}
    if not bounds and isinf(low):
        raise UnsupportedError("Every value passes it.")
    return {end: shortest(value) for end, value in (bounds or {"min": low}).items()}


def _unrounded(percent: float, outwards: int) -> float:
    """Return the furthest value that rounds to this one, at two decimals."""
    tie = round(percent + outwards * 0.005, 3)
    return tie if round(tie, 2) == percent else round(tie - outwards * 1e-9, 9)
