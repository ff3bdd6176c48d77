"""`dq diff` and `dq validate --offline`, as on a pull request: no warehouse, store or secret."""

import json
import os

import pytest
from click.testing import CliRunner

from dq_assets.cli import dq
from dq_assets_tests.support.manifests import model, write_project

OLD = """
sources:
  shop: "${SHOP_URL}"
  lake: {url: "postgresql://app:${PASSWORD}@db:${PORT}/lake", max_connections: "${MANY}"}
  exports: data/exports
channels: {team: "${SLACK_URL}", pager: {webhook: "${PAGER_URL}"}}
base_url: ${SITE}
tables:
  orders:
    source: shop
    timestamp: created_at
    backfill: 10d
    notify: [team, "${OTHER_URL}"]
    metrics:
      rows: row_count
      total: {type: sum, column: amount, monitor: {max: "${LIMIT}"}}
      slow: {type: percentile, column: seconds, percentile: "${RANK}"}
      size: {type: row_count, scope: full_table}
      layout: schema
      gap: {type: compare, metric: rows, to: total}
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.environ["PAGER_URL"] = ""

    def run(*words, new=OLD, old=OLD, status=0):
        (tmp_path / "dq.yaml").write_text(new)
        (tmp_path / "old.yaml").write_text(old)
        before = sorted(tmp_path.rglob("*"))
        result = CliRunner().invoke(
            dq, [*words, "--now", "2026-03-15T12:00"], catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        assert sorted(tmp_path.rglob("*")) == before
        return json.loads(result.stdout) if "--json" in words else result.output

    return run


def names(entries):
    return [each["metric"].removeprefix("orders.") for each in entries]


def test_it_says_what_is_added_renamed_retired_backfilled_and_judged_again(run):
    new = (
        OLD.replace("rows: row_count", "n: {type: row_count, renamed_from: rows, backfill: 15d}")
        .replace("metric: rows", "metric: n")
        .replace("column: amount, monitor: {", "column: amount, owner: ann, monitor: {min: 1, ")
        .replace("column: seconds", "column: minutes")
        .replace("scope: full_table", "scope: full_table, where: paid")
        .replace("layout: schema", "columns_: schema")
    )
    found = run("diff", "old.yaml", "--json", new=new)
    assert found["added"] == [{"metric": "orders.columns_", "place": "dq.yaml:19"}]
    assert found["renamed"] == [{"metric": "orders.n", "from": "orders.rows"}]
    assert [list(each.values()) for each in found["retired"]] == [
        ["orders.slow", "redefined", ["column"], True],
        ["orders.size", "redefined", ["where"], False],
        ["orders.layout", "removed", [], False],
    ]
    assert [(each["windows"], each["from"][:10]) for each in found["backfilled"]] == [
        (5, "2026-02-28"),
        (10, "2026-03-05"),
    ]
    assert found["rejudged"] == [{"metric": "orders.total", "settings": ["min"]}]
    assert {"name": "orders.total", "settings": ["owner"]} in found["changed"]
    text = run("diff", "old.yaml", new=new)
    assert text.startswith("Retires full-table history, which cannot be rebuilt (2)\n")
    assert "orders.columns_ measures what orders.layout did" in text
    assert "LIMIT, MANY" in text
    # The line stays, and says nothing more. Going back is a rename too.
    assert run("diff", "old.yaml", new=new, old=new).startswith("No metric")
    assert names(run("diff", "old.yaml", "--json", old=new)["renamed"]) == ["rows"]


def test_a_new_default_timestamp_retires_nothing(run):
    found = run("diff", "old.yaml", "--json", new=OLD.replace("created_at", "updated_at"))
    assert found["retired"] == []
    assert "orders.rows keeps its timestamp" in found["notes"][0]


def test_it_says_what_it_cannot_know(run, tmp_path):
    (tmp_path / "team.yaml").write_text("tables: {}")
    old = f"{OLD}include: team.yaml\nrules:\n  - metrics: {{fresh: row_count}}\n"
    text = run("diff", "old.yaml", old=old, new=old.replace("fresh", "count"))
    assert "The rule at dq.yaml:23 of the new file is new or changed" in text
    assert "Both versions read team.yaml" in text


def test_a_broken_old_file_is_named_as_such(run):
    text = run("diff", "old.yaml", old=OLD.replace("backfill", "backfil"), status=2)
    assert "The old configuration, old.yaml, does not load:\nold.yaml:12: unknown setting" in text


def test_validate_offline_finds_mistakes_and_lists_what_it_passed_over(run):
    text = run("validate", "--offline", new=f"{OLD}rules: [{{metrics: {{n: row_count}}}}]")
    assert "6 metrics on 1 table: valid, as far as can be told offline." in text
    assert "What the rules match is not known" in text
    assert "PAGER_URL" in text
    wrong = OLD.replace("to: total", "to: totl")
    assert 'dq.yaml:20: to: there is no metric "totl"' in run(
        "validate", "--offline", new=wrong, status=2
    )


def test_neither_a_plugin_nor_a_dbt_project_leaves_a_file_or_needs_a_profile(run, tmp_path):
    write_project(tmp_path / "dbt", model("orders", dq={"metrics": {"rows": "row_count"}}))
    (tmp_path / "dbt" / "profiles.yml").unlink()
    (tmp_path / ".dq").mkdir()
    (tmp_path / "types.py").write_text("")
    new = "sources: {shop: {dbt: dbt}}\nplugins: types.py\n"
    assert "1 metric on 1 table: valid" in run("validate", "--offline", new=new)


def test_a_table_under_another_name_gets_one_note(run):
    new = OLD.replace("  orders:\n", "  sales:\n    table: orders\n")
    notes = run("diff", "old.yaml", "--json", new=new)["notes"]
    assert [each for each in notes if "renamed_from" in each] == [
        "sales measures what orders did. To keep its history, add renamed_from."
    ]
