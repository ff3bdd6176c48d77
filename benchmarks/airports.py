"""Write labelled series for detection.py, from the flights and weather of one airport.

    python -m benchmarks.airports JFK FOLDER
    python -m benchmarks.airports IAH FOLDER --houston houston_flights.parquet

The data is nycflights13 or hflights (Hadley Wickham, CC0), with faults injected by script.
"""

import argparse
import zlib
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import duckdb
import holidays
import numpy as np
import pandas as pd

from benchmarks.faults import corrupt

DATA = Path(str(distribution("nycflights13").locate_file("nycflights13/data")))
HOUSTON = ("HOU", "IAH")
STORM = 0.1
"""The share of a day's flights that were cancelled, from which it counts as a storm."""
HOURLY_STARTS, HOURLY_DAYS = ("03-18", "09-09"), 63
Named = tuple[str, str, "pd.Series[Any]"]


def read(table: str, airport: str) -> pd.DataFrame:
    frame = pd.read_csv(DATA / table).query("origin == @airport", local_dict={"airport": airport})
    return frame.set_index(pd.to_datetime(frame[["year", "month", "day", "hour"]])).sort_index()


def read_houston(path: Path, airport: str) -> pd.DataFrame:
    """Place each flight in its scheduled hour; a cancelled one in that of its last departure."""
    frame = duckdb.read_parquet(str(path)).df().sort_values("ts", kind="stable")
    frame = frame[frame["origin"] == airport].rename(columns={"unique_carrier": "carrier"})
    frame = frame.astype(dict.fromkeys(frame.select_dtypes("number").columns, float))
    minutes = frame["dep_time"] // 100 * 60 + frame["dep_time"] % 100 - frame["dep_delay"]
    hours = (minutes // 60 % 24).groupby([frame["carrier"], frame["flight_num"]]).ffill()
    frame["tailnum"] = frame["tail_num"].mask(frame["tail_num"] == "")
    frame = frame.set_index(frame["ts"] + pd.to_timedelta(hours, "h"))
    return frame[frame.index.notna()].sort_index()


def metrics(flights: pd.DataFrame, weather: pd.DataFrame, step: str) -> Iterator[Named]:
    """Yield the kind, name and values of each metric."""

    def percent(matches: "pd.Series[bool]") -> "pd.Series[float]":
        return 100 * matches.resample(step).mean()

    windows, carriers = flights.resample(step), flights["carrier"].value_counts().index
    yield "count", "rows", windows["carrier"].count()
    yield "total", "rows", windows["carrier"].count()
    for carrier in carriers[[0, 2, 5]]:
        yield "count", carrier, (flights["carrier"] == carrier).resample(step).sum()
    for column in ("dest", "tailnum"):
        yield "distinct", column, windows[column].nunique()
    for column in ("distance", "air_time"):
        yield "avg", column, windows[column].mean()
    yield "pct", "long", percent(flights["distance"] > 700)
    yield "pct", "carrier", percent(flights["carrier"] == carriers[0])
    for column in ("tailnum", "arr_delay"):
        yield "nullpct", column, percent(flights[column].isna())
    for column in () if weather.empty else ("temp", "pressure"):
        yield "avg", column, weather[column].resample(step).mean()


def days_off(country: str, years: range) -> pd.DatetimeIndex:
    """Return public holidays with the day on either side, and 20 December to 3 January."""
    public = pd.DatetimeIndex(list(holidays.country_holidays(country, years=years)))
    days = pd.date_range(str(years[0]), str(years[-1] + 1))
    near = np.any([(days + pd.Timedelta(days=shift)).isin(public) for shift in (-1, 0, 1)], axis=0)
    return pd.DatetimeIndex(days[near | ((days + pd.Timedelta(days=12)).day_of_year <= 15)])


def write(folder: Path, name: str, series: "pd.Series[float]", ignored: pd.DatetimeIndex) -> None:
    """Write a series, called GRAIN_KIND_SOURCE-NAME, twice: with different faults."""
    (grain, kind, _), series = name.split("_", 2), series.dropna()
    eventful = pd.DatetimeIndex(series.index).normalize().isin(ignored)
    for draw in (1, 2):
        rng = np.random.default_rng([zlib.crc32(name.encode()), draw])
        frame = corrupt(series, grain, kind, eventful, rng)
        frame.to_csv(folder / f"{name}-{draw}.csv", index_label="timestamp")


def write_airport(airport: str, folder: Path, houston: Path | None = None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if houston:
        flights, weather = read_houston(houston, airport), pd.DataFrame()
    else:
        flights, weather = read("flights.csv.zip", airport), read("weather.csv", airport)
    year = flights.index[0].year
    cancelled = flights["dep_time"].isna().resample("D").mean()
    storms = pd.DatetimeIndex(cancelled.index[cancelled >= STORM])
    ignored = (
        days_off("US", range(year, year + 1)).union(storms).union(storms + pd.Timedelta(days=1))
    )
    for kind, name, series in metrics(flights, weather, "D"):
        write(folder, f"daily_{kind}_{airport}-{name}", series, ignored)
    for i, (kind, name, series) in enumerate(metrics(flights, weather, "h")):
        part = series[series.index >= f"{year}-{HOURLY_STARTS[i % 2]}"].iloc[: 24 * HOURLY_DAYS]
        write(folder, f"hourly_{kind}_{airport}-{name}", part, ignored)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write labelled series from an airport's flights.")
    parser.add_argument("airport", choices=("EWR", "JFK", "LGA", *HOUSTON))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--houston", type=Path, help="hflights as Parquet, for HOU and IAH")
    arguments = parser.parse_args()
    if (arguments.airport in HOUSTON) != bool(arguments.houston):
        parser.error("HOU and IAH, and no others, need --houston")
    write_airport(**vars(arguments))


if __name__ == "__main__":
    main()
