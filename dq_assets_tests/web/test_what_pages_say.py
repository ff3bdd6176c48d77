"""What the pages say, without a browser."""

import html
import re
import threading

from dq_assets.core.incidents import Anomaly
from dq_assets.core.monitor import Nature
from dq_assets.service.incidents import actions
from dq_assets.service.incidents.wording import describe_bounds
from dq_assets.web.pages import overview
from dq_assets_tests.web.hosting import TODAY, Hosted

DAY = 86_400


def text(hosted, path, **query):
    page = hosted.http.get(f"/dq/{path}", params=query).raise_for_status().text
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


def line_of(shop, words):
    lines = enumerate(shop.config.read_text().splitlines(), 1)
    return f"dq.yaml:{next(number for number, line in lines if line.strip().startswith(words))}"


def test_a_page_is_of_one_state_though_the_store_changes_as_it_is_made(troubled, monkeypatch):
    def reject_first(workspace, **options):
        other = threading.Thread(
            target=actions.act, args=(workspace, "reject", 1), kwargs={"now": troubled.now}
        )
        other.start()
        other.join()
        return list_groups(workspace, **options)

    list_groups = overview.list_groups
    with monkeypatch.context() as patch:
        patch.setattr(overview, "list_groups", reject_first)
        during = text(troubled, "")
    assert ("1 active incident" in during, "Open #1 orders.rows" in during) == (True, True)
    assert "All is well" in text(troubled, "")


def test_a_member_is_rejected_alone_and_that_is_undone(troubled):
    members = [each["id"] for each in troubled.json("incidents/1")["members"]]
    for member in members:
        path = f"/api/v1/incidents/{member}"
        unseen = troubled.http.post(f"{path}/reject", json={"members": [member]})
        assert (unseen.status_code, "It now takes in orders." in unseen.text) == (409, True)
        troubled.http.post(f"{path}/reject", json={"only": True, "members": members})
        page = troubled.http.get("/dq/incidents/1", params={"member": member}).text
        assert re.search(r'</h1><span class="badge rejected">Rejected', page)
        assert ("Undo rejection</button>" in page, "Recovered" in page) == (True, False)
        undo = re.search(r'id="undo-dialog".*?data-post="(.*?)" data-fixed="(.*?)"', page, re.S)
        group = troubled.http.post(undo[1], content=html.unescape(undo[2])).json()
        assert {each["id"]: each["state"] for each in group["members"]}[member] == "acknowledged"
        assert group["state"] == ("open" if member == members[0] else "acknowledged")


def test_what_fails_comes_with_the_next_step_and_its_line(shop):
    shop.add(["2026-03-09 12:00:00"])
    shop.configure({"total": {"type": "sum", "column": "amount"}}, backfill="1d")
    hosted = Hosted(shop, TODAY)
    for fault, step, line in [
        ("DROP COLUMN amount", 'Restore the column "amount"', "total:"),
        ("RENAME created_at TO amount", 'Restore the column "created_at"', "timestamp:"),
        ("RENAME TO gone", 'Restore the table "orders"', "orders:"),
        (None, 'Check that the source "shop" can be reached', "shop:"),
    ]:
        shop.sql(f"ALTER TABLE orders {fault}") if fault else shop.database.unlink()
        hosted.now += DAY
        shop.collect_quickly(hosted.now)
        for path in ("", "tables/orders", "metrics/orders.total"):
            assert re.search(f"{step}, [a-z ]* at {line_of(shop, line)}\\.", text(hosted, path))


def test_a_broken_file_is_not_blamed_on_the_sensor(shop):
    shop.configure()
    hosted = Hosted(shop, TODAY)
    hosted.now += DAY
    assert "sensor" in text(hosted, "")
    shop.config.write_text(shop.config.read_text().replace("row_count", "row_cuont"))
    for path in ("", "tables/orders", "metrics/orders.rows"):
        page = text(hosted, path)
        assert ("sensor" in page, "the mistake in dq.yaml is mended" in page) == (False, True)
        assert line_of(shop, "type:") in page


def test_search_tiles_numbers_and_zones(shop):
    shop.add(["2026-03-09 12:00:00", "2026-03-10 06:00:00"])
    metrics = {
        "sliced": {"type": "row_count", "slice_by": "country", "paused": True},
        "edited": {"type": "row_count", "timestamp": "updated_at", "schedule": "triggered"},
        "today": {"type": "row_count", "collection_window": "partial", "monitor": {"max": 1234567}},
        "layout": {"type": "schema"},
    }
    shop.configure(metrics, backfill="1d", timezone="Asia/Tokyo")
    shop.collect_quickly(TODAY)
    hosted = Hosted(shop, TODAY)
    for column, name in [("country", "orders.sliced"), ("UPDATED_AT", "orders.edited")]:
        assert [each["name"] for each in hosted.json("metrics", q=column)["items"]] == [name]
    tiles = re.findall(
        r"(Anomalous|Failing|Overdue|Healthy|Waiting|Paused) (\d) ", text(hosted, "")
    )
    assert [int(count) for _, count in tiles[:6]] == [0, 0, 0, 2, 1, 1]
    page = text(hosted, "metrics/orders.today")
    assert ("at most 1,234,567." in page, "2026-03-10 (partial: so far)" in page) == (True, True)
    for path in ("", "tables/orders", "metrics/orders.today"):
        assert 'title="2026-03-10 17:00 JST"' in hosted.http.get(f"/dq/{path}").text
    [statement] = hosted.json("metrics/orders.layout/sql")["statements"]
    assert "lists the columns in the warehouse's catalog" in statement


def test_all_of_many_slices_and_related_metrics_can_be_reached(shop):
    rows = [("2026-03-09 12:00:00", f"shop {n:02}") for n in range(50)]
    shop.sql("INSERT INTO orders (created_at, country) VALUES (?, ?)", rows)
    metric = {"type": "row_count", "slice_by": "country", "monitor": {"min": 2}}
    shop.configure({"rows": metric}, backfill="1d")
    shop.collect_quickly(TODAY)
    hosted = Hosted(shop, TODAY)

    def listed(kind, path, **query):
        return re.findall(rf'id="{kind}-(\d+)"', hosted.http.get(f"/dq/{path}", params=query).text)

    [group] = hosted.json("incidents")
    members, path = [str(each["id"]) for each in group["members"]], f"incidents/{group['id']}"
    assert listed("member", path) + listed("member", path, page=2) == members
    assert listed("member", path, member=members[-1]) == members[40:] != []
    assert len(listed("slice", "metrics/orders.rows", find="shop 4")) == 12
    assert len(listed("slice", "metrics/orders.rows", find="shop 4", page=2)) == 2
    assert "No slice matches" in text(hosted, "metrics/orders.rows", find="<b>")


def test_a_range_has_the_digits_of_the_sentence_beside_it(troubled):
    close = Anomaly(0, DAY, 10.00021, 9.5, 9.0, 10.00012, "")
    assert describe_bounds(close, Nature.LEVEL) == "9 to 10.0001"
    page = text(troubled, "incidents/1")
    assert re.search(r"\(normal: (.*?)\)", page)[1] == re.search(r"range(\d+ to \d+)", page)[1]
