"""Makes the sample store of the current format: python -m dq_assets_tests.store.release"""

import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from dq_assets.service.notifying.announcing import announce
from dq_assets.store import schema
from dq_assets_tests.support.shop import Shop, instant

RELEASED = Path(__file__).with_name("released")
NOW = "2026-03-10"
CONFIG = """\
sources:
  shop: {url: "sqlite:///shop.db"}
channels:
  hook: {webhook: "${HOOK_URL:-http://127.0.0.1/hook}"}
tables:
  orders:
    timestamp: created_at
    start: 2026-02-10
    metrics:
      rows: {type: row_count}
      total: {type: sum, column: amount, slice_by: [country], monitor: {max: 1000}}
      gated: {type: null_percent, column: email, schedule: triggered}
      columns: {type: schema}
"""


def stock(shop):
    """Rows with a missing day, a day with too much, and a fault that goes on."""
    shop.fill("2026-02-10", "2026-03-02")
    shop.fill("2026-03-03", "2026-03-12")
    shop.add(["2026-03-05 12:00:00", "2026-03-09 12:00:00"], amount=5000, country=None)


def contents(shop):
    """Return all that a user can see of a store, by the commands that change nothing."""
    incidents = [
        (each["id"], each["state"], len(each["members"])) for each in shop.json("incidents")
    ]
    plans = shop.json("plan", now=NOW)
    seen = {
        "points": shop.dq("export").stdout.splitlines(),
        "retired": shop.dq("export", "--retired").stdout.splitlines(),
        "incidents": incidents,
        "plans": [(p["metric"], p["last_window"], p["pending_triggers"]) for p in plans],
        "notices": len(shop.json("notices")),
    }
    return json.loads(json.dumps(seen))


def release(folder):
    os.environ["LOGNAME"] = "on-call"  # The store keeps who acted.
    with tempfile.TemporaryDirectory() as scratch:
        shop = Shop(Path(scratch))
        stock(shop)
        shop.config.write_text(CONFIG.replace("{type: row_count}", "{type: row_count, where: '1'}"))
        shop.collect_quickly("2026-02-13")
        shop.config.write_text(CONFIG)
        shop.collect_quickly("2026-03-08")
        shop.dq("incidents", "reject", shop.json("incidents")[0]["id"], "--note", "A sale.")
        shop.dq("trigger", "orders", "--id", "done", now="2026-03-09")
        shop.collect_quickly(NOW)
        shop.dq("trigger", "orders", "--id", "waiting", now=NOW)
        active = shop.json("incidents", "--state", "open")[0]["id"]
        shop.dq("incidents", "assign", active, "--to", "billing", "--by", "on-call", now=NOW)
        shop.dq("mute", "orders.gated", "--for", "30d", "--by", "on-call", now=NOW)
        shop.dq("token", "create", "scraper")
        shop.dq("token", "revoke", "scraper")
        with shop.workspace() as workspace:
            announce(workspace, instant(NOW))
        folder.mkdir()
        (folder / "contents.json").write_text(json.dumps(contents(shop), indent=0) + "\n")
        shutil.copy(shop.config, folder)
        with closing(sqlite3.connect(shop.folder / ".dq/store.db")) as store:
            store.execute("VACUUM INTO ?", (str(folder / "store.db"),))


if __name__ == "__main__":
    release(RELEASED / schema.HEAD)
