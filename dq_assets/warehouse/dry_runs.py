"""Plans requests without reading them: for their SQL, or for what would go wrong."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from dq_assets.core.catalog import Focus, Method
from dq_assets.core.catalog.conditions import read_condition
from dq_assets.core.errors import DqError
from dq_assets.core.metric import Metric
from dq_assets.core.readings import Request
from dq_assets.warehouse.measures import custom_sql
from dq_assets.warehouse.measures.measurement import Measurement
from dq_assets.warehouse.measures.reconcile import Reconciliation, is_pair
from dq_assets.warehouse.measures.table_reader import TableReader, aggregations_in
from dq_assets.warehouse.reading import Explain
from dq_assets.warehouse.relations import Sources
from dq_assets.warehouse.scan.scanner import pack
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.time_checks import Remark, check_clock, check_interval
from dq_assets.warehouse.values.readable import refused

_READS_ALL = "The table requires a partition filter, but a full-table metric reads every partition."


class Flaw(NamedTuple):
    """What keeps a metric from being read or, if it is no error, makes its values mislead."""

    metric: Metric
    message: str
    is_error: bool


def statements(explain: Explain, sources: Sources, group: Sequence[Request]) -> list[str]:
    """A request that cannot be read gives a comment that says why."""

    def comment(request: Request, error: Exception) -> str:
        return "-- " + explain(f"{request.metric.name}: {explain(error)}")

    try:
        reader = TableReader(TableScope.of(sources, group[0].metric.table), is_dry=True)
        if is_pair(group[0]):
            return [sql for _, sql in Reconciliation(sources, reader, group[0]).statements()]
    except DqError as error:
        return [comment(request, error) for request in group]
    plans = reader.plans(group)
    measurements = [plan for plan in plans.values() if isinstance(plan, Measurement)]
    return [
        *(statement.sql() for statement in pack(reader.scope, aggregations_in(plans))),
        *(sql for each in measurements for sql in each.queries),
        *(sql for each in measurements if each.profiler for sql in each.profiler.statements()),
        *(comment(request, plan) for request, plan in plans.items() if isinstance(plan, Exception)),
    ]


def check(sources: Sources, group: Sequence[Request]) -> list[tuple[Request, Remark]]:
    try:
        reader = TableReader(TableScope.of(sources, group[0].metric.table), is_dry=True)
        if not is_pair(group[0]):
            return list(_check_table(reader, group))
        reconciliation = Reconciliation(sources, reader, group[0])
        with reconciliation.naming_columns():
            for at, (scope, _) in enumerate(reconciliation.statements(reads_rows=False)):
                scope.sessions.check(partial(_statement, reconciliation, at))
    except DqError as error:
        return [(request, (error, True)) for request in group]
    return []


def _statement(reconciliation: Reconciliation, at: int, reads_rows: bool) -> str:
    return reconciliation.statements(reads_rows)[at][1]


def _check_table(reader: TableReader, group: Sequence[Request]) -> Iterator[tuple[Request, Remark]]:
    scope, plans = reader.scope, reader.plans(group)
    reader.scanner.check(aggregations_in(plans))
    sampled = cache(partial(check_clock, scope, group[0].now))
    for request, plan in plans.items():
        if isinstance(plan, Exception):
            yield request, (plan, True)
        elif isinstance(plan, Measurement):
            try:
                _check_sql(plan)
                yield from ((request, each) for each in _missing_columns(plan))
                timing, clock = request.metric.timing, plan.aggregation.clock
                if timing.is_full_table and scope.relation.all_partitions:
                    yield request, (_READS_ALL, False)
                if clock and timing.timestamp:
                    yield from ((request, each) for each in sampled(timing.timestamp, clock))
                    yield from ((request, each) for each in check_interval(scope, timing))
            except DqError as error:
                yield request, (error, True)


def _missing_columns(measurement: Measurement) -> Iterator[Remark]:
    """A profile does without them, but a name may be misspelt, or a grant forgotten."""
    if not measurement.profiler:
        return
    for name in measurement.request.metric.measure.columns:
        try:
            measurement.scope.relation.column(name)
        except DqError as error:
            yield error, False
    for column in refused(measurement.scope, measurement.profiler.columns):
        yield f'The column "{column.name}" may not be read, so it is not profiled.', False


def _check_sql(measurement: Measurement) -> None:
    if measurement.error:
        raise measurement.error
    scope, measure = measurement.scope, measurement.request.metric.measure
    for query in measurement.queries:
        custom_sql.check_query(scope.sessions, query)
    if measure.declared.method is Method.SQL and "sql" in measure.options:
        custom_sql.value_of_no_rows(scope, measure.options["sql"])
    if measure.declared.focus is Focus.MATCHES:
        condition = read_condition(measure.options)
        if condition.name == "regex":  # Engines compile a pattern only when a row needs it.
            test = scope.sql.regex(scope.sql.string("a"), condition.argument)
            scope.sessions.fetch(f"SELECT {test}")
