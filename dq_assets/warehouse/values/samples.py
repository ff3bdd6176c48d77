"""Rows for a person to look at. Drivers fail on some values, and quietly change others."""

import math
from typing import Any

import numpy as np

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.scan.slices import TIMES, slice_expression
from dq_assets.warehouse.time.moments import spell_moment


def sample_expression(sql: Dialect, column: Column) -> str:
    return sql.value(column) if sql.loosely_typed else slice_expression(sql, column)


def sample_value(sql: Dialect, column: Column, value: Any) -> Any:
    """Return what `sample_expression` gave as a value for JSON."""
    if value is not None and not sql.loosely_typed:
        if column.kind in TIMES:
            offset = "+00:00" if sql.zoned_types.search(column.type) else ""
            is_date = column.kind is ColumnKind.DATE
            return spell_moment(int(value), is_date=is_date, separator=" ", offset=offset)
        if column.kind is ColumnKind.BOOLEAN:
            return bool(value)
    if isinstance(value, bytes):
        return value.hex().upper()
    if isinstance(value, float) and math.isfinite(value):
        return _shortest(value) if sql.is_single(column) else value
    return value if isinstance(value, int | str | None) else str(value)


def _shortest(single: float) -> float:
    """Return 0.1 for the double that the 32-bit 0.1 becomes."""
    return float(str(np.float32(single)))
