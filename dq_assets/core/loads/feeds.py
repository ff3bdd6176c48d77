"""What a metric waits for."""

from typing import NamedTuple

from dq_assets.core.catalog import Method
from dq_assets.core.metric import Metric, Table
from dq_assets.core.timing import Timestamp, Timing


class Feed(NamedTuple):
    """A table's rows, as one timestamp orders them."""

    table: Table
    timing: Timing

    @property
    def key(self) -> str:
        stamp = self.timing.timestamp or Timestamp()
        parts = (self.table.source, self.table.relation, stamp.column or stamp.sql, stamp.timezone)
        return "\n".join(
            filter(None, (*parts, stamp.unit, stamp.format, self.timing.grid.timezone))
        )


def feeds_of(metric: Metric) -> list[Feed]:
    """A comparison waits for both its sides."""
    if not metric.timing.learns_delay:
        return []
    if metric.operands:
        return [feed for operand in metric.operands for feed in feeds_of(operand)]
    is_pair = metric.counterpart and metric.measure.declared.method is Method.RECONCILE
    tables = filter(None, (metric.table, metric.counterpart if is_pair else None))
    return [Feed(table, metric.timing) for table in tables]
