from pathlib import Path

import pytest
import yaml

from dq_assets.config.writing import Block, extend
from dq_assets.service.workspace import Workspace
from dq_assets_tests.discovery.samples import NOW, orders


def metric_names():
    with Workspace(read_only=True) as workspace:
        return set(workspace.project.metrics)


@pytest.mark.parametrize(
    "text",
    [
        "a: 1",
        "t:\n",
        "t: ~ # none yet\nz: 1\n",
        "t: {}\n",
        "t:\n    x:\n        m:\n            r: 1 # é 😀\n\n# next\nz: 1\n",
        "t:\n  x:\n    m:\n      r:\n        sql: |\n          # 1\n  y: 2\n...\n",
        "k: &k [1]\nt:\n  x:\n    m:\n      r:\n        s:\n        - *k\n",
        "t:\n  x: {m: {r: [1, 2], }, n: 1}\n",
        "{t: {x: {m: }}}",
        "\ufefft:\r\n  x:\r\n    m:\r\n  y: 1\r\n",
    ],
)
def test_an_addition_changes_nothing_else(text):
    extended = extend(text, ["t", "x", "m"], {"new": Block({"k": "v"})})
    expected = place = yaml.safe_load(text)
    for key in "txm":
        place[key] = place = place.get(key) or {}
    place["new"] = {"k": "v"}
    assert yaml.safe_load(extended) == expected
    letters = iter(extended)
    assert all(letter in letters for letter in text.replace(" ~", "").replace(" {}", ""))
    assert extended.count("\r") == extended.count("\n") * ("\r" in text)


def test_new_things_are_added_and_deleted_ones_stay_away(dq, load):
    load(orders=orders(), unwanted=orders(5), tmp_1=orders(5))
    dq("init", "shop.db", "--tables", "orders,un*,re*", "--now", NOW)
    text = Path("dq.yaml").read_text()
    main = text[: text.index("tables:")] + "include: team.yaml  # ours\n"
    team = (
        "tables:\r\n    sales:\r\n        table: orders\r\n        timestamp: created_at\r\n"
        "        metrics:\r\n            rows: row_count  # keep\r\n# the end\r\n"
    )
    Path("dq.yaml").write_text(main)
    Path("team.yaml").write_bytes(team.encode())
    assert "Nothing to add" in dq("discover", "--now", NOW)

    load(orders=orders(fee=orders().amount), refunds=orders(), tmp_2=orders(5))
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "+  refunds:" in dq("discover", "--dry-run", "--now", NOW)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before

    dq("discover", "--now", NOW)
    assert Path("team.yaml").read_bytes().decode() == team
    assert Path("dq.yaml").read_text().startswith(main)
    assert {name.split(".")[0] for name in metric_names()} == {"sales", "refunds"}
    Path("dq.yaml").write_text(main)
    assert "Nothing to add" in dq("discover", "--now", NOW)


def test_a_table_from_before_profiles_is_offered_one_once(dq, load):
    load(orders=orders(), clicks=orders(), deleted=orders(5), ruled=orders(5))
    text = (
        "sources: {shop: shop.db}\nrules: [{tables: ruled, metrics: {n: row_count}}]\ntables:\n"
        "  clicks: {timestamp: created_at, interval: hour, metrics: {profile: row_count}}\n"
        "  orders:\n    metrics:\n      rows: row_count  # keep\n"
    )
    Path("dq.yaml").write_text(text)
    line = '{"source": "shop", "table": "%s", "columns": ["id"]}\n'
    Path("dq.seen.jsonl").write_text(line % "orders" + line % "deleted")
    assert "No rule gives ruled a profile" in dq("discover", "--now", NOW)
    daily = "row_count, profile_2: {type: profile, interval: day}"
    watches = "size: table_size", "last_write: last_write"
    expected = text.replace("row_count}}\n", ", ".join([daily, *watches]) + "}}\n")
    expected += "".join(f"      {line}\n" for line in ("profile: profile", *watches))
    assert Path("dq.yaml").read_text() == expected
    Path("dq.yaml").write_text(text)
    assert dq("discover", "--now", NOW) == "Nothing to add.\n"


def test_a_table_that_was_offered_a_profile_is_still_offered_its_watches(dq, load):
    load(orders=orders(5))
    Path("dq.yaml").write_text(
        "sources: {s: shop.db}\ntables: {orders: {metrics: {n: table_size}}}\n"
    )
    Path("dq.seen.jsonl").write_text('{"source": "s", "table": "orders", "profile": true}\n')
    dq("discover", "--now", NOW)
    assert metric_names() == {"orders.n", "orders.last_write"}


def test_a_new_table_does_not_inherit_a_timestamp_that_it_lacks(dq, load):
    load(lookup=orders(5, created_at=None))
    Path("dq.yaml").write_text("sources: {shop: shop.db}\ndefaults: {timestamp: created_at}\n")
    dq("discover", "--now", NOW)
    assert "1 table: valid" in dq("validate", "--now", NOW)


def test_metrics_shared_by_an_anchor_are_left_alone(dq, load):
    load(a=orders(), b=orders())
    text = "sources: {s: shop.db}\ntables:\n  a: {metrics: &m {n: row_count}}\n  b: {metrics: *m}\n"
    Path("dq.yaml").write_text(text)
    assert "so add `profile: profile`, `size: table_size` and" in dq("discover", "--now", NOW)
    assert Path("dq.yaml").read_text() == text


def test_snapshots_are_renewed_only_for_sources_that_answer(dq, load):
    load(old=orders(5))
    Path("other.db").write_bytes(Path("shop.db").read_bytes())
    text = (
        "sources: {shop: shop.db, other: other.db}\n"
        "rules: [{exclude_tables: tmp, metrics: {rows: row_count}}]\n"
    )
    Path("dq.yaml").write_text(text)
    with Workspace():
        pass
    load("DROP TABLE old", new=orders(5), tmp=orders(5))
    Path("other.db").unlink()
    output = dq("discover", "--now", NOW, status=1)
    assert "Rules drop 1 metric: old.rows" in output
    assert "other was passed over" in output
    assert metric_names() == {"new.rows", "other.old.rows"}
    assert Path("dq.yaml").read_text() == text
