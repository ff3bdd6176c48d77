"""What one window shows of each slice: its findings, and whether they pass the threshold."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from dq_assets.core.grouping import grouped
from dq_assets.core.spans import Instant
from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats
from dq_assets.detect.profiles import damage
from dq_assets.detect.profiles.properties import VARIETY, Matrix
from dq_assets.detect.profiles.runs import Sighting
from dq_assets.detect.profiles.verdicts import Finding, Observation, SliceVerdict


@dataclass
class View:
    """A row of the matrix. Arrays have an entry, or a column, for each of its properties."""

    matrix: Matrix
    at: int
    start: Instant
    lasted_since: Instant
    scores: dict[int, float]
    """By the place of the property."""
    expected: Floats
    is_learning: Bools
    is_passing: Bools
    is_ripening: Bools
    past: Floats
    """The reference, and the windows just before this one."""
    past_rows: Floats
    past_scores: Floats
    """These are by slice."""
    threshold: float
    for_columns: float
    for_windows: float
    """What is added to it, since these share the table's budget."""
    clustering: float
    gathered: Floats
    """By slice: the evidence of the windows just before, if they are shorter than a day."""
    hours: float
    had_rare_values: Callable[[int], bool]
    """Tells that of a slice's reference."""

    def sighting(self, number: int, before: SliceVerdict, point: Observation) -> Sighting:
        # The rest of a partial window's rows may put its mix right.
        found = [
            (score, place)
            for score, place in self._by_slice.get(number, ())
            if (score == np.inf or not point.is_partial) and not self._is_tolerated(place, before)
        ]
        total = _summed(found)
        has_lasted = self._has_lasted(number, total)
        is_anomalous = has_lasted or self._passes(number, found)
        is_plain = has_lasted or (is_anomalous and total > self.threshold + c.PLAIN_MARGIN)
        notable = []
        if is_anomalous or before.held or point.feedback:
            notable = [self._finding(place) for _, place in found]
            for rank, (score, place) in enumerate(found):
                is_strong = score > min(found[0][0], self.threshold) - 2 * c.TAIL
                # A wrong forecast must not make damage of the usual, which would never be learned.
                typical = notable[rank]._replace(expected=np.nanmedian(self.past[:, place]))
                is_harm = all(damage.is_damage(f, notable) for f in (notable[rank], typical))
                is_damage = score == np.inf or (is_strong and is_harm)
                notable[rank] = notable[rank]._replace(is_damage=is_damage)
        near = total - self.threshold
        kept = (
            round(min(total, self.threshold + c.RESTLESS_MARGIN), 1)
            if near > -c.RESTLESS_MARGIN
            else None
        )
        look_up = partial(self._look_up, number)
        return Sighting(
            self.start,
            notable,
            kept,
            is_anomalous,
            is_plain,
            *self._states[number],
            self.lasted_since,
            look_up,
        )

    @cached_property
    def _by_slice(self) -> dict[int, list[tuple[float, int]]]:
        rows, past_rows = self.matrix.rows[self.at] / self.clustering, self.past_rows
        is_gross = damage.gross(
            self.matrix, self.at, rows, self.past, past_rows, self.is_learning, self.is_passing
        )
        scores = self.scores | dict.fromkeys(np.flatnonzero(is_gross).tolist(), np.inf)
        ranked = sorted(scores, key=lambda place: (-round(scores[place], 6), place))
        return grouped(((scores[p], p) for p in ranked), lambda pair: self.matrix.slice[pair[1]])

    @cached_property
    def _states(self) -> list[tuple[bool, bool]]:
        """Tell of each slice whether it is learning, as after a change of type, and ripening."""
        matrix, is_learning = self.matrix, self.is_learning
        is_new = is_learning[np.maximum(matrix.firsts, 1)]
        has_values = (matrix.family == VARIETY.family) & np.isfinite(matrix.values[self.at])
        is_new |= matrix.by_slice(
            is_learning & (has_values | (self.is_ripening & (matrix.kind == "null")))
        )
        return list(zip(is_new.tolist(), matrix.by_slice(self.is_ripening).tolist(), strict=True))

    def _passes(self, number: int, found: list[tuple[float, int]]) -> bool:
        """A restless table raises the threshold for changes in the mix, a column for its flaws."""
        if _summed(found) <= self.threshold + self.for_columns + self.for_windows:
            return False
        flaws = [(score, place) for score, place in found if not self.matrix.is_mix[place]]
        table, column = np.fmax.reduce(self.past_scores, axis=1), self.past_scores[:, number]
        least = max(self.threshold + self.for_columns, _earned(column))
        return (
            _summed(found) > _earned(table) + self.for_windows
            or _summed(flaws) > least + self.for_windows
        )

    def _has_lasted(self, number: int, total: float) -> bool:
        """Hours that each look a little odd are a fault together."""
        if total <= self.threshold - c.RESTLESS_MARGIN:
            return False
        evidence = self.hours * (self.gathered[number] + evidence_of(total, self.threshold))
        return bool(evidence > c.LASTING_EVIDENCE + self.for_columns + self.for_windows)

    def _is_tolerated(self, place: int, before: SliceVerdict) -> bool:
        if self.matrix.family[place] not in before.tolerated:
            return False
        past = self.past[:, place]
        width = np.fmax.reduce(past) - np.fmin.reduce(past)
        return bool(damage.beyond(self.matrix.values[self.at, place], past) <= c.TOLERANCE * width)

    def _finding(self, place: int) -> Finding:
        past, expected = self.past[:, place], self.expected[place]
        usual = expected if np.isfinite(expected) else np.nanmedian(past)
        is_new = bool(self.matrix.is_share[place] and np.nanmax(past) == 0)
        value = self.matrix.values[self.at, place]
        found = Finding(self.matrix.properties[place], _rounded(value), _rounded(usual), is_new)
        is_new_value = is_new and found.property.family == "value"
        return found._replace(
            is_ripening=bool(self.is_ripening[place]),
            may_be_rare=is_new_value and self.had_rare_values(self.matrix.slice[place]),
        )

    def _look_up(self, number: int, held: Finding) -> tuple[Finding, int] | None:
        values = self.matrix.values[self.at]
        for place in self.matrix.places(number, held.property):
            if np.isfinite(values[place]):
                # Damage is held against what was usual before it, but a volume has its weekdays.
                is_fixed = held.is_damage and place and not held.is_ripening
                is_forecast = np.isfinite(self.expected[place]) and not is_fixed
                usual = _rounded(self.expected[place]) if is_forecast else held.expected
                if self.is_ripening[place] and not held.is_ripening:
                    usual, held = _rounded(values[place]), held._replace(is_new=False)  # Just young
                rows = self.matrix.rows[self.at, place] if place else c.LEAST_ROWS
                return held._replace(value=_rounded(values[place]), expected=usual), int(rows)
        return None


def evidence_of(scores: Floats | float, threshold: float) -> Floats:
    """Return what windows add to a CUSUM. It is bounded, so that it takes several to alert."""
    return np.asarray(np.clip(scores - (threshold - c.RESTLESS_MARGIN), *c.HOURLY_EVIDENCE))


def _rounded(number: float) -> float:
    """Sums in a larger matrix differ in their last digits."""
    return round(float(number), 4) + 0.0


def _summed(found: list[tuple[float, int]]) -> float:
    return float(np.logaddexp.reduce([-np.inf, *(score for score, _ in found)]))


def _earned(past_scores: Floats) -> float:
    """Return a threshold that lies well above these ordinary days."""
    past = np.sort(past_scores[~np.isnan(past_scores)])
    usual = past[int(c.RESTLESS_QUANTILE * (len(past) - 1))] if len(past) else -np.inf
    return float(usual) + c.RESTLESS_MARGIN
