"""Orders that are shipped and delivered in the days after they are loaded."""

import pytest

from dq_assets.core.profiles import column_slice
from dq_assets.detect.profiles.points import verdict_of
from dq_assets.service.viewing.distributions import distribution
from dq_assets.store import points as point_store
from dq_assets_tests.incidents.conftest import Watched
from dq_assets_tests.support.nightly import date

SHIPPED = "datetime(created_at, (6 + rowid * 7 % 40) || ' hours')"
DELIVERED = "datetime(created_at, (80 + rowid * 11 % 90) || ' hours')"
IS_SHIPPED, IS_DELIVERED = (f"{time} < datetime(:now)" for time in (SHIPPED, DELIVERED))
COLUMNS = {
    "status": f"CASE WHEN {IS_DELIVERED} THEN 'delivered' WHEN {IS_SHIPPED} THEN 'shipped' "
    "ELSE 'pending' END",
    "carrier": f"CASE WHEN {IS_SHIPPED} THEN substr('upsdhl', 1 + rowid % 2 * 3, 3) END",
    "shipped_at": f"CASE WHEN {IS_SHIPPED} THEN {SHIPPED} END",
    "delivered_at": f"CASE WHEN {IS_DELIVERED} THEN {DELIVERED} END",
}


class Shipping(Watched):
    """Before each collection, every row is brought up to date, and then `damage` is done."""

    def open(self, *columns):
        self.rows, self.columns, self.damage, self.time = 200, columns or COLUMNS, [], "03:00"
        for name in self.columns:
            kind = "timestamp" if name.endswith("_at") else "text"
            self.sql(f"ALTER TABLE orders ADD COLUMN {name} {kind}")
        self.watch(
            {"profile": {"type": "profile"}},
            top={"channels": {"hook": {"webhook": self.hook.url}}},
        )
        self.load(*range(self.day + 1))
        return self

    @property
    def now(self):
        return f"{date(self.day + 1)}T{self.time}"

    def update(self):
        values = ", ".join(f"{name} = {COLUMNS[name]}" for name in self.columns)
        self.sql(f"UPDATE orders SET {values}".replace(":now", f"'{self.now}'"))
        for statement in self.damage:
            self.sql(statement)

    def collect(self):
        self.update()
        return super().collect()

    def spoil(self, change, days_ago=-1):
        self.damage.append(f"{change} AND created_at >= '{date(self.day - days_ago)}'")

    def share(self, condition):
        [(share,)] = self.sql(
            f"SELECT avg({condition}) FROM orders WHERE created_at >= '{date(self.day)}'"
        )
        return share


@pytest.fixture
def shop(tmp_path, hook):
    return Shipping(tmp_path, hook)


def test_young_rows_are_no_fault_but_a_feed_that_stops_is(shop):
    shop.open()
    assert shop.collect() + shop.live(days=16) == []
    assert shop.json("incidents") == []
    usual = shop.share("shipped_at IS NULL")
    shop.spoil("UPDATE orders SET shipped_at = NULL WHERE true")
    assert shop.live(days=2) == ["opened"]
    [group] = shop.listed()
    assert "[shipped_at]: 100% of rows are null, usually 7" in group["title"]
    with shop.workspace() as workspace, workspace.store.read() as db:
        [metric] = workspace.project.metrics.values()
        series = workspace.series(db, [metric])[metric.name]
        shown = distribution(db, metric, series.id, column_slice("shipped_at"), None)
    assert shown.groups[0].shares[0].usual == pytest.approx(usual, abs=0.07)

    shop.damage, shop.time = [], "14:00"
    shop.update()
    shop.gate(shop.now, 0, "orders.profile")
    shop.time = "03:00"
    shop.spoil("UPDATE orders SET shipped_at = NULL WHERE true")
    assert shop.live()[-1] == "opened"


def test_other_columns_are_watched_from_the_first_days(shop):
    shop.open().spoil("UPDATE orders SET email = NULL WHERE true", days_ago=1)
    assert shop.collect() + shop.live() == ["opened"]
    shop.spoil("UPDATE orders SET carrier = 'n/a' WHERE carrier IS NOT NULL")
    assert shop.live() == ["opened"]
    first, second = (group["title"] for group in shop.listed())
    assert "[email]: 100% of rows are null" in first
    assert "[carrier]: 100% of non-null rows are blank or a placeholder" in second


@pytest.mark.slow
def test_with_no_time_to_go_by_the_first_alert_ends_by_itself(shop):
    shop.open("status", "carrier").collect()
    shop.live(days=4)
    assert {group["state"] for group in shop.json("incidents")} == {"closed"}
    assert shop.live(days=16) == []
    shop.spoil("UPDATE orders SET status = 'PENDING' WHERE status = 'pending'")
    assert shop.live() == ["opened"]
    share = shop.share("status = 'PENDING'")
    assert f"{share:.0%} of rows are 'PENDING', a value never seen" in shop.listed()[-1]["title"]


@pytest.mark.slow
def test_days_without_a_collection_raise_nothing(shop):
    assert shop.open().collect() + shop.live(days=16) == []
    shop.load(*range(shop.day + 1, shop.day + 6))
    shop.day += 5
    assert shop.collect() + shop.live(days=3) == []
    assert shop.json("incidents") == []


@pytest.mark.slow
def test_repairs_are_not_taken_for_ripening(watched):
    watched.rows = 200
    shop = watched.begin({"profile": {"type": "profile"}})
    for _ in range(4):
        assert shop.live(days=2) == []
        assert shop.live("UPDATE orders SET country = NULL WHERE true", days=2) == ["opened"]
        shop.sql(
            "UPDATE orders SET country = substr('DEFRUS', 1 + rowid % 3 * 2, 2)"
            " WHERE country IS NULL"
        )
        shop.live()
        assert {group["state"] for group in shop.listed()} == {"closed"}


def columns_that_ripen(shop):
    with shop.workspace() as workspace, workspace.store.read() as db:
        [series] = workspace.series(db, list(workspace.project.metrics.values())).values()
        slices = point_store.load_all_slices(db, series.id, sliced=True)
        return [
            each.key for each, points in slices if any(verdict_of(p).is_ripening for p in points)
        ]


def test_late_rows_are_not_taken_for_ripening(watched):
    watched.rows = 200
    shop = watched.begin({"profile": {"type": "profile"}})
    for _ in range(6):
        shop.insert([(*row[:3], "GB") for row in shop.rows_of(shop.day)[:30]])
        shop.live()
    assert columns_that_ripen(shop) == []


def test_a_job_that_spoils_older_rows_is_not_taken_for_ripening(watched):
    watched.rows = 200
    shop = watched.begin({"profile": {"type": "profile"}})
    for _ in range(6):
        shop.alter(shop.day, "UPDATE orders SET amount = 0")
        shop.live()
    assert columns_that_ripen(shop) == []
    assert "[amount]: 100% of rows are 0" in shop.listed()[0]["title"]


@pytest.mark.slow
def test_a_feed_that_stops_in_the_second_week_is_seen_as_its_windows_age(shop):
    assert shop.open().collect() + shop.live(days=9) == []
    shop.spoil("UPDATE orders SET shipped_at = NULL WHERE true")
    assert shop.live(days=8) == ["opened"]


@pytest.mark.slow
def test_a_young_table_with_no_weekends_raises_nothing(shop):
    shop.open().sql(f"DELETE FROM orders WHERE created_at < '{date(shop.day - 25)}'")
    shop.damage.append("DELETE FROM orders WHERE strftime('%w', created_at) IN ('0', '6')")
    assert shop.collect() + shop.live(days=10) == []
    assert shop.json("incidents") == []
