"""The explorer's pages and their data, on 10,000 metrics, a long history and many slices."""

import argparse
import json
import math
import os
import random
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from sqlalchemy import Connection
from starlette.responses import Response
from starlette.testclient import TestClient

from benchmarks.harness import benchmark_server, configure, heading, report
from dq_assets.core.garbage import collect_garbage_rarely
from dq_assets.core.incidents import EntryKind, TimelineEntry
from dq_assets.core.loads.feeds import feeds_of
from dq_assets.core.monitor import Monitor, Nature
from dq_assets.core.points import Point
from dq_assets.core.spans import Span
from dq_assets.core.windows import DAY, HOUR
from dq_assets.detect.incidents import worsening
from dq_assets.service.live import LiveWorkspace
from dq_assets.service.muting.actions import mute
from dq_assets.service.policy import policy_key
from dq_assets.service.workspace import Workspace
from dq_assets.store import incidents, timelines
from dq_assets.store import points as point_store
from dq_assets.store import series as series_store
from dq_assets.store.bulk import upsert
from dq_assets.store.landings import places_of
from dq_assets.store.lapses import Lapse, LapseKind
from dq_assets.store.tables import landings
from dq_assets.web.app import create_app
from dq_assets.web.credentials import Credentials

TARGET_MS = 300
TABLES, METRICS_PER_TABLE, POINTS = 500, 20, 100
LONG_POINTS, SLICES = 100_000, 1_000
ANOMALY_RATE = 0.003
OWNERS, OUTAGES, MUTES = 20, 3, 20
REPEATS = 5

PAGES = {
    "Overview": "/dq/",
    "Search": "/dq/?q=t4+m1",
    "Overview of one tag": "/dq/?tag=tag0",
    "Mutes": "/dq/mutes",
    "Table of 20 metrics": "/dq/tables/t7",
    "Metric": "/dq/metrics/t7.m3",
    "Incidents": "/dq/incidents",
    "Incidents of one tag": "/dq/incidents?tag=tag0",
    "Incident of 1,000 slices": "/dq/incidents/1",
    "Metric of 100,000 points": "/dq/metrics/big.long",
    "Chart of 100,000 points": "/api/v1/metrics/big.long/points",
    "Metric of 1,000 slices": "/dq/metrics/big.wide",
    "Chart of one of 1,000 slices": "/api/v1/metrics/big.wide/points",
    "Metric with a preview": "/dq/metrics/t7.m3?max=1200",
    "Preview of 100 points": "/api/v1/metrics/t7.m3/preview?sensitivity=high",
    "Preview of 100 points, bounds": "/api/v1/metrics/t7.m3/preview?max=1200",
    "Preview of 1,000 slices": "/api/v1/metrics/big.wide/preview?sensitivity=high",
    "Preview of 100,000 points": "/api/v1/metrics/big.long/preview?sensitivity=high",
    "Preview of 100,000 points, bounds": "/api/v1/metrics/big.long/preview?max=1400",
    "Previewed chart of 100,000 points": "/api/v1/metrics/big.long/points?sensitivity=high",
    "Table with both": "/dq/tables/big",
    "Report": "/dq/report",
    "Report of a year, by tag": "/dq/report?days=365&by=tags",
    "Report of one owner": "/dq/report?select=owner:team3",
    "API: health": "/api/v1/health",
    "API: metrics": "/api/v1/metrics",
    "Prometheus": "/api/prometheus",
}


def write_config(folder: Path) -> None:
    metrics = {
        f"m{n}": {"type": "sum", "column": f"c{n}", "tags": [f"tag{n % 2}"]}
        for n in range(METRICS_PER_TABLE)
    }
    big = {
        "wide": {"type": "row_count", "slice_by": ["shop"]},
        "long": {"type": "row_count", "interval": "minute"},
    }
    tables = {"big": big, **{f"t{n}": dict(metrics) for n in range(TABLES)}}
    settings = {"timestamp": "at", "interval": "hour"}
    content = {
        name: {**settings, "owner": f"team{number % OWNERS}", "metrics": each}
        for number, (name, each) in enumerate(tables.items())
    }
    # Through JSON, so that YAML writes each table out in full.
    configure(folder, {"url": "sqlite://"}, json.loads(json.dumps(content)))


def fill(workspace: Workspace, now: float) -> int:
    """Store made-up points, with an incident at each anomaly. Return the long series' anomalies."""
    chance, anomalies = random.Random(1), {}
    metrics = workspace.project.select()
    with workspace.store.write() as db:
        all_series = workspace.series(db, metrics)
        for number, metric in enumerate(metrics):
            series, grid = all_series[metric.name], metric.timing.grid
            count = LONG_POINTS if metric.key == "long" else POINTS
            span = Span(grid.shift(now, -count), grid.floor(now))
            series.registered_at = series.first_partition = span.start
            series.complete = (Span(metric.timing.first_start(span.start) - 10**7, span.end),)
            series.collected_at = now - number // METRICS_PER_TABLE / 10
            series.polled = series.reread_through = series.live_from = span.end
            series.loaded_through = span.end
            starts = (span.start + DAY * day for day in range(OUTAGES))
            ends = HOUR + number // METRICS_PER_TABLE
            series.new_lapses = tuple(Lapse(LapseKind.FAILING, at, at + ends) for at in starts)
            series.judged_with, series.tickets = policy_key(metric), 8
            slices = [point_store.UNSLICED]
            if metric.is_sliced:
                keys = (json.dumps({"shop": f"shop {n}"}) for n in range(SLICES))
                slices = [point_store.Slice(n, key, span.start) for n, key in enumerate(keys, 1)]
                point_store.save_slices(db, series.id, slices)
                series.slices = SLICES
            windows = list(grid.windows([span]))
            for each in slices:
                points = [made_up(chance, each.id, window, now) for window in windows]
                if metric.is_sliced:
                    points[-1] = points[-1]._replace(status="anomalous", reason="Too few.")
                point_store.save(db, series.id, points)
                flagged = [point for point in points if point.status == "anomalous"]
                anomalies[metric.name] = len(flagged)
                for point in reversed(flagged):
                    add_incident(db, metric.name, series.id, each.key, point, point is points[-1])
        series_store.save(db, all_series.values())
        feeds = {feed.key for metric in metrics for feed in feeds_of(metric)}
        days = [(now // DAY - age) * DAY for age in range(365)]
        places = Counter(place for day in days for place in places_of(int(day)))
        totals = [(*place, 24 * count, 24 * count, count, HOUR) for place, count in places.items()]
        upsert(db, landings, [(feed, *each) for feed in feeds for each in totals])
        ongoing = [m.id for m in incidents.reaching_past(db, "big", int(now) - 3600) if m.slice]
        incidents.update(db, ongoing, group_id=min(ongoing))
    return anomalies["big.long"]


def made_up(chance: random.Random, slice_id: int, window: Span, now: float) -> Point:
    expected = 1000 + 300 * math.sin(window.start / 13_751)
    is_anomaly = chance.random() < ANOMALY_RATE
    value = expected + (chance.choice((-200, 200)) if is_anomaly else chance.uniform(-90, 90))
    status, reason = (
        ("anomalous", "It is far from what was expected.") if is_anomaly else ("ok", None)
    )
    verdict = (status, expected, expected - 100, expected + 100, reason)
    return Point(slice_id, *window, value, 1000, False, None, now, *verdict, trace=bytes(64))


def add_incident(
    db: Connection, metric: str, series_id: int, key: str, point: Point, is_open: bool
) -> None:
    copied = ("slice_id", "window_start", "window_end")
    values = {name: getattr(point, name) for name in copied}
    values |= {"table_name": metric.split(".")[0], "metric": metric, "series_id": series_id}
    values |= {"slice": key, "points": 1, "severity": "warn", "opened_at": point.window_end}
    ended = {"state": "closed", "resolution": "recovered", "recovered_at": point.window_end}
    values |= {"state": "open"} if is_open else ended
    first = worsening.measure(point, Nature.COUNT, Monitor())
    added = incidents.add(db, worsening.begin(first), is_news=True, **values)
    kinds = EntryKind.OPENED, EntryKind.ACKNOWLEDGED, EntryKind.RECOVERED
    entries = [TimelineEntry(added, point.window_end + 600 * n, k) for n, k in enumerate(kinds)]
    timelines.add(db, entries[: 1 if is_open else 3])


def measure(http: TestClient, path: str) -> tuple[float, float]:
    """Return the wall and CPU milliseconds of one request."""
    wall, cpu = time.perf_counter(), time.process_time()
    http.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def run(folder: Path) -> None:
    now = time.time()
    write_config(folder)
    live = LiveWorkspace(folder / "dq.yaml")
    anomalies = fill(live.last_good, now)
    for pattern in ("*", "owner:team1", *(f"t{n}*" for n in range(1, MUTES - 1))):
        mute(live.last_good, [pattern], duration="1d", now=now)
    credentials = Credentials(folder)
    app = create_app(live, credentials, "127.0.0.1", Response(), lambda: now)
    http = TestClient(app, base_url="http://127.0.0.1")
    http.post("/dq/login", data={"token": credentials.secret}, follow_redirects=False)
    store = live.last_good.store.engine.dialect.name
    heading(f"The explorer on {store}: the median of {REPEATS} requests, after the first")
    for name, path in PAGES.items():
        first, *later = (measure(http, path) for _ in range(1 + REPEATS))
        wall, cpu = (median(column) for column in zip(*later, strict=True))
        report(name, wall, " ms", TARGET_MS, f"CPU {cpu:.0f} ms; the first took {first[0]:.0f} ms")
    chart = http.get("/api/v1/metrics/big.long/points").json()
    kept = chart["status"].count("anomalous")
    print(f"{chart['total']:,} points thinned to {len(chart['status']):,}", end=", ")
    print(f"with {kept} of {anomalies} anomalies.")
    assert kept == anomalies
    live.last_good.store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="Keep the store in PostgreSQL.")
    is_postgres = parser.parse_args().postgres
    collect_garbage_rarely()  # As `dq serve` does.
    with ExitStack() as stack:
        if is_postgres:
            os.environ["DQ_STORE_URL"] = stack.enter_context(benchmark_server()).new_database()
        run(Path(stack.enter_context(tempfile.TemporaryDirectory())))


if __name__ == "__main__":
    main()
