"""Trying settings on stored history, and keeping them."""

import csv
import html
import io
import json
import random
import re

import pandas as pd
import pytest

from dq_assets_tests.support.pasting import paste
from dq_assets_tests.support.shop import instant
from dq_assets_tests.web.hosting import TODAY, Hosted

DAYS = pd.date_range("2026-01-27", "2026-03-09").strftime("%Y-%m-%d 12:00:00")
CONFIG = """\
sources: {shop: shop.db}
include: more.yaml
defaults: {timestamp: created_at, backfill: 6w, evaluation_delay: 0}
tables:
  orders:
    monitor: {direction: up}
    metrics:
      by_country:
        type: avg
        column: amount
        slice_by: country
        monitor:
          sensitivity: low
          direction: both
      bounded: {type: avg, column: amount, monitor: {max: 101, direction: both}}
      unwatched: {type: avg, column: amount, monitor: none}
"""
MORE = """\
rules:
  - columns: [amount]
    metrics: {mean: avg, most: max, least: min, total: sum, middle: median}
  - columns: [email, country]
    metrics: {nulls: null_percent, kinds: distinct_count, length: avg_length}
"""


def host(shop, countries=3):
    """Heavy tails, so that each sensitivity flags other points."""
    chance = random.Random(4)
    rows = [
        (at, 100 + chance.gauss(0, 1) / max(chance.random(), 0.06), f"c{country}")
        for at in DAYS
        for country in range(countries)
    ]
    shop.sql("INSERT INTO orders (created_at, amount, country) VALUES (?, ?, ?)", rows * 30)
    shop.config.write_text(CONFIG)
    (shop.folder / "more.yaml").write_text(MORE)
    shop.collect_quickly(TODAY)
    return Hosted(shop, TODAY)


def apply(shop, preview):
    changes = [(c["instruction"], c["removed"], c["added"]) for c in preview["changes"]]
    paste(shop.folder, preview["file"], changes)
    shop.collect_quickly(instant(TODAY) + 60)


def download(hosted, name, **query):
    response = hosted.http.get(f"/api/v1/metrics/orders.{name}/csv", params=query)
    return list(csv.DictReader(io.StringIO(response.raise_for_status().text)))


def flagged(rows):
    return {(r["slice"], instant(r["window_start"])) for r in rows if r["status"] == "anomalous"}


def test_the_pasted_edit_gives_the_verdicts_of_the_preview(shop):
    hosted = host(shop)
    hosted.http.post("/api/v1/incidents/1/reject").raise_for_status()
    for name, settings, file in [
        ("by_country", {"sensitivity": "high"}, "dq.yaml"),
        ("by_country", {"min": "97", "max_change": "4"}, "dq.yaml"),
        ("bounded", {"max": "none", "sensitivity": "high"}, "dq.yaml"),
        ("unwatched", {"max_change_percent": "1%"}, "dq.yaml"),
        ("amount_mean", {"max": "101", "exclude": "2026-02-01..2026-02-20"}, "more.yaml"),
        ("amount_most", {"max": "103", "beside": "true"}, "more.yaml"),
    ]:
        before = shop.export(f"orders.{name}")
        preview = hosted.json(f"metrics/orders.{name}/preview", **settings, limit=999)
        slices = dict.fromkeys(row["slice"] for row in before)
        promised = [row for key in slices for row in download(hosted, name, slice=key, **settings)]
        assert (preview["file"], shop.export(f"orders.{name}")) == (file, before)

        apply(shop, preview)
        after = shop.export(f"orders.{name}" + "_bounds" * ("beside" in settings))
        assert [{**row, "metric": ""} for row in after] == [{**r, "metric": ""} for r in promised]
        counts = [preview[side]["flagged"] for side in ("current", "proposed")]
        assert counts == [len(flagged(before)), len(flagged(after))]
        moved = {(each["slice"], each["window_start"]) for each in preview["differences"]}
        assert moved == flagged(before) ^ flagged(after) != set(), (name, settings)


@pytest.mark.slow
def test_a_profile_and_a_schema_are_previewed_with_the_settings_that_they_take(shop):
    shop.add([at for at in DAYS[:-1] for _ in range(200)])
    shop.add([DAYS[-1]] * 200, email=None)
    shop.configure({"all": {"type": "profile"}, "layout": {"type": "schema"}}, backfill="6w")
    shop.collect_quickly(TODAY)
    hosted, period = Hosted(shop, TODAY), {"exclude": "2026-03-09..2026-03-10"}
    for name in ("all", "layout"):
        page = hosted.http.get(f"/dq/metrics/orders.{name}", params=period).text
        assert ('id="preview"' in page, 'name="max"' in page) == (True, False)
        refused = hosted.http.get(f"/api/v1/metrics/orders.{name}/preview?max=5")
        assert refused.json()["detail"].startswith("max: It does not apply to a")
    preview = hosted.json("metrics/orders.all/preview", **period)
    before = flagged(shop.export("orders.all"))
    apply(shop, preview)
    assert (preview["current"]["flagged"], preview["proposed"]["flagged"]) == (len(before), 0)
    assert flagged(shop.export("orders.all")) == set() != before


def test_the_command_prints_the_same_edit(shop, troubled):
    [change] = troubled.json("metrics/orders.amount/preview", max=5)["changes"]
    printed = shop.dq("backtest", "orders.amount", "--max", 5).stdout
    assert f"{change['instruction']}\n\n          max: 5\n" in printed


def test_a_preview_counts_all_slices_and_a_download_is_of_what_is_shown(troubled):
    preview = troubled.json("metrics/orders.by_country/preview", min=103, max=205)
    germany, other = ([100 + d * 7 % 5 for d in range(42)], [200 + d * 3 % 7 for d in range(41)])
    outside = sum(not 103 <= rows <= 205 for rows in [*germany, *other, 0])
    assert preview["summary"].startswith(
        f"Of 84 stored points in 2 slices, this would flag {outside} "
    )
    assert preview["summary"].endswith("against 1 in 1 incident now.")

    week = {"start": int(instant("2026-03-02T00:00+01")), "slice": json.dumps({"country": "DE"})}
    shown = download(troubled, "by_country", **week, min=103)
    assert [(row["value"], row["lower"]) for row in shown] == [
        (str(n), "103.0") for n in germany[-8:]
    ]
    assert len(download(troubled, "by_country")) == 84


def test_a_previewed_chart_follows_feedback_and_new_points(shop, troubled):
    def latest():
        return troubled.json("metrics/orders.rows/points", min=200)["status"][41:]

    assert latest() == ["anomalous"]
    troubled.http.post("/api/v1/incidents/1/reject").raise_for_status()
    assert latest() == ["ok"]
    shop.collect_quickly(troubled.now + 86_400)
    assert latest() == ["ok", "anomalous"]


def test_a_bad_setting_is_refused_at_its_field(troubled):
    for name, query, key, cause in [
        ("rows", {"max": "1,000"}, "max", "is not a number"),
        ("rows", {"max": "<b>"}, "max", '"<b>" is not a number'),
        ("rows", {"max": "${HOME}"}, "max", '"${HOME}" is not a number'),
        ("rows", {"max_change": "-1"}, "max_change", "below 0"),
        ("amount", {"min": "60"}, "min", "above max (50)"),
        ("rows", {"sensitivity": "hihg"}, "sensitivity", 'Did you mean "high"'),
        ("rows", {"max": "5", "sensitivity": "low"}, "sensitivity", "no learned thresholds"),
        ("rows", {"holidays": "US, Narnia"}, "holidays", "not a country code"),
        ("rows", {"exclude": "2026-03-05..2026-03-01"}, "exclude", "ends before it starts"),
        ("rows", {"exclude": "2026-03-05.."}, "exclude", "has no value"),
        ("rows", {"drift_duration": "soon"}, "drift_duration", "soon"),
    ]:
        for part in ("preview", "points", "csv"):
            refused = troubled.http.get(f"/api/v1/metrics/orders.{name}/{part}", params=query)
            assert refused.status_code == 422
            assert refused.json()["detail"].startswith(f"{key}: ")
        page = troubled.http.get(f"/dq/metrics/orders.{name}", params=query).text
        assert re.findall(r'name="(\w+)" aria-invalid', page) == [key]
        assert cause in html.unescape(re.search(r'id="refusal".*?>(.*?)<', page)[1])
        assert 'id="preview"' not in page
    assert troubled.http.get("/api/v1/metrics/orders.rows/preview").status_code == 422


def test_an_edit_shows_no_secret_and_none_is_offered_for_a_broken_file(shop):
    hook = "json://user:hunter2-planted@hooks.example.com/"
    metrics = f"{{rows: {{type: row_count, notify: '{hook}'}}}}"
    shop.config.write_text(
        f"sources: {{shop: shop.db}}\ntables: {{orders: {{metrics: {metrics}}}}}"
    )
    hosted = Hosted(shop, TODAY)
    preview = hosted.json("metrics/orders.rows/preview", max=5)
    assert "hunter2-planted" not in json.dumps(preview)
    assert "*** stands for a secret" in preview["note"]
    assert preview["summary"].startswith("Nothing is stored yet")
    shop.config.write_text("tables: [")
    preview = hosted.json("metrics/orders.rows/preview", max=5)
    assert (preview["changes"], "once dq.yaml is mended" in preview["note"]) == ([], True)


@pytest.mark.parametrize(
    ("monitor", "amounts", "moved"),
    [
        ({"min": 1, "max": 50}, [61.37, 87.21], "max: 88"),
        ({"min": 1, "max": 50}, [-0.034], "min: -0.034"),
        ({"max_change": 5}, [1000, 1000], "max_change: 990"),
        ({"max_change_percent": 10}, [14.321], "max_change_percent: 44"),
    ],
)
def test_rejecting_a_manual_bound_offers_the_edit_that_stops_it(shop, monitor, amounts, moved):
    for at, amount in zip(DAYS[-5:], [*[10] * 5, *amounts][-5:], strict=True):
        shop.add([at], amount=amount)
    shop.configure({"mean": {"type": "avg", "column": "amount", "monitor": monitor}}, backfill="5d")
    shop.collect_quickly(TODAY)
    hosted = Hosted(shop, TODAY)
    page = hosted.http.get("/dq/incidents/1").text
    dialog = re.search(r'id="reject-dialog".*?</template>', page, re.DOTALL)[0]
    assert ("Nothing is learned" in dialog, "alarms again" in dialog) == (True, True)
    preview = hosted.http.get(html.unescape(re.search(r'data-url="(.*?)"', dialog)[1])).json()
    assert [line.strip() for line in preview["changes"][0]["added"]] == [moved]
    apply(shop, preview)
    assert flagged(shop.export()) == set()
