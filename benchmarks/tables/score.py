"""Score a profile on a folder of real tables: as they are, and with faults injected."""

import argparse
import tempfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.tables import kinds, unseen_kinds
from benchmarks.tables.injecting import inject
from benchmarks.tables.real_tables import (
    DAY,
    WARM_UP_DAYS,
    RealTable,
    days_of,
    healthy_days,
    tables_in,
    write_project,
)
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.incidents.groups import Group, list_groups
from dq_assets.service.workspace import Workspace

KINDS = {"trained": kinds.KINDS, "unseen": unseen_kinds.KINDS}
DAYS_APART = 9


def alerts(
    table: RealTable, rows: pd.DataFrame, days: pd.DatetimeIndex, interval: str
) -> list[Group]:
    now = (days[-1] + 1.25 * DAY).timestamp()
    with tempfile.TemporaryDirectory() as scratch:
        config = write_project(Path(scratch), table, rows, days, interval)
        with Workspace(config) as workspace:
            collected = list(Collector(workspace, lambda: now).collect(workspace.project.select()))
            if errors := [each.error for each in collected if each.error]:
                raise SystemExit(f"{table.name}: {errors[0]}")
            return list_groups(workspace)


def score(
    table: RealTable, seed: int, interval: str, sets: list[str]
) -> tuple[dict[str, int], list[dict[str, Any]]]:
    """Return the table's false alarms, and how each of its faults fared."""
    rows = table.rows()
    days, healthy = days_of(rows), set(healthy_days(rows))
    usual = alerts(table, rows, days, interval)
    covered = [{_day(at) for at in range(*group.span, 3600)} for group in usual]
    noise = {
        "days": len(healthy),
        "alerts": sum(each <= healthy for each in covered),
        "days_in_alarm": len(healthy & set().union(*covered)),
    }
    known, outcomes = {(m.slice, m.window_start) for g in usual for m in g.members}, []
    for name in sets:
        random = np.random.default_rng([seed, zlib.crc32(f"{table.name} {name}".encode())])
        dates = days[WARM_UP_DAYS + random.integers(DAYS_APART) :: DAYS_APART]
        damaged, faults = inject(rows, dates, KINDS[name], random)
        titles: dict[pd.Timestamp, str] = {}
        for group in alerts(table, damaged, days, interval):
            for day in {
                _day(m.window_start)
                for m in group.members
                if (m.slice, m.window_start) not in known
            }:
                titles[day] = titles.get(day, "") + group.title
        for day, fault in faults.items():
            is_named = any(column in titles.get(day, "") for column in fault.columns)
            named = is_named if day in titles and fault.columns else np.nan
            outcomes.append(
                {"kinds": name, "kind": fault.kind, "recall": day in titles, "named": named}
            )
    return noise, outcomes


def _day(instant: int) -> pd.Timestamp:
    return pd.Timestamp(instant, unit="s").floor("D")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tables", nargs="*", help="names; by default all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--interval", choices=["day", "hour"], default="day")
    parser.add_argument("--kinds", choices=KINDS, nargs="+", default=list(KINDS))
    args = parser.parse_args()
    tables = [t for t in tables_in(args.folder) if t.name in args.tables or not args.tables]
    scored = {table.name: score(table, args.seed, args.interval, args.kinds) for table in tables}
    noise = pd.DataFrame({name: each[0] for name, each in scored.items()}).T
    faults = pd.DataFrame([o for each in scored.values() for o in each[1]]).astype({"named": float})
    figures = {
        "faults": ("recall", "size"),
        "recall": ("recall", "mean"),
        "named": ("named", "mean"),
    }
    by_kind, by_set = (faults.groupby(by).agg(**figures) for by in (["kinds", "kind"], "kinds"))
    print(*(each.round(3).to_string() for each in (noise, by_kind, by_set)), sep="\n\n")
    total = noise.sum() / noise.days.sum()
    print(f"\n{30 * total.alerts:.2f} alerts a table-month")
    print(f"{total.days_in_alarm:.1%} of days in alarm")


if __name__ == "__main__":
    main()
