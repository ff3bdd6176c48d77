from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from dq_assets_tests.support.browser import strict_page
from dq_assets_tests.support.serving import TOKEN, serving
from dq_assets_tests.web.hosting import MARKUP, TODAY, Hosted


def tab_to(page, text):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent.trim()") == text:
            return
    raise AssertionError(f"The keyboard does not reach {text}.")


def test_from_the_overview_to_an_incident_to_its_rejection_by_keyboard(shop, troubled, page):
    with troubled.listening() as url:
        page.goto(f"{url}/dq/")
        expect(page.locator("h1")).to_have_text("1 active incident")
        tab_to(page, "orders.rows")
        page.keyboard.press("Enter")
        expect(page.locator("[data-load=causes]")).to_contain_text(MARKUP)
        expect(page.locator("#related")).to_contain_text("orders.by_country")
        page.locator("summary").press("Enter")
        expect(page.locator("#rows")).to_contain_text("the 102 rows that did come")

        page.locator("#main").focus()
        tab_to(page, "Reject")
        page.keyboard.press("Enter")
        page.keyboard.type("A planned pause.\n")
        expect(page.locator("#title .badge")).to_have_text("Rejected")
        expect(page.locator("#title")).to_contain_text("A planned pause.")
        expect(page.get_by_role("button", name="Undo rejection")).to_be_focused()
        page.get_by_role("link", name="Overview").click()
        expect(page.locator("h1")).to_have_text("All is well")
    assert "anomalous" not in {row["status"] for row in shop.export()}


@pytest.mark.slow
def test_a_chart_is_read_zoomed_previewed_and_sliced(troubled, page):
    with troubled.listening() as url:
        page.goto(f"{url}/dq/")
        page.keyboard.type("/by_c")
        expect(page.locator(".cover")).to_have_text(["orders.by_country"])
        page.locator(".cover").click()
        chart, tip = page.locator(".chart"), page.locator(".tip")
        expect(chart).to_have_attribute("data-points", "42")
        chart.press("n")
        expect(tip).to_contain_text(
            "From2026-03-09 00:00 GMT+1To2026-03-10 00:00 GMT+1Collected2026-03-10 09:00 GMT+1"
        )
        page.get_by_label("Slice", exact=True).select_option(label="DE")
        expect(page.locator("#latest dd").first).to_have_text("102")
        page.get_by_role("button", name="7d").click()
        expect(chart).to_have_attribute("data-points", "7")

        box = chart.bounding_box()
        page.mouse.move(box["x"] + box["width"] * 0.52, box["y"] + 100)
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] * 0.88, box["y"] + 100, steps=3)
        page.mouse.up()
        expect(chart).to_have_attribute("data-points", "4")
        chart.hover(position={"x": box["width"] - 40, "y": 100})
        expect(tip.locator("strong")).to_have_text("102")
        chart.dblclick()
        expect(chart).to_have_attribute("data-points", "42")

        page.get_by_role("link", name="High").click()
        expect(page.locator("#preview ins")).to_contain_text("monitor: {sensitivity: high}")
        page.get_by_role("heading", name="SQL").click()
        expect(page.locator("[data-load=sql] pre").first).to_contain_text("SELECT")


@pytest.mark.slow
def test_signing_in_on_a_phone(shop, troubled, browser):
    phone = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}
    with Hosted(shop, TODAY, "0.0.0.0").listening() as url, strict_page(browser, **phone) as page:
        page.goto(f"{url}/dq/incidents/1")
        page.get_by_label("API token").fill(TOKEN)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("orders.rows")
        for path in ("incidents/1", "", "tables/orders", "metrics/orders.by_country"):
            page.goto(f"{url}/dq/{path}")
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_label("API token")).to_be_visible()


@pytest.mark.slow
def test_from_run_now_to_a_new_point_under_dq_serve(shop, page):
    # Yearly windows, so that none ends while the test runs.
    last_year = datetime(datetime.now(UTC).year, 1, 1) - timedelta(days=9)
    shop.add([last_year] * 7)
    shop.configure(schedule="triggered", interval="year", backfill="1d", top={"trigger_poll": "1s"})
    with serving(shop.config) as served:
        assert TOKEN not in served.output()
        page.goto(f"{served.url}/dq/metrics/orders.rows")
        expect(page.get_by_role("button", name="Trigger Metric")).to_be_visible()
        page.get_by_role("button", name="Run Now").click()
        expect(page.locator("#toast")).to_have_text("Collected, with no incidents.")
        expect(page.locator(".chart")).to_have_attribute("data-points", "1")
        expect(page.locator("#latest dd").first).to_have_text("7")
        expect(page.get_by_role("button", name="Trigger Metric")).to_have_count(0)
        page.get_by_role("button", name="Run Now").click()
        expect(page.locator("#toast")).to_contain_text("Nothing new")

        page.get_by_role("link", name="Open in Dagster").click()
        link = page.get_by_role("link", name="/dq/metrics/orders.rows").first
        expect(link).to_have_attribute("href", "/dq/metrics/orders.rows")
