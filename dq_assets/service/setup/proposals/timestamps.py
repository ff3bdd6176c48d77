"""Which column tells when a row was created."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import median_low
from typing import Any, Literal, NamedTuple

from dq_assets.core.names import has_word, words
from dq_assets.core.timing import Timestamp
from dq_assets.core.windows import DAY
from dq_assets.warehouse.sampling import ColumnSample, FirstRows, NativeTime
from dq_assets.warehouse.time.formats import COMMON_DATES, COMMON_TIMES, read_format, read_iso
from dq_assets.warehouse.time.zones import SECOND

_CREATED = "creat(ed?|ion)(at|on|date|time)?|insert(ed)?(at|date)?|ctime|added|erstellt|angelegt"
_LOADED = "ingest(ed|ion)?|load(ed)?|received|imported|recorded|logged"
_EVENT = (
    "event|occurred|order(ed)?(date)?|placed|transaction|txn|purchased?|signup|signed|registered"
    "|registration|joined|posted|submitted|opened|observed|measured|invoice(date)?|sale|sold|pickup"
)
_TIME = ".*(time|date|datum|stamp)|ts|at|on|dt|ds|day|epoch|when|zeit(punkt)?|fecha|utc|ms"
_UPDATED = "(last)?(update|modif|change|edit|sync|refresh).*|mtime|geändert"
_LATER = (
    "(ship|deliver|complet|clos|finish|resolv|cancel|refund|approv|confirm|process|return).*"
    "|paid|end(ed)?(date|time)?|dropoff|arrival"
)
_UNRELATED = (
    ".*birth.*|born|dob|geburt.*|death|due(date)?|deadline|expir.*|until|valid|effective|next"
    "|last(login|seen)?|delet.*|planned|scheduled|estimated|expected|required(date)?|renew.*"
    "|hired?(date)?|founded|released?|built|anniversary|maturity"
)
_YEAR = 365 * DAY * SECOND
_UNITS: dict[Literal["s", "ms", "us", "ns"], float] = {"s": 1e6, "ms": 1e3, "us": 1, "ns": 1e-3}
_COMPACT = ("%Y%m%d", "%Y%m%d%H%M%S")
_FORMATS = (
    *(day + time for day in COMMON_DATES for time in ("", *COMMON_TIMES)),
    *("%d/%b/%Y:%H:%M:%S %z", "%a, %d %b %Y %H:%M:%S %z", "%a %b %d %H:%M:%S %z %Y"),
)
_TRIED_VALUES = 500


class TimeColumn(NamedTuple):
    sample: ColumnSample
    timestamp: Timestamp
    micros: Sequence[int]
    rival_format: str | None = None
    """Another format that fits as well, and means other days."""


class TimeColumns(NamedTuple):
    created: TimeColumn | None
    updated: TimeColumn | None
    times: frozenset[str]
    """The names of all columns that hold times."""
    notes: Sequence[str]


def choose(sample: FirstRows, now: float) -> TimeColumns:
    found = [time for column in sample.columns if (time := as_time(column, now))]
    scores = {time.sample.name: _score(time, sample.is_whole, now) for time in found}
    ranked = sorted(found, key=lambda time: -scores[time.sample.name])
    likely = [time for time in ranked if scores[time.sample.name] > 0]
    created = next((time for time in likely if not time.rival_format), None)
    updates = (t for t in ranked if has_word(t.sample.name, _UPDATED) and not t.rival_format)
    notes = [
        f'{time.sample.name} may be "{time.timestamp.format}" or "{time.rival_format}". '
        "To use it, set timestamp: {column, format}."
        for time in likely[:1]
        if time.rival_format
    ]
    if created is None:
        notes += [
            f"{column.name} may hold a spreadsheet's day numbers. Save them as dates to use it."
            for column in sample.columns
            if is_day_number(column)
        ]
    return TimeColumns(created, next(updates, None), frozenset(scores), notes)


def is_day_number(column: ColumnSample) -> bool:
    values = column.present
    return (
        bool(values)
        and has_word(column.name, f"{_TIME}|{_CREATED}")
        and all(type(value) in (int, float) and 32_000 < value < 60_000 for value in values)
    )


def _score(time: TimeColumn, is_whole: bool, now: float) -> float:
    """Rank by name, then by values. Above 0, the column will do."""
    name, micros, nulls = time.sample.name, time.micros, time.sample.null_share
    if has_word(name, f"{_UNRELATED}|{_UPDATED}"):
        return 0
    is_stamped = has_word(name, f"{_CREATED}|{_LOADED}")
    if nulls > (0.5 if is_stamped else 0.1):
        return 0
    if is_whole and len(micros) >= 20 and max(micros) - min(micros) < 60 * SECOND:
        return 0  # The table is rewritten whole, so it has no history to put in windows.
    if has_word(name, _LATER) and not is_stamped:
        return 0 if nulls else 1
    if micros and not is_stamped:
        is_ancient = median_low(micros) < min(20 * _YEAR, now * SECOND - 10 * _YEAR)
        if is_ancient or median_low(micros) > now * SECOND + _YEAR:
            return 0
    ranks = ((_CREATED, 10), (_EVENT, 7), (_LOADED, 6))
    rank = next((rank for pattern, rank in ranks if has_word(name, pattern)), 4)
    # Of created_at and account_created_at, the plainer name is the row's own.
    qualifiers = [w for w in words(name) if not has_word(w, f"{_TIME}|{_CREATED}|{_EVENT}")]
    is_finer = any(each % (DAY * SECOND) for each in micros)
    return rank - min(len(qualifiers), 2) * 0.6 + is_finer * 0.5 - nulls * 8


def as_time(column: ColumnSample, now: float) -> TimeColumn | None:
    present, name = column.present, column.name
    plain = Timestamp(name)
    if not present:
        is_time = column.column.kind in ("timestamp", "date")
        return TimeColumn(column, plain, ()) if is_time else None
    if isinstance(present[0], NativeTime):
        return TimeColumn(column, plain, present)
    values = present[:: -(-len(present) // _TRIED_VALUES)]
    if micros := _read_all(values, lambda value: read_iso(str(value))):
        return TimeColumn(column, plain, micros)
    is_named = has_word(name, f"{_TIME}|{_CREATED}|{_UPDATED}") and not has_word(name, "id|by")
    if is_named or column.column.kind in ("timestamp", "date"):
        if found := _with_format(column, values, _COMPACT):
            return found
        for unit, scale in _UNITS.items():
            if micros := _read_all(values, partial(_read_epoch, scale, now)):
                return TimeColumn(column, Timestamp(name, unit=unit), micros)
    return _with_format(column, values, _FORMATS) if isinstance(values[0], str) else None


def _read_epoch(scale: float, now: float, value: Any) -> int | None:
    try:
        micros = float(value) * scale
    except (TypeError, ValueError):
        return None
    return int(micros) if 25 * _YEAR < micros < now * SECOND + 20 * _YEAR else None


def _with_format(
    column: ColumnSample, values: Sequence[Any], formats: Sequence[str]
) -> TimeColumn | None:
    texts = list(map(str, values))
    fitting = {f: micros for f in formats if (micros := _read_all(texts, read_format(f).read))}
    if not fitting:
        return None
    best = max(fitting, key=lambda each: len(fitting[each]))
    micros = fitting[best]
    rivals = (f for f, other in fitting.items() if len(other) == len(micros) and other != micros)
    return TimeColumn(column, Timestamp(column.name, format=best), micros, next(rivals, None))


def _read_all(values: Sequence[Any], read: Callable[[Any], int | None]) -> list[int]:
    """Return the times that the values hold, or none if more than one in twenty holds no time."""
    micros, misses = [], 0
    for value in values:
        if (found := read(value)) is not None:
            micros.append(found)
        elif (misses := misses + 1) * 20 > len(values):
            return []
    return micros
