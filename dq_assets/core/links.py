"""Where things are in the explorer."""

from urllib.parse import quote, urlencode

from dq_assets.core.project import stable_uuid


def segment(kind: str, name: str) -> str:
    """Return a table's or a metric's part of a path."""
    # A browser would take these two for folders, however they are escaped.
    return stable_uuid(kind, name) if name in (".", "..") else quote(name, safe="")


def table_path(name: str) -> str:
    return f"/dq/tables/{segment('table', name)}"


def metric_path(name: str, slice_key: str = "", **previewed: str) -> str:
    asked = ({"slice": slice_key} if slice_key else {}) | previewed
    query = f"?{urlencode(asked)}" if asked else ""
    return f"/dq/metrics/{segment('metric', name)}{query}"
