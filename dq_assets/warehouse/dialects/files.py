"""CSV and Parquet files, as views in a DuckDB that lives in memory for as long as a read lasts."""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

import duckdb

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.warehouse.connector import Connection, Row
from dq_assets.warehouse.dialects.duckdb import DuckDb
from dq_assets.warehouse.files.csv_tables import CsvColumn
from dq_assets.warehouse.files.tables import FileTable, explain, file_tables, open_database


class _Untyped(Column):
    csv: CsvColumn


class Files(DuckDb):
    exact_text = "{}".format  # Files have no collations, and a blank column can be given none.

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        if not source.files:
            raise DqError(f'The source "{source.name}" needs "files: PATH", not a files:// URL.')
        self.tables: dict[str, FileTable] = {}
        self._views: WeakKeyDictionary[Connection, dict[str, FileTable]] = WeakKeyDictionary()

    def open(self) -> Connection:
        return open_database()

    def views_sql(self) -> str:
        return ""

    def columns_sql(self, database: str | None, tables: Sequence[str] | None) -> str:
        # Every read starts by asking for its columns, so this is where new files are seen.
        found = file_tables(self.source, tables)
        self.tables = self.tables | found
        rows = [
            [*map(self.string, ("main", table, name, type_name)), False, False, True, "NULL"]
            for table, content in found.items()
            for name, type_name in content.columns
        ]
        return self.values(list("abcdefgh"), rows) if rows else "SELECT 1 WHERE false"

    def check_table(self, name: str) -> None:
        if error := self.tables[name].error:
            raise DqError(error)

    def annotated(self, table: str, column: Column) -> Column:
        for each in self.tables[table].untyped:
            if each.name == column.name:
                column = _Untyped(*column)
                column.csv = each
        return column

    def fits(self, column: Column, kinds: frozenset[ColumnKind]) -> bool:
        if column.kind in kinds or not isinstance(column, _Untyped):
            return column.kind in kinds
        if column.csv.fault:
            raise DqError(column.csv.fault)
        return column.csv.is_blank

    def check_text(self, column: Column) -> None:
        if isinstance(column, _Untyped) and column.csv.is_spoilt:
            raise DqError(column.csv.fault)

    def batches(self, connection: Connection, sql: str, large: bool) -> Iterator[Sequence[Row]]:
        views, folded = self._views.setdefault(connection, {}), sql.casefold()
        used = {n: t for n, t in self.tables.items() if self.quote(n)[1:-1].casefold() in folded}
        for name, table in used.items():
            if views.get(name) is not table:
                connection.execute(f"CREATE OR REPLACE VIEW {self.quote(name)} AS {table.sql}")
                views[name] = table
        try:
            yield from super().batches(connection, sql, large)
        except duckdb.BinderException as error:
            if "VARCHAR" not in str(error):
                raise
            named = (c for t in used.values() for c in t.untyped if c.name.casefold() in folded)
            causes = filter(None, (column.fault for column in named))
            raise duckdb.BinderException(". ".join([explain(error), *causes])) from None

    def cause(self, error: Exception) -> str:
        return explain(error)
