"""Soda's thresholds: `< 5` after a metric says what passes, and `fail: when` what does not."""

import re
from collections.abc import Mapping

from dq_assets.config.nodes import Node
from dq_assets.core.times import parse_duration
from dq_assets.service.importing.checks import UnsupportedError, Written
from dq_assets.service.importing.zones import Zone, common, compared, outside, shortest

_NUMBER = r"([-+]?(?:\d{1,30}(?:\.\d*)?|\.\d+)) ?%?"
_COMPARISON = re.compile(rf"(<=|>=|!=|<>|<|>|=) ?{_NUMBER}")
_BETWEEN = re.compile(rf"(not )?between ([\[(]?) ?{_NUMBER} and {_NUMBER} ?([\])]?)")
_AGE = re.compile(r"([<>])=? ?((?:\d+[dhm] ?)+)")


def passing(inline: str, options: Mapping[str, Node]) -> tuple[Zone | None, Zone | None]:
    """Return the values that do not fail, and those that do not warn."""
    if inline:
        return _zone(inline), None
    fail, warn = (outside(_zone(text)) if text else None for text in _alerts(options))
    if fail is None and warn is None:
        raise UnsupportedError("It has no threshold.")
    return fail, warn


def ages(inline: str, options: Mapping[str, Node]) -> tuple[int | None, int | None]:
    """Return the greatest age in seconds that does not fail, and that does not warn."""
    if inline:
        return _age(inline, "<"), None
    fail, warn = (_age(text, ">") if text else None for text in _alerts(options))
    if fail is None and warn is None:
        raise UnsupportedError("It has no threshold.")
    return fail, warn


def change_limit(bounds: Written, key: str) -> Written:
    """Turn bounds on a change into a limit, which is the same up and down, or one way only."""
    low, high = bounds.get("min"), bounds.get("max")
    limits = {round(end, 9) for end in (None if low is None else -low, high) if end is not None}
    if len(limits) > 1 or min(limits) < 0:
        raise UnsupportedError("Its limits up and down differ, and a monitor has one for both.")
    direction = "both" if low is not None and high is not None else "up" if low is None else "down"
    limit = shortest(high if high is not None else -bounds["min"])
    return {key: limit, "direction": direction, "severity": bounds["severity"]}


def _alerts(options: Mapping[str, Node]) -> list[str]:
    texts = []
    for level in ("fail", "warn"):
        text = " ".join(options[level].text().split()) if level in options else "when "
        if not text.startswith("when "):
            raise options[level].invalid('a threshold starts with "when".')
        texts.append(text.removeprefix("when "))
    return texts


def _zone(text: str) -> Zone:
    if match := _COMPARISON.fullmatch(text):
        return compared(match[1], float(match[2]))
    if not (match := _BETWEEN.fullmatch(text)):
        raise UnsupportedError(f'"{text}" is not a threshold.')
    is_negated, opening, low, high, closing = match.groups()
    zone = common(
        compared(">" if opening == "(" else ">=", float(low)),
        compared("<" if closing == ")" else "<=", float(high)),
    )
    return outside(zone) if is_negated else zone


def _age(text: str, operator: str) -> int:
    """Soda lets the age itself pass, whether or not the operator has an `=`."""
    match = _AGE.fullmatch(text)
    if not match or match[1] != operator:
        raise UnsupportedError(f'"{text}" is not a threshold such as {operator} 1d6h.')
    try:
        return parse_duration(match[2])
    except ValueError as error:
        raise UnsupportedError(str(error)) from None
