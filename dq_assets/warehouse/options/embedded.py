"""DuckDB checks its own settings. SQLite passes over any that it does not know."""

from sqlalchemy import URL

from dq_assets.warehouse.options.reading import Options, Values
from dq_assets.warehouse.options.values import UTC_ONLY, each, flag, one_of, only

_ONLY_READ = "the file is only read"


def _seconds(text: str) -> float:
    if not (text.isascii() and text.replace(".", "", 1).isdigit()):
        raise ValueError("must be a number of seconds")
    return float(text)


def _require_lower_case(url: URL, values: Values) -> Values:
    """DuckDB reads a name in any case, so another spelling would get past its reader."""
    for name in values:
        if name != name.lower() and name.lower() in DUCKDB.readers:
            raise ValueError(f'has the option "{name}", which is written "{name.lower()}".')
    return values


DUCKDB = Options(
    {
        "access_mode": only("read_only", "automatic", why=_ONLY_READ),
        "enable_external_access": flag,
        **each(UTC_ONLY, "timezone TimeZone"),
    },
    is_passed_on=lambda name: True,
    settle=_require_lower_case,
)
SQLITE = Options(
    {
        "mode": only("ro", why=_ONLY_READ),
        "uri": only("true", "1", why="the file is always opened by a URI"),
        "check_same_thread": only("false", "0", why="threads take turns at a connection"),
        "timeout": _seconds,
        "cache": one_of("private", "shared"),
        "vfs": str,
        **each(flag, "immutable nolock"),
    }
)
