import os
from pathlib import Path

import duckdb
import pandas as pd
import pytest
import yaml
from sqlalchemy import create_engine, make_url

from dq_assets.service.setup import surveys
from dq_assets.service.setup.proposals.intervals import choose_pace
from dq_assets.service.workspace import Workspace
from dq_assets_tests.discovery.samples import NOW, orders

YEAR = pd.Timedelta(days=365)


def written():
    return yaml.safe_load(Path("dq.yaml").read_text())


def seconds(times):
    return (times - pd.Timestamp(0)) // pd.Timedelta(seconds=1)


def test_a_time_before_1990_will_do_when_the_clock_is_set_back_too(dq, load):
    load(births=pd.DataFrame({"ts": pd.date_range("1988-01-01", periods=300, freq="3h")}))
    dq("init", "shop.db", "--now", "1988-02-12")
    assert written()["tables"]["births"]["timestamp"] == "ts"


def test_the_row_creation_time_is_chosen_in_any_form(dq, load):
    def without(**columns):
        return orders(300, "3h", created_at=None, **columns)

    decoys = {
        "birth_date": lambda t: t - 30 * YEAR,
        "due_date": lambda t: t + YEAR / 12,
        "updated_at": lambda t: t,
    }
    load(
        plain=without(**decoys, account_created_at=lambda t: t - YEAR, createdAt=lambda t: t),
        day=without(**decoys, shipped_at=lambda t: t, order_date=lambda t: t.dt.date),
        epoch=without(phone=1_700_000_000, ts=lambda t: seconds(t) * 1000),
        compact=without(date_key=lambda t: t.dt.strftime("%Y%m%d").astype(int)),
        text=without(placed=lambda t: t.dt.strftime("%d/%m/%Y %H:%M")),
        people=without(**decoys),
        reloaded=without(loaded_at=pd.Timestamp(NOW)),
        unclear=without(placed=lambda t: t.dt.strftime("%m/01/%Y")),
    )
    output = dq("init", "shop.db", "--now", NOW)
    tables = written()["tables"]
    assert {name: table.get("timestamp") for name, table in tables.items()} == {
        "plain": "createdAt",
        "day": "order_date",
        "epoch": {"column": "ts", "unit": "ms"},
        "compact": {"column": "date_key", "format": "%Y%m%d"},
        "text": {"column": "placed", "format": "%d/%m/%Y %H:%M"},
        "people": None,
        "reloaded": None,
        "unclear": None,
    }
    assert tables["people"]["metrics"]["freshness"]["timestamp"] == "updated_at"
    assert 'unclear: placed may be "%d/%m/%Y" or "%m/%d/%Y"' in output
    assert "valid" in dq("validate", "--now", NOW)


@pytest.mark.parametrize(
    ("rows_in_hour", "interval"),
    [
        (lambda hour: 500, "hour"),
        (lambda hour: 5000 * (8 <= hour % 24 < 18), "day"),
        (lambda hour: 10, "day"),
        (lambda hour: hour % 24 == 0, "day"),
        (lambda hour: 900 * (hour % 168 in (0, 48, 96)), "day"),
        (lambda hour: 900 * (hour % 168 == 0), "week"),
        (lambda hour: 900 * (hour % 730 == 0), "month"),
        (lambda hour: hour % 4000 == 0, None),
    ],
)
def test_the_interval_suits_the_rate(rows_in_hour, interval):
    pace = choose_pace({h: rows for h in range(20_000) if (rows := int(rows_in_hour(h)))})
    assert (pace and pace.interval.value) == interval


def test_every_table_gets_a_profile_and_little_else(dq, load):
    load(
        orders=orders(),
        clicks=orders(3000, "30s", id=None),
        places=orders(5, created_at=None, id=1),
    )
    dq("init", "shop.db", "--now", NOW)
    whole = {"schema": "schema", "size": "table_size", "last_write": "last_write"}
    timed = {"freshness": "freshness", **whole}
    assert {name: table["metrics"] for name, table in written()["tables"].items()} == {
        "orders": {
            "profile": "profile",
            **timed,
            "id_duplicates": {"type": "duplicate_count", "column": "id"},
        },
        "clicks": {"profile": {"type": "profile", "interval": "day"}, "rows": "row_count", **timed},
        "places": {"profile": "profile", **whole},
    }


def test_it_never_overwrites_and_says_what_is_next(dq, load):
    load(orders=orders(), other=orders(5))
    Path("dq.yaml").write_text("mine")
    assert "--force" in dq("init", "shop.db", status=2)
    assert Path("dq.yaml").read_text() == "mine"
    output = dq("init", "shop.db", "--force", "--tables", "ord*", "--now", "2027-01-01")
    assert "dq collect --now 2026-02-28" in output
    assert "; no rows since 2026-02-28" in output
    assert " each day, until 2026-02-28." in Path("dq.yaml").read_text()
    assert list(written()["tables"]) == ["orders"]
    output = dq("init", "shop.db", "-c", "a/dq.yaml", "--timezone", "Asia/Tokyo", "--now", NOW)
    assert "dq collect --config a/dq.yaml  " in output
    with Workspace("a", read_only=True) as workspace:
        assert workspace.project.sources["shop"].url == f"sqlite:///{Path('shop.db').resolve()}"
        assert workspace.project.metrics["orders.profile"].timing.grid.timezone == "Asia/Tokyo"


def test_no_password_is_written_or_shown(dq, postgres_url, monkeypatch):
    engine = create_engine(make_url(postgres_url).set(drivername="postgresql+psycopg2"))
    with engine.begin() as db:
        db.exec_driver_sql("CREATE SCHEMA sales")
        orders().to_sql("Order Lines", db, schema="sales", index=False)
        db.exec_driver_sql(
            'ALTER TABLE sales."Order Lines" ADD tags json, ADD ref uuid, '
            "ADD valid_to timestamptz DEFAULT 'infinity'; CREATE TABLE other (n int);"
            'CREATE INDEX ON sales."Order Lines" (created_at);'
            "CREATE VIEW sales.broken AS SELECT 1 / (n - n) AS x FROM generate_series(1, 2) AS n"
        )
    engine.dispose()
    url = make_url(postgres_url).set(password="hunter2-x")
    given, variable = url.render_as_string(hide_password=False), f"{url.database.upper()}_URL"
    output = dq("init", given, "--schema", "sales", "--now", NOW)
    missing = url.set(database="nowhere").render_as_string(hide_password=False)
    output += dq("init", missing, "--force", status=2)
    assert f"export {variable}=" in output
    assert "sales.broken is left out: division by zero" in output
    assert "hunter2" not in output + "".join(path.read_text() for path in Path().iterdir())
    assert variable not in os.environ
    assert written()["tables"].keys() == {"sales.Order Lines"}
    assert written()["tables"]["sales.Order Lines"]["timestamp"] == "created_at"
    monkeypatch.setenv(variable, given)
    assert "valid" in dq("validate", "--now", NOW)


def test_names_stay_names(dq, load):
    names = {"id": 'a "b": #c ${HOME} id', "created_at": "none", "customer_id": "null"}
    load(**{"x/y: [z].w": orders().rename(columns=names), "no": orders(0)})
    dq("init", "shop.db", "--now", NOW)
    with Workspace(read_only=True) as workspace:
        columns = {c for m in workspace.project.metrics.values() for c in m.measure.columns}
    assert names["id"] in columns
    assert "2 tables: valid" in dq("validate", "--now", NOW)


def test_endless_views_are_sampled_or_given_up_on(dq, monkeypatch):
    monkeypatch.setattr(surveys, "QUERY_SECONDS", 1)
    with duckdb.connect("lake.duckdb") as db:
        db.execute(
            "CREATE VIEW long AS SELECT TIMESTAMP '2026-01-01' + to_seconds(range) AS created_at "
            "FROM range(1000000000000); "
            "CREATE VIEW slow AS SELECT max(created_at) AS created_at FROM long"
        )
    assert "slow: It was too slow" in dq("init", "lake.duckdb", "--now", NOW)
    assert written()["tables"]["long"]["interval"] == "hour"
    assert written()["tables"]["slow"]["timestamp"] == "created_at"


def test_many_tables_get_rules(dq):
    with duckdb.connect("lake.duckdb") as db:
        db.register("rows", orders(100, "3h"))
        for number in range(30):
            db.execute(f"CREATE TABLE t{number} AS FROM rows")
        db.execute(
            "CREATE TABLE busy AS SELECT TIMESTAMP '2026-02-20' + to_seconds(range * 20) "
            "AS created_at FROM range(9000); "
            "CREATE TABLE epochs AS SELECT id, epoch_ms(created_at) AS ts FROM rows; "
            "CREATE TABLE reloaded AS SELECT id, DATE '2026-01-01' AS created_at FROM rows; "
            "CREATE TABLE alembic_version (v text); CREATE SCHEMA raw; CREATE TABLE raw.t (n int)"
        )
    dq("init", "lake.duckdb", "--schema", "main", "--now", NOW)
    assert len(Path("dq.yaml").read_text().splitlines()) < 50
    with Workspace(read_only=True) as workspace:
        tables, metrics = workspace.project.tables, workspace.project.metrics
    assert set(tables) == {"busy", "epochs", "reloaded", *(f"t{number}" for number in range(30))}
    assert metrics["t7.profile"].timing.timestamp.column == "created_at"
    assert metrics["epochs.profile"].timing.timestamp.unit == "ms"
    assert metrics["reloaded.profile"].timing.is_full_table
    assert {m.key for m in metrics.values() if m.table.name == "t7"} == {
        "profile",
        "freshness",
        "schema",
        "size",
        "last_write",
        "id_duplicates",
    }
    assert [metrics[f"busy.{key}"].timing.grid.interval for key in ("profile", "rows")] == [
        "day",
        "hour",
    ]


def test_what_a_csv_file_settled_is_pinned(dq):
    options = {"sep": ";", "decimal": ",", "date_format": "%d/%m/%Y %H:%M", "index": False}
    orders().to_csv("orders.csv", **options)
    dq("init", "orders.csv", "--now", NOW)
    assert written()["sources"]["orders"]["csv"] == {
        "decimal": ",",
        "date_format": "%d/%m/%Y",
        "times": ["created_at"],
    }
    orders(24, created_at=lambda t: t - pd.Timedelta(days=25)).to_csv("orders.csv", **options)
    assert "valid" in dq("validate", "--now", NOW)
    assert "--csv NAME=VALUE" in dq("init", "orders.csv", "--force", status=2)
    assert "--csv: decimal:" in dq("init", "orders.csv", "--force", "--csv", "decimal=x", status=2)
    dq("init", "orders.csv", "--force", "--csv", "date_format=%m/%d/%Y")
    assert written()["sources"]["orders"]["csv"]["date_format"] == "%m/%d/%Y"
