"""Every store format that was released opens whole, and collection goes on from it."""

import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
import sqlalchemy as sa

from dq_assets.service.notifying.announcing import announce
from dq_assets.store import catalogs, deployment, readings, schema, series
from dq_assets_tests.store import format_0001
from dq_assets_tests.store.release import NOW, RELEASED, contents, stock
from dq_assets_tests.support.shop import instant


def restore(shop, store):
    (shop.folder / ".dq").mkdir()
    shutil.copy(store, shop.folder / ".dq/store.db")


@pytest.mark.parametrize("revision", schema.REVISIONS)
def test_a_released_store_opens_whole(shop, revision):
    released = RELEASED / revision
    stock(shop)
    shutil.copy(released / "dq.yaml", shop.config)
    restore(shop, released / "store.db")
    before = json.loads((released / "contents.json").read_text())
    assert all(before.values())
    assert contents(shop) == before

    outcomes = shop.collect_quickly("2026-03-11")
    assert [(each.task.windows, each.error) for each in outcomes] == [(1, None)] * 4
    after = contents(shop)
    assert after["retired"] == before["retired"]
    readings = [{line.rsplit(",", 3)[0] for line in each["points"]} for each in (before, after)]
    assert readings[0] < readings[1]
    assert "rejected" in {state for _, state, _ in after["incidents"]}
    for name in ("done", "waiting"):
        trigger = shop.json("trigger", "orders", "--id", name)
        assert trigger["triggerStatus"]["status"] == "completed"


def test_the_team_and_the_loads_of_format_0003_are_kept(shop):
    stock(shop)
    shutil.copy(RELEASED / "0003/dq.yaml", shop.config)
    restore(shop, RELEASED / "0003/store.db")
    assert len(shop.json("incidents", "--assignee", "billing")) == 1
    (mute,) = shop.json("mutes", now=NOW)
    assert (mute["select"], mute["by"]) == (["orders.gated"], "on-call")
    (token,) = shop.json("token", "list")
    assert (token["name"], bool(token["revoked_at"])) == ("scraper", True)
    assert shop.json("plan", "orders.rows", now=NOW)[0]["loads"]


def test_notes_of_format_0001_are_in_the_timeline_and_nothing_is_told_again(shop):
    stock(shop)
    shutil.copy(RELEASED / "0001/dq.yaml", shop.config)
    restore(shop, RELEASED / "0001/store.db")
    told = shop.json("notices")
    for now in ("2026-03-10", "2026-03-11"):
        shop.collect_quickly(now)
        with shop.workspace() as workspace:
            announce(workspace, instant(now))
    *same, ending = shop.json("notices")
    assert same == told
    assert ending["notice"]["event"] == "recovered"
    assert ending["notice"]["closes"] == [each["notice"]["id"] for each in told[-1:]]
    (rejected,) = shop.json("incidents", "--state", "rejected")
    timeline = shop.json("incidents", "show", rejected["id"])["timeline"]
    assert ("rejected", "A sale.") in [(each["event"], each["note"]) for each in timeline]


def test_series_of_format_0001_with_windows_under_an_hour_are_reported_anew(shop):
    shutil.copy(RELEASED / "0001/dq.yaml", shop.config)
    restore(shop, RELEASED / "0001/store.db")
    with closing(sqlite3.connect(shop.folder / ".dq/store.db")) as store, store:
        shorter = "json_set(definition, '$.interval', '15m')"
        store.execute(f"UPDATE dq_series SET definition = {shorter} WHERE id = 2")
    with shop.workspace() as workspace, workspace.store.read() as db:
        assert [each.id for each in series.load(db, None) if each.needs_wipe] == [2]


def test_a_postgresql_store_of_format_0001_opens_whole(shop, postgres_url):
    stock(shop)
    shutil.copy(RELEASED / "0001/dq.yaml", shop.config)
    url = postgres_url.replace("://", "+psycopg2://")
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as db:
        format_0001.create_tables(db)
        format_0001.copy_rows(RELEASED / "0001/store.db", db)
    os.environ["DQ_STORE_URL"] = postgres_url
    assert contents(shop) == json.loads((RELEASED / "0001/contents.json").read_text())
    outcomes = shop.collect_quickly("2026-03-11")
    assert [(each.task.windows, each.error) for each in outcomes] == [(1, None)] * 4


def test_every_field_and_document_of_format_0001_is_carried_over(shop):
    shutil.copy(RELEASED / "0001/dq.yaml", shop.config)
    restore(shop, RELEASED / "0001/store.db")
    plain = {"judged_with": "key", "error": "Denied."}
    numbers = """revision polled reread_through live_from collected_at failures failing_since
        failed_at failed_trigger lost_runs tickets unplaced_rows unplaced_counted_at slices
        dropped_slices"""
    plain |= {name: number for number, name in enumerate(numbers.split(), 1)}
    spans = {"complete": ((0, 60), (120, 180)), "unreported": ((0, 60),)}
    others = {"is_unreachable": True, "recent_reads": [[7, [[0, 60]]]], "lateness": [[60, 900]]}
    documents = {
        "last-file": "dq.yaml",
        "gate:2": {"start": 60, "settled": 180},
        "audience": ["theirs", 5.5],
        "stoppage": "Line 3 is wrong.",
        "endings:theirs": 42,
        "catalog:shop": {"b": [["z", "int", "number"], ["y", "text", "text"]]},
    }
    with closing(sqlite3.connect(shop.folder / ".dq/store.db")) as store, store:
        state = json.dumps(plain | spans | others)
        store.execute("UPDATE dq_series SET state = ? WHERE id = 2", [state])
        rows = [(key, json.dumps(content)) for key, content in documents.items()]
        store.executemany("INSERT OR REPLACE INTO dq_documents VALUES (?, ?)", rows)
    with shop.workspace() as workspace, workspace.store.read() as db:
        (found,) = (each for each in series.load(db) if each.id == 2)
        assert {name: getattr(found, name) for name in plain | spans} == plain | spans
        assert (found.config, found.gate_from, found.gate_through) == ("dq.yaml", 60, 180)
        assert found.is_source_wide
        assert [readings.stored_after(db, 2, ticket) for ticket in (6, 7)] == [((0, 60),), ()]
        assert readings.lateness(db, 2, 0) == 900
        assert deployment.get(db) == ("theirs", None, "Line 3 is wrong.", 5.5)
        assert deployment.log_position(db, "theirs") == 42
        columns = [("z", "int", "number"), ("y", "text", "text")]
        assert catalogs.load(db, ["shop"]) == {"shop": {"b": columns}}


def test_a_backup_is_restored(shop):
    stock(shop)
    shop.configure(backfill="5d")
    shop.dq("collect", now="2026-03-10")
    before, backup = shop.export(), shop.folder / "backup.db"
    with closing(sqlite3.connect(shop.folder / ".dq/store.db")) as store:
        store.execute("VACUUM INTO ?", (str(backup),))
    shutil.rmtree(shop.folder / ".dq")
    restore(shop, backup)
    assert shop.export() == before


def test_a_postgresql_backup_is_restored_and_collection_goes_on(shop, postgres):
    stock(shop)
    shop.configure(backfill="9d", monitor={"min": 1})
    original, empty, dump = postgres.new_database(), postgres.new_database(), shop.folder / "dump"
    os.environ["DQ_STORE_URL"] = original
    shop.dq("collect", now="2026-03-10")
    before = shop.export(), shop.json("incidents")
    tools = postgres.binaries
    subprocess.run([tools / "pg_dump", "--format=custom", f"--file={dump}", original], check=True)
    subprocess.run([tools / "pg_restore", f"--dbname={empty}", dump], check=True)
    os.environ["DQ_STORE_URL"] = empty
    assert (shop.export(), shop.json("incidents")) == before
    assert shop.json("collect", now="2026-03-11")[0]["windows"] == 1
