"""What an engine's catalog says of a table, without reading its rows."""

from typing import NamedTuple


class Statistics(NamedTuple):
    """A field is None where the catalog cannot be trusted to say."""

    version: str | None = None
    """Changes whenever the rows do, and at some other times."""
    lag: float = 0
    """Seconds for which a commit may yet be missing from `version`. Infinite if there is no end."""
    writes: str | None = None
    """Changes when this table is written, and seldom otherwise. Empty if no write is on record."""
    written_at: float | None = None
    rows: int | None = None
    is_estimate: bool = False
    """Of `rows`."""
    bytes: int | None = None
    inserted: int | None = None
    """A running count of inserted rows, those that were rolled back included."""
    rewrites: str | None = None
    """Like `version`, but inserts leave it as it is."""
