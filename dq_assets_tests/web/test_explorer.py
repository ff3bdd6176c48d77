import csv
import io
import json
import os
import sqlite3
from contextlib import closing

import httpx2
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from dq_assets.core.links import metric_path, table_path
from dq_assets_tests.support.shop import instant
from dq_assets_tests.web.hosting import BEARER, MARKUP, TODAY, Hosted

HOUR, DAY = 3600, 86_400
PAGES = [
    "/dq/",
    "/dq/?q=orders&page=9",
    "/dq/?state=anomalous",
    "/dq/incidents",
    "/dq/incidents?state=closed",
    "/dq/incidents/1",
    "/dq/tables/orders/",
    *(f"/dq/metrics/orders.{name}" for name in ("rows", "by_country", "amount", "later")),
]


def states(hosted):
    return {each["name"]: each["state"] for each in hosted.json("metrics")["items"]}


def gauges(hosted):
    families = text_string_to_metric_families(hosted.http.get("/api/prometheus").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


@pytest.fixture(params=["sqlite", "postgres"])
def either_store(request):
    if request.param == "postgres":
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")


def test_every_page_shows_and_slice_values_stay_text(either_store, troubled):
    for path in PAGES:
        response = troubled.http.get(path)
        assert (response.status_code, "<img src=x" in response.text) == (200, False), path
    assert "&lt;img src=x" in troubled.http.get("/dq/metrics/orders.by_country").text
    assert "1 active incident" in troubled.http.get("/dq/").text

    slices = troubled.json("metrics/orders.by_country/slices")["items"]
    assert [(json.loads(s["slice"]), s["value"], s["has_incident"]) for s in slices] == [
        ({"country": MARKUP}, 0, True),
        ({"country": "DE"}, 102, False),
    ]
    assert troubled.json("metrics/orders.by_country/points")["slice"] == slices[0]["slice"]
    germany = troubled.json("metrics/orders.by_country/points", slice=slices[1]["slice"])
    assert germany["value"] == [100 + day * 7 % 5 for day in range(42)]


def test_what_does_not_exist_is_named(troubled):
    for path, status, cause in [
        ("/dq/metrics/orders.row", 404, "Did you mean"),
        ("/dq/incidents/99", 404, "no incident 99"),
        ("/dq/metrics/orders.by_country?slice=%00", 404, "no such slice"),
        (f"/api/v1/incidents/{2**64}", 422, "incident"),
        ("/api/v1/metrics/orders.rows/points?start=9&end=1", 422, "after"),
        ("/api/v1/metrics/orders.amount/points?sensitivity=low", 422, "no learned"),
        ("/api/v1/nothing", 404, "Not Found"),
    ]:
        response = troubled.http.get(path)
        assert (response.status_code, cause in response.text) == (status, True), path
        assert ("html" in response.headers["Content-Type"]) == path.startswith("/dq/")


@pytest.mark.parametrize(
    ("settings", "due"),
    [
        ({"evaluation_delay": "2h"}, "2026-03-11T02:00"),
        ({"schedule": "0 6 * * 1"}, "2026-03-16T06:00"),
        ({"collection_window": "partial", "polling_interval": "hour"}, "2026-03-10T09:00"),
        ({"timestamp": None, "polling_delay": "3h"}, "2026-03-11T03:00"),
    ],
)
def test_collection_is_overdue_from_ten_minutes_after_it_falls_due(shop, settings, due):
    shop.configure(**settings)
    shop.collect_quickly(TODAY)
    hosted = Hosted(shop, TODAY)
    for late, state in [
        (-1, "healthy"),
        (590, "healthy"),
        (610, "overdue"),
        (22 * HOUR, "overdue"),
    ]:
        hosted.now = instant(due) + late
        assert states(hosted) == {"orders.rows": state}, late
        assert "Metric Collection" in hosted.http.get("/dq/metrics/orders.rows").text
    assert "1 metric not being collected" in hosted.http.get("/dq/").text
    assert gauges(hosted)["dq_collection_lag_seconds", "shop"] == 22 * HOUR
    hosted.now += 2 * HOUR
    shop.collect_quickly(hosted.now)
    assert states(hosted) == {"orders.rows": "healthy"}


def test_a_trigger_that_nobody_collects_is_overdue(shop, troubled):
    assert states(troubled)["orders.later"] == "waiting"
    run = troubled.http.post("/api/v1/tables/orders/run").json()
    troubled.now += HOUR
    assert states(troubled)["orders.later"] == "overdue"
    assert gauges(troubled)["dq_metrics_triggered", "shop"] == 1
    shop.collect_quickly(troubled.now)
    assert states(troubled)["orders.later"] == "anomalous"
    assert troubled.json(f"triggers/{run['triggerUuid']}")["triggerStatus"]["incidentsCount"] == 1


def test_failing_collection_comes_first_and_shows_on_the_chart(shop, troubled):
    shop.sql("ALTER TABLE orders DROP COLUMN country")
    troubled.now += DAY
    shop.collect_quickly(troubled.now)
    [worst] = troubled.json("metrics", limit=1)["items"]
    assert (worst["name"], worst["state"]) == ("orders.by_country", "failing")
    assert "country" in worst["error"]
    assert troubled.json("tables/orders")["state"] == "failing"
    assert "1 metric not being collected" in troubled.http.get("/dq/").text
    assert troubled.json("metrics/orders.by_country/points")["status"][-2:] == [
        "anomalous",
        "error",
    ]
    assert gauges(troubled)["dq_metrics", "shop", "failing"] == 1
    assert all(troubled.http.get(path).status_code == 200 for path in PAGES)


def test_a_broken_file_is_announced_over_the_last_good_pages(shop, troubled):
    shop.config.write_text(shop.config.read_text().replace("avg", "avrg"))
    for path in PAGES:
        page = troubled.http.get(path).text
        assert ("has a mistake" in page, "avrg" in page) == (True, True), path
    assert "avrg" in troubled.json("health")["configuration_error"]
    assert gauges(troubled)["dq_config_valid",] == 0
    for path in ("metrics/orders.rows/run", "incidents/1/close"):
        assert troubled.http.post(f"/api/v1/{path}").status_code == 503


def test_a_store_that_is_away_is_an_error_and_never_an_empty_page(troubled):
    with closing(sqlite3.connect(troubled.live.last_good.store.place)) as store:
        store.execute("ALTER TABLE dq_series RENAME TO elsewhere")
    for path in ("/dq/", "/api/v1/health", "/api/v1/metrics/orders.rows/csv"):
        assert troubled.http.get(path).status_code == 503
    assert gauges(troubled) == {("dq_store_up",): 0}


def test_an_incident_outlives_its_metric(shop, troubled):
    shop.configure({"other": {"type": "row_count"}})
    assert "redefined or removed" in troubled.http.get("/dq/incidents/1").text
    assert all(troubled.http.get(path).status_code == 200 for path in PAGES[:7])


def test_incidents_are_explained_and_judged(troubled):
    [group] = troubled.json("incidents", state="open", table="orders")
    lead = f"incidents/{group['members'][0]['id']}"
    assert [(each["column"], each["value"]) for each in troubled.json(f"{lead}/causes")] == [
        ("country", MARKUP)
    ]
    rows = troubled.json(f"{lead}/rows", limit=3)
    assert (rows["rows"], rows["total"]) == ([], 102)
    assert rows["summary"].startswith("Rows are missing, so none can be listed.")
    for action, state in [("acknowledge", "acknowledged"), ("close", "closed")]:
        judged = troubled.http.post(f"/api/v1/{lead}/{action}", json={"note": "Mine."}).json()
        assert (judged["state"], judged["members"][0]["note"]) == (state, "Mine.")
    assert troubled.json("health")["active_incidents"] == 0


def test_odd_names_have_pages_and_stay_text_in_a_spreadsheet(shop):
    shop.fill("2026-03-08", "2026-03-10", every="12h")
    shop.configure({"a?b#c %20é": {"type": "sum", "column": "amount"}}, backfill="2d")
    content = yaml.safe_load(shop.config.read_text())
    orders = {**content["tables"]["orders"], "table": "orders"}
    content["tables"] = {"=1+<b>": orders, "..": orders}
    shop.config.write_text(yaml.safe_dump(content))
    shop.collect_quickly(TODAY)
    # On a socket: the in-process client decodes a path twice.
    with (
        Hosted(shop, TODAY).listening() as url,
        httpx2.Client(base_url=url, headers=BEARER) as http,
    ):
        for table in content["tables"]:
            for path in (table_path(table), metric_path(f"{table}.a?b#c %20é")):
                page = http.get(path).raise_for_status().text
                assert ("a?b#c %20é" in page, "+<b>" in page) == (True, False)
        download = http.get(metric_path("=1+<b>.a?b#c %20é").replace("/dq/", "/api/v1/") + "/csv")
    rows = list(csv.DictReader(io.StringIO(download.text)))
    assert [(row["metric"], row["value"]) for row in rows] == [("'=1+<b>.a?b#c %20é", "20")] * 2


def test_no_page_shows_a_password(shop, postgres_url):
    url = postgres_url.replace("@", ":hunter2-planted@").replace("?", "_gone?") + "_gone"
    shop.configure(top={"sources": {"shop": {"url": url}}})
    shop.collect_quickly(TODAY)
    hosted = Hosted(shop, TODAY)
    assert states(hosted) == {"orders.rows": "failing"}
    paths = ["/dq/", "/dq/tables/orders", "/dq/metrics/orders.rows", "/api/v1/sources"]
    paths += [f"/api/v1/metrics/orders.rows/{part}" for part in ("", "sql", "points")]
    assert "hunter2-planted" in url
    assert not any("hunter2-planted" in hosted.http.get(path).text for path in paths)


def test_twenty_thousand_slices_are_capped_and_make_a_small_page(shop):
    rows = [("2026-03-09 12:00", f"c{n}") for n in [*range(20_000), 19_999]]
    shop.sql("INSERT INTO orders (created_at, country) VALUES (?, ?)", rows)
    shop.configure({"rows": {"type": "row_count", "slice_by": "country"}}, backfill="1d")
    shop.collect_quickly(TODAY)
    kept = {json.loads(row["slice"]).get("country"): row["value"] for row in shop.export()}
    assert (len(kept), kept["c19999"], kept[None]) == (1_001, "2", "19000")
    page = Hosted(shop, TODAY).http.get("/dq/metrics/orders.rows").text
    assert "19,000" in page
    assert len(page) < 200_000


def test_search_and_paging(shop):
    shop.configure({f"m{n:02}": {"type": "sum", "column": f"c{n % 2}"} for n in range(45)})
    hosted = Hosted(shop, TODAY)
    found = hosted.json("metrics", q="C1 shop", offset=20, limit=5)
    assert (found["total"], [m["name"] for m in found["items"]]) == (
        22,
        ["orders.m41", "orders.m43"],
    )
    for path in ("/dq/tables/orders?page=2", "/dq/?q=sum&page=7"):
        page = hosted.http.get(path).text
        assert ("41–45 of 45" in page, "m44" in page, "m39" in page) == (True, True, False)
