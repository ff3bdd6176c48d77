"""Which slices of the two metrics of a `compare` are the same, however each spells its values."""

import json
from collections.abc import Callable, Sequence
from functools import cache

from dq_assets.core.metric import Metric
from dq_assets.core.readings import WHOLE
from dq_assets.core.slices import LABELS
from dq_assets.warehouse.relations import Sources
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.values.equality import Equality, Side

Identity = Callable[[str], str]
"""Gives the same for the keys of slices that are the same."""


def slice_identity(sources: Sources, operands: Sequence[Metric]) -> Identity:
    """Raises `DqError` if the metrics are sliced by columns that cannot be compared."""
    equalities = list(map(Equality, *(_sides(sources, operand) for operand in operands)))
    for each in equalities:
        each.check_slices()

    @cache
    def identity(key: str) -> str:
        if key == WHOLE or key in LABELS:
            return key
        values = zip(equalities, json.loads(key).values(), strict=True)
        return repr([each.read(value) for each, value in values])

    return identity


def sliced_operand(metric: Metric) -> Metric:
    """Return the metric whose columns name a `compare`'s slices."""
    return sliced_operand(metric.operands[0]) if metric.operands else metric


def _sides(sources: Sources, operand: Metric) -> list[Side]:
    metric = sliced_operand(operand)
    if not metric.measure.slice_columns:
        return []
    scope = TableScope.of(sources, metric.table)
    return [Side(scope.sql, scope.relation.column(name)) for name in metric.measure.slice_columns]
