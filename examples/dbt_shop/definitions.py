"""A dbt project in Dagster: raw/orders, stg_orders, fct_orders, revenue, and a CSV export.

Only the last statement is about dq-assets. `run.py` shows what it does.
"""

from pathlib import Path

import dagster as dg
import duckdb
from dagster_dbt import DbtCliResource, DbtProject, dbt_assets

from dq_assets import add_gates

HERE = Path(__file__).parent
project = DbtProject(HERE / "transform")
project.prepare_if_dev()

ORDERS = """
    CREATE SCHEMA IF NOT EXISTS raw;
    CREATE OR REPLACE TABLE raw.orders AS
    SELECT age * 10000 + n AS id, current_date - age::int + to_seconds(n * 80) AS created_at,
        ['DE', 'FR', 'US'][n % 3 + 1] AS country, (500 + hash(age, n) % 9500)::int AS cents
    FROM range(1, 61) AS days(age), range(1050) AS orders(n)
    WHERE n < 1000 + (age - 1) * 37 % 50 - (age - 1) * 11 % 50
"""


class Load(dg.Config):
    twice: bool = False


@dg.asset(key=["raw", "orders"])
def orders(config: Load) -> None:
    """About 1,000 orders for each of the last 60 days. `twice` loads yesterday's again."""
    with duckdb.connect(HERE / "shop.duckdb") as db:
        db.execute(f"SET TimeZone = 'UTC'; {ORDERS}")
        if config.twice:
            db.execute("INSERT INTO raw.orders FROM raw.orders WHERE created_at >= today() - 1")


@dbt_assets(manifest=project.manifest_path)
def models(context: dg.AssetExecutionContext, dbt: DbtCliResource):
    yield from dbt.cli(["build"], context=context).stream()


@dg.asset(deps=["revenue"])
def export() -> None:
    with duckdb.connect(HERE / "shop.duckdb") as db:
        db.table("revenue").to_csv(str(HERE / "revenue.csv"))


defs = dg.Definitions(
    assets=[orders, models, export],
    jobs=[dg.define_asset_job("pipeline")],
    resources={"dbt": DbtCliResource(project)},
)

defs = add_gates(defs, HERE / "dq.yaml")
