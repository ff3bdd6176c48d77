"""On BigQuery, setting up is never dear, and no query is refused for want of a partition filter."""

import sys
from dataclasses import replace

import pytest
import yaml

from dq_assets.core.metric import Table
from dq_assets.core.readings import WHOLE
from dq_assets.core.spans import Span
from dq_assets.core.timing import PartitionColumn, Scope, Timestamp
from dq_assets.warehouse.arrivals import Arrivals
from dq_assets.warehouse.causes.breakdown import break_down
from dq_assets.warehouse.causes.incident_rows import IncidentRows, Symptom
from dq_assets.warehouse.causes.offenders import sample_rows
from dq_assets_tests.conformance.reading import NOW, ask, at, metric, values
from dq_assets_tests.engines.test_engine import only
from dq_assets_tests.support.shop import Shop

pytestmark = [pytest.mark.slow, only("bigquery")]

DAYS, DAILY = 400, 24
"""Each table has a row for every hour of so many days, up to the end of May 2024."""
TODAY = "2024-06-01"
MAY_30 = "2024-05-30", "2024-05-31"
COLUMNS = {
    "id": "n",
    "created_at": "t",
    "amount": "CAST(n % 7 AS DOUBLE)",
    "country": "CASE WHEN n % 3 = 0 THEN 'DE' ELSE 'FR' END",
}
DAY_NUMBER = "CAST(strftime(t, '%Y%m%d') AS BIGINT)"
INGESTED = {"_PARTITIONTIME": "date_trunc('day', t)", "_PARTITIONDATE": "CAST(t AS DATE)"}
SHAPES = {
    "by_time": ("created_at", {}, None),
    "by_date": ("day", {"day": "CAST(t AS DATE)"}, PartitionColumn("day")),
    "by_number": ("dt", {"dt": DAY_NUMBER}, PartitionColumn("dt", "%Y%m%d")),
    "by_load_date": ("_PARTITIONTIME", INGESTED, PartitionColumn("_PARTITIONDATE")),
    "by_load_time": ("_PARTITIONTIME", INGESTED, PartitionColumn("_partitiontime")),
}


class Lake:
    def __init__(self, engine):
        self.engine, self.model = engine, sys.modules["dq_assets_tests.engines.bigquery_bills"]
        self.database = sys.modules["dq_assets_tests.engines.bigquery"].Client.database
        self.model.BILLS.clear()

    def table(self, column, more=(), is_required=True, **layout):
        name = f"lake{next(self.engine.numbers)}"
        selected = ", ".join(f"{sql} AS {each}" for each, sql in (COLUMNS | dict(more)).items())
        self.database.execute(
            f"CREATE TABLE shop.{name} AS SELECT {selected} FROM "
            f"(SELECT n, to_timestamp({NOW} - 1800 - 3600 * n) AS t "
            f"FROM range({DAYS * DAILY}) AS r (n))"
        )
        self.model.lay_out(self.database, name, column, is_required, **layout)
        return Table(name, "db", name)

    def most_days(self):
        """Return the most days of rows that one job was billed for, since this was last asked."""
        days = max((bill.share * DAYS for bill in self.model.BILLS), default=0)
        self.model.BILLS.clear()
        return round(days)


@pytest.fixture
def lake(engine):
    return Lake(engine)


@pytest.fixture(params=SHAPES)
def measured(lake, request):
    """Makes metrics on a table that requires a partition filter."""
    column, more, partition = SHAPES[request.param]
    table = lake.table(column, more)

    def make(*kind, **settings):
        settings = {"timestamp": Timestamp("created_at"), "partition_column": partition} | settings
        return metric(table, *kind, **settings)

    return make


def set_up(tmp_path, engine, *tables):
    """Run `dq init` and `dq validate`, and return the file and what the first printed."""
    shop, names = Shop(tmp_path), ",".join(table.name for table in tables)
    printed = shop.dq("init", engine.url, "--tables", names, now=TODAY).output
    shop.dq("validate", now=TODAY)
    return yaml.safe_load(shop.config.read_text()), printed


def test_windows_are_billed_for_their_own_partitions(db, lake, measured):
    metrics = measured("row_count"), measured("sum", "amount"), measured("sql", sql="count(id)")
    answers = db.answers(*(ask(each, *MAY_30, count_unplaced=True) for each in metrics))
    assert list(map(values, answers)) == [[24], [sum(n % 7 for n in range(24, 48))], [24]]
    assert answers[0].unplaced_rows == 0
    profile = db.answer(measured("profile"), *MAY_30)
    assert (profile.readings[0].value, {each.fault for each in profile.readings}) == (24, {None})
    assert not any("_PARTITION" in each.slice for each in profile.readings)
    assert lake.most_days() <= 3


def test_validating_takes_dry_runs_and_recent_partitions(db, lake, measured):
    metrics = [measured("median", "amount"), measured("profile"), measured("sql", sql="max(id)")]
    other = measured("row_count").table
    assert db.validate([*metrics, measured("reconcile", counterpart=other, key="id")], NOW) == []
    assert lake.most_days() <= 60


def test_the_newest_row_of_an_idle_table_is_sought_from_the_end(db, lake, measured):
    later, freshness = at("2024-07-01"), measured("freshness")
    assert db.values(freshness, "2024-06-30", "2024-07-01", now=later) == [later - NOW + 1800]
    with db.scope(freshness.table) as scope:
        look = Arrivals(scope, freshness.timing, later).first_look()
    assert look.hours[-1].newest == NOW - 1800
    assert lake.most_days() <= 40


def test_an_incidents_rows_and_causes_are_billed_for_its_days(db, lake, measured):
    span = Span(*map(at, MAY_30))

    def symptom(*kind):
        return Symptom(measured(*kind), WHOLE, span, True, None, None, NOW, ())

    def first_id(symptom):
        with db.scope(symptom.metric.table) as scope:
            columns, rows = sample_rows(IncidentRows(scope, symptom), 5)
        return rows[0][columns.index("id")]

    assert first_id(symptom("freshness")) == 24
    assert first_id(symptom("max", "id")) == 47
    assert 24 <= first_id(symptom("duplicate_count", "amount")) <= 47
    _, by_column = break_down(db, symptom("row_count"), measured("row_count").measure, (span,))
    assert sorted(each.value for each in by_column["country"]) == [8, 16]
    assert lake.most_days() <= 10


def test_a_whole_table_is_read_where_that_is_asked_for(db, lake):
    table, other = lake.table("created_at"), lake.table("created_at")
    whole = metric(table, "distinct_count", "id", scope=Scope.FULL_TABLE, timestamp=None)
    (flaw,) = db.validate([whole], NOW)
    assert (flaw.is_error, "reads every partition" in flaw.message) == (False, True)
    assert lake.most_days() == 0
    assert db.values(whole, *MAY_30) == [DAYS * DAILY]
    known = {"condition": {"present_in": {"table": other.name}}, "counterpart": other}
    found = metric(table, "match_count", "id", timestamp=Timestamp("created_at"), **known)
    assert db.values(found, *MAY_30) == [24]


def test_a_window_that_could_not_prune_is_refused_with_the_remedy(db, lake):
    counted = metric(
        lake.table(*SHAPES["by_date"][:2]), "row_count", timestamp=Timestamp("created_at")
    )
    (flaw,) = db.validate([counted], NOW)
    assert flaw.is_error
    assert flaw.message.startswith("Cannot query over table")
    assert flaw.message.endswith("or name it as the partition_column.")
    (answer,) = db.answers(ask(counted, "2024-05-01", "2024-05-31"))
    assert (answer.error, answer.bad_windows, lake.most_days()) == (flaw.message, {}, 0)


@pytest.mark.parametrize("spec", [Timestamp("_PARTITIONTIME"), Timestamp(sql="_PARTITIONDATE")])
def test_the_time_of_loading_can_be_the_timestamp(db, lake, spec):
    table = lake.table("_PARTITIONTIME", INGESTED)
    for kind in ("row_count", "profile"):
        assert db.values(metric(table, kind, timestamp=spec), *MAY_30)[0] == 24
    assert lake.most_days() == 1


def test_a_pseudo_column_needs_no_word_of_the_catalog_but_a_table_that_has_it(db, lake):
    unlisted, plain = lake.table("_PARTITIONTIME", INGESTED), lake.table("created_at")
    rename = f"ALTER TABLE shop.{unlisted.name} RENAME _PARTITIONTIME TO _partitiontime"
    lake.database.execute(rename)  # Which the stand-in's catalog does not take for it.
    timing = {"timestamp": Timestamp("created_at"), "partition_column": SHAPES["by_load_date"][2]}
    assert db.validate([metric(unlisted, "row_count", **timing)], NOW) == []
    (flaw,) = db.validate([metric(plain, "row_count", **timing)], NOW)
    assert (flaw.is_error, "_PARTITIONDATE" in flaw.message) == (True, True)


def test_late_rows_rule_out_the_day_of_loading_as_a_partition_column(db, lake):
    late = {"created_at": "CASE WHEN n = 5 THEN t - INTERVAL 9 DAY ELSE t END"}
    timing = {"timestamp": Timestamp("created_at"), "partition_column": SHAPES["by_load_date"][2]}
    table = lake.table("_PARTITIONTIME", INGESTED | late)
    (flaw,) = db.validate([metric(table, "row_count", **timing)], NOW)
    assert "would miss 1 row" in flaw.message


def test_a_number_like_20240530_prunes_while_rows_with_no_time_are_counted(db, lake):
    table = lake.table("dt", {"dt": f"CASE WHEN n = 0 THEN 0 WHEN n > 1 THEN {DAY_NUMBER} END"})
    counted = metric(table, "row_count", timestamp=Timestamp("dt", format="%Y%m%d"))
    answer = db.answer(counted, *MAY_30, count_unplaced=True)
    assert (values(answer), answer.unplaced_rows, lake.most_days()) == ([24], 2, 1)


def test_a_timestamp_in_text_prunes_by_its_partition_column(db, lake):
    text = "CASE WHEN n = 30 THEN 'soon' ELSE strftime(t, '%Y-%m-%dT%H:%M:%SZ') END"
    table = lake.table("day", {"day": "CAST(t AS DATE)", "ts": text})
    counted = metric(table, "row_count", partition_column=PartitionColumn("day"))
    answer = db.answer(counted, *MAY_30, count_unplaced=True)
    assert (values(answer), answer.unplaced_rows, lake.most_days()) == ([23], 1, 3)


def test_init_fits_each_table_to_its_partitions(tmp_path, engine, lake):
    tables = [lake.table(*SHAPES[name][:2]) for name in list(SHAPES)[:4]]
    tables.append(lake.table("day", {"day": "CAST(t AS DATE) - CAST(n % 9 AS INTEGER)"}))
    tables.append(lake.table("created_at", is_view=True))
    by_customer = lake.table("customer", {"customer": "n % 100"})
    file, printed = set_up(tmp_path, engine, *tables, by_customer)
    entries = [file["tables"][table.name] for table in tables]
    assert [(each["timestamp"], each.get("partition_column")) for each in entries] == [
        ("created_at", None),
        ("created_at", "day"),
        ("created_at", {"column": "dt", "format": "%Y%m%d"}),
        ("_PARTITIONTIME", None),
        ("day", None),
        ("created_at", None),
    ]
    assert {each["interval"] for each in entries} == {"day"}
    assert f"{by_customer.name} is left out: It requires a filter on customer" in printed
    lake.model.BILLS[:] = [bill for bill in lake.model.BILLS if bill.table != by_customer.name]
    assert lake.most_days() <= 61


def test_what_init_proposes_is_collected(tmp_path, engine, lake):
    set_up(tmp_path, engine, *(lake.table(*SHAPES[n][:2]) for n in ("by_date", "by_load_time")))
    (tmp_path / "shop.db").unlink()
    shop = Shop(tmp_path)
    shop.collect_quickly(NOW + 12 * 3600)
    newest = {point["metric"]: point["window_start"] for point in shop.export()}
    assert (len(newest), min(newest.values()) >= "2024-05-30") == (12, True)
    assert lake.most_days() <= 100


def test_rules_and_later_tables_are_fitted_too(tmp_path, engine, lake, monkeypatch):
    monkeypatch.setattr("dq_assets.service.setup.initializing.MOST_WRITTEN_TABLES", 1)
    tables = [lake.table(*SHAPES[name][:2]) for name in ("by_time", "by_date", "by_load_time")]
    file, _ = set_up(tmp_path, engine, *tables)
    assert {"tables": [tables[1].name], "partition_column": "day"} in file["rules"]
    assert {"tables": [tables[2].name], "timestamp": "_PARTITIONTIME"} in file["rules"]
    (tmp_path / "shop.db").unlink()
    shop, new = Shop(tmp_path), lake.table(*SHAPES["by_date"][:2])
    shop.dq("discover", "--tables", new.name, now=TODAY)
    assert yaml.safe_load(shop.config.read_text())["tables"][new.name]["partition_column"] == "day"
    shop.dq("validate", now=TODAY)
    assert lake.most_days() <= 60


def test_no_query_of_setting_up_is_billed_for_more_than_a_gigabyte(tmp_path, engine, lake):
    large = {"is_required": False, "value_bytes": 10**6}
    tables = [lake.table(column, **large) for column in ("created_at", None)]
    tables.append(lake.table("created_at", is_view=True, **large))
    file, _ = set_up(tmp_path, engine, *tables)
    assert {each["timestamp"] for each in file["tables"].values()} == {"created_at"}
    assert {bill.table for bill in lake.model.BILLS} == {table.name for table in tables}
    assert max(bill.bytes for bill in lake.model.BILLS) <= 10**9


def test_what_is_too_dear_to_sample_is_judged_by_its_names(tmp_path, engine, lake):
    table = lake.table(*SHAPES["by_date"][:2], is_view=False, value_bytes=10**6)
    frugal = replace(engine, url=f"{engine.url}?maximum_bytes_billed=1")
    file, printed = set_up(tmp_path, frugal, table)
    assert (file["tables"][table.name]["timestamp"], lake.model.BILLS) == ("day", [])
    assert "too dear to sample" in printed
