"""A slice's findings in plain words."""

import math
from collections.abc import Sequence

from dq_assets.core.profiles import BIN_OFFSET, STEPS, Scale
from dq_assets.core.text import clip, printable
from dq_assets.detect.constants import HOURS_IN_BAND
from dq_assets.detect.profiles.properties import Property, kind_of
from dq_assets.detect.profiles.verdicts import Finding

_SHARES = {
    "null": "are null",
    "twins": "have an exact duplicate",
    "repeated": "repeat another row's value",
    "zero": "are 0",
    "negative": "are negative",
    "whole": "are whole numbers",
    "round": "are multiples of 10",
    "fine": "have more than two decimals",
    "invalid": "are not finite numbers",
    "highest": "are tied at the highest value",
    "placeholder": "are blank or a placeholder",
    "padded": "begin or end with a space",
    "upper": "have capitals",
    "lower": "have small letters",
    "digit": "begin with a digit",
    "symbol": "begin with a symbol",
    "foreign": "have characters beyond ASCII",
    "at": "contain an @",
    "json": "look like JSON",
    "top": "hold one and the same value",
}


def in_order(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """Put damage before its side effects, and otherwise keep the strongest first."""
    return tuple(sorted(findings, key=lambda each: (not _is_telling(each), not each.is_damage)))


def explain(findings: Sequence[Finding], scale: Scale = Scale.NONE) -> str:
    """Tell the first finding, and one that adds to it."""
    first, *others = findings
    if kind_of(first.property) == "value":
        others = [each for each in others if kind_of(each.property) == "value"]
    elif first.is_damage:
        others = [each for each in others if _is_telling(each)]
    others = [
        each
        for each in others
        if each.property.family in ("value", "key") or each.property.family != first.property.family
    ]
    text = "; ".join(_clause(each, scale) for each in (first, *others[:1]))
    return f"{text[0].upper()}{text[1:]}."


def _is_telling(finding: Finding) -> bool:
    kinds = ("null", "twins", "mark", "zero", "value", "mean")
    return finding.is_damage and kind_of(finding.property) in kinds


def _clause(finding: Finding, scale: Scale) -> str:
    (family, item), (now, usual) = finding.property, finding.plain()
    what = "length" if scale is Scale.LENGTH else "value"
    if family == "volume":
        return f"{now:,.0f} rows, where {usual:,.0f} were expected"
    if family == "mean":
        return f"values are {_number(now / usual)} times their usual size"
    if family == "spread":
        return f"{what}s vary much {'more' if now > usual else 'less'} than usual"
    if family == "high":
        return f"the greatest {what} is {_number(now)}, usually {_number(usual)}"
    if family == "stale":
        return "every column holds just what it did in the window before"
    if family == "value" and not finding.is_new:
        moved = "rose" if now > usual else "fell"
        return f"{_quoted(item)} {moved} from {_percent(usual)} to {_percent(now)}"
    is_unseen = family == "value" and finding.is_new
    before = "a value never seen before" if is_unseen else f"usually {_percent(usual)}"
    return f"{_percent(now)} of rows {_rows_that(finding.property, scale)}, {before}"


def _rows_that(name: Property, scale: Scale) -> str:
    family, item = name
    if isinstance(item, int):
        if family == "band":
            return f"are from {item:02}:00 to {(item + HOURS_IN_BAND) % 24:02}:00"
        if family == Scale.HOUR:
            return f"are from before {item + 1:02}:00"
        edge = math.exp(min((item + 1 - BIN_OFFSET) / STEPS[Scale(family)], 700))
        if family == Scale.LENGTH:
            return f"have under {math.ceil(edge - 1):,} characters"
        return f"are smaller than {_number(edge)}"
    if family in ("value", "key"):
        return f"{'are' if family == 'value' else 'have the key'} {_quoted(item)}"
    return "are on the hour" if (family, scale) == ("whole", Scale.HOUR) else _SHARES[family]


def _quoted(value: object) -> str:
    return f"'{clip(printable(str(value)), 40)}'"


def _number(number: float) -> str:
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if 1000 <= abs(rounded) < 1e15 else f"{rounded:g}"


def _percent(share: float) -> str:
    is_near_an_end = 0.0005 <= min(share, 1 - share) < 0.01
    return f"{share:.1%}" if is_near_an_end else f"{share:.0%}"
