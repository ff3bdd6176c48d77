"""An edit gives one metric its settings and changes no other, however the file is written."""

import os
import random
from dataclasses import replace

import pytest
import yaml

from dq_assets.config import read_config
from dq_assets.config.edits.monitors import Proposal, edit_for
from dq_assets.config.monitors import override_monitor
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.service.investigating.proposals import instruction
from dq_assets_tests.support.manifests import model, write_project
from dq_assets_tests.support.pasting import paste

COLUMNS = [
    Column("at", "timestamp", ColumnKind.TIMESTAMP),
    Column("id", "int", ColumnKind.NUMBER),
    Column("Net [€]", "int", ColumnKind.NUMBER),
]
CATALOGS = {"shop": dict.fromkeys(["orders", "sales.orders", "users"], COLUMNS)}
SETTINGS = [
    {"max": "500"},
    {"min": "-1.5", "max_change_percent": "10%"},
    {"direction": "up", "drift_duration": "2h"},
    {"holidays": ["NO", "2026-12-24"]},
    {"exclude": ["2026-03-01", {"from": "2026-04-01T10:00", "to": "2026-04-03"}]},
    {"holidays": ["none", "US"]},
    {"min": "none", "max": "none", "max_change_percent": "none", "sensitivity": "high"},
]
SOURCES = "sources: {shop: shop.db}\n"
LAYOUTS = {
    "blocks": """\
defaults:
    monitor: {holidays: DE, direction: down}
tables:
    orders:   # Größe ✓ 🙂
        timestamp: at
        metrics:
            short: row_count  # a remark
            flow: {type: row_count, monitor: {sensitivity: low, exclude: 2026-01-01}, }
            "off": {type: row_count, monitor: none}
            empty:
                type: row_count
                monitor:
            folded:
                type: row_count
                where: |
                    id in (1, 2)
                    # and no comment

            # About the next one.
            full:
                monitor:
                    sensitivity: low  # tried in March
                    holidays: []
                    exclude:
                    - [2026-01-01, 2026-01-03]
                    - from: 2026-02-01
                      to: 2026-02-02
                type: row_count
            variable:
                type: row_count
                monitor:
                    max: ${MOST:-900}""",
    "anchors": """\
x-calm: &calm {sensitivity: low}
tables:
  orders: &table
    timestamp: at
    metrics: &metrics
      a: &a
        type: row_count
        monitor: &own
          sensitivity: high
      b: *a
      c: {<<: *a, where: id > 1}
      d: {type: row_count, monitor: *calm}
      e: {type: row_count, monitor: {<<: [*own, *calm], direction: up}}
      f: {type: row_count, monitor: {max: &most 700}}
      g: {type: row_count, monitor: {max: *most}}
  users: *table
  more:
    <<: *table
    interval: hour
  other:
    metrics: *metrics
""",
    "rules": """\
defaults: {monitor: {holidays: DE}}
tables:
  users: {interval: week, monitor: {direction: down}, metrics: {mine: row_count}}
rules:
- &first
  timestamp_columns: [at]
  interval: hour
  owner: data@example.com
  metrics:
    rows: row_count
    matches:
      type: match_count
      column: id
      where: id in (1, 2)
      condition:
        in: [1, 2]
- tables: "*orders"
  monitor: {sensitivity: low}
- column_type: number
  exclude_tables: users
  metrics: {nulls: {type: null_percent, monitor: {sensitivity: high}}}
- <<: *first
  tables: sales.orders
  interval: day
""",
    "one rule": "rules:\n  metrics:\n    rows: row_count\n",
    "one line": "rules: [{metrics: {rows: row_count}}]\ntables: {t: {metrics: {m: schema}}}\n",
    "windows": "tables:\r\n  t:\r\n    metrics:\r\n      m:\r\n        type: row_count\r\n",
}


def facts(metric):
    monitor = metric.monitor
    if monitor and monitor.is_manual:
        monitor = replace(monitor, sensitivity="medium")
    return metric.definition(), metric.timing, monitor, metric.owners, metric.tags, metric.table


def load(folder):
    config = read_config(folder)
    return config, config.resolve(CATALOGS)


def keep(folder, name, settings, is_beside=False, then=lambda: None):
    """Make the edit, check the outcome, and return the edit."""
    config, project = load(folder)
    metric = project.metrics[name]
    wanted = replace(metric, monitor=override_monitor(metric, settings))
    edit = edit_for(config, project, CATALOGS, Proposal(wanted, settings, is_beside))
    paste(
        folder, edit.file, [(instruction(edit.file, c), c.removed, c.added) for c in edit.changes]
    )
    then()
    expected = project.metrics | {name + "_bounds" * is_beside: wanted}
    found = {name: facts(each) for name, each in load(folder)[1].metrics.items()}
    assert found == {name: facts(each) for name, each in expected.items()}, edit
    yaml.safe_load((folder / edit.file).read_bytes())
    return edit


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("rounds", [1, pytest.param(6, marks=pytest.mark.slow)])
def test_each_metric_of_a_file_is_changed_alone(tmp_path, layout, rounds):
    chance, text = random.Random(rounds), LAYOUTS[layout]
    content = (SOURCES.replace("\n", "\r\n") if "\r" in text else SOURCES) + text
    (tmp_path / "dq.yaml").write_bytes(content.encode())
    names = list(load(tmp_path)[1].metrics)
    for name in names * rounds:
        (tmp_path / "dq.yaml").write_bytes(content.encode())
        keep(tmp_path, name, chance.choice(SETTINGS))
        keep(tmp_path, chance.choice([name, chance.choice(names)]), chance.choice(SETTINGS))
        if rounds > 1:
            keep(tmp_path, chance.choice(names), {"max": "1e6"}, is_beside=True)


def test_an_edit_is_small_and_keeps_remarks(tmp_path):
    (tmp_path / "dq.yaml").write_text(SOURCES + LAYOUTS["blocks"])
    assert keep(tmp_path, "orders.full", {"max": "5"}).changes == [
        (23, [" " * 20 + "sensitivity: low  # tried in March"], []),
        (29, [], [" " * 20 + "max: 5"]),
    ]
    assert keep(tmp_path, "orders.full", {"max": "5"}).changes == []
    [change] = keep(tmp_path, "orders.short", {"max": "5"}).changes
    assert change.added == [" " * 12 + "short: {type: row_count, monitor: {max: 5}}  # a remark"]


def test_a_rule_in_an_include_gets_one_beside_it_which_is_then_changed(write, tmp_path):
    write("sources: {shop: shop.db, crm: crm.db}\ninclude: teams/*.yaml")
    text = "defaults: {interval: week}\nrules:\n  - columns: [id, net*]\n    metrics: {sum: sum}\n"
    write(text, "teams/sales.yaml")
    edit = keep(tmp_path, "orders.id_sum", {"min": "1"})
    assert edit.file == os.path.join("teams", "sales.yaml")
    assert edit.changes[0].added == [
        "  - source: shop",
        "    tables: [orders]",
        "    exclude_tables: [sales.orders]",
        "    columns: [id]",
        "    metrics:",
        "      sum: {type: sum, monitor: {min: 1}}",
    ]
    assert keep(tmp_path, "orders.id_sum", {"min": "2"}).changes[0][:2] == (
        10,
        ["      sum: {type: sum, monitor: {min: 1}}"],
    )
    keep(tmp_path, "users.id_sum", {"min": "3"}, is_beside=True)


def test_tables_that_no_glob_tells_apart_get_no_wrong_edit(write):
    config = read_config(write(SOURCES + LAYOUTS["one rule"]))
    catalogs = {"shop": dict.fromkeys(["orders", '"Orders"'], COLUMNS)}
    project = config.resolve(catalogs)
    with pytest.raises(DqError, match="No rule can tell orders from Orders"):
        edit_for(config, project, catalogs, Proposal(project.metrics["orders.rows"], {"max": "1"}))


PROPERTIES = """\
models:
  - name: orders
    config:
      meta:
        dq:
          timestamp: at
          metrics:
            rows: {type: row_count, where: "id <> '${x}'", monitor: {holidays: ["NO"]}}
"""


def test_a_metric_in_a_models_properties_is_changed_there(write, tmp_path):
    def parse():
        [entry] = yaml.safe_load(properties.read_text())["models"]
        write_project(tmp_path / "dbt", model("orders", dq=entry["config"]["meta"]["dq"]))

    properties = write(PROPERTIES, "dbt/models/schema.yml")
    write("sources: {shop: {dbt: dbt}}\n")
    parse()
    for settings in SETTINGS:
        edit = keep(tmp_path, "orders.rows", settings, then=parse)
        assert (edit.file, "dbt parse" in edit.note) == ("dbt/models/schema.yml", True)


@pytest.mark.parametrize("tables", ["", "tables:\n  orders:\n", "include: more.yaml\n"])
@pytest.mark.parametrize("file", ["models/orders.sql", "dbt_project.yml"])
def test_a_metric_in_dbts_code_or_folder_is_written_out(write, tmp_path, file, tables):
    meta = yaml.safe_load(PROPERTIES)["models"][0]["config"]["meta"]
    write_project(tmp_path / "dbt", *(model(name, dq=meta["dq"]) for name in ("orders", "users")))
    project = yaml.safe_dump({"name": "shop", "profile": "shop", "models": {"+meta": meta}})
    write(project if file.endswith(".yml") else f"{{{{ config(meta={meta}) }}}}", f"dbt/{file}")
    write("defaults: {interval: week}\ntables: {orders: {owner: sales}}", "more.yaml")
    write("sources: {crm: crm.db, shop: {dbt: dbt}}\n" + tables)
    edit = keep(tmp_path, "orders.rows", {"max": "5", "holidays": ["US"]})
    assert edit.file == ("more.yaml" if "include" in tables else "dq.yaml")
    assert f"dbt/{file}" in edit.note
    keep(tmp_path, "orders.rows", {"max": "6"})
