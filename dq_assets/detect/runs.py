"""A run of outliers, from its first point to its end: a recovery, or a new level."""

import numpy as np

from dq_assets.core.monitor import Nature
from dq_assets.core.windows import WEEK
from dq_assets.detect import constants as c
from dq_assets.detect.damage import Deviation, is_damage
from dq_assets.detect.model import Band, Ints, Reason
from dq_assets.detect.observations import (
    MOST_WINDOWS,
    NEW_LEVEL,
    NORMAL,
    OUTLIER,
    UNCLEAR,
    Observations,
)
from dq_assets.detect.rules import Alarm
from dq_assets.detect.training import TrainingSet

_LEVEL = ["state", "span", "is_damage", "factor", "offset"]


def advance(
    series: Observations, past: TrainingSet, i: int, alarm: Alarm | None, band: Band
) -> bool:
    """Give its state to a point that opens a run or follows one. Returns whether that is open."""
    memory, value, slots = series.memory, series.values[i], series.calendar.slots
    record, start = memory[i], i
    if series.is_in_run(i):
        last = memory[i - 1]
        start = max(past.window.start, series.back(i - 1, last["age"]))
        record["age"] = min(int(last["age"]) + slots[i] - slots[i - 1], MOST_WINDOWS)
        record["is_damage"], record["confirmed"] = last["is_damage"], last["confirmed"]
    is_outside = value < band.lower[i] or value > band.upper[i]
    if not series.usable[i]:  # a holiday, say, neither proves a fault nor ends it
        record["state"] = UNCLEAR
        if is_outside and record["is_damage"] and series.holiday[i]:
            band.reason[i] = Reason.ONGOING
        return True
    if is_outside and _is_return(series, past.window.start, i, band):
        return False

    run = series.usable[start : i + 1].nonzero()[0] + start
    shown = run[memory["state"][run] == OUTLIER]
    j = run[-2:][0]
    if memory["is_stuck"][j] and value == series.values[j] and not series.rejected[j]:
        alarm = Alarm(i, Reason.STUCK)
    if alarm and (alarm.reason is Reason.STUCK or not is_outside):
        band.reason[i], record["is_stuck"] = alarm.reason, alarm.reason is Reason.STUCK
        if alarm.expected is not None:
            band.move(i, 1, alarm.expected - band.expected[i])
            record["expected"] = alarm.expected
    if alarm or is_outside:
        record["state"], record["span"] = OUTLIER, alarm.span if alarm else 1
        shown = np.append(shown, i)
        sides = series.values[shown[-2:]] > memory["expected"][shown[-2:]]
        record["confirmed"] = series.confirmed[i] or (record["confirmed"] and sides[0] == sides[-1])
        record["is_damage"] = _is_damage(series, past, _latest(series, shown))
        if record["is_damage"] and record["age"] >= series.lengths.lasting and not alarm:
            band.reason[i] = Reason.DAMAGE
    elif _has_recovered(series, run, shown):
        record["state"], record["is_damage"] = NORMAL, False
        return False
    else:
        record["state"], band.reason[i] = UNCLEAR, Reason.ONGOING
        if series.confirmed[i]:
            record["confirmed"] = record["is_damage"] = True

    lasting = run[-series.lengths.lasting :]
    is_sound = not record["is_damage"] and memory["is_damage"][lasting].mean() <= c.DAMAGED_SHARE
    if series.accepted[i] and not series.empty[i]:
        _learn_level(series, i, _latest(series, shown), 0)
    elif len(lasting) == series.lengths.lasting and is_sound:
        _learn_level(series, i, lasting, len(lasting))
    return bool(record["state"] != NEW_LEVEL)


def _latest(series: Observations, shown: Ints) -> Ints:
    """Return the last few outliers that are like the very last: a fault may change its size."""
    shown = shown[-series.lengths.recent :]
    values, expected = series.values[shown], series.memory["expected"][shown]
    sizes = np.array([values - expected, values / expected])
    is_alike = (np.abs(np.log(sizes / sizes[:, -1:])) < np.log(c.SAME_SIZE)).any(axis=0)
    is_alike[-1] = True
    return np.asarray(shown[is_alike])


def _is_damage(series: Observations, past: TrainingSet, shown: Ints) -> bool:
    i, subject, record = shown[-1], series.subject, series.memory[shown[-1]]
    # A table's first days may be the odd ones, if they were of a few rows or of a first week.
    age = (series.calendar.slots[i] - series.calendar.slots[past.positions[:1]]).sum()
    if age * series.calendar.interval.seconds < WEEK and np.isnan(record["noise"]):
        is_thin = (series.rows[past.positions] < c.TELLING_ROWS).any()
        is_unsure = subject.is_volume or subject.nature is Nature.LAG or is_thin
        if is_unsure and not (record["confirmed"] or record["is_damage"]):
            return False
    deviation = Deviation.of(series, shown, past.positions)
    is_kept = record["is_stuck"] or is_damage(subject, deviation, bool(record["confirmed"]))
    return bool(is_kept and not series.rejected[i])


def _has_recovered(series: Observations, run: Ints, shown: Ints) -> bool:
    """Weigh the points since the last outlier. At night, half of a few rows are still a few."""
    values, rows, memory, i = series.values, series.rows, series.memory, run[-1]
    shown = shown[~memory["is_stuck"][shown]]  # a value that moves again is no longer stuck
    if not len(shown) or series.rejected[[shown[-1], i]].any():
        return True
    is_outage = series.subject.is_volume and not values[shown[-series.lengths.recent :]].any()
    if is_outage or (series.empty[i] and memory["is_damage"][i]):
        return bool(values[i] and not series.empty[i])
    count = int(memory["span"][shown].sum())
    is_watched = memory["is_damage"][i] and rows[i] > 0
    # Within the day, a fault near a bound would otherwise be a new incident every other window.
    is_lone = count == 1 and not (is_watched or series.calendar.interval.is_fixed)
    if is_lone or np.isnan(memory["noise"][i]):
        return True
    faulty, since = run[run <= shown[-1]][-series.lengths.recent :], run[run > shown[-1]]
    value, usual = values[faulty].mean(), memory["expected"][faulty].mean(dtype=np.float64)
    expected, noise = memory["expected"][since].astype(np.float64), memory["noise"][since]
    is_factor = usual > 0 <= value and series.subject.nature not in (Nature.PERCENT, Nature.LAG)
    gap = np.abs(expected * (value / usual - 1) if is_factor else value - usual)
    if is_watched and series.subject.counts_flaws:
        gap = np.maximum(value / rows[faulty].mean() * rows[since] - expected, 0)
    elif is_watched and series.subject.nature is Nature.PERCENT:  # 30% scatter more than 2% do
        noise = np.fmax(noise, np.sqrt(value * (100 - value) / rows[since]))
    size = gap / noise
    if len(shown) == 1 and count not in series.lengths.sums:
        size /= 2  # The point that opened a run overstates its fault, unless a sum bore it out.
    seen = np.maximum(np.sign(value - usual) * (values[since] - expected) / noise, -1)
    # The log of the odds on a recovery, at the likeliest moment: a CUSUM.
    odds = np.nan_to_num(size * (size / 2 - seen))[::-1].cumsum().max()
    needed = min(c.RECOVERY_ODDS_PER_OUTLIER * count, c.RECOVERY_ODDS * (1 + is_watched))
    return bool(odds >= needed * series.calendar.interval.is_fixed)


def _learn_level(series: Observations, i: int, points: Ints, trained: int) -> None:
    """Make the level of `points` the normal one, by a factor if there is one, or else an offset."""
    record, new = series.memory[i], series.values[points]
    old, factor, offset = series.memory["expected"][points].astype(np.float64), 1.0, 0.0
    if series.totals is not None and not record["age"]:
        # One step is a jump, and says nothing of growth, unless the whole total changed its unit.
        ratio = float((series.totals[i] + new[-1]) / (series.totals[i] + old[-1]))
        factor = 1.0 if 1 / c.UNIT_FACTOR < ratio < c.UNIT_FACTOR else ratio
    elif not new.any():
        factor = 0.0
    else:
        # Hours that were idle before and after, such as nights, tell nothing of the change.
        busy = (new != 0) | (np.abs(old) >= c.BUSY_SHARE * np.abs(old).max())
        new, old = new[busy], old[busy]
        is_positive = new.min() >= 0 and ((old > c.ROUNDING * new) & (new > 0)).mean() > 0.5
        if is_positive and series.subject.nature is not Nature.PERCENT:
            factor = float(np.median(new[old > 0] / old[old > 0]))
        else:
            offset = float(np.median(new - old))
    series.memory[_LEVEL][i] = NEW_LEVEL, trained, False, factor, offset


def _is_return(series: Observations, since: int, i: int, band: Band) -> bool:
    """Undo a new level if the old one is back, sooner than the new one took to learn."""
    memory, value, slots = series.memory, series.values[i], series.calendar.slots
    changes = np.flatnonzero(memory["state"][since:i] == NEW_LEVEL) + since
    if not len(changes) or series.confirmed[i]:
        return False
    change = memory[changes[-1]]
    factor, offset = float(change["factor"]), float(change["offset"])
    restated, expected = value * factor + offset, band.expected[i]
    is_soon = change["span"] and slots[i] - slots[changes[-1]] < max(change["span"], 2)
    is_nearer = abs(restated - expected) < abs(value - expected) / 2
    if not (factor and is_soon and is_nearer and band.lower[i] <= restated <= band.upper[i]):
        return False
    memory[_LEVEL][i] = NEW_LEVEL, 1, False, 1 / factor, -offset / factor
    band.move(i, 1 / factor, -offset / factor)
    return True


def former_level(series: Observations, i: int, last: int) -> float:
    """Return the level that a normal point has not come back to, after the flagged point `last`."""
    record, before, value = series.memory[i], series.memory[last], series.values[i]
    if before["state"] == NEW_LEVEL and record["state"] == NORMAL:
        return float(series.memory["expected"][series.same_phase(i, last)])
    # An outlier may be excused as a recurring one, and early ones are trained on if they last.
    is_excused = record["state"] == OUTLIER or np.isnan(before["noise"])
    has_stayed = (
        abs(value - series.values[last]) < abs(value - before["expected"]) * c.STAYED_WITHIN
    )
    is_kept = before["state"] == OUTLIER and is_excused and has_stayed
    return float(before["expected"]) if is_kept else np.nan
