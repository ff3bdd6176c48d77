"""The demo's warehouse.

Rows are written some days ahead, and views show those whose time has come: the shop keeps trading
with no process behind it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dq_assets.core.windows import DAY, HOUR, MINUTE

DATABASE = "demo-shop.db"
_DAYS_BEFORE, _DAYS_AHEAD = 60, 10
# Planted faults, in days from the day on which the demo was made.
_LOAD_MISSING, _AMOUNTS_IN_CENTS, _GERMANY_MISSING, _EMAILS_LOST = -19, -12, -6, range(-2, 2)
_LOADED_TWICE, INVOICES_LATE = -4, -3
_LARGEST_INVOICES = {-27: 1_040, -23: 9_800, -16: 1_090, -9: 1_075}
"""One is a fault, and the others only show that the rule on them is too tight."""
INVOICES_LAND, INVOICES_DELAY = 2 * HOUR + 9 * MINUTE, 3 * HOUR

_COUNTRIES = {"US": 0.36, "DE": 0.3, "GB": 0.18, "FR": 0.16}
_STATUSES = {"paid": 0.55, "shipped": 0.38, "refunded": 0.07}
_SCHEMA = """
CREATE TABLE IF NOT EXISTS demo_days (day INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS demo_orders (
    id INTEGER, created_at TIMESTAMP, amount REAL, country TEXT, status TEXT, email TEXT);
CREATE TABLE IF NOT EXISTS demo_page_views (viewed_at TIMESTAMP);
CREATE TABLE IF NOT EXISTS demo_invoices (
    issued_at TIMESTAMP, total REAL, currency TEXT, loaded_at TIMESTAMP);
CREATE TABLE IF NOT EXISTS demo_clock (at TEXT);
DELETE FROM demo_clock;
CREATE INDEX IF NOT EXISTS orders_by_time ON demo_orders (created_at);
CREATE INDEX IF NOT EXISTS page_views_by_time ON demo_page_views (viewed_at);
CREATE VIEW IF NOT EXISTS orders AS SELECT * FROM demo_orders WHERE created_at <= datetime('now');
CREATE VIEW IF NOT EXISTS page_views AS
    SELECT * FROM demo_page_views WHERE viewed_at <= datetime('now');
CREATE VIEW IF NOT EXISTS invoices AS SELECT * FROM demo_invoices
    WHERE loaded_at <= datetime(coalesce((SELECT at FROM demo_clock), 'now'));
CREATE VIEW IF NOT EXISTS payments AS
    SELECT id AS order_id, created_at AS paid_at, amount FROM orders WHERE status <> 'refunded';
CREATE VIEW IF NOT EXISTS customers AS SELECT id, email, country FROM orders WHERE id % 10 = 0;
CREATE VIEW IF NOT EXISTS shipments AS
    SELECT id AS order_id, created_at AS ordered_at, country FROM orders WHERE status = 'shipped';
CREATE VIEW IF NOT EXISTS sales AS
    SELECT datetime(date(created_at)) AS day, country, amount FROM orders
    WHERE status <> 'refunded';
CREATE VIEW IF NOT EXISTS country_revenue AS
    SELECT day, country, sum(amount) AS revenue FROM sales GROUP BY day, country;
CREATE VIEW IF NOT EXISTS daily_revenue AS
    SELECT day, sum(revenue) AS revenue FROM country_revenue GROUP BY day;
CREATE VIEW IF NOT EXISTS board_report AS
    SELECT (SELECT sum(revenue) FROM daily_revenue) AS revenue, count(*) AS parcels FROM shipments;
"""


def stock_warehouse(path: Path, now: float) -> None:
    today = int(now // DAY)
    with closing(sqlite3.connect(path, timeout=60)) as db, db:
        db.executescript(_SCHEMA)
        db.execute("BEGIN IMMEDIATE")
        first, last = db.execute("SELECT min(day), max(day) FROM demo_days").fetchone()
        first = first or today - _DAYS_BEFORE
        for day in range(last + 1 if last else first, today + _DAYS_AHEAD):
            _add_day(db, day, day - first - _DAYS_BEFORE)
            _add_invoices(db, day, day - first - _DAYS_BEFORE)


@contextmanager
def as_it_was(path: Path, at: float) -> Iterator[None]:
    """Hide the invoices that were loaded after a time."""
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as db:
        db.execute("INSERT INTO demo_clock VALUES (datetime(?, 'unixepoch'))", (int(at),))
        try:
            yield
        finally:
            db.execute("DELETE FROM demo_clock")


def _add_invoices(db: sqlite3.Connection, day: int, age: int) -> None:
    """They come in one load, the next night."""
    random = np.random.default_rng([age + _DAYS_BEFORE, 1])
    times = np.sort(random.integers(0, DAY, random.integers(295, 305))) + day * DAY
    totals = random.uniform(20, 950, len(times)).round(2).tolist()
    totals[0] = _LARGEST_INVOICES.get(age, totals[0])
    landed = (day + 1) * DAY + INVOICES_LAND + INVOICES_DELAY * (age == INVOICES_LATE)
    db.executemany(
        "INSERT INTO demo_invoices VALUES (?, ?, 'EUR', datetime(?, 'unixepoch'))",
        ((at, total, landed) for at, total in zip(_as_text(times), totals, strict=True)),
    )


def _add_day(db: sqlite3.Connection, day: int, age: int) -> None:
    random = np.random.default_rng(age + _DAYS_BEFORE)  # so that it shows the same on any date
    db.execute("INSERT INTO demo_days VALUES (?)", (day,))
    if age >= -1:
        views = np.sort(random.integers(0, DAY, random.poisson(20_000))) + day * DAY
        db.executemany("INSERT INTO demo_page_views VALUES (?)", zip(_as_text(views)))
    if age == _LOAD_MISSING:
        return
    is_weekend = (day + 3) % 7 >= 5
    hours = np.arange(24)
    rates = (110 - 60 * np.cos((hours - 3) * np.pi / 12)) * (0.6 if is_weekend else 1)
    counts = random.poisson(rates * (1 + 0.002 * min(age, 0)))
    size = int(counts.sum())
    times = np.sort(np.repeat(hours, counts) * HOUR + random.integers(0, HOUR, size)) + day * DAY
    amounts = random.gamma(4, 16, size).round(2) * (100 if age == _AMOUNTS_IN_CENTS else 1)
    has_email = random.random(size) > (0.38 if age in _EMAILS_LOST else 0.04)
    rows = zip(
        range(day * 10_000, day * 10_000 + size),
        _as_text(times),
        amounts.tolist(),
        random.choice(list(_COUNTRIES), size, p=list(_COUNTRIES.values())).tolist(),
        random.choice(list(_STATUSES), size, p=list(_STATUSES.values())).tolist(),
        [f"customer{n}@example.com" if has else None for n, has in enumerate(has_email)],
        strict=True,
    )
    kept = [row for row in rows if not (age == _GERMANY_MISSING and row[3] == "DE")]
    kept *= 2 if age == _LOADED_TWICE else 1
    db.executemany("INSERT INTO demo_orders VALUES (?, ?, ?, ?, ?, ?)", kept)


def _as_text(instants: NDArray[np.int64]) -> list[str]:
    return [
        text.replace("T", " ") for text in instants.astype("datetime64[s]").astype(str).tolist()
    ]
