"""`kill -9` during a command: after the next cycle, all is as if it had never happened."""

import os
import random
import shutil
import signal
from contextlib import closing

import psycopg2
import pytest

from dq_assets.service.triggering import triggers
from dq_assets.service.workspace import Workspace
from dq_assets_tests.faults.processes import Command
from dq_assets_tests.faults.state import disagreements, stored

BEFORE, NOW = "2026-03-10T01:00", "2026-03-13T01:00"
COMMANDS = {
    "first": ("collect",),
    "collect": ("collect",),
    "backfill": ("backfill", "orders", "--from", "2026-03-01", "--to", "2026-03-10"),
    "trigger": ("trigger", "loads", "--id", "nightly", "--wait"),
}


def configure(shop, webhook):
    shop.config.write_text(f"""
sources:
  shop: {{url: "sqlite:///{shop.database}"}}
channels:
  team: {{webhook: "{webhook.url}"}}
defaults: {{timestamp: created_at, start: 2026-02-14}}
tables:
  orders:
    source: shop
    metrics:
      rows: {{type: row_count}}
      revenue: {{type: sum, column: amount, slice_by: [country]}}
      size: {{type: row_count, scope: full_table}}
  loads:
    source: shop
    table: orders
    schedule: triggered
    metrics:
      rows: {{type: row_count, monitor: {{min: 30}}}}
""")


class Trial:
    """One command, run again and again from the same state."""

    def __init__(self, shop, webhook, postgres, kind):
        self.shop, self.webhook, self.postgres, self.kind = shop, webhook, postgres, kind
        self.home, self.saved = shop.folder / ".dq", shop.folder / "saved"
        configure(shop, webhook)
        # 9 March lacks most of its rows until they come late, and 12 March lacks them for good.
        shop.fill("2026-02-14", "2026-03-09 02:00", "1h", country="DE")
        shop.fill("2026-02-14", "2026-03-09 02:00", "2h", country="FR")
        if postgres:
            self.template = os.environ["DQ_STORE_URL"] = postgres.new_database()
        self.home.mkdir()
        if kind != "first":
            self.dq("collect", now=BEFORE).wait(0)
        if kind == "collect":
            self.dq("trigger", "loads", "--id", "nightly").wait(0)
        shop.fill("2026-03-09 02:00", "2026-03-12 02:00", "1h", country="DE")
        shop.fill("2026-03-09 02:00", "2026-03-12 02:00", "2h", country="FR")
        shop.add(["2026-03-02 12:30:00"])
        self.home.rename(self.saved)

    def dq(self, *words, now=NOW, **options):
        return Command(self.shop.config, *words, "--now", now, **options)

    def run(self, kill_at=None):
        self._restore()
        victim = self.dq(*COMMANDS[self.kind], kill_at=kill_at).wait(0, 3, -signal.SIGKILL)
        self.dq("collect").wait(0)
        assert disagreements(self.shop.config) == []
        verdict = self._verdict()
        # Whoever had no answer asks again. A trigger that was recorded needs no such help.
        is_unanswered = self.kind == "backfill" or (self.kind == "trigger" and not verdict)
        if victim.status < 0 and is_unanswered:
            self.dq(*COMMANDS[self.kind]).wait(0, 3)
            assert disagreements(self.shop.config) == []
        return victim, (*stored(self.shop.config), self._verdict(), self.webhook.heard())

    def _verdict(self):
        with Workspace(self.shop.config) as workspace:
            trigger = triggers.find_by_user_id(workspace, "nightly", "shop")
        return trigger and (trigger.status, trigger.incidents)

    def _restore(self):
        shutil.rmtree(self.home, ignore_errors=True)
        shutil.copytree(self.saved, self.home)
        self.webhook.received.clear()
        if self.postgres:
            with closing(psycopg2.connect(self.postgres.url())) as connection:
                connection.autocommit = True
                name = self.template.rpartition("/")[2]
                for statement in (
                    f"DROP DATABASE IF EXISTS {name}_copy WITH (FORCE)",
                    f"CREATE DATABASE {name}_copy TEMPLATE {name}",
                ):
                    connection.cursor().execute(statement)
            os.environ["DQ_STORE_URL"] = f"{self.template}_copy"


def kill(request, store, kind, kills):
    postgres = request.getfixturevalue("postgres") if store == "postgresql" else None
    trial = Trial(*map(request.getfixturevalue, ("shop", "webhook")), postgres, kind)
    undisturbed, expected = trial.run()
    points, groups, verdict, notices = expected
    assert len(points) > 80
    assert groups
    assert notices
    assert verdict == (("completed", 1) if kind in ("collect", "trigger") else None)
    chance, landed = random.Random(f"{store} {kind}"), 0
    while landed < kills:
        # One moment from each stretch of the command, so that none goes untried.
        call = 1 + int(undisturbed.calls * (landed + chance.random()) / kills)
        moment = (call, chance.choice([0, chance.uniform(0, 0.01)]))
        victim, found = trial.run(moment)
        assert found == expected, f"Killed at {moment}"
        landed += victim.status == -signal.SIGKILL


@pytest.mark.parametrize(("store", "kind"), [("sqlite", "collect"), ("postgresql", "trigger")])
@pytest.mark.slow
def test_a_few_kills(request, store, kind):
    kill(request, store, kind, 2)


@pytest.mark.slow
@pytest.mark.parametrize("kind", COMMANDS)
@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_many_kills(request, store, kind):
    kill(request, store, kind, 23)
