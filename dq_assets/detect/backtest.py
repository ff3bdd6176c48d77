"""The detector on a pandas Series."""

from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd

from dq_assets.core import catalog
from dq_assets.core.errors import DqError
from dq_assets.core.monitor import Monitor, Nature, Status
from dq_assets.core.points import Point
from dq_assets.core.times import YEARS
from dq_assets.core.timing import Scope
from dq_assets.core.windows import DAY, HOUR, Grid, Interval
from dq_assets.detect.judging import judge
from dq_assets.detect.model import Floats, History, Ints, Subject
from dq_assets.detect.watches import judge_watch


def backtest(
    series: "pd.Series[float]", metric_type: str = "row_count", scope: str = "incremental"
) -> pd.DataFrame:
    """Judge each point of a series on the points before it, with the default monitor.

    Returns `expected`, `lower`, `upper`, `anomalous` and `status` on the series' index. The
    interval is inferred from the index, and patterns are learned in its time zone.
    """
    history, subject, order = read_series(series, metric_type, scope)
    if catalog.metric_type(metric_type).is_watch:
        return _watched(history, subject).iloc[np.argsort(order)].set_axis(series.index)
    verdicts, back = judge(history, 0, subject), np.argsort(order)
    status = np.array(list(map(str, verdicts.status)), object)[back]
    columns = {
        "expected": verdicts.expected[back],
        "lower": verdicts.lower[back],
        "upper": verdicts.upper[back],
        "anomalous": status == Status.ANOMALOUS.value,
        "status": status,
    }
    return pd.DataFrame(columns, index=series.index)


def _watched(history: History, subject: Subject) -> pd.DataFrame:
    """A table's size and its last write have a judge of their own."""
    known = np.flatnonzero(np.isfinite(history.values))
    points = (
        Point(0, *subject.grid.window(start), value, 1, False, None, 0)
        for start, value in zip(
            history.starts[known].tolist(), history.values[known].tolist(), strict=True
        )
    )
    judged = list(judge_watch(points, None, subject.nature, subject.monitor))
    bounds = [(each.expected, each.lower, each.upper) for each in judged]
    frame = pd.DataFrame(bounds, known, ["expected", "lower", "upper"], float)
    status = np.full(len(history.values), Status.EMPTY.value, object)
    status[known] = [str(each.status) for each in judged]
    frame = frame.reindex(range(len(status)))
    return frame.assign(anomalous=status == Status.ANOMALOUS.value, status=status)


def read_series(
    series: "pd.Series[float]", metric_type: str, scope: str
) -> tuple[History, Subject, Ints]:
    """Return a series as the detector takes it, and the order into which it was sorted."""
    kind = catalog.metric_type(metric_type)
    if kind.nature is Nature.STRUCTURE:
        raise DqError(f'backtest: a "{metric_type}" metric is not a series of numbers.')
    if scope not in list(Scope):
        raise DqError(f'backtest: scope is "{scope}", but must be {" or ".join(Scope)}.')
    index, values = _times(series), _numbers(series)
    order = index.argsort()
    grid, starts = _windows(index[order])
    history = History(
        starts, values[order], np.full(len(order), np.nan), np.zeros(len(order), np.int8)
    )
    subject = Subject.of(kind, scope == "full_table", grid, Monitor())
    return history, subject, order


def _times(series: object) -> pd.DatetimeIndex:
    if not isinstance(series, pd.Series):
        raise DqError(f"backtest takes a pandas Series, not a {type(series).__name__}.")
    index = series.index
    if not isinstance(index, pd.DatetimeIndex):
        raise DqError(
            f"backtest: the series' index holds {index.dtype} values, but must be a "
            "DatetimeIndex. Convert it with pandas.to_datetime."
        )
    if index.hasnans:
        raise DqError(f"backtest: the time at position {index.isna().argmax()} is missing (NaT).")
    for moment in (index.min(), index.max()) if len(index) else ():
        if moment.year not in YEARS:
            raise DqError(f"backtest: {moment} is outside the years {YEARS[0]} to {YEARS[-1]}.")
    return index


def _numbers(series: "pd.Series[float]") -> Floats:
    if series.dtype.kind in "mMc":
        raise DqError(f"backtest: the values must be real numbers, not {series.dtype}.")
    try:
        return np.asarray(series.to_numpy(np.float64, na_value=np.nan), np.float64)
    except (TypeError, ValueError) as error:
        raise DqError(f"backtest: the values must be numbers ({error}).") from None


def _windows(index: pd.DatetimeIndex) -> tuple[Grid, Ints]:
    """Return the grid that sorted times lie on, and the start of each one's window."""
    instants, clock = _seconds(index), _seconds(index.tz_localize(None))
    if len(index) < 2:
        return Grid(), clock // DAY * DAY
    steps = np.diff(instants)
    if not steps.all():
        raise DqError(
            f"backtest: {index[int(steps.argmin())]} occurs twice. Give one value for each "
            "window; if the clocks went back then, give the index its time zone."
        )
    # Months and days vary in length, and readings are not always taken on the dot.
    usual = np.quantile(steps, 0.25, method="lower")
    fitting = [interval for interval in Interval if interval.seconds * 0.85 <= usual]
    for interval in reversed(fitting or [Interval.MINUTE]):
        grid = Grid(interval, _zone_name(index) if interval.is_fixed else "UTC")
        moments = clock
        if interval.is_fixed:
            moments = instants + (clock[0] - instants[0]) * (grid.timezone == "UTC")
        elif np.all((clock + HOUR) % DAY <= HOUR):
            moments = clock + HOUR  # midnights given in UTC, either side of a clock change
        # Readings taken around a boundary belong to the nearest window.
        for shift in (0, interval.seconds // 2):
            starts = _floors(moments + shift, grid)
            if np.diff(starts).all():
                return grid, starts
        if len(np.unique(starts)) > 0.9 * len(starts):
            break
    clash = int(np.diff(starts).argmin())
    raise DqError(
        f"backtest: {index[clash]} and {index[clash + 1]} fall in one window of the interval "
        f'"{grid.interval}". Resample the series to one value for each window.'
    )


def _floors(moments: Ints, grid: Grid) -> Ints:
    if grid.interval.is_fixed:
        return moments - (moments - grid.phase) % grid.interval.seconds
    return np.array([grid.floor(moment) for moment in moments.tolist()], np.int64)


def _seconds(index: pd.DatetimeIndex) -> Ints:
    naive = index if index.tz is None else index.tz_convert(None)
    return naive.to_numpy().astype("datetime64[s]").astype(np.int64)


def _zone_name(index: pd.DatetimeIndex) -> str:
    """Return the IANA name of the index's zone; UTC stands in for none, or a fixed offset."""
    if isinstance(index.tz, ZoneInfo):
        return index.tz.key or "UTC"
    return getattr(index.tz, "zone", None) or "UTC"
