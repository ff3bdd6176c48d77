"""DuckDB in place of BigQuery's client, with each statement parsed and translated by sqlglot."""

import re
from contextlib import closing, contextmanager
from math import inf
from threading import Event
from unittest.mock import patch

import duckdb
from google.api_core.exceptions import NotFound
from google.cloud.bigquery import Row, SchemaField, Table
from sqlglot import exp

from dq_assets_tests.conformance.engines import Engine
from dq_assets_tests.engines import bigquery_bills as bills
from dq_assets_tests.engines.vocabulary import parse

FUNCTIONS = """DIV FARM_FINGERPRINT IS_NAN JSON_KEYS PARSE_JSON REGEXP_CONTAINS REGEXP_EXTRACT
    SAFE_CAST STRUCT SYSTEM TIMESTAMP TO_JSON_STRING UNIX_DATE UNIX_MICROS UNNEST"""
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
CATALOG = f"""
    CREATE VIEW catalog AS SELECT c.* REPLACE (CASE data_type {_RENAMED} ELSE data_type END
        AS data_type), if(column_name = '_PARTITIONTIME', 'YES', 'NO') AS is_hidden,
        if(name IS NULL, 'NO', 'YES') AS is_partitioning_column
    FROM information_schema.columns AS c
    LEFT JOIN main.layouts ON owner = table_name AND name = column_name
    WHERE table_schema = 'shop' AND column_name <> '_PARTITIONDATE'"""
INFORMATION_SCHEMA = {
    "COLUMNS": "main.catalog",
    "TABLE_OPTIONS": "main.options",
    "PARTITIONS": "main.partitions",
    "VIEWS": "(SELECT * FROM information_schema.views WHERE table_schema = 'shop')",
}
WHITE_SPACE = " \t\n\r\xa0"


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
    for trim in tree.find_all(exp.Trim):
        trim.set("expression", trim.expression or exp.Literal.string(WHITE_SPACE))
    for table in tree.find_all(exp.Table):
        table.set("sample", None)
    for parsing in tree.find_all(exp.ParseJSON):
        parsing.set("expression", None)
    for kind, macro in MACROS.items():
        for call in reversed(list(tree.find_all(kind))):
            call.replace(exp.Anonymous(this=macro, expressions=list(call.iter_expressions())))
    sql = tree.sql("duckdb")
    for theirs, ours in INFORMATION_SCHEMA.items():
        sql = sql.replace(f'"shop"."INFORMATION_SCHEMA.{theirs}"', ours)
    return sql


class Job:
    total_bytes_billed = 10 * 2**20

    def __init__(self, connection, sql, settings):
        self.connection, self.settings, self.ended = connection, settings, Event()
        tree = parse(sql, "bigquery", FUNCTIONS)
        self.bills = bills.bills_of(connection, tree)
        self.total_bytes_processed = sum(bill.bytes for bill in self.bills)
        self.sql = _translated(tree)
        if settings.dry_run:
            described = connection.execute(f"DESCRIBE {self.sql}").fetchall()
            self.schema = [SchemaField(name, NAMES.get(kind, kind)) for name, kind, *_ in described]

    def result(self, page_size):
        try:
            if self.total_bytes_processed > (most := self.settings.maximum_bytes_billed or inf):
                raise bills.refusal(f"Query exceeded limit for bytes billed: {most}.")
            bills.BILLS.extend(self.bills)
            self.connection.execute(self.sql)
        finally:
            self.ended.set()
        return [Row(values, {}) for values in self.connection.fetchall()]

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
        return Job(self.connection, sql, job_config)

    def get_table(self, name, **_):
        project, dataset, table = name.split(".")
        if table not in bills.LAYOUTS:
            raise NotFound(name)
        (rows,) = self.connection.cursor().execute(f"SELECT count(*) FROM shop.{table}").fetchone()
        reference = {"projectId": project, "datasetId": dataset, "tableId": table}
        stored = {"type": "TABLE", "numRows": rows, "numBytes": rows, "lastModifiedTime": 1000}
        return Table.from_api_repr({"tableReference": reference, **stored})

    def close(self):
        self.connection.close()


@contextmanager
def start(folder):
    with closing(duckdb.connect()) as database:
        Client.database = database.execute(bills.DEFINITIONS)
        database.execute(f"SET GLOBAL TimeZone = 'UTC'; {CATALOG}; CREATE SCHEMA shop; USE shop")
        database.execute(DEFINITIONS)

        def execute(statements):
            for statement in statements:
                database.execute(exp.maybe_parse(statement, dialect="bigquery").sql("duckdb"))

        creation = "sqlalchemy_bigquery._helpers.create_bigquery_client"
        with patch(creation, side_effect=lambda **_: Client(database)):
            yield Engine("bigquery://project/shop", execute, TYPES)
