"""When loads are judged, and how often each row is read, under what `dq init` writes.

The clock is simulated, and the rows are PostgreSQL's own count: those that sequential scans read,
and the entries that index scans did. Usage: python -m benchmarks.loads [nightly] [hourly] [late]
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.harness import benchmark_server, heading, query, report
from dq_assets.core.times import iso, parse_moment
from dq_assets.core.windows import DAY, HOUR, MINUTE
from dq_assets.service.setup.initializing import initialize
from dq_assets.service.setup.surveys import TableFilter
from dq_assets_tests.support.fast_forward import FastForward
from dq_assets_tests.support.postgres import Postgres

TODAY = int(parse_moment("2026-05-05", "UTC"))
NIGHTS, HISTORY = 30, 42 * DAY
Event = tuple[float, Callable[[], None]]


class Shop:
    """Has the table `orders`, with an index on its timestamp."""

    def __init__(self, url: str, config: Path, rows_an_hour: int) -> None:
        self.url, self.config, self.rows_an_hour = url, config, rows_an_hour
        query(
            url,
            "CREATE TABLE orders (id bigserial PRIMARY KEY, created_at timestamptz NOT NULL, "
            "amount numeric(10, 2), country text); CREATE INDEX ON orders (created_at)",
        )

    def load(self, start: int, end: int, share: float = 1) -> None:
        chance, length = random.Random(start + share), end - start
        rows = round(share * self.rows_an_hour * length / HOUR * chance.uniform(0.98, 1.02))
        query(
            self.url,
            f"SELECT setseed({chance.random()}); INSERT INTO orders (created_at, amount, country) "
            f"SELECT timestamptz '{iso(start)}' + (n + random()) / {rows} * {length} "
            "* interval '1s', 30 + 40 * random(), (ARRAY['DE', 'FR', 'US'])[1 + n % 3] "
            f"FROM generate_series(0, {rows - 1}) AS n; SELECT pg_stat_force_next_flush()",
        )

    def begin(self, now: float) -> FastForward:
        query(self.url, "ANALYZE orders")
        initialize(self.url, str(self.config), now, chosen=TableFilter())
        return FastForward(self.config, now).run(now)

    def reads_per_row(self, work: Callable[[], object]) -> float:
        read, inserted = self._counters()
        work()
        read_after, inserted_after = self._counters()
        return (read_after - read) / (inserted_after - inserted)

    def _counters(self) -> tuple[int, int]:
        time.sleep(1)  # A session's counts are flushed as it ends.
        [(read, inserted)] = query(
            self.url,
            "SELECT seq_tup_read + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes), n_tup_ins "
            "FROM pg_stat_user_tables",
        )
        return int(read), inserted


@contextmanager
def shop_on(server: Postgres, rows_an_hour: int) -> Iterator[Shop]:
    with tempfile.TemporaryDirectory() as folder:
        shop = Shop(server.new_database(), Path(folder, "dq.yaml"), rows_an_hour)
        for day in range(TODAY - HISTORY, TODAY, DAY):
            shop.load(day, day + DAY)
        yield shop


def nightly(server: Postgres) -> None:
    heading(f"{NIGHTS} nightly loads at 02:00, give or take an hour; daily metrics")
    chance = random.Random(16)
    ends = [TODAY + night * DAY for night in range(1, NIGHTS + 1)]
    landed = {end: end + chance.uniform(1, 3) * HOUR for end in ends}
    with shop_on(server, 80) as shop:
        project = shop.begin(TODAY + 14 * HOUR)
        known = len(project.groups())
        events = [(at, partial(shop.load, end - DAY, end)) for end, at in landed.items()]
        project.run(ends[6] + 14 * HOUR, events[:7])
        reads = shop.reads_per_row(partial(project.run, ends[-1] + 14 * HOUR, events[7:]))
        waits = (project.judged_at["orders.profile", end] - at for end, at in landed.items())
        report("False incidents", len(project.groups()) - known, "", 0)
        report("Judged after landing, at worst", max(waits) / MINUTE, "min", 15)
        report("Rows read for each new row, after the first week", reads, "", 2)

        known, missed = len(project.groups()), ends[-1] + DAY
        [group] = project.run(missed + 8 * HOUR).groups()[known:]
        latest = max(at - end for end, at in landed.items())
        after = (group.lead.opened_at - missed - latest) / MINUTE
        report("A night with no load: announced after the latest usual time", after, "min", 60)
        print(f"  {group.title}")


def hourly(server: Postgres, late_share: float = 0) -> None:
    late = f", {late_share:.0%} of them an hour late" if late_share else ""
    heading(f"Rows that are loaded each hour{late}; hourly metrics and a daily profile")
    reads = hourly_reads(server, late_share)
    report("Rows read for each new row", reads, "", None if late_share else 4)


def hourly_reads(server: Postgres, late_share: float = 0) -> float:
    with shop_on(server, 200) as shop:
        project = shop.begin(TODAY)

        def live(start: int, end: int) -> None:
            events: list[Event] = []
            for hour in range(start, end, HOUR):
                events.append((hour + HOUR, partial(shop.load, hour, hour + HOUR, 1 - late_share)))
                if late_share:
                    events.append((hour + HOUR, partial(shop.load, hour - HOUR, hour, late_share)))
            project.run(end + MINUTE, events)

        steady = TODAY + (7 if late_share else 3) * DAY
        live(TODAY, steady)
        return shop.reads_per_row(partial(live, steady, steady + 2 * DAY))


def main() -> None:
    parts = {"nightly": nightly, "hourly": hourly, "late": partial(hourly, late_share=0.02)}
    with benchmark_server() as server:
        for name in sys.argv[1:] or parts:
            parts[name](server)


if __name__ == "__main__":
    main()
