"""What is said of the likely cause, under learned monitors, after 60 clean days."""

import random
from collections import Counter

import pandas as pd
import pytest

from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.investigating import causes
from dq_assets_tests.support.shop import Shop

DAYS = pd.date_range("2026-01-01 12:00", periods=61)
COUNTRIES = {"type": "distinct_count", "column": "country"}
AMOUNT = {"type": "avg", "column": "amount"}


class Fault(Shop):
    def load(self, day, countries, rows=1000, amount=10.0):
        """Each row has an email of its own."""
        stamp = str(day)
        values = [
            (stamp, amount, f"{stamp[:10]}.{n}@example.com", countries[n % len(countries)])
            for n in range(rows)
        ]
        self.sql("INSERT INTO orders VALUES (?, NULL, ?, ?, ?)", values)

    def watch(self, **metrics):
        self.configure(metrics)
        self.collect_quickly(DAYS[-1])

    def shown(self, name):
        self.collect_quickly(DAYS[-1] + pd.Timedelta(days=1))
        with self.workspace() as workspace:
            members = (each for group in list_groups(workspace) for each in group.members)
            (found,) = [each for each in members if each.metric == f"orders.{name}"]
            explanation = vars(causes.explain(workspace, found))
        shown = self.json("incidents", "show", found.id, "--only", "--sample", 5)
        return shown | explanation | {"contributors": list(map(vars, explanation["contributors"]))}


@pytest.fixture
def fault(tmp_path):
    shop, chance = Fault(tmp_path), random.Random(1)
    for day in DAYS[:-1]:
        shop.load(day, ["DE", "FR", "US"], chance.randint(980, 1020))
    return shop


def sentences(shown):
    return [each["sentence"] for each in shown["contributors"]]


def test_a_fourth_value_is_named_and_its_rows_come_first(fault):
    fault.watch(
        countries=COUNTRIES, ever={**COUNTRIES, "scope": "full_table", "monitor": {"max": 3}}
    )
    fault.load(DAYS[-1], ["DE", "FR", "US"] * 33 + ["Germany"])
    for name in ("countries", "ever"):
        shown = fault.shown(name)
        assert sentences(shown) == ["country = Germany is new, in 10 rows."]
        assert {row[4] for row in shown["sample"]["rows"]} == {"Germany"}


def test_a_value_that_vanishes_is_named(fault):
    fault.watch(countries=COUNTRIES)
    fault.load(DAYS[-1], ["DE", "FR", None])
    assert sentences(fault.shown("countries")) == [
        "country = US has vanished (normally 33% of rows)."
    ]


def test_extra_rows_that_lack_a_value_are_said_to_have_none(fault):
    fault.watch(rows={"type": "row_count"})
    fault.load(DAYS[-1], ["DE", "FR", "US", None, None, None], 2000)
    assert "of the extra rows have no country (" in sentences(fault.shown("rows"))[0]


def test_emails_are_not_listed_but_their_rise_is_placed(fault):
    fault.watch(emails={"type": "distinct_count", "column": "email"})
    fault.load(DAYS[-1], ["DE"] * 7 + ["FR", "US"], 3000)
    shown = fault.shown("emails")
    assert [(each["column"], each["value"]) for each in shown["contributors"]] == [
        ("country", "DE")
    ]
    assert "@" not in shown["summary"]


def test_what_is_not_analysed_says_so_and_why(fault):
    whole = {"scope": "full_table", "monitor": {"max": 3}}
    fault.watch(
        layout={"type": "schema"},
        size={"type": "row_count", **whole},
        countries={**COUNTRIES, **whole},
    )
    fault.load(DAYS[-1], ["XX"], 7)
    fault.sql("ALTER TABLE orders DROP COLUMN updated_at")
    for name, why in {
        "layout": "updated_at was dropped",
        "size": "a full-table metric has no earlier rows",
        "countries": "the rarest first, country = XX (7 rows)",
    }.items():
        shown = fault.shown(name)
        assert (shown["analysed"], shown["contributors"]) == (False, [])
        assert shown["summary"].startswith("Not analysed: ")
        assert why in shown["summary"]


def test_an_even_change_names_the_columns_that_were_looked_at(fault):
    fault.watch(amount=AMOUNT)
    fault.load(DAYS[-1], ["DE", "FR", "US"], amount=1000.0)
    shown = fault.shown("amount")
    assert shown["analysed"]
    assert shown["summary"] == "No single value of country accounts for the change."


def test_the_rows_that_max_slices_leaves_out_are_explained_without_the_kept(fault):
    fault.watch(amount={**AMOUNT, "slice_by": "country", "max_slices": 1})
    fault.load(DAYS[-1], ["DE", "FR"], 660)
    fault.load(DAYS[-1], ["US"], 330, amount=1000.0)
    shown = fault.shown("amount")
    assert sentences(shown) == [
        "100% of the rise is in rows with country = US (normally 50% of rows)."
    ]
    assert Counter(row[4] for row in fault.sql(shown["sql"])) == {"FR": 330, "US": 330}
