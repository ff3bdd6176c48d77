"""Pages that stay open while things change. `make test-pages` runs the slow ones."""

import csv
import json

import pytest
from playwright.sync_api import expect

from dq_assets_tests.support.browser import strict_page
from dq_assets_tests.support.shop import instant
from dq_assets_tests.web.hosting import BEARER, TODAY, Hosted

DAY = 86_400
SLICED = {"type": "row_count", "slice_by": "country", "monitor": {"min": 2}}
slow = pytest.mark.slow


def refresh(page):
    page.evaluate("import('/dq/static/live.js').then((live) => live.refresh())")


def begin(shop, metrics, **table):
    """Ten days of three rows from FR and four from DE, but for one from FR on the last."""
    for day in range(10):
        at = f"2026-{'03' if day else '02'}-{day or 28:02} 12:00:00"
        shop.add([at] * 4, country="DE")
        shop.add([at] * (3 if day < 9 else 1), country="FR")
    shop.configure(metrics, backfill="10d", **table)
    shop.collect_quickly(TODAY)
    return Hosted(shop, TODAY)


def by_keys(page, opener):
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    page.keyboard.press("Enter")


def before_the_close_event(page, opener):
    opener.first.evaluate("(it) => { document.querySelector('dialog').close(); it.click(); }")


@pytest.mark.parametrize("reopen", [by_keys, before_the_close_event])
def test_a_dialog_acts_on_what_it_shows_while_the_page_follows_a_new_lead(shop, page, reopen):
    hosted = begin(shop, {"sliced": SLICED})
    with hosted.listening() as url:
        page.goto(f"{url}/dq/incidents/1")
        page.get_by_role("button", name="Close").click()
        dialog = page.get_by_role("dialog")
        page.keyboard.type("Only France")

        rows = {"type": "row_count", "monitor": {"min": 6}}
        shop.configure({"sliced": SLICED, "rows": rows}, backfill="10d")
        shop.collect_quickly(TODAY)
        refresh(page)
        expect(page.locator("h1")).to_have_text("orders.rows")
        expect(page.locator(".chart")).to_have_attribute("data-points", "10")
        assert "orders.rows/points" in page.locator(".chart").get_attribute("data-chart")
        expect(dialog.locator(".subject")).to_have_text("#1 orders.sliced (country = FR)")

        page.keyboard.type(", for now.\n")
        expect(dialog.get_by_role("alert")).to_contain_text("It now takes in orders.rows.")
        assert {each["state"] for each in hosted.json("incidents/1")["members"]} == {"open"}
        reopen(page, page.get_by_role("button", name="Close", exact=True))
        expect(dialog.locator(".subject")).to_have_text("#1 orders.rows, and 1 related")
        expect(dialog.get_by_label("Note")).to_have_value("Only France, for now.")
        page.keyboard.press("Enter")
        expect(page.locator("#related .badge")).to_have_text(["Closed", "Closed"])


@slow
def test_a_page_moves_to_a_slice_that_goes_bad_as_a_whole_unless_it_is_zoomed(shop, page):
    hosted = begin(shop, {"sliced": {**SLICED, "monitor": {"min": 1}}})
    with hosted.listening() as url:
        studied = page.context.new_page()
        for each in (page, studied):
            each.goto(f"{url}/dq/metrics/orders.sliced")
            expect(each.locator("#latest dd").first).to_have_text("4")
        studied.get_by_role("button", name="7d").click()
        shop.add(["2026-03-10 12:00:00"] * 5, country="DE")
        hosted.now += DAY
        shop.collect_quickly(hosted.now)
        for each, country, value, points in [(page, "FR", "0", "11"), (studied, "DE", "5", "7")]:
            refresh(each)
            expect(each.locator("#slice")).to_have_value(json.dumps({"country": country}))
            expect(each.locator("#latest dd").first).to_have_text(value)
            expect(each.locator(".chart")).to_have_attribute("data-points", points)
            each.locator(".chart").press("End")
            expect(each.locator(".tip strong")).to_have_text(value)
        expect(studied.get_by_role("button", name="7d")).to_have_attribute("aria-pressed", "true")


@slow
def test_a_tables_metrics_are_mended_removed_and_added_under_its_page(shop, page):
    rows, broken = {"type": "row_count"}, {"type": "sum", "column": "price"}
    hosted = begin(shop, {"mended": broken, "removed": broken, "rows": rows})
    with hosted.listening() as url:
        page.goto(f"{url}/dq/tables/orders")
        expect(page.locator(".lane .badge")).to_have_text(["Failing", "Failing", "Healthy"])
        page.get_by_role("button", name="7d").click()
        page.locator(".chart").last.press("End")
        mended = {"type": "sum", "column": "amount"}
        shop.configure({"rows": rows, "mended": mended, "added": rows}, backfill="10d")
        shop.collect_quickly(TODAY)
        refresh(page)
        expect(page.locator(".lane-name a")).to_have_text(["rows", "mended", "added"])
        expect(page.locator(".badge")).to_have_text(["Healthy"] * 4)
        expect(page.locator('.chart[data-points="7"]')).to_have_count(3)
        expect(page.locator(".chart").first).to_be_focused()

        before = shop.config.read_text()
        shop.config.write_text(before.replace("orders:", "sales:"))
        refresh(page)
        expect(page.locator("h1")).to_have_text("Not found")
        shop.config.write_text(before)
        refresh(page)
        expect(page.locator('.chart[data-points="7"]')).to_have_count(3)


@slow
def test_a_preview_and_what_is_being_typed_outlast_a_refresh_and_are_downloaded(shop, page):
    hosted = begin(shop, {"sliced": SLICED})
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with hosted.listening() as url:
        # A download bears cookies, but not the page's own headers.
        page.context.add_cookies(
            [{"name": n, "value": v, "url": url} for n, v in hosted.http.cookies.items()]
        )
        page.goto(f"{url}/dq/metrics/orders.sliced")
        page.get_by_role("button", name="7d").click()
        page.get_by_role("heading", name="SQL").click()
        page.get_by_role("heading", name="Try other settings").click()
        least = page.get_by_label("min", exact=True)
        least.fill("four")
        least.press("Enter")
        expect(page.locator("#refusal")).to_contain_text('min: "four" is not a number')
        least.fill("4")
        least.press("Enter")
        expect(page.locator("#preview")).to_contain_text("would flag 10 in 1 incident, against 1")
        page.get_by_role("button", name="Copy").click()
        assert page.evaluate("navigator.clipboard.readText()") == "          min: 4\n"

        page.get_by_label("max", exact=True).press_sequentially("12")
        scrolled = page.evaluate("scrollY")
        refresh(page)
        page.keyboard.type("3")
        expect(page.get_by_label("max", exact=True)).to_have_value("123")
        expect(page.locator("#sql pre").first).to_be_visible()
        assert page.evaluate("scrollY") == scrolled > 0

        page.locator("#csv summary").click()
        with page.expect_download() as started:
            page.get_by_role("link", name="What the chart shows").click()
        with open(started.value.path()) as file:
            rows = [(row["value"], row["lower"], row["status"]) for row in csv.DictReader(file)]
        assert rows == [(value, "4.0", "anomalous") for value in "3333331"]

        page.get_by_role("link", name="End the preview").click()
        expect(page.locator("#preview")).to_have_count(0)
        for name in ("min", "max"):
            expect(page.get_by_label(name, exact=True)).to_have_value("")


@slow
def test_rejecting_a_manual_bound_shows_the_edit(shop, page):
    with begin(shop, {"sliced": SLICED}).listening() as url:
        page.goto(f"{url}/dq/incidents/1")
        page.get_by_role("button", name="Reject").click()
        expect(page.locator("dialog del")).to_have_text("min: 2")
        expect(page.locator("dialog ins")).to_have_text("min: 1")
        page.get_by_role("link", name="try another").click()
        expect(page.locator("#preview")).to_contain_text("would flag none, against 1")


@slow
def test_a_short_range_has_the_latest_points_of_each_chart_and_no_future(shop, page):
    metrics = {
        "daily": {"type": "row_count"},
        "hourly": {"type": "row_count", "interval": "hour"},
        "whole": {"type": "row_count", "scope": "full_table"},
    }
    with begin(shop, metrics, monitor="none").listening() as url:
        page.goto(f"{url}/dq/tables/orders")
        page.get_by_role("button", name="6h").click()
        for chart, points in zip(page.locator(".chart").all(), "461", strict=True):
            expect(chart).to_have_attribute("data-points", points)
        end = page.locator("#extent").get_attribute("data-extent").split(",")[1]
        assert abs(int(end) - instant(TODAY)) <= 1


@slow
@pytest.mark.parametrize("ratio", [2, 3])
def test_axis_labels_are_round_and_grow_with_the_screens_pixel_ratio(shop, browser, ratio):
    note_labels = """
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.labels = {};
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
            labels[text] = parseFloat(this.font);
            fillText.call(this, text, ...rest);
        };"""
    screen = {"device_scale_factor": ratio, "extra_http_headers": BEARER}
    hosted = begin(shop, {"age": {"type": "freshness"}})
    hosted.now += 2 * DAY
    shop.collect_quickly(hosted.now)
    with hosted.listening() as url, strict_page(browser, **screen) as page:
        page.add_init_script(note_labels)
        page.goto(f"{url}/dq/metrics/orders.age")
        expect(page.locator(".chart")).to_have_attribute("data-points", "12")
        labels = page.evaluate("labels")
    assert set(labels.values()) == {12 * ratio}
    assert {"1d", "1d12h", "2d"} <= labels.keys()
