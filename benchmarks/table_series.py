"""Write labelled series for detection.py, from a folder of real tables.

    python -m benchmarks.table_series TABLES FOLDER

TABLES is as for `make bench-tables`. Faults are injected as into the airports' series.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.airports import HOURLY_DAYS, Named, days_off, write
from benchmarks.tables.injecting import TIME
from benchmarks.tables.real_tables import RealTable, days_of, healthy_days, tables_in


def metrics(rows: pd.DataFrame, step: str) -> Iterator[Named]:
    """Yield the kind, name and values of some metrics, of the first columns that suit each."""
    yield "count", "rows", rows.resample(step).size()
    yield "total", "rows", rows.resample(step).size()
    texts, numbers = rows.select_dtypes(["object", "string"]), rows.select_dtypes("number")
    for column in texts.columns[:2]:
        is_commonest = rows[column].isin(rows[column].mode()[:1]).resample(step)
        yield "count", column, is_commonest.sum()
        yield "pct", column, 100 * is_commonest.mean()
        yield "distinct", column, rows[column].resample(step).nunique()
    for column in numbers.columns[-2:]:
        yield "avg", column, rows[column].astype(float).resample(step).mean()
    for column in rows.columns[rows.isna().any()][:1]:
        yield "nullpct", column, 100 * rows[column].isna().resample(step).mean()


def write_table(table: RealTable, folder: Path) -> None:
    rows = table.rows()
    days = days_of(rows)
    ignored = days.difference(healthy_days(rows))
    if table.country:
        ignored = ignored.union(days_off(table.country[:2], range(days[0].year, days[-1].year + 1)))
    rows = rows.set_index(pd.DatetimeIndex(rows.pop(TIME))).sort_index()
    for kind, name, series in metrics(rows, "D"):
        write(folder, f"daily_{kind}_{table.name}-{name}", series, ignored)
    if pd.DatetimeIndex(rows.index).hour.nunique() > 6:
        for kind, name, series in metrics(rows, "h"):
            part = series[series.index >= days[28]].iloc[: 24 * HOURLY_DAYS]
            write(folder, f"hourly_{kind}_{table.name}-{name}", part, ignored)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write labelled series from real tables.")
    parser.add_argument("tables", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for table in tables_in(arguments.tables):
        write_table(table, arguments.folder)


if __name__ == "__main__":
    main()
