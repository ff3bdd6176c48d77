"""The options of sqlalchemy-bigquery that bear on a query which only reads."""

from sqlalchemy import URL

from dq_assets.warehouse.options.reading import Options, Values, require_one_login
from dq_assets.warehouse.options.values import each, flag, key, names, one_of, only, refused, whole

_OF_WRITING = (
    "destination create_disposition write_disposition clustering_fields schema_update_options"
)
JOB_SETTINGS = ("maximum_bytes_billed", "priority", "use_query_cache")


def _labels(text: str) -> dict[str, str]:
    pairs = [name.split(":") for name in names(text)]
    if any(len(pair) != 2 for pair in pairs):
        raise ValueError("must be like team:data,env:prod")
    return {name.strip(): value.strip() for name, value in pairs}


def _settle(url: URL, values: Values) -> Values:
    if url.username or url.password:
        raise ValueError('has a user or password. BigQuery takes "credentials_path" instead.')
    require_one_login({f'"{name}"': True for name in values if name.startswith("credentials_")})
    return values


OPTIONS = Options(
    {
        **each(str, "location credentials_path destination_encryption_configuration"),
        **each(refused("every query would write to a table"), _OF_WRITING),
        "credentials_base64": key,
        "maximum_bytes_billed": whole,
        "priority": one_of("INTERACTIVE", "BATCH"),
        "use_query_cache": flag,
        "labels": _labels,
        "dry_run": only("false", why="no query would give rows"),
    },
    in_url=(
        *("location", "credentials_path", "credentials_base64"),
        "destination_encryption_configuration",
    ),
    settle=_settle,
)
