"""Incidents as they are stored: how each has progressed, and its timeline."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from dq_assets.core.catalog import Focus, Method
from dq_assets.core.monitor import Nature
from dq_assets.core.profiles import ROWS, column_of, slice_nature
from dq_assets.core.spans import Instant, Span

RISE, FALL, NO_ROWS = 1, -1, 0


class Anomaly(NamedTuple):
    """An anomalous point, and how bad it is."""

    start: Instant
    end: Instant
    value: float | None
    expected: float | None
    lower: float | None
    upper: float | None
    reason: str
    side: int = FALL
    """A value that is missing has fallen, unless there are no rows to have one."""
    size: float = 0.0
    """About 1 for a value that doubled or halved, and 10 for one that is all gone."""
    is_clear: bool = False
    """It is well outside its bounds, so its size is more than noise."""
    is_empty: bool = False
    """The table has no rows in its window."""
    is_easing: bool = False
    """As a step: the fault has been this much milder for a while."""
    family: str = ""
    """Of a profile's first finding."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class Progression(NamedTuple):
    """All that is kept of a run of anomalous points, however long it is."""

    steps: tuple[Anomaly, ...]
    """The first point, and each one at which the fault got much worse or had eased."""
    latest: Anomaly
    worst: Anomaly
    points: int
    peaks: tuple[Anomaly, ...] = ()
    """For each side, the step that a point must far exceed, ending where its like last did."""

    @property
    def first(self) -> Anomaly:
        return self.steps[0]

    @property
    def last_step(self) -> Anomaly:
        """Where it last got much worse, or else began."""
        return next(step for step in reversed(self.steps) if not step.is_easing)

    def step_before(self, instant: Instant) -> Anomaly | None:
        return next((step for step in reversed(self.steps) if step.start < instant), None)


class Traits(NamedTuple):
    """What tells whether one metric's fault could be behind another's."""

    nature: Nature
    type: str
    columns: tuple[str, ...]
    where: str | None
    is_full_table: bool
    method: Method = Method.AGGREGATE
    focus: Focus = Focus.VALUES

    @property
    def is_of_profile(self) -> bool:
        return self.method is Method.PROFILE

    @property
    def counts_rows(self) -> bool:
        return self.nature is Nature.COUNT and not self.columns

    def of_slice(self, key: str) -> "Traits":
        """Each slice of a profile is like a metric of its own: on one column, or a row count."""
        if self.nature is not Nature.PROFILE:
            return self
        columns = (column_of(key) or "",) * (key != ROWS)
        return self._replace(nature=slice_nature(self.nature, key), columns=columns)


class IncidentState(StrEnum):
    OPEN = "open"
    ACKNOWLEDGED = "acknowledged"
    CLOSED = "closed"
    REJECTED = "rejected"

    @property
    def is_active(self) -> bool:
        return self in (IncidentState.OPEN, IncidentState.ACKNOWLEDGED)


class Resolution(StrEnum):
    """Why an incident is over."""

    RECOVERED = "recovered"
    NEW_NORMAL = "new_normal"
    """The change lasted and was learned, or someone accepted it."""
    MENDED = "mended"
    """Its windows were read again, and are normal now."""
    REJUDGED = "rejudged"
    """Its points are no longer anomalous, though their values did not come back."""
    BY_HAND = "by_hand"
    RETIRED = "retired"
    """Its metric was redefined or removed, or its slice has ended."""
    ONE_OFF = "one_off"
    """It was rejected, and nothing was learned from it."""


class Incident(NamedTuple):
    """Consecutive anomalous points of one slice of one metric."""

    id: int
    group_id: int
    """Shared by the incidents that are taken for one fault: the lowest of their ids."""
    table_name: str
    metric: str
    series_id: int
    slice_id: int
    slice: str
    window_start: Instant
    window_end: Instant
    """The end of its last anomalous window."""
    recovered_at: Instant | None
    """The end of the window that completed the recovery, or the change to a new normal."""
    points: int
    state: IncidentState
    resolution: Resolution | None
    severity: str
    opened_at: float
    is_news: bool
    """False for an incident that was over when a backfill found it, or came and went in a mute."""
    announced: bool
    """Whether notices have taken it into account, since it last got much worse."""
    keeps_group: bool
    """It is from format 0001, and stays in the group that people were told of."""
    closed_through: Instant | None
    """How far it had got when it was closed by hand."""
    is_accepted: bool
    former_level: float | None
    new_level: float | None
    local_group_id: int
    """The group that it would be in if its table had no lineage."""
    cause_id: int | None
    """The incident upstream that accounts for it."""
    is_traced: bool
    """Whether a cause was looked for, since it last changed."""
    is_known: bool
    """Whether notices have ever taken it into account."""
    outlasts_cause: bool
    """Whether notices have found it going on after its cause was over."""
    assignee: str | None
    note: str | None
    """The latest in its timeline."""
    progression: Progression
    traits: Traits

    @property
    def first(self) -> Anomaly:
        return self.progression.first

    @property
    def span(self) -> Span:
        return Span(self.window_start, self.window_end)

    @property
    def stands(self) -> bool:
        """Whether it is still taken for a fault that happened."""
        withdrawn = (Resolution.MENDED, Resolution.REJUDGED, Resolution.RETIRED)
        return self.state is not IncidentState.REJECTED and self.resolution not in withdrawn

    @property
    def happened(self) -> bool:
        """Whether the rows were faulty, though they may have been mended since."""
        return self.stands or self.resolution is Resolution.MENDED

    @property
    def is_untold(self) -> bool:
        return self.is_news and not self.announced

    @property
    def is_ongoing(self) -> bool:
        """Whether its values are still faulty, as they can be after it was closed by hand."""
        return self.stands and self.recovered_at is None


def group_id_of(members: Sequence[Incident]) -> int:
    kept = [each.local_group_id for each in members if each.keeps_group]
    return min(kept or [each.id for each in members])


class EntryKind(StrEnum):
    """Those that end an incident are named as its resolution."""

    OPENED = "opened"
    WORSENED = "worsened"
    REOPENED = "reopened"
    MERGED = "merged"
    SPLIT = "split"
    TRACED = "traced"
    OUTLASTED = "outlasted"
    RECOVERED = "recovered"
    NEW_NORMAL = "new_normal"
    MENDED = "mended"
    REJUDGED = "rejudged"
    RETIRED = "retired"
    SENT = "sent"
    NOT_SENT = "not_sent"
    MUTED = "muted"
    ASSIGNED = "assigned"
    UNASSIGNED = "unassigned"
    ACKNOWLEDGED = "acknowledged"
    CLOSED = "closed"
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    ONE_OFF = "one_off"
    NOTED = "noted"
    """A note from format 0001, which did not keep the action that it came with."""


ACTIONS = (
    EntryKind.ACKNOWLEDGED,
    EntryKind.CLOSED,
    EntryKind.ACCEPTED,
    EntryKind.REJECTED,
    EntryKind.ONE_OFF,
    EntryKind.NOTED,
)
"""The verdicts that people give."""
ASSIGNMENTS = (EntryKind.ASSIGNED, EntryKind.UNASSIGNED)


class TimelineEntry(NamedTuple):
    """Something that happened, was sent, or was done by a person."""

    incident_id: int
    at: float
    kind: EntryKind
    detail: str | None = None
    actor: str | None = None
    note: str | None = None
    notice_id: str | None = None
    absorbed_id: int | None = None
    """The incident that was merged into this one."""
