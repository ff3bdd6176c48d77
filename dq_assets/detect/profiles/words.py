"""A slice's findings in plain words."""

import math
from collections.abc import Sequence

from dq_assets.core.labels import is_hidden
from dq_assets.core.profiles import (
    BIN_OFFSET,
    COMMON_ONE_IN,
    COMMON_ROWS,
    LINE_END,
    STEPS,
    ColumnProfile,
    Role,
    Scale,
)
from dq_assets.core.text import clip, plural, printable
from dq_assets.detect.constants import ALIKE, CLEAN_SHARE, HOURS_IN_BAND
from dq_assets.detect.profiles.properties import LOGARITHMS, Property, kind_of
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
_LAGS = {
    "invalid": "are not valid times",
    "zero": "are within an hour after the row's timestamp",
    "negative": "are before the row's timestamp",
    "whole": "are whole days from the row's timestamp",
    "round": "are a multiple of 10 days from the row's timestamp",
    "fine": "are not a multiple of 6 hours from the row's timestamp",
    "highest": "are tied at the longest time after the row's timestamp",
    **dict.fromkeys(("top", "repeated"), "lie as far from their timestamp as other rows do"),
}
_DATES = {
    "invalid": "are not valid times",
    "zero": "are 1970-01-01",
    "negative": "are before 1970",
    "round": "fall on every tenth day",
    "highest": "are tied at the latest date",
}
_SEPARATORS = {" ": "contain a space", LINE_END: "end in a line break or tab"}
_OF_ROLES = {Role.LAG: _LAGS, Role.DATE: _DATES}


def in_order(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """Put damage before its side effects, and otherwise keep the strongest first."""
    return tuple(sorted(findings, key=lambda each: (not _is_telling(each), not each.is_damage)))


def explain(findings: Sequence[Finding], column: ColumnProfile) -> str:
    """Tell the first finding, and one that adds to it."""
    first, *others = findings
    if column.role is Role.FLAG and (said := _of_flag(findings, column)):
        return said
    if kind_of(first.property) == "value":
        others = [each for each in others if kind_of(each.property) == "value"]
    elif first.is_damage:
        others = [each for each in others if _is_telling(each)]
    others = [
        each
        for each in others
        if each.property.family in ("value", "key") or each.property.family != first.property.family
    ]
    text = "; ".join(dict.fromkeys(_clause(each, column) for each in (first, *others[:1])))
    if any(f.property.family == "spread" and f.value - f.expected > ALIKE[1] for f in findings):
        text = text.replace("their usual size", "their usual size on average")  # Only some are off.
    return f"{text[0].upper()}{text[1:]}."


def _is_telling(finding: Finding) -> bool:
    kinds = ("null", "twins", "mark", "zero", "value", "mean", "stale")
    if finding.property.family in ("key", "json"):  # The length of the text only follows these.
        return finding.is_damage or abs(finding.value - finding.expected) > ALIKE[0]
    return finding.is_damage and kind_of(finding.property) in kinds


def _of_flag(findings: Sequence[Finding], column: ColumnProfile) -> str | None:
    """Every property of a boolean but its nulls tells the same thing."""
    for each in findings:
        (family, item), (now, usual) = each.property, each.plain()
        if family in ("null", "invalid"):
            return None
        if family == "zero" or item in ("true", "false"):
            if item != "true":
                now, usual = 1 - now, 1 - usual
            return f"{_percent(now)} of {_rows(column)} are true, usually {_percent(usual)}."
    return None


def _clause(finding: Finding, column: ColumnProfile) -> str:
    (family, item), (now, usual) = finding.property, finding.plain()
    if family == "volume":
        return f"{plural(round(now), 'row')}, where {usual:,.0f} were expected"
    if family in LOGARITHMS:
        return _of_extent(family, now, usual, column)
    if family == "stale":
        what = "every column" if column.scale is Scale.NONE else "it"
        return f"{what} holds just what it did in the window before"
    if family == "variety":
        told = f"different values number {_percent(now)} of the {_rows(column)}"
        return f"{told}, usually {_percent(usual)}"
    if family == "value" and not finding.is_new:
        moved = "rose" if now > usual else "fell"
        end = _percent(now)
        if not now and column.has_rare_values:
            end = f"under {max(COMMON_ROWS / column.filled, 1 / COMMON_ONE_IN):.0%}"
        return f"{_quoted(item, 'one value')} {moved} from {_percent(usual)} to {end}"
    if family == "value":
        past = "that was rare or never seen before" if finding.may_be_rare else "never seen before"
        named = "hold" if is_hidden(item) else f"are {_quoted(item)},"
        return f"{_percent(now)} of {_rows(column)} {named} a value {past}"
    what = _rows_that(finding.property, column)
    return f"{_percent(now)} of {_rows(column, family)} {what}, usually {_percent(usual)}"


def _rows(column: ColumnProfile, family: str = "value") -> str:
    """Any share but that of nulls is of the rows that have a value. Zero has no size."""
    if family == "size" and column.role is not Role.LAG and column.traits.get("zero"):
        return "non-zero values"
    has_nulls = column.filled < (1 - CLEAN_SHARE / 2) * column.rows
    return "non-null rows" if has_nulls and family != "null" else "rows"


def _of_extent(family: str, now: float, usual: float, column: ColumnProfile) -> str:
    role = column.role
    what = {Role.LAG: "time", Role.DATE: "date"}.get(role, "value")
    what = "length" if column.scale is Scale.LENGTH else what
    if family == "spread":
        return f"{what}s vary much {'more' if now > usual else 'less'} than usual"
    if family == "mean":
        return {
            Role.LAG: f"the gap to the row's timestamp is {_number(now / usual)} times the usual",
            Role.DATE: f"dates are {'later' if now > usual else 'earlier'} than usual",
        }.get(role, f"values are {_number(now / usual)} times their usual size")
    ends = ("earliest", "latest") if role in _OF_ROLES else ("least", "greatest")
    end = f"the {ends[family == 'high']} {what} is"
    if role is Role.LAG:
        return f"{end} {_lag(now)} the row's timestamp, usually {_lag(usual)}"
    if role is Role.DATE:
        return f"{end} in about {_year(now)}, usually {_year(usual)}"
    about = "about " * (abs(now) > 999.5)  # Only three digits are kept.
    return f"{end} {about}{_number(now)}, usually {_number(usual)}"


def _rows_that(name: Property, column: ColumnProfile) -> str:
    family, item = name
    if isinstance(item, int):
        if family == "band":
            return f"are from {item:02}:00 to {(item + HOURS_IN_BAND) % 24:02}:00"
        if family == Scale.HOUR:
            return f"are from before {item + 1:02}:00"
        edge = math.exp(min((item + 1 - BIN_OFFSET) / STEPS[Scale(family)], 700))
        if family == Scale.LENGTH:
            return f"have under {math.ceil(edge - 1):,} characters"
        return {
            Role.LAG: f"are within {_duration(edge)} of the row's timestamp",
            Role.DATE: f"are before about {_year(edge)}",
        }.get(column.role, f"are smaller than {_number(edge)}")
    if family == "separator":
        return _SEPARATORS.get(item, f"contain '{item}'")
    if family == "key":
        return "have one of its keys" if is_hidden(item) else f"have the key {_quoted(item)}"
    if (family, column.scale) == ("whole", Scale.HOUR):
        return "are on the hour"
    return _OF_ROLES.get(column.role, {}).get(family, _SHARES[family])


def _quoted(value: object, unnamed: str = "") -> str:
    return unnamed if is_hidden(value) else f"'{clip(printable(str(value)), 40)}'"


def _lag(days: float) -> str:
    return f"{_duration(abs(days))} {'before' if days < 0 else 'after'}"


def _duration(days: float) -> str:
    count, unit = (
        (24 * days, "hour")
        if days < 2
        else (days, "day")
        if days < 730
        else (days / 365.25, "year")
    )
    return plural(round(count), unit)


def _year(days: float) -> int:
    """Dates are kept to three digits, which is some months."""
    return math.floor(1970 + days / 365.25)


def _number(number: float) -> str:
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if 1000 <= abs(rounded) < 1e15 else f"{rounded:g}"


def _percent(share: float) -> str:
    is_near_an_end = 0.0005 <= min(share, 1 - share) < 0.01
    return f"{share:.1%}" if is_near_an_end else f"{share:.0%}"
