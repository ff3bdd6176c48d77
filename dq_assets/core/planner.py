"""The one planner: which windows to read at a given time.

A plan is the windows expected by now, less those recorded, plus those that are to be read again.
Sensors, schedules, triggers, gates and commands all ask here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from dq_assets.core.cron import last_tick, next_tick
from dq_assets.core.spans import Instant, Span, Spans, before, holds, intersect, subtract, union
from dq_assets.core.timing import Timing, WindowType
from dq_assets.core.windows import HOUR, MINUTE

FIRST_RETRY, SLOWEST_RETRY = 15, 15 * MINUTE


class Progress(NamedTuple):
    """What a series has on record."""

    registered_at: float
    complete: Spans = ()
    polled: Instant | None = None
    """The last scheduled poll that was served."""
    reread_through: Instant | None = None
    """Where the complete windows ended when the lookback was last read."""
    reopened: Spans = ()
    """Windows that someone asked for, and that no reading has covered since."""
    bad: Spans = ()
    """Windows that fail by their own rows. They are left out, unless asked for."""
    unsure: Spans = ()
    """Windows whose lack of rows may be a rebuild's. They go along with any collection."""
    loaded_through: Instant | None = None
    """Later windows wait for their load. None if no look has found a load to wait for."""
    lateness: int = 0
    """How long after its end a window commonly still gains rows."""
    suspect: Spans = ()
    """Anomalous windows, which may be repaired. Each look for late rows takes them in."""
    stale: Spans = ()
    """Complete windows that are to be read again at once."""
    tallied_from: Instant | None = None
    """The table's counters show that no window from here on has changed since it was read."""


class Target(NamedTuple):
    """How far one poll or trigger reaches."""

    window: Span
    settled: Instant
    """Windows that end by here are complete. A later one is partial."""
    until: Instant | None = None
    """Where the reading of a partial window stops."""
    poll: Instant | None = None
    since: Instant | None = None

    @property
    def key(self) -> Instant:
        """Equal for two triggers exactly when they ask for the same reading."""
        return self.window.end if self.until is None else self.until

    @property
    def span(self) -> Span:
        """The windows that a trigger answers for."""
        return Span(self.window.start if self.since is None else self.since, self.window.end)


@dataclass(frozen=True, slots=True)
class Plan:
    target: Target
    new: Spans = ()
    """Windows not yet read complete, or asked for on purpose."""
    reread: Spans = ()
    """Complete windows that the lookback reopens."""
    reread_from_data: Instant | None = None
    """Set if the lookback hangs on the newest row, which only the warehouse knows: its limit."""
    looks_back: bool = False
    on_purpose: bool = False
    """A backfill, a materialization by hand or a retry of one, rather than what fell due."""
    recheck: Spans = ()
    """Bad or unsure windows, which are read too but are no part of the run's range."""

    @property
    def spans(self) -> Spans:
        return union(self.new, self.reread, self.recheck)

    def within(self, span: Span) -> "Plan":
        """Return the share of one run. All that is read again goes with the last one."""
        new = intersect(self.new, [span])
        if new == self.new:
            return self
        return Plan(self.target._replace(poll=None), new, on_purpose=self.on_purpose)


def plan_due(
    timing: Timing, progress: Progress, now: float, wanted: Sequence[Target] = ()
) -> Plan | None:
    """Return what is due at `now` by the schedule, and for the triggers that wait."""
    scheduled = _loaded_target(timing, progress, now)
    if scheduled and not _is_due(timing, progress, scheduled):
        scheduled = None
    stale = progress.stale and subtract(progress.stale, progress.bad)
    targets = [trigger_target(timing, now) if timing.is_full_table else each for each in wanted]
    if not targets and not scheduled:
        if not stale:
            return None
        return Plan(Target(timing.grid.window(stale[-1].end - 1), stale[-1].end), reread=stale)
    target = max(
        [*targets, *filter(None, [scheduled])], key=lambda target: (target.key, target.settled)
    )
    target = target._replace(poll=scheduled and scheduled.poll)
    if timing.is_full_table:
        return Plan(target, (target.window,))
    asked = intersect(progress.reopened, [each.span for each in wanted])
    plan = Plan(target, union(_missing(timing, progress, target), asked))
    plan = _with_lookback(timing, progress, plan, is_whole=bool(wanted))
    reread = union(subtract(plan.reread, progress.bad), before(stale, target.settled))
    unsure = before(progress.unsure, target.settled)
    return replace(plan, reread=reread, recheck=subtract(unsure, progress.bad))


def plan_range(timing: Timing, spans: Sequence[Span], now: float) -> Plan:
    """Return the work of reading windows on purpose: as many of them as can be measured now."""
    grid = timing.grid
    if timing.is_full_table:
        target = trigger_target(timing, now)
        return Plan(target, intersect(spans, [target.window]), on_purpose=True)
    end = min(spans[-1].end, grid.window(now).end)
    target = Target(grid.window(end - 1), grid.floor(now - timing.evaluation_delay))
    if end > now:
        target = target._replace(until=int(now))
    return Plan(target, intersect(spans, [Span(spans[0].start, end)]), on_purpose=True)


def plan_recheck(timing: Timing, spans: Spans, now: float) -> Plan:
    """Return the work of trying windows again, in a run of the newest one alone."""
    plan = plan_range(timing, spans, now)
    return replace(plan, new=timing.grid.tail(plan.new, 1), recheck=plan.new)


def trigger_target(timing: Timing, at: float, built_end: Instant | None = None) -> Target:
    """A build of the time up to `built_end` vouches for it, so that no delay holds it back."""
    window = timing.grid.window(at)
    if timing.is_full_table:
        is_early = at < window.start + timing.polling_delay
        return Target(window, window.start if is_early else window.end)
    if built_end is None:
        return _target(timing, at - timing.evaluation_delay, at - timing.evaluation_delay)
    if built_end >= window.end:
        return Target(window, window.start, until=int(at))
    settled = timing.grid.floor(built_end)
    return Target(timing.grid.window(settled - 1), settled)


def scheduled_target(timing: Timing, now: float) -> Target | None:
    """Return the target of the latest poll whose delays have passed."""
    if timing.is_triggered:
        return None
    grid, ready = timing.grid, int(now - timing.polling_delay)
    tick = last_tick(timing.cron, timing.cron_timezone, ready) if timing.cron else ready
    if timing.is_full_table:
        window = grid.window(now)
        return Target(window, window.end) if window.holds(tick) else None
    horizon = tick - timing.evaluation_delay
    if timing.cron:
        return _target(timing, horizon, horizon)._replace(poll=tick)
    poll = timing.polling.floor(horizon)
    if timing.partial:
        return _target(timing, horizon, now - timing.evaluation_delay)._replace(poll=poll)
    return _target(timing, poll, poll)._replace(poll=poll)


def awaited(timing: Timing, progress: Progress, now: float) -> Span | None:
    """Return the windows that would be due, but wait for their load."""
    if progress.loaded_through is None or not timing.waits_for_loads:
        return None
    target = scheduled_target(timing, now)
    start = max([progress.loaded_through, *(span.end for span in progress.complete[-1:])])
    return Span(start, target.settled) if target and start < target.settled else None


def lookback_of(timing: Timing, complete: Spans) -> Spans:
    """Return the complete windows that are still open to late rows."""
    if not (timing.lookback and complete):
        return ()
    end = complete[-1].end
    return intersect([Span(timing.grid.back(end, timing.lookback), end)], complete)


def next_collection(timing: Timing, progress: Progress, now: float) -> Instant | None:
    """Return when work next falls due after `now`, once all that is due now is done.

    For a window that then has to wait for its load, it is the earliest time.
    """
    if timing.is_triggered:
        return None
    if done := scheduled_target(timing, now):
        served = [Span(min(timing.first_start(progress.registered_at), done.settled), done.settled)]
        progress = progress._replace(complete=union(progress.complete, served), polled=done.poll)
    first = timing.grid.window(timing.first_start(progress.registered_at))
    at = max(int(now), first.start - 1)
    while True:
        at = next_poll(timing, at)
        target = scheduled_target(timing, at)
        if target and _is_due(timing, progress, target):
            return at
        if timing.is_full_table and at > now + 4 * 366 * 24 * HOUR:
            return None  # Every tick's delay runs past the end of its window.


def retry_delay(failures: int) -> int:
    """Return how long a sensor waits after this many failures in a row."""
    return min(FIRST_RETRY << min(failures - 1, 16), SLOWEST_RETRY) if failures else 0


def next_poll(timing: Timing, after: Instant) -> Instant:
    delay = timing.polling_delay
    if timing.cron:
        return next_tick(timing.cron, timing.cron_timezone, after - delay) + delay
    delay += timing.evaluation_delay
    return timing.polling.window(after - delay).end + delay


def _loaded_target(timing: Timing, progress: Progress, now: float) -> Target | None:
    target, loaded = scheduled_target(timing, now), progress.loaded_through
    if loaded is None or not (target and timing.waits_for_loads) or target.settled <= loaded:
        return target
    window = target.window if timing.partial else timing.grid.window(loaded - 1)
    return target._replace(window=window, settled=loaded)


def _target(timing: Timing, horizon: float, read_to: float) -> Target:
    window = timing.grid.window(horizon)
    if timing.partial:
        return Target(window, window.start, until=min(int(read_to), window.end))
    return Target(timing.grid.window(window.start - 1), window.start)


def _missing(timing: Timing, progress: Progress, target: Target) -> Spans:
    expected = Span(timing.first_start(progress.registered_at), target.window.end)
    return subtract([expected], (*progress.complete, *progress.bad))


def _is_due(timing: Timing, progress: Progress, target: Target) -> bool:
    if timing.is_full_table:
        return not holds(progress.complete, target.window.start)
    missing = _missing(timing, progress, target)
    if target.poll == progress.polled:
        return bool(missing) and missing[0].start < target.settled
    # A poll between two windows has only late rows to look for.
    polls_for_late_rows = timing.cron or timing.polling != timing.grid
    return bool(missing) or bool(polls_for_late_rows and _looks_back(timing, progress, target))


def _looks_back(timing: Timing, progress: Progress, target: Target) -> bool:
    if not timing.lookback or not progress.complete:
        return False
    since = progress.reread_through
    is_short = timing.grid.interval.seconds < HOUR
    return not is_short or since is None or abs(target.settled - since) >= HOUR


def _with_lookback(timing: Timing, progress: Progress, plan: Plan, *, is_whole: bool) -> Plan:
    """A trigger reads the lookback whole, and so does a poll that has nothing else to look for."""
    target, since = plan.target, progress.reread_through
    if not _looks_back(timing, progress, target):
        return replace(plan, looks_back=not progress.complete)
    if timing.window_type is WindowType.DATA_TIME_WINDOW:
        reread = intersect([target.window], progress.complete)
        return Plan(target, plan.new, reread, progress.complete[0].start, looks_back=True)
    # After downtime, the windows that were still open to late rows get their last reading too.
    anchor = min(target.window.start, since or target.window.start)
    reach = Span(timing.grid.back(anchor, timing.lookback), target.window.end)
    reread = intersect([reach], progress.complete)
    if not is_whole and since is not None and since < target.settled:
        reread = intersect(reread, _likely_late(timing, progress, Span(since, target.settled)))
        reread = reread if progress.tallied_from is None else before(reread, progress.tallied_from)
    return replace(plan, reread=reread, looks_back=True)


def _likely_late(timing: Timing, progress: Progress, passed: Span) -> Iterator[Span]:
    """Yield the windows that are worth reading again, now that the target has `passed` some time.

    Each is read as its lookback ends. Before that, it is read at the ages of 1, 2, 4... windows,
    for as long as late rows are common; a new series has yet to find out how long that is.
    """
    grid, length = timing.grid, timing.grid.interval.seconds
    yield Span(0, grid.back(passed.end, timing.lookback))
    yield from progress.suspect
    is_new = passed.start <= progress.registered_at + timing.lookback
    lateness = timing.lookback if is_new else progress.lateness - timing.evaluation_delay
    covered, age = 0, max(1, HOUR // length)
    while 1.1 * covered < lateness:  # Rows are seen a little after the age at which they are read.
        yield Span(grid.shift(passed.start, -age), grid.shift(passed.end, -age))
        covered, age = age * length, 2 * age
