"""A project on a small SQLite warehouse, driven through the command line in this process."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from datetime import datetime

import pandas as pd
import yaml
from click.testing import CliRunner

from dq_assets.cli import dq
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.workspace import Workspace


def instant(text):
    """Read an ISO time, in UTC unless it says otherwise."""
    moment = pd.Timestamp(text)
    return (moment if moment.tzinfo else moment.tz_localize("UTC")).timestamp()


class Shop:
    """Has one table, `orders(created_at, updated_at, amount, email, country)`."""

    waits_for_loads = False
    """Most tests are of something else, and have windows judged as they end."""

    def __init__(self, folder):
        self.folder = folder
        self.config = folder / "dq.yaml"
        self.database = folder / "shop.db"
        self.sql(
            "CREATE TABLE orders "
            "(created_at timestamp, updated_at timestamp, amount real, email text, country text)"
        )

    def configure(self, metrics=None, top=None, **table):
        """Write dq.yaml. Keyword arguments are settings of the table, `top` those of the file."""
        orders = {"source": "shop", "timestamp": "created_at", **table}
        orders["metrics"] = metrics or {"rows": {"type": "row_count"}}
        content = {
            "sources": {"shop": {"url": f"sqlite:///{self.database}"}},
            "tables": {"orders": {k: v for k, v in orders.items() if v is not None}},
            **(top or {}),
        }
        if not self.waits_for_loads:
            content["defaults"] = {"evaluation_delay": 0, **content.get("defaults", {})}
        self.config.write_text(yaml.safe_dump(content, sort_keys=False))

    def sql(self, statement, rows=None):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            if rows is not None:
                return connection.executemany(statement, rows)
            return connection.execute(statement).fetchall()

    def add(self, times, amount=10.0, email="a@example.com", country="DE", updated_at=None):
        """Insert a row at each time, in UTC."""
        stamps = [t.isoformat(" ") if isinstance(t, datetime) else t for t in times]
        rows = [(stamp, updated_at or stamp, amount, email, country) for stamp in stamps]
        self.sql("INSERT INTO orders VALUES (?, ?, ?, ?, ?)", rows)

    def fill(self, start, end, every="20min", **values):
        self.add(pd.date_range(start, end, freq=every, inclusive="left"), **values)

    def dq(self, *arguments, now=None, status=0):
        """Run a command, check its exit status, and return the click result."""
        words = [*map(str, arguments), "--config", str(self.config)]
        words += ["--now", str(now)] if now else []
        result = CliRunner().invoke(dq, words, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, **options):
        return json.loads(self.dq(*arguments, "--json", **options).stdout)

    def export(self, *select):
        return list(csv.DictReader(io.StringIO(self.dq("export", *select).stdout)))

    def values(self, *select):
        """Return the values of one unsliced metric, by `YYYY-MM-DDTHH:MM` of the window's start."""
        return {
            row["window_start"][:16]: float(row["value"]) if row["value"] else None
            for row in self.export(*select)
        }

    def workspace(self):
        return Workspace(self.config)

    def collect_quickly(self, now):
        """Do what `dq collect` does, less Dagster, for tests that take many steps."""
        now = instant(now) if not isinstance(now, int | float) else now
        with self.workspace() as workspace:
            return list(Collector(workspace, lambda: now).collect(workspace.project.select()))
