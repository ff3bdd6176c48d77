"""Judging all slices of a profile together, window by window, each on earlier ones alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from dq_assets.core.monitor import Monitor
from dq_assets.core.profiles import ROWS, ColumnProfile
from dq_assets.core.spans import Instant, intersect
from dq_assets.core.windows import DAY, HOUR, Grid
from dq_assets.detect import budget
from dq_assets.detect import constants as c
from dq_assets.detect.calendar import Calendar, lengths
from dq_assets.detect.model import ACCEPTED, CONFIRMED, Bools, Floats, Ints
from dq_assets.detect.profiles import damage, references
from dq_assets.detect.profiles.evidence import Contrast
from dq_assets.detect.profiles.properties import VOLUME, Matrix, natural
from dq_assets.detect.profiles.readings import Readings, with_superseded
from dq_assets.detect.profiles.restarts import forget_unfilled, restate_accepted
from dq_assets.detect.profiles.ripening import Ripening, RipeningFinder
from dq_assets.detect.profiles.runs import next_verdict
from dq_assets.detect.profiles.sightings import View, evidence_of
from dq_assets.detect.profiles.turnover import passing
from dq_assets.detect.profiles.verdicts import Observation, SliceVerdict
from dq_assets.detect.profiles.weights import Weights, trained

History = Mapping[str, dict[Instant, Observation]]
"""By slice, and by the start of the window."""
_STRETCH = 512
"""Windows that share a matrix. It has a column for each value that any of them had."""


@dataclass(frozen=True)
class ProfileJudge:
    grid: Grid
    monitor: Monitor
    is_full_table: bool = False
    weights: Weights = field(default_factory=trained)

    def judge(self, history: History) -> None:
        """Fill in the verdicts that `history` lacks, which are those of its last windows.

        Of the earlier ones it must have those `references.needed`, and each slice's last.
        """
        starts = sorted({s for each in history.values() for s, p in each.items() if not p.verdict})
        for first in range(0, len(starts), _STRETCH):
            some = starts[first : first + _STRETCH]
            stretch = Stretch(self, history, some)
            for start in some:
                stretch.judge(start)


class Stretch:
    """Some consecutive windows, in one matrix with all that they are compared with."""

    def __init__(self, judge: ProfileJudge, history: History, starts: list[Instant]) -> None:
        self.owner, self.grid = judge, judge.grid
        self.slices = [history.get(ROWS, {}), *(history[k] for k in sorted(history) if k != ROWS)]
        self.before = [_last_verdict(each, starts[0]) for each in self.slices]
        # The first row stands for every window that has no points.
        known = sorted(references.needed(self.grid, starts) & set().union(*self.slices))
        self.starts = np.array([known[0] - 1, *known])
        self.row = {start: row for row, start in enumerate(known, 1)}
        points = [[None, *map(each.get, known)] for each in self.slices]
        counts = with_superseded(points)
        table_rows = [p.table_rows if p else np.nan for p in points[0]]
        self.matrix = matrix = Matrix(
            table_rows + [np.nan] * (len(counts[0]) - len(table_rows)),
            counts,
            [[finding.property for finding in each.held] for each in self.before],
        )
        readings = Readings(matrix, points, self.grid.interval.seconds)
        self.finder = RipeningFinder(readings, self.starts)
        if judge.is_full_table:
            matrix.values[:, 0] = np.nan
        follows = [False, *(self.grid.shift(start, -1) in self.row for start in known)]
        is_comparable = not (judge.is_full_table or self.grid.interval.is_fixed)
        matrix.values[np.ix_(~(np.array(follows) & is_comparable), matrix.family == "stale")] = (
            np.nan
        )
        self.holidays, self.discounts = _holidays(judge, self.starts)
        self.excluded = np.array([False, *map(self._is_excluded, known)])
        self.trusted = np.array([[_is_trusted(p) for p in each] for each in points]).T
        self.anomalous = np.array([[_is_anomalous(p) for p in each] for each in points]).T
        self.plain = np.array([[_is_plain(p) for p in each] for each in points]).T
        self.scores = np.array([[_score(p) for p in each] for each in points]).T

    def judge(self, start: Instant) -> None:
        at = self.row[start]
        self.before = [self._forgetting(each, start) for each in self.before]
        ripening = None if self.owner.is_full_table else self._ripening(start)
        view = None if self.excluded[at] else self._view(start, ripening)
        for number, each in enumerate(self.slices):
            if point := each.get(start):
                before = self.before[number]
                if view:
                    verdict = next_verdict(before, view.sighting(number, before, point), point)
                else:
                    verdict = before.carried()
                is_suspect = point.is_suspect or (ripening and ripening.is_doubted[number])
                if is_suspect and point.feedback != ACCEPTED:
                    verdict = verdict._replace(is_kept_out=True)
                each[start] = point = point._replace(verdict=verdict)
                self.before[number] = verdict
                self.trusted[at, number] = _is_trusted(point)
                self.anomalous[at, number] = _is_anomalous(point)
                self.plain[at, number], self.scores[at, number] = _is_plain(point), _score(point)

    def compare(
        self, start: Instant, at: int, ripening: Ripening | None = None
    ) -> tuple[Contrast, Bools]:
        """Take a row of the matrix for this window. Also mark what is still being learned."""
        matrix, starts = self.matrix, references.reference(self.grid, start)
        steps = self._rows(starts)
        past, past_rows = self._past(steps, ripening)
        past[self.holidays[steps]] = np.nan
        if not self.grid.interval.is_fixed:
            past[-1, damage.began_in_last(matrix, at, past)] = np.nan
        season = c.WEEKDAYS if self.grid.interval.seconds <= DAY else c.REFERENCE + 1
        is_learning = (~np.isnan(past)).sum(0) < c.LEAST_REFERENCE
        months = np.array([references.month(self.grid, each) for each in (*starts, start)])
        is_holiday = self.holidays[self.row[start]]
        is_passing = passing(
            matrix, np.append(steps, at), np.append(starts, start), months, is_holiday
        )
        return Contrast(matrix, at, past, past_rows, season, is_passing), is_learning

    def _ripening(self, start: Instant) -> Ripening | None:
        steps = self._rows(references.reference(self.grid, start))
        return self.finder.find(steps, self.row[start], self.anomalous)

    def _view(self, start: Instant, ripening: Ripening | None) -> View:
        at, steps = self.row[start], references.reference(self.grid, start)
        contrast, is_learning = self.compare(start, at, ripening)
        evidence, weights = contrast.evidence(), self.owner.weights
        # A failed join empties many columns at once, so their company excuses no nulls.
        unrest = evidence.terms["unrest"] * [prior != "null rose" for prior in evidence.priors]
        scores = weights.scores(evidence.priors, evidence.terms | {"unrest": unrest})
        scores -= self.discounts[at] * self.matrix.is_seasonal[evidence.places]
        by_place = dict(zip(evidence.places.tolist(), scores.tolist(), strict=True))
        recent = references.recent(self.grid, start)
        clustering, gathered = 1.0, np.full(len(self.slices), -np.inf)
        if self.grid.interval.is_fixed:
            clustering, gathered = contrast.clustering(), self._gathered(self._rows(recent))
            # The weights know nothing of a night's few rows, nor of the course of a day's volume.
            is_telling = self.matrix.rows[at] >= c.DUE_ROWS
            by_place = {p: score for p, score in by_place.items() if p and is_telling[p]}
        elif self.holidays[at] and contrast.change[0] < 0:
            by_place.pop(0, None)
        elif self._is_first_empty(start, contrast.expected[0]):
            by_place[0] = np.inf
        earlier = np.unique(self._rows(steps + recent))
        columns = sum(start in each for each in self.slices) - 1
        chances = budget.among_windows(self.grid, self.owner.monitor)
        return View(
            self.matrix,
            at,
            start,
            self.grid.shift(start, -lengths(self.grid.interval).lasting),
            by_place,
            contrast.expected,
            is_learning,
            contrast.is_passing,
            ripening.properties if ripening else np.zeros_like(is_learning),
            *self._past(earlier, ripening),
            np.where(self._trusted(earlier), self.scores[earlier], np.nan),
            weights.threshold,
            budget.allowance(budget.among_columns(columns)),
            budget.allowance(chances * clustering**c.CLUSTER_POWER),
            clustering,
            gathered,
            self.grid.interval.seconds / HOUR,
            partial(self._had_rare_values, earlier),
        )

    def _had_rare_values(self, rows: Ints, number: int) -> bool:
        points = map(self.slices[number].get, self.starts[rows].tolist())
        counts = (point.counts for point in points if point)
        return any(isinstance(each, ColumnProfile) and each.has_rare_values for each in counts)

    def _gathered(self, recent: Ints) -> Floats:
        """Return each slice's CUSUM of evidence. A thin window adds none, and takes none away."""
        steps = evidence_of(self.scores[recent], self.owner.weights.threshold)
        steps *= self.matrix.rows[recent, :1] >= c.DUE_ROWS
        steps = np.where(self._trusted(recent), steps, -np.inf)
        return np.asarray(steps[::-1].cumsum(0).max(0).clip(0))

    def _is_first_empty(self, start: Instant, expected: float) -> bool:
        """However noisy its volume, a table that always has rows misses a load if it has none."""
        point = self.slices[0].get(start)
        if not point or point.table_rows or point.is_partial:
            return False
        steps = self._rows(references.reference(self.grid, start))
        known = steps[~np.isnan(self._past(steps)[0][:, 0]) & ~self.holidays[steps]]
        is_due = natural(VOLUME, expected) >= c.DUE_ROWS
        return is_due and bool(self.matrix.rows[known, 0].all())

    def _trusted(self, rows: Ints) -> Bools:
        runs = np.array([each.since or np.inf for each in self.before])
        is_settled = ~self.excluded[rows, None] & (self.starts[rows, None] < runs)
        trusted = self.trusted[rows] & is_settled
        # A plain fault that passed must not excuse the next, unless such faults keep coming.
        taught = [max([-np.inf, *v.tolerated.values(), *v.restarted.values()]) for v in self.before]
        faults = self.plain[rows] & trusted & (self.starts[rows, None] > taught)
        is_rare = faults[0] + (faults[1:] > faults[:-1]).sum(0) <= c.RARE_FAULTS
        return np.asarray(trusted & ~(faults & is_rare))

    def _past(self, rows: Ints, ripening: Ripening | None = None) -> tuple[Floats, Floats]:
        """Return these windows' values, less those that are no reference, and their rows."""
        matrix = self.matrix
        trusted = self._trusted(rows)[:, matrix.slice]
        past, behind = np.where(trusted, matrix.values[rows], np.nan), matrix.rows[rows]
        if ripening:
            past, behind = ripening.restated(rows, trusted, past, behind)
        forget_unfilled(matrix, past)
        for number, verdict in enumerate(self.before):
            if verdict.restarted:
                restate_accepted(matrix, past, self.starts[rows], number, verdict.restarted)
        return past, behind

    def _rows(self, starts: tuple[Instant, ...]) -> Ints:
        return np.array([self.row.get(start, 0) for start in starts])

    def _forgetting(self, verdict: SliceVerdict, start: Instant) -> SliceVerdict:
        """Drop the lessons that have left the reference."""
        if not (verdict.restarted or verdict.tolerated):
            return verdict
        oldest = references.reference(self.grid, start)[0]
        restarted, tolerated = (
            {family: since for family, since in lessons.items() if since > oldest}
            for lessons in (verdict.restarted, verdict.tolerated)
        )
        return verdict._replace(restarted=restarted, tolerated=tolerated)

    def _is_excluded(self, start: Instant) -> bool:
        periods = self.owner.monitor.exclude
        return bool(periods and intersect(periods, [self.grid.window(start)]))


def _last_verdict(points: Mapping[Instant, Observation], before: Instant) -> SliceVerdict:
    last = max((start for start in points if start < before), default=None)
    return (last is not None and points[last].verdict) or SliceVerdict()


def _is_trusted(point: Observation | None) -> bool:
    if not (point and point.verdict):
        return False
    return not (point.verdict.is_kept_out or point.feedback == CONFIRMED)


def _is_anomalous(point: Observation | None) -> bool:
    return bool(point and point.verdict and point.verdict.findings)


def _is_plain(point: Observation | None) -> bool:
    return bool(point and point.verdict and point.verdict.findings and point.verdict.is_plain)


def _score(point: Observation | None) -> float:
    score = point and point.verdict and point.verdict.score
    return score if isinstance(score, float) else -np.inf


def _holidays(judge: ProfileJudge, starts: Ints) -> tuple[Bools, Floats]:
    """Mark the holidays, and return what each window's changes in the mix are discounted by."""
    noon = 0 if judge.grid.interval.is_fixed else DAY // 2  # A day may have 23 or 25 hours.
    on, before, after = (
        Calendar.of(starts + days * DAY + noon, judge.grid).holidays(judge.monitor)
        for days in (0, 1, -1)
    )
    is_beside = (before | after) & (judge.grid.interval.seconds <= DAY)
    return on, np.select([on, is_beside], c.HOLIDAY_DISCOUNTS)
