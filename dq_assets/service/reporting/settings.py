"""The settings that are worth trying on a noisy monitor, the gentlest first."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from dq_assets.core.incidents import FALL, RISE, Anomaly
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Damage, Monitor, Nature
from dq_assets.core.times import format_duration
from dq_assets.core.windows import DAY
from dq_assets.detect.model import VOLUMES

_LOWER = {"high": ("medium", "low"), "medium": ("low",), "low": ()}
_MOST_PERCENT = 50
"""Past this, `min_change` would let most of a load go missing."""
_ABSOLUTE = (Nature.PERCENT, Nature.LAG, Nature.DIFFERENCE)
"""Their values may well be zero, so a change in percent of them means little."""

Size = Callable[[Anomaly], float | None]


class Setting(NamedTuple):
    key: str
    value: str
    """As `dq.yaml` has it."""
    price: str
    """What it gives up from now on."""
    is_blunt: bool = False
    """It passes over a kind of fault, however large."""


def candidates(
    metric: Metric, monitor: Monitor, noise: Sequence[Anomaly], faults: Sequence[Anomaly]
) -> Iterator[Setting]:
    """Sizes are chosen to lie just past the `noise`, and short of the `faults`."""
    kind, window = metric.measure.declared, metric.timing.grid.interval.seconds
    if kind.nature is Nature.STRUCTURE:
        return
    if monitor.is_manual:
        yield from _bounds(monitor, noise, faults)
    else:
        for level in _LOWER[monitor.sensitivity]:
            yield Setting("sensitivity", level, "The normal range is wider.")
        if not metric.is_profile:
            yield from _least_changes(kind.nature, noise, faults)
    for duration in (2 * window, 3 * window, 6 * window):
        if monitor.recovery_duration < duration <= 3 * DAY:
            text = format_duration(duration)
            yield Setting("recovery_duration", text, f"An incident ends after {text} of calm.")
    sides = {each.side for each in noise}
    if monitor.direction == "both" and not monitor.is_manual:
        if RISE in sides and kind.nature in VOLUMES:
            yield Setting("direction", "down", "No rise is flagged, not even a doubled load.", True)
        elif FALL in sides and kind.damage is Damage.RISE:
            yield Setting("direction", "up", "No drop is flagged.", True)
    # A whole bad day is never too short to hear of, nor is what stops a pipeline or pages.
    for duration in (2 * window, 3 * window) if monitor.severity == "warn" else ():
        if monitor.drift_duration < duration < DAY and not monitor.blocking:
            text = format_duration(duration)
            price = f"An incident opens only once a fault has lasted {text}."
            yield Setting("drift_duration", text, price, True)


def _least_changes(
    nature: Nature, noise: Sequence[Anomaly], faults: Sequence[Anomaly]
) -> Iterator[Setting]:
    is_absolute = nature in _ABSOLUTE
    size, most = (_change, math.inf) if is_absolute else (_percent_change, _MOST_PERCENT)
    for value in _just_past(size, noise, faults, most):
        text = f"{value:.12g}" + "%" * (not is_absolute)
        unit = {Nature.PERCENT: " percentage points", Nature.LAG: " seconds"}.get(nature, "")
        yield Setting("min_change", text, f"A change of up to {text}{unit} is not flagged.")


def _bounds(
    monitor: Monitor, noise: Sequence[Anomaly], faults: Sequence[Anomaly]
) -> Iterator[Setting]:
    sizes: dict[str, tuple[int, Size]] = {
        "max": (1, lambda each: each.value),
        "min": (-1, lambda each: None if each.value is None else -each.value),
        "max_change": (1, _change),
        "max_change_percent": (1, _percent_change),
    }
    for key, (sign, size) in sizes.items():
        if (bound := getattr(monitor, key)) is None:
            continue
        past = [
            [each for each in some if (found := size(each)) is not None and found > sign * bound]
            for some in (noise, faults)
        ]
        # A floor that a table with no rows would pass is no floor.
        most = 0 if key == "min" and bound > 0 else math.inf
        for value in _just_past(size, past[0], past[1], most):
            price = f"The rule itself changes: it is {bound:.12g} now."
            yield Setting(key, f"{sign * value + 0.0:.12g}", price)


def _just_past(
    size: Size, noise: Sequence[Anomaly], faults: Sequence[Anomaly], most: float
) -> list[float]:
    """Return round numbers just above as much of the noise as can be, and a little further."""
    limit = min([most, *(found for each in faults if (found := size(each)) is not None)])
    below = [found for each in noise if (found := size(each)) is not None and found < limit]
    if not below:
        return []
    largest = max(below)
    magnitude = math.floor(math.log10(abs(largest) or 1))
    units = (10.0 ** (magnitude - digits) for digits in range(1, 6))
    rounded = (math.ceil(largest / unit) * unit for unit in units)
    # Points that are no longer flagged are learned from, which moves what is expected.
    further = math.ceil((largest + abs(largest) / 5) / 10.0 ** (magnitude - 1)) * 10.0 ** (
        magnitude - 1
    )
    first = next((each for each in rounded if each < limit), None)
    return sorted({each for each in (first, further) if each is not None and each < limit})


def _change(anomaly: Anomaly) -> float | None:
    value, expected = anomaly.value, anomaly.expected
    return None if value is None or expected is None else abs(value - expected)


def _percent_change(anomaly: Anomaly) -> float | None:
    change = _change(anomaly)
    return 100 * change / abs(anomaly.expected) if change is not None and anomaly.expected else None
