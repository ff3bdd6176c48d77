"""Showing a collection's progress, and how it went."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import click

from dq_assets.cli.options import ANOMALIES, FAILED, print_json
from dq_assets.core.text import plural
from dq_assets.core.times import format_moment
from dq_assets.service.collecting.collection import Outcome
from dq_assets.service.viewing.plans import leftovers
from dq_assets.store.series import Series


@dataclass
class MetricResult:
    metric: str
    windows: int = 0
    """Read for the first time, or on purpose."""
    corrected: int = 0
    anomalies: int = 0
    error: str | None = None
    notes: list[str] = field(default_factory=list)


@contextmanager
def progress_bar(windows: int) -> Iterator[Callable[[float], None]]:
    """Show progress on standard error: a bar on a terminal, and a line per quarter elsewhere."""
    done, is_terminal = 0.0, sys.stderr.isatty()

    def advance(more: float) -> None:
        nonlocal done
        before, done = done, min(done + more, windows)
        bar.update(round(done) - round(before))
        if windows and not is_terminal and int(4 * done / windows) > int(4 * before / windows):
            line = f"Read {round(done):,} of {windows:,} windows ({done / windows:.0%})"
            click.echo(line, err=True)

    hidden = not (windows and is_terminal)
    with click.progressbar(length=windows, label="Reading", file=sys.stderr, hidden=hidden) as bar:
        yield advance


def gather(outcomes: Iterable[Outcome]) -> list[MetricResult]:
    results: dict[str, MetricResult] = {}
    for outcome in outcomes:
        metric = outcome.task.metric
        result = results.setdefault(metric.name, MetricResult(metric.name))
        result.windows += 0 if outcome.error else outcome.task.windows
        result.corrected += outcome.corrected_windows
        result.anomalies += outcome.anomalies
        result.error = outcome.error or result.error
        result.notes = leftovers(metric, outcome.series)
    return list(results.values())


def with_resting(results: list[MetricResult], resting: Iterable[Series]) -> list[MetricResult]:
    """A failure that waits for its next poll is a failure still."""
    by_name = {result.metric: result for result in results}
    for series in resting:
        result = by_name.setdefault(series.metric, MetricResult(series.metric))
        result.error = result.error or series.error
        at = format_moment(series.retry_at or 0, "UTC")
        result.notes.append(
            f"What has long been failing waits until {at}, or for `dq collect --retry`."
        )
    return list(by_name.values())


def show(results: list[MetricResult], as_json: bool = False) -> None:
    if as_json:
        print_json(list(map(vars, results)))
        return
    width = max((len(result.metric) for result in results), default=0)
    for result in results:
        if not result.error:
            parts = [plural(result.windows, "window")]
            if result.corrected:
                parts.append(f"{result.corrected:,} corrected")
            if result.anomalies:
                parts.append(click.style(f"{result.anomalies:,} anomalous", fg="yellow"))
            click.echo(f"{result.metric:<{width}}  {', '.join(parts)}")
    for note in dict.fromkeys(note for result in results for note in result.notes):
        click.echo(f"Note: {note}")
    for result in results:
        if result.error:
            click.secho(f"{result.metric} failed: {result.error}", fg="red", err=True)


def exit_status(results: list[MetricResult], fail_on_anomaly: bool) -> int:
    if any(result.error for result in results):
        return FAILED
    return ANOMALIES if fail_on_anomaly and any(result.anomalies for result in results) else 0
