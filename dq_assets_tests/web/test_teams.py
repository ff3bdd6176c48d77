"""Owners, assignees and mutes in the API, the client and the explorer."""

import pytest
import yaml

from dq_assets import Client
from dq_assets.client import ApiError
from dq_assets_tests.support.browser import chromium, strict_page
from dq_assets_tests.support.serving import TOKEN
from dq_assets_tests.web.hosting import MARKUP, Hosted

NOW = "2026-03-10T08:00"


@pytest.fixture
def teams(shop):
    """Both of its tables have an incident: orders is number 1, and refunds number 2."""
    shop.add(["2026-03-08 12:00:00"] * 3 + ["2026-03-09 12:00:00"])
    rows = {"type": "row_count", "monitor": {"min": 2}}
    amount = {"type": "max", "column": "amount", "owner": "finance", "monitor": {"max": 50}}
    shop.configure({"rows": rows, "amount": amount}, backfill="2d", owner="shop", tags=["core"])
    shop.collect_quickly(NOW)
    content = yaml.safe_load(shop.config.read_text())
    refunds = {"table": "orders", "owner": MARKUP, "tags": [], "metrics": {"rows": rows}}
    content["tables"]["refunds"] = content["tables"]["orders"] | refunds
    content["mutes"] = {"night #1": {"select": "refunds", "from": "22:00", "until": "06:00"}}
    shop.config.write_text(yaml.safe_dump(content))
    shop.collect_quickly(NOW)
    return Hosted(shop, NOW)


def names(teams, path, **filters):
    return sorted(each["name"] for each in teams.json(path, **filters)["items"])


def test_listings_and_pages_filter_by_owner_and_tag(teams):
    assert names(teams, "metrics", owner="finance") == ["orders.amount"]
    assert names(teams, "metrics", tag="core", owner="shop", table="orders") == ["orders.rows"]
    assert names(teams, "metrics", q="owner:finance") == ["orders.amount"]
    assert names(teams, "tables", owner=MARKUP) == ["refunds"]
    assert teams.json("tables/orders")["owners"] == ["shop", "finance"]
    assert teams.json("metrics/orders.rows")["tags"] == ["core"]
    found = [teams.json("incidents", owner=owner) for owner in ("shop", MARKUP, "finance")]
    assert [[group["id"] for group in groups] for groups in found] == [[1], [2], []]
    refusal = teams.http.get("/api/v1/incidents?owner=finanse")
    assert (refusal.status_code, refusal.json()["detail"][-10:]) == (404, '"finance"?')

    for path in ("/dq/", "/dq/incidents"):
        page = teams.http.get(path, params={"owner": MARKUP}).text
        assert ('id="incident-2"' in page, 'id="incident-1"' in page) == (True, False)
        assert MARKUP not in page
    assert "1 active incident<" in teams.http.get("/dq/?owner=shop").text
    assert "All is well" in teams.http.get("/dq/?owner=finance").text
    assert "No metric matches" in teams.http.get("/dq/?owner=gone").text


def test_the_client_assigns_mutes_and_lifts(teams):
    with teams.listening() as url:
        client = Client(url, TOKEN)
        seen = client.incident(1)["revision"]
        assert client.act(1, "assign", by="on-call", revision=seen)["assignees"] == ["on-call"]
        with pytest.raises(ApiError, match="Assigned by on-call") as raised:
            client.act(1, "assign", to="billing", revision=seen)
        assert raised.value.status == 409
        assert [group["id"] for group in client.incidents(assignee="none")] == [2]
        assert client.act(1, "unassign")["assignees"] == []

        made = client.mute("owner:shop", "2h", note="Reload", by="ops")
        assert made == {
            "id": 1,
            "state": "active",
            "select": ["owner:shop"],
            "metric_count": 1,
            "from": "2026-03-10T08:00:00+00:00",
            "until": "2026-03-10T10:00:00+00:00",
            "note": "Reload",
            "by": "ops",
            "place": None,
            "lifted_at": None,
            "lifted_by": None,
        }
        assert [each["id"] for each in client.mutes()] == [1, "night #1"]
        assert client.mutes(metric="orders.amount") == []
        assert client.incident(1)["muted_until"] == made["until"]
        assert teams.json("metrics/orders.rows")["muted_until"] == made["until"]
        assert teams.json("tables/orders")["muted_until"] is None
        teams.live.last_good.project.path.write_text("tables: [")
        assert client.unmute(1, by="ops")["state"] == "lifted"
        for mute, status in ((1, 409), ("night #1", 409), (7, 404)):
            with pytest.raises(ApiError) as raised:
                client.unmute(mute)
            assert raised.value.status == status


def test_a_mute_shows_on_the_pages_of_what_it_covers(teams):
    body = {"select": "orders.rows", "for": "2h", "note": MARKUP, "by": "ops"}
    assert teams.http.post("/api/v1/mutes", json=body | {"select": "nothing"}).status_code == 422
    assert teams.http.post("/api/v1/mutes", json=body).status_code == 201
    for path, words in {
        "metrics/orders.rows": "Muted until 2026-03-10 10:00 UTC",
        "incidents/1": "Muted until 2026-03-10 10:00 UTC",
        "tables/orders": "1 of 2 metrics muted until",
        "mutes": "Set by ops.",
        "": "1 muted",
    }.items():
        page = teams.http.get(f"/dq/{path}").text
        assert words in page, path
        assert MARKUP not in page
    assert "Muted until" not in teams.http.get("/dq/metrics/orders.amount").text
    teams.now += 15 * 3600
    assert "Muted until" not in teams.http.get("/dq/metrics/orders.rows").text
    assert "Scheduled at dq.yaml:" in teams.http.get("/dq/tables/refunds").text


@pytest.mark.slow
def test_assigning_muting_and_filtering_in_a_browser(teams):
    from playwright.sync_api import expect

    teams.now += 15 * 3600
    with teams.listening() as url, chromium() as browser, strict_page(browser) as page:
        page.request.post(f"{url}/dq/login", form={"token": TOKEN})
        page.goto(f"{url}/dq/incidents/1")
        page.click("#assign")
        page.fill("dialog [name=to]", "billing")
        page.keyboard.press("Enter")
        expect(page.locator("#history")).to_contain_text("To billing.")
        page.click("#mute")
        page.keyboard.type("soon\n")
        expect(page.locator("dialog .refusal")).to_contain_text("is not a duration")
        page.fill("dialog [name=for]", "")
        page.fill("dialog [name=until]", "2026-03-12T09:30")
        page.click("dialog .primary")
        expect(page.locator("#muted")).to_contain_text("Muted until 2026-03-12 09:30 UTC")

        page.goto(f"{url}/dq/incidents")
        page.select_option("#assignee", "billing")
        expect(page.locator(".row .number")).to_have_text(["#1"])
        page.select_option("#assignee", "none")
        expect(page.locator(".row .number")).to_have_text(["#2"])

        page.goto(f"{url}/dq/mutes")
        page.click("text=Lift this time")
        expect(page.locator(".row .badge")).to_have_text(["Active", "Upcoming", "Lifted"])
        page.goto(f"{url}/dq/metrics/orders.rows")
        page.click("#muted button")
        expect(page.locator("#muted")).to_be_empty()
