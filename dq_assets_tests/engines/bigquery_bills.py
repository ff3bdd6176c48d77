"""BigQuery's rules for pruning, for required filters and for bills, as its manual gives them.

Only a condition on the bare partition column alone prunes, and LIMIT saves nothing.
"""

from typing import NamedTuple

from google.api_core.exceptions import BadRequest
from sqlglot import exp

PSEUDO = {"_PARTITIONTIME", "_PARTITIONDATE"}
BLOCK_ROWS = 20
DEFINITIONS = """
    CREATE TABLE main.layouts (owner TEXT, name TEXT, is_required BOOLEAN);
    CREATE TABLE main.partitions (table_name TEXT, partition_id TEXT, total_rows BIGINT);
    CREATE VIEW main.options AS SELECT 'shop' AS table_schema, owner AS table_name,
        'require_partition_filter' AS option_name, 'true' AS option_value
        FROM main.layouts WHERE is_required"""


class Layout(NamedTuple):
    column: str | None
    is_required: bool
    value_bytes: int


class Bill(NamedTuple):
    table: str
    share: float
    """Of the table's rows."""
    bytes: int


LAYOUTS = {}
BILLS = []
"""Of the jobs that ran on the tables in `LAYOUTS`."""


def lay_out(database, table, column, is_required=False, value_bytes=8, is_view=False):
    """Declare that a loaded table is partitioned by day, or by each value of a number."""
    LAYOUTS[table] = Layout(column, is_required, value_bytes)
    if column and not is_view:
        database.execute("INSERT INTO main.layouts VALUES (?, ?, ?)", [table, column, is_required])
        database.execute(
            f"INSERT INTO main.partitions SELECT ?, coalesce({_partition(column)}, '__NULL__'), "
            f"count(*) FROM shop.{table} GROUP BY 2",
            [table],
        )


def bills_of(connection, tree):
    return [_bill(connection, table) for table in tree.find_all(exp.Table) if table.name in LAYOUTS]


def refusal(message):
    return BadRequest(f"POST /jobs: {message}", errors=[{"message": message}])


def _partition(column):
    return f"replace(left(CAST({column} AS TEXT), 10), '-', '')"


def _bill(connection, table):
    layout, select, name = LAYOUTS[table.name], table.parent_select, f"shop.{table.name}"
    tests = list(_conjuncts(select.args["where"].this)) if select.args.get("where") else []
    keys = PSEUDO if layout.column in PSEUDO else {layout.column}
    pruning = [test.sql("duckdb") for test in tests if _prunes(test, keys)]
    if layout.is_required and not pruning:
        raise refusal(
            f"Cannot query over table 'project.{name}' without a filter over column(s) "
            f"'{layout.column}' that can be used for partition elimination"
        )
    partition = f"coalesce({_partition(layout.column or 'NULL')}, '')"
    wanted = " AND ".join(["TRUE", *pruning, *(t.sql() for t in tests if t.sql() == "1 = 0")])
    rows, total = connection.execute(
        f"SELECT count(*) FILTER ({partition} IN (SELECT {partition} FROM {name} WHERE {wanted})), "
        f"count(*) FROM {name}"
    ).fetchone()
    if sample := table.args.get("sample"):
        rows = max(rows * float(sample.args["percent"].name) / 100, min(rows, BLOCK_ROWS))
    stored = {row[0] for row in connection.execute(f"DESCRIBE {name}").fetchall()} - PSEUDO
    read = stored if select.is_star else stored & {c.name for c in select.find_all(exp.Column)}
    return Bill(table.name, rows / total, int(rows * len(read) * layout.value_bytes))


def _conjuncts(test):
    if isinstance(test := test.unnest(), exp.And):
        yield from (each for side in (test.left, test.right) for each in _conjuncts(side))
    else:
        yield test


def _prunes(test, keys):
    columns = list(test.find_all(exp.Column))
    return bool(columns) and all(column.name in keys and _is_bare(column) for column in columns)


def _is_bare(node):
    parent = node.parent
    return _is_bare(parent) if isinstance(parent, exp.Paren) else isinstance(parent, exp.Predicate)
