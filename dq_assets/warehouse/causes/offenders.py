"""A query for the rows that made a metric anomalous, the worst first."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from dq_assets.core.catalog import Focus, Method, Rows
from dq_assets.core.catalog.conditions import read_condition
from dq_assets.core.catalog.declaration import NUMBERS
from dq_assets.core.columns import Column
from dq_assets.core.errors import DqError
from dq_assets.core.monitor import Nature
from dq_assets.core.profiles import column_of
from dq_assets.warehouse.causes.flawed_rows import flawed
from dq_assets.warehouse.causes.incident_rows import IncidentRows, Lack
from dq_assets.warehouse.expressions import any_of
from dq_assets.warehouse.measures.metric_sql import MetricSql
from dq_assets.warehouse.profiles.fields import chosen_columns

COPIES = "dq_copies"
_REPEATED = f"WHERE {COPIES} > 1\nORDER BY {COPIES} DESC"
_NO_ROWS = {
    Method.SCHEMA: "A change of schema has no offending rows.",
    Method.SIZE: "Rows that are gone cannot be listed.",
    Method.LAST_WRITE: "A write that did not happen has no offending rows.",
    Method.RECONCILE: "The rows that differ lie in two tables, so one query cannot list them.",
}


class Query(NamedTuple):
    sql: str
    columns: list[str]


def offending_rows(covered: IncidentRows) -> Query:
    scope, symptom = covered.scope, covered.symptom
    measure = symptom.metric.measure
    method, focus = measure.declared.method, measure.declared.focus
    if method in _NO_ROWS:
        raise DqError(_NO_ROWS[method])
    if "query" in measure.options:
        raise DqError("The metric is a query of its own, so the rows behind it are not known.")
    if method is Method.PROFILE:
        return _of_profile(covered)
    columns = [column.name for column in scope.relation.columns]
    if method is Method.AGE:
        # The last rows that came before the silence.
        clock = scope.clock_of(symptom.metric.timing)
        within = [covered.before(symptom.metric.timing, symptom.span.end), *covered.filters()]
        order = f"{clock.value if clock.bound else clock.ticks} DESC"
        return Query(covered.select("*", within, order), columns)
    host = MetricSql(scope, symptom.metric, symptom.now)
    rows = Rows(scope.sql, host, list(map(scope.relation.column, measure.columns)), measure.options)
    within = [*covered.during(symptom.span), *covered.filters()]
    if symptom.lack is Lack.ROWS:
        return Query(covered.select("*", within), columns)
    if symptom.lack is Lack.VALUES and rows.columns:
        nulls = any_of([f"{scope.sql.quote(column.name)} IS NULL" for column in rows.columns])
        return Query(covered.select("*", [*within, nulls]), columns)
    present = [f"{scope.sql.quote(column.name)} IS NOT NULL" for column in rows.columns]
    if focus is Focus.DUPLICATES or (focus is Focus.UNIQUENESS and not symptom.is_rise):
        return _by_copies(covered, rows.columns, [*within, *present], _REPEATED)
    if focus is Focus.VARIETY and symptom.is_rise:
        return _by_copies(covered, rows.columns, [*within, *present], f"ORDER BY {COPIES}")
    conditions, order = _worst(covered, rows)
    return Query(covered.select("*", [*within, *conditions], order), columns)


def _of_profile(covered: IncidentRows) -> Query:
    scope, symptom = covered.scope, covered.symptom
    measure, flaw, name = symptom.metric.measure, symptom.flaw, column_of(symptom.slice)
    within, order = [*covered.during(symptom.span), *covered.filters()], ""
    if flaw and flaw.family == "twins":
        return _by_copies(covered, chosen_columns(scope.relation, measure), within, _REPEATED)
    if flaw and name is not None:
        column = scope.relation.column(name)
        conditions, order = flawed(covered, column, flaw)
        within += conditions
        if flaw.family in ("repeated", "top"):
            ending = _REPEATED if symptom.is_rise else f"ORDER BY {COPIES}"
            return _by_copies(covered, [column], within, ending)
    query = covered.select(_listed(covered, "*"), within, order)
    return Query(query, [column.name for column in covered.columns()])


def _listed(covered: IncidentRows, every: str) -> str:
    scope, shown = covered.scope, covered.columns()
    is_whole = len(shown) == len(scope.relation.columns)
    return every if is_whole else ", ".join(scope.sql.quote(column.name) for column in shown)


def _worst(covered: IncidentRows, rows: Rows) -> tuple[list[str], str]:
    """Return the conditions that offending rows meet, and how to sort them."""
    sql, symptom = covered.scope.sql, covered.symptom
    kind, is_rise = symptom.metric.measure.declared, symptom.is_rise
    if kind.focus is Focus.NULLS:
        return [f"{rows.name} IS {'NULL' if is_rise else 'NOT NULL'}"], ""
    if kind.focus is Focus.MATCHES:
        matches = read_condition(rows.options).sql(rows)
        for (query, equals), name in covered.scope.joined.items():
            exists = f"EXISTS (SELECT 1 FROM ({query}) AS k WHERE dq_key = {equals})"
            matches = matches.replace(f"{name} IS NOT NULL", exists)
        # A null meets neither a condition nor its negation, yet it lowers the share that match.
        return [f"({matches})" if is_rise else f"CASE WHEN {matches} THEN 1 ELSE 0 END = 0"], ""
    is_length = kind.focus is Focus.LENGTHS
    if not rows.columns or not (is_length or kind.accepts == NUMBERS):
        return [], ""
    value = sql.length(rows.name) if is_length else rows.name
    if symptom.lack is Lack.NUMBER and not is_length and sql.may_not_be_finite(rows.column):
        most = sql.literal(sys.float_info.max)
        return [f"NOT ({value} BETWEEN -{most} AND {most})"], ""
    conditions = [f"{rows.name} IS NOT NULL"]
    if kind.nature is Nature.SPREAD:
        return conditions, f"abs({value} - avg({value}) OVER ()) DESC"
    if (bound := symptom.crossed_by_one_row) is not None:
        conditions = [f"{value} {'>' if is_rise else '<'} {sql.literal(bound)}"]
    return conditions, f"{value} DESC" if is_rise else value


def _by_copies(
    covered: IncidentRows, alike: Sequence[Column], within: list[str], ending: str
) -> Query:
    """Select each row with the number of rows that share its values of `alike`."""
    scope = covered.scope
    keys = ", ".join(scope.sql.comparable(scope.sql.quote(c.name), c) for c in alike)
    listed = _listed(covered, f"{scope.alias}.*")
    counted = covered.select(f"{listed}, count(*) OVER (PARTITION BY {keys}) AS {COPIES}", within)
    query = f"SELECT *\nFROM (\n{counted}\n) AS counted\n{ending}, {keys}"
    return Query(query, [*(column.name for column in covered.columns()), COPIES])
