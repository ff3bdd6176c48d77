"""What a metric's verdicts depend on, besides its points: its own monitor, and nothing else."""

from functools import lru_cache
from hashlib import sha256

from dq_assets import detect
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Monitor
from dq_assets.detect.profiles.weights import trained


def policy_key(metric: Metric) -> str:
    """Stored history is judged again when this changes."""
    return _key(metric.monitor, metric.is_profile)


@lru_cache(maxsize=4096)
def _key(monitor: Monitor | None, is_profile: bool) -> str:
    weights = [trained().text()] if is_profile else []
    facts = (detect.VERSION, detect.MEMORY_BYTES, monitor, *weights)
    return sha256(repr(facts).encode()).hexdigest()[:16]
