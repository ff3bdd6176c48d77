"""`compare`: the difference of two metrics, window by window and slice by slice."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dq_assets.core.catalog import Method
from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Nature
from dq_assets.core.readings import WHOLE, Answer, Reading, Request
from dq_assets.core.slices import OTHERS, SUMMED, combined
from dq_assets.core.spans import Instant, intersect
from dq_assets.core.text import slice_label
from dq_assets.core.usage import total
from dq_assets.warehouse.measures.bad_windows import name_windows
from dq_assets.warehouse.measures.matching import Identity, slice_identity, sliced_operand
from dq_assets.warehouse.relations import Sources


def leaves(request: Request) -> list[Request]:
    """Stand a `compare` for its operands, which then share their own tables' scans."""
    return [leaf for operand in _operands(request) for leaf in leaves(operand)] or [request]


def answer_of(sources: Sources, request: Request, of_leaves: Iterator[Answer]) -> Answer:
    """Answer a request, given the answers of its `leaves` in their order."""
    answers = [answer_of(sources, operand, of_leaves) for operand in _operands(request)]
    if not answers:
        return next(of_leaves)
    # With readings on both sides, the catalogs have been read.
    is_read = all(answer.readings for answer in answers)
    try:
        identity = slice_identity(sources, request.metric.operands) if is_read else str
    except DqError as error:
        return Answer(request, error=str(error))
    return _difference(request, answers, identity)


def check_operands(sources: Sources, request: Request) -> None:
    """Raise `DqError` if their slices cannot be matched."""
    if operands := _operands(request):
        for operand in operands:
            check_operands(sources, operand)
        slice_identity(sources, request.metric.operands)


def _operands(request: Request) -> list[Request]:
    """Operands that cannot be compared give none, which `TableReader` then refuses."""
    operands = request.metric.operands
    if len(operands) != 2 or len({len(_slice_names(operand)) for operand in operands}) > 1:
        return []
    return [
        replace(
            request,
            metric=operand,
            known_slices={_renamed(k, operand): since for k, since in request.known_slices.items()},
            count_unplaced=False,
        )
        for operand in operands
    ]


def _difference(request: Request, answers: Sequence[Answer], identity: Identity) -> Answer:
    """Slices are matched by their values, and named by the first metric's columns."""
    first, second = answers
    spans = intersect(first.spans, second.spans)
    starts = {window.start for window in request.metric.timing.grid.windows(spans)}
    sides = _matched(request, answers, identity)
    if OTHERS in request.known_slices:
        # A slice that found a place on one side only may be among the other side's others.
        kept = [{key for _, key in side} | request.known_slices.keys() for side in sides]
        for side, answer, other, matched in zip(
            sides, answers, answers[::-1], kept[::-1], strict=True
        ):
            if other.dropped_slices:
                _leave_out(side, matched, _nature(answer))
    readings = []
    for place in sorted(place for place in sides[0].keys() | sides[1].keys() if place[0] in starts):
        found = [side.get(place) for side in sides]
        present = [reading for reading in found if reading]
        ours, theirs = map(_value, found, answers)
        value, fault = None, next((r.fault for r in present if r.fault), None)
        if ours is not None and theirs is not None:
            value = ours - theirs
            if request.metric.measure.options.get("as") == "percent" and value:
                value = 100 * value / abs(theirs) if theirs else None
                fault = None if theirs else f"{second.request.metric.name} is 0, against {ours:g}."
        elif not fault and (ours, theirs) != (None, None):
            lacking, number = (first, theirs) if ours is None else (second, ours)
            fault = f"{lacking.request.metric.name} has no value, against {number:g}."
        # Rows on either side make a window worth judging.
        rows, table_rows = max(r.rows for r in present), max(r.table_rows for r in present)
        readings.append(Reading(place[0], present[0].end, place[1], value, rows, table_rows, fault))
    dropped = max(each.dropped_slices for each in answers)
    answer = Answer(request, spans, readings, dropped_slices=dropped)
    answer.unchanged = intersect(first.unchanged, second.unchanged)
    answer.usage = total(each.usage for each in answers)
    failed = [each for each in answers if each.error]
    answer.memos = {} if failed else {**first.memos, **second.memos}
    if broken := next((each for each in failed if not each.bad_windows), None):
        answer.error = f"{broken.request.metric.name}: {broken.error}"
        answer.unreachable = broken.unreachable
    elif failed:
        answer.bad_windows = {
            start: f"{each.request.metric.name}: {cause}"
            for each in failed
            for start, cause in each.bad_windows.items()
        }
        answer.error = name_windows(request.metric.timing.grid, answer.bad_windows)
    return answer


def _matched(
    request: Request, answers: Sequence[Answer], identity: Identity
) -> list[dict[tuple[Instant, str], Reading]]:
    """Return each side's readings by window and slice. A slice keeps any name that it has had."""
    names = grouped(request.known_slices, identity)
    sides = []
    for answer in answers:
        side: dict[tuple[Instant, str], Reading] = {}
        alike = grouped(answer.readings, lambda reading: (reading.start, identity(reading.slice)))
        for (start, same), readings in alike.items():
            if same not in names:
                names[same] = [_renamed(readings[0].slice, answers[0].request.metric)]
            side |= {(start, name): _as_one(readings, _nature(answer)) for name in names[same]}
        sides.append(side)
    return sides


def _as_one(readings: Sequence[Reading], nature: Nature) -> Reading:
    """Join the spellings of a slice. One without rows may be the other side's."""
    first, *rest = [reading for reading in readings if reading.rows] or [
        min(readings, key=lambda reading: reading.value is None)
    ]
    if faulty := [reading for reading in (first, *rest) if reading.fault]:
        return faulty[0]
    if not rest:
        return first
    if nature in (Nature.COUNT, Nature.SUM, Nature.LAG):
        return combined([first, *rest], first.slice, nature)
    labels = " and ".join(slice_label(reading.slice) for reading in (first, rest[0]))
    return first._replace(value=None, fault=f"{labels} are one value, and were measured apart.")


def _leave_out(side: dict[tuple[Instant, str], Reading], kept: set[str], nature: Nature) -> None:
    for start, key in [place for place in side if place[1] not in kept]:
        parts = [side.pop((start, key)), side.get((start, OTHERS))]
        side[start, OTHERS] = combined(list(filter(None, parts)), OTHERS, nature)


def _value(reading: Reading | None, answer: Answer) -> float | None:
    if reading:
        return reading.value
    return 0 if _nature(answer) in SUMMED else None


def _nature(answer: Answer) -> Nature:
    """The shares of a distribution add up, as no other percentage does."""
    declared = answer.request.metric.measure.declared
    return Nature.SUM if declared.method is Method.SHARE else declared.nature


def _slice_names(metric: Metric) -> Sequence[str]:
    return sliced_operand(metric).measure.slice_columns


def _renamed(key: str, metric: Metric) -> str:
    if key in (WHOLE, OTHERS):
        return key
    named = dict(zip(_slice_names(metric), json.loads(key).values(), strict=True))
    return json.dumps(named, ensure_ascii=False)
