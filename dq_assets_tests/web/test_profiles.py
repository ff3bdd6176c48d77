"""A profile in the explorer: its grid, a window beside the usual, and the rows of a finding."""

import json
import re

import pytest

from dq_assets.core.profiles import ROWS, column_slice
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.investigating.stored_facts import symptom_of
from dq_assets.warehouse import Warehouses
from dq_assets.warehouse.causes.incident_rows import IncidentRows, OddProperty
from dq_assets.warehouse.causes.offenders import rows_sql
from dq_assets.warehouse.dialects.sqlite import Sqlite
from dq_assets_tests.support.nightly import Nightly, date, morning_after
from dq_assets_tests.support.shop import instant
from dq_assets_tests.web.hosting import Hosted

RECODED = "<b>d'e</b>"
FAULTY, DOUBLED, LAST = 30, 33, 34
API = "metrics/orders.profile"


def during(day):
    return f"created_at >= '{date(day)}' AND created_at < '{date(day + 1)}'"


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    shop = Nightly(tmp_path_factory.mktemp("profiled"), 200)
    shop.watch({"profile": {"type": "profile", "exclude_columns": ["updated_at"]}})
    shop.load(*range(LAST + 1), DOUBLED)
    shop.sql(
        f"UPDATE orders SET country = ? WHERE country = 'DE' AND {during(FAULTY)}", [[RECODED]]
    )
    shop.sql(f"UPDATE orders SET email = NULL WHERE rowid % 5 < 2 AND {during(FAULTY)}")
    shop.sql(f"UPDATE orders SET email = 'n/a' WHERE rowid % 2 = 0 AND {during(FAULTY + 1)}")
    shop.alter(FAULTY, "UPDATE orders SET amount = amount * 100")
    shop.collect_quickly(morning_after(LAST))
    return shop


@pytest.fixture
def hosted(shop):
    return Hosted(shop, morning_after(LAST))


def count(shop, day, condition="true"):
    return shop.sql(f"SELECT count(*) FROM orders WHERE {during(day)} AND ({condition})")[0][0]


def incident_at(hosted, key, day):
    rows = {row["slice"]: row for row in hosted.json(f"{API}/columns")["slices"]}
    return rows[key]["incident"][day]


def shares(hosted, column, day):
    found = hosted.json(
        f"{API}/distribution", slice=column_slice(column), window=int(instant(date(day)))
    )
    return {each["label"]: each for group in found["groups"] for each in group["shares"]}


def test_each_anomalous_cell_tells_its_finding_and_leads_to_it(hosted):
    for path in ("/dq/tables/orders", "/dq/metrics/orders.profile"):
        page = hosted.http.get(path).text
        assert "1 of " not in page
        assert RECODED not in page
        cells = re.findall(r'<a class="anomalous" title="(.*?): (.*?)" href="(.*?)"', page)
        assert {day for day, _, _ in cells} == {date(FAULTY), date(FAULTY + 1), date(DOUBLED)}
    for day, finding, link in cells:
        incident = hosted.http.get(link.replace("&amp;", "&")).text
        assert finding in incident
        assert f", {day}</h2>" in incident
        assert RECODED not in incident


def test_the_grid_goes_back_in_time(hosted):
    grid = hosted.json(f"{API}/columns", before=int(instant(date(3))))
    assert grid["window_start"] == [instant(date(day)) for day in range(3)]
    assert grid["slices"][0]["slice"] == ROWS
    assert hosted.http.get("/dq/metrics/orders.profile?before=1&window=1").status_code == 200
    assert hosted.http.get(f"/api/v1/{API}/distribution?window=1").status_code == 404


def test_a_window_stands_beside_the_usual(shop, hosted):
    rows = count(shop, FAULTY)
    countries = shares(hosted, "country", FAULTY)
    new, old = countries[f"'{RECODED}'"], countries["'DE'"]
    assert (new["share"], new["usual"]) == (count(shop, FAULTY, "country LIKE '<%'") / rows, 0)
    assert (old["share"], old["usual"]) == (0, pytest.approx(1 / 3, abs=0.03))
    assert new["is_finding"]
    emails = shares(hosted, "email", FAULTY)
    assert emails["Null"]["share"] == pytest.approx(count(shop, FAULTY, "email IS NULL") / rows)
    assert "example.com" not in json.dumps(emails)
    for label, bar in shares(hosted, "amount", FAULTY).items():
        if ends := re.fullmatch(r"([\d,]+) to ([\d,]+)", label):
            low, high = (int(end.replace(",", "")) for end in ends.groups())
            inside = count(shop, FAULTY, f"amount BETWEEN {low} AND {high}")
            assert bar["share"] == pytest.approx(inside / rows, abs=0.03)
            assert bool(bar["usual"]) == (low < 70)


@pytest.mark.parametrize(
    ("column", "day", "condition"),
    [
        ("country", FAULTY, "country LIKE '<%'"),
        ("email", FAULTY, "email IS NULL"),
        ("email", FAULTY + 1, "email = 'n/a'"),
    ],
)
def test_the_rows_are_those_of_the_finding(shop, hosted, column, day, condition):
    incident = incident_at(hosted, column_slice(column), day)
    found = hosted.json(f"incidents/{incident}/rows", window=int(instant(date(day))))
    assert found["columns"] == ["created_at", "amount", "email", "country"]
    expected = (
        f"SELECT created_at, amount, email, country FROM orders WHERE {during(day)} AND {condition}"
    )
    assert set(shop.sql(found["sql"])) == set(shop.sql(expected)) != set()


def test_extra_nulls_are_broken_down_by_the_columns_that_are_not_excluded(hosted):
    incident = incident_at(hosted, column_slice("email"), FAULTY)
    found = hosted.json(f"incidents/{incident}/explanation")
    assert found["summary"] == "No single value of country accounts for the change."


def test_the_command_shows_the_distribution_and_a_sample(shop, hosted):
    incident = incident_at(hosted, column_slice("amount"), FAULTY)
    found = shop.json("incidents", "show", incident, "--only", "--sample", 1)
    [(largest,)] = shop.sql("SELECT max(amount) FROM orders")
    assert found["sample"]["rows"][0][1] == largest
    assert found["distribution"]["rows"] == count(shop, FAULTY)
    shown = shop.dq("incidents", "show", incident_at(hosted, ROWS, DOUBLED), "--only", "--sample")
    assert re.search(r"Exact duplicates +100% +0%", shown.stdout)
    assert "dq_copies" in shown.stdout


@pytest.mark.parametrize(
    ("column", "family", "item", "is_rise", "condition"),
    [
        ("amount", "whole", "", True, "amount = round(amount)"),
        ("amount", "fine", "", False, "true"),
        ("amount", "size", 7, False, "amount >= 54.3258"),
        ("email", "length", 16, True, "length(email) < 16"),
        ("email", "at", "", True, "email IS NOT NULL"),
        ("country", "value", "FR", False, "country <> 'FR'"),
        ("country", "repeated", "", True, "true"),
        ("created_at", "hour", 5, True, "time(created_at) < '06'"),
        ("created_at", "band", 22, True, "time(created_at) NOT BETWEEN '02' AND '22'"),
    ],
)
def test_each_kind_of_finding_has_its_rows(shop, column, family, item, is_rise, condition):
    with shop.workspace() as workspace, Warehouses(workspace.project) as warehouses:
        symptom = symptom_of(workspace, list_groups(workspace)[0].lead)
        symptom = symptom._replace(
            slice=column_slice(column),
            span=symptom.metric.timing.grid.window(instant(date(5))),
            flaw=OddProperty(family, item, 4),
            is_rise=is_rise,
        )
        with warehouses.scope(symptom.metric.table) as scope:
            rows = scope.sessions.fetch(rows_sql(IncidentRows(scope, symptom)))
    assert len(rows) == count(shop, 5, condition) > 0


def test_a_sampled_full_table_says_so_and_lists_every_offending_row(tmp_path, monkeypatch):
    monkeypatch.setattr(Sqlite, "profile_rows", 200)
    shop = Nightly(tmp_path, 400)
    shop.watch({"profile": {"type": "profile"}}, scope="full_table", start=None)
    assert (
        "No points yet"
        in Hosted(shop, morning_after(0)).http.get("/dq/metrics/orders.profile").text
    )
    for day in range(9):
        shop.sql("DELETE FROM orders")
        shop.load(day)
        if day == 8:
            shop.sql("UPDATE orders SET email = NULL")
        shop.collect_quickly(morning_after(day))
    hosted, rows = Hosted(shop, morning_after(8)), len(shop.rows_of(8))
    [group] = hosted.json("incidents")
    page = hosted.http.get(f"/dq/incidents/{group['id']}").text
    assert re.search(rf"A sample of (1[6-9]|2[0-3])\d of {rows} rows", page)
    assert len(shop.sql(hosted.json(f"incidents/{group['id']}/rows")["sql"])) == rows
