"""A timestamp in text or digits prunes Spark's partitions, while rows with no time are counted."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest

from dq_assets.core.timing import Timestamp
from dq_assets_tests.conformance.reading import metric, values
from dq_assets_tests.engines.test_engine import fetch, only

pytestmark = [pytest.mark.slow, only("databricks")]


@pytest.mark.parametrize(
    ("kind", "written", "days"),
    [
        ("int", "%Y%m%d", (20230301, 20240301)),
        ("text", "%Y%m%d", ("20230301", "20240301")),
        ("text", None, ("2023-03-01", "2024-03-01")),
    ],
)
def test_an_old_partition_is_not_opened(db, engine, monkeypatch, kind, written, days):
    monkeypatch.setattr(engine, "table_options", "USING parquet PARTITIONED BY (dt)")
    table = engine.create({"x": "int", "dt": kind}, [(1, days[0]), (2, days[1]), (3, None)])
    ((old,),) = fetch(db, f"SELECT input_file_name() FROM {table.name} WHERE x = 1")
    Path(urlsplit(old).path).write_bytes(b"not Parquet")
    total = metric(table, "sum", "x", timestamp=Timestamp("dt", format=written))
    answer = db.answer(total, "2024-03-01", "2024-03-02", count_unplaced=True)
    assert (values(answer), answer.unplaced_rows) == ([2], 1)
