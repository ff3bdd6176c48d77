"""The kinds of fault that the judge of profiles is trained on."""

import hashlib

import pandas as pd

from benchmarks.tables.injecting import TIME, Day, Kind, NotApplicableError


def load_cut_short(day: Day) -> pd.DataFrame:
    in_order = day.rows.sample(frac=1, random_state=day.random).sort_values(TIME, kind="stable")
    kept = int(len(in_order) * day.random.uniform(0.15, 0.7))
    return day.one_of([in_order.head, in_order.head, in_order.tail])(kept)


def hours_lost(day: Day) -> pd.DataFrame:
    start = day.one_of(day.rows[TIME].tolist()).floor("h")
    end = start + pd.Timedelta(hours=day.one_of([3, 4, 6]))
    return day.rows[~day.rows[TIME].between(start, end, inclusive="left")]


def rows_lost(day: Day) -> pd.DataFrame:
    return day.rows[day.chance(0.1, 0.7)]


def category_lost(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.categories)
    return day.rows[~column.isin([day.common(column)])]


def range_lost(day: Day) -> pd.DataFrame:
    rank = day.column(day.columns.amounts).astype(float).rank(pct=True)
    return day.rows[~(day.one_of([rank, rank, 1 - rank]) > day.random.uniform(0.5, 0.8))]


def rows_doubled(day: Day) -> pd.DataFrame:
    return pd.concat([day.rows, day.rows[day.some()]])


def join_fanned_out(day: Day) -> pd.DataFrame:
    twins, name = day.rows[day.chance(0.3, 1)], day.one_of(day.columns.filled)
    other = twins[name].sample(frac=1, random_state=day.random).set_axis(twins.index)
    return pd.concat([day.rows, twins.assign(**{name: other})])


def yesterday_loaded_again(day: Day) -> pd.DataFrame:
    if day.yesterday.empty:
        raise NotApplicableError
    return day.yesterday.assign(**{TIME: day.yesterday[TIME] + pd.Timedelta(days=1)})


def clock_shifted(day: Day) -> pd.DataFrame:
    times = day.rows[TIME]
    if times.nunique() < 5:
        raise NotApplicableError
    moved = times + pd.Timedelta(hours=day.one_of([-9, -6, -4, 3, 5, 8]))
    return day.rows.assign(**{TIME: times.dt.floor("D") + (moved - moved.dt.floor("D"))})


def clock_truncated(day: Day) -> pd.DataFrame:
    return day.write(day.column([TIME]), day.rows[TIME].dt.floor(day.one_of(["D", "h"])))


def nulled(day: Day) -> pd.DataFrame:
    return day.write(day.column(day.columns.filled), None, day.some())


def defaulted(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts + day.columns.texts + day.columns.times)
    defaults: dict[str, list[object]] = {
        "O": ["", "null", "UNKNOWN", "n/a", "missing", "0"],
        "M": [pd.Timestamp("1970-01-01"), pd.Timestamp("2099-12-31")],
    }
    options = defaults.get(column.dtype.kind, [0, 0, -1, 1, 99999, -9999])
    return day.write(column, day.one_of(options), day.some())


def stuck(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.filled)
    return day.write(column, day.one_of(column.dropna().tolist()), day.some())


def rescaled(day: Day) -> pd.DataFrame:
    column, factor = day.column(day.columns.amounts), day.one_of([1.6, 2.54, 3.6, 60, 100, 1000])
    return day.write(column, column * factor ** day.one_of([1, -1]), factor < 10 or day.some())


def offset(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    spread = column.astype(float).std(ddof=0)
    return day.write(column, column + round(spread * day.one_of([-1, 1, 1.5, 3])))


def clipped(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    low, high = column.quantile([0.3, day.random.uniform(0.6, 0.85)], interpolation="lower")
    return day.write(column, *day.one_of([(high, column > high)] * 2 + [(low, column < low)]))


def negated(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    return day.write(column, -column, day.some())


def decimals_dropped(day: Day) -> pd.DataFrame:
    column = day.column([c for c in day.columns.amounts if day.rows[c].dtype.kind == "f"])
    return day.write(column, column // 1)


def category_renamed(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.categories)
    old = day.common(column)
    return day.write(column, day.one_of([old.swapcase(), f"{old}2", old[::-1]]), column == old)


def categories_merged(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.categories)
    old = day.common(column)
    return day.write(column, day.one_of(column[column != old].dropna().tolist()), column == old)


def text_cut(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    length = max(1, int(column.str.len().mean() * day.random.uniform(0.4, 0.8)))
    return day.write(column, column.str[:length])


def text_reformatted(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    text = column.str
    forms = [text.upper(), text.lower(), " " + column, "'" + column + "'", text.replace("a", "Ã¤")]
    return day.write(column, day.one_of(forms), day.some())


def columns_swapped(day: Day) -> pd.DataFrame:
    alike = day.one_of([day.columns.amounts, day.columns.texts])
    one = day.column(alike)
    other = day.column([c for c in alike if c != one.name and day.rows[c].dtype == one.dtype])
    return day.rows.assign(**{str(one.name): other, str(other.name): one})


def labels_exchanged(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.categories)
    one, other = day.common(column), day.one_of(column.dropna().unique().tolist())
    return day.write(column, column.replace({one: other, other: one}))


def text_hashed(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    hashed = column.map(lambda text: hashlib.sha256(str(text).encode()).hexdigest()[:12])
    return day.write(column, hashed, day.some())


def text_prefixed(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    return day.write(column, day.one_of(["eu_", "00", "tmp-"]) + column, day.some())


def separators_stripped(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.texts)
    return day.write(column, column.str.replace(r"[\W_]", "", regex=True))


def noise_added(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    noise = day.random.normal(0, column.astype(float).std(ddof=0), len(column))
    return day.write(column, column + noise)


def coarsened(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    step = 10 ** (len(str(int(column.abs().median()))) - 1)
    return day.write(column, column // step * step)


def overflowed(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    return day.write(column, column % 2 ** int(column.abs().quantile(0.5)).bit_length())


def accumulated(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    return day.write(column, column.groupby(day.rows[TIME].dt.hour).cumsum())


def filled_forward(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.filled)
    return day.write(column, column.where(day.chance(0.03, 0.2)).ffill().bfill())


def dates_shifted(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.times)
    return day.write(column, column + pd.Timedelta(days=day.one_of([-365, -30, 30])), day.some())


def dummy_rows_added(day: Day) -> pd.DataFrame:
    added = day.rows[day.chance(0.15, 0.5)]
    dummy = day.rows.sample(1, random_state=day.random)
    return pd.concat([day.rows, dummy.iloc[[0] * len(added)].assign(ts=added[TIME].to_numpy())])


def rows_with_nulls_lost(day: Day) -> pd.DataFrame:
    return day.rows[day.column([c for c in day.rows if day.rows[c].isna().any()]).notna()]


def column_shuffled(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.filled)
    return day.write(column, column.sample(frac=1, random_state=day.random).set_axis(column.index))


def column_stale(day: Day) -> pd.DataFrame:
    column = day.column(day.columns.amounts)
    if len(day.yesterday) != len(column):
        raise NotApplicableError
    return day.write(column, day.yesterday[column.name].set_axis(column.index))


def lookup_failed(day: Day) -> pd.DataFrame:
    """A join finds no match, so several columns are null in the same rows."""
    where = day.some()
    for _ in range(day.one_of([2, 3, 4])):
        day.rows = day.write(day.column(day.columns.filled), None, where)
    return day.rows


def release_botched(day: Day) -> pd.DataFrame:
    """Several columns are damaged, each in its own way."""
    for _ in range(day.one_of([2, 3])):
        kind = day.one_of([nulled, defaulted, rescaled, negated, category_renamed, text_cut])
        day.rows = kind(day)
    return day.rows


KINDS: list[Kind] = [
    *(load_cut_short, hours_lost, rows_lost, category_lost, range_lost, rows_doubled),
    *(join_fanned_out, yesterday_loaded_again, clock_shifted, clock_truncated, nulled, defaulted),
    *(stuck, rescaled, offset, clipped, negated, decimals_dropped, category_renamed),
    *(categories_merged, text_cut, text_reformatted, columns_swapped),
    *(labels_exchanged, text_hashed, text_prefixed, separators_stripped, noise_added, coarsened),
    *(overflowed, accumulated, filled_forward, dates_shifted, dummy_rows_added),
    *(rows_with_nulls_lost, column_shuffled, column_stale, lookup_failed, release_botched),
]
