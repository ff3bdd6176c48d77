"""Catalogs that are slow, or refuse, unless they are asked for names just as they store them."""

import re

import pytest

from dq_assets.core.errors import DqError
from dq_assets.warehouse.relations import Relations
from dq_assets.warehouse.sessions import QueryError
from dq_assets_tests.engines.test_engine import only

pytestmark = pytest.mark.slow


@pytest.fixture
def sessions(db):
    with db.sessions("db") as sessions:
        yield sessions


@only("snowflake", "trino", "databricks")
def test_a_name_in_any_case_is_found_with_no_function_on_the_catalog(db, engine, sessions):
    for name in ("LOUD_ONES", "MixedOnes"):
        engine.create({"x": "int"}, [], name)
    for written in ("loud_ones", "mixedones", "MixedOnes"):
        assert Relations(sessions).find(written).name.lower() == written.lower()
    assert not [sql for sql in db.log if re.search(r"(?i)(lower|upper)\(", sql)]


@only("snowflake")
def test_snowflake_is_asked_for_columns_only_by_schema_and_table(db, engine, sessions):
    engine.execute(["CREATE SCHEMA sales", 'CREATE SCHEMA "Odd"'])
    engine.execute([f"CREATE TABLE {name} (x int)" for name in ("sales.deals", '"Odd".deals')])
    relations = Relations(sessions, ["sales.deals"])
    relations.find("sales.deals")
    assert len(db.log) == 1
    assert relations.find("odd.deals").sql == '"Odd"."DEALS"'
    with pytest.raises(DqError, match=r'Did you mean "sales\.DEALS"'):
        relations.find("sales.deal")
    for sql in (sql for sql in db.log if "information_schema.columns" in sql):
        assert re.search(r"WHERE table_schema (=|IN) .* AND table_name (=|IN) ", sql)


@only("snowflake")
def test_a_schema_with_too_much_data_is_listed_in_parts(engine, sessions, monkeypatch):
    engine.execute(["CREATE SCHEMA vast", "CREATE TABLE vast.one (x int, y int)"])
    fetch = sessions.fetch

    def refusing(sql):
        if ".columns" in sql and "'VAST'" in sql and "AND table_name" not in sql:
            raise QueryError("Information schema query returned too much data.")
        return fetch(sql)

    monkeypatch.setattr(sessions, "fetch", refusing)
    found = {each.written: len(each.columns) for each in Relations(sessions).all()}
    assert found["VAST.ONE"] == 2
