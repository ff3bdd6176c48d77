"""A metric read again for each value of the columns that could explain it.

These are ordinary sliced metrics, so they share a scan and only aggregates leave the warehouse.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from dq_assets.core.columns import ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.metric import Measure
from dq_assets.core.readings import Reading, Request
from dq_assets.core.slices import LABELS
from dq_assets.core.spans import Instant, Span, Spans
from dq_assets.warehouse.causes.incident_rows import IncidentRows, Symptom
from dq_assets.warehouse.values.readable import readable
from dq_assets.warehouse.warehouses import Warehouses

MAX_COLUMNS, MAX_VALUES = 12, 200
PROBED_COLUMNS, PROBED_ROWS = 100, 10_000


def break_down(
    warehouses: Warehouses, symptom: Symptom, measure: Measure, spans: Spans
) -> tuple[list[Reading], dict[str, list[Reading]]]:
    """Return `measure` over the symptom's rows: as a whole, and sliced by each likely column."""
    with warehouses.scope(symptom.metric.table) as scope:
        covered = IncidentRows(scope, symptom)
        where = " AND ".join(covered.filters()) or None
        names = _categories(covered, measure, Span(spans[0].start, spans[-1].end))
    measure = replace(measure, where=where, max_slices=MAX_VALUES)
    requests = [
        Request(replace(symptom.metric, measure=replace(measure, slice_by=by)), spans, symptom.now)
        for by in [(), *((name,) for name in names)]
    ]
    whole, *parts = (answer for answers in warehouses.read(requests) for answer in answers)
    if whole.error:
        raise DqError(whole.error)
    named = zip(names, parts, strict=True)
    return whole.readings, {name: part.readings for name, part in named if not part.error}


def count_values(
    warehouses: Warehouses, symptom: Symptom, spans: Spans, *conditions: str
) -> dict[Instant, Counter[str]] | None:
    """Count the rows with each value of the metric's columns, as slice keys, in each window.

    Return None unless they are categories: few, and each in several rows.
    """
    columns = symptom.metric.measure.columns
    with warehouses.scope(symptom.metric.table) as scope:
        present = [f"{scope.sql.value(scope.relation.column(c))} IS NOT NULL" for c in columns]
        where = " AND ".join([*IncidentRows(scope, symptom).filters(), *present, *conditions])
    measure = Measure("row_count", where=where, slice_by=columns, max_slices=MAX_VALUES + 1)
    request = Request(replace(symptom.metric, measure=measure), spans, symptom.now)
    (answer,) = (answer for answers in warehouses.read([request]) for answer in answers)
    if answer.error:
        raise DqError(answer.error)
    found = [reading for reading in answer.readings if reading.rows]
    values, rows = {reading.slice for reading in found}, sum(reading.rows for reading in found)
    if len(values) > MAX_VALUES or len(found) > rows / 2:
        return None
    counts: dict[Instant, Counter[str]] = defaultdict(Counter)
    for reading in found:
        counts[reading.start][reading.slice] = reading.rows
    return counts


def _categories(covered: IncidentRows, measure: Measure, span: Span) -> Sequence[str]:
    """Return the columns with few values, judging by a bounded number of rows."""
    scope, metric = covered.scope, covered.symptom.metric
    sql, stamp = scope.sql, metric.timing.timestamp
    # That the null emails have no email, or that a slice holds its own value, explains nothing.
    sliced = () if covered.symptom.slice in LABELS else metric.measure.slice_columns
    own = (
        *(measure if metric.is_profile else metric.measure).columns,
        *sliced,
        (stamp and stamp.column) or "",
    )
    columns = [
        column
        for column in covered.columns()
        if column.name.casefold() not in {name.casefold() for name in own}
        and (
            column.kind in (ColumnKind.TEXT, ColumnKind.BOOLEAN, ColumnKind.OTHER)
            or sql.is_integer(column)
        )
    ]
    columns = readable(scope, columns[:PROBED_COLUMNS])
    if not columns:
        return []
    values = (f"{sql.comparable(sql.value(c), c)} AS dq_{n}" for n, c in enumerate(columns))
    rows = covered.select(", ".join(values), [*covered.during(span), *covered.filters()])
    counts = ", ".join(f"count(DISTINCT dq_{n})" for n in range(len(columns)))
    ((total, *distinct),) = scope.sessions.fetch(
        f"SELECT count(*), {counts} FROM ({rows} LIMIT {PROBED_ROWS}) AS probed"
    )
    # One value in the first rows may be the only one, or the table may be sorted by it.
    ranked = sorted(zip(distinct, columns, strict=True), key=lambda pair: (pair[0] < 2, pair[0]))
    return [c.name for count, c in ranked if count <= min(MAX_VALUES, total / 2)][:MAX_COLUMNS]
