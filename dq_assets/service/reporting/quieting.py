"""A setting that would have quietened a monitor, shown by judging its stored history again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.config.monitors import override_monitor
from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import Incident, Resolution
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor, Status
from dq_assets.core.spans import Span, union
from dq_assets.core.text import plural
from dq_assets.detect.incidents.episodes import Episode
from dq_assets.service.reporting.replays import History, Replay, before_mending, without_rejections
from dq_assets.service.reporting.responses import is_confirmed
from dq_assets.service.reporting.settings import Setting, candidates
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents as incident_store
from dq_assets.store import points as point_store
from dq_assets.store import timelines
from dq_assets.store.points import UNSLICED
from dq_assets.store.series import Series
from dq_assets.store.tables import incidents as incident_table

MOST_POINTS = 100_000
_POINTS_PER_SLICE = 500
"""Beginning on a slice costs about as much as judging this many points."""
_PLAIN = 1
"""The size of a fault that doubles or halves a value."""


class Advice(NamedTuple):
    metric: Metric
    setting: Setting | None = None
    why_none: str | None = None
    before: int | None = None
    after: int | None = None
    """The period's incidents under the present monitor, and with the setting."""
    caught: Sequence[Incident] = ()
    """The faults of any time and the period's other incidents that it would still have raised."""
    silenced: Sequence[Incident] = ()
    confirmed: frozenset[int] = frozenset()


def advise(workspace: Workspace, metric: Metric, span: Span, most: int = MOST_POINTS) -> Advice:
    """Look for a setting that raises fewer incidents in a span, and loses no fault of any time."""
    if metric.monitor is None:
        return Advice(metric, why_none="It has no monitor.")
    with workspace.store.read() as db:
        series = workspace.series(db, [metric])[metric.name]
        incidents = incident_store.find(db, incident_table.c.series_id == series.id)
        if not any(_overlaps(each.span, span) for each in incidents):
            return Advice(metric, why_none="It raised no incident in this period.")
        if (history := _history(db, metric, series, incidents, most)) is None:
            why = "Its history is too long to try settings on here. `dq backtest` takes any length."
            return Advice(metric, why_none=why)
        members = incident_store.in_groups(db, {each.group_id for each in incidents})
        confirmed, real = _verdicts(db, members)
        stored = Replay(db, metric, series, history)
        return _Search(metric, metric.monitor, stored, incidents, confirmed, real, span).advice()


class _Search:
    def __init__(
        self,
        metric: Metric,
        monitor: Monitor,
        stored: Replay,
        incidents: list[Incident],
        confirmed: set[int],
        real: set[int],
        span: Span,
    ) -> None:
        self.metric, self.monitor, self.span, self.confirmed = metric, monitor, span, confirmed
        self.faults = [each for each in incidents if each.id in real]
        self.others = [i for i in incidents if i.id not in real and _overlaps(i.span, span)]
        # A profile's incident does not keep the counts that its points had.
        mended = [] if metric.is_profile else self.faults
        self.unmended = stored.of(before_mending(stored.history, mended))
        self.unrejected = self.unmended.of(without_rejections(self.unmended.history))
        self.proofs = list(dict.fromkeys([stored, self.unmended, self.unrejected]))

    def advice(self) -> Advice:
        before = self._count(self.monitor)
        none = Advice(self.metric, before=before)
        for fault in self.faults:
            is_gone = fault.resolution is Resolution.MENDED and fault.id in self.confirmed
            if is_gone and not self._catches(self.unmended, self.monitor, fault):
                why = f"No setting can be shown to keep incident {fault.id}, which has been mended."
                return none._replace(why_none=why)
        tried = [(each, self._with(each)) for each in self._candidates()]
        quieter = [(n, *each) for each in tried if (n := self._count(each[1])) < before]
        # A gentle one that halves the noise is better than a blunt one that ends it.
        noise = before - self._count_faults()
        quieter.sort(key=lambda q: (q[1].is_blunt or 2 * (before - q[0]) < noise, q[0]))
        for after, setting, monitor in quieter:
            if all(self._keeps(replay, monitor, f) for replay in self.proofs for f in self.faults):
                raised = [i for i in self.others if self._catches(self.unrejected, self.monitor, i)]
                left = {each.id for each in raised if self._catches(self.unrejected, monitor, each)}
                caught = [f for f in self.faults if self._catches(self.unmended, monitor, f)]
                caught += (each for each in raised if each.id in left)
                silenced = [each for each in raised if each.id not in left]
                confirmed = frozenset(self.confirmed)
                return Advice(
                    self.metric, setting, None, before, after, caught, silenced, confirmed
                )
        return none._replace(why_none=self._why_none(would_lose=bool(quieter)))

    def _candidates(self) -> Iterator[Setting]:
        noise = [
            point
            for slice_id, episodes in self.unrejected.episodes(self.monitor).items()
            for each in episodes
            if _overlaps(_span(each), self.span) and not self._is_of_fault(slice_id, each)
            for point in (each.progression.first, each.progression.worst)
        ]
        faults = [each.first for each in self.faults]
        return candidates(self.metric, self.monitor, noise, faults) if noise else iter(())

    def _with(self, setting: Setting) -> Monitor:
        return override_monitor(self.metric, {setting.key: setting.value})

    def _count(self, monitor: Monitor) -> int:
        """Slices that are faulty together count once, much as they would be grouped."""
        episodes = self.unrejected.episodes(monitor).values()
        spans = union(_span(each) for some in episodes for each in some)
        return sum(_overlaps(each, self.span) for each in spans)

    def _count_faults(self) -> int:
        return sum(_overlaps(each, self.span) for each in union(f.span for f in self.faults))

    def _is_of_fault(self, slice_id: int, episode: Episode) -> bool:
        return any(
            f.slice_id == slice_id and _overlaps(f.span, _span(episode)) for f in self.faults
        )

    def _catches(self, replay: Replay, monitor: Monitor, incident: Incident) -> bool:
        episodes = replay.episodes(monitor).get(incident.slice_id, ())
        return any(_overlaps(_span(each), incident.span) for each in episodes)

    def _keeps(self, replay: Replay, monitor: Monitor, fault: Incident) -> bool:
        """Its first and worst points must stay flagged, and not slip into an earlier incident."""
        episodes = replay.episodes(self.monitor).get(fault.slice_id, ())
        firsts = [each.start for each in episodes if _overlaps(_span(each), fault.span)][:1]
        for start in (*firsts, fault.window_start, fault.progression.worst.start):
            if now := replay.episode_at(self.monitor, fault.slice_id, start):
                then = replay.episode_at(monitor, fault.slice_id, start)
                if then is None or then.start < now.start:
                    return False
        return True

    def _why_none(self, would_lose: bool) -> str:
        own = [each for each in self.faults if _overlaps(each.span, self.span)]
        mended = sum(each.resolution is Resolution.MENDED for each in own)
        if 2 * mended > len(own) + len(self.others):
            return (
                f"{plural(mended, 'incident')} ended when rows came or changed later. "
                "If that is usual, `dq plan` suggests an evaluation_delay."
            )
        if not self.others:
            return (
                "Each of its incidents is confirmed, active, or too large to take for noise. "
                "Reject those that were false alarms."
            )
        if not any(self._catches(self.unrejected, self.monitor, each) for each in self.others):
            return "Its present settings would no longer raise the false alarms."
        if would_lose:
            return "Each setting that quietens it would also have lost a fault."
        return "None of the settings that were tried quietens it."


def _verdicts(db: Connection, members: list[Incident]) -> tuple[set[int], set[int]]:
    """Return the incidents that are confirmed, and all that are taken for faults.

    What holds for one member holds for its group, but for those that were dismissed themselves.
    """
    entries = timelines.of_members(db, [each.id for each in members]).values()
    by_incident = grouped(entries, lambda entry: entry.incident_id)
    own = {key for key, some in by_incident.items() if is_confirmed(each.kind for each in some)}
    standing = [each for each in members if each.happened]
    confirmed_groups = {each.group_id for each in members if each.id in own}
    plain_groups = {each.group_id for each in standing if _is_plain(each)}
    confirmed = own | {each.id for each in standing if each.group_id in confirmed_groups}
    return confirmed, confirmed | {each.id for each in standing if each.group_id in plain_groups}


def _is_plain(incident: Incident) -> bool:
    """Silence is no verdict: what is active, was mended or is far off is not taken for noise."""
    worst = incident.progression.worst
    is_far_off = worst.is_clear and worst.size >= _PLAIN
    return is_far_off or incident.state.is_active or incident.resolution is Resolution.MENDED


def _history(
    db: Connection, metric: Metric, series: Series, incidents: list[Incident], most: int
) -> History | None:
    """Load the slices that have had incidents, or all of a profile's. None if that is too much."""
    troubled = {each.slice_id for each in incidents}
    slices = [UNSLICED, *point_store.slices(db, series.id)]
    slices = [each for each in slices if metric.is_profile or each.id in troubled]
    if len(slices) * (metric.timing.grid.count(series.complete) + _POINTS_PER_SLICE) > most:
        return None
    stored = {each: point_store.load(db, series.id, each.id) for each in slices}
    return {each: [p for p in some if p.status != Status.ERROR] for each, some in stored.items()}


def _span(episode: Episode) -> Span:
    return Span(episode.start, episode.end)


def _overlaps(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
