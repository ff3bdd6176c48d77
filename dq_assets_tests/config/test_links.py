"""Metrics that refer to other metrics and tables."""

import pytest

from dq_assets.core.metric import Table

FILE = """
    sources: {a: a.db, b: b.db}
    tables:
      copy:
        source: b
        table: public.copy
        timestamp: loaded
        evaluation_delay: 2h
        metrics:
          rows: {type: row_count, interval: hour, slice_by: country}
          daily: row_count
      orders:
        source: a
        timestamp: at
        where: id > 0
        metrics:
          m: {%s}
          rows: {type: row_count, interval: hour, slice_by: country}
"""


def test_a_compare_takes_the_windows_of_its_metrics(load):
    metrics = load(FILE % "type: compare, metric: rows, to: copy.rows").metrics
    found = metrics["orders.m"]
    assert [each.definition() for each in found.operands] == [
        metrics[name].definition() for name in ("orders.rows", "copy.rows")
    ]
    assert (found.timing.grid.interval, found.timing.evaluation_delay) == ("hour", 7200)
    assert (found.measure.slice_by, found.measure.where) == (("country",), None)
    assert list(metrics) == ["copy.rows", "copy.daily", "orders.m", "orders.rows"]


def test_a_compare_of_full_tables_is_full_table(load):
    found = load("""
        tables:
          t:
            timestamp: at
            metrics:
              a: {type: row_count, scope: full_table, polling_interval: week}
              m: {type: compare, metric: a, to: u.a}
          u: {interval: week, metrics: {a: row_count}}
    """).metrics["t.m"]
    assert found.timing == found.operands[0].timing


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("metric: rows, to: copy.daily", "differ in interval (hour and day)"),
        ("metric: rows, to: copy.row", 'Did you mean "copy.rows"'),
        ("metric: row, to: copy.rows", 'Did you mean "rows"'),
        ("metric: rows, to: m", "orders.m -> orders.m"),
        ("metric: rows, to: copy.rows, interval: day", "takes this from its metrics"),
        ("metric: rows", "compare needs to"),
    ],
)
def test_a_bad_compare(refusal, written, cause):
    message = refusal(FILE % f"type: compare, {written}")
    assert message.startswith("dq.yaml:16: ")
    assert cause in message


@pytest.mark.parametrize("order", [1, -1])
def test_compares_cannot_be_stacked_without_end(refusal, order):
    chain = [f"m{n + 1}: {{type: compare, metric: m{n}, to: m{n}}}" for n in range(60)][::order]
    text = f"tables: {{t: {{metrics: {{m0: row_count, {', '.join(chain)}}}}}}}"
    assert "nested past the limit" in refusal(text)


@pytest.mark.parametrize(
    "written",
    [
        "type: reconcile, key: id, to: %s",
        "type: match_count, column: id, condition: {not: {present_in: {table: %s, column: id}}}",
    ],
)
def test_the_other_table_is_a_configured_one_or_a_relation_of_the_same_source(load, written):
    def counterpart(name):
        return load(FILE % (written % name)).metrics["orders.m"].counterpart

    assert counterpart("copy") == Table("copy", "b", "public.copy")
    assert counterpart("raw.ids") == Table("raw.ids", "a", "raw.ids")
