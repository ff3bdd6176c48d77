"""Acting on incidents through the API, the client and the explorer."""

import pytest
from playwright.sync_api import expect

from dq_assets import Client
from dq_assets.client import ApiError
from dq_assets_tests.incidents.conftest import Watched, lose, nulls
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.web.hosting import MARKUP, Hosted


@pytest.fixture
def watched(tmp_path):
    with Webhook() as hook:
        yield Watched(tmp_path, hook).begin()


def test_the_client_accepts_and_is_refused_what_it_decided_before_the_fault_got_worse(watched):
    watched.live(nulls(10))
    with Hosted(watched, watched.now).listening() as url:
        client = Client(url)
        (group,) = client.incidents(state="open")
        seen = client.incident(group["id"])["revision"]
        watched.live(nulls(100))
        with pytest.raises(ApiError, match="Got much worse") as refusal:
            client.act(group["id"], "accept", revision=seen)
        assert refusal.value.status == 409
        accepted = client.act(group["id"], "accept", by="crm", note="No more emails.")
    assert accepted["members"][0]["new_level"] == 100
    assert [(each["event"], each["by"]) for each in accepted["timeline"][-2:]] == [
        ("accepted", "crm"),
        ("new_normal", None),
    ]
    assert watched.live(nulls(100), days=2) == ["new_normal"]


@pytest.mark.slow
def test_the_later_of_two_open_dialogs_is_told_and_undoes_nothing(watched, page):
    watched.live(lose(100))
    incident = watched.listed()[0]["id"]
    with Hosted(watched, watched.now).listening() as url:
        page.goto(f"{url}/dq/incidents/{incident}")
        page.get_by_role("button", name="Acknowledge").click()
        other = page.context.new_page()
        other.goto(page.url)
        other.get_by_role("button", name="Reject").click()
        dialog = other.get_by_role("dialog")
        expect(dialog).to_contain_text("A window with no rows will pass")
        dialog.get_by_label("Note").fill(MARKUP)
        dialog.get_by_label("Your name").fill("sales")
        dialog.get_by_label("A one-off: learn nothing").check()
        dialog.get_by_role("button", name="Reject incident").click()
        expect(other.locator("#history blockquote")).to_have_text(MARKUP)

        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#title .badge")).to_have_text("Rejected")
        page.get_by_role("button", name="Acknowledge incident").click()
        expect(page.get_by_role("alert")).to_contain_text("Rejected as a one-off by sales")
    assert {each["resolution"] for each in watched.listed()[0]["members"]} == {"one_off"}


def test_a_worsening_fault_is_shown_as_it_is_now_and_accepted(watched, page):
    for percent in (10, 100, 70):
        watched.live(nulls(percent))
    with Hosted(watched, watched.now).listening() as url:
        page.goto(f"{url}/dq/incidents/{watched.listed()[0]['id']}")
        expect(page.locator(".lede")).to_contain_text("worst 100%")
        page.get_by_role("button", name="Accept").click()
        page.get_by_role("button", name="Accept incident").click()
        expect(page.locator("#title .badge")).to_have_text("New normal")
        expect(page.locator("#history b")).to_have_text(
            ["Opened", "Sent", "Got much worse", "Sent", "Accepted as the new normal", "New normal"]
        )
        page.get_by_role("link", name="Incidents").first.click()
        expect(page.locator(".row").first).to_contain_text("worst 100%")
