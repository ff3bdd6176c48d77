"""DuckDB in place of BigQuery's client, with each statement parsed and translated by sqlglot."""

import re
from contextlib import closing, contextmanager
from threading import Event
from unittest.mock import patch

import duckdb
from google.cloud.bigquery import Row, SchemaField
from sqlglot import exp

from dq_assets_tests.conformance.engines import Engine
from dq_assets_tests.engines.vocabulary import parse

FUNCTIONS = """DIV FARM_FINGERPRINT IS_NAN JSON_KEYS PARSE_JSON REGEXP_CONTAINS REGEXP_EXTRACT
    SAFE_CAST STRUCT TIMESTAMP TO_JSON_STRING UNIX_DATE UNIX_MICROS UNNEST"""
TYPES = {
    "int": "INT64",
    "float": "FLOAT64",
    "decimal": "NUMERIC(30, 4)",
    "text": "STRING",
    "bool": "BOOL",
    "zoned": "TIMESTAMP",
    "naive": "DATETIME",
}
NAMES = {
    "BIGINT": "INT64",
    "DOUBLE": "FLOAT64",
    "DECIMAL(30,4)": "NUMERIC(30, 4)",
    "VARCHAR": "STRING",
    "BOOLEAN": "BOOL",
    "TIMESTAMP WITH TIME ZONE": "TIMESTAMP",
    "TIMESTAMP": "DATETIME",
}
MACROS = {
    exp.FarmFingerprint: "fingerprint",
    exp.ByteLength: "strlen",
    exp.ParseJSON: "only_json",
    exp.SafeFunc: "coalesce",
    exp.JSONKeysAtDepth: "keys_at",
}
DEFINITIONS = """
    CREATE MACRO fingerprint(x) AS CAST(CAST(hash(x) AS HUGEINT) - (1::HUGEINT << 63) AS BIGINT);
    CREATE MACRO only_json(x) AS CASE WHEN json_valid(x) THEN x END;
    CREATE MACRO keys_at(x, depth) AS json_keys(x)"""
_RENAMED = " ".join(f"WHEN '{ours}' THEN '{theirs}'" for ours, theirs in NAMES.items())
CATALOG = (
    f"CREATE VIEW catalog AS SELECT * REPLACE (CASE data_type {_RENAMED} ELSE data_type END "
    "AS data_type), 'NO' AS is_hidden FROM information_schema.columns WHERE table_schema = 'shop'"
)
VIEWS = "(SELECT * FROM information_schema.views WHERE table_schema = 'shop')"


def _translated(tree):
    for extraction in tree.find_all(exp.RegexpExtract):
        assert re.compile(extraction.expression.name).groups == 1
    for collation in reversed(list(tree.find_all(exp.Collate))):
        collation.replace(collation.this)
    for like in list(tree.find_all(exp.Like)):  # In BigQuery, a backslash always escapes.
        like.replace(exp.Escape(this=like.copy(), expression=exp.Literal.string("\\")))
    for cast in tree.find_all(exp.Cast):
        if cast.to.is_type("BIGDECIMAL"):
            cast.set("to", exp.DataType.build("DECIMAL(38, 9)"))
    for kind, macro in MACROS.items():
        for call in reversed(list(tree.find_all(kind))):
            call.replace(exp.Anonymous(this=macro, expressions=list(call.iter_expressions())))
    sql = tree.sql("duckdb").replace('"shop"."INFORMATION_SCHEMA.COLUMNS"', "main.catalog")
    return sql.replace('"shop"."INFORMATION_SCHEMA.VIEWS"', VIEWS)


class Result(list):
    schema = ()


class Job:
    total_bytes_billed = 10 * 2**20

    def __init__(self, connection, sql):
        self.connection, self.sql, self.ended = connection, sql, Event()

    def result(self, page_size):
        try:
            self.connection.execute(_translated(parse(self.sql, "bigquery", FUNCTIONS)))
        finally:
            self.ended.set()
        result = Result(Row(values, {}) for values in self.connection.fetchall())
        result.schema = [
            SchemaField(name, NAMES.get(str(kind), str(kind)))
            for name, kind, *_ in self.connection.description
        ]
        return result

    def cancel(self):
        while not self.ended.wait(0.1):  # DuckDB forgets an interrupt that comes too early.
            self.connection.interrupt()


class Client:
    project = "project"

    def __init__(self, database):
        self.connection = database.cursor()
        self.connection.execute("USE shop")

    def query(self, sql, job_config):
        Client.last_settings = job_config.to_api_repr()
        return Job(self.connection, sql)

    def close(self):
        self.connection.close()


@contextmanager
def start(folder):
    with closing(duckdb.connect()) as database:
        database.execute(f"SET GLOBAL TimeZone = 'UTC'; {CATALOG}; CREATE SCHEMA shop; USE shop")
        database.execute(DEFINITIONS)

        def execute(statements):
            for statement in statements:
                database.execute(exp.maybe_parse(statement, dialect="bigquery").sql("duckdb"))

        creation = "sqlalchemy_bigquery._helpers.create_bigquery_client"
        with patch(creation, side_effect=lambda **_: Client(database)):
            yield Engine("bigquery://project/shop", execute, TYPES)
