"""The report in the explorer and the API."""

import pytest

from dq_assets_tests.web.hosting import Hosted

MARKUP = "<img src=x>"


@pytest.fixture
def hosted(story):
    rows = {"type": "row_count", "monitor": {"min": 8}, "owner": "loading", "tags": [MARKUP]}
    story.watch({"rows": rows, "total": {"type": "sum", "column": "amount", "monitor": {"min": 0}}})
    story.load("99799699799599799999")
    story.collect(20)
    story.act("ack", story.groups()[3].id, 20)
    return Hosted(story, story.time(20))


def test_the_api_answers_as_the_command_does(hosted, story):
    assert hosted.json("report") == story.report(20)
    some = hosted.json("report", select=["orders.rows", "orders.total"], days=2, advice=False)
    assert (len(some["steps"]), some["noisiest"][0]["advice"]) == (2, None)
    assert hosted.json("metrics/orders.rows/advice") == story.report(20)["noisiest"][0]["advice"]
    assert hosted.json("metrics/orders.total/advice")["setting"] is None


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ("from=soon", 422, 'from: "soon" is not a date'),
        ("days=x", 422, "query.days"),
        ("days=9999", 422, "days is 9999"),
        ("select=owner:loadin", 422, 'Did you mean "owner:loading"?'),
        ("channel=x", 404, 'There is no channel "x"'),
    ],
)
def test_bad_input_is_named(hosted, query, status, words):
    response = hosted.http.get(f"/api/v1/report?{query}")
    assert (response.status_code, words in response.json()["detail"]) == (status, True)
    assert words.split('"')[0] in hosted.http.get(f"/dq/report?{query}").text


@pytest.mark.slow
def test_the_page_shows_each_view_and_loads_its_advice_apart(hosted, page):
    with hosted.listening() as url:
        page.goto(f"{url}/dq/report")
        assert page.locator(".tile strong").first.inner_text() == "75%"  # 15 hours of 20.
        page.get_by_text("With min: 6 it would have raised 1 incident in place of 5").wait_for()
        preview = page.get_by_role("link", name="Preview it on the chart")
        assert preview.get_attribute("href") == "/dq/metrics/orders.rows?min=6"
        page.click("#by-tags")
        page.get_by_role("link", name=MARKUP).click()
        page.get_by_text("1 metric on 1 table").wait_for()
        page.fill("#select", "orders.totl")
        page.press("#select", "Enter")
        page.get_by_text('Did you mean "orders.total"?').wait_for()
        page.fill("#select", "orders.total")
        page.press("#select", "Enter")
        page.locator(".ends").get_by_text("Healthy 100% of the time.").wait_for()
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
