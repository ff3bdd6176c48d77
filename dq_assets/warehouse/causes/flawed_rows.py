"""The rows behind a profile's finding, in SQL for a person to read."""

import math
import re

from dq_assets.core.columns import Column
from dq_assets.core.labels import is_hidden
from dq_assets.core.profiles import BIN_OFFSET, STEPS, Scale
from dq_assets.warehouse.causes.incident_rows import IncidentRows, OddProperty
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.profiles.fields import SHIFT, field_of
from dq_assets.warehouse.profiles.traits import number_traits, separator_traits, text_traits
from dq_assets.warehouse.scan.table_scope import TIME
from dq_assets.warehouse.time.zones import SECOND, offset_at

_LABEL_PRECISION = 5e-5
"""A number that names a category is kept to five digits."""


def flawed(covered: IncidentRows, column: Column, flaw: OddProperty) -> tuple[list[str], str]:
    """Return the conditions that the rows meet, and how to sort them.

    Where a share rose, they are the rows that it counts. Where it fell, they are the others.
    """
    sql, is_rise = covered.scope.sql, covered.symptom.is_rise
    name = sql.quote(column.name)
    if flaw.family == "null":
        return [f"{name} IS {'NULL' if is_rise else 'NOT NULL'}"], ""
    present = f"{name} IS NOT NULL"
    if is_hidden(flaw.item):
        return [present], ""
    scale, number, text = _as_profiled(covered, column)
    if scale is Scale.LENGTH:
        extent, tests = sql.length(text), _of_text(sql, text, flaw)
    else:
        extent, tests = number, _of_numbers(sql, number, flaw)
    if test := tests.get(flaw.family):
        return [present, f"({test})" if is_rise else f"NOT ({test})"], ""
    orders = {
        "mean": f"ABS({extent})",
        "high": extent,
        "highest": extent,
        "low": extent,
        "spread": f"ABS({extent} - avg({extent}) OVER ())",
    }
    order = orders.get(flaw.family, "")
    return [present], order and order + " DESC" * (
        flaw.family == "high" or (is_rise and flaw.family != "low")
    )


def _as_profiled(covered: IncidentRows, column: Column) -> tuple[Scale, str, str]:
    """Return the column's scale, number and text, written out on the table's own rows."""
    scope, timing = covered.scope, covered.symptom.metric.timing
    field = field_of(scope, covered.symptom.metric, column)
    meanings = {name: value for value, name in scope.per_row.items()}
    stored_zone = "UTC"
    if not timing.is_full_table:
        clock = scope.clock_of(timing)
        meanings[TIME], stored_zone = f"({clock.ticks})", clock.zone
    at = covered.symptom.span.start * SECOND
    meanings[SHIFT] = f"({offset_at(timing.grid.timezone, at) - offset_at(stored_zone, at)})"
    number, text = (
        re.sub(r"\bdq_\w+", lambda word: meanings.get(word[0], word[0]), each or "NULL")
        for each in (field.number, field.text)
    )
    return field.scale, number if field.number in meanings else f"({number})", text


def _of_numbers(sql: Dialect, number: str, flaw: OddProperty) -> dict[str, str]:
    size = f"ABS({number})"
    tests = number_traits(sql, number)
    tests["invalid"] = f"CASE WHEN {size} < {sql.double('1e300')} THEN 0 ELSE 1 END = 1"
    if isinstance(flaw.item, int):
        end = flaw.item + flaw.width
        wrapped = f" OR {number} < {end - 24}" if end > 24 else ""
        tests["band"] = f"{number} >= {flaw.item} AND {number} < {end}{wrapped}"
        tests["hour"] = f"{number} < {flaw.item + 1}"
        tests["size"] = f"{number} <> 0 AND {size} < {_edge(Scale.SIZE, flaw.item):.6g}"
    elif flaw.family == "value" and (value := _number_named(flaw.item)) is not None:
        near = f"ABS({number} - ({value})) <= {abs(value) * _LABEL_PRECISION:.3g}"
        tests["value"] = f"{number} = {value:.0f}" if value.is_integer() else near
    return tests


def _of_text(sql: Dialect, text: str, flaw: OddProperty) -> dict[str, str]:
    if isinstance(flaw.item, int):
        return {"length": f"{sql.length(text)} < {math.ceil(_edge(Scale.LENGTH, flaw.item) - 1)}"}
    key = re.sub(r"[\\%_]", r"\\\g<0>", flaw.item)
    return text_traits(sql, text) | {
        "json": sql.like(text, '{%"%'),
        "value": f"{text} = {sql.literal(flaw.item)}",
        "separator": separator_traits(sql, text).get(flaw.item, ""),
        "key": sql.like(text, f'%"{key}"%'),
    }


def _edge(scale: Scale, last_bin: int) -> float:
    return math.exp(min((last_bin + 1 - BIN_OFFSET) / STEPS[scale], 700))


def _number_named(label: str) -> float | None:
    """The column may have been text when it had this value."""
    try:
        number = float({"true": "1", "false": "0"}.get(label, label))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
