"""What speaks for a fault in each property of a window."""

from typing import NamedTuple

import numpy as np

from dq_assets.detect import constants as c
from dq_assets.detect.model import Bools, Floats, Ints
from dq_assets.detect.profiles.forecasting import forecast, kernels
from dq_assets.detect.profiles.properties import VARIETY, VOLUME, Matrix, angle, natural, share
from dq_assets.detect.smoothing import deviation, ratio

_SPLITS = ("value", "size", "length", "form", "null")
"""Kinds that sort each row by itself, so that chance alone would make them binomial."""


class Evidence(NamedTuple):
    """One entry for the strongest rise, and the strongest fall, of each family of each slice."""

    places: Ints
    priors: list[str]
    """The kind of property, and the direction."""
    terms: dict[str, Floats]


class Contrast:
    """A window beside the steps before it, in the properties that vary. The volume is the first."""

    def __init__(
        self,
        matrix: Matrix,
        at: int,
        past: Floats,
        past_rows: Floats,
        season: int,
        is_passing: Bools,
    ) -> None:
        """`is_passing` marks the properties that move with the calendar, and have no forecast."""
        self.is_passing = is_passing
        values, highest, lowest = matrix.values[at], np.fmax.reduce(past), np.fmin.reduce(past)
        most = np.fmax(highest, values)
        is_rare = (matrix.kind == "value") & (most < angle(c.COMMON_SHARE))
        is_judged = (most > np.fmin(lowest, values)) & ~is_rare & (matrix.kind != "stale")
        is_judged &= ~is_passing
        is_judged[0] = True
        self.places = places = np.flatnonzero(is_judged)
        self.values, self.rows = values[places], matrix.rows[at, places]
        self.kind, self.slice = matrix.kind[places], matrix.slice[places]
        self.is_separator = (matrix.family[places] == "separator") & (self.kind == "form")
        self.is_share, self.is_new = matrix.is_share[places], highest[places] == 0
        self.rises_only, self.is_mix = matrix.rises_only[places], matrix.is_mix[places]
        _, self.starts, self.group = np.unique(matrix.group[places], True, True)
        past, past_rows = past[:, places], past_rows[:, places]
        self.past, self.past_rows, self.season = past, past_rows, season

        # A volume is as precise as its weekday is busy, whatever it turns out to be.
        same_phase, known = kernels(len(past), season)[1], ~np.isnan(past[:, 0])
        busy = 1 + ratio(same_phase @ np.where(known, past_rows[:, 0], 0), same_phase @ known)
        past_rows[:, 0], self.rows[0] = busy[:-1], busy[-1]
        self.usual = forecast(past, past_rows, self.is_share, season)
        self.deviations = self.usual.deviations(self.values, self.rows)
        self.family_errors = np.maximum.reduceat(abs(self.usual.errors), self.starts, axis=1)
        self.change = np.nan_to_num(self.values - self.usual.expected)
        self.expected = np.full(len(values), np.nan)
        """Of every property of the matrix."""
        self.expected[places] = self.usual.expected

    def evidence(self) -> Evidence:
        """`docs/profiles.md` explains the terms."""
        usual, size, is_mean = self.usual, abs(self.deviations), self.kind == "mean"
        record = size / (abs(usual.errors).max(0) + 1)
        effect = np.minimum(abs(self.change), c.CLIP)
        # Values that creep over a bin's edge move its share, but not their mean.
        moved = np.bincount(self.slice, effect * is_mean)[self.slice]
        effect = np.where(self.kind == "size", np.minimum(effect, c.CLIP * moved), effect)
        alone = np.zeros(len(size))
        alone[is_mean] = _unexplained(usual.errors[:, is_mean], self.deviations[is_mean])

        notable = np.flatnonzero(~self._is_routine() & (np.maximum(size, alone) > c.NOTABLE))
        ranked = notable[np.argsort(-(record * np.sqrt(effect))[notable].round(6), kind="stable")]
        top = ranked[np.unique((2 * self.group + (self.change > 0))[ranked], True)[1]]

        terms = {
            "effect": np.log(effect[top] + 0.01),
            "deviations": np.log1p(size[top]),
            "record": np.log(record[top] + 0.1),
            "alone": np.arcsinh(alone[top] / c.CLIP),
            **self._shares(top),
            **self._history(top),
            **self._precedents(top),
            **self._column(top),
            **self._volume(top),
            **self._company(top),
        }
        directions = np.where(self.change[top] > 0, " rose", " fell")
        return Evidence(self.places[top], np.char.add(self.kind[top], directions).tolist(), terms)

    def clustering(self) -> float:
        """Return how many rows tell as much as one would, were it not part of an order or visit.

        This is the design effect. Many rows have a high one from the business's noise alone, so
        it counts only while it leaves few.
        """
        known = ~np.isnan(self.past)
        mean = ratio(np.nansum(self.past, 0), known.sum(0))
        is_split = np.isin(self.kind, _SPLITS) & (abs(mean - np.pi / 4) < c.SPLIT_ANGLE)
        is_split &= known.sum(0) > c.WEEKDAYS
        variance = 4 * self.usual.noise**2 * is_split
        effects = variance * np.minimum(self.usual.usual_rows / c.USUAL_CLUSTER, c.ENOUGH_ROWS)
        by_family = np.maximum.reduceat(effects, self.starts)
        found = np.median(by_family[by_family > 0]) if by_family.any() else 1
        return round(float(np.clip(found, 1, c.LARGEST_CLUSTER)), 2)

    def _shares(self, top: Ints) -> dict[str, Floats]:
        """What kind of change it is, and of how many rows."""
        kind, column, rose = self.kind[top], self.slice[top], self.change[top] > 0
        is_share, expected = self.is_share[top], self.usual.expected
        now = share(self.values[top])
        changed = abs(now - share(expected[top])) * self.rows[top]
        rows = np.log1p(np.minimum(changed, c.ENOUGH_ROWS)) * is_share
        is_total = is_share & (np.where(rose, 1 - now, now) < 1e-3)
        is_absent = is_total & ~rose & np.isin(kind, ("value", "band"))
        is_successor = (kind == "value") & self.is_new[top] & np.isin(column, column[is_absent])
        return {
            "flaw": 1.0 * ~self.is_mix[top],
            "now": self.values[top] * is_share,
            "before": expected[top] * is_share,
            "rows": rows,
            "total": 1.0 * is_total,
            "absent": rows * is_absent,
            "successor": rows * is_successor,
        }

    def _history(self, top: Ints) -> dict[str, Floats]:
        """How the change compares with what the property, and its family, did before."""
        usual, change = self.usual, self.change[top]
        errors, noise, sign = usual.errors[:, top], usual.noise[top], np.sign(change)
        past, value = self.past[:, top] * sign, self.values[top] * sign
        same_phase = past[-self.season :: -self.season] if self.season <= len(past) else past
        beyond, in_phase = (np.nan_to_num(value - np.fmax.reduce(p)) for p in (past, same_phase))
        by_family = np.maximum.reduceat(abs(usual.errors) * usual.noise, self.starts, axis=1)
        bad_days = np.sort(by_family, 0)[-2][self.group[top]]
        sampling_noise = 1 / np.sqrt(4 * usual.usual_rows[top] + 4)
        return {
            "family": np.log(abs(change) / (bad_days + 0.02) + 0.1),
            "beyond": np.arcsinh(beyond / noise),
            "unseen": ratio(beyond, abs(change)).clip(-1, 1),
            "weekday": ratio(in_phase, abs(change)).clip(-1, 1),
            "yesterday": np.arcsinh(errors[-1] * sign / 2),
            "lately": np.log(np.sqrt((errors[-c.WEEKDAYS :] ** 2).mean(0)) + 0.5),
            "noise": np.log(noise / sampling_noise).clip(-1, c.CLIP) * self.is_share[top],
        }

    def _precedents(self, top: Ints) -> dict[str, Floats]:
        """Whether it has happened before, in windows that were large enough to show it."""
        change, rows, is_share = self.change[top], self.rows[top], self.is_share[top]
        sign, past_rows = np.sign(change), self.past_rows[:, top]
        past, value = self.past[:, top] * sign, self.values[top] * sign
        firm = past - is_share / np.sqrt(past_rows + 1e-9)
        alike = np.where(past_rows >= rows / 2, past, np.nan)
        past_firm, past_alike = (np.nan_to_num(value - np.fmax.reduce(p)) for p in (firm, alike))
        due = share(np.nan_to_num(self.usual.expected)) * self.is_share
        gone = np.where(self.past == 0, due * self.past_rows, 0).max(0)
        most_gone = np.maximum.reduceat(gone, self.starts)[self.group[top]]
        is_gone = (value == 0) & is_share
        size, same_side = abs(self.deviations[top]), np.sort(self.usual.errors[:, top] * sign, 0)
        return {
            "firm": ratio(past_firm, abs(change)).clip(-1, c.CLIP / 2),
            "alike": ratio(past_alike, abs(change)).clip(-1, 1),
            "vanished": is_gone * np.log((due[top] * rows + 2) / (most_gone + 2)).clip(-2, c.CLIP),
            "sampling": is_share * np.log1p(2 * abs(change) * np.sqrt(rows)).clip(0, c.CLIP),
            "side": np.log(size / (same_side[-2].clip(0) + 1) + 0.1),
            "rank": np.log1p((self.family_errors[:, self.group[top]] > size).sum(0)),
            "zeros": (past == 0).sum(0) / ((~np.isnan(past)).sum(0) + 1),
        }

    def _column(self, top: Ints) -> dict[str, Floats]:
        """What sort of column it is: new values are common among prices, and rare among states."""
        is_value, is_mean = self.kind == "value", self.kind == "mean"
        values, half = np.nan_to_num(self.past[:, is_value]), len(self.past) // 2
        is_unmet = np.maximum.accumulate(values)[half - 1 : -1] == 0
        arrivals = (is_unmet & (values[half:] > angle(c.COMMON_SHARE))).sum(0)

        def total(chosen: Bools, each: Floats | None = None) -> Floats:
            by_slice = np.bincount(self.slice[chosen], each, self.slice[-1] + 1)
            return by_slice[self.slice[top]].astype(float)

        is_variety = self.kind == VARIETY.family
        return {
            "variety": total(is_variety, np.nan_to_num(self.usual.expected[is_variety])),
            "churn": np.log1p(total(is_value, arrivals)) * is_value[top],
            "number": total(is_mean).clip(0, 1),
            "wandering": np.log(total(is_mean, self.usual.noise[is_mean]) + 0.02),
        }

    def _volume(self, top: Ints) -> dict[str, Floats]:
        """Lost rows explain a change in the mix, and few rows make any change likelier."""
        rows, each = self.rows[top], np.ones(len(top))
        most_deviations, most_rows = c.WIDEST_TERMS
        return {
            "size": np.log(rows.clip(1, most_rows)),
            "thin": np.log((rows + 1) / (self.usual.usual_rows[top] + 1)).clip(-c.CLIP, 0),
            "missing": each * np.clip(-self.deviations[0], 0, most_deviations),
            "surplus": each * np.clip(self.deviations[0], 0, most_deviations),
            "loss": each * np.clip(-self.change[0], 0, c.CLIP / 2),
            "volatility": each * np.log(self.usual.noise[0] + 0.02),
        }

    def _is_routine(self) -> Bools:
        errors, kind = self.usual.errors, self.kind
        now, before = share(self.values), share(self.usual.expected)
        # Serial numbers outrun their forecast every day, and cross every edge in turn.
        one_way = np.maximum((errors > 0).sum(0), (errors < 0).sum(0))
        is_serial = (kind == "mean") & (one_way > c.STEADY * (errors != 0).sum(0))
        moved = np.bincount(self.slice, abs(self.change) * (kind == "mean"))[self.slice]
        has_crept = (abs(now - before) > 0.5) & (moved < c.CREEP)
        # A separator is part of a format if every row has it, or if most had it and none has now.
        is_format = (np.maximum(now, before) > 1 - c.CLEAN_SHARE) | ((now == 0) & (before > 0.5))
        is_routine: Bools = (
            (self.rows * np.where(self.is_share, abs(now - before), 1) < c.LEAST_ROWS)
            | (self.rises_only & (self.change <= 0))
            | ((kind == "repeated") & (before > c.CLEAN_SHARE))
            | ((kind == "value") & (np.maximum(now, before) < c.COMMON_SHARE))
            | (self.is_separator & ~is_format)
            | ((kind == "size") & (has_crept | np.isin(self.slice, self.slice[is_serial])))
        )
        # Loads that come now and then are left to the detector of row counts.
        is_routine[0] = natural(VOLUME, self.usual.expected[0]) < c.LEAST_ROWS
        return is_routine

    def _company(self, top: Ints) -> dict[str, Floats]:
        """Other findings in a column speak for damage, and those elsewhere for the business."""
        peers = np.sort(self.family_errors[:, self.group[top]], 0)[-c.PEER_RANK]
        excess = (abs(self.deviations[top]) / (peers + 1) - c.EXCESS[0]).clip(0, c.EXCESS[1])
        excess *= top > 0
        column, worst = self.slice[top], np.zeros(self.slice[-1] + 1)
        np.maximum.at(worst, column, excess)
        watched = len(np.unique(self.slice[~np.isnan(self.usual.expected)]))
        return {
            "support": np.log1p(np.bincount(column, excess)[column] - excess),
            "unrest": (worst.sum() - worst[column]) / max(watched - 1, 1),
        }


def _unexplained(errors: Floats, deviations: Floats) -> Floats:
    """Return what is left of each deviation, given the series that it follows most closely."""
    if not len(deviations):
        return deviations
    clipped = errors.clip(-c.CLIP, c.CLIP)
    products = clipped.T @ clipped
    slopes = ratio(products, np.diag(products))
    np.fill_diagonal(slopes, 0)
    peer = (slopes * products).argmax(1)
    slope = slopes[np.arange(len(peer)), peer]
    noise = deviation(errors - slope * errors[:, peer], (errors != 0).sum(0))
    left = (deviations - slope * deviations[peer]) / np.hypot(noise, c.LEAST_SAMPLING_NOISE)
    return np.asarray(left * np.sign(deviations))
