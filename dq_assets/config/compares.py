"""What a `compare` takes from the two metrics that it compares."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dq_assets.config.drafts import MetricDraft
from dq_assets.core.catalog import Method
from dq_assets.core.metric import Metric


def with_windows(draft: MetricDraft, operands: Sequence[Metric], delay: int) -> MetricDraft:
    """Return the draft with the windows of its operands, as if they were written on it."""
    for operand in operands:
        if operand.measure.declared.method is Method.PROFILE:
            raise draft.node.invalid(f"{operand.name} is a profile, which has no one value.")
    taken, second = map(_shared, operands)
    for key, value in taken.items():
        if value != second[key]:
            raise draft.node.invalid(
                f"{operands[0].name} and {operands[1].name} differ in {key} "
                f"({_shown(value)} and {_shown(second[key])}), so their points do not pair."
            )
        if draft.own.get(key, value) != value:
            cause = f"a compare takes this from its metrics, which have {_shown(value)}."
            raise draft.own.invalid(key, cause)
    timing = operands[0].timing
    taken |= {"timestamp": None if timing.is_full_table else timing.timestamp, "slice_by": ()}
    if timing.is_full_table:
        taken |= {"polling_interval": taken["interval"], "polling_timezone": taken["timezone"]}
    else:
        # Read before the slower side is complete, the two would always disagree.
        slowest = max(delay, *(operand.timing.evaluation_delay for operand in operands))
        if slowest:
            taken["evaluation_delay"] = draft.own.get("evaluation_delay", slowest)
        if timing.window_type.is_rolling:
            taken |= {"window_type": timing.window_type, "lookback": timing.lookback}
    own = draft.own.only(draft.own.keys() - {"max_slices"})
    for key, value in taken.items():
        own.put(key, value, draft.node)
    return replace(draft, own=own)


def with_operands(metric: Metric, operands: Sequence[Metric]) -> Metric:
    most = max(operand.measure.max_slices for operand in operands)
    measure = replace(metric.measure, slice_by=operands[0].measure.slice_by, max_slices=most)
    return replace(metric, measure=measure, operands=tuple(operands))


def depth(metric: Metric) -> int:
    return 1 + max(map(depth, metric.operands)) if metric.operands else 0


def _shared(metric: Metric) -> dict[str, Any]:
    return {
        "scope": metric.timing.scope,
        "interval": metric.timing.grid.interval,
        "timezone": metric.timing.grid.timezone,
        "slice_by": metric.measure.slice_by,
    }


def _shown(value: object) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, tuple) else str(value)
