"""A table that is loaded each night, from the warehouse to the notice."""

from functools import partial

import pytest
import yaml

from dq_assets.core.spans import Span
from dq_assets.core.windows import HOUR, MINUTE
from dq_assets.service.loads.looking import Look
from dq_assets.service.viewing import health
from dq_assets.store import lapses
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.support.fast_forward import FastForward
from dq_assets_tests.support.nightly import Nightly, date, morning_after
from dq_assets_tests.support.shop import instant
from dq_assets_tests.web.hosting import Hosted

LAST = 21
"""A Monday: the last day that is loaded when the project begins."""
METRICS = {"rows": "row_count", "freshness": "freshness", "profile": "profile"}


def at(day, time):
    return instant(morning_after(day, time))


@pytest.fixture
def shop(tmp_path):
    shop = Nightly(tmp_path, rows=200)
    shop.waits_for_loads = True
    shop.load(*range(LAST + 1))
    shop.watch(METRICS)
    return shop


def stamp_loads(shop):
    """Give the table a column that says when each row was loaded: at 02:10."""
    shop.sql("ALTER TABLE orders ADD COLUMN _loaded_at timestamp")
    shop.sql("UPDATE orders SET _loaded_at = datetime(date(created_at), '+1 day', '+130 minutes')")


def states(shop, now):
    with shop.workspace() as workspace:
        return {each.state for each in health.assess(workspace, workspace.project.select(), now)}


def test_a_window_waits_for_its_load_and_is_judged_soon_after(shop):
    project = FastForward(shop.config, at(LAST, "14:00")).run(at(LAST + 1, "01:00"))
    assert states(shop, project.now) == {"waiting"}
    assert states(shop, project.now + HOUR) == {"overdue"}  # Nobody has looked since.
    assert date(LAST + 1) not in {row["window_start"][:10] for row in shop.export()}
    said = shop.dq("collect", now=morning_after(LAST + 1, "01:00:30")).output
    assert said.endswith("Waiting for a load, and not judged yet: orders.\n")

    project.run(at(LAST + 1, "09:00"), [(at(LAST + 1, "01:58"), partial(shop.load, LAST + 1))])
    assert project.judged_at["orders.profile", at(LAST + 1, "00:00")] < at(LAST + 1, "02:06")
    assert project.groups() == []
    assert states(shop, project.now) == {"healthy"}
    plan = shop.json("plan", "orders.rows", now=morning_after(LAST + 1, "09:00"))[0]
    assert (plan["suggested_evaluation_delay"], plan["loads"]["usually_by"]) == ("2h", "02:00")
    assert [each["rows"] for each in plan["loads"]["seen"]] == [len(shop.rows_of(LAST + 1))]
    assert (
        "Usually by 02:00 (UTC). 1 load seen"
        in shop.dq("plan", now=morning_after(LAST + 1, "09:00")).output
    )


def test_looks_hide_no_window_that_has_its_load_and_is_not_read(shop):
    FastForward(shop.config, at(LAST, "14:00")).run(at(LAST + 1, "01:00"))
    shop.load(LAST + 1)

    def states_after_a_look(day, time):
        with shop.workspace() as workspace:
            Look(workspace, workspace.project.select(), at(day, time)).is_read.result()
        return states(shop, at(day, time) + MINUTE)

    assert [states_after_a_look(LAST + 1, each) for each in ("02:00", "02:05")] == [{"waiting"}] * 2
    # No run starts, while the sensor goes on looking for the next night's load.
    for time in ("00:00", "01:00", "01:55"):
        assert states_after_a_look(LAST + 2, time) == {"overdue"}
    FastForward(shop.config, at(LAST + 2, "01:56")).run(at(LAST + 2, "01:57"))
    assert states(shop, at(LAST + 2, "01:57")) == {"waiting"}
    with shop.workspace() as workspace, workspace.store.read() as db:
        [(_, [lapse])] = lapses.during(db, Span(0, at(LAST + 3, "00:00")))
    assert lapse == ("overdue", at(LAST + 1, "02:00"), at(LAST + 2, "01:56"))


def test_a_late_load_is_one_incident_which_closes_when_it_lands(shop):
    stamp_loads(shop)
    with Webhook() as hook:
        top = {"channels": {"hook": {"webhook": hook.url}}}
        hourly = {"hourly": {"type": "row_count", "interval": "hour"}}
        shop.watch(METRICS | hourly, top=top, lookback=0)
        project = FastForward(shop.config, at(LAST, "23:00")).run(at(LAST + 1, "02:55"))
        assert project.groups() == []
        [group] = project.run(at(LAST + 1, "03:10")).groups()
        assert group.title.count("The load is late; it usually comes by 02:10") == 1

        def load():
            shop.load(LAST + 1)
            late = "datetime(date(created_at), '+2 days')"
            shop.sql(f"UPDATE orders SET _loaded_at = {late} WHERE _loaded_at IS NULL")

        project.run(at(LAST + 1, "04:15"), [(at(LAST + 1, "04:01"), load)])
        [group] = project.groups()
        assert {each.resolution for each in group.members} == {"mended"}
        assert hook.events == ["opened", "recovered"]


def test_rows_that_are_loaded_twice_are_twins_though_their_load_times_differ(shop):
    shop.load(LAST + 1)
    stamp_loads(shop)
    shop.sql(f"CREATE TABLE again AS SELECT * FROM orders WHERE created_at >= '{date(LAST + 1)}'")
    shop.sql("UPDATE again SET _loaded_at = datetime(_loaded_at, '+5 minutes')")
    shop.sql("INSERT INTO orders SELECT * FROM again")
    shop.watch({"profile": "profile"}, evaluation_delay="3h")
    shop.collect_quickly(at(LAST + 1, "03:00"))
    assert "100% of rows have an exact duplicate" in shop.dq("incidents").output


def test_a_load_that_is_found_late_by_cron_is_looked_for_by_the_next_call(shop):
    stamp_loads(shop)
    shop.watch()
    for time in ("02:10", "03:10"):
        shop.collect_quickly(at(LAST + 1, time))
    assert [each["state"] for each in shop.json("incidents")] == ["open"]
    shop.load(LAST + 1)
    for time in ("04:10", "05:10"):
        shop.collect_quickly(at(LAST + 1, time))
    assert [each["state"] for each in shop.json("incidents")] == ["closed"]


@pytest.mark.parametrize("setting", [{"evaluation_delay": "1h"}, {"schedule": "0 1 * * *"}])
def test_a_delay_or_a_cron_expression_is_exact(shop, setting):
    shop.watch(**setting)
    shop.collect_quickly(at(LAST, "14:00"))
    assert shop.collect_quickly(at(LAST + 1, "00:59")) == []
    [outcome] = shop.collect_quickly(at(LAST + 1, "01:00"))
    assert outcome.anomalies == 1


def test_a_trigger_says_that_the_load_is_done(shop):
    shop.watch()
    shop.collect_quickly(at(LAST + 1, "00:30"))
    shop.gate(morning_after(LAST + 1, "00:31"), 3, "orders.rows")
    assert shop.export()[-1]["status"] == "anomalous"


def test_a_comparison_waits_for_both_tables(shop):
    shop.sql("CREATE TABLE copy AS SELECT * FROM orders")
    table = {"timestamp": "created_at", "start": date(LAST - 2)}
    same = {"type": "reconcile", "to": "copy", "key": "created_at", "columns": ["amount"]}
    tables = {"orders": {**table, "metrics": {"same": same}}}
    shop.configure(top={"tables": tables})
    copy = partial(
        shop.sql, f"INSERT INTO copy SELECT * FROM orders WHERE created_at > '{date(LAST + 1)}'"
    )
    events = [(at(LAST + 1, "00:20"), partial(shop.load, LAST + 1)), (at(LAST + 1, "01:00"), copy)]
    project = FastForward(shop.config, at(LAST, "23:00")).run(at(LAST + 1, "01:15"), events)
    assert project.judged_at["orders.same", at(LAST + 1, "00:00")] > at(LAST + 1, "01:00")
    assert project.groups() == []


def test_a_table_that_is_dropped_for_its_load_does_not_fail(shop):
    shop.watch()
    project = FastForward(shop.config, at(LAST, "23:00")).run(at(LAST + 1, "00:10"))
    events = [
        (at(LAST + 1, "00:12"), partial(shop.sql, "ALTER TABLE orders RENAME TO aside")),
        (at(LAST + 1, "00:32"), partial(shop.sql, "ALTER TABLE aside RENAME TO orders")),
        (at(LAST + 1, "00:33"), partial(shop.load, LAST + 1)),
    ]
    assert project.run(at(LAST + 1, "00:45"), events).groups() == []
    assert ("orders.rows", at(LAST + 1, "00:00")) in project.judged_at


def test_a_source_that_is_down_fails_and_its_return_raises_no_false_alarm(shop):
    shop.watch()
    shop.collect_quickly(at(LAST, "23:00"))
    away = shop.database.rename(shop.folder / "away.db")
    assert all(each.error for each in shop.collect_quickly(at(LAST + 1, "00:00")))
    assert states(shop, at(LAST + 1, "00:01")) == {"failing"}
    away.rename(shop.database)
    assert shop.collect_quickly(at(LAST + 1, "00:02")) == []
    assert states(shop, at(LAST + 1, "00:02")) == {"waiting"}


def test_a_repair_closes_its_incident_before_the_next_load(shop):
    shop.watch({"mean": {"type": "avg", "column": "amount", "monitor": {"max": 90}}})
    shop.alter(LAST, "UPDATE orders SET amount = amount * 100")
    repair = (
        at(LAST, "10:40"),
        partial(shop.alter, LAST, "UPDATE orders SET amount = amount / 100"),
    )
    project = FastForward(shop.config, at(LAST, "10:00")).run(at(LAST, "11:00") + MINUTE, [repair])
    assert [group.lead.resolution for group in project.groups()] == ["mended"]
    assert len(project.run(at(LAST, "23:00")).outcomes) == 4


@pytest.mark.slow
def test_nineteen_tables_from_dq_init_on_have_no_false_incident(shop):
    names = [f"table_{n}" for n in range(18)]
    for name in names:
        shop.sql(f"CREATE TABLE {name} AS SELECT * FROM orders")
    shop.dq("init", shop.database, "--force", now=morning_after(LAST, "14:00"))
    assert len(yaml.safe_load(shop.config.read_text())["tables"]) == 19

    def load(day):
        shop.load(day)
        for name in names:
            shop.sql(f"INSERT INTO {name} SELECT * FROM orders WHERE created_at > '{date(day)}'")

    project = FastForward(shop.config, at(LAST, "14:00"))
    nights = range(LAST + 1, LAST + 4)
    project.run(at(nights[-1], "14:00"), [(at(day, "02:00"), partial(load, day)) for day in nights])
    assert project.groups() == []
    together = {project.judged_at[f"{name}.profile", at(nights[-1], "00:00")] for name in names}
    assert len(together) == 1


def test_the_sensor_looks_without_a_run_and_says_what_waits(daemon):
    shop = daemon.shop
    shop.waits_for_loads = True
    shop.sql("DELETE FROM orders WHERE created_at >= '2026-03-09'")
    daemon.load("00:30", backfill="2d")
    assert daemon.cycle("00:30") == [True]
    assert "Waiting for a load, and not judged yet: orders." in daemon.sense("00:35").skip_message
    shop.fill("2026-03-09", "2026-03-10")
    assert daemon.cycle("00:40") == []
    assert daemon.shown() == {"2026-03-08": 72}
    assert daemon.cycle("00:45") == [True]
    assert daemon.shown() == {"2026-03-08": 72, "2026-03-09": 72}
    assert "by 00:40" in daemon.materializations()[-1][1]["load"]


def test_the_explorer_and_the_api_give_no_all_clear_while_a_table_waits(shop):
    stamp_loads(shop)
    shop.watch({"rows": "row_count", "schema": "schema"})
    now = morning_after(LAST + 1, "01:00")
    shop.collect_quickly(now)
    site = Hosted(shop, now)
    assert "No incidents; 1 table waiting for a load" in site.http.get("/dq/").text
    page = site.http.get("/dq/tables/orders").text
    assert f"Waiting for the load of {date(LAST + 1)}, which usually comes by 02:10." in page
    assert f"<td>{date(LAST + 1)} 02:10 UTC</td>" in page
    assert "Waiting for load" in site.http.get("/dq/metrics/orders.rows").text
    assert site.json("tables/orders")["state"] == "waiting"
    [entry] = site.json("metrics", state="waiting")["items"]
    assert entry["waiting_for_load_since"].startswith(date(LAST + 1))
    assert entry["load_usually_by"] == "02:10"
