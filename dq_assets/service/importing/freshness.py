"""A limit on the age of a table's newest row, which Soda and dbt both have."""

from dq_assets.core.columns import ColumnKind
from dq_assets.core.windows import DAY
from dq_assets.service.importing import zones
from dq_assets.service.importing.checks import Check, Written
from dq_assets.service.importing.target import FoundTable


def add_freshness(
    check: Check,
    table: FoundTable,
    key: str,
    settings: Written,
    ages: tuple[float | None, float | None],
    *,
    date_ends: bool = False,
) -> None:
    """`ages` are the greatest with no error, and with no warning. We take a date for its start."""
    extra = 0
    if date_ends and table.columns is None:
        check.differs("if the column is a date, add 86400 to max: Soda counts from the day's end")
    elif date_ends and (column := table.column(settings["timestamp"])):
        extra = DAY if column.kind is ColumnKind.DATE else 0
    error, warning = (None if age is None else zones.compared("<=", age + extra) for age in ages)
    monitors = zones.monitors(error, warning, zones.NUMBERS)
    check.add(table, key, {"type": "freshness", **settings}, monitors)
