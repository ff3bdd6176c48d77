"""One table in several states, and our verdict on each imported check."""

import json
from datetime import datetime, timedelta
from pathlib import Path

from click.testing import CliRunner

from dq_assets.cli import dq
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.viewing.export import datapoints
from dq_assets.service.workspace import Workspace

SAMPLES = Path(__file__).with_name("samples")
TABLES = """
CREATE TABLE customers (id int, country text);
CREATE TABLE orders (id int, customer_id int, amount float8, email text, status text,
    country text, note text, code text, created_at timestamp, created_on date);
CREATE TABLE orders_copy (id int);
INSERT INTO customers VALUES (1, 'DE'), (2, 'FR');
"""
_FILL = """
DELETE FROM orders; DELETE FROM orders_copy;
INSERT INTO orders SELECT n, 1 + n % 2, n, 'user' || n || '@example.com',
    CASE WHEN n % 3 = 0 THEN 'new' ELSE 'paid' END, CASE WHEN n % 2 = 0 THEN 'DE' ELSE 'FR' END,
    'fine', n || '.5', '{at}', '{at:%Y-%m-%d}' FROM generate_series(1, 1000) AS g(n);
INSERT INTO orders_copy SELECT id FROM orders;
"""
_SLIGHT = """
UPDATE orders SET email = NULL WHERE id IN (2, 4, 5);
UPDATE orders SET amount = NULL, customer_id = NULL, status = NULL WHERE id IN (7, 9, 11);
UPDATE orders SET status = 'Paid', note = 'n/a' WHERE id IN (13, 15);
UPDATE orders SET amount = -1, customer_id = 3 WHERE id = 17;
INSERT INTO orders SELECT o.* FROM orders o, generate_series(1, 3) WHERE id = 20;
"""
_GRAVE = """
UPDATE orders SET email = NULL, amount = NULL WHERE id BETWEEN 100 AND 139;
UPDATE orders SET email = 'none', note = '', code = '-1' WHERE id BETWEEN 200 AND 219;
UPDATE orders SET status = 's' || id, country = 'de', amount = -5 WHERE id BETWEEN 300 AND 309;
UPDATE orders SET status = 'DE', amount = 9000, id = NULL WHERE id = 400;
UPDATE orders SET customer_id = 9, country = 'DEU' WHERE id BETWEEN 500 AND 503;
INSERT INTO orders SELECT * FROM orders WHERE id > 850;
"""
STATES = {
    "clean": (1, ""),
    "slightly damaged": (29, _SLIGHT),
    "gravely damaged": (60, _SLIGHT + _GRAVE),
    "repaired": (2, ""),
    "emptied": (1, "DELETE FROM orders"),
}
"""The age of the newest row in hours, and what is done to the clean table."""


def loading(state, now: datetime):
    hours, damage = STATES[state]
    return _FILL.format(at=now.replace(tzinfo=None) - timedelta(hours=hours)) + damage


def run_import(config, *words, status=0):
    words = ["import", *map(str, words), "--config", str(config)]
    result = CliRunner().invoke(dq, words, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)["checks"] if "--json" in words else result.output


def our_verdicts(config, checks, now: datetime):
    """Collect, and return `pass`, `warn` or `fail` for each check."""
    with Workspace(config) as workspace:
        metrics = workspace.project.metrics
        outcomes = Collector(workspace, now.timestamp).collect(list(metrics.values()))
        assert [each.error for each in outcomes if each.error] == []
        latest = {
            point.metric: point.status for point in datapoints(workspace, [*metrics.values()])
        }

    def verdict(names):
        assert {latest[name] for name in names} <= {"ok", "anomalous"}, names
        flagged = {metrics[name].monitor.severity for name in names if latest[name] != "ok"}
        return "fail" if "error" in flagged else "warn" if flagged else "pass"

    return [verdict(check["added"] + check["present"]) for check in checks]
