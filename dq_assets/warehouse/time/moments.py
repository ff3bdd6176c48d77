"""Names for any time that a column can hold, far beyond the years of Python's `datetime`."""

import re

from dq_assets.core.windows import DAY
from dq_assets.warehouse.time.formats import read_iso
from dq_assets.warehouse.time.zones import SECOND, to_datetime

INFINITY, INVALID = 10**21, -(10**22)
"""In microseconds, past every engine's last day. MySQL's `0000-00-00` is invalid."""

_NAMES = {INFINITY: "infinity", -INFINITY: "-infinity", INVALID: "invalid"}
_NAMED = {name: micros for micros, name in _NAMES.items()}
_CYCLE_YEARS, _CYCLE = 400, 146_097 * DAY * SECOND
"""The calendar repeats itself."""
_YEAR = re.compile(r"([+-][0-9]{4,7}|[0-9]{4})(-.*)")


def spell_moment(micros: int, *, is_date: bool, separator: str = "T", offset: str = "") -> str:
    """Write ISO 8601, where a year outside 1 to 9999 has a sign, and 1 BC is +0000."""
    if micros in _NAMES:
        return _NAMES[micros]
    cycles, rest = divmod(micros, _CYCLE)
    moment = to_datetime(rest)
    text = moment.date().isoformat() if is_date else moment.isoformat(separator) + offset
    year = moment.year + cycles * _CYCLE_YEARS
    return (f"{year:04d}" if 1 <= year <= 9999 else f"{year:+05d}") + text[4:]


def read_moment(text: str) -> int | None:
    """Undo `spell_moment`. Other ISO 8601 text is read too."""
    return _NAMED.get(text.lower()) or read_any_year(text)


def read_any_year(text: str) -> int | None:
    """As `read_iso`, which takes only the years that a row is likely to be created in."""
    if not (found := _YEAR.fullmatch(text)):
        return read_iso(text)
    cycles, year = divmod(int(found[1]) - 2000, _CYCLE_YEARS)
    micros = read_iso(f"{2000 + year}{found[2]}")
    return None if micros is None else micros + cycles * _CYCLE
