"""What a profile counted of one slice in one window, beside what is usual. No warehouse is read."""

import json
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from dq_assets.core.labels import is_hidden
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.profiles import (
    BIN_OFFSET,
    ROWS,
    STEPS,
    ColumnProfile,
    Role,
    Scale,
    TableProfile,
    column_of,
)
from dq_assets.core.spans import Instant, Span
from dq_assets.core.text import plural, printable
from dq_assets.detect import format_value
from dq_assets.detect.profiles import references
from dq_assets.detect.profiles.points import verdict_of
from dq_assets.detect.profiles.properties import Property
from dq_assets.detect.profiles.rereading import as_young_as
from dq_assets.store import points as point_store

_MOST_BARS = 12
_NOTABLE = 0.05
"""A trait that is no finding is shown if its share has moved this far."""
_TRAITS = {
    "repeated": "Repeated",
    "zero": "Zero",
    "negative": "Negative",
    "whole": "Whole numbers",
    "round": "Multiples of 10",
    "fine": "Over two decimals",
    "invalid": "Not a finite number",
    "placeholder": "Blank or a placeholder",
    "padded": "Padded with spaces",
    "upper": "With capitals",
    "lower": "With small letters",
    "digit": "Begin with a digit",
    "symbol": "Begin with a symbol",
    "foreign": "Beyond ASCII",
    "at": "With an @",
    "json": "Like JSON",
    "variety": "Different values",
}
_HISTOGRAMS = {
    Scale.SIZE: "Size, without sign or zeros",
    Scale.LENGTH: "Length, in characters",
    Scale.HOUR: "Time of day",
}
_OF_HISTOGRAM = {"size", "length", "hour", "band", "mean", "spread", "high", "low"}
_OF_ROLES = {
    Role.FLAG: {"zero": "False"},
    Role.LAG: {"zero": "Within an hour after the timestamp", "negative": "Before the timestamp"},
    Role.DATE: {"zero": "1970-01-01", "negative": "Before 1970"},
}
_DAYS = {Role.LAG: "Days from the timestamp", Role.DATE: "Days from 1970"}


@dataclass(frozen=True)
class SharePair:
    label: str
    share: float
    usual: float | None
    is_finding: bool = False


@dataclass(frozen=True)
class ShareGroup:
    title: str
    shares: list[SharePair]


@dataclass(frozen=True)
class Distribution:
    slice: str
    window_start: Instant
    window_end: Instant
    status: str
    reason: str | None
    rows: int
    sampled_rows: int | None
    """How many of them were profiled, if not all."""
    usual_windows: int
    """The normal windows that `usual` pools."""
    groups: list[ShareGroup]

    @property
    def has_finding(self) -> bool:
        """Whether one of the shares is a finding."""
        return any(each.is_finding for group in self.groups for each in group.shares)


def distribution(
    db: Connection, metric: Metric, series_id: int, key: str, at: Instant | None
) -> Distribution | None:
    """Return the window that holds `at`, or else the last. Return nothing if it has no point."""
    slices = {each.key: each for each in point_store.slices(db, series_id)}
    if key not in slices:
        return None
    own = slices[key]
    if at is None:
        at = max((p.window_start for p in point_store.latest(db, series_id, own.id, 1)), default=0)
    start = metric.timing.grid.floor(at)
    window = Span(start, start + 1)
    found = point_store.load(db, series_id, own.id, window)
    if not found:
        return None
    [point], verdict = found, verdict_of(found[0])
    # A long fault fills its own reference, so the windows before it are taken.
    starts = references.reference(metric.timing.grid, verdict.since or start)
    earlier = point_store.load_windows(db, series_id, [own], starts).get(own.id, [])
    normal = [p for p in earlier if _is_normal(p)]
    if verdict.is_ripening:
        normal = [young for p in normal if (young := as_young_as(point, p))]
    restart = max(verdict.restarted.values(), default=starts[0])
    normal = [p for p in normal if p.window_start >= restart] or normal
    whole = point_store.load(db, series_id, slices[ROWS].id, window)
    table = TableProfile.of(_detail(whole[0]) if whole else {})
    # Most findings after the first are its side effects.
    findings = [
        each.property
        for rank, each in enumerate(verdict.findings)
        if not rank or each.is_damage or each.property.family in ("value", "key")
    ]
    name = column_of(key)
    groups = (
        _of_rows(table, normal, findings)
        if name is None
        else _of_column(name, point, normal, findings)
    )
    return Distribution(
        key,
        point.window_start,
        point.window_end,
        point.status,
        point.reason,
        point.row_count,
        table.rows if table.is_sampled else None,
        len(normal),
        [group for group in groups if group.shares],
    )


def describe_basis(shown: Distribution) -> str:
    """Say which rows and windows the shares are of."""
    rows = plural(shown.rows, "row")
    if shown.sampled_rows:
        rows = f"A sample of {shown.sampled_rows:,} of {rows}"
    if not shown.usual_windows:
        return f"{rows}, with no normal window to compare"
    return f"{rows}, beside {plural(shown.usual_windows, 'normal window')}"


def format_share(share: float | None) -> str:
    if share is None:
        return "\N{EN DASH}"
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}".replace(".0%", "%")


def _is_normal(point: Point) -> bool:
    is_sound = point.status in (Status.OK, Status.LEARNING) and point.row_count > 0
    return is_sound and not verdict_of(point).is_kept_out


def _detail(point: Point) -> dict[str, Any]:
    detail: dict[str, Any] = json.loads(point.detail or "{}")
    return detail


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _of_rows(
    now: TableProfile, normal: Sequence[Point], findings: Collection[Property]
) -> Iterator[ShareGroup]:
    past = [TableProfile.of(_detail(point)) for point in normal]
    if now.rows:
        usual = _ratio(sum(each.twins for each in past), sum(each.rows for each in past))
        twins = SharePair(
            "Exact duplicates", now.twins / now.rows, usual, Property("twins") in findings
        )
        yield ShareGroup("Rows", [twins])


def _of_column(
    name: str, point: Point, normal: Sequence[Point], findings: Collection[Property]
) -> Iterator[ShareGroup]:
    now, *past = (ColumnProfile.of(_detail(each)).discreet(name) for each in (point, *normal))
    if not now.rows:
        return
    usual = _ratio(sum(c.rows - c.filled for c in past), sum(c.rows for c in past))
    nulls = SharePair("Null", 1 - now.filled / now.rows, usual, Property("null") in findings)
    yield ShareGroup("Rows", [nulls])
    if not now.filled:
        return
    past = [each for each in past if each.scale is now.scale]
    families = {each.family for each in findings}
    yield ShareGroup("Values that are not null", _traits(now, past, families))
    for title, family, counts in (
        ("Categories", "value", lambda column: column.values),
        ("JSON keys", "key", lambda column: column.keys),
    ):
        flagged = {str(each.item) for each in findings if each.family == family}
        yield ShareGroup(title, _named(_pairs(now, past, counts, flagged), family == "value"))
    flagged = {str(each.item) for each in findings if each.family == "separator"}
    if flagged:
        pairs = _pairs(now, past, lambda column: column.separators, flagged)
        yield ShareGroup("Separators", _named(pairs, is_exclusive=False))
    if now.bins and (now.values is None or families & _OF_HISTOGRAM):
        yield ShareGroup(_DAYS.get(now.role, _HISTOGRAMS[now.scale]), _histogram(now, past))


def _pairs(
    now: ColumnProfile,
    past: Sequence[ColumnProfile],
    counts: Callable[[ColumnProfile], Mapping[str, int] | None],
    flagged: Collection[str],
) -> list[SharePair]:
    """Compare shares of the rows that are not null. A window that kept no counts tells nothing."""
    if (present := counts(now)) is None:
        return []
    known = [each for each in past if counts(each) is not None]
    usual = sum((Counter(counts(each)) for each in known), Counter[str]())
    filled = sum(each.filled for each in known)
    return [
        SharePair(
            name, present.get(name, 0) / now.filled, _ratio(usual[name], filled), name in flagged
        )
        for name in sorted({*present, *usual, *flagged})
    ]


def _traits(
    now: ColumnProfile, past: Sequence[ColumnProfile], families: set[str]
) -> list[SharePair]:
    labels = _TRAITS | _OF_ROLES.get(now.role, {})
    if not now.values:  # Categories show these by name.
        labels |= {"top": "The commonest value", "highest": "At the highest value"}
    if now.scale is Scale.HOUR:
        labels |= {"whole": "On the hour"}
    pairs = _pairs(
        now, past, lambda c: c.traits | {"top": sum(c.top[:1]), "variety": c.distinct}, families
    )
    return [
        SharePair(labels[each.label], each.share, each.usual, each.is_finding)
        for each in pairs
        if each.label in labels
        and (
            each.is_finding or (each.usual is not None and abs(each.share - each.usual) >= _NOTABLE)
        )
    ]


def _named(pairs: list[SharePair], is_exclusive: bool) -> list[SharePair]:
    """Keep the findings and the commonest. Where a row has just one, add up the rest."""
    pairs.sort(key=lambda each: (not each.is_finding, -max(each.share, each.usual or 0)))
    shown = [
        SharePair(
            each.label if is_hidden(each.label) else f"'{printable(each.label)}'",
            each.share,
            each.usual,
            each.is_finding,
        )
        for each in pairs[:_MOST_BARS]
    ]
    if shown and is_exclusive:
        rest = round(1 - sum(each.share for each in shown), 9) + 0.0
        usual = round(1 - sum(each.usual or 0 for each in shown), 9) + 0.0
        others = SharePair("All others", rest, None if shown[0].usual is None else usual)
        shown += [others] if others.share or others.usual else []
    return shown


def _histogram(now: ColumnProfile, past: Sequence[ColumnProfile]) -> list[SharePair]:
    """Join neighbouring bins into a few bars, in the column's own units."""
    usual = sum((Counter(each.bins) for each in past), Counter[int]())
    present = Counter(now.bins)
    used = [0, 23] if now.scale is Scale.HOUR else [*present, *usual]
    width = math.ceil((max(used) - min(used) + 1) / _MOST_BARS)
    bars = []
    for first in range(min(used), max(used) + 1, width):
        here, before = (sum(c[n] for n in range(first, first + width)) for c in (present, usual))
        if label := _range_label(now.scale, first, first + width):
            bars.append(SharePair(label, here / present.total(), _ratio(before, usual.total())))
    return bars


def _range_label(scale: Scale, first: int, end: int) -> str:
    """Name the bins from `first` up to `end`. Some hold no whole length, and have no name."""
    if scale is Scale.HOUR:
        return f"{first:02}:00 to {end:02}:00"
    low, high = (math.exp(min((n - BIN_OFFSET) / STEPS[scale], 700)) for n in (first, end))
    if scale is Scale.SIZE:
        return " to ".join(format_value(float(f"{n:.2g}"), Nature.LEVEL) for n in (low, high))
    least, most = math.ceil(low - 1), math.ceil(high - 1) - 1
    return "" if most < least else f"{least:,}" if most == least else f"{least:,} to {most:,}"
