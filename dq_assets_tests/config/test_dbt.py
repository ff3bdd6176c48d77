"""Tables take their facts from a dbt project's files."""

import os

import pytest
from sqlalchemy.engine import make_url

from dq_assets.config import read_config
from dq_assets.config.dbt import projects
from dq_assets.core.columns import Column, ColumnKind
from dq_assets_tests.support.manifests import model, write_project

SOURCE = "sources: {shop: {dbt: dbt}}\n"
ROWS = {"metrics": {"rows": "row_count"}}


@pytest.fixture
def dbt(tmp_path):
    return lambda *nodes, **more: write_project(tmp_path / "dbt", *nodes, **more)


def test_dq_yaml_wins_over_meta_and_meta_over_dbts_own_facts(dbt, load):
    meta = {"owner": "ana", "tags": "b", "interval": "week", "timestamp": "at"}
    meta["metrics"] = {"rows": "row_count", "odd": {"type": "row_count", "monitor": {"max": 5}}}
    dbt(model("fct", dq=meta, tags=["a"], schema="My Marts", description="Orders"))
    project = load(
        SOURCE + "defaults: {owner: all, tags: z}\n"
        "tables: {fct: {interval: hour, asset: x/y, metrics: {rows: schema}}}"
    )
    rows, odd = project.metrics["fct.rows"], project.metrics["fct.odd"]
    assert (rows.measure.type, odd.timing.grid.interval.value) == ("schema", "hour")
    assert (odd.owners, odd.tags) == (("ana",), ("z", "a", "b"))
    table = odd.table
    assert (table.relation, table.description) == ('"My Marts".fct', "Orders")
    assert (table.asset, table.triggered_by) == (("x", "y"), (("x", "y"),))
    # If dbt stops running, that must still be noticed.
    assert not odd.timing.is_triggered


def test_rules_keep_their_tables_and_can_choose_dbts(dbt, load):
    raw = model("fct", unique_id="seed.shop.fct", kind="seed", schema="raw", package_name="lib")
    dbt(raw, model("fct", raw, tags=["gold"]))
    columns = [Column("id", "int", ColumnKind.NUMBER)]
    project = load(
        "sources: {shop: {dbt: {path: dbt, key_prefix: dw}}}\n"
        "rules: [{metrics: {rows: row_count}}, {tables: 'dbt:*', metrics: {layout: schema}}]",
        catalogs={"shop": dict.fromkeys(["fct", "raw.fct", "ana.fct"], columns)},
    )
    assert {*project.metrics} == {
        *("fct.rows", "fct.layout", "raw.fct.rows", "raw.fct.layout", "ana.fct.rows")
    }
    rows = project.metrics["fct.rows"]
    assert (rows.table.asset, rows.table.upstream, rows.tags) == (
        ("dw", "fct"),
        ("raw.fct",),
        ("gold",),
    )
    assert project.tables["ana.fct"].asset is None


def test_models_without_a_table(dbt, load, refusal):
    dbt(
        model("step", config={"materialized": "ephemeral"}),
        disabled=[model("off"), model("unseen", dq=ROWS)],
    )
    (metric,) = load(SOURCE + "tables: {off: {metrics: {rows: row_count}}}").metrics.values()
    assert (metric.name, metric.paused, metric.table.asset) == ("off.rows", True, None)
    assert refusal(SOURCE + "tables: {step: {}}").startswith('dq.yaml:2: "step" is an ephemeral')


@pytest.mark.parametrize(
    ("file", "text", "line"),
    [
        (
            "models/schema.yml",
            "models:\n- name: other\n  meta: {dq: {}}\n- name: fct\n  config:\n    meta:\n"
            "      dq:\n        metrics:\n          rows:\n            type: row_cuont\n",
            10,
        ),
        ("models/fct.sql", "{{ config(\n  meta={'dq': {}}\n) }}", 2),
        (
            "dbt_project.yml",
            "profile: shop\nmodels:\n  a:\n    +meta: {dq: {paused: true}}\n"
            "  b:\n    +meta: {dq: {metrics: {rows: {type: row_cuont}}}}",
            6,
        ),
    ],
)
def test_a_mistake_in_meta_is_shown_where_it_was_written(dbt, write, refusal, file, text, line):
    dbt(model("fct", dq={"metrics": {"rows": {"type": "row_cuont"}}}))
    write(text, f"dbt/{file}")
    said = refusal(SOURCE)
    assert said.startswith(f"dbt/{file}:{line}: ")
    assert '"row_count"' in said


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, 'no such file. "dbt parse"'),
        ('{"metadata": {', "not whole JSON"),
        ("[]", "not a dbt manifest"),
        ('{"metadata": {"dbt_schema_version": "x/manifest/v12.json"}}', "not as dbt writes it"),
    ],
)
def test_a_bad_manifest_is_refused_unless_a_good_one_was_kept(dbt, write, refusal, content, said):
    def spoil():
        manifest.write_text(content) if content else manifest.unlink()

    manifest = dbt(model("fct", dq=ROWS))
    spoil()
    assert said in refusal(SOURCE)

    dbt(model("fct", dq=ROWS))
    path = write(SOURCE)
    path.with_name(".dq").mkdir()
    read_config(path)
    spoil()
    config = read_config(path)
    assert [*config.resolve().metrics] == ["fct.rows"]
    assert said in config.dbt["shop"].warnings()[0]


def test_a_manifest_is_parsed_once_and_an_outdated_one_is_named(dbt, write, monkeypatch):
    manifest, path = dbt(model("fct", dq=ROWS)), write(SOURCE)
    path.with_name(".dq").mkdir()
    first = read_config(path)
    assert (first.dbt["shop"].warnings(), manifest in first.project.files) == ([], True)
    with monkeypatch.context() as patch:
        patch.delattr(projects, "read_manifest")
        assert read_config(path).resolve().tables == first.resolve().tables

    dbt(model("renamed", dq=ROWS))
    os.utime(write("select 1", "dbt/models/new.sql"), (2**32, 2**32))
    config = read_config(path)
    assert [*config.tables] == ["renamed"]
    assert config.dbt["shop"].warnings()[0].startswith("models/new.sql changed after")


PROFILES = """
    shop:
      target: "{{ env_var('STAGE', 'dev') }}"
      outputs:
        dev:
          {type: postgres, host: db, user: me, dbname: shop, sslmode: require,
           port: "{{ env_var('PORT', 5433) | as_number }}", pass: "{{ env_var('PASS') }}"}
        snow: {type: snowflake, account: ab-12, user: me, database: D, schema: S, role: R}
        big: {type: bigquery, method: service-account, project: p, dataset: d, keyfile: /k.json}
        bricks: {type: databricks, host: h, token: dapi1234, http_path: /w, catalog: c}
        robot: {type: databricks, host: h, http_path: /w, client_id: i, client_secret: dose1234}
        odd: {type: exasol}
"""


@pytest.mark.parametrize(
    ("target", "url"),
    [
        ("", "postgresql+psycopg2://me:p%40ss%2Fw%3Ard@db:5433/shop?sslmode=require"),
        ("snow", "snowflake://me@ab-12/D/S?role=R"),
        ("big", "bigquery://p/d?credentials_path=/k.json"),
        ("bricks", "databricks://token:dapi1234@h?http_path=/w&catalog=c"),
        ("robot", "databricks://token@h?http_path=/w&client_id=i&client_secret=dose1234"),
    ],
)
def test_the_connection_is_the_profiles(dbt, write, load, target, url):
    dbt(), write(PROFILES, "dbt/profiles.yml")
    os.environ.update({"STAGE": target} if target else {"PASS": "p@ss/w:rd"})
    project = load(SOURCE)
    assert make_url(project.sources["shop"].url) == (expected := make_url(url))
    assert not expected.password or project.redact(expected.password) == "***"


def test_a_profile_that_cannot_be_used_says_why_and_quotes_nothing(dbt, write, refusal):
    dbt(), write(PROFILES, "dbt/profiles.yml")
    assert "the environment variable PASS is not set" in refusal(SOURCE)
    assert 'type "exasol"' in refusal("sources: {shop: {dbt: {path: dbt, target: odd}}}")
    assert 'Did you mean "snow"?' in refusal("sources: {shop: {dbt: {path: dbt, target: snoww}}}")
    write("shop:\n  password: hunter2: x", "dbt/profiles.yml")
    assert refusal(SOURCE).endswith("profiles.yml:2: not valid YAML.")
