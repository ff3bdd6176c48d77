"""Kinds of fault that are only scored. Nothing may be trained or designed on them."""

from urllib.parse import quote

import pandas as pd

from benchmarks.tables.injecting import TIME, Day, Kind, NotApplicableError


def labels_numbered(day: Day) -> pd.DataFrame:
    """An enum arrives as its ordinals."""
    column = day.column(day.columns.categories)
    return day.write(column, column.rank(method="dense").astype("Int64").astype(str))


def text_escaped(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    return day.write(column, column.map(quote, na_action="ignore"), day.some())


def first_word_kept(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    return day.write(column, column.str.replace(r"\W.*", "", regex=True))


def ids_read_as_floats(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    return day.write(column, column.str.replace(r"^0*(\d+)$", r"\1.0", regex=True))


def decimal_point_lost(day: Day) -> pd.DataFrame:
    column = day.column([c for c in day.columns.amounts if day.rows[c].dtype.kind == "f"])
    digits = column.map(lambda x: float(f"{x:.6f}".rstrip("0").replace(".", "")))
    return day.write(column, digits, day.some())


def signs_lost(day: Day) -> pd.DataFrame:
    column = day.column([c for c in day.columns.amounts if (day.rows[c] < 0).any()])
    return day.write(column, column.abs())


def made_fahrenheit(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    return day.write(column, column * 1.8 + 32)


def averaged(day: Day) -> pd.DataFrame:
    """Each row gets the mean of its category."""
    column, by = day.column(day.columns.amounts), day.one_of(day.columns.categories)
    return day.write(column, column.astype(float).groupby(day.rows[by]).transform("mean"))


def nulls_imputed(day: Day) -> pd.DataFrame:
    column = day.column([c for c in day.rows if day.rows[c].isna().any()])
    return day.rows.assign(**{str(column.name): column.fillna(column.mode()[0])})


def column_copied(day: Day) -> pd.DataFrame:
    alike = day.one_of([day.columns.amounts, day.columns.texts])
    column = day.column(alike)
    others = [c for c in alike if c != column.name and day.rows[c].dtype == column.dtype]
    return day.write(column, day.rows[day.one_of(others)], day.some())


def day_and_month_exchanged(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.times)
    misread = pd.to_datetime(column.dt.strftime("%Y-%d-%m"), format="%Y-%m-%d", errors="coerce")
    return day.write(column, misread, misread.notna())


def afternoon_read_as_morning(day: Day) -> pd.DataFrame:
    times = day.column([TIME])
    return day.write(times, times - pd.Timedelta(hours=12), times.dt.hour >= 12)


def deduplicated_by_the_wrong_key(day: Day) -> pd.DataFrame:
    kept = day.rows.drop_duplicates(day.one_of(day.columns.filled))
    if len(kept) > 0.8 * len(day.rows):
        raise NotApplicableError
    return kept


def backlog_added(day: Day) -> pd.DataFrame:
    """Yesterday's rows come again, stamped with the time of their load."""
    loaded = day.rows[TIME].min().floor("D") + pd.Timedelta(hours=2)
    return pd.concat([day.rows, day.yesterday.assign(**{TIME: loaded})])


KINDS: list[Kind] = [
    *(labels_numbered, text_escaped, first_word_kept, ids_read_as_floats, decimal_point_lost),
    *(signs_lost, made_fahrenheit, averaged, nulls_imputed, column_copied),
    *(day_and_month_exchanged, afternoon_read_as_morning, deduplicated_by_the_wrong_key),
    backlog_added,
]
