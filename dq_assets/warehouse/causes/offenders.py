"""A query for the rows that made a metric anomalous, the worst first."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from dq_assets.core.catalog import Focus, Method, Rows
from dq_assets.core.catalog.conditions import read_condition
from dq_assets.core.catalog.declaration import NUMBERS
from dq_assets.core.columns import Column
from dq_assets.core.errors import DqError
from dq_assets.core.monitor import Nature
from dq_assets.core.profiles import column_of
from dq_assets.warehouse.causes.flawed_rows import flawed
from dq_assets.warehouse.causes.incident_rows import IncidentRows, Lack
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.expressions import any_of
from dq_assets.warehouse.measures.metric_sql import MetricSql
from dq_assets.warehouse.profiles.fields import chosen_columns
from dq_assets.warehouse.values.readable import can_select, readable, refused, without_failing
from dq_assets.warehouse.values.samples import sample_expression, sample_value

COPIES = "dq_copies"
_REPEATED = f"WHERE {COPIES} > 1\nORDER BY {COPIES} DESC"
_NO_ROWS = {
    Method.SCHEMA: "A change of schema has no offending rows.",
    Method.SIZE: "Rows that are gone cannot be listed.",
    Method.LAST_WRITE: "A write that did not happen has no offending rows.",
    Method.RECONCILE: "The rows that differ lie in two tables, so one query cannot list them.",
}


class Query(NamedTuple):
    """Selects from the table's rows, perhaps with the number of those that are alike."""

    conditions: list[str]
    order: str = ""
    alike: Sequence[Column] = ()
    """If there are any, `order` is the whole ending of the query around that count."""


def rows_sql(covered: IncidentRows) -> str:
    """Return the query, for a person to run."""
    query, scope = _offending_rows(covered), covered.scope
    shown = covered.columns()
    # A catalog may leave out the columns that a role cannot read, which * would still take.
    if len(shown) == len(scope.relation.columns) and can_select(scope, "*"):
        return _sql(covered, query, "*", f"{scope.alias}.*")
    left_out = refused(scope, shown)
    names = ", ".join(scope.sql.quote(each.name) for each in shown if each not in left_out)
    return _sql(covered, query, "*" if query.alike else names, names)


def sample_rows(covered: IncidentRows, limit: int) -> tuple[list[str], list[tuple[Any, ...]]]:
    """Return the columns that can be read, and the first rows as values for JSON."""
    query, scope = _offending_rows(covered), covered.scope
    sql, copies = scope.sql, [COPIES] * bool(query.alike)

    def fetch(shown: Sequence[Column]) -> list[Row]:
        values = [f"{sample_expression(sql, c)} AS dq_{n}" for n, c in enumerate(shown)]
        inner = dict.fromkeys(sql.quote(column.name) for column in [*shown, *query.alike])
        select = _sql(covered, query, ", ".join(values + copies) or "1", ", ".join(inner))
        return scope.sessions.fetch(f"{select}\nLIMIT {limit:d}")

    shown, rows = without_failing(scope, covered.columns(), fetch)
    plain = partial(sample_value, sql)
    names = [column.name for column in shown] + copies
    return names, [(*map(plain, shown, row), *row[len(shown) : len(names)]) for row in rows]


def count_rows(covered: IncidentRows) -> int:
    query, sql = _offending_rows(covered), covered.scope.sql
    alike = ", ".join(sql.quote(column.name) for column in query.alike)
    rows = _sql(covered, query if alike else Query(query.conditions), "1 AS dq_one", alike)
    [[count]] = covered.scope.sessions.fetch(f"SELECT count(*) FROM (\n{rows}\n) AS offending")
    return int(count)


def _sql(covered: IncidentRows, query: Query, selected: str, counted: str) -> str:
    if not query.alike:
        return covered.select(selected, query.conditions, query.order)
    sql = covered.scope.sql
    values = [sql.comparable(sql.value(column), column) for column in query.alike]
    floats = map(sql.is_float, query.alike)
    keys = ", ".join(sql.partition_key(v) if f else v for v, f in zip(values, floats, strict=True))
    rows = f"{counted}, count(*) OVER (PARTITION BY {keys}) AS {COPIES}"
    inner = covered.select(rows, query.conditions)
    return f"SELECT {selected}\nFROM (\n{inner}\n) AS counted\n{query.order}, {keys}"


def _offending_rows(covered: IncidentRows) -> Query:
    scope, symptom = covered.scope, covered.symptom
    measure = symptom.metric.measure
    method, focus = measure.declared.method, measure.declared.focus
    if method in _NO_ROWS:
        raise DqError(_NO_ROWS[method])
    if "query" in measure.options:
        raise DqError("The metric is a query of its own, so the rows behind it are not known.")
    if method is Method.PROFILE:
        return _of_profile(covered)
    if method is Method.AGE:
        # The last rows that came before the silence.
        clock = scope.clock_of(symptom.metric.timing)
        within = covered.last()
        order = f"{clock.value if clock.bound else clock.ticks} DESC"
        return Query(within, order)
    host = MetricSql(scope, symptom.metric, symptom.now)
    rows = Rows(scope.sql, host, list(map(scope.relation.column, measure.columns)), measure.options)
    within = [*covered.during(symptom.span), *covered.filters()]
    if symptom.lack is Lack.ROWS:
        return Query(within)
    if symptom.lack is Lack.VALUES and rows.columns:
        nulls = any_of([f"{scope.sql.value(column)} IS NULL" for column in rows.columns])
        return Query([*within, nulls])
    present = [f"{scope.sql.value(column)} IS NOT NULL" for column in rows.columns]
    if focus is Focus.DUPLICATES or (focus is Focus.UNIQUENESS and not symptom.is_rise):
        return Query([*within, *present], _REPEATED, rows.columns)
    if focus is Focus.VARIETY and symptom.is_rise:
        return Query([*within, *present], f"ORDER BY {COPIES}", rows.columns)
    conditions, order = _worst(covered, rows)
    return Query([*within, *conditions], order)


def _of_profile(covered: IncidentRows) -> Query:
    scope, symptom = covered.scope, covered.symptom
    measure, flaw, name = symptom.metric.measure, symptom.flaw, column_of(symptom.slice)
    within, order = [*covered.during(symptom.span), *covered.filters()], ""
    if flaw and flaw.family == "twins":
        return Query(within, _REPEATED, readable(scope, chosen_columns(scope.relation, measure)))
    if flaw and name is not None:
        column = scope.relation.column(name)
        conditions, order = flawed(covered, column, flaw)
        within += conditions
        if flaw.family in ("repeated", "top"):
            ending = _REPEATED if symptom.is_rise else f"ORDER BY {COPIES}"
            return Query(within, ending, [column])
    return Query(within, order)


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
