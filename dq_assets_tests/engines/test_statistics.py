"""The versions of tables, on the engine that a make target chose."""

from unittest.mock import patch

import pytest

from dq_assets.core.metric import Table
from dq_assets.core.statistics import Statistics
from dq_assets_tests.conformance.engines import CHOSEN
from dq_assets_tests.engines.test_engine import only

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHOSEN, reason="see `make test-engines`")]


def statistics(db, *names):
    return list(db.statistics([Table(name, "db", name) for name in names]).values())


@only("clickhouse", "trino")
def test_each_write_gives_a_new_version_and_a_view_has_none(db, engine):
    if CHOSEN == "trino":
        name = "iceberg.watched.t"
        create = ["CREATE SCHEMA iceberg.watched", f"CREATE TABLE {name} (n int, x int)"]
        update, compact = f"UPDATE {name} SET x = 5", f"ALTER TABLE {name} EXECUTE optimize"
    else:
        name = "versioned"
        create = [f"CREATE TABLE {name} (n int, x int) ENGINE = MergeTree ORDER BY n"]
        update = f"ALTER TABLE {name} UPDATE x = 5 WHERE 1 SETTINGS mutations_sync = 1"
        compact = f"OPTIMIZE TABLE {name} FINAL"
    engine.execute([*create, f"CREATE VIEW {name}_view AS SELECT * FROM {name}"])
    seen = []
    for change in (
        f"INSERT INTO {name} VALUES (1, 1), (2, 2)",
        update,
        f"DELETE FROM {name} WHERE n = 1",
        f"INSERT INTO {name} VALUES (3, 3)",
    ):
        engine.execute([change])
        table, view = statistics(db, name, f"{name}_view")
        assert view == Statistics()
        seen.append(table)
    assert len({each.version for each in seen} - {None}) == len(seen)
    assert len({(each.writes, each.written_at) for each in seen}) == len(seen)
    engine.execute([compact])
    (compacted,), (again,) = statistics(db, name), statistics(db, name)
    assert compacted == again
    assert (compacted.writes, compacted.written_at) == (seen[-1].writes, seen[-1].written_at)


@only("bigquery")
def test_a_streaming_buffer_or_an_expiry_leaves_no_version(db, engine):
    from google.cloud import bigquery

    from dq_assets_tests.engines.bigquery import Client

    name = engine.create({"n": "int"}, []).relation
    reference = {"projectId": "project", "datasetId": "shop", "tableId": name}
    stored = {"type": "TABLE", "numRows": "7", "numBytes": "56", "lastModifiedTime": "1000000"}

    def told(**changes):
        table = bigquery.Table.from_api_repr({"tableReference": reference, **stored, **changes})
        with patch.object(Client, "get_table", create=True, return_value=table) as asked:
            (found,) = statistics(db, name)
        assert asked.call_args.args == (f"project.shop.{name}",)
        return found

    assert told()._replace(version=None) == Statistics(written_at=1000, rows=7, bytes=56)
    assert told().version not in (None, told(lastModifiedTime="1000001").version)
    buffer = {"estimatedRows": "2", "estimatedBytes": "16", "oldestEntryTime": "2000000"}
    assert told(streamingBuffer=buffer) == Statistics(written_at=2000, rows=9, bytes=56)
    assert told(timePartitioning={"type": "DAY", "expirationMs": "1"}).version is None
    assert told(type="VIEW") == told(type="EXTERNAL") == Statistics()
