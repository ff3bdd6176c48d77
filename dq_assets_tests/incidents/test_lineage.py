"""A fault and what it causes downstream are one group and one notice, and hide no other fault."""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import yaml

from dq_assets_tests.incidents.conftest import nulls
from dq_assets_tests.incidents.pipeline import DIAMOND, MINUTE, NULLS, ROWS, Pipeline
from dq_assets_tests.support.nightly import CLEAN_DAYS, date

PAIR = {"orders": [], "mart": ["orders"]}
CHAIN = {"orders": [], "staged": ["orders"], "mart": ["staged"]}
ALL = "orders left right mart"


def slow(value):
    return pytest.param(value, marks=pytest.mark.slow)


def begin(pipeline, upstreams, *arguments, **settings):
    pipeline.lay(upstreams, *arguments, **settings)
    pipeline.put(" ".join(upstreams), "33")
    assert pipeline.read(2) == []


@pytest.mark.parametrize("metrics", ["single", slow("profile")])
def test_one_doubled_load_upstream_of_four_tables_is_one_notice(watched, metrics):
    views = {
        "paid": ("SELECT * FROM orders WHERE amount > 35", {"type": "row_count"}),
        "german": ("SELECT * FROM paid WHERE country = 'DE'", {"type": "sum", "column": "amount"}),
        "daily": (
            "SELECT date(created_at) || ' 00:00:00' AS created_at, sum(amount) AS revenue "
            "FROM paid GROUP BY 1",
            {"type": "avg", "column": "revenue"},
        ),
        "contacts": (
            "SELECT created_at, email FROM orders WHERE email IS NOT NULL",
            {"type": "duplicate_percent", "column": "email"},
        ),
    }
    watched.watch(top={"channels": {"hook": {"webhook": watched.hook.url}}})
    config = yaml.safe_load(watched.config.read_text())
    for name, (query, metric) in views.items():
        watched.sql(f"CREATE VIEW {name} AS {query}")
        config["tables"][name] = config["tables"]["orders"] | {"metrics": {"check": metric}}
    if metrics == "profile":
        for name in config["tables"].keys() - {"daily"}:
            config["tables"][name]["metrics"] = {"profile": "profile"}
    watched.config.write_text(yaml.safe_dump(config))
    watched.load(*range(CLEAN_DAYS))
    assert watched.collect() == []

    watched.load(CLEAN_DAYS)
    assert watched.live() == ["opened"]
    [notice], [group] = watched.hook.received, watched.listed()
    assert (notice["table"], group["table"]) == ("orders", "orders")
    assert sorted(notice["lineage"]["affected"]) == sorted(group["affected"]) == sorted(views)
    assert all(name in notice["text"] for name in views)
    assert watched.live() == ["recovered"]

    if metrics == "profile":
        watched.sql("DROP VIEW paid")
        watched.sql(
            "CREATE VIEW paid AS SELECT created_at, amount, country, "
            f"iif(created_at < '{date(watched.day + 1)}', email, NULL) AS email "
            "FROM orders WHERE amount > 35"
        )
        watched.load(watched.day + 1)
        assert watched.live() == ["opened", "opened"]
        assert sorted(each["table"] for each in watched.hook.received[-2:]) == ["orders", "paid"]


@pytest.mark.slow
def test_a_column_s_fault_is_followed_by_profiles(watched):
    watched.sql("CREATE VIEW paid AS SELECT created_at, email AS contact FROM orders")
    paid = {"timestamp": "created_at", "start": date(30), "metrics": {"profile": "profile"}}
    watched.rows = 100
    watched.watch({"profile": "profile"}, start=date(30))
    config = yaml.safe_load(watched.config.read_text())
    config["tables"]["paid"], config["channels"] = paid, {"hook": {"webhook": watched.hook.url}}
    watched.config.write_text(yaml.safe_dump(config))
    watched.load(*range(30, CLEAN_DAYS))
    watched.collect()
    assert watched.live(nulls(80)) == ["opened"]
    assert [(group["table"], group["affected"]) for group in watched.listed()] == [
        ("orders", ["paid"])
    ]


@pytest.mark.parametrize("fault", ["6", *map(slow, "0n")])
def test_a_notice_waits_for_the_root_of_a_diamond(pipeline, fault):
    begin(pipeline, DIAMOND)
    pipeline.put(ALL, fault + "3", 2)
    sent = [pipeline.read(3 + at * MINUTE, name) for at, name in enumerate(ALL.split()[::-1])]
    assert sent == [[], [], [], ["opened"]]
    assert pipeline.reach() == [("orders", "left", "mart", "right")]
    assert pipeline.hook.received[0]["table"] == "orders"
    assert pipeline.read(4) == ["recovered"]


def test_the_root_is_told_at_once_and_what_follows_joins_in_silence(pipeline):
    begin(pipeline, DIAMOND)
    pipeline.put(ALL, "6", 2)
    assert pipeline.read(3, "orders") == ["opened"]
    assert "At risk downstream: mart, left, right." in pipeline.hook.received[0]["text"]
    assert pipeline.read(3.1, "mart") + pipeline.read(3.5) == []
    assert pipeline.reach() == [("orders", "left", "mart", "right")]


@pytest.mark.slow
def test_the_sensor_waits_a_little_for_what_it_would_list(pipeline):
    begin(pipeline, DIAMOND)
    pipeline.put("orders left", "6", 2)
    pipeline.put("right", "3", 2)
    assert pipeline.read(3, "orders", is_recurring=True) == []
    assert pipeline.read(3 + 4 * MINUTE, "left right", is_recurring=True) == []
    assert pipeline.read(3 + 5 * MINUTE, "left", is_recurring=True) == ["opened"]
    assert (
        "Affected downstream: left.\nAt risk downstream: mart." in pipeline.hook.received[0]["text"]
    )


@pytest.mark.slow
def test_a_hold_has_a_bound_and_a_root_that_comes_later_is_no_second_notice(pipeline):
    begin(pipeline, PAIR)
    pipeline.put("orders mart", "63", 2)
    assert pipeline.read(3, "mart") + pipeline.read(3 + 14 * MINUTE, "mart") == []
    assert "waits for orders" in pipeline.dq("notices", now="2026-03-02T03:14").stderr
    assert pipeline.read(3.25, "mart") == ["opened"]
    assert "orders has not been read for that time" in pipeline.hook.received[0]["text"]
    assert pipeline.read(3.5) == []
    shown = pipeline.json("incidents", "show", pipeline.hook.received[0]["incident"])
    assert (shown["table"], shown["timeline"][-1]["event"]) == ("orders", "traced")
    assert pipeline.read(4) == ["recovered"]


@pytest.mark.slow
def test_an_upstream_that_is_paused_or_failing_holds_nothing(pipeline):
    tables = {"orders": [], "gone": [], "mart": ["orders", "gone"]}
    begin(pipeline, tables)
    pipeline.lay(tables, orders={"paused": True})
    pipeline.sql("DROP TABLE gone")
    pipeline.put("mart", "6", 2)
    pipeline.check(3)
    assert pipeline.hook.events == ["opened"]


def test_a_fault_with_a_healthy_upstream_points_at_the_step_between(pipeline):
    begin(pipeline, CHAIN, staged={"metrics": {}}, mart={"asset": "shop/mart"})
    pipeline.put("orders", "3", 2)
    pipeline.put("mart", "6", 2)
    assert pipeline.read(3, "mart") + pipeline.read(3.1, "orders") == ["opened"]
    [notice] = pipeline.hook.received
    words = "Upstream, orders is healthy. Look at the step between: staged or the asset shop/mart."
    assert words in notice["text"]
    assert words in pipeline.dq("incidents", "show", notice["incident"]).stdout
    assert notice["lineage"]["upstream_is_healthy"]
    assert notice["lineage"] == pipeline.json("incidents", "show", notice["incident"])["lineage"]


@pytest.mark.parametrize(
    ("orders", "mart"),
    [("6666", "666n"), ("6", "n"), ("6", "1"), ("n", "6"), ("6666", "3336"), ("63", "36")],
)
@pytest.mark.slow
def test_an_unrelated_fault_downstream_is_its_own(pipeline, orders, mart):
    begin(pipeline, PAIR)
    pipeline.put("orders", orders, 2)
    pipeline.put("mart", mart, 2)
    for hour in range(len(mart)):
        pipeline.read(3 + hour)
    opened = [each["table"] for each in pipeline.hook.received if each["event"] == "opened"]
    assert sorted(opened) == sorted(each[0] for each in pipeline.reach()) == ["mart", "orders"]


def test_two_faults_in_one_window_of_one_table_are_told_apart(pipeline):
    begin(pipeline, PAIR)
    pipeline.put("orders mart", "6", 2)
    pipeline.sql("UPDATE mart SET email = NULL WHERE rowid > 6")
    assert pipeline.read(3) == ["opened", "opened"]
    assert sorted([m.metric for m in group.members] for group in pipeline.groups()) == [
        ["mart.nulls"],
        ["orders.rows", "mart.rows"],
    ]


@pytest.mark.slow
def test_a_fault_does_not_pass_through_a_table_that_is_free_of_it(pipeline):
    begin(pipeline, CHAIN)
    pipeline.put("orders mart", "6", 2)
    pipeline.put("staged", "3", 2)
    assert pipeline.read(3, "orders mart") == ["opened"]
    assert pipeline.read(3.1, "staged") == ["opened"]
    assert "staged is healthy" in pipeline.hook.received[1]["text"]


@pytest.mark.parametrize("is_mended", [True, slow(False)])
def test_a_table_that_stays_bad_after_its_root_is_told_once(pipeline, is_mended):
    begin(pipeline, CHAIN)
    pipeline.put("orders staged mart", "6", 2)
    assert pipeline.read(3) == ["opened"]
    pipeline.put("orders", "3333" if is_mended else "6333", 2)
    pipeline.put("staged mart", "663", 3)
    assert pipeline.read(4, "orders") == []
    assert pipeline.read(4.1) == ["worsened"]
    notice = pipeline.hook.received[-1]
    assert notice["metric"] == "staged.rows"
    assert "orders is over, but staged is still anomalous" in notice["text"]
    assert pipeline.read(5) + pipeline.read(6) == ["recovered"]
    assert pipeline.reach() == [("orders", "mart", "staged")]


@pytest.mark.parametrize("order", ["orders mart", "mart orders"])
@pytest.mark.slow
def test_tables_that_are_mended_minutes_apart_recover_together(pipeline, order):
    begin(pipeline, PAIR)
    pipeline.put("orders mart", "0", 2)
    assert pipeline.read(3) == ["opened"]
    pipeline.put("orders mart", "33", 2)
    first, second = order.split()
    assert pipeline.read(4, first) + pipeline.read(4.1, second) == ["recovered"]
    assert pipeline.hook.received[-1]["table"] == "orders"


@pytest.mark.slow
def test_each_channel_hears_of_its_own_table_and_of_the_root(pipeline, other_hook):
    channels = {
        "hook": {"webhook": pipeline.hook.url, "tables": "orders"},
        "finance": {"webhook": other_hook.url, "owners": "finance"},
    }
    begin(pipeline, PAIR, channels, mart={"owner": "finance"})
    pipeline.put("orders", "633", 2)
    pipeline.put("mart", "663", 2)
    assert pipeline.read(3, "orders") + pipeline.read(3.1) == ["opened"]
    [notice] = other_hook.received
    assert (notice["table"], notice["lineage"]["root"]) == ("mart", "orders")
    assert "It follows from orders.rows" in notice["text"]
    assert pipeline.read(4) + pipeline.read(5) == ["recovered"]
    assert other_hook.events == ["opened", "worsened", "recovered"]


@pytest.mark.slow
def test_a_fault_that_gets_worse_everywhere_is_told_once_more(pipeline):
    begin(pipeline, PAIR)
    pipeline.put("orders mart", "60", 2)
    assert pipeline.read(3) == ["opened"]
    assert pipeline.read(4, "mart") + pipeline.read(4.1) == ["worsened"]
    assert pipeline.hook.received[-1]["table"] == "orders"


@pytest.mark.slow
def test_a_symptom_that_gets_worse_alone_is_told(pipeline):
    begin(pipeline, PAIR)
    pipeline.put("orders", "66", 2)
    pipeline.put("mart", "60", 2)
    assert pipeline.read(3) + pipeline.read(4) == ["opened", "worsened"]
    assert pipeline.hook.received[-1]["table"] == "mart"


@pytest.mark.parametrize("daily", PAIR)
@pytest.mark.slow
def test_tables_of_different_intervals_share_a_group(pipeline, daily):
    rows = {**ROWS, "monitor": {"min": 60, "max": 80}}
    pipeline.lay(PAIR, **{daily: {"interval": "day", "metrics": {"rows": rows, "nulls": NULLS}}})
    pipeline.put(
        "orders mart",
        "3" * 24
        + ("3" * 18 + "6" * 6 if daily == "orders" else "3" * 9 + "6" * 6 + "3" * 9)
        + "3" * 24,
    )
    sent = [event for hour in (24, 36, 45, 48, 72) for event in pipeline.read(hour)]
    assert sent == ["opened", "recovered"]
    assert pipeline.reach() == [("orders", "mart")]


@pytest.mark.slow
def test_a_story_outlives_its_link(pipeline):
    begin(pipeline, PAIR)
    pipeline.put("orders mart", "663", 2)
    assert pipeline.read(3) == ["opened"]
    pipeline.lay({"orders": [], "mart": [], "report": ["mart"]}, report={"metrics": {}})
    assert pipeline.read(4) + pipeline.read(5) == ["recovered"]


@pytest.mark.slow
def test_tables_that_are_stored_at_once_on_postgresql_end_in_one_group(pipeline, postgres_url):
    os.environ["DQ_STORE_URL"] = postgres_url
    begin(pipeline, DIAMOND)
    for hour, marks in ((3, "6"), (4, "0"), (5, "3")):
        pipeline.put(ALL, marks, hour - 1)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(partial(pipeline.read, hour), DIAMOND))
        pipeline.dispatch(hour)
    assert pipeline.reach() == [("orders", "left", "mart", "right")]
    assert [(each["event"], each["table"]) for each in pipeline.hook.received] == [
        (event, "orders") for event in ("opened", "worsened", "recovered")
    ]


@pytest.mark.slow
def test_an_action_takes_in_the_whole_story(pipeline):
    begin(pipeline, PAIR)
    pipeline.put("orders mart", "6", 2)
    pipeline.read(3)
    pipeline.dq("incidents", "close", pipeline.groups()[0].id, now="2026-03-02T03:05")
    assert {member.state for member in pipeline.groups()[0].members} == {"closed"}
    assert pipeline.hook.events == ["opened", "closed"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_in_any_order_each_fault_is_one_group_and_one_notice_on_its_root(pipeline, tmp_path, seed):
    """Faults begin in any table of a random graph, and reach all that is downstream of it."""
    chance, names = random.Random(seed), ["orders", "a", "b", "c", "d"]
    graph = {
        n: chance.sample(names[:at], min(at, chance.randint(1, 2))) for at, n in enumerate(names)
    }

    def reached(root):
        return {root}.union(*(reached(name) for name in names if root in graph[name]))

    faults = [(chance.choice(names), chance.choice("016n"), chance.randint(1, 2)) for _ in range(3)]
    patterns = {
        name: "33"
        + "".join(
            (mark if name in reached(root) else "3") * hours + "3" for root, mark, hours in faults
        )
        for name in names
    }
    (tmp_path / "at_once").mkdir()
    at_once, end = Pipeline(tmp_path / "at_once", pipeline.hook), len(patterns["a"])
    for each in (pipeline, at_once):
        each.lay(graph)
        for name, pattern in patterns.items():
            each.put(name, pattern)
    pipeline.read(2)
    for hour in range(3, end + 1):
        for at, name in enumerate(chance.sample(names, len(names))):
            pipeline.read(hour + 3 * at * MINUTE, name)
    at_once.read(end)

    expected = [(root, *sorted(reached(root) - {root})) for root, _, _ in faults]
    assert pipeline.reach() == at_once.reach() == expected
    assert [(each["event"], each["table"]) for each in pipeline.hook.received] == [
        (event, root) for root, _, _ in faults for event in ("opened", "recovered")
    ]
