"""A table that is watched by its profile alone, lived through a day at a time."""

import pytest

from dq_assets.core.profiles import ROWS
from dq_assets.detect.profiles.points import verdict_of
from dq_assets.store import points as point_store
from dq_assets_tests.incidents.conftest import lose, nulls
from dq_assets_tests.support.nightly import CLEAN_DAYS, Nightly, date, morning_after

PROFILE = {"profile": {"type": "profile"}}
RECODED = "UPDATE orders SET country = 'de' WHERE country = 'DE'"
CENTS = "UPDATE orders SET amount = amount * 100 WHERE true"
DEARER = "UPDATE orders SET amount = round(amount * 2.5, 2) WHERE true"
DOUBLED = (
    "INSERT INTO orders (created_at, amount, email, country) "
    "SELECT created_at, amount, email, country FROM orders WHERE true"
)


def monitored(**monitor):
    return {"profile": {"type": "profile", "monitor": monitor}}


@pytest.fixture
def shop(watched):
    watched.rows = 200
    return watched


def columns(group):
    return [member["slice"].get("column", "rows") for member in group["members"]]


def test_a_recoded_value_is_named_and_stays_open_until_it_is_repaired(shop):
    shop.begin(PROFILE)
    assert shop.live(days=2) == []
    assert shop.live(RECODED) == ["opened"]
    countries = [row[3] for row in shop.rows_of(shop.day)]
    words = (
        f"[country]: {countries.count('DE') / len(countries):.0%} of rows are 'de', "
        "a value never seen before; 'DE' fell from 3"
    )
    [group] = shop.listed()
    assert words in group["title"]
    assert words in shop.hook.received[-1]["text"]
    assert "a value never seen before" in shop.act("show", group["id"]).stdout
    assert shop.live(RECODED, days=10) == []
    assert shop.live() == ["recovered"]
    assert shop.live(RECODED) == ["opened"]


def test_columns_hit_together_are_one_alert_and_a_later_fault_is_its_own(shop):
    shop.begin(PROFILE)
    assert shop.live(CENTS, nulls(40)) == ["opened"]
    assert shop.live(CENTS, nulls(40), RECODED) == ["opened"]
    first, second = shop.listed()
    assert (sorted(columns(first)), columns(second)) == (["amount", "email"], ["country"])
    assert "amount" in first["title"]
    assert "email" in first["title"]


@pytest.mark.slow
def test_a_second_fault_in_one_column_is_heard(shop):
    shop.begin(PROFILE)
    assert shop.live(nulls(20), days=2) == ["opened"]
    assert shop.live(nulls(100)) == ["worsened"]
    assert shop.live(nulls(25), days=2) == []
    assert shop.live(nulls(25), "UPDATE orders SET email = '' WHERE email IS NOT NULL") == [
        "worsened"
    ]


@pytest.mark.slow
@pytest.mark.parametrize("fault", [lose(100), lose(60), DOUBLED])
def test_a_wrong_load_is_one_alert_with_the_row_count(shop, fault):
    shop.begin(PROFILE | {"rows": {"type": "row_count"}})
    assert shop.live(fault) == ["opened"]
    [group] = shop.listed()
    assert {member["metric"] for member in group["members"]} == {"orders.profile", "orders.rows"}
    assert shop.live() == ["recovered"]


@pytest.mark.slow
def test_a_missing_load_does_not_repair_a_column(shop):
    shop.begin(PROFILE)
    assert shop.live(CENTS) + shop.live(lose(100)) == ["opened", "opened"]
    assert shop.live(CENTS) == ["recovered"]
    assert [(columns(g), g["state"]) for g in shop.listed()] == [
        (["amount"], "open"),
        (["rows"], "closed"),
    ]


@pytest.mark.parametrize("fault", [lose(100), nulls(100), CENTS])
def test_gross_faults_stop_a_gate_while_it_is_still_learning(tmp_path, fault):
    shop = Nightly(tmp_path, 200)
    shop.watch(PROFILE)
    shop.load(*range(8))
    shop.gate(morning_after(7), 0, "orders.profile")
    shop.load(8)
    shop.sql(f"{fault} AND created_at >= '{date(8)}'")
    shop.gate(morning_after(8), 3, "orders.profile")


@pytest.mark.slow
def test_a_lasting_change_of_the_business_becomes_the_new_normal(shop):
    shop.begin(PROFILE)
    assert shop.live(DEARER, days=12) == ["opened", "new_normal"]
    assert shop.live(DEARER, "UPDATE orders SET amount = NULL WHERE rowid % 3 = 0") == ["opened"]


@pytest.mark.slow
def test_an_acknowledged_change_is_not_learned(shop):
    shop.begin(PROFILE).live(DEARER)
    shop.act("acknowledge", shop.listed()[0]["id"])
    assert shop.live(DEARER, days=10) == []
    assert shop.live() == ["recovered"]


@pytest.mark.slow
def test_accepting_one_column_leaves_the_other_open(shop):
    shop.begin(PROFILE).live(CENTS, nulls(40))
    [group] = shop.listed()
    shop.act("accept", group["members"][columns(group).index("amount")]["id"], "--only")
    assert shop.live(CENTS, nulls(40), days=3) == []
    [group] = shop.listed()
    assert dict(zip(columns(group), (m["resolution"] for m in group["members"]), strict=True)) == {
        "amount": "new_normal",
        "email": None,
    }
    assert shop.live(CENTS, days=16) == ["new_normal"]
    assert shop.live() == ["opened"]


@pytest.mark.slow
@pytest.mark.parametrize(("how", "again"), [((), []), (("--one-off",), ["opened"])])
def test_a_rejection_is_learned_from_unless_it_is_a_one_off(shop, how, again):
    shop.begin(PROFILE).live(nulls(30))
    shop.act("reject", shop.listed()[0]["id"], *how)
    shop.live(days=2)
    assert shop.live(nulls(30)) == again
    assert shop.live(nulls(100)) in (["opened"], ["worsened"])


@pytest.mark.slow
def test_feedback_outlasts_late_rows_but_not_another_fault(shop):
    shop.begin(PROFILE, lookback="3d").live(nulls(30))
    shop.act("reject", shop.listed()[0]["id"], "--one-off")
    shop.insert([(f"{date(shop.day)} 12:00:01", 41.5, "late@example.com", "FR")])
    shop.gate(morning_after(shop.day, "04:00"), 0, "orders.profile")
    shop.alter(shop.day, "UPDATE orders SET email = NULL")
    shop.gate(morning_after(shop.day, "05:00"), 3, "orders.profile")


@pytest.mark.slow
def test_late_rows_mend_an_incident(shop):
    shop.begin(PROFILE, lookback="3d").live(CENTS)
    shop.alter(shop.day, "DELETE FROM orders")
    shop.load(shop.day)
    shop.live()
    assert [m["resolution"] for g in shop.listed() for m in g["members"]] == ["mended"]


def test_verdicts_are_the_same_day_by_day_as_in_one_batch(shop, tmp_path_factory):
    shop.begin(PROFILE, lookback="3d")
    for faults, days in [([CENTS], 3), ([], 1), ([lose(100)], 1), ([DEARER, RECODED], 7), ([], 2)]:
        shop.live(*faults, days=days)
    shop.alter(shop.day - 1, "UPDATE orders SET email = 'n/a'")
    shop.live(days=3)  # The lookback of that day ends.
    batch = Nightly(tmp_path_factory.mktemp("batch"))
    batch.database.write_bytes(shop.database.read_bytes())
    batch.watch(PROFILE)
    batch.collect_quickly(shop.now)

    def verdicts(project):
        with project.workspace() as workspace, workspace.store.read() as db:
            series = workspace.series(db, workspace.project.select())["orders.profile"]
            return [
                (each.key, point.window_start, point.status, point.reason, verdict_of(point))
                for each, points in point_store.load_all_slices(db, series.id, sliced=True)
                for point in points
            ]

    assert verdicts(shop) == verdicts(batch)
    assert sum(row[2] == "anomalous" for row in verdicts(batch)) >= 16


def test_the_days_before_a_table_began_are_no_reference(tmp_path):
    shop = Nightly(tmp_path, 200)
    shop.watch(PROFILE, start=date(-30))
    shop.load(*range(25))
    shop.collect_quickly(morning_after(24))
    shop.load(25)
    shop.sql(f"{lose(60)} AND created_at >= '{date(25)}'")
    shop.collect_quickly(morning_after(25))
    with shop.workspace() as workspace, workspace.store.read() as db:
        series = workspace.series(db, workspace.project.select())["orders.profile"]
        points = {s.key: p for s, p in point_store.load_all_slices(db, series.id, sliced=True)}
    [finding] = verdict_of(points[ROWS][-1]).findings
    assert finding.plain() == pytest.approx((80, 200), rel=0.15)


@pytest.mark.slow
def test_excluded_days_are_not_flagged_and_durations_hold(shop):
    shop.begin(monitored(exclude=date(CLEAN_DAYS), drift_duration="2d", recovery_duration="2d"))
    sent = [shop.live(*faults) for faults in ([CENTS], [CENTS], [CENTS], [], [])]
    assert sent == [[], [], ["opened"], [], ["recovered"]]


def test_a_backtest_judges_all_columns_by_other_settings(shop):
    shop.begin(PROFILE).live(CENTS)
    [found] = shop.json("backtest", "orders.profile", "--exclude", date(shop.day))
    assert (found["current"]["incidents"], found["proposed"]["incidents"]) == (1, 0)
    assert [flag["slice"] for flag in found["flags"]] == [{"column": "amount"}]
    refused = shop.dq("backtest", "orders.profile", "--max", "5", status=2)
    assert '"max" does not apply to a profile' in refused.stderr


@pytest.mark.parametrize("key", ["min", "max_change", "min_change"])
def test_keys_that_speak_of_one_number_are_refused(shop, key):
    shop.watch(monitored(**{key: 5}))
    assert f'"{key}" does not apply to a profile' in shop.dq("validate", status=2).stderr


@pytest.mark.slow
def test_inherited_bounds_do_not_blind_a_profile(shop):
    shop.begin(PROFILE, monitor={"direction": "up", "max": 1})
    assert shop.live(lose(100)) == ["opened"]


def test_a_full_table_is_compared_with_its_earlier_polls(shop):
    shop.watch(PROFILE, scope="full_table", start=None)
    for day in range(20):
        shop.sql("DELETE FROM orders")
        shop.load(day)
        if day == 19:
            shop.sql(RECODED)
        shop.collect_quickly(morning_after(day))
    assert [columns(group) for group in shop.json("incidents")] == [["country"]]
