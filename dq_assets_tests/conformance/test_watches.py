"""A table's size and last write, whether the catalog tells them or the rows do."""

from dataclasses import replace
from datetime import datetime

from dq_assets.core.timing import Scope
from dq_assets.core.windows import DAY
from dq_assets_tests.conformance.reading import NOW, ask, metric, values


def test_the_size_is_exact_and_a_table_at_rest_grows_older(engine, db):
    rows = [(datetime(2024, 3, day), day) for day in range(1, 8)]
    table = engine.create({"ts": "naive", "n": "int"}, rows)
    size, written = (metric(table, t, scope=Scope.FULL_TABLE) for t in ("table_size", "last_write"))
    assert db.values(size, "2024-06-01", "2024-06-02") == [7]
    # Long after any time that a catalog can give.
    request = ask(written, "2024-06-01", "2024-06-02", now=2 * NOW, memos={}, reusable=())
    db.answers(request)  # By now PostgreSQL's counters have the rows.
    (first,) = db.answers(request)
    (second,) = db.answers(replace(request, now=2 * NOW + DAY, memos=first.memos))
    assert values(second)[0] - values(first)[0] == DAY
