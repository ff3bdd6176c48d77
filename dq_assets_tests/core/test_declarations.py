"""All that is known of a metric type is on its declaration."""

import ast
import re
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

import dq_assets
from dq_assets.core.catalog import metric_types, register_metric_type, registry
from dq_assets.core.timing import Scope
from dq_assets.service.investigating import causes
from dq_assets_tests.conformance.engines import duck
from dq_assets_tests.conformance.reading import Reader, ask, by_slice, metric, values
from dq_assets_tests.incidents import test_causes as story
from dq_assets_tests.support.shop import Shop

PACKAGE = Path(dq_assets.__file__).parent
NAME_OF_A_TYPE = re.compile(
    r"(measure|traits)\.type$|(declared|kind|\.type|metric_type\(.*\))\.name$"
)
DAYS = "2024-03-01", "2024-03-03"


def inspected(node):
    """Return the expressions whose value a node tests, takes apart or looks up."""
    match node:
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.Match(subject) | ast.Subscript(_, subject, ast.Load()):
            return [subject]
        case ast.Call(ast.Attribute(_, "get"), [key, *_]):
            return [key]
        case ast.Call(ast.Attribute(text, "startswith" | "endswith" | "partition" | "split")):
            return [text]
    return []


def comparisons(source):
    """Return the lines that look at a type's name, other than to compare two types."""
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if sum(bool(NAME_OF_A_TYPE.search(ast.unparse(each))) for each in inspected(node)) == 1
    ]


def test_no_name_of_a_type_is_compared_outside_the_catalog():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    checked = {name: path for name, path in files.items() if "core/catalog/" not in name}
    found = {name: comparisons(path.read_text()) for name, path in checked.items()}
    assert found
    assert {name: lines for name, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    "source",
    ['m.measure.type != "sql"', "measure.type in A", "A.get(measure.type)", "kind.name.split()"],
)
def test_such_a_comparison_would_be_found(source):
    assert comparisons(source) == [1]


@pytest.fixture
def engine(request, tmp_path, monkeypatch):
    """Each built-in type is declared again as a plugin's, with its name spelled backwards."""
    monkeypatch.setattr(registry, "_TYPES", dict(registry._TYPES))
    for name, declared in list(metric_types().items()):
        register_metric_type(replace(declared, name=name[::-1]))
    return duck(request, tmp_path)


def test_a_plugin_is_read_by_the_method_that_it_declares(engine):
    noon = datetime(2024, 3, 1, 12, tzinfo=UTC)
    table = engine.create({"ts": "zoned", "x": "int"}, [(noon, x) for x in (1, 1, 1, 2)])
    other = engine.create({"ts": "zoned", "x": "int"}, [(noon, 2)])

    def own(kind, *columns, **settings):
        return ask(metric(table, kind[::-1], *columns, **settings), *DAYS)

    with Reader(engine.source) as db:
        age, shares, schema, expression, query, differing, difference = db.answers(
            own("freshness"),
            own("distribution", "x"),
            own("schema", scope=Scope.FULL_TABLE),
            own("sql", sql="count(x)"),
            own("sql", query="SELECT day(:window_start)"),
            own("reconcile", key="x", to="other", counterpart=other),
            own("compare", operands=(metric(table, "row_count"), metric(other, "row_count"))),
        )
    assert values(age) == [12 * 3600, 36 * 3600]
    assert by_slice(shares) == {(1,): [75, None], (2,): [25, None]}
    assert list(schema.readings[0].detail["columns"]) == ["ts", "x"]
    assert (values(expression), values(query)) == ([4, 0], [1, 2])
    assert (values(differing), values(difference)) == ([1, 0], [3, 0])


@pytest.mark.slow
def test_a_plugin_blames_the_rows_and_values_that_it_declares(engine, tmp_path):
    cases = {name: case for name, case in story.CASES.items() if name != "known"}
    metrics = {name: case[0] | {"type": case[0]["type"][::-1]} for name, case in cases.items()}
    table = engine.create(story.KINDS, list(story.rows()))
    settings = {"table": table.name, "timestamp": "ts", "start": "2026-03-02", "metrics": metrics}
    shop = Shop(tmp_path)
    shop.config.write_text(
        yaml.safe_dump({"sources": {"db": engine.url}, "tables": {"t": settings}})
    )
    assert not [outcome.error for outcome in shop.collect_quickly("2026-03-12") if outcome.error]
    with shop.workspace() as workspace:
        for name, (_, ids, blamed) in cases.items():
            found = causes.explain(workspace, story.incident(workspace, name)).contributors
            assert [(each.column, each.value) for each in found] == ([blamed] if blamed else [])
            assert not ids or sorted(story.sampled_ids(workspace, name)) == ids
        assert story.sampled_ids(workspace, "fresh", 2) == [804, 800]
