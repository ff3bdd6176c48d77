"""`dq import`: what is written, what is listed, and what stays."""

import codecs
import json
import operator
from contextlib import closing
from datetime import UTC, datetime

import duckdb
import pytest
import yaml

from dq_assets.config import read_offline
from dq_assets.service.importing import zones
from dq_assets.service.importing.checks import UnsupportedError
from dq_assets_tests.importing import orders
from dq_assets_tests.importing.orders import run_import
from dq_assets_tests.support.manifests import model, write_project

NOW = datetime(2026, 3, 10, 12, tzinfo=UTC)
SOURCE = "sources: {shop: shop.duckdb}\n"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    path = tmp_path_factory.mktemp("import") / "shop.duckdb"
    with closing(duckdb.connect(path)) as db:
        db.execute(orders.TABLES + orders.loading("slightly damaged", NOW))
    return path


@pytest.fixture
def config(tmp_path, database, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shop.duckdb").symlink_to(database)
    (tmp_path / "dq.yaml").write_text(SOURCE)
    return tmp_path / "dq.yaml"


def soda(config, text, *words, **options):
    config.with_name("checks.yml").write_text(text)
    return run_import(config, "checks.yml", *words, **options)


def written(config, table="orders"):
    metrics = yaml.safe_load(config.read_text())["tables"][table]["metrics"]
    return {
        key: {k: v for k, v in each.items() if k != "description"} for key, each in metrics.items()
    }


@pytest.mark.parametrize(("scale", "rows"), [(zones.COUNTS, 0), (zones.ROUNDED_PERCENTS, 20_000)])
def test_bounds_pass_just_what_the_comparison_does(scale, rows):
    tests = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
    for sign, test in (tests | {"=": operator.eq, "!=": operator.ne}).items():
        for limit in (0, 0.01, 0.125, 0.29, 1, 1.5):
            values = [100 * count / rows if rows else count for count in range(400)]
            expected = [test(round(value, 2), limit) for value in values]
            try:
                bounds = zones.monitors(zones.compared(sign, limit), None, scale)[""]
            except UnsupportedError:
                assert not any(expected) or (expected[0] and expected[-1] and not all(expected))
                continue
            low, high = bounds.get("min", 0), bounds.get("max", 1e9)
            assert [low <= value <= high for value in values] == expected, (sign, limit)


def test_a_file_keeps_every_byte_and_lends_the_checks_no_meaning(config):
    before = (
        f"\ufeff# ours\n{SOURCE}defaults:\n  where: amount > 10  # not tests\n"
        "  monitor: {min: 5, drift_duration: 3d}\ntables:\n  sales:\n    table: MAIN.orders\n"
        "    timestamp: created_at\n    slice_by: country\n    metrics:\n"
        "      row_count: row_count\n"
    ).replace("\n", "\r\n")
    config.write_bytes(before.encode())
    text = (
        "checks for orders:\n  - row_count = 1003\n  - missing_count(email) = 3\n"
        "  - duplicate_count(id) = 1\n  - duplicate_count(id) = 0\n  - min(amount):\n"
        "      warn: when < 0\n      fail: when < -1\n"
    )
    assert "+      row_count_2:" in soda(config, text, "--dry-run")
    assert config.read_bytes() == before.encode()
    checks = soda(config, text, "--json")
    after = config.read_bytes()
    assert after.startswith(before.encode())
    assert after.count(b"\n") == after.count(b"\r\n")
    assert orders.our_verdicts(config, checks, NOW) == ["pass", "pass", "pass", "fail", "warn"]

    assert soda(config, text).endswith("0 new metrics, and 6 there already.\n")
    assert config.read_bytes() == after
    config.write_bytes(edited := after.replace(b"max: 1003", b"max: 2000"))
    assert "sales.row_count_2 at dq.yaml:" in soda(config, text, "--strict", status=1)
    assert config.read_bytes() == edited


LEFT_OUT = {
    "row_count != 5": "both sides of a range",
    "row_count > ${LEAST}": "takes ${LEAST} from each scan",
    "missing_count(emial) = 0": 'Did you mean "email"?',
    "invalid_count(email) = 0": "does not say what is valid",
    "invalid_count(email) = 0: {valid format: money}": 'The format "money"',
    "missing_count(email) = 0: {filtr: a}": '"filtr" is not an option',
    "change avg last 7 for row_count < 5": "from the point before",
    "change for row_count between -1 and 9": "up and down differ",
    "schema: {fail: {when required column missing: [id]}}": "flags every change",
    "group by: {query: a}": "slice_by",
    "failed rows: {fail condition: nothing > 1}": "nothing",
    "freshness(created_at) > 1d": "not a threshold such as < 1d6h",
    "[row_count]": "expected a single value",
}


def test_what_has_no_like_is_listed_with_its_line_and_the_reason(config):
    lines = "".join(f"  - {check}\n" for check in LEFT_OUT)
    text = f"checks for orders:\n{lines}checks for gone: [row_count > 0]\nchekcs for orders: [a]\n"
    checks = soda(config, text, "--json")
    reasons = [*LEFT_OUT.values(), 'no table "gone"', "not a list of checks in a section"]
    for line, (check, reason) in enumerate(zip(checks, reasons, strict=True), 2):
        assert (check["file"], check["line"], check["outcome"]) == ("checks.yml", line, "left_out")
        assert reason in check["reasons"][0]
    assert config.read_text() == SOURCE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_with_no_file_and_no_warehouse_it_begins_one(config, encoding):
    config.unlink()
    text = (
        "---\r\nchecks for Orders:\r\n  - invalid_count(a) = 0:\r\n      valid values: [é, NO]\r\n"
    )
    config.with_name("checks.yml").write_bytes(codecs.encode(text, encoding))
    assert "warehouse was not asked" in run_import(config, ".", "--schema", "sales")
    (metric,) = read_offline(config).resolve().metrics.values()
    assert metric.name == "sales.Orders.invalid_count_a"
    assert "a IN ('é', 'NO')" in metric.measure.options["condition"]["sql"]
    assert "0 new metrics" in run_import(config, ".", "--schema", "sales")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("checks for a:\n\t- row_count > 0\n", "checks.yml:2: not valid YAML"),
        ("checks for a: []\nchecks for a: []\n", 'checks.yml:2: "checks for a" is already set'),
        ("models: []\n", "Run `dbt compile`"),
        ("a: b\n", "checks.yml:1: this is not SodaCL"),
    ],
)
def test_a_file_that_cannot_be_read_stops_it_all(config, text, cause):
    assert cause in soda(config, text, status=2)
    assert config.read_text() == SOURCE


def test_a_bigconfig(config):
    checks = run_import(config, orders.SAMPLES / "bigconfig.yml", "--json")
    assert [(each["line"], each["outcome"]) for each in checks] == [
        *[(20, "differs"), (25, "differs"), (31, "left_out"), (35, "carried"), (40, "left_out")],
        *[(43, "carried"), (47, "differs"), (50, "left_out"), (52, "left_out"), (56, "carried")],
    ]
    keys = {"type": "null_percent", "tags": ["Keys"], "monitor": {"max": 7}}
    window = {
        "timestamp": "created_at",
        "interval": "day",
        "window_type": "data_time",
        "lookback": "2d",
    }
    whole = {"scope": "full_table", "polling_interval": "day"}
    assert written(config, "customers") == {"id_few_nulls": keys | {"column": "id"} | whole}
    found = written(config)
    assert found["customer_id_few_nulls"] == keys | {"column": "customer_id"} | window
    assert found["count_rows"] == {
        "type": "row_count",
        "timestamp": "created_at",
        "slice_by": ["country"],
        "interval": "hour",
        "window_type": "data_time_window",
        "lookback": "3d",
        "polling_interval": "day",
        "monitor": {"sensitivity": "high", "direction": "down"},
    }
    assert found["email_few_nulls"] == {
        "type": "null_percent",
        "column": "email",
        "schedule": "triggered",
        "scope": "full_table",
        "where": "(country = 'DE' or country = 'FR') AND (amount > 0)",
        "owner": "ann@example.com",
        "monitor": {"max": 7},
    }
    assert found["created_at_hours_since_max_timestamp"]["monitor"] == {"max": 5400}
    assert found["status_percent_value_in_list"]["monitor"] == {"min": 100}
    assert "orders_copy" not in config.read_text()
    assert "0 new metrics" in run_import(config, orders.SAMPLES / "bigconfig.yml")


def generic(kind, node, column=None, config=None, **arguments):
    namespace, _, name = kind.rpartition(".")
    given = {"model": f"{{{{ ref('{node['name']}') }}}}", **arguments}
    given |= {"column_name": column} if column else {}
    return model(
        f"{kind.replace('.', '_')}_{column}",
        node,
        kind="test",
        config=config,
        original_file_path="models/schema.yml",
        column_name=column,
        test_metadata={"name": name, "namespace": namespace or None, "kwargs": given},
    )


def test_dbt_utils_and_elementary(config, tmp_path):
    table = model("orders", config={"elementary": {"timestamp_column": "created_at"}})
    volume = {
        "time_bucket": {"period": "hour", "count": 1},
        "anomaly_direction": "drop",
        "ignore_small_changes": {"drop_failure_percent_threshold": 20},
        "fail_on_zero": True,
    }
    tests = [
        generic("dbt_utils.accepted_range", table, "amount", max_value=1000, inclusive=False),
        generic("dbt_utils.expression_is_true", table, "amount", expression=">= -1"),
        generic("dbt_utils.unique_combination_of_columns", table, combination_of_columns=["id"]),
        generic("elementary.volume_anomalies", table, None, {"severity": "WARN"}, **volume),
        generic("elementary.column_anomalies", table, "note", where_expression="amount > 0"),
        generic("elementary.dimension_anomalies", table, time_bucket={"period": "day", "count": 2}),
        generic("dbt_expectations.expect_anything", table),
    ]
    write_project(tmp_path / "dbt", table, *tests)
    (tmp_path / "dbt" / "dbt_project.yml").write_text(
        "name: shop\nvars: {anomaly_sensitivity: 4}\n"
    )
    columns = [{"name": "note", "tests": ["elementary.column_anomalies"]}]
    schema = {"models": [{"name": "orders", "columns": columns}]}
    (tmp_path / "dbt" / "models" / "schema.yml").write_text(json.dumps(schema, indent=1))
    *checks, on_note = run_import(config, "dbt", "--json")
    assert (on_note["file"], on_note["line"]) == ("dbt/models/schema.yml", 9)
    assert "fail_on_zero is not carried over" in checks[3]["differences"]
    assert checks[4]["reasons"] == ["There is no interval of 2 days."]
    assert "Run `dbt compile`" in checks[5]["reasons"][0]
    found = written(config)
    assert found["volume_anomalies"] == {
        "type": "row_count",
        "timestamp": "created_at",
        "interval": "hour",
        "monitor": {
            "sensitivity": "low",
            "direction": "down",
            "min_change": "20%",
            "severity": "warn",
        },
    }
    assert [name.removeprefix("orders.note_") for name in on_note["added"]] == [
        *("null_count", "null_percent", "min_length", "max_length", "average_length"),
        *("missing_count", "missing_percent"),
    ]
    assert found["note_missing_count"]["where"] == "amount > 0"
    exact = {name.partition(".")[2] for check in checks[:3] for name in check["added"]}
    content = yaml.safe_load(config.read_text())
    content["tables"]["orders"]["metrics"] = {key: found[key] for key in exact}
    config.write_text(yaml.safe_dump(content))
    assert orders.our_verdicts(config, checks[:3], NOW) == ["fail", "pass", "fail"]
