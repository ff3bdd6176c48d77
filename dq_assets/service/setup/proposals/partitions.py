"""Fitting a table's timestamp to its partitions, so that a window is read without the rest."""

from contextlib import suppress
from typing import NamedTuple

from dq_assets.core.errors import DqError
from dq_assets.core.timing import PartitionColumn
from dq_assets.service.setup.proposals.timestamps import TimeColumn, as_time
from dq_assets.warehouse.sampling import ColumnSample, FirstRows
from dq_assets.warehouse.scan.table_scope import TableScope
from dq_assets.warehouse.sessions import QueryError, QueryTimeoutError, TooDearError
from dq_assets.warehouse.time_checks import follows


class Fit(NamedTuple):
    created: TimeColumn | None
    partition_column: PartitionColumn | None = None
    note: str | None = None


def fit(scope: TableScope, sample: FirstRows, created: TimeColumn | None, now: float) -> Fit:
    """Raise `DqError` for a table that requires a filter which no window can give."""
    column = sample.partitioned_by
    if column is None or (created and created.sample.column == column):
        return Fit(created)
    values = next((each for each in sample.columns if each.column == column), None)
    own = as_time(values or ColumnSample(column, ()), now)
    if own is None:
        if sample.needs_filter:
            raise DqError(f"It requires a filter on {column.name}, which holds no time.")
        return Fit(created)
    # A filter on the day of loading would miss late rows, though the sample may have none.
    is_of_loading = column in scope.relation.pseudo_columns
    if created and created.micros and not (is_of_loading or own.timestamp.unit):
        partition = PartitionColumn(column.name, own.timestamp.format)
        with suppress(QueryError, QueryTimeoutError, TooDearError):
            if follows(scope, created.timestamp, partition, now):
                return Fit(created, partition)
    if not (is_of_loading or sample.needs_filter):
        return Fit(created)
    return Fit(own, None, f"Its timestamp is {column.name}, since it is partitioned by that.")
