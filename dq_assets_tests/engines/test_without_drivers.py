"""What can be checked with neither a driver nor a server."""

import re
import sys
import tomllib
from pathlib import Path

import pytest
from sqlalchemy.dialects import registry

from dq_assets.core.metric import Table
from dq_assets.core.project import Source
from dq_assets.warehouse.regexes import with_one_group, with_strict_end
from dq_assets.warehouse.time.formats import ISO_PATTERN
from dq_assets_tests.conformance.reading import NOW, Reader, metric

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(
    ("scheme", "extra", "module"),
    [
        ("bigquery", "bigquery", "sqlalchemy_bigquery"),
        ("clickhouse", "clickhouse", "clickhouse_connect"),
        ("clickhousedb+connect", "clickhouse", "clickhouse_connect"),
        ("databricks", "databricks", "databricks"),
        ("mariadb", "mysql", "pymysql"),
        ("mysql+mysqldb", "mysql", "pymysql"),
        ("redshift", "redshift", "sqlalchemy_redshift"),
        ("snowflake", "snowflake", "snowflake"),
        ("trino", "trino", "trino"),
    ],
)
def test_a_missing_driver_names_its_extra(monkeypatch, scheme, extra, module):
    for name in [module, *(name for name in sys.modules if name.startswith(f"{module}."))]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.setattr(registry, "impls", {})
    rest = {
        "bigquery": "project/shop?credentials_path=none.json",
        "databricks": "token:secret@127.0.0.1?http_path=/sql",
    }
    with Reader(Source("db", f"{scheme}://{rest.get(scheme, 'me:secret@127.0.0.1:1/shop')}")) as db:
        (problem,) = db.validate([metric(Table("t", "db", "t"), "row_count")], NOW)
    assert problem.is_error
    assert f"pip install '.[{extra}]'" in problem.message
    assert extra in PROJECT["optional-dependencies"]


@pytest.mark.parametrize(
    ("pattern", "strict"),
    [
        ("^a$|^b$", r"^a\z|^b\z"),
        (r"\$[$][]$][^]$][[:alpha:]$]", None),
        (r"\\$", r"\\\z"),
        ("(?m)^a$", None),
    ],
)
def test_only_a_real_end_is_made_strict(pattern, strict):
    assert with_strict_end(pattern) == (strict or pattern)


@pytest.mark.parametrize(
    ("pattern", "text"),
    [(ISO_PATTERN, "2024-03-01T10:20:30.5+02:00"), (r"\((a)[(](?:b)((c)d)", "(a(bcd")],
)
def test_one_group_captures_what_it_did_among_the_others(pattern, text):
    for number, captured in enumerate(re.search(pattern, text).groups(), 1):
        assert re.search(with_one_group(pattern, number), text).groups() == (captured,)
