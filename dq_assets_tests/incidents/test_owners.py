"""Owners and tags in notices, listings and Dagster; and who an incident is assigned to."""

import pytest
from dagster import AssetKey, AssetSelection

from dq_assets import build_definitions
from dq_assets.orchestration.definitions.building import metric_assets
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets_tests.incidents.test_mutes import CHAIN, edit


@pytest.fixture
def teams(pipeline, other_hook):
    """Each table has an owner, and each owner a channel."""
    channels = {
        "shop": {"webhook": pipeline.hook.url, "owners": ["shop"]},
        "finance": {"webhook": other_hook.url, "owners": ["finance"]},
    }
    orders, mart = {"owner": "shop", "tags": ["raw"]}, {"owner": "finance", "tags": ["gold"]}
    pipeline.lay(CHAIN, channels, orders=orders, mart=mart)
    pipeline.put("orders mart", "333333")
    pipeline.read(1)
    return pipeline


def test_each_owner_hears_of_their_own_part_of_a_group(teams, other_hook):
    teams.put("orders", "1", first=1)
    teams.put("mart", "11", first=1)
    assert teams.read(2) == ["opened"]
    [shop], [finance] = teams.hook.received, other_hook.received
    assert shop["incident"] == finance["incident"]
    assert [(each["table"], each["owners"], each["tags"]) for each in (shop, finance)] == [
        ("orders", ["shop"], ["raw"]),
        ("mart", ["finance"], ["gold"]),
    ]
    assert "It follows from orders.rows" in finance["text"]
    [group] = teams.json("incidents", "owner:finance")
    assert (group["owners"], group["tags"]) == (["shop", "finance"], ["raw", "gold"])
    assert "shop, finance" in teams.dq("incidents").stdout
    assert (teams.read(3), other_hook.events) == (["recovered"], ["opened", "worsened"])
    assert (teams.read(4), other_hook.events[2:]) == ([], ["recovered"])


@pytest.mark.slow
def test_an_open_incident_goes_with_its_table_to_a_new_owner(teams, other_hook):
    teams.put("orders", "1", first=1)
    teams.read(2)
    edit(teams, lambda content: content["tables"]["orders"].update(owner="finance"))
    assert (teams.read(2.5), other_hook.events) == (["closed"], ["opened"])
    assert teams.hook.received[-1]["text"].startswith("It goes on, but this channel no longer")


@pytest.mark.slow
def test_a_failure_names_its_owners(teams, other_hook):
    teams.sql("DROP TABLE mart")
    teams.check(2, 3)
    [failing] = other_hook.received
    assert (failing["owners"], failing["tags"], teams.hook.events) == (["finance"], ["gold"], [])


def assignees(story, *words):
    return [group["assignees"] for group in story.json("incidents", *words)]


def test_assigning_and_unassigning(teams):
    teams.put("orders mart", "1", first=1)
    teams.read(2)
    teams.dq("incidents", "assign", 1, "--by", "on-call")
    assert "on-call" in teams.dq("incidents", "--assignee", "on-call").stdout
    for _ in range(2):
        teams.dq("incidents", "assign", 2, "--to", "billing", "--by", "on-call")
    assert [assignees(teams, "--assignee", name) for name in ("billing", "on-call", "none")] == [
        [["billing"]],
        [],
        [],
    ]
    teams.read(3)
    assert teams.hook.received[-1]["assignees"] == ["billing"]
    for name in ("none", " ", "a\nb", "x" * 101):
        teams.dq("incidents", "assign", 1, "--to", name, status=2)
    teams.dq("incidents", "unassign", 1, 99, status=2)
    teams.dq("incidents", "unassign", 1, "--by", "billing", "--note", "Not ours")
    assert assignees(teams, "--assignee", "none") == [[]]
    timeline = teams.json("incidents", "show", 1)["timeline"]
    assert [(e["event"], e["by"], e["detail"], e["note"]) for e in timeline if e["by"]] == [
        ("assigned", "on-call", "To on-call.", None),
        ("assigned", "on-call", "To billing.", None),
        ("unassigned", "billing", "It was with billing.", "Not ours"),
    ]


@pytest.mark.slow
def test_an_assignee_outlives_a_new_root_and_a_rename(teams):
    teams.put("orders mart", "1", first=1)
    teams.read(2, "mart")
    teams.dq("incidents", "assign", 1, "--to", "billing")
    teams.read(2)

    def rename(content):
        metrics = content["tables"]["mart"]["metrics"] = dict(content["tables"]["mart"]["metrics"])
        metrics["count"] = metrics.pop("rows") | {"renamed_from": "rows"}

    edit(teams, rename)
    teams.read(2.5)
    assert teams.reach() == [("orders", "mart")]
    assert assignees(teams, "mart.count", "--assignee", "billing") == [["billing"]]


@pytest.mark.slow
def test_an_assignee_outlives_a_merge_and_a_split(pipeline):
    pipeline.lay({"orders": []})
    pipeline.put("orders", "31311")
    pipeline.check(1, 2, 3, 4)
    assert assignees(pipeline) == [[], []]
    pipeline.dq("incidents", "assign", 1, "--to", "billing")
    pipeline.put("orders", "1", first=2)
    pipeline.read(5)
    assert assignees(pipeline) == [["billing"]]
    pipeline.put("orders", "31331", first=0)
    pipeline.put("orders", "1", first=5)
    pipeline.read(6)
    assert assignees(pipeline) == [["billing"], ["billing"]]


@pytest.mark.filterwarnings("ignore::dagster.BetaWarning")
def test_dagster_takes_any_owner_and_tag(pipeline):
    owners = ["data@example.com", "team:shop", "Data Platform", "a@example.technology", "team:"]
    tags = ["pii", "tier 1", "dagster/kind/sql", "qualité", "财务", "销售", "x" * 80, "x" * 81, "?"]
    pipeline.lay(CHAIN, orders={"owner": owners, "tags": tags})
    guest = build_definitions(pipeline.config).resolve_asset_graph()
    with pipeline.workspace() as workspace:
        own = metric_assets(Namespace(workspace)).resolve_asset_graph()
    rows = AssetKey(["orders", "rows"])
    for graph in (guest, own):
        for node in map(graph.get, (rows, AssetKey(["dq_tables", "orders"]))):
            assert list(node.owners) == [*owners[:2], *(f"team:{each}" for each in owners[2:])]
            keys = [key for key in node.tags if key != "dq/metric"]
            assert (keys[:4], len(keys)) == (["pii", "tier_1", "dagster_kind_sql", "qualite"], 9)
    assert rows in AssetSelection.from_string("tag:pii").resolve(own)
    assert rows in AssetSelection.from_string("tag:pii=dq").resolve(guest)
    assert AssetSelection.from_string("tag:pii").resolve(guest) == set(), (
        "a host's job is as it was"
    )
