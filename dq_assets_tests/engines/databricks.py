"""Local Spark, in place of the connector's `connect`.

Spark has no information schema, so one is kept here in the shape of Unity Catalog's.
"""

import os
import re
from contextlib import contextmanager
from itertools import count, islice
from unittest.mock import patch

from pyspark.sql import SparkSession

from dq_assets_tests.conformance.engines import Engine

TYPES = {"float": "DOUBLE", "text": "STRING", "zoned": "TIMESTAMP", "naive": "TIMESTAMP_NTZ"}
SETTINGS = {
    "spark.driver.memory": "2g",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.session.timeZone": "Pacific/Auckland",
}
_GROUPS = count()


class Cursor:
    def __init__(self, session):
        self.session, self.group = session, str(next(_GROUPS))

    def execute(self, sql):
        self.session.sparkContext.setJobGroup(self.group, "", interruptOnCancel=True)
        self.rows = map(tuple, self.session.sql(sql).collect())

    def fetchmany(self, size):
        return list(islice(self.rows, size))

    def cancel(self):
        # The query may still be being planned.
        self.session.sparkContext._jsc.sc().cancelJobGroupAndFutureJobs(self.group)

    def close(self):
        pass


class Connection:
    def __init__(self, session):
        self.session = session

    def cursor(self):
        return Cursor(self.session)

    def close(self):
        pass


@contextmanager
def start(folder):
    os.environ["SPARK_LOCAL_IP"] = os.environ["SPARK_LOCAL_HOSTNAME"] = "127.0.0.1"
    settings = SETTINGS | {"spark.sql.warehouse.dir": str(folder)}
    with SparkSession.builder.master("local[2]").config(map=settings).getOrCreate() as spark:
        spark.sql("CREATE SCHEMA information_schema")
        columns = []

        def execute(statements):
            for statement in statements:
                spark.sql(statement)
            if created := re.match(r"CREATE TABLE `?(\w+)", statements[0]):
                table = created[1].lower()
                columns.extend(
                    f"('default', '{table}', '{name}', '{type_name}', 'YES', {position})"
                    for position, (name, type_name) in enumerate(spark.table(table).dtypes)
                )
                spark.sql(
                    "CREATE OR REPLACE VIEW information_schema.columns (table_schema, table_name, "
                    "column_name, full_data_type, is_nullable, ordinal_position) "
                    f"AS VALUES {', '.join(columns)}"
                )

        url = "databricks://token:secret@127.0.0.1?http_path=/sql&catalog=main&schema=default"
        with patch("databricks.sql.connect", side_effect=lambda **_: Connection(spark)):
            yield Engine(
                url, execute, TYPES, lacks=frozenset({"views"}), table_options="USING parquet"
            )
