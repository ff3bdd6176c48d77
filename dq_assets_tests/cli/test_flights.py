"""A year of real rows, hourly and daily across both clock changes, against pandas."""

import io
from functools import cache

import duckdb
import pandas as pd
import pytest
import sqlalchemy

from dq_assets import read_datapoints
from dq_assets_tests.support import flights

ZONE = "America/New_York"
METRICS = {
    "rows": {"type": "row_count"},
    "freshness": {"type": "freshness"},
    "null_count": {"type": "null_count", "column": "dep_time"},
    "null_percent": {"type": "null_percent", "column": "dep_time"},
    "distinct_count": {"type": "distinct_count", "column": "dest"},
    **{
        name: {"type": name, "column": "dep_delay"}
        for name in ("sum", "avg", "min", "max", "stddev")
    },
}


def rows():
    return flights.read("flights")[["time_hour", "dep_time", "dest", "dep_delay"]]


@cache
def expected(frequency):
    frame = rows().set_index(rows().time_hour.dt.tz_convert(ZONE)).sort_index()
    edges = pd.date_range("2013-01-01", "2014-01-01", freq=frequency, tz=ZONE)
    windows = frame.assign(missing=frame.dep_time.isna()).resample(frequency)
    counts = {
        "rows": windows.size(),
        "null_count": windows.missing.sum(),
        "distinct_count": windows.dest.nunique(),
        "sum": windows.dep_delay.sum(),
    }
    others = {
        "null_percent": windows.missing.mean() * 100,
        "avg": windows.dep_delay.mean(),
        "min": windows.dep_delay.min(),
        "max": windows.dep_delay.max(),
        "stddev": windows.dep_delay.std(),
    }
    newest = windows.time_hour.max().reindex(edges[:-1]).ffill()
    table = pd.DataFrame(counts).reindex(edges[:-1], fill_value=0).join(pd.DataFrame(others))
    table["freshness"] = (edges[1:].to_series(index=edges[:-1]) - newest).dt.total_seconds()
    return table.tz_convert("UTC").astype(float)


def load(engine, request, folder):
    frame = rows()
    if engine == "duckdb":
        with duckdb.connect(folder / "flights.duckdb") as connection:
            connection.from_df(frame).create("flights")
        return f"duckdb:///{folder}/flights.duckdb"
    if engine == "sqlite":
        url = f"sqlite:///{folder}/flights.db"
        frame.to_sql("flights", url, index=False)
        return url
    url = request.getfixturevalue("postgres_url")
    database = sqlalchemy.create_engine(
        url.replace("://", "+psycopg2://"), poolclass=sqlalchemy.NullPool
    )
    with database.begin() as connection:
        frame.head(0).to_sql("flights", connection, index=False)
        text = io.StringIO(frame.to_csv(index=False, header=False))
        connection.connection.cursor().copy_expert("COPY flights FROM STDIN CSV", text)
    return url


@pytest.mark.parametrize(
    "engine",
    ["duckdb", *(pytest.param(each, marks=pytest.mark.slow) for each in ("postgresql", "sqlite"))],
)
def test_2013_equals_pandas(engine, request, shop):
    table = {"table": "flights", "timestamp": "time_hour", "metrics": METRICS}
    shop.configure(
        top={
            "sources": {"nyc": {"url": load(engine, request, shop.folder)}},
            "defaults": {"timezone": ZONE, "start": "2013-01-01"},
            "tables": {"h": {**table, "interval": "hour"}, "D": {**table, "interval": "day"}},
        }
    )
    shop.collect_quickly("2014-01-01T05:00")
    assert len(rows()) == 336_776
    for frequency, windows in (("h", 8760), ("D", 365)):
        exported = pd.read_csv(
            io.StringIO(shop.dq("export", frequency).stdout), parse_dates=["window_start"]
        )
        assert (
            len(exported) == windows * len(METRICS) == len(read_datapoints(shop.config, frequency))
        )
        found = exported.pivot(index="window_start", columns="metric", values="value")
        found.columns = found.columns.str[2:]
        wanted = expected(frequency)
        pd.testing.assert_frame_equal(
            found[wanted.columns],
            wanted,
            rtol=1e-9,
            check_names=False,
            check_freq=False,
            check_index_type=False,
        )
