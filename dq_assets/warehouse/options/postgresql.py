"""libpq takes its options as text, and checks their values itself."""

import psycopg2
from psycopg2.extensions import parse_dsn

from dq_assets.warehouse.options.reading import Options
from dq_assets.warehouse.options.values import each


def _is_libpqs(name: str) -> bool:
    try:
        return name.isidentifier() and bool(parse_dsn(f"{name}=1"))
    except psycopg2.Error:
        return False


OPTIONS = Options(
    # The common ones are listed so that a misspelling gets a hint.
    each(str, "sslmode sslrootcert sslcert sslkey connect_timeout options application_name"),
    _is_libpqs,
    in_url=("host", "port"),
    repeated=("host",),
)
