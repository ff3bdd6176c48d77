"""The warehouse denies access, restarts in a scan or hangs, and a scan is interrupted."""

import os
import signal
from contextlib import closing, contextmanager

import psycopg2
import pytest

from dq_assets.service.collecting import agenda
from dq_assets.service.collecting.collection import Collection
from dq_assets_tests.faults.processes import Command
from dq_assets_tests.faults.state import disagreements, stored
from dq_assets_tests.support.processes import eventually
from dq_assets_tests.support.shop import instant

NOW = "2026-03-10T01:00"


class Remote:
    """A PostgreSQL source, read by a role of its own, beside the shop's sound one."""

    def __init__(self, shop, url):
        self.shop, self.url = shop, url
        self.role = f"reader_{url.rpartition('/')[2]}"
        self.sql(
            "CREATE TABLE stored_events AS SELECT generate_series("
            "timestamp '2026-03-01', '2026-03-09 23:00', '1 hour') AS created_at;"
            "CREATE FUNCTION is_let_through() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN "
            "WHILE NOT pg_try_advisory_xact_lock_shared(1) LOOP PERFORM pg_sleep(0.05); END LOOP;"
            "RETURN true; END $$;"
            "CREATE VIEW events AS SELECT * FROM stored_events WHERE (SELECT is_let_through());"
            f"CREATE ROLE {self.role} LOGIN; GRANT SELECT ON events TO {self.role}"
        )
        shop.fill("2026-03-01", "2026-03-10")
        self.configure()

    def configure(self, timeout="15m", shop_interval="day"):
        url = self.url.replace("postgres@", f"{self.role}@")
        self.shop.config.write_text(f"""
sources:
  remote: {{url: "{url}", statement_timeout: {timeout}}}
  shop: {{url: "sqlite:///{self.shop.database}"}}
defaults: {{timestamp: created_at, start: 2026-03-01}}
tables:
  events: {{source: remote, metrics: {{rows: {{type: row_count}}}}}}
  orders:
    source: shop
    interval: {shop_interval}
    evaluation_delay: 0
    metrics: {{rows: {{type: row_count}}}}
""")

    def sql(self, statement):
        with closing(psycopg2.connect(self.url)) as connection, connection:
            cursor = connection.cursor()
            cursor.execute(statement)
            return cursor.description and cursor.fetchall()

    @contextmanager
    def hung(self):
        with closing(psycopg2.connect(self.url)) as connection:
            connection.cursor().execute("SELECT pg_advisory_lock(1)")
            yield

    def is_scanned(self):
        waiting = f"usename = '{self.role}' AND wait_event = 'PgSleep'"
        return bool(self.sql(f"SELECT 1 FROM pg_stat_activity WHERE {waiting}"))

    def start(self, *words):
        return Command(self.shop.config, *words, "--now", NOW)

    def check_failed(self, cause):
        assert {(r["value"], r["status"]) for r in self.shop.export("events")} == {("", "error")}
        (plan,) = self.shop.json("plan", "events", now=NOW)
        assert cause in plan["error"]
        assert stored(self.shop.config)[1] == []
        trigger = self.shop.json("trigger", "events.rows", "--id", "gate", now=NOW)
        assert trigger["triggerStatus"]["status"] == "failed"

    def check_heals(self):
        self.shop.dq("collect", now=NOW)
        assert list(self.shop.values("events").values()) == [24] * 9
        assert disagreements(self.shop.config) == []


GATE = ("trigger", "events.rows", "--id", "gate", "--wait")


@pytest.fixture
def remote(shop, postgres_url):
    return Remote(shop, postgres_url)


@pytest.mark.parametrize(
    ("deny", "allow", "cause"),
    [
        ("REVOKE SELECT ON events FROM {}", "GRANT SELECT ON events TO {}", "permission denied"),
        ("ALTER ROLE {} NOLOGIN", "ALTER ROLE {} LOGIN", "not permitted to log in"),
    ],
)
def test_access_is_denied(remote, deny, allow, cause):
    remote.sql(deny.format(remote.role))
    remote.shop.dq(*GATE, now=NOW, status=1)
    remote.check_failed(cause)
    remote.sql(allow.format(remote.role))
    remote.check_heals()


@pytest.mark.slow
def test_it_restarts_in_a_scan(remote, postgres):
    with remote.hung():
        command = remote.start(*GATE)
        eventually(remote.is_scanned)
        postgres.stop()
        try:
            command.wait(1)
        finally:
            postgres.start()
    remote.check_failed('"remote"')
    remote.check_heals()


@pytest.mark.slow
def test_it_hangs_past_the_timeout(remote):
    remote.configure(timeout="1s")
    with remote.hung():
        remote.start(*GATE).wait(1)
    remote.check_failed("statement timeout")
    remote.check_heals()


@pytest.mark.parametrize(
    ("number", "interval", "windows"),
    [
        (signal.SIGTERM, "day", 9),
        pytest.param(signal.SIGINT, "5m", 2604, marks=pytest.mark.slow),  # It takes two runs.
    ],
)
def test_a_hung_source_delays_no_other_and_a_signal_ends_its_query(
    remote, number, interval, windows
):
    remote.configure(shop_interval=interval)
    remote.shop.dq("trigger", "events.rows", "--id", "gate", now=NOW)
    with remote.hung():
        command = remote.start("collect")
        eventually(lambda: len(remote.shop.export("orders")) == windows)
        eventually(remote.is_scanned)
        os.kill(command.process.pid, number)
        assert "Aborted" in command.wait(1, seconds=20).output
        eventually(lambda: not remote.is_scanned(), 10)
    trigger = remote.shop.json("trigger", "events.rows", "--id", "gate", now=NOW)
    assert trigger["triggerStatus"]["status"] == "pending"
    remote.check_heals()


@pytest.mark.slow
def test_the_query_of_a_killed_process_ends_too(remote):
    with remote.hung():
        command = remote.start("collect")
        eventually(remote.is_scanned)
        command.process.kill()
        command.wait()
        eventually(lambda: not remote.is_scanned(), 10)
    remote.check_heals()


@pytest.mark.parametrize(("is_dropped", "values"), [(False, [216]), (True, [])])
def test_a_poll_may_end_after_its_window_but_is_not_retried_then(remote, is_dropped, values):
    config = remote.shop.config
    text = config.read_text().replace("    evaluation_delay: 0\n", "")
    config.write_text(text.replace("start: 2026-03-01", "scope: full_table"))
    times = [now := instant("2026-03-10T23:59")]
    with remote.shop.workspace() as workspace:
        metrics = workspace.project.select(["events"])
        workspace.register(metrics, now)
        with remote.hung():
            tasks = agenda.due(workspace, metrics, now)
            collection = Collection(workspace, tasks, now, clock=lambda: times[-1])
            eventually(remote.is_scanned)
            times.append(now + 120)
            if is_dropped:
                ours = f"FROM pg_stat_activity WHERE usename = '{remote.role}'"
                remote.sql(f"SELECT pg_terminate_backend(pid, 5000) {ours}")
        collection.finish(["events.rows"])
    assert list(remote.shop.values("events").values()) == values


def test_an_uncommitted_alter_table_holds_up_one_table_of_five(remote):
    shop, names = remote.shop, [f"t{n}" for n in range(5)]
    remote.sql(";".join(f"CREATE TABLE {name} AS TABLE stored_events" for name in names))
    shop.configure(
        top={
            "sources": {"remote": {"url": remote.url, "max_connections": 1}},
            "defaults": {"timestamp": "created_at", "start": "2026-03-01"},
            "tables": {name: {"metrics": {"rows": "row_count"}} for name in names},
        }
    )
    with closing(psycopg2.connect(remote.url)) as connection:
        connection.cursor().execute("ALTER TABLE t0 ADD more int")
        shop.dq("trigger", "t0.rows", now=NOW)
        shop.dq("trigger", *(f"{name}.rows" for name in names[1:]), "--wait", now=NOW)
        shop.collect_quickly(NOW)
        assert "locked by another session" in shop.json("plan", "t0", now=NOW)[0]["error"]
        assert [list(shop.values(name).values()) for name in names[1:]] == [[24] * 9] * 4
    shop.collect_quickly("2026-03-10T02:00")
    assert list(shop.values("t0").values()) == [24] * 9
