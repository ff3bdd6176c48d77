"""What a report is of: some metrics, and some whole days."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from dq_assets.core.errors import DqError, NotFoundError, nearest
from dq_assets.core.metric import Metric
from dq_assets.core.project import Project
from dq_assets.core.spans import Instant, Span
from dq_assets.core.text import clip, printable
from dq_assets.core.times import YEARS, format_span
from dq_assets.core.windows import Grid
from dq_assets.notify.delivery import channels_for

DEFAULT_DAYS, MOST_DAYS = 30, 366
_MOST_DAILY_STEPS = 92


class Period(NamedTuple):
    days: Grid
    span: Span
    """Whole days, of which the last may not be over."""

    @property
    def label(self) -> str:
        return format_span(self.span, self.days)

    @property
    def length(self) -> int:
        return self.days.count([self.span])

    @property
    def edges(self) -> list[Instant]:
        """The bounds of its steps: days, or in a long period, seven days at a time."""
        edges = self.days.edges(self.span)
        return edges if self.length <= _MOST_DAILY_STEPS else [*edges[:-1:7], edges[-1]]

    @property
    def query(self) -> dict[str, str]:
        """What names it in a URL."""
        start, end = (str(self.days.local(each).date()) for each in self.span)
        return {"from": start, "to": end}


@lru_cache(maxsize=4)
def days_of(project: Project) -> Grid:
    """Days are those of the zone that most metrics are in, whichever of them are selected."""
    zones = Counter(metric.timing.grid.timezone for metric in project.metrics.values())
    return Grid(timezone=max(zones, key=zones.__getitem__, default="UTC"))


def read_period(
    project: Project,
    now: float,
    count: int | None = None,
    start: str | None = None,
    end: str | None = None,
    prefix: str = "",
) -> Period:
    """Any two of the three settle it. `prefix` is what their names begin with, for errors."""
    days = days_of(project)
    tomorrow = days.local(now).date() + timedelta(days=1)
    first, until = _read_day(start, f"{prefix}from"), _read_day(end, f"{prefix}to")
    if count is not None and not 1 <= count <= MOST_DAYS:
        raise DqError(f"{prefix}days is {count}, but must be from 1 to {MOST_DAYS}.")
    if count and first and until:
        raise DqError(f"Give at most two of {prefix}days, {prefix}from and {prefix}to.")
    if first and first >= tomorrow:
        raise DqError(f"{prefix}from ({first}) is in the future.")
    if first and until and until <= first:
        raise DqError(
            f"{prefix}to ({until}) must be later than {prefix}from ({first}); "
            "the end is not included."
        )
    until = min(tomorrow, until or (first + timedelta(count) if first and count else tomorrow))
    first = first or until - timedelta(count or DEFAULT_DAYS)
    if (length := (until - first).days) > MOST_DAYS:
        raise DqError(
            f"{prefix}from ({first}) makes a period of {length:,} days. The limit is {MOST_DAYS}."
        )
    return Period(days, Span(days.midnight(first), days.midnight(until)))


def read_metrics(
    project: Project, select: Sequence[str] = (), channel: str | None = None
) -> list[Metric]:
    """Return the selected metrics, and with a `channel`, only those that it hears of."""
    metrics = project.select(select)
    if channel is None:
        return metrics
    if channel not in project.channels:
        shown = printable(clip(project.redact(channel), 100))
        raise NotFoundError(f'There is no channel "{shown}".{nearest(shown, project.channels)}')
    routes = routes_of(project)
    return [metric for metric in metrics if channel in routes[metric]]


@lru_cache(maxsize=2)
def routes_of(project: Project) -> dict[Metric, list[str]]:
    """Return the channels that hear of each metric's incidents."""
    known: dict[object, list[str]] = {}
    routes = {}
    for metric in project.metrics.values():
        severity = metric.monitor.severity if metric.monitor else "warn"
        alike = metric.table.name, metric.owners, metric.tags, metric.notify, severity
        if alike not in known:
            known[alike] = channels_for(project, metric, severity)
        routes[metric] = known[alike]
    return routes


def _read_day(text: str | None, name: str) -> date | None:
    if text is None:
        return None
    try:
        day = date.fromisoformat(text if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else "")
    except ValueError:
        shown = printable(clip(text, 40))
        raise DqError(f'{name}: "{shown}" is not a date, such as 2026-03-15.') from None
    if day.year not in YEARS:
        raise DqError(f'{name}: "{text}" is outside the years {YEARS[0]} to {YEARS[-1]}.')
    return day
