"""What the judge is told of one slice in one window, and what it answers and remembers."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from dq_assets.core.spans import Instant
from dq_assets.detect.profiles.properties import Counts, Property, natural


class Finding(NamedTuple):
    """A property that is off. `value` and `expected` are on the scale of `Matrix.values`."""

    property: Property
    value: float
    expected: float
    is_new: bool = False
    """Whether no row of the reference had it."""
    is_damage: bool = False
    sound_rows: int = 0
    """Of one that is held: the rows since it was last seen."""
    is_ripening: bool = False
    """Whether it was found among readings of the same age."""
    may_be_rare: bool = False
    """Of a new value: the reference had values too rare to count, and it may be one of them."""

    def plain(self) -> tuple[float, float]:
        """Return the value and the usual one: shares of 1, rows, numbers, or sizes to compare."""
        return natural(self.property, self.value), natural(self.property, self.expected)


class SliceVerdict(NamedTuple):
    findings: tuple[Finding, ...] = ()
    """Why it is anomalous, the strongest first."""
    score: float | None = None
    """The log odds of a fault, where they came near the threshold."""
    is_learning: bool = False
    is_ripening: bool = False
    is_new_damage: bool = False
    """It shows a fault that the window before did not, or a much worse one."""
    is_kept_out: bool = False
    """It is never part of the reference."""
    learned: tuple[Finding, ...] = ()
    """The change that becomes the new normal here."""
    held: tuple[Finding, ...] = ()
    """What keeps it from being normal until its property comes back. The rest is carried on too."""
    since: Instant | None = None
    """The start of the run that is held. A run is out of the reference while it lasts."""
    is_plain: bool = False
    """That run has been well past the threshold."""
    restarted: Mapping[str, Instant] = {}
    """Families whose reference begins at an accepted window."""
    tolerated: Mapping[str, Instant] = {}
    """Families that pass within their reference's range, each with the window that taught it."""

    def carried(self) -> "SliceVerdict":
        """Return the verdict of a next window that tells nothing."""
        return SliceVerdict(
            held=self.held,
            since=self.since,
            is_plain=self.is_plain and bool(self.held),
            restarted=self.restarted,
            tolerated=self.tolerated,
        )

    def packed(self) -> bytes:
        fields = {
            name: value
            for name, value in self._asdict().items()
            if value or isinstance(value, float)
        }
        return json.dumps(fields, separators=(",", ":")).encode() if fields else b""

    @classmethod
    def of(cls, packed: bytes | None) -> "SliceVerdict":
        if not packed:
            return _SOUND
        fields = json.loads(packed)
        for name in fields.keys() & {"findings", "learned", "held"}:
            fields[name] = tuple(Finding(Property(*first), *rest) for first, *rest in fields[name])
        return cls(**fields)


_SOUND = SliceVerdict()


class Superseded(NamedTuple):
    """An earlier reading of a column in one window."""

    age: float
    counts: Counts | None
    """None if they were like those of the next."""
    is_flagged: bool
    table_rows: int


class Observation(NamedTuple):
    counts: Counts | None
    """None for a column that could not be read."""
    table_rows: int
    feedback: int = 0
    is_partial: bool = False
    is_suspect: bool = False
    """Another rule flags it, so it is no reference."""
    verdict: SliceVerdict | None = None
    """None for one that is to be judged."""
    age: float = 0
    """Seconds from the window's end to the reading that first gave these counts."""
    superseded: tuple[Superseded, ...] = ()
