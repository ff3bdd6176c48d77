"""A profile's stored points: their counts, and their verdicts.

A point's `trace` begins with its verdict, as one line of JSON. The row count's memory follows, or
a column's superseded readings.
"""

import json
from collections.abc import Mapping
from typing import Any

from dq_assets.core.monitor import Status
from dq_assets.core.points import Point
from dq_assets.core.profiles import ROWS, ColumnProfile, Scale, TableProfile, column_of
from dq_assets.detect.model import ONE_OFF, REJECTED
from dq_assets.detect.profiles.properties import LOGARITHMS, VOLUME, Counts
from dq_assets.detect.profiles.verdicts import Finding, Observation, SliceVerdict
from dq_assets.detect.profiles.words import explain, in_order


def counts_of(slice_key: str, detail: Mapping[str, Any]) -> Counts | None:
    if slice_key == ROWS:
        return TableProfile.of(detail)
    column = column_of(slice_key) or ""
    return ColumnProfile.of(detail).discreet(column) if "scale" in detail else None


def verdict_of(point: Point) -> SliceVerdict:
    """An anomalous point's `findings` are in the order of its `reason`."""
    return SliceVerdict.of(point.trace and point.trace.partition(b"\n")[0])


def after_verdict(point: Point) -> bytes:
    return (point.trace or b"").partition(b"\n")[2]


def figures(finding: Finding) -> tuple[float, float]:
    """Return a finding's value and the usual one, with shares in percent."""
    now, usual = finding.plain()
    unit = 1 if finding.property.family in LOGARITHMS else 100
    return float(f"{unit * now:.4g}"), float(f"{unit * usual:.4g}")


def with_verdict(slice_key: str, point: Point, seen: Observation, is_excluded: bool) -> Point:
    """The point of the rows comes with the verdict on their number, which this one adds to."""
    verdict = seen.verdict or SliceVerdict()
    verdict = verdict._replace(findings=in_order(verdict.findings))
    findings = verdict.findings
    if slice_key != ROWS:
        trace = (verdict.packed() + b"\n" + after_verdict(point)).rstrip() or None
        point = _column_point(point, seen, verdict, is_excluded)._replace(trace=trace)
    elif point.trace:
        point = point._replace(trace=verdict.packed() + b"\n" + point.trace)
        findings = tuple(
            each for each in findings if not (point.reason and each.property == VOLUME)
        )
    if findings:
        column = (
            seen.counts if isinstance(seen.counts, ColumnProfile) else ColumnProfile(Scale.NONE)
        )
        reason = " ".join(filter(None, (explain(findings, column), point.reason)))
        status = Status.PARTIAL if seen.is_partial else Status.ANOMALOUS
        return point._replace(status=status, reason=reason, former_level=None)
    if point.status not in (Status.OK, Status.LEARNING):
        return point
    if verdict.held:  # Too few rows to show a repair.
        return point._replace(status=Status.EMPTY, former_level=None)
    if verdict.learned:
        now, usual = figures(verdict.learned[0])
        is_count = verdict.learned[0].property == VOLUME
        return point._replace(former_level=usual, expected=now if is_count else point.expected)
    return point


def _column_point(
    point: Point, seen: Observation, verdict: SliceVerdict, is_excluded: bool
) -> Point:
    is_excused = is_excluded or point.feedback in (REJECTED, ONE_OFF)
    fault = None if seen.counts or is_excused else json.loads(point.detail or "{}").get("fault")
    status = Status.LEARNING if verdict.is_learning else Status.OK
    if seen.is_partial:
        status = Status.PARTIAL
    elif fault:
        status = Status.ANOMALOUS
    elif point.value is None:
        status = Status.EMPTY
    return Point(*point[:8], status, reason=fault, feedback=point.feedback)
