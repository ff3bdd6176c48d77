"""What reading each table costs in a day."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dq_assets.core.metric import Metric
from dq_assets.core.text import listed, plural
from dq_assets.core.usage import Usage
from dq_assets.service.workspace import Workspace
from dq_assets.store import usage
from dq_assets.warehouse import Warehouses
from dq_assets.warehouse.estimates import Estimate

_BYTES_IN_A_ROW = 100
"""Only to rank a table of which the bytes are known among those of which the rows are."""


class TableCost(NamedTuple):
    """Of a day. Rows and bytes are None where they cannot be known."""

    table: str
    is_measured: bool
    queries: float
    whole_scans: float
    rows: float | None
    bytes: float | None
    advice: str | None
    error: str | None

    @classmethod
    def of(cls, table: str, estimate: Estimate, measured: Usage | None = None) -> "TableCost":
        used, size = measured or estimate.usage, estimate.table_rows
        rows = (
            None
            if used.whole_scans and size is None
            else used.rows + used.whole_scans * (size or 0)
        )
        read = used.billed_bytes or None
        if read is None and estimate.table_bytes is not None and (size or not used.rows):
            read = estimate.table_bytes * (used.whole_scans + used.rows / (size or 1))
        rows = None if estimate.error and not measured else rows
        facts = used.queries, used.whole_scans, rows, read, estimate.advice, estimate.error
        return cls(table, measured is not None, *facts)


def table_costs(workspace: Workspace, metrics: Sequence[Metric], now: float) -> list[TableCost]:
    """Return the costs of these metrics' whole tables, since a table's metrics share its scans."""
    with workspace.store.read() as db:
        measured = usage.daily(db)
    names = dict.fromkeys(metric.table.name for metric in metrics)
    whole = [metric for name in names for metric in workspace.metrics_by_table[name]]
    with Warehouses(workspace.project, slot=workspace.store.slot) as warehouses:
        rates = {name: 0.0 for name in names if name in measured}
        return ranked_costs(warehouses, whole, now, rates, measured)


def ranked_costs(
    warehouses: Warehouses,
    metrics: Sequence[Metric],
    now: float,
    daily_rows: Mapping[str, float],
    measured: Mapping[str, Usage] = {},
) -> list[TableCost]:
    """The dearest come first."""
    estimates = warehouses.estimates([m for m in metrics if not m.paused], now, daily_rows)
    costs = [TableCost.of(name, each, measured.get(name)) for name, each in estimates.items()]
    return sorted(costs, key=_weight, reverse=True)


def describe_total(costs: Sequence[TableCost]) -> str:
    """Return `1,200 queries and 3,400,000 rows a day`."""
    rows, read = (
        sum(each or 0 for each in some)
        for some in ([c.rows for c in costs], [c.bytes for c in costs])
    )
    unknown = sum(c.whole_scans for c in costs if c.rows is None and c.bytes is None)
    queries = format_count(sum(cost.queries for cost in costs))
    parts = [f"{queries} {'query' if queries == '1' else 'queries'}"]
    parts += [f"{format_count(rows)} rows"] * bool(rows) + [format_bytes(read)] * bool(read)
    parts += [f"{plural(max(round(unknown), 1), 'scan')} of unknown size"] * bool(unknown)
    return f"{listed(parts)} a day"


def format_count(number: float) -> str:
    if number < 10:
        return f"{number:.2g}"
    return f"{round(number) if number < 1000 else float(f'{number:.3g}'):,.0f}"


def format_bytes(number: float) -> str:
    units = ("B", "kB", "MB", "GB", "TB", "PB")
    power = next((n for n in range(len(units) - 1) if number < 999.5 * 1000**n), len(units) - 1)
    return f"{number / 1000**power:.3g} {units[power]}"


def cost_json(cost: TableCost) -> dict[str, Any]:
    amounts = {name: getattr(cost, name) for name in ("queries", "whole_scans", "rows", "bytes")}
    return {
        "table": cost.table,
        "basis": "measured" if cost.is_measured else "estimated",
        **{f"{name}_per_day": value and round(value, 2) for name, value in amounts.items()},
        "advice": cost.advice,
        "error": cost.error,
    }


def _weight(cost: TableCost) -> tuple[float, ...]:
    return cost.bytes or (cost.rows or 0) * _BYTES_IN_A_ROW, cost.whole_scans, cost.queries
