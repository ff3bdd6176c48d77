"""clickhouse-connect's options. Any other is a setting, which the server checks."""

from sqlalchemy import URL

from dq_assets.warehouse.options.reading import Options, Values, refuse_idle
from dq_assets.warehouse.options.values import each, flag, one_of, only, refused, whole

_STANDARD_SQL = {
    "aggregate_functions_null_for_empty": 1,
    "cast_keep_nullable": 1,
    "join_use_nulls": 1,
    "prefer_column_name_to_alias": 1,
    "count_distinct_implementation": "uniqExact",
    "session_timezone": "UTC",
    "output_format_json_quote_64bit_integers": 0,
    "output_format_json_quote_denormals": 1,
}
# A profile could otherwise have a query that reaches a limit return part of its result.
_WHOLE_RESULTS = {
    f"{limit}_overflow_mode": "throw"
    for limit in ("read", "group_by", "sort", "result", "timeout", "set", "join", "distinct")
}
_ROOM = {"max_query_size": 2**26, "max_ast_elements": 10**7, "max_expanded_ast_elements": 10**8}
_BRIEF = {"lock_acquire_timeout": 1, "cancel_http_readonly_queries_on_client_close": 1}
OWN_SETTINGS = _STANDARD_SQL | _WHOLE_RESULTS | _ROOM | _BRIEF

_TLS = "ca_cert client_cert client_cert_key tls_mode https_proxy"


def _verify(text: str) -> bool | str:
    return "proxy" if text.lower() == "proxy" else flag(text)


def _settle(url: URL, values: Values) -> Values:
    """Say outright whether to use TLS, which the driver would decide by the port."""
    port, is_secure = values.get("port", url.port), values.pop("secure", None)
    if "interface" in values and is_secure not in (None, values["interface"] == "https"):
        raise ValueError('has "secure" and "interface" at odds.')
    is_secure = port in (443, 8443) if is_secure is None else is_secure
    if values.setdefault("interface", "https" if is_secure else "http") == "http":
        refuse_idle(values, _TLS, "without secure=true")
    if "client_cert" not in values:
        refuse_idle(values, "client_cert_key", 'without "client_cert"')
    return values


_SETTINGS = {
    **{name: only(str(value), why="metrics rely on that") for name, value in OWN_SETTINGS.items()},
    **each(refused("it would cut results short"), "limit offset"),
    "max_execution_time": refused("set the source's statement_timeout"),
    "readonly": only("2", why="sessions only read, but must change settings"),
}
OPTIONS = Options(
    {
        **_SETTINGS,
        **{f"ch_{name}": reader for name, reader in _SETTINGS.items()},  # The driver's other name.
        **each(str, f"username password access_token client_name server_host_name {_TLS}"),
        **each(whole, "port connect_timeout send_receive_timeout query_retries"),
        **each(refused("write secure=true"), "ssl sslmode tls protocol"),
        **each(refused("it belongs before the ?"), "dsn user"),
        "secure": flag,
        "verify": _verify,
        "interface": one_of("http", "https"),
        "query_limit": only("0", why="any other would cut results short"),
        "session_id": refused("queries that share a session cannot run at once"),
    },
    is_passed_on=lambda name: True,
    settle=_settle,
)
