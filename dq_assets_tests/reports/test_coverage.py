import json

import yaml

NOW = "2026-03-10T01:00"


def test_gaps_are_named_without_the_warehouse(shop):
    shop.fill("2026-01-01", "2026-03-10", "8h")
    for name in ("copy", "few", "idle", "bare", "stranger"):
        shop.sql(f"CREATE VIEW {name} AS SELECT * FROM orders")
    tables = {
        "orders": {
            "owner": "sales",
            "metrics": {
                "rows": "row_count",
                "young": {"type": "sum", "column": "AMOUNT", "backfill": "2d"},
                "mails": {"type": "null_count", "column": "email", "paused": True},
                "columns": "schema",
            },
        },
        "copy": {"backfill": "2d", "metrics": {"profile": "profile"}},
        "few": {
            "metrics": {"rows": {"type": "row_count", "monitor": {"min": 1}, "notify": "none"}}
        },
        "idle": {"metrics": {"rows": {"type": "row_count", "monitor": "none"}}},
        "bare": {"metrics": {"rows": {"type": "row_count", "schedule": "triggered"}}},
    }
    content = {
        "sources": {"shop": f"sqlite:///{shop.database}"},
        "defaults": {"timestamp": "created_at", "evaluation_delay": 0, "backfill": "60d"},
        "channels": {
            "team": {"webhook": "http://127.0.0.1:9/", "tables": ["orders", "few", "bare"]}
        },
        "tables": tables,
    }
    shop.config.write_text(yaml.safe_dump(content))
    seen = ({"source": "shop", "table": name} for name in ("orders", "stranger"))
    (shop.folder / "dq.seen.jsonl").write_text("\n".join(map(json.dumps, seen)))
    shop.collect_quickly(NOW)
    shop.database.unlink()

    found = shop.json("report", now=NOW)["coverage"]
    found["learning"] = [name for name in found["learning"] if name != "orders.columns"]
    assert found == {
        "tables": 5,
        "watched_tables": 4,
        "metrics": 8,
        "watching": {"profile": 1, "learned": 3, "manual": 1, "schema": 1},
        "unwatched_tables": ["idle"],
        "unlisted_tables": ["shop: stranger"],
        "unwatched_columns": {"orders": ["updated_at", "email", "country"]},
        "unknown_columns": ["bare", "few"],
        "uncollected": ["bare.rows"],
        "learning": ["copy.profile", "orders.young"],
        "paused": ["orders.mails"],
        "unmonitored": ["idle.rows"],
        "unowned": ["bare.rows", "copy.profile", "few.rows"],
        "unrouted": ["copy.profile", "few.rows"],
    }
    one = shop.json("report", "orders.rows", now=NOW)["coverage"]
    assert (one["tables"], one["unlisted_tables"]) == (1, [])
    assert one["unwatched_columns"] == found["unwatched_columns"]


def test_the_catalog_that_rules_keep_shows_what_a_profile_leaves_out(shop):
    shop.fill("2026-03-01", "2026-03-10", "8h")
    shop.sql("CREATE TABLE other (id integer)")
    rules = [{"tables": "orders", "metrics": {"rows": "row_count"}}]
    profile = {"type": "profile", "exclude_columns": ["e*"]}
    shop.configure({"profile": profile}, top={"rules": rules}, backfill="3d")
    shop.collect_quickly(NOW)
    found = shop.json("report", now=NOW)["coverage"]
    assert found["unwatched_columns"] == {"orders": ["email"]}
    assert (found["unlisted_tables"], found["unknown_columns"]) == (["shop: other"], [])
