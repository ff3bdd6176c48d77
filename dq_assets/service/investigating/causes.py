"""From an incident to the rows behind it. Each function raises `DqError` if it cannot tell."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from dq_assets.core.catalog import Focus, Method, metric_type
from dq_assets.core.errors import DqError
from dq_assets.core.incidents import Incident
from dq_assets.core.metric import Measure
from dq_assets.core.monitor import Nature
from dq_assets.core.profiles import column_of
from dq_assets.core.spans import union
from dq_assets.core.text import equality, listed, plural, printable
from dq_assets.service.investigating import distinct
from dq_assets.service.investigating.attribution import (
    Contributor,
    Explanation,
    Weights,
    main_share,
    not_analysed,
    weigh,
)
from dq_assets.service.investigating.stored_facts import comparable, kept_slices, symptom_of
from dq_assets.service.workspace import Workspace
from dq_assets.warehouse import Warehouses
from dq_assets.warehouse.causes import offenders
from dq_assets.warehouse.causes.breakdown import break_down
from dq_assets.warehouse.causes.incident_rows import IncidentRows, Lack, Symptom, for_any_client
from dq_assets.warehouse.scan.table_scope import TableScope

MAX_SAMPLE = 1_000
MAX_CONTRIBUTORS = 3

_WORDS = {
    Focus.ROWS: ("the extra rows have", "the missing rows have"),
    Focus.NULLS: ("the extra nulls have", "the drop in nulls is in rows with"),
    Focus.MATCHES: ("the extra matching rows have", "the drop in matches is in rows with"),
    Focus.DUPLICATES: ("the extra duplicates have", "the drop is in rows with"),
}
"""For a rise and for a fall."""
_PLAIN_WORDS = ("the rise is in rows with", "the drop is in rows with")


def rows_sql(workspace: Workspace, incident: Incident) -> str:
    """Return a query for the offending rows. It needs the warehouse's catalog."""
    with _table_of(workspace, incident) as (scope, symptom):
        query = offenders.rows_sql(IncidentRows(for_any_client(scope), symptom))
    return workspace.project.redact(query)


def sample(
    workspace: Workspace, incident: Incident, limit: int
) -> tuple[list[str], list[tuple[Any, ...]]]:
    """Return the columns and the first offending rows, as JSON values. Never store or log them."""
    if not 0 < limit <= MAX_SAMPLE:
        raise DqError(f"A sample has from 1 to {MAX_SAMPLE:,} rows.")
    with _table_of(workspace, incident) as (scope, symptom):
        return offenders.sample_rows(IncidentRows(scope, symptom), limit)


class Offenders(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]
    total: int | None
    """How many the query finds, if they were counted."""
    summary: str


def offending(workspace: Workspace, incident: Incident, limit: int) -> Offenders:
    """Return a sample and say what it is of. Where the fault is an absence, no row offends."""
    with _table_of(workspace, incident) as (scope, symptom):
        covered, declared = IncidentRows(scope, symptom), symptom.metric.measure.declared
        if declared.method is Method.AGE:  # Counting these would read the whole table.
            summary = "The rows that are late cannot be listed. These are the last that came."
            return Offenders(*offenders.sample_rows(covered, limit), None, summary)
        if missing := _what_is_missing(symptom):
            total = offenders.count_rows(covered)
            found = f"The query finds the {plural(total, 'row')} that did come." * bool(total)
            return Offenders(
                [], [], total, f"{missing} are missing, so none can be listed. {found}".strip()
            )
        columns, rows = offenders.sample_rows(covered, limit)
        total = len(rows) if len(rows) < limit else offenders.count_rows(covered)
    part = f"The first {len(rows):,} of " if len(rows) < total else ""
    summary = f"{part}{plural(total, 'row')}." if total else "The warehouse has no such rows now."
    return Offenders(columns, rows, total, summary)


def _what_is_missing(symptom: Symptom) -> str | None:
    measure, is_rise, _ = _seen_as(symptom) or (symptom.metric.measure, symptom.is_rise, "")
    declared = symptom.metric.measure.declared
    counts_rows = (measure.declared.focus, measure.declared.nature) == (Focus.ROWS, Nature.COUNT)
    is_count = counts_rows and declared.method is not Method.SHARE
    if symptom.lack is Lack.ROWS or (is_count and not is_rise):
        return "Rows"
    is_fewer = declared.focus is Focus.VARIETY and not symptom.is_rise
    return "Values" if is_fewer and not symptom.lack else None


def explain(workspace: Workspace, incident: Incident) -> Explanation:
    """Return the column values that account for the change, and what was looked at."""
    symptom, redact = symptom_of(workspace, incident), workspace.project.redact
    with Warehouses(workspace.project, slot=workspace.store.slot) as warehouses:
        found = _explain(workspace, warehouses, incident, symptom)
    summary = found.summary
    if found.analysed and symptom.metric.name != incident.metric:
        summary += f" Of the two metrics compared, only {symptom.metric.name} was looked at."
    named = [replace(each, sentence=redact(each.sentence)) for each in found.contributors]
    return Explanation(named, found.analysed, redact(summary))


def is_broken_down(workspace: Workspace, incident: Incident) -> bool:
    """Tell whether its change is of a kind that can be shared out among rows."""
    return _seen_as(symptom_of(workspace, incident)) is not None


@contextmanager
def _table_of(workspace: Workspace, incident: Incident) -> Iterator[tuple[TableScope, Symptom]]:
    symptom = symptom_of(workspace, incident)
    warehouses = Warehouses(workspace.project, slot=workspace.store.slot)
    with warehouses, warehouses.scope(symptom.metric.table) as scope:
        yield scope, symptom


def _explain(
    workspace: Workspace, warehouses: Warehouses, incident: Incident, symptom: Symptom
) -> Explanation:
    timing, measure = symptom.metric.timing, symptom.metric.measure
    if measure.declared.method is Method.SCHEMA:
        return not_analysed(f"a schema has no rows to break down. {incident.first.reason}")
    if measure.declared.is_watch:
        return not_analysed(f"it is a fact of the table as a whole. {incident.first.reason}")
    seen_as = _seen_as(symptom)
    if symptom.metric.is_profile and not seen_as:
        return not_analysed("of a profile, only changes in rows and nulls are broken down.")
    if symptom.lack and (seen_as or measure.columns):
        return _explain_lack(symptom)
    if not seen_as:
        return not_analysed(f"this change of a {measure.type} cannot be shared out among rows.")
    is_distinct = measure.declared.focus is Focus.VARIETY
    if timing.is_full_table and is_distinct:
        return distinct.in_full_table(workspace, warehouses, symptom)
    if timing.is_full_table:
        return not_analysed("a full-table metric has no earlier rows to compare with.")
    weights = weigh(comparable(workspace, incident, timing.grid))
    if not weights:
        return not_analysed("there are no normal and anomalous windows to compare.")
    spans = union(map(timing.grid.window, weights))
    symptom = symptom._replace(kept=kept_slices(workspace, incident, spans))
    named = distinct.in_windows(warehouses, symptom, weights) if is_distinct else None
    return named or _share_out(warehouses, symptom, weights, *seen_as)


def _explain_lack(symptom: Symptom) -> Explanation:
    columns = listed(symptom.metric.measure.columns)
    if symptom.lack is Lack.ROWS:
        return Explanation([], True, "Every row is missing, so no value sets them apart.")
    if symptom.lack is Lack.VALUES and columns:
        return Explanation([], True, f"There are rows, but too few values of {columns} to measure.")
    return not_analysed("the reading is not a number, so there is no change to share out.")


def _seen_as(symptom: Symptom) -> tuple[Measure, bool, str] | None:
    """Return a measure that can be shared out among rows, whether it rose, and words for that."""
    measure, is_rise = symptom.metric.measure, symptom.is_rise
    if symptom.metric.is_profile:
        column, family = column_of(symptom.slice), symptom.flaw and symptom.flaw.family
        if column is None and family in (None, "volume"):
            measure = Measure("row_count")
        elif column is not None and family == "null":
            measure = Measure("null_percent", (column,))
    declared, name = measure.declared, measure.declared.breakdown
    if symptom.crossed_by_one_row is not None and declared.focus is Focus.VALUES:
        beyond = {"condition": {str(declared.extreme): symptom.bound}, "negate": True}
        return Measure("match_count", measure.columns, beyond), True, "the rows out of range have"
    if declared.focus is Focus.UNIQUENESS and not is_rise:
        name, is_rise = "duplicate_count", True
    if name is None:
        return None
    stand_in = metric_type(name)
    rise, fall = _WORDS.get(stand_in.focus, _PLAIN_WORDS)
    columns = measure.columns[: stand_in.max_columns]
    return Measure(name, columns, measure.options), is_rise, rise if is_rise else fall


def _share_out(
    warehouses: Warehouses,
    symptom: Symptom,
    weights: Weights,
    measure: Measure,
    is_rise: bool,
    words: str,
) -> Explanation:
    spans = union(map(symptom.metric.timing.grid.window, weights))
    whole, by_column = break_down(warehouses, symptom, measure, spans)
    if not by_column:
        return not_analysed("no other column has few enough values to break the change down by.")
    is_mean = measure.declared.nature in (Nature.PERCENT, Nature.LEVEL)
    shares = [
        (column, share)
        for column, parts in by_column.items()
        if (share := main_share(whole, parts, weights, is_mean=is_mean, is_rise=is_rise))
    ]
    if not shares:
        columns = listed(list(by_column), "or")
        return Explanation([], True, f"No single value of {columns} accounts for the change.")
    shares.sort(key=lambda pair: pair[1].of_rows - pair[1].of_change)
    found = [
        Contributor(
            column,
            share.value,
            share.of_change,
            f"{share.of_change:.0%} of {words} {_having(column, share.value)} "
            f"(normally {share.of_rows:.0%} of rows).",
        )
        for column, share in shares[:MAX_CONTRIBUTORS]
    ]
    return Explanation(found, True, f"The change was broken down by {listed(list(by_column))}.")


def _having(column: str, value: object) -> str:
    """Return what rows "have": `country = DE`, or `no country`."""
    return printable(f"no {column}") if value is None else equality(column, value)
