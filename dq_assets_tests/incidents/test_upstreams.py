"""Where a table's upstreams come from, short of Dagster and dbt, and how they are drawn."""

import re

import pytest

from dq_assets.service.lineage.graph import load_lineage
from dq_assets_tests.incidents.pipeline import DIAMOND, ROWS
from dq_assets_tests.web.hosting import Hosted


def upstream_of(pipeline, table):
    with pipeline.workspace() as workspace, workspace.store.read() as db:
        lineage = load_lineage(workspace, db)
    return [lineage.nodes[name].label for name in lineage.upstream_of(table)]


@pytest.mark.parametrize(
    ("upstreams", "message"),
    [
        ({"orders": [], "mart": ["order"]}, 'there is no table "order". Did you mean "orders"?'),
        ({"mart": ["mart"]}, "cannot be built from itself: mart <- mart."),
        ({"a": ["c"], "b": ["a"], "c": ["b"]}, "cannot be built from itself: a <- c <- b <- a."),
    ],
)
def test_unknown_names_and_cycles_are_refused_at_their_line(pipeline, upstreams, message):
    pipeline.lay(upstreams)
    [(line, cause)] = re.findall(r"dq.yaml:(\d+): (.*)", pipeline.dq("plan", status=2).stderr)
    assert cause.endswith(message)
    assert pipeline.config.read_text().splitlines()[int(line) - 1].strip() in (
        "upstream:",
        "- order",
    )


def test_views_are_read_daily_and_when_a_table_is_added(pipeline):
    pipeline.sql("CREATE VIEW staged AS SELECT * FROM orders")
    pipeline.sql("CREATE VIEW mart AS SELECT * FROM staged")
    pipeline.lay({"mart": []})
    pipeline.read(1)
    assert upstream_of(pipeline, "mart") == ["staged", "orders"]
    pipeline.sql("DROP VIEW mart")
    pipeline.sql("CREATE VIEW mart AS SELECT * FROM orders")
    pipeline.read(24)
    assert upstream_of(pipeline, "mart") == ["staged", "orders"]
    pipeline.read(25)
    assert upstream_of(pipeline, "mart") == ["orders"]
    pipeline.lay({"mart": [], "source": []}, source={"table": "orders"})
    pipeline.read(26)
    assert upstream_of(pipeline, "mart") == ["source"]


@pytest.mark.slow
def test_what_is_written_wins_over_a_view_that_would_close_a_cycle(pipeline):
    pipeline.sql("CREATE VIEW mart AS SELECT * FROM orders")
    pipeline.lay({"mart": [], "orders": ["mart"]})
    pipeline.read(1)
    assert (upstream_of(pipeline, "orders"), upstream_of(pipeline, "mart")) == (["mart"], [])
    assert re.search(
        r"dq.yaml:\d+: warning: .*orders <- mart <- orders", pipeline.dq("validate").stdout
    )


def test_the_page_draws_the_story_and_the_api_has_its_facts(pipeline):
    name = "<img src=x onerror=alert(1)>"
    metrics = {"rows": ROWS, "columns": {"type": "schema", "scope": "full_table"}}
    pipeline.lay({"raw": [], **DIAMOND, "orders": ["raw"]}, raw={"metrics": metrics})
    pipeline.sql(f'CREATE VIEW "{name}" AS SELECT * FROM mart')
    pipeline.put("raw orders left right mart", "333")
    pipeline.put("orders left mart", "6", 2)
    pipeline.read(2)
    pipeline.read(3)
    site, [group] = Hosted(pipeline, "2026-03-02T03:05"), pipeline.groups()
    page = site.http.get(f"/dq/incidents/{group.id}").text
    assert sorted(re.findall(r'class="node is-(\w+).*?class="name"[^>]*>([^<]*)', page, re.S)) == [
        ("affected", "left"),
        ("affected", "mart"),
        ("at_risk", "&lt;img src=x…=alert(1)&gt;"),
        ("healthy", "raw"),
        ("healthy", "right"),
        ("root", "orders"),
    ]
    assert name not in page
    assert page.count('class="is-carrier') == 2
    facts = site.json(f"incidents/{group.id}")["lineage"]
    assert facts == pipeline.hook.received[0]["lineage"]
    assert [each["name"] for each in facts["at_risk"]] == [name]


@pytest.mark.slow
def test_a_change_of_schema_upstream_is_named(pipeline):
    metrics = {"columns": {"type": "schema", "scope": "full_table"}}
    pipeline.lay({"orders": [], "mart": ["orders"]}, orders={"metrics": metrics})
    pipeline.put("mart", "33333n")
    pipeline.read(1)
    pipeline.sql("ALTER TABLE orders ADD COLUMN mail text")
    pipeline.read(2)
    pipeline.dq("incidents", "accept", pipeline.groups()[0].id, now="2026-03-02T02:05")
    pipeline.read(6)
    notice = pipeline.hook.received[-1]
    assert notice["table"] == "mart"
    assert "Just before: orders: The columns changed: mail was added." in notice["text"]
