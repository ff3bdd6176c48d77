"""A shop that is loaded each night with about a thousand rows, and counts time in days."""

import random

import pandas as pd

from dq_assets_tests.support.shop import Shop

FIRST_DAY = pd.Timestamp("2026-01-05")
CLEAN_DAYS = 60


def date(day):
    return str((FIRST_DAY + pd.Timedelta(days=day)).date())


def morning_after(day, time="03:00"):
    return f"{date(day + 1)}T{time}"


class Nightly(Shop):
    def __init__(self, folder, rows=1000):
        super().__init__(folder)
        self.rows = rows
        self.sql("CREATE INDEX orders_by_time ON orders (created_at)")

    def rows_of(self, day):
        """Return a day's sound rows, which are the same each time."""
        chance, prefix = random.Random(day), date(day)
        return [
            (
                f"{prefix} {chance.randrange(24):02}:{chance.randrange(60):02}:00",
                round(chance.uniform(30, 70), 2),
                None if chance.random() < 0.02 else f"{day}-{number}@example.com",
                chance.choice(["DE", "FR", "US"]),
            )
            for number in range(round(self.rows * chance.uniform(0.97, 1.03)))
        ]

    def insert(self, rows):
        columns = "created_at, amount, email, country"
        self.sql(f"INSERT INTO orders ({columns}) VALUES (?, ?, ?, ?)", rows)

    def load(self, *days):
        self.insert([row for day in days for row in self.rows_of(day)])

    def alter(self, day, change):
        """Run `DELETE FROM orders` or `UPDATE orders SET ...` on one day's rows."""
        self.sql(f"{change} WHERE created_at >= '{date(day)}' AND created_at < '{date(day + 1)}'")

    def watch(self, metrics=None, **settings):
        self.configure(metrics, **{"start": date(0), **settings})

    def gate(self, now, status, *select):
        return self.json("trigger", *select or ["orders"], "--wait", now=now, status=status)
