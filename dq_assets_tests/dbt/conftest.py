"""Real dbt and dagster-dbt, on the project in this folder. `make test-dbt` installs them."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import duckdb
import psycopg2
import pytest

collect_ignore_glob = [] if find_spec("dagster_dbt") else ["test_*.py"]
PASSWORD = "s3cret/p@ss"


class DbtShop:
    """A copy of the project, parsed, with rows in its source and a dq.yaml beside it."""

    def __init__(self, folder, connect, **variables):
        self.folder, self._connect = folder, connect
        self.config, self.manifest = folder / "dq.yaml", folder / "target" / "manifest.json"
        self.environment = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "DO_NOT_TRACK": "1",
            "DBT_VERSION_CHECK": "false",
            "DAGSTER_DISABLE_TELEMETRY": "1",
            **variables,
        }
        shutil.copytree(Path(__file__).with_name("project"), folder, dirs_exist_ok=True)
        self.dbt("parse")

    def fresh(self):
        os.environ.update(self.environment)
        shutil.rmtree(self.folder / ".dq", ignore_errors=True)
        self.configure()
        self.load()
        return self

    def configure(self, text=""):
        self.config.write_text(f"sources: {{shop: {{dbt: .}}}}\n{text}")

    def load(self, email="'a@example.com'", table="raw.raw_orders"):
        self.sql(
            f"CREATE SCHEMA IF NOT EXISTS raw; DROP TABLE IF EXISTS {table}; "
            f"CREATE TABLE {table} AS SELECT id, {email}::text AS email, 'DE' AS country "
            "FROM generate_series(1, 9) AS g(id)"
        )

    def sql(self, statement):
        with closing(self._connect()) as connection:
            (cursor := connection.cursor()).execute(statement)
            rows = cursor.description and cursor.fetchall()
            connection.commit()
            return rows

    def dbt(self, *arguments):
        done = subprocess.run(
            ["dbt", *arguments],
            cwd=self.folder,
            env=os.environ | self.environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="session")
def _on_duckdb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dbt")
    return DbtShop(folder, partial(duckdb.connect, folder / "shop.duckdb"), SHOP_TARGET="duckdb")


@pytest.fixture
def on_duckdb(_on_duckdb):
    return _on_duckdb.fresh()


@pytest.fixture
def on_postgres(tmp_path, postgres, postgres_url):
    return DbtShop(
        tmp_path,
        partial(psycopg2.connect, postgres_url),
        SHOP_TARGET="postgres",
        SHOP_PORT=str(postgres.port),
        SHOP_DATABASE=postgres_url.rpartition("/")[2],
        DBT_ENV_SECRET_PASSWORD=PASSWORD,
    ).fresh()
