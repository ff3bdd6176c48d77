"""The newest row before the end of each window, however long ago that was."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from dq_assets.core.metric import Measure
from dq_assets.core.readings import WHOLE, Request
from dq_assets.core.slices import OTHERS
from dq_assets.core.spans import Instant, Span, subtract
from dq_assets.core.timing import WindowType
from dq_assets.core.windows import DAY, Grid
from dq_assets.warehouse.measures.answers import SliceResult
from dq_assets.warehouse.measures.frames import Frame
from dq_assets.warehouse.measures.measurement import Measurement
from dq_assets.warehouse.measures.shortcuts import Shortcut, age
from dq_assets.warehouse.scan.scanner import Scanner
from dq_assets.warehouse.sessions import RowError
from dq_assets.warehouse.time.zones import EARLIEST, SECOND

_NEARBY = 8 * DAY
FARTHER = (64 * DAY, 512 * DAY)
"""How far back to look before all the way, where each partition is billed."""


def table_freshness(request: Request) -> Request:
    """Return a request for the newest of all the table's rows, on the same timestamp."""
    metric = request.metric
    timing = replace(metric.timing, window_type=WindowType.INTERVAL)
    freshness = replace(metric, measure=Measure("freshness"), timing=timing)
    return Request(freshness, request.spans, request.now, request.until)


def before(
    scanner: Scanner,
    request: Request,
    keys: Iterable[str],
    end: Instant,
    start: Instant | None = None,
    apart_from: Collection[str] | None = None,
) -> dict[str, int]:
    """Return, for those of the slices that have one, the newest instant in `[start, end)`."""
    scope, metric = scanner.scope, request.metric
    clock = scope.clock_of(metric.timing)
    start = EARLIEST // SECOND if start is None else start
    # Where the engine can skip rows, the last few days are tried first: they mostly suffice.
    lengths = [_NEARBY, *FARTHER * scope.prunes(clock)] if scope.narrows(clock) else []
    cuts = [end - length for length in lengths if start < end - length]
    spans = [Span(earlier, later) for later, earlier in pairwise([end, *cuts, start])]
    only_known = replace(metric, measure=replace(metric.measure, max_slices=0))
    wanted, found = set(keys), {}
    while spans and wanted:
        span = spans.pop(0)
        held = clock.tick(span.start * SECOND), clock.tick(span.end * SECOND)
        known = dict.fromkeys(wanted, span.start)
        narrowed = replace(request, metric=only_known, known_slices=known)
        frame = Frame([span], [span.end], [held], None)
        measurement = Measurement(scanner, narrowed, frame, apart_from=apart_from)
        scanner.run([measurement.only_values()])
        if measurement.error:
            cut = _cut(metric.timing.grid, span, end)
            if not (scope.is_guarded and isinstance(measurement.error, RowError) and cut):
                raise measurement.error
            # A row that fails matters only if there is none after it.
            spans[:0] = [Span(cut, span.end), Span(span.start, cut)]
            continue
        for series in measurement.series(measurement.kept_slices()[0]):
            if series.values[0] is not None:
                found[series.key] = series.values[0]
        wanted -= set(found)
    return found


def _cut(grid: Grid, span: Span, end: Instant) -> Instant | None:
    """Cut off a span's newest windows: the more, the further a search is from its `end`."""
    length = span.end - span.start
    cut = grid.floor(span.end - min(length // 2, max(_NEARBY, 4 * (end - span.end))))
    if cut <= span.start:
        cut = grid.shift(cut, 1)
    return cut if cut < span.end else None


def by_window(scanner: Scanner, request: Request, frame: Frame) -> Sequence[int | None]:
    measurement = Measurement(scanner, table_freshness(request), frame).scanned()
    if measurement.error:
        raise measurement.error
    series = list(measurement.series({(): WHOLE}))
    _carry_newest(measurement, series)
    return series[0].values


def to_lags(measurement: Measurement, series: list[SliceResult], shortcut: Shortcut) -> None:
    """Turn each window's newest instant into the seconds from there to the window's end."""
    request, ends = measurement.request, [end * SECOND for end in measurement.frame.ends]
    if request.metric.timing.is_full_table:
        ends = [round(request.now * SECOND)] * len(ends)
    else:
        clock = measurement.scope.clock_of(request.metric.timing)
        between = Span(*sorted([clock.tick(shortcut.memo.at), measurement.frame.held[0][0]]))
        is_known = shortcut.is_sure and not subtract([between], shortcut.vacant)
        _carry_newest(measurement, series, shortcut.newest() if is_known else {})
    for each in series:
        each.values[:] = map(age, ends, list(each.values))


def _carry_newest(
    measurement: Measurement, series: list[SliceResult], known: Mapping[str, int | None] = {}
) -> None:
    """Fill each window that has no rows with the newest instant before it.

    For some slices, the one before the first window is `known`.
    """
    search = partial(before, measurement.scanner, measurement.request)
    skipped = measurement.failed_windows()
    latest = dict(known)
    # `latest` accounts for every row before this.
    known_since = dict.fromkeys(known, measurement.frame.windows[0].start)
    for at, window in enumerate(measurement.frame.windows):
        if at in skipped:
            continue
        empty = [s for s in series if s.values[at] is None and s.since <= window.start]
        if unsure := [s.key for s in empty if known_since.get(s.key) != window.start]:
            starts = [known_since[key] for key in unsure if key in known_since]
            start = min(starts) if len(starts) == len(unsure) else None
            if named := set(unsure) - {OTHERS}:
                latest |= search(named, window.start, start)
            if OTHERS in unsure:
                kept = {each.key for each in series} - {OTHERS}
                latest |= search([OTHERS], window.start, start, kept)
        for each in series:
            if each.since <= window.start:
                known_since[each.key] = window.end
                if each.values[at] is None:
                    each.values[at] = latest.get(each.key)
                else:
                    latest[each.key] = each.values[at]
